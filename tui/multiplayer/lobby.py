"""A table's seats, people and chat: the screen before its fight, and the menu during it."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial

from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widget import Widget

from content.i18n.language import Language, language
from tui import keys
from tui.destinations import ToScreenHelp, ToSettings
from tui.multiplayer.member import MemberPage, may_decide_about
from tui.multiplayer.name_entry import NamePage
from tui.multiplayer.preferences import preferences
from tui.multiplayer.room_words import free_hero, member_name, member_of, member_state, seat_name, seats_of
from tui.pages.page import ListPage
from tui.table import messages
from tui.table.client import TableClient
from tui.table.messages import GAME_MASTER_SEAT, Room, SeatInfo
from tui.table.watching import name_of
from tui.widgets.choices import Row, plain_note
from tui.widgets.lines import apart, styled
from tui.widgets.pane import Pane, TextPane, paragraphs
from tui.widgets.setting_row import setting_row

FRAME = 2
WIDEST = 120


class _ChatPane(Pane):
    """The latest lines that fit."""

    def __init__(self, texts: Callable[[], Sequence[Content]]) -> None:
        super().__init__(id="chat")
        self._texts = texts

    def lines(self, width: int, height: int) -> Sequence[Content]:
        return paragraphs(self._texts()[-height:], width, 2)[-height:]


class LobbyPage(ListPage):
    """Its first line is always the next thing to do, so Enter alone takes a seat and starts the fight."""

    DEFAULT_CSS = """
    LobbyPage { align-vertical: middle; }
    LobbyPage #lobby { max-width: 120; max-height: 32; }
    LobbyPage #invitation, LobbyPage #people, LobbyPage #chat { border: round $frame; padding: 0 1; }
    LobbyPage #choices { width: 58%; }
    LobbyPage #people { max-height: 60%; }
    """
    shows_chat = True

    def __init__(self, client: TableClient, more_rows: Callable[[], Sequence[Row]] = tuple) -> None:
        super().__init__(note_height=3)
        self.client, self._more_rows = client, more_rows
        self.only_watches = self._asked_to_leave = False
        self._invitation = TextPane(self._draw_invitation, "invitation")
        self._people = TextPane(self._draw_people, "people")
        self._chat = _ChatPane(self._chat_texts)

    @property
    def say(self) -> Language:
        return language(self.app.code, self.client.room.rules) if self.client.room else language(self.app.code)

    def body(self) -> Iterable[Widget]:
        yield Vertical(self._invitation, Horizontal(self.choices, Vertical(self._people, self._chat)), id="lobby")

    def heading(self) -> tuple[str, str]:
        room, say = self.client.room, self.say
        if room is None:
            return say("lobby-title"), say("lobby-connecting")
        return room.title.into(say.code), say("rules-name" if self.client.connected else "lobby-reconnecting")

    def current_rules(self) -> str:
        return self.client.room.rules if self.client.room else ""

    def redraw(self) -> None:
        say, room = self.say, self.client.room
        watching = room is None or room.stage == "watching"
        self._invitation.display = not watching
        self._invitation.set_title("" if room is None else say("lobby-code", code=f"{room.code[:3]} {room.code[3:]}"))
        width = min(self.app.size.width, WIDEST) - 2 * FRAME
        self._invitation.styles.height = len(self._draw_invitation(width)) + FRAME
        self._people.set_title(say("lobby-people"))
        self._people.styles.height = max(1, len(room.members) if room else 0) + FRAME
        self._chat.set_title(say("lobby-chat"))
        highlighted = self.choices.current if self.choices.index else None
        super().redraw()
        # Rows come and go with people, and Enter must not land on another than the one that was highlighted.
        labels = [row.label for row in self.choices.rows]
        if highlighted and highlighted.label != labels[self.choices.index] and highlighted.label in labels:
            self.choices.highlight(labels.index(highlighted.label))

    def _draw_invitation(self, width: int) -> list[Content]:
        """A command is to be copied, so it goes on a line of its own rather than be broken."""
        room, lines = self.client.room, list[Content]()
        if room is None:
            return lines
        codes = {"lobby-invite": room.code, "lobby-invite.long": room.long_code, "lobby-own-code": self.client.own_code}
        for (key, code), style in zip(codes.items(), ("bold $primary", "$quiet", "bold"), strict=True):
            if code:
                label, command = styled(f"{self.say(key)} ", "$quiet"), styled(self.app.invitation(code), style)
                whole = label + command
                lines += [whole] if whole.cell_length <= width else paragraphs([label, command], width)
        if self.app.hosts_on_loopback:
            lines += paragraphs([styled(self.say("ssh-invite.local"), "$warning")], width)
        return lines

    def _draw_people(self, width: int) -> list[Content]:
        say, room = self.say, self.client.room
        if room is None:
            return []
        lines = []
        for member in room.members:
            name = styled(member_name(room, member.number, say), "bold" if member.number == room.you else "")
            seats = ", ".join(seat_name(seat, say) for seat in seats_of(room, member.number))
            state = styled(member_state(room, member, say) or seats, "$quiet" if member.present else "$warning")
            room_left = max(width // 2, width - name.cell_length - 1)
            lines.append(apart(name, state.truncate(room_left, ellipsis=True), width))
        return lines

    def _chat_texts(self) -> list[Content]:
        lines = [
            Content.assemble((name_of(line.member, line.name, self.say), "bold $primary"), "  ", line.text)
            for line in self.client.chat
        ]
        return lines or [styled(self.say("lobby-chat.empty"), "$quiet")]

    def rows(self) -> Sequence[Row]:
        say, room = self.say, self.client.room
        if room is None:
            return [Row(say("lobby-connecting"), lambda: None), Row(say("ui-to-title"), self.app.to_title)]
        return [
            self._next_step(room),
            *self._own_rows(room),
            *self._seat_rows(room),
            *self._table_rows(room),
            *self._more_rows(),
            Row(say("ui-settings"), lambda: self.app.show(ToSettings()), note=plain_note(say("ui-settings.help"))),
            *self._leaving_rows(room),
        ]

    def _next_step(self, room: Room) -> Row:
        say, hero = self.say, free_hero(room)
        anyone_fights = any(seat.holder is not None and seat.id != GAME_MASTER_SEAT for seat in room.seats)
        needs_a_seat = not (self.client.seats or self.only_watches) or (room.stage == "lobby" and not anyone_fights)
        if hero and needs_a_seat:
            take = partial(self.client.send, messages.TakeSeat(hero.id))
            return Row(say("lobby-take", seat=seat_name(hero, say)), take, note=plain_note(say("lobby-take.help")))
        if self.client.view is not None:
            return Row(say("ui-resume"), self.action_back)
        if room.journey and room.stage != "lobby":
            return Row(say("journey-resume"), self.action_back)
        if room.stage == "lobby" and self.client.is_owner:
            key = "lobby-set-out" if room.journey else "lobby-start"
            start = partial(self.client.send, messages.Start())
            return Row(say(key), start, note=plain_note(say(f"{key}.help")))
        key = "lobby-wait.watching" if room.stage == "watching" else "lobby-wait"
        return Row(say(key, name=member_name(room, room.owner, say)), lambda: None)

    def _seat_rows(self, room: Room) -> list[Row]:
        say = self.say
        if not room.seats:
            return []
        watch = Row(say("lobby-watch"), self._only_watch, note=plain_note(say("lobby-watch.help")))
        return [Row(say("lobby-seats")), *(self._seat_row(room, seat) for seat in room.seats), watch]

    def _seat_row(self, room: Room, seat: SeatInfo) -> Row:
        say, name = self.say, seat_name(seat, self.say)
        about = "hero" if seat.name else "master" if seat.id == GAME_MASTER_SEAT else "enemies"
        note = plain_note(say(f"lobby-seat-help.{about}"))
        if seat.holder == room.you:
            leave = partial(self.client.send, messages.LeaveSeat(seat.id))
            return Row(name, leave, say("lobby-holder.you"), note=plain_note(say("lobby-seat-help.yours")))
        if seat.holder is None:
            tag = say("lobby-holder.nobody" if seat.id == GAME_MASTER_SEAT else "lobby-holder.ai")
            closed = "lobby-seat-closed.other-side" if seat.other_side else "lobby-seat-closed"
            refusal = "" if seat.can_take else say(closed)
            return Row(name, partial(self.client.send, messages.TakeSeat(seat.id)), tag, refusal, note)
        return Row(name, partial(self._about_member, room, seat.holder), member_name(room, seat.holder, say), note=note)

    def _about_member(self, room: Room, number: int) -> None:
        if (member := member_of(room, number)) and may_decide_about(room, member):
            self.app.show(MemberPage(self.client, number))
        else:
            self.app.remark(self.say("lobby-seat-taken", name=member_name(room, number, self.say)))

    def _only_watch(self) -> None:
        self.only_watches, self.choices.index = True, 0
        for seat in self.client.seats:
            self.client.send(messages.LeaveSeat(seat))
        self.redraw()

    def _own_rows(self, room: Room) -> Iterator[Row]:
        say, send, you = self.say, self.client.send, member_of(room, room.you)
        if you is None:
            return
        rename = partial(self._ask_name, you.name)
        yield Row(say("lobby-name"), rename, member_name(room, room.you, say), note=plain_note(say("lobby-name.help")))
        if room.seats:
            yield setting_row(
                say("lobby-dice"),
                {False: say("lobby-dice.rolled"), True: say("lobby-dice.typed")},
                you.types_dice,
                lambda typed: send(preferences(room, self.app.settings, typed)),
                say("lobby-dice.help"),
            )

    def _ask_name(self, name: str) -> None:
        self.app.show(NamePage(name, self._rename))

    def _rename(self, name: str) -> None:
        self.client.send(messages.Rename(name))
        self.choices.index = 0
        self.app.change_settings(name=name)

    def _table_rows(self, room: Room) -> Iterator[Row]:
        say, send = self.say, self.client.send
        yield Row(say("lobby-title"))
        if self.client.is_game_master:
            yield setting_row(
                say("lobby-figures"),
                {False: say("lobby-figures.shown"), True: say("lobby-figures.hidden")},
                room.figures_hidden,
                lambda hidden: send(messages.HideFigures(hidden)),
                say("lobby-figures.help"),
            )
        if self.client.is_owner:
            yield setting_row(
                say("lobby-newcomers"),
                {True: say("lobby-newcomers.admitted"), False: say("lobby-newcomers.refused")},
                room.admits_newcomers,
                lambda admitted: send(messages.Admit(admitted)),
                say("lobby-newcomers.help"),
            )
        for member in room.members:
            if may_decide_about(room, member):
                label = say("lobby-member", name=member_name(room, member.number, say))
                about = partial(self._about_member, room, member.number)
                yield Row(label, about, member_state(room, member, say), note=plain_note(say("lobby-member.help")))

    def _leaving_rows(self, room: Room) -> Iterator[Row]:
        say = self.say
        if room.stage != "watching":
            label = say("lobby-leave.sure" if self._asked_to_leave else "lobby-leave")
            yield Row(label, self._leave_for_good, note=plain_note(say("lobby-leave.help")))
        yield Row(say("ui-to-title"), self.app.to_title, note=plain_note(self.way_back()))

    def _leave_for_good(self) -> None:
        """It can delete the table, so it has to be chosen twice. In between, the highlight goes to the last row."""
        if self._asked_to_leave:
            self.client.send(messages.LeaveTable())
        else:
            self._asked_to_leave = True
            self.action_jump(1)
            self.redraw()

    def way_back(self) -> str:
        room = self.client.room
        return self.say("lobby-way-back", code=self.client.own_code or room.code) if room and room.seats else ""

    def action_help(self) -> None:
        self.app.show(ToScreenHelp("lobby", [keys.CHAT], ["lobby-help"]))
