"""Draws a picture of the field, with its frame, and says what is at each point of it."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from textual.content import Content

from engine.core.events import NOBODY
from engine.core.fight import ENEMIES, PARTY
from tui.fight.panes.field.lane import lane
from tui.fight.panes.field.packing import Area, TokenBox, set_out, zone_widths
from tui.fight.panes.field.picture import FieldPicture, Token, Words, ZonePicture
from tui.terminal.text import width_of
from tui.widgets.lines import centred, fitted, joined, styled

FIELD_CACHE_SIZE = 8
FRAME = 2
LEAST_ROWS = 2
USUAL_ROWS = 5
"""Two for each side, and the lane."""
TALL_ROWS = 16
LONGEST_THING = 20
"""The most width that a zone asks for, to word its things."""
NOTICE_GAP = "   "
DIVIDE, SIDE = styled("┊", "$frame"), styled("│", "$frame")
DOUBLE_FRAME = str.maketrans("╭╮╰╯─┬", "╔╗╚╝══")


class DrawnField(NamedTuple):
    lines: list[Content]
    boxes: list[TokenBox]
    spans: list[range]
    """The columns of each zone."""

    def who_is_at(self, x: int, y: int) -> int:
        there = (p for p in self.boxes if p.x <= x < p.x + p.width and p.y <= y < p.y + p.height and p.members)
        return next((box.members[0] for box in there), NOBODY)

    def zone_at(self, x: int) -> int:
        return next((zone for zone, span in enumerate(self.spans, 1) if x in span), 0)


def _notice_lines(notices: Sequence[Words], width: int) -> list[Content]:
    """As many to a line as fit."""
    lines: list[Content] = []
    for text, style in notices:
        if lines and lines[-1].cell_length + len(NOTICE_GAP) + width_of(text) <= width:
            lines[-1] = Content.assemble(lines[-1], NOTICE_GAP, (text, style))
        else:
            lines.append(styled(text, style))
    return lines


@lru_cache(FIELD_CACHE_SIZE)
def draw_field(
    picture: FieldPicture, width: int, height: int, pointed_at: bool = False, kept: tuple[int, ...] = ()
) -> DrawnField:
    """A lesson points at it with a double frame. The zones have the `kept` widths as long as those serve."""
    rows = max(LEAST_ROWS, height - FRAME)
    roomy = rows >= 2 * USUAL_ROWS
    notices = _notice_lines(
        picture.notices + picture.goals * roomy + picture.things * (rows >= TALL_ROWS), width - FRAME
    )
    notices = notices[: max(0, min(rows - USUAL_ROWS, 2 + (rows >= TALL_ROWS)))]
    goals = tuple(piece for goal in picture.goals for piece in (goal, (NOTICE_GAP, "")))[:-1]
    rows -= len(notices)
    has_lane = rows > LEAST_ROWS
    lower = _party_rows(rows - has_lane)
    upper = rows - has_lane - lower
    there: dict[tuple[int, str], list[Token]] = {}
    for token in picture.tokens:
        there.setdefault((token.zone, token.side), []).append(token)
    areas = [
        (
            Area(tuple(there.get((zone, ENEMIES), ())), upper, True),
            Area(tuple(there.get((zone, PARTY), ())), lower, False),
        )
        for zone in range(1, len(picture.zones) + 1)
    ]
    labels = [_labels(number, zone) for number, zone in enumerate(picture.zones, 1)]
    wanted = tuple(map(_wanted_widths, labels, picture.zones))
    focus = next((token.zone - 1 for token in picture.tokens if token.role), 0)
    widths = zone_widths(areas, wanted, width - len(areas) - 1, focus, kept)
    spans = [
        range(stop - wide - 1, stop - 1) for stop, wide in zip(accumulate(w + 1 for w in widths), widths, strict=True)
    ]
    (above, upper_boxes), (below, lower_boxes) = (
        _half(tuple([pair[half] for pair in areas]), tuple(widths), top)
        for half, top in enumerate((1, 1 + upper + has_lane))
    )
    boxes = [*upper_boxes, *lower_boxes]
    middles = {who: box.x - 1 + min(box.width // 2, 6) for box in boxes for who in box.members}
    lines = [
        _top(tuple(labels), picture.zones, tuple(widths)),
        *above,
        *([joined((SIDE, lane(picture, spans, middles), SIDE))] if has_lane else ()),
        *below,
        *(joined((SIDE, centred(line, width - FRAME), SIDE)) for line in notices),
        _bottom(picture.footers or (goals,) * (not roomy), width),
    ]
    lines = _with_double_frame(lines) if pointed_at else lines
    return DrawnField(lines, boxes, [range(span.start + 1, span.stop + 1) for span in spans])


@lru_cache(FIELD_CACHE_SIZE * 2)
def _half(areas: tuple[Area, ...], widths: tuple[int, ...], top: int) -> tuple[list[Content], list[TokenBox]]:
    """One side's lines across all the zones, and where its tokens are on the field."""
    columns, boxes, left = [], [], 1
    for area, width in zip(areas, widths, strict=True):
        lines, area_boxes = set_out(area, width)
        columns += [lines, [DIVIDE] * area.rows]
        boxes += [TokenBox(members, x + left, y + top, wide, tall) for members, x, y, wide, tall in area_boxes]
        left += width + 1
    return [joined((SIDE, *row, SIDE)) for row in zip(*columns[:-1], strict=True)], boxes


@lru_cache(FIELD_CACHE_SIZE)
def _top(labels: tuple[tuple[str, ...], ...], zones: tuple[ZonePicture, ...], widths: tuple[int, ...]) -> Content:
    headings = styled("┬", "$frame").join(map(_zone_heading, labels, zones, widths))
    return Content.assemble(("╭", "$frame"), headings, ("╮", "$frame"))


def _with_double_frame(lines: Sequence[Content]) -> list[Content]:
    def doubled(line: Content) -> Content:
        spans = [span._replace(style="$primary") if span.style == "$frame" else span for span in line.spans]
        return Content(line.plain.translate(DOUBLE_FRAME), spans)

    side = ("║", "$primary")
    return [doubled(lines[0]), *(Content.assemble(side, line[1:-1], side) for line in lines[1:-1]), doubled(lines[-1])]


def _party_rows(rows: int) -> int:
    """Half, or as near as gives the party whole shelves of cards."""
    return 6 if rows in (10, 11) else rows // 2


def _labels(number: int, zone: ZonePicture) -> tuple[str, ...]:
    start = f"{'!' * zone.threatened}{zone.rank}{number}"
    return (*(f"{start}{' ·' * label[0].isdigit()} {label}" for label in zone.labels), start)


def _wanted_widths(labels: Sequence[str], zone: ZonePicture) -> tuple[int, ...]:
    """For each wording, the fullest first, and last for the bare number."""
    *worded, bare = map(width_of, labels)
    thing = next((width for width in map(width_of, zone.things) if width <= LONGEST_THING), 0)
    return (*(max(width + 2, thing) for width in worded or [0] * bool(thing)), bare + 1)


def _zone_heading(labels: tuple[str, ...], zone: ZonePicture, width: int) -> Content:
    text = next((label for label in labels if width_of(label) <= width), labels[-1])
    text = f" {text} " if width_of(text) + 2 <= width else text
    usual = "bold $error" if zone.threatened else "$effect" if zone.labels else "$quiet"
    label = fitted(styled(text, "bold reverse $primary" if zone.aimed else usual), min(width, width_of(text)))
    left = (width - label.cell_length) // 2
    return Content.assemble(("─" * left, "$frame"), label, ("─" * (width - left - label.cell_length), "$frame"))


@lru_cache(FIELD_CACHE_SIZE)
def _bottom(footers: tuple[tuple[Words, ...], ...], width: int) -> Content:
    room, lines = width - 6, [Content.assemble(*words) for words in footers]
    line = next((line for line in lines if line.cell_length <= room), lines[-1] if lines else Content())
    line = fitted(line, min(room, line.cell_length)).pad(1, 1) if line else line
    return Content.assemble(("╰─", "$frame"), line, ("─" * (width - 3 - line.cell_length) + "╯", "$frame"))
