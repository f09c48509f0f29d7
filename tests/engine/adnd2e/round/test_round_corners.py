"""What is settled between counts and at the end of a round, morale's thresholds, and who strikes first."""

import pytest

from content.adnd2e import BOOK
from engine.adnd2e.round.morale import check_morale
from engine.adnd2e.round.morale_causes import band_of, gravest_cause, note_fall
from engine.adnd2e.round.steps import declare_again
from engine.adnd2e.round.timing import chance_to_be_first, timing
from engine.core.ai.policies import brute
from engine.core.orders import Order
from engine.core.referee import Referee
from tests.engine.adnd2e.scripted import SURE, caster, foe, hero, lost, power, text
from tests.support import fights
from tests.support.adnd2e_scenes import BOW, FIVE, bears, ground, mate, pal, position, scene, spell, zones

cases = pytest.mark.parametrize
SMASH = {"name": "smash", "results": [{"do": "harm", "dice": 7}], "breaks_at": 5}
WAIT = Order("wait")


def rating(played, who="foe"):
    return dict(played.rolls(who, "morale")[0].terms)


def test_a_goal_that_is_met_on_a_count_ends_the_fight_before_the_next():
    keys = {"top": {"goals": [{"kind": "work", "thing": "bell"}], "things": [{"name": "bell", "zone": 1}]}}
    played = scene(foe(**FIVE), hero="work bell", foe="attack hero", **keys)
    assert (played.game.outcome.how, lost(played, "hero")) == ("work", [0])


def test_a_zone_that_is_reached_on_the_way_to_a_blow_that_misses_wins_on_that_count():
    keys = {"top": {"goals": [{"kind": "reach", "zone": 3}]}, "dice": {"hero.attack": [1]}}
    played = scene(
        foe(zone=3), mate(zone=6, weapons=[BOW], **SURE), hero="move 3 then attack foe", mate="attack hero", **keys
    )
    assert (played.game.outcome.how, lost(played, "hero")) == ("reach", [0])


def test_a_goal_that_a_newcomer_meets_on_arriving_wins_before_anyone_acts_watched_or_not():
    cast = hero(zone=3, conditions=["corroding"], speed=20), pal(zone=3, arrives=1, speed=20), foe(zone=3, **FIVE)
    keys = {"top": {"goals": [{"kind": "reach", "zone": 3}]}}
    played = scene(*cast, foe="attack hero", first="enemies", **keys)
    assert (played.game.outcome.how, lost(played, "hero")) == ("reach", [0])
    fight = played.encounter.opening.copy()
    Referee(BOOK.rules, fight, 1, {"party": brute, "enemies": brute}).play()
    assert [who.health for who in fight.combatants] == [100] * 3


def test_goals_are_announced_before_the_first_round():
    played = scene(top={"goals": [{"kind": "hold-out", "rounds": 1}]}, rounds=2)
    assert (played.game.events[0].rule, played.game.events[0].round) == ("core.goal", 0)
    assert (played.game.outcome.how, played.game.fight.round) == ("hold-out", 1)


@cases(("surprise", "outcome"), [("enemies-ambushed", ("party", "escape"))])
def test_a_party_that_runs_clean_away_meets_its_goal_of_escape(surprise, outcome):
    keys = {"top": {"goals": [{"kind": "escape"}]}, "field": {"surprise": surprise}}
    ending = scene(foe(zone=6), hero="run", **keys).game.outcome
    assert (ending.winner, ending.how) == outcome


def test_a_second_phase_begins_on_the_count_of_the_blow_so_that_the_next_count_hurts():
    boss = foe(hp=10, boss={"second_phase": {"at": 60}})
    played = scene(hero(**FIVE), pal(speed=1, **FIVE), boss, hero="attack foe", pal="attack foe")
    assert lost(played, "foe") == [4 + 5]


def test_a_second_phase_begins_in_the_round_whose_acid_brings_it():
    boss = foe(hp=10, conditions=["corroding"], boss={"second_phase": {"at": 90}})
    assert scene(boss)["foe"].boss.in_second_phase


def test_a_wind_up_that_pushes_someone_into_an_area_has_it_act_at_once():
    gust = {"name": "gust", "reach": 3, "results": [{"do": "push"}]}
    wall = spell("Wall", shape="zone", damage=100, lasting={"rounds": 3})
    played = scene(
        caster("mage", 1, wall, zone=3),
        foe(zone=5, wind_ups=[gust]),
        hero="cast wall zone 2",
        script={"answers": {"hero": ["release"]}},
    )
    assert (zones(played, "hero"), played.game.outcome.winner) == ([2], "enemies")


def test_whoever_walks_into_an_area_falls_before_the_next_count():
    wall = spell("Wall", shape="zone", damage=100, lasting={"rounds": 3})
    cast = caster("mage", 1, wall), foe(zone=4), mate(zone=6, weapons=[BOW | {"speed": 5}], **SURE)
    keys = {"top": {"goals": [{"kind": "fell", "who": "foe"}]}}
    played = scene(*cast, hero="cast wall zone 3", foe="move 3", mate="attack hero", **keys)
    assert (played.game.outcome.how, lost(played, "hero")) == ("fell", [0])


def test_an_area_acts_on_whoever_enters_it_on_the_way_to_a_blow_that_misses():
    wall = spell("Wall", shape="zone", damage=5, lasting={"rounds": 3})
    keys = {"dice": {"foe.attack": [1]}, "script": {"answers": {"hero": ["release"]}}}
    played = scene(caster("mage", 1, wall), foe(zone=2), hero="cast wall zone 1", foe="move 1 then attack hero", **keys)
    assert lost(played, "foe") == [5]


def test_whoever_a_wind_up_pushes_into_an_area_falls_before_that_area_runs_out():
    gust = {"name": "gust", "reach": 3, "results": [{"do": "push"}]}
    wall = spell("Wall", shape="zone", damage=100, lasting={"rounds": 1})
    cast = caster("mage", 1, wall, zone=3), foe(zone=5, wind_ups=[gust], arrives=2), mate(zone=6)
    played = scene(*cast, hero="cast wall zone 2", rounds=2, script={"answers": {"hero": ["release"]}})
    assert [event.key for event in played.game.events[-3:]] == ["dies", "area-ends", "ended"]


def test_no_surprise_is_rolled_once_the_end_of_an_ambushs_round_has_ended_the_fight():
    keys = {"field": {"surprise": "enemies-ambushed"}, "dice": {"foe.damage": [1, 1]}}
    played = scene(foe(hp=2, zone=6, conditions=["corroding"]), hero="move 2", **keys)
    assert (played.game.outcome.winner, played.rolls(purpose="surprise")) == ("party", [])


def test_the_party_chooses_to_fight_or_run_even_if_the_file_lists_the_enemies_first():
    played = fights.start("\n".join(sorted(text().splitlines())))
    assert (played.game.request.question, played.game.request.who) == ("approach", played["hero"].index)


def test_an_area_that_fells_the_last_foe_as_the_round_ends_wins_that_round():
    wall = spell("Wall", shape="zone", damage=60, lasting={"rounds": 3, "each_round": True})
    played = scene(caster("mage", 1, wall), foe(zone=3), hero="cast wall foe", rounds=3)
    assert (played.game.outcome.winner, played.game.fight.round) == ("party", 2)


def test_a_hazard_that_fells_the_last_foe_wins_that_round():
    played = scene(foe(zone=3, hp=5), rounds=2, **ground(3, hazard=5))
    assert (played.game.outcome.winner, played.game.fight.round, len(played.events("ended"))) == ("party", 1, 1)


def test_two_who_make_for_one_place_in_a_narrow_zone_do_not_both_get_it():
    played = scene(pal(), foe(zone=6), hero="move 2", pal="move 2", **ground(2, abreast=1))
    assert zones(played, "hero", "pal") == [2, 1]
    played = scene(hero(zone=3), pal(zone=3), foe(zone=6), hero="withdraw", pal="withdraw", **ground(2, abreast=1))
    assert zones(played, "hero", "pal") == [2, 3]


def test_a_wound_spoils_a_spell_only_with_its_switch_and_a_cure_never():
    mage = caster("mage", 1, spell(damage=5, casting_time=9), wounds=9)
    assert lost(scene(mage, foe(**FIVE), hero="cast zap foe", foe="attack hero", first="enemies"), "foe") == [5]
    priest = caster("cleric", 1, spell(healing=1), name="Pal")
    assert lost(scene(mage, priest, hero="cast zap foe", pal="cast zap hero", spell_disruption=True), "foe") == [5]


def test_a_caster_who_is_stunned_does_not_finish_its_spell_in_the_next_round():
    cast = caster("mage", 1, spell(condition="stunned", duration=1)), caster("mage", 1, spell(damage=5), name="Foe")
    assert lost(scene(*cast, hero="cast zap foe", foe="cast zap hero", rounds=2), "hero") == [0]


def test_no_fall_calls_for_a_morale_roll_without_the_switch():
    played = scene(hero(**FIVE), foe(hp=5, leader=True), mate(morale=10), hero="attack foe")
    assert played.rolls(purpose="morale") == []


def test_a_party_that_talks_to_those_it_has_ambushed_gets_no_roll_to_surprise_them():
    game = fights.start(
        text(field={"surprise": "enemies-ambushed"}, dice={"enemies.reaction": [10, 10]}, rounds=2)
    ).game
    game.answer(f"talk {game.fight.offers[0].id}")
    game.answer("wait")
    assert (game.fight.round, [event.key for event in game.events if "surprise" in event.key]) == (2, ["surprise-lost"])


def test_a_party_that_runs_clean_away_with_no_goal_has_run_and_is_not_defeated():
    assert scene(foe(zone=6), hero="run", field={"surprise": "enemies-ambushed"}).game.outcome.how == "ran"


def test_the_dead_keep_nothing_of_their_spells():
    played = scene(caster("mage", 1, "shield", hp=5), pal(), foe(**FIVE), hero="cast shield", foe="attack hero")
    assert (played["hero"].effect_states, played["hero"].casting_ends) == ((), 0)


@cases("keys", [{"attacks": "2"}, {"conditions": ["hasted"]}])
@cases("arrives", [None, 2])
def test_a_rate_of_ones_own_or_haste_is_played_without_the_switch_from_the_start_or_on_arriving(keys, arrives):
    played = scene(mate(arrives=arrives, **keys | FIVE), mate=["attack hero"], rounds=arrives)
    assert lost(played, "hero") == [10]


def test_a_newcomer_rolls_its_hit_points_and_stands_on_the_terrain():
    played = scene(mate(arrives=1, hp="1d8", zone=2), dice={"mate.hp": [6]}, field={"high_ground": [2]})
    assert (played["mate"].max_health, bears(played, "mate")) == (6, {"high-ground"})


def test_whoever_winds_up_is_asked_for_no_order():
    played = scene(foe(wind_ups=[SMASH]))
    assert [answer.who for answer in played.game.journal if answer.question == "declare"] == [0]


def test_a_sides_secret_orders_can_be_taken_afresh_and_the_other_sides_stand():
    fight, attacker, waiting, done = position(mate())
    attacker.order, attacker.casting_ends = WAIT, 3
    waiting.order, waiting.casting_ends, done.order, done.waves_done = WAIT, 2, WAIT, 1
    referee = Referee(BOOK.rules, fight, 1, {"enemies": brute})
    declare_again(referee, "enemies")
    assert [(who.order.verb, who.casting_ends) for who in fight.combatants] == [("wait", 3), ("attack", 0), ("wait", 0)]
    waiting.order = None
    declare_again(referee, "enemies")
    assert waiting.order is None


def test_a_band_is_those_of_one_kind_on_one_side():
    fight, *_, goblin, _ = position(hero(band="goblin"), foe(band="goblin"), mate(band="orc"))
    assert band_of(fight, goblin) == [goblin]


@cases(("size", "down", "cause"), [(4, 2, "half"), (4, 3, "loss"), (5, 3, "half"), (5, 4, "loss"), (6, 3, "half")])
def test_half_is_the_fall_that_reaches_it_and_each_later_one_a_loss(size, down, cause):
    fight, _, *band = position(foe(count=size))
    for fallen in band[:down]:
        fallen.status = "dead"
    note_fall(fight, band[0], True)
    assert gravest_cause(fight, band[-1]) == cause


@cases(("wounds", "losses"), [(24, None), (25, -2), (49, -2), (50, -4)])
def test_a_monsters_own_wounds_count_from_a_quarter_and_from_a_half(wounds, losses):
    played = scene(foe(morale=20, wounds=wounds), field={"surprise": "enemies-ambushed"}, morale=True)
    assert rating(played).get("losses") == losses


def test_one_caster_on_a_side_is_enough_for_morale():
    cast = caster("mage", 1, "sleep"), pal(), foe(morale=20), caster("mage", 1, "sleep", name="Mate")
    terms = rating(scene(*cast, field={"surprise": "enemies-ambushed"}, morale=True))
    assert (terms["foes-use-magic"], terms["own-caster"]) == (-2, 2)


@cases(
    ("routed", "dead", "standing", "abandoned"), [(2, 0, 2, False), (3, 0, 2, True), (2, 2, 1, True), (2, 1, 3, False)]
)
def test_a_band_is_abandoned_once_most_of_its_survivors_have_broken(routed, dead, standing, abandoned):
    fight, _, *band = position(foe(count=routed + dead + standing, morale=20), morale=True)
    for who in band[:routed]:
        who.conditions["routed"] = 0
    for who in band[routed : routed + dead]:
        who.status = "dead"
    fight.shaken = (("enemies", "leader"),)
    referee = Referee(BOOK.rules, fight, 1, {})
    referee.rolls = []
    check_morale(referee)
    assert ("abandoned" in dict(referee.rolls[0].terms)) == abandoned


@cases(("cornered", "rolls"), [("enemies", 0), ("party", 1)])
def test_a_beast_that_cannot_run_makes_no_morale_roll(cornered, rolls):
    field = {"surprise": "enemies-ambushed", "cornered": cornered}
    assert len(scene(foe(morale=20, speaks=False), field=field, morale=True).rolls("foe", "morale")) == rolls


def test_under_group_initiative_only_the_quickest_foe_counts():
    assert chance_to_be_first(0, [0, 5], "group") == pytest.approx(45 / 100)


@cases(
    ("enemy", "keys", "delay"),
    [
        ({"zone": 6, "speed": 7}, {}, 7),
        ({"zone": 6, "speed": 7, "conditions": ["prone"]}, {}, None),
        ({"zone": 6, "move": 0, "weapons": [BOW | {"speed": 4, "range": [10, 20, 40]}]}, {}, 4),
        ({"zone": 6, "move": 0, "weapons": [BOW | {"speed": 4, "range": [10, 20, 30]}]}, {}, None),
        ({"zone": 2, "weapons": [BOW | {"speed": 1}, "mace"]}, {"missiles_in_melee": False}, 7),
        ({"zone": 6, "speed": 7, "conditions": ["slowed", "hindered"], "move": 99}, {}, None),
        ({"zone": 6, "speed": 7, "items": [power(damage=1, range=40)]}, {}, 3),
        ({"zone": 6, "speed": 1, "items": [power(damage=1, range=40)]}, {}, 1),
        ({"zone": 6, "speed": 7, "items": [power(damage=1, range=30)]}, {}, 7),
        ({"zone": 6, "speed": 7, "items": [power(healing=1)]}, {}, 7),
        (
            {"zone": 6, "speed": 7, "class": "mage", "level": 1, "spells": [spell(damage=1, casting_time="1 round")]},
            {},
            7,
        ),
    ],
)
def test_a_foe_is_taken_to_use_its_quickest_means_of_striking(enemy, keys, delay):
    fight, actor, _ = position(hero(zone=2), foe(**enemy), **keys)
    assert [mark.modifier for mark in timing(fight, actor, WAIT).marks if mark.who == (1,)] == [delay] * bool(delay)


def test_the_timing_lists_allies_who_have_declared_by_count_and_a_long_casting_last():
    slow = spell(damage=1, casting_time="1 round")
    cast = (
        hero(speed=5),
        caster("mage", 1, slow, name="Pal"),
        pal(name="Pal 2"),
        caster("fighter", 1, name="Pal 3"),
        pal(name="Pal 4"),
    )
    fight, actor, mage, waiting, parrying, _, enemy = position(*cast, foe(speed=2))
    actor.order, mage.order, waiting.order, parrying.order = (
        WAIT,
        Order("cast", (enemy.index,), "zap"),
        WAIT,
        Order("parry"),
    )
    marks = timing(fight, actor, Order("attack", (enemy.index,), actor.sheet.arms[0].id)).marks
    assert [(mark.who, mark.modifier) for mark in marks] == [((2,), 0), ((5,), 2), ((0,), 5), ((1,), None)]


def test_there_is_no_timing_for_what_has_no_count():
    fight, actor, _ = position(caster("fighter", 1))
    orders = Order("parry"), Order("initiative", thing="individual"), Order("fight")
    assert [timing(fight, actor, order) for order in orders] == [None] * 3
    fight.wave = 1
    assert timing(fight, actor, WAIT) is None
    fight.wave, fight.free = 0, "party"
    assert timing(fight, actor, WAIT) is None
