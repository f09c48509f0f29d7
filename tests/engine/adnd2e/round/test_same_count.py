"""What one thing of a count, or of the end of a round, does to another."""

import pytest

from engine.adnd2e.round.timing import timing
from engine.core.orders import Order
from tests.engine.adnd2e.scripted import SURE, caster, foe, hero, lost, needs, text
from tests.support import fights
from tests.support.adnd2e_scenes import BOW, FIELD, FIVE, ground, mate, pal, position, scene, spell

cases = pytest.mark.parametrize


def test_a_foe_who_has_just_lost_its_last_point_is_not_tied_up():
    assert (
        scene(hero(**FIVE), pal(), foe(hp=5, conditions=["held"]), hero="attack foe", pal="bind foe").events("bound")
        == []
    )


def test_a_shot_strays_only_within_its_targets_zone_and_may_still_reach_a_fallen_target():
    cast = hero(weapons=[BOW]), pal(zone=3, **FIVE), foe(zone=3, hp=5, regeneration=1), mate(zone=4)
    played = scene(*cast, hero=["wait", "attack foe"], pal="attack foe", firing_into_melee=True)
    assert played.rolls("hero", "stray")[0].dice.sides == 2


def test_the_hat_stops_an_arrow():
    assert lost(scene(hero(relics=["lucky-hat"]), foe(weapons=[BOW], zone=2, **SURE), foe="attack hero"), "hero") == [0]


def test_a_relic_for_melee_is_not_set_off_by_a_missile():
    assert lost(scene(hero(relics=["leech-tooth"], weapons=[BOW], wounds=9, **SURE), hero="attack foe"), "hero") == [9]


def test_a_gaze_passes_over_someone_whom_an_earlier_effect_has_just_brought_down():
    gazer = foe(gaze={"name": "Stare", "condition": "held", "save": False})
    played = scene(hero(hp=2, conditions=["corroding"]), pal(), gazer, dice={"hero.damage": [1, 1]}, deaths_door=True)
    assert played.rolls("hero", "gaze") == []


def test_a_hug_does_not_squeeze_someone_whom_acid_has_just_brought_down():
    hugger = foe(damage=[{"dice": 1, "grip": {"damage": 4}}], thac0=-20)
    cast, dice = (hero(hp=5, conditions=["corroding"]), pal(), hugger), {"hero.damage": [1] * 4}
    assert lost(scene(*cast, foe="attack hero", rounds=2, dice=dice, deaths_door=True), "hero") == [2 + 1 + 2]


def test_the_salamanders_scale_does_not_raise_the_fallen():
    cast = hero(relics=["salamander-scale"], hp=5), pal(zone=2), foe(**FIVE)
    played = scene(*cast, foe="attack hero", deaths_door=True, **ground(1, fuel=1, burning=True))
    assert played["hero"].status == "unconscious"


def test_a_drain_takes_a_spell_for_each_slot_lost():
    wight = foe(damage=[{"dice": 1, "drain": 2}], thac0=-20)
    played = scene(caster("mage", 5, "sleep", "sleep", "shield", "shield"), wight, foe="attack hero")
    assert played["hero"].memorised == ("sleep", "sleep")


def test_a_drain_spares_no_spell_for_having_been_cast_already():
    wight = foe(damage=[{"dice": 1, "drain": 2}], thac0=-20)
    played = scene(caster("mage", 2, "shield", "shield"), wight, hero="cast shield", foe="attack hero")
    assert played["hero"].memorised == ()


def test_lost_strength_makes_a_blow_harder_to_land():
    shadow = foe(damage=[{"dice": 1, "weakens": 5, "save": False}], thac0=-20)
    played = scene(hero(weapons=["mace"]), shadow, hero=["wait", "attack foe"], foe="attack hero")
    assert needs(played) == [15 + 2]


def test_an_escape_with_friends_still_to_come_is_only_a_flight():
    keys = {"top": {"goals": [{"kind": "escape"}]}, "field": {"surprise": "enemies-ambushed"}}
    assert scene(pal(arrives=3), foe(zone=6), hero="run", **keys).game.outcome.how == "ran"


def test_a_foe_in_melee_is_not_taken_to_charge_and_a_bow_does_not_close_in():
    for cast in ((pal(zone=6), foe(zone=6), mate(zone=6)), (foe(zone=5, weapons=[BOW | {"range": [10, 10, 20]}]),)):
        fight, actor, *_ = position(*cast)
        assert timing(fight, actor, Order("wait")).before is None


def test_a_foe_in_melee_is_not_taken_to_throw_its_dagger_where_that_is_forbidden():
    fight, actor, *_ = position(pal(zone=2), foe(zone=2, move=0, weapons=["dagger"]), missiles_in_melee=False)
    assert timing(fight, actor, Order("wait")).before is None


def test_someone_whose_last_point_acid_has_just_taken_does_not_also_bleed():
    cast = hero(hp=5, conditions=["corroding"]), pal(), foe(damage=11, **SURE)
    played = scene(*cast, foe="attack hero", rounds=2, dice={"hero.damage": [1] * 4}, deaths_door=True)
    assert (played["hero"].health, played.events("bleeds")) == (5 - 11 - 2 - 2, [])


def test_acid_does_not_burn_a_summoned_creature_that_has_just_vanished():
    spells = spell(summons="goblin", duration=2, shape="self"), spell("Acid", condition="corroding", helpful=True)
    played = scene(caster("mage", 1, *spells), foe(zone=6), hero=["cast zap", "cast acid summoned-goblin-1"], rounds=3)
    assert (len(played.events("vanishes")), played.events("acid-burns")) == (1, [])


def test_a_creature_that_an_area_kills_as_the_round_ends_no_longer_gazes():
    wall = spell("Wall", shape="zone", damage=60, lasting={"rounds": 3, "each_round": True})
    gazer = foe(zone=2, gaze={"name": "Stare", "range": 10, "condition": "held", "save": False})
    played = scene(
        caster("mage", 1, wall), gazer, mate(zone=6), hero="cast wall foe", rounds=2, dice={"hero.gaze": [100]}
    )
    assert [roll.round for roll in played.rolls("hero", "gaze")] == [1]


def test_a_summoned_creature_that_is_dispelled_is_not_healed_on_that_count_and_does_not_also_die():
    priest = caster("cleric", 1, spell(healing=1), name="Pal")
    mage = caster(
        "mage", 1, spell(summons="goblin", duration=9, shape="self"), spell("Dispel", shape="zone", dispels=True)
    )
    orders = {"pal": ["wait", "cast zap summoned-goblin-1"], "summoned-goblin-1": ["wait"]}
    played = scene(mage, priest, foe(zone=6), hero=["cast zap", "cast dispel zone 1"], orders=orders)
    assert (played["summoned-goblin-1"].health, len(played.events("vanishes")), played.events("dies")) == (0, 1, [])


def on_one_count(actor, order, reply, party_first):
    """Hero's order, whose delay is 3, and Foe's, which has none. Both are in zone 3."""
    dice = {"party.initiative": [2], "enemies.initiative": [5], "hero.attack": [20, 20]}
    file = text(actor, foe(zone=3), field=FIELD, orders={"hero": [order], "foe": [reply]}, dice=dice)
    rules, preset, party, enemies, *rest = file.splitlines()
    sides = [party, enemies] if party_first else [enemies, party]
    played = fights.start("\n".join([rules, preset, *sides, *rest]), party="brute")
    assert {event.count for event in played.game.events} == {None, 5}
    return played


@cases("party_first", [True, False])
def test_an_entangle_does_not_stop_a_withdrawal_on_its_own_count(party_first):
    druid = caster("mage", 5, spell(condition="entangled", duration=3, casting_time=3), zone=3)
    played = on_one_count(druid, "cast zap foe", "withdraw", party_first)
    assert (played["foe"].zone, "entangled" in played["foe"].conditions) == (4, True)


@cases("party_first", [True, False])
@cases(("reply", "zone", "loss"), [("withdraw", 4, 0), ("move 5", 5, 5)])
def test_a_shove_finds_a_foe_who_is_leaving_where_it_stood(party_first, reply, zone, loss):
    played = on_one_count(hero(zone=3, **FIVE), "shove foe", reply, party_first)
    assert (played["foe"].zone, lost(played, "foe")) == (zone, [loss])


@cases("step", [1, -1])
def test_a_ward_holds_against_the_lever_that_fells_its_keeper(step):
    lever = {"id": "lever", "name": "lever", "zone": 1, "results": [{"do": "harm", "dice": 7, "zone": 4}]}
    enemies = [mate(zone=4, hp=1), foe(zone=4, boss={"warded_by": ["mate"]})][::step]
    played = scene(*enemies, hero="work lever", field=FIELD, top={"things": [lever]})
    assert (played["mate"].status, lost(played, "foe")) == ("dead", [0])
