"""What race, training and a second weapon add to a blow."""

import pytest

from engine.adnd2e.characters.classes import casting, level_in
from engine.adnd2e.characters.thieves import hide_terms
from engine.adnd2e.characters.wielding import can_pair, two_weapon_penalties
from engine.core.roller import added
from tests.engine.adnd2e.scripted import caster, foe, needs
from tests.support.adnd2e_scenes import position, scene, spell

cases = pytest.mark.parametrize


def sheet(calling="fighter", level=1, **keys):
    return position(caster(calling, level, **keys))[1].sheet


@cases(
    ("main", "second", "pairs"),
    [
        ("long-sword", "short-sword", True),
        ("long-sword", "mace", False),
        ("dagger", "dagger", True),
        ("two-handed-sword", "dagger", False),
        ("sling", "dagger", False),
        ("bare-hands", "dagger", False),
        ("claw", "dagger", False),
    ],
)
def test_which_weapons_go_together(main, second, pairs):
    held = ["long-sword", "short-sword", "mace", "dagger", "two-handed-sword", "sling"]
    weapons = sheet(weapons=[*held, {"name": "Claw", "damage": 1, "natural": True}]).weapons
    assert can_pair(weapons[main], weapons[second]) == pairs


def test_dexterity_cancels_the_penalties_of_two_weapons_and_never_makes_them_a_bonus():
    assert two_weapon_penalties(sheet(dexterity=25)) == (0, 0)


@cases(
    ("keys", "weapon", "in_melee", "from_afar"),
    [
        ({"race": "elf"}, "long-sword", 1, 0),
        ({"race": "elf"}, "dagger", 0, 0),
        ({"race": "elf"}, "long-bow", 0, 1),
        ({"race": "halfling"}, "dagger", 0, 1),
        ({"race": "halfling"}, "sling", 0, 1),
        ({"race": "halfling"}, "short-bow", 0, 0),
        ({}, "sling", 0, 0),
        ({"strength": 17, "dexterity": 16}, "dagger", 1, 1 + 1),
        ({"specialised": "dagger"}, "dagger", 1, 0),
    ],
)
def test_bonuses_to_hit(keys, weapon, in_melee, from_afar):
    held = sheet(weapons=[weapon], **keys).weapons[weapon]
    assert (-added(held.melee_needs), -added(held.missile_needs)) == (in_melee, from_afar)


def test_a_magic_weapons_plus_and_a_specialists_two_points():
    fighter = position(caster("fighter", 1, weapons=["dagger+2"], specialised="dagger"), magic_weapon_bonus=True)[1]
    held = fighter.sheet.weapons["dagger+2"]
    assert [added(terms) for terms in (held.melee_needs, held.missile_needs, held.melee_damage)] == [-3, -2, 2 + 2]


@cases(
    ("weapon", "specialised", "shots"),
    [("long-bow", True, 2), ("sling", True, 5 / 2), ("sling", False, 1), ("dart", True, 6)],
)
def test_a_specialist_shoots_faster_with_all_but_a_bow(weapon, specialised, shots):
    keys = {"specialised": weapon} if specialised else {}
    assert sheet(level=13, weapons=[weapon], **keys).weapons[weapon].shots / 2 == shots


def test_of_two_classes_of_a_kind_the_better_counts():
    assert level_in((("fighter", 2), ("ranger", 5)), "fighter", "ranger") == 5
    assert casting((("cleric", 3), ("ranger", 8)), 10)["priest"] == (3, (2, 1))


def test_a_thief_whose_chance_comes_to_nothing_cannot_hide():
    assert hide_terms(sheet("thief", dexterity=9, armour="leather")) == ()
    assert added(hide_terms(sheet("thief", 5, dexterity=9, armour="studded"))) == 31 - 10 - 20


@cases(
    ("race", "keys", "needed"),
    [
        ("human", {"element": "poison", "against": "death"}, 14 - 1),
        ("human", {"element": "poison", "against": "breath"}, 17),
        ("human", {"element": "fire", "against": "death"}, 14),
        ("dwarf", {"element": "poison", "against": "death"}, 14 - 5),
    ],
)
def test_constitution_19_helps_once_against_a_spell_of_poison(race, keys, needed):
    victim = foe(race=race, constitution=19, level=1, **{"class": "fighter"})
    played = scene(caster("mage", 1, spell(damage=4, save="half", **keys)), victim, hero="cast zap foe")
    assert needs(played, "foe", "save") == [needed]
