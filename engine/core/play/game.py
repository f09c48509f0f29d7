"""A game as its players use it: what is asked and of whom, their answers, and the frames that follow."""

from collections.abc import Iterable
from contextlib import suppress
from itertools import takewhile
from typing import NamedTuple

from msgspec.structs import replace

from engine.core.actions import AnyQuestion
from engine.core.dice import DiceStream
from engine.core.events import Event, Phrase
from engine.core.fight import AnyFight, F
from engine.core.hand.acts import ACT, Act
from engine.core.hand.hand import check_act, hand_of
from engine.core.hand.ruling import GO_ON, IMPROVISE, MASTER, RULING
from engine.core.legality import accept
from engine.core.menu import Menu
from engine.core.notation import read_order
from engine.core.orders import DIE, FAILED, Advice, BadAnswer, IllegalOrder, LateAnswer, Order, Request
from engine.core.play.die_prompts import checked_total
from engine.core.play.groups import followers
from engine.core.play.journal import Answer
from engine.core.play.rewinding import RewindableGame, same_event, was_told
from engine.core.policy import SOLE_PLAYER, Controller, Controllers, Player, Policy, Situation, controller_of


class Frame(NamedTuple):
    """An event, and the fight as it stood just after it."""

    event: Event
    fight: AnyFight


class Game(RewindableGame[F]):
    """Runs a fight as far as it can. Whoever has no policy is played through `request` and `answer`."""

    @property
    def hand_used(self) -> bool:
        """Whether any act stands in the journal, so that the result is not the rules' alone."""
        return any(answer.act is not None for answer in self.journal)

    def set_table(self, table: Iterable[str]) -> list[Frame]:
        """Say whose dice are typed from now on, and play on if the die that is waiting no longer is."""
        if set(table := tuple(table)) == set(self.table):
            return []
        self._referee.at_the_table, self._referee.typed_since = table, self.fight.rolled
        return self.advance()

    def set_controllers(self, controllers: Controllers) -> list[Frame]:
        """Hand the combatants over, and play on if whoever is asked now has a policy."""
        self._referee.controllers = controllers
        return self.advance()

    @property
    def question(self) -> AnyQuestion:
        if self._waiting().die:
            raise IllegalOrder(Phrase("die-wanted"))
        return self.rules.questions_by_id[self._waiting().question]

    def controller(self, who: int) -> Controller:
        return controller_of(self._referee.controllers, self.fight.combatants[who])

    def asked(self) -> Controller:
        """Whoever is to answer the request."""
        request = self._waiting()
        return self._master() if request.question == RULING.id else self.controller(request.who)

    def _master(self) -> Controller:
        return self._referee.controllers.get(MASTER, SOLE_PLAYER)

    def waiting(self) -> list[int]:
        """All who can choose an order now: whoever is asked, then any of its side whose orders are taken with its."""
        request, hand = self.request, hand_of(self.rules)
        if request is None:
            return []
        together = hand.declaring(self.fight) if hand and request.question == self.rules.questions[0].id else ()
        return [request.who, *(who for who in together if who != request.who)]

    def situation(self, who: int | None = None) -> Situation:
        """All that a policy would be given in the place of whoever is asked, or of another who is `waiting`."""
        return self._referee.situation(self._request_for(who))

    def menu(self, who: int | None = None) -> Menu:
        """The choices, from what the side being asked can see: not even their odds give a secret away."""
        situation = self.situation(who)
        return Menu(situation.fight, situation.question, situation.actor)

    def advice(self, policy: Policy, who: int | None = None) -> Advice:
        """What a policy would answer in the player's place."""
        return Advice(GO_ON) if self._waiting().question == RULING.id else policy(self.situation(who))

    def check(self, who: int, order: Order | str) -> Order:
        """The order of someone who is `waiting`, as `answer` would take it now. Raises `BadAnswer`."""
        request, question, fight = self._request_for(who), self.question, self.fight
        if isinstance(order, str):
            order = read_order(order, self.rules.verbs | question.by_verb, fight)
        if order.verb != IMPROVISE:
            order = replace(order, text="", delay=0)
        elif not self.master:
            raise IllegalOrder(Phrase("no-game-master"))
        return accept(fight, question, fight.combatants[request.who], order)

    def _request_for(self, who: int | None) -> Request:
        request = self._waiting()
        if who is None or who == request.who:
            return request
        if who not in self.waiting():
            raise LateAnswer(Phrase("late-answer"))
        return replace(request, who=who)

    def advance(self) -> list[Frame]:
        """Play on to the player's next question or to the end, and return what is new."""
        referee, frames = self._referee, []
        seen = len(referee.events)

        def keep_frame(event: Event) -> None:
            if len(referee.events) > seen:
                frames.append(Frame(event, referee.fight.copy()))

        referee.on_event = keep_frame
        try:
            self.run()
        finally:
            referee.on_event = None
        return frames

    def all_frames(self) -> list[Frame]:
        """A frame for every event so far. From where today's rules would play otherwise, each has the last state."""
        frames: list[Frame] = []
        with suppress(BadAnswer):
            frames = self._from_the_start(len(self.journal), self.script).advance()
        known = self._kinds_told()
        frames = [frame for frame in frames if was_told(frame.event, known)]
        same = list(takewhile(lambda pair: same_event(pair[0].event, pair[1]), zip(frames, self.events, strict=False)))
        return [*frames[: len(same)], *(Frame(event, self.fight) for event in self.events[len(same) :])]

    def answer(
        self,
        order: Order | str,
        serial: int | None = None,
        reason: Phrase | None = None,
        by: Player | None = None,
        group: bool = False,
    ) -> list[Frame]:
        """Answer the request and play on. Raises `BadAnswer`.

        `serial`, if given, must be the request's, and `by` must be whoever is `asked`. With `group`, the others of
        its group under the same controller follow the order for the rest of the round.
        """
        request, fight = self._waiting(serial, by), self.fight
        who, order = request.who, self.check(request.who, order)
        alike = followers(fight, who) if group and not self.question.lesser else ()
        led = tuple([other for other in alike if self.controller(other) == self.controller(who)])
        return self._go_on(Answer(who, request.question, order, fight.rolled, fight.round, True, reason, followers=led))

    def roll(self, total: int | None, serial: int | None = None, by: Player | None = None) -> list[Frame]:
        """Give what the dice that are asked for show, or with None the seed's, and play on. Raises `BadAnswer`."""
        request, fight = self._waiting(serial, by), self.fight
        if (die := request.die) is None:
            raise IllegalOrder(Phrase("order-wanted"))
        each_die, stream = (die.sides, *die.more), DiceStream(self.seed)
        if total is None:
            total = sum(stream.number(n) % sides + 1 for n, sides in enumerate(each_die, fight.rolled))
        face, dice = checked_total(total, die), len(each_die) if die.more else 0
        entry = Answer(request.who, DIE, Order(""), fight.rolled, fight.round, True, face=face, dice=dice)
        return self._go_on(replace(entry, unread=total == FAILED))

    def act(self, act: Act, serial: int | None = None, by: Player | None = None) -> list[Frame]:
        """Perform an act of the game master's, at any request, and play on. Raises `BadAnswer`.

        In the middle of an action, one that could upset it waits until that action is over.
        """
        request, fight = self._waiting(serial), self.fight
        if not self.master or by not in (None, self._master()):
            raise IllegalOrder(Phrase("not-game-master" if self.master else "no-game-master"))
        check_act(self.rules, fight, act)
        entry = Answer(request.who, ACT, Order(""), fight.rolled, fight.round, True, act=act)
        return self._go_on(replace(entry, at_a_die=request.die is not None))

    def _go_on(self, answer: Answer) -> list[Frame]:
        before = self._before_step, self._events_before_step, list(self.journal)
        self.journal.append(answer)
        try:
            return self.advance()
        except BadAnswer:
            # The script has failed further on: go back to the question, where another answer may suit it.
            self._before_step, self._events_before_step, self._referee.journal = before
            self.run()
            raise

    def _waiting(self, serial: int | None = None, by: Player | None = None) -> Request:
        if self.request is None:
            raise LateAnswer(Phrase("nothing-asked"))
        if serial not in (None, self.request.serial):
            raise LateAnswer(Phrase("late-answer"))
        if by is not None and by != self.asked():
            raise IllegalOrder(Phrase("not-yours", self.request.who))
        return self.request
