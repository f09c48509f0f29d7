"""One order for a group: the party, or foes of one kind."""

from contextlib import suppress

from msgspec.structs import replace

from engine.core.actions import AnyQuestion
from engine.core.fight import PARTY, UP, AnyFight, Combatant
from engine.core.legality import accept
from engine.core.notation import without_number
from engine.core.orders import IllegalOrder, Order


def followers(fight: AnyFight, who: int) -> list[int]:
    """The others of its group who are still in the fight: `goblin-2` and `goblin-3` for `goblin-1`."""
    group = _group(fight.combatants[who])
    return [c.index for c in fight.combatants if c.index != who and c.status == UP and _group(c) == group]


def _group(combatant: Combatant) -> str:
    return "" if combatant.side == PARTY else without_number(combatant.id)


def followed(fight: AnyFight, question: AnyQuestion, follower: Combatant, order: Order) -> Order | None:
    """A group's order as one member gives it, with a weapon of its own. None if it cannot, or a target has fallen."""
    if any(fight.combatants[target].status != UP for target in order.targets):
        return None
    order = order if order.zone != follower.zone else replace(order, zone=0)
    with_a_weapon = "[with THING]" in question.by_verb[order.verb].syntax
    for attempt in (order, replace(order, thing="")) if with_a_weapon else (order,):
        with suppress(IllegalOrder):
            return accept(fight, question, follower, attempt)
    return None
