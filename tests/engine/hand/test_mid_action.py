"""Acts and rulings that come in the middle of a step of the rules."""

from msgspec.structs import replace

from content.encounters import parse_encounter
from engine.core.ai.policies import brute
from engine.core.hand import acts
from engine.core.play.game import Game
from engine.core.play.recorder import Recorder
from engine.core.play.script import ScriptedAct
from tests.engine.adnd2e.scripted import TIED, foe, hero, text
from tests.engine.existence.scripted import PISTOL, scene
from tests.engine.hand.test_acts import ANA, BEA, IMP, ORC, skirmish
from tests.engine.hand.test_limits_and_timing import adding, mastered
from tests.support.fights import Played


def refereed(source, table=()):
    """At its first request, with a game master. The dice of those in `table` are typed."""
    encounter = parse_encounter(source)
    game = encounter.game(1, None, "brute", table)
    game.master = True
    game.advance()
    return Played(encounter, game), game


def test_an_act_at_the_meeting_asks_again_and_plans_nothing_twice():
    _, game = refereed(text())
    agenda = list(game.fight.agenda)
    game.act(acts.Wound(1, 1))
    assert (game.question.id, game.fight.agenda) == ("approach", agenda)


def test_nothing_follows_the_end_that_the_game_master_calls():
    """The boss starts the fight hurt enough for its second phase, which the first round would begin."""
    _, game = refereed(text(hero(), foe(wounds=90, boss={"second_phase": {"resolve": 1}})))
    game.act(acts.EndFight())
    assert (game.outcome.how, game.fight.combatants[1].boss.in_second_phase) == ("ruled", False)


def test_a_move_at_an_initiative_die_is_made_before_the_first_order():
    source = scene({"a": ""}, {"b": ""}, {"a": []}, {"a.initiative": []}, top="field = { zones = 3 }")
    played, game = refereed(source, ("a",))
    game.act(acts.Place(1, 3))
    assert played["b"].zone == 1
    game.roll(10)
    assert (played["b"].zone, game.request.who) == (3, 0)


def test_an_act_that_has_waited_can_decide_the_fight():
    _, game = refereed(scene({"a": ""}, {"b": ""}, {"a": []}, {"a.initiative": []}), ("a",))
    game.act(acts.Remove(1))
    game.roll(10)
    assert (game.outcome.winner, game.fight.round) == ("party", 0)


def test_a_fall_that_is_called_at_a_parry_waits_for_the_blow():
    played, game = skirmish("existence")
    game.answer("wait")
    game.answer("wait")
    asked = game.request
    game.act(acts.Wound(ORC, 9))
    assert (game.request.question, game.request.who, played["orc"].status) == ("parry", asked.who, "up")
    game.answer("parry")
    assert (len(played.rolls("orc", "attack")), played["orc"].status) == (1, "unconscious")


def test_a_harmless_act_in_mid_count_does_not_rob_the_dying_of_their_blow():
    played, game = mastered(hero(thac0=1, damage=100), [foe(damage=5)], first=None, dice=TIED)
    game.set_table(["foe"])
    game.answer("attack foe")
    game.act(acts.ModifyRoll(1, 2))
    game.roll(13)
    assert (played["hero"].health, played["foe"].status) == (95, "dead")


def test_an_act_that_waits_is_dropped_if_the_action_ends_the_fight():
    played, game = refereed(text(hero(), foe(use="goblin", hp=4)), ("enemies",))
    game.answer("talk peace")
    game.act(acts.Remove(0))
    game.roll(2)
    assert (game.outcome.how, played["hero"].status) == ("parley", "up")


def test_a_goal_of_holding_out_is_not_met_in_mid_round():
    goals = {"goals": [{"kind": "hold-out", "rounds": 1}]}
    played, game = mastered(hero(), [foe(thac0=1, damage=5)], top=goals, dice={"foe.attack": [10]})
    game.answer("wait")
    assert (played["hero"].health, game.outcome.how) == (95, "hold-out")


def at_two_rulings():
    """Ana and Bea try something on the same count."""
    _, game = skirmish("adnd2e")
    game.answer("improvise sing")
    game.answer("improvise dance")
    return game


def test_an_act_in_one_ruling_does_not_bring_on_the_next():
    game = at_two_rulings()
    game.act(acts.Wound(IMP, 1))
    assert (game.request.who, game.fight.acting) == (ANA, ANA)
    game.answer("proceed")
    assert (game.request.question, game.request.who, game.fight.acting) == ("ruling", BEA, BEA)


def test_a_saved_answer_that_is_no_ruling_gives_way_to_the_ruling():
    game = at_two_rulings()
    saved, asked = game.snapshot(), game.request
    stray = replace(saved.journal[-1], rolled=game.fight.rolled)
    game = Game.restored(game.rules, replace(saved, journal=[*saved.journal, stray]), {})
    game.advance()
    assert (game.request, game.journal) == (asked, saved.journal)


def test_a_simulated_script_does_not_stop_for_a_ruling():
    encounter = parse_encounter(scene({"a": ""}, {"b": ""}, {"a": ["improvise sing"]}))
    policies = {"party": brute, "enemies": brute}
    assert Recorder(encounter.rules, encounter.opening.copy(), 1, policies, encounter.script).play().how == "script"


def test_a_scripted_act_takes_the_place_of_a_saved_die_and_keeps_those_typed_after_it():
    played, game = skirmish("adnd2e", table=("ana",))
    for order in ("attack orc", "wait"):
        game.answer(order)
    script = replace(game.script, acts=(ScriptedAct("wound imp 2", dice=game.fight.rolled),))
    game.roll(13)
    game = played.game = Game.restored(game.rules, replace(game.snapshot(), script=script), {})
    game.advance()
    assert (played["imp"].health, game.request.die.purpose) == (7, "attack")
    game.roll(13)
    assert (played["imp"].health, game.request.die.purpose) == (7, "damage")


def test_a_newcomer_who_is_slower_than_whoever_is_acting_has_its_turn_in_this_round():
    played, game = refereed(scene({"a": ""}, {"b": ""}, {"a": []}))
    game.act(adding(played, {"name": "Rat", "initiative": -20}))
    game.answer("untouchable")
    assert (len(played.rolls("rat", "attack")), game.fight.round) == (1, 1)


def test_a_newcomer_who_is_added_during_a_flight_has_no_turn_in_that_round():
    dice = {"enemies.flight": [9], "party.flight": [1]}
    played, game = refereed(scene({"a": f"weapons = [{PISTOL}]"}, {"b": ""}, {"b": ["flee"]}, dice))
    game.answer("pursue")
    game.act(adding(played, {"name": "Rat", "initiative": -20}))
    game.answer("hold-fire")
    assert (played["b"].status, played["rat"].last_order, game.outcome.how) == ("fled", None, "script")
