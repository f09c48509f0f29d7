"""The question that a combatant is asked for each of its assaults, and the actions that answer it."""

from collections.abc import Sequence

from engine.core.actions import Question
from engine.core.legality import why_illegal
from engine.core.meeting import Conversation
from engine.core.orders import Advice, Order
from engine.existence.advice import ideas
from engine.existence.attacks import Attack, CalledShot
from engine.existence.brute import brute
from engine.existence.deeds import Deed, Flee, Move, PickUp, Surface, Surrender, Untouchable, Wait, why_not_move
from engine.existence.effects import UseItem, UsePower
from engine.existence.manoeuvres import Disarm, Grapple, Hold, KnockOut, Release, Touch, Trip
from engine.existence.state import Fighter, Skirmish

CONVERSATION = Conversation("existence.encounter")

DEEDS: dict[str, Deed] = {
    deed.verb: deed
    for deed in (
        *(Hold(), Release(), Attack(), PickUp()),
        *(Grapple(), Disarm(), Trip(), CalledShot(), KnockOut(), Touch()),
        *(UsePower(), UseItem(), Untouchable(), Surface(), Move(), Wait(), Flee(), Surrender()),
    )
}


def _advise(fight: Skirmish, actor: Fighter, about: Order | None) -> Sequence[Advice]:
    """The best of the actor's legal ideas."""
    ranked = sorted(ideas(fight, actor), key=lambda idea: -idea.worth)
    return [next(Advice(order, reason) for _, order, reason in ranked if not why_illegal(fight, ASSAULT, actor, order))]


ASSAULT = Question("assault", [*DEEDS.values(), CONVERSATION.talk], brute, _advise, why_not_move)
