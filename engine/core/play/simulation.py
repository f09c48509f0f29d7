"""Many fights, and what they add up to. Totals add up in any order, so the work can be shared out freely."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from hashlib import shake_128
from math import sqrt
from typing import Literal

from engine.core.fight import DEAD, ENEMIES, PARTY, UNCONSCIOUS, AnyFight, Combatant, Side
from engine.core.play.recorder import Recorder
from engine.core.play.script import Script
from engine.core.policy import Policy
from engine.core.referee import Referee
from engine.core.ruleset import AnyRuleSet

Z_95 = 1.959964
Example = Literal["best", "median", "worst"]


def seed_of(seed: int, number: int) -> int:
    """The seed of a run's fight `number`. Played alone from it, that fight is the same."""
    return int.from_bytes(shake_128(f"{seed}#{number}".encode()).digest(6))


def interval(successes: int, trials: int) -> tuple[float, float]:
    """Wilson's 95% interval, which unlike the usual one still says something at 0% and 100%."""
    if not trials:
        return 0, 1
    middle = (successes + Z_95**2 / 2) / (trials + Z_95**2)
    reach = Z_95 * sqrt(successes * (trials - successes) / trials + Z_95**2 / 4) / (trials + Z_95**2)
    return middle - reach if successes else 0, middle + reach if successes < trials else 1


@dataclass
class Totals:
    """Its size does not grow with the number of fights. Heroes are counted by their place in the fight's list."""

    attacks: int = 0
    winners: Counter[Side | None] = field(default_factory=Counter)
    rounds: Counter[int] = field(default_factory=Counter)
    with_a_death: int = 0
    """The fights in which a hero died."""
    deaths: Counter[int] = field(default_factory=Counter)
    falls: Counter[int] = field(default_factory=Counter)
    """Ending the fight dead or unconscious."""
    health_lost: Counter[int] = field(default_factory=Counter)
    spent: Counter[str] = field(default_factory=Counter)
    """The party's spells and items."""
    marks: Counter[int] = field(default_factory=Counter)
    first_with_mark: dict[int, int] = field(default_factory=dict)

    @property
    def fights(self) -> int:
        return self.winners.total()

    @property
    def win_rate(self) -> float:
        return self.winners[PARTY] / max(1, self.fights)

    @property
    def death_rate(self) -> float:
        return self.with_a_death / max(1, self.fights)

    @property
    def interval(self) -> tuple[float, float]:
        return interval(self.winners[PARTY], self.fights)

    @property
    def mean_rounds(self) -> float:
        return sum(rounds * fights for rounds, fights in self.rounds.items()) / max(1, self.fights)

    def example(self, which: Example) -> int:
        """The number of the fight that went best, middling or worst for the party."""
        rank = {"worst": 0, "median": self.fights // 2, "best": self.fights - 1}[which]
        for mark in sorted(self.marks):
            rank -= self.marks[mark]
            if rank < 0:
                break
        return self.first_with_mark[mark]

    def add(self, other: "Totals") -> None:
        self.attacks += other.attacks
        self.with_a_death += other.with_a_death
        for name in ("winners", "rounds", "deaths", "falls", "health_lost", "spent", "marks"):
            getattr(self, name).update(getattr(other, name))
        for mark, number in other.first_with_mark.items():
            self.first_with_mark[mark] = min(number, self.first_with_mark.get(mark, number))


@dataclass(frozen=True)
class Simulation:
    """A fight to be played many times."""

    rules: AnyRuleSet
    opening: AnyFight
    script: Script
    policies: Mapping[Side, Policy]
    seed: int

    def play(self, numbers: range) -> Totals:
        """Raises `ScriptError`."""
        totals, rules = Totals(), self.rules
        everyone = self.opening.with_everyone()
        heroes = [combatant for combatant in everyone.combatants if combatant.side == PARTY]
        supplies = {hero.id: carried for hero in heroes if (carried := rules.supplies(everyone, hero.index))}
        for number in numbers:
            parts = rules, self.opening.copy(), seed_of(self.seed, number), self.policies
            referee = Recorder(*parts, self.script) if self.script else Referee(*parts)
            # A rule set that rolls for health does so in its first step.
            referee.step()
            full_health = {who.id: who.max_health for who in referee.fight.combatants if who.side == PARTY}
            referee.play()
            totals.attacks += referee.attacks
            ends = list(_at_the_end(heroes, referee.fight))
            self._count(totals, referee.fight, number, ends)
            for start, hero in ends:
                began_with = full_health.get(hero.id, hero.max_health) - (start.max_health - start.health)
                totals.health_lost[start.index] += began_with - max(0, hero.health)
                if hero.id in supplies:
                    totals.spent.update(Counter(supplies[hero.id]) - Counter(rules.supplies(referee.fight, hero.index)))
        return totals

    def _count(self, totals: Totals, fight: AnyFight, number: int, heroes: list[tuple[Combatant, Combatant]]) -> None:
        assert fight.outcome is not None
        totals.winners[fight.outcome.winner] += 1
        totals.rounds[fight.round] += 1
        totals.with_a_death += DEAD in [hero.status for _, hero in heroes]
        for start, hero in heroes:
            who = start.index
            totals.deaths[who] += hero.status == DEAD
            totals.falls[who] += hero.status in (DEAD, UNCONSCIOUS)
        mark = _mark(fight)
        totals.marks[mark] += 1
        totals.first_with_mark.setdefault(mark, number)


def _at_the_end(heroes: list[Combatant], fight: AnyFight) -> Iterator[tuple[Combatant, Combatant]]:
    """Each hero who took part, as it began and as it ended. One who joined late may have another place in the list."""
    for hero in heroes:
        if hero.name is None:
            yield hero, fight.combatants[hero.index]
        else:
            yield from ((hero, other) for other in fight.combatants if other.id == hero.id)


def _mark(fight: AnyFight) -> int:
    """How well it went for the party: first who won, then the share of its health that it kept, less its foes'."""
    assert fight.outcome is not None
    left, most = {PARTY: 0, ENEMIES: 0}, {PARTY: 1, ENEMIES: 1}
    for combatant in fight.combatants:
        most[combatant.side] += combatant.max_health
        if combatant.health > 0:
            left[combatant.side] += combatant.health
    margin = 100 * left[PARTY] // most[PARTY] - 100 * left[ENEMIES] // most[ENEMIES]
    return margin + {PARTY: 1000, ENEMIES: -1000, None: 0}[fight.outcome.winner]
