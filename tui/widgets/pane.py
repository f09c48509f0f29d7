"""The base class of widgets that draw themselves as lines of text, and the screen that holds them."""

from collections.abc import Callable, Sequence
from typing import Self

from textual import events, messages, on
from textual.content import Content
from textual.geometry import Region, Size
from textual.reactive import var
from textual.screen import Screen
from textual.strip import Strip
from textual.widget import Widget

from tui.terminal.repaint import repaint
from tui.widgets.lines import BLANK, single_line, styled, wrapped
from tui.widgets.pane_style import PaneStyle, style_of


class PaneScreen(Screen[None]):
    """Paints all the changes of its panes in one frame. The terminal's painter then sends only what differs."""

    BLANK = True
    _repaint_queued = False

    def repaint_soon(self) -> None:
        # Going through the app's queue puts the frame after any new layout that the same change asks for.
        if not self._repaint_queued:
            self._repaint_queued = True
            self.app.call_next(self._repaint)

    def _repaint(self) -> None:
        self._repaint_queued = False
        repaint(self)

    @on(events.ScreenResume)
    def skip_restyling(self, event: events.ScreenResume) -> None:
        """Textual would style a new screen again, just after mounting it."""
        event.refresh_styles = False

    def on_layout(self, _: messages.Layout) -> None:
        """Textual repaints a widget that has moved, but misses it if anything has read its new region beforehand."""
        repaint(self)


class Pane(Widget):
    ALLOW_SELECT = False
    virtual_size = var(Size())
    """Textual's own lays the screen out again at each change of size, for scroll bars that no pane has."""
    title = _footnote = BLANK
    column_headings = ""
    """They stand on the frame, at the right of the title."""
    _pane_style: PaneStyle | None = None
    _strips: list[Strip] | None = None
    _drawn_at = Size()

    def lines(self, width: int, height: int) -> Sequence[Content]:
        """The lines inside the frame. Each takes one row, whatever characters it holds."""
        raise NotImplementedError

    def render_lines(self, crop: Region) -> list[Strip]:
        """Lines come ready laid out, so Textual's own wrapping, aligning and framing are skipped."""
        size = self.region.size
        strips = self._strips if self._strips is not None and size == self._drawn_at else self._draw_strips(size)
        if crop == size.region:
            return strips
        return [strip.crop(*crop.column_span) for strip in strips[crop.y : crop.bottom]]

    def redraw(self) -> None:
        """Call `lines` again for the next frame. Unlike `refresh`, this keeps the pane's style."""
        if self._strips is not None:
            self._strips = None
            if self.is_attached and isinstance(screen := self.screen, PaneScreen):
                screen.repaint_soon()

    def refresh(self, *regions: Region, **details: bool) -> Self:
        self._strips = self._pane_style = None
        return super().refresh(**details)

    def notify_style_update(self) -> None:
        super().notify_style_update()
        if self._pane_style and self._pane_style is not style_of(self):
            self.refresh()

    def _draw_strips(self, size: Size) -> list[Strip]:
        style = self._pane_style = self._pane_style or style_of(self)
        frame = 2 * bool(style.frame)
        width, height = max(0, size.width - frame - style.padding.width), size.height - frame
        lines = list(map(single_line, self.lines(width, height)[:height])) if width > 0 < height else []
        strips = [style.inside(line, width) for line in [*lines, *[BLANK] * height][: max(0, height)]]
        if frame:
            top = style.top(self.title, width, self.column_headings)
            strips = [top, *strips, style.bottom(self._footnote, width)][: size.height]
        self._strips, self._drawn_at = strips, size
        return strips

    def set_title(self, title: str) -> None:
        """Set the title, at the top of the frame."""
        if (line := single_line(styled(title))).plain != self.title.plain:
            self.title = line
            self.redraw()

    def set_footnote(self, note: Content) -> None:
        """Set the note at the bottom of the frame. It shows the next time that the pane is drawn."""
        self._footnote = single_line(note)

    def note_more(self, above: int, below: int, hint: str = "") -> None:
        """Show on the frame how many lines are out of sight."""
        counts = [f"{arrow}{lines}" for arrow, lines in (("▲", above), ("▼", below)) if lines > 0]
        self.set_footnote(styled(" ".join([hint, *counts]).strip()))

    def scroll_lines(self, step: int) -> None:
        """Called by the mouse wheel."""

    def on_mouse_scroll_up(self, _: events.MouseScrollUp) -> None:
        self.scroll_lines(-1)

    def on_mouse_scroll_down(self, _: events.MouseScrollDown) -> None:
        self.scroll_lines(1)


class TextPane(Pane):
    """A pane whose lines come from a function of its width."""

    def __init__(self, draw: Callable[[int], Sequence[Content]], id: str) -> None:
        super().__init__(id=id)
        self._draw = draw

    def lines(self, width: int, height: int) -> Sequence[Content]:
        return self._draw(width)


class ScrollingPane(TextPane):
    """A pane that scrolls through the lines that a function gives."""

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


def paragraphs(texts: Sequence[Content], width: int, indent: int = 0) -> list[Content]:
    return [line for text in texts for line in wrapped(text, width, indent)]
