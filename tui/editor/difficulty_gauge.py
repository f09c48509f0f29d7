"""How hard an encounter is, worked out off the screen's thread and refined as the fights come in."""

import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from textual.content import Content
from textual.worker import Worker, get_current_worker

from content.book import Difficulty
from content.encounters import Encounter
from content.i18n.language import Language
from content.reports.simulation import difficulty_of, left_out
from engine.core.fight import PARTY, SIDES
from engine.core.play.script import Script
from engine.core.play.simulation import Simulation, Totals
from engine.core.policy import AdvisedPolicy
from tui.pages.page import Page
from tui.simulator.quota import OutOfTime, ServerBusy, simulation_slot
from tui.widgets.difficulty_label import difficulty_label
from tui.widgets.lines import styled

FIGHTS, FEWEST_FIGHTS = 400, 10
SEED = 1
"""Always the same, so that a change in the figure comes from a change in the encounter."""
DEBOUNCE, REDRAW, LONGEST = 0.2, 0.25, 20
"""In seconds: the wait for another key, the time between drawings, and the most to spend on one encounter."""
LONGEST_WHEN_SHARED = 3
"""On a machine that other players share. Either limit applies only once the fewest fights have been played."""

_COLOURS = {"easy": "$success", "fair": "$success", "hard": "$warning", "deadly": "$error"}


class DifficultyEstimate(NamedTuple):
    fights: int
    wins: int
    interval: tuple[float, float]
    rounds: float
    falls: float
    death_rate: float
    settled: bool

    @property
    def label(self) -> Difficulty:
        return difficulty_of(self.wins / self.fights, self.death_rate)


class _Stopped(Exception):
    pass


class DifficultyGauge:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._encounter: Encounter | None = None
        self.estimate: DifficultyEstimate | None = None
        self._status = "editor-simulating"
        """The key of the message that is shown while there is no estimate."""

    def measure(self, encounter: Encounter | None) -> None:
        """Starts again only if the fight itself has changed."""
        if not (encounter and self._encounter and encounter.opening == self._encounter.opening):
            self._page.workers.cancel_node(self._page)
            self._encounter, self.estimate, self._status = encounter, None, "editor-simulating"
            if encounter:
                fights = min(FIGHTS, self._page.app.most_fights)
                self._page.run_worker(partial(self._estimate, encounter, fights), thread=True)

    def pause(self) -> None:
        if not (self.estimate and self.estimate.settled):
            self.measure(None)

    def _estimate(self, encounter: Encounter, fights: int) -> None:
        """Runs on a worker thread. On a server it waits its turn among the simulations, and has their time limit."""
        worker: Worker[None] = get_current_worker()
        longest = LONGEST if self._page.app.most_jobs is None else LONGEST_WHEN_SHARED
        latest = None
        while not worker.cancelled_event.wait(DEBOUNCE):
            try:
                with simulation_slot(worker.cancelled_event) as must_stop:
                    self._page.call_later(self._show, worker, None, "editor-simulating")
                    for latest in _estimates(encounter, fights, longest, must_stop):
                        self._page.call_later(self._show, worker, latest)
                return
            except ServerBusy:
                self._page.call_later(self._show, worker, None, "ssh-gauge-waiting")
            except OutOfTime:
                final = latest and latest._replace(settled=True)
                self._page.call_later(self._show, worker, final, "ssh-gauge-too-large")
                return

    def _show(self, worker: Worker[None], estimate: DifficultyEstimate | None, status: str = "") -> None:
        if not worker.is_cancelled:
            self.estimate, self._status = estimate, status
            self._page.query_one("#reader").refresh()

    def lines(self, say: Language, width: int) -> list[Content]:
        if not (estimate := self.estimate):
            return [styled(say("editor-difficulty", word="…"), "bold"), styled(say(self._status), "$quiet")]
        rate = estimate.wins / estimate.fights
        word, full = estimate.label, round(rate * width)
        low, high = (round(100 * end) for end in estimate.interval)
        return [
            styled(say("editor-difficulty", word=difficulty_label(word, say)), f"bold {_COLOURS[word]}"),
            Content.assemble(("█" * full, "$party"), ("░" * (width - full), "$enemies")),
            styled(say("editor-wins", rate=round(100 * rate), low=low, high=high)),
            styled(say("sim-death-rate.short", rate=round(100 * estimate.death_rate))),
            styled(say("editor-rounds-and-falls", rounds=round(estimate.rounds, 1), falls=round(estimate.falls, 1))),
            styled(say("editor-fights", fights=estimate.fights) + ("" if estimate.settled else "…"), "$quiet"),
            *(styled(text, "$warning") for text in self._left_out(say)),
        ]

    def _left_out(self, say: Language) -> list[str]:
        if not (encounter := self._encounter):
            return []
        narrator = encounter.narrator(say.code)
        return left_out(encounter.rules, encounter.opening, narrator, brief=True)


def _estimates(
    encounter: Encounter, fights: int, seconds: float, must_stop: Callable[[], bool]
) -> Iterator[DifficultyEstimate]:
    """Better and better estimates, as often as they can be drawn."""

    class Veteran(AdvisedPolicy):
        def before_answering(self) -> None:
            # One fight between hundreds takes long, so it must be possible to stop in the middle of it.
            if must_stop():
                raise _Stopped

    trial = Simulation(encounter.rules, encounter.opening, Script(), dict.fromkeys(SIDES, Veteran()), SEED)
    totals, began, drawn = Totals(), time.monotonic(), 0.0
    with suppress(_Stopped):
        for number in range(fights):
            totals.add(trial.play(range(number, number + 1)))
            now, enough = time.monotonic(), totals.fights >= min(FEWEST_FIGHTS, fights)
            last = totals.fights == fights or (enough and now - began > seconds)
            if enough and (last or now - drawn > REDRAW):
                drawn, falls = now, totals.falls.total() / totals.fights
                wins, rounds = totals.winners[PARTY], totals.mean_rounds
                yield DifficultyEstimate(totals.fights, wins, totals.interval, rounds, falls, totals.death_rate, last)
            if last or must_stop():
                return
            # Let the screen's thread have the interpreter.
            time.sleep(0.001)
