"""Every stored kind, written by processes that are killed and by windows that race. There is no screen.

.venv/bin/python -m tests.faults.writes ROUNDS

A writer is killed at each stage of its write in turn. Then, in each round, three windows add five facts each at once.
"""

import logging
import multiprocessing
import signal
import sys
import tempfile
import time
from itertools import count
from pathlib import Path

from content.mistakes import BadInput
from saves.store.startup_check import check_home
from tests.faults.instrumented_game import die_while_writing
from tests.faults.stored_kinds import KINDS, begun
from tests.support.terminal import PATIENCE

WINDOWS, FACTS_EACH = 3, 5
FORK = multiprocessing.get_context("fork")


def killed_at_every_stage(kind, folder):
    """Returns the number of kills. Each leaves the new fact whole or absent, and the next write works."""

    def doomed():
        die_while_writing(stage)
        kind.add(home, 1)

    for stage in count(1):
        home = begun(kind, folder / str(stage))
        kind.add(home, 0)
        (writer := FORK.Process(target=doomed)).start()
        writer.join()
        held = kind.count(home)
        if writer.exitcode == 0:
            assert held == 2
            assert stage > 1, "it wrote nothing"
            return stage - 1
        assert (writer.exitcode, held in (1, 2), check_home(home)) == (-signal.SIGKILL, True, [])
        # A table's own process clears its folder as it starts.
        assert [path for path in home.rglob("*.tmp") if path.parents[1].name != "tables"] == []
        kind.add(home, 2)
        assert kind.count(home) == held + 1
    return None


def written_by_several_windows(kind, folder, facts_each=FACTS_EACH):
    """Returns the number of facts, none of which is lost."""

    def window(first):
        start.wait()
        for number in range(first, first + facts_each):
            _add_when_free(kind, home, number)

    home, start, facts = begun(kind, folder), FORK.Barrier(WINDOWS), WINDOWS * facts_each
    windows = [FORK.Process(target=window, args=[first]) for first in range(0, facts, facts_each)]
    for process in windows:
        process.start()
    for process in windows:
        process.join()
    assert ([process.exitcode for process in windows], kind.count(home)) == ([0] * WINDOWS, facts)
    return facts


def _add_when_free(kind, home, number):
    """A game, a journey and a table are open in one process at a time."""
    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline:
        try:
            return kind.add(home, number)
        except BlockingIOError:
            pass
        except BadInput as error:
            if [mistake.key for mistake in error.mistakes] != ["save-open-elsewhere"]:
                raise
        time.sleep(0.005)
    raise TimeoutError


def main(rounds):
    logging.disable()
    kills = facts = 0
    for name, kind in KINDS.items():
        print(name, flush=True)
        with tempfile.TemporaryDirectory() as folder:
            kills += killed_at_every_stage(kind, Path(folder) / "killed")
            facts += sum(written_by_several_windows(kind, Path(folder) / str(number)) for number in range(rounds))
    print(f"{len(KINDS)} kinds: {kills} kills and {facts} racing writes lost nothing.")


if __name__ == "__main__":
    main(int(sys.argv[1]))
