"""`kill -9` at every screen of a journey, and at every stage of the writes that end a fight.

.venv/bin/python -m tests.faults.screen_kills SEED

Each screen is reached in a real terminal, from a save that is one decision before it. The program is killed as soon as
the screen is drawn, and the next launch must come back to the same state. The built-in journeys take turns.
"""

import random
import signal
import sys
import tempfile
from itertools import count
from pathlib import Path
from typing import NamedTuple, get_args

from content.journeys.ai.policies import ROAD_POLICIES
from content.journeys.choices import FIGHT, choose, first_highlighted
from content.journeys.journey import Journey, Question
from content.journeys.loading import journey_paths, load_journey
from saves.games.listing import list_games
from saves.games.record import GameSetup
from saves.journeys.files import JourneyFile
from saves.journeys.hall import Hall
from saves.medal_table import medals_by_encounter
from tests.faults.disks import ESCAPE, click_row
from tests.faults.kills import Player
from tests.faults.winning_blow import save_before_the_winning_blow
from tests.monkey.screens import screens
from tests.support.terminal import ENTER

ENDINGS = {"won", "lost"}
AFTER_A_DECISION = {*get_args(Question), *ENDINGS, "RoadFightPage"} - {"over"}
OPENED_FROM = {
    "JourneyPartyPage": ("fork", "i"),
    "JourneyPausePage": ("camp", ESCAPE),
    "ChroniclePage": ("lost", ENTER),
    "RoadPausePage": ("RoadFightPage", ESCAPE),
    "RoadEndingPage": ("RoadFightPage", "a"),
}
"""By screen: the one before it, and the key to press there."""
IN_THE_LIST = {"JourneyListPage": "", "DailyPage": "Today’s run", "RankPage": "Ranks and records"}
"""By screen, its row."""
MOST_RUNS = 60


class Approach(NamedTuple):
    name: str
    save: bytes
    key: str


def approaches_to(wanted, name, definition, first_seed=0):
    """By screen, a save from which one key leads to it. Runs are played until there is one for each."""
    found = {}
    with tempfile.TemporaryDirectory() as home:
        for seed in range(first_seed, first_seed + MOST_RUNS):
            file = JourneyFile.new(Path(home), name, Journey.begun(definition, seed))
            while not file.journey.over:
                screen, save, key = _step(file, "random" if wanted - found.keys() == {"lost"} else "veteran")
                if key and screen in wanted:
                    found.setdefault(screen, Approach(name, save, key))
                if found.keys() == wanted:
                    file.close()
                    return found
            file.close()
    raise AssertionError(f"no run of {name} met {wanted - found.keys()}")


def _step(file, fighting):
    """The next screen, the save before it, and the key that leads there, if a single one does."""
    journey = file.journey
    if file.fighting:
        file.fighting[1].run()
    file.save()
    save, key = file.path.read_bytes(), ENTER
    if file.fighting:
        file.conclude_fight()
        key = ESCAPE
    elif (choice := ROAD_POLICIES["veteran"](journey).choice) == FIGHT:
        encounter = journey.encounter()
        set_up = GameSetup(encounter.playbill, journey.state.enemies, encounter.source)
        file.fighting = set_up, journey.game(encounter, fighting)
        return "RoadFightPage", save, key
    else:
        key *= choice == first_highlighted(journey)
        choose(journey, choice)
    return journey.state.phase if journey.over else journey.question, save, key


def kill_on_reaching(folder, screen, approach):
    player = Player(folder, "journey", screen, random.Random(0))
    (path := player.home / "journeys" / f"{approach.name}-1.json").parent.mkdir(parents=True)
    path.write_bytes(approach.save)
    before, more_keys = OPENED_FROM.get(screen, (screen, ""))
    with player.killed_afterwards("--continue", "--speed", "instant") as terminal:
        terminal.wait_until(
            lambda: player.screen == "RoadEndingPage" if approach.key == ESCAPE else player.notes("shown")
        )
        first = player.notes("shown")[-1].state
        terminal.send(approach.key)
        terminal.wait_until(lambda: player.screen == before and player.notes("shown")[-1].state != first)
        terminal.send(more_keys)
        terminal.wait_until(lambda: player.screen == screen)
    if before in ENDINGS:
        with player.killed_afterwards() as terminal:
            terminal.wait_until(lambda: player.screen == "JourneyListPage")
        assert [row.won for row in Hall(player.home).best_first()] == [before == "won"]
    else:
        with player.killed_afterwards("--continue", "--speed", "instant") as terminal:
            terminal.wait_until(lambda: player.screen == (screen if screen == "RoadEndingPage" else before))
    return player


def kill_during_the_ending(folder, stroke):
    """At that stage of the writes that follow the winning blow. Returns `killed`, or `survived` if there are fewer."""
    player = Player(folder, "play", str(stroke), random.Random(0))
    save_before_the_winning_blow(player.home)

    def see_the_ending(stroke):
        with player.killed_afterwards("--continue", "--speed", "instant", stroke=stroke) as terminal:
            terminal.wait_until(lambda: terminal.process.poll() or player.notes("shown"))
            if player.notes("shown") and player.notes("shown")[-1].over == "no":
                terminal.send("a")
            terminal.wait_until(lambda: terminal.process.poll() == -signal.SIGKILL or player.screen == "EndingPage")
        return "survived" if player.screen == "EndingPage" else "killed"

    result = see_the_ending(stroke)
    if list_games(player.home).to_continue:
        see_the_ending(0)
    assert "won" in medals_by_encounter(player.home)["corridor"]
    return result


def main(folder, seed):
    names, players = sorted(journey_paths()), {}
    turns = {screen: names[place % len(names)] for place, screen in enumerate(sorted(AFTER_A_DECISION), seed)}
    approaches = {}
    for name in names:
        wanted = {screen for screen, turn in turns.items() if turn == name}
        approaches |= approaches_to(wanted, name, load_journey(name), seed * MOST_RUNS)
    for screen in (*sorted(AFTER_A_DECISION), *OPENED_FROM):
        print(screen, flush=True)
        players[screen] = kill_on_reaching(folder, screen, approaches[OPENED_FROM.get(screen, [screen])[0]])
    for screen, row in IN_THE_LIST.items():
        player = players[screen] = players["won"]
        with player.killed_afterwards() as terminal:
            if row:
                click_row(terminal, row)
            terminal.wait_until(lambda: player.screen == screen)  # noqa: B023
    missed = {*screens("tui.journey")} - {*players, "RoadPage", "JourneyEndingPage"}
    assert not missed, f"no kill at {missed}"
    stages = next(stroke for stroke in count(1) if kill_during_the_ending(folder, stroke) == "survived") - 1
    print(
        f"Kills at {len(players)} screens of a journey, and at {stages} stages of a fight's last writes, lost nothing."
    )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch), int(sys.argv[1]))
