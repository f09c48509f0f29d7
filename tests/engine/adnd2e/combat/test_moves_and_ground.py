"""Where a move or a flight ends on difficult ground, and what the shared field rules do under these rules."""

import pytest

from engine.adnd2e.combat.declared_moves import is_pending, zones_bound_for, zones_entered
from engine.adnd2e.combat.movement import flight_ends, has_room
from engine.adnd2e.combat.stray_shots import melee_around
from engine.adnd2e.state import Area
from engine.core.orders import Order
from tests.engine.adnd2e.scripted import caster, foe, hero, lost, needs
from tests.support.adnd2e_scenes import (
    BOW,
    FIELD,
    FIVE,
    bears,
    ground,
    mate,
    pal,
    position,
    scene,
    spell,
    verdict,
    zones,
)

cases = pytest.mark.parametrize


def lever(*results):
    return {"field": FIELD, "top": {"things": [{"name": "lever", "zone": 1, "results": list(results)}]}}


@cases(
    ("order", "pursuer", "entered"),
    [
        (Order("withdraw"), 6, [3]),
        (Order("flee"), 6, [3, 2]),
        (Order("flee"), 3, [3, 2, 1]),
        (Order("charge", (1,)), 6, [5, 6]),
        (Order("attack", (1,)), 6, []),
        (Order("attack", (1,), zone=5), 6, [5]),
    ],
)
def test_the_zones_that_an_order_may_leave_someone_in(order, pursuer, entered):
    fight, mover, _ = position(hero(zone=4, move=6), foe(zone=6, move=pursuer))
    assert list(zones_entered(fight, mover, order)) == entered


@cases(
    ("state", "pending"),
    [
        ({}, True),
        ({"foiled": True}, False),
        ({"waves_done": 1}, False),
        ({"waves_done": 1, "bound_for": 2}, True),
        ({"waves_done": 1, "casting_ends": 1}, True),
    ],
)
def test_an_order_is_pending_until_it_has_taken_effect(state, pending):
    fight, mover, _ = position(foe(zone=6))
    mover.order = Order("move", zone=2)
    for name, value in state.items():
        setattr(mover, name, value)
    assert (is_pending(mover), list(zones_bound_for(fight, mover))) == (pending, [2] * pending)


def test_there_is_no_room_in_a_closed_or_a_full_zone_unless_one_is_there_already():
    layout = [{"zone": 1, "closed": True}, {"zone": 2, "abreast": 1}, {"zone": 3, "closed": True}]
    fight, walker, *_ = position(pal(zone=2), foe(zone=6), field=FIELD, top={"ground": layout})
    assert [has_room(fight, walker, zone) for zone in (1, 2, 3, 4)] == [True, False, False, True]


@cases(
    ("move", "layout", "ends_in"),
    [
        (9, [{"zone": 2, "abreast": 1}], 3),
        (12, [{"zone": 3, "closed": True}], 4),
        (3, [{"zone": 1, "closed": True}], 4),
        (18, [{"zone": 1, "closed": True}, {"zone": 2, "abreast": 1}], 3),
    ],
)
def test_a_flight_stops_short_of_a_closed_or_a_full_zone(move, layout, ends_in):
    fight, runner, *_ = position(hero(zone=5, move=move), pal(zone=2), foe(zone=6), field=FIELD, top={"ground": layout})
    assert flight_ends(fight, runner) == ends_in


def test_so_does_a_foes():
    fight, *_, runner = position(foe(zone=2, move=9), **ground(5, closed=True))
    assert flight_ends(fight, runner) == 4


def test_nobody_gives_chase_through_a_closed_zone():
    fight, runner, _ = position(hero(zone=3, move=3), foe(zone=6), **ground(5, closed=True))
    assert flight_ends(fight, runner) == 0


@cases(("web_in", "ends_in"), [(4, 4), (6, 0)])
def test_a_flight_ends_in_a_web_only_if_it_gets_that_far(web_in, ends_in):
    fight, mage, runner = position(caster("mage", 9, "web", move=1), foe(zone=3, move=6))
    fight.areas = (Area(mage.sheet.spells["web"], web_in, 0, 1),)
    assert flight_ends(fight, runner) == ends_in


def test_a_gap_in_the_first_zone_stops_a_walker():
    assert verdict("move 1", hero(zone=2), foe(zone=6), field={"gap": 1}) == "gap-in-the-way"


@cases(("flies", "zone"), [(0, 1), (12, 2)])
def test_only_a_flier_is_shoved_over_a_gap(flies, zone):
    played = scene(foe(flies=flies), hero="shove foe", dice={"hero.attack": [20]}, field=FIELD | {"gap": 2})
    assert zones(played, "foe") == [zone]


@cases(
    ("shover", "target", "needed"),
    [
        ({}, {"dexterity": 16}, [12]),
        ({}, {"dexterity": 16, "conditions": ["prone"]}, [10]),
        ({"strength": 16}, {}, [10]),
    ],
)
def test_a_shove_counts_dexterity_unless_it_is_lost_and_strengths_bonus_to_hit(shover, target, needed):
    assert needs(scene(hero(**shover), foe(**target), hero="shove foe", field=FIELD)) == needed


def test_a_sleeper_is_shoved_with_no_roll_and_wakes():
    played = scene(foe(conditions=["asleep"]), hero="shove foe", field=FIELD)
    assert (needs(played), zones(played, "foe"), bears(played, "foe")) == ([], [2], set())


@cases(("order", "zone"), [("move 1", 2), ("move 4", 4), ("move 5", 5)])
def test_a_shove_shortens_an_advance_that_is_still_to_come_but_no_retreat(order, zone):
    played = scene(
        hero(zone=3), foe(zone=3), mate(zone=3), hero="shove foe", foe=order, dice={"hero.attack": [20]}, field=FIELD
    )
    assert zones(played, "foe") == [zone]


@cases(
    ("condition", "victim", "takes"),
    [
        ("held", {}, True),
        ("held", {"immune": ["hold"]}, False),
        ("held", {"boss": True}, False),
        ("afraid", {"boss": True}, False),
        ("blind", {"boss": True}, True),
    ],
)
def test_a_things_condition_is_stopped_by_immunity_and_by_resolve(condition, victim, takes):
    keys = lever({"do": "condition", "condition": condition, "rounds": 2, "zone": 3})
    played = scene(foe(zone=3, **victim), hero="work lever", **keys)
    assert (played["foe"].conditions, len(played.events("result-afflicts"))) == ({condition: 2} if takes else {}, takes)


def test_a_things_harm_can_kill_by_shock_and_spoils_a_spell():
    keys = lever({"do": "harm", "dice": 50, "zone": 3})
    assert (
        scene(foe(zone=3), hero="work lever", dice={"foe.save": [1]}, massive_damage=True, **keys)["foe"].status
        == "dead"
    )
    mage = caster("mage", 1, spell(damage=5), name="Foe", zone=3)
    assert lost(scene(mage, hero="work lever", foe="cast zap hero", spell_disruption=True, **keys), "hero") == [0]


@cases(
    ("before", "becomes", "after"),
    [({"cover": True}, {"high_ground": True}, "high-ground"), ({"high_ground": True}, {"cover": True}, "cover-half")],
)
def test_those_on_ground_that_changes_have_its_new_terrain_and_keep_their_other_conditions(before, becomes, after):
    keys = lever({"do": "ground", "zone": 3, "becomes": becomes})
    keys["top"]["ground"] = [{"zone": 3} | before]
    assert bears(scene(foe(zone=3, conditions=["blind"]), hero="work lever", **keys), "foe") == {after, "blind"}


def test_a_foe_whom_one_wind_up_fells_does_not_land_its_own():
    smash = {"wind_ups": [{"name": "smash", "results": [{"do": "harm", "dice": 7}], "steady": True}]}
    assert lost(scene(foe(**smash), mate(hp=7, **smash)), "hero") == [7]


def test_whoever_is_winding_up_makes_no_free_attack():
    smash = [{"name": "smash", "results": [{"do": "harm", "dice": 7}]}]
    assert needs(scene(hero(zone=3), foe(zone=3, wind_ups=smash), hero="move 1"), "foe") == []


@cases(("archer_in", "needed"), [(1, 15 + 4), (3, 15)])
def test_cover_counts_only_from_another_zone(archer_in, needed):
    played = scene(hero(weapons=[BOW], zone=archer_in), foe(zone=3), hero="attack foe", field={"cover": {"half": [3]}})
    assert needs(played) == [needed]


@cases(("dodgeable", "needed"), [(True, 19 - 4), (False, 19)])
def test_cover_helps_only_against_a_blast(dodgeable, needed):
    cast = caster("mage", 1, spell(damage=4, save="half", dodgeable=dodgeable)), foe(zone=3, conditions=["hindered"])
    played = scene(*cast, hero="cast zap foe", field={"cover": {"half": [3]}})
    assert needs(played, "foe", "save") == [needed]


@cases(
    ("friend", "strays"),
    [({"zone": 3}, 1), ({"zone": 3, "conditions": ["held"]}, 0), ({"zone": 2}, 0)],
)
def test_a_shot_strays_only_where_an_able_friend_stands(friend, strays):
    cast = hero(weapons=[BOW]), pal(**friend), foe(zone=3), mate(zone=3)
    assert len(scene(*cast, hero="attack foe", firing_into_melee=True).rolls("hero", "stray")) == strays


def test_the_die_for_a_stray_shot_has_no_face_for_the_fallen():
    cast = (
        hero(weapons=[BOW]),
        pal(zone=3, **FIVE),
        foe(zone=3, size="large"),
        mate(zone=3, hp=5),
        foe(name="Third", zone=3),
    )
    played = scene(*cast, hero=["wait", "attack foe"], pal="attack mate", firing_into_melee=True)
    assert played.rolls("hero", "stray")[0].dice.sides == 1 + 2 + 1


def test_a_shooter_among_foes_has_no_friend_there_to_hit():
    played = scene(hero(weapons=[BOW]), mate(), hero="attack foe", firing_into_melee=True)
    assert played.rolls("hero", "stray") == []


def test_a_shove_does_not_shorten_an_advance_that_shares_its_count():
    dice = {"party.initiative": [2], "enemies.initiative": [2 + 3], "hero.attack": [20]}
    cast = hero(zone=3), foe(zone=3), mate(zone=3)
    assert zones(scene(*cast, hero="shove foe", foe="move 1", dice=dice, first=None, field=FIELD), "foe") == [1]


def test_a_blow_meets_no_cover_on_someone_who_is_shoved_into_it_on_the_same_count():
    keys = {"dice": {"hero.attack": [20]}, "field": FIELD | {"cover": {"half": [2]}}}
    played = scene(pal(speed=3), hero="shove foe", pal="attack foe", **keys)
    assert (zones(played, "foe"), needs(played, "pal")) == ([2], [15])


def test_a_move_does_not_halt_for_a_foe_in_a_zone_that_is_full():
    cast = hero(zone=5), pal(zone=4), foe(zone=1), mate(zone=3)
    played = scene(*cast, hero="move 2", mate="move 4", first="enemies", **ground(4, abreast=1))
    assert zones(played, "hero") == [2]


def test_a_things_harm_that_a_ward_stops_spoils_no_spell():
    boss = caster("mage", 1, spell(damage=5), name="Foe", zone=3, boss={"warded_by": ["mate"]})
    keys = lever({"do": "harm", "dice": 1, "zone": 3}) | {"spell_disruption": True}
    assert lost(scene(boss, mate(zone=6), hero="work lever", foe="cast zap hero", **keys), "hero") == [5]


def test_a_friend_who_is_still_on_the_way_to_a_target_counts_among_those_whom_a_shot_may_go_for():
    fight, archer, friend, target = position(pal(), foe(zone=3), firing_into_melee=True)
    assert melee_around(fight, archer, target, [friend]) == [target, friend]


def test_a_shot_does_not_stray_for_a_held_friend_beside_the_shooter():
    played = scene(hero(weapons=[BOW]), pal(conditions=["held"]), hero="attack foe", firing_into_melee=True)
    assert played.rolls("hero", "stray") == []
