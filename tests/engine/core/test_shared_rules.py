"""Small rules of the core that no fight of a rule set pins down."""

import pytest

from content.adnd2e import BOOK
from engine.core.areas import Caught, caught_by
from engine.core.dice import Dice, DiceStream, Purpose
from engine.core.fight import ENEMIES, PARTY
from engine.core.legality import subject_of
from engine.core.menu import Menu
from engine.core.orders import Order, Request
from engine.core.roller import Roller
from engine.core.tactics.events import HAZARD_ROLL
from engine.core.tactics.records import Goal
from engine.core.viewer import GAME_MASTER, SPECTATOR, VIEWER_OF
from tests.engine.adnd2e.scripted import caster, foe
from tests.engine.core.test_areas import ASKED
from tests.support.adnd2e_scenes import mate, pal, position, scene
from tests.support.toy_rules import brawl

cases = pytest.mark.parametrize
DAMAGE = Purpose("damage", "toy.damage")


@cases(
    ("order", "caught"),
    [
        (Order("cast", thing="fireball", area=3), Caught(3, (3, 2), (1,))),
        (Order("cast", (3,), "fireball"), Caught(3, (3, 2), (1,))),
        (Order("cast", thing="haste", area=3), Caught(3, (1,))),
        (Order("cast", thing="fireball"), Caught()),
        (Order("cast", (3,), "magic-missile"), Caught()),
        (Order("wait"), Caught()),
    ],
)
def test_an_area_lists_those_it_is_for_standing_first_and_the_allies_in_danger(order, caught):
    fight, mage, _, fallen, _ = position(
        caster("mage", 5, "fireball", "haste", "magic-missile"), pal(zone=3), foe(zone=3), mate(zone=3)
    )
    fallen.status = "unconscious"
    assert caught_by(Menu(fight, BOOK.rules.questions[0], mage), order) == caught


def test_by_default_it_catches_all_who_are_present_there_and_the_actor_where_it_will_stand():
    fight = brawl(party=(1, 1), enemies=(2, 2, 3))
    fight.combatants[2].status = "dead"
    menu = Menu(fight, ASKED, fight.combatants[0])
    assert caught_by(menu, Order("throw", thing="smoke-bomb", area=2, zone=2)) == Caught(2, (3,), (0,))


def test_the_odds_of_an_area_are_about_someone_who_stands_and_never_about_the_dead():
    fight = brawl(enemies=(2, 2, 3))
    fight.combatants[1].status, fight.combatants[3].status = "unconscious", "dead"
    assert [subject_of(fight, 0, Order("throw", area=zone)) for zone in (2, 3)] == [2, 0]


@cases(("statuses", "ran"), [(("fled", "dead"), True), (("fled", "dead", "dead"), False), (("fled", "up"), False)])
def test_a_side_has_run_away_once_nobody_stands_and_half_have_got_away(statuses, ran):
    fight = brawl(party=(1,) * len(statuses), enemies=(2, 2, 2))
    for who, status in zip(fight.combatants, statuses, strict=False):
        who.status = status
    assert fight.has_run_away(PARTY) == ran


def test_a_goal_is_one_sides():
    fight = brawl()
    fight.goals = (Goal("escape", ENEMIES),)
    assert (fight.goal(PARTY, "escape"), fight.goal(ENEMIES, "escape")) == (None, fight.goals[0])


def test_a_fight_that_lists_everyone_awaits_nobody():
    fight = position(mate(arrives=2))[0].with_everyone()
    assert (len(fight.combatants), fight.to_come) == (3, ())


def test_a_quiet_fight_waits_for_a_latecomer_and_then_twenty_rounds_more():
    played = scene(mate(arrives=22), rounds=60)
    assert (played.game.outcome.how, played.game.fight.round) == ("stalemate", 42)


@cases(
    ("dice", "least", "granted", "total"),
    [
        (Dice(1, 1, -5), 1, 0, 1),
        (Dice(1, 1, 4), 1, 0, 5),
        (Dice(2, 1), None, 0, 2),
        (Dice(1, 1, others=((1, 1),)), None, 0, 2),
        (Dice(1, 1), None, 3, 4),
    ],
)
def test_an_amount_is_the_same_when_no_record_is_kept(dice, least, granted, total):
    fight = brawl()
    fight.grant("p1", "damage", granted)
    assert Roller(fight, DiceStream(1)).amount("p1", DAMAGE, dice, least=least) == total


def test_a_natural_top_face_passes_when_no_record_is_kept():
    roller = Roller(brawl(), DiceStream(1))
    assert {roller.check("p1", DAMAGE, Dice(1, 2), [("hard", 9)], naturals=True) for _ in range(20)} == {True, False}


def test_a_modifier_to_damage_is_not_spent_on_a_hazard_that_its_holder_suffers():
    fight = brawl()
    fight.grant("p1", HAZARD_ROLL.name, 3)
    assert Roller(fight, DiceStream(1)).amount("p1", HAZARD_ROLL, Dice(1, 1)) == 1


def test_a_secret_event_is_seen_only_by_those_who_know_that_sides_secrets():
    events = scene(hero="wait").game.events
    told, secret = events[0], next(event for event in events if event.secret == PARTY)
    for viewer, seen in (
        (VIEWER_OF[PARTY], [told, secret]),
        (GAME_MASTER, [told, secret]),
        (VIEWER_OF[ENEMIES], [told]),
        (SPECTATOR, [told]),
    ):
        assert viewer.events([told, secret]) == [event for event in (told, secret) if viewer.sees(event)] == seen


def test_what_a_question_is_about_is_shown_only_to_the_side_that_is_asked():
    fight, *_ = position()
    fight.request = Request(0, 0, "target", Order("wait"))
    assert [VIEWER_OF[side].fight(BOOK.rules, fight).request.about for side in (PARTY, ENEMIES)] == [
        Order("wait"),
        None,
    ]


def test_the_ais_glance_holds_no_secret_order_and_no_unannounced_arrival():
    fight, _, enemy = position(mate(arrives=2))
    enemy.order = Order("flee")
    view = VIEWER_OF[PARTY].glance(BOOK.rules, fight)
    assert (view.combatants[1].order != Order("flee"), view.to_come) == (True, ())


def test_the_game_masters_track_has_each_combatant_once_in_the_order_of_play():
    fight, first, late, enemy = position(pal())
    for who, count in ((first, 7), (late, None), (enemy, 3)):
        who.order, who.count = Order("wait"), count
    fight.wave, fight.phase = 1, "act"
    assert [tick.who for tick in GAME_MASTER.track(BOOK.rules, fight)] == [2, 0, 1]


def test_a_spectators_track_shows_neither_sides_secret_order():
    fight, *everyone = position()
    for who in everyone:
        who.order, who.count = Order("wait"), 5
    fight.wave, fight.phase = 1, "act"
    assert [tick.order for tick in SPECTATOR.track(BOOK.rules, fight)] == [None, None]
    assert [tick.order for tick in GAME_MASTER.track(BOOK.rules, fight)] == [Order("wait")] * 2
