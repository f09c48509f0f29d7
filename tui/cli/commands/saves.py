"""`saves`: list, export, import and delete saved games and journeys."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path

from content.complaints import explain
from content.i18n.localized_text import printable
from content.mistakes import BadInput, bad_input
from content.narrator import Narrator
from content.parsing.toml_files import read_bytes
from content.reports.exports import as_encounter, as_markdown
from engine.core.notation import nearest
from saves.games.files import LARGEST_SAVE, export_game, import_game, read_saved_game
from saves.games.listing import game_files, list_games
from saves.journeys.listing import is_a_journey, journey_files, list_journeys
from saves.store.atomic import FileChanged, replace_file
from saves.store.errors import cause
from saves.store.locks import delete_unless_open
from tui.cli.commands.columns import columns
from tui.cli.invocation import Invocation, print_json, warn

FORMS = {".md": "markdown", ".toml": "encounter"}

Listed = tuple[str, str, float, dict[str, object], str]
"""An id, a title, when it was saved, and how far it has got: as data, and in words."""


def list_saves(call: Invocation) -> None:
    listed = list(_journeys(call) if getattr(call.arguments, "journeys", False) else _games(call))
    if call.arguments.json:
        print_json(
            [
                {"id": name, "title": title, **progress, "saved": _when(saved).isoformat()}
                for name, title, saved, progress, _ in listed
            ]
        )
        return
    rows = [[printable(name), f"{_when(saved):%Y-%m-%d %H:%M}", told, title] for name, title, saved, _, told in listed]
    print("\n".join(columns(rows)) or call.say("cli-no-saves"))
    if not getattr(call.arguments, "journeys", False) and journey_files(call.home):
        print(call.say("cli-also-journeys"))


def _games(call: Invocation) -> Iterator[Listed]:
    summaries, problems = list_games(call.home)
    warn(explain(BadInput(problems), call.code))
    for name, summary in summaries.items():
        told = call.say("ui-finished-in-round" if summary.finished else "ui-in-round", round=summary.round)
        yield (
            name,
            summary.title.into(call.code),
            summary.saved,
            {"round": summary.round, "finished": summary.finished},
            told,
        )


def _journeys(call: Invocation) -> Iterator[Listed]:
    summaries, problems = list_journeys(call.home)
    warn(explain(BadInput(problems), call.code))
    for name, summary in summaries.items():
        told = call.say(f"journey-at.{summary.ending}".rstrip("."), stop=summary.stop, stops=summary.stops)
        ending = {"finished": bool(summary.ending), "ending": summary.ending or None}
        yield (
            name,
            summary.title.into(call.code),
            summary.saved,
            {"stop": summary.stop, "stops": summary.stops, **ending},
            told,
        )


def _when(seconds: float) -> datetime:
    return datetime.fromtimestamp(int(seconds)).astimezone()


def export_save(call: Invocation) -> None:
    file, path = call.arguments.file, _named(call)
    form = call.arguments.form or FORMS.get(Path(file or "").suffix.lower(), "save")
    content = _game_as(form, call) if path in game_files(call.home).values() else _journey_as(form, path, call)
    if file in (None, "-"):
        sys.stdout.buffer.write(content)
        return
    with _writing(call, file):
        replace_file(Path(file), None, content)
    _done(call, "cli-exported", id=call.arguments.id, file=file)


def _game_as(form: str, call: Invocation) -> bytes:
    if form == "save":
        return export_game(call.home, call.arguments.id) + b"\n"
    set_up, game = read_saved_game(call.home, call.arguments.id)
    narrator = Narrator(call.code, set_up.playbill, game.fight.combatants)
    return (as_markdown(game, narrator) if form == "markdown" else as_encounter(game, set_up.source)).encode()


def _journey_as(form: str, path: Path, call: Invocation) -> bytes:
    from content.journeys.chronicle import Chronicler
    from saves.journeys.files import export_journey, read_saved_journey

    if form == "encounter":
        raise bad_input("journey-as-encounter", call.arguments.id)
    if form == "save":
        return export_journey(path) + b"\n"
    return Chronicler(call.code, read_saved_journey(path)[0]).markdown().encode()


def import_save(call: Invocation) -> None:
    from saves.journeys.files import import_journey

    source = Path(call.arguments.file)
    # It is read only once, as it may be a pipe.
    content = read_bytes(source, LARGEST_SAVE)
    with _writing(call, str(call.home)):
        added = (import_journey if is_a_journey(content) else import_game)(call.home, source, content)
    _done(call, "cli-imported", id=added)


def delete_save(call: Invocation) -> None:
    with _writing(call, str(call.home)):
        delete_unless_open(_named(call))
    _done(call, "cli-deleted", id=call.arguments.id)


def _named(call: Invocation) -> Path:
    """The id is looked up among the saves, so a path is never taken for one."""
    name, files = call.arguments.id, journey_files(call.home) | game_files(call.home)
    if name not in files:
        raise bad_input("no-save", value=name, nearest=nearest(name, list(files)) or "none")
    return files[name]


@contextmanager
def _writing(call: Invocation, place: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        taken = isinstance(error, FileChanged)
        raise bad_input("file-exists" if taken else "unwritable", place, cause=cause(error, call.say)) from error


def _done(call: Invocation, key: str, **facts: str) -> None:
    if call.arguments.json:
        print_json(facts)
    else:
        print(call.say(key, **facts))
