"""Panes that draw themselves as lines, from whatever they were last given."""

from collections.abc import Callable, Sequence

from textual import events
from textual.content import Content
from textual.widget import Widget

from tui.widgets.lines import styled, wrapped


class Pane(Widget):
    ALLOW_SELECT = False
    _more = ""

    def lines(self, width: int, height: int) -> Sequence[Content]:
        raise NotImplementedError

    def render(self) -> Content:
        width, height = self.content_size
        return Content("\n").join(self.lines(width, height)[:height] if width > 0 < height else ())

    def name_it(self, title: str) -> None:
        self.border_title = styled(title)

    def note_more(self, above: int, below: int, hint: str = "") -> None:
        """Say on the frame how much lies out of sight."""
        counts = [f"{arrow}{lines}" for arrow, lines in (("▲", above), ("▼", below)) if lines > 0]
        note = " ".join([hint, *counts]).strip()
        # The frame cannot change in mid-drawing, and repainting it after every drawing would never end.
        if note != self._more:
            self._more = note
            self.call_later(setattr, self, "border_subtitle", styled(note) if note else None)

    def scroll_lines(self, step: int) -> None:
        """What the mouse wheel does."""

    def on_mouse_scroll_up(self, _: events.MouseScrollUp) -> None:
        self.scroll_lines(-1)

    def on_mouse_scroll_down(self, _: events.MouseScrollDown) -> None:
        self.scroll_lines(1)


class Drawn(Pane):
    """A pane whose lines come from a function of its width."""

    def __init__(self, draw: Callable[[int], Sequence[Content]], id: str) -> None:
        super().__init__(id=id)
        self._draw = draw

    def lines(self, width: int, height: int) -> Sequence[Content]:
        return self._draw(width)


class Reader(Drawn):
    """The same, for more lines than may fit."""

    top = 0

    def scroll_lines(self, step: int) -> None:
        self.top = max(0, self.top + step)
        self.refresh()

    def turn_page(self, step: int) -> None:
        self.scroll_lines(step * max(1, self.content_size.height - 1))

    def lines(self, width: int, height: int) -> Sequence[Content]:
        every = super().lines(width, height)
        self.top = max(0, min(self.top, len(every) - height))
        self.note_more(self.top, len(every) - self.top - height)
        return every[self.top :]


def paragraphs(texts: Sequence[Content], width: int, indent: int = 0) -> list[Content]:
    return [line for text in texts for line in wrapped(text, width, indent)]
