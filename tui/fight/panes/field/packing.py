"""How the field's width is shared between its zones, and how the tokens of one side are set out in each."""

from bisect import bisect_left
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from textual.content import Content

from tui.fight.panes.field.picture import Token
from tui.fight.panes.field.tokens import CARD_FORMS, CARD_ROWS, FIRST_CHIPS, FIRST_GROUPED, FORMS, LARGE_FORMS, Sprite
from tui.widgets.lines import fitted, joined

AREA_CACHE_SIZE = 128
WIDEST = 1000
"""The width of what can never fit."""
MOST_SINGLED_OUT = 120
EMPTY_ZONE = 14
"""The width that large cards leave to an empty zone, so that it still reads as a distance."""
CARDS_KEPT = 3.5
"""How many forms the common foes go through before heroes and leaders give up their cards."""
LAST = len(FORMS) - 1

SpriteSize = tuple[int, int, bool]
Labels = tuple[tuple[int, ...], ...]
"""The widths that each zone's words would like, the greatest first."""


class Area(NamedTuple):
    """Those of one side who are in one zone, and the rows that they have."""

    tokens: tuple[Token, ...]
    rows: int
    upper: bool

    @property
    def fullest_form(self) -> int:
        return 0 if self.tokens and self.tokens[0].details else LARGE_FORMS


class TokenBox(NamedTuple):
    """Where a token, or a group of them, is drawn."""

    members: tuple[int, ...]
    x: int
    y: int
    width: int
    height: int


@lru_cache(AREA_CACHE_SIZE * 2)
def _sprites(tokens: tuple[Token, ...], form: int) -> tuple[Sprite, ...]:
    return tuple(FORMS[form](tokens)) if tokens else ()


def _shelves(sizes: Sequence[SpriteSize], width: int) -> list[list[int]]:
    """The sprites on each shelf, filled like lines of text. Those on one shelf have one height."""
    shelves: list[list[int]] = []
    used = height = 0
    for place, (wide, tall, leads) in enumerate(sizes):
        if tall != height or used + wide + (sizes[place + 1][0] if leads else 0) > width:
            shelves.append([])
            used, height = 0, tall
        shelves[-1].append(place)
        used += wide
    return shelves


@lru_cache(AREA_CACHE_SIZE * 2)
def _least_width(sizes: tuple[SpriteSize, ...], rows: int) -> int:
    def fits(width: int) -> bool:
        return sum(sizes[shelf[0]][1] for shelf in _shelves(sizes, width)) <= rows

    widest = max((wide + (sizes[n + 1][0] if leads else 0) for n, (wide, _, leads) in enumerate(sizes)), default=0)
    return bisect_left(range(WIDEST), True, lo=widest, key=fits)


@lru_cache(AREA_CACHE_SIZE)
def _at_rest(area: Area) -> Area:
    """Without what changes at every event and takes no room, so that its sizes are found in the cache."""
    return area._replace(tokens=tuple(token._replace(role="", lost=0, health=0) for token in area.tokens))


@lru_cache(AREA_CACHE_SIZE * 4)
def _needs(area: Area, form: int) -> int:
    """With a cell of margin at the right, to match that of the sign before each name."""
    if not area.tokens:
        return 0
    too_low = form <= CARD_FORMS and area.rows < CARD_ROWS
    if too_low or (form < FIRST_GROUPED and len(area.tokens) > MOST_SINGLED_OUT):
        return WIDEST
    return _least_width(tuple(sprite.size for sprite in _sprites(area.tokens, form)), area.rows) + (
        CARD_FORMS <= form < LAST
    )


def zone_widths(
    areas: Sequence[Sequence[Area]], labels: Labels, room: int, focus: int, kept: Sequence[int]
) -> Sequence[int]:
    """The `kept` widths, unless they lose a name or a state that the best ones would show."""
    areas = tuple([tuple(map(_at_rest, pair)) for pair in areas])
    if (len(kept), sum(kept)) != (len(areas), room):
        return _best_widths(areas, labels, room, focus)
    forms = ((zone, area, _form_in(area, kept[zone])) for zone, pair in enumerate(areas) for area in pair)
    if not (cramped := [(zone, area, form) for zone, area, form in forms if form > FIRST_CHIPS]):
        return kept
    best = _best_widths(areas, labels, room, focus)
    return best if any(_form_in(area, best[zone]) < form for zone, area, form in cramped) else kept


@lru_cache(8)
def _best_widths(areas: Sequence[Sequence[Area]], labels: Labels, room: int, focus: int) -> Sequence[int]:
    """Areas take a tighter form in turns, the foes and the widest first. Names go last, far from `focus` first."""
    forms = [[area.fullest_form for area in pair] for pair in areas]
    needs = [[_needs(area, area.fullest_form) for area in pair] for pair in areas]
    floors = [wanted[-2] if len(wanted) > 1 else wanted[-1] for wanted in labels]
    if min(map(min, forms)) < LARGE_FORMS:
        floors = [max(floor, min(EMPTY_ZONE, room // (2 * len(areas)))) for floor in floors]

    def turn(at: tuple[int, int]) -> tuple[float, int]:
        zone, half = at
        form, need, area = forms[zone][half], needs[zone][half], areas[zone][half]
        if form == LAST - 1:
            return LAST + 1, -abs(zone - focus)
        if need == WIDEST or (area.upper and not any(token.rank for token in area.tokens)):
            return form, -need
        return form + (CARDS_KEPT if form == CARD_FORMS - 1 else 0.5), -need

    while sum(widths := [max(floor, *pair) for floor, pair in zip(floors, needs, strict=True)]) > room:
        binding = [
            (zone, half)
            for zone, pair in enumerate(needs)
            for half, need in enumerate(pair)
            if need == widths[zone] > floors[zone] and forms[zone][half] < LAST
        ]
        first = min(binding, key=turn, default=None)
        if (first is None or turn(first)[0] > LAST) and floors != (bare := [wanted[-1] for wanted in labels]):
            floors = bare
        elif first is None:
            widths = [room // len(areas)] * len(areas)
            break
        else:
            zone, half = first
            forms[zone][half] += 1
            needs[zone][half] = _needs(areas[zone][half], forms[zone][half])
    _widen_the_cramped(areas, widths, room)
    for zone, wanted in enumerate(labels):
        spare = room - sum(widths)
        widths[zone] = max(widths[zone], next((w for w in wanted if w - widths[zone] <= spare // 2), 0))
    # Zones are made as equal in width as their occupants allow, so that distances are drawn to scale.
    for _ in range(room - sum(widths)):
        widths[widths.index(min(widths))] += 1
    return widths


def _widen_the_cramped(areas: Sequence[Sequence[Area]], widths: list[int], room: int) -> None:
    """Spend what room is left on fuller forms, for the tightest areas first."""
    placed = [(_form_in(area, widths[zone]), zone, area) for zone, pair in enumerate(areas) for area in pair]
    for form, zone, area in sorted(placed, key=lambda each: -each[0]):
        others = range(area.fullest_form, form)
        fuller = min((_needs(area, other) for other in others), default=0) if form >= FIRST_CHIPS - 1 else 0
        if 0 < fuller - widths[zone] <= room - sum(widths):
            widths[zone] = fuller


@lru_cache(AREA_CACHE_SIZE)
def _form_in(at_rest: Area, width: int) -> int:
    return next((form for form in range(at_rest.fullest_form, LAST) if _needs(at_rest, form) <= width), LAST)


def _row(pieces: Sequence[Content], left: int, gap: int, width: int) -> Content:
    spaced = [each for piece in pieces for each in (Content(" " * gap), piece)][1:] if gap else pieces
    return fitted(joined((Content(" " * left), *spaced)), width)


@lru_cache(AREA_CACHE_SIZE)
def set_out(area: Area, width: int) -> tuple[list[Content], list[TokenBox]]:
    """An area's lines in the fullest form that fits, against the lane, and where each token is in them."""
    form = _form_in(_at_rest(area), width)
    sprites = _sprites(area.tokens, form)
    sizes = tuple(sprite.size for sprite in sprites)
    used = sum(sizes[shelf[0]][1] for shelf in _shelves(sizes, width - (CARD_FORMS <= form < LAST)))
    # Lines read best in as few columns as they need. Anything else is spread evenly over its shelves.
    as_lines = form > CARD_FORMS and len({size[0] for size in sizes}) == 1
    shelves = _shelves(sizes, min(width, _least_width(sizes, area.rows if as_lines else min(used, area.rows))))
    spans = [sum(sizes[place][0] for place in shelf) for shelf in shelves]
    lines: list[Content] = []
    boxes: list[TokenBox] = []
    for shelf, span in zip(shelves, spans, strict=True):
        is_cards = sizes[shelf[0]][1] > 1
        gap = int(is_cards and span + len(shelf) + 1 <= width)
        span = span + gap * (len(shelf) - 1) if is_cards or form <= CARD_FORMS else max(spans) + (form < LAST)
        x = left = max(0, width - span) // 2
        for sprite in (sprites[place] for place in shelf):
            boxes.append(TokenBox(sprite.members, x, len(lines), *sprite.size[:2]))
            x += sprite.size[0] + gap
        rows = zip(*(sprites[place].draw() for place in shelf), strict=True)
        lines += [_row(row, left, gap, width) for row in rows]
    blank = [Content(" " * width)] * max(0, area.rows - len(lines))
    if not area.upper:
        return (lines + blank)[: area.rows], boxes
    return (blank + lines)[: area.rows], [box._replace(y=box.y + len(blank)) for box in boxes]
