"""Whether an order may be given: the one judgement that menus, scripts and policies all go through."""

from msgspec.structs import replace

from engine.core.actions import MOVE, Aim, AnyAction, AnyQuestion
from engine.core.events import Phrase
from engine.core.field import why_barred
from engine.core.fight import UP, AnyFight, Combatant
from engine.core.orders import IllegalOrder, Order


def accept(fight: AnyFight, question: AnyQuestion, actor: Combatant, order: Order) -> Order:
    """The order with what it left unsaid filled in. Raises `IllegalOrder` if it may not be given."""
    first_refusal = None
    for reading in _readings(fight, question, actor, order):
        refusal = why_illegal(fight, question, actor, reading)
        if refusal is None:
            return reading
        first_refusal = first_refusal or refusal
    assert first_refusal is not None
    raise IllegalOrder(first_refusal)


def _readings(fight: AnyFight, question: AnyQuestion, actor: Combatant, order: Order) -> list[Order]:
    if order.verb in question.by_verb:
        order = question.by_verb[order.verb].understood(fight, actor, order)
    action = question.by_verb.get(order.verb)
    if action is None:
        return [order]
    things = action.things(fight, actor)
    readings = [replace(order, thing=thing) for thing in things] if things and not order.thing else [order]
    for place, reading in enumerate(readings):
        if not (reading.targets or reading.area) and reading.thing in things:
            aim = action.aim(fight, actor, reading.thing)
            if aim and aim.or_self:
                readings[place] = replace(reading, targets=(actor.index,))
    return readings


def why_illegal(fight: AnyFight, question: AnyQuestion, actor: Combatant, order: Order) -> Phrase | None:
    """Judge a whole order."""
    action = question.by_verb.get(order.verb)
    if action is None:
        return Phrase("not-an-answer", actor.index, thing=order.verb, detail=", ".join(question.by_verb))
    if order.verb == MOVE and not order.zone:
        return Phrase("no-such-zone", limit=fight.zones)
    if refusal := why_not_begun(fight, question, action, actor, order):
        return refusal
    there = actor.at(order.zone) if order.zone else actor
    aim = action.aim(fight, actor, order.thing)
    if order.area:
        return why_not_area(fight, action, there, order, aim)
    if aim is None:
        return Phrase("takes-no-target") if order.targets else None
    return _why_not_aimed(fight, action, there, order, aim)


def why_not_begun(
    fight: AnyFight, question: AnyQuestion, action: AnyAction, actor: Combatant, order: Order
) -> Phrase | None:
    """Judge an order's action, thing and move, whatever it is then aimed at."""
    things = action.things(fight, actor)
    if order.thing not in things:
        # An action that the menu hides can still say why it is out of place.
        own_reason = action.why_not(fight, actor, "") if not any(things) else None
        return own_reason or Phrase("has-no-such" if order.thing else "not-now", actor.index, thing=order.thing)
    if not order.zone:
        return action.why_not(fight, actor, order.thing)
    return why_not_move(fight, question, action, actor, order) or action.why_not(
        fight, actor.at(order.zone), order.thing
    )


def why_not_move(
    fight: AnyFight, question: AnyQuestion, action: AnyAction, actor: Combatant, order: Order
) -> Phrase | None:
    if question.why_not_move and (refusal := question.why_not_move(fight, actor, order.zone)):
        return refusal
    if refusal := why_barred(fight, actor, order.zone):
        return refusal
    stride = action.stride(fight, actor, order.thing)
    distance = abs(order.zone - actor.zone)
    if distance <= stride:
        return None
    return Phrase("too-far" if order.verb == MOVE else "too-far-to-act", actor.index, amount=distance, limit=stride)


def why_not_area(fight: AnyFight, action: AnyAction, actor: Combatant, order: Order, aim: Aim | None) -> Phrase | None:
    if not (aim and aim.area) or order.targets:
        return Phrase("takes-no-zone")
    if not 1 <= order.area <= fight.zones:
        return Phrase("no-such-zone", limit=fight.zones)
    return action.why_not_area(fight, actor, order)


def subject_of(fight: AnyFight, who: int, order: Order) -> int:
    """Whom an order's odds are about: its first target, else the first foe or ally in its area, else the actor."""
    if order.targets:
        return order.targets[0]
    side = fight.combatants[who].side
    there = [(c.status != UP, c.side == side, c.index) for c in fight.combatants if c.present and c.zone == order.area]
    subject: int = min(there)[2] if there else who
    return subject


def _why_not_aimed(fight: AnyFight, action: AnyAction, actor: Combatant, order: Order, aim: Aim) -> Phrase | None:
    targets = order.targets
    if len(targets) < aim.least:
        return Phrase("too-few-targets", amount=len(targets), limit=aim.least)
    if len(targets) > aim.most:
        return Phrase("too-many-targets", amount=len(targets), limit=aim.most)
    for place, index in enumerate(targets):
        if not 0 <= index < len(fight.combatants):
            return Phrase("no-such-combatant", thing=str(index), detail="none")
        if refusal := why_not_target(fight, action, actor, replace(order, targets=targets[: place + 1]), aim):
            return refusal
    if action.parts and order.part not in action.parts:
        return Phrase("no-such-part", thing=order.part, detail=", ".join(action.parts))
    return action.why_not_part(fight, actor, order) if action.parts else None


def why_not_target(fight: AnyFight, action: AnyAction, actor: Combatant, order: Order, aim: Aim) -> Phrase | None:
    """Judge the last of an order's targets."""
    *earlier, index = order.targets
    target = fight.combatants[index]
    if not target.present:
        return Phrase("target-gone", actor.index, index, detail=target.status)
    if not is_aimed_at(aim, actor, target):
        return Phrase("not-a-foe" if aim.at == "foe" else "not-an-ally", actor.index, index)
    if index in earlier and not aim.repeats:
        return Phrase("named-twice", actor.index, index)
    return action.why_not_at(fight, actor, order, target)


def is_aimed_at(aim: Aim, actor: Combatant, target: Combatant) -> bool:
    return aim.at == "anyone" or (target.side == actor.side) == (aim.at == "ally")
