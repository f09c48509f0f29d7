"""A pane's style from the style sheet, and its lines and frame as the strips that Textual paints.

Textual can draw a frame itself, but it computes every line of it again at each change.
"""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from rich.segment import Segment
from rich.style import Style as RichStyle
from textual.color import Color
from textual.content import Content, Span
from textual.filter import ANSIToTruecolor, LineFilter
from textual.geometry import Spacing
from textual.strip import Strip
from textual.style import Style
from textual.widget import Widget

STRIP_CACHE_SIZE = 256
FRAMES = {"round": "╭╮╰╯─│", "double": "╔╗╚╝═║"}
"""The corners, then the two sides, for each `border` that a pane may have."""


@dataclass(frozen=True, eq=False)
class PaneStyle:
    """Panes that look alike share one, and so share their strips."""

    theme: str
    """Part of the cache's key, because it decides what a colour's name means."""
    base: Style
    frame: str
    frame_style: Style
    padding: Spacing
    filters: tuple[LineFilter, ...]

    def inside(self, line: Content, width: int) -> Strip:
        """`width` is that of the text alone."""
        return _inside(self, line.plain, tuple(line.spans), width)

    def top(self, title: Content, width: int, headings: str = "") -> Strip:
        """`headings` end over the last cell of the text."""
        return _edge(self, title.plain, tuple(title.spans), width, top=True, headings=headings)

    def bottom(self, note: Content, width: int) -> Strip:
        return _edge(self, note.plain, tuple(note.spans), width, top=False)


_shared_style = lru_cache(64)(PaneStyle)


def style_of(pane: Widget) -> PaneStyle:
    border, colour = pane.styles.border_top
    # No pane uses the terminal's own palette, so there is none to translate.
    filters = tuple(each for each in pane.get_line_filters() if not isinstance(each, ANSIToTruecolor))
    base, frame = pane.visual_style, FRAMES[border] if border else ""
    return _shared_style(pane.app.theme, base, frame, base + Style(foreground=colour), pane.styles.padding, filters)


@lru_cache(STRIP_CACHE_SIZE)
def _inside(pane_style: PaneStyle, text: str, spans: tuple[Span, ...], width: int) -> Strip:
    """Cached, because most lines of a frame were already in the one before."""
    plain, (_, right, _, left) = pane_style.base.rich_style, pane_style.padding
    side = Segment(pane_style.frame[5:], pane_style.frame_style.rich_style)
    line = Segment.adjust_line_length(_segments(text, spans, pane_style), width, plain)
    return _strip(pane_style, [side, Segment(" " * left, plain), *line, Segment(" " * right, plain), side], width)


@lru_cache(STRIP_CACHE_SIZE // 4)
def _edge(
    pane_style: PaneStyle, text: str, spans: tuple[Span, ...], width: int, top: bool, headings: str = ""
) -> Strip:
    """A title goes at the left of the top edge, and a note at the right of the bottom one."""
    rule, room = pane_style.frame[4], width + pane_style.padding.width - len(headings)
    margins = 3 if headings else 4
    if headings and not spans and Content(text).cell_length > room - margins:
        # In `Ana · Magic missile, 1 of 3`, the first part is the one to spare.
        text = text.partition(" · ")[2] or text
    label = (
        Content(text, list(spans)).truncate(room - margins, ellipsis=True).pad(1, 1)
        if text and room > margins
        else Content()
    )
    near = rule * bool(label)
    far = rule * (room - len(near) - label.cell_length)
    corners = pane_style.frame
    left, right = (corners[0] + near, far + corners[1]) if top else (corners[2] + far, near + corners[3])
    style = pane_style.frame_style.rich_style
    words = _segments(label.plain, label.stylize_before("bold" if top else "$quiet").spans, pane_style)
    corner = len(right) - 1 - pane_style.padding.right * bool(headings)
    heads = [Segment(headings, _rich_style(pane_style, ("$quiet",)))]
    end = [Segment(right[:corner], style), *heads, Segment(right[corner:], style)]
    return _strip(pane_style, [Segment(left, style), *words, *end], width)


def _segments(text: str, spans: Sequence[Span], pane_style: PaneStyle) -> list[Segment]:
    """As `Content.render` does, but that parses and combines the styles again for every line."""
    cuts = sorted({0, len(text), *(min(cut, len(text)) for start, end, _ in spans for cut in (start, end))})
    styles: list[tuple[str | Style, ...]] = [()] * (len(cuts) - 1)
    for start, end, style in spans:
        for piece in range(bisect_left(cuts, start), min(bisect_left(cuts, end), len(styles))):
            styles[piece] += (style,)
    pieces = zip(cuts, cuts[1:], styles, strict=False)
    return [Segment(text[start:end], _rich_style(pane_style, layers)) for start, end, layers in pieces]


@lru_cache(STRIP_CACHE_SIZE)
def _rich_style(pane_style: PaneStyle, layers: tuple[str | Style, ...]) -> RichStyle:
    [(_, style)] = Content(" ", [Span(0, 1, layer) for layer in layers]).render(pane_style.base, "")
    return style.rich_style


def _strip(pane_style: PaneStyle, segments: list[Segment], width: int) -> Strip:
    segments = [segment for segment in segments if segment.text]
    for each in pane_style.filters:
        segments = each.apply(segments, pane_style.base.background or Color(0, 0, 0))
    return Strip(segments, width + pane_style.padding.width + 2 * bool(pane_style.frame))
