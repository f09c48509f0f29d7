"""Dice as people type them: `1D6 + 1`, `1d6+1d4`, `d%`, `3d10x10`, `2-8`."""

import re
from collections import Counter
from functools import lru_cache

from content.mistakes import bad_input
from engine.core.dice import Dice

MOST_DICE = 1000
MOST_OTHER_DICE = 20
"""In a sum, beside the most numerous kind. The exact odds cost one pass over the totals for each."""
MOST_SIDES = 1000
MOST_BONUS = 100_000
REAL_DICE = (2, 3, 4, 6, 8, 10, 12, 20, 100)

_SIGNS = str.maketrans(dict.fromkeys("−–—‑", "-") | dict.fromkeys("×*", "x"))
_NUMBER = "[0-9]{1,12}"
_DIE = r"([0-9]{0,12}+)d([0-9]{1,12}+|%)"
_DICE = rf"(?P<dice>{_DIE}(?P<terms>(?:\+{_DIE}|[+-]{{1,2}}{_NUMBER}+)*+))"


@lru_cache(maxsize=1024)
def read_dice(text: str) -> Dice:
    """Raises `BadInput` for anything that is not dice, a range or a number."""
    if re.search(r"\d\s+\d", text):
        raise bad_input("not-dice", value=text)
    plain = "".join(text.casefold().translate(_SIGNS).split())
    if stated := re.fullmatch(rf"{_NUMBER}-{_NUMBER}\((.*d.*)\)", plain):
        plain = stated[1]
    if re.fullmatch(_NUMBER, plain):
        dice = Dice(0, 0, int(plain))
    elif span := re.fullmatch(f"({_NUMBER})-({_NUMBER})", plain):
        dice = _for_range(int(span[1]), int(span[2]), text)
    else:
        dice = _written_out(plain, text)
    count, sides = sum(count for count, _ in dice.kinds), max(sides for _, sides in dice.kinds)
    if count > MOST_DICE or sides > MOST_SIDES or max(abs(dice.bonus), dice.times) > MOST_BONUS:
        raise bad_input("dice-too-big", value=text, dice=MOST_DICE, sides=MOST_SIDES, bonus=MOST_BONUS)
    if count - dice.count > MOST_OTHER_DICE:
        raise bad_input("too-many-other-dice", value=text[:200], most=MOST_OTHER_DICE)
    return dice


def _written_out(plain: str, text: str) -> Dice:
    found = re.fullmatch(rf"{_DICE}(?:x(?P<times>{_NUMBER}))?", plain)
    if found and found["terms"] and found["times"]:
        raise bad_input("dice-ambiguous", value=text)
    found = found or re.fullmatch(rf"\({_DICE}\)x(?P<times>{_NUMBER})", plain)
    if not found:
        raise bad_input("not-dice", value=text)
    counts: Counter[int] = Counter()
    bonus, times = 0, int(found["times"] or 1)
    for signs, term in re.findall(r"([+-]*+)([^+-]++)", found["dice"]):
        count, die, sides = term.replace("%", "100").partition("d")
        if not die:
            bonus += int(term) * (-1) ** signs.count("-")
        elif int(count or 1) and int(sides) and times:
            counts[int(sides)] += int(count or 1)
        else:
            raise bad_input("not-dice", value=text)
    first, *others = [(count, sides) for sides, count in counts.most_common()]
    return Dice(*first, bonus, times, tuple(others))


def _for_range(low: int, high: int, text: str) -> Dice:
    """Whole dice, then one die and a constant, then two dice and a constant."""
    if low and high % low == 0 and high // low in REAL_DICE and (low == 1 or high // low >= 4):
        return Dice(low, high // low)
    for count in (1, 2):
        sides, rest = divmod(high - low + count, count)
        if not rest and sides in REAL_DICE:
            return Dice(count, sides, low - count)
    raise bad_input("no-dice-for-range", value=text)
