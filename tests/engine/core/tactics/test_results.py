"""Each kind of result, and the order in which the field settles."""

import pytest

from engine.core.dice import Dice
from engine.core.fight import DEAD, ENEMIES, FLED, PARTY, UNCONSCIOUS, UP, Arrival
from engine.core.tactics import bosses
from engine.core.tactics.goals import outcome_by_goals
from engine.core.tactics.ground import light
from engine.core.tactics.guarding import guard_of
from engine.core.tactics.orders import Guard, Shove, Work, may_work
from engine.core.tactics.records import Boss, Goal, Ground, Phase, Result, Thing, WindUp
from engine.core.tactics.results import pushed_to
from engine.core.tactics.wind_ups import damage_to_break
from tests.engine.core.tactics.bare_field import HOOKS, Field, fixed, harm, one

cases = pytest.mark.parametrize
SMASH = WindUp("smash", (harm(7),), reach=4)
LESS_THAN_NOTHING = Dice(1, 1, -5)


def pulled(*results, cast=(), **keys):
    """`h1`, in zone 1, has worked a lever with these results."""
    field = Field(one("h1", 1), *(cast or [one("g1", 3)]), things=(Thing("lever", 1, results),), **keys)
    field.do(Work, field.h1, thing="lever")
    return field


def healths(field):
    return [who.health for who in field.fight.combatants]


def test_a_result_with_no_zone_falls_on_the_things_and_spares_the_fallen():
    fallen = one("g2", 1, 5, status=UNCONSCIOUS)
    assert healths(pulled(harm(3), cast=[one("g1", 1), fallen, one("g3", 2)])) == [17, 17, 5, 20]


def test_a_result_can_spare_the_workers_side():
    assert healths(pulled(harm(3, spares_allies=True), cast=[one("h2", 1), one("g1", 1)])) == [20, 20, 17]


def test_a_result_and_a_hazard_do_at_least_1():
    assert healths(pulled(Result("harm", 3, LESS_THAN_NOTHING))) == [20, 19]
    assert Field(one("h1", 1), one("g1", 3), ground={3: Ground(hazard=LESS_THAN_NOTHING)}).close() == [20, 19]


@cases(
    ("result", "burning"),
    [
        (Result("light", 2), 3),
        (harm(1, zone=2, word="fire"), 3),
        (harm(1, zone=2, word="cold"), 0),
        (Result("condition", 2, word="fire"), 0),
    ],
)
def test_a_torch_or_a_harm_of_fire_lights_fuel(result, burning):
    assert pulled(result, ground={2: Ground(fuel=fixed(1))}).fight.ground_at(2).burning == burning


def test_fire_spreads_to_both_sides():
    straw = Ground(fuel=fixed(1))
    field = Field(one("h1", 5), one("g1", 5), ground={1: straw, 2: straw, 3: straw})
    light(field.referee, 2)
    field.close()
    assert [ground.burning for ground in field.fight.ground] == [3, 2, 3, 0, 0]


def test_only_opening_opens_a_closed_zone():
    assert pulled(harm(1, zone=2), ground={2: Ground(closed=True)}).fight.ground_at(2).closed


def test_new_ground_may_bring_a_new_name():
    field = pulled(Result("ground", 2, ground=Ground(name="ruin")), ground={2: Ground(name="bridge")})
    assert [ground.name for ground in field.fight.ground] == ["", "ruin", "", "", ""]


def test_a_push_moves_everyone_there_but_its_cause():
    field = pulled(Result("push"), cast=[one("g1", 1)])
    assert (field.h1.zone, field.g1.zone) == (1, 2)
    field = Field(one("h1", 2), one("g1", 2, wind_ups=(WindUp("gust", (Result("push", 2),)),)))
    field.close()
    assert (field.h1.zone, field.g1.zone) == (1, 2)


def test_nobody_is_pushed_off_either_end_of_the_field():
    field = Field(one("h1", 1), one("g1", 5))
    assert [pushed_to(field.fight, HOOKS, who) for who in field.fight.combatants] == [1, 5]


def test_a_shove_breaks_a_wind_up():
    field = Field(one("h1", 3), one("g1", 3, wind_ups=(SMASH,)))
    field.do(Shove, field.h1, field.g1)
    assert field.close() == [20, 20]


def test_a_hazard_spares_the_fallen():
    field = Field(one("h1", 1), one("g1", 3, 5, status=UNCONSCIOUS), ground={3: Ground(hazard=fixed(2))})
    assert field.close() == [20, 5]


@cases(
    ("result", "left", "coming"),
    [(Result("bring", who=("g2", "g3")), ["g4"], 2), (Result("stop", who=("g2",)), ["g3", "g4"], 0)],
)
def test_reserves_who_are_called_or_stopped_are_reserves_no_more(result, left, coming):
    fight = pulled(result, reserves=tuple(one(name, 5) for name in ("g2", "g3", "g4"))).fight
    assert ([who.id for who in fight.reserves], len(fight.to_come)) == (left, coming)


def test_a_thing_can_end_every_ward_and_nothing_else_does():
    def cast():
        return [one("g1", 3, boss=Boss(warded_by=("g2",))), one("g2", 3)]

    assert pulled(Result("end-ward"), cast=cast()).g1.boss.warded_by == ()
    assert pulled(harm(1, zone=2), cast=cast()).g1.boss.warded_by == ("g2",)


@cases(
    ("keys", "warded_by"),
    [
        ({}, ()),
        ({"reserves": (one("g3", 5), one("g2", 5))}, ("g2",)),
        ({"to_come": (Arrival(9, one("g2", 5)),)}, ("g2",)),
        ({"reserves": (one("g3", 5),)}, ()),
    ],
)
def test_a_ward_ends_for_good_unless_one_who_gives_it_may_yet_come(keys, warded_by):
    assert Field(one("h1", 1), one("g1", 3, boss=Boss(warded_by=("g2",))), **keys).g1.boss.warded_by == warded_by


@cases(
    ("boss", "status", "shrugs"),
    [(Boss(0, ("g2",)), UP, True), (Boss(0), UP, False), (Boss(2), UNCONSCIOUS, False), (None, UP, False)],
)
def test_a_boss_that_stands_shrugs_things_off_with_resolve_or_under_a_ward(boss, status, shrugs):
    field = Field(one("h1", 1), one("g1", 3, boss=boss, status=status), one("g2", 3))
    assert bosses.would_shrug_off(field.fight, field.g1) == shrugs


@cases(("at", "health"), [(1, 1), (33, 6)])
def test_a_second_phase_begins_at_a_whole_point_and_never_at_0(at, health):
    field = Field(one("h1", 1), one("g1", 3, boss=Boss(phase=Phase(at))))
    field.strike(field.g1, 20)
    assert (field.g1.health, field.g1.boss.in_second_phase) == (health, True)


def test_a_boss_that_starts_hurt_starts_in_its_second_phase_and_keeps_its_wind_ups():
    field = Field(one("h1", 1), one("g1", 3, 9, boss=Boss(phase=Phase()), wind_ups=(SMASH,)))
    assert (field.g1.boss.in_second_phase, field.close()) == (True, [13, 9])


def test_a_hazard_can_begin_a_second_phase():
    field = Field(one("h1", 1), one("g1", 3, boss=Boss(phase=Phase())), ground={3: Ground(hazard=fixed(15))})
    assert (field.close(), field.g1.boss.in_second_phase) == ([20, 10], True)


def test_a_fallen_boss_does_not_feed():
    field = Field(one("h1", 1), one("g1", 3, boss=Boss(feeds_on=("g2",), feeds=5)), one("g2", 3))
    field.strike(field.g1, 20)
    assert field.close() == [20, 0, 20]


def test_a_wind_up_that_fells_its_neighbour_stops_that_ones():
    field = Field(one("h1", 3), one("g1", 3, wind_ups=(SMASH,)), one("g2", 3, 7, wind_ups=(SMASH,)))
    assert field.close() == [13, 20, 0]


@cases(("damage", "taken"), [(7, 4), (8, 4)])
def test_a_guard_takes_half_of_a_wind_up_rounded_up(damage, taken):
    field = Field(one("h1", 1), one("g1", 3, wind_ups=(WindUp("smash", (harm(damage),), reach=4),)))
    field.do(Guard, field.h1, field.h1)
    assert field.close() == [20 - taken, 20]


def test_a_guard_holds_only_beside_its_charge_and_ends_when_the_guard_falls():
    field = Field(one("h1", 1), one("h2", 1), one("g1", 3))
    field.do(Guard, field.h1, field.h2)
    field.h2.zone = 2
    assert guard_of(field.fight, field.h2) is None
    field.h2.zone, field.h1.status = 1, UNCONSCIOUS
    assert guard_of(field.fight, field.h2) is None
    field.strike(field.h1, 20)
    assert not field.h1.is_guarding


def test_one_guards_an_ally_only_in_ones_own_zone():
    field = Field(one("h1", 1), one("h2", 2), one("g1", 3))
    assert Guard(HOOKS).why_not_at(field.fight, field.h1, None, field.h2).key == "not-beside"


def test_a_fallen_foe_holds_no_narrow_place():
    field = Field(one("h1", 1), one("g1", 2, status=UNCONSCIOUS), ground={2: Ground(abreast=1)})
    assert field.refusal(field.h1, 3) is None


@cases(
    ("keys", "may"),
    [
        ({"side": PARTY}, True),
        ({"side": ENEMIES}, False),
        ({"who": ("h1",)}, True),
        ({"who": ("h2",)}, False),
        ({"done_by": PARTY}, False),
        ({"done_by": PARTY, "repeats": True}, True),
    ],
)
def test_who_may_work_a_thing(keys, may):
    assert may_work(one("h1", 1), Thing("lever", 1, **keys)) == may


def test_a_thing_that_repeats_takes_all_its_actions_again():
    field = Field(one("h1", 1), one("g1", 3), things=(Thing("crank", 1, (harm(1, zone=3),), needed=2, repeats=True),))
    for _ in range(3):
        field.do(Work, field.h1, thing="crank")
    assert field.g1.health == 19


@cases(("owner", "heroes", "begins"), [(UP, (UP, UNCONSCIOUS), True), (UNCONSCIOUS, (UP, UP), False)])
def test_only_someone_who_stands_winds_up(owner, heroes, begins):
    cast = [one(f"h{n}", 1, status=status) for n, status in enumerate(heroes)]
    assert bool(Field(*cast, one("g1", 3, wind_ups=(SMASH,), status=owner)).g1.winding) == begins


@cases(("more", "reserves", "begins"), [((), ("g3", "g2"), True), ((), ("g3",), False), ((harm(1),), (), True)])
def test_a_call_for_help_begins_only_while_someone_is_left_to_call_or_it_does_more(more, reserves, begins):
    call = WindUp("call", (Result("bring", who=("g2",)), *more), at="self")
    field = Field(one("h1", 1), one("g1", 3, wind_ups=(call,)), reserves=tuple(one(name, 5) for name in reserves))
    assert bool(field.g1.winding) == begins


def test_of_two_zones_as_good_the_nearer_is_aimed_at():
    for far, near in ((1, 4), (5, 2)):
        assert Field(one("h1", far), one("h2", near), one("g1", 3, wind_ups=(SMASH,))).g1.winding.zone == near


def test_friends_count_against_a_zone_unless_every_result_spares_them():
    half_kind = WindUp("smash", (harm(1, spares_allies=True), harm(1)), reach=4)
    assert Field(one("h1", 1), one("h2", 2), one("g2", 2), one("g1", 3, wind_ups=(half_kind,))).g1.winding.zone == 1


@cases(("breaks_at", "needed", "broken"), [(0, 0, False), (1, 1, True)])
def test_a_point_of_damage_breaks_only_a_wind_up_that_says_so(breaks_at, needed, broken):
    field = Field(one("h1", 3), one("g1", 3, wind_ups=(WindUp("smash", (harm(7),), breaks_at=breaks_at),)))
    assert damage_to_break(field.fight, field.g1) == needed
    field.strike(field.g1, 1)
    assert (field.g1.winding is None) == broken
    assert broken or damage_to_break(field.fight, field.g1) == 0


def test_a_foes_flight_is_no_escape_of_the_partys_and_a_felling_needs_a_survivor():
    field = Field(one("h1", 1, status=DEAD), one("g1", 3, status=FLED), one("g2", 3))
    for goal in (Goal("escape", PARTY), Goal("fell", PARTY, 1)):
        field.fight.goals = (goal,)
        assert outcome_by_goals(field.fight, False) is None


def test_a_wind_up_does_not_land_if_its_owner_falls_just_before_the_round_closes():
    field = Field(one("h1", 1), one("g1", 3, wind_ups=(SMASH,)))
    field.g1.status = UNCONSCIOUS
    assert field.close() == [20, 20]


def test_a_boss_who_is_out_begins_no_second_phase():
    field = Field(one("h1", 1), one("g1", 1, 5, status=UNCONSCIOUS, boss=Boss(phase=Phase(results=(harm(3),)))))
    assert (field.h1.health, field.g1.boss.in_second_phase) == (20, False)
