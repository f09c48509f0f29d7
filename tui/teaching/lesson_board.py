"""The fight in a lesson: how far it is played back, and how its panes make room for the coach."""

from collections import deque
from collections.abc import Iterable, Sequence
from typing import Any

from textual.containers import Vertical
from textual.geometry import Size
from textual.widget import Widget

from content.lessons.dry_run import ENEMY_POLICY
from content.lessons.forms import PaneName
from content.lessons.loading import Lesson
from engine.core.events import Event
from engine.core.play.game import Frame, Game
from engine.core.play.view import SeenFrame
from saves.games.record import GameSetup
from tui.fight.panes.layout import BARS, FRAME, LEAST_DETAIL, Board, BoardLayout
from tui.fight.panes.moment import Moment
from tui.fight.panes.roster_packing import listing
from tui.fight.session.game_session import GameSession
from tui.teaching.coach import Coach

LARGEST = Size(120, 32)
"""On a larger screen the coach would be far from what it points at."""
LEAST_LOG = 4
MOST_EVENT_PANE = 14


class LessonPlayback(GameSession):
    """A game that is not saved, and is shown only as far as the lesson has got."""

    def __init__(self, lesson: Lesson) -> None:
        playbill = lesson.encounter.playbill
        super().__init__(GameSetup(playbill, ENEMY_POLICY, lesson.encounter.source), lesson.steps[0].game, (), None)
        self._frames: Sequence[SeenFrame] = ()
        """Those that the lesson has got to."""
        self.reached = 0
        """The same as a number of the game's events, which counts any that the viewer does not see."""
        self.catch_up()

    @property
    def told(self) -> int:
        return len(self._frames) - len(self.to_come)

    @property
    def latest(self) -> Event | None:
        return self._frames[self.told - 1].event if self.told else None

    def show(self, game: Game[Any], frames: Sequence[Frame], stop: int) -> None:
        """Show the first `stop` frames: at the usual pace if that is further on, and otherwise at once."""
        start = self.told
        self.follow(game, ())
        self._frames, self.reached = self.view.frames(frames[:stop]), stop
        self.to_come = deque(self._frames[start:])
        if not self.to_come:
            self.catch_up()

    def catch_up(self) -> None:
        super().catch_up()
        if self.reached < len(self.game.events):
            opening = Frame(Event(""), self.game.opening)
            self._now = self._before = (self._frames or self.view.frames([opening]))[-1]


class LessonBoard(Board):
    """The coach has the whole width, under the fight. Panes that a step does not need are hidden."""

    CSS = """
    LessonPage, WatcherPage { align-vertical: middle; }
    #lesson > Horizontal { height: 1fr; }
    #coach { border: round $primary; padding: 0 1; }
    #lesson .pointed-at { border: double $primary; }
    """
    """For the screen that holds it."""

    def __init__(self, usual: Board, coach: Coach) -> None:
        super().__init__(usual.roster, usual.log, usual.choices, usual.event_pane)
        self.coach = coach
        self.log.folds_opening = False
        self.pointed_at: PaneName | None = None
        self._container = Vertical(*super().widgets(), coach, id="lesson")

    def widgets(self) -> Iterable[Widget]:
        yield self._container

    def show(self, moment: Moment, size: Size) -> None:
        size = Size(min(size.width, LARGEST.width), min(size.height, LARGEST.height))
        self._container.styles.max_width, self._container.styles.max_height = size.width, size.height - BARS
        left = Size(size.width, size.height - self.coach.fit(size))
        super().show(moment, left)
        panes = {"combatants": self.roster, "field": self.field, "log": self.log, "sheet": self.below}
        pointed = panes.get(self.pointed_at, self.event_pane) if self.pointed_at else None
        for pane in (*panes.values(), self.event_pane):
            pane.set_class(pane is pointed, "pointed-at")

    def layout_for(self, moment: Moment, size: Size) -> BoardLayout:
        """A stat block is full of words that have not been taught yet, so it shows only when it is pointed at."""
        usual, height = super().layout_for(moment, size), size.height - BARS
        sheet, roster = self.pointed_at == "sheet", len(listing(moment)) + FRAME
        has_zones = self.pointed_at == "field" or moment.fight.zones > 1
        return usual._replace(
            roster=min(roster, height - LEAST_DETAIL) if sheet else None,
            field=has_zones and not (sheet and height - roster - usual.field_height < 2 * LEAST_DETAIL),
            below=sheet,
            beside=False,
            bare_log=False,
            event_pane=usual.event_pane if moment.menu else self.pointed_at in ("blow", "counts"),
            lower=min(usual.lower if moment.menu else MOST_EVENT_PANE, height - LEAST_LOG),
        )
