"""Encoding a long list of events. Those that were told long ago never change, and are encoded only once."""

from collections.abc import Sequence
from functools import lru_cache

import msgspec

from engine.core.events import Event

CHAPTER = 500
CHAPTERS_KEPT = 64


class _Chapter:
    """An event is made once, after all those before it, so the last one's identity stands for the whole chapter."""

    def __init__(self, events: Sequence[Event]) -> None:
        self.events = events

    def __hash__(self) -> int:
        return id(self.events[-1])

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Chapter) and other.events[-1] is self.events[-1]


@lru_cache(CHAPTERS_KEPT)
def _encoded(chapter: _Chapter) -> msgspec.Raw:
    """Without its brackets, so that it joins the list around it."""
    return msgspec.Raw(msgspec.json.encode(chapter.events)[1:-1])


def in_chapters(events: Sequence[Event]) -> list[msgspec.Raw | Event]:
    """A list that gives the same JSON as `events`."""
    closed = len(events) // CHAPTER * CHAPTER
    chapters = (_Chapter(events[first : first + CHAPTER]) for first in range(0, closed, CHAPTER))
    return [*map(_encoded, chapters), *events[closed:]]
