"""When the game master's acts and rulings take effect. What each act does is in `engine.core.hand`."""

from contextlib import suppress

from engine.core.actions import Question
from engine.core.events import Event
from engine.core.fight import C, F
from engine.core.hand.acts import ACT, Act, EndFight
from engine.core.hand.events import ACT_LAPSES, ACT_WAITS, IMPROVISES
from engine.core.hand.hand import AnyHand, check_act, hand_of
from engine.core.hand.notation import read_act
from engine.core.hand.ruling import GO_ON, IMPROVISE, RULING
from engine.core.orders import BadAnswer, Order, Request
from engine.core.play.journal import Answer, Unanswered
from engine.core.play.script import ScriptError
from engine.core.play.typed_dice import TypedDiceReferee


class StepCutShort(Exception):
    """An act has ended the fight, or has put the step back on the agenda. What the step had done so far stands."""


class MasterActsReferee(TypedDiceReferee[F]):
    """Before each die and each question, takes any act that the script or the journal has there."""

    has_master = False

    def start_afresh(self, fight: F) -> None:
        super().start_afresh(fight)
        self.acted_in_step = False
        self._agenda_left = 0
        self._waiting_acts: list[Act] = []
        self._improvised: list[Event] = []
        self._ruling = False

    def step(self) -> None:
        self._agenda_left, self.acted_in_step = len(self.fight.agenda) - 1, False
        with suppress(StepCutShort):
            super().step()
            self._catch_up()

    def end_if_decided(self, round_over: bool = False) -> bool:
        self._catch_up()
        return super().end_if_decided(round_over)

    def _keep(self, event: Event) -> None:
        if event.key == IMPROVISES.key:
            self._improvised.append(event)
        super()._keep(event)

    def _before_die(self, who: str) -> None:
        while (self.script.acts or self.fight.answered < len(self.journal)) and self._take_act(who):
            pass

    def _take_acts_before(self, question: Question[F, C], actor: C) -> None:
        hand = hand_of(self.rules)
        if hand is None or question.id not in hand.restartable:
            while self._take_act(actor.id):
                pass
        elif act := self._next_act(actor.id):
            self.fight.agenda[self._agenda_left :] = [self._step]
            self._perform(act, between_actions=True)
            raise StepCutShort

    def _catch_up(self) -> None:
        """Between actions: perform the acts that have had to wait, and have what was improvised ruled on."""
        if self._stopped:
            self._stop_for_die()
        if self.fight.outcome:
            return
        while self._waiting_acts:
            self._perform(self._waiting_acts.pop(0), between_actions=True)
        if self._improvised and not self._ruling:
            self._ruling, acting = True, self.fight.acting
            while self._improvised:
                self._rule_on(self._improvised.pop(0))
            self._ruling, self.fight.acting = False, acting

    def _rule_on(self, attempt: Event) -> None:
        fight, journal, who = self.fight, self.journal, attempt.who
        fight.acting = who
        while act := self._next_act(fight.combatants[who].id):
            self._perform(act, between_actions=True)
            fight.acting = who
        serial = fight.answered
        if serial >= len(journal) or journal[serial].question != RULING.id:
            del journal[serial:]
            if self.has_master:
                fight.request = Request(serial, who, RULING.id, Order(IMPROVISE, text=attempt.detail))
                raise Unanswered
            journal.append(Answer(who, RULING.id, GO_ON, fight.rolled, fight.round))
        fight.answered = serial + 1

    def _next_act(self, who: str) -> Act | None:
        """The act that comes before this request for `who`, if there is one. It is counted as answered."""
        fight, journal = self.fight, self.journal
        serial = fight.answered
        if self.script.acts and (act := self._scripted_act()):
            if serial >= len(journal) or journal[serial].act != act:
                entry = Answer(self._roller(who).index, ACT, Order(""), fight.rolled, fight.round, act=act)
                journal[serial:] = [entry]
        elif serial >= len(journal) or journal[serial].act is None or journal[serial].rolled != fight.rolled:
            return None
        fight.answered, self.acted_in_step = serial + 1, True
        return journal[serial].act

    def _scripted_act(self) -> Act | None:
        fight, upcoming = self.fight, self.script.next_act(self.fight)
        if upcoming is None:
            return None
        line, due = upcoming
        if fight.round < due.round or fight.rolled < due.dice:
            return None
        if sum(bool(answer.order.verb) for answer in self.journal[: fight.answered]) < due.answers:
            return None
        self.script.use(fight, line)
        try:
            act = read_act(due.act, fight) if isinstance(due.act, str) else due.act
            check_act(self.rules, fight, act)
        except BadAnswer as error:
            raise ScriptError(line, error.reason, fight.round) from error
        return act

    def _take_act(self, who: str) -> bool:
        """In the middle of an action: perform the next act if it is harmless there, or else keep it for afterwards."""
        act = self._next_act(who)
        if act is None:
            return False
        # The rolls so far belong to the action's own event.
        rolls, harms, self.rolls, self.harms = self.rolls, self.harms, [], ()
        if isinstance(act, EndFight):
            self.rolls, self.harms = rolls, harms
        if self._hand.may_interrupt(self.fight, act):
            self._perform(act, between_actions=False)
        else:
            self._waiting_acts.append(act)
            self._hand.hasten(self.fight, self._roller(who).index)
            self.tell(ACT_WAITS)
        self.rolls, self.harms = rolls, harms
        return True

    def _perform(self, act: Act, between_actions: bool) -> None:
        hand, fight = self._hand, self.fight
        if hand.why_not(fight, act):
            self.tell(ACT_LAPSES)
            return
        hand.perform(self, act)
        if between_actions and not fight.outcome:
            hand.settle(self)
        if fight.outcome:
            raise StepCutShort

    @property
    def _hand(self) -> AnyHand:
        hand = hand_of(self.rules)
        assert hand is not None
        return hand
