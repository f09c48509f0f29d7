"""Sharing a simulation out among the machine's cores."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Generator
from contextlib import closing, redirect_stderr
from dataclasses import dataclass
from functools import partial
from itertools import pairwise
from multiprocessing.connection import wait

from content.book import book_of
from content.encounters import Encounter
from content.findings import MARKS
from content.hordes import Horde
from engine.core.fight import ENEMIES, PARTY, AnyFight, Side
from engine.core.policies import POLICIES, Policy
from engine.core.script import Script
from engine.core.simulation import Totals, Trial

LARGEST_BATCH = 500
BATCHES_A_JOB = 25
SWEEP_ENDS_BELOW = 0.05


@dataclass(frozen=True)
class Run:
    """What to simulate, in a form that can be sent to another process."""

    rules: str
    opening: AnyFight
    script: Script
    party: str
    enemies: str
    seed: int
    fights: int

    @classmethod
    def of(cls, encounter: Encounter, party: str, enemies: str, seed: int, fights: int) -> "Run":
        return cls(encounter.playbill.rules, encounter.opening, encounter.script, party, enemies, seed, fights)


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def simulate(run: Run, jobs: int) -> Generator[Totals, None, None]:
    """The totals so far, after each batch of fights. Closing the iterator stops the work. Raises `ScriptError`.

    Batches are added in order, so even a run that is cut short is the same for any number of jobs.
    """
    size = max(1, min(LARGEST_BATCH, run.fights // (jobs * BATCHES_A_JOB)))
    batches = (range(first, min(first + size, run.fights)) for first in range(0, run.fights, size))
    totals, play = Totals(), partial(_play, run)
    alone = threading.active_count() == 1
    if jobs == 1 and alone:
        for batch in batches:
            totals.add(play(batch))
            yield totals
        return
    # Forking is quickest, but is not safe beside a screen's threads. A screen also hides the true standard error.
    context = multiprocessing.get_context("fork" if alone and sys.platform == "linux" else "spawn")
    with redirect_stderr(sys.__stderr__):
        pool = context.Pool(min(jobs, run.fights), _become_worker)
    with pool:
        for part in pool.imap(play, batches):
            totals.add(part)
            yield totals


def sweep(run: Run, horde: Horde, jobs: int) -> Generator[tuple[int, Totals], None, None]:
    """Each size of horde tried, with its totals so far. Raises `BadInput`.

    The horde grows by half until the party is lost. Then the gaps in which the win rate crosses a mark are halved
    until the sizes on either side of it are known.
    """
    rates: dict[int, float] = {}
    while size := _next_size(rates, horde.most):
        sized = Run.of(horde.of_size(size), run.party, run.enemies, run.seed, run.fights)
        with closing(simulate(sized, jobs)) as progress:
            for totals in progress:
                rates[size] = totals.win_rate
                yield size, totals


def _next_size(rates: dict[int, float], most: int) -> int:
    """0 when there is none left to try."""
    largest = max(rates, default=0)
    if not rates or (rates[largest] >= SWEEP_ENDS_BELOW and largest < most):
        return min(most, max(largest + 1, largest * 3 // 2))
    for low, high in pairwise(sorted(rates)):
        if high - low > 1 and any(rates[low] >= mark > rates[high] for mark in MARKS):
            return (low + high) // 2
    return 0


def _play(run: Run, numbers: range) -> Totals:
    policies: dict[Side, Policy] = {PARTY: POLICIES[run.party], ENEMIES: POLICIES[run.enemies]}
    return Trial(book_of(run.rules).rules, run.opening, run.script, policies, run.seed).play(numbers)


def _become_worker() -> None:
    """Ctrl+C is the parent's to handle, and a worker must not outlive it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        # Screens stay lively while fights are simulated.
        os.nice(10)
    parent = multiprocessing.parent_process()
    assert parent is not None

    def leave_with_parent() -> None:
        wait([parent.sentinel])
        os._exit(0)

    threading.Thread(target=leave_with_parent, daemon=True).start()
