"""Turns that a wind-up takes, gear that sets off relics, and blasts on the field."""

import pytest

from engine.core.odds.explorer import odds_of
from engine.core.orders import Order
from engine.existence.combat.assault import area_attack
from engine.existence.conditions import effect_total
from tests.engine.existence.scripted import BOMB, cases, duel, fought, scene
from tests.support.existence_positions import position
from tests.support.fights import start

FIELD = "field = { zones = 4, tactics = true }"
SLAM = 'wind_ups = [{ name = "slam", results = [{ do = "harm", dice = 3 }] }]'


def gear(kind, keys):
    cost = ", cost = 1" if kind == "powers" else ""
    return f'{kind} = [{{ name = "Zap"{cost}, range = 2, {keys} }}]'


def test_whoever_winds_up_has_no_turn():
    played = duel("", SLAM, {"b": []})
    assert ([event.who for event in played.events("waits")], played["a"].health) == ([0], 47)


@cases(("kind", "order", "loss"), [("powers", "power zap b", 5), ("items", "use zap b", 0)])
def test_an_echo_follows_a_power_and_not_an_item(kind, order, loss):
    played = fought({"a": f'relics = ["echo"]; {gear(kind, "damage = 2")}'}, {"b": "", "c": ""}, {"a": [order]})
    assert played["c"].health == 50 - loss


def test_an_echo_does_not_follow_a_power_on_a_friend():
    keys = f"""relics = ["echo"]; {gear("powers", 'condition = "keen", rounds = 2')}"""
    assert duel(keys, "", {"a": ["power zap a"]})["b"].health == 50


def test_a_bedside_manner_follows_a_cure_that_only_heals():
    keys = f'relics = ["bedside-manner"]; health = 30; {gear("items", "heals = 2")}'
    assert "warded" in duel(keys, "", {"a": ["use zap a"]})["a"].conditions


def test_a_guard_who_is_missed_has_parried():
    played = duel(
        'relics = ["riposte"]', "", {"a": ["guard"], "b": ["attack a"]}, {"b.attack": [1], "a.parry": [9]}, top=FIELD
    )
    assert played["b"].health == 46


def test_a_blast_in_a_parting_shot_lights_nothing():
    referee, a, b = position(f"weapons = [{BOMB}]", "zone = 2", f"{FIELD}\nground = [{{ zone = 2, fuel = 1 }}]")
    referee.fight.phase, b.conditions["fleeing"] = "flight", 0
    area_attack(referee, a, a.stats.weapons[0], b)
    assert not referee.fight.ground_at(2).burning


@cases("has_stepped", [False, True])
def test_the_odds_of_a_charge_count_the_step(has_stepped):
    referee, a, _ = position(
        'relics = ["charge"]; attack = 20; weapons = [{ name = "Pin", damage = 1, kind = "blunt" }]', "zone = 2"
    )
    a.has_moved, a.zone = has_stepped, 1 + has_stepped
    order = Order("attack", (1,), "pin", zone=0 if has_stepped else 2)
    assert odds_of(
        referee.rules, referee.fight, referee.rules.verbs["attack"], 0, order
    ).expected_damage == pytest.approx(1 + 6)


def test_a_lost_assault_is_lost_whatever_other_condition_comes_after_it():
    _, a, _ = position('conditions = ["off-balance", "blind"]')
    assert effect_total(a, "assaults") == -1


def test_a_ward_holds_against_the_blast_that_fells_its_keeper():
    enemies = {"c": "zone = 2; health = 1", "b": 'zone = 2; boss = { warded_by = ["c"] }'}
    dice = {"a.attack": [10], "b.parry": [1], "c.parry": [1], "a.damage": [7]}
    played = fought({"a": f"weapons = [{BOMB}]"}, enemies, {"a": ["attack b"], "c": []}, dice)
    assert (played["c"].status, played["b"].health) == ("unconscious", 50)


def test_a_thrower_with_no_relic_is_struck_in_its_place_in_the_list():
    """Saved fights are played again in that order."""
    dice = {"a.attack": [10], "a.parry": [1], "b.parry": [1], "a.damage": [7]}
    played = duel(f"weapons = [{BOMB}]", "", {"a": ["attack b"]}, dice)
    assert [event.target for event in played.events("blasted")] == [0, 1]


def test_flash_powder_blinds_though_the_same_blast_fells_its_thrower():
    party = {"a": f'relics = ["flash-powder"]; health = 1; weapons = [{BOMB}]'}
    dice = {"a.attack": [10], "a.parry": [1], "b.parry": [1], "a.damage": [7]}
    played = fought(party, {"b": ""}, {"a": ["attack b"], "b": []}, dice)
    assert (played["a"].status, "blind" in played["b"].conditions) == ("unconscious", True)


@cases("step", [1, -1])
@cases(
    ("order", "cause"),
    [
        ("work lever", 'things = [{ name = "lever", zone = 1, results = [{ do = "harm", dice = 7, zone = 2 }] }]'),
        ("wait", "ground = [{ zone = 2, hazard = 7 }]"),
    ],
)
def test_a_ward_holds_against_the_lever_or_the_ground_that_fells_its_keeper(order, cause, step):
    enemies = [("c", "zone = 2; health = 1"), ("b", 'zone = 2; boss = { warded_by = ["c"] }')][::step]
    played = start(scene({"a": ""}, dict(enemies), {"a": [order]}, top=f"{FIELD}\n{cause}"))
    assert (played["c"].status, played["b"].health) == ("unconscious", 50)
