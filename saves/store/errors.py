"""What is done, and what the player is told, when one of their own files cannot be read or written."""

import errno
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path

from content.i18n.language import Language
from content.mistakes import Mistake
from saves.store.atomic import FileChanged, rename_file
from saves.store.database import TooNew

_CAUSES = {
    errno.ENOSPC: "full",
    errno.EDQUOT: "over-quota",
    errno.EFBIG: "full",
    errno.EROFS: "read-only",
    errno.EACCES: "denied",
    errno.EPERM: "denied",
    errno.EEXIST: "in-the-way",
    errno.ENOTDIR: "in-the-way",
    errno.EISDIR: "folder-in-the-way",
    errno.ENOENT: "no-folder",
}

damage_listeners: list[Callable[[Path, Mistake], None]] = []
"""Each is told of a damaged file that a write has set aside. It may be called on any thread."""


def cause(error: OSError, say: Language) -> str:
    """Why a write failed. The system's own words are always in English."""
    if isinstance(error, TooNew):
        return say("cause-too-new")
    if isinstance(error, FileChanged):
        return say("cause-changed")
    if isinstance(error, TimeoutError) and error.errno is None:
        return say("cause-locked")
    return say(f"cause-{_CAUSES[error.errno]}") if error.errno in _CAUSES else error.strerror or "?"


def unreadable_file(path: Path, error: Exception, kind: str = "save", source: str = "") -> Mistake:
    """What to say of a file that could not be read. A damaged one is set aside. `kind` picks the wording."""
    source = source or path.name
    if isinstance(error, TooNew):
        return Mistake(f"{kind}-too-new", source=source)
    if isinstance(error, OSError):
        return Mistake("unreadable", {"cause": error.strerror or "?"}, source)
    with suppress(OSError):
        return Mistake(f"{kind}-damaged", {"kept": set_aside(path).name}, source)
    return Mistake("damaged-in-place", source=source)


def make_way(path: Path) -> None:
    """Set a damaged file aside so that a new one can be written, and tell the listeners. Raises `OSError`."""
    mistake = Mistake("file-damaged", {"kept": set_aside(path).name}, path.name)
    for listener in damage_listeners:
        listener(path, mistake)


def set_aside(path: Path) -> Path:
    """Rename a damaged file so that it is no longer read, and return where it now is. Raises `OSError`."""
    return rename_file(path, (path.with_suffix(f".damaged{number or ''}") for number in count()))
