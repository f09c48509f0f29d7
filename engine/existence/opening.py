"""The steps before the first round: the meeting, surprise and initiative."""

from collections.abc import Callable
from itertools import groupby

from engine.core.dice import D10, Purpose, Term
from engine.core.events import NOBODY
from engine.core.field import rear
from engine.core.fight import ENEMIES, LASTING, PARTY, Side, Surprise
from engine.existence import happenings as told
from engine.existence.conditions import UNAWARE
from engine.existence.deeds import move
from engine.existence.goals import announce, is_over
from engine.existence.health import rest
from engine.existence.rounds import new_round
from engine.existence.state import Fighter, Umpire
from engine.existence.turn import CONVERSATION

_INITIATIVE = Purpose("initiative", "existence.initiative")
_UNDER_WATER = -10
_CROWD = 4
"""From this many of a kind, their initiative takes one line of the log."""
_VICTIMS: dict[Surprise, Side] = {"party-ambushed": PARTY, "enemies-ambushed": ENEMIES}


def _camp(good: bool) -> Callable[[Umpire], None]:
    return lambda referee: rest(referee, [c for c in referee.fight.combatants if c.side == PARTY], good)


def _ambush(surprise: Surprise) -> Callable[[Umpire], None]:
    def spring(referee: Umpire) -> None:
        referee.fight.surprise = surprise

    return spring


def _fall_back(referee: Umpire) -> None:
    for hero in referee.fight.standing(PARTY):
        if hero.can_run and hero.zone != rear(referee.fight, PARTY):
            move(referee, hero, hero.zone - 1)


CUES: dict[str, Callable[[Umpire], None]] = {
    "good-rest": _camp(good=True),
    "bad-rest": _camp(good=False),
    "fall-back": _fall_back,
    **{surprise: _ambush(surprise) for surprise in _VICTIMS},
}
"""What a reply in a meeting can bring about."""


def begin(referee: Umpire) -> None:
    fight = referee.fight
    if fight.meeting and fight.meeting.scene:
        fight.phase = "meeting"
        CONVERSATION.talk.open_scene(referee)
        referee.then(converse)
    else:
        referee.then(come_to_blows)


def converse(referee: Umpire) -> None:
    reply = CONVERSATION.exchange(referee)
    for cue in reply.cues:
        CUES[cue](referee)
    referee.then(converse if reply.scene else come_to_blows)


def come_to_blows(referee: Umpire) -> None:
    fight = referee.fight
    fight.phase, fight.acting = "initiative", NOBODY
    if is_over(referee):
        return
    if side := _VICTIMS.get(fight.surprise):
        for victim in fight.standing(side):
            victim.conditions[UNAWARE] = LASTING
        referee.tell(told.AMBUSHED, detail=side)
    if fight.underwater:
        referee.tell(told.SUBMERGED)
    _roll_initiative(referee)
    # Last, so that the goals are still in sight at the first decision.
    announce(referee)
    referee.then(new_round)


def _roll_initiative(referee: Umpire) -> None:
    fight = referee.fight
    for _, group in groupby(fight.combatants, lambda fighter: (fighter.side, fighter.stats)):
        alike = list(group)
        for fighter in alike:
            fighter.initiative = referee.amount(fighter.id, _INITIATIVE, D10, _terms(referee, fighter))
            if len(alike) < _CROWD:
                referee.tell(told.INITIATIVE, fighter.index, amount=fighter.initiative)
        if len(alike) >= _CROWD:
            referee.tell(told.CROWD_INITIATIVE, alike[0].index, alike[-1].index)
    fight.order = tuple(_ranked(referee, [((c.initiative, c.stats.initiative), c) for c in fight.combatants]))


def _terms(referee: Umpire, fighter: Fighter) -> list[Term]:
    terms = [("initiative", fighter.stats.initiative)]
    return [*terms, ("underwater", _UNDER_WATER)] if referee.fight.underwater and not fighter.stats.marine else terms


def _ranked(referee: Umpire, results: list[tuple[tuple[int, ...], Fighter]]) -> list[int]:
    """The highest first. Those who are level roll again among themselves."""
    order: list[int] = []
    for _, group in groupby(sorted(results, key=lambda result: result[0], reverse=True), lambda result: result[0]):
        tied = [fighter for _, fighter in group]
        if len(tied) == 1:
            order.append(tied[0].index)
            continue
        rerolls = [referee.amount(c.id, _INITIATIVE, D10, _terms(referee, c)) for c in tied]
        referee.tell(told.INITIATIVE_TIE, others=tuple(c.index for c in tied))
        order += _ranked(referee, [((total,), c) for total, c in zip(rerolls, tied, strict=True)])
    return order
