"""The folder that holds one player's games and settings."""

import os
from pathlib import Path

from platformdirs import user_data_path

from content.mistakes import bad_input


def home() -> Path:
    """Raises `BadInput`."""
    chosen = os.environ.get("ESCARMOUCHE_HOME")
    try:
        return Path(chosen).expanduser() if chosen else user_data_path("escarmouche", appauthor=False)
    except RuntimeError:
        raise bad_input("no-home", value=(chosen or "~").partition("/")[0]) from None
