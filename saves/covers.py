"""The list of saved games. It reads only their covers, and so needs no rule set."""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from msgspec import Struct

from content.mistakes import Mistake
from content.names import Text
from saves.storage import Damaged, TooNew, fetch, set_aside

TABLE = "game"


class Cover(Struct, frozen=True, kw_only=True):
    title: Text
    round: int
    finished: bool
    ending_seen: bool
    saved: float
    """Seconds since 1970."""


class Listing(NamedTuple):
    covers: dict[str, Cover]
    """By id, the latest first."""
    troubles: list[Mistake]

    @property
    def to_continue(self) -> list[str]:
        """A fight that ended while nobody was looking still has its ending to show."""
        return [game_id for game_id, cover in self.covers.items() if not cover.ending_seen]


def games_folder(home: Path) -> Path:
    return home / "games"


def game_files(home: Path) -> dict[str, Path]:
    with suppress(OSError):
        return {path.stem: path for path in sorted(games_folder(home).glob("*.json"))}
    return {}


def list_games(home: Path) -> Listing:
    covers, troubles = {}, []
    for game_id, path in game_files(home).items():
        try:
            covers[game_id] = fetch(path, TABLE, Cover)
        except FileNotFoundError:
            continue
        except (Damaged, TooNew, OSError) as error:
            troubles.append(trouble_with(path, error))
    return Listing(dict(sorted(covers.items(), key=lambda item: -item[1].saved)), troubles)


def trouble_with(path: Path, error: Exception) -> Mistake:
    """What to tell the player of one of their own files. A damaged one is set aside."""
    if isinstance(error, TooNew):
        return Mistake("save-too-new", source=path.name)
    if isinstance(error, OSError):
        return Mistake("unreadable", {"cause": error.strerror or "?"}, path.name)
    return Mistake("save-damaged", {"kept": set_aside(path).name}, path.name)
