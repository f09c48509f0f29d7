"""Reduces Textual's frames to the cells that have changed, in the colours and characters that the terminal has."""

import colorsys
import math
import re
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import compress, count
from operator import ne
from typing import NamedTuple

from rich.cells import cell_len
from rich.color import Color

from tui.terminal.ascii import in_ascii, without_ligatures
from tui.terminal.capabilities import Abilities, Colours
from tui.terminal.text import graphemes

_MOVE = re.compile(r"\x1b\[(\d+);(\d+)H")
_PIECE = re.compile(r"(?:\x1b\[([\d;]*)m)?([^\x1b\n]*)(?:\x1b\[0m|\x1b\][^\x1b]*\x1b\\)?")
_COLOUR = re.compile(r"(?<![^;])([34])8;2;(\d+);(\d+);(\d+)")
_HUES = ((15, 1), (70, 3), (170, 2), (225, 6), (255, 4), (330, 5), (361, 1))
"""Pairs of a hue in degrees and the ANSI colour that is used for hues below it."""

_PALETTE = [Color.from_ansi(number).get_truecolor() for number in range(256)]

LONGEST_GAP = 6
"""Up to this many unchanged cells are sent again, which is shorter than moving the cursor past them."""
STRIP_CACHE_SIZE = 128

Rgb = tuple[int, int, int]


class Pen(NamedTuple):
    """The parameters of the escape sequence that sets a style."""

    effects: str = ""
    foreground: str = ""
    background: str = ""


Cell = tuple[str, Pen]
"""A grapheme and its style. The second cell of a wide grapheme has no text."""

_UNKNOWN: Cell = ("", Pen("unknown"))


class Painter:
    """Textual sends whole panes for any change. This remembers the screen and sends only the difference."""

    def __init__(self, abilities: Abilities) -> None:
        self._abilities = abilities
        self._rows: dict[int, list[Cell]] = {}

    def forget(self) -> None:
        """Send the next frames in full, as what the terminal shows is no longer known."""
        self._rows = {}

    def paint(self, output: str) -> str:
        """What to send in place of `output`, which must be truecolor. Anything but a frame goes through as it is."""
        if not _MOVE.match(output):
            return output
        rows, parts, current = self._rows, [], Pen()
        for y, row in self._rows_after(output, rows).items():
            for start, end in _changes(rows.get(y, []), row):
                parts.append(_move(start, y))
                for x, (text, pen) in enumerate(row[start:end], start):
                    if pen != current:
                        parts.append(_change_of_pen(current, pen))
                        current = pen
                    parts.append(text if len(text) < 2 else _anchored(text, x, y))
            rows[y] = row
        return "".join(parts) + _change_of_pen(current, Pen())

    def _rows_after(self, frame: str, before: dict[int, list[Cell]]) -> dict[int, list[Cell]]:
        """The rows that a frame touches, as it leaves them."""
        rows: dict[int, list[Cell]] = {}
        parts = iter(_MOVE.split(frame)[1:])
        for line, column, strip in zip(parts, parts, parts, strict=True):
            x, y, cells = int(column) - 1, int(line) - 1, _cells_of_strip(strip, self._abilities)
            if y not in rows:
                rows[y] = list(before.get(y, ()))
            row = rows[y]
            row += [_UNKNOWN] * (x - len(row))
            row[x : x + len(cells)] = cells
        return rows


def _move(x: int, y: int) -> str:
    return f"\x1b[{y + 1};{x + 1}H"


def _anchored(grapheme: str, x: int, y: int) -> str:
    """Terminals disagree on the width of several code points, so clear their cells first and move past them after."""
    width = cell_len(grapheme)
    return " " * width + _move(x, y) + grapheme + _move(x + width, y)


@lru_cache(STRIP_CACHE_SIZE)
def _cells_of_strip(strip: str, abilities: Abilities) -> list[Cell]:
    """The cells of what follows a move. Textual gives each text its own style, and resets it after."""
    cells: list[Cell] = []
    for style, text in _PIECE.findall(strip if abilities.unicode else without_ligatures(strip)):
        styled = _cells_of_pen(_pen(style, abilities.colours))
        cells += map(styled.__getitem__, _cells(text if abilities.unicode else in_ascii(text)))
    return cells


class _CellsOfPen(dict[str, Cell]):
    """By grapheme. Equal cells are then one object, which saves memory and makes rows quick to compare."""

    def __init__(self, pen: Pen) -> None:
        self._pen = pen

    def __missing__(self, grapheme: str) -> Cell:
        return self.setdefault(grapheme, (grapheme, self._pen))


_cells_of_pen = lru_cache(STRIP_CACHE_SIZE)(_CellsOfPen)


def _cells(text: str) -> str | list[str]:
    if text.isascii() or all(map(_is_narrow, set(text))):
        return text
    cells: list[str] = []
    for grapheme, width in graphemes(text):
        if width:
            cells += [grapheme, *[""] * (width - 1)]
    return cells


@cache
def _is_narrow(character: str) -> bool:
    return cell_len(character) == 1


def _phrase_end(cells: list[Cell], x: int, step: int, stop: int) -> int:
    """The last cell of the phrase at `x`, going one way. A change of style or two spaces end a phrase."""
    text, pen = cells[x]
    for beside in range(x + step, stop, step):
        following, its_pen = cells[beside]
        if its_pen != pen or following == text == " ":
            return beside - step
        text = following
    return stop - step


def _changes(old: list[Cell], new: list[Cell]) -> Iterator[tuple[int, int]]:
    """The spans to send. Each covers whole phrases, so that no wide character is cut and a raw log is legible."""
    if old == new:
        return
    old = old + [_UNKNOWN] * (len(new) - len(old))
    start = end = 0
    for x in compress(count(), map(ne, old, new)):
        if x < end:
            continue
        first, last = _phrase_end(new, x, -1, end - 1), _phrase_end(new, x, 1, len(new)) + 1
        if not end or first - end > LONGEST_GAP or _UNKNOWN in new[end:first]:
            if end:
                yield start, end
            start = first
        end = last
    yield start, end


@cache
def _change_of_pen(old: Pen, new: Pen) -> str:
    if old == new:
        return ""
    afresh = old.effects != new.effects or any(was and not now for was, now in zip(old, new, strict=True))
    changed = ["0", *new] if afresh else [now for was, now in zip(old, new, strict=True) if was != now]
    return f"\x1b[{';'.join(filter(None, changed))}m"


@cache
def _pen(style: str, colours: Colours) -> Pen:
    rgbs = {layer: (int(red), int(green), int(blue)) for layer, red, green, blue in _COLOUR.findall(style)}
    effects = ";".join(code for code in _COLOUR.sub("", style).split(";") if len(code) == 1 and code != "0")
    text, background = rgbs.get("3"), rgbs.get("4")
    if colours == "none":
        return Pen(effects)
    if colours == "16":
        light = background is not None and sum(background) > 3 * 128
        return Pen(
            effects, _basic_colour(text, light) if text else "", ("107" if light else "40") if background else ""
        )
    return Pen(effects, _extended_colour("38", text, colours), _extended_colour("48", background, colours))


@cache
def _extended_colour(layer: str, rgb: Rgb | None, colours: Colours) -> str:
    if rgb is None:
        return ""
    if colours == "all":
        return f"{layer};2;{';'.join(map(str, rgb))}"
    # The first 16 are skipped, because users redefine them.
    return f"{layer};5;{min(range(16, 256), key=lambda number: math.dist(rgb, _PALETTE[number]))}"


def _basic_colour(rgb: Rgb, on_light: bool) -> str:
    """One of the 16 colours, chosen by hue: the nearest by distance would turn the themes' soft colours grey."""
    hue, saturation, value = colorsys.rgb_to_hsv(*(part / 255 for part in rgb))
    if saturation < 0.28:
        # Frames are blue, as many terminals show "bright black" as black.
        return ("30" if value < 0.5 else "34") if on_light else ("97" if value > 0.7 else "37" if value > 0.5 else "34")
    return f"{3 if on_light else 9}{next(colour for limit, colour in _HUES if hue * 360 < limit)}"
