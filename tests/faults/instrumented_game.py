"""The real program, which also notes in a file each state that it goes to save and each that it puts on the screen.

python -m tests.faults.instrumented_game NOTES STROKE LATE ARGUMENTS…

Each screen that it draws is noted in NOTES.screens.

With a STROKE above 0, it kills itself at that stage of its writes. With LATE as 1, each save is held back until the
next: a fault, which `kills` must be able to see.
"""

import os
import signal
import sys
import zlib
from itertools import count

from textual.app import App

from saves.games import files as games
from saves.journeys import files as journeys
from saves.store.locks import LockedFile
from tui.cli.main import main


def state_of(game, journey=None):
    """A short name for where play stands, which owes nothing to the way that it is stored."""
    fight = game and (game.journal, game.events, [(c.health, c.zone, c.status) for c in game.fight.combatants])
    return f"{zlib.crc32(repr((fight, journey and journey.state)).encode()):08x}"


def on_show(app):
    """The file, the game and the journey behind the screen."""
    session, book = (
        next((getattr(page, name) for page in app.screen_stack if hasattr(page, name)), None)
        for name in ("session", "journey_file")
    )
    game = session and session.game
    return (book.path, game, book.journey) if book else (session.saved.path, game, None) if session else None


def screen_name(page):
    """The road and a journey's ending each count as several screens."""
    name = type(page).__name__
    if name == "RoadPage":
        return page.journey.question
    return page.journey.state.phase if name == "JourneyEndingPage" else name


def take_notes(notes, screens):
    def note(what, path, game, journey):
        over = "journey" if journey and journey.over else "fight" if game and game.outcome else "no"
        os.write(notes, f"{what} {path.name} {state_of(game, journey)} {over}\n".encode())

    def before(owner, name, look):
        usual = getattr(owner, name)

        def noting(self, *arguments, **details):
            look(self, *arguments)
            return usual(self, *arguments, **details)

        setattr(owner, name, noting)

    before(App, "_display", lambda app, *_: os.write(screens, f"{screen_name(app.screen)}\n".encode()))
    before(App, "_display", lambda app, *_: (shown := on_show(app)) and note("shown", *shown))
    before(games.SavedGame, "save", lambda saved, game, *_: note("made", saved.path, game, None))
    before(journeys.JourneyFile, "save", lambda b, *_: note("made", b.path, b.fighting and b.fighting[1], b.journey))


def die_while_writing(stroke):
    """The stages are: the file is about to be opened, is written, is about to be renamed, and has been."""
    stages, sync = count(1), os.fsync

    def setup():
        if next(stages) == stroke:
            os.kill(os.getpid(), signal.SIGKILL)

    sys.addaudithook(lambda event, facts: event in ("open", "os.rename") and str(facts[0]).endswith(".tmp") and setup())
    os.fsync = lambda file: setup() or sync(file)


def save_late():
    save, held = LockedFile.save, []

    def late(*arguments):
        held.append(arguments)
        save(*held[-2:][0])

    LockedFile.save = late


if __name__ == "__main__":
    notes, stroke, late, *arguments = sys.argv[1:]
    take_notes(*(os.open(path, os.O_WRONLY | os.O_APPEND) for path in (notes, f"{notes}.screens")))
    if int(stroke):
        die_while_writing(int(stroke))
    if int(late):
        save_late()
    sys.exit(main(arguments))
