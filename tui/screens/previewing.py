"""A list, with what its highlighted line stands for beside it."""

from collections.abc import Iterable, Sequence

from textual.containers import Horizontal
from textual.content import Content
from textual.widget import Widget

from tui.screens.page import ListPage
from tui.widgets.choices import Choices
from tui.widgets.pane import Reader


class Sections(Choices):
    """A list too long for nine digits: they number the section that the highlight is in."""

    def _starts(self) -> list[int]:
        headings = [place for place, row in enumerate(self.rows) if not (row.choose or row.refusal)]
        return sorted({0, *headings})

    def numbered(self) -> list[int]:
        start = max((start for start in self._starts() if start <= self.index), default=0)
        end = min((later for later in self._starts() if later > start), default=len(self.rows))
        return [place for place in range(start, end) if self.rows[place].open][:9]

    def leap(self, step: int) -> None:
        """To the top of the next section or the last, with as much of it in sight as fits."""
        starts = self._starts()
        self._top = starts[(sum(start <= self.index for start in starts) - 1 + step) % len(starts)]
        self.index = self._top
        self.offer(self.rows)
        self.highlight(self.index)


class PreviewPage(ListPage):
    def __init__(self, note_height: int = 0) -> None:
        super().__init__(note_height)
        self.beside = Reader(self.preview, "reader")

    def preview(self, width: int) -> Sequence[Content]:
        raise NotImplementedError

    def body(self) -> Iterable[Widget]:
        yield Horizontal(self.choices, self.beside, id="previewing")

    def highlight_moved(self) -> None:
        self.beside.top = 0
        self.retell()


class SectionsPage(PreviewPage):
    """The left and right arrows go from one section to the next."""

    choices: Sections

    def __init__(self) -> None:
        super().__init__()
        self.choices = Sections("choices", 0, self.highlight_moved)

    def action_shift(self, step: int) -> None:
        self.choices.leap(step)
