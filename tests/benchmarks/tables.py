"""Many tables at once, on Linux: .venv/bin/python -m tests.benchmarks.tables [TABLES] [KEYS]

Each table has five seats: a game master and four others, who take the heroes and, if there are too few, watch. Every
seat presses a key every two seconds: Enter on its turn, else a key that opens or closes "why?". The clients run on the
same machine. A time ends at the last byte of the frames that follow the key without a pause; the others' screens count
when the key has changed the table's file. A key with no answer by the table's next key counts for that whole wait.
"""

import asyncio
import os
import random
import sys
import tempfile
import time

from saves.tables import TABLE_FILE
from tests.benchmarks.ssh import PERIOD, burst, cpu_seconds, pss_mib, spread
from tests.support.processes import family
from tests.support.terminal import ENTER
from tests.tui.ssh.server_and_client import Server, new_key
from tests.tui.ssh.table_players import INSTANT, TURN, RemoteTable
from tui.ssh.sharing.codes import table_folder

SEATS = 5
ENCOUNTERS = ("corridor", "ant-column")


async def seated(server, encounter):
    table = await RemoteTable.opened(server, encounter)
    await table.take_seat(table.owner, "Game master")
    heroes = sum(who.side == "party" for who in table.game.opening.combatants)
    for _ in range(min(heroes, SEATS - 1)):
        await table.add_player()
    watchers = [await server.join(new_key(), f"join {table.code} {INSTANT}") for _ in range(SEATS - 1 - heroes)]
    await table.start()
    table.everyone = [table.owner, *table.players, *watchers]
    for client in table.everyone:
        await client.sees("Combatants")
    return table


async def play(table, presses, delay):
    """The seats of a table take turns, so that each frame is the answer to one known key."""
    own, others, file = [], [], table_folder(table.server.root, table.code) / TABLE_FILE
    await asyncio.sleep(delay)
    for number in range(presses * SEATS):
        client = table.everyone[number % SEATS]
        # Reading a screen takes milliseconds, in which no other client can note the time of an answer.
        text = client.text
        again = client is table.owner and "Seats and chat" in text
        key = ENTER if again or (TURN in text.partition("\n")[0] and "─ Why?" not in text) else "w"
        seen, written = [len(each.arrivals) for each in table.everyone], file.stat().st_mtime_ns
        start = time.perf_counter()
        client.send(key)
        await asyncio.sleep(PERIOD / SEATS)
        for each, count in zip(table.everyone, seen, strict=True):
            if (answer := burst(each.arrivals[count:])) and each is client:
                own.append(answer[-1][0] - start)
            elif answer and file.stat().st_mtime_ns != written:
                others.append(answer[-1][0] - start)
            elif each is client:
                own.append(PERIOD / SEATS)
    return own, others


async def measure(server, count, presses):
    tables = [await seated(server, ENCOUNTERS[number % 2]) for number in range(count)]
    everyone, delays = family(server.process.pid), random.Random(1)
    used, start = cpu_seconds(everyone), time.perf_counter()
    played = await asyncio.gather(*(play(table, presses, delays.random() * PERIOD) for table in tables))
    busy = (cpu_seconds(everyone) - used) / (time.perf_counter() - start)
    own, others = ([seconds for table in part for seconds in table] for part in zip(*played, strict=True))
    print(f"keys                  {len(own)}, using {busy:.2f} cores")
    print("key to its own screen", spread(own, "ms", 1000))
    print("key to the others'   ", spread(others, "ms", 1000), f"({len(others)} frames)")
    sessions = server.sessions()
    print("PSS of a session     ", spread(list(map(pss_mib, sessions)), "MiB"))
    print("PSS of a table       ", spread(list(map(pss_mib, server.tables())), "MiB"))
    total = sum(map(pss_mib, everyone))
    print(f"PSS of everything     {total:.0f} MiB, {total / count / SEATS:.1f} MiB a seat")


def main(tables="10", presses="30"):
    print(f"{tables} tables of {SEATS}, {os.cpu_count()} cores, load average {os.getloadavg()[0]:.2f}")
    with tempfile.TemporaryDirectory() as home, Server(home) as server:
        asyncio.run(measure(server, int(tables), int(presses)))


if __name__ == "__main__":
    main(*sys.argv[1:])
