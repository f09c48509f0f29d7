"""The commands that open a screen. Their input is checked before any screen is."""

from __future__ import annotations

import dataclasses
import gc
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec.structs import replace

from content.mistakes import BadInput, bad_input
from saves.games.listing import game_files, list_games
from saves.journeys.listing import journey_to_continue
from saves.settings import Settings
from saves.store.startup_check import check_home
from tui.cli.invocation import Invocation, warn
from tui.destinations import ToReplay
from tui.terminal.capabilities import guard_terminal, is_a_terminal, leaving_on_signals

if TYPE_CHECKING:
    from tui.app import Escarmouche
    from tui.fight.session.game_session import GameSession


def title(call: Invocation) -> int:
    return run_app(call, None)


def play(call: Invocation) -> int:
    from tui.cli.commands.encounter_argument import named_encounter
    from tui.fight.session.game_session import TABLE_DICE, GameSession, TableMode

    arguments = call.arguments
    if arguments.resume:
        return _resume(call)
    with named_encounter(call) as encounter:
        table = TableMode(TABLE_DICE[arguments.table or "none"], arguments.by_hand)
        session = GameSession.new(call.home, encounter, call.seed(), _settings(call), table)
    return _fight(call, session, BadInput([]))


def _resume(call: Invocation) -> int:
    from tui.fight.session.game_session import GameSession

    if any(getattr(call.arguments, name) for name in ("encounter", "seed", "level", "table", "by_hand", "party_from")):
        raise bad_input("continue-what")
    listing = list_games(call.home)
    if journey_to_continue(call.home, listing) and not call.arguments.plain:
        return resume_journey(call)
    if not listing.to_continue:
        raise BadInput(listing.problems) if listing.problems else bad_input("nothing-to-continue")
    return _fight(call, GameSession.resumed(call.home, listing.to_continue[0]), BadInput(listing.problems))


def resume_journey(call: Invocation) -> int:
    from tui.open_journey import latest_journey

    return run_app(call, latest_journey(call.home))


def _fight(call: Invocation, session: GameSession, problems: BadInput) -> int:
    def opening(app: Escarmouche) -> None:
        app.fight(session)
        app.complain(problems)

    if not call.arguments.plain:
        return run_app(call, opening)
    from content.complaints import explain
    from tui.cli.commands.plain import PlainFight

    warn(explain(BadInput([*check_home(call.home), *problems.mistakes]), call.code))
    with closing(session):
        PlainFight(session, _settings(call), call.code, call.home).play()
    return 0


def demo(call: Invocation) -> int:
    from tui.cli.commands.encounter_argument import named_encounter
    from tui.fight.screens.replay import ai_fight

    with named_encounter(call) as encounter:
        fight = ai_fight(encounter, call.seed())
    return run_app(call, lambda app: app.show(ToReplay(*fight, commentary=True)))


def replay(call: Invocation) -> int:
    from saves.games.files import path_of, read_exported, read_saved_game

    name = call.arguments.save
    if name not in game_files(call.home) and Path(name).suffix:
        record, game = read_exported(Path(name))
        set_up, save = record.set_up, None
    else:
        set_up, game = read_saved_game(call.home, name)
        save = path_of(call.home, name)
    return run_app(call, lambda app: app.show(ToReplay(set_up, game, save=save)))


def _settings(call: Invocation) -> Settings:
    """The saved settings, under this run's flags."""
    flags = {name: getattr(call.arguments, name, None) for name in ("speed", "level")}
    return replace(call.settings, **{name: value for name, value in flags.items() if value})


def run_app(
    call: Invocation,
    opening: Callable[[Escarmouche], None] | None,
    app_type: Callable[..., Escarmouche] | None = None,
) -> int:
    if not (call.run_remotely or is_a_terminal()):
        raise bad_input("no-terminal")
    if not call.run_remotely:
        # Start-up frees next to nothing, so looking for garbage would only delay the first frame.
        gc.disable()
    from tui.app import Escarmouche

    def begin(app: Escarmouche) -> None:
        if not call.run_remotely:
            app.call_after_refresh(_resume_collecting)
        problems = BadInput(check_home(call.home))
        (opening or Escarmouche.to_title)(app)
        app.complain(problems)

    if call.run_remotely:
        return call.run_remotely(dataclasses.replace(call, settings=_settings(call)), begin)
    guard_terminal()
    app = (app_type or Escarmouche)(call.home, _settings(call), call.code, begin)

    with leaving_on_signals(lambda status: app.exit(return_code=status)):
        app.run()
    return app.return_code or 0


def _resume_collecting() -> None:
    """What start-up made is left out of every collection."""
    gc.freeze()
    gc.enable()
