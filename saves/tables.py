"""A shared table's two files: one holds its game, and the other lets sessions find it."""

import time
from contextlib import suppress
from pathlib import Path
from typing import Any, Literal

from msgspec import Struct, field
from msgspec.structs import replace

from content.i18n.localized_text import Text
from content.journeys.state import JourneyState
from engine.core.fight import Side
from engine.core.orders import Order
from saves.games.record import GameRecord
from saves.store.atomic import read_file, replace_file
from saves.store.database import Checked, Damaged, TooNew, content_of, encode_record, fetch

TABLE, SUMMARY_TABLE = "table", "table-summary"
TABLE_FILE, SUMMARY_FILE = "table.json", "summary.json"

TableStage = Literal["lobby", "road", "fight", "over"]


class TableMember(Struct, omit_defaults=True):
    number: int
    identity: str
    """A digest of their key, or of a guest's own code."""
    name: str = ""
    types_dice: bool = False
    turned_off: tuple[str, ...] = ()
    ai_plays: bool = False
    side: Side | None = None
    """The side whose secrets they have been told in this fight, as a player."""


class SeatingRecord(Struct):
    owner: int
    members: list[TableMember]
    holders: dict[str, int] = {}
    """By seat, a member's number."""
    removed: list[str] = []
    """Identities."""
    last_number: int = 1
    admits_newcomers: bool = True
    figures_hidden: bool = False


class EarlyOrder(Struct, frozen=True):
    """An order that waits for the others of its round."""

    order: Order
    group: bool = False


class SharedJourneyRecord(Struct, frozen=True):
    tale: dict[str, Any]
    """The journey file's data, as in a saved journey."""
    state: JourneyState | None = None


class PlayRecord(Struct, frozen=True, kw_only=True):
    title: Text
    enemies: str
    """The policy that plays them when nobody does."""
    seed: str = ""
    """The first game's, if the host has chosen it."""
    stage: TableStage = "lobby"
    finished: bool = False
    begun: int = 0
    """How many fights and journeys have been."""
    moves: int = 0
    """The serial number of the next decision on the road."""
    game: GameRecord | None = None
    """In the lobby, only its opening counts. On the road there is none."""
    early_orders: dict[int, EarlyOrder] = field(default_factory=dict)
    decisions: list[int] = field(default_factory=list)
    """The serial numbers to which undo goes back."""
    journey: SharedJourneyRecord | None = None


class TableRecord(Checked, frozen=True, kw_only=True):
    long_code: str
    seating: SeatingRecord
    chat: list[tuple[int, str, str]] = field(default_factory=list)
    """A member's number, their name at the time, and the text."""
    play: PlayRecord


class TableSummary(Checked, frozen=True, kw_only=True):
    """What a player's session needs to find a table. It holds no secret of the game."""

    title: Text
    encounter: str
    """A digest of what the table was opened from."""
    invitation: str
    """A digest of the long code."""
    owner: str
    members: list[str]
    """Identities, like `owner`."""
    under_way: bool = False
    finished: bool = False


class TableFile:
    """Whoever uses it holds the table's lock."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._seen: bytes | None = None

    def read(self) -> TableRecord:
        """Raises `Damaged`, `TooNew` or `OSError`."""
        self._seen = content_of(self.folder / TABLE_FILE)
        return fetch(self.folder / TABLE_FILE, TABLE, TableRecord, self._seen)

    def write(self, record: TableRecord) -> None:
        """Raises `OSError`, and then leaves the last good file in place."""
        content = encode_record(TABLE, record)
        replace_file(self.folder / TABLE_FILE, self._seen, content)
        self._seen = content


def write_summary(folder: Path, summary: TableSummary) -> None:
    """Raises `OSError`."""
    path = folder / SUMMARY_FILE
    replace_file(path, read_file(path), encode_record(SUMMARY_TABLE, summary))


def read_summary(folder: Path) -> TableSummary | None:
    """None if it is missing or cannot be read."""
    with suppress(OSError, Damaged, TooNew):
        return replace(fetch(folder / SUMMARY_FILE, SUMMARY_TABLE, TableSummary), checksum="")
    return None


def seconds_unchanged(folder: Path) -> float:
    """Since anything was written in a table's folder. Raises `OSError`."""
    path = folder / TABLE_FILE
    return time.time() - (path if path.exists() else folder).stat().st_mtime
