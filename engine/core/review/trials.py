"""A trial: a fight played out from a position on fresh dice, with a veteran leading the party."""

from collections import Counter
from hashlib import blake2b
from typing import Any, Literal, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from engine.core.actions import Question
from engine.core.ai.policies import POLICIES, veteran
from engine.core.dice import Purpose
from engine.core.events import NOBODY
from engine.core.fight import DEAD, ENEMIES, FLED, PARTY, SIDES, UP, AnyFight, C, Combatant
from engine.core.orders import Order
from engine.core.referee import Referee
from engine.core.review.positions import Position
from engine.core.ruleset import AnyRuleSet

WORK = {"brute": 0.3, "random": 3.0, "veteran": 1.0, "tactician": 50.0}
"""Roughly what an answer costs each policy. Work is counted and not timed, so a review is the same on any machine."""
WITHOUT_DICE = ("brute", "veteran")
"""The policies that always give the same answer to the same question."""
LIVES, SUPPLY, LEAST_WIN = 0.6, 0.02, 0.1
"""On a journey, a win loses this much for all the heroes' lives, and for each supply spent, down to the last figure."""

Fact = tuple[Literal["falls", "deals", "dies", "spends"], int]
"""Something about one combatant. The first two are counted to the end of the next round, the others to the fight's."""


class Terms(Struct, frozen=True):
    """What a review assumes."""

    enemies: str = "veteran"
    """The name of the foes' policy."""
    supplies: tuple[int, ...] | None = None
    """Only on a journey, where lives and supplies count: how many supplies each combatant began with."""
    seed: str = ""
    """Another seed gives other trial dice."""

    @property
    def quick(self) -> "Terms":
        """Veterans stand in for tacticians, who are too slow for all the trials that comparing orders takes."""
        return replace(self, enemies="veteran") if self.enemies == "tactician" else self


def supplies_of(rules: AnyRuleSet, opening: AnyFight) -> tuple[int, ...]:
    return tuple(len(rules.supplies(opening, combatant.index)) for combatant in opening.combatants)


def journey_costs(rules: AnyRuleSet, fight: AnyFight, supplies: tuple[int, ...]) -> dict[Fact, float]:
    """Each hero's death, and the supplies that it has spent."""
    costs: dict[Fact, float] = {}
    for hero, carried in zip(fight.combatants, supplies, strict=False):
        if hero.side == PARTY:
            costs["dies", hero.index] = hero.status == DEAD
            costs["spends", hero.index] = max(0, carried - len(rules.supplies(fight, hero.index)))
    return costs


def worth_of(rules: AnyRuleSet, fight: AnyFight, terms: Terms) -> float:
    """Of a fight that is over: 1 for a win, less its costs on a journey, and otherwise 0."""
    assert fight.outcome is not None
    if fight.outcome.winner != PARTY:
        return 0
    if terms.supplies is None:
        return 1
    costs = journey_costs(rules, fight, terms.supplies)
    prices = {"dies": LIVES / max(1, len(costs) // 2), "spends": SUPPLY}
    return max(LEAST_WIN, 1 - sum(prices[kind] * amount for (kind, _), amount in costs.items()))


class Trial(NamedTuple):
    worth: float
    margin: float
    """The party's share of its health left, less the foes'. It tells orders apart in fewer trials than wins do."""
    work: float
    facts: dict[Fact, float]
    hero_died: bool


class Trials:
    """Plays one order from one position, as often as asked. With no `order`, the veteran gives that one too."""

    def __init__(self, rules: AnyRuleSet, position: Position, order: Order | None, terms: Terms) -> None:
        self._rules, self._position, self._terms = rules, position, terms
        self._answers: list[Order] = []
        if position.seen.request:
            self._answers = [order or veteran(position.situation(rules)).order, *reversed(position.answers)]
        self._start = self._before_the_first_die() if terms.enemies in WITHOUT_DICE else None

    def play(self, seed: str) -> Trial:
        rules, terms, seen = self._rules, self._terms, self._position.seen
        if self._start:
            referee = _TrialReferee(rules, self._position, terms, seed, self._start[0].copy())
            referee.answers = self._start[1].copy()
        else:
            referee = self._begin(seed)
        fight = referee.fight
        while fight.outcome is None and fight.round <= seen.round + 1:
            referee.step()
        facts = dict[Fact, float](referee.dealt)
        for before, after in zip(seen.combatants, fight.combatants, strict=False):
            if before.status == UP and after.status not in (UP, FLED):
                facts["falls", before.index] = 1
        referee.play()
        if terms.supplies is not None:
            facts |= journey_costs(rules, fight, terms.supplies)
        margin = _health_left(fight, PARTY) - _health_left(fight, ENEMIES)
        hero_died = _dead_heroes(fight) > _dead_heroes(seen)
        return Trial(worth_of(rules, fight, terms), margin, referee.work, facts, hero_died)

    def _begin(self, seed: str) -> "_TrialReferee":
        position = self._position
        fight = (position.before_step or position.seen).copy()
        if fight.request:
            fight.agenda.append(position.step)
        fight.request, fight.answered = None, 0
        referee = _TrialReferee(self._rules, position, self._terms, seed, fight)
        if position.seen.request and position.before_step is None:
            self._rules.choose_secrets_again(referee, ENEMIES)
        referee.answers = self._answers.copy()
        return referee

    def _before_the_first_die(self) -> tuple[AnyFight, list[Order]]:
        """The fight, and the answers still to give. Every trial is the same up to there, so that is played once."""
        referee = self._begin("")
        while True:
            start = referee.fight.copy(), referee.answers.copy()
            if referee.fight.outcome or referee.fight.round > self._position.seen.round + 1:
                return start
            referee.step()
            if referee.has_rolled or referee.dealt:
                return start


def _dead_heroes(fight: AnyFight) -> int:
    """Those who were there from the start: a summoned creature is no loss."""
    return sum(c.side == PARTY and c.status == DEAD and c.name is None for c in fight.combatants)


def _health_left(fight: AnyFight, side: str) -> float:
    members = [c for c in fight.combatants if c.side == side]
    left: int = sum(c.health for c in members if c.status == UP)
    return left / max(1, int(sum(c.max_health for c in members)))


class _TrialReferee(Referee[Any]):
    """Each roller has its own dice for each purpose and round, so that two orders meet the same luck on one seed."""

    def __init__(self, rules: AnyRuleSet, position: Position, terms: Terms, seed: str, fight: AnyFight) -> None:
        super().__init__(rules, fight, seed, {PARTY: veteran, ENEMIES: POLICIES[terms.enemies]})
        self.answers: list[Order] = []
        """To be given before any policy is asked, the next one last."""
        self.work = 1.0
        self.dealt = Counter[Fact]()
        self.has_rolled = False
        self._seen = position.seen
        self._faces = list(reversed(position.faces))
        self._work_of = {PARTY: WORK["veteran"], ENEMIES: WORK[terms.enemies]}
        self._thrown: dict[tuple[str, str, int], int] = {}

    def ask(self, question: Question[Any, C], actor: C, about: Order | None = None) -> Order:
        if not self.answers:
            self.work += self._work_of[actor.side]
            return super().ask(question, actor, about)
        if len(self.answers) == 1:
            # A step that is repeated starts from the true fight, which knows of the foes still to come.
            self.fight.to_come = self._seen.to_come
        return self.answers.pop()

    def harm(self, target: Combatant, damage: int) -> None:
        super().harm(target, damage)
        acting = self.fight.acting
        if NOBODY < acting < len(self._seen.combatants) and self.fight.combatants[acting].side != target.side:
            self.dealt["deals", acting] += damage

    def _face(self, who: str, purpose: Purpose, sides: int) -> int:
        self.has_rolled = True
        if self._faces:
            return self._faces.pop()
        fight = self.fight
        if fight.acting != NOBODY and who not in SIDES and who != fight.combatants[fight.acting].id:
            # A parry or a saving throw goes with the attacker, and so is the same whoever is attacked.
            who = f"against {fight.acting}"
        stream = who, purpose.name, fight.round
        self._thrown[stream] = nth = self._thrown.get(stream, 0) + 1
        name = f"{self.seed}/{who}/{purpose.name}/{fight.round}/{nth}"
        return int.from_bytes(blake2b(name.encode(), digest_size=6).digest()) % sides + 1
