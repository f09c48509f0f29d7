"""A finished fight's chances round by round. No order is judged, so it takes a fraction of a review's time."""

from collections.abc import Iterator
from itertools import takewhile
from math import ceil, hypot
from typing import NamedTuple

from msgspec.structs import replace

from engine.core.fight import PARTY
from engine.core.review.judging import Estimate
from engine.core.review.review import LEAST_SWING, Review, Task

MOST_MARKS = 8
"""A longer fight is measured every few rounds."""
EFFORT = 2
"""In full estimates, shared between the marks."""


class Swing(NamedTuple):
    first_round: int
    last_round: int
    before: float
    after: float
    events: list[int]
    """The numbers of the event that best shows what happened, if any, and of the fall that it caused."""


class Outline:
    def __init__(self, review: Review) -> None:
        self.review = review
        starts: dict[int, int] = {}
        for number, position in enumerate(review.positions):
            starts.setdefault(max(1, position.seen.round), number)
        self._marks = list(starts.values())[:: ceil(len(starts) / MOST_MARKS)]
        """The numbers of the positions to measure: the opening, and the first of each later round."""
        self._estimates: dict[int, Estimate] = {}

    def tasks(self) -> Iterator[Task]:
        """The work that is left. Give each result to `add`."""
        review, effort = self.review, min(1, EFFORT / len(self._marks))
        for number in self._marks:
            if number not in self._estimates:
                yield Task(number, replace(review.positions[number], played=None), review.terms.quick, False, effort)

    def add(self, number: int, found: Estimate) -> None:
        self._estimates[number] = found

    @property
    def progress(self) -> float:
        return len(self._estimates) / len(self._marks)

    @property
    def is_won(self) -> bool:
        outcome = self.review.game.outcome
        return outcome is not None and outcome.winner == PARTY

    @property
    def chances(self) -> list[float]:
        """Once it is complete: at each mark, and then the result."""
        return [*(self._estimates[number].chance for number in self._marks), self.review.result]

    def turning_point(self) -> Swing | None:
        """Once it is complete: the largest swing that is beyond its error. In a fight that was not won, a fall."""
        chances, errors = self.chances, [*(self._estimates[number].error for number in self._marks), 0]
        sizes = {
            step: abs(change)
            for step in range(len(self._marks))
            if abs(change := chances[step + 1] - chances[step]) > max(LEAST_SWING, hypot(*errors[step : step + 2]))
            and (self.is_won or change < 0)
        }
        if not sizes:
            return None
        step, review = max(sizes, key=sizes.__getitem__), self.review
        first, *rest = [review.positions[number] for number in self._marks[step : step + 2]]
        events = range(first.events, rest[0].events if rest else len(review.game.events))
        last_round = rest[0].seen.round - 1 if rest else review.game.fight.round
        before, after = chances[step : step + 2]
        telling = review.telling_event(events, after > before)
        shown = [] if telling is None else [telling, *self._fall_after(telling)]
        return Swing(max(1, first.seen.round), max(1, last_round), before, after, shown)

    def _fall_after(self, blow: int) -> list[int]:
        events = self.review.game.events
        harmed = {who for who, _ in events[blow].harms}
        aftermath = takewhile(lambda n: not events[n].harms, range(blow + 1, len(events)))
        return [n for n in aftermath if events[n].tone == "fall" and harmed & {events[n].who, events[n].target}][:1]
