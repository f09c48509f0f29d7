"""A write never replaces what its writer has not seen."""

import errno
import fcntl
import os
import subprocess
import sys
from pathlib import Path

import pytest
from msgspec.structs import replace

from content.i18n.language import language
from content.journeys.journey import Journey
from engine.core.ai.policies import veteran
from saves.drafts import Draft, DraftFile, draft_copies, load_draft
from saves.exports import write_export
from saves.games.files import read_saved_game
from saves.games.listing import list_games
from saves.journeys.files import JourneyFile, read_saved_journey
from saves.journeys.listing import journey_files
from saves.parties import Party, PartyFile, list_parties
from saves.progress import LessonProgress, load_progress, save_progress
from saves.settings import Settings, amend_settings, load_settings, save_question
from saves.store import atomic
from saves.store.atomic import FileChanged, replace_file
from saves.store.errors import cause
from saves.store.merge import MergeConflict, merge
from tests.content.journeys.small_journeys import EXISTENCE, definition
from tests.saves.test_games import closed
from tests.support.parties import save_party
from tui.editor.encounter_model import blank_draft
from tui.fight.session.game_session import GameSession

ANN, BO, CY = ({"name": name, "energy": 30} for name in ("Ann", "Bo", "Cy"))


@pytest.mark.parametrize("seen", [None, b"older"])
def test_a_file_that_is_not_as_it_was_seen_stays(tmp_path, seen):
    (path := tmp_path / "a").write_bytes(b"theirs")
    with pytest.raises(FileChanged):
        replace_file(path, seen, b"mine")
    assert (list(tmp_path.iterdir()), path.read_bytes()) == ([path], b"theirs")


def test_a_link_and_a_mode_outlast_a_write(tmp_path):
    (real := tmp_path / "real").write_bytes(b"old")
    real.chmod(0o600)
    (link := tmp_path / "link").symlink_to(real)
    replace_file(link, b"old", b"new")
    assert (link.is_symlink(), real.read_bytes(), real.stat().st_mode & 0o777) == (True, b"new", 0o600)


def test_three_processes_that_write_one_file_at_once_lose_nothing(home):
    program = """if True:
        import sys, pathlib
        from saves.progress import LessonProgress, save_progress
        print(flush=True), input()
        for number in range(25):
            save_progress(pathlib.Path(sys.argv[1]), f"{sys.argv[2]}{number}", LessonProgress(1))
    """
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "cwd": Path(__file__).parents[2], "bufsize": 0}
    writers = [subprocess.Popen([sys.executable, "-c", program, home, name], **pipes) for name in "abc"]
    for writer in writers:
        writer.stdout.readline()
    for writer in writers:
        writer.stdin.write(b"\n")
    for writer in writers:
        writer.communicate()
    assert len(load_progress(home)) == 75


def test_a_write_waits_for_the_folders_lock_but_not_for_ever(tmp_path, monkeypatch):
    monkeypatch.setattr(atomic, "LOCK_TIMEOUT", 0.02)
    fcntl.flock(other := os.open(tmp_path, os.O_RDONLY), fcntl.LOCK_EX)
    with pytest.raises(TimeoutError):
        replace_file(tmp_path / "a", None, b"mine")
    os.close(other)
    assert list(tmp_path.iterdir()) == []


def test_where_the_system_has_a_full_sync_the_file_and_its_folder_get_one(tmp_path, monkeypatch):
    asked = []
    monkeypatch.setattr(fcntl, "F_FULLFSYNC", 51, raising=False)
    monkeypatch.setattr(fcntl, "fcntl", lambda _, command: asked.append(command))
    replace_file(tmp_path / "a", None, b"mine")
    assert asked == [51, 51]


def test_a_quota_refuses_each_kind_of_write_and_is_named(home, monkeypatch):
    def refuse(path, size):
        raise OSError(errno.EDQUOT, "quota")

    monkeypatch.setattr(atomic, "check_room", refuse)
    writes = [
        lambda: amend_settings(home, {"speed": "slow"}),
        lambda: save_progress(home, "a", LessonProgress(1)),
        lambda: save_party(home, "a", Party("Us", "existence", [])),
        DraftFile(home, "adnd2e", Draft({})).write,
        lambda: write_export(home, "a", "md", "text"),
    ]
    for write in writes:
        with pytest.raises(OSError, match="quota"):
            write()
    assert "your share of the disk" in cause(closed(home).file.error, language("en"))


@pytest.mark.parametrize(
    ("mine", "theirs", "merged"),
    [
        ([ANN, BO, CY], [ANN, BO, {"name": "Di"}], [ANN, BO, {"name": "Di"}, CY]),
        ([BO], [ANN, BO | {"energy": 9}], [BO | {"energy": 9}]),
        ([ANN | {"name": "Eve"}, BO], [ANN | {"energy": 9}, BO], [{"name": "Eve", "energy": 9}, BO]),
        ([ANN, BO | {"energy": 9}], [ANN, BO | {"assaults": 2}, CY], [ANN, BO | {"energy": 9, "assaults": 2}, CY]),
        ([ANN | {"energy": 8}, BO], [ANN | {"energy": 9}, BO], None),
        ([BO], [ANN | {"energy": 9}, BO], None),
    ],
)
def test_merging_two_changed_lists(mine, theirs, merged):
    if merged:
        assert merge([ANN, BO], mine, theirs) == merged
    else:
        with pytest.raises(MergeConflict):
            merge([ANN, BO], mine, theirs)


def test_settings_and_questions_from_two_windows_add_up(home):
    amend_settings(home, {"speed": "slow"})
    save_question(home, "adnd2e.a", asked=False)
    amend_settings(home, {"theme": "light"})
    save_question(home, "adnd2e.b", asked=False)
    assert load_settings(home) == Settings(speed="slow", theme="light", turned_off=("adnd2e.a", "adnd2e.b"))


def test_a_stale_lesson_takes_back_no_step_answer_or_score(home):
    save_progress(home, "a", seen := LessonProgress(1))
    save_progress(home, "a", LessonProgress(7, {2: False}, (3, 4)), seen)
    save_progress(home, "a", LessonProgress(3, {2: True}, (1, 4)), seen)
    assert load_progress(home) == {"a": LessonProgress(7, {2: False}, (3, 4))}
    save_progress(home, "a", LessonProgress(6, {2: False}, (3, 4)), load_progress(home)["a"])
    assert load_progress(home)["a"].step == 6


def change(file, **changes):
    file.value = replace(file.value, **changes)
    file.write()


def test_a_hero_changed_in_two_ways_gives_two_parties_and_a_stale_delete_none(home):
    save_party(home, "us", party := Party("Us", "existence", [ANN]))
    first, second, third = (PartyFile(home, "us", party) for _ in range(3))
    change(first, members=[ANN | {"energy": 1}])
    change(second, members=[ANN | {"energy": 2}])
    change(second, members=[ANN | {"energy": 3}])
    with pytest.raises(FileChanged):
        third.delete()
    assert [(p.name, p.members[0]["energy"]) for p in list_parties(home).by_id.values()] == [("Us", 1), ("Us 2", 3)]


def test_two_windows_drafts_are_both_kept(home):
    first, second = (DraftFile(home, "adnd2e", blank_draft("adnd2e", title)) for title in ("One", "Two"))
    first.write()
    second.write()
    assert [load_draft(home, name).data["title"] for name in ("adnd2e", *draft_copies(home))] == ["One", "Two"]


def unlocked(path, opening):
    """Two windows on a game whose lock cannot be made, as on a read-only disk, which is then put right."""
    (lock := path.with_suffix(".lock")).unlink(missing_ok=True)
    lock.mkdir()
    windows = opening(), opening()
    for window in windows:
        window.save()
    lock.rmdir()
    return windows


def play(session, moves):
    for _ in range(moves):
        session.follow(*session.after(lambda game: game.answer(game.advice(veteran).order), Settings()))


@pytest.mark.parametrize("first_is_closed", [False, True])
@pytest.mark.parametrize(("stale_moves", "kept"), [(0, [2]), (1, [1, 2])])
def test_a_stale_game_neither_goes_back_nor_is_lost(home, first_is_closed, stale_moves, kept):
    saved, told = closed(home), []
    playing, stale = unlocked(saved.path, lambda: GameSession.resumed(home, saved.id))
    stale.saved.file.on_copy = lambda: told.append("copied")
    play(playing, 2)
    if first_is_closed:
        playing.close()
    play(stale, stale_moves)
    stale.save()
    stale.close()
    assert [len(read_saved_game(home, name)[1].decisions()) for name in list_games(home).summaries] == kept
    assert (len(read_saved_game(home, saved.id)[1].decisions()), len(told), stale.save_error) == (2, stale_moves, None)


def test_a_stale_journey_goes_on_in_a_copy(home):
    begun = JourneyFile.new(home, "trail", Journey.begun(definition(EXISTENCE), 1))
    begun.save()
    begun.close()
    playing, stale = unlocked(begun.path, lambda: JourneyFile.open(begun.path))
    playing.journey.go(0)
    playing.save()
    playing.close()
    stale.save()
    assert len(journey_files(home)) == 1
    stale.journey.give_up()
    stale.save()
    assert [read_saved_journey(path)[0].state.phase for path in (begun.path, stale.path)] == ["fight", "lost"]
