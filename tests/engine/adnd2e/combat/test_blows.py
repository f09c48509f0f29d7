"""Terms of an attack and wounds that only meet in unusual fights."""

import msgspec
import pytest

from engine.adnd2e.combat.damage import heal, lowest_health
from engine.adnd2e.combat.modifiers import armour_class, damage_bonus, to_hit, to_save, to_shoot
from engine.adnd2e.combat.weapon_hits import attacks_this_round, can_wound
from engine.adnd2e.stats import AdndStats
from engine.core.roller import added
from tests.engine.adnd2e.scripted import SURE, caster, foe, hero, lost, needs
from tests.support.adnd2e_scenes import BOW, FIVE, bears, mate, pal, position, scene, spell

cases = pytest.mark.parametrize


def test_a_blow_from_behind_meets_neither_shield_nor_dexterity():
    fight, attacker, target = position(foe(armour="chain", shield=True, dexterity=16))
    assert [added(to_hit(fight, attacker, target, "melee", (), behind)) for behind in (False, True)] == [18, 15]


@cases(
    ("disruption", "order", "needed"),
    [(True, "cast zap hero", 15), (False, "cast zap hero", 17), (True, "wait", 17)],
)
def test_casting_costs_the_dexterity_bonus_only_with_spell_disruption(disruption, order, needed):
    mage = caster("mage", 1, spell(damage=1), name="Foe", armour="chain", dexterity=16)
    for conditions in ([], ["hindered"]):
        played = scene(mage | {"conditions": conditions}, hero="attack foe", foe=order, spell_disruption=disruption)
        assert needs(played) == [needed]


def test_a_parry_adds_to_the_attackers_own_terms():
    parrier = caster("fighter", 5, name="Foe")
    assert needs(scene(hero(strength=17), parrier, hero="attack foe", foe="parry")) == [15 - 1 + (5 // 2 + 1)]


def test_a_parry_ends_when_its_maker_is_stunned():
    cast = caster("mage", 1, spell(condition="stunned", duration=1)), pal(speed=5), caster("fighter", 5, name="Foe")
    assert needs(scene(*cast, hero="cast zap foe", pal="attack foe", foe="parry"), "pal") == [15 - 4]


@cases(("conditions", "needed"), [(["held"], 15 - 1 - 4), (["held", "prone"], 15 - 1 - 4)])
def test_a_missile_has_4_against_the_helpless_whether_prone_or_not(conditions, needed):
    archer = hero(weapons=[BOW], dexterity=16)
    assert needs(scene(archer, foe(zone=2, conditions=conditions), hero="attack foe")) == [needed]


@cases(("keys", "needed"), [({"specialised": "long-bow"}, 15 - 1 - 2), ({}, 15 - 1)])
def test_point_blank_range_is_a_specialists_and_adds_to_dexterity(keys, needed):
    fight, archer, target = position(caster("fighter", 1, weapons=["long-bow"], dexterity=16, **keys))
    assert added(to_shoot(fight, archer, target, archer.sheet.weapons["long-bow"], 1)) == needed


@cases(("weapon", "distance", "bonus"), [("dagger", 0, 2 + 1), ("dagger", 1, 1), ("sling", 0, 1)])
def test_a_specialists_damage_is_for_melee_and_a_prayers_for_any_weapon(weapon, distance, bonus):
    _, fighter, _ = position(caster("fighter", 1, weapons=[weapon], specialised=weapon, conditions=["favoured"]))
    assert added(damage_bonus(fighter, fighter.sheet.weapons[weapon], distance)) == bonus


def test_the_unconscious_are_hit_with_no_roll_and_do_not_dodge():
    orders = ["attack foe"] * 2
    played = scene(hero(**FIVE), foe(hp=5, regeneration=1), mate(), hero=orders)
    assert (len(needs(played)), len(played.events("helpless-hit"))) == (1, 1)
    _, mage, victim = position(caster("mage", 5, "fireball"), foe(dexterity=16))
    fireball = mage.sheet.spells["fireball"]
    awake = added(to_save(victim, "spell", 0, fireball))
    victim.status = "unconscious"
    assert (awake, added(to_save(victim, "spell", 0, fireball))) == (19 - 2, 19)


@cases(("round_", "attacks"), [(1, 3), (2, 3)])
def test_haste_doubles_three_attacks_in_two_rounds(round_, attacks):
    fight, fighter, _ = position(caster("fighter", 7, weapons=["mace"], conditions=["hasted"]), multiple_attacks=True)
    fight.round = round_
    assert attacks_this_round(fight, fighter, fighter.sheet.weapons["mace"], 0) == attacks


def test_the_off_hand_is_idle_while_a_two_handed_weapon_is_used():
    fighter = caster("fighter", 1, weapons=["long-sword", "two-handed-sword"], off_hand="dagger")
    assert len(needs(scene(fighter, hero="attack foe with two-handed-sword"))) == 1


def test_a_routine_can_wound_if_one_of_its_blows_can():
    _, attacker, target = position(hero(damage=[1, {"dice": 1, "kind": "fire"}]), foe(hit_only_by=1))
    assert can_wound(attacker, target, attacker.sheet.arms[0])


@cases(("hero_keys", "zone"), [({"damage": 5}, 1), ({"weapons": [BOW]}, 2)])
def test_a_miss_wears_off_a_layer_of_stoneskin_and_a_hit_does_nothing(hero_keys, zone):
    for face in (1, 20):
        target = foe(zone=zone, conditions=["stoneskinned"])
        played = scene(hero(**hero_keys), target, hero="attack foe", dice={"hero.attack": [face]})
        assert (bears(played, "foe"), lost(played, "foe")) == (set(), [0])


@cases(("damage", "saves"), [(49, 0), (50, 1)])
def test_massive_damage_begins_at_50_and_only_with_its_switch(damage, saves):
    played = scene(hero(damage=damage, **SURE), hero="attack foe", massive_damage=True)
    assert len(needs(played, "foe", "save")) == saves
    assert needs(scene(caster("mage", 1, spell(damage=damage)), hero="cast zap foe"), "foe", "save") == []


def test_a_creature_with_no_saving_throw_dies_of_the_shock():
    played = scene(hero(damage=50, **SURE), foe(saves=False), hero="attack foe", massive_damage=True)
    assert (played.rolls("foe", "save"), played["foe"].status) == ([], "dead")


def test_the_expendable_have_no_deaths_door():
    fight, plain, expendable = position(foe(expendable=True), deaths_door=True)
    assert [lowest_health(fight, who) for who in (plain, expendable)] == [-10, 0]


def test_rot_stops_healing_whatever_else_its_victim_bears():
    fight, patient, _ = position(hero(wounds=9, conditions=["rotting", "blessed"]))
    assert heal(fight, patient, 5) == 0


def test_only_fire_and_acid_stop_regeneration_and_only_as_much_as_they_took():
    assert scene(hero(**FIVE), foe(regeneration=3), hero="attack foe")["foe"].burnt == 0
    assert scene(caster("mage", 1, spell(damage=5)), foe(regeneration=3), hero="cast zap foe")["foe"].burnt == 0
    mage = caster("mage", 1, spell(damage=80, element="fire"))
    boss = foe(regeneration=3, boss={"second_phase": {"at": 50}})
    assert scene(mage, boss, hero="cast zap foe")["foe"].burnt == 50


def test_wounds_from_before_the_fight_do_not_regenerate():
    assert lost(scene(foe(regeneration=3, wounds=9), rounds=4), "foe") == [9]


def test_a_creature_that_is_whole_again_regains_nothing():
    played = scene(hero(**FIVE), foe(regeneration=5), hero="attack foe", rounds=5)
    assert [event.amount for event in played.events("regenerates")] == [5]


@cases(("move", "full", "half"), [(0, 0, 0), (2, 1, 1), (9, 3, 1), (12, 4, 2)])
def test_a_full_move_is_a_third_of_the_rate_and_at_least_a_zone(move, full, half):
    _, mover, _ = position(hero(move=move))
    assert (mover.sheet.full_move, mover.full_move, mover.half_move) == (full, full, half)


@cases(("conditions", "engaged"), [(["blind"], True), (["held"], False)])
def test_only_a_foe_who_can_act_holds_someone_in_melee(conditions, engaged):
    fight, fighter, _ = position(foe(conditions=conditions))
    assert fight.engaged(fighter) == engaged


def test_a_foe_who_is_not_the_weakest_is_no_target_once_it_has_left():
    fight, _, weak, leaving, strong = position(foe(hp=1), mate(hp=2), mate(name="Big"))
    fight.weakest_foes("party")
    leaving.status = "fled"
    fight.left_the_fight(leaving)
    assert fight.weakest_foes("party") == [weak, strong]


def test_someone_with_no_weapon_has_bare_hands_and_a_blow_of_0_still_does_1():
    assert lost(scene(hero(weapons=[], **SURE), hero="attack foe", dice={"hero.damage": [2]}), "foe") == [2]
    assert lost(scene(hero(damage=0, **SURE), hero="attack foe"), "foe") == [1]


def test_an_order_against_a_troll_that_has_just_fallen_stands_only_if_one_of_its_blows_burns():
    for blows, status in (([1, {"dice": 1, "kind": "fire"}], "dead"), ([1, 1], "unconscious")):
        cast = hero(**FIVE), pal(damage=blows, speed=5), foe(hp=5, regeneration=1), mate(zone=6)
        assert scene(*cast, hero="attack foe", pal="attack foe")["foe"].status == status


def test_the_armour_class_that_is_shown_counts_shield_and_dexterity():
    assert armour_class(position(hero(armour="chain", shield=True, dexterity=16))[1]) == 5 - 1 - 2


def test_a_specialists_crossbow_is_at_point_blank_up_to_20_yards():
    fight, archer, target = position(caster("fighter", 1, weapons=["light-crossbow"], specialised="light-crossbow"))
    crossbow = archer.sheet.weapons["light-crossbow"]
    assert [added(to_shoot(fight, archer, target, crossbow, zones)) for zones in (2, 3)] == [15 - 2, 15]


def test_a_bows_own_rate_of_fire_gives_no_second_blow_with_a_mace():
    archer = hero(weapons=["mace", BOW | {"rate_of_fire": "2"}])
    assert len(needs(scene(archer, hero=["attack foe with mace"] * 2))) == 2


def test_a_blow_of_0_is_a_touch_only_if_it_carries_more_than_poison():
    _, attacker, _ = position(hero(damage=[{"dice": 0, "poison": True}, {"dice": 0, "drain": 1}]))
    assert [blow.is_touch for blow in attacker.sheet.arms[0].blows] == [False, True]


def test_a_creature_regenerates_what_poison_has_taken():
    played = scene(
        hero(damage=[{"dice": 1, "poison": 4}], **SURE), foe(regeneration=5, saves=False), hero="attack foe", rounds=4
    )
    assert [event.amount for event in played.events("regenerates")] == [1 + 4]


def test_a_stat_block_that_was_stored_with_no_abilities_still_regenerates():
    stored = msgspec.to_builtins(position(hero(regeneration=3))[1].sheet)
    del stored["abilities"]
    assert msgspec.convert(stored, AdndStats).abilities == {"regeneration": 3}


def test_haste_doubles_a_move():
    assert position(hero(move=12, conditions=["hasted"]))[1].full_move == 2 * 4
