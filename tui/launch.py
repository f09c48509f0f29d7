"""The commands that open a screen. Their input is checked before Textual is so much as imported."""

from __future__ import annotations

from typing import TYPE_CHECKING

from content.mistakes import BadInput, bad_input
from saves.covers import list_games
from tui.invocation import Invocation
from tui.terminal import guard_terminal, is_a_terminal

if TYPE_CHECKING:
    from tui.fight.sitting import Sitting


def title(call: Invocation) -> int:
    return _run(call, None)


def play(call: Invocation) -> int:
    from content.complaints import script_mistake
    from content.encounters import FIRST_ENCOUNTER, load_encounter
    from engine.core.script import ScriptError
    from tui.fight.sitting import Sitting

    arguments = call.arguments
    if arguments.resume:
        if arguments.encounter or arguments.seed:
            raise bad_input("continue-what")
        listing = list_games(call.home)
        if not listing.to_continue:
            raise BadInput(listing.troubles) if listing.troubles else bad_input("nothing-to-continue")
        return _run(call, Sitting.resumed(call.home, listing.to_continue[0]), BadInput(listing.troubles))
    encounter = load_encounter(arguments.encounter or FIRST_ENCOUNTER)
    try:
        sitting = Sitting.new(call.home, encounter, call.seed(), call.settings)
    except ScriptError as error:
        raise script_mistake(error, encounter, call.code) from error
    return _run(call, sitting)


def _run(call: Invocation, sitting: Sitting | None, troubles: BadInput | None = None) -> int:
    if not is_a_terminal():
        raise bad_input("no-terminal")
    from tui.app import Escarmouche

    guard_terminal()
    app = Escarmouche(call.home, call.settings, call.code, getattr(call.arguments, "speed", None), sitting)
    if troubles:
        app.complain(troubles)
    app.run()
    return app.return_code or 0
