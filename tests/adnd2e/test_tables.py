import pytest

from tests.adnd2e.table import caster, covers, figures, first_attack, foe, hero, play, text
from tests.support import complaints


@covers("thac0")
@pytest.mark.parametrize(
    ("calling", "by_level"),
    [
        ("fighter", {0: 20, 1: 20, 7: 14, 20: 1}),
        ("ranger", {5: 16}),
        ("paladin", {9: 12}),
        ("cleric", {3: 20, 4: 18, 7: 16, 20: 8}),
        ("druid", {10: 14}),
        ("thief", {2: 20, 3: 19, 20: 11}),
        ("bard", {5: 18}),
        ("mage", {3: 20, 4: 19, 20: 14}),
        ("illusionist", {10: 17}),
    ],
)
def test_thac0_by_class(calling, by_level):
    assert {level: first_attack(caster(calling, level), foe(ac=0)).needed for level in by_level} == by_level


def test_thac0_by_hit_dice():
    expected = {"½": 20, "1-1": 20, "1": 19, "2+2": 19, "2+3": 17, "4+1": 17, "5": 15, "6+6": 13, "9": 11, "12": 9}
    expected |= {"14": 7, "16": 5, "20": 5}
    assert {hd: figures(hero(hd=hd))["thac0"] for hd in expected} == expected
    assert figures(hero(hd=9, thac0=18))["thac0"] == 18


@pytest.mark.parametrize(
    ("who", "saves"),
    [
        (caster("fighter", 8), [10, 12, 11, 12, 13]),
        (caster("paladin", 17), [3, 5, 4, 4, 6]),
        (caster("cleric", 4), [9, 13, 12, 15, 14]),
        (caster("thief", 12), [11, 10, 10, 14, 11]),
        (caster("mage", 21), [8, 3, 5, 7, 4]),
        (hero(hd="1-1"), [16, 18, 17, 20, 19]),
        (hero(hd="4+1"), [11, 13, 12, 13, 14]),
        (hero(hd="5+6"), [10, 12, 11, 12, 13]),
        (hero(hd="5+6", mindless=True), [10, 15, 14, 16, 16]),
        (hero(saves=12), [12] * 5),
        (hero(saves="1/2/3/4/5"), [1, 2, 3, 4, 5]),
        (hero(hd=1, saves={"poison": 3}), [3, 16, 15, 17, 17]),
    ],
)
def test_saves(who, saves):
    assert list(figures(who)["saves"].values()) == saves


@covers("strength")
@pytest.mark.parametrize(
    ("strength", "to_hit", "damage"),
    [
        *[(1, -5, -4), (3, -3, -1), (5, -2, -1), (7, -1, 0), (15, 0, 0), (16, 0, 1), (17, 1, 1), (18, 1, 2)],
        *[("18/01", 1, 3), ("18/50", 1, 3), ("18/51", 2, 3), ("18/76", 2, 4), ("18/99", 2, 5), ("18/00", 3, 6)],
        *[(19, 3, 7), (25, 7, 14)],
    ],
)
def test_strength_in_melee(strength, to_hit, damage):
    dice = {"hero.attack": [20], "hero.damage": [6]}
    played = play(hero(strength=strength, weapons=["club"]), dice=dice)
    assert (played.rolls("hero", "attack")[0].needed, played["foe"].health) == (15 - to_hit, 94 - damage)


@covers("dexterity")
@pytest.mark.parametrize(
    ("dexterity", "to_hit", "ac"),
    [(1, -6, 10), (4, -2, 8), (6, 0, 6), (14, 0, 5), (15, 0, 4), (16, 1, 3), (18, 2, 1), (20, 3, 1), (25, 5, -1)],
)
def test_dexterity_helps_missiles_and_armour_class(dexterity, to_hit, ac):
    archer = hero(dexterity=dexterity, strength=18, weapons=["sling"])
    played = play(archer, dice={"hero.attack": [1]})
    assert [played.rolls(who, "attack")[0].needed for who in ("hero", "foe")] == [15 - to_hit, 20 - ac]


@covers("armour-class")
def test_armour_prevents_a_hit_and_absorbs_nothing():
    dice = {"foe.attack": [15, 16], "foe.damage": [6]}
    played = play(hero(armour="chain", shield=True), rounds=2, dice=dice)
    assert [(roll.needed, roll.success) for roll in played.rolls("foe", "attack")] == [(16, False), (16, True)]
    assert played["hero"].health == 94


def test_armour_table():
    expected = {"padded": 8, "leather": 8, "studded": 7, "ring": 7, "scale": 6, "hide": 6, "brigandine": 6}
    expected |= {"Chain Mail": 5, "splint": 4, "banded": 4, "bronze-plate": 4, "plate-mail": 3, "field-plate": 2}
    expected |= {"full-plate": 1, "chain+2": 3, "none": 10}
    assert {armour: figures(hero(armour=armour))["ac"] for armour in expected} == expected


@covers("spell-slots")
def test_spells_are_memorised_within_the_slots_and_cast_once():
    assert figures(caster("mage", 5))["slots"] == [4, 2, 1]
    assert figures(caster("cleric", 11))["slots"] == [5, 4, 4, 3, 2, 1]
    assert "too many spells of level 3" in complaints(text(caster("mage", 5, "fireball", "flame-arrow")))[0]
    played = play(caster("mage", 2, "shield", "shield"), orders={"hero": ["cast shield"]})
    assert played["hero"].memorised == ("shield",)


@covers("hit-points")
@pytest.mark.parametrize(
    ("keys", "faces", "hp"),
    [
        ({"hd": "4+1"}, [1, 2, 3, 8], 15),
        ({"hd": "1-1"}, [1], 1),
        ({"hd": "1/2"}, [4], 4),
        ({"class": "fighter", "level": 11}, [10] * 9, 96),
        ({"hp": "2d6+4", "wounds": 3}, [6, 5], 12),
    ],
)
def test_hit_points_are_rolled_before_the_first_round(keys, faces, hp):
    played = play(hero(**{"hp": None} | keys), rounds=0, dice={"hero.hp": faces})
    assert (played["hero"].health, played.rolls("hero")[0].round) == (hp, 0)


@pytest.mark.parametrize(
    ("creature", "expected"),
    [
        ("kobold", (7, "½", 20, "1d4", 3, 6, 9)),
        ("goblin", (6, "1-1", 20, "1d6", 6, 6, 10)),
        ("orc", (6, "1", 19, "1d8", 3, 9, 11)),
        ("hobgoblin", (5, "1+1", 19, "1d8", 5, 9, 12)),
        ("skeleton", (7, "1", 19, "1d6", 3, 12, None)),
        ("gnoll", (5, "2", 19, "2d4", 6, 9, 11)),
        ("wolf", (7, "3", 18, "1d4+1", 3, 18, 10)),
        ("bugbear", (5, "3+1", 17, "2d4", 6, 9, 12)),
        ("ogre", (5, "4+1", 17, "1d10", 6, 9, 12)),
        ("hell-hound", (4, "4", 17, "1d10", 3, 12, 13)),
        ("troll", (4, "6+6", 13, "1d4+4/1d4+4/1d8+4", 6, 12, 14)),
        ("wyvern", (3, "7+7", 13, "2d8/1d6", 12, 6, 14)),
    ],
)
def test_bestiary(creature, expected):
    found = figures(hero(use=creature))
    found |= found["weapons"][0]
    assert tuple(found[key] for key in ("ac", "hd", "thac0", "damage", "speed", "move", "morale")) == expected


def test_weapon_table():
    expected = {
        "dagger": (2, "1d4", "1d3", [10, 20, 30]),
        "dart": (2, "1d3", "1d2", [10, 20, 40]),
        "short-sword": (3, "1d6", "1d8", []),
        "club": (4, "1d6", "1d3", []),
        "quarterstaff": (4, "1d6", "1d6", []),
        "hand-axe": (4, "1d6", "1d4", []),
        "warhammer": (4, "1d4+1", "1d4", []),
        "long-sword": (5, "1d8", "1d12", []),
        "spear": (6, "1d6", "1d8", [10, 20, 30]),
        "battle-axe": (7, "1d8", "1d8", []),
        "mace": (7, "1d6+1", "1d6", []),
        "halberd": (9, "1d10", "2d6", []),
        "two-handed-sword": (10, "1d10", "3d6", []),
        "sling": (6, "1d4+1", "1d6+1", [50, 100, 200]),
        "short-bow": (7, "1d6", "1d6", [50, 100, 150]),
        "long-bow": (8, "1d6", "1d6", [70, 140, 210]),
        "light-crossbow": (7, "1d4", "1d4", [60, 120, 180]),
        "heavy-crossbow": (10, "1d4+1", "1d6+1", [80, 160, 240]),
    }
    weapons = figures(hero(weapons=list(expected)))["weapons"]
    assert {w["id"]: (w["speed"], w["damage"], w["large"], w["range"]) for w in weapons} == expected
