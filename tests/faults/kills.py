"""`kill -9` at random moments of play, in a real terminal. A long run: .venv/bin/python -m tests.faults.kills SEED 200

After each kill the file must hold the last state that was on the screen, or one made since, and the next launch must
show that very state. The seed fixes the keys and the delays, but not how far the program has got by then.
"""

import math
import random
import signal
import sys
import tempfile
import time
from collections import Counter
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from content.encounters import built_in_encounters
from content.journeys.loading import journey_paths, skim_journey
from content.library.user_content import UserContent
from content.rule_sets import RULE_SETS
from saves.games.files import read_saved_game
from saves.games.listing import list_games
from saves.journeys.files import read_saved_journey
from saves.journeys.listing import journey_files, list_journeys
from saves.medals import award
from tests.faults.instrumented_game import state_of
from tests.support.terminal import PATIENCE, Terminal
from tui.fight.screens.ending import PAUSE_SECONDS

MOMENTS = ("start", "play", "play", "write", "write", "undo", "auto", "ending")
KEYS = ["\r"] * 12 + [" ", " ", "s", "u", "\x1b[B"]
ASTRAY = 20
"""Seconds without a move, after which the keys have led away from the game."""
ROOT = Path(__file__).parents[2]


class Note(NamedTuple):
    what: str
    file: str
    state: str
    over: str
    """What has come to its end: `fight`, `journey` or `no`."""


class Player:
    """Someone with a folder of their own, who always goes back to their game until it is over."""

    def __init__(self, folder, command, rules, chance, late=False):
        self.command, self.rules, self.chance, self.late = command, rules, chance, late
        self.home, self._notes = folder / f"{command}-{rules}", folder / f"{command}-{rules}.notes"
        self._screens, self._saved = Path(f"{self._notes}.screens"), None
        folder.mkdir(exist_ok=True)

    def is_killed(self, moment):
        """Returns whether the kill cut a write short."""
        chance = self.chance
        arguments = ["--continue"] if self._waiting() else [self._something_new(), "--seed", chance.randrange(10**6)]
        stroke = chance.randint(1, 24) if moment == "write" else 0
        speed = "instant" if moment == "ending" else chance.choice(["instant", "fast"])
        with self.killed_afterwards(*arguments, "--speed", speed, stroke=stroke) as terminal:
            self._play_until(moment, terminal)
        return bool(list(self.home.glob(f"*/*.{terminal.process.pid}.tmp")))

    @contextmanager
    def killed_afterwards(self, *arguments, stroke=0):
        """One launch of the program, and then the checks on what it has left."""
        waiting = self._waiting() if "--continue" in arguments else None
        self._saved = saved_states(self.home) if self._saved is None else self._saved
        program = sys.executable, "-m", "tests.faults.instrumented_game", self._notes, str(stroke), str(int(self.late))
        self._notes.write_text("")
        self._screens.write_text("")
        variables = {"ESCARMOUCHE_HOME": str(self.home), "PYTHONPATH": str(ROOT)}
        with Terminal(self.command, *arguments, "--lang", "en", program=program, variables=variables) as terminal:
            yield terminal
            terminal.process.kill()
            assert terminal.process.wait() == -signal.SIGKILL, f"it ended by itself at:\n{terminal.text}"
        self._check(waiting)

    @property
    def screen(self):
        """The last that was drawn."""
        return "".join(self._screens.read_text().split()[-1:])

    def _something_new(self):
        if self.command == "play":
            known = {name: encounter.playbill.rules for name, encounter in built_in_encounters().items()}
        else:
            known = {name: skim_journey(name, UserContent(self.home)).rules for name in journey_paths()}
        return self.chance.choice([name for name, rules in known.items() if rules == self.rules])

    def _waiting(self):
        names = list_games(self.home).to_continue or list_journeys(self.home).under_way
        return f"{names[0]}.json" if names else None

    def notes(self, what=None):
        notes = [Note(*line.split()) for line in self._notes.read_text().split("\n")[:-1]]
        return [note for note in notes if what in (None, note.what)]

    def _pass_time(self, terminal, most):
        end = time.monotonic() + self.chance.uniform(0, most)
        while time.monotonic() < end:
            terminal.read_raw(0.002)

    def _press(self, terminal, keys, states, end):
        """Until that many states have been made, or that end has come, or the program has killed itself."""
        last_move, moves = time.monotonic(), 0
        deadline = last_move + 15 * PATIENCE
        while terminal.process.poll() is None:
            first = self.notes()[0].state
            later = [note for note in self.notes("made") if note.state != first]
            if len({note.state for note in later}) >= states or any(note.over in (end, "journey") for note in later):
                return
            assert time.monotonic() < deadline, f"play is stuck, after {self.notes()[-1]}, at:\n{_seen(terminal)}"
            if len(later) > moves:
                moves, last_move = len(later), time.monotonic()
            if self.notes()[-1].over == "fight":
                # An ending takes no Enter from someone who is still hammering on it.
                # Its menu also leads to the replay, which only Escape leaves.
                terminal.send("\x1b" if time.monotonic() - last_move > ASTRAY else " ")
                self._pass_time(terminal, 3 * PAUSE_SECONDS)
            terminal.send(self.chance.choice(keys))
            self._pass_time(terminal, 0.08)

    def _play_until(self, moment, terminal):
        if moment == "start":
            self._pass_time(terminal, 1)
            return
        terminal.wait_until(lambda: terminal.process.poll() == -signal.SIGKILL or self.notes("shown"))
        states = math.inf if moment in ("write", "ending") else self.chance.randint(1, 5)
        end = "journey" if self.command == "journey" and self.chance.random() < 0.3 else "fight"
        self._press(terminal, ["\r"] if moment in ("ending", "shown") else KEYS, states, end)
        if moment == "shown":
            terminal.wait_until(lambda: self.notes("shown")[-1].state == self.notes("made")[-1].state)
        elif terminal.process.poll() is None:
            terminal.send({"undo": "u", "auto": "a"}.get(moment, "\r"))
            self._pass_time(terminal, 1.5 if moment == "auto" else 0.1)

    def _check(self, waiting):
        notes, shown = self.notes(), self.notes("shown")
        if waiting and notes:
            assert notes[0][1:3] == (waiting, self._saved[waiting]), "it came back to another state than the saved one"
        before, self._saved = self._saved, saved_states(self.home)
        touched = {note.file for note in notes}
        assert all(self._saved.get(file) == state for file, state in before.items() if file not in touched)
        assert before.keys() <= self._saved.keys(), "a game has gone"
        for file, last in {note.file: note for note in shown}.items():
            since = notes[len(notes) - 1 - notes[::-1].index(last) :]
            allowed = {note.state for note in since if note.file == file}
            assert self._saved.get(file) in allowed, "the save is behind the screen"
        assert not medals_owed(self.home), "a medal is lost"
        if shown:
            assert len(list(self.home.rglob("*.tmp"))) <= 1, "unfinished writes pile up"
            assert len(list(self.home.rglob("*.lock"))) <= len(self._saved) + 1, "locks pile up"


def _seen(terminal):
    """Output is thrown away during play, so the screen has to be drawn again."""
    terminal.resize(81, 25)
    for _ in range(40):
        terminal.read()
    return terminal.text


def saved_states(home):
    games, journeys = list_games(home), list_journeys(home)
    assert games.problems == journeys.problems == []
    states = {f"{name}.json": state_of(read_saved_game(home, name)[1]) for name in games.summaries}
    for path in journey_files(home).values():
        journey, fighting = read_saved_journey(path)
        states[path.name] = state_of(fighting and fighting[1], journey)
    return states


def medals_owed(home):
    """For the fights whose ending will not be shown again."""
    seen = [read_saved_game(home, name) for name, cover in list_games(home).summaries.items() if cover.ending_seen]
    return [medal for set_up, game in seen for medal in award(home, set_up, game, aided=bool(set_up.aids))]


def kill_at_random(folder, seed, kills):
    chance, tally = random.Random(seed), Counter()
    players = [Player(folder, command, rules, chance) for command in ("play", "journey") for rules in RULE_SETS]
    for number in range(kills):
        player, moment = players[number % len(players)], chance.choice(MOMENTS)
        tally["left a write unfinished"] += player.is_killed(moment)
        tally.update([moment, f"{player.command} {player.rules}"])
    for player in players:
        tally["fights finished"] += sum(cover.finished for cover in list_games(player.home).summaries.values())
        for cover in list_journeys(player.home).summaries.values():
            tally.update({"journeys finished": bool(cover.ending), "stops reached": cover.stop})
    return tally


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        for name, times in sorted(kill_at_random(Path(scratch), int(sys.argv[1]), int(sys.argv[2])).items()):
            print(f"{times:4} {name}")
    print("No game was lost.")
