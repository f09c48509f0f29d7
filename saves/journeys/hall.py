"""The hall: a row for each finished run. Records and open ranks are queries on it, and outlast a run's own file."""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import msgspec
from tinydb import Query
from tinydb.queries import QueryLike
from tinydb.table import Table

from saves.journeys.listing import JourneySummary
from saves.store.database import Damaged
from saves.store.rows import RowFile

FILE = "hall.json"

_RUN = Query()


class HallRow(msgspec.Struct, frozen=True, kw_only=True):
    run: str
    """The id of its file."""
    journey: str
    rank: int
    won: bool
    score: int
    daily: str
    saved: float


class RankRecord(NamedTuple):
    tries: int
    wins: int
    best: int


def row_of(run: str, summary: JourneySummary) -> HallRow:
    return HallRow(
        run=run,
        journey=summary.name or run.rpartition("-")[0],
        rank=summary.rank,
        won=summary.ending == "won",
        score=summary.score,
        daily=summary.daily,
        saved=summary.saved,
    )


def hall_file(home: Path) -> RowFile[HallRow]:
    return RowFile(home / FILE, "hall", HallRow)


class Hall:
    """A file that cannot be read counts as empty: `catch_up` writes it again from the runs' own files."""

    def __init__(self, home: Path) -> None:
        self._file = hall_file(home)

    def catch_up(self, summaries: Mapping[str, JourneySummary]) -> None:
        """Add the finished runs that it lacks. A failure to write is put right the next time."""
        known = {row.run for row in self._search(_RUN.noop())}
        missing = [row_of(run, summary) for run, summary in summaries.items() if summary.ending and run not in known]

        def add(table: Table) -> None:
            present = {row["run"] for row in table}
            table.insert_multiple(msgspec.to_builtins(row) for row in missing if row.run not in present)

        with suppress(OSError):
            if missing:
                self._file.update(add)

    def best_first(self) -> list[HallRow]:
        return sorted(self._search(_RUN.noop()), key=lambda row: (-row.score, -row.saved))

    def records(self, journey: str) -> dict[int, RankRecord]:
        """By rank, for those that have been tried."""
        rows = self._search(_RUN.journey == journey)
        at = {rank: [row for row in rows if row.rank == rank] for rank in {row.rank for row in rows}}
        return {
            rank: RankRecord(len(runs), sum(row.won for row in runs), max(row.score for row in runs))
            for rank, runs in at.items()
        }

    def highest_open(self, journey: str) -> int:
        """The rank above the highest that has been won. The journey may have fewer."""
        return max((row.rank + 1 for row in self._search((_RUN.journey == journey) & _RUN.won.test(bool))), default=0)

    def dailies(self, journey: str) -> list[HallRow]:
        """The latest first."""
        return sorted(self._search((_RUN.journey == journey) & (_RUN.daily != "")), key=lambda row: -row.saved)

    def _search(self, query: QueryLike) -> list[HallRow]:
        with suppress(Damaged, OSError):
            return self._file.search(query)
        return []
