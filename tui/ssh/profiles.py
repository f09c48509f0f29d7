"""The folders in which the server keeps its players. A folder's name comes from the key, never from typed text."""

import fcntl
import hashlib
import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

_GUEST_MARKER = "guest"
_IN_USE = "in-use"
"""A throwaway profile is locked by this file, since every write in it takes the lock of the folder itself."""
_INHERITED = ("PATH", "PYTHONPATH", "PYTHONHOME", "LD_LIBRARY_PATH", "TZ", "TMPDIR")
_SET = {"PYTHONUTF8": "1", "PYTHONCOERCECLOCALE": "0", "PYTHONWARNINGS": "ignore"}


def python_environment() -> dict[str, str]:
    """All that a process started by the server is told of its environment."""
    return {name: os.environ[name] for name in _INHERITED if name in os.environ} | _SET


def server_folder(home: Path) -> Path:
    """Raises `OSError`."""
    root = (home / "ssh").resolve()
    root.mkdir(mode=0o700, parents=True, exist_ok=True)
    return root


def home_of(root: Path, public_key: bytes) -> Path:
    """`public_key` is in SSH's own encoding, so that the name is the key's fingerprint in hexadecimal."""
    return root / "players" / hashlib.sha256(public_key).hexdigest()


def mark_guest(home: Path, is_guest: bool) -> None:
    """Record whether a profile counts towards the guests' disk quota. A disk that is full must not stop the login."""
    with suppress(OSError):
        if is_guest:
            (home / _GUEST_MARKER).touch()
        else:
            (home / _GUEST_MARKER).unlink()


def guest_homes(root: Path) -> list[Path]:
    """Their profiles, and the folders of the tables that they have opened."""
    folders = "players", "guests", "tables"
    return [marker.parent for folder in folders for marker in root.glob(f"{folder}/*/{_GUEST_MARKER}")]


@contextmanager
def throwaway_home(root: Path) -> Iterator[Path]:
    """A profile for a guest with no key, deleted afterwards. It is locked while in use. Raises `OSError`."""
    guests = root / "guests"
    guests.mkdir(exist_ok=True)
    # No other process may take the new folder for an abandoned one before it is locked.
    with _locked(guests, fcntl.LOCK_SH):
        home = Path(tempfile.mkdtemp(dir=guests))
        (home / _IN_USE).touch()
        lock = os.open(home / _IN_USE, os.O_RDONLY)
        fcntl.flock(lock, fcntl.LOCK_EX)
    try:
        yield home
    finally:
        shutil.rmtree(home, ignore_errors=True)
        os.close(lock)


def delete_abandoned_homes(root: Path) -> None:
    """Delete the throwaway profiles of killed processes, but not those that another server or a `visit` is using."""
    with suppress(OSError), _locked(root / "guests", fcntl.LOCK_EX):
        for home in (root / "guests").iterdir():
            with suppress(OSError):
                (home / _IN_USE).touch()
                with _locked(home / _IN_USE, fcntl.LOCK_EX | fcntl.LOCK_NB):
                    shutil.rmtree(home)


@contextmanager
def _locked(path: Path, how: int) -> Iterator[None]:
    descriptor = os.open(path, os.O_RDONLY)
    try:
        fcntl.flock(descriptor, how)
        yield
    finally:
        os.close(descriptor)


def without_paths(text: str, home: Path) -> str:
    """Make the paths in a message relative to the player's home, so that they reveal nothing of the server."""
    return text.replace(f"{home}/", "")
