"""The folder that holds one player's games and settings."""

import os
from pathlib import Path

from platformdirs import user_data_path


def home() -> Path:
    chosen = os.environ.get("ESCARMOUCHE_HOME")
    return Path(chosen).expanduser() if chosen else user_data_path("escarmouche", appauthor=False)
