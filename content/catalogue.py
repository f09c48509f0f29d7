"""A rule set's catalogue: its creatures, parties, weapons and the like, by kind and id."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any, NamedTuple

from content.files import Document, read_document
from content.mistakes import KeyPath


class Entry(NamedTuple):
    """An entry as it was written. It is checked when something uses it, so that start-up stays quick."""

    data: Any
    document: Document
    path: KeyPath


class Catalogue:
    """Any file may hold entries of any kind, as tables named `[KIND.ID]`."""

    def __init__(self, paths: Iterable[Path]) -> None:
        self._kinds: dict[str, dict[str, Entry]] = {}
        for document in map(read_document, paths):
            for kind, entries in document.data.items():
                found = {key: Entry(data, document, (kind, key)) for key, data in entries.items()}
                self._kinds.setdefault(kind, {}).update(found)

    def ids(self, kind: str) -> list[str]:
        return list(self._kinds.get(kind, ()))

    def get(self, kind: str, entry_id: str) -> Entry | None:
        return self._kinds.get(kind, {}).get(entry_id)
