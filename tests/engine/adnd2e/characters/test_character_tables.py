"""The tables of the Player's Handbook for characters, at every score and level."""

import pytest

from engine.adnd2e.characters import tables
from engine.adnd2e.characters.classes import class_casting, turning_result
from engine.adnd2e.monsters.grip import bend_bars
from engine.adnd2e.tables import Strength, row

SCORES = range(1, 26)


def column(table, keys=SCORES):
    return [row(table, key) for key in keys]


def test_constitution():
    each_die, warriors, poison = map(list, zip(*column(tables.CONSTITUTION), strict=True))
    up_to_16 = [-3, -2, -2, -1, -1, -1, *[0] * 8, 1, 2]
    assert each_die == [*up_to_16, *[2] * 9]
    assert warriors == [*up_to_16, 3, 4, 5, 5, 6, 6, 6, 7, 7]
    assert poison == [-2, -1, *[0] * 16, 1, 1, 2, 2, 3, 3, 4]


def test_a_hardy_race_has_a_point_for_every_three_and_a_half_of_constitution():
    assert column(tables.RACE_SAVES) == [min(5, int(score / 3.5)) for score in SCORES]


def test_wisdom_against_spells_on_the_mind():
    assert column(tables.WISDOM_SAVES) == [-6, -4, -3, -2, -1, -1, -1, *[0] * 7, 1, 2, 3, *[4] * 8]


def test_each_point_of_wisdom_adds_its_own_bonus_spells():
    gained = dict(enumerate(["1", "1", "2", "2", "3", "4", "13", "24", "35", "45", "16", "56", "67"], 13))
    slots = [9, 9, 9, 8, 7, 5, 2]
    for wisdom in SCORES:
        for level in gained.get(wisdom, ""):
            slots[int(level) - 1] += 1
        assert list(class_casting("cleric", 20, wisdom)[1].slots) == slots


@pytest.mark.parametrize(
    ("calling", "level", "casts_at", "slots"),
    [
        ("bard", 1, 1, ()),
        ("bard", 2, 2, (1,)),
        ("bard", 12, 12, (3, 3, 3, 2)),
        ("ranger", 1, 0, ()),
        ("ranger", 7, 0, ()),
        ("ranger", 8, 1, (1,)),
        ("paladin", 8, 0, ()),
        ("paladin", 9, 1, (1,)),
        ("paladin", 20, 9, (3, 3, 3, 3)),
    ],
)
def test_the_lesser_casters(calling, level, casts_at, slots):
    assert class_casting(calling, level)[1] == (casts_at, slots)


def test_a_thiefs_skills():
    assert column(tables.HIDE, range(1, 18)) == [10, 15, 20, 25, 31, 37, 43, 49, 56, 63, 70, 77, 85, 93, 99, 99, 99]
    assert column(tables.HIDE_BY_DEXTERITY, range(9, 20)) == [-10, -5, *[0] * 6, 5, 10, 15]
    assert tables.HIDE_BY_RACE == {"elf": 10, "gnome": 5, "half-elf": 5, "halfling": 15}
    assert tables.LIGHT_ARMOUR == {"": 5, "leather": 0, "padded": -20, "studded": -20}
    assert column(tables.BACKSTAB, range(1, 17)) == [*[2] * 4, *[3] * 4, *[4] * 4, *[5] * 4]


def test_a_specialists_attacks_a_round():
    assert {weapon: [rate / 2 for rate in rates] for weapon, rates in tables.SPECIALIST_RATES.items()} == {
        "melee": [3 / 2, 2, 5 / 2],
        "light-crossbow": [1, 3 / 2, 2],
        "heavy-crossbow": [1 / 2, 1, 3 / 2],
        "dagger": [3, 4, 5],
        "dart": [4, 5, 6],
        "other": [3 / 2, 2, 5 / 2],
    }


@pytest.mark.parametrize(
    ("undead_row", "by_level"),
    [
        (0, [10, 7, 4, "T", "T", "D", "D", *["D*"] * 8]),
        (5, [None, 20, 19, 16, 13, 10, 7, 4, "T", "T", "T", "D", "D", "D", "D"]),
        (11, [*[None] * 7, 20, 19, 16, 16, 13, 13, 10, 10]),
    ],
    ids=["skeleton", "ghast", "lich"],
)
def test_turning_undead(undead_row, by_level):
    assert [turning_result(level, undead_row) for level in range(1, 16)] == by_level


def test_bending_bars():
    by_score = [*[0] * 7, 1, 1, 2, 2, 4, 4, 7, 7, 10, 13, 16, 50, 60, 70, 80, 90, 95, 99]
    assert [bend_bars(Strength(score)) for score in SCORES] == by_score
    by_percentile = [*[20] * 50, *[25] * 25, *[30] * 15, *[35] * 9, 40]
    assert [bend_bars(Strength(18, percentile)) for percentile in range(1, 101)] == by_percentile
