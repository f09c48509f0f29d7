"""One player's way to the server's tables and watched games: it checks a code, and gives a connected client."""

from dataclasses import dataclass, field
from functools import partial
from math import ceil
from pathlib import Path

from tui.ssh.sharing.codes import DIGITS, LONG_DIGITS, digest, lengthened, spaced
from tui.ssh.sharing.guesses import GuessLimit, TooManyGuesses
from tui.ssh.sharing.sockets import connect
from tui.ssh.sharing.table_folders import SOCKET, TableFolders
from tui.ssh.sharing.table_starter import TableStarter
from tui.ssh.sharing.watch_codes import WatchCodes
from tui.table.client import TableClient
from tui.table.messages import Hello
from tui.table.shared_play import Playable

MOST_WRONG_CODES = 5
"""In one session, of either length."""


class CodeRefused(Exception):
    def __init__(self, key: str, minutes: int = 0) -> None:
        """`key` is an attribute of the message `ssh-code`."""
        self.key, self.minutes = key, minutes


@dataclass
class Visitor:
    root: Path
    identity: str | None
    """None for a guest with no key, who gets a code of their own at each table."""
    source: str
    """Whose allowance their wrong codes come out of."""
    is_guest: bool
    starter: TableStarter = field(default_factory=TableStarter)
    _own_codes: dict[str, str] = field(default_factory=dict)
    """By the table's."""
    _wrong_codes: int = 0

    def __post_init__(self) -> None:
        self.tables, self._watch_codes = TableFolders(self.root), WatchCodes(self.root)

    def unfinished(self, what: Playable) -> str | None:
        """The code of their own table for the same encounter or journey, unless it is finished."""
        return self.tables.unfinished(self.identity, what) if self.identity else None

    def new_table(self, what: Playable, enemies: str, as_game_master: bool, seed: int | None = None) -> str:
        """Its code. Raises `BadInput`, `ScriptError` or `OSError`."""
        code = self.tables.reserve(self.identity, self.is_guest)
        self.tables.create(code, what, self._identity_at(code), enemies, as_game_master, seed)
        return code

    def latest_table(self) -> str:
        """The code of the last table at which they have a place, if there is one."""
        tables = self.tables.summaries().items()
        return next((code for code, table in tables if self._is_member(code, table.members)), "")

    def check(self, typed: str) -> str:
        """The six digits of a code that works. Raises `CodeRefused`."""
        if len(typed) not in (DIGITS, LONG_DIGITS):
            raise CodeRefused("short")
        if self._wrong_codes >= MOST_WRONG_CODES:
            raise CodeRefused("enough")
        if not (self._is_right_long_code(typed) if len(typed) == LONG_DIGITS else self._is_right(typed)):
            self._wrong_codes += 1
            raise CodeRefused("wrong")
        return typed[:DIGITS]

    def client(self, code: str) -> TableClient:
        """For a code that has been checked or opened. It needs the running event loop."""
        hello = Hello(self._identity_at(code))
        if self._watch_codes.record_of(code):
            watch_codes = self._watch_codes
            return connect(watch_codes.socket_of(code), hello, lambda: None if watch_codes.record_of(code) else "over")
        client = connect(self.tables.folder(code) / SOCKET, hello, partial(self.tables.start, code, self.starter))
        client.own_code = spaced(self._own_codes.get(code, ""), "-")
        return client

    def _identity_at(self, code: str) -> str:
        if self.identity is None and code not in self._own_codes:
            self._own_codes[code] = lengthened(code)
        return digest(self._own_codes[code]) if code in self._own_codes else self.identity or ""

    def _is_member(self, code: str, members: list[str]) -> bool:
        return (digest(self._own_codes[code]) if code in self._own_codes else self.identity) in members

    def _is_right_long_code(self, typed: str) -> bool:
        code = typed[:DIGITS]
        if watched := self._watch_codes.record_of(code):
            return typed == watched.long_code
        table = self.tables.summary(code)
        if table and digest(typed) in table.members:
            self._own_codes[code] = typed
        return table is not None and digest(typed) in (table.invitation, *table.members)

    def _is_right(self, code: str) -> bool:
        """Someone who already has a place at the table is not guessing."""
        table = self.tables.summary(code)
        if table and self._is_member(code, table.members):
            return True
        try:
            limit = GuessLimit(self.root, self.source, self.is_guest)
            return limit.attempt(lambda: bool(table or self._watch_codes.record_of(code)))
        except TooManyGuesses as refusal:
            raise CodeRefused("wait", ceil(refusal.seconds / 60)) from None
        except OSError:
            raise CodeRefused("unchecked") from None
