"""A whole fight's review: its result as start, skill and luck, and where it turned. It can be read half done."""

from collections.abc import Iterator
from math import sqrt
from typing import Any, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from engine.core.events import JOINS, Event
from engine.core.fight import PARTY
from engine.core.play.game import Game
from engine.core.review.judging import Estimate, Judgement, estimate, glance, is_a_fault, judge
from engine.core.review.positions import VIEWER, Position, positions_of
from engine.core.review.trials import Terms, supplies_of, worth_of
from engine.core.ruleset import AnyRuleSet

TURNING_POINTS = 3
LEAST_SWING = 0.05
OPENING_EFFORT = 1.5


class Findings(Struct):
    """What has been worked out so far, by the position's number."""

    estimates: dict[int, Estimate] = {}
    """For the opening, and for a question that is still waiting."""
    judgements: dict[int, Judgement] = {}


class Task(Struct, frozen=True):
    """One position's work, which any process can do."""

    number: int
    position: Position
    terms: Terms
    rough: bool
    effort: float

    def do(self, rules: AnyRuleSet) -> Estimate:
        if self.rough:
            return glance(rules, self.position, self.terms.quick)
        if self.position.played:
            return judge(rules, self.position, self.terms.quick, self.effort)
        if self.number:
            return estimate(rules, self.position, None, self.terms.quick, self.effort)
        # The start is always against the real foes, or their skill would count as the party's bad luck.
        effort = OPENING_EFFORT * (1 if self.terms.quick == self.terms else 4)
        return estimate(rules, self.position, None, self.terms, effort * self.effort)


class TurningPoint(NamedTuple):
    number: int
    """The position whose order it was, or after which the dice fell."""
    before: float
    after: float
    by_choice: bool
    event: int | None = None
    """The number of the event that best shows what the dice did."""


def terms_of(game: Game[Any], enemies: str | None, journey: bool = False, seed: str = "") -> Terms:
    """Foes who are played by hand are taken for veterans."""
    return Terms(enemies or "veteran", supplies_of(game.rules, game.opening) if journey else None, seed)


class Review:
    def __init__(self, game: Game[Any], terms: Terms) -> None:
        """Raises `Unreviewable`."""
        self.game, self.terms = game, terms
        self.positions = positions_of(game)
        self.findings = Findings()
        self._glances: dict[int, Estimate] = {}

    def tasks(self, rough_first: bool = False, effort: float = 1) -> Iterator[Task]:
        """The work that is left. Give each result to `add`, in any order."""
        left = [n for n in range(len(self.positions)) if not self.is_measured(n)]
        # Every fight of an encounter has the same opening, and must not have the same error in its starting chance.
        opening = replace(self.terms, seed=f"{self.terms.seed}/{self.game.seed}")
        for rough in (True, False) if rough_first else (False,):
            for n in left:
                if not (rough and n in self._glances):
                    yield Task(n, self.positions[n], self.terms if n else opening, rough, effort)

    def add(self, number: int, rough: bool, found: Estimate) -> None:
        if isinstance(found, Judgement):
            self.findings.judgements[number] = found
        else:
            (self._glances if rough else self.findings.estimates)[number] = found

    def is_measured(self, number: int) -> bool:
        return number in self.findings.judgements or number in self.findings.estimates

    @property
    def progress(self) -> float:
        return sum(map(self.is_measured, range(len(self.positions)))) / len(self.positions)

    @property
    def complete(self) -> bool:
        return self.progress == 1

    @property
    def decisions(self) -> list[int]:
        """The numbers of the positions at which an order was given."""
        return [n for n, position in enumerate(self.positions) if position.played]

    def after(self, number: int) -> float | None:
        """The chance once that position's order was given, however rough. Past the last, the fight's result."""
        if number == len(self.positions):
            return (
                worth_of(self.game.rules, self.game.fight, self.terms) if self.game.outcome else self.after(number - 1)
            )
        found = self.findings.judgements.get(number) or self.findings.estimates.get(number) or self._glances.get(number)
        return found.chance if found else None

    def before(self, number: int) -> float | None:
        """The same with the veteran's order."""
        judged = self.findings.judgements.get(number)
        return judged.usual_chance if judged else self.after(number)

    @property
    def start(self) -> float:
        return self.after(0) or 0

    @property
    def result(self) -> float:
        """For a fight that is not over, its latest chance."""
        return self.after(len(self.positions)) or 0

    @property
    def skill(self) -> float:
        return sum(judged.chance - judged.usual_chance for _, judged in sorted(self.findings.judgements.items()))

    @property
    def skill_error(self) -> float:
        return sqrt(sum(judged.skill_error**2 for _, judged in sorted(self.findings.judgements.items())))

    @property
    def luck(self) -> float:
        return self.result - self.start - self.skill

    def turning_points(self) -> list[TurningPoint]:
        """The largest swings that are beyond their error, in the order of the fight."""
        swings = [*self._choices(), *self._throws()]
        swings.sort(key=lambda point: -abs(point.after - point.before))
        return sorted(swings[:TURNING_POINTS], key=lambda point: (point.number, not point.by_choice))

    def _choices(self) -> Iterator[TurningPoint]:
        for n, judged in sorted(self.findings.judgements.items()):
            if is_a_fault(judged.verdict):
                yield TurningPoint(n, judged.best_chance, judged.chance, True)
            elif judged.chance - judged.usual_chance > max(LEAST_SWING, judged.skill_error):
                yield TurningPoint(n, judged.usual_chance, judged.chance, True)

    def events_after(self, number: int) -> range:
        """The numbers of the events between a position and the next."""
        is_last = number + 1 == len(self.positions)
        return range(
            self.positions[number].events, len(self.game.events) if is_last else self.positions[number + 1].events
        )

    def _throws(self) -> Iterator[TurningPoint]:
        measured = self.findings.estimates | self.findings.judgements
        for n in sorted(measured):
            before, after = self.after(n), self.before(n + 1)
            if before is None or after is None or (n + 1 < len(self.positions) and n + 1 not in measured):
                continue
            error = sqrt(sum(measured[k].error ** 2 for k in (n, n + 1) if k in measured))
            if abs(after - before) > max(LEAST_SWING, error):
                event = self.telling_event(self.events_after(n), after > before)
                if event is not None:
                    yield TurningPoint(n, before, after, False, event)

    def telling_event(self, numbers: range, lucky: bool) -> int | None:
        """An arrival, the blow that felled the strongest, the worst wound, or else the least likely roll."""
        events, combatants = self.game.events, self.game.fight.combatants
        seen = [n for n in numbers if VIEWER.sees(events[n])]
        losers = {c.index for c in combatants if (c.side == PARTY) != lucky}
        losing_ids = {name for who in losers for name in (combatants[who].id, combatants[who].side)}
        fallen = {who for n in seen if events[n].tone == "fall" for who in (events[n].who, events[n].target)} & losers

        def weight(event: Event) -> tuple[bool, int, float, float]:
            harms = [(who, damage) for who, damage in event.harms if who in losers]
            surprises = [
                1 - roll.chance if roll.success else roll.chance
                for roll in event.rolls
                if roll.chance is not None and roll.success != (roll.who in losing_ids)
            ]
            felled = {who for who, _ in harms} | ({event.who, event.target} if event.tone == "fall" else set())
            return (
                event.key == JOINS.key and event.who not in losers,
                sum(combatants[who].max_health for who in felled & fallen),
                sum(damage / combatants[who].max_health for who, damage in harms) + max(surprises, default=0) / 3,
                len(event.rolls),
            )

        telling = [n for n in seen if events[n].rolls or events[n].harms or events[n].key == JOINS.key]
        return max(telling, key=lambda n: weight(events[n]), default=None)
