"""A TinyDB table of many rows, which any window may query or add to: medals, records, a ladder."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, Generic

import msgspec
from tinydb import TinyDB
from tinydb.queries import QueryLike
from tinydb.storages import MemoryStorage
from tinydb.table import Table

from saves.store.atomic import FileChanged, replace_file
from saves.store.database import BytesStorage, Damaged, Record, TooNew, content_of, making_sense
from saves.store.errors import make_way
from saves.store.migrations import latest_format, migrate
from saves.store.records import MOST_ATTEMPTS


class RowFile(Generic[Record]):
    """A file of one table. Each row carries its format, and must have the fields of `row_type`."""

    def __init__(self, path: Path, table: str, row_type: type[Record]) -> None:
        self.path, self._table, self._row_type = path, table, row_type

    def search(self, query: QueryLike | None = None) -> list[Record]:
        """The rows that match, oldest first: none if there is no file. Raises `Damaged`, `TooNew` or `OSError`."""
        _, table = self._read()
        return [msgspec.convert(row, self._row_type) for row in (table if query is None else table.search(query))]

    def upsert(self, row: Record, query: QueryLike) -> None:
        """Write `row` over those that match, or add it. Raises `OSError`."""
        self.update(lambda table: table.upsert(msgspec.to_builtins(row), query))

    def update(self, change: Callable[[Table], object]) -> None:
        """Apply `change` to the table as it now is, again if another window writes meanwhile. Raises `OSError`.

        A damaged file is set aside.
        """
        self.path.parent.mkdir(parents=True, exist_ok=True)
        for _ in range(MOST_ATTEMPTS):
            try:
                seen, table = self._read()
            except Damaged:
                make_way(self.path)
                continue
            change(table)
            rows = {str(row.doc_id): {**row, "format": latest_format()} for row in table}
            with suppress(FileChanged):
                return replace_file(self.path, seen, msgspec.json.encode({self._table: rows}))
        raise FileChanged(self.path.name)

    def _read(self) -> tuple[bytes | None, Table]:
        table = TinyDB(storage=MemoryStorage).table(self._table)
        try:
            content = content_of(self.path)
        except (FileNotFoundError, NotADirectoryError):
            return None, table
        with making_sense(intact=False):
            stored = BytesStorage(content).read()[self._table].values()
            rows: list[dict[str, Any]] = msgspec.json.decode(msgspec.json.encode(list(stored)))
            newest = max((row["format"] for row in rows), default=0)
            is_too_new = newest > latest_format()
        if is_too_new:
            raise TooNew(newest)
        with making_sense(intact=False):
            for row in rows:
                migrate(self._table, row, row["format"])
                msgspec.convert(row, self._row_type)
        table.insert_multiple(rows)
        return content, table
