"""The fight screen of a seat at a shared table. It has no game: it sends answers, and is sent what follows."""

import asyncio
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, cast

from textual.content import Content

from content.i18n.grammar import capitalised
from engine.core.ai.policies import tactician
from engine.core.events import Phrase
from engine.core.hand.acts import Act
from engine.core.hand.ruling import RULING
from engine.core.orders import Order, Request
from tui import keys
from tui.fight.orders.selection import OrderSelection
from tui.fight.panes.event_pane import Panel
from tui.fight.panes.moment import Moment
from tui.fight.screens.ordering import OrderingPage
from tui.fight.session.playback import ViewPlayback
from tui.multiplayer.ending import TableEndingPage
from tui.multiplayer.lobby import LobbyPage
from tui.multiplayer.member import MemberPage, may_decide_about
from tui.multiplayer.questions import OpenQuestions
from tui.multiplayer.room_words import awaited_and_away, undo_request
from tui.multiplayer.waiting import declaration_lines, notes_on_allies, waiting_for, warnings
from tui.table import messages
from tui.table.client import FightChange, TableClient
from tui.table.messages import MemberInfo, Room
from tui.widgets.choices import Row, plain_note
from tui.widgets.lines import styled
from tui.widgets.pane import paragraphs

MOST_BEHIND = 60
"""A seat that is this many events behind when more arrive skips ahead."""
REPLY_SECONDS = 0.1
"""After an answer, the screen waits this long for the table's reply before it shows that it is waiting."""


class SeatPage(OrderingPage):
    BINDINGS = keys.bindings(keys.TABLE, keys.REFUSE)
    explained = keys.AT_A_TABLE

    def __init__(self, client: TableClient, changes: list[FightChange], resumed: Callable[[], None]) -> None:
        """`changes` are all that the fight has had. `resumed` is called when the screen comes back to the top."""
        assert client.view is not None
        assert client.labels is not None
        frames = [] if any(change.rewound for change in changes) else [f for c in changes for f in c.frames]
        super().__init__(ViewPlayback(client.labels, client.view, frames))
        self._client, self._resumed = client, resumed
        self._changes: list[FightChange] = []
        """They wait while another screen is on top: an undo must not pull away the line that is being read."""
        self._questions = OpenQuestions(client.view.rules.questions[0].id)
        self._questions.update(client.asked, None)
        self._ending: TableEndingPage | None = None
        self._was_connected = True
        self._announced = ""

    @property
    def _room(self) -> Room:
        assert self._client.room is not None
        return self._client.room

    def on_mount(self) -> None:
        if self.asking is None:
            self.play_on()

    def on_screen_resume(self) -> None:
        self._announced = ""
        self._resumed()
        self._take_in_news()

    def hear(self, changes: list[FightChange]) -> None:
        """Called at any news from the table."""
        self._changes += changes
        follows = bool(self._changes)
        self._take_in_news()
        if self.app.screen is self and not follows:
            self.redraw()

    def _take_in_news(self) -> None:
        client = self._client
        if client.view is None:
            return
        if self._ending and self._changes and not client.view.fight.outcome:
            self._ending = None
            self.app.back_to(self)
        if self.app.screen is not self:
            self._call_back()
            return
        if self._changes:
            self._follow()
        if self.playback.catching_up or (self.asking and not self.ordering):
            self._call_back()
        if client.connected != self._was_connected:
            # Whatever was sent while the connection was down is lost.
            self._was_connected = client.connected
            self._ask_again()

    def _call_back(self) -> None:
        """Tell a player that the table needs them, when the screen has no other place for it."""
        room = self._room
        needed = undo_request(room, self.say) if room.you in room.undo_awaited else ""
        needed = needed or (self.say("seat-your-turn.elsewhere") if self._changes and self._client.asked else "")
        if needed and needed != self._announced:
            self.app.announce(needed)
        self._announced = needed

    def _follow(self) -> None:
        """Take in the changes of the fight, and redraw."""
        client, playback = self._client, self.playback
        assert client.view is not None
        assert client.labels is not None
        changes, self._changes = self._changes, []
        frames = [frame for change in changes for frame in change.frames]
        rewound = client.view.viewer != playback.viewer or any(change.rewound for change in changes)
        events = None if rewound else client.view.events[len(playback.view.events) :]
        if client.labels != playback.playbill:
            playback.playbill = client.labels
        was_playing = playback.catching_up
        if events is None or len(frames) != len(events) or len(playback.to_come) > MOST_BEHIND:
            playback.follow_view(client.view, ())
            playback.catch_up()
            playback.follow_view(client.view, () if rewound else changes[-1].frames)
            was_playing = False
        else:
            playback.follow_view(client.view, frames)
        if self._questions.update(client.asked, events) and self.asking:
            playback.catch_up()
            self.redraw()
            return
        self.asking = None
        if was_playing:
            self.redraw()
        else:
            self.play_on()

    def caught_up(self) -> None:
        self.playback.catch_up()
        waiting = self._questions.waiting if self._client.connected else []
        if waiting and self._up_to_date:
            self.ask(waiting[0], partial(self._selection, waiting[0]))
        else:
            self.asking = None
        self.redraw()
        if self.playback.view.fight.outcome and self._ending is None:
            self._ending = TableEndingPage(self, self._client)
            self.app.show(self._ending)

    def _selection(self, request: Request) -> OrderSelection:
        return OrderSelection.usual(self.playback.view.rules, self._client.menu(request), self.app.settings.assist)

    def _ask_again(self) -> None:
        self._questions.ask_again()
        if not self.playback.catching_up:
            self.play_on()

    def refused(self, reason: Phrase) -> None:
        self.app.remark(capitalised(self.narrator.phrase(reason)))
        if self.asking is None or len(self._questions.waiting) < len(self._client.asked):
            self._ask_again()

    def give(self, order: Order, group: bool = False) -> None:
        if self._questions.waiting:
            request = self._questions.answer_first()
            if self._changes:
                # The order was written on another screen, while the fight moved on.
                alike = (r for r in self._client.asked if (r.who, r.question) == (request.who, request.question))
                request = next(alike, request)
            self._client.send(messages.GiveOrder(request.serial, request.who, order, group))
            self._answered()

    def give_face(self, face: int | None) -> None:
        self._client.send(messages.GiveDie(self._questions.answer_first().serial, face))
        self._answered()

    def _answered(self) -> None:
        if self._questions.waiting or self._changes:
            self.caught_up()
        else:
            self.asking = None
            self.wait(REPLY_SECONDS)

    def act(self, act: Act) -> None:
        if self._client.connected:
            self._client.send(messages.UseHand(act))
        else:
            self.refused(Phrase("table-failed"))

    @property
    def has_master(self) -> bool:
        return any(seat.id == messages.GAME_MASTER_SEAT and seat.holder is not None for seat in self._room.seats)

    @property
    def is_master(self) -> bool:
        return self._client.is_game_master

    def status_text(self) -> str:
        room, say = self._room, self.say
        if not self._client.connected:
            return say("lobby-reconnecting")
        if room.undo_agreed:
            return say("seat-undo")
        if self.asking:
            return say("seat-your-turn")
        return super().status_text() if self.playback.catching_up else waiting_for(room, say)

    def notice(self) -> str:
        return undo_request(self._room, self.say)

    def moment(self) -> Moment:
        moment = super().moment()
        if self.playback.catching_up or not self._up_to_date:
            return moment
        if not self.asking:
            moment = replace(moment, acting=next(iter(self._client.choosing), moment.acting))
        return replace(moment, notes=notes_on_allies(self._client, moment))

    @property
    def _up_to_date(self) -> bool:
        """Otherwise the client may speak of combatants that this screen has yet to meet."""
        return self._client.view is self.playback.view

    def panel(self) -> Panel | None:
        if self.asking or self.playback.catching_up:
            return super().panel()
        return Panel(capitalised(self.status_text()), self._draw_waiting)

    def _draw_waiting(self, moment: Moment, width: int) -> list[Content]:
        say, room = self.say, self._room
        if not self._client.connected:
            return paragraphs([styled(say("seat-reconnecting"), "$warning")], width)
        current = self._up_to_date and moment.view is self.playback.view
        declarations = declaration_lines(self._client, room, moment, width) if current else []
        tip = styled(say("seat-tip" if self._last_declared() is None else "seat-tip.take-back"), "$quiet")
        return [*paragraphs(warnings(room, say), width), *declarations, *paragraphs([tip], width)]

    def hints(self) -> Sequence[keys.Key]:
        room = self._room
        if room.undo_agreed:
            first = [*([keys.UNDO] if room.you in room.undo_awaited else []), keys.REFUSE]
            return *first, *(key for key in self._usual_hints() if key != keys.UNDO)
        return self._usual_hints()

    def _usual_hints(self) -> Sequence[keys.Key]:
        if self.playback.catching_up or self.asking:
            return *super().hints(), keys.TABLE
        back = [keys.BACK] if self._last_declared() is not None else []
        return (
            keys.TABLE,
            *back,
            *self.hand_hint(),
            keys.WHY,
            keys.INSPECT,
            *([keys.UNDO] if self._client.seats else []),
        )

    def key_name(self, key: keys.Key) -> str:
        if key == keys.UNDO and self._room.undo_agreed:
            return self.say("seat-undo.agree")
        if key == keys.BACK and not (self.asking and self.asking.begun) and self._last_declared() is None:
            return self.say("ui-key-back.menu")
        return super().key_name(key)

    def _last_declared(self) -> int | None:
        """The last of this seat's combatants whose order can still be taken back."""
        return max(filter(self.controls, self._client.declared if self._up_to_date else ()), default=None)

    def controls(self, who: int) -> bool:
        combatant = self.playback.view.fight.combatants[who]
        return combatant.id in self._client.seats or combatant.side in self._client.seats

    def _serial(self) -> int:
        assert self._client.view is not None
        fight = self._client.view.fight
        return int(fight.request.serial if fight.request else fight.answered)

    def _to_decide_about(self) -> MemberInfo | None:
        return next((member for member in awaited_and_away(self._room) if may_decide_about(self._room, member)), None)

    def action_choose(self) -> None:
        if not (self.asking or self.playback.catching_up) and (member := self._to_decide_about()):
            self.app.show(MemberPage(self._client, member.number))
        else:
            super().action_choose()

    def action_back(self) -> None:
        if self.asking and self.asking.begun:
            self.asking.back()
        elif not self.playback.catching_up and (who := self._last_declared()) is not None:
            self._client.send(messages.TakeBack(self._serial(), who))
        else:
            self.open_menu()

    def action_table(self) -> None:
        self.open_menu()

    def open_menu(self) -> None:
        self.app.show(LobbyPage(self._client, self._unlisted_rows))

    def _unlisted_rows(self) -> list[Row]:
        def give(order: Order) -> None:
            self.app.go_back()
            self.give(order)

        action = self.narrator.action
        return [
            Row(action(who, order), partial(give, order), note=plain_note(action(who, order, "help")))
            for who, order in ([] if self._changes else self.unlisted_orders())
        ]

    def action_undo(self) -> None:
        self._client.send(messages.Undo())

    def action_refuse(self) -> None:
        if self._room.undo_agreed:
            self._client.send(messages.Undo(agree=False))

    def action_repeat(self) -> None:
        """Give last round's orders again, and stop at the first hero who cannot."""
        while self.ordering and not (menu := self.ordering.selection.menu).question.lesser:
            previous = self.playback.view.rules.previous_order(menu.fight, menu.actor.index)
            order = previous and self.ordering.selection.repeated(previous)
            if order is None:
                self.app.remark(capitalised(self.narrator.phrase(Phrase("nothing-to-repeat"))))
                return
            self.give(order)

    def action_hint(self) -> None:
        async def think() -> None:
            advice = await asyncio.to_thread(tactician, situation)
            if asking and self.asking is asking:
                asking.hint(advice)

        if (asking := self.ordering) and asking.selection.menu.question is not RULING:
            situation = self._client.situation(self._questions.waiting[0])
            self.run_worker(cast("Callable[[], Any]", think), exclusive=True)
