"""A disk that refuses writes. `disks` plays every scene on every kind of disk; these are a few of them."""

import resource
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from saves.games.listing import list_games
from saves.settings import load_settings
from saves.store.database import TooNew
from saves.store.errors import unreadable_file
from saves.store.retry_queue import RetryQueue
from tests.faults import disks
from tests.faults.damage import furnish
from tests.support.pilot import launched
from tests.support.terminal import ESCARMOUCHE, PATIENCE, run

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the faults are made with Linux's own tools")


def test_the_player_is_told_plays_on_is_warned_on_quitting_and_loses_nothing(tmp_path):
    disks.a_fight(tmp_path, disks.limited)


def test_decisions_outlive_their_screen_and_are_written_with_no_key_pressed(tmp_path):
    disks.a_fight_that_is_left_for_the_title(tmp_path, disks.limited)


def test_a_medal_waits_for_the_disk(tmp_path):
    disks.a_medal(tmp_path, disks.limited)


async def test_settings_wait_for_a_home_and_quitting_without_them_takes_two_presses(home):
    home.write_text("in the way")
    async with launched(home) as player:
        player.app.exit = lambda: exits.append(load_settings(home).language)
        exits = []
        await player.press("l", "ctrl+q", "down", "ctrl+q")
        assert (exits, "quittez de nouveau" in player.warnings[-1]) == ([], True)
        await player.press("ctrl+q")
        home.unlink()
        await player.press("ctrl+q")
        del player.app.exit
    assert exits == [None, "fr"]


def test_a_journey_on_a_disk_that_is_really_full():
    private = ["unshare", "-rm"]
    if not shutil.which("unshare") or subprocess.run([*private, "mount", "-t", "tmpfs", "tmpfs", "/mnt"]).returncode:
        pytest.skip("this system allows no private mounts")
    command = [*private, sys.executable, "-m", "tests.faults.disks", "full", "a_journey_its_chronicle_and_the_hall"]
    played = subprocess.run(
        command, capture_output=True, text=True, cwd=Path(__file__).parents[2], timeout=9 * PATIENCE
    )
    assert played.stdout.startswith("ok a journey"), played.stderr


def test_an_export_that_does_not_fit_leaves_no_stump_and_says_so_in_french(home, tmp_path):
    def limit():
        resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))

    furnish(home)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PYTHONDONTWRITEBYTECODE", "1")
        done = run("saves", "export", "corridor", tmp_path / "copy.json", "--lang", "fr", preexec_fn=limit)
    assert (done.returncode, "le disque est plein" in done.stderr) == (2, True)
    assert not (tmp_path / "copy.json").exists()


def test_output_to_a_full_disk_is_an_error_and_no_traceback(home):
    furnish(home)
    with Path("/dev/full").open("wb") as full:
        done = subprocess.run(
            [ESCARMOUCHE, "saves", "export", "corridor", "--lang=en"], stdout=full, stderr=subprocess.PIPE
        )
    assert (done.returncode, done.stderr) == (2, b"escarmouche: the output is incomplete: the disk is full\n")


def test_a_home_that_cannot_be_made(home, tmp_path, command):
    exported = furnish(tmp_path / "other") / "games" / "corridor.json"
    home.write_text("in the way")
    status, _, errors = command("saves", "import", exported)
    assert (status, "a file is where a folder should be" in errors) == (2, True)
    assert (list_games(home), home.read_text()) == (({}, []), "in the way")


def test_a_damaged_file_that_cannot_be_renamed_is_not_said_to_have_been(tmp_path):
    (path := tmp_path / f"{'a' * 250}.json").write_text("{")
    assert (unreadable_file(path, ValueError()).key, path.read_text()) == ("damaged-in-place", "{")


def test_only_the_latest_write_of_each_thing_waits_and_none_for_a_newer_file(tmp_path):
    def newer():
        raise TooNew(2)

    retry_queue, folder = RetryQueue(), tmp_path / "later"
    for name, file in [("party", "old"), ("party", "new"), ("draft", "forgotten")]:
        with pytest.raises(FileNotFoundError):
            retry_queue.write(name, (folder / file).touch)
    with pytest.raises(TooNew):
        retry_queue.write("settings", newer)
    retry_queue.drop("draft")
    assert isinstance(retry_queue.try_again(), FileNotFoundError)
    folder.mkdir()
    assert (retry_queue.try_again(), list(folder.iterdir())) == (None, [folder / "new"])
