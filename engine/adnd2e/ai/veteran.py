"""The veteran's declarations: every promising order, scored, each with its reason."""

from collections.abc import Hashable
from operator import itemgetter
from typing import NamedTuple

from engine.adnd2e.actions.moves import Withdraw
from engine.adnd2e.ai.attack_ideas import attack_ideas
from engine.adnd2e.ai.brute import WAIT, approach
from engine.adnd2e.ai.estimates import Estimate
from engine.adnd2e.ai.field.ideas import field_ideas, mind_the_ground
from engine.adnd2e.ai.hopeless import is_hopeless
from engine.adnd2e.ai.order_ideas import has_no_order_ideas, order_ideas
from engine.adnd2e.ai.outlook import Outlook, Plans
from engine.adnd2e.ai.postures import holds_ground, is_frail
from engine.adnd2e.ai.scoring import Idea, Scorer
from engine.adnd2e.ai.spell_danger import keep_clear
from engine.adnd2e.ai.spell_ideas import spell_ideas
from engine.adnd2e.ai.thrift import is_won
from engine.adnd2e.combat.movement import is_backwards, path, why_not_flee
from engine.adnd2e.state import AdndCombatant, AdndFight
from engine.core.actions import MOVE
from engine.core.events import NOBODY, Phrase
from engine.core.field import forward
from engine.core.fight import UP, Side
from engine.core.orders import Advice, Order
from engine.core.tactics.bosses import holds_nerve

_WITHDRAW = Withdraw()
_WAITING: Idea = 0.0, WAIT, "wait"
_WORTH = itemgetter(0)


class SideAdviser:
    """Advises the members of a side as they declare, in the order listed. It gives what `advise` would."""

    def __init__(self, fight: AdndFight, side: Side) -> None:
        self._fight = fight
        self._plans = Plans(Outlook(fight, side))
        self._counted = 0
        """`_plans` has the orders of all who are listed before this place."""
        self._scorer: Scorer | None = None
        self._likenesses: dict[int, Hashable] = {}
        self._declared_already = [c.index for c in fight.combatants if c.order is not None and c.side == side]

    def advise(self, actor: AdndCombatant) -> Advice:
        plans = self._plans
        if self._declared_already and actor.index < self._declared_already[-1]:
            # Someone listed later still has the order of an earlier round: a long casting.
            plans = Plans.of_allies(plans.outlook, actor)
        else:
            for ally in self._fight.combatants[self._counted : actor.index]:
                if ally.order is not None:
                    plans.add(ally, self._likenesses.get(ally.index))
            self._counted = actor.index
        scorer = self._scorer
        if scorer is None or not scorer.passes_to(actor, plans):
            scorer = self._scorer = Scorer(self._fight, actor, plans)
        self._likenesses[actor.index] = scorer.likeness
        return as_advice(actor, max(_ideas(scorer), key=_WORTH))


def ranked_ideas(fight: AdndFight, actor: AdndCombatant) -> list[Idea]:
    """Legal orders, the best first."""
    return sorted(_ideas(Scorer(fight, actor)), key=_WORTH, reverse=True)


def _ideas(scorer: Scorer) -> list[Idea]:
    # Waiting is first, so that it comes before any order that is worth nothing.
    ideas = [_WAITING, *attack_ideas(scorer)]
    if not scorer.shared(_can_only_attack):
        ideas += spell_ideas(scorer, scorer.outlook.foes()) if _has_magic(scorer.actor) else ()
        ideas += order_ideas(scorer)
        ideas += _moves(scorer)
    if scorer.fight.field_rules or scorer.fight.goals:
        ideas = mind_the_ground(scorer, [*ideas, *field_ideas(scorer)])
    return keep_clear(scorer, ideas) if scorer.fight.areas or scorer.plans.area_casters else ideas


def _has_magic(actor: AdndCombatant) -> bool:
    return bool(actor.sheet.spells or actor.sheet.items)


def _can_only_attack(scorer: Scorer) -> bool:
    """True of most of a crowd in melee."""
    if _has_magic(scorer.actor) or (scorer.fight.options.deaths_door and scorer.outlook.dying()):
        return False
    return has_no_order_ideas(scorer) and scorer.shared(_ways_to_go) == ([], [], None)


def as_advice(actor: AdndCombatant, idea: Idea) -> Advice:
    _, order, why = idea
    return Advice(order, Phrase(f"why-{why}", actor.index, order.targets[0] if order.targets else NOBODY, order.thing))


def advise(fight: AdndFight, actor: AdndCombatant, about: Order | None = None) -> list[Advice]:
    return [as_advice(actor, ranked_ideas(fight, actor)[0])]


class _Advance(NamedTuple):
    """A move towards the foe, with the nearest foe at its end and what each melee weapon would do to that one."""

    move: Order
    foe: AdndCombatant
    estimates: list[Estimate]
    discount: float


def _moves(scorer: Scorer) -> list[Idea]:
    fight = scorer.fight
    leaving, staying, advance = scorer.shared(_ways_to_go)
    tending = _tending(scorer) if fight.options.deaths_door else []
    if advance is None:
        return leaving + tending + staying
    best = max([scorer.harm(advance.foe, estimate) for estimate in advance.estimates], default=0)
    return [*leaving, *tending, (1e-7 + best * advance.discount, advance.move, "close")]


def _tending(scorer: Scorer) -> list[Idea]:
    """Binding a dying ally's wounds, or going to one who has nobody near, before it is too late."""
    fight, actor = scorer.fight, scorer.actor
    ideas: list[Idea] = []
    for ally in scorer.outlook.dying():
        if ally.index in scorer.planned:
            continue
        life = max(scorer.menace(ally), scorer.menace(actor))
        if ally.zone == actor.zone:
            ideas.append((life * (0.6 if ally.health <= -7 else 0.05), Order("tend", (ally.index,)), "tend"))
        elif ally.health <= -6 and not fight.engaged(actor) and ally.zone not in scorer.plans.arrivals:
            alone = not any(c.able and c.zone == ally.zone for c in fight.combatants)
            safe = is_backwards(actor, ally.zone) or is_won(scorer.outlook)
            if alone and safe and ally.zone in path(fight, actor, ally.zone, actor.full_move):
                ideas.append((life * 0.5, Order(MOVE, zone=ally.zone), "go-to-tend"))
    return ideas


def _ways_to_go(scorer: Scorer) -> tuple[list[Idea], list[Idea], _Advance | None]:
    """The ideas of leaving the fight, those of holding or giving ground, and the way forward."""
    fight, actor = scorer.fight, scorer.actor
    leaving: list[Idea] = []
    if why := "flee" if _wants_to_flee(fight, actor) else "powerless" if is_hopeless(fight, actor) else "":
        if not why_not_flee(fight, actor):
            leaving.append((1000, Order("flee"), why))
        elif actor.sheet.speaks:
            leaving.append((1000, Order("surrender"), why))
    if not fight.engaged(actor):
        if holds_ground(fight, actor):
            return leaving, [(2e-6, WAIT, "hold")], None
        move = approach(fight, actor)
        return leaving, [], _advance(scorer, move) if move else None
    if actor.memorised and is_frail(actor) and not _WITHDRAW.why_not(fight, actor, ""):
        behind = actor.zone - forward(actor.side)
        friends = sum(c.able and c.zone == actor.zone for c in fight.standing(actor.side)) - 1
        covered = friends >= sum(foe.able and foe.zone == actor.zone for foe in fight.foes(actor))
        if covered and behind not in fight.threatened[actor.side]:
            return leaving, [(scorer.menace(actor) * 0.03, Order("withdraw"), "withdraw")], None
    return leaving, [], None


def _advance(scorer: Scorer, move: Order) -> _Advance:
    """It is worth about half of the best blow once there: a swordsman does not stand and throw darts."""
    actor = scorer.actor
    foe = min(scorer.fight.weakest_foes(actor.side), key=lambda foe: abs(foe.zone - move.zone))
    weapons = [] if is_frail(actor) else [weapon for weapon in actor.sheet.weapons.values() if weapon.melee]
    discount = 0.45 if abs(foe.zone - move.zone) <= actor.half_move else 0.3
    return _Advance(move, foe, [scorer.estimate(foe, weapon, 0) for weapon in weapons], discount)


def _wants_to_flee(fight: AdndFight, actor: AdndCombatant) -> bool:
    """With morale on, the dice decide this instead."""
    if "cowardly" not in actor.sheet.traits or fight.options.morale or holds_nerve(actor):
        return False
    kin = [c for c in fight.combatants if c.side == actor.side]
    left = [c for c in kin if c.status == UP]
    beaten = sum(foe.health for foe in fight.foes(actor)) > 3 * sum(c.health for c in left)
    return 4 * len(left) <= len(kin) and beaten and not any(c.sheet.leader for c in left)
