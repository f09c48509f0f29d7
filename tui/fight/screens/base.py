"""A screen that shows a fight and plays its events at a pace that can be followed. Playing and watching build on it."""

from collections.abc import Iterable, Iterator, Sequence

from textual import events
from textual.timer import Timer
from textual.widget import Widget

from content.i18n.language import LANGUAGES, Language
from content.narrator import Narrator
from content.rulebook.body_diagram import body_of
from engine.core.events import NOBODY, Event
from tui import keys
from tui.fight.panes.event_pane import EventPane
from tui.fight.panes.layout import Board
from tui.fight.panes.log import Log, is_opening_roll
from tui.fight.panes.moment import LoggedChat, Moment
from tui.fight.panes.roster import Roster
from tui.fight.panes.targets import last_targets
from tui.fight.screens.inspection import InspectionPage
from tui.fight.screens.why import WhyPage
from tui.fight.session.pace import pause_after
from tui.fight.session.playback import ViewPlayback
from tui.fight.session.sharing import ChatInLog, as_shown
from tui.pages.page import ListPage
from tui.table.watching import Caption
from tui.widgets.choices import Row

RECENT_EVENTS = 12
RETRY_SECONDS = 0.3


class BoardPage(ListPage):
    BINDINGS = keys.bindings(keys.SKIP, keys.WHY, keys.INSPECT, keys.SHOW)
    shows_chat = True

    def __init__(self, playback: ViewPlayback) -> None:
        super().__init__()
        self.playback = playback
        self._timer: Timer | None = None
        self._narrators: dict[str, Narrator] = {}
        self._chat = ChatInLog()
        self.board = Board(Roster(self.pick_combatant), Log(self.action_why), self.choices, EventPane(self.action_skip))

    @property
    def narrator(self) -> Narrator:
        return self._narrator_in(self.app.code)

    def _narrator_in(self, code: str) -> Narrator:
        combatants = self.playback.view.fight.combatants
        # The labels of a seat at a table grow as it learns of more.
        if code not in self._narrators or self._narrators[code].playbill is not self.playback.playbill:
            self._narrators[code] = Narrator(code, self.playback.playbill, combatants)
        self._narrators[code].meet(combatants)
        return self._narrators[code]

    @property
    def say(self) -> Language:
        return self.narrator.say

    def body(self) -> Iterable[Widget]:
        self.board.field.pick_combatant, self.board.field.pick_zone = self.pick_combatant, self.pick_zone
        return self.board.widgets()

    def current_rules(self) -> str:
        return self.playback.view.rules.id

    def current_rule(self) -> str:
        told = self.playback.told
        return self.playback.view.events[told - 1].rule if told else ""

    def status_text(self) -> str:
        """What the top line says before the round."""
        return self.say("rules-name")

    def heading(self) -> tuple[str, str]:
        fight, say = self.playback.shown, self.say
        parts = [
            self.status_text(),
            say("round", amount=fight.round) if fight.round else "",
            say(f"phase-{fight.phase}") if fight.phase and fight.count is None else "",
            say("ui-count", count=fight.count) if fight.count is not None else "",
        ]
        return self.narrator.title, " · ".join(filter(None, parts))

    def hints(self) -> Sequence[keys.Key]:
        return keys.SKIP, keys.WHY, keys.INSPECT

    def rows(self) -> Sequence[Row]:
        return ()

    def redraw(self) -> None:
        super().redraw()
        self.highlight_moved()

    def highlight_moved(self) -> None:
        self.board.show(self.moment(), self.app.size)
        if self.app.audience:
            captions = {code: self.caption(self._narrator_in(code)) for code in LANGUAGES}
            self.app.audience(as_shown(self.playback, captions))

    def caption(self, narrator: Narrator) -> Caption:
        """What watchers are shown besides the fight, in the narrator's language."""
        return Caption()

    def action_offer_watching(self) -> None:
        if self.app.offer_watching:
            self.app.offer_watching()

    def on_resize(self, _: events.Resize) -> None:
        self.highlight_moved()

    def moment(self) -> Moment:
        playback, event = self.playback, self.playback.event
        acting = event.who if event and playback.shown.acting == NOBODY else playback.shown.acting
        aimed = (event.target,) if event and event.target != NOBODY and event.tone != "aside" else ()
        talk = self.app.conversation
        return Moment(
            view=playback.view,
            narrator=self.narrator,
            told=playback.told,
            fight=playback.shown,
            track=playback.track,
            before=playback.before,
            event=event,
            acting=acting,
            aimed=aimed,
            blow=self._latest_blow(),
            last_targets=last_targets(playback.shown, playback.view.events, playback.told),
            reduced_motion=self.app.settings.reduced_motion,
            chat=[LoggedChat(*line) for line in self._chat.lines(talk.chat, playback.told, self.say)] if talk else (),
            seconds=self.pause_after(event) if event else 0,
            latest_roll=next((e for e in self._recent_events() if e.rolls and not is_opening_roll(e)), None),
        )

    def _recent_events(self) -> Iterator[Event]:
        """The last few events, the latest first."""
        told = self.playback.told
        return reversed(self.playback.view.events[max(0, told - RECENT_EVENTS) : told])

    def _latest_blow(self) -> Event | None:
        body = body_of(self.current_rules())
        if body is None:
            return None
        return next((e for e in self._recent_events() if e.target != NOBODY and e.detail in body.parts.values()), None)

    def play_on(self) -> None:
        """Show the next event and wait; or, with none left, call `caught_up`."""
        self.stop_timer()
        playback, pause = self.playback, 0.0
        if self.is_mounted and (not self.is_active or self.too_small):
            self.wait(RETRY_SECONDS)
            return
        while not pause and playback.catching_up:
            playback.next_frame()
            pause = self.pause_after(playback.event) if playback.event else 0
        if pause:
            self.wait(pause)
            self.redraw()
        else:
            self.caught_up()

    def pause_after(self, event: Event) -> float:
        return pause_after(event, self.playback.view.fight, self.playback.viewer, self.app.settings.speed)

    def caught_up(self) -> None:
        """Called once every event has been shown."""
        self.redraw()

    def wait(self, seconds: float) -> None:
        self.stop_timer()
        self._timer = self.set_timer(seconds, self.play_on)

    def stop_timer(self) -> None:
        if self._timer:
            self._timer.stop()
        self._timer = None

    def leave(self) -> None:
        self.stop_timer()

    def pick_combatant(self, who: int) -> None:
        self._inspect(who)

    def pick_zone(self, zone: int) -> None:
        self.action_skip()

    def _inspect(self, who: int) -> None:
        self.app.show(InspectionPage(self.moment, lambda: self.choices.current, who))

    def action_skip(self) -> None:
        if self.playback.catching_up:
            self.stop_timer()
            self.playback.catch_up()
            self.caught_up()

    def action_page(self, step: int) -> None:
        self.board.log.turn_page(step)

    def action_why(self, number: int | None = None) -> None:
        self.app.show(WhyPage(self.moment, number))

    def action_inspect(self) -> None:
        self._inspect(max(0, self.moment().in_focus))
