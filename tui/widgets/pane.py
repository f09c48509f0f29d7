"""Panes that draw themselves as lines, from whatever they were last given."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import zip_longest
from typing import Self

from rich.segment import Segment
from textual import events
from textual.content import Content, Span
from textual.filter import ANSIToTruecolor, LineFilter
from textual.geometry import Region, Size
from textual.strip import Strip
from textual.style import Style
from textual.widget import Widget

from tui.widgets.lines import BLANK, styled, wrapped

STRIPS_KEPT = 256


class Pane(Widget):
    ALLOW_SELECT = False
    _more = _title = ""
    _drawn_lines: tuple[Size, Sequence[Content]] | None = None
    _redrawing = False

    def lines(self, width: int, height: int) -> Sequence[Content]:
        raise NotImplementedError

    def render(self) -> Content:
        return Content("\n").join(self._lines_now())

    def render_line(self, y: int) -> Strip:
        """Lines come ready laid out, so Textual's own wrapping and aligning are skipped."""
        size, lines = self._drawn_lines or self._draw_lines()
        line = lines[y] if y < len(lines) else BLANK
        return _strip(line.plain, tuple(line.spans), size.width, self.visual_style, self.app.theme)

    def render_lines(self, crop: Region) -> list[Strip]:
        self._lines_now()
        return super().render_lines(crop)

    def get_line_filters(self) -> Sequence[LineFilter]:
        """No pane uses the terminal's own palette, so there is none to translate."""
        return [each for each in super().get_line_filters() if not isinstance(each, ANSIToTruecolor)]

    def redraw(self) -> None:
        """What it shows may have changed. Unlike `refresh`, this repaints only the lines that have."""
        if not self.is_on_screen:
            self.refresh()
        elif not self._redrawing:
            self._redrawing = self.call_later(self._repaint_changes)

    def refresh(self, *regions: Region, **details: bool) -> Self:
        if not regions:
            self._drawn_lines = None
        return super().refresh(*regions, **details)

    def _repaint_changes(self) -> None:
        self._redrawing = False
        if self._drawn_lines is None:
            # Drawn now, a note on the frame is in time for the same repaint.
            self._lines_now()
        else:
            (size, before), self._drawn_lines = self._drawn_lines, None
            pairs = enumerate(zip_longest(before, self._lines_now(), fillvalue=BLANK))
            if changed := [Region(0, y, size.width, 1) for y, (old, new) in pairs if not old.is_same(new)]:
                self.refresh(*changed)

    def _lines_now(self) -> Sequence[Content]:
        drawn = self._drawn_lines
        return (drawn if drawn and drawn[0] == self.content_size else self._draw_lines())[1]

    def _draw_lines(self) -> tuple[Size, Sequence[Content]]:
        width, height = size = self.content_size
        lines = self.lines(width, height)[:height] if width > 0 < height else ()
        self._drawn_lines = size, [part for line in lines for part in _parts(line)]
        return self._drawn_lines

    def name_it(self, title: str) -> None:
        if title != self._title:
            self._title, self.border_title = title, styled(title)

    def note_more(self, above: int, below: int, hint: str = "") -> None:
        """Say on the frame how much lies out of sight."""
        counts = [f"{arrow}{lines}" for arrow, lines in (("▲", above), ("▼", below)) if lines > 0]
        note = " ".join([hint, *counts]).strip()
        # The frame cannot change in mid-drawing, and repainting it after every drawing would never end.
        if note != self._more:
            self._more = note
            self.call_later(self._show_more)

    def _show_more(self) -> None:
        drawn = self._drawn_lines
        self.border_subtitle = styled(self._more) if self._more else None
        self._drawn_lines = drawn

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
        self.redraw()

    def turn_page(self, step: int) -> None:
        self.scroll_lines(step * max(1, self.content_size.height - 1))

    def lines(self, width: int, height: int) -> Sequence[Content]:
        every = super().lines(width, height)
        self.top = max(0, min(self.top, len(every) - height))
        self.note_more(self.top, len(every) - self.top - height)
        return every[self.top :]


@lru_cache(STRIPS_KEPT)
def _strip(text: str, spans: tuple[Span, ...], width: int, base: Style, theme: str) -> Strip:
    """Most lines come back: the log scrolls, and a highlight moves on. The theme says what a colour's name means."""
    pieces = Content(text, list(spans)).render(base, "")
    strip = Strip([Segment(part, style.rich_style) for part, style in pieces if part])
    return strip.adjust_cell_length(width, base.rich_style)


def _parts(line: Content) -> Sequence[Content]:
    return line.split(allow_blank=True) if "\n" in line.plain else (line,)


def paragraphs(texts: Sequence[Content], width: int, indent: int = 0) -> list[Content]:
    return [line for text in texts for line in wrapped(text, width, indent)]
