"""The log and the menu give the true reason and the true figure."""

import pytest

from engine.core.hand import acts
from engine.existence.combat.modifiers import could_parry, damage_terms
from engine.existence.combat.parry import parry_chances
from tests.engine.existence.scripted import (
    ARMED,
    BOMB,
    CLUB,
    MISSES,
    SABRE,
    cases,
    duel,
    fought,
    hit,
    refused,
)
from tests.engine.hand.test_acts import BEA, skirmish
from tests.support.existence_positions import position


def keys_after_initiative(played):
    return [event.key for event in played.game.events if event.round and event.key not in ("round", "ended")]


@cases(
    ("who", "zone", "told"), [("a", 4, (2, "on")), ("a", 1, (1, "back")), ("b", 4, (1, "on")), ("b", 6, (1, "back"))]
)
def test_a_move_is_told_with_its_distance_and_its_direction(who, zone, told):
    [event] = duel("zone = 2", "zone = 5", {who: [f"move {zone}"]}, top="field = { zones = 6 }").events("moves")
    assert (event.limit, event.detail) == told


@cases(("orders", "dice"), [(["attack b", "wait"], MISSES), (["move 1 then wait"], {})])
def test_someone_who_has_struck_or_moved_is_not_said_to_wait(orders, dice):
    played = duel("assaults = 2; zone = 2", "zone = 2", {"a": orders}, dice)
    assert [event.who for event in played.events("waits")] == [1]


@cases(("attack", "parry", "natural"), [(10, 10, True), (10, 1, False), (9, 1, False)])
def test_a_natural_ten_is_told_only_when_it_made_the_hit(attack, parry, natural):
    played = duel(ARMED, "", {"a": ["attack b"]}, hit() | {"a.attack": [attack], "b.parry": [parry]})
    assert bool(played.events("natural-ten")) == natural


@cases(("lacks", "part"), [([], "right-thigh"), (["legs"], "body")])
def test_a_hit_on_a_part_that_is_lacking_is_told_as_one_on_the_body(lacks, part):
    played = duel(ARMED, f"lacks = {lacks}", {"a": ["attack b"]}, hit(location=77))
    assert played.events("hit-cutting")[0].detail == part


@cases(
    ("location", "told"),
    [(77, ["injured", "waits", "wears-off"]), (80, ["crippled", "waits"]), (50, ["injured", "turn-lost"])],
)
def test_a_wound_is_told_as_passing_or_lasting_and_a_stun_ends_in_silence(location, told):
    """The thigh, the knee and the groin."""
    played = duel(ARMED, "", {"a": ["attack b"], "b": ["wait"] * (location != 50)}, hit(location))
    assert keys_after_initiative(played) == ["hit-cutting", *told]


def test_a_fall_lets_go_of_nobody_who_was_not_held():
    played = duel(ARMED, "health = 2", {"a": ["attack b"], "b": []}, hit())
    assert keys_after_initiative(played) == ["hit-cutting", "collapses"]


def test_those_who_parry_a_blast_are_said_to_dodge_it():
    dice = {"a.attack": [1], "b.parry": [1], "c.parry": [9], "a.damage": [1]}
    played = fought({"a": f"weapons = [{BOMB}]"}, {"b": "zone = 2", "c": "zone = 2"}, {"a": ["attack b"]}, dice)
    assert [event.others for event in played.events("dodges-blast")] == [(2,)]


def test_surprise_and_blindness_are_named_in_the_roll():
    played = duel('conditions = ["blind"]', 'conditions = ["unaware"]', {"a": ["attack b"]}, MISSES)
    assert [roll.terms[-1] for roll in played.rolls() if roll.round] == [("blind", -4), ("surprise", -4)]


def test_a_damage_bonus_of_nothing_is_not_listed():
    _, a, _ = position(ARMED)
    assert damage_terms(a, a.stats.weapons[0]) == []


@cases(("parrying", "could"), [((), True), ((0,), True), ((2,), False)])
def test_the_menu_counts_on_a_parry_that_is_left_or_already_spent_on_this_attacker(parrying, could):
    _, a, b = position()
    b.parrying = parrying
    assert could_parry(b, a) == could


def test_the_odds_of_keeping_a_parry_count_the_later_foes_own_weapons():
    """Two sabres give +1: a d10 + 1 beats a d10 55 times in 100, and always beats no parry."""
    referee, a, _, c = position(c=f'weapons = [{SABRE}, {CLUB}, {SABRE}]; disciplines = ["two-weapons"]')
    assert parry_chances(referee.fight, a, c) == pytest.approx((0.55, 1))


def test_an_order_that_names_no_weapon_is_refused_for_the_first_ones_reason():
    keys = 'weapons = [{ name = "Dart", damage = 1, kind = "piercing", range = 1 }]'
    assert refused(keys, "zone = 3", {"a": ["attack b"]}) == "out-of-range"


def test_each_order_leads_to_its_own_page_of_the_rules():
    verbs = position()[0].rules.verbs
    pages = [verbs[verb].rule for verb in ("attack", "trip", "talk")]
    assert pages == ["existence.assault", "existence.trip", "existence.encounter"]


def test_those_who_flee_or_surrender_are_not_warned_of_a_wind_up():
    verbs = position()[0].rules.verbs
    assert [verbs[verb].leaves for verb in ("flee", "surrender", "wait")] == [True, True, False]


def test_health_that_is_set_to_0_is_told_as_the_loss_and_as_one_collapse():
    played, game = skirmish("existence")
    for health in (5, 0, 0):
        game.act(acts.SetHealth(BEA, health))
    assert [event.harms for event in played.events("hand-sets-health")] == [((BEA, 15),), ((BEA, 5),), ()]
    assert len(played.events("collapses")) == 1


def test_only_the_conscious_are_warned_that_their_air_is_running_out():
    played = fought({"a": "", "c": "health = 0"}, {"b": ""}, {"c": []}, rounds=6, top="field = { underwater = true }")
    assert [event.others for event in played.events("short-of-air")] == [(0, 2)]


@cases(("lacks", "shapeless"), [([], False), (["head"], False), (["arms"], False), (["head", "arms"], True)])
def test_only_a_creature_with_neither_head_nor_arms_has_no_body_diagram(lacks, shapeless):
    assert position(f"lacks = {lacks}")[1].is_shapeless == shapeless
