"""The tactician's view of these rules: one assault ahead, judged by wounds, turns lost and goals."""

from collections.abc import Sequence
from math import exp

from msgspec.structs import replace

from engine.core.events import NOBODY
from engine.core.fight import OTHER_SIDE, SIDES, UNCONSCIOUS, UP, Side
from engine.core.foresight import Foresight, Might
from engine.core.legality import why_illegal
from engine.core.orders import Advice
from engine.existence.advice import ideas
from engine.existence.arms import at_its_feet, is_paired, pick_up, usable
from engine.existence.conditions import (
    ARMS,
    BLIND,
    CONCUSSED,
    DEFENCELESS,
    FLEEING,
    HELD,
    HOLDING,
    IDLE,
    KEEN,
    KNOCKED_OUT,
    LEGS,
    NECK_WOUND,
    OFF_BALANCE,
    ON_ATTACK,
    ON_DEFENCE,
    UNTOUCHABLE,
    WARDED,
)
from engine.existence.health import curable
from engine.existence.state import Fighter, Goal, Skirmish
from engine.existence.stats import Effect
from engine.existence.strokes import chance_to_beat, chance_to_hold, mean_damage
from engine.existence.turn import ASSAULT
from engine.existence.worth import failing
from engine.existence.worth import threat as plain_threat

MOST_TRIED = 9
MOST_OF_A_SORT = 3
_SETTLED = frozenset(f"because-{why}" for why in ("lost-heart", "air", "goal", "guarding", "bout", "take-alive"))
"""Reasons of character, or that lie further off than one assault: the veteran's word on them stands."""
_PASSING = (BLIND, KEEN, *ARMS)
"""Conditions that change how hard someone hits."""
_REVIVED = 0.5
"""How much someone counts for who lies senseless, while a friend has the cure."""
_LAST_BLOW = 6
"""The energy that the blow which fells someone wastes, on average."""
_MOST_STAMINA = 220
"""However much energy someone has, the hit table fells it after about this much."""


class SkirmishForesight(Foresight[Skirmish]):
    def __init__(self, fight: Skirmish, actor: Fighter) -> None:
        super().__init__(fight, actor)
        self._foes = {side: fight.standing(OTHER_SIDE[side]) or fight.combatants for side in SIDES}
        self._attack = {side: _mean([c.stats.attack for c in foes]) for side, foes in self._foes.items()}
        self._parry = {side: _mean([c.stats.parry for c in foes]) * 0.6 for side, foes in self._foes.items()}
        place = fight.order.index(actor.index)
        self._wait = {who: (n - place - 1) % len(fight.order) / len(fight.order) for n, who in enumerate(fight.order)}
        self._threats: dict[object, tuple[float, int]] = {}
        self._zones: dict[Side, set[int]] = {}
        self._first_zones = self._foe_zones(fight)
        self._untouched: dict[int, Might | None] = {}

    def shortlist(self) -> Sequence[Advice]:
        fight, actor = self.fight, self.fight.combatants[self.who]
        found: list[Advice] = []
        sorts: dict[tuple[str, str], int] = {}
        ranked = sorted(ideas(fight, actor), key=lambda idea: -idea.worth)
        best = 0.0
        for worth, order, reason in ranked:
            if len(found) == MOST_TRIED or (found and worth < best * 0.2):
                break
            sort = order.verb, order.thing
            fresh = sorts.get(sort, 0) < MOST_OF_A_SORT and all(order != advice.order for advice in found)
            if fresh and not why_illegal(fight, ASSAULT, actor, order):
                if not found and reason.key in _SETTLED:
                    return [Advice(order, reason)]
                best = max(best, worth)
                sorts[sort] = sorts.get(sort, 0) + 1
                found.append(Advice(order, reason))
        return found

    def prospects(self, trial: Skirmish) -> float:
        self._zones = self._foe_zones(trial)
        prospects = super().prospects(trial)
        for goal in trial.goals:
            near = _nearness(trial, goal)
            prospects = prospects * (1 - near) + near * (goal.side == self.side)
        return prospects

    def _foe_zones(self, fight: Skirmish) -> dict[Side, set[int]]:
        return {side: {c.zone for c in fight.combatants if c.side != side and c.status == UP} for side in SIDES}

    def might(self, trial: Skirmish, who: Fighter) -> Might | None:
        untouched = who == self.fight.combatants[who.index] and self._zones[who.side] == self._first_zones[who.side]
        if who.conditions or not untouched:
            return self._might(trial, who)
        if who.index not in self._untouched:
            self._untouched[who.index] = self._might(trial, who)
        return self._untouched[who.index]

    def _might(self, trial: Skirmish, who: Fighter) -> Might | None:
        conditions, stats = who.conditions, who.stats
        if who.status not in (UP, UNCONSCIOUS) or not who.health:
            return None
        cure = _cure_at_hand(trial, who) if conditions else []
        if any(blow in conditions and blow not in cure for blow in (CONCUSSED, NECK_WOUND)):
            return None
        threat, reach = self._threat(who, lasting=True)
        stamina = _MOST_STAMINA * (1 - exp(-(who.health + _LAST_BLOW) / _MOST_STAMINA))
        stamina *= 0.6 / chance_to_beat(round(self._attack[who.side] - stats.parry * 0.7))
        delay = self._wait[who.index]
        if who.index == self.who:
            delay -= who.assaults_left / stats.assaults
        gap = min([abs(zone - who.zone) for zone in self._zones[who.side]], default=0) - reach
        if gap > 0:
            delay += 4 if any(conditions.get(leg) == 0 for leg in LEGS) else gap // 2 + 0.05
        reserve = sum(map(_in_store, who.items)) if who.items else 0.0
        might = threat, stamina, delay, reserve
        return self._afflicted(trial, who, might, cure) if conditions else might

    def _afflicted(self, trial: Skirmish, who: Fighter, might: Might, cure: list[str]) -> Might:
        conditions = who.conditions
        threat, stamina, delay, reserve = might
        if any(arm in cure for arm in ARMS):
            cured = self._threat(replace(who, conditions={}, dropped=()), lasting=True)[0]
            delay += min(1.5, 3 * (1 - threat / cured))
            threat = cured
        elif who.dropped:
            regained = self._threat(_rearmed(who), lasting=True)[0]
            if regained > threat:
                delay += min(1.0, 3 * (1 - threat / regained))
                threat = regained
        if passing := max(conditions.get(condition, 0) for condition in _PASSING):
            delay += 0.6 * min(passing, 3) * (1 - self._threat(who, lasting=False)[0] / threat)
        if FLEEING in conditions or who.status != UP:
            asleep = exp(-(conditions.get(KNOCKED_OUT) or 99) / 5.5)
            presence = 0.3 if who.status == UP else max(asleep, _REVIVED if cure else 0)
            return threat * presence, stamina * presence + 0.01, delay + 1, reserve * presence
        idle = _turns_lost(trial, who)
        return threat, stamina * _guard(who, idle), delay + 0.8 * idle, reserve

    def _threat(self, who: Fighter, lasting: bool) -> tuple[float, int]:
        """The energy that it takes in a turn, and its reach; with `lasting`, once what will pass has passed."""
        felt = [name for name in _PASSING if name in who.conditions and not (lasting and who.conditions[name])]
        key = who.index, who.dropped, who.hands if felt else (), *felt
        if key not in self._threats:
            twin = who.copy()
            twin.conditions = {name: 0 for name in who.conditions if name in felt or name not in _PASSING}
            lead = who.stats.attack + sum(ON_ATTACK.get(name, 0) for name in felt) - self._parry[who.side]
            ways = [
                (who.stats.assaults * (mean_damage(twin, w) + 1.5) * _hits(lead + is_paired(twin, w)), w.range)
                for w in usable(twin)
            ]
            if who.stats.mounted:
                ways = [(harm * min(100, who.stats.riding) / 100, reach) for harm, reach in ways]
            ways += [(self._potency(who, power), power.range) for power in who.stats.powers if power.hostile]
            threat = max([0.5, *(harm for harm, _ in ways)])
            self._threats[key] = threat, max([reach for harm, reach in ways if harm > threat * 0.7], default=0)
        return self._threats[key]

    def _potency(self, who: Fighter, power: Effect) -> float:
        foes, resist = self._foes[who.side], power.resist
        odds = _mean([failing(foe.stats.score(resist)) for foe in foes]) if resist else 1.0
        harm = (power.damage.mean if power.damage else 0) + (8 * min(power.rounds, 3) if power.condition else 0)
        return 1.4 * odds * harm * (1 if power.range else 0.7) - power.cost / 2


def _mean(values: Sequence[float]) -> float:
    return sum(values) / len(values)


def _hits(lead: float) -> float:
    below, part = divmod(lead, 1)
    return chance_to_beat(int(below)) * (1 - part) + chance_to_beat(int(below) + 1) * part


def _cure_at_hand(fight: Skirmish, who: Fighter) -> list[str]:
    """The conditions that someone on its side has an item or a power to end."""
    cures = {effect.cures for ally in fight.standing(who.side) for effect in (*ally.items, *ally.stats.powers)}
    return [condition for cure in cures if cure for condition in curable(who, cure)]


def _rearmed(who: Fighter) -> Fighter:
    """As it would be after picking up its weapon, if it can."""
    if not (who.dropped and at_its_feet(who) and who.has_an_arm):
        return who
    armed = who.copy()
    pick_up(armed)
    return armed


def _in_store(item: Effect) -> float:
    """What an item is worth, kept, above the turn that it will cost."""
    return 4.0 if item.hostile else 2.5


def _turns_lost(fight: Skirmish, who: Fighter) -> float:
    conditions = who.conditions
    lost = max(conditions.get(condition, 0) for condition in IDLE) or (OFF_BALANCE in conditions) / who.stats.assaults
    holder = fight.holder_of(who) if HELD in conditions else who if who.holds != NOBODY else None
    if holder:
        # A hold costs both of them every turn that it lasts.
        keeps = chance_to_hold(holder.stats.strength - fight.combatants[holder.holds].stats.strength)
        return max(lost, 1 + keeps + keeps**2 / 2)
    return lost


def _guard(who: Fighter, idle: float) -> float:
    """What its defence is worth, for the while that it is better or worse than usual."""
    guard = 1 - 0.04 * who.stats.parry * min(idle, 2) if who.has_any(DEFENCELESS) else 1.0
    for condition in (BLIND, WARDED, UNTOUCHABLE):
        if condition in who.conditions:
            turns = 1 if condition == UNTOUCHABLE else min(who.conditions[condition] or 3, 3)
            guard *= 1 + ON_DEFENCE[condition] * 0.02 * turns
    return max(0.3, guard)


def _nearness(fight: Skirmish, goal: Goal) -> float:
    """The chance that a goal is met before the fight is decided by force."""
    side = fight.standing(goal.side)
    if goal.kind == "first-touch":
        return 0.9 * sum(c.touches for c in side) / goal.amount
    if goal.kind == "hold-out":
        stamina = sum(c.health * (1.3 if UNTOUCHABLE in c.conditions else 1) for c in side)
        rounds, foes = goal.amount - fight.round + 0.5, fight.standing(OTHER_SIDE[goal.side])
        harm = sum(
            plain_threat(_rearmed(foe)) * max(0, rounds - _turns_lost(fight, foe) - bool(foe.dropped)) for foe in foes
        )
        return 1 / (1 + (harm / (stamina + 1)) ** 3)
    if goal.kind == "reach":
        return 0.3 / (1 + sum(abs(goal.amount - c.zone) for c in side))
    quarries = side if goal.who == NOBODY else [fight.combatants[goal.who]]
    bolting = any(FLEEING in c.conditions and c.can_run and not fight.holder_of(c) for c in quarries)
    if goal.kind == "escape":
        return 0.6 * bolting
    [quarry] = quarries
    holder = fight.holder_of(quarry)
    if holder and HOLDING in holder.conditions:
        keeps = 0.8 * chance_to_hold(holder.stats.strength - quarry.stats.strength)
        return keeps ** max(1, goal.amount - holder.contests_won)
    return 0.0 if bolting else 0.3 + 0.5 * (1 - quarry.health / quarry.max_health)
