"""The exact chances of what dice can show."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from functools import cache
from itertools import product
from typing import TypeVar

from engine.core.dice import Dice

Result = TypeVar("Result", bound=Hashable)


@cache
def totals(dice: Dice) -> tuple[tuple[int, float], ...]:
    """Each total that the dice can give, with its chance."""
    ways = [1]
    for _ in range(dice.count):
        running, wider = 0, []
        for place in range(len(ways) + dice.sides - 1):
            running += ways[place] if place < len(ways) else 0
            running -= ways[place - dice.sides] if place >= dice.sides else 0
            wider.append(running)
        ways = wider
    every = dice.sides**dice.count
    return tuple(((dice.count + place + dice.bonus) * dice.times, n / every) for place, n in enumerate(ways))


def classes_of(throws: Sequence[Dice], result: Callable[..., Result]) -> list[tuple[Result, float]]:
    """What `result` makes of every combination of totals, with the chance of each distinct result."""
    chances: defaultdict[Result, float] = defaultdict(float)
    for combination in product(*map(totals, throws)):
        chance = 1.0
        for _, share in combination:
            chance *= share
        chances[result(*[total for total, _ in combination])] += chance
    return list(chances.items())


def chance_that(throws: Sequence[Dice], test: Callable[..., bool]) -> float:
    return round(dict(classes_of(throws, test)).get(True, 0), 6)
