"""Turns that a wind-up takes, gear that sets off relics, and blasts on the field."""

import pytest

from engine.core.odds.explorer import odds_of
from engine.core.orders import Order
from engine.existence.combat.assault import area_attack
from engine.existence.conditions import effect_total
from tests.engine.existence.scripted import BOMB, cases, duel, fought
from tests.support.existence_positions import position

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


def test_the_odds_of_a_charge_count_the_step():
    referee, *_ = position(
        'relics = ["charge"]; attack = 20; weapons = [{ name = "Pin", damage = 1, kind = "blunt" }]', "zone = 2"
    )
    order = Order("attack", (1,), "pin", zone=2)
    assert odds_of(
        referee.rules, referee.fight, referee.rules.verbs["attack"], 0, order
    ).expected_damage == pytest.approx(1 + 6)


def test_a_lost_assault_is_lost_whatever_other_condition_comes_after_it():
    _, a, _ = position('conditions = ["off-balance", "blind"]')
    assert effect_total(a, "assaults") == -1
