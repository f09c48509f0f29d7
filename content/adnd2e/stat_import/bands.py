"""A block for several sizes of a creature may give a field once for each: `2 HD: 1-8, 4-6 HD: 2-16`."""

import re

from content.adnd2e.stat_import.labels import StatField
from content.adnd2e.stat_import.reading import CreatureReading

_BAND = (
    r"(?<![\d,-])(?P<low>\d\d?)(?:\+\d\d?)?(?: ?(?:-|to|or|and|à|et) ?(?P<high>\d\d?)(?:\+\d\d?)?)?(?P<open>\+)?"
    r" ?(?i:hd|dv|hit dice)"
)
_BEFORE_A_VALUE = re.compile(rf"{_BAND}(?: ?[:=] ?|\) | (?=\d))")
_AFTER_A_VALUE = re.compile(rf" (?:\((?:if |at |for )?|at |for ){_BAND}\)?")


def for_its_hit_dice(creature: CreatureReading, item: StatField) -> StatField:
    """With only the value for the creature's Hit Dice, or with none if there is none for them."""
    text = item.value
    if not re.search("(?i)hd|dv|dice", text):
        return item
    if (bands := list(_BEFORE_A_VALUE.finditer(text))) and bands[0].start() <= 1:
        ends = [*(band.start() for band in bands[1:]), len(text)]
        values = [text[band.end() : end] for band, end in zip(bands, ends, strict=True)]
    elif len(bands := list(_AFTER_A_VALUE.finditer(text))) > 1:
        starts = [0, *(band.end() for band in bands[:-1])]
        values = [text[start : band.start()] for band, start in zip(bands, starts, strict=True)]
    else:
        return item
    own = re.match(r"\d+", str(creature.keys.get("hd", "")))
    fitting = (value for band, value in zip(bands, values, strict=True) if not own or _holds(band, int(own[0])))
    if (value := next(fitting, "").strip(" ,;/(")) and own:
        creature.remark("first-figure", typed=str(item)[:200], value=value)
    elif not value:
        creature.keep_as_note(item.as_note())
    return item._replace(value=value or (values[0] if item.key in ("attacks", "damage") else ""))


def _holds(band: re.Match[str], hit_dice: int) -> bool:
    low = int(band["low"])
    return low <= hit_dice and (bool(band["open"]) or hit_dice <= max(low, int(band["high"] or 0)))
