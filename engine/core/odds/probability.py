"""What decides each kind of roll, and its exact chance. Real rolls and the odds both use these."""

from bisect import bisect_left
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate
from math import sqrt

from engine.core.dice import Dice

CACHED_CHANCES = 4096
CACHED_DISTRIBUTIONS = 256
MOST_TOTALS = 6000
"""Dice with more totals than this are too large to go through total by total. 1000d6 has 5,001."""


def lowest_passing(needed: int, die: Dice, naturals: bool) -> int:
    return min(max(needed, 2), die.sides) if naturals else needed


def beats(face: int, lead: int, against: int, die: Dice, ace: bool) -> bool:
    """Whether a face beats the defender's, given by how much the attacker's terms exceed the defender's."""
    return face + lead > against or (ace and face == die.sides)


def highest_winning(lead: int, against: int, fumble: int | None) -> int:
    """The highest face with which a challenger wins a contest."""
    return lead + against - 1 if fumble is None else min(lead + against, fumble) - 1


def row_of(tops: Sequence[int], total: int) -> int:
    return min(bisect_left(tops, total), len(tops) - 1)


@lru_cache(CACHED_DISTRIBUTIONS)
def totals(dice: Dice) -> tuple[tuple[int, float], ...]:
    """Each total that the dice can give, with its chance."""
    # The ways to roll k above the lowest total are the coefficient of x^k in ((1 - x^s) / (1 - x))^n. Differentiating
    # that gives each coefficient from three earlier ones, in whole numbers.
    n, s, ways = dice.count, dice.sides, [1]
    for k in range(n * (s - 1)):
        following = (n + k) * ways[k]
        if k + 1 >= s:
            following += (k + 1 - s - n * s) * ways[k + 1 - s]
        if k >= s:
            following += (n * (s - 1) + s - k) * ways[k - s]
        ways.append(following // (k + 1))
    for sides in dice.each_die[n:]:
        # A die of another kind spreads each total over the next `sides`.
        running = [0] * sides + list(accumulate(ways + [0] * (sides - 1)))
        ways = [high - low for low, high in zip(running, running[sides:], strict=False)]
    every, lowest = sum(ways), dice.lowest
    return tuple((lowest + place * dice.times, way / every) for place, way in enumerate(ways))


def rough_total(dice: Dice, face: int) -> int:
    """One die standing for many, for the AI: its faces are spread out to the mean and variance of all the dice."""
    others = sum(count * (sides**2 - 1) for count, sides in dice.others) / max(1, dice.sides**2 - 1)
    return round(dice.mean + (face - (dice.sides + 1) / 2) * sqrt(dice.count + others) * dice.times)


@lru_cache(CACHED_CHANCES)
def chance_under(dice: Dice, limit: int) -> float:
    return 1.0 if limit >= dice.highest else sum((chance for total, chance in totals(dice) if total <= limit), 0.0)


def chance_to_reach(die: Dice, least: int) -> float:
    return min(max(die.sides + 1 - least, 0), die.sides) / die.sides


@lru_cache(CACHED_CHANCES)
def chance_to_beat(die: Dice, lead: int, defended: bool, ace: bool) -> float:
    faces = range(1, die.sides + 1)
    pairs = [(mine, theirs) for mine in faces for theirs in (faces if defended else (0,))]
    return sum(beats(mine, lead, theirs, die, ace) for mine, theirs in pairs) / len(pairs)


@lru_cache(CACHED_CHANCES)
def chance_to_win(die: Dice, lead: int, fumble: int | None) -> float:
    winning = (min(max(highest_winning(lead, theirs, fumble), 0), die.sides) for theirs in range(1, die.sides + 1))
    return sum(winning) / die.sides**2
