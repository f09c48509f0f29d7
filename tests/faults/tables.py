"""Whole evenings at a table, with real SSH clients on Linux: .venv/bin/python -m tests.faults.tables

In each rule set, a game master and three players finish a fight through a drop, a reinforcement and a SIGKILL of every
one of the server's processes. Then two players finish a duel, and two share a short journey to its end, while the
table's own process is killed again and again: every few orders, and at every screen of the journey.
"""

import asyncio
import os
import signal
import tempfile
import time
from contextlib import suppress
from itertools import pairwise

from content.journeys.definition import JourneyDefinition
from content.journeys.journey import Journey
from content.parsing.toml_files import Document
from saves.games.record import game_of
from tests.support.processes import is_running
from tests.support.terminal import ENTER
from tests.tui.ssh.server_and_client import CONTENT, Server, until
from tests.tui.ssh.table_players import INSTANT, TURN, RemoteTable, kill_server

EVENINGS = [("corridor", "kobold"), ("ant-column", "ant")]
ORDERS_A_KILL = 3


async def evening(home, encounter, foe, players=3):
    with Server(home) as server:
        table = await RemoteTable.opened(server, encounter)
        await table.take_seat(table.owner, "Game master")
        for number in range(players):
            await table.add_player(keyless=number == 0)
        await table.start()
        await table.play(lambda: table.record.play.decisions and TURN in table.players[0].text)
        table.players[0].drop()
        await table.owner.sees("dropped")
        await table.come_back(0)
        await table.add_foe(foe)
        decided = len(table.record.play.decisions)
        await table.play(lambda: len(table.record.play.decisions) > decided or table.record.play.early_orders)
        await kill_server(server)
        before, journal = table.record, table.game.journal
        assert "Traceback" not in server.log, server.log
    with Server(home) as table.server:
        table.owner = await table.server.join(table.owner_key, f"join {table.code} {INSTANT}")
        for number in range(players):
            await table.come_back(number)
        assert (table.record.seating.holders, table.record.play) == (before.seating.holders, before.play)
        await table.play()
        game = table.game
        assert game.journal[: len(journal)] == journal
        assert any(event.newcomer for event in game.events)
        await table.owner.sees("Seats and chat")
        assert "Traceback" not in table.server.log, table.server.log
    return game


async def kill_the_table(table):
    """The seats must come back by themselves, to all that was stored."""
    await until(table.server.tables)
    killed = table.server.tables()
    for pid in killed:
        with suppress(ProcessLookupError):
            os.kill(pid, signal.SIGKILL)
    await until(lambda: not any(map(is_running, killed)))
    before = table.record
    await until(table.server.tables, lambda: table.owner.text)
    after = table.record
    assert (after.seating.holders, after.play.begun >= before.play.begun) == (before.seating.holders, True)
    assert after.play.moves >= before.play.moves
    return before


async def duel(server, encounter):
    table = await RemoteTable.opened(server, encounter)
    await table.take_seat(table.owner)
    await table.add_player(row="The enemies")
    table.players.append(table.owner)
    await table.start()
    journals = []
    while not table.is_over:
        decided = len(table.record.play.decisions)
        await table.play(lambda decided=decided: len(table.record.play.decisions) >= decided + ORDERS_A_KILL)
        if (play := (await kill_the_table(table)).play).begun == 1:
            journals.append(game_of(play.game, intact=True).journal)
    assert all(later[: len(earlier)] == earlier for earlier, later in pairwise(journals))
    return len(journals)


async def journey(server, name):
    """Each in turn presses Enter, on the road and after a fight."""
    table = await RemoteTable.opened(server, name)
    await table.take_seat(table.owner)
    await table.add_player()
    table.players.append(table.owner)
    table.owner.send(ENTER)
    await until(lambda: table.record.play.begun, lambda: table.owner.text)
    definition = JourneyDefinition(Document("", "", table.record.play.journey.tale))
    deadline, presses, killed_at = time.monotonic() + 600, 0, set()
    while (state := table.record.play.journey.state).phase not in ("won", "lost"):
        assert time.monotonic() < deadline, table.owner.text
        if (screen := (table.record.play.stage, Journey(definition, state).question)) not in killed_at:
            killed_at.add(screen)
            await kill_the_table(table)
        # The owner's Enter at the journey's end would begin another, so the friend has the last stop's.
        last = len(state.path) == len(state.route) and table.record.play.stage == "over"
        table.players[0 if last else (presses := presses + 1) % 2].send(ENTER)
        await asyncio.sleep(0.15)
    await kill_the_table(table)
    assert state.phase == "won"
    for client in table.players:
        await client.sees("You are across")
    return state, len(killed_at) + 1


async def main():
    for encounter, foe in EVENINGS:
        with tempfile.TemporaryDirectory() as home:
            game = await evening(home, encounter, foe)
            print(f"{encounter}: {game.outcome} in round {game.fight.round}, nothing lost", flush=True)
    with tempfile.TemporaryDirectory() as home, Server(home, "--content", CONTENT) as server:
        for encounter, _ in EVENINGS:
            print(f"{encounter}: the duel is over, after {await duel(server, encounter)} kills", flush=True)
        state, kills = await journey(server, "ford")
        print(f"ford: {state.fights} fights and {len(state.path)} stops shared, through {kills} kills")
        assert "Traceback" not in server.log, server.log


if __name__ == "__main__":
    asyncio.run(main())
