"""When a relic must not act, and what counts as one of its uses."""

import pytest

from tests.engine.adnd2e.scripted import SURE, caster, foe, hero, lost
from tests.support.adnd2e_scenes import BOW, FIELD, FIVE, TOGETHER, bears, ground, mate, pal, scene, spell

cases = pytest.mark.parametrize


def bearer(*relics, **keys):
    return hero(relics=list(relics), **FIVE | keys)


def archer(*relics):
    return hero(relics=list(relics), weapons=[BOW], **SURE)


@cases(("hp", "deaths_door", "carried"), [(5, False, 0), (4, False, 1), (2, True, 3)])
def test_only_spare_damage_is_carried_over(hp, deaths_door, carried):
    played = scene(bearer("follow-through"), foe(hp=hp), mate(), hero="attack foe", deaths_door=deaths_door)
    assert (lost(played, "mate"), len(played.events("relic-harms"))) == ([carried], bool(carried))


def test_spare_damage_is_carried_once_and_to_someone_who_still_has_a_point():
    cast = bearer("follow-through", damage=[5, 5]), foe(hp=2), mate(hp=1), mate(name="Big")
    assert lost(scene(*cast, hero="attack foe"), "mate", "big") == [1, 5]


def test_spare_damage_with_nobody_beside_is_lost():
    assert lost(scene(bearer("follow-through"), foe(hp=2), mate(zone=2), hero="attack foe"), "mate") == [0]


@cases(("hp", "uses"), [(5, ()), (6, ("flint-ring",))])
def test_a_relic_is_not_used_up_on_a_foe_whom_the_blow_fells(hp, uses):
    assert scene(bearer("flint-ring"), foe(hp=hp), mate(), hero="attack foe")["hero"].spent == uses


def test_a_relic_is_not_used_up_on_a_foe_who_has_its_condition_or_lies_unconscious():
    cast = archer("pitch-pot"), foe(zone=2)
    assert scene(*cast, hero=["attack foe"] * 2)["hero"].spent == ("pitch-pot",)
    cast = bearer("rams-horn", "flint-ring"), pal(**FIVE), foe(hp=5, regeneration=1), mate()
    assert scene(*cast, pal="attack foe", hero=["wait", "attack foe"])["hero"].spent == ()


@cases(("burning", "uses"), [(False, 1), (True, 0)])
def test_the_pot_of_pitch_is_used_up_by_lighting_the_ground_alone(burning, uses):
    played = scene(
        archer("pitch-pot"), foe(zone=2, hp=5), mate(zone=3), hero="attack foe", **ground(2, fuel=1, burning=burning)
    )
    assert len(played["hero"].spent) == uses


def test_a_foe_who_is_alight_lights_the_fuel_that_it_walks_onto():
    played = scene(bearer("flint-ring"), hero="attack foe", foe="withdraw", **ground(2, fuel=1))
    assert played.game.fight.ground_at(2).burning


def test_two_uses_are_two_and_leave_other_things_spent():
    keys = {"hero": ["use potion-of-healing", *["parry"] * 3], "foe": ["wait"], "dice": {"hero.effect": [1, 1, 1, 1]}}
    fighter = caster("fighter", 1, relics=["breather"], items=["potion-of-healing"], wounds=50)
    assert scene(fighter, **keys)["hero"].spent == ("potion-of-healing", "breather", "breather")


def test_a_breather_is_not_used_up_by_someone_who_is_whole_or_stunned():
    assert scene(caster("fighter", 1, relics=["breather"]), hero="parry")["hero"].spent == ()
    stunner = caster("mage", 1, spell(condition="stunned"), name="Foe")
    fighter = caster("fighter", 1, relics=["breather"], wounds=9)
    assert lost(scene(fighter, stunner, hero="parry", foe="cast zap hero"), "hero") == [9]


def test_a_bedside_manner_heals_no_foe_and_is_not_set_off_by_an_item():
    priest = caster("cleric", 1, spell(damage=1), relics=["bedside-manner"], items=["ring-of-shielding"], wounds=9)
    assert lost(scene(priest, foe(wounds=9), hero="cast zap foe"), "hero", "foe") == [7, 10]
    assert lost(scene(priest, hero="use ring-of-shielding"), "hero") == [9]


def test_crib_notes_keep_a_first_level_spell_beside_the_others_and_no_higher_one():
    spells = spell(damage=1), spell("Big", damage=1, level=2), spell("Other", damage=1)
    played = scene(caster("mage", 3, *spells, relics=["crib-notes"]), hero=["cast big foe", "cast zap foe"])
    assert played["hero"].memorised == ("other", "zap")


@cases(("wounds", "uses"), [(45, ()), (46, ("second-wind",))])
def test_a_second_wind_waits_for_less_than_half(wounds, uses):
    assert scene(bearer("second-wind", wounds=wounds), foe(**FIVE), foe="attack hero")["hero"].spent == uses


def test_a_fallen_foe_is_no_cause_for_a_black_armband():
    cast = bearer("black-armband"), foe(hp=5), mate()
    assert lost(scene(*cast, hero=["attack foe", "attack mate"], deaths_door=True), "mate") == [5]


def test_a_blow_on_someone_already_down_fells_nobody():
    cast = bearer("grisly-trophy"), pal(**FIVE), foe(hp=5, regeneration=1), mate()
    assert bears(scene(*cast, pal="attack foe", hero=["wait", "attack foe"]), "mate") == set()


@cases(("burning", "loss"), [(True, 97), (False, 99)])
def test_the_salamanders_scale_heals_only_in_flames(burning, loss):
    assert lost(
        scene(bearer("salamander-scale", wounds=99), foe(zone=3), **ground(1, fuel=1, burning=burning)), "hero"
    ) == [loss]


def test_a_stray_shot_sets_off_no_relic_on_a_friend():
    cast = archer("chalk-tips"), pal(zone=2), foe(zone=2)
    played = scene(*cast, hero="attack foe", dice={"hero.stray": [1]}, firing_into_melee=True)
    assert (lost(played, "pal"), bears(played, "pal")) == ([5], set())


@cases(
    ("relic", "fields", "order", "who"),
    [
        ("firebug", {"condition": "blind"}, "cast zap foe", "foe"),
        ("firebug", {"damage": 1, "shape": "zone"}, "cast zap foe", "pal"),
        ("pep-talk", {"condition": "blessed", "helpful": True}, "cast zap pal", "pal"),
        ("pep-talk", {"healing": 1, "shape": "zone"}, "cast zap pal", "foe"),
    ],
)
def test_a_relic_for_spells_looks_at_the_kind_of_spell_and_at_the_side(relic, fields, order, who):
    played = scene(caster("mage", 1, spell(**fields), relics=[relic]), pal(zone=2), foe(zone=2), hero=order)
    assert not bears(played, who) & {"alight", "furious"}


@cases(("enemy", "face"), [({"weapons": [BOW]}, 1), ({}, 20)])
def test_a_riposte_answers_neither_a_missile_nor_a_hit(enemy, face):
    played = scene(
        caster("fighter", 1, relics=["riposte"]),
        foe(**enemy),
        hero="parry",
        foe="attack hero",
        dice={"foe.attack": [face]},
    )
    assert lost(played, "foe") == [0]


def test_the_lucky_hat_is_not_spent_on_a_miss_or_on_a_spell():
    assert scene(bearer("lucky-hat"), foe="attack hero", dice={"foe.attack": [1]})["hero"].spent == ()
    assert lost(
        scene(bearer("lucky-hat"), caster("mage", 1, spell(damage=5), name="Foe"), foe="cast zap hero"), "hero"
    ) == [5]


def test_a_heckler_does_nothing_to_a_foe_who_is_not_winding_up():
    assert scene(archer("heckler"), foe(zone=2), hero="attack foe", field=FIELD).events("relic-acts") == []


def test_a_thief_who_fells_from_hiding_is_hidden_again():
    assert bears(
        scene(bearer("vanishing-act", conditions=["hidden"]), foe(hp=5), mate(), hero="attack foe"), "hero"
    ) == {"hidden"}


def test_a_riposte_does_not_stop_a_hit():
    assert lost(scene(bearer("riposte"), foe(**FIVE), foe="attack hero"), "hero") == [5]


def test_a_bedside_manner_passes_over_the_dead_and_those_who_are_slain_on_its_count():
    stinger = hero(damage=[{"dice": 1, "poison": True}], **SURE)
    priest = caster("cleric", 1, spell(damage=1, casting_time=0), name="Mate", relics=["bedside-manner"])
    for keys in (TOGETHER, {}):
        played = scene(stinger, foe(saves=False), priest, hero="attack foe", mate="cast zap hero", **keys)
        assert (played["foe"].status, played.events("relic-heals")) == ("dead", [])
    played = scene(hero(**FIVE), foe(hp=5), priest, hero="attack foe", mate="cast zap hero")
    assert played["foe"].health == 0


def test_a_pep_talk_makes_a_patient_furious_whom_it_brings_round():
    cast = caster("cleric", 1, spell(healing=3), relics=["pep-talk"]), pal(hp=5), foe(**FIVE)
    played = scene(*cast, foe="attack pal", hero=["wait", "cast zap pal"], deaths_door=True)
    assert (played["pal"].status, bears(played, "pal")) == ("up", {"furious"})


def test_a_foe_who_is_bound_on_the_same_count_is_not_set_alight():
    cast = pal(relics=["flint-ring"], **FIVE), foe(conditions=["held"]), mate(zone=6)
    played = scene(*cast, hero="bind foe", pal="attack foe")
    assert (played["foe"].status, bears(played, "foe")) == ("surrendered", set())


def test_the_dinner_gong_of_someone_who_has_fallen_before_the_first_round_is_not_rung():
    played = scene(bearer("dinner-gong"), pal(), script={"acts": [{"act": "wound hero 100"}]})
    assert bears(played, "foe") == set()
