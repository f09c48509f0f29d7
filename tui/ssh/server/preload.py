"""Loads the game's code in the fork server, so that all sessions and tables share one copy.

Messages are parsed only as the warm-up uses them. To parse them all would double the time that the server takes to
start, and save a session no memory: it gets its own copy of the page of every object that it uses.
"""

import asyncio
import gc
import pkgutil
import tempfile
from importlib import import_module
from pathlib import Path

from textual.pilot import Pilot

from content.encounters import Encounter
from content.i18n.language import LANGUAGES
from saves.settings import Settings
from tui.app import Escarmouche
from tui.destinations import ToTable
from tui.screens.encounters import cached_built_in_encounters
from tui.ssh.session.main import remote_parser
from tui.table.local import seat_at
from tui.table.messages import Hello
from tui.table.table import Table, new_table

WARM_UP_KEYS = (*("enter",) * 8, "w", "w", "l", "enter", "enter")
"""A seat, the start, some orders, "why?", and the other language."""
COLLECTOR_THRESHOLDS = 5000, 3
"""Higher ones leave closed screens in memory for longer, and make a key wait longer for a collection."""


def preload() -> None:
    # Freed objects would leave gaps all over the shared pages, and a session would copy each page that it wrote in.
    gc.disable()
    for module in pkgutil.walk_packages([str(Path(__file__).parents[2])], "tui."):
        if not module.name.startswith(("tui.ssh.", "tui.cli.commands.")):
            import_module(module.name)
    for code in LANGUAGES:
        remote_parser(code)
    for encounter in {
        each.playbill.rules: each for each in reversed([*cached_built_in_encounters().values()])
    }.values():
        _warm_up(encounter)
    # The collector writes to every object that it visits, which would give each session its own copy of them all.
    gc.freeze()
    gc.set_threshold(*COLLECTOR_THRESHOLDS)
    gc.enable()


def _warm_up(encounter: Encounter) -> None:
    """A few moves with no terminal fill Textual's caches, and let Python specialise the code that they run."""

    def sit_down(app: Escarmouche) -> None:
        table = Table("0" * 6, new_table(encounter, "", "veteran", "", seed=1), lambda _: None)
        app.start_over(ToTable(seat_at(table, Hello(""))))

    async def play(pilot: Pilot[object]) -> None:
        await pilot.press(*WARM_UP_KEYS)
        pilot.app.exit()

    with tempfile.TemporaryDirectory() as folder:
        app = Escarmouche(Path(folder), Settings(speed="instant"), LANGUAGES[0], sit_down)
        # Unlike `App.run`, this leaves no event loop behind for the sessions to inherit.
        asyncio.run(app.run_async(headless=True, size=(80, 24), auto_pilot=play))
