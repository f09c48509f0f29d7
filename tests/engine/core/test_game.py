import pytest
from msgspec.structs import replace

from engine.core.ai.policies import brute, random
from engine.core.dice import Dice
from engine.core.fight import Outcome
from engine.core.orders import IllegalOrder, LateAnswer, MalformedOrder, Order
from engine.core.play.game import Game
from engine.core.play.script import Script, ScriptError
from engine.core.referee import Referee
from tests.support.contract import reloaded
from tests.support.toy_rules import DAMAGE, TOY, Wait, brawl


def started(fight=None, seed=1, script=None):
    game = Game(TOY, fight or brawl(), seed, {"enemies": brute}, script)
    game.advance()
    return game


def test_a_fight_stops_for_the_player_and_goes_on_with_the_answer():
    game = started(script=Script(dice={"p1.attack": (11,), "p1.damage": (4,), "e1.attack": (10,)}))
    assert (game.request.serial, game.request.who) == (0, 0)
    frames = game.answer("attack e1")
    assert [frame.event.key for frame in frames] == ["hit", "miss", "round"]
    assert frames[0].fight.combatants[1].health == 6
    assert (game.request.serial, game.fight.round) == (2, 2)


@pytest.mark.parametrize(
    ("order", "serial", "error"),
    [("attack e1", 7, LateAnswer), ("attack p1", 0, IllegalOrder), ("dance", 0, MalformedOrder)],
)
def test_a_bad_answer_changes_nothing(order, serial, error):
    game = started()
    before = game.snapshot()
    with pytest.raises(error):
        game.answer(order, serial)
    assert game.snapshot() == before


def test_a_script_that_fails_later_leaves_the_game_at_its_question():
    game = started(script=Script(dice={"p1.attack": (21,)}))
    before = game.snapshot(), game.request
    with pytest.raises(ScriptError) as caught:
        game.answer("attack e1")
    assert (caught.value.reason.key, caught.value.reason.amount) == ("no-such-face", 21)
    assert (game.snapshot(), game.request) == before


@pytest.mark.parametrize("seed", [0, -3, 10**39 + 7])
def test_reloading_after_every_answer_changes_nothing(seed):
    straight, stopped = (started(brawl((1, 2), (2, 2, 3)), seed) for _ in range(2))
    while straight.request:
        straight.answer(straight.advice(random).order)
        stopped = reloaded(stopped, {"enemies": brute})
        stopped.answer(stopped.advice(random).order)
    assert (stopped.seed, stopped.fight, stopped.events) == (seed, straight.fight, straight.events)


def test_rewinding_then_the_same_order_meets_the_same_dice():
    game = started(brawl(health=30))
    for _ in range(4):
        game.answer("attack e1")
    earlier = game.rewound(game.decisions()[-1])
    assert earlier.fight.round == 4
    earlier.answer("attack e1")
    assert earlier.snapshot() == game.snapshot()


def test_twenty_quiet_rounds_are_a_draw():
    game = Game(TOY, brawl((1,), (3,)), 1, {"party": brute, "enemies": brute})
    game.advance()
    assert (game.outcome, game.fight.round) == (Outcome(None, "stalemate"), 20)


def test_round_200_is_the_last():
    game = Game(TOY, brawl(health=10_000), 1, {"party": brute, "enemies": brute})
    game.run()
    assert (game.outcome, game.fight.round) == (Outcome(None, "stalemate"), 200)


def test_dice_typed_at_the_table_are_answers_and_the_seed_rolls_when_asked_to():
    game = Game(TOY, brawl(), 1, {"enemies": brute}, table=("party",))
    game.advance()
    with pytest.raises(IllegalOrder, match="order-wanted"):
        game.roll(11)
    game.answer("attack e1")
    with pytest.raises(IllegalOrder, match="die-wanted"):
        game.answer("wait")
    game.roll(11)
    game.roll(4)
    assert (game.fight.combatants[1].health, game.decisions()) == (6, [0, 1, 2])
    straight = started(seed=2)
    game = Game(TOY, brawl(), 2, {"enemies": brute}, table=("party",))
    game.advance()
    for each in (straight, game):
        each.answer("attack e1")
    while game.request.die:
        game.roll(None)
    assert [event.rolls for event in game.events] == [event.rolls for event in straight.events]


def test_a_fork_plays_on_alone():
    game = started()
    game.answer("attack e1")
    before, twin = game.snapshot(), game.fork()
    assert twin.request == game.request
    twin.answer("attack e1")
    assert game.snapshot() == before
    game.answer("attack e1")
    assert game.snapshot() == twin.snapshot()


def test_a_finished_fight_takes_no_answer():
    game = started(brawl(health=1), script=Script(dice={"p1.attack": (20,)}))
    game.answer("attack e1")
    with pytest.raises(LateAnswer, match="nothing-asked"):
        game.answer("wait")


def misremembered(game, **changes):
    """The game as another version of the rules might have saved it."""
    again = Game.restored(TOY, replace(game.snapshot(), **changes), {"enemies": brute})
    again.run()
    return again


def test_a_game_is_not_rewound_to_where_todays_rules_would_not_lead():
    game = started(brawl(health=30))
    for _ in range(3):
        game.answer("attack e1")
    last = game.decisions()[-1]
    assert misremembered(game, seed="2").rewound(last) is None
    assert (
        misremembered(game, journal=[replace(game.journal[0], order=Order("sing")), *game.journal[1:]]).rewound(last)
        is None
    )
    assert game.rewound(last, script=Script(orders={"p1": ("attack p1",)})) is None


def test_a_film_shows_each_event_with_its_state_as_far_as_todays_rules_agree():
    game = started(script=Script(dice={"p1.attack": (11, 11), "p1.damage": (4, 3), "e1.attack": (1, 1)}))
    for _ in range(2):
        game.answer("attack e1")
    assert [fight.combatants[1].health for _, fight in game.all_frames()] == [10, 6, 6, 6, 3, 3, 3]
    events = list(game.snapshot().events)
    events[2] = replace(events[2], amount=9)
    all_frames = misremembered(game, events=events).all_frames()
    assert ([event for event, _ in all_frames], [fight.combatants[1].health for _, fight in all_frames]) == (
        events,
        [10, 6, 3, 3, 3, 3, 3],
    )


@pytest.mark.parametrize("policy", [brute, random])
def test_keeping_no_record_changes_nothing(policy):
    policies = {"party": policy, "enemies": policy}
    game, bare = Game(TOY, brawl((1, 1), (1, 1)), 3, policies), Referee(TOY, brawl((1, 1), (1, 1)), 3, policies)
    game.run()
    assert (bare.play(), bare.fight, bare.end_if_decided()) == (game.outcome, game.fight, True)


def test_a_main_question_cannot_be_turned_off_nor_its_script_passed_over():
    game = started()
    game.turn_off(frozenset({"act"}))
    game.answer("wait")
    assert game.fight.round == 2
    with pytest.raises(ScriptError, match="no-such-verb"):
        started(script=Script(orders={"p1": ("dance",)}))


def test_under_rules_with_no_game_master_only_whoever_is_asked_is_waited_for():
    assert started(brawl((1, 1))).waiting() == [0]


def test_a_die_that_no_event_tells_of_is_still_asked_for(monkeypatch):
    def rest(self, referee, actor, order):
        actor.health += referee.amount(actor.id, DAMAGE, Dice(1, 6))

    monkeypatch.setattr(Wait, "attempt", rest)
    game = Game(TOY, brawl((1, 1), (3,)), 1, {"enemies": brute}, table=("p1",))
    game.advance()
    game.answer("wait")
    game.roll(4)
    assert (game.fight.combatants[0].health, game.request.who) == (14, 1)
