"""A player's settings."""

from pathlib import Path
from typing import Literal

from msgspec import Struct

from saves.storage import Damaged, TooNew, fetch, set_aside, store

Speed = Literal["slow", "normal", "fast", "instant"]
Level = Literal["easy", "normal", "hard"]
Theme = Literal["dark", "light"]


class Settings(Struct, frozen=True):
    language: Literal["en", "fr"] | None = None
    """None until one is chosen: the locale then decides."""
    speed: Speed = "normal"
    level: Level = "normal"
    """How well the enemies of a new fight play."""
    theme: Theme = "dark"
    reduced_motion: bool = False
    turned_off: tuple[str, ...] = ()
    """The optional questions not to ask, as `RULES.QUESTION`."""


def load_settings(home: Path) -> Settings:
    """Settings that cannot be read are no reason not to play."""
    try:
        return fetch(home / "settings.json", "settings", Settings)
    except (OSError, Damaged, TooNew):
        return Settings()


def save_settings(home: Path, settings: Settings) -> None:
    """Raises `OSError`, or `TooNew` rather than overwrite what a later version wrote."""
    path = home / "settings.json"
    try:
        fetch(path, "settings", Settings)
    except FileNotFoundError:
        pass
    except Damaged:
        set_aside(path)
    store(path, "settings", settings)
