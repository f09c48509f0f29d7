"""What the field and the game master do to holds, conditions and bosses."""

import pytest

from engine.core.fight import NOBODY
from engine.core.hand import acts
from engine.core.hand.hand import hand_of
from engine.core.orders import Order
from engine.core.roller import added
from engine.existence import events
from engine.existence.actions.field_orders import chance_to_shove
from engine.existence.combat.bosses import resists, would_resist
from engine.existence.combat.damage import add_condition, end_lost_holds, lose_energy
from engine.existence.combat.modifiers import (
    AREA,
    PLAIN,
    TOUCH,
    attack_terms_on,
    could_parry,
    ground_terms,
    parry_terms,
    why_cannot_strike,
)
from engine.existence.combat.parry import yet_to_act
from engine.existence.conditions import can_act, can_parry, can_run
from engine.existence.field_hooks import HOOKS, shove_terms
from tests.engine.existence.scripted import ARMED, BOMB, MISSES, PINS, PISTOL, cases, duel, refused, scene
from tests.engine.hand.test_acts import ANA, BEA, skirmish
from tests.support.existence_positions import position, take_hold
from tests.support.fights import start

FIELD = "field = { zones = 4, tactics = true }"
LEVER = f'{FIELD}\nthings = [{{ name = "lever", zone = 1 }}]'
COVER = f"{FIELD}\nground = [{{ zone = 2, cover = true }}]"
ONE_EYED = 'conditions = ["right-eye-lost"]'


def perform(referee, act):
    hand_of(referee.rules).perform(referee, act)


@cases(
    ("size", "terms"),
    [
        ("medium", [("strength", 50)]),
        ("large", [("strength", 50), ("size", 20)]),
        ("huge", [("strength", 50), ("size", 40)]),
    ],
)
def test_the_larger_adds_20_for_each_size_to_a_shove(size, terms):
    _, a, b = position(f'size = "{size}"')
    assert shove_terms(a, b) == terms


def test_the_chance_of_a_shove_is_that_of_a_contest_with_no_slip():
    _, a, b = position("strength = 90", "strength = 40")
    wins = sum(90 - mine > 40 - theirs for mine in range(1, 101) for theirs in range(1, 101))
    assert chance_to_shove(a, b) == pytest.approx(wins / 100**2)


def test_a_shove_is_one_assault_of_several():
    dice = {"a.strength": [99, 99], "b.strength": [1, 1]}
    assert len(duel("assaults = 2", "", {"a": ["shove b"] * 2}, dice, top=FIELD).events("shove-fails")) == 2


@cases("order", ["work lever", "guard"])
def test_guarding_and_working_cannot_follow_an_assault(order):
    dice = {"a.attack": [1], "b.parry": [9]}
    assert refused("assaults = 2", "", {"a": ["attack b", order]}, dice, top=LEVER) == "already-struck"


def test_a_thing_is_worked_from_its_own_zone_and_the_fallen_are_not_shoved():
    assert refused("zone = 2", "zone = 4", {"a": ["work lever"]}, top=LEVER) == "thing-elsewhere"
    referee, a, b = position()
    b.status = "unconscious"
    assert referee.rules.verbs["shove"].why_not_at(referee.fight, a, Order("shove", (1,)), b).key == "not-standing"


@cases(
    ("condition", "rounds", "shrugged"),
    [("knocked-out", 1, True), ("blind", 1, False), ("blind", 2, True), ("blind", 0, True), ("warded", 3, False)],
)
def test_a_boss_shrugs_off_unconsciousness_and_harm_that_outlasts_a_turn(condition, rounds, shrugged):
    referee, a, b = position("", "boss = true")
    assert [would_resist(referee.fight, who, condition, rounds) for who in (a, b)] == [False, shrugged]
    assert (resists(referee, b, condition, rounds), b.boss.resolve) == (shrugged, 2 - shrugged)


def test_a_warded_boss_still_pays_for_its_powers():
    referee, _, b, _ = position("", 'boss = { warded_by = ["c"] }', c="")
    lose_energy(referee, b, 4, events.SPENDS)
    assert b.health == 46


def test_a_boss_spends_no_resolve_on_being_clung_to():
    played = duel('size = "small"', 'size = "huge"; boss = true', {"a": ["grapple b"]}, PINS)
    assert (played["a"].holds, played["b"].boss.resolve) == (1, 2)


def test_a_results_condition_breaks_its_victims_hold_unless_a_boss_shrugs_it_off():
    referee, a, b = position("", "boss = true")
    take_hold(a, b)
    assert (HOOKS.afflict(referee, b, "blind", 3), HOOKS.afflict(referee, a, "stunned", 1)) == (False, True)
    assert (set(a.conditions), a.holds, b.conditions) == ({"stunned"}, NOBODY, {})


def test_a_second_eye_blinds_whether_a_result_or_the_game_master_takes_it():
    referee, a, b = position(ONE_EYED, ONE_EYED)
    HOOKS.afflict(referee, a, "left-eye-lost", 0)
    perform(referee, acts.GiveCondition(1, "left-eye-lost"))
    assert ["blind" in who.conditions for who in (a, b)] == [True, True]


def test_a_holder_keeps_up_neither_guard_nor_wind_up_and_keeps_its_hold_through_a_scratch():
    referee, a, b = position()
    take_hold(a, b)
    end_lost_holds(referee, a)
    assert (HOOKS.can_act(a), a.holds) == (False, 1)


@cases(("clings", "zone", "holds"), [(True, 2, 1), (False, 1, NOBODY)])
def test_whoever_clings_goes_with_someone_who_is_pushed_and_a_pin_breaks(clings, zone, holds):
    referee, a, b, c, d = position(c="", d="")
    take_hold(a, b, clings)
    take_hold(c, d, clings=True)
    HOOKS.place(referee, b, 2)
    assert (a.zone, a.holds, c.zone, c.holds) == (zone, holds, 1, 3)


@cases(
    "act",
    [
        acts.Place(0, 2),
        acts.Place(1, 2),
        acts.Remove(0),
        acts.SetHealth(0, 0),
        acts.GiveCondition(0, "stunned", 1),
        acts.EndCondition(0, "holding"),
        acts.EndCondition(1, "held"),
    ],
)
def test_the_acts_that_end_a_hold_leave_other_holds(act):
    referee, a, b, c, d = position(c="", d="")
    take_hold(a, b)
    take_hold(c, d)
    perform(referee, act)
    assert (a.holds, b.conditions, c.holds) == (NOBODY, {}, 3)


def test_ending_another_condition_leaves_a_hold_and_placing_moves():
    referee, a, b, c = position('conditions = ["blind"]', c="")
    take_hold(a, b)
    perform(referee, acts.EndCondition(0, "blind"))
    perform(referee, acts.Place(2, 3))
    assert (a.holds, c.zone) == (1, 3)


@cases(
    ("felled_by", "woken_by"),
    [
        (acts.Wound(1, 50), acts.Heal(1, 1)),
        (acts.GiveCondition(1, "knocked-out", 3), acts.EndCondition(1, "knocked-out")),
    ],
)
def test_an_act_wakes_whoever_has_no_more_cause_to_be_out(felled_by, woken_by):
    referee, _, b = position()
    perform(referee, felled_by)
    assert (b.status, can_act(b), can_parry(b), can_run(b)) == ("unconscious", False, False, False)
    perform(referee, woken_by)
    assert b.status == "up"


def test_a_knock_out_does_not_raise_the_dead():
    referee, _, b = position()
    b.status = "dead"
    add_condition(referee.fight, b, "knocked-out", 2)
    assert b.status == "dead"


def test_the_game_master_can_give_a_wound_but_not_a_hold():
    referee, a, _ = position()
    givable = hand_of(referee.rules).conditions_to_give(a)
    assert [name in givable for name in ("paralysed", "neck-wound", "held")] == [True, True, False]


def test_initiative_can_be_modified_only_before_it_is_rolled():
    referee, a, b = position()
    rolls = hand_of(referee.rules).rolls_to_modify
    assert "initiative" not in rolls(referee.fight, a)
    referee.fight.order, b.initiative = (), 7
    assert ["initiative" in rolls(referee.fight, who) for who in (a, b)] == [True, False]


def test_a_turn_that_an_act_cuts_short_counts_against_the_condition_that_did_it():
    played, game = skirmish("existence")
    game.act(acts.GiveCondition(ANA, "stunned", 1))
    assert (game.request.who, played["ana"].conditions, played["ana"].assaults_left) == (BEA, {"stunned": 1}, 0)
    assert not played["ana"].has_struck


def test_a_guard_parries_any_number_but_adds_nothing_against_a_touch():
    referee, a, b = position()
    b.unparried = (0,)
    assert not could_parry(b, a)
    b.guarding = 1
    assert (could_parry(b, a), [added(parry_terms(referee.fight, b, a, mode)) for mode in (PLAIN, TOUCH)]) == (
        True,
        [2, 0],
    )
    b.conditions["stunned"] = 1
    assert not could_parry(b, a)


@cases(("weapon", "refusal"), [(PISTOL, "is-guarded"), (BOMB, None)])
def test_a_guard_stops_a_shot_but_not_a_blast(weapon, refusal):
    referee, a, b, c = position(f"weapons = [{weapon}]", "zone = 2", c="zone = 2")
    c.guarding = 1
    assert getattr(why_cannot_strike(referee.fight, a, a.stats.weapons[0], b), "key", None) == refusal


def test_cover_is_nothing_to_a_parting_shot_or_to_a_blade_that_steps_in():
    referee, a, b = position(ARMED, "zone = 2", COVER)
    assert added(attack_terms_on(referee.fight, a, a.stats.weapons[0], PLAIN, b)) == 0
    referee.fight.phase = "flight"
    assert ground_terms(referee.fight, 1, 2) == []


def test_a_blast_gains_nothing_from_an_exposed_foe():
    referee, a, b = position(f"weapons = [{BOMB}]")
    b.conditions["exposed"] = 0
    assert added(attack_terms_on(referee.fight, a, a.stats.weapons[0], AREA, b)) == 4


def test_no_parry_is_kept_for_someone_who_is_winding_up():
    referee, _, b, c = position(c="")
    b.busy_in = 1
    assert list(yet_to_act(referee.fight)) == [c]


def test_shots_take_no_room_in_a_melee_and_two_blows_take_one_place():
    misses = {"a.attack": [1, 1], "b.parry": [9, 9]}
    for keys, places in ((f"weapons = [{PISTOL}]", ()), (ARMED, (0,))):
        played = duel(f"{keys}; assaults = 2", "", {"a": ["attack b"] * 2}, misses)
        seen = [frame.fight.combatants[1].beset_by for frame in played.game.all_frames() if frame.event.key == "waits"]
        assert seen == [places]


def test_holding_out_wins_as_its_last_round_ends():
    played = duel(top='goals = [{ kind = "hold-out", rounds = 1 }]')
    assert played.game.outcome.how == "hold-out"


def test_a_turn_that_is_cut_short_between_two_assaults_leaves_the_next_turn_whole():
    game = start(scene({"a": "assaults = 2"}, {"b": ""}, {"a": ["attack b"]}, MISSES, rounds=2)).game
    game.master = True
    game.act(acts.GiveCondition(0, "stunned"))
    assert not game.fight.combatants[0].has_struck


def test_a_holder_whose_hold_is_ended_has_its_usual_assaults():
    game = start(scene({"a": ""}, {"b": ""}, {"a": ["grapple b"], "b": []}, PINS, rounds=2)).game
    game.master = True
    game.act(acts.EndCondition(0, "holding"))
    assert game.fight.combatants[0].assaults_left == 1


def test_a_shot_on_the_field_still_has_its_range():
    referee, a, b = position('weapons = [{ name = "Dart", damage = 1, kind = "piercing", range = 1 }]', "zone = 3")
    assert why_cannot_strike(referee.fight, a, a.stats.weapons[0], b).key == "out-of-range"
