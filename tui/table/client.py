"""A seat's end of a table: what it has been told, in the form that screens draw, and the way to answer."""

from collections import deque
from collections.abc import Callable, Sequence
from functools import cached_property, partial
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from content.book import book_of
from content.journeys.choices import Choice
from content.scenario.labels import EncounterLabels
from engine.core.events import Event, Phrase
from engine.core.fight import AnyFight, Step
from engine.core.menu import Menu
from engine.core.orders import Order, Request
from engine.core.play.view import SeenFrame, View
from engine.core.policy import Situation
from engine.core.ruleset import Tick
from tui.table.chat import CHAT_KEPT
from tui.table.messages import (
    GAME_MASTER_SEAT,
    ChatHistory,
    ChatLine,
    Decide,
    Farewell,
    FightUpdate,
    Goodbye,
    JourneyUpdate,
    Refused,
    Room,
    SeatMessage,
)
from tui.table.shared_journey import SeenJourney
from tui.table.watching import Captions

TableMessage = Room | ChatLine | ChatHistory | FightUpdate | JourneyUpdate | Captions | Refused | Goodbye
_DECODER = msgspec.json.Decoder(TableMessage)


class _FrameDecoder:
    """Decodes an update's frames only as far as they are looked at, since a player may skip them all."""

    def __init__(self, update: FightUpdate, fight: AnyFight) -> None:
        self._sent, self._fight_type, self._before = update.frames, type(fight), fight.combatants
        self._fights: list[AnyFight] = []

    def fight(self, place: int) -> AnyFight:
        for sent in self._sent[len(self._fights) : place + 1]:
            changes = msgspec.json.decode(sent.fight, type=self._fight_type)
            changed = {combatant.index: combatant for combatant in changes.combatants}
            self._before = [changed.get(index) or self._before[index] for index in range(sent.size)]
            self._fights.append(replace(changes, combatants=self._before))
        return self._fights[place]


class ReceivedFrame(SeenFrame):
    """A frame that the table has already concealed."""

    def __init__(self, event: Event, track: Sequence[Tick], decode: Callable[[], AnyFight]) -> None:
        self.event, self.track, self._decode = event, track, decode

    @cached_property
    def fight(self) -> AnyFight:
        return self._decode()


class FightChange(NamedTuple):
    frames: list[SeenFrame]
    """Those of the view's last events. A seat that is far behind is sent fewer frames than events."""
    rewound: bool
    """Events that had been sent were taken back, or the viewer has changed."""
    another_fight: bool
    """It is the first update of this fight."""


class TableClient:
    """Its attributes are up to date before any of its `on_` callbacks is called, on the event loop's thread."""

    def __init__(self) -> None:
        self.room: Room | None = None
        self.chat: deque[ChatLine] = deque(maxlen=CHAT_KEPT)
        self.lines_heard = 0
        """How many lines of chat have been said while this client was connected."""
        self.view: View | None = None
        """None outside a fight. Its `menu` and its fight's `request` are for the first of `asked`, if any."""
        self.labels: EncounterLabels | None = None
        self.asked: list[Request] = []
        self.declared: dict[int, Order] = {}
        self.choosing: list[int] = []
        self.journey: SeenJourney | None = None
        """It is changed in place."""
        self.captions = Captions()
        self.connected = False
        """False while the table is being reached again. What is sent meanwhile is dropped."""
        self.goodbye: Farewell | None = None
        self.own_code = ""
        """For a guest with no key: the code that gives them their seats back."""
        self.on_room: Callable[[], object] = lambda: None
        """`room`, `chat`, `journey`, `captions`, `connected` or `goodbye` has changed."""
        self.on_fight: Callable[[FightChange], object] = lambda _: None
        self.on_refused: Callable[[Phrase], object] = lambda _: None
        self.write: Callable[[bytes], object] = lambda _: None
        self.close: Callable[[], object] = lambda: None
        """Disconnect, and keep one's seats."""
        self._number = self._road_serial = -1
        self._step: Step | None = None

    @property
    def seats(self) -> list[str]:
        room = self.room
        return [seat.id for seat in room.seats if seat.holder == room.you] if room else []

    @property
    def is_game_master(self) -> bool:
        return GAME_MASTER_SEAT in self.seats

    @property
    def is_owner(self) -> bool:
        return self.room is not None and self.room.you == self.room.owner

    def send(self, message: SeatMessage) -> None:
        """The outcome comes later, through the callbacks."""
        self.write(msgspec.json.encode(message) + b"\n")

    def decide(self, choice: Choice) -> None:
        self.send(Decide(self._road_serial, choice))

    def menu(self, request: Request) -> Menu:
        """The choices for one of `asked` that is not a die."""
        situation = self.situation(request)
        return Menu(situation.fight, situation.question, situation.actor)

    def situation(self, request: Request) -> Situation:
        assert self.view is not None
        assert self._step is not None
        fight = self.view.fight.copy()
        fight.request, fight.acting = request, request.who if len(self.choosing) > 1 else fight.acting
        return Situation(self.view.rules, fight, request, self._step, request.serial)

    def receive(self, line: bytes) -> None:
        match message := _DECODER.decode(line):
            case FightUpdate():
                self.on_fight(self._update(message))
                return
            case Refused():
                self.on_refused(message.reason)
                return
            case Room():
                self.room, self.connected = message, True
            case JourneyUpdate():
                self._follow_journey(message)
            case Captions():
                self.captions = message
            case ChatHistory():
                self.chat = deque(message.lines, CHAT_KEPT)
            case ChatLine():
                self.chat.append(message)
                self.lines_heard += 1
            case Goodbye():
                self.sent_away(message.reason)
                return
        self.on_room()

    def sent_away(self, reason: Farewell) -> None:
        self.goodbye, self.connected = reason, False
        self.on_room()

    def disconnected(self) -> None:
        if self.connected:
            self.connected = False
            self.on_room()

    def _follow_journey(self, update: JourneyUpdate) -> None:
        self.journey = self.journey or SeenJourney(update.journey)
        self.journey.follow(update.journey)
        self._road_serial = update.serial
        if update.on_the_road:
            self.view, self.asked, self.declared, self.choosing = None, [], {}, []

    def _update(self, update: FightUpdate) -> FightChange:
        rules, old = book_of(update.labels.rules).rules, self.view
        another = update.number != self._number
        old_events, old_journal = (old.events, old.journal) if old and not another else ([], [])
        events = old_events[: update.events_kept] + update.events
        journal = old_journal[: update.journal_kept] + update.journal
        fight = msgspec.json.decode(update.fight, type=rules.fight_type)
        decoder, first = _FrameDecoder(update, fight), len(events) - len(update.frames)
        frames: list[SeenFrame] = [
            ReceivedFrame(events[first + place], sent.track, partial(decoder.fight, place))
            for place, sent in enumerate(update.frames)
        ]
        menu = None
        if update.asked:
            fight.request = request = update.asked[0]
            fight.acting = request.who if len(update.choosing) > 1 else fight.acting
            if not request.die:
                menu = Menu(fight, rules.questions_by_id[request.question], fight.combatants[request.who])
        self.view = View(rules, update.viewer, fight, update.track, events, journal, menu)
        self.labels, self.asked, self.choosing = update.labels, update.asked, update.choosing
        self.declared = {each.who: each.order for each in update.declared}
        self._number, self._step = update.number, update.step
        return FightChange(frames, events[: len(old_events)] != old_events, another)
