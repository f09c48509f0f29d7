"""The day's ladder that a server's players share. A key has one name, and one scored try a day at each journey."""

import unicodedata
from contextlib import suppress
from datetime import date, timedelta
from pathlib import Path
from typing import NamedTuple

import msgspec
from tinydb import Query
from tinydb.table import Table

from content.mistakes import Mistake, bad_input
from saves.journeys.listing import JourneySummary
from saves.store.database import Damaged
from saves.store.errors import unreadable_file
from saves.store.rows import RowFile

LONGEST_NAME = 20
MOST_ROWS = 2000
"""In each table, since a visitor can make as many keys as they like."""
DAYS_KEPT = 2

_ROW = Query()


class PlayerName(msgspec.Struct, frozen=True):
    key: str
    name: str


class Try(msgspec.Struct, frozen=True, kw_only=True):
    day: str
    journey: str
    key: str
    run: str
    """The id of the run's file in its player's folder."""
    ending: str = ""
    stop: int = 0
    score: int = 0


class Standing(NamedTuple):
    name: str
    attempt: Try


class LadderPlace(NamedTuple):
    place: int
    among: int


def place_of(attempt: Try, standings: list[Standing]) -> LadderPlace:
    """Among the runs that have ended. Equal scores share a place."""
    scores = [other.score for _, other in standings if other.ending]
    return LadderPlace(1 + sum(score > attempt.score for score in scores), len(scores))


def _likeness(name: str) -> str:
    """The same for names that differ only in case, accents, spaces and signs."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", name).casefold()))


class Ladder:
    """`key` is empty for a visitor, who may only read."""

    def __init__(self, folder: Path, key: str) -> None:
        self.key = key
        self._names = RowFile(folder / "ladder-names.json", "names", PlayerName)
        self._tries = RowFile(folder / "ladder.json", "tries", Try)

    def check(self) -> list[Mistake]:
        """What is wrong with its files, for the host. A damaged one is set aside."""
        problems = []
        for file in (self._names, self._tries):
            try:
                file.search()
            except (Damaged, OSError) as error:
                problems.append(unreadable_file(file.path, error, "file", str(file.path)))
        return problems

    @property
    def name(self) -> str:
        with suppress(Damaged, OSError):
            return next((row.name for row in self._names.search(_ROW.key == self.key)), "")
        return ""

    def take_name(self, typed: str) -> None:
        """In place of the key's last one. Raises `BadInput` or `OSError`."""
        name = " ".join(unicodedata.normalize("NFC", typed).split())
        if not (self.key and name.isprintable() and _likeness(name) and len(name) <= LONGEST_NAME):
            raise bad_input("ladder-bad-name", most=LONGEST_NAME)

        def claim(table: Table) -> None:
            others = table.search(_ROW.key != self.key)
            if any(_likeness(row["name"]) == _likeness(name) for row in others):
                raise bad_input("ladder-name-taken", value=name)
            if len(others) >= MOST_ROWS:
                raise bad_input("ladder-full")
            table.upsert({"key": self.key, "name": name}, _ROW.key == self.key)

        self._names.update(claim)

    def report(self, run: str, summary: JourneySummary, today: str) -> None:
        """A key's first daily run is its try, named or not, so that nobody can rehearse. Raises `OSError`."""
        oldest = (date.fromisoformat(today) - timedelta(DAYS_KEPT)).isoformat()
        if not (self.key and summary.daily >= oldest):
            return
        result = {"ending": summary.ending, "stop": summary.stop, "score": summary.score} if summary.ending else {}
        mine = (_ROW.day == summary.daily) & (_ROW.journey == summary.name) & (_ROW.key == self.key)

        def note(table: Table) -> None:
            table.remove(_ROW.day < oldest)
            if not table.contains(mine) and len(table) < MOST_ROWS:
                table.insert(msgspec.to_builtins(Try(day=summary.daily, journey=summary.name, key=self.key, run=run)))
            table.update(result, mine & (_ROW.run == run) & (_ROW.ending == ""))

        known = self.own_try(summary.daily, summary.name)
        if known is None or (known.run == run and result and not known.ending):
            self._tries.update(note)

    def own_try(self, day: str, journey: str) -> Try | None:
        return next((attempt for attempt in self._tries_at(day, journey) if attempt.key == self.key), None)

    def own_place(self, day: str, journey: str) -> LadderPlace | None:
        """None until the key has a name, and its try has ended."""
        standings = self.standings(day, journey)
        return next((place_of(own, standings) for _, own in standings if own.key == self.key and own.ending), None)

    def standings(self, day: str, journey: str) -> list[Standing]:
        """Of those who have a name: the best score first, and the runs under way last."""
        names = {}
        with suppress(Damaged, OSError):
            names = {row.key: row.name for row in self._names.search()}
        tries = sorted(self._tries_at(day, journey), key=lambda attempt: (not attempt.ending, -attempt.score))
        return [Standing(names[attempt.key], attempt) for attempt in tries if attempt.key in names]

    def _tries_at(self, day: str, journey: str) -> list[Try]:
        with suppress(Damaged, OSError):
            return self._tries.search((_ROW.day == day) & (_ROW.journey == journey))
        return []
