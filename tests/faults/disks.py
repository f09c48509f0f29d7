"""Everything that the game writes, on a disk that fails and is then put right, in a real terminal.

unshare -rm .venv/bin/python -m tests.faults.disks full          a small tmpfs, filled
unshare -rm .venv/bin/python -m tests.faults.disks no-inodes     one that can hold no more files, not even a lock
unshare -rm .venv/bin/python -m tests.faults.disks read-only     one that is mounted read-only
unshare -U .venv/bin/python -m tests.faults.disks forbidden      mode bits; `unshare` is only needed by root
.venv/bin/python -m tests.faults.disks limited                   a limit on the size of files
"""

import logging
import os
import re
import resource
import shutil
import subprocess
import sys
import tempfile
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

from content.i18n.language import language
from saves.drafts import load_draft
from saves.games.files import read_saved_game
from saves.games.listing import list_games
from saves.journeys.listing import list_journeys
from saves.medal_table import medals_by_encounter
from saves.parties import list_parties
from saves.progress import load_progress
from saves.settings import load_settings
from saves.tables import TableFile
from tests.faults.stored_kinds import KINDS, begun
from tests.faults.winning_blow import save_before_the_winning_blow
from tests.support.processes import family
from tests.support.terminal import DOWN, ENTER, QUIT, RIGHT, Terminal

ESCAPE = "\x1b[27u"


@contextmanager
def limited(disk, process):
    def set_limit(limit):
        for pid in processes:
            with suppress(ProcessLookupError):
                resource.prlimit(pid, resource.RLIMIT_FSIZE, limit)

    usual = resource.getrlimit(resource.RLIMIT_FSIZE)
    processes = [process] if process == os.getpid() else family(process)
    set_limit((20, usual[1]))
    try:
        yield "full)"
    finally:
        set_limit(usual)


@contextmanager
def full(disk, process):
    with suppress(OSError), (disk / "ballast").open("wb", buffering=0) as ballast:
        while True:
            ballast.write(bytes(4096))
    yield "full)"
    (disk / "ballast").unlink()


@contextmanager
def no_inodes(disk, process):
    with suppress(OSError):
        for number in count():
            (disk / f"ballast{number}").touch()
    yield "full)"
    for ballast in disk.glob("ballast*"):
        ballast.unlink()


@contextmanager
def read_only(disk, process):
    # A file system cannot be made read-only while a lock is open on it, but a folder can be covered by a view that is.
    subprocess.run(["mount", "--bind", "-o", "ro", disk, disk], check=True)
    yield "only)"
    subprocess.run(["umount", "--lazy", disk], check=True)


@contextmanager
def forbidden(disk, process):
    folders = [disk, *filter(Path.is_dir, disk.rglob("*"))]
    for folder in folders:
        folder.chmod(0o555)
    yield "to)"
    for folder in folders:
        folder.chmod(0o755)


def files_in(home):
    kept = (path for path in home.rglob("*") if path.is_file() and not path.name.endswith(("lock", ".log")))
    return {path: path.read_bytes() for path in kept}


def click_row(terminal, label):
    """With the mouse, as arrows would need to know when the screen has caught up."""

    def places():
        lines = enumerate(terminal.screen.display, 1)
        return [(found.end(), y) for y, line in lines if (found := re.search(f"│[▶ 0-9+]+{label}", line))]

    terminal.wait_until(places)
    x, y = places()[0]
    terminal.send(f"\x1b[<0;{x};{y}M\x1b[<0;{x};{y}m")


class Session(Terminal):
    def __init__(self, disk, fault, *arguments):
        self.disk, self.home, self._fault = disk, disk / "home", fault
        # Under a limit on their size, Python would leave its own cached files cut short.
        variables = {"ESCARMOUCHE_HOME": str(self.home), "PYTHONDONTWRITEBYTECODE": "1"}
        super().__init__(*arguments, "--lang", "en", size=(100, 36), variables=variables)
        self.wait_for("^q")

    def files(self):
        return files_in(self.home)

    def has_only(self, files):
        with suppress(FileNotFoundError):
            return self.files() == files

    @contextmanager
    def failing(self):
        """Whatever is done meanwhile must leave every file as it was, and no new one."""
        before = self.files()
        with self._fault(self.disk, self.process.pid) as self._cause:
            yield
            # A write is tried again every few seconds, and its temporary file may be there for a moment.
            self.wait_until(lambda: self.has_only(before))

    def is_told(self, words):
        self.wait_until(lambda: words in self.text and self._cause in self.text)

    def choose(self, label):
        click_row(self, label)

    def is_warned_on_quitting(self):
        self.send(QUIT)
        self.is_told("Your latest changes")

    def quits(self):
        self.send(QUIT)
        self.wait_until(lambda: self.process.poll() == 0)


def a_fight(disk, fault):
    def decisions():
        return len(read_saved_game(session.home, *list_games(session.home).summaries)[1].decisions())

    with Session(disk, fault, "play", "corridor", "--seed", 1, "--speed", "instant") as session:
        with session.failing():
            session.send(ENTER)
            session.is_told("The game cannot be saved")
            session.wait_for("NOT SAVED")
            session.wait_for("▶ Guildur")
            session.is_warned_on_quitting()
            assert decisions() == 0
        session.quits()
        assert decisions() == 1


def a_fight_that_is_left_for_the_title(disk, fault):
    def decisions():
        return len(read_saved_game(session.home, *list_games(session.home).summaries)[1].decisions())

    with Session(disk, fault, "play", "corridor", "--seed", 1, "--speed", "instant") as session:
        with session.failing():
            session.send(ENTER)
            session.wait_for("▶ Guildur")
            session.send(ESCAPE)
            session.wait_for("Title screen")
            session.send("5")
            session.wait_for("Your latest decisions are not saved")
            session.is_warned_on_quitting()
            assert decisions() == 0
        session.wait_until(lambda: decisions() == 1)
        session.quits()


def a_fight_that_is_given_up_for_lost(disk, fault):
    with Session(disk, fault, "play", "corridor", "--seed", 1, "--speed", "instant") as session, session.failing():
        session.send(ENTER)
        session.is_warned_on_quitting()
        session.quits()


def a_first_fight_with_no_home_yet(disk, fault):
    with Session(disk, fault) as session:
        with session.failing():
            session.send(ENTER * 2)
            session.wait_for("NOT SAVED")
        session.quits()
        assert len(list_games(session.home).summaries) == 1


def an_export(disk, fault):
    with Session(disk, fault, "play", "corridor", "--speed", "instant") as session:
        session.send(ESCAPE)
        session.choose("Export")
        session.wait_for("Markdown")
        with session.failing():
            session.send(ENTER)
            session.is_told("The file cannot be written")
        session.send(ENTER)
        session.wait_until(lambda: list(session.home.glob("exports/*-1.md")))


def a_journey_its_chronicle_and_the_hall(disk, fault):
    def ending():
        return [cover.ending for cover in list_journeys(session.home).summaries.values()]

    with Session(disk, fault, "journey", "warrens", "--seed", 1) as session:
        session.wait_for("Who goes?")
        with session.failing():
            session.send(ESCAPE)
            session.choose("Turn back")
            session.wait_for(language("en")("journey-give-up.sure"))
            session.choose("Turn back")
            session.is_told("The game cannot be saved")
            session.wait_for("NOT SAVED")
            session.choose("Export")
            session.is_told("The file cannot be written")
            session.is_warned_on_quitting()
            assert ending() == [""]
        session.send(ESCAPE)
        session.wait_until(lambda: ending() == ["lost"])


def the_settings(disk, fault):
    with Session(disk, fault) as session:
        session.send("ll")
        session.wait_until(lambda: load_settings(session.home).language == "en")
        session.choose("Settings")
        with session.failing():
            session.choose("Pace")
            session.is_told("The settings cannot be saved")
        session.choose("Colours")
        session.wait_until(lambda: load_settings(session.home).theme == "light")
        assert load_settings(session.home).speed == "fast"


def a_lesson(disk, fault):
    def step():
        return [standing.step for standing in load_progress(session.home).values()]

    with Session(disk, fault, "learn", "adnd2e-attack") as session:
        session.send(ENTER)
        session.wait_until(lambda: step() == [1])
        with session.failing():
            session.send(ENTER)
            session.is_told("Your progress cannot be saved")
            session.is_warned_on_quitting()
        session.quits()
        assert step() == [2]


def a_party(disk, fault):
    def heroes():
        return [len(party.members) for party in list_parties(session.home).by_id.values()]

    with Session(disk, fault) as session:
        session.choose("Your parties")
        session.choose("New party")
        session.choose("New hero")
        session.wait_until(lambda: heroes() == [1])
        session.send(ESCAPE)
        session.wait_for("New hero")
        with session.failing():
            session.send("c")
            session.is_told("This cannot be saved")
        session.send(ESCAPE)
        session.wait_until(lambda: heroes() == [2])


def a_draft_and_its_encounter(disk, fault):
    def foes():
        drafts = [load_draft(session.home, path.stem) for path in session.home.glob("drafts/*.json")]
        return [foe.get("count", 1) for draft in drafts for foe in draft.data["enemies"]]

    with Session(disk, fault) as session:
        session.choose("Build")
        session.choose("Add a foe…")
        session.wait_for("Bestiary")
        session.send(DOWN + ENTER)
        session.wait_until(lambda: foes() == [1])
        with session.failing():
            session.send(RIGHT + "k")
            session.is_told("This cannot be saved")
            session.choose("Save it")
            session.wait_until(lambda: re.search("▶ +Save it", session.text))
            session.is_warned_on_quitting()
        session.send(ENTER)
        session.wait_until(lambda: foes() == [2] and list(session.home.glob("content/encounters/*.toml")))


def a_medal(disk, fault):
    save_before_the_winning_blow(disk / "home")
    with Session(disk, fault, "play", "--continue", "--speed", "instant") as session:
        with session.failing():
            session.send("a")
            session.wait_for("Watch the replay")
            session.is_told("Your medals cannot be saved")
            session.is_warned_on_quitting()
        session.wait_until(lambda: "won" in medals_by_encounter(session.home).get("corridor", ()))
        session.quits()


def a_table(disk, fault):
    def decisions():
        (folder,) = session.home.glob("ssh/tables/*")
        return len(TableFile(folder).read().play.decisions)

    with Session(disk, fault, "host", "sparring", "--port", 0, "--seed", 1, "--speed", "instant") as session:
        session.choose("Play ")
        session.choose("Start the fight")
        session.wait_for("YOUR TURN")
        before = decisions()
        with session.failing():
            session.send(ENTER)
            session.wait_for("could not save the table")
        session.send(ENTER)
        session.wait_until(lambda: decisions() > before)
        session.quits()


def every_kind_of_file(disk, fault):
    """With no screen: a failed write changes no file, and the next one works. Both a first write and a later one."""
    logging.disable()
    for name, kind in KINDS.items():
        home = begun(kind, disk / "home")
        for number in range(2):
            before, refused = files_in(home), False
            with fault(disk, os.getpid()):
                try:
                    kind.add(home, number)
                except OSError:
                    refused = True
            assert (refused, files_in(home)) == (not kind.derived, before), name
            kind.add(home, number)
            assert kind.count(home) == number + 1, name
        shutil.rmtree(home)


SCENES = (
    every_kind_of_file,
    a_fight,
    a_fight_that_is_left_for_the_title,
    a_fight_that_is_given_up_for_lost,
    a_first_fight_with_no_home_yet,
    an_export,
    a_journey_its_chronicle_and_the_hall,
    the_settings,
    a_lesson,
    a_party,
    a_draft_and_its_encounter,
    a_medal,
    a_table,
)
FAULTS = {fault.__name__.replace("_", "-"): fault for fault in (full, no_inodes, read_only, forbidden, limited)}


@contextmanager
def disk_for(fault):
    with tempfile.TemporaryDirectory() as folder:
        if fault in (forbidden, limited):
            yield Path(folder)
            return
        subprocess.run(["mount", "-t", "tmpfs", "-o", "size=2m,nr_inodes=64", "tmpfs", folder], check=True)
        try:
            yield Path(folder)
        finally:
            while Path(folder).is_mount():
                subprocess.run(["umount", "--lazy", folder], check=True)


if __name__ == "__main__":
    chosen = FAULTS[sys.argv[1]]
    for scene in SCENES:
        if scene.__name__ in sys.argv[2:] or not sys.argv[2:]:
            with disk_for(chosen) as place:
                scene(place, chosen)
            print("ok", scene.__name__.replace("_", " "), flush=True)
