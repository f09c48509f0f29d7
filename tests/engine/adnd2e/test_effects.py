"""The rules, the odds and the AI read an effect's record: tried with effects that exist only here."""

import pytest
from msgspec.structs import replace

from content.encounters import parse_encounter
from engine.adnd2e.combat.damage import hurt
from engine.adnd2e.combat.modifiers import damage_bonus
from engine.adnd2e.effects.combined import combination
from engine.adnd2e.effects.record import EFFECTS, AdndEffect
from engine.core.odds.explorer import odds_of
from engine.core.orders import Order
from engine.core.roller import added
from tests.engine.adnd2e.scripted import SURE, caster, covers, first_attack, foe, hero, lost, needs, play, text
from tests.support.adnd2e_scenes import position


@pytest.fixture
def stand_in(monkeypatch):
    """Makes `hindered` an effect with these fields, so that a file can name it."""

    def define(**fields):
        monkeypatch.setitem(EFFECTS, "hindered", AdndEffect(id="hindered", rule="adnd2e.conditions", **fields))
        return {"conditions": ["hindered"]}

    combination.cache_clear()
    yield define
    combination.cache_clear()


@covers("conditions")
def test_different_conditions_add_up_but_modifiers_of_one_name_do_not():
    both = hero(conditions=["high-ground", "blessed"])
    assert first_attack(both).needed == 20 - 5 - 1 - 1
    assert first_attack(hero(conditions=["blind"]), foe(conditions=["invisible"])).needed == 20 - 5 + 4


def test_modifiers_reach_the_rolls(stand_in):
    keys = stand_in(modifiers={"attack": 3, "attacked": -2, "damage": 4, "initiative": 5})
    dice = {"hero.attack": [12], "hero.damage": [2], "foe.attack": [16]}
    played = play(hero(**keys), dice=dice, first="party")
    assert (needs(played), needs(played, "foe")) == ([12], [17])
    assert lost(played, "hero", "foe") == [0, 6]
    assert played.rolls("hero", "attack")[0].count == 1 + 5


def test_a_hit_runs_the_attackers_hook(stand_in):
    keys = stand_in(on_hit=lambda referee, bearer, target, manner: hurt(referee, bearer, target, 10))
    played = play(
        hero(**keys), orders={"foe": ["wait"] * 2}, dice={"hero.attack": [14, 15], "hero.damage": [2]}, rounds=2
    )
    assert lost(played, "foe") == [2 + 10]


def test_an_effect_can_stop_a_spell(stand_in):
    keys = stand_in(on_spell=lambda referee, bearer, by, spell: spell.id == "fireball")
    mage = caster("mage", 5, "fireball", "magic-missile")
    orders = {"hero": ["cast fireball foe", "cast magic-missile foe"], "foe": ["wait"] * 2}
    played = play(
        mage, foe(zone=3, **keys), orders=orders, dice={"hero.damage": [1, 2, 3]}, rounds=2, preset="published"
    )
    assert lost(played, "foe") == [2 + 3 + 4]


def test_the_odds_and_the_veteran_see_an_ability_that_stops_damage(stand_in):
    stand_in(damage_taken=lambda bearer, damage, element: damage if element == "piercing" else 0)
    encounter = parse_encounter(text(hero(weapons=["two-handed-sword", "dagger+1"], **SURE)))
    rules, fight = encounter.rules, encounter.rules.at_first_order(encounter.opening)
    actor, target = fight.combatants
    target.sheet = replace(target.sheet, abilities={"hindered": 1})
    attacks = [Order("attack", (1,), weapon) for weapon in ("two-handed-sword", "dagger+1")]
    damage = [odds_of(rules, fight, rules.verbs["attack"], 0, order).expected_damage for order in attacks]
    assert damage == pytest.approx([0, 2.5])
    assert rules.ai.advisers["declare"](fight, actor, None)[0].order == attacks[1]


def test_a_condition_can_lessen_a_blows_damage(stand_in):
    keys = stand_in(damage_taken=lambda bearer, damage, element: damage - 2)
    assert lost(play(hero(damage=5, **SURE), foe(**keys), orders={"foe": ["wait"]}), "foe") == [5 - 2]


def test_two_of_the_attackers_own_modifiers_of_one_name_count_once(stand_in):
    stand_in(modifiers={"attack": 1}, term="blessed")
    assert first_attack(hero(conditions=["hindered", "blessed"])).needed == 20 - 5 - 1


def test_an_abilitys_bonus_is_in_the_damage_that_is_shown(stand_in):
    stand_in(modifiers={"damage": 4})
    _, actor, _ = position()
    actor.sheet = replace(actor.sheet, abilities={"hindered": 1})
    assert added(damage_bonus(actor, actor.sheet.arms[0], 0)) == 4
