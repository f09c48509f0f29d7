"""Small records that any window may change at any time: settings, progress, parties and drafts."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Generic

from saves.store.atomic import FileChanged, create_file, remove_file, replace_file
from saves.store.database import Damaged, Record, content_of, encode_record
from saves.store.errors import make_way
from saves.store.merge import MergeConflict

Parser = Callable[[Path, bytes], Record]
"""Raises `Damaged` or `TooNew`."""

MOST_ATTEMPTS = 100


def update_record(path: Path, table: str, parse: Parser[Record], change: Callable[[Record | None], Record]) -> None:
    """Apply `change` to the record as it now is, or to None if there is none. Raises `OSError`, such as `TooNew`."""
    path.parent.mkdir(parents=True, exist_ok=True)
    for _ in range(MOST_ATTEMPTS):
        seen, record = _read(path, parse)
        with suppress(FileChanged):
            return replace_file(path, seen, encode_record(table, change(record)))
    raise FileChanged(path.name)


def _read(path: Path, parse: Parser[Record]) -> tuple[bytes, Record] | tuple[None, None]:
    """A damaged file is set aside."""
    try:
        content = content_of(path)
        return content, parse(path, content)
    except FileNotFoundError:
        pass
    except Damaged:
        make_way(path)
    return None, None


class RecordFile(Generic[Record]):
    """A record that a screen is editing. If another window changes it too, the two are merged or both are kept."""

    table: str

    def __init__(self, path: Path, value: Record, seen: Record | None) -> None:
        self.path = path
        self.value = value
        """The record as the screen has it."""
        self.seen = seen
        """The record as the screen last read or wrote it. Whatever differs from this is an unsaved change."""
        self.on_copy: Callable[[], object] = lambda: None
        """Called when `write` has had to go over to a new file."""

    def parse(self, path: Path, content: bytes) -> Record:
        raise NotImplementedError

    def merge(self, base: Record, mine: Record, theirs: Record) -> Record:
        """Raises `MergeConflict`."""
        raise MergeConflict

    def copy_names(self) -> Iterator[Path]:
        raise NotImplementedError

    def as_copy(self) -> Record:
        return self.value

    def write(self) -> None:
        """Raises `OSError`."""
        try:
            update_record(self.path, self.table, self.parse, self._over)
        except MergeConflict:
            copy = self.as_copy()
            self.path, self.value = create_file(self.copy_names(), encode_record(self.table, copy)), copy
            self.on_copy()
        self.seen = self.value

    def _over(self, theirs: Record | None) -> Record:
        if theirs is None or theirs in (self.seen, self.value):
            return self.value
        if self.seen is None:
            raise MergeConflict
        return theirs if self.value == self.seen else self.merge(self.seen, self.value, theirs)

    def reload(self) -> None:
        """Take up what other windows have written, unless a change of this one's is still unsaved."""
        if self.value == self.seen:
            with suppress(OSError, Damaged):
                self.value = self.seen = self.parse(self.path, content_of(self.path))

    def delete(self) -> None:
        """Raises `FileChanged` if another window has changed it, or another `OSError`."""
        content, record = _read(self.path, self.parse)
        if content is not None:
            if record != self.seen:
                raise FileChanged(self.path.name)
            remove_file(self.path, content)
        self.seen = None
