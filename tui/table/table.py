"""The owner of a shared game: it takes seats' messages one at a time, stores the result, and then tells everyone."""

import asyncio
import logging
from collections import defaultdict, deque
from collections.abc import Callable
from copy import deepcopy
from dataclasses import dataclass, replace
from functools import partial

import msgspec

from content.book import book_of
from content.table_rules import table_rules_of
from engine.core.ai.policies import SLOW_POLICIES
from engine.core.fight import ENEMIES
from engine.core.orders import BadAnswer
from saves.tables import SeatingRecord, TableMember, TableRecord
from tui.table import messages
from tui.table.chat import CHAT_KEPT, ChatLimit
from tui.table.feed import Feed, decoded
from tui.table.messages import GAME_MASTER_SEAT, ChatHistory, ChatLine, Farewell, Goodbye, Refused, SeatMessage
from tui.table.moves import PlayMessage, TableMove, holders_of
from tui.table.seat_views import SeatViews
from tui.table.seating import Seating, refusal
from tui.table.shared_play import Playable, SharedPlay, new_play

UNNOTICED_SECONDS = 0.15
"""The seats are told that the AI is thinking only once it has taken this long."""

log = logging.getLogger("escarmouche.table")


def new_table(
    what: Playable, owner: str, enemies: str, long_code: str, as_game_master: bool = False, seed: int | None = None
) -> TableRecord:
    """`owner` is an identity, and `enemies` a policy. Raises `ScriptError`."""
    seating = SeatingRecord(1, [TableMember(1, owner)], {GAME_MASTER_SEAT: 1} if as_game_master else {})
    return TableRecord(long_code=long_code, seating=seating, play=new_play(what, enemies, seed))


@dataclass
class _State:
    """All that a message can change. A message works on a copy, which is dropped if it is refused or not stored."""

    seating: SeatingRecord
    chat: tuple[ChatLine, ...]
    play: SharedPlay
    undo_agreed: tuple[int, ...] = ()

    def copy(self) -> "_State":
        return replace(self, seating=deepcopy(self.seating), play=self.play.copy())


class Table:
    def __init__(self, code: str, record: TableRecord, store: Callable[[TableRecord], object]) -> None:
        """`store` raises `OSError`. Raises `Damaged` or `TooNew` if the record's game cannot be taken up.

        A table whose enemies have a slow policy needs a running event loop.
        """
        self.code, self.record, self._store = code, record, store
        chat = tuple([ChatLine(*line) for line in record.chat])
        self._state = _State(record.seating, chat, SharedPlay(record.play, bool(record.checksum)))
        self._feeds: dict[int, Feed] = {}
        """By member."""
        self._chat_limits: defaultdict[int, ChatLimit] = defaultdict(ChatLimit)
        self._farewells: dict[int, Farewell] = {}
        self._moves: deque[tuple[Feed, int, PlayMessage | None]] = deque()
        self.mover: asyncio.Task[None] | None = None
        """It makes the moves of a table with a slow AI, while there are any."""
        self._thinking = False
        if self.play.fight:
            self.play.fight.seat(holders_of(self._seating))

    @property
    def play(self) -> SharedPlay:
        return self._state.play

    def receive(self, feed: Feed, line: bytes) -> None:
        """A connection's first line is its `Hello`. One that sends what is not a message is closed."""
        message = decoded(line)
        number = next((number for number, known in self._feeds.items() if known is feed), None)
        if number is None and isinstance(message, messages.Hello):
            self._greet(feed, message)
        elif number is None or message is None:
            self.disconnect(feed)
            feed.close()
        elif isinstance(message, PlayMessage) and self._has_slow_ai:
            self._queue(feed, number, message)
        else:
            self._attempt(feed, lambda: self._obey(self._seating.member(number), message))
            self._show_all()

    def disconnect(self, feed: Feed) -> None:
        self._feeds = {number: known for number, known in self._feeds.items() if known is not feed}
        self._show_rooms()

    @property
    def _seating(self) -> Seating:
        return Seating(self._state.seating, self._feeds.keys(), self.play.stage == "fight")

    @property
    def _has_slow_ai(self) -> bool:
        return self.play.enemies in SLOW_POLICIES

    def _greet(self, feed: Feed, hello: messages.Hello) -> None:
        admitted: list[TableMember | Farewell] = []
        if not self._attempt(feed, lambda: admitted.append(self._seating.admit(hello))):
            admitted = ["failed"]
        if isinstance(member := admitted[0], str):
            feed.send(Goodbye(member))
            feed.close()
            return
        self._send_away(member.number, "replaced")
        self._feeds[member.number] = feed
        feed.send(ChatHistory(list(self._state.chat)))
        self._show_all()

    def _attempt(self, feed: Feed, *changes: Callable[[], object]) -> bool:
        """Make the changes and store them, or else make none and tell the sender why."""
        holders = holders_of(self._seating)
        before, self._state, self._farewells = self._state, self._state.copy(), {}
        try:
            for change in changes:
                change()
            self._seating.keep_seats(self.play.heroes())
            if (fight := self.play.fight) and not self._has_slow_ai:
                fight.seat(holders_of(self._seating))
            self._save()
        except Exception as error:
            if not isinstance(error, BadAnswer):
                log.exception("table %s", self.code)
                error = refusal("not-stored" if isinstance(error, OSError) else "failed")
            self._state = before.copy()
            feed.send(Refused(error.reason))
            return False
        same_players = holders == holders_of(self._seating)
        same_moment = before.play.fight and fight and fight.game.journal == before.play.fight.game.journal
        if not (same_players and same_moment):
            self._state.undo_agreed = ()
        if self._has_slow_ai and not same_players:
            self._queue(feed, 0, None)
        for number, reason in self._farewells.items():
            self._send_away(number, reason)
        if self._state.chat is not before.chat:
            for each in self._feeds.values():
                each.send(self._state.chat[-1])
        return True

    def _save(self) -> None:
        state = self._state
        chat = [(line.member, line.name, line.text) for line in state.chat]
        record = msgspec.structs.replace(self.record, seating=state.seating, chat=chat, play=state.play.record())
        if record != self.record:
            self._store(record)
        self.record = record

    def _send_away(self, number: int, reason: Farewell) -> None:
        if feed := self._feeds.pop(number, None):
            feed.send(Goodbye(reason))
            feed.close()

    def _views(self) -> SeatViews:
        return SeatViews(self.record.long_code, self._seating, self.play, self._state.undo_agreed)

    def _show_rooms(self) -> None:
        views = self._views()
        for number, feed in list(self._feeds.items()):
            feed.show_room(views.room(self.code, number, self._thinking))

    def _show_all(self) -> None:
        views = self._views()
        for number, feed in list(self._feeds.items()):
            if views.journey:
                feed.show_journey(views.journey)
            feed.show_room(views.room(self.code, number, self._thinking))
            if self.play.fight:
                feed.show_fight(self.play.begun, views.picture(number), views.questions(number))

    def _obey(self, member: TableMember, message: SeatMessage) -> None:
        match message:
            case _ if isinstance(message, PlayMessage):
                move = self._move()
                move.make(member.number, message)
                self._adopt(move)
            case messages.HandOver() | messages.Remove() | messages.Admit():
                if member.number != self._state.seating.owner:
                    raise refusal("owner-only")
                self._manage(member, message)
            case messages.TakeSeat() | messages.LeaveSeat() | messages.LetAiPlay() | messages.LeaveTable():
                self._change_seats(member, message)
            case messages.Rename():
                self._seating.rename(member, message.name)
            case messages.Chat():
                self._say(member, message.text)
            case messages.Preferences():
                known = book_of(self.play.rules).rules.questions_by_id
                member.types_dice = message.types_dice
                member.turned_off = tuple([question for question in known if question in message.turned_off])
            case messages.HideFigures():
                self._hide_figures(member, message.hidden)
            case _:
                raise refusal("failed")

    def _move(self) -> TableMove:
        state = self._state.copy()
        return TableMove(state.play, Seating(state.seating, set(self._feeds), self._seating.begun), state.undo_agreed)

    def _adopt(self, move: TableMove) -> None:
        self._state.play, self._state.undo_agreed = move.play, move.undo_agreed
        if move.begins_fight:
            self._seating.begin_fight()

    def _queue(self, feed: Feed, number: int, message: PlayMessage | None) -> None:
        self._moves.append((feed, number, message))
        self.mover = self.mover or asyncio.get_running_loop().create_task(self._make_moves())

    async def _make_moves(self) -> None:
        """Each on another thread, while this one goes on with chat, arrivals and changes of seat."""
        while self._moves:
            feed, number, message = self._moves.popleft()
            move = self._move()
            made = asyncio.get_running_loop().run_in_executor(None, move.make, number, message)
            await asyncio.wait([made], timeout=UNNOTICED_SECONDS)
            if not made.done():
                self._thinking = True
                self._show_rooms()
                await asyncio.wait([made])
                self._thinking = False
            self._attempt(feed, made.result, partial(self._adopt, move))
            self._show_all()
        self.mover = None

    def _manage(self, owner: TableMember, message: SeatMessage) -> None:
        seating = self._seating
        match message:
            case messages.HandOver():
                seating.hand_over(self._known_seat(message.seat), message.member)
            case messages.Remove():
                if (member := seating.member(message.member)) is owner:
                    raise refusal("no-such-member")
                seating.remove(member)
                self._farewells[member.number] = "removed"
            case messages.Admit():
                seating.record.admits_newcomers = message.newcomers

    def _change_seats(self, member: TableMember, message: SeatMessage) -> None:
        seating = self._seating
        match message:
            case messages.TakeSeat():
                seating.take(member, self._known_seat(message.seat))
            case messages.LeaveSeat():
                if message.seat in seating.seats_of(member.number):
                    seating.free(message.seat)
            case messages.LetAiPlay():
                seating.let_ai_play(member, message.member)
            case messages.LeaveTable():
                seating.dismiss(member)
                self._farewells[member.number] = "left"

    def _known_seat(self, seat: str) -> str:
        if seat not in (GAME_MASTER_SEAT, ENEMIES, *self.play.heroes()):
            raise refusal("no-such-seat")
        return seat

    def _hide_figures(self, member: TableMember, hidden: bool) -> None:
        if member.number != self._seating.game_master:
            raise refusal("game-master-only")
        if not table_rules_of(self.play.rules).can_mask:
            raise refusal("failed")
        self._state.seating.figures_hidden = hidden

    def _say(self, member: TableMember, text: str) -> None:
        if text := self._chat_limits[member.number].checked(text):
            self._state.chat = (*self._state.chat[1 - CHAT_KEPT :], ChatLine(member.number, member.name, text))
