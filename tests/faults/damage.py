"""Stored files of every kind, damaged at random. A long run: .venv/bin/python -m tests.faults.damage SEED FILES

A damaged file must be named and kept to the byte while the others still open, or else open and be played on its real
screen with no crash. With `unchecked` as a last word, only games and journeys are damaged, with no checksum.
The files that are not announced in that way have their own checks, in `damage_elsewhere`.
"""

import asyncio
import json
import random
import shutil
import sys
import tempfile
import traceback
from collections import Counter
from pathlib import Path
from unittest.mock import patch

from content.complaints import explain
from content.i18n.language import LANGUAGES
from content.mistakes import BadInput
from saves.drafts import load_draft
from saves.games.files import read_saved_game
from saves.games.listing import list_games
from saves.games.record import GameRecord
from saves.journeys.files import JourneyFile, JourneyRecord, read_saved_journey
from saves.journeys.listing import list_journeys
from saves.parties import list_parties
from saves.settings import load_settings
from saves.store.database import encode_record, fetch
from saves.store.migrations import latest_format
from saves.store.startup_check import check_home
from tests.content.journeys.small_journeys import BUILD, definition
from tests.faults.damage_elsewhere import FROZEN_DAY, check_for
from tests.faults.stored_kinds import KINDS, kinds_in
from tests.support.pilot import launched

RELEASED = Path(__file__).parents[1] / "saves" / "released" / "format-1"
FILES = (
    "games/corridor.json",
    "games/transporter.json",
    "journeys/adnd2e.json",
    "journeys/existence.json",
    "journeys/hall.json",
    "parties/0000beef.json",
    "drafts/adnd2e.json",
    "drafts/existence.json",
    "settings.json",
    "progress.json",
)
CHECKED = {"games": ("game", GameRecord), "journeys": ("journey", JourneyRecord)}
ODD_VALUES = (None, True, -1, 0, 99, 5000, 1.5, 1e300, "", "dance", "[/", [], [99], [[]], {}, {"dance": 1})


def furnish(home):
    """One file of each kind, as today's game writes it."""
    for file in FILES:
        (home / file).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(RELEASED / file, home / file)
        if kind := CHECKED.get(Path(file).parent.name):
            (home / file).write_bytes(encode_record(kind[0], fetch(home / file, *kind)))
    return home


def frozen_home(home):
    """Every stored kind, in the latest format. The copies are new, as tables and codes expire."""
    shutil.copytree(RELEASED.with_name(f"format-{latest_format()}"), home, copy_function=shutil.copyfile)
    (home / "vocabulary.txt").unlink()
    for folder, (table, record) in CHECKED.items():
        for path in home.glob(f"{folder}/*.json"):
            path.write_bytes(encode_record(table, fetch(path, table, record)))
    return home


def files_to_damage(home):
    """A list for each pattern of each kind. The game never reads what it exports."""
    assert kinds_in(home) == KINDS.keys(), "the frozen files lack a kind"
    patterns = [pattern for name, kind in KINDS.items() if name != "export" for pattern in kind.files]
    found = ([str(path.relative_to(home)) for path in sorted(home.glob(pattern))] for pattern in patterns)
    return list(filter(None, found))


def troubles_on_opening(home, file):
    """What the player is told on the way to that file."""
    path, told = home / file, []
    try:
        if path.parent.name == "games":
            told += list_games(home).problems
            told or read_saved_game(home, path.stem)
        elif path.parent.name == "journeys":
            told += list_journeys(home).problems
            told or read_saved_journey(path)
        elif path.parent.name == "drafts":
            load_draft(home, path.stem, lambda error: told.extend(error.mistakes))
        else:
            told += list_parties(home).problems if path.parent.name == "parties" else check_home(home)
    except BadInput as error:
        told += error.mistakes
    assert all(len(explain(BadInput(told), code)) == len(told) for code in LANGUAGES)
    return told


def damaged(content, chance):
    place = chance.randrange(len(content))
    if chance.random() < 0.25 or not content.startswith(b"{"):
        middle = chance.choice([b"", bytes([content[place] ^ 1 << chance.randrange(8)]), bytes(64), b"\x81"])
        return content[:place] + (middle and middle + content[place + len(middle) :])
    data = json.loads(content)
    holder, key = _somewhere_in(data["data"] if "data" in data else next(iter(data.values()))["1"], chance)
    how = chance.random()
    if how < 0.25:
        del holder[key]
    elif how < 0.6 and type(holder[key]) in (int, str):
        holder[key] = chance.choice([-1, -7, 0, 99]) if type(holder[key]) is int else "dance"
    else:
        holder[key] = chance.choice(ODD_VALUES)
    return json.dumps(data, indent=chance.choice([None, 1])).encode()


def _somewhere_in(holder, chance):
    """Going down a branch at a time, so that a long list of events does not draw all the damage."""
    keys = [key for key in holder if key not in ("format", "checksum")] if isinstance(holder, dict) else None
    keys = keys or range(len(holder))
    (key,) = chance.choices(keys, [len(json.dumps(holder[key])) ** 0.5 for key in keys])
    deeper = isinstance(holder[key], dict | list) and holder[key] and chance.random() < 0.93
    return _somewhere_in(holder[key], chance) if deeper else (holder, key)


def is_refused(home, file, chance, unchecked=False):
    """Damage one file. If it is refused, that is checked and the file is put right; if not, it stays damaged."""
    path = home / file
    good = start = path.read_bytes()
    if unchecked:
        data = json.loads(good)
        next(iter(data.values()))["1"].pop("checksum", None)
        start = json.dumps(data).encode()
    path.write_bytes(bad := damaged(start, chance))
    told = troubles_on_opening(home, file)
    if not told:
        assert unchecked or path.parent.name not in CHECKED or _record(bad) == _record(good), "damage went unseen"
        return False
    (trouble,) = told
    assert trouble.source.endswith(path.name)
    kept = path if trouble.key.endswith("too-new") else path.with_name(trouble.facts["kept"])
    assert kept.read_bytes() == bad
    kept.unlink()
    path.write_bytes(good)
    return True


def _record(content):
    """A checksum whose own name is damaged is only lost."""
    fields = next(iter(json.loads(content.decode(errors="replace")).values()))["1"]
    return [value for key, value in fields.items() if key in (*GameRecord.__struct_fields__, "tale", "state", "fight")]


async def use(home, file, chance):
    """Play on the screen that the file leads to. Any crash is raised as the app closes."""
    from tests.content.lessons.helpers import lesson
    from tui.destinations import ToRoad
    from tui.editor.builder import BuilderPage
    from tui.editor.parties import PartiesPage, PartyPage
    from tui.fight.session.game_session import GameSession
    from tui.journey.daily import DailyPage
    from tui.journey.journey_list import JourneyListPage
    from tui.journey.ranks import RankPage
    from tui.screens.encounters import EncountersPage
    from tui.screens.saved_games import SavedGamesPage
    from tui.screens.settings import SettingsPage
    from tui.teaching.lesson import LessonPage
    from tui.teaching.lesson_list import LessonsPage

    def opening(app):
        app.to_title()
        if kind == "games":
            app.show(SavedGamesPage())
            app.fight(GameSession.resumed(home, path.stem))
        elif kind == "journeys":
            app.show(JourneyListPage())
            app.start_over(ToRoad(JourneyFile.open(path)))
        elif kind == "parties":
            app.show(PartiesPage())
            app.show(PartyPage(path.stem, list_parties(home).by_id[path.stem]))
        elif kind == "drafts":
            app.show(BuilderPage(path.stem))
        elif kind == "hall":
            app.show(RankPage(known, "trail", lambda *_: None))
            app.show(DailyPage(known, lambda _: None))
            app.show(JourneyListPage())
        elif kind == "ssh":
            app.server_folder, app.player_key = home / "ssh", "0123"
            app.show(DailyPage(known, lambda _: None))
        elif kind in ("medals", "encounters", "creatures"):
            app.show(EncountersPage())
        elif kind == "progress":
            app.show(LessonsPage())
            app.show(LessonPage(lesson("adnd2e-attack")))
        else:
            app.settings = load_settings(home)
            app.show(SettingsPage())

    path = home / file
    kind = path.stem if path.parent == home else path.parent.name
    known = {"trail": definition(BUILD)}
    playing = ["enter"] * 6 + ["w", "escape", "i", "escape", "u"]
    keys = playing * 2 if kind in CHECKED else chance.choices(["down"] * 4 + ["enter", "right", "escape"], k=20)
    keys = ["escape", "down", "escape", "up", "down"] if kind == "hall" else keys
    with patch("tui.journey.daily.today", lambda: FROZEN_DAY):
        async with launched(home, opening, code=chance.choice(LANGUAGES)) as player:
            player.app.exit, player.app.most_fights, player.app.most_jobs = lambda *_, **__: None, 20, 1
            await player.press(*keys)
            del player.app.exit


def outcome_of_damage(home, file, chance, unchecked=False):
    """`named`, `harmless` if nothing was lost, or `played`."""
    if check := check_for(file):
        good = (home / file).read_bytes()
        outcome = check(home, home / file, lambda: (home / file).write_bytes(damaged(good, chance)))
    else:
        outcome = "named" if is_refused(home, file, chance, unchecked) else "played"
    if outcome == "played":
        asyncio.run(use(home, file, chance))
    return outcome


def damage_many(folder, seed, trials, unchecked):
    tally, original = Counter(), frozen_home(folder / "original")
    turns = files_to_damage(original)
    if unchecked:
        turns = [files for files in turns if Path(files[0]).parent.name in CHECKED and not check_for(files[0])]
    assert trials >= len(turns), "too few to damage every kind"
    for number in range(trials):
        chance = random.Random(f"{seed}/{number}")
        home, file = shutil.copytree(original, folder / str(number)), chance.choice(turns[number % len(turns)])
        try:
            tally[outcome_of_damage(home, file, chance, unchecked)] += 1
        except Exception:
            tally["CRASHED"] += 1
            print(f"{file}, trial {number}:", traceback.format_exc(limit=-3))
        shutil.rmtree(home)
    return tally


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        result = damage_many(Path(scratch), int(sys.argv[1]), int(sys.argv[2]), sys.argv[3:] == ["unchecked"])
    print(dict(result))
    sys.exit("CRASHED" in result)
