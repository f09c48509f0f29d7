"""Judging and performing an act. Each rule set fills in what a wound, a condition or a move means under its rules."""

from collections.abc import Sequence
from typing import Any, Generic, assert_never

import msgspec

from engine.core.dice import Purpose
from engine.core.events import Phrase
from engine.core.fight import DEAD, LASTING, UP, AnyFight, C, Combatant, F
from engine.core.hand import acts, events
from engine.core.hand.acts import Act, ActOnSomeone
from engine.core.hand.joining import newcomers, records_of, results_of
from engine.core.orders import IllegalOrder
from engine.core.referee import Referee
from engine.core.ruleset import AnyRuleSet

CHECK_ROLL = Purpose("check", events.IMPROVISING)
RULED = "ruled"
"""How a fight ends when the game master ends it."""
_MODIFIED = {
    acts.PASS_OR_FAIL: events.ROLL_MODIFIED,
    acts.DAMAGE: events.DAMAGE_MODIFIED,
    acts.INITIATIVE: events.INITIATIVE_MODIFIED,
}


class Hand(Generic[F, C]):
    """A rule set offers one as its attribute `hand`. A method that changes someone also tells of it."""

    restartable: tuple[str, ...] = ()
    """The questions whose step, run again from the state at the question, comes back to it and repeats nothing."""
    has_delays = False
    """Whether "something else" takes a delay."""

    def conditions_to_give(self, who: C) -> Sequence[str]:
        raise NotImplementedError

    def conditions_to_end(self, who: C) -> Sequence[str]:
        raise NotImplementedError

    def checks(self, who: C) -> Sequence[str]:
        """What it can be asked to roll against. Each has the message `check-ID`."""
        raise NotImplementedError

    def score(self, who: C, check: str) -> int | None:
        """What it rolls against in a check, or None if its stat block does not say."""
        raise NotImplementedError

    def rolls_to_modify(self, fight: F, who: C) -> Sequence[str]:
        """The kinds of roll that it may yet make."""
        return acts.PASS_OR_FAIL, acts.DAMAGE, acts.INITIATIVE

    def declaring(self, fight: F) -> Sequence[int]:
        """At the main question, if a side gives its orders together: all who have yet to give theirs."""
        return ()

    def lowest_health(self, fight: F, who: C) -> int:
        return 0

    def why_not_in(self, fight: F, who: C, zone: int) -> Phrase | None:
        return None

    def wound(self, referee: Referee[F], who: C, amount: int) -> None:
        raise NotImplementedError

    def heal(self, referee: Referee[F], who: C, amount: int) -> None:
        raise NotImplementedError

    def set_health(self, referee: Referee[F], who: C, amount: int) -> None:
        raise NotImplementedError

    def give(self, referee: Referee[F], who: C, condition: str, duration: int) -> None:
        raise NotImplementedError

    def lift(self, referee: Referee[F], who: C, condition: str) -> None:
        raise NotImplementedError

    def place(self, referee: Referee[F], who: C, zone: int) -> None:
        raise NotImplementedError

    def remove(self, referee: Referee[F], who: C) -> None:
        raise NotImplementedError

    def passes(self, referee: Referee[F], who: C, asked: acts.AskCheck) -> bool:
        raise NotImplementedError

    def settle(self, referee: Referee[F]) -> None:
        """After an act between actions: let the fallen fall, mend orders and turns, and end the fight if decided."""
        raise NotImplementedError

    def hasten(self, fight: F, who: int) -> None:
        """An act is waiting. See that `Referee.end_if_decided` is called as soon as the action under way is over."""

    def may_interrupt(self, fight: F, act: Act) -> bool:
        """Whether an act can be performed in the middle of an action: it changes nobody's place in the fight."""
        if isinstance(act, acts.Wound | acts.Heal | acts.SetHealth):
            who = fight.combatants[act.who]
            left = who.health - act.amount if isinstance(act, acts.Wound) else act.amount
            return bool(who.status == UP and who.health > 0 and left > 0)
        return isinstance(act, acts.ModifyRoll | acts.EndFight)

    def why_not(self, fight: F, act: Act) -> Phrase | None:
        if isinstance(act, acts.EndFight):
            return None
        if isinstance(act, acts.Add):
            return self._why_not_added(fight, act)
        if not 0 <= act.who < len(fight.combatants):
            return Phrase("no-such-combatant", thing=str(act.who), detail="none")
        who = fight.combatants[act.who]
        raised = isinstance(act, acts.SetHealth) and who.status == DEAD and act.amount > 0
        if not (who.present or raised):
            return Phrase("target-gone", target=who.index, detail=who.status)
        return self._why_not_on(fight, who, act)

    def _why_not_on(self, fight: F, who: C, act: ActOnSomeone) -> Phrase | None:
        refusal = None
        match act:
            case acts.Wound() | acts.Heal():
                refusal = _outside(act.amount, 1, acts.MOST_POINTS)
            case acts.SetHealth():
                refusal = _outside(act.amount, self.lowest_health(fight, who), acts.MOST_POINTS)
            case acts.GiveCondition() if act.condition not in self.conditions_to_give(who):
                refusal = Phrase("cannot-be-given", who.index, thing=act.condition)
            case acts.GiveCondition():
                refusal = _outside(act.duration, LASTING, acts.MOST_DURATION)
            case acts.EndCondition() if act.condition not in self.conditions_to_end(who):
                refusal = Phrase("cannot-be-lifted", who.index, thing=act.condition)
            case acts.Place() if act.zone == who.zone:
                refusal = Phrase("already-there", who.index, amount=act.zone)
            case acts.Place():
                refusal = self._why_not_placed(fight, who, act.zone)
            case acts.AskCheck() | acts.ModifyRoll():
                refusal = self._why_not_rolled(fight, who, act)
        return refusal

    def _why_not_rolled(self, fight: F, who: C, act: acts.AskCheck | acts.ModifyRoll) -> Phrase | None:
        if isinstance(act, acts.ModifyRoll):
            if act.roll not in self.rolls_to_modify(fight, who):
                return Phrase("no-such-roll", who.index)
            return _outside(act.amount, -acts.MOST_MODIFIER, acts.MOST_MODIFIER)
        if act.check not in self.checks(who):
            return Phrase("no-such-check", who.index, thing=act.check, detail=", ".join(self.checks(who)))
        if act.score and self.score(who, act.check) is not None:
            return Phrase("score-is-known", who.index)
        bad_score = _outside(act.score, 1, acts.MOST_SCORE) if act.score else None
        return bad_score or _outside(act.modifier, -acts.MOST_MODIFIER, acts.MOST_MODIFIER)

    def _why_not_placed(self, fight: F, who: C, zone: int) -> Phrase | None:
        if not 1 <= zone <= fight.zones:
            return Phrase("no-such-zone", amount=zone, limit=fight.zones)
        return self.why_not_in(fight, who, zone)

    def _why_not_added(self, fight: F, act: acts.Add) -> Phrase | None:
        if len(fight.combatants) + len(fight.to_come) + len(act.combatants) > acts.MOST_COMBATANTS:
            return Phrase("field-is-full", limit=acts.MOST_COMBATANTS)
        try:
            models = records_of(fight, act)
            records_of(fight, act, summons=True)
        except msgspec.ValidationError:
            models = []
        if not models or any(model.name is None for model in models):
            return Phrase("nobody-to-add")
        farthest = max((result.zone for model in models for result in results_of(model)), default=0)
        if farthest > fight.zones:
            return Phrase("strikes-off-the-field", amount=farthest, limit=fight.zones)
        return next(filter(None, (self._why_not_placed(fight, model, model.zone) for model in models)), None)

    def perform(self, referee: Referee[F], act: Act) -> None:
        """Of an act that `why_not` allows."""
        if isinstance(act, acts.EndFight):
            referee.end(act.winner, RULED)
        elif isinstance(act, acts.Add):
            self._add(referee, act)
        else:
            self._perform_on(referee, referee.fight.combatants[act.who], act)

    def _perform_on(self, referee: Referee[F], who: C, act: ActOnSomeone) -> None:
        match act:
            case acts.Wound():
                self.wound(referee, who, act.amount)
            case acts.Heal():
                self.heal(referee, who, act.amount)
            case acts.SetHealth():
                who.max_health = max(who.max_health, act.amount)
                self.set_health(referee, who, act.amount)
            case acts.GiveCondition():
                self.give(referee, who, act.condition, act.duration)
            case acts.EndCondition():
                self.lift(referee, who, act.condition)
            case acts.Place():
                self.place(referee, who, act.zone)
            case acts.Remove():
                self.remove(referee, who)
            case acts.ModifyRoll():
                _modify(referee, who, act)
            case acts.AskCheck():
                passed = self.passes(referee, who, act)
                referee.tell(events.CHECK_PASSED if passed else events.CHECK_FAILED, who.index, detail=act.check)
            case _:
                assert_never(act)

    def _add(self, referee: Referee[F], act: acts.Add) -> None:
        fight = referee.fight
        models = newcomers(fight, act)
        fight.allow_summons(records_of(fight, act, summons=True))
        fight.field_rules |= any(model.boss or model.wind_ups for model in models)
        referee.tell(events.ADDS, amount=len(models), detail=act.side)
        for model in models:
            referee.join(model)


AnyHand = Hand[Any, Any]


def hand_of(rules: AnyRuleSet) -> AnyHand | None:
    """None for a rule set that offers no hand."""
    return getattr(rules, "hand", None)


def check_act(rules: AnyRuleSet, fight: AnyFight, act: Act) -> None:
    """Raises `IllegalOrder` for an act that may not be performed."""
    hand = hand_of(rules)
    if refusal := hand.why_not(fight, act) if hand else Phrase("no-game-master"):
        raise IllegalOrder(refusal)


def signed(modifier: int) -> str:
    return f"{modifier:+}".replace("-", "−")


def _modify(referee: Referee[F], who: Combatant, act: acts.ModifyRoll) -> None:
    fight = referee.fight
    if act.roll == acts.PASS_OR_FAIL:
        others = [granted for granted in fight.roll_modifiers if granted[0] != who.id]
        fight.roll_modifiers = (*others, (who.id, act.amount)) if act.amount else tuple(others)
    else:
        fight.grant(who.id, act.roll, act.amount)
    referee.tell(_MODIFIED[act.roll], who.index, amount=act.amount, detail=signed(act.amount))


def _outside(value: int, least: int, most: int) -> Phrase | None:
    return None if least <= value <= most else Phrase("out-of-bounds", amount=least, limit=most)
