"""A limit on wrong six-digit codes. It is kept in a file, so it holds across connections and restarts.

Each address, or listed key, has its own allowance. Guests also share one, which no single address can use up.
"""

import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from filelock import FileLock
from msgspec import field

from saves.store.atomic import read_file, replace_file
from saves.store.database import Checked, Damaged, encode_record, fetch

TABLE = "guesses"
ALL_GUESTS = "all guests"
LOCK_SECONDS = 5


class Allowance(NamedTuple):
    at_once: int
    seconds_each: int
    """How long it takes to earn back one wrong code."""


OWN, SHARED = Allowance(10, 600), Allowance(60, 240)


class GuessRecord(Checked, frozen=True, kw_only=True):
    clear_at: dict[str, float] = field(default_factory=dict)
    """By source, the time at which its wrong codes will all be forgotten."""


class TooManyGuesses(Exception):
    def __init__(self, seconds: float) -> None:
        self.seconds = seconds
        """Until the next code may be tried."""


class GuessLimit:
    def __init__(self, root: Path, source: str, is_guest: bool, clock: Callable[[], float] = time.time) -> None:
        self._path, self._clock = root / "guesses.json", clock
        self._allowances = {source: OWN} | ({ALL_GUESTS: SHARED} if is_guest else {})

    def attempt(self, is_right: Callable[[], bool]) -> bool:
        """Raises `TooManyGuesses` without calling `is_right`, or `OSError`.

        The guess is recorded before it is checked, so that a full disk does not make guessing free.
        """
        with FileLock(self._path.with_suffix(".lock"), timeout=LOCK_SECONDS):
            seen, now = read_file(self._path), self._clock()
            before = {source: at for source, at in self._read(seen).clear_at.items() if at > now}
            after = before | {
                source: before.get(source, now) + allowance.seconds_each
                for source, allowance in self._allowances.items()
            }
            wait = max(after[source] - now - a.at_once * a.seconds_each for source, a in self._allowances.items())
            if wait > 0:
                raise TooManyGuesses(wait)
            charged = encode_record(TABLE, GuessRecord(clear_at=after))
            replace_file(self._path, seen, charged)
            if right := is_right():
                with suppress(OSError):
                    replace_file(self._path, charged, encode_record(TABLE, GuessRecord(clear_at=before)))
            return right

    def _read(self, content: bytes | None) -> GuessRecord:
        with suppress(Damaged):
            return GuessRecord() if content is None else fetch(self._path, TABLE, GuessRecord, content)
        return GuessRecord()
