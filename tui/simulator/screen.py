"""The simulator: is this encounter fair, and how many of them can the party take?"""

import time
from collections.abc import Callable, Generator, Iterable, Sequence
from contextlib import closing
from copy import deepcopy
from dataclasses import replace
from functools import partial
from typing import Any, get_args

from textual.containers import Horizontal
from textual.content import Content
from textual.widget import Widget
from textual.worker import Worker, get_current_worker

from content.encounters import Encounter
from content.mistakes import BadInput
from content.narrator import Narrator
from content.scenario.resize import Horde, hordes
from engine.core.ai.policies import POLICIES
from engine.core.play.script import ScriptError
from engine.core.play.simulation import Example, Totals, seed_of
from tui import keys
from tui.destinations import ToAiFight, ToScreenHelp
from tui.pages.page import ListPage
from tui.seeds import fresh_seed
from tui.simulator.quota import simulation_slot
from tui.simulator.results import left_out_lines, run_report, sweep_report
from tui.simulator.runner import SimulationRun, cores, simulate, sweep
from tui.simulator.workers import WorkerLost
from tui.widgets.charts import progress_bar
from tui.widgets.choices import Row, plain_note
from tui.widgets.lines import BLANK, styled
from tui.widgets.pane import ScrollingPane, TextPane
from tui.widgets.setting_row import setting_row

SIZES = (200, 1000, 10_000, 100_000)
SWEEP_FIGHTS = 200
REDRAW = 0.15


class SimulatorPage(ListPage):
    def __init__(self, encounter: Encounter) -> None:
        super().__init__(note_height=5)
        self._encounter = encounter
        self._run = SimulationRun.of(encounter, "veteran", "veteran", fresh_seed(), min(SIZES[1], self.app.most_fights))
        self._horde: Horde | None = None
        self._results: dict[int, Totals] = {}
        """By the size of the horde; a plain run is under 0."""
        self._picked = 0
        self._progress: float | None = None
        self._findings = ScrollingPane(self._draw_findings, "reader")
        self._bar = TextPane(self._draw_progress, "progress")

    @property
    def _narrator(self) -> Narrator:
        return self._encounter.narrator(self.app.code)

    def body(self) -> Iterable[Widget]:
        yield Horizontal(self.choices, self._findings)
        yield self._bar

    def heading(self) -> tuple[str, str]:
        return self._narrator.title, f"{self.say('ui-simulator')} · {self.say('ui-seed', seed=str(self._run.seed))}"

    def hints(self) -> Sequence[keys.Key]:
        return keys.CHOOSE, keys.TURN_PAGE, keys.BACK

    def key_name(self, key: keys.Key) -> str:
        return self.say("sim-stop") if key == keys.BACK and self._progress is not None else super().key_name(key)

    def action_help(self) -> None:
        self.app.show(ToScreenHelp("sim", [keys.TURN_PAGE], ["sim-help"]))

    def current_rules(self) -> str:
        return self._encounter.playbill.rules

    def rows(self) -> Sequence[Row]:
        say, run = self.say, self._run
        sizes = {
            size: say("sim-number", number=size)
            for size in sorted({*SIZES, run.fights})
            if size <= self.app.most_fights
        }
        unplayed = "" if self._results else say("sim-not-yet")
        return [
            Row(say("sim-run"), partial(self._start, None, seed=fresh_seed()), note=plain_note(say("sim-run.help"))),
            *(self._policy_row(side) for side in ("party", "enemies")),
            setting_row(
                say("sim-fights"), sizes, run.fights, lambda n: self._start(None, fights=n), self._fights_note()
            ),
            Row(""),
            Row(say("sim-how-many")),
            *(
                Row(
                    self._narrator.kind(horde.members[0]),
                    partial(self._start, horde),
                    note=plain_note(say("sim-how-many.help")),
                )
                for horde in list(hordes(self._encounter).values())[:3]
            ),
            Row(""),
            Row(say("sim-watch")),
            *self._size_rows(),
            *(Row(say(f"sim-watch.{which}"), partial(self._watch, which), "", unplayed) for which in get_args(Example)),
        ]

    @property
    def _size_to_watch(self) -> int:
        """Until the player picks one, that of the closest fights."""
        if self._picked in self._results:
            return self._picked
        return min(self._results, key=lambda size: abs(self._results[size].win_rate - 0.5))

    def _size_rows(self) -> list[Row]:
        def pick(size: int) -> None:
            self._picked = size
            self.redraw()

        if not self._horde:
            return []
        label, note = self.say("sim-against"), self.say("sim-against.help")
        if not self._results:
            return [Row(label, refusal=self.say("sim-not-yet"))]
        return [setting_row(label, {size: f"×{size}" for size in self._results}, self._size_to_watch, pick, note)]

    def _fights_note(self) -> str:
        most = self.app.most_fights
        return self.say("sim-fights.limited", fights=most) if most < SIZES[-1] else self.say("sim-fights.help")

    def _policy_row(self, side: str) -> Row:
        def change(policy: str) -> None:
            self._start(None, **{side: policy})

        policy = getattr(self._run, side)
        names = {name: self.say(f"policy-{name}") for name in POLICIES}
        return setting_row(self.say(f"side-{side}"), names, policy, change, self.say(f"policy-{policy}.help"))

    def on_mount(self) -> None:
        self._start(None)

    def leave(self) -> None:
        self.workers.cancel_node(self)
        self._progress = None

    def action_back(self) -> None:
        """The first Escape stops the run and keeps what it has found."""
        running = self._progress is not None
        self.leave()
        if running:
            self.redraw()
        else:
            super().action_back()

    def action_page(self, step: int) -> None:
        self._findings.turn_page(step)

    def _start(self, horde: Horde | None, **changes: Any) -> None:
        self._run, self._horde = replace(self._run, **changes), horde
        self._results, self._picked, self._progress = {}, 0, 0
        run = replace(self._run, fights=min(self._run.fights, SWEEP_FIGHTS)) if horde else self._run
        self.run_worker(partial(self._simulate, run, horde), thread=True, exclusive=True)
        self.redraw()

    def _simulate(self, run: SimulationRun, horde: Horde | None) -> None:
        """On another thread. It hands the screen copies of the totals, and nothing once it has been cancelled."""
        worker, jobs = get_current_worker(), self.app.most_jobs or cores()
        results: dict[int, Totals] = {}
        drawn = 0.0

        try:
            with (
                simulation_slot(worker.cancelled_event) as must_stop,
                closing(sweep(run, horde, jobs, must_stop) if horde else _single_run(run, jobs, must_stop)) as progress,
            ):
                for size, totals in progress:
                    if worker.is_cancelled:
                        return
                    # The first batch is one fight, whose verdict would only flash by.
                    drawn = drawn or time.monotonic()
                    results[size] = totals
                    if time.monotonic() - drawn > REDRAW:
                        drawn = time.monotonic()
                        self.app.call_from_thread(
                            self._show_results, worker, deepcopy(results), totals.fights / run.fights
                        )
        except (BadInput, ScriptError) as error:
            self.app.call_from_thread(self.app.complain, error)
        except WorkerLost:
            self.app.call_from_thread(self.app.warn, self.say("sim-worker-lost"))
        if not worker.is_cancelled:
            self.app.call_from_thread(self._show_results, worker, results, None)

    def _show_results(self, worker: Worker[None], results: dict[int, Totals], progress: float | None) -> None:
        if not worker.is_cancelled:
            self._results, self._progress = dict(sorted(results.items())), progress
            self.redraw()

    def _watch(self, which: Example) -> None:
        run, size = self._run, self._size_to_watch
        encounter = self._horde.of_size(size) if self._horde else self._encounter
        seed = seed_of(run.seed, self._results[size].example(which))
        self.app.show(ToAiFight(encounter, seed, run.party, run.enemies))

    def _draw_progress(self, width: int) -> list[Content]:
        if self._progress is None:
            return [BLANK]
        return [progress_bar(self._progress, self.say("ui-percent", percent=round(100 * self._progress)), width)]

    def _draw_findings(self, width: int) -> list[Content]:
        if not self._results:
            return [styled(self.say("sim-starting" if self._progress is not None else "sim-not-yet"), "$quiet")]
        narrator = self._narrator
        if self._horde:
            kind, done = narrator.kind(self._horde.members[0]), self._progress is None
            report = sweep_report(self._results, kind, narrator, width, done)
            return [*report, *left_out_lines(self._encounter, narrator, width)]
        return run_report(self._results[0], self._encounter, narrator, width, self._findings.content_size.height)


def _single_run(
    run: SimulationRun, jobs: int, must_stop: Callable[[], bool]
) -> Generator[tuple[int, Totals], None, None]:
    with closing(simulate(run, jobs, must_stop)) as progress:
        yield from ((0, totals) for totals in progress)
