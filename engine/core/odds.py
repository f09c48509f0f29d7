"""Exact odds, found by running an action's own rule code once for every way that its rolls can turn out."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import Any, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from engine.core.actions import AnyAction, Question
from engine.core.chances import (
    chance_to_beat,
    chance_to_reach,
    chance_to_win,
    chance_under,
    lowest_passing,
    row_of,
    totals,
)
from engine.core.dice import Dice, Purpose, Term
from engine.core.fight import UP, C, Combatant, F
from engine.core.orders import Order
from engine.core.referee import Referee
from engine.core.roller import Contender, added
from engine.core.ruleset import RuleSet

Result = TypeVar("Result", bound=Hashable)


class Ending(Struct, frozen=True):
    """One way for an attempt to end, for its first target."""

    hit: bool | None
    """Whether the first attack roll hit; None if the action makes none."""
    damage: int
    dropped: bool
    """The target was in the fight, and no longer is."""
    gained: tuple[str, ...]
    """The conditions that it gained."""
    healed: int


class Odds(Struct, frozen=True):
    endings: dict[Ending, float]

    def chance(self, test: Callable[[Ending], object]) -> float:
        return sum(chance for ending, chance in self.endings.items() if test(ending))

    @property
    def rolls_to_hit(self) -> bool:
        return any(ending.hit is not None for ending in self.endings)

    @property
    def hit(self) -> float:
        """The chance that the attack roll hits or, with no such roll, that the action does anything to its target."""
        if self.rolls_to_hit:
            return self.chance(lambda ending: ending.hit)
        return self.chance(lambda ending: ending.damage or ending.dropped or ending.gained or ending.healed)

    @property
    def drop(self) -> float:
        return self.chance(lambda ending: ending.dropped)

    @property
    def expected_damage(self) -> float:
        return sum(ending.damage * chance for ending, chance in self.endings.items())

    @property
    def expected_healing(self) -> float:
        return sum(ending.healed * chance for ending, chance in self.endings.items())


def odds_of(rules: RuleSet[F], fight: F, action: AnyAction, who: int, order: Order) -> Odds:
    """The odds of a legal order, as `Action.attempt` plays it."""
    return _explore(_Explorer(rules, fight, who, order), fight, action, who, order)


def chance_to_hit(rules: RuleSet[F], fight: F, action: AnyAction, who: int, order: Order) -> float | None:
    """`Odds.hit` alone, for a small part of the work. None if it is certain without a roll, or hangs on an amount."""
    explorer = _Explorer(rules, fight, who, order)
    explorer.skims = True
    odds = _explore(explorer, fight, action, who, order)
    return odds.hit if odds.rolls_to_hit or (len(odds.endings) > 1 and not explorer.skimmed) else None


def _explore(explorer: "_Explorer[F]", fight: F, action: AnyAction, who: int, order: Order) -> Odds:
    aimed_at = order.targets[0] if order.targets else who
    before = fight.combatants[aimed_at]
    endings: defaultdict[Ending, float] = defaultdict(float)
    while True:
        trial = explorer.begin(fight)
        actor = trial.combatants[who]
        actor.zone = order.zone or actor.zone
        action.attempt(explorer, actor, order)
        after = trial.combatants[aimed_at]
        dropped = before.status == UP and (after.status != UP or after.health <= 0 < before.health)
        gained = tuple([condition for condition in after.conditions if condition not in before.conditions])
        healed = max(0, after.health - before.health)
        endings[Ending(explorer.hit, explorer.damage, dropped, gained, healed)] += explorer.chance
        if not explorer.next_path():
            return Odds(dict(endings))


class _Explorer(Referee[F]):
    """Walks the tree of results depth first. Each run follows the last path and takes the next turning."""

    def __init__(self, rules: RuleSet[F], fight: F, who: int, order: Order) -> None:
        super().__init__(rules, fight, 0, {})
        self._actor, self._target = (fight.combatants[place].id for place in (who, (*order.targets, who)[0]))
        self.skims = False
        """It takes only one result of each table and amount."""
        self.skimmed = False
        self._path: list[tuple[list[tuple[Any, float]], int]] = []
        self._depth = 0
        self.chance = 1.0
        self.hit: bool | None = None
        self.damage = 0

    def begin(self, fight: F) -> F:
        """A fresh copy of the fight. Most combatants are untouched by a run, and serve again for the next."""
        used = zip(self.fight.combatants, fight.combatants, strict=True)
        combatants = [old if old == true and old is not true else true.copy() for old, true in used]
        self.fight = replace(fight, combatants=combatants, agenda=[])
        self._depth, self.chance, self.hit, self.damage = 0, 1.0, None, 0
        return self.fight

    def next_path(self) -> bool:
        while self._path:
            classes, taken = self._path.pop()
            if taken + 1 < len(classes):
                self._path.append((classes, taken + 1))
                return True
        return False

    def _branch(self, who: str, results: Callable[[], Iterable[tuple[Result, float]]]) -> Result:
        """The result that this path takes here. `results` gives each with its chance, and may repeat one."""
        if self._depth == len(self._path):
            merged: defaultdict[Result, float] = defaultdict(float)
            for result, chance in results():
                merged[result] += chance
            classes = [(result, chance) for result, chance in merged.items() if chance]
            # A bystander's own roll cannot change what happens to the target.
            self._path.append((classes if who in (self._actor, self._target) else [(classes[0][0], 1.0)], 0))
        classes, taken = self._path[self._depth]
        self._depth += 1
        self.chance *= classes[taken][1]
        return classes[taken][0]

    def _passes(self, who: str, purpose: Purpose, chance: float) -> bool:
        success = self._branch(who, lambda: ((False, 1 - chance), (True, chance)))
        if purpose.name == "attack" and self.hit is None:
            self.hit = success
        return success

    def _number(self, who: str, dice: Dice, read: Callable[[int], int]) -> int:
        if self.skims:
            self.skimmed = True
            return read(dice.lowest)
        return self._branch(who, lambda: ((read(total), chance) for total, chance in totals(dice)))

    def check(self, who: str, purpose: Purpose, die: Dice, terms: Sequence[Term], naturals: bool = False) -> bool:
        return self._passes(who, purpose, chance_to_reach(die, lowest_passing(added(terms), die, naturals)))

    def under(self, who: str, purpose: Purpose, dice: Dice, terms: Sequence[Term]) -> bool:
        return self._passes(who, purpose, chance_under(dice, added(terms)))

    def opposed(self, die: Dice, attack: Contender, defences: Sequence[Contender], ace: bool = False) -> list[bool]:
        defence = next((defence for defence in defences if defence.who == self._target), defences[0])
        chance = chance_to_beat(die, added(attack.terms) - added(defence.terms), defence.rolls, ace)
        beaten = self._passes(attack.who, attack.purpose, chance)
        return [beaten and other is defence for other in defences]

    def contest(self, die: Dice, challenger: Contender, rival: Contender, fumble: int | None = None) -> bool:
        lead = added(challenger.terms) - added(rival.terms)
        return self._passes(challenger.who, challenger.purpose, chance_to_win(die, lead, fumble))

    def shortfall(self, who: str, purpose: Purpose, dice: Dice, terms: Sequence[Term]) -> int:
        return self._number(who, dice, lambda total: max(0, total - added(terms)))

    def table(self, who: str, purpose: Purpose, dice: Dice, tops: Sequence[int], terms: Sequence[Term] = ()) -> int:
        return self._number(who, dice, lambda total: row_of(tops, total + added(terms)))

    def amount(
        self, who: str, purpose: Purpose, dice: Dice, terms: Sequence[Term] = (), least: int | None = None
    ) -> int:
        bonus = added(terms)
        return self._number(who, dice, lambda total: total + bonus if least is None else max(least, total + bonus))

    def ask(self, question: Question[F, C], actor: C, about: Order | None = None) -> Order:
        return question.brute(self.fight, actor, about)

    def harm(self, target: Combatant, damage: int) -> None:
        if target.id == self._target:
            self.damage += damage
