"""What the log says of the field."""

import pytest

from engine.core.fight import UNCONSCIOUS
from engine.core.tactics.ground import light
from engine.core.tactics.orders import Guard, Work
from engine.core.tactics.records import Boss, Ground, Result, Thing, WindUp
from tests.engine.core.tactics.bare_field import Field, fixed, harm, one

cases = pytest.mark.parametrize


def log_of(field):
    """A list that gains the key of each event from now on."""
    keys = []
    field.referee.tell = lambda event_type, *_, **__: keys.append(event_type.key)
    return keys


def test_a_fire_is_said_to_burn_out_after_its_third_round():
    field = Field(one("h1", 1), one("g1", 2), ground={4: Ground(fuel=fixed(2))})
    light(field.referee, 4)
    log = log_of(field)
    for _ in range(3):
        field.next()
    assert log == ["round", "round", "zone-burns-out", "round"]


def test_a_guard_is_said_to_hold_the_way_or_to_shield_an_ally():
    log = log_of(field := Field(one("h1", 1), one("h2", 1), one("g1", 2)))
    field.do(Guard, field.h1, field.h1)
    field.do(Guard, field.h2, field.h1)
    assert log == ["guards-way", "guards-ally"]


@cases("closed", [False, True])
def test_only_a_way_that_was_closed_is_said_to_open(closed):
    lever = Thing("lever", 1, (Result("open", zone=3),))
    log = log_of(field := Field(one("h1", 1), one("g1", 2), ground={3: Ground(closed=closed)}, things=(lever,)))
    field.do(Work, field.h1, thing="lever")
    assert ("zone-opens" in log) == closed


@cases(
    ("at", "zone", "told"), [("zone", 2, "wind-up-lands"), ("zone", 1, "wind-up-misses"), ("self", 1, "wind-up-lands")]
)
def test_a_wind_up_is_said_to_miss_when_it_was_aimed_and_finds_nobody(at, zone, told):
    log = log_of(field := Field(one("h1", 2), one("ogre", 2, wind_ups=(WindUp("smash", (harm(7),), at),))))
    field.h1.zone = zone
    field.close()
    assert log == [told]


@cases(("status", "told"), [("up", ["wind-up-broken"]), (UNCONSCIOUS, [])])
def test_a_wind_up_is_said_to_break_only_while_its_owner_stands(status, told):
    log = log_of(field := Field(one("h1", 2), one("ogre", 2, wind_ups=(WindUp("smash", (harm(7),), breaks_at=5),))))
    field.strike(field.ogre, 20 if status == UNCONSCIOUS else 5)
    assert log == told


def test_a_ward_is_said_to_end_once():
    log = log_of(field := Field(one("h1", 1), one("g1", 2), one("chief", 2, boss=Boss(warded_by=("g1",)))))
    field.strike(field.g1, 20)
    field.strike(field.chief, 1)
    assert log == ["boss-ward-ends"]
