"""Exact odds, found by running an action's own rule code once for every way that its rolls can turn out."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from typing import Any

from msgspec import Struct

from engine.core.actions import AnyAction, Question
from engine.core.chances import Result, classes_of
from engine.core.dice import Dice, Purpose, Term
from engine.core.fight import UP, C, Combatant, F
from engine.core.orders import Order
from engine.core.referee import Referee
from engine.core.roller import Contender, added, beats, highest_winning, lowest_passing, row_of
from engine.core.ruleset import RuleSet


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
    aimed_at = order.targets[0] if order.targets else who
    before = fight.combatants[aimed_at]
    explorer = _Explorer(rules, fight, fight.combatants[who], before)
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

    def __init__(self, rules: RuleSet[F], fight: F, actor: Combatant, target: Combatant) -> None:
        super().__init__(rules, fight, 0, {})
        self._actor, self._target = actor.id, target.id
        self._path: list[tuple[list[tuple[Any, float]], int]] = []
        self._known: dict[Hashable, list[tuple[Any, float]]] = {}
        self._depth = 0
        self.chance = 1.0
        self.hit: bool | None = None
        self.damage = 0

    def begin(self, fight: F) -> F:
        self.fight = fight.copy()
        self._depth, self.chance, self.hit, self.damage = 0, 1.0, None, 0
        return self.fight

    def next_path(self) -> bool:
        while self._path:
            classes, taken = self._path.pop()
            if taken + 1 < len(classes):
                self._path.append((classes, taken + 1))
                return True
        return False

    def _branch(self, who: str, key: Hashable, throws: Sequence[Dice], result: Callable[..., Result]) -> Result:
        if self._depth == len(self._path):
            if key not in self._known:
                self._known[key] = classes_of(throws, result)
            classes = self._known[key]
            # A bystander's own roll cannot change what happens to the target.
            self._path.append((classes if who in (self._actor, self._target) else [(classes[0][0], 1.0)], 0))
        classes, taken = self._path[self._depth]
        self._depth += 1
        found: Result = classes[taken][0]
        self.chance *= classes[taken][1]
        return found

    def _attacked(self, purpose: Purpose, success: bool) -> bool:
        if purpose.name == "attack" and self.hit is None:
            self.hit = success
        return success

    def check(self, who: str, purpose: Purpose, die: Dice, terms: Sequence[Term], naturals: bool = False) -> bool:
        least = lowest_passing(added(terms), die, naturals)
        return self._attacked(purpose, self._branch(who, ("check", die, least), [die], lambda face: face >= least))

    def shortfall(self, who: str, purpose: Purpose, dice: Dice, terms: Sequence[Term]) -> int:
        limit = added(terms)
        return self._branch(who, ("shortfall", dice, limit), [dice], lambda total: max(0, total - limit))

    def under(self, who: str, purpose: Purpose, dice: Dice, terms: Sequence[Term]) -> bool:
        limit = added(terms)
        return self._branch(who, ("under", dice, limit), [dice], lambda total: bool(total <= limit))

    def opposed(self, die: Dice, attack: Contender, defences: Sequence[Contender], ace: bool = False) -> list[bool]:
        defence = next((defence for defence in defences if defence.who == self._target), defences[0])
        lead = added(attack.terms) - added(defence.terms)
        throws = [die, die if defence.rolls else Dice(0, 0)]
        key = ("opposed", die, lead, defence.rolls, ace)
        beaten = self._branch(attack.who, key, throws, lambda mine, theirs: beats(mine, lead, theirs, die, ace))
        self._attacked(attack.purpose, beaten)
        return [beaten and other is defence for other in defences]

    def contest(self, die: Dice, challenger: Contender, rival: Contender, fumble: int | None = None) -> bool:
        lead = added(challenger.terms) - added(rival.terms)
        return self._branch(challenger.who, ("contest", die, lead, fumble), [die, die], _wins(lead, fumble))

    def table(self, who: str, purpose: Purpose, dice: Dice, tops: Sequence[int], terms: Sequence[Term] = ()) -> int:
        bonus = added(terms)
        return self._branch(who, ("table", dice, tuple(tops), bonus), [dice], lambda total: row_of(tops, total + bonus))

    def amount(
        self, who: str, purpose: Purpose, dice: Dice, terms: Sequence[Term] = (), least: int | None = None
    ) -> int:
        bonus = added(terms)
        floor = dice.lowest + bonus if least is None else least
        return self._branch(who, ("amount", dice, bonus, floor), [dice], lambda total: int(max(floor, total + bonus)))

    def ask(self, question: Question[F, C], actor: C, about: Order | None = None) -> Order:
        return question.brute(self.fight, actor, about)

    def harm(self, target: Combatant, damage: int) -> None:
        if target.id == self._target:
            self.damage += damage


def _wins(lead: int, fumble: int | None) -> Callable[[int, int], bool]:
    return lambda mine, theirs: mine <= highest_winning(lead, theirs, fumble)
