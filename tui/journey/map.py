"""The map: a column for each leg, a line for each lane, and the way that the party has come."""

import re
from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import accumulate, count
from random import Random

from rich.cells import cell_len
from textual import events
from textual.content import Content

from content.i18n.grammar import capitalised
from content.i18n.language import Language
from content.journeys.chronicle import Chronicler
from content.journeys.journey import Journey
from content.journeys.route import ROWS, lanes_after, links_after
from tui.widgets.lines import fitted, styled, wrapped
from tui.widgets.pane import Pane

SIGNS = {"fight": "×", "elite": "■", "meeting": "?", "camp": "▲", "trader": "$"}
LAST, HERE = "★", "@"
WIDEST_STEP, LEAST_NAMED_STEP = 14, 11
TUFTS = "\"',."
CELLS_A_TUFT = 17
MOST_NAME_LINES, LEAST_NAME_WIDTH = 3, 5
NAME_MARGIN = 2
"""What a leg's column has beside its names, for the roads to turn in."""
NAMES_KEPT = 256

_ARTICLE = re.compile(r"^(?:(?:The|Les?|La) |L[’'])(?=\w)")
_SYLLABLE = re.compile(r"(?:[bcdfgpv][lr]|[cpst]h|tr|gn|[b-df-hj-np-tv-z])[aeiouàâéèêîôû]")

COLOURS = {"fight": "$enemies", "elite": "$error", "meeting": "$effect", "camp": "$success", "trader": "$warning"}
_LOOKS = ("┄", "$frame"), ("─", ""), ("━", "bold $primary")
"""The sign and the style of a road that is out of reach, open, or taken."""

Point = tuple[int, int]
StopPosition = tuple[int, int]
"""A leg, and one of its lanes."""
Cells = dict[Point, tuple[str, str]]


def sign_of(journey: Journey, leg: int, lane: int) -> str:
    route = journey.state.route
    return LAST if leg == len(route) - 1 else SIGNS[journey.plan.stops[route[leg][lane]].kind]


def legend(say: Language, width: int) -> Content:
    for inner, outer in ((" ", "   "), (" ", " "), ("", " ")):
        line = Content(outer).join(
            Content.assemble((sign, COLOURS[kind]), inner, say(f"journey-kind.{kind}")) for kind, sign in SIGNS.items()
        )
        if line.cell_length <= width:
            break
    return line


class MapLayout:
    """The positions of the stops and trails, for a given width. With `words`, and if they fit, the stops are named.

    Each leg's column is then as wide as its names need.

    A `folded` map is one line: the way that the party has come, and how far it has to go.
    """

    def __init__(self, journey: Journey, width: int, words: Chronicler | None, folded: bool = False) -> None:
        self._journey, self._route, self._width = journey, journey.state.route, width
        legs, self._folded = len(self._route), folded
        self._names: dict[StopPosition, list[str]] = {}
        if words and width // legs >= LEAST_NAMED_STEP:
            names = [
                [_without_article(words.text(journey.plan.stops[stop].name)) for stop in stops] for stops in self._route
            ]
            needs = [max(map(_least_width, of_leg)) for of_leg in names]
            columns = _shared_out(width, [need + NAME_MARGIN for need in needs])
            self._edges = [0, *accumulate(columns)]
            for leg, (need, column) in enumerate(zip(needs, columns, strict=True)):
                room = column - NAME_MARGIN - (column - NAME_MARGIN > need)
                self._names |= {(leg, lane): _label(name, room) for lane, name in enumerate(names[leg])}
        else:
            step = max(3, min(WIDEST_STEP, (width - 8) // max(1, legs - 1)))
            left = max(1, (width - 1 - step * (legs - 1)) // 2) - step // 2
            self._edges = [left + leg * step for leg in range(legs + 1)]
        self._name_lines = max(map(len, self._names.values()), default=0)
        self._pitch = max(2, self._name_lines + 1)
        bottoms = (self.position(*place)[1] + len(lines) for place, lines in self._names.items())
        self.height = 1 if folded else max([*bottoms, 2 * self._pitch]) + 1

    def position(self, leg: int, lane: int) -> Point:
        across = (self._edges[leg] + self._edges[leg + 1]) // 2
        return across, 0 if self._folded else self._pitch * ROWS[len(self._route[leg])][lane]

    def lane_at(self, x: int, y: int) -> int | None:
        """The lane of the next leg whose sign or name is there."""
        leg = len(self._journey.state.path)
        for lane in self._journey.lanes:
            _, down = self.position(leg, lane)
            if self._edges[leg] <= x <= self._edges[leg + 1] and 0 <= y - down <= self._name_lines:
                return lane
        return None

    def lines(self, highlighted: int | None) -> list[Content]:
        """`highlighted` is the lane of the next leg whose row is highlighted."""
        cells = self._one_line() if self._folded else self._trails(highlighted) | self._stops(highlighted)
        cells = self._tufts(cells) | cells
        return [Content.assemble(*(cells.get((x, y), " ") for x in range(self._width))) for y in range(self.height)]

    def _one_line(self) -> Cells:
        journey, path, last = self._journey, self._journey.state.path, len(self._route) - 1
        here = self.position(len(path) - 1, 0)[0] if path else 0
        road = range(self.position(last, 0)[0])
        cells = {(x, 0): ("━", "bold $primary") if x < here else ("─", "$quiet") for x in road}
        cells |= {self.position(leg, 0): ("○", "$quiet") for leg in range(last)}
        cells[self.position(last, 0)] = LAST, "bold $enemies"
        for leg, lane in enumerate(path):
            cells[self.position(leg, 0)] = sign_of(journey, leg, lane), f"bold {COLOURS[self._kind(leg, lane)]}"
        return cells | {(here, 0): (HERE, "bold reverse $party")}

    def _kind(self, leg: int, lane: int) -> str:
        return self._journey.plan.stops[self._route[leg][lane]].kind

    def _tufts(self, taken: Cells) -> Cells:
        """Grass between the roads. It keeps clear of them, and of the names."""
        chance = Random(self._journey.state.seed)
        spots = [
            (chance.randrange(self._width), chance.randrange(self.height), chance.choice(TUFTS))
            for _ in range(self._width * self.height // CELLS_A_TUFT)
        ]
        return {
            (x, y): (tuft, "$frame") for x, y, tuft in spots if all((x + dx, y) not in taken for dx in range(-2, 3))
        }

    def _trails(self, highlighted: int | None) -> Cells:
        """Where two roads share a cell, the one that matters more gives its look."""
        state, ahead = self._journey.state, self._within_reach()
        come = [0, *state.path]
        taken = [*come, *([] if highlighted is None else [highlighted])]
        roads = []
        for leg in range(-1, len(self._route) - 1):
            links = links_after(state, leg) if leg >= 0 else [(0, lane) for lane in range(len(self._route[0]))]
            for start, end in links:
                is_open = (leg + 1, end) in ahead and ((leg, start) in ahead or come[leg + 1 :] == [start])
                look = 2 if taken[leg + 1 : leg + 3] == [start, end] else int(is_open)
                origin = self.position(leg, start) if leg >= 0 else (0, self._pitch)
                goal = self.position(leg + 1, end)
                roads.append((look, _trail(origin, goal, self._edges[leg + 1] if leg >= 0 else (goal[0] + 1) // 2)))
        cells = Cells()
        for look, trail in sorted(roads, key=lambda road: road[0]):
            level, style = _LOOKS[look]
            for point, slope in trail.items():
                crosses = {slope, cells.get(point, " ")[0]} == {"╲", "╱"}
                cells[point] = "╳" if crosses else slope or level, style
        return cells | ({} if state.path else {(0, self._pitch): (HERE, "bold reverse $party")})

    def _stops(self, highlighted: int | None) -> Cells:
        journey, path, cells = self._journey, self._journey.state.path, Cells()
        ahead = self._within_reach()
        for leg, stops in enumerate(self._route):
            for lane, stop in enumerate(stops):
                (x, y), visited = self.position(leg, lane), path[leg : leg + 1] == [lane]
                if not (visited or (leg, lane) in ahead):
                    cells[x, y] = "·", "$frame"
                    continue
                here, is_highlighted = visited and leg == len(path) - 1, (leg, lane) == (len(path), highlighted)
                colour = COLOURS[journey.plan.stops[stop].kind]
                cells[x, y] = (HERE, "bold reverse $party") if here else (sign_of(journey, leg, lane), f"bold {colour}")
                if is_highlighted:
                    cells[x - 1, y], cells[x + 1, y] = ("[", "bold"), ("]", "bold")
                style = "bold $party" if here else "bold" if is_highlighted else "" if leg == len(path) else "$quiet"
                for down, words in enumerate(self._names.get((leg, lane), ()), 1):
                    start = x - (cell_len(words) - 1) // 2
                    cells |= {(start + n, y + down): ("", "") for n in range(cell_len(words))}
                    cells[start, y + down] = words, style
        return cells

    def _within_reach(self) -> set[StopPosition]:
        """The stops still to come that some way leads to."""
        state, lanes, found = self._journey.state, set(self._journey.lanes), set[StopPosition]()
        for leg in range(len(state.path), len(self._route)):
            found |= {(leg, lane) for lane in lanes}
            lanes = {end for lane in lanes for end in lanes_after(state, leg, lane)}
        return found


class JourneyMap(Pane):
    """`point` is called with the lane of a next stop that is clicked."""

    def __init__(
        self, layout: Callable[[int], MapLayout], highlighted: Callable[[], int | None], point: Callable[[int], None]
    ):
        super().__init__(id="chart")
        self._map_layout, self._highlighted, self._point = layout, highlighted, point

    def lines(self, width: int, height: int) -> Sequence[Content]:
        return self._map_layout(width).lines(self._highlighted())

    def on_click(self, event: events.Click) -> None:
        offset = event.get_content_offset(self)
        lane = self._map_layout(self.content_size.width).lane_at(*offset) if offset is not None else None
        if lane is not None and self.screen.is_active:
            self._point(lane)


def _without_article(name: str) -> str:
    return capitalised(_ARTICLE.sub("", name))


def _with_breaks(word: str, width: int) -> str:
    """With a space where a word that is too long can be cut: at its own hyphen or apostrophe, or at a syllable."""
    if cell_len(word) > width:
        if joint := re.search(r"[’'-](?=..)", word):
            return " ".join(_with_breaks(part, width) for part in (word[: joint.end()], word[joint.end() :]))
        starts = [found.start() for found in _SYLLABLE.finditer(word)]
        if cut := max((start for start in starts if 1 < start < min(width, len(word) - 2)), default=0):
            return f"{word[:cut]}- {_with_breaks(word[cut:], width)}"
    return word


def _label(name: str, width: int) -> list[str]:
    name = " ".join(_with_breaks(word, width) for word in name.split(" "))
    lines = [line.plain for line in wrapped(styled(name), width)]
    rest = " ".join(lines[MOST_NAME_LINES - 1 :])
    lines[MOST_NAME_LINES - 1 :] = [fitted(styled(rest), width).plain.rstrip()]
    return [line for line in lines if line]


@lru_cache(NAMES_KEPT)
def _least_width(name: str) -> int:
    """The narrowest label that has every word of the name whole."""
    longest = max([LEAST_NAME_WIDTH, *map(cell_len, name.split())])
    return next(width for width in count(longest) if len(wrapped(styled(name), width)) <= MOST_NAME_LINES)


def _shared_out(width: int, wishes: list[int]) -> list[int]:
    """Columns that fill the width. Any room to spare goes to the narrowest, and any lack is taken from the widest."""
    columns = [min(wish, width) for wish in wishes]
    while spare := width - sum(columns):
        columns[columns.index(min(columns) if spare > 0 else max(columns))] += 1 if spare > 0 else -1
    return columns


def _trail(start: Point, end: Point, middle: int) -> dict[Point, str]:
    """Level, then a slope about the column `middle`, then level again. A level cell has no sign of its own."""
    (x0, y0), (x1, y1) = start, end
    sense = 1 if y1 > y0 else -1
    rows = range(y0 + sense, y1, sense)
    if not rows:
        return {(x, y0): "" for x in range(x0, x1 + 1)}
    # A long slope is upright in its middle, so that it keeps clear of the names.
    left, right = middle - (len(rows) > 1), middle + (len(rows) > 2)
    slope = {(middle, y): "│" if len(rows) > 3 else "╲" if sense > 0 else "╱" for y in rows[1:-1]}
    slope |= dict.fromkeys([(left, rows[0]), (right, rows[-1])], "╲" if sense > 0 else "╱")
    return {(x, y0): "" for x in range(x0, left)} | {(x, y1): "" for x in range(right + 1, x1 + 1)} | slope
