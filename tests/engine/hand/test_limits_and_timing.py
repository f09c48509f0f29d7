"""The bounds of each act, what it leaves behind, and when it takes effect."""

import pytest
from msgspec.structs import replace

from content.book import book_of
from content.hand.newcomers import addition
from engine.core.fight import ENEMIES, Outcome
from engine.core.hand import acts
from engine.core.hand.hand import hand_of
from engine.core.orders import IllegalOrder, LateAnswer, Order
from engine.core.play.groups import followed, followers
from engine.core.play.script import ScriptError
from tests.engine.adnd2e.scripted import caster, foe, hero, lost, needs, text
from tests.engine.hand.test_acts import ANA, BEA, IMP, ORC, both_rule_sets, skirmish
from tests.support import fights
from tests.support.adnd2e_scenes import FIVE, bears, mate, pal, position, scene, spell

cases = pytest.mark.parametrize
STOMP = {"name": "stomp", "results": [{"do": "harm", "dice": "7"}]}


def refusal(game, act):
    return getattr(hand_of(game.rules).why_not(game.fight, act), "key", None)


def adding(played, *entries):
    plain = {"hp": 9, "ac": 5, "thac0": 40, "damage": "1"} if played.game.rules.id == "adnd2e" else {"energy": 9}
    catalogue = book_of(played.game.rules.id).catalogue
    return addition(played.encounter.playbill, catalogue, [plain | entry for entry in entries], ENEMIES)


def mastered(party, enemies, **keys):
    """An AD&D fight at the party's first declaration. The enemies wait unless `orders` says otherwise."""
    played = fights.start(text(party, enemies, **{"rounds": 3, "first": "party", "field": {"zones": 4}} | keys))
    played.game.master = True
    if played.game.question.id == "approach":
        played.game.answer("fight")
    return played, played.game


@both_rule_sets
def test_the_bounds_of_each_act(rules):
    _, game = skirmish(rules)
    within = [acts.Wound(ANA, 9999), acts.SetHealth(ANA, 0), acts.GiveCondition(ANA, "blind", 200)]
    within += [acts.AskCheck(ANA, "wisdom", 20), acts.ModifyRoll(ANA, -20)]
    assert [refusal(game, act) for act in within] == [None] * len(within)
    past = [acts.Wound(ANA, 10_000), acts.SetHealth(ANA, -1), acts.GiveCondition(ANA, "blind", 201)]
    past += [acts.AskCheck(ANA, "wisdom", 21), acts.AskCheck(ANA, "wisdom", -21)]
    assert [refusal(game, act) for act in past] == ["out-of-bounds"] * len(past)
    assert [refusal(game, act) for act in (acts.Heal(4, 1), acts.Place(ANA, 2))] == [
        "no-such-combatant",
        "already-there",
    ]


def test_a_score_that_is_given_is_from_1_to_25():
    _, game = skirmish("adnd2e")
    refusals = [refusal(game, acts.AskCheck(ANA, "charisma", score=score)) for score in (-1, 1, 25, 26)]
    assert refusals == ["out-of-bounds", None, None, "out-of-bounds"]


def test_an_average_score_is_known_only_of_a_character():
    _, fighter, ogre = position(caster("fighter", 1), foe(strength=17))
    score = hand_of(book_of("adnd2e").rules).score
    assert [score(fighter, "wisdom"), score(ogre, "wisdom"), score(ogre, "strength")] == [10, None, 17]


@both_rule_sets
def test_only_setting_health_above_0_raises_the_dead_and_nothing_brings_back_the_removed(rules):
    played, game = skirmish(rules)
    game.act(acts.Remove(BEA))
    while played["imp"].status != "dead":
        game.act(acts.Wound(IMP, 9))
    gone = [acts.SetHealth(BEA, 5), acts.SetHealth(IMP, 0), acts.Heal(IMP, 5)]
    assert [refusal(game, act) for act in gone] == ["target-gone"] * 3
    game.act(acts.SetHealth(IMP, 1))
    assert (played["imp"].status, played["imp"].health, played["imp"].max_health) == ("up", 1, 9)
    game.act(acts.SetHealth(IMP, 12))
    assert played["imp"].max_health == 12


@both_rule_sets
def test_health_that_is_set_lower_counts_as_harm_and_at_0_fells(rules):
    played, game = skirmish(rules)
    game.act(acts.SetHealth(BEA, 20))
    assert game.fight.last_harm == 0
    game.act(acts.SetHealth(BEA, 0))
    assert (game.fight.last_harm, played["bea"].status) == (1, "dead" if rules == "adnd2e" else "unconscious")


@both_rule_sets
def test_the_game_master_can_end_the_fight(rules):
    _, game = skirmish(rules)
    game.act(acts.EndFight(ENEMIES))
    assert game.outcome == Outcome(ENEMIES, "ruled")


@both_rule_sets
def test_a_modifier_replaces_only_its_own_combatants(rules):
    _, game = skirmish(rules)
    for who, amount in ((ANA, 2), (BEA, 3), (ANA, 4)):
        game.act(acts.ModifyRoll(who, amount))
    assert dict(game.fight.roll_modifiers) == {"ana": 4, "bea": 3}


@cases(
    ("health", "status", "act", "at_once"),
    [
        (20, "up", acts.Wound(BEA, 19), True),
        (20, "up", acts.Wound(BEA, 20), False),
        (1, "up", acts.Heal(BEA, 1), True),
        (0, "up", acts.Heal(BEA, 1), False),
        (5, "unconscious", acts.Heal(BEA, 1), False),
        (99, "up", acts.Wound(BEA, 49), True),
        (99, "up", acts.Wound(BEA, 50), False),
        (99, "up", acts.Heal(BEA, 50), True),
    ],
)
def test_in_mid_action_an_act_waits_if_someone_may_fall_or_rise(health, status, act, at_once):
    played, game = skirmish("adnd2e")
    played["bea"].health, played["bea"].status = health, status
    assert hand_of(game.rules).may_interrupt(game.fight, act) == at_once


def test_a_thousand_combatants_are_the_most():
    played, game = skirmish("existence")
    act = adding(played, {"name": "Rat"})
    game.fight.to_come = (None,) * 2
    refusals = [refusal(game, replace(act, combatants=act.combatants * count)) for count in (994, 995)]
    assert refusals == [None, "field-is-full"]


def test_records_that_are_not_whole_add_nobody():
    played, game = skirmish("adnd2e")
    act = adding(played, {"name": "Rat"})
    nameless = replace(act, combatants=(*act.combatants, act.combatants[0] | {"name": None}))
    assert [refusal(game, each) for each in (nameless, replace(act, summons=({},)))] == ["nobody-to-add"] * 2


@cases(("zone", "refused"), [(4, None), (5, "strikes-off-the-field")])
def test_every_result_of_a_newcomers_falls_on_the_field(zone, refused):
    played, game = skirmish("existence")
    results = [{"do": "close", "zone": 1}, {"do": "close", "zone": zone}]
    assert refusal(game, adding(played, {"name": "Gog", "wind_ups": [STOMP | {"results": results}]})) == refused


@cases("keys", [{"boss": True}, {"wind_ups": [STOMP]}])
def test_a_boss_or_a_wind_up_among_newcomers_turns_the_field_rules_on_for_good(keys):
    played, game = skirmish("existence")
    game.act(adding(played, {"name": "Rat"}, {"name": "Gog"} | keys))
    game.act(adding(played, {"name": "Cat"}))
    assert game.fight.field_rules


def test_newcomers_are_numbered_after_the_highest_of_their_kind():
    played, game = skirmish("existence")
    game.act(adding(played, {"name": "Rat", "count": 2}, {"name": "Orc"}))
    game.act(adding(played, {"name": "Rat"}))
    added = [(who.id, who.name.en) for who in game.fight.combatants[4:]]
    assert added == [("rat-1", "Rat 1"), ("rat-2", "Rat 2"), ("orc-2", "Orc 2"), ("rat-3", "Rat 3")]


def test_a_newcomers_keys_name_every_one_of_a_kind_or_one_by_its_number():
    played, game = skirmish("existence")
    game.act(adding(played, {"name": "Rat", "count": 2}))
    stop = STOMP | {"results": [{"do": "stop", "who": ["rat", "nobody"]}]}
    game.act(adding(played, {"name": "Gog", "wind_ups": [stop]}, {"name": "Mog", "boss": {"warded_by": ["rat-2"]}}))
    assert (played["gog"].wind_ups[0].results[0].who, played["mog"].boss.warded_by) == (("rat-1", "rat-2"), ("rat-2",))
    game.act(adding(played, {"name": "Zog", "boss": {"warded_by": ["rat"]}}))
    assert played["zog"].boss.warded_by == ("rat-1", "rat-2")


def test_something_else_takes_200_letters_and_a_delay_from_0_to_20():
    _, game = skirmish("adnd2e")
    assert [game.check(ANA, Order("improvise", text="x" * 200, delay=delay)).delay for delay in (0, 20)] == [0, 20]
    for delay in (-1, 21):
        with pytest.raises(IllegalOrder):
            game.check(ANA, Order("improvise", text="x", delay=delay))


@both_rule_sets
def test_each_attempt_is_ruled_on_once_and_is_in_the_journal(rules):
    _, game = skirmish(rules)
    rulings = []
    while len(rulings) < 2:
        if game.request.question == "ruling":
            rulings.append(game.request.who)
            game.answer("proceed")
        else:
            game.answer(
                "improvise sing"
                if game.request.question == game.rules.questions[0].id
                else game.advice(game.controller(ORC)).order
            )
    assert (rulings, [a.who for a in game.journal if a.question == "ruling"]) == ([ANA, BEA], [ANA, BEA])
    assert game.rewound(game.decisions()[-1]).request.question == "ruling"


def test_in_a_script_an_attempt_goes_by_with_nobody_to_rule_on_it():
    played = scene(foe(**FIVE), hero="improvise sing", foe="attack hero")
    assert ([answer.question for answer in played.game.journal][-1:], lost(played, "hero")) == (["ruling"], [5])


def test_a_scripted_act_waits_for_its_round_and_is_judged():
    played = scene(rounds=3, script={"acts": [{"act": "wound foe 3", "round": 2}]})
    assert [event.round for event in played.game.events if event.rule == "core.game-master"] == [2]
    with pytest.raises(ScriptError):
        scene(script={"acts": [{"act": "wound foe 0"}]})


def test_a_wound_wakes_a_sleeper_and_a_massive_one_calls_for_a_save():
    played, game = mastered(hero(), [foe(conditions=["asleep"])], massive_damage=True, dice={"foe.save": [20]})
    game.act(acts.Wound(1, 50))
    assert (bears(played, "foe"), len(needs(played, "foe", "save"))) == (set(), 1)


@cases(("health", "left"), [(1, set()), (0, {"dying"})])
def test_health_above_0_stops_the_bleeding(health, left):
    played, game = mastered([hero(), pal(hp=5)], [foe()], deaths_door=True)
    game.act(acts.Wound(1, 8))
    game.act(acts.SetHealth(1, health))
    assert bears(played, "pal") == left


def test_health_that_is_given_back_is_no_longer_burnt():
    played, game = mastered(hero(damage=[{"dice": 9, "kind": "fire"}], thac0=1), [foe(regeneration=1)])
    game.answer("attack foe")
    game.act(acts.SetHealth(1, 96))
    assert played["foe"].burnt == 4


def test_a_condition_that_is_given_before_the_round_counts_it_as_its_first():
    played, game = mastered(hero(), [foe()])
    game.act(acts.GiveCondition(0, "blessed", 1))
    game.answer("wait")
    assert bears(played, "hero") == set()


@cases("act", [acts.GiveCondition(0, "blessed", 1), acts.EndCondition(0, "blind"), acts.Place(0, 2)])
def test_whoever_is_changed_after_declaring_declares_again_and_is_no_longer_casting(act):
    played, game = mastered([caster("mage", 1, spell(damage=1), conditions=["blind"]), pal()], [foe()])
    game.answer("cast zap foe")
    game.act(act)
    assert (game.request.who, played["hero"].casting_ends) == (0, 0)
    game.answer("cast zap foe")
    game.answer("wait")
    assert lost(played, "foe") == [1]


def test_a_foes_secret_order_stands_when_its_target_is_removed():
    _, game = mastered([hero(), pal()], [foe(**FIVE)], orders={"foe": ["attack pal"]})
    game.act(acts.Remove(1))
    assert [answer.who for answer in game.journal if answer.question == "declare"] == [2]


def test_those_who_cannot_act_or_have_declared_are_not_waited_for():
    _, game = mastered([hero(), pal(), pal(name="Held", conditions=["held"]), pal(name="Last")], [foe()])
    game.answer("wait")
    assert game.waiting() == [1, 3]
    assert game.check(3, "wait") == game.check(1, "wait") == Order("wait")
    with pytest.raises(LateAnswer):
        game.check(0, "wait")


def test_only_a_flier_is_placed_over_a_gap():
    _, game = mastered([hero(), pal(flies=12)], [foe()], field={"zones": 4, "gap": 3})
    assert [refusal(game, acts.Place(who, 3)) for who in (0, 1)] == ["no-footing", None]


def test_a_plus_on_a_saving_throw_lowers_the_number_needed():
    played, game = mastered(caster("fighter", 1), [foe()])
    game.act(acts.AskCheck(0, "spell", 2))
    assert needs(played, "hero", "save") == [17 - 2]


def test_someone_who_is_moved_in_mid_round_loses_the_spell_still_to_come():
    cast = hero(), caster("mage", 1, spell(damage=5, casting_time=9), name="Foe")
    script = {"acts": [{"act": "place foe 3", "dice": 2}]}
    played = scene(*cast, hero="improvise shout", foe="cast zap hero", script=script, spell_disruption=True)
    assert (lost(played, "hero"), played["foe"].memorised) == ([0], ())


def test_a_groups_order_is_for_the_others_who_stand_and_lapses_once_one_of_its_targets_has_fallen():
    fight, *_ = position(pal(zone=2), pal(name="Pal 2"), mate())
    question, (_, follower, fallen, target, _) = book_of("adnd2e").rules.questions[0], fight.combatants
    fallen.status = "unconscious"
    assert followers(fight, 0) == [1]
    follower.zone = target.zone
    assert followed(fight, question, follower, Order("attack", (target.index,), zone=target.zone)).zone == 0
    follower.zone = 2
    assert followed(fight, question, follower, Order("attack", (target.index,), zone=target.zone)).zone == 1
    target.status = "unconscious"
    assert followed(fight, question, follower, Order("attack", (target.index,), zone=target.zone)) is None


@both_rule_sets
def test_something_else_is_no_line_of_the_menu_and_takes_a_delay_only_in_adnd(rules):
    _, game = skirmish(rules)
    assert "improvise" not in [choice.order.verb for choice in game.menu().choices()]
    assert hand_of(game.rules).has_delays == (rules == "adnd2e")
