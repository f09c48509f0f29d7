"""The ways in. Every start-up imports this, so it imports nothing heavy before it is used."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from tui.screens.page import Page
    from tui.widgets.choices import Row


def add_commands(command: Callable[..., Callable[..., None]]) -> None:
    argument = command("import", "tui.workshop.importing:import_command")
    argument("lines", nargs="+")
    argument("--hd", metavar="N")
    argument("--weapon", metavar="ID")


def title_rows(page: Page) -> Sequence[Row]:
    return ()
