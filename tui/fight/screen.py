"""The fight screen: it takes the player's orders, and plays what follows at a pace that can be followed."""

from collections.abc import Iterable, Sequence

from textual import events
from textual.timer import Timer
from textual.widget import Widget

from content.body import body_of
from content.language import Language
from content.narrator import Narrator
from engine.core.events import NOBODY, Event
from engine.core.menu import Choice
from engine.core.orders import BadAnswer, Order
from tui import keys
from tui.fight.board import Board
from tui.fight.draft import Draft
from tui.fight.ending import EndingPage
from tui.fight.inspection import InspectionPage
from tui.fight.log import Log
from tui.fight.menu_rows import MenuRows
from tui.fight.pace import pause_after
from tui.fight.pause import PausePage
from tui.fight.roster import Roster
from tui.fight.scene import Scene
from tui.fight.sitting import Sitting
from tui.fight.stage import Stage
from tui.fight.why import WhyPage
from tui.screens.page import ListPage
from tui.widgets.choices import Row

BLOW_MEMORY = 12


class FightPage(ListPage):
    BINDINGS = keys.bindings(keys.SKIP, keys.WHY, keys.INSPECT, keys.UNDO, keys.REPEAT)

    def __init__(self, sitting: Sitting) -> None:
        super().__init__()
        self.sitting = sitting
        self._menu: MenuRows | None = None
        self._timer: Timer | None = None
        self._narrators: dict[str, Narrator] = {}
        self._warned = False
        self._body = body_of(sitting.game.rules.id)
        log = Log([combatant.side for combatant in sitting.game.fight.combatants], self.action_why)
        self._board = Board(Roster(self._pick_combatant), log, self.choices, Stage(self._pick_part, self.action_skip))
        sitting.save()

    @property
    def narrator(self) -> Narrator:
        code = self.host.code
        if code not in self._narrators:
            self._narrators[code] = Narrator(code, self.sitting.saved.playbill, self.sitting.game.fight.combatants)
        return self._narrators[code]

    @property
    def say(self) -> Language:
        return self.narrator.say

    def body(self) -> Iterable[Widget]:
        return self._board.widgets()

    def rules_at_hand(self) -> str:
        return self.sitting.game.rules.id

    def heading(self) -> tuple[str, str]:
        fight, say = self.sitting.shown, self.say
        parts = [
            say("ui-not-saved") if self.sitting.save_error else say("rules-name"),
            say("round", amount=fight.round) if fight.round else "",
            say(f"phase-{fight.phase}") if fight.phase and fight.count is None else "",
            say("ui-count", count=fight.count) if fight.count is not None else "",
        ]
        return self.narrator.title, " · ".join(filter(None, parts))

    def hints(self) -> Sequence[keys.Key]:
        if self._menu is None:
            return keys.SKIP, keys.WHY, keys.INSPECT
        if self._menu.draft.after:
            return keys.CHOOSE, keys.BACK, keys.INSPECT, keys.WHY
        repeat = [keys.REPEAT] if self._previous_order() else []
        undo = [keys.UNDO] if self.sitting.game.fight.answered and not self.sitting.mid_declaration else []
        return keys.CHOOSE, *repeat, keys.BACK, keys.WHY, keys.INSPECT, *undo

    def key_name(self, key: keys.Key) -> str:
        if key == keys.BACK and self._menu and not self._menu.draft.after:
            return self.say("ui-key-back.earlier" if self.sitting.mid_declaration else "ui-key-back.menu")
        return super().key_name(key)

    # Drawing

    def rows(self) -> Sequence[Row]:
        return self._menu.rows(self.narrator, self._pick) if self._menu else ()

    def retell(self) -> None:
        super().retell()
        self.highlight_moved()

    def highlight_moved(self) -> None:
        stage, request = self._board.stage, self.sitting.game.request
        choice, row = self._highlighted(), self.choices.current
        stage.aiming = (choice.order.part, row) if self._body and choice and choice.picks == "part" and row else None
        if self._menu and request:
            (stage if stage.aiming else self.choices).name_it(self._menu.title(self.narrator, request))
        staged = self._menu is None or stage.aiming is not None
        self._board.show(self.scene(), self.sitting.game.events, self.sitting.told, self.app.size, staged)

    def scene(self) -> Scene:
        sitting, event, choice = self.sitting, self.sitting.event, self._highlighted()
        acting = sitting.shown.acting
        aimed: tuple[int, ...] = ()
        if event:
            acting = event.who if acting == NOBODY else acting
            aimed = tuple(who for who in (event.target,) if who != NOBODY)
        elif self._menu and (request := sitting.game.request):
            acting = request.who
            aimed = choice.order.targets if choice else ()
        return Scene(
            sitting.game.rules, self.narrator, sitting.shown, sitting.before, event, acting, aimed, self._blow()
        )

    def _blow(self) -> Event | None:
        told, parts = self.sitting.told, self._body.parts.values() if self._body else ()
        recent = reversed(self.sitting.game.events[max(0, told - BLOW_MEMORY) : told])
        return next((event for event in recent if event.target != NOBODY and event.detail in parts), None)

    def _highlighted(self) -> Choice | None:
        line = self._menu.draft.lines[self.choices.index] if self._menu else None
        return line if isinstance(line, Choice) else None

    def on_resize(self, _: events.Resize) -> None:
        self.highlight_moved()

    # Playing what happened

    def on_mount(self) -> None:
        if self._menu is None:
            self._play_on()

    def leave(self) -> None:
        self._stop_timer()
        self.sitting.saved.close()

    def _play_on(self) -> None:
        """Show the next event and wait; or, with none left, turn to the player."""
        self._stop_timer()
        self._menu, sitting = None, self.sitting
        if self.is_mounted and (not self.is_active or self.too_small):
            self._timer = self.set_timer(0.3, self._play_on)
            return
        pause = 0.0
        while not pause and sitting.catching_up:
            sitting.next_frame()
            pause = pause_after(sitting.event, sitting.shown, self.host.settings.speed) if sitting.event else 0
        if pause:
            self._timer = self.set_timer(pause, self._play_on)
            self.retell()
        else:
            self._turn_to_player()

    def _turn_to_player(self) -> None:
        self._stop_timer()
        sitting = self.sitting
        sitting.catch_up()
        self._menu = MenuRows(sitting.game.rules, Draft(sitting.game)) if sitting.game.request else None
        self._offer(self._menu.draft.sensible() if self._menu else 0)
        if sitting.game.outcome:
            sitting.save(ending_seen=True)
            self.host.show(EndingPage(self))
        if sitting.save_error and not self._warned:
            self.host.warn(self.say("ui-save-failed", cause=sitting.save_error.strerror or "?"))
        self._warned = sitting.save_error is not None

    def _offer(self, index: int) -> None:
        self.choices.index = index
        self.retell()

    def _stop_timer(self) -> None:
        if self._timer:
            self._timer.stop()
        self._timer = None

    # Taking orders

    def _pick(self, index: int) -> None:
        assert self._menu is not None
        order = self._menu.draft.pick(index)
        if order is None:
            self._offer(self._menu.draft.sensible())
        elif self._give(order):
            self._play_on()

    def _give(self, order: Order) -> bool:
        try:
            self.sitting.answer(order, self.host.settings)
        except BadAnswer as error:
            self.host.warn(self.say("ui-script-refused", reason=self.narrator.phrase(error.reason)))
            return False
        return True

    def _pick_combatant(self, who: int) -> None:
        lines = self._menu.draft.lines if self._menu else []
        for index, line in enumerate(lines):
            if isinstance(line, Choice) and line.picks == "target" and line.order.targets[-1] == who:
                self.choices.highlight(index)
                self.choices.choose()
                return
        self.host.show(InspectionPage(self, who))

    def _pick_part(self, part: str, choose: bool = True) -> None:
        assert self._menu is not None
        parts = [line.order.part for line in self._menu.draft.lines if isinstance(line, Choice)]
        self.choices.highlight(parts.index(part))
        if choose:
            self.choices.choose()

    def _previous_order(self) -> Order | None:
        game = self.sitting.game
        if game.request is None or game.question.lesser:
            return None
        return game.rules.previous_order(game.fight, game.request.who)

    def action_choose(self) -> None:
        if self._menu:
            super().action_choose()
        else:
            self.action_skip()

    def action_skip(self) -> None:
        if self._menu is None:
            self._turn_to_player()

    def action_digit(self, digit: int) -> None:
        if not self._board.stage.aiming:
            super().action_digit(digit)

    def action_move(self, step: int) -> None:
        if self._body and (aiming := self._board.stage.aiming):
            self._pick_part(self._body.neighbour(aiming[0], 0, step), choose=False)
        else:
            super().action_move(step)

    def action_shift(self, step: int) -> None:
        if self._body and (aiming := self._board.stage.aiming):
            self._pick_part(self._body.neighbour(aiming[0], step, 0), choose=False)

    def action_page(self, step: int) -> None:
        self._board.log.turn_page(step)

    def action_back(self) -> None:
        if self._menu and self._menu.draft.after:
            self._offer(self._menu.draft.back())
        elif self._menu and self.sitting.mid_declaration:
            self.action_undo()
        else:
            self.host.show(PausePage(self))

    def action_undo(self) -> None:
        if self.sitting.undo():
            self._turn_to_player()
        else:
            self.host.warn(self.say("ui-cannot-undo" if self.sitting.game.decisions() else "ui-nothing-to-undo"))

    def action_repeat(self) -> None:
        """Give last round's orders again, hero after hero, and stop at any who must be asked."""
        if self._menu is None:
            return
        game, given = self.sitting.game, False
        round_ = game.fight.round
        while game.fight.round == round_ and (previous := self._previous_order()):
            order = Draft(game).repeated(previous)
            if order is None or not self._give(order):
                break
            given = True
        if given:
            self._play_on()
        else:
            self.host.warn(self.say("ui-cannot-repeat"))

    def action_why(self, number: int | None = None) -> None:
        self.host.show(WhyPage(self, number))

    def action_inspect(self) -> None:
        scene = self.scene()
        self.host.show(InspectionPage(self, max(0, (scene.acting, *scene.aimed)[-1])))
