"""Checks and tidies the player's folder before a screen opens."""

import os
import re
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from content.mistakes import Mistake
from saves import medal_table, progress, settings
from saves.journeys import hall
from saves.store.database import Damaged
from saves.store.errors import unreadable_file

_FOLDERS: tuple[str, ...] = (".", "games", "journeys", "parties", "drafts", "exports", "ssh", "ssh/shows")
_FOLDERS += ("content/encounters", "content/creatures", "content/creatures/.parsed")
_UNFINISHED = re.compile(r".+\.(?:json|toml|md|review)\.([0-9]{1,9})\.tmp")


def check_home(home: Path) -> list[Mistake]:
    """What is wrong with the files that no list shows. Without this, they would fall back on defaults unseen."""
    sweep(home)
    problems = []
    readers: dict[Path, Callable[[Path], object]] = {
        home / settings.FILE: settings.read_settings,
        home / progress.FILE: progress.read_progress,
        home / medal_table.FILE: lambda _: medal_table.medal_file(home).search(),
        home / hall.FILE: lambda _: hall.hall_file(home).search(),
    }
    for path, read in readers.items():
        try:
            read(path)
        except (FileNotFoundError, NotADirectoryError):
            continue
        except (Damaged, OSError) as error:
            problems.append(unreadable_file(path, error, "file"))
    return problems


def sweep(home: Path) -> None:
    """Clear away what killed processes left: unfinished writes, and the locks of games that are not there."""
    for folder in _FOLDERS:
        with suppress(OSError):
            names = {path.name for path in (home / folder).iterdir()}
            for name in names:
                if (found := _UNFINISHED.fullmatch(name)) and not _is_running(int(found[1])):
                    (home / folder / name).unlink(missing_ok=True)
                elif folder in ("games", "journeys") and name.endswith(".lock") and f"{name[:-5]}.json" not in names:
                    from saves.store.locks import remove_unless_held

                    remove_unless_held(home / folder / name)


def _is_running(process: int) -> bool:
    # Windows has no harmless signal, but neither does it let a file that is being written be removed.
    if os.name != "posix":
        return False
    try:
        os.kill(process, 0)
    except ProcessLookupError:
        return False
    except PermissionError:
        pass
    return True
