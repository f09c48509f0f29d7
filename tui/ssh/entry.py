"""The ways in. Every start-up imports this, so it imports nothing heavy before it is used."""

from __future__ import annotations

from collections.abc import Callable


def add_commands(command: Callable[..., Callable[..., None]]) -> None:
    pass
