"""Works through a review's tasks behind a screen. On a server it takes turns with other sessions until it is done."""

from collections.abc import Callable, Iterable
from contextlib import closing
from functools import partial
from itertools import islice

from textual.worker import Worker, get_current_worker

from engine.core.review.review import Task
from tui.pages.page import Page
from tui.simulator.quota import OutOfTime, ServerBusy, simulation_slot
from tui.simulator.reviewing import Found, work_through
from tui.simulator.runner import cores
from tui.simulator.workers import WorkerLost

TASKS_A_SPARE_TURN = 50
"""A session's limit on one computation also counts the drawing meanwhile, so no turn may be endless."""


class BackgroundReview:
    """`tasks` gives the work that is left, `add` takes each result, and `changed` is called after every change."""

    def __init__(
        self,
        page: Page,
        rules: str,
        tasks: Callable[[], Iterable[Task]],
        add: Callable[[Found], None],
        changed: Callable[[], None],
    ) -> None:
        self._page, self._rules, self._tasks, self._add, self._changed = page, rules, tasks, add, changed
        self._worker: Worker[None] | None = None
        self.is_waiting = False
        """Other sessions have all the server's slots."""

    @property
    def is_working(self) -> bool:
        return self._worker is not None

    def start(self) -> None:
        if not self.is_working:
            self._take_a_turn(spare=False)

    def stop(self) -> None:
        if self._worker:
            self._worker.cancel()
        self._worker, self.is_waiting = None, False

    def _take_a_turn(self, spare: bool) -> None:
        if tasks := list(islice(self._tasks(), TASKS_A_SPARE_TURN if spare else None)):
            self._worker = self._page.run_worker(partial(self._work, tasks, spare), thread=True)
        else:
            self.stop()

    def _work(self, tasks: list[Task], spare: bool) -> None:
        """On another thread, which touches the review only through the screen's."""
        app, worker = self._page.app, get_current_worker()

        def on_screen(change: Callable[[], None]) -> None:
            if not worker.is_cancelled:
                app.call_from_thread(self._apply, worker, change)

        try:
            with (
                simulation_slot(worker.cancelled_event, spare) as must_stop,
                closing(work_through(self._rules, iter(tasks), app.most_jobs or cores(), must_stop)) as results,
            ):
                for found in results:
                    on_screen(partial(self._note, found))
        except ServerBusy:
            on_screen(partial(self._wait, spare))
        except WorkerLost:
            on_screen(self._give_up)
        except OutOfTime:
            on_screen(partial(self._take_a_turn, spare=True))
        else:
            on_screen(partial(self._take_a_turn, spare))

    def _apply(self, worker: Worker[None], change: Callable[[], None]) -> None:
        if worker is self._worker:
            change()
            self._changed()

    def _note(self, found: Found) -> None:
        self.is_waiting = False
        self._add(found)

    def _wait(self, spare: bool) -> None:
        self.is_waiting = True
        self._take_a_turn(spare)

    def _give_up(self) -> None:
        self.stop()
        self._page.app.warn(self._page.say("sim-worker-lost"))
