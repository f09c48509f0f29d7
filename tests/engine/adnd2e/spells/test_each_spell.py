"""Each spell against the Player's Handbook's figures. The ten of the primer also have tests in `test_magic`."""

import pytest

from content.encounters import parse_encounter
from engine.adnd2e.effects.bearers import give, state_of
from engine.adnd2e.state import EffectState
from tests.engine.adnd2e.scripted import KILLER, SURE, caster, covers, foe, hero, lost, needs, odds, play, text
from tests.engine.adnd2e.spells.casting import SPELLS, cast, caster_of, having, rounds_of

ATTACKS = {"foe": ["attack hero"] * 9}

# For a caster of level 9: spell level, casting time, range in whole zones, rounds.
AT_LEVEL_9 = {
    "burning-hands": (1, 1, 0, 0), "magic-missile": (1, 1, 15, 0), "sleep": (1, 1, 3, 45), "shield": (1, 1, 0, 45),
    "charm-person": (1, 1, 12, 0), "colour-spray": (1, 1, 0, 0), "grease": (1, 1, 1, 12),
    "web": (2, 2, 4, 180), "mirror-image": (2, 2, 0, 27), "invisibility": (2, 2, 0, 0), "stinking-cloud": (2, 2, 3, 9),
    "blur": (2, 2, 0, 12), "glitterdust": (2, 2, 9, 0), "acid-arrow": (2, 2, 18, 3),
    "fireball": (3, 3, 10, 0), "lightning-bolt": (3, 3, 13, 0), "flame-arrow": (3, 3, 12, 0), "haste": (3, 3, 6, 12),
    "slow": (3, 3, 18, 12), "dispel-magic": (3, 3, 12, 0), "monster-summoning": (3, 3, 0, 11),
    "protection-from-normal-missiles": (3, 3, 0, 90),
    "ice-storm": (4, 4, 9, 0), "stoneskin": (4, 1, 0, 0), "wall-of-fire": (4, 4, 6, 9), "fear": (4, 4, 2, 9),
    "improved-invisibility": (4, 4, 0, 13), "cone-of-cold": (5, 5, 1, 0),
    "bless": (1, 0, 6, 6), "cure-light-wounds": (1, 5, 0, 0), "command": (1, 1, 3, 1), "entangle": (1, 4, 8, 10),
    "protection-from-evil": (1, 4, 0, 27), "hold-person": (2, 5, 12, 18), "silence": (2, 5, 12, 18),
    "spiritual-hammer": (2, 5, 9, 12), "prayer": (3, 6, 2, 9), "remove-paralysis": (3, 6, 9, 0),
    "cure-serious-wounds": (4, 7, 0, 0), "flame-strike": (5, 8, 6, 0),
}  # fmt: skip


def test_the_forty_spells_have_their_published_figures():
    found = {}
    for name in SPELLS:
        spell = parse_encounter(text(caster_of(name, 9))).opening.combatants[0].sheet.spells[name]
        rounds = spell.lasts or spell.duration or (spell.sustained and spell.sustained + 1)
        found[name] = (spell.level, spell.time, spell.reach, rounds)
    assert (found, len(found)) == (AT_LEVEL_9, 40)


@covers("damage-spells")
@pytest.mark.parametrize(
    ("spell", "faces", "save", "damage"),
    [
        ("ice-storm", [10, 9, 1], [], 20),
        ("cone-of-cold", [4] * 9, [18], 36 + 9),
        ("cone-of-cold", [4] * 9, [19], 22),
        ("flame-strike", [8, 8, 8, 8, 8, 1], [18], 41),
        ("flame-strike", [8, 8, 8, 8, 8, 1], [19], 20),
    ],
)
def test_damage(spell, faces, save, damage):
    played = cast(f"{spell} foe", 9, foe(zone=2), dice={"hero.damage": faces, "foe.save": save})
    assert (lost(played, "foe", "hero"), len(played.rolls("foe", "save"))) == ([damage, 0], len(save))


@covers("healing-spells")
def test_cure_serious_wounds_heals_2d8_and_1_but_not_the_undead():
    assert lost(cast("cure-serious-wounds", 7, own={"wounds": 27}, dice={"hero.effect": [4, 6]}), "hero") == [16]
    assert lost(cast("cure-serious-wounds", 7, own={"wounds": 27, "undead": True}), "hero") == [27]


@pytest.mark.parametrize("condition", SPELLS["remove-paralysis"]["removes"])
def test_remove_paralysis(condition):
    played = cast("remove-paralysis ally", 5, allies=[hero(name="Ally", conditions=[condition, "blind"])])
    assert list(played["ally"].conditions) == ["blind"]


@covers("sleep-and-hold")
def test_sleep_takes_the_kobolds_and_one_gnoll_on_a_4():
    band = [foe(name="Kobold", hd="1/2", count=3), foe(name="Gnoll", hd=2, count=2), foe(name="Ogre", hd="4+1")]
    played = cast("sleep zone 1", 1, band, dice={"hero.effect": [1, 3]})
    assert having(played, "asleep") == ["kobold-1", "kobold-2", "kobold-3", "gnoll-1"]


@covers("shield-spell")
def test_shield_gives_ac_4_in_melee():
    assert needs(cast("shield", 1, foe(thac0=19), own={"ac": 10}, others=ATTACKS), "foe") == [15]


@covers("charm-person")
def test_a_charmed_foe_stops_fighting_and_gives_up_with_its_last_friend():
    played = cast(
        "charm-person foe", 1, [foe(), foe(name="Other", hp=1)], allies=[hero(name="Ally", **KILLER)],
        others=ATTACKS | {"ally": ["wait", "attack other"]}, dice={"foe.save": [18]}, rounds=3,
    )  # fmt: skip
    assert (needs(played, "foe"), played["foe"].status, played.game.outcome.winner) == ([], "surrendered", "party")


def test_a_blow_from_the_casters_side_breaks_a_charm():
    keys = {"then": ["attack foe"], "others": ATTACKS, "dice": {"foe.save": [18]}, "own": SURE, "rounds": 3}
    assert rounds_of(cast("charm-person foe", 1, [foe(), foe(name="Other")], **keys)) == [3]


def test_a_save_or_protection_from_evil_stops_a_charm():
    assert not cast("charm-person foe", 1, dice={"foe.save": [19]}).events("charm-takes")
    assert cast("charm-person foe", 1, foe(conditions=["protected"])).events("warded")


@covers("colour-spray")
def test_colour_spray_goes_by_hit_dice_against_the_casters_level():
    band = [foe(name="Orc", hd=1), foe(name="Gnoll", hd=2), foe(name="Ogre", hd=4), foe(name="Fourth")]
    played = cast(
        "colour-spray zone 1", 1, band, dice={"hero.effect": [3, 2, 3, 4], "gnoll.save": [1], "ogre.save": [1]}
    )
    conditions = [played[who].conditions for who in ("orc", "gnoll", "ogre", "fourth")]
    assert (conditions, played.rolls("orc", "save")) == ([{"senseless": 5}, {"blind": 4}, {"stunned": 1}, {}], [])


def test_six_hit_dice_always_save_against_colour_spray():
    played = cast("colour-spray zone 1", 9, [foe(hd=5), foe(name="Troll", hd=6)], dice={"hero.effect": [2]})
    assert [roll.who for roll in played.rolls(purpose="save")] == ["troll"]


@covers("command")
@pytest.mark.parametrize(("first", "attacks"), [("party", [2, 3]), ("enemies", [1, 3])])
def test_a_command_costs_one_action_with_no_save(first, attacks):
    played = cast("command foe", 1, foe(hd=5), others=ATTACKS, rounds=3, first=first)
    assert (rounds_of(played), played.rolls("foe", "save")) == (attacks, [])


def test_six_hit_dice_save_against_a_command_and_a_beast_does_not_understand():
    assert needs(cast("command foe", 1, foe(hd=6)), "foe", "save") == [14]
    assert cast("command foe", 1, foe(speaks=False)).events("immune")


@covers("fear")
def test_fear_puts_those_in_the_cone_to_flight():
    band = [foe(zone=2, move=24), foe(name="Bones", zone=3, undead=True), foe(name="Far", zone=4)]
    played = cast("fear zone 3", 7, band, dice={"foe.save": [18]}, rounds=2)
    assert [(played[who].status, played[who].conditions) for who in ("foe", "bones", "far")] == [
        ("fled", {}), ("up", {}), ("up", {}),
    ]  # fmt: skip


def test_someone_afraid_with_no_way_out_is_stunned():
    played = cast("fear zone 2", 7, foe(zone=2), dice={"foe.save": [1]}, field={"cornered": "enemies"})
    assert played["foe"].conditions == {"stunned": 7}
    give(played.game.fight, played["foe"], EffectState("stunned", caster_level=9), 1)
    assert state_of(played["foe"], "stunned").caster_level == 9, "it is a stun like any other, which a later one renews"


@covers("glitterdust")
def test_glitterdust_blinds_and_shows_up_the_invisible_even_if_they_save():
    band = [foe(zone=2), foe(name="Unseen", zone=2, conditions=["invisible"])]
    played = cast("glitterdust zone 2", 3, band, dice={"foe.save": [18], "unseen.save": [19], "hero.effect": [3]})
    assert (played["foe"].conditions, played["unseen"].conditions) == ({"blind": 4}, {})


@covers("acid-arrow")
def test_acid_arrow_hits_as_a_fighter_and_burns_once_more_for_three_levels():
    dice = {"hero.attack": [10], "hero.damage": [1, 2, 3, 4, 4, 4]}
    played = cast("acid-arrow foe", 6, foe(zone=9), dice=dice, rounds=5)
    assert (needs(played), rounds_of(played, "hero", "damage"), lost(played, "foe")) == ([15 - 5], [1, 2, 3], [18])


@covers("haste")
@pytest.mark.parametrize("preset", ["primer", "published"])
def test_haste_doubles_attacks_for_one_creature_a_level(preset):
    allies = [hero(name="Ally", count=5)]
    played = cast("haste zone 1", 5, allies=allies, others={"ally-1": ["wait", "attack foe"]}, rounds=2, preset=preset,
                  dice={"ally-1.attack": [2, 2]}, enemies=foe(hp=900))  # fmt: skip
    assert having(played, "hasted") == ["hero", "ally-1", "ally-2", "ally-3", "ally-4"]
    assert [(roll.round, roll.count) for roll in played.rolls("ally-1", "attack")] == [(2, 1 - 2)] * 2


def test_haste_doubles_movement_and_slow_halves_it():
    def reach(condition):
        mover = hero(conditions=[condition])
        return play(mover, foe(zone=12), orders={"foe": ["wait"]})["hero"].zone - 1

    assert (reach("hasted"), reach("slowed")) == (8, 2)


def test_slow_is_saved_at_minus_4_and_halves_attacks():
    played = play(
        caster("mage", 5, "slow"), foe(hd=5, dexterity=16), rounds=4, first="party",
        orders={"hero": ["cast slow foe", "attack foe"]}, dice={"foe.save": [17]},
    )  # fmt: skip
    assert needs(played, "foe", "save") == [14 + 4]
    # Its attack of round 1 was declared before the spell.
    assert (rounds_of(played), needs(played, "foe")) == ([1, 2, 4], [15 - 5 + 4] * 3)
    assert (needs(played)[0], played.rolls("foe", "attack")[1].count) == (19 - (5 + 4), 10 + 2)


def test_haste_and_slow_cancel_out():
    assert cast("haste", 5, own={"conditions": ["slowed"]})["hero"].conditions == {}


@covers("invisibility")
def test_invisibility_lasts_until_its_bearer_attacks():
    played = cast("invisibility", 3, then=["wait", "attack foe"], others=ATTACKS, rounds=3)
    assert needs(played, "foe") == [19, 19, 15]


def test_improved_invisibility_survives_attacks_and_helps_saves():
    enemy = foe(damage=[{"dice": 1, "poison": 1}], thac0=1)
    played = cast("improved-invisibility", 7, enemy, then=["attack foe"], others=ATTACKS, rounds=2)
    assert (needs(played, "foe"), needs(played, "hero", "save")) == ([1 - 5 + 4] * 2, [13 - 4] * 2)


@covers("blur")
def test_blur_is_minus_4_and_then_minus_2_until_it_ends():
    assert needs(cast("blur", 3, others=ATTACKS, rounds=8), "foe") == [19, *[17] * 6, 15]


@covers("stoneskin")
def test_stoneskin_loses_a_layer_to_every_attack_hit_or_miss():
    dice = {"hero.effect": [1], "foe.attack": [20, 2, 2, 20, 20], "foe.damage": [6]}
    played = cast("stoneskin", 7, others=ATTACKS, rounds=5, dice=dice)
    assert (lost(played, "hero"), rounds_of(played, "foe", "damage")) == ([6], [5])


def test_four_magic_missiles_hurt_through_stoneskin_and_use_four_layers():
    witch = caster("mage", 7, "magic-missile", name="Foe")
    dice = {"hero.effect": [2], "foe.damage": [1] * 4}
    played = cast("stoneskin", 7, witch, others={"foe": ["cast magic-missile hero"]}, dice=dice)
    assert (lost(played, "hero"), played["hero"].effect_states[0].amount) == ([8], 1)


@covers("protection-from-evil")
@pytest.mark.parametrize(("evil", "penalty"), [(True, 2), (False, 0)])
def test_protection_from_evil_is_2_on_attacks_and_saves(evil, penalty):
    enemy = foe(damage=[{"dice": 1, "poison": 1}], thac0=1, evil=evil)
    played = cast("protection-from-evil", 1, enemy, others=ATTACKS)
    assert (needs(played, "foe"), needs(played, "hero", "save")) == ([1 - 5 + penalty], [10 - 2])


def test_protection_from_evil_keeps_off_a_ghoul_until_its_bearer_attacks():
    ghoul = foe(undead="ghoul", **SURE)
    played = cast("protection-from-evil", 1, ghoul, then=["wait", "attack foe"], others=ATTACKS, rounds=3)
    assert rounds_of(played, "foe", "damage") == [3]


@pytest.mark.parametrize("spell", [spell for spell in SPELLS if spell != "dispel-magic"])
def test_no_spell_gets_past_full_magic_resistance(spell):
    own = parse_encounter(text(caster_of(spell, 9))).opening.combatants[0].sheet.spells[spell]
    order = spell if own.helpful else f"{spell} foe"
    enemy = foe(magic_resistance=100, zone=min(2, 1 + own.reach))
    played = cast(order, 9, enemy, dice={"hero.attack": [20]})
    assert (lost(played, "foe"), played["foe"].conditions) == ([0], {})
    assert bool(played.rolls("foe", "resistance")) == (not own.helpful or spell == "prayer")


@covers("missile-ward")
@pytest.mark.parametrize(("weapon", "zone", "damage"), [("short-bow", 3, 0), ("short-bow+1", 3, 4), ("club", 1, 4)])
def test_only_plain_missiles_are_turned(weapon, zone, damage):
    archer = foe(weapons=[weapon], zone=zone, **SURE)
    played = cast("protection-from-normal-missiles", 5, archer, others=ATTACKS, dice={"foe.damage": [4]})
    assert lost(played, "hero") == [damage]


@covers("prayer")
def test_a_prayer_is_1_for_allies_and_against_foes_within_20_yards():
    dice = {"hero.attack": [20], "hero.damage": [3], "foe.attack": [1, 20], "foe.damage": [3]}
    band = [foe(), foe(name="Far", zone=4)]
    played = cast("prayer", 5, band, then=["attack foe"], others=ATTACKS, dice=dice, rounds=2)
    assert (needs(played), needs(played, "foe"), lost(played, "foe", "hero")) == ([18 - 5 - 1], [16, 16], [4, 2])
    assert having(played, "disfavoured") == ["foe"]


@covers("spiritual-hammer")
def test_a_spiritual_hammer_strikes_for_three_rounds_and_one_a_level():
    again = ["cast spiritual-hammer foe"] * 5
    dice = {"hero.attack": [20] * 6, "hero.damage": [1] * 6}
    played = cast("spiritual-hammer foe", 3, foe(zone=4), then=again, own={"strength": 18}, dice=dice, rounds=6)
    assert (needs(played), lost(played, "foe"), played["hero"].conditions) == ([20 - 5 - 1] * 6, [6 * 3], {})


def test_a_spiritual_hammer_is_plus_2_at_level_7_and_ends_when_the_priest_does_anything_else():
    dice = {"hero.attack": [20], "hero.damage": [1]}
    played = cast("spiritual-hammer foe", 7, foe(size="large"), dice=dice, rounds=2)
    assert (lost(played, "foe"), played["hero"].conditions, played["hero"].memorised) == ([1 + 2], {}, ())


@covers("dispel-magic")
@pytest.mark.parametrize(("level", "face", "ended"), [(7, 12, False), (7, 13, True), (20, 20, True), (3, 8, False)])
def test_dispelling_needs_11_plus_the_difference_in_level(level, face, ended):
    witch = caster("mage", level, "shield", name="Foe", zone=2)
    played = cast("dispel-magic zone 2", 5, witch, others={"foe": ["cast shield"]}, dice={"hero.dispel": [face]},
                  first="enemies")  # fmt: skip
    assert (needs(played, "hero", "dispel"), not played["foe"].conditions) == ([11 + level - 5], ended)


def test_dispelling_spoils_a_casting_and_ends_ones_own_web_without_a_roll():
    witch = caster("mage", 5, "fireball", name="Foe", zone=2)
    keys = {"others": {"foe": ["cast fireball zone 1"]}, "dice": {"hero.dispel": [11]}}
    assert lost(cast("dispel-magic zone 2", 5, witch, **keys), "hero") == [0]
    own = {"spells": ["web", "dispel-magic"]}
    played = cast("web zone 2", 5, foe(zone=2), own=own, then=["cast dispel-magic zone 2"], dice={"foe.save": [1]},
                  rounds=2)  # fmt: skip
    assert (played.game.fight.areas, played["foe"].conditions, played.rolls("hero", "dispel")) == ((), {}, [])


@covers("monster-summoning")
def test_summoned_monsters_fight_for_two_rounds_and_one_a_level():
    others = {"summoned-goblin-2": ["attack foe"] * 9}
    dice = {"hero.effect": [1, 2], "summoned-goblin-2.attack": [20]}
    played = cast("monster-summoning", 5, foe(hp=900), others=others, dice=dice, rounds=9)
    goblins = played.game.fight.combatants[2:]
    assert [(who.id[-8:], who.side, who.present) for who in goblins] == [(f"goblin-{n}", "party", False) for n in "123"]
    assert rounds_of(played, "summoned-goblin-2") == [2, 3, 4, 5, 6, 7, 8]


def test_summoned_monsters_do_not_outlast_their_summoner():
    played = cast("monster-summoning", 5, foe(**KILLER), others=ATTACKS, rounds=3)
    assert (played.game.outcome.winner, played.game.fight.round) == ("enemies", 1)


@pytest.mark.parametrize(
    ("order", "level", "target", "chance"),
    [
        ("cast web zone 2", 4, {"hd": 5}, 15 / 20),
        ("cast slow zone 2", 5, {"hd": 5}, 17 / 20),
        ("cast charm-person foe", 1, {}, 18 / 20),
        ("cast command foe", 1, {}, 1),
        ("cast stinking-cloud zone 2", 3, {}, 15 / 20),
        ("cast acid-arrow foe", 6, {}, 11 / 20),
        ("cast fear zone 2", 7, {"undead": True}, 0),
    ],
)
def test_the_odds_are_exact(order, level, target, chance):
    assert odds(order, caster_of(order.split()[1], level), foe(zone=2, **target)).hit == pytest.approx(chance)
