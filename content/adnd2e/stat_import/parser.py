"""Stat lines and blocks, in English or French, as entries of an encounter."""

from collections.abc import Callable
from functools import partial

from content.library.catalogue import Catalogue
from content.library.editor_support import Answers, Imported


def read_stat_lines(text: str, catalogue: Catalogue, answers: Answers, unnamed: str) -> list[Callable[[], Imported]]:
    """For each creature of the text, a function that reads it. Raises `BadInput` if the layout is broken."""
    # Their patterns take a fifth of a second to compile, which a game that imports nothing should not wait for.
    from content.adnd2e.stat_import.entries import read_creature
    from content.adnd2e.stat_import.layouts.finding import find_blocks
    from content.adnd2e.stat_import.reading import Names

    names = Names(catalogue)
    found = enumerate(find_blocks(text))
    return [partial(read_creature, block, names, partial(answers, number), unnamed) for number, block in found]
