"""Encounters that are still being built. They are written at every change, so that leaving loses nothing."""

from contextlib import suppress
from pathlib import Path
from typing import Any

from msgspec import Struct

from saves.storage import Damaged, TooNew, fetch, set_aside, store

TABLE = "draft"


class Draft(Struct, frozen=True):
    data: dict[str, Any]
    """As in an encounter file."""
    party_name: str = ""
    party_id: str = ""
    """Of the player's own party that the heroes came from, if any."""
    members: list[dict[str, Any]] = []
    """That party as it was then, to tell when it has changed."""
    pasted: str = ""
    """Stat lines that have not been added yet."""
    file: str = ""
    """Where it was last saved, from the folder of the user's content down."""


def load_draft(home: Path, name: str) -> Draft | None:
    """One that cannot be read is set aside, so that the next does not overwrite it."""
    path = _path(home, name)
    try:
        return fetch(path, TABLE, Draft)
    except (Damaged, TooNew):
        set_aside(path)
    except OSError:
        pass
    return None


def latest_draft(home: Path, names: tuple[str, ...]) -> str:
    """The name that was last worked on, or else the first."""
    times = dict.fromkeys(names, 0)
    for name in names:
        with suppress(OSError):
            times[name] = _path(home, name).stat().st_mtime_ns
    return max(names, key=times.__getitem__)


def save_draft(home: Path, name: str, draft: Draft) -> None:
    """Raises `OSError`."""
    store(_path(home, name), TABLE, draft)


def forget_draft(home: Path, name: str) -> None:
    with suppress(OSError):
        _path(home, name).unlink()


def _path(home: Path, name: str) -> Path:
    return home / "drafts" / f"{name}.json"
