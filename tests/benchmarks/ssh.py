"""Many players at once, on Linux: .venv/bin/python -m tests.benchmarks.ssh [SESSIONS] [KEYS] [SPEED]

Each has its own key and fight, and presses a key every two seconds. The clients run on the same machine.
While events are playing an arrow does nothing, so the key is then Enter, which skips them. Its answer is the frame
that offers the next decision. Any other key's answer is all that follows it without a pause.
"""

import asyncio
import os
import random
import re
import statistics
import sys
import tempfile
import time
from itertools import accumulate, pairwise, takewhile
from pathlib import Path

from saves.games.listing import list_games
from tests.support.processes import family, is_running
from tests.support.terminal import DOWN, ENTER, UP
from tests.tui.ssh.server_and_client import Server, new_key, until

PERIOD = 2
PAUSE = 0.1
"""Shorter than the wait between two frames of an animation."""
IDLE_SECONDS = 10
KEYS = (ENTER, DOWN, UP, ENTER, ENTER, ENTER)
ENCOUNTERS = ("corridor", "transporter")


def pss_mib(pid):
    return int(re.search(r"Pss:\s+(\d+)", Path(f"/proc/{pid}/smaps_rollup").read_text())[1]) / 1024


def cpu_seconds(pids):
    fields = [Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split() for pid in pids]
    return sum(int(own[11]) + int(own[12]) for own in fields) / os.sysconf("SC_CLK_TCK")


def spread(values, unit, scale=1):
    cuts = statistics.quantiles([value * scale for value in values], n=20, method="inclusive")
    return f"median {cuts[9]:.0f} {unit}, p95 {cuts[18]:.0f} {unit}, most {max(values) * scale:.0f} {unit}"


async def arrive(server, key, command):
    start = time.perf_counter()
    client = await server.join(key, command)
    await until(lambda: b"Combatants" in client.raw, lambda: client.text)
    return client, time.perf_counter() - start


def burst(arrivals, pause=PAUSE):
    """Those before the first pause."""
    pairs = pairwise([*arrivals[:1], *arrivals])
    return [later for _, later in takewhile(lambda pair: pair[1][0] - pair[0][0] < pause, pairs)]


def first_frame(client):
    return sum(size for _, size in burst(client.arrivals, 3 * PAUSE))


def is_playing(raw):
    """Only what changes is sent, so the bar of keys is as it was last written."""
    return raw.rfind(b"Skip") > raw.rfind(b"Choose")


def until_caught_up(client, seen):
    """The arrivals after `seen`, up to the end of the frame that stops playing events."""
    ends = list(accumulate(size for _, size in client.arrivals))
    last = next((n for n in range(seen, len(ends)) if not is_playing(client.raw[: ends[n]])), len(ends) - 1)
    return [*client.arrivals[seen:last], *burst(client.arrivals[last:])] if seen < len(ends) else []


async def play(client, presses, delay):
    """For each key that changed the screen: the seconds to its first byte and to its last, and its bytes."""
    await asyncio.sleep(delay)
    answers = []
    for number in range(presses):
        seen, skipping, start = len(client.arrivals), is_playing(client.raw), time.perf_counter()
        client.send(ENTER if skipping else KEYS[number % len(KEYS)])
        await asyncio.sleep(PERIOD)
        if answer := until_caught_up(client, seen) if skipping else burst(client.arrivals[seen:]):
            answers.append((answer[0][0] - start, answer[-1][0] - start, sum(size for _, size in answer)))
    return answers


def position(client):
    """The round, and the last two lines of the log, which stand just above the list of combatants."""
    lines = client.screen.display
    below = next(place for place, line in enumerate(lines) if "Combatants" in line)
    return re.findall(r"Round \d+", lines[0]), lines[below - 2 : below]


async def is_kept(server, key, client):
    if "Combatants" not in client.text:
        return any(cover.finished for cover in list_games(server.home(key)).summaries.values())
    again, _ = await arrive(server, key, "play --continue")
    await again.sees("Combatants", "Quit")
    await until(lambda: time.perf_counter() - again.arrivals[-1][0] > 3 * PAUSE)
    again.drop()
    return position(again) == position(client)


async def measure(server, sessions, presses, speed):
    keys, delays = [new_key() for _ in range(sessions)], random.Random(1)
    commands = [f"play {ENCOUNTERS[n % 2]} --seed {n} --speed {speed}" for n in range(sessions)]
    arrivals = [await arrive(server, key, command) for key, command in zip(keys, commands, strict=True)]
    clients, pids, everyone = [client for client, _ in arrivals], server.sessions(), family(server.process.pid)
    print("connection to first frame ", spread([seconds for _, seconds in arrivals], "ms", 1000))
    print("bytes of the first frame  ", spread(list(map(first_frame, clients)), "B"))

    used, start = cpu_seconds(everyone), time.perf_counter()
    played = await asyncio.gather(*(play(client, presses, delays.random() * PERIOD) for client in clients))
    busy = (cpu_seconds(everyone) - used) / (time.perf_counter() - start)
    first, last, sizes = zip(*(answer for answers in played for answer in answers), strict=True)
    print(f"keys that changed a screen {len(first)} of {sessions * presses}, using {busy:.2f} cores")
    print("key to first byte         ", spread(first, "ms", 1000))
    print("key to last byte          ", spread(last, "ms", 1000))
    print("bytes for a key           ", spread(sizes, "B"))
    total = sum(map(pss_mib, everyone))
    print("PSS of a session          ", spread(list(map(pss_mib, pids)), "MiB"))
    print(f"PSS of everything          {total:.0f} MiB, {total / sessions:.1f} MiB a session")

    await until(lambda: all(time.perf_counter() - client.arrivals[-1][0] > 3 for client in clients))
    used = cpu_seconds(everyone)
    await asyncio.sleep(IDLE_SECONDS)
    print(f"idle                       {(cpu_seconds(everyone) - used) / IDLE_SECONDS / sessions:.2%} of a core each")

    start = time.perf_counter()
    for client in clients:
        client.drop()
    await until(lambda: not any(map(is_running, pids)))
    print(f"drop to last process gone  {time.perf_counter() - start:.2f} s")
    kept = [await is_kept(server, key, client) for key, client in zip(keys, clients, strict=True)]
    print(f"games lost                 {kept.count(False)} of {sessions}")


def main(sessions="50", presses="30", speed="normal"):
    print(f"{sessions} sessions, {speed} speed, {os.cpu_count()} cores, load average {os.getloadavg()[0]:.2f}")
    with tempfile.TemporaryDirectory() as home, Server(home, "--max-sessions", int(sessions) + 1) as server:
        asyncio.run(measure(server, int(sessions), int(presses), speed))


if __name__ == "__main__":
    main(*sys.argv[1:])
