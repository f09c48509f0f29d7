"""A server's tables, a folder each: opening one, finding it again, starting its process, and deleting old ones."""

import fcntl
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import msgspec

from content.encounters import Encounter
from content.mistakes import bad_input
from saves.store.database import Damaged
from saves.tables import (
    SUMMARY_FILE,
    TableFile,
    TableRecord,
    TableSummary,
    read_summary,
    seconds_unchanged,
    write_summary,
)
from tui.ssh.profiles import guest_homes, mark_guest
from tui.ssh.sharing.codes import digest, free_code, lengthened, table_folder
from tui.ssh.sharing.sockets import listening_socket
from tui.ssh.sharing.table_starter import TableStarter
from tui.table.messages import Farewell
from tui.table.shared_play import Playable
from tui.table.table import new_table

DAY = 24 * 3600
LIFETIME = DAY
"""Seconds after its last change for which a table is kept, if it has not begun or has finished."""
MOST_OWNED = 5
MOST_OF_GUESTS = 200
SOCKET = "socket"


class TableFolders:
    def __init__(self, root: Path) -> None:
        self._root = root

    def folder(self, code: str) -> Path:
        return table_folder(self._root, code)

    def summary(self, code: str) -> TableSummary | None:
        """None if there is no such table, or no longer."""
        folder = self.folder(code)
        summary = read_summary(folder) or _rebuilt_summary(folder)
        with suppress(OSError):
            # One that cannot be read may be under way.
            if summary and not summary.under_way and seconds_unchanged(folder) > LIFETIME and self._delete(code):
                return None
        return summary

    def summaries(self) -> dict[str, TableSummary]:
        """By code, the latest changed first. Tables that have expired are deleted."""
        ages = {}
        for folder in self.folder("").glob("*"):
            with suppress(OSError):
                ages[folder.name] = seconds_unchanged(folder)
        return {code: summary for code in sorted(ages, key=ages.__getitem__) if (summary := self.summary(code))}

    def unfinished(self, owner: str, what: Playable) -> str | None:
        """The code of that owner's table for the same encounter or journey, unless it is finished."""
        wanted = owner, _digest_of(what)
        tables = self.summaries().items()
        return next((code for code, t in tables if (t.owner, t.encounter) == wanted and not t.finished), None)

    def reserve(self, owner: str | None, is_guest: bool) -> str:
        """A code for `create`. Raises `BadInput` if there are too many tables, or `OSError`."""
        owned = [(code, table) for code, table in self.summaries().items() if table.owner == owner]
        spare = (code for code, table in reversed(owned) if not table.under_way)
        if len(owned) >= MOST_OWNED and not any(map(self._delete, spare)):
            raise bad_input("ssh-too-many-tables", most=MOST_OWNED, codes=", ".join(code for code, _ in owned))
        if is_guest and sum(home.parent == self.folder("") for home in guest_homes(self._root)) >= MOST_OF_GUESTS:
            raise bad_input("ssh-tables-full")
        code = free_code(self._root)
        self.folder(code).mkdir(parents=True)
        mark_guest(self.folder(code), is_guest)
        return code

    def create(
        self, code: str, what: Playable, owner: str, enemies: str, as_game_master: bool, seed: int | None
    ) -> None:
        """Raises `ScriptError` or `OSError`."""
        try:
            record = new_table(what, owner, enemies, lengthened(code), as_game_master, seed)
            TableFile(self.folder(code)).write(record)
            write_summary(self.folder(code), summary_of(record, _digest_of(what)))
        except BaseException:
            self._delete(code)
            raise

    def start(self, code: str, starter: TableStarter) -> Farewell | None:
        """Start the table's process, unless it is running. Returns why it cannot be.

        The lock is taken and the socket made here, so seats that come at once wait for this process and start no other.
        """
        if read_summary(self.folder(code)) is None:
            return "over"
        try:
            with self._locked(code) as lock, listening_socket(self.folder(code) / SOCKET) as listener:
                starter.start(self.folder(code), listener.fileno(), lock)
        except BlockingIOError:
            pass
        except OSError:
            return "failed"
        return None

    def _delete(self, code: str) -> bool:
        """False if its process is running."""
        with suppress(OSError), self._locked(code):
            shutil.rmtree(self.folder(code))
            return True
        return False

    @contextmanager
    def _locked(self, code: str) -> Iterator[int]:
        """Raises `BlockingIOError` while the table's process holds the lock."""
        descriptor = os.open(self.folder(code) / "lock", os.O_RDWR | os.O_CREAT, 0o600)
        try:
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
            yield descriptor
        finally:
            os.close(descriptor)


def _rebuilt_summary(folder: Path) -> TableSummary | None:
    """In place of a damaged one. What the table was opened from is no longer known, so `host` opens another."""
    with suppress(OSError, Damaged):
        if (folder / SUMMARY_FILE).exists():
            write_summary(folder, summary_of(TableFile(folder).read(), ""))
    return read_summary(folder)


def summary_of(record: TableRecord, encounter: str) -> TableSummary:
    members = record.seating.members
    return TableSummary(
        title=record.play.title,
        encounter=encounter,
        invitation=digest(record.long_code),
        owner=next((member.identity for member in members if member.number == record.seating.owner), ""),
        members=[member.identity for member in members],
        under_way=record.play.stage != "lobby" and not record.play.finished,
        finished=record.play.finished,
    )


def _digest_of(what: Playable) -> str:
    data = (what.playbill, what.opening, what.script) if isinstance(what, Encounter) else what.data
    return digest(msgspec.json.encode(data).decode())
