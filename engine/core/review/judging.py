"""Judges one position, from nothing but that position.

Scouting trials choose the orders to measure, and how many trials they get. The figures then come from other dice, so
neither that choice nor stopping early can bias them.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from math import sqrt
from typing import Literal, NamedTuple

from msgspec import Struct

from engine.core.ai.evaluator import Evaluator
from engine.core.ai.policies import brute, tactician, veteran
from engine.core.events import Phrase
from engine.core.fight import PARTY
from engine.core.legality import accept
from engine.core.menu import Menu
from engine.core.orders import Advice, BadAnswer, Order
from engine.core.play.simulation import Z_95
from engine.core.policy import Situation
from engine.core.review.positions import Position
from engine.core.review.trials import Fact, Terms, Trial, Trials
from engine.core.ruleset import AnyRuleSet

Verdict = Literal["good", "inaccuracy", "mistake", "blunder", "forced", "settled"]

BUDGET = 6000
"""The work, in a veteran's answers, of each of two orders that are compared in full. More orders share as much."""
LEAST_TRIALS, MOST_TRIALS = 12, 600
CLOSE_ENOUGH = 0.05
"""A decision gets no more trials than an error of this size takes, as far as its scouting can tell."""
MOST_ORDERS, LEADING = 6, 4
OTHERS_FEWER = 4
MARGIN_WEIGHT = 0.5
FAULTS: tuple[tuple[Verdict, float, float], ...] = (
    ("blunder", 0.2, 1.6),
    ("mistake", 0.1, 1.6),
    ("inaccuracy", 0.03, 1),
)
"""Each verdict, the least loss that earns it, and how many times its error that loss must be."""
SETTLED = 0.03
"""The result is no longer in doubt once the chance is this near to 1, or the best order's to 0."""


class Estimate(Struct, frozen=True):
    chance: float
    error: float
    """Half the width of a 95% interval."""
    trials: int


class Judgement(Estimate, frozen=True):
    """`error` covers both `chance` and its gap to `best_chance`."""

    usual_chance: float
    best: Order
    best_chance: float
    stake: float
    verdict: Verdict
    skill_error: float
    """Of the gap between `chance` and `usual_chance`."""
    reasons: tuple[Phrase, ...] = ()
    """Why the best order is better, for a decision at fault: the AI's reason, then what the trials show."""


class _Sample:
    """Trial `n` of every order is played on the same dice, which depend only on what the party could see."""

    def __init__(self, rules: AnyRuleSet, position: Position, terms: Terms, use: str) -> None:
        self._rules, self._position, self._terms = rules, position, terms
        seen = position.seen
        state = [(c.health, c.zone) for c in seen.combatants]
        self._seed = f"{terms.seed}/{use}/{seen.round}/{state}"
        self._played: dict[Order | None, tuple[Trials, list[Trial]]] = {}

    def of(self, order: Order | None, count: int) -> list[Trial]:
        if order not in self._played:
            self._played[order] = Trials(self._rules, self._position, order, self._terms), []
        trials, played = self._played[order]
        played += [trials.play(f"{self._seed}/{n}") for n in range(len(played), count)]
        return played[:count]

    def affordable(self, order: Order | None, budget: float) -> float:
        """How many trials the budget pays for."""
        return 2 * budget / sum(trial.work for trial in self.of(order, 2))

    def chance(self, order: Order | None, count: int) -> Estimate:
        return Estimate(*_mean_and_error([trial.worth for trial in self.of(order, count)]), count)

    def lead(self, order: Order, over: Order, count: int, margin_weight: float = 0) -> tuple[float, float]:
        pairs = zip(self.of(order, count), self.of(over, count), strict=True)
        return _mean_and_error([a.worth - b.worth + margin_weight * (a.margin - b.margin) for a, b in pairs])


def _mean_and_error(values: Sequence[float]) -> tuple[float, float]:
    """The spread is padded as if one trial had gone the other way, so a run of like results still has an error."""
    mean = sum(values) / len(values)
    return mean, Z_95 * sqrt(1 + sum((value - mean) ** 2 for value in values)) / len(values)


def _within(count: float, least: int = LEAST_TRIALS, most: int = MOST_TRIALS) -> int:
    return max(least, min(most, round(count)))


def glance(rules: AnyRuleSet, position: Position, terms: Terms) -> Estimate:
    """A first, rough chance for the order played."""
    trials = _Sample(rules, position, terms, "glance")
    return trials.chance(position.played, _within(trials.affordable(position.played, BUDGET / 30), 2, 24))


def estimate(rules: AnyRuleSet, position: Position, order: Order | None, terms: Terms, effort: float = 1) -> Estimate:
    """The chance after an order, or with None after the veteran's."""
    affordable = _Sample(rules, position, terms, "scout").affordable(order, BUDGET * effort)
    return _Sample(rules, position, terms, "measure").chance(order, _within(affordable, most=2 * MOST_TRIALS))


def judge(rules: AnyRuleSet, position: Position, terms: Terms, effort: float = 1) -> Judgement:
    played = position.played
    assert played is not None
    reasons = _candidates(position.situation(rules), played)
    usual = next(iter(reasons))
    plan = _scout(_Sample(rules, position, terms, "scout"), list(reasons), played, BUDGET * effort)
    trials, count = _Sample(rules, position, terms, "measure"), plan.trials
    own = trials.chance(played, count)
    chances = {order: trials.chance(order, count).chance for order in (played, usual, *plan.contenders)}
    best = max(chances, key=chances.__getitem__)
    loss, error = trials.lead(best, played, count)
    error = max(error, own.error)
    rough = [
        chances[best] + min(0, trials.lead(order, best, _within(count / OTHERS_FEWER))[0]) for order in plan.others
    ]
    leading = sorted([*chances.values(), *rough], reverse=True)[:LEADING]
    stake = chances[best] - max(0, leading[-1])
    verdict = "forced" if len(reasons) == 1 else _verdict(loss, error, chances[best], own.chance)
    why: tuple[Phrase | None, ...] = ()
    if is_a_fault(verdict):
        why = reasons[best], _contrast(position, trials.of(best, count), trials.of(played, count))
    figures = own.chance, error, count, chances[usual], best, chances[best], stake
    skill_error = 0 if played == usual else trials.lead(played, usual, count)[1]
    return Judgement(*figures, verdict, skill_error, tuple(filter(None, why)))


def _verdict(loss: float, error: float, best_chance: float, chance: float) -> Verdict:
    for fault, least, errors in FAULTS:
        if loss >= least and loss > errors * error:
            return fault
    return "settled" if best_chance <= SETTLED or chance >= 1 - SETTLED else "good"


class _Plan(NamedTuple):
    trials: int
    contenders: Sequence[Order] = ()
    """To be measured in full, beside the played order and the veteran's."""
    others: Sequence[Order] = ()
    """The other leading orders. They only serve the stake, so they get `OTHERS_FEWER` times fewer trials."""


def _scout(trials: _Sample, orders: list[Order], played: Order, budget: float) -> _Plan:
    """Every order gets a few trials, and the two likeliest rivals some more."""
    affordable = min(MOST_TRIALS, trials.affordable(played, budget))
    few = _within(affordable / 25, 3)
    rivals = [order for order in orders if order != played]
    if not rivals:
        return _Plan(_within(affordable / 2))
    rivals.sort(key=lambda order: -trials.lead(order, played, few, MARGIN_WEIGHT)[0])
    worths = [trial.worth for trial in (*trials.of(played, 3 * few), *trials.of(rivals[0], 2 * few))]
    if max(worths) - min(worths) <= SETTLED:
        return _Plan(_within(3 * few))
    leads = {order: trials.lead(order, played, 3 * few, MARGIN_WEIGHT) for order in rivals[:2]}
    rivals[:2] = sorted(leads, key=lambda order: -leads[order][0])
    lead, error = leads[rivals[0]]
    share = 1.0 if lead > max(0.04, error / 2) else 0.5 if lead > 0 else 0.4
    contenders = rivals[:1] if lead > 0 else ()
    widest = max(trials.chance(order, 3 * few).error for order in (played, *contenders))
    enough = 3 * few * max(1, (widest / CLOSE_ENOUGH) ** 2)
    measured = {played, orders[0], *contenders}
    others = [order for order in rivals[: LEADING - 1] if order not in measured]
    share *= 2 / max(2, len(measured) + len(others) / OTHERS_FEWER)
    return _Plan(_within(min(affordable * share, enough)), contenders, others)


def _candidates(situation: Situation, played: Order) -> dict[Order, Phrase | None]:
    """The orders to compare, the veteran's first, each with the AI's reason for it."""
    found: dict[Order, Phrase | None] = {}
    for advice, most in _suggestions(situation):
        if len({*found, played}) < most:
            with suppress(BadAnswer):
                order = accept(situation.fight, situation.question, situation.actor, advice.order)
                found.setdefault(order, advice.reason)
    found.setdefault(played, None)
    return found


def _suggestions(situation: Situation) -> Iterator[tuple[Advice, int]]:
    """Each with the number of candidates from which it is no longer wanted."""
    rules, fight = situation.rules, situation.fight.copy()
    yield veteran(situation), MOST_ORDERS
    yield tactician(situation), MOST_ORDERS
    if situation.question is rules.questions[0]:
        for advice in (rules.ai.evaluator or Evaluator)(fight, fight.combatants[situation.request.who]).shortlist():
            yield advice, MOST_ORDERS
    yield Advice(brute(situation).order), LEADING
    menu = Menu(situation.fight, situation.question, situation.actor)
    for line in menu.choices():
        choice = line
        while not (choice.refusal or choice.complete):
            choice = next(after for after in menu.choices(choice) if not after.refusal)
        if not choice.refusal:
            yield Advice(choice.order), LEADING


_CONTRASTS = {
    ("falls", True): ("review-why-hero-falls", -1, 0.1, 100),
    ("falls", False): ("review-why-foe-falls", 1, 0.1, 100),
    ("deals", True): ("review-why-deals", 1, 2.5, 1),
    ("deals", False): ("review-why-deals", -1, 2.5, 1),
    ("dies", True): ("review-why-dies", -1, 0.05, 100),
    ("spends", True): ("review-why-spends", -1, 0.9, 1),
}
"""By the kind of fact, and whether it is a hero's: the message, the welcome sign, the least gap, and the unit."""


def _contrast(position: Position, better: list[Trial], played: list[Trial]) -> Phrase | None:
    """The plainest thing that goes better for the party in the better order's trials, if any is beyond doubt."""
    found: list[tuple[float, Phrase]] = []
    facts: set[Fact] = {fact for trial in (*better, *played) for fact in trial.facts}
    for kind, who in sorted(facts):
        key, sign, least, unit = _CONTRASTS[kind, position.seen.combatants[who].side == PARTY]
        with_it, without = ([trial.facts.get((kind, who), 0) for trial in trials] for trials in (better, played))
        gap, error = _mean_and_error([sign * (a - b) for a, b in zip(with_it, without, strict=True)])
        if gap >= max(least, 1.5 * error):
            amount, limit = (round(unit * sum(values) / len(values)) for values in (with_it, without))
            # Who falls says more than damage does, however large the damage.
            weight = 1.5 - least / gap if kind == "deals" else gap / least
            found.append((weight, Phrase(key, who, amount=amount, limit=limit)))
    return max(found, key=lambda entry: entry[0])[1] if found else None


def is_a_fault(verdict: Verdict) -> bool:
    return any(verdict == fault for fault, _, _ in FAULTS)
