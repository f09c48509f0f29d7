"""`saves`: list, export, import and delete saved games."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path

from content.complaints import explain
from content.exports import as_encounter, as_markdown
from content.mistakes import BadInput, bad_input
from content.names import printable
from content.narrator import Narrator
from saves.covers import list_games
from saves.games import delete_game, export_game, import_game, look_at
from tui.invocation import Invocation, print_json, warn
from tui.printing.tables import columns

FORMS = {".md": "markdown", ".toml": "encounter"}


def list_saves(call: Invocation) -> None:
    covers, troubles = list_games(call.home)
    warn(explain(BadInput(troubles), call.code))
    games = [(name, cover, cover.title.into(call.code), _when(cover.saved)) for name, cover in covers.items()]
    if call.arguments.json:
        print_json(
            [
                {
                    "id": name,
                    "title": title,
                    "round": cover.round,
                    "finished": cover.finished,
                    "saved": when.isoformat(),
                }
                for name, cover, title, when in games
            ]
        )
        return
    rows = [
        [printable(name), f"{when:%Y-%m-%d %H:%M}", call.say(_progress(cover.finished), round=cover.round), title]
        for name, cover, title, when in games
    ]
    print("\n".join(columns(rows)) or call.say("cli-no-saves"))


def _when(seconds: float) -> datetime:
    return datetime.fromtimestamp(int(seconds)).astimezone()


def _progress(finished: bool) -> str:
    return "ui-finished-in-round" if finished else "ui-in-round"


def export_save(call: Invocation) -> None:
    file = call.arguments.file
    content = _exported(call, call.arguments.form or FORMS.get(Path(file or "").suffix.lower(), "save"))
    if file in (None, "-"):
        sys.stdout.buffer.write(content)
        return
    with _writing(file), Path(file).open("xb") as target:
        target.write(content)
    _done(call, "cli-exported", id=call.arguments.id, file=file)


def _exported(call: Invocation, form: str) -> bytes:
    if form == "save":
        return export_game(call.home, call.arguments.id) + b"\n"
    set_up, game = look_at(call.home, call.arguments.id)
    narrator = Narrator(call.code, set_up.playbill, game.fight.combatants)
    return (as_markdown(game, narrator) if form == "markdown" else as_encounter(game, set_up.source)).encode()


def import_save(call: Invocation) -> None:
    with _writing(str(call.home)):
        game_id = import_game(call.home, Path(call.arguments.file))
    _done(call, "cli-imported", id=game_id)


def delete_save(call: Invocation) -> None:
    with _writing(str(call.home)):
        delete_game(call.home, call.arguments.id)
    _done(call, "cli-deleted", id=call.arguments.id)


@contextmanager
def _writing(place: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        taken = isinstance(error, FileExistsError) and not Path(place).is_dir()
        raise bad_input("file-exists" if taken else "unwritable", place, cause=error.strerror or "?") from error


def _done(call: Invocation, key: str, **facts: str) -> None:
    if call.arguments.json:
        print_json(facts)
    else:
        print(call.say(key, **facts))
