"""Spells of one's own making, for the combinations of keys that no built-in spell has."""

import pytest

from engine.adnd2e.spells.dispelling import chance_to_dispel, spells_on
from engine.adnd2e.spells.going_off import zones_lit
from engine.adnd2e.spells.kinds import takes_out
from engine.adnd2e.spells.resolution import first_few
from engine.adnd2e.spells.shapes import can_catch_allies, victims
from engine.adnd2e.state import EffectState
from engine.core.odds.explorer import odds_of
from engine.core.orders import Order
from tests.engine.adnd2e.scripted import caster, foe, hero, lost, needs, power
from tests.support.adnd2e_scenes import FIVE, bears, ground, mate, position, scene, spell

cases = pytest.mark.parametrize
RELEASE = {"script": {"answers": {"hero": ["release"]}}}
DISPEL = spell("Dispel", shape="zone", dispels=True)


def mage(*spells, **keys):
    return caster("mage", 5, *spells, **keys)


def zap(target=None, *others, keys=None, **fields):
    return scene(mage(spell(**fields)), target or foe(zone=3), *others, hero="cast zap foe", **keys or {})


def made(**fields):
    return position(mage(spell(**fields)))[1].sheet.spells["zap"]


def area(name, rounds=5, **fields):
    return spell(name, shape="zone", lasting={"rounds": rounds} | fields.pop("lasting", {}), **fields)


def areas(played):
    return [(each.spell.id, each.zone) for each in played.game.fight.areas]


@cases(("second", "left"), [("entangled", {"entangled"}), ("silenced", {"silenced"})])
def test_a_condition_outlasts_its_area_only_under_another_that_gives_it(second, left):
    cast = mage(area("Short", 1, condition="entangled")), mage(area("Long", condition=second), name="Pal"), foe(zone=3)
    played = scene(*cast, hero="cast short foe", pal="cast long foe", rounds=2)
    assert (areas(played), bears(played, "foe")) == ([("long", 3)], left)


def test_a_second_area_acts_on_whoever_enters_it_though_nobody_enters_the_first():
    cast = mage(area("Near", damage=1), area("Far", damage=5)), foe(zone=6)
    played = scene(*cast, hero=["cast near zone 2", "cast far zone 5"], foe=["wait", "move 5"])
    assert lost(played, "foe") == [5]


def test_whoever_leaves_an_area_that_only_hurts_is_hurt_no_more():
    wall = area("Wall", damage=5, lasting={"each_round": True})
    assert lost(scene(mage(wall), foe(zone=3), hero="cast wall foe", foe=["wait", "move 4"]), "foe") == [5]


def test_an_area_hurts_those_who_stay_even_if_they_have_its_condition():
    assert lost(
        zap(shape="zone", damage=5, condition="blind", lasting={"rounds": 5, "each_round": True}, keys={"rounds": 2}),
        "foe",
    ) == [10]


@cases(("fire_in", "left"), [(3, []), (4, [("web", 3)])])
def test_fire_burns_only_the_web_of_its_own_zone(fire_in, left):
    cast = (
        mage(area("Web", condition="hindered", lasting={"burns_for": 2}), spell(damage=1, element="fire")),
        foe(zone=3),
        mate(zone=fire_in),
    )
    assert areas(scene(*cast, hero=["cast web foe", "cast zap mate"])) == left


@cases(("element", "victim_in", "damage"), [("fire", 3, 5 + 2), ("cold", 3, 5), ("fire", 4, 5)])
def test_the_odds_of_a_fire_spell_count_the_web_that_it_burns(element, victim_in, damage):
    spells = (
        area("Web", condition="hindered", lasting={"burns_for": 2}),
        area("Fog", condition="blind"),
        spell(damage=5, element=element),
    )
    played = scene(mage(*spells), foe(zone=3), mate(zone=victim_in), hero=["cast web foe", "cast fog mate"])
    rules, fight = played.game.rules, played.game.fight
    assert odds_of(rules, fight, rules.verbs["cast"], 0, Order("cast", (2,), "zap")).expected_damage == damage


@cases(
    ("fields", "layout", "lit"),
    [
        ({"element": "fire"}, {"fuel": 1}, [3]),
        ({"element": "fire"}, {"fuel": 1, "burning": True}, []),
        ({"element": "fire"}, {"hazard": 1}, []),
        ({"element": "cold"}, {"fuel": 1}, []),
    ],
)
def test_only_fire_lights_and_only_fuel_that_is_not_burning(fields, layout, lit):
    fight, wizard, _ = position(mage(spell(damage=1, **fields)), foe(zone=3), **ground(3, **layout))
    assert zones_lit(fight, wizard, Order("cast", (1,), "zap")) == lit


def test_a_spell_is_fire_only_if_it_does_fire_damage():
    assert (made(damage=1, element="cold").is_fire, made(damage=1, element="fire").is_fire) == (False, True)
    assert not made(condition="blind", element="fire").is_fire


def test_an_area_of_fire_that_is_not_yet_aimed_lights_nothing():
    fight, wizard, _ = position(mage("fireball"), foe(zone=3), **ground(3, fuel=1))
    assert zones_lit(fight, wizard, Order("cast", thing="fireball")) == []


def test_the_odds_of_fire_on_a_web_with_nobody_in_it_are_of_no_harm():
    game = scene(mage("web", "fireball"), foe(zone=6), hero="cast web zone 3").game
    found = odds_of(game.rules, game.fight, game.rules.verbs["cast"], 0, Order("cast", thing="fireball", area=3))
    assert (found.chance(lambda result: not result.damage)) == 1


@cases(("source", "level", "chance"), [(0, 30, 1), (1, 5, 10 / 20), (1, 30, 1 / 20)])
def test_the_chance_to_dispel(source, level, chance):
    _, wizard, _ = position(mage(DISPEL))
    assert chance_to_dispel(wizard, wizard.sheet.spells["dispel"], source, level) == pytest.approx(chance)


def test_only_what_a_spell_keeps_on_someone_can_be_dispelled():
    _, bearer, _ = position(hero(conditions=["blessed", "prone", "webbed", "blind"]))
    levels = {"blessed": 3, "prone": 3, "webbed": 3, "blind": 0, "hasted": 3}
    bearer.effect_states = tuple(EffectState(name, 0, level) for name, level in levels.items())
    assert [state.id for state in spells_on(bearer)] == ["blessed"]


@cases(("zone", "face", "left"), [(3, 11, 0), (3, 10, 1), (4, None, 1)])
def test_an_area_is_dispelled_by_a_roll_and_only_in_the_zone_aimed_at(zone, face, left):
    cast = mage(DISPEL), mage(area("Fog", condition="silenced"), name="Foe", zone=6)
    dice = {"hero.dispel": [face]} if face else {}
    played = scene(*cast, foe="cast fog zone 3", hero=f"cast dispel zone {zone}", first="enemies", dice=dice)
    assert len(areas(played)) == left


def test_a_summoned_creature_that_is_dispelled_vanishes_and_a_blessed_one_stays():
    summons, boon = spell(summons="goblin", duration=9, shape="self"), spell("Boon", condition="blessed", helpful=True)
    orders = {"hero": ["cast boon hero", "cast zap", "cast dispel zone 1"], "summoned-goblin-1": ["wait"]}
    played = scene(mage(summons, boon, DISPEL), foe(zone=6), orders=orders)
    assert [(played[who].status, bears(played, who)) for who in ("hero", "summoned-goblin-1")] == [
        ("up", set()),
        ("dead", set()),
    ]


def test_a_summoned_creature_that_is_dispelled_has_no_other_spell_left_to_dispel():
    summons, boon = spell(summons="goblin", duration=9, shape="self"), spell("Boon", condition="blessed", helpful=True)
    orders = ["cast zap", "cast boon summoned-goblin-1", "cast dispel zone 1"]
    played = scene(mage(summons, boon, DISPEL), foe(zone=6), hero=orders, orders={"summoned-goblin-1": ["wait"]})
    assert [event.detail for event in played.events("dispelled")] == ["summoned"]


@cases(("die", "loss"), [(5, 5), (6, 0)])
def test_a_dispel_spoils_only_a_spell_of_a_later_count(die, loss):
    dice = {"party.initiative": [5], "enemies.initiative": [die]} | ({} if loss else {"hero.dispel": [20]})
    cast = mage(DISPEL), mage(spell(damage=5), name="Foe", zone=3)
    assert lost(scene(*cast, hero="cast dispel foe", foe="cast zap hero", dice=dice, first=None), "hero") == [loss]


@cases(("zone", "left"), [(3, {"disfavoured"}), (4, set())])
def test_a_prayer_weighs_on_foes_up_to_20_yards_away(zone, left):
    assert bears(scene(caster("cleric", 5, "prayer"), foe(zone=zone), hero="cast prayer"), "foe") == left


@cases(("doubled", "undead", "loss"), [(True, True, 10), (True, False, 5), (False, True, 5)])
def test_some_spells_do_double_to_the_undead(doubled, undead, loss):
    assert lost(zap(foe(undead=undead), damage=5, doubled_on_undead=doubled), "foe") == [loss]


@cases(("size", "loss"), [("large", 9), ("medium", 5)])
def test_a_spell_may_do_other_damage_to_the_large(size, loss):
    assert lost(zap(foe(size=size), damage=5, large=9), "foe") == [loss]


@cases(
    ("fields", "victim", "loss"),
    [({"dodgeable": True}, {}, 4), ({"dodgeable": False}, {}, 8), ({"dodgeable": True}, {"immune": ["force"]}, 0)],
)
def test_nine_tenths_of_cover_halves_a_blast_and_nothing_else(fields, victim, loss):
    target, keys = foe(zone=3, saves=False, **victim), {"field": {"cover": {"nine_tenths": [3]}}}
    assert lost(zap(target, damage=8, impact=1, save="half", keys=keys, **fields), "foe") == [loss + 1]


def test_someone_who_is_immune_to_all_of_a_spell_but_its_impact_makes_no_save():
    played = zap(foe(immune=["force"]), damage=8, impact=1, save="half")
    assert (lost(played, "foe"), played.rolls("foe", "save")) == ([1], [])


def test_a_spell_with_no_save_that_a_ward_stops_spoils_no_casting():
    boss = mage(spell(damage=5), name="Foe", boss={"warded_by": ["mate"]})
    assert lost(zap(boss, mate(), damage=1, keys={"foe": "cast zap hero", "spell_disruption": True}), "hero") == [5]


def test_a_ward_spares_the_boss_and_not_those_listed_after_it():
    boss = foe(zone=3, boss={"warded_by": ["mate"]})
    assert lost(zap(boss, mate(zone=3), damage=5, shape="zone"), "foe", "mate") == [0, 5]


@cases(
    ("means", "order", "rolls"),
    [({"spells": [spell(damage=5)]}, "cast zap foe", 1), ({"items": [power(damage=5)]}, "use gaze foe", 0)],
)
def test_only_a_death_by_a_spell_shakes_a_large_band(means, order, rolls):
    others = [mate(name=f"Mate{n}", morale=20, band="b") for n in range(4)]
    played = scene(mage() | means, foe(hp=5, band="b"), *others, hero=order, morale=True)
    assert len(played.rolls("mate0", "morale")) == rolls


def test_a_cure_can_also_give_a_condition():
    assert bears(scene(mage(spell(healing=1, condition="blessed", duration=2)), hero="cast zap hero"), "hero") == {
        "blessed"
    }


def test_a_boss_spends_no_resolve_on_a_condition_that_leaves_it_in_the_fight():
    played = zap(foe(boss=True), condition="blind", duration=2)
    assert (bears(played, "foe"), played["foe"].boss.resolve) == ({"blind"}, 2)


def test_a_creature_below_the_first_tier_is_in_the_first_tier():
    tiers = [{"over": 1, "condition": "held", "duration": 2}, {"over": 3, "condition": "blind", "duration": 2}]
    assert bears(zap(tiers=tiers), "foe") == {"held"}


def test_a_spell_takes_out_if_one_of_its_tiers_does():
    _, wizard, _ = position(mage("colour-spray", "glitterdust"))
    assert [takes_out(each) for each in wizard.sheet.spells.values()] == [True, False]


@cases("victim", [{"undead": True}, {"speaks": False}])
def test_the_undead_and_the_speechless_are_immune_only_to_the_spells_that_say_so(victim):
    assert lost(zap(foe(**victim), damage=5), "foe") == [5]


@cases(
    ("fields", "images"),
    [({"condition": "blind"}, 0), ({"condition": "blind", "to_hit": "always"}, 1), ({"damage": 1, "shape": "zone"}, 0)],
)
def test_an_image_can_stop_only_a_spell_that_is_an_attack(fields, images):
    played = scene(mage(spell(**fields), thac0=-20), foe(zone=3, conditions=["mirrored"]), hero="cast zap foe")
    assert len(played.rolls("hero", "image")) == images


@cases("first", [{"immune": ["hold"]}, {"conditions": ["stunned"]}, {"conditions": ["held"]}])
def test_a_spell_for_so_many_passes_over_those_on_whom_it_would_be_wasted(first):
    _, wizard, *foes = position(mage(spell(condition="held")), foe(**first), mate())
    assert first_few(foes, wizard.sheet.spells["zap"], 1) == foes[1:]


def test_so_it_does_if_its_condition_leaves_them_able():
    _, wizard, *foes = position(mage(spell(condition="blind")), foe(conditions=["blind"]), mate())
    assert first_few(foes, wizard.sheet.spells["zap"], 1) == foes[1:]


def test_hold_person_on_three_has_no_penalty():
    cast = caster("cleric", 3, "hold-person"), mate(), mate(name="Third")
    assert needs(scene(*cast, hero="cast hold-person foe mate third"), "foe", "save") == [19]


def test_someone_with_no_saving_throw_gains_none_from_a_spells_modifier():
    assert zap(foe(saves=False), damage=4, save="half", save_modifier=2).rolls("foe", "save") == []


@cases(
    ("fields", "can"),
    [
        ({"damage": 1, "shape": "zone"}, True),
        ({"damage": 1, "shape": "foes"}, False),
        ({"damage": 1}, False),
        ({"healing": 1, "shape": "zone"}, False),
    ],
)
def test_only_a_harmful_area_for_all_can_catch_allies(fields, can):
    assert can_catch_allies(made(**fields)) == can


def test_a_wound_ends_a_concentration_with_the_spell_that_it_spoils():
    keys = {"foe": ["wait", "attack hero"], "first": "enemies", "spell_disruption": True}
    played = scene(mage(spell(damage=1, sustained=5)), foe(**FIVE), hero=["cast zap foe"] * 2, **keys)
    assert (lost(played, "foe"), bears(played, "hero")) == ([1], set())


def test_a_concentration_makes_only_its_own_spell_free():
    played = scene(
        mage(spell(damage=1, sustained=5), spell("Other", damage=1)), hero=["cast zap foe", "cast other foe"]
    )
    assert played["hero"].memorised == ()


def test_a_new_concentration_replaces_a_longer_one():
    spells = spell(damage=1, sustained=9), spell("Other", damage=1, sustained=2)
    assert scene(mage(*spells), hero=["cast zap foe", "cast other foe"])["hero"].conditions == {"concentrating": 2}


def test_an_item_is_sustained_with_no_charge_left():
    rod = power(damage=1, sustained=2) | {"charges": 1}
    assert lost(scene(hero(items=[rod]), hero=["use gaze foe"] * 2), "foe") == [2]


def test_a_second_summoning_numbers_on():
    summons = spell(summons="goblin", duration=9, shape="self")
    played = scene(mage(summons, summons), foe(zone=6), hero=["cast zap"] * 2)
    assert [who.id for who in played.game.fight.combatants[2:]] == ["summoned-goblin-1", "summoned-goblin-2"]


def test_a_rolled_amount_is_at_least_1():
    low = {"dice": "1d4-3"}
    played = scene(
        mage(spell(summons="goblin", duration=9, shape="self", amount=low)), hero="cast zap", dice={"hero.effect": [1]}
    )
    assert len(played.game.fight.combatants) == 3
    played = scene(
        mage(spell(condition="mirrored", duration=9, shape="self", amount=low)),
        hero="cast zap",
        dice={"hero.effect": [1]},
    )
    assert played["hero"].effect_states[0].amount == 1
    played = zap(
        foe(zone=3), mate(zone=3), damage=5, shape="zone", most_caught="1d4-3", keys={"dice": {"hero.effect": [1]}}
    )
    assert lost(played, "foe", "mate") == [5, 0]


@cases(("keys", "count"), [({}, 1), ({"amount": {"dice": 5, "most": 3}}, 3)])
def test_how_many_are_summoned(keys, count):
    played = scene(mage(spell(summons="goblin", duration=9, shape="self", **keys)), hero="cast zap")
    assert len(played.game.fight.combatants) == 2 + count


@cases(
    ("caster_in", "gap", "creature", "zone"),
    [(1, 1, "goblin", 2), (3, 3, "goblin", 2), (3, 3, "stirge", 3), (3, 4, "goblin", 3)],
)
def test_a_caster_who_flies_over_a_gap_summons_walkers_beside_it(caster_in, gap, creature, zone):
    cast = mage(spell(summons=creature, duration=9, shape="self"), zone=caster_in, flies=12), foe(zone=6)
    assert scene(*cast, hero="cast zap", field={"gap": gap}).game.fight.combatants[2].zone == zone


def test_a_bolt_passes_over_the_dead_and_those_who_have_yielded():
    fight, wizard, dead, yielded, standing = position(
        mage("lightning-bolt"), foe(zone=2), mate(zone=2), mate(name="Third", zone=3)
    )
    dead.status, yielded.status = "dead", "surrendered"
    order = Order("cast", thing="lightning-bolt", area=3)
    assert victims(fight, wizard, wizard.spell_of(order), order) == [standing]
