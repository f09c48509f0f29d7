"""`escarmouche journey`. Its input is checked before any screen is opened."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from content.journeys.loading import load_journey
from content.mistakes import BadInput, bad_input
from content.shelf import Shelf
from engine.core.notation import slug
from saves.journeys import journey_files, list_journeys
from saves.logbook import Logbook
from tui.invocation import Invocation
from tui.launch import run_app

if TYPE_CHECKING:
    from tui.app import Escarmouche


def journey(call: Invocation) -> int:
    arguments = call.arguments
    if arguments.resume:
        return _resume(call)
    seed, name = call.seed(), arguments.journey
    tale = None if name is None else load_journey(name, Shelf(call.home, discreet=call.run_remotely is not None))

    def opening(app: Escarmouche) -> None:
        from tui.journey.crossroads import CrossroadsPage, set_out

        if not (tale and set_out(app, slug(name), tale, seed, arguments.iron)):
            app.show(CrossroadsPage("" if arguments.seed is None else str(seed), arguments.iron))

    return run_app(call, opening)


def _resume(call: Invocation) -> int:
    if any(getattr(call.arguments, name) for name in ("journey", "seed", "level", "iron")):
        raise bad_input("journey-continue-what")
    shelved = list_journeys(call.home)
    if not shelved.under_way:
        raise BadInput(shelved.troubles) if shelved.troubles else bad_input("no-journey-to-continue")
    logbook = Logbook.open(journey_files(call.home)[shelved.under_way[0]])
    return run_app(call, partial(_back_on_the_road, logbook, BadInput(shelved.troubles)))


def _back_on_the_road(logbook: Logbook, troubles: BadInput, app: Escarmouche) -> None:
    from tui.journey.road import take_the_road

    take_the_road(app, logbook)
    app.complain(troubles)
