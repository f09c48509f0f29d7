"""Limits on simulations, for a machine that players share. Local play has none."""

import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from pathlib import Path
from threading import Event

from filelock import FileLock

from content.mistakes import BadInput, Mistake
from tui.simulator.runner import cores

WAIT_SECONDS, POLL_SECONDS = 4, 0.05
"""How long to wait for a slot, which is longer than the builder's gauge usually keeps one, and how often to try."""
WANTED_SECONDS = 0.5
"""How long after its last try a session still counts as waiting for a slot."""


class ServerBusy(BadInput):
    def __init__(self) -> None:
        super().__init__([Mistake("ssh-simulator-busy")])


class OutOfTime(BadInput):
    def __init__(self, seconds: float) -> None:
        super().__init__([Mistake("ssh-simulator-spent", {"seconds": round(seconds)})])


class SharedSlots:
    """One lock file for every two cores, shared by all sessions. A simulation holds one, for a limited time."""

    def __init__(self, folder: Path, seconds: float) -> None:
        self._lock_files = [folder / f"simulator-{number}.lock" for number in range(max(1, cores() // 2))]
        self._wanted = folder / "simulator-wanted"
        """Touched at each try by those who wait."""
        self._seconds = seconds

    @contextmanager
    def slot(self, cancelled: Event, spare: bool = False) -> Iterator[Callable[[], bool]]:
        lock = self._acquire(cancelled, spare)
        deadline, is_over = time.monotonic() + self._seconds, False

        def must_stop() -> bool:
            nonlocal is_over
            is_over = self._is_wanted() if spare else time.monotonic() > deadline
            return is_over or cancelled.is_set()

        try:
            yield must_stop
        finally:
            if lock:
                lock.release()
        if is_over and not cancelled.is_set():
            raise ServerBusy if spare else OutOfTime(self._seconds)

    def _acquire(self, cancelled: Event, spare: bool) -> FileLock | None:
        """None if the simulation is cancelled first."""
        deadline = time.monotonic() + WAIT_SECONDS
        while not cancelled.is_set():
            for lock in () if spare and self._is_wanted() else map(FileLock, self._lock_files):
                with suppress(OSError):
                    lock.acquire(blocking=False)
                    return lock
            if time.monotonic() > deadline:
                raise ServerBusy
            if not spare:
                with suppress(OSError):
                    self._wanted.touch()
            cancelled.wait(POLL_SECONDS)
        return None

    def _is_wanted(self) -> bool:
        with suppress(OSError):
            return abs(time.time() - self._wanted.stat().st_mtime) < WANTED_SECONDS
        return False


_slots: SharedSlots | None = None


def share_machine(slots: SharedSlots) -> None:
    """From now on, every simulation of this process needs one of these slots."""
    global _slots
    _slots = slots


def simulation_slot(cancelled: Event, spare: bool = False) -> AbstractContextManager[Callable[[], bool]]:
    """To be held around a simulation, off the screen's thread. It gives the function that says when to stop.

    Raises `ServerBusy` on entering, and `OutOfTime` on leaving if that is why the simulation was stopped.
    A `spare` slot has no time limit, but is given up, with `ServerBusy`, as soon as another session waits for one.
    """
    return _slots.slot(cancelled, spare) if _slots else nullcontext(cancelled.is_set)
