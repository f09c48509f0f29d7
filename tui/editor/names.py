"""Names for new parties, heroes, foes and gear."""

from collections.abc import Iterable
from itertools import count

from engine.core.notation import slug

LONGEST_NAME = 40


def unused_name(name: str, taken: Iterable[str], most: int = LONGEST_NAME) -> str:
    """`name`, or else `name 2`, `name 3`…, in at most `most` characters."""
    slugs = set(map(slug, taken))
    names = (name[:most] if number == 1 else f"{name[: most - 4]} {number}" for number in count(1))
    return next(name for name in names if slug(name) not in slugs)
