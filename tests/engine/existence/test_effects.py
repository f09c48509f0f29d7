"""The rules read an effect's record: a new one works with no other edit."""

from dataclasses import replace

import pytest

from content.i18n.language import LANGUAGES, language
from engine.existence import conditions
from engine.existence.combat.hit_table import PARTS
from engine.existence.conditions import EFFECTS
from engine.existence.effects import ExistenceEffect
from tests.engine.existence.scripted import ARMED, MISSES, attacks, cases, duel, hit


@pytest.fixture
def define(monkeypatch):
    """Add a record, and return the key that starts a combatant with it."""

    def add(**fields):
        effect = ExistenceEffect(id="charm", rule="existence.power", starting_turns=0, **fields)
        monkeypatch.setitem(EFFECTS, effect.id, effect)
        for roll in effect.modifiers:
            monkeypatch.setitem(conditions._MODIFYING, roll, conditions._MODIFYING[roll].copy())
        conditions.define(effect)
        return 'conditions = ["charm"]'

    return add


@cases("code", LANGUAGES)
def test_every_effect_has_its_words_its_rule_and_real_body_parts(code):
    say = language(code, "existence")
    for effect in EFFECTS.values():
        keys = [f"condition-{effect.id}{part}" for part in ("", ".short", ".help")]
        keys.append(f"rule-{effect.rule.removeprefix('existence.')}")
        keys += [f"term-{effect.term or effect.id}"] if {"attack", "parry"} & effect.modifiers.keys() else []
        keys += [f"effect-{effect.id}"] if effect.given_to else []
        assert [key for key in keys if not say.has(key)] == []
        assert set(effect.body_parts) <= set(PARTS)


def test_what_a_power_can_give_has_a_worth_of_the_right_sign():
    for effect in EFFECTS.values():
        if effect.given_to:
            assert effect.worth > 0 if effect.given_to == "ally" else effect.worth < 0


def test_modifiers_reach_both_dice_and_the_count_of_assaults(define):
    charm = define(modifiers={"attack": 3, "parry": -2, "assaults": 1})
    played = duel(charm, charm, {"a": ["attack b"] * 2}, {"a.attack": [1, 2], "b.parry": [9, 9]})
    assert attacks(played) == [(4, 8, False), (5, 8, False)]


def test_hooks_run_in_the_order_of_an_assault(define):
    calls = []

    def note(name):
        return lambda referee, *combatants: calls.append((name, *((c.id, c.health) for c in combatants)))

    reactions = {"hits-in-melee": note("hit")}
    charm = define(on_attacked=note("attacked"), on_hurt=note("hurt"), on_round_end=note("end"), reactions=reactions)
    duel(f"{ARMED}; {charm}", charm, {"a": ["attack b"]}, hit(damage=(3, 4)))
    assert calls == [
        ("attacked", ("b", 50), ("a", 50)),
        ("hurt", ("b", 43)),
        ("hit", ("a", 50), ("b", 43)),
        ("end", ("a", 50)),
        ("end", ("b", 43)),
    ]


@cases(("ends", "order", "kept"), [("round", "wait", False), ("zone", "wait", True), ("zone", "move 2", False)])
def test_an_effect_ends_when_its_record_says(define, ends, order, kept):
    played = duel(define(ends=ends), "zone = 3", {"a": [order]}, top="field = { zones = 3 }")
    assert ("charm" in played["a"].conditions) == kept


def test_an_effect_may_spare_some_attackers(define):
    charm = define(modifiers={"parry": 5}, applies_against=lambda attacker: attacker.stats.helmet)
    needed = [attacks(duel(keys, charm, {"a": ["attack b"]}, MISSES))[0][1] for keys in ("", "helmet = true")]
    assert needed == [10, 15]


def test_an_effect_that_ends_with_its_zone_outlasts_a_chase_that_ends_there(define):
    played = duel(define(ends="zone"), "", {"b": ["flee"]}, {"enemies.flight": [1], "party.flight": [9]})
    assert (len(played.events("caught")), "charm" in played["a"].conditions) == (1, True)


def test_a_power_sets_off_the_hook_of_the_effect_that_it_gives(monkeypatch):
    gained = []
    monkeypatch.setitem(EFFECTS, "blind", replace(EFFECTS["blind"], on_gained=lambda _, who: gained.append(who.id)))
    duel(
        'powers = [{ name = "Zap", cost = 1, range = 2, condition = "blind", rounds = 2 }]', "", {"a": ["power zap b"]}
    )
    assert gained == ["b"]
