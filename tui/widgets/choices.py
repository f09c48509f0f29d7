"""A list to choose from by arrows, digits or mouse, with a note on the highlighted line beneath it."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from textual import events
from textual.content import Content

from content.i18n.grammar import capitalised
from tui.terminal.text import width_of
from tui.widgets.lines import BLANK, apart, fitted, styled
from tui.widgets.pane import Pane, paragraphs

DIGITS = 9
MARGIN = len("▶ 1 ")


@dataclass(frozen=True)
class Row:
    """A line with a `refusal` is dimmed, and one with nothing to `choose` is a heading."""

    label: str
    choose: Callable[[], object] | None = None
    tag: str = ""
    refusal: str = ""
    note: Callable[[], Sequence[Content]] = tuple
    shift: Callable[[int], object] | None = None
    """What the left and right arrows do."""
    figures: Callable[[], Sequence[str]] = tuple
    """Columns after the tag, asked for only while the row is in sight. A long label hides any but the first."""
    brief_tag: str | None = None
    """It takes the place of a tag that would cut the label short."""

    @property
    def open(self) -> bool:
        return self.choose is not None and not self.refusal


def plain_note(*texts: str) -> Callable[[], Sequence[Content]]:
    return lambda: [styled(text, "$quiet") for text in texts if text]


def _label_and_tag_width(row: Row) -> int:
    return MARGIN + width_of(row.label) + (width_of(row.tag) + 1 if row.tag else 0)


def _columns(rows: Sequence[Row], headings: Sequence[Sequence[str]], width: int, title: int) -> tuple[list[int], str]:
    """The width of each column of figures that there is room for, with the gap before it, and their headings."""
    figured = [row for row in rows if row.figures()]
    longest = [max(map(len, column)) for column in zip(*(row.figures() for row in figured), strict=True)]
    room = width - max(map(_label_and_tag_width, figured), default=0)
    for names, gap in ((headings[0], 2), (headings[-1], 1)):
        widths = [
            n and max(n, len(name)) + gap for n, name in zip(longest, [*names, *[""] * len(longest)], strict=False)
        ]
        if sum(widths) <= min(room, width - title - MARGIN if names else room):
            break
    while len(widths) > 1 and sum(widths) > room:
        widths.pop()
    line = "".join(name.rjust(room) for name, room in zip(names, widths, strict=False) if room).strip()
    return widths, line and f" {line}"


class Choices(Pane):
    def __init__(self, id: str, note_height: int = 0, on_move: Callable[[], None] = lambda: None) -> None:
        super().__init__(id=id)
        self.rows: Sequence[Row] = ()
        self.index = 0
        self.note_height = note_height
        self.repeats_cut_labels = False
        """Whether the note starts with the row's whole label, if the row has no room for it."""
        self.headings: Sequence[Sequence[str]] = [()]
        """Of the columns of figures: in full, and then perhaps in brief."""
        self._on_move = on_move
        self._top = self._room = 0
        self._columns: list[int] = []
        self._moved_by_mouse = False

    @property
    def current(self) -> Row | None:
        return self.rows[self.index] if self.rows else None

    def offer(self, rows: Sequence[Row]) -> None:
        """The highlight stays where it is, or as near as it can."""
        self.rows = rows
        self.index = max(0, min(self.index, len(rows) - 1))
        if rows and not rows[self.index].choose and not rows[self.index].refusal:
            self.move(1)
        self.redraw()

    def move(self, step: int, wrap: bool = True) -> None:
        stops = [place for place, row in enumerate(self.rows) if row.choose or row.refusal]
        if stops:
            here = sum(stop < self.index for stop in stops) - (self.index not in stops)
            self.highlight(stops[(here + step) % len(stops) if wrap else max(0, min(here + step, len(stops) - 1))])

    def highlight(self, index: int, by_mouse: bool = False) -> None:
        self.index, self._moved_by_mouse = index, by_mouse
        self.redraw()
        self._on_move()

    def scroll_lines(self, step: int) -> None:
        self.move(step, wrap=False)

    def choose(self) -> None:
        row = self.current
        if row and row.choose and row.open:
            row.choose()

    def choose_digit(self, digit: int) -> None:
        numbered = self.numbered()
        if 1 <= digit <= len(numbered):
            self.highlight(numbered[digit - 1])
            self.choose()

    def on_click(self, event: events.Click) -> None:
        if (index := self._row_under(event)) is not None:
            self.highlight(index, by_mouse=True)
            self.choose()

    def on_mouse_move(self, event: events.MouseMove) -> None:
        """Hovering highlights a row, so that its note can be read before a click chooses it."""
        if (index := self._row_under(event)) is not None and index != self.index and (event.delta_x or event.delta_y):
            self.highlight(index, by_mouse=True)

    def _row_under(self, event: events.MouseEvent) -> int | None:
        offset = event.get_content_offset(self)
        if offset is None or offset.y >= self._room or not self.screen.is_active:
            return None
        index = self._top + offset.y
        return index if index < len(self.rows) and (self.rows[index].choose or self.rows[index].refusal) else None

    def lines(self, width: int, height: int) -> Sequence[Content]:
        note = self._note(width)
        room = max(1, height - self.note_height, len(self.rows) if len(self.rows) <= height - len(note) else 0)
        if room != self._room:
            self._top, self._room = 0, room
        # One line of margin shows what comes next, and keeps a heading with its first row.
        margin = 0 if self._moved_by_mouse else 1
        self._top = max(0, min(self._top, self.index - margin, len(self.rows) - room), self.index + 1 + margin - room)
        self._top = min(self._top, max(0, len(self.rows) - room), self.index)
        self.note_more(self._top, len(self.rows) - self._top - room)
        digits = {place: str(digit) for digit, place in enumerate(self.numbered(), 1)}
        shown = range(self._top, min(len(self.rows), self._top + room))
        self._columns, self.column_headings = _columns(
            [self.rows[place] for place in shown], self.headings, width, self.title.cell_length
        )
        lines = [self.line_of(place, digits.get(place, " "), width) for place in shown]
        gap = [BLANK] * (height - len(lines) - len(note))
        return [*lines, *gap[1:], *([styled("┄" * width, "$frame") if note else BLANK] if gap else ()), *note]

    def _note(self, width: int) -> list[Content]:
        row = self.current
        if row is None or not self.note_height:
            return []
        refusal = [styled(capitalised(row.refusal), "$warning")] if row.refusal else []
        is_cut = self.repeats_cut_labels and _label_and_tag_width(row) > width
        texts = [*[styled(row.label, "bold")] * is_cut, *refusal, *row.note()]
        room = max(self.note_height, self.content_size.height - len(self.rows) - 1)
        # A last remark that would be cut short is better left out.
        while (
            len(texts) > 1 and len(paragraphs(texts[:-1], width)) >= room - 1 and len(paragraphs(texts, width)) > room
        ):
            texts.pop()
        lines = paragraphs(texts, width)
        if len(lines) > room:
            lines[room - 1 :] = [fitted(lines[room - 1] + " …", width)]
        return lines

    def numbered(self) -> list[int]:
        return [place for place, row in enumerate(self.rows) if row.open][:DIGITS]

    def line_of(self, place: int, digit: str, width: int) -> Content:
        row, mark = self.rows[place], "▶" if place == self.index else " "
        if row.brief_tag is not None and _label_and_tag_width(row) > width:
            row = replace(row, tag=row.brief_tag)
        if row.refusal:
            named = re.match(rf"(\w+[ ’])?{re.escape(row.label)}\b", row.refusal, re.IGNORECASE)
            words = row.refusal if named else f"{row.label} · {row.refusal}"
            line = fitted(styled(f"{mark} - {words}", "$quiet"), width)
        elif row.choose:
            label = Content.assemble((f"{mark} {digit} ", "$primary"), str(row.label))
            cells = zip(self._columns, row.figures(), strict=False)
            figures = "".join(figure.rjust(room) for room, figure in cells)
            # A line without figures keeps its tag in line with the others', if its label allows.
            padding = min(sum(self._columns), width - _label_and_tag_width(row))
            tail = row.tag + (figures or " " * padding * bool(row.tag))
            line = apart(label, styled(tail if row.tag else tail[1:], "" if place == self.index else "$quiet"), width)
        else:
            return apart(styled(row.label, "bold $primary"), styled(row.tag, "$quiet"), width)
        return line.stylize_before("bold on $chosen") if place == self.index else line
