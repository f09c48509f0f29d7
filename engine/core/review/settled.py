"""Whether a fight is as good as won or lost, so that the player can be offered to have the rest played out."""

from collections.abc import Iterator
from typing import Literal

from engine.core.fight import ENEMIES, PARTY
from engine.core.policy import Situation
from engine.core.review.positions import Position
from engine.core.review.trials import Terms, Trials

Settled = Literal["won", "risky", "lost"]
"""A risky fight is won too, but may cost a hero's life."""

TRIALS, MOST_UPSETS = 48, 1
"""A fight that goes the other way one time in ten passes one time in twenty-five."""
MOST_DEATHS = 2
"""If a hero dies in more of the trials, the fight is risky."""
BUDGET = 5000
"""In a veteran's answers. A fight with more than this left to play is not nearly over."""


def settled_as(situation: Situation, risky: bool = True) -> Settled | None:
    """At the party's main question: how nearly every trial ends, with a veteran leading. None while it is in doubt."""
    return next(filter(None, settling(situation, risky)), None)


def settling(situation: Situation, risky: bool = True) -> Iterator[Settled | None]:
    """`settled_as`, a trial at a time: None for each, and then the result if there is one.

    A fight that may cost a life is in doubt without `risky`, or with more fights to come on a journey. Nor is a fight
    lost then, since the party can run. It goes by what the party can see, so the same view gives the same answer.
    """
    fight = situation.fight
    if situation.actor.side != PARTY or situation.question is not situation.rules.questions[0]:
        return
    # The first round is the player's own when foes are on their way or a life is at risk, however the trials end.
    if fight.round <= 1 and fight.awaits(ENEMIES):
        return
    may_risk_a_life = risky and fight.round > 1 and not fight.supply_worth
    trials = Trials(situation.rules, Position(fight, situation.step), None, Terms())
    seed = f"settled/{fight.round}/{[(c.health, c.zone) for c in fight.combatants]}"
    wins, deaths, work = 0, 0, 0.0
    for played in range(1, TRIALS + 1):
        trial = trials.play(f"{seed}/{played}")
        wins, deaths, work = wins + bool(trial.worth), deaths + trial.hero_died, work + trial.work
        may_be_won = played - wins <= MOST_UPSETS and (deaths <= MOST_DEATHS or may_risk_a_life)
        may_be_lost = wins <= MOST_UPSETS and not fight.supply_worth
        if not (may_be_won or may_be_lost) or work > BUDGET:
            return
        yield None
    yield "lost" if not may_be_won else "won" if deaths <= MOST_DEATHS else "risky"
