"""A fight screen that takes orders and dice. A game on this machine and a seat at a table both build on it."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace
from textual import events

from content.narrator import Narrator
from engine.core.events import Phrase
from engine.core.fight import ENEMIES
from engine.core.hand.acts import Act
from engine.core.hand.ruling import RULING
from engine.core.menu import Menu
from engine.core.orders import Order, Request
from engine.core.play.groups import followers
from engine.core.play.view import View
from tui import keys
from tui.fight.orders.controller import OrderController
from tui.fight.orders.die_entry import DieEntry, is_stray_enter
from tui.fight.orders.selection import OrderSelection
from tui.fight.panes.event_pane import Panel
from tui.fight.panes.moment import Moment
from tui.fight.screens.base import BoardPage
from tui.fight.session.playback import ViewPlayback
from tui.table.watching import Caption, MenuLineShown
from tui.widgets.choices import Row
from tui.widgets.text_box import TextBox

MOST_LINES_IN_SIGHT = 12
"""Odds are worked out only this far from the highlight."""


class OrderingPage(BoardPage):
    BINDINGS = keys.bindings(keys.UNDO, keys.REPEAT, keys.HINT, keys.HAND, keys.IMPROVISE, keys.GROUP, keys.FAIL)

    def __init__(self, playback: ViewPlayback) -> None:
        super().__init__(playback)
        self.asking: OrderController | DieEntry | None = None
        """It takes the player's keys while an order or a die is asked for."""

    def give(self, order: Order, group: bool = False) -> None:
        raise NotImplementedError

    def give_face(self, face: int | None) -> None:
        raise NotImplementedError

    def open_menu(self) -> None:
        raise NotImplementedError

    def notice(self) -> str:
        """A line to show under the order menu, whichever line is highlighted."""
        return ""

    def act(self, act: Act) -> None:
        raise NotImplementedError

    @property
    def has_master(self) -> bool:
        """Whether the game has a game master, on this screen or another."""
        raise NotImplementedError

    @property
    def is_master(self) -> bool:
        return self.has_master

    def master_view(self) -> View:
        return self.playback.view

    def ask(self, request: Request, selection: Callable[[], OrderSelection]) -> None:
        if request.die:
            self.asking = DieEntry(request, self.board.event_pane, self.give_face, self.redraw)
        else:
            view = self.playback.view
            veiled = bool(view.viewer.masked)
            self.asking = OrderController(view.rules, selection(), self.choices, self.give, self.redraw, veiled)

    @property
    def ordering(self) -> OrderController | None:
        return self.asking if isinstance(self.asking, OrderController) else None

    def current_rule(self) -> str:
        return self.ordering.rule if self.ordering else super().current_rule()

    def hints(self) -> Sequence[keys.Key]:
        if self.asking is None:
            return super().hints()
        if self.ordering is None:
            fail = [keys.FAIL] if isinstance(self.asking, DieEntry) and self.asking.can_just_fail else []
            return keys.CHOOSE, *fail, keys.BACK, keys.UNDO, *self.hand_hint(), keys.WHY
        menu = self.ordering.selection.menu
        leads_a_crowd = self.has_master or menu.actor.side == ENEMIES
        group = [keys.GROUP] if leads_a_crowd and self._can_order_group() else []
        if self.asking.begun:
            return keys.CHOOSE, *group, keys.BACK, keys.INSPECT, keys.RULES, keys.WHY, keys.HINT
        if menu.question is RULING:
            return keys.HAND, keys.CHOOSE, keys.BACK, keys.WHY, keys.UNDO, keys.RULES, keys.INSPECT
        repeat = [keys.REPEAT] if menu.fight.round > 1 and not menu.question.lesser else []
        improvise = [keys.IMPROVISE] if self._can_improvise() else []
        first = [keys.CHOOSE, *group, *repeat, *self.hand_hint(), *improvise]
        return *first, keys.BACK, keys.WHY, keys.HINT, keys.UNDO, keys.RULES, keys.INSPECT

    def hand_hint(self) -> Sequence[keys.Key]:
        return [keys.HAND] if self.is_master else []

    def _can_improvise(self) -> bool:
        return self.has_master and self._main_menu() is not None

    def _can_order_group(self) -> bool:
        menu = self._main_menu()
        return menu is not None and any(map(self.controls, followers(menu.fight, menu.actor.index)))

    def _main_menu(self) -> Menu | None:
        menu = self.ordering.selection.menu if self.ordering else None
        return menu if menu and menu.question is self.playback.view.rules.questions[0] else None

    def controls(self, who: int) -> bool:
        """Of someone on the side that is being asked."""
        return True

    def rows(self) -> Sequence[Row]:
        if not self.ordering:
            return ()
        self.choices.set_title(self.ordering.title(self.narrator))
        return self.ordering.rows(self.narrator, self.notice())

    def moment(self) -> Moment:
        moment = super().moment()
        return self.asking.focus(moment) if self.asking else moment

    def caption(self, narrator: Narrator) -> Caption:
        """A game master's menu for the enemies is not for watchers, who see what the party sees."""
        caption = super().caption(narrator)
        if not self.ordering or self.ordering.selection.menu.actor.side not in self.playback.view.viewer.sides:
            return caption
        index, rows = self.choices.index, self.ordering.rows(narrator)

        def shown(place: int, row: Row) -> MenuLineShown:
            figures = row.figures() if abs(place - index) < MOST_LINES_IN_SIGHT else ()
            return MenuLineShown(str(row.label), str(row.refusal), str(row.tag), tuple(figures))

        return replace(
            caption,
            menu_title=self.ordering.title(narrator),
            menu=tuple(shown(*each) for each in enumerate(rows)),
            highlighted=index,
            note=tuple(text.plain for row in rows[index : index + 1] for text in row.note()),
        )

    def highlight_moved(self) -> None:
        self.board.event_pane.panel = self.panel()
        self.board.event_pane.box.display = isinstance(self.asking, DieEntry)
        super().highlight_moved()

    def panel(self) -> Panel | None:
        """What takes the place of the menu."""
        return self.asking.panel(self.narrator) if self.asking else None

    def text_box(self, event: events.Key | events.Paste) -> TextBox | None:
        """A digit skips the events that stand before a die's prompt, and is typed into it."""
        if isinstance(event, events.Key) and event.key in keys.DIGIT_OF_KEY:
            self._skip_to_die()
        return self.board.event_pane.box_for(event)

    def _skip_to_die(self) -> None:
        if (request := self.playback.view.fight.request) and request.die:
            self.action_skip()

    def action_fail(self) -> None:
        self._skip_to_die()
        if isinstance(self.asking, DieEntry):
            self.asking.fail()

    def unlisted_orders(self) -> list[tuple[int, Order]]:
        """The legal orders that the order menu leaves out, each with whom it is for."""
        if not self.ordering:
            return []
        menu = self.ordering.selection.menu
        return [(menu.actor.index, order) for order in menu.unlisted()]

    def pick_combatant(self, who: int) -> None:
        if not (self.ordering and self.ordering.pick_target(who)):
            super().pick_combatant(who)

    def pick_zone(self, zone: int) -> None:
        if self.ordering:
            self.ordering.pick_zone(zone)

    def action_hand(self) -> None:
        from tui.fight.hand.hand_page import HandPage

        self.action_skip()
        if self.is_master and not self.playback.view.fight.outcome:
            self.app.show(HandPage(self.master_view(), self.playback.playbill, self.act, self.moment().in_focus))

    def action_improvise(self) -> None:
        from tui.fight.hand.improvise_page import ImprovisePage

        if self.ordering and self._can_improvise():
            who = self.ordering.selection.menu.actor.index
            self.app.show(ImprovisePage(self.playback.view, self.playback.playbill, self.give, who))
        elif self.has_master:
            self.app.remark(self.say("improvise-ask.not-now"))
        else:
            self.app.remark(self.narrator.reason(Phrase("no-game-master")))

    def action_group(self) -> None:
        if self.ordering and self._can_order_group() and (order := self.ordering.highlighted_order):
            self.give(order, group=True)

    def action_choose(self) -> None:
        if is_stray_enter():
            return
        if self.asking:
            self.asking.choose()
        else:
            self.action_skip()

    def action_digit(self, digit: int) -> None:
        if self.ordering:
            self.ordering.digit(digit)

    def action_move(self, step: int) -> None:
        if self.ordering:
            self.ordering.arrow(0, step)

    def action_shift(self, step: int) -> None:
        if self.ordering:
            self.ordering.arrow(step, 0)
