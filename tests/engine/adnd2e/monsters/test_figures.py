"""Figures that go by Hit Dice or by size, and the dice of a few rules."""

import pytest

from engine.adnd2e.combat.stray_shots import shares
from tests.engine.adnd2e.scripted import SURE, caster, foe, hero, lost, needs
from tests.support.adnd2e_scenes import mate, position, scene

cases = pytest.mark.parametrize


@cases(("hd", "plus"), [("4", 0), ("4+1", 1), ("6+1", 1), ("6+2", 2), ("8+2", 2), ("8+3", 3), ("10+3", 3), ("10+4", 4)])
def test_a_great_monsters_claws_count_as_a_magic_weapon(hd, plus):
    cast = hero(hd=hd, damage=[1], **SURE), foe(hit_only_by=plus), mate(hit_only_by=plus + 1)
    assert lost(scene(*cast, hero=["attack foe", "attack mate"]), "foe", "mate") == [1, 0]


@cases(("hd", "modifier"), [("1/2", -2), ("3", None), ("4", 1), ("8", 1), ("9", 2), ("14", 2), ("15", 3)])
def test_hit_dice_change_morale_which_is_rolled_on_2d10(hd, modifier):
    (roll,) = scene(foe(morale=20, hd=hd), field={"surprise": "enemies-ambushed"}, morale=True).rolls("foe", "morale")
    assert (dict(roll.terms).get("hit-dice"), str(roll.dice)) == (modifier, "2d10")


def test_the_tiny_draw_stray_shots_as_the_small_do():
    assert shares(position(hero(size="tiny"), foe(size="small"))[1:]) == [1 / 2, 1 / 2]


def test_clinging_acid_does_2d4_and_fists_1d2_to_the_large_too():
    played = scene(hero(weapons=[], **SURE), foe(size="large", conditions=["corroding"]), hero="attack foe")
    assert [str(roll.dice) for roll in played.rolls(purpose="damage")] == ["1d2", "2d4"]


@cases(("zone", "needed"), [(3, 15 - 2), (4, 15)])
def test_a_specialists_crossbow_is_at_point_blank_up_to_20_yards(zone, needed):
    fighter = caster("fighter", 1, weapons=["light-crossbow"], specialised="light-crossbow")
    assert needs(scene(fighter, foe(zone=zone), hero="attack foe")) == [needed]


def test_the_strongest_turning_destroys_2d4_more():
    played = scene(caster("cleric", 9), foe(use="skeleton", count=3, zone=6), hero="turn", dice={"hero.effect": [1, 1]})
    assert [str(roll.dice) for roll in played.rolls("hero", "effect")] == ["2d6", "2d4"]
