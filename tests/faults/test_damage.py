"""Files of every kind that are damaged, or come from a newer version."""

import json
import os
import random
import shutil
from contextlib import suppress
from pathlib import Path

import msgspec
import pytest

from saves.drafts import Draft, DraftFile
from saves.games.files import SavedGame
from saves.games.listing import list_games
from saves.games.record import GameRecord
from saves.journeys.listing import list_journeys
from saves.parties import Party
from saves.progress import LessonProgress, save_progress
from saves.settings import amend_settings
from saves.store.database import TooNew, encode_record, fetch
from saves.store.startup_check import check_home
from tests.faults.damage import FILES, frozen_home, furnish, is_refused, troubles_on_opening
from tests.faults.damage_elsewhere import check_for
from tests.support.parties import save_party
from tests.support.pilot import launched
from tests.support.terminal import Terminal
from tui.editor.builder import BuilderPage

GAME, JOURNEY, DRAFT = "games/corridor.json", "journeys/existence.json", "drafts/adnd2e.json"
PARTY = "parties/0000beef.json"
KINDS = [GAME, JOURNEY, PARTY, DRAFT, "settings.json", "progress.json"]
WRITES = {
    PARTY: lambda home: save_party(home, "0000beef", Party("Us", "adnd2e", [])),
    DRAFT: lambda home: DraftFile(home, "adnd2e", Draft({})).write(),
    "settings.json": lambda home: amend_settings(home, {"speed": "slow"}),
    "progress.json": lambda home: save_progress(home, "a", LessonProgress(1)),
}


@pytest.fixture(scope="module")
def furnished(tmp_path_factory):
    return furnish(tmp_path_factory.mktemp("furnished"))


@pytest.fixture(autouse=True)
def _a_file_of_each_kind(furnished, home):
    shutil.copytree(furnished, home)


def rewrite(path, change):
    data = json.loads(path.read_bytes())
    change(next(iter(data.values()))["1"])
    path.write_text(json.dumps(data))
    return path.read_bytes()


def told(home, file):
    return [(trouble.key.partition("-")[2], Path(trouble.source).name) for trouble in troubles_on_opening(home, file)]


@pytest.mark.parametrize("file", KINDS)
def test_each_damaged_version_is_named_and_kept_and_the_others_open(home, file):
    path = home / file
    good = path.read_bytes()
    versions = [b"", good[:-9], b"\x81\xff" + good, b"[]", b"[" * 9999, good.replace(b'"format":', b'"format":-')]
    for content in versions:
        path.write_bytes(content)
        assert told(home, file) == [("damaged", path.name)]
    assert [kept.read_bytes() for kept in sorted(path.parent.glob(f"{path.stem}.damaged*"))] == versions
    assert (len(list_games(home).summaries), len(list_journeys(home).summaries)) == (
        2 - (file == GAME),
        3 - (file == JOURNEY),
    )


@pytest.mark.parametrize("file", KINDS)
def test_a_folder_in_a_files_place_is_set_aside_with_what_it_holds(home, file):
    (path := home / file).unlink()
    path.mkdir()
    (path / "notes").write_text("mine")
    assert told(home, file) == [("damaged", path.name)]
    assert (path.with_suffix(".damaged") / "notes").read_text() == "mine"


@pytest.mark.parametrize("file", FILES)
def test_random_damage(home, file):
    """`is_refused` checks each. Any change to a game or a journey is damage, and about half of those to the rest."""
    good, refused = (home / file).read_bytes(), 0
    for seed in range(12):
        refused += is_refused(home, file, random.Random(seed))
        (home / file).write_bytes(good)
    assert refused >= (10 if file.startswith(("games", "journeys")) else 3)


@pytest.mark.parametrize(
    ("pattern", "digit"),
    [
        ("games/*.review", b'"trials":'),
        ("content/creatures/.parsed/*", b'"hp":'),
        ("ssh/tables/111111/summary.json", b'"owner":"'),
        ("ssh/tables/111111/table.json", b'"health":'),
        ("ssh/guesses.json", b'"192.0.2.1":'),
    ],
)
def test_digits_that_change_in_a_file_that_nobody_lists_are_never_believed(tmp_path, pattern, digit):
    home = frozen_home(tmp_path / "frozen")
    (path,) = home.glob(pattern)
    good = path.read_bytes()
    assert digit in good
    check = check_for(str(path.relative_to(home)))
    outcome = check(home, path, lambda: path.write_bytes(good.replace(digit, digit + b"99999999", 1)))
    assert outcome == ("named" if path.name == "table.json" else "harmless")


@pytest.mark.parametrize("file", ["hall.json", "medals.json"])
def test_a_damaged_table_of_rows_is_named(home, file):
    (home / file).write_text("{")
    assert told(home, file) == [("damaged", file)]


@pytest.mark.parametrize("file", [GAME, JOURNEY])
def test_one_changed_digit_is_damage_and_a_new_layout_is_not(home, file):
    path = home / file
    path.write_text(json.dumps(json.loads(path.read_bytes()), indent=4), newline="\r\n")
    assert told(home, file) == []
    path.write_text(path.read_text().replace('"max_health": ', '"max_health": 1', 1))
    assert told(home, file) == [("damaged", path.name)]


@pytest.mark.parametrize(
    ("file", "change"),
    [
        (DRAFT, lambda draft: draft["data"].pop("field")),
        (DRAFT, lambda draft: draft["data"].update(rules="os")),
        (DRAFT, lambda draft: draft["data"].update(preset="third")),
        (DRAFT, lambda draft: draft["data"].update(options={"dance": True})),
        (DRAFT, lambda draft: draft["data"]["enemies"].append("orc")),
        (PARTY, lambda party: party["members"][0].update(hp=None)),
        ("settings.json", lambda settings: settings.update(theme="pink")),
        ("progress.json", lambda progress: progress["lessons"].update(a={"best": [1]})),
        (GAME, lambda game: (game.pop("checksum"), game.update(saved=1e300))),
        (GAME, lambda game: (game.pop("checksum"), game["snapshot"]["events"][0].update(who=-99))),
        (GAME, lambda game: (game.pop("checksum"), game["snapshot"]["journal"][-1]["order"].update(verb="dance"))),
        (JOURNEY, lambda journey: (journey.pop("checksum"), journey.update(ending="drawn"))),
    ],
)
def test_valid_json_that_would_crash_a_screen_is_damage(home, file, change):
    rewrite(home / file, change)
    assert told(home, file) == [("damaged", Path(file).name)]


@pytest.mark.parametrize("file", KINDS)
def test_a_newer_file_is_refused_and_never_touched(home, file):
    newer = rewrite(home / file, lambda record: record.update(format=99, title=3, data=4))
    assert told(home, file) == [("too-new", Path(file).name)]
    with suppress(OSError):
        DraftFile(home, "adnd2e", Draft({})).delete()
    if file in WRITES:
        with pytest.raises(TooNew):
            WRITES[file](home)
    assert (home / file).read_bytes() == newer


def test_an_intact_game_with_an_event_of_a_later_version_is_not_taken_for_damage(home):
    record = fetch(home / GAME, "game", GameRecord)
    snapshot = bytes(record.snapshot).replace(b'"key":"round"', b'"key":"dance"')
    (home / GAME).write_bytes(encode_record("game", msgspec.structs.replace(record, snapshot=msgspec.Raw(snapshot))))
    assert (told(home, GAME), (home / GAME).exists()) == ([("too-new", "corridor.json")], True)


@pytest.mark.parametrize("file", WRITES)
def test_a_file_that_is_damaged_during_play_is_not_written_over(home, file):
    (home / file).write_text("{oops")
    WRITES[file](home)
    assert (home / file).with_suffix(".damaged").read_text() == "{oops"


def test_the_player_reads_of_damage_as_the_game_opens(home):
    for file in ("settings.json", "progress.json", GAME):
        (home / file).write_text("{")
    with Terminal("--lang", "en", size=(200, 40)) as terminal:
        for name in ("settings.damaged", "progress.damaged", "corridor.damaged", "The unpaid fare"):
            terminal.wait_for(name)


async def test_the_builder_names_a_damaged_draft_and_starts_afresh(home):
    (home / DRAFT).write_text("{")
    async with launched(home, lambda app: app.show(BuilderPage("adnd2e"))) as player:
        assert ("adnd2e.damaged" in player.warnings[0], "My encounter" in player.text) == (True, True)


def test_what_killed_processes_left_is_swept_and_what_is_in_use_is_not(home):
    playing, _ = SavedGame.open(home, "corridor")
    (home / GAME).unlink()
    # Linux numbers no process beyond 2²².
    left = ["settings.json.9999999.tmp", "games/a.json.9999999.tmp", "games/a.lock", "journeys/b.lock"]
    kept = [f"progress.json.{os.getpid()}.tmp", "exports.tmp", "games/transporter.lock", "games/corridor.lock"]
    for name in left + kept:
        (home / name).touch()
    assert check_home(home) == []
    assert [name for name in left + kept if (home / name).exists()] == kept
    playing.close()
