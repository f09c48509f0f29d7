"""The long run: .venv/bin/python -m tests.monkey SEED EVENTS

It fails on a crash, a dead end, a stale pane or a screen not met.
"""

import asyncio
import sys
import tempfile
import traceback
from pathlib import Path

from content.i18n.language import LANGUAGES
from tests.monkey.random_input import EVENTS_PER_WALK, Monkey
from tests.monkey.screens import screens

WALKS_PER_RUN = 5
RUNS_PER_HOME = 4
MOST_LAST_WALKS = 40


def unmet(monkey):
    return [(name, code) for name in screens() for code in LANGUAGES if not monkey.met[name, code]]


def runs(monkey, folder, count):
    """The arguments of each run. The last ones are single walks, towards a screen that was met in one language only."""
    for run in range(-(-count // (EVENTS_PER_WALK * WALKS_PER_RUN))):
        # A home serves for a few runs, which meet each other's saves. One in four is a player's over SSH.
        yield folder / str(run // RUNS_PER_HOME), WALKS_PER_RUN, run % RUNS_PER_HOME == 3
    for _ in range(MOST_LAST_WALKS):
        if half_met := [(name, code) for name, code in unmet(monkey) if monkey.ways_to[name]]:
            name, code = monkey.chance.choice(half_met)
            ((starting_point, remote),) = monkey.chance.choices(*zip(*monkey.ways_to[name].items(), strict=True))
            yield folder / "0", 1, remote, starting_point, code


def main(seed, count):
    monkey, faults = Monkey(seed), 0
    with tempfile.TemporaryDirectory() as folder:
        for run in runs(monkey, Path(folder), count):
            try:
                asyncio.run(monkey.run_app(*run))
            except Exception:
                traceback.print_exc()
                faults += 1
    met = {name: [monkey.met[name, code] for code in LANGUAGES] for name in screens()}
    print(f"{'':24}", *(f"{code:>6}" for code in LANGUAGES))
    for name, counts in met.items():
        print(f"{name:24}", *(f"{events:6}" for events in counts))
    print(f"{monkey.met.total()} events on {len(met)} screens, {faults} crashes, dead ends or stale panes")
    if missed := unmet(monkey):
        print("Not met:", *(f"{name} ({code})" for name, code in missed))
    return 1 if faults or missed else 0


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]), int(sys.argv[2])))
