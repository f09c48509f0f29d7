"""Monsters' abilities where they meet bosses, the dying, other abilities and each other."""

import pytest

from engine.adnd2e.effects.bearers import state_of
from engine.adnd2e.effects.catalogue import load_effects
from engine.adnd2e.monster_stats import undead_row
from engine.adnd2e.monsters.drain import amount_lost
from engine.adnd2e.monsters.weapon_defences import can_harm, grade_of, is_powerless
from engine.adnd2e.tables import HitDice
from engine.core.roller import added
from tests.engine.adnd2e.scripted import SURE, caster, foe, hero, lost, odds, power
from tests.support.adnd2e_scenes import BOW, FIELD, FIVE, TOGETHER, bears, mate, pal, position, scene, spell, zones

cases = pytest.mark.parametrize
STENCH = {"name": "Stench", "condition": "sickened", "against": "poison"}
GAZE = {"name": "Stare", "condition": "held", "save": False}
FLAME = {"name": "Flame", "kind": "breath", "spell": {"range": 10, "damage": 7, "to_hit": "never"}}


def striker(dice=1, **carried):
    return foe(damage=[{"dice": dice, **carried}], thac0=-20)


def drained(victim, levels=1, dice=None, **keys):
    return scene(victim, striker(drain=levels), foe="attack hero", dice=dice, first="enemies", **keys)["hero"]


@cases(("dice", "row"), [(1, "skeleton"), (2, "ghoul"), (10, "ghost"), (11, "lich"), (20, "lich")])
def test_an_unnamed_undead_is_turned_by_its_hit_dice(dice, row):
    assert undead_row(HitDice(dice)) == row


@cases(("condition", "takes"), [("held", False), ("petrified", False), ("sickened", True)])
def test_a_boss_shrugs_off_only_a_blows_condition_that_would_put_it_out(condition, takes):
    played = scene(hero(boss=True), striker(condition=condition, save=False), foe="attack hero")
    assert (bears(played, "hero"), played["hero"].boss.resolve) == (({condition}, 2) if takes else (set(), 1))


def test_someone_with_no_saving_throw_rolls_none_against_a_blow():
    played = scene(hero(saves=False), striker(condition="held", save=True, save_bonus=2), foe="attack hero")
    assert (played.rolls("hero", "save"), bears(played, "hero")) == ([], {"held"})


def test_a_blow_that_kills_calls_for_no_save():
    assert scene(hero(hp=1), striker(condition="held", save=True), foe="attack hero").rolls("hero", "save") == []


def test_a_blow_still_weakens_someone_who_has_its_condition():
    cast = hero(conditions=["sickened"]), striker(condition="sickened", weakens=2, save=False)
    victim = scene(*cast, foe=["attack hero"] * 2)["hero"]
    assert (victim.sheet.strength.score, amount_lost(victim, "weakened")) == (10 - 2 - 2, 4)


@cases(("keys", "rounds"), [({"condition": "held", "duration": "1d4-3"}, 1), ({"condition": "stuck"}, 1)])
def test_a_blows_condition_lasts_at_least_one_round(keys, rounds):
    dice = {"foe.effect": [1]} if "duration" in keys else {}
    played = scene(hero(strength=19), striker(save=False, **keys), foe="attack hero", dice=dice)
    assert list(played["hero"].conditions.values()) == [rounds]


def test_a_failed_save_against_a_stench_spoils_a_long_spell():
    mage = caster("mage", 1, spell(damage=5, casting_time="2 rounds"))
    played = scene(
        mage, foe(aura=STENCH), hero="cast zap foe", rounds=2, dice={"hero.save": [1]}, spell_disruption=True
    )
    assert lost(played, "foe") == [0]


@cases(
    ("gazer", "victim", "rolls"),
    [
        ({}, {"hp": 1}, 1),
        ({"conditions": ["blind"]}, {}, 0),
        ({"conditions": ["stunned"]}, {}, 0),
        ({}, {"conditions": ["asleep"]}, 0),
        ({}, {"conditions": ["held"]}, 0),
        ({}, {"immune": ["hold"]}, 0),
    ],
)
def test_who_risks_meeting_a_gaze(gazer, victim, rolls):
    played = scene(hero(**victim), pal(), foe(gaze=GAZE, **gazer))
    assert [len(played.rolls(who, "gaze")) for who in ("hero", "pal")] == [rolls, int(not gazer)]


def test_each_of_two_auras_is_met_once_and_a_fallen_creatures_not_at_all():
    dread = STENCH | {"name": "Dread", "condition": "hindered"}
    played = scene(foe(aura=STENCH), mate(aura=dread), rounds=2, dice={"hero.save": [20, 20]})
    assert len(played.rolls("hero", "save")) == 2
    played = scene(hero(**FIVE), foe(aura=STENCH, hp=5), mate(), hero="attack foe", deaths_door=True)
    assert played.rolls("hero", "save") == []


@cases(("round_", "spent"), [(1, ("flame",)), (2, ("flame",)), (3, ())])
def test_a_breath_of_every_third_round_is_back_for_the_fourth(round_, spent):
    dragon = foe(items=[FLAME, power(damage=1) | {"charges": 1}], breath_every=3)
    assert scene(dragon, foe="use flame hero", rounds=round_)["foe"].spent == spent


def test_only_the_breath_comes_back_and_only_its_use_winds():
    dragon = foe(items=[FLAME, power(damage=1) | {"charges": 1}], breath_every=2)
    assert bears(scene(dragon, foe="use gaze hero"), "foe") == set()
    assert scene(dragon, foe=["use gaze hero", "use flame hero"], rounds=3)["foe"].spent == ("gaze",)


@cases(
    ("hound", "victim", "breathes"),
    [
        ({"damage": 1}, {}, 1),
        ({"damage": 1}, {"hp": 1}, 0),
        ({"weapons": [BOW]}, {}, 0),
        ({"damage": 1}, {"conditions": ["held"]}, 0),
    ],
)
def test_the_breath_in_a_bite_takes_a_20_in_melee_on_someone_who_lives(hound, victim, breathes):
    cast = hero(**victim), pal(), foe(items=[FLAME], breath_on=20, **hound), mate()
    dice = {"mate.attack": [20]} | ({} if "conditions" in victim else {"foe.attack": [20]})
    orders = {"foe": ["wait", "attack hero"], "mate": "attack pal"}
    assert len(scene(*cast, **orders, dice=dice).events("breathes-in-bite")) == breathes


def test_levels_that_are_drained_one_by_one_add_up():
    played = scene(caster("fighter", 5), striker(drain=1), foe=["attack hero"] * 2)
    assert (played["hero"].sheet.level, amount_lost(played["hero"], "drained")) == (3, 2)


def test_neither_the_undead_nor_the_slain_are_drained():
    assert drained(hero(hd=5, undead=True)).sheet.hd.dice == drained(hero(hd=5, hp=1)).sheet.hd.dice == 5


def test_a_monster_loses_a_d8_for_each_die_saves_as_its_new_dice_do_and_dies_with_the_last():
    played = scene(hero(hd=5), striker(drain=1), foe="attack hero")
    assert (played.rolls("hero", "drain")[0].dice.sides, played["hero"].sheet.saves) == (8, (13, 15, 14, 16, 16))
    assert drained(hero(hd=1)).status == "dead"


def test_a_drain_leaves_one_hit_point():
    assert drained(caster("fighter", 5, hp=4), dice={"hero.drain": [10]}).max_health == 1


@cases(("level", "dice", "points"), [(9, {"hero.drain": [7]}, 7), (10, None, 3)])
def test_a_warriors_levels_past_the_ninth_cost_3_points_each(level, dice, points):
    assert drained(caster("fighter", level), dice=dice).max_health == 100 - points


def test_someone_with_two_classes_loses_half_a_die_rounded_down_and_keeps_the_best_level_as_hit_dice():
    victim = drained(caster("fighter/mage", "5/2"), dice={"hero.drain": [5]})
    assert (victim.max_health, victim.sheet.hd.dice) == (100 - 2, 4)


def test_the_last_level_of_every_class_goes_at_once():
    victim = drained(caster("fighter/mage", "1/1"))
    assert (victim.sheet.classes, victim.sheet.hd) == ((("fighter", 0), ("mage", 0)), HitDice(1, -1))
    assert drained(caster("fighter/mage", "2/2")).sheet.classes == (("fighter", 2), ("mage", 1))


@cases(("keys", "attacks"), [({}, 2), ({"specialised": "mace", "weapons": ["mace"]}, 2)])
def test_a_warrior_who_falls_below_level_7_loses_the_extra_attack(keys, attacks):
    assert drained(caster("fighter", 7, **keys)).sheet.attacks == attacks


def test_a_drain_cuts_what_fire_has_taken_from_a_regenerating_creature_to_what_is_still_missing():
    cast = hero(hd=5, regeneration=1), striker(drain=1), mate(damage=[{"dice": 10, "kind": "fire"}], **SURE)
    played = scene(*cast, mate="attack hero", foe=["wait", "attack hero"], dice={"hero.drain": [8]})
    assert (played["hero"].max_health, played["hero"].health, played["hero"].burnt) == (92, 89, 3)


@cases(
    ("spells", "order", "kept"),
    [
        (["sleep", "shield"], "wait", ("sleep",)),
        (["sleep", "sleep", "shield", "shield"], "wait", ("sleep", "sleep", "shield")),
        (["sleep", "magic-missile"], "cast magic-missile foe", ()),
        (["magic-missile", "magic-missile"], "cast magic-missile foe", ()),
        ([spell("Own", damage=1), spell(damage=1)], "wait", ("own",)),
    ],
)
def test_a_lost_slot_takes_the_last_spell_but_not_the_one_being_cast(spells, order, kept):
    played = scene(caster("mage", 2, *spells), striker(drain=1), hero=order, foe="attack hero", first="enemies")
    assert played["hero"].memorised == kept


def test_a_wizards_lost_slot_takes_no_priests_spell():
    victim = caster("cleric/mage", "1/2", "sleep", "shield", "bless")
    assert drained(victim).memorised == ("sleep", "bless")


def test_lost_strength_reaches_the_off_hand_and_thrown_weapons_but_no_bow():
    victim = caster("fighter", 1, strength=17, weapons=["spear", "short-bow"], off_hand="dagger")
    sheet = scene(victim, striker(weakens=12, save=False), foe="attack hero")["hero"].sheet
    spear, bow = sheet.weapons["spear"], sheet.weapons["short-bow"]
    # Strength 5 is −2 to hit and −1 to damage.
    assert [added(terms) for terms in (spear.missile_needs, bow.missile_needs, sheet.off_hand.melee_damage)] == [
        2,
        0,
        -1,
    ]


def hugger(pins=True, **keys):
    return striker(grip={"damage": 4, "pins": pins} | keys)


@cases(("pins", "holds"), [(True, False), (False, True)])
def test_a_second_creature_can_cling_to_a_victim_but_not_hug_it(pins, holds):
    cast = hugger(), hugger(pins) | {"name": "Mate"}
    played = scene(*cast, foe="attack hero", mate="attack hero", dice={"hero.bend-bars": [100]})
    assert ("holding" in bears(played, "mate")) == holds


@cases(
    ("victim", "face", "holds"),
    [({}, 1, False), ({}, 2, True), ({"conditions": ["held"]}, None, True), ({"hp": 1}, 20, False)],
)
def test_a_grip_takes_its_roll_or_a_helpless_victim_who_lives(victim, face, holds):
    dice = {"foe.attack": [face]} if face else {}
    played = scene(hero(**victim), pal(), hugger(False, roll=2), foe="attack hero", dice=dice)
    assert len(played.events("takes-hold")) == holds


def test_a_creature_that_clings_goes_where_its_victim_goes():
    played = scene(hero(zone=3), hugger(False) | {"zone": 3}, hero=["wait", "withdraw"], foe="attack hero")
    assert (zones(played, "hero", "foe"), lost(played, "hero")) == ([2, 2], [1 + 4])


def test_a_hug_ends_when_its_holder_is_shoved_away_or_cannot_act():
    dice = {"hero.bend-bars": [100]}
    shoved = scene(pal(**SURE), hugger(), foe="attack hero", pal=["wait", "shove foe"], dice=dice, field=FIELD)
    mage = caster("mage", 1, spell(condition="stunned"), name="Pal")
    stunned = scene(mage, hugger(), foe="attack hero", pal=["wait", "cast zap foe"], dice=dice)
    for played in (shoved, stunned):
        assert (lost(played, "hero"), bears(played, "hero"), "holding" in bears(played, "foe")) == ([1], set(), False)


@cases(("hp", "holds"), [(5, False), (6, True)])
def test_a_grip_ends_with_the_squeeze_that_fells_its_victim(hp, holds):
    played = scene(hero(hp=hp), pal(), hugger(False), foe="attack hero", rounds=2, deaths_door=True)
    assert ("holding" in bears(played, "foe")) == holds


def test_a_victim_on_its_last_point_is_still_squeezed_and_one_who_has_fallen_is_not():
    assert lost(scene(hero(hp=2), pal(), hugger(False), foe="attack hero", rounds=2, deaths_door=True), "hero") == [5]
    cast = hero(hp=6), pal(), hugger(False), mate(**FIVE)
    played = scene(*cast, foe="attack hero", mate=["wait", "attack hero"], deaths_door=True)
    assert (lost(played, "hero"), bears(played, "foe")) == ([6], set())


def test_one_who_lets_go_does_not_free_the_victim_of_another_and_a_sated_one_frees_its_own():
    cast = hugger(), hugger(False, sated=4) | {"name": "Mate"}
    dice = {"hero.bend-bars": [100]}
    played = scene(*cast, foe="attack hero", mate="attack hero", rounds=2, dice=dice)
    assert (played["mate"].status, bears(played, "hero")) == ("fled", {"seized"})
    played = scene(hugger(sated=4), mate(), foe="attack hero", rounds=2, dice=dice)
    assert (played["foe"].status, bears(played, "hero")) == ("fled", set())


def test_only_the_limb_that_holds_is_idle():
    blows = [{"dice": 10, "condition": "sickened", "save": False}, {"dice": 1, "grip": {"damage": 4}}]
    played = scene(foe(damage=blows, thac0=-20), foe=["attack hero"] * 2)
    assert (lost(played, "hero"), state_of(played["foe"], "holding").amount) == ([10 + 1 + 10 + 4], 4)


def test_a_missile_takes_no_hold():
    harpoon = BOW | {"on_hit": {"grip": {"damage": 4}}}
    assert bears(scene(foe(weapons=[harpoon], zone=3, **SURE), foe="attack hero"), "foe") == set()


def test_magic_resistance_meets_a_wand_and_is_lowered_for_a_cure():
    wand = {"name": "Wand", "kind": "wand", "spell": {"range": 60, "damage": 5, "against": "wand", "to_hit": "never"}}
    assert lost(scene(hero(items=[wand]), foe(magic_resistance=100), hero="use wand foe"), "foe") == [0]
    priest = caster("cleric", 1, spell(healing=5), magic_resistance=100, wounds=9)
    assert lost(scene(priest, hero="cast zap hero"), "hero") == [4]


def test_the_ai_and_the_odds_know_a_resistance_of_25_percent():
    mage, imp = caster("mage", 1, spell(damage=5, to_hit="always", range=0)), foe(magic_resistance=25)
    _, wizard, target = position(mage, imp)
    assert load_effects()["magic-resistance"].resists_spell(target, wizard.sheet.spells["zap"]) == 0.25
    assert odds("cast zap foe", mage, imp).hit == pytest.approx(6 / 20 * 3 / 4)


def test_a_great_monsters_sword_is_no_magic_weapon():
    _, giant, _ = position(hero(hd=12, weapons=["long-sword"]))
    assert grade_of(giant.sheet, giant.sheet.weapons["long-sword"]) == 0


@cases(
    ("means", "target", "can"),
    [
        ({}, {}, False),
        ({"damage": [1, {"dice": 1, "kind": "fire"}]}, {}, True),
        ({"weapons": ["torch"]}, {"immune": ["fire"]}, False),
        ({"weapons": ["mace", "dagger+1"]}, {}, True),
        ({"gaze": GAZE}, {}, True),
        ({"items": [FLAME], "breath_every": 3}, {"immune": ["force"]}, True),
        ({"items": [power(damage=1, element="cold")]}, {}, True),
        ({"items": [power(damage=1, element="cold")]}, {"immune": ["cold"]}, False),
        ({"items": [power(condition="blind")]}, {}, False),
    ],
)
def test_what_can_harm_a_creature_that_only_magic_weapons_hurt(means, target, can):
    assert can_harm(*position(hero(**means), foe(hit_only_by=1, **target))[1:]) == can


def test_a_magic_arrow_that_has_been_shot_harms_no_more():
    _, archer, target = position(hero(weapons=[BOW | {"plus": 1, "supply": 1}]), foe(hit_only_by=1))
    archer.spent = (archer.sheet.arms[0].id,)
    assert not can_harm(archer, target)


def test_nobody_is_powerless_who_can_harm_one_of_the_foes():
    fight, attacker, *_ = position(foe(hit_only_by=1), mate())
    assert not is_powerless(fight, attacker)


def test_a_touch_that_glances_off_still_wakes_a_sleeper():
    played = scene(hero(hit_only_by=1, conditions=["asleep"]), striker(0, drain=1), foe="attack hero")
    assert bears(played, "hero") == set()


def test_a_hound_whose_breath_has_been_taken_away_only_bites():
    played = scene(foe(use="hell-hound", items=[]), foe="attack hero", dice={"foe.attack": [20], "foe.damage": [3]})
    assert lost(played, "hero") == [3]


def test_someone_whom_a_touch_drains_below_a_friend_is_the_brutes_next_target():
    cast = hero(hd=5), pal(hp=95), striker(0, drain=1), mate(**FIVE | {"damage": 1})
    played = scene(*cast, foe="attack hero", mate="brute", rounds=2, dice={"hero.drain": [8]})
    assert (played["hero"].health, played["pal"].health) == (100 - 8 - 1, 95 - 1)


def test_a_drain_spares_no_copy_of_a_spell_that_has_gone_off_on_its_count():
    cast = caster("mage", 2, spell(damage=1), spell(damage=1)), striker(drain=2) | {"speed": 1}
    assert scene(*cast, hero="cast zap foe", foe="attack hero", **TOGETHER)["hero"].memorised == ()


def test_a_drain_leaves_a_creature_that_is_wholly_burnt_nothing_to_regenerate():
    cast = hero(hd=5, hp=20, regeneration=1), pal(), striker(20, kind="fire", drain=1)
    played = scene(*cast, foe="attack hero", dice={"hero.drain": [8]})
    assert (played["hero"].max_health, played["hero"].burnt) == (20 - 8, 20 - 8)


def test_a_plain_blow_may_come_before_the_one_that_grips():
    gripper = foe(damage=[10, {"dice": 1, "grip": {"damage": 4}}], thac0=-20)
    assert lost(scene(gripper, foe="attack hero", rounds=2), "hero") == [10 + 1 + 4]


def test_the_unconscious_are_not_gripped_and_a_grip_ends_on_someone_who_surrenders():
    cast = hero(hp=5), pal(), hugger(False), mate(**FIVE)
    assert scene(*cast, mate="attack hero", foe=["wait", "attack hero"], deaths_door=True).events("takes-hold") == []
    played = scene(pal(), hugger(False), foe="attack hero", hero=["wait", "surrender"])
    assert (lost(played, "hero"), bears(played, "foe")) == ([1], set())


def test_nobody_is_powerless_while_there_is_no_foe_to_harm():
    fight, attacker, target = position()
    target.status = "fled"
    fight.changed()
    assert not is_powerless(fight, attacker)
