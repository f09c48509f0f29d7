"""The declarations that strike no blow: moving, retreating, tending, waiting and giving up."""

from collections.abc import Sequence

from engine.adnd2e import happenings as say
from engine.adnd2e.blows import pursuers, strike_from_behind
from engine.adnd2e.declaration import Declaration
from engine.adnd2e.ground import flight_ends, foe_zones, is_backwards, why_not_flee, why_not_move
from engine.adnd2e.settling import is_closing
from engine.adnd2e.state import DYING, PRONE, Battle, Creature, Umpire
from engine.core.actions import MOVE, Aim
from engine.core.events import Phrase
from engine.core.field import forward, rear
from engine.core.orders import Order


def _set_off(fight: Battle, actor: Creature, zone: int) -> None:
    """It arrives when the count ends, so that those who share the count still find it here."""
    actor.bound_for = zone
    fight.unsettle(actor)


def _turn_tail(referee: Umpire, runner: Creature) -> None:
    if foes := pursuers(referee.fight, runner):
        referee.tell(say.TURNS_TAIL, runner.index)
        strike_from_behind(referee, runner, foes)


def _free_attacks(fight: Battle, runner: Creature) -> list[Phrase]:
    foes = pursuers(fight, runner)
    return [Phrase("working-free-attacks", amount=len(foes))] if foes else []


class Move(Declaration):
    verb, rule, syntax = MOVE, "adnd2e.movement", "ZONE"

    def stride(self, fight: Battle, actor: Creature, thing: str) -> int:
        return actor.sheet.full_move

    def working(self, fight: Battle, actor: Creature, order: Order) -> Sequence[Phrase]:
        start = fight.combatants[actor.index]
        pace = Phrase("working-move", amount=actor.sheet.full_move, limit=actor.sheet.half_move)
        return [pace, *_free_attacks(fight, start)] if order.zone and is_backwards(start, order.zone) else [pace]

    def declare(self, fight: Battle, actor: Creature, order: Order) -> None:
        actor.foes_seen = foe_zones(fight, actor)

    def perform(self, referee: Umpire, actor: Creature, order: Order) -> None:
        will_halt = is_closing(actor, order.zone) and actor.zone not in actor.foes_seen
        if is_backwards(actor, order.zone) and not will_halt:
            _turn_tail(referee, actor)
        _set_off(referee.fight, actor, order.zone)


class Withdraw(Declaration):
    verb, rule, group = "withdraw", "adnd2e.retreat", "retreat"

    def why_not(self, fight: Battle, actor: Creature, thing: str) -> Phrase | None:
        if actor.zone == rear(fight, actor.side):
            return Phrase("back-to-the-wall", actor.index)
        return why_not_move(fight, actor, actor.zone - forward(actor.side))

    def working(self, fight: Battle, actor: Creature, order: Order) -> Sequence[Phrase]:
        return [Phrase("working-withdraw", amount=actor.zone - forward(actor.side))]

    def perform(self, referee: Umpire, actor: Creature, order: Order) -> None:
        _set_off(referee.fight, actor, actor.zone - forward(actor.side))


class Flee(Declaration):
    verb, rule, group = "flee", "adnd2e.retreat", "retreat"

    def why_not(self, fight: Battle, actor: Creature, thing: str) -> Phrase | None:
        return why_not_flee(fight, actor)

    def working(self, fight: Battle, actor: Creature, order: Order) -> Sequence[Phrase]:
        return [Phrase("working-flee", amount=flight_ends(fight, actor)), *_free_attacks(fight, actor)]

    def perform(self, referee: Umpire, actor: Creature, order: Order) -> None:
        _turn_tail(referee, actor)
        _set_off(referee.fight, actor, 0)


class Surrender(Declaration):
    verb, rule, group = "surrender", "adnd2e.ending", "retreat"

    def perform(self, referee: Umpire, actor: Creature, order: Order) -> None:
        _set_off(referee.fight, actor, actor.zone)


class Wait(Declaration):
    verb, rule = "wait", "adnd2e.declaration"

    def perform(self, referee: Umpire, actor: Creature, order: Order) -> None:
        referee.tell(say.WAITS, actor.index)


class Stand(Declaration):
    verb, rule = "stand", "adnd2e.movement"

    def things(self, fight: Battle, actor: Creature) -> Sequence[str]:
        return ("",) if PRONE in actor.conditions else ()

    def perform(self, referee: Umpire, actor: Creature, order: Order) -> None:
        actor.conditions.pop(PRONE, None)
        referee.tell(say.STANDS, actor.index)


class Tend(Declaration):
    verb, rule, syntax = "tend", "adnd2e.deaths-door", "TARGET"

    def things(self, fight: Battle, actor: Creature) -> Sequence[str]:
        return ("",) if fight.options.deaths_door else ()

    def aim(self, fight: Battle, actor: Creature, thing: str) -> Aim:
        return Aim("ally")

    def why_not(self, fight: Battle, actor: Creature, thing: str) -> Phrase | None:
        needed = any(DYING in c.conditions for c in fight.combatants if c.side == actor.side)
        return None if needed else Phrase("nobody-dying")

    def why_not_at(self, fight: Battle, actor: Creature, order: Order, target: Creature) -> Phrase | None:
        if DYING not in target.conditions:
            return Phrase("not-dying", actor.index, target.index)
        return None if target.zone == actor.zone else Phrase("out-of-reach", actor.index, target.index)

    def perform(self, referee: Umpire, actor: Creature, order: Order) -> None:
        target = referee.fight.combatants[order.targets[0]]
        if target.conditions.pop(DYING, None) is None:
            referee.tell(say.NO_TARGET, actor.index)
        else:
            referee.tell(say.TENDS, actor.index, target.index)
