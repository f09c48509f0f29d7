"""The screen at the bottom of a visit to a table. It hears the table, and opens the screens that the news calls for."""

from content.i18n.grammar import capitalised
from engine.core.events import Phrase
from tui.fight.screens.why import WhyPage
from tui.multiplayer.fight import SeatPage
from tui.multiplayer.lobby import LobbyPage
from tui.multiplayer.name_entry import NamePage
from tui.multiplayer.preferences import preferences
from tui.multiplayer.road import TableRoadPage
from tui.multiplayer.room_words import free_hero, member_of
from tui.multiplayer.watching import WatcherPage
from tui.pages.page import Page
from tui.table.client import FightChange, TableClient
from tui.table.messages import LONGEST_NAME, Preferences, Rename, Room

_NOT_REDRAWN = SeatPage, WhyPage
"""The first redraws itself at the news, and the second shows none of it."""


class EntrancePage(LobbyPage):
    def __init__(self, client: TableClient) -> None:
        super().__init__(client)
        self._board: SeatPage | WatcherPage | TableRoadPage | None = None
        self._changes: list[FightChange] = []
        self._lines_heard = client.lines_heard
        self._preferences: Preferences | None = None
        self._earlier_conversation = self.app.conversation
        self._left = self._named = self._has_news = False

    def opened(self) -> None:
        client, app = self.client, self.app

        def fight_changed(change: FightChange) -> None:
            self._changes.append(change)
            self._note_news()

        app.conversation = client
        client.on_room = self._note_news
        client.on_refused = lambda reason: app.call_later(self._refused, reason)
        client.on_fight = fight_changed
        if client.view is not None:
            self._changes.append(FightChange([], rewound=False, another_fight=True))
        self._note_news()

    def on_screen_resume(self) -> None:
        if self._board is None:
            self._note_news()

    def leave(self) -> None:
        self._left = True
        self.app.conversation = self._earlier_conversation
        self.client.close()
        if self.client.seats and not self.client.goodbye:
            self.app.announce(self.way_back())

    def action_back(self) -> None:
        """A stray Escape must not lose the table: it only goes to the line that leaves."""
        self.action_jump(1)

    def _note_news(self) -> None:
        """News comes from outside the app's own task, so it is handled in the app's queue, in turn with the keys."""
        if not self._has_news:
            self._has_news = True
            self.app.call_later(self._hear_news)

    def _hear_news(self) -> None:
        client, app, room = self.client, self.app, self.client.room
        self._has_news = False
        if self._left:
            return
        if client.goodbye:
            farewell = self.say(f"table-goodbye-{client.goodbye}")
            app.to_title()
            app.warn(farewell)
            return
        app.on_activity()
        if room:
            self._give_name(room)
            self._send_preferences(room)
            self._follow_fight(room)
        if client.lines_heard != self._lines_heard:
            self._lines_heard = client.lines_heard
            app.chat_changed()
        elif isinstance(app.screen, Page) and not isinstance(app.screen, _NOT_REDRAWN):
            app.screen.redraw()

    def _give_name(self, room: Room) -> None:
        """The name that the player gave at their last table, if this one has none for them."""
        you, name = member_of(room, room.you), self.app.settings.name
        if name and you and not you.name and not self._named:
            self._named = True
            self.client.send(Rename(name[:LONGEST_NAME]))

    def _send_preferences(self, room: Room | None = None) -> None:
        room = room or self.client.room
        if room is None or not room.seats or not self.client.connected:
            return
        you = member_of(room, room.you)
        wanted = preferences(room, self.app.settings, bool(you and you.types_dice))
        if self._preferences is None or wanted.turned_off != self._preferences.turned_off:
            self._preferences = wanted
            self.client.send(wanted)

    def _follow_fight(self, room: Room) -> None:
        if self._board is None and isinstance(self.app.screen, NamePage):
            return  # The rest of the name must not be taken for keys of the fight.
        client, changes, self._changes = self.client, self._changes, []
        if client.view is None:
            if isinstance(self._board, TableRoadPage):
                self._board.hear()
            elif client.journey and room.stage != "lobby":
                self._open(room, TableRoadPage(client))
            return
        starts = [place for place, change in enumerate(changes) if change.another_fight]
        outgrown = isinstance(self._board, WatcherPage) and client.captions.has_coach and not self._board.has_coach
        if isinstance(self._board, SeatPage | WatcherPage) and not (starts or outgrown):
            self._board.hear(changes)
        elif room.stage == "watching":
            self._open(room, WatcherPage(client))
        else:
            self._open(room, SeatPage(client, changes[starts[-1] :] if starts else changes, self._send_preferences))

    def _open(self, room: Room, board: SeatPage | WatcherPage | TableRoadPage) -> None:
        self.app.back_to(self)
        self._board = board
        self.app.show(board)
        if free_hero(room) and not (self.client.seats or self.only_watches):
            self.app.show(LobbyPage(self.client))

    def _refused(self, reason: Phrase) -> None:
        if self._left:
            return
        if isinstance(self._board, SeatPage):
            self._board.refused(reason)
        else:
            self.app.remark(capitalised(self.say(reason.key, amount=reason.amount, limit=reason.limit)))
            self._hear_news()
