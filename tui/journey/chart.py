"""The map: a column for each leg, a line for each lane, and the way that the party has come."""

from itertools import pairwise

from textual.content import Content

from content.journeys.journey import Journey

SIGNS = {"fight": "×", "meeting": "?", "camp": "▲", "trader": "$"}
LAST, HERE = "★", "@"
HEIGHT = 5
WIDEST_STEP = 10

_ROWS = {1: (2,), 2: (1, 3), 3: (0, 2, 4)}
_COLOURS = {"fight": "$enemies", "meeting": "$effect", "camp": "$success", "trader": "$warning"}
_JOINTS = {"ew": "─", "ns": "│", "es": "╭", "sw": "╮", "en": "╰", "nw": "╯"}
_JOINTS |= {"ens": "├", "nsw": "┤", "esw": "┬", "enw": "┴", "ensw": "┼"}

Point = tuple[int, int]


def sign_of(journey: Journey, leg: int, lane: int) -> str:
    route = journey.state.route
    return LAST if leg == len(route) - 1 else SIGNS[journey.plan.stops[route[leg][lane]].kind]


def chart(journey: Journey, width: int, eyed: int | None) -> list[Content]:
    """`eyed` is the lane of the next leg that the player is thinking of."""
    route, path = journey.state.route, journey.state.path
    step = max(3, min(WIDEST_STEP, (width - 3) // max(1, len(route) - 1)))
    left = max(1, (width - step * (len(route) - 1)) // 2)
    taken = [*path, *([] if eyed is None else [eyed])]

    def spot(leg: int, lane: int) -> Point:
        return left + leg * step, _ROWS[len(route[leg])][lane]

    ways: dict[Point, set[str]] = {}
    lit: set[Point] = set()
    for leg, (here, ahead) in enumerate(pairwise(route)):
        for start, end in ((start, end) for start in range(len(here)) for end in range(len(ahead))):
            if len(here) != len(ahead) or start == end:
                points = _trail(spot(leg, start), spot(leg + 1, end))
                lit |= set(points) if taken[leg : leg + 2] == [start, end] else set()
                for one, other in pairwise(points):
                    ways.setdefault(one, set()).add(_bearing(one, other))
                    ways.setdefault(other, set()).add(_bearing(other, one))
    cells = {
        point: (_JOINTS.get("".join(sorted(bearings)), " "), "bold $primary" if point in lit else "$frame")
        for point, bearings in ways.items()
    }
    for leg, stops in enumerate(route):
        for lane, stop in enumerate(stops):
            (x, y), visited = spot(leg, lane), path[leg : leg + 1] == [lane]
            colour = f"bold {_COLOURS[journey.plan.stops[stop].kind]}" if leg >= len(path) or visited else "$frame"
            cells[x, y] = (sign_of(journey, leg, lane), colour) if visited or leg >= len(path) else ("·", colour)
            if visited and leg == len(path) - 1:
                cells[x, y] = HERE, "bold reverse $party"
            if (leg, lane) == (len(path), eyed):
                cells[x - 1, y], cells[x + 1, y] = ("[", "bold"), ("]", "bold")
    return [Content.assemble(*(cells.get((x, y), " ") for x in range(width))) for y in range(HEIGHT)]


def _trail(start: Point, end: Point) -> list[Point]:
    """Across, up or down half way, and across again."""
    (x0, y0), (x1, y1) = start, end
    turn, sense = (x0 + x1) // 2, 1 if y1 > y0 else -1
    upright = [(turn, y) for y in range(y0, y1 + sense, sense)]
    return [*((x, y0) for x in range(x0, turn)), *upright, *((x, y1) for x in range(turn + 1, x1 + 1))]


def _bearing(here: Point, there: Point) -> str:
    return {(1, 0): "e", (-1, 0): "w", (0, 1): "s", (0, -1): "n"}[there[0] - here[0], there[1] - here[1]]
