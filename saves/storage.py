"""A TinyDB file that holds one versioned record, and is never left half written."""

import os
from collections.abc import Mapping
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any, TypeVar

import msgspec
from tinydb import TinyDB
from tinydb.storages import Storage
from tinydb.table import Document

from content.mistakes import BadInput

FORMAT = 1
"""The version of every stored record. Raising it takes a migration from the one before."""

Tables = dict[str, dict[str, Any]]
Record = TypeVar("Record", bound=msgspec.Struct)


class Damaged(Exception):
    """The file is not what the game wrote."""


class TooNew(Exception):
    """A later version of the game wrote the file."""


class AtomicStorage(Storage):
    """TinyDB's own storage rewrites its file in place; this one writes beside it, syncs, and renames.

    Fields are read as `msgspec.Raw`, so that listing games does not decode whole fights.
    """

    def __init__(self, path: Path, afresh: bool = False) -> None:
        self._path = path
        self._afresh = afresh

    def read(self) -> Tables | None:
        if self._afresh:
            return None
        content = self._path.read_bytes()
        if not (content.startswith(b'{"') and content.endswith(b"}")):
            # An editor, or a shell that redirected an export, may have given it another encoding.
            content = _as_utf8(content)
        return msgspec.json.decode(content, type=dict[str, dict[str, dict[str, msgspec.Raw]]])

    def write(self, data: Tables) -> None:
        write_atomically(self._path, msgspec.json.encode(data))


def _as_utf8(content: bytes) -> bytes:
    from content.files import decode

    try:
        return decode(content, "").encode()
    except BadInput as error:
        raise Damaged("not text") from error


def write_atomically(path: Path, content: bytes) -> None:
    draft = path.with_name(f"{path.name}.{os.getpid()}.tmp")
    try:
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError:
        with suppress(OSError):
            draft.unlink()
        raise
    # The rename itself must reach the disk too. Not every system lets a folder be synced.
    with suppress(OSError):
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def store(path: Path, table: str, record: msgspec.Struct) -> None:
    """Replace the file by one that holds this record. Raises `OSError`, and then leaves the file as it was."""
    path.parent.mkdir(parents=True, exist_ok=True)
    fields = {"format": FORMAT, **msgspec.structs.asdict(record)}
    TinyDB(path, afresh=True, storage=AtomicStorage).table(table).insert(Document(fields, doc_id=1))


def fetch(path: Path, table: str, record: type[Record]) -> Record:
    """Those of the file's fields that `record` has. Raises `Damaged`, `TooNew` or `OSError`."""
    try:
        fields = TinyDB(path, storage=AtomicStorage).table(table).get(doc_id=1)
        if not isinstance(fields, Mapping) or "format" not in fields:
            raise Damaged(f"no {table} in it")
        version = msgspec.json.decode(fields["format"], type=int)
        if version > FORMAT:
            raise TooNew(version)
        return msgspec.json.decode(msgspec.json.encode(dict(fields)), type=record)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise Damaged(str(error)) from error


def set_aside(path: Path) -> Path:
    """Rename a damaged file so that it is no longer read, and return where it now is. It is never deleted."""
    names = (path.with_suffix(f".damaged{number or ''}") for number in count())
    with suppress(OSError):
        return path.rename(next(name for name in names if not name.exists()))
    return path
