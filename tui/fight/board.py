"""The panes of the fight screen, and how they share a terminal of any size."""

from collections.abc import Iterable, Sequence

from textual.containers import Horizontal, Vertical
from textual.geometry import Size
from textual.widget import Widget

from engine.core.events import Event
from tui.fight.detail import Detail
from tui.fight.field import Field
from tui.fight.log import Log
from tui.fight.roster import Roster, listing
from tui.fight.scene import Scene
from tui.fight.stage import Stage
from tui.widgets.choices import Choices

THREE_COLUMNS = 150
BARS, FIELD, FRAME = 2, 4, 2
LEAST_DETAIL = 6


class Board:
    def __init__(self, roster: Roster, log: Log, choices: Choices, stage: Stage) -> None:
        self.roster, self.log, self.choices, self.stage = roster, log, choices, stage
        self._field = Field(id="field")
        self._below = Detail(id="below", classes="detail")
        self._beside = Detail(id="beside", classes="detail")
        self._left = Vertical(roster, self._field, self._below, id="left")

    def widgets(self) -> Iterable[Widget]:
        yield Horizontal(self._left, Vertical(self.log, self.choices, self.stage, id="middle"), self._beside)

    def show(self, scene: Scene, events: Sequence[Event], told: int, size: Size) -> None:
        staged = self.stage.act is not None or not scene.menu
        for pane in (self.roster, self._field, self._below, self._beside, self.stage):
            pane.show(scene)
        self.log.show(scene.narrator, events, told)
        self.stage.display, self.choices.display = staged, not staged
        self._arrange(size, len(listing(scene)))
        if not staged and not scene.fight.round:
            # Before the fight, the story that the log is telling needs the room more than a short menu does.
            self.choices.styles.height = min(
                _menu_height(size), len(self.choices.rows) + self.choices.note_height + FRAME
            )

    def _arrange(self, size: Size, listed: int) -> None:
        """The detail pane takes a third column if there is one, else any room under the field, else none."""
        spare = size.height - BARS - FIELD - FRAME - listed
        self._beside.display = size.width >= THREE_COLUMNS
        self._below.display = not self._beside.display and spare >= LEAST_DETAIL
        self.roster.styles.height = listed + FRAME if self._below.display else "1fr"
        self._left.styles.width = max(35, min(size.width * 2 // 5, 52))
        self.choices.styles.height = self.stage.styles.height = _menu_height(size)
        self.choices.note_height = 3 if size.height < 32 else 4


def _menu_height(size: Size) -> int:
    return max(11, min(size.height * 2 // 5 + 1, 18))
