"""The panes of the fight screen, and how they share a terminal of any size."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from textual.containers import Horizontal, Vertical
from textual.geometry import Size
from textual.widget import Widget

from engine.core.events import NOBODY, Event
from tui.fight.crowd import listing
from tui.fight.detail import Detail
from tui.fight.field import Field
from tui.fight.log import Log
from tui.fight.roster import Roster
from tui.fight.scene import Scene
from tui.fight.stage import Stage
from tui.widgets.choices import Choices

THREE_COLUMNS = 150
BARS, FIELD, FRAME = 2, 4, 2
LEAST_DETAIL = 6
HINT_LINES = 2


class Board:
    def __init__(self, roster: Roster, log: Log, choices: Choices, stage: Stage) -> None:
        self.roster, self.log, self.choices, self.stage = roster, log, choices, stage
        self.field = Field(id="field")
        self.below = Detail("below", first=0)
        self.beside = Detail("beside", first=-1)
        self._left = Vertical(roster, self.field, self.below, id="left")

    def widgets(self) -> Iterable[Widget]:
        yield Horizontal(self._left, Vertical(self.log, self.choices, self.stage, id="middle"), self.beside)

    def show(self, scene: Scene, events: Sequence[Event], told: int, size: Size) -> None:
        staged = self.stage.act is not None or not scene.menu
        for pane in (self.roster, self.field, self.stage):
            pane.show(scene)
        # With room for two, one shows who acts and the other at whom.
        both = size.width >= THREE_COLUMNS and _spare_lines(size, len(listing(scene))) >= LEAST_DETAIL
        self.below.show(replace(scene, aimed=(), odds=None) if both else scene)
        self.beside.show(replace(scene, subject=NOBODY, acting=NOBODY) if both else scene)
        self.log.show(scene.narrator, events, told)
        self.stage.display, self.choices.display = staged, not staged
        self._arrange(size, len(listing(scene)))
        if scene.hinted:
            self.choices.note_height += HINT_LINES
        elif scene.menu and len(self.choices.rows) > _menu_height(size) - FRAME - self.choices.note_height:
            self.choices.styles.height = _menu_height(size) + 1
        if not staged and not scene.fight.round and not scene.hinted:
            # Before the fight, the story that the log is telling needs the room more than a short menu does.
            self.choices.styles.height = min(
                _menu_height(size), len(self.choices.rows) + self.choices.note_height + FRAME
            )

    def _arrange(self, size: Size, listed: int) -> None:
        """Details take any room under the field, and a third column if there is one."""
        self.beside.display = size.width >= THREE_COLUMNS
        self.below.display = _spare_lines(size, listed) >= LEAST_DETAIL
        self.roster.styles.height = listed + FRAME if self.below.display else "1fr"
        self._left.styles.width = max(35, min(size.width * 2 // 5, 52))
        self.choices.styles.height = self.stage.styles.height = _menu_height(size)
        self.choices.note_height = 3 if size.height < 32 else 4


def _menu_height(size: Size) -> int:
    return max(11, min(size.height * 2 // 5 + 1, 18))


def _spare_lines(size: Size, listed: int) -> int:
    return size.height - BARS - FIELD - FRAME - listed
