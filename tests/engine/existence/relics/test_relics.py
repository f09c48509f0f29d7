"""Journeys' relics and talents. Everyone has 50 energy and no bonus, and `a` bears the relics."""

from random import Random

import pytest

from content.encounters import parse_encounter
from engine.core.odds.explorer import odds_of
from engine.core.orders import Order
from engine.existence.conditions import relic_ids
from tests.engine.existence.scripted import (
    ARMED,
    AXE,
    BOMB,
    LANDS,
    MISSES,
    PINS,
    PISTOL,
    REPEAT_GUARD,
    attacks,
    cases,
    duel,
    fought,
    hit,
    scene,
    shows,
    turns,
)
from tests.support.contract import check_fight, check_thoroughly
from tests.support.fights import play

FIELD = "field = { zones = 4, tactics = true }"
GUN = f"weapons = [{PISTOL}]"
SHOT = hit(damage=[5])
WINS_SHOVE = {"a.strength": [1], "b.strength": [99]}
BOLT = 'powers = [{ name = "Bolt", cost = 1, range = 2, resist = "wisdom", damage = "1d4" }]'
SALVE = 'items = ["bandage"]'
SLAM = 'wind_ups = [{ name = "slam", every = 1, results = [{ do = "harm", dice = "1d10" }] }]'


def bearing(*relics, keys=ARMED):
    return f"relics = {list(relics)}; {keys}"


def ground(zone, keys):
    return f"{FIELD}\nground = [{{ zone = {zone}, {keys} }}]"


def then_misses(dice):
    """The same dice, and those of one more assault, which misses."""
    return dice | {key: dice.get(key, []) + faces for key, faces in MISSES.items()}


@shows("relic")
@cases(("foe", "energy"), [(2, 36), (3, 30)])
def test_second_wind_comes_with_the_hit_that_fells(foe, energy):
    orders = {"a": ["attack b"], **({"b": []} if foe == 2 else {})}
    assert duel(bearing("second-wind") + "; health = 30", f"energy = {foe}", orders, hit())["a"].health == energy


@cases(("assaults", "staggers"), [(2, 1), (1, 0)])
def test_a_staggering_blow_takes_only_a_spare_assault(assaults, staggers):
    played = duel(bearing("staggering"), f"assaults = {assaults}", {"a": ["attack b"]}, hit())
    assert (len(played.events("relic-staggers")), len(played.events("assault-lost"))) == (staggers, staggers)


@shows("relic-conditions")
def test_bleeding_costs_three_once_and_leeches_give_two():
    keys = bearing("obsidian", "leech-jar") + "; health = 30"
    played = duel(keys, "", {"a": ["attack b", "wait"]}, hit(), rounds=2)
    assert (played["a"].health, played["b"].health) == (32, 50 - 2 - 3)


@cases(
    ("keys", "first", "dice"),
    [
        (bearing("feint"), "attack b", {"a.attack": [1, 1], "b.parry": [9, 9]}),
        (bearing("spotter", keys=GUN), "attack b", then_misses(SHOT)),
        (bearing("thorn-sandals"), "trip b", then_misses(LANDS)),
    ],
)
def test_the_next_assault_on_an_exposed_foe_is_at_plus_three(keys, first, dice):
    played = duel(
        f"{keys}; assaults = 2", "", {"a": [first, "attack b"], "b": [] if "trip" in first else ["wait"]}, dice
    )
    assert attacks(played)[1][0] == 1 + 3
    assert ("exposed" in played["b"].conditions) == ("feint" in keys)


@cases(
    ("relic", "foe", "order", "lost"),
    [
        ("charge", "zone = 2", "move 2 then attack b", 8),
        ("charge", "zone = 1", "attack b", 2),
        ("low-blow", 'zone = 1; conditions = ["blind"]', "attack b", 8),
        ("low-blow", "zone = 1", "attack b", 2),
        ("piranha-tooth", "zone = 1", "attack b", 2),
    ],
)
def test_extra_damage_needs_its_occasion(relic, foe, order, lost):
    assert duel(bearing(relic), foe, {"a": [order]}, hit(), top=FIELD)["b"].health == 50 - lost


def test_the_piranhas_tooth_follows_a_friends_attack():
    dice = hit() | {"c.attack": [1], "b.parry": [9, 1]}
    played = fought(
        {"c": "", "a": bearing("piranha-tooth")}, {"b": "assaults = 2"}, {"c": ["attack b"], "a": ["attack b"]}, dice
    )
    assert played["b"].health == 50 - 2 - 3


def test_a_hit_on_a_wind_up_does_six_more_and_breaks_it():
    played = duel(bearing("stopwatch", "parrot"), f"zone = 1; {SLAM}", {"a": ["attack b"], "b": []}, hit(), top=FIELD)
    assert (played["a"].health, played["b"].health) == (50, 42)


@cases(
    ("relic", "order", "total"),
    [("periscope", "attack b", 1), ("echo", "attack b", -2), ("dirty-tricks", "disarm b", -2)],
)
def test_attack_rolls_into_cover(relic, order, total):
    played = duel(bearing(relic, keys=GUN), f"zone = 3; {ARMED}", {"a": [order]}, MISSES, top=ground(3, "cover = true"))
    assert attacks(played)[0][0] == total


@cases(("zone", "lamed"), [(2, 0), (3, 1)])
def test_a_pinning_shot_needs_two_zones(zone, lamed):
    played = duel(bearing("pinning-shot", keys=GUN), f"zone = {zone}", {"a": ["attack b"]}, SHOT, top=FIELD, order="ba")
    assert played["b"].conditions.get("right-leg-useless", 0) == lamed


def test_fireflies_light_the_ground():
    dice, top = SHOT | {"b.damage": [4]}, ground(3, 'fuel = "1d6"')
    assert (
        duel(bearing("fireflies", keys=GUN), "zone = 3", {"a": ["attack b"]}, dice, top=top)["b"].health == 50 - 5 - 4
    )


def test_flash_powder_blinds_foes_and_waders_spare_the_thrower():
    keys, dice = (
        bearing("flash-powder", "waders", keys=f"weapons = [{BOMB}]"),
        LANDS | {"a.parry": [1], "a.damage": [7]},
    )
    played = duel(keys, "", {"a": ["attack b"]}, dice, order="ba")
    assert [(played[who].health, "blind" in played[who].conditions) for who in "ab"] == [(50, False), (43, True)]


@cases(
    ("keys", "first", "dice"),
    [
        (bearing("sleight"), "disarm b", LANDS),
        (bearing("cornered") + "; health = 16", "attack b", MISSES),
        (bearing("hip-flask") + f"; health = 30; {SALVE}", "use bandage", {"a.effect": [1]}),
        (bearing("monkey-wrench"), "work lever", {}),
        (bearing("spear-wall"), "guard c", {}),
    ],
)
def test_another_assault(keys, first, dice):
    top = f'{FIELD}\nthings = [{{ name = "lever", zone = 1 }}]'
    orders = {"a": [first, "attack b"]}
    played = fought({"a": keys, "c": ""}, {"b": f"zone = 1; {ARMED}"}, orders, then_misses(dice), top=top)
    assert len(played.events("relic-hastens")) == 1


@cases(("zone", "shots"), [(2, 2), (3, 1)])
def test_only_an_opening_shot_into_the_next_zone_is_free(zone, shots):
    dice, orders = {key: faces * shots for key, faces in SHOT.items()}, {"a": ["attack b"] * shots}
    assert (
        duel(bearing("opening-shot", keys=GUN), f"zone = {zone}", orders, dice, top=FIELD)["b"].health == 50 - 5 * shots
    )


def test_felling_one_foe_gives_an_assault_and_costs_its_neighbour_one():
    dice, orders = hit() | {"a.attack": [9, 1], "c.parry": [9]}, {"a": ["attack b", "attack c"], "b": [], "c": []}
    played = fought({"a": bearing("follow-through", "carved-mask")}, {"b": "energy = 2", "c": ""}, orders, dice)
    assert (len(attacks(played)), turns(played, "c")) == (2, [])


def test_a_riposte_that_fells_ends_the_attackers_turn():
    foes, orders = {"b": "energy = 4; assaults = 2", "c": ""}, {"b": ["attack a"]}
    played = fought({"a": bearing("riposte") + "; assaults = 2"}, foes, orders, {"b.attack": [1], "a.parry": [9]})
    assert played["b"].status == "unconscious"


@cases(("order", "zone"), [("untouchable", 2), ("wait", 1)])
def test_a_closed_door_shoves_only_on_the_defensive(order, zone):
    orders, dice = {"a": [order], "b": ["attack a"]}, {"b.attack": [1], "a.parry": [9]}
    assert duel(bearing("closed-door"), "zone = 1", orders, dice, top=FIELD)["b"].zone == zone


def test_a_shove_trips_which_disarms_which_gives_an_assault():
    keys, foes = (
        bearing("bowling", "bolas", "sleight", "rhino-horn"),
        {"b": f"zone = 1; weapons = [{AXE}]", "c": "zone = 2"},
    )
    played = fought({"a": keys}, foes, {"a": ["shove b", "wait"], "b": []}, WINS_SHOVE, top=FIELD)
    assert (played["b"].zone, played["b"].dropped, played["c"].health) == (2, ((0, 2),), 44)


def test_a_shove_does_not_trip_someone_who_is_wary_of_trips():
    orders, dice = {"a": ["shove b"] * 2, "b": ["wait"]}, {key: faces * 2 for key, faces in WINS_SHOVE.items()}
    top = f"field = {{ zones = 1, tactics = true }}\n{REPEAT_GUARD}"
    assert turns(duel(bearing("bowling"), "", orders, dice, top=top, rounds=2), "b") == [2]


def test_a_pythons_hug_hurts_at_each_contest():
    dice = PINS | {"a.strength": [1, 1], "b.strength": [99, 99]}
    assert duel(bearing("bear-hug"), "", {"a": ["grapple b", "hold"], "b": []}, dice, rounds=2)["b"].health == 50 - 16


@cases(("dice", "left"), [({"b.resist": [1]}, [44, 50]), ({"b.resist": [99], "a.damage": [2]}, [48, 45])])
def test_a_power_lashes_back_or_echoes(dice, left):
    played = fought({"a": bearing("backlash", "echo", keys=BOLT)}, {"b": "", "c": ""}, {"a": ["power bolt b"]}, dice)
    assert [played[who].health for who in "bc"] == left


@cases(
    ("keys", "order", "dice"),
    [
        (bearing("tortoise-shell"), "wait", {}),
        (bearing("bedside-manner", keys=SALVE), "use bandage", {"a.effect": [1]}),
    ],
)
def test_a_ward_adds_three_to_the_parry(keys, order, dice):
    orders, dice = {"a": [order], "b": ["attack a"]}, dice | {"b.attack": [1], "a.parry": [5]}
    played = duel(f"{keys}; health = 30", "zone = 1", orders, dice, top=ground(1, "cover = true"))
    assert attacks(played, "b") == [(1, 5 + 3 + 1, False)]


def test_the_umbrella_stops_one_wind_up():
    played = duel(bearing("umbrella"), f"zone = 1; {SLAM}", {"b": []}, {"b.damage": [9, 4]}, top=FIELD, rounds=2)
    assert played["a"].health == 46


def test_a_mules_temper_leaves_one_point_once():
    orders = {"b": ["attack a"]}
    played = duel(bearing("stubborn") + "; health = 5", ARMED, orders, hit(damage=(9, 9), by="b", on="a"))
    assert (played["a"].health, played["a"].conditions) == (1, {})


def test_nothing_gets_through_a_ward():
    foes = {"b": 'zone = 1; boss = { warded_by = "c" }', "c": "zone = 2"}
    played = fought(
        {"a": bearing("obsidian", "leech-jar") + "; health = 30"}, foes, {"a": ["attack b"]}, hit(), top=FIELD
    )
    assert (played["a"].health, played.events("relic-cuts")) == (30, [])


def test_the_odds_count_a_charge_and_stay_exact_with_every_relic():
    text = scene(
        {"a": bearing(*relic_ids())}, {"b": "zone = 2; energy = 15", "c": "zone = 2"}, top=ground(2, 'drop = "2d10"')
    )
    game = play(text).game
    rules, fight = game.rules, game.fight
    for order in (Order("shove", (1,), zone=2), Order("attack", (1,), "sabre", zone=2)):
        quick, slow = (
            odds_of(rules, fight, rules.verbs[order.verb], 0, order, interpolate=way) for way in (True, False)
        )
        assert quick.endings == pytest.approx(slow.endings)
    # 45 pairs of dice beat the parry, and a natural 10 wins its tie. 2d10 + 6 averages 17.
    assert quick.expected_damage == pytest.approx(0.46 * 17)


def relic_medley(seed):
    """Both sides bear relics, on ground that gives each of them its occasion."""
    chance = Random(seed)
    text = """rules = "existence"
        preset = "balanced"
        field.zones = 3
        ground = [{ zone = 1, cover = true }, { zone = 2, drop = "1d10" }, { zone = 3, fuel = "1d6" }]
        things = [{ name = "lever", zone = 2, repeats = true }]
    """
    for side, hero in zip(["party", "enemies"] * 3, ("maelle", "brann", "ysolde", "tiko", "odo", "sefa"), strict=True):
        relics = [relic for relic in relic_ids() if chance.random() < 0.5]
        text += f'[[{side}]]\nuse = "{hero}"\nenergy = 20\nzone = {2 - (hero == "maelle")}\nrelics = {relics}\n'
    return parse_encounter(f"{text}boss = true\n{SLAM}")


@cases("policy", ["random", "veteran"])
def test_fights_among_bearers_keep_the_invariants(policy):
    for seed in range(8):
        check_fight(relic_medley(seed), seed, policy)


def test_a_fight_among_bearers_suits_the_menu_the_odds_the_narrator_and_a_reload():
    check_thoroughly(relic_medley(1), seed=1)
