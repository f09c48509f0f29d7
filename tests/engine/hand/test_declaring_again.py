"""Who declares again after an act, and how acts, rulings and typed dice share the journal."""

from engine.core.hand import acts
from tests.engine.adnd2e.scripted import caster, foe, hero, lost, text
from tests.engine.hand.test_acts import ANA, ORC, both_rule_sets, skirmish
from tests.engine.hand.test_limits_and_timing import adding, mastered
from tests.support import fights
from tests.support.adnd2e_scenes import FIVE, mate, pal, scene, spell


def declarations(game):
    return [answer.who for answer in game.journal if answer.question == "declare"]


def test_a_hero_whose_target_is_removed_declares_again_though_an_earlier_one_has_no_order():
    _, game = mastered([hero(conditions=["held"]), pal(), pal(name="Last")], [foe(), mate()])
    game.answer("attack foe")
    game.act(acts.Remove(3))
    assert game.request.who == 1


def test_a_foe_who_is_freed_declares_and_the_others_keep_their_orders():
    played, game = mastered(
        [hero()], [foe(conditions=["held"], **FIVE), mate(conditions=["held"]), mate(name="Third", thac0=40)]
    )
    game.act(acts.EndCondition(1, "held"))
    assert declarations(game) == [3, 1]
    game.answer("wait")
    assert lost(played, "hero") == [5]


def test_a_lone_foe_who_is_freed_declares():
    _, game = mastered([hero()], [foe(conditions=["held"])])
    game.act(acts.EndCondition(1, "held"))
    assert declarations(game) == [1]


def test_a_foe_whose_target_is_removed_declares_again_while_its_side_is_still_declaring():
    game = fights.start(text([hero(), pal()], [foe(), mate()]), enemies=None).game
    game.master = True
    game.answer("fight")
    game.answer("attack pal")
    game.act(acts.Remove(1))
    assert game.request.who == 2


def test_a_foe_who_is_removed_does_not_begin_its_charge():
    played, game = mastered([hero()], [foe(zone=3), mate(zone=4)], orders={"foe": ["charge hero"]})
    game.act(acts.Remove(1))
    game.answer("wait")
    assert played.events("charges") == []


def test_nobody_declares_because_of_an_act_before_the_party_has_chosen_to_fight():
    game = fights.start(text()).game
    game.master = True
    game.act(acts.Wound(1, 1))
    assert (game.request.question, declarations(game)) == ("approach", [])


def test_a_long_casting_that_has_begun_is_not_declared_again():
    played, game = mastered([caster("mage", 1, spell(damage=5, casting_time="2 rounds")), pal()], [foe()])
    game.answer("cast zap foe")
    game.answer("wait")
    game.act(acts.GiveCondition(0, "blessed"))
    game.answer("wait")
    assert lost(played, "foe") == [5]


def test_someone_who_has_yet_to_declare_is_not_said_to_lose_an_order():
    played, game = mastered([hero()], [foe()])
    game.act(acts.GiveCondition(0, "blessed"))
    assert played.events("hand-voids-order") == []


def test_the_surprised_do_not_declare_because_of_an_act():
    _, game = mastered([hero()], [foe()], field={"surprise": "enemies-ambushed"}, first=None)
    game.act(acts.Wound(1, 1))
    assert declarations(game) == []


def test_a_foe_who_is_moved_in_mid_round_loses_its_attack():
    script = {"acts": [{"act": "place foe 1", "dice": 2}]}
    cast = hero(), foe(zone=2, weapons=[{"name": "Bow", "damage": 5, "melee": False, "range": [50, 100, 150]}], thac0=1)
    assert lost(scene(*cast, hero="improvise shout", foe="attack hero", script=script), "hero") == [0]


def test_a_foe_who_is_freed_is_at_once_in_melee_with_whoever_stands_by_it():
    played, game = mastered([hero()], [foe(conditions=["held"])])
    assert not game.fight.engaged(played["hero"])
    game.act(acts.EndCondition(1, "held"))
    assert game.fight.engaged(played["hero"])


def test_a_newcomers_summons_join_those_that_were_known():
    played, game = mastered(caster("mage", 1, spell(summons="goblin", duration=9, shape="self")), [foe()])
    game.act(
        adding(
            played,
            {
                "name": "Witch",
                "class": "mage",
                "level": 1,
                "spells": [spell("Howl", summons="wolf", duration=9, shape="self")],
            },
        )
    )
    assert [model.id for model in game.fight.summons] == ["summoned-goblin", "summoned-wolf"]


def test_a_newcomer_is_numbered_after_the_highest_even_if_that_is_listed_first():
    played, game = mastered([hero()], [foe(name="Rat", id="rat-7"), foe(name="Rat", id="rat-2")])
    game.act(adding(played, {"name": "Rat"}))
    assert game.fight.combatants[-1].id == "rat-8"


def test_a_modifier_that_is_withdrawn_is_gone():
    _, game = skirmish("adnd2e")
    for amount in (2, 0):
        game.act(acts.ModifyRoll(ANA, amount))
    assert game.fight.roll_modifiers == ()


def test_nobody_else_is_waited_for_at_a_lesser_question():
    game = skirmish("adnd2e")[1].rewound(0)
    assert (game.request.question, game.waiting()) == ("approach", [ANA])


@both_rule_sets
def test_an_attempt_in_the_next_round_is_ruled_on_too(rules):
    _, game = skirmish(rules)
    rounds = []
    while game.fight.round < 3:
        if game.request.question == "ruling":
            rounds.append(game.fight.round)
            game.answer("proceed")
        elif game.question.lesser:
            game.answer(game.advice(game.controller(ORC)).order)
        else:
            game.answer("improvise sing" if game.request.who == ANA else "wait")
    assert rounds == [1, 2]


def test_a_scripted_act_waits_for_so_many_answers():
    played = scene(rounds=2, script={"acts": [{"act": "wound foe 3", "answers": 2}]})
    assert [answer.question for answer in played.game.journal[:3]] == ["approach", "declare", "act"]


def test_a_scripted_act_that_is_due_at_a_die_comes_before_it():
    script = {"acts": [{"act": "modify hero +5", "dice": 2}]}
    assert scene(hero="attack foe", script=script).rolls("hero", "attack")[0].needed == 15 - 5


def test_a_newcomer_does_not_take_the_turn_of_whoever_is_acting():
    played, game = skirmish("existence")
    game.act(adding(played, {"name": "Rat"}))
    assert (game.fight.acting, game.request.who) == (ANA, ANA)
