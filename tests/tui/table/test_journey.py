"""Two members share a journey."""

from functools import cache

import pytest

from content.journeys.choices import FIGHT, GIVE_UP, first_highlighted
from content.journeys.chronicle import Chronicler
from content.journeys.foes_in_sight import foes_in_sight
from content.journeys.loading import journey_paths, load_journey
from tests.support.tables import OWNER, LocalTable, heroes
from tui.journey.decisions import Decisions
from tui.table.messages import Decide, Start, TakeSeat, Undo

built_in = cache(load_journey)


def set_out(name, seed=1):
    table = LocalTable(built_in(name), seed=seed)
    first, second = heroes(table.owner)[-2:]
    table.send(table.owner, TakeSeat(first))
    friend = table.join("friend", second)
    table.start()
    return table, friend


def decide(table, client, choice=None):
    refusals = len(client.refusals)
    client.decide(choice or first_highlighted(client.journey))
    table.deliver()
    return client.refusals[refusals:] or None


def menu(journey, foes):
    rows = Decisions(journey, Chronicler("fr", journey), print, print, lambda: foes).prompt(False).rows
    return [(row.label, row.tag, row.refusal, [line.plain for line in row.note()]) for row in rows]


def true_menu(journey):
    return menu(journey, journey.question == "fight" and foes_in_sight(journey, "fr"))


@pytest.mark.parametrize("name", list(journey_paths())[::2])
def test_two_take_turns_on_the_road_and_keep_their_heroes_through_fights_and_a_restart(name):
    table, friend = set_out(name, seed=987654321)
    clients, held, turn = [table.owner, friend], [table.owner.seats, friend.seats], 0
    while not (friend.journey.over or friend.journey.state.fights == 2):
        if friend.room.stage == "road":
            assert friend.view is None
            assert menu(friend.journey, friend.journey.sight.foes.get("fr")) == true_menu(table.table.play.journey)
            assert decide(table, clients[(turn := turn + 1) % 2]) is None
            continue
        if not friend.journey.state.fights:
            assert [client.seats for client in clients] == held
            assert not any(b"987654321" in line for line in friend.received)
            table.restart()
            clients = [table.join(OWNER), friend := table.join("friend")]
        table.play(clients)
        assert {answer.who for answer in table.game.journal if answer.by_player}
        assert table.send(clients[0], Start()) is None
    assert friend.journey.state.chronicle == table.table.play.journey.state.chronicle


def test_a_decision_is_for_those_with_a_seat_and_is_taken_once():
    table, friend = set_out(next(iter(journey_paths())))
    watcher, choice = table.join("watcher"), first_highlighted(friend.journey)
    serial = table.table.play.moves
    assert table.send(watcher, Decide(serial, choice)) == "table-seated-only"
    assert table.send(friend, Decide(serial, GIVE_UP)) == "table-owner-only"
    assert table.send(friend, Decide(serial, choice)) is None
    assert table.send(table.owner, Decide(serial, choice)) == "table-road-moved-on"
    assert table.send(friend, Decide(serial + 1, FIGHT)) == "table-road-moved-on"


def test_an_undo_spends_one_of_the_partys_rewinds():
    table, friend = set_out(next(iter(journey_paths())))
    while friend.room.stage == "road":
        decide(table, friend)
    for left in reversed(range(-1, friend.journey.rewinds)):
        table.play([table.owner, friend], lambda: table.table.play.fight.decisions)
        table.send(friend, Undo())
        assert table.send(table.owner, Undo()) == (None if left >= 0 else "table-no-rewinds")
        assert friend.journey.rewinds == max(0, left)
