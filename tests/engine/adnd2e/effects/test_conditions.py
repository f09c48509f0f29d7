"""Each condition's properties, as the reference gives them, and the corners of their hooks."""

import pytest

from engine.adnd2e.effects.area_conditions import rounds_to_break_out
from engine.adnd2e.effects.bearers import chance_to_get_through, give, modifiers, state_of
from engine.adnd2e.effects.catalogue import load_effects
from engine.adnd2e.state import EffectState
from tests.engine.adnd2e.scripted import caster, foe, hero, lost, needs
from tests.support.adnd2e_scenes import BOW, FIVE, bears, mate, pal, position, scene, spell, zones

cases = pytest.mark.parametrize
HELPLESS = "asleep drugged held paralysed senseless"


def casting(condition, **keys):
    return caster("mage", 5, spell(condition=condition, **{"duration": 3} | keys))


@cases(
    ("field", "conditions"),
    [
        ("helpless", HELPLESS),
        ("disables", f"{HELPLESS} charmed commanded cowering nauseated stunned webbed"),
        ("loses_dexterity", "charging prone slowed stuck surprised webbed"),
        ("no_free_attacks", "afraid holding parrying routed surprised turned"),
        ("ends_on_moving", "prone"),
        ("cancels_move", "entangled seized stuck"),
        (
            "ends_on_falling",
            "afraid alight asleep casting charmed commanded concentrating furious hidden holding mirrored seized"
            " senseless",
        ),
        (
            "givable",
            f"{HELPLESS} afraid blessed blind blurred charmed commanded corroding deep-water disfavoured entangled"
            " favoured hasted hidden high-ground hindered invisible mirrored missile-proof nauseated prone protected"
            " rotting set shielded shimmering sickened silenced slippery slowed stoneskinned stuck stunned veiled"
            " webbed",
        ),
    ],
)
def test_which_conditions_have_a_property(field, conditions):
    assert {name for name, effect in load_effects().items() if getattr(effect, field)} == set(conditions.split())


def test_the_modifiers_of_the_reference():
    attack = {"blessed": 1, "favoured": 1, "disfavoured": -1, "high-ground": 1, "old-enemy": 1, "charging": 2}
    attack |= {"phasing": 4, "blind": -4, "slowed": -4, "rattled": -2, "sickened": -2}
    attacked = dict.fromkeys(["blind", "prone", "webbed", "stunned", "stuck"], 4) | {"surprised": 1, "chalked": 2}
    attacked |= dict.fromkeys(["invisible", "veiled", "shimmering", "hidden", "blurred", "underfoot"], -4)
    attacked |= dict.fromkeys(["hazy", "displaced", "protected"], -2)
    initiative = dict.fromkeys(["set", "charged", "braced", "hasted"], -2) | {"phasing": -3, "high-ground": -1}
    initiative |= {"slippery": 2, "slowed": 2, "hindered": 3, "deep-water": 4, "strikes-last": 30}
    save = dict.fromkeys(["shielded", "favoured", "blurred", "hazy"], 1)
    save |= {"protected": 2, "shimmering": 4, "disfavoured": -1, "blind": -4}
    expected = {"attack": attack, "attacked": attacked, "initiative": initiative, "save": save}
    expected |= {"damage": {"favoured": 1, "disfavoured": -1, "furious": 3}, "morale": {"blessed": 1}}
    for roll, by_condition in expected.items():
        assert {name: e.modifiers[roll] for name, e in load_effects().items() if roll in e.modifiers} == by_condition


def test_what_changes_the_pace_and_the_number_of_attacks():
    effects = load_effects().items()
    rooted = dict.fromkeys(["entangled", "holding", "pinned", "seized", "stuck"], 0)
    assert {name: e.pace for name, e in effects if e.pace != 1} == rooted | {"hasted": 2, "slowed": 1 / 2}
    rates = {"frenzied": 2, "hasted": 2, "slowed": 1 / 2}
    assert {name: e.attack_rate for name, e in effects if e.attack_rate != 1} == rates


@cases(("ac", "slowed"), [(5, 9), (7, 10)])
def test_slow_makes_armour_class_4_worse_but_never_worse_than_none(ac, slowed):
    assert needs(scene(foe(ac=ac, conditions=["slowed"]), hero="attack foe")) == [20 - slowed]


def test_different_modifiers_add_up_and_the_same_one_counts_once():
    _, bearer, _ = position(hero(conditions=["hindered", "slippery", "set"]))
    bearer.conditions["braced"] = 0
    assert sum(value for _, value in modifiers(bearer, "initiative")) == 3 + 2 - 2
    assert needs(scene(foe(conditions=["prone", "blind"]), hero="attack foe")) == [15 - 4 - 4]
    assert needs(scene(hero(conditions=["blind"]), foe(conditions=["invisible"]), hero="attack foe")) == [15 + 4]


def test_a_quirk_changes_initiative_with_no_condition_beside_it():
    played = scene(hero(quirks=["strikes-last"]), hero="attack foe")
    assert played.rolls("hero", "attack")[0].count == 1 + 30


def test_given_twice_a_condition_keeps_the_greater_amount():
    fight, bearer, _ = position()
    for images, level, kept in ((3, 1, 1), (2, 2, 1), (3, 3, 3)):
        give(fight, bearer, EffectState("mirrored", images, level), 2)
        assert state_of(bearer, "mirrored") == EffectState("mirrored", 3, kept)


def test_given_once_a_condition_has_its_amount_even_if_that_is_less_than_the_usual():
    fight, bearer, _ = position()
    give(fight, bearer, EffectState("protected", 1), 2)
    assert state_of(bearer, "protected").amount == 1


def test_the_chances_of_getting_through_two_defences_multiply():
    _, bearer, other = position(hero(conditions=["stoneskinned", "mirrored"]), foe(conditions=["mirrored"]))
    assert [chance_to_get_through(who) for who in (bearer, other)] == [0, 1 / 2]


def test_one_image_is_one_face_of_a_d2():
    played = scene(hero(**FIVE), foe(conditions=["mirrored"]), hero="attack foe", dice={"hero.image": [1]})
    assert (str(played.rolls("hero", "image")[0].dice), bears(played, "foe")) == ("1d2", set())


@cases(
    ("keys", "rounds"), [({"size": "large"}, 3), ({"strength": 18}, 3), ({"strength": 13}, 5), ({"strength": 12}, 0)]
)
def test_how_long_a_web_holds(keys, rounds):
    assert rounds_to_break_out(position(foe(**keys))[2]) == rounds


@cases(("strength", "duration", "left"), [(13, 2, 2), (13, 9, 5), (10, 2, 2)])
def test_a_web_with_a_duration_ends_at_the_sooner_of_the_two(strength, duration, left):
    played = scene(casting("webbed", duration=duration), foe(strength=strength), hero="cast zap foe")
    assert played["foe"].conditions == {"webbed": left}


@cases(("order", "first", "zone"), [("withdraw", "party", 3), ("move 4", "party", 3), ("move 4", "enemies", 4)])
def test_being_entangled_cancels_a_move_that_is_still_to_come(order, first, zone):
    played = scene(casting("entangled"), foe(zone=3), hero="cast zap foe", foe=order, first=first)
    assert zones(played, "foe") == [zone]


@cases("carried", [{"grip": {"damage": 4, "pins": True}}, {"condition": "stuck", "save": False}])
@cases("order", ["withdraw", "move 4", "move 4 then attack mate"])
def test_so_does_being_hugged_or_stuck(carried, order):
    cast = hero(zone=3), pal(zone=3), foe(zone=3, damage=[{"dice": 1} | carried], thac0=-20), mate(zone=4)
    assert zones(scene(*cast, hero=order, foe="attack hero", first="enemies"), "hero") == [3]


def test_a_friend_who_is_entangled_in_a_free_round_loses_its_move_too():
    cast = casting("entangled", shape="zone"), pal(zone=3), foe(zone=3)
    played = scene(*cast, hero="cast zap foe", pal="withdraw", field={"surprise": "enemies-ambushed"})
    assert zones(played, "pal") == [3]


def test_someone_who_is_entangled_keeps_an_attack_on_the_spot():
    assert lost(scene(casting("entangled"), foe(**FIVE), hero="cast zap foe", foe="attack hero"), "hero") == [5]


@cases("order", ["move 4", "withdraw"])
def test_a_move_that_shares_an_entangles_count_goes_ahead(order):
    dice = {"party.initiative": [4], "enemies.initiative": [5]}
    played = scene(casting("entangled"), foe(zone=3), hero="cast zap foe", foe=order, dice=dice, first=None)
    assert zones(played, "foe") == [4]


@cases("condition", ["entangled", "afraid"])
def test_an_order_that_shares_the_spells_count_goes_ahead(condition):
    dice = {"party.initiative": [4], "enemies.initiative": [5]}
    cast = casting(condition), foe(zone=2, **FIVE)
    played = scene(*cast, hero="cast zap foe", foe="move 1 then attack hero", dice=dice, first=None)
    assert lost(played, "hero") == [5]


def test_fear_loses_its_victim_the_spell_that_it_was_casting():
    victim = caster("mage", 1, spell(damage=5, casting_time="1 round"), name="Foe")
    played = scene(casting("afraid"), victim, hero="cast zap foe", foe="cast zap hero")
    assert (lost(played, "hero"), played["foe"].casting_ends) == ([0], 0)


@cases(("disruption", "memorised"), [(True, ()), (False, ("zap",))])
def test_a_failed_save_against_fear_spends_that_spell_only_with_spell_disruption(disruption, memorised):
    cast = casting("afraid", save="negates"), caster("mage", 1, spell(damage=5), name="Foe")
    played = scene(*cast, hero="cast zap foe", foe="cast zap hero", dice={"foe.save": [1]}, spell_disruption=disruption)
    assert (lost(played, "hero"), played["foe"].memorised) == ([0], memorised)


def test_only_harm_from_the_charmers_side_breaks_a_charm():
    bomber = caster("mage", 1, spell(damage=1, shape="zone"), name="Mate", zone=2)
    played = scene(foe(conditions=["charmed"]), bomber, mate="cast zap hero")
    assert (lost(played, "foe"), bears(played, "foe")) == ([1], {"charmed"})


def test_two_blows_break_a_charm_once():
    played = scene(hero(**FIVE | {"damage": [1, 1]}), foe(conditions=["charmed"]), hero="attack foe")
    assert len(played.events("charm-breaks")) == 1


def test_the_charmed_do_not_yield_while_friends_are_still_to_come():
    assert scene(foe(conditions=["charmed"]), mate(arrives=3))["foe"].status == "up"


def test_a_charmed_foe_who_lies_unconscious_does_not_yield():
    cast = (
        casting("charmed", shape="zone"),
        pal(weapons=[BOW], thac0=1),
        foe(zone=3, hp=5, regeneration=1),
        mate(zone=3),
    )
    played = scene(*cast, pal="attack foe", hero=["wait", "cast zap mate"])
    assert (played["foe"].status, played["mate"].status) == ("unconscious", "surrendered")


def test_a_command_in_a_free_round_costs_the_action_of_the_next():
    keys = {"field": {"surprise": "enemies-ambushed"}, "dice": {"enemies.surprise": [10]}, "rounds": 3}
    played = scene(casting("commanded", duration=1), foe(**FIVE), hero="cast zap foe", foe="attack hero", **keys)
    assert [roll.round for roll in played.rolls("foe", "attack")] == [3]


def test_a_command_costs_the_next_action_of_someone_who_had_none_this_round():
    cast = caster("mage", 1, spell(condition="commanded", duration=1)), foe(**FIVE)
    played = scene(*cast, hero="cast zap foe", foe="attack hero", first="enemies", rounds=2)
    assert lost(played, "hero") == [5]


@cases(
    ("order", "stays_unseen"),
    [("cast heal hero", True), ("cast zap foe", False), ("cast blast foe", False), ("move 2", True)],
)
def test_invisibility_ends_with_a_hostile_act(order, stays_unseen):
    spells = spell("Heal", healing=1), spell(damage=1), spell("Blast", damage=1, shape="zone")
    played = scene(caster("mage", 5, *spells, conditions=["veiled"]), foe(zone=4), hero=order)
    assert ("veiled" in bears(played, "hero")) == stays_unseen


def test_a_spell_does_not_weaken_a_blur_and_a_blow_that_does_still_hurts():
    blurred = foe(conditions=["blurred"])
    assert bears(scene(caster("mage", 1, spell(damage=1)), blurred, hero="cast zap foe"), "foe") == {"blurred"}
    played = scene(hero(damage=[5, 5], thac0=-9), blurred, hero="attack foe")
    assert (bears(played, "foe"), lost(played, "foe")) == ({"hazy"}, [10])


def test_a_miss_on_someone_with_images_still_weakens_a_blur():
    played = scene(foe(conditions=["mirrored", "blurred"]), hero="attack foe", dice={"hero.attack": [1]})
    assert bears(played, "foe") == {"mirrored", "hazy"}


def test_a_blur_that_the_game_master_gives_replaces_a_weakened_one():
    script = {"acts": [{"act": "give foe blurred 9", "round": 2}]}
    played = scene(foe(conditions=["blurred"]), hero=["attack foe"] * 3, script=script)
    assert needs(played) == [15 + 4, 15 + 4, 15 + 2]
    assert [state.id for state in played["foe"].effect_states] == ["hazy"]


def test_a_weakened_blur_keeps_its_bearers_other_spells_and_their_durations():
    spells = (
        spell("Blur", shape="self", condition="blurred", duration=3),
        spell(condition="blessed", duration=3, helpful=True),
    )
    cast = caster("mage", 5, spells[0]), caster("mage", 4, spells[1], name="Pal")
    played = scene(*cast, hero="cast blur", pal="cast zap hero", foe="attack hero")
    assert played["hero"].conditions == {"hazy": 3, "blessed": 3}
    assert state_of(played["hero"], "blessed").caster_level == 4


@cases(
    ("keys", "left"),
    [({"damage": 5, "shape": "zone"}, set()), ({"condition": "blind", "shape": "zone"}, {"stoneskinned", "blind"})],
)
def test_a_blast_wears_off_a_layer_of_stoneskin_and_a_harmless_spell_does_not(keys, left):
    played = scene(caster("mage", 1, spell(**keys)), foe(zone=2, conditions=["stoneskinned"]), hero="cast zap foe")
    assert bears(played, "foe") == left


@cases(("victim", "barrier"), [({"undead": "ghoul"}, 1), ({}, 2), ({"undead": "ghoul", "zone": 2}, 2)])
def test_the_barrier_breaks_only_on_a_melee_attack_on_a_creature_that_it_keeps_at_bay(victim, barrier):
    played = scene(hero(weapons=["dagger"], conditions=["protected"]), foe(**victim), hero=["attack foe"] * 2)
    assert ("protected" in bears(played, "hero"), state_of(played["hero"], "protected").amount) == (True, barrier)


def test_the_barrier_stops_each_claw_of_a_routine_and_a_summoned_creatures():
    ghoul = foe(undead="ghoul", damage=[{"name": "claw", "dice": 5}, {"name": "bite", "dice": 5}], thac0=-9)
    assert lost(scene(hero(conditions=["protected"]), ghoul, foe="attack hero"), "hero") == [0]


def test_a_summoned_creature_that_vanishes_has_no_hit_points_left():
    summons = spell(summons="goblin", duration=1, shape="self")
    played = scene(caster("mage", 1, summons), foe(zone=6), hero="cast zap")
    assert played["summoned-goblin-1"].status == "up"
    played = scene(caster("mage", 1, summons), foe(zone=6), hero="cast zap", rounds=2)
    assert (played["summoned-goblin-1"].status, played["summoned-goblin-1"].health) == ("dead", 0)


def test_casting_something_else_ends_a_concentration():
    priest = caster("cleric", 3, "spiritual-hammer", spell(damage=1))
    assert bears(scene(priest, hero=["cast spiritual-hammer foe", "cast zap foe"]), "hero") == set()


def test_a_round_with_no_order_ends_a_concentration():
    cast = caster("mage", 1, spell(damage=1, sustained=5)), casting("stunned") | {"name": "Foe"}
    assert bears(scene(*cast, hero="cast zap foe", foe="cast zap hero", rounds=2), "hero") == {"stunned"}


def test_an_elf_rolls_only_against_sleep_and_charm():
    elf = caster("fighter", 1, name="Foe", race="elf")
    assert scene(casting("blind"), elf, hero="cast zap foe").rolls("foe", "resistance") == []


def test_a_ward_against_missiles_says_nothing_of_a_miss():
    played = scene(hero(weapons=[BOW]), foe(conditions=["missile-proof"]), hero="attack foe", dice={"hero.attack": [1]})
    assert played.events("missile-turned") == []
