"""The field rules on their own."""

import pytest

from engine.core.ai import field_worth
from engine.core.field import furthest_towards
from engine.core.fight import ENEMIES, FLED, PARTY, Arrival, Outcome
from engine.core.tactics import bosses
from engine.core.tactics.description import describe_zone, marks_of, wind_ups_on
from engine.core.tactics.ground import has_cover, is_high, light
from engine.core.tactics.guarding import who_takes_the_blow
from engine.core.tactics.orders import Guard, Shove, Work
from engine.core.tactics.records import COVER, HIGH_GROUND, Boss, Goal, Ground, Phase, Result, Thing, WindUp
from tests.engine.core.tactics.bare_field import HOOKS, RULES, Field, fixed, harm, one


def test_a_narrow_zone_holds_so_many_of_each_side_and_the_fallen_take_no_room():
    field = Field(one("h1", 2), one("h2", 1), one("g1", 3), ground={2: Ground(abreast=1)})
    assert (field.refusal(field.h2, 2), field.refusal(field.g1, 2)) == ("zone-full", None)
    assert furthest_towards(field.fight, field.h2, 3, 2) == 3
    assert furthest_towards(field.fight, field.h2, 3, 1) == 1
    field.strike(field.h1, 20)
    assert field.refusal(field.h2, 2) is None


@pytest.mark.parametrize(
    ("abreast", "guards", "refusal"), [(0, False, None), (2, False, "way-held"), (0, True, "way-held")]
)
def test_numbers_push_past_a_foe_unless_it_stands_in_a_narrow_place_or_guards_the_way(abreast, guards, refusal):
    field = Field(one("h1", 2), one("g1", 2), one("g2", 3), ground={2: Ground(abreast=abreast)})
    if guards:
        field.do(Guard, field.h1, field.h1)
    assert field.refusal(field.g2, 1) == refusal


def test_a_closed_zone_can_only_be_left_until_a_lever_opens_it():
    lever = Thing("lever", 1, (Result("open", zone=2),))
    field = Field(one("h1", 1), one("g1", 2), ground={2: Ground(closed=True)}, things=(lever,))
    assert [field.refusal(field.h1, 2), field.refusal(field.h1, 3), field.refusal(field.g1, 3)] == [
        "way-closed",
        "way-closed",
        None,
    ]
    field.do(Work, field.h1, thing="lever")
    assert field.refusal(field.h1, 2) is None


def test_fire_burns_three_rounds_spreads_a_zone_a_round_and_is_not_lit_twice():
    straw = Ground(fuel=fixed(2))
    field = Field(
        one("h1", 1), one("g3", 3), one("g4", 4), one("g5", 5), ground={1: straw, 3: straw, 4: straw, 5: straw}
    )
    light(field.referee, 3)
    burnt = [field.next()[1:] for _ in range(5)]
    assert burnt == [[18, 20, 20], [16, 18, 20], [14, 16, 18], [14, 14, 16], [14, 14, 14]]
    light(field.referee, 3)
    assert field.next() == [20, 14, 14, 14]


@pytest.mark.parametrize(
    ("ground", "skill", "zone", "health"),
    [
        ({3: Ground(hazard=fixed(4))}, 0, 3, 16),
        ({3: Ground(hazard=fixed(4))}, 1, 2, 20),
        ({2: Ground(drop=fixed(9))}, 0, 2, 11),
        ({3: Ground(closed=True)}, 0, 2, 20),
        ({3: Ground(abreast=1)}, 0, 2, 20),
    ],
)
def test_where_a_shove_leaves_its_target(ground, skill, zone, health):
    field = Field(one("h1", 2), one("g1", 2, skill=skill), one("g2", 3), ground=ground)
    field.do(Shove, field.h1, field.g1)
    assert (field.g1.zone, field.g1.health) == (zone, health)


@pytest.mark.parametrize(("once_a_round", "progress"), [(False, 2), (True, 1)])
def test_many_hands_speed_a_thing_unless_it_takes_rounds(once_a_round, progress):
    field = Field(
        one("h1", 1), one("h2", 1), one("g1", 2), things=(Thing("rope", 1, (harm(5, zone=2),), 3, once_a_round),)
    )
    for hero in (field.h1, field.h2):
        field.do(Work, hero, thing="rope")
    assert (field.fight.thing("rope").progress, field.g1.health) == (progress, 20)
    for _ in range(3):
        field.next()
        field.do(Work, field.h1, thing="rope")
    assert field.g1.health == 15, "it goes off once"


def test_a_result_replaces_ground_and_cover_but_keeps_the_name_and_other_terrain():
    collapse = Result("ground", ground=Ground(abreast=1), terrain=(HIGH_GROUND,))
    terrain = (("cover-quarter", (1, 2)), ("slippery", (1,)))
    field = Field(
        one("h1", 1),
        one("g1", 2),
        ground={1: Ground("wall", drop=fixed(1))},
        things=(Thing("prop", 1, (collapse,)),),
        terrain=terrain,
    )
    field.do(Work, field.h1, thing="prop")
    assert field.fight.ground_at(1) == Ground("wall", abreast=1)
    assert (has_cover(field.fight, 1), has_cover(field.fight, 2), is_high(field.fight, 1)) == (False, True, True)
    assert ("slippery", (1,)) in field.fight.terrain


def test_reserves_come_the_round_after_they_are_called_unless_stopped():
    ids = ("r1", "r2", "r3")
    things = (
        Thing("bell", 2, (Result("bring", amount=2, who=ids),), repeats=True),
        Thing("gate", 1, (Result("stop", who=ids),)),
    )
    field = Field(one("h1", 1), one("g1", 2), things=things, reserves=tuple(one(name, 5) for name in ids))
    field.do(Work, field.g1, thing="bell")
    assert [(p.key, p.amount, p.limit) for p in describe_zone(RULES, field.fight, 5).threats] == [
        ("zone-arrivals", 2, 2)
    ]
    field.next()
    field.do(Work, field.g1, thing="bell")
    field.do(Work, field.h1, thing="gate")
    field.next()
    assert [who.id for who in field.fight.combatants] == ["h1", "g1", "r1", "r2"]


def test_stopping_secret_reinforcements_does_not_tell_how_many_they_were():
    told = []
    gate = Thing("gate", 1, (Result("stop", who=("r1",)),))
    field = Field(one("h1", 1), one("g1", 2), things=(gate,), to_come=(Arrival(5, one("r1", 5)),))
    field.referee.tell = lambda event_type, *_, **facts: told.append((event_type.key, facts.get("amount")))
    field.do(Work, field.h1, thing="gate")
    assert (told[-1], field.fight.to_come) == (("reserves-stopped", 0), ())


def ogre_fight(at="zone", terrain=(), zone=2, **keys):
    smash = WindUp("smash", (harm(7),), at, **keys)
    return Field(one("h1", 2), one("h2", 2, 10), one("ogre", zone, wind_ups=(smash,)), terrain=terrain)


def step(who, zone):
    who.zone = zone


@pytest.mark.parametrize(
    ("keys", "answer", "healths"),
    [
        ({}, lambda f: None, [13, 3, 20]),
        ({}, lambda f: step(f.h2, 1), [13, 10, 20]),
        ({}, lambda f: f.do(Guard, f.h1, f.h2), [16, 10, 20]),
        ({}, lambda f: f.do(Shove, f.h1, f.ogre), [20, 10, 20]),
        ({"steady": True, "reach": 1}, lambda f: f.do(Shove, f.h1, f.ogre), [13, 3, 20]),
        ({"steady": True}, lambda f: f.do(Shove, f.h1, f.ogre), [20, 10, 20]),
        ({"breaks_at": 5}, lambda f: f.strike(f.ogre, 4), [13, 3, 16]),
        ({"breaks_at": 5}, lambda f: (f.strike(f.ogre, 4), f.strike(f.ogre, 1)), [20, 10, 15]),
        ({}, lambda f: f.strike(f.ogre, 20), [20, 10, 0]),
        ({"at": "target"}, lambda f: None, [20, 3, 20]),
        ({"at": "target"}, lambda f: f.do(Guard, f.h1, f.h2), [16, 10, 20]),
        ({"at": "target"}, lambda f: step(f.h2, 1), [20, 10, 20]),
        ({"at": "target", "reach": 1}, lambda f: step(f.h2, 1), [20, 3, 20]),
        ({"at": "target", "reach": 1, "terrain": ((COVER, (1,)),)}, lambda f: step(f.h2, 1), [20, 10, 20]),
        ({"terrain": ((COVER, (2,)),)}, lambda f: None, [13, 3, 20]),
    ],
)
def test_each_answer_to_a_wind_up(keys, answer, healths):
    field = ogre_fight(**keys)
    answer(field)
    assert field.ogre.busy_in == 1
    assert field.close() == healths


def test_a_wind_up_waits_for_its_round_for_someone_in_reach_and_for_its_rest():
    field, begun = ogre_fight(ready=2, every=3, zone=4, keeps_fighting=True), []
    for _ in range(7):
        begun += [field.fight.round] if field.ogre.winding else []
        field.ogre.zone = 2 if field.fight.round >= 2 else 4
        field.next()
    assert (begun, field.ogre.busy_in) == ([3, 6], -1)


def test_a_zone_is_chosen_to_spare_friends_but_strikes_those_who_walk_in():
    rock = WindUp("rock", (harm(5),), reach=4)
    field = Field(one("h1", 1), one("h2", 2), one("g1", 2), one("giant", 5, wind_ups=(rock,)))
    assert [threat.key for threat in describe_zone(RULES, field.fight, 1).threats] == ["zone-threatened"]
    field.g1.zone = 1
    assert field.close() == [15, 20, 15, 20]


def test_a_warning_names_only_the_dice_that_would_fall_on_its_zone():
    rock = WindUp("rock", (harm(5), harm(2, zone=3)), reach=4)
    field = Field(one("h1", 1), one("giant", 5, wind_ups=(rock,)))
    shown = [[threat.detail for threat in describe_zone(RULES, field.fight, zone).threats] for zone in (1, 2, 3)]
    warned = [[line.detail for line in wind_ups_on(field.fight, field.h1, zone)] for zone in (1, 2, 3)]
    assert shown == warned == [["5"], [], ["2"]]
    field.h1.zone = 3
    assert field.close() == [18, 20]


def test_a_guard_takes_blows_only_beside_its_charge_and_until_it_is_shoved():
    field = Field(one("h1", 2), one("h2", 2), one("g1", 2))
    field.do(Guard, field.h1, field.h2)
    assert who_takes_the_blow(field.referee, field.h2) is field.h1
    field.do(Shove, field.g1, field.h1)
    field.h1.zone = 2
    assert who_takes_the_blow(field.referee, field.h2) is field.h2


def test_a_ward_holds_until_every_minion_and_thing_is_dealt_with_and_spends_no_resolve():
    boss = Boss(resolve=1, warded_by=("g1", "totem"))
    field = Field(one("h1", 1), one("g1", 2), one("chief", 2, boss=boss), things=(Thing("totem", 1),))
    field.strike(field.g1, 20)
    field.strike(field.chief, 5)
    assert bosses.shrugs_off(field.referee, field.chief)
    assert (field.chief.health, [m.key for m in marks_of(field.fight, field.chief)]) == (
        20,
        ["mark-warded", "mark-resolve"],
    )
    field.do(Work, field.h1, thing="totem")
    field.strike(field.chief, 5)
    assert field.chief.health == 15
    assert [bosses.shrugs_off(field.referee, field.chief) for _ in range(2)] == [True, False]


def test_no_damage_is_said_to_break_a_wind_up_under_a_ward():
    sweep = WindUp("sweep", (harm(1),), breaks_at=5)
    field = Field(one("h1", 2), one("g1", 2), one("chief", 2, boss=Boss(warded_by=("g1",)), wind_ups=(sweep,)))
    assert marks_of(field.fight, field.chief)[0].limit == 0
    field.strike(field.g1, 20)
    field.strike(field.chief, 2)
    assert marks_of(field.fight, field.chief)[0].limit == 3


def test_no_blow_skips_the_second_phase_which_begins_once():
    roar = WindUp("roar", (harm(1),))
    phase = Phase(40, results=(harm(3), Result("condition", word="dazed", amount=2)), wind_ups=(roar,), resolve=1)
    field = Field(one("h1", 2), one("chief", 2, boss=Boss(phase=phase)))
    HOOKS.hurt(field.referee, field.chief, 100, "", None, 0, "")
    field.strike(field.chief, 100)
    assert (field.chief.health, field.chief.boss.resolve, field.chief.wind_ups) == (8, 3, (roar,))
    assert bosses.holds_nerve(field.chief)
    field.strike(field.chief, 3)
    assert (field.h1.health, field.h1.conditions, bosses.holds_nerve(field.chief)) == (17, {"dazed": 2}, False)


def test_a_second_phase_spares_the_boss_and_is_no_wind_up_for_a_guard_to_halve():
    field = Field(one("h1", 2), one("chief", 2, boss=Boss(phase=Phase(results=(harm(6),)))))
    field.do(Guard, field.h1, field.h1)
    field.strike(field.chief, 10)
    assert (field.h1.health, field.chief.health) == (14, 10)


def test_a_boss_feeds_until_its_source_is_gone():
    field = Field(one("h1", 1), one("chief", 2, 5, boss=Boss(feeds_on=("pool",), feeds=4)), things=(Thing("pool", 1),))
    assert field.next() == [20, 9]
    field.do(Work, field.h1, thing="pool")
    assert field.next() == [20, 9]


@pytest.mark.parametrize(
    ("goal", "happens", "outcome"),
    [
        (Goal("fell", PARTY, 2), lambda f: f.strike(f.g1, 20), Outcome(PARTY, "fell")),
        (Goal("fell", PARTY, 2), lambda f: f.strike(f.g2, 20), None),
        (Goal("capture", PARTY, 2), lambda f: f.strike(f.g1, 19), None),
        (Goal("first-touch", PARTY, amount=1), lambda f: f.strike(f.g1, 1), None),
        (Goal("hold-out", PARTY, amount=1), lambda f: None, None),
        (Goal("protect", PARTY, 1), lambda f: f.strike(f.h2, 20), Outcome(ENEMIES, "charge-lost")),
        (Goal("protect", PARTY, 1), lambda f: setattr(f.h2, "status", FLED), None),
        (Goal("work", PARTY, thing="seal"), lambda f: f.do(Work, f.h1, thing="seal"), Outcome(PARTY, "work")),
        (Goal("work", PARTY, thing="seal"), lambda f: f.do(Work, f.g1, thing="seal"), Outcome(ENEMIES, "work-lost")),
    ],
)
def test_the_new_goals(goal, happens, outcome):
    field = Field(*(one(name, 1) for name in ("h1", "h2", "g1", "g2")), goals=(goal,), things=(Thing("seal", 1),))
    happens(field)
    field.referee.end_if_decided()
    assert field.fight.outcome == outcome


def test_the_estimates_of_a_wind_up_and_its_answers():
    field = ogre_fight()
    fight = field.fight
    assert [field_worth.danger_at(fight, field.h1, zone) for zone in (1, 2)] == [0, 7]
    assert field_worth.shove_worth(fight, HOOKS, field.ogre) == field_worth.wind_up_worth(fight, field.ogre) == 14
    assert field_worth.guard_worth(fight, field.h1, field.h2) == 14 - 3.5


def test_a_thing_is_worth_the_harm_to_foes_less_the_harm_to_friends():
    brazier = Thing("brazier", 1, (Result("light", zone=2),))
    field = Field(
        one("h1", 1), one("h2", 2), one("g1", 2, 3), one("g2", 2), ground={2: Ground(fuel=fixed(5))}, things=(brazier,)
    )
    assert field_worth.thing_worth(field.fight, field.h1, brazier) == 3 + 5 - 5
