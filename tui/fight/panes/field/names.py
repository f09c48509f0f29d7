"""Short names for a crowded field: a whole word of each name, and never the same for two kinds."""

from collections import Counter
from functools import lru_cache
from itertools import takewhile

from tui.terminal.text import width_of

SHORT_ENOUGH = 8
LEAST_LETTERS = 3


@lru_cache(32)
def short_names(kinds: frozenset[tuple[str, bool]], noun_first: bool, enough: int = SHORT_ENOUGH) -> dict[str, str]:
    """For each kind's name, given with whether it is a common noun: `chief` for `Goblin chief` among goblins.

    `noun_first` is for a language that puts a noun before its adjectives. A name of `enough` cells is kept whole.
    """
    uses = Counter(word for kind, _ in kinds for word in set(kind.replace(",", " ").lower().split()))

    def shortened(kind: str, common: bool) -> str:
        words = kind.replace(",", " ").split()
        if not common:
            # `Anselm` of `Brother Anselm`, and `Gnash` of `Gnash the Terrible`.
            first = takewhile(lambda word: not word.islower(), kind.partition(",")[0].split())
            words = [word for word in first if uses[word.lower()] == 1] or words
        own = [word for word in words if uses[word.lower()] == 1 and len(word) >= LEAST_LETTERS]
        if width_of(kind) <= enough or not own:
            return kind
        word = own[0 if common and noun_first else -1]
        return word[0].upper() + word[1:]

    return {kind: shortened(kind, common) for kind, common in kinds}
