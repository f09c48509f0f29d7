"""What each order is worth to one combatant, given its traits and what its allies have declared."""

from collections.abc import Callable
from typing import TypeVar

from engine.adnd2e.ai.estimates import Estimate
from engine.adnd2e.ai.outlook import Outlook, Plans, likeness
from engine.adnd2e.ai.spell_estimates import menace
from engine.adnd2e.combat.damage import lowest_health
from engine.adnd2e.combat.modifiers import is_helpless
from engine.adnd2e.effects.bearers import all_effects_of
from engine.adnd2e.state import AdndCombatant, AdndFight
from engine.adnd2e.weapons import Weapon
from engine.core.fight import UNCONSCIOUS
from engine.core.orders import Order
from engine.core.tactics.bosses import is_warded

Idea = tuple[float, Order, str]
"""A worth, an order, and the reason for it."""
T = TypeVar("T")
_UNKNOWN = object()
QUARRY_WORTH = 2.5
"""A factor on the worth of a target whose fall ends the fight."""


class Scorer:
    """Scores orders for one combatant. A worth is menace (damage a round) taken from the foe, or kept for its side."""

    def __init__(self, fight: AdndFight, actor: AdndCombatant, plans: Plans | None = None) -> None:
        """`plans` are those of all the actor's allies, if they have been counted already."""
        self.fight, self.actor = fight, actor
        self.plans = plans = plans or Plans.of_allies(Outlook(fight, actor.side), actor)
        self.outlook, self.planned = plans.outlook, plans.shares
        self._menaces = plans.outlook.menaces
        self.stray_worths: dict[tuple[int, str], float] = {}
        """By zone and weapon, the worth of a shot into a melee."""
        self.likeness = likeness(actor)
        grudge = actor.worst_attacker if "vengeful" in actor.sheet.traits else None
        self._shared = self.outlook.by_likeness.setdefault((self.likeness, grudge), {})

    def passes_to(self, actor: AdndCombatant, plans: Plans) -> bool:
        """Score for another from now on, if that one is like the actor, which is quicker than a new scorer."""
        if plans is not self.plans or likeness(actor) != self.likeness or "vengeful" in actor.sheet.traits:
            return False
        self.actor = actor
        self.stray_worths.clear()
        return True

    def shared(self, work: Callable[["Scorer"], T]) -> T:
        """Do some work once for all who are like the actor. It must not depend on which one, nor on any plan."""
        result: T = self._shared.get(work, _UNKNOWN)
        if result is _UNKNOWN:
            result = self._shared[work] = work(self)
        return result

    def menace(self, who: AdndCombatant) -> float:
        known = self._menaces.get(who.index)
        if known is None:
            known = self._menaces[who.index] = menace(self.fight, who)
        return known

    def estimate(self, target: AdndCombatant, weapon: Weapon, distance: int) -> Estimate:
        return self.outlook.estimate(self.actor, self.likeness, target, weapon, distance)

    def harm(self, target: AdndCombatant, estimate: Estimate, burning: bool = False, already: float = 0) -> float:
        hits, damage = estimate
        planned = self.planned.get(target.index, 0) + already
        if target.status == UNCONSCIOUS:
            finishes = burning and damage and target.sheet.regeneration and target.burnt < target.max_health
            return self.menace(target) * hits * max(0, 0.5 - planned) if finishes else 0
        if target.boss and is_warded(self.fight, target):
            return 0
        if self.fight.goals and damage and self._must_be_spared(target, damage):
            return 0
        health = target.health if target.health > 1 else 1
        share = hits * (damage / health) if damage < health else hits
        if share > 1:
            share = 1
        danger = self._menaces.get(target.index)  # `self.menace`, without the cost of a call.
        if danger is None:
            danger = self._menaces[target.index] = menace(self.fight, target)
        worth = danger * share * (1 if planned < 0.7 else 0.6 / planned**2 if planned > 1 else 0.7)
        if target.conditions and (factor := min([e.target_worth for e in all_effects_of(target)])) < 1:
            worth *= factor * share
        return worth * (1.4 if burning and target.sheet.regeneration else 1)

    def _must_be_spared(self, target: AdndCombatant, damage: float) -> bool:
        """Whether it is wanted alive, and such a blow might kill it."""
        capture = self.fight.goal(self.actor.side, "capture")
        wanted = capture is not None and capture.who == target.index
        return wanted and target.health - lowest_health(self.fight, target) <= 2 * damage

    def preference(self, target: AdndCombatant) -> tuple[float, str]:
        """A factor on a target's worth, from the actor's traits, and the key of the reason to give."""
        traits = self.actor.sheet.traits
        if target.status == UNCONSCIOUS:
            return 1, "finish"
        if self.fight.goals and any(goal.who == target.index for goal in self.fight.goals):
            return QUARRY_WORTH, "quarry"
        if traits:
            if "vengeful" in traits and self.shared(_worst_attackers).get(target.side) == target.index:
                return 1.6, "revenge"
            if "hunts-casters" in traits and target.memorised:
                return 1.8, "caster"
            if "preys-on-weak" in traits and 2 * target.health <= target.max_health:
                return 1.6, "weak"
            if "gangs-up" in traits and target.index in self.planned:
                return 1.3, "gang"
        if target.conditions and is_helpless(target):
            return 1, "helpless"
        if target.memorised and self.fight.options.spell_disruption:
            return 1.2, "caster"
        return 1, "weak" if 2 * target.health <= target.max_health else "threat"


def _worst_attackers(scorer: Scorer) -> dict[str, int]:
    """Who dealt the actor its worst blow or, if it is unhurt, its side's worst. Keyed by the attacker's side."""
    fight, actor = scorer.fight, scorer.actor
    kin = [c for c in fight.combatants if c.side == actor.side and c.worst_blow]
    worst = max(kin, key=lambda c: (c.index == actor.index, c.worst_blow), default=None)
    return {fight.combatants[worst.worst_attacker].side: worst.worst_attacker} if worst else {}
