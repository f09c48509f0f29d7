"""How far a player has got with each lesson."""

from pathlib import Path

from msgspec import Struct

from saves.storage import Damaged, TooNew, fetch, set_aside, store

FILE = "progress.json"


class Standing(Struct, frozen=True, omit_defaults=True):
    step: int = 0
    """Where the lesson was left, counted from 0."""
    answers: dict[int, bool] = {}
    """For each question met since it was last begun, by its step: whether the first answer was right."""
    best: tuple[int, int] | None = None
    """Once it has been finished: the most right answers in one go, and the number of questions."""


class Progress(Struct, frozen=True):
    lessons: dict[str, Standing] = {}


def has_taken_lessons(home: Path) -> bool:
    try:
        return (home / FILE).exists()
    except OSError:
        return False


def load_progress(home: Path) -> dict[str, Standing]:
    """By lesson. Progress that cannot be read is no reason not to learn."""
    try:
        return fetch(home / FILE, "progress", Progress).lessons
    except (OSError, Damaged, TooNew):
        return {}


def save_progress(home: Path, lesson: str, standing: Standing) -> None:
    """Only this lesson's changes, whatever another window did. Raises `OSError`, or `TooNew` rather than overwrite."""
    path, lessons = home / FILE, {}
    try:
        lessons = fetch(path, "progress", Progress).lessons
    except FileNotFoundError:
        pass
    except Damaged:
        set_aside(path)
    store(path, "progress", Progress(lessons | {lesson: standing}))
