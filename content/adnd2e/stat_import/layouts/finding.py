"""Finds the creatures of a text, whichever way it is laid out."""

import re
from collections.abc import Iterator
from itertools import groupby

from content.adnd2e.stat_import.labels import Row
from content.adnd2e.stat_import.layouts.blocks import Record, StatBlock, blocks
from content.adnd2e.stat_import.layouts.columns import side_by_side
from content.adnd2e.stat_import.layouts.formats import documents
from content.adnd2e.stat_import.layouts.markup import without_markup
from content.adnd2e.stat_import.layouts.records import records
from content.adnd2e.stat_import.layouts.tables import csv_table, read_lines, read_table
from content.mistakes import bad_input
from content.parsing.toml_limits import LONGEST_WRITTEN

MOST_PARAGRAPHS = 10
_FENCE = re.compile(r"---|(?:```|~~~)[\w-]*+|\+\+\+")
"""Front matter, each document of a YAML file, and code in Markdown stand between such lines."""


def find_blocks(text: str) -> list[StatBlock]:
    """Raises `BadInput`."""
    found = blocks(_parts(text))
    for _, run in groupby(found, lambda block: (block.line, block.fields[-1:] and block.fields[0].line)):
        # The description under a table is that of each of its columns.
        *others, last = run
        below = [item for item in last.fields if item.key == "description" and not item.label][:MOST_PARAGRAPHS]
        for block in others if last.fields and last.fields[0].line > last.line else ():
            block.fields += below
    return [column for block in found for column in side_by_side(block)]


def _parts(text: str) -> Iterator[Row | Record]:
    lines = list(enumerate(text.split("\n"), 1))
    for is_a_fence, run in groupby(lines, lambda line: bool(_FENCE.fullmatch(line[1].rstrip()))):
        if not is_a_fence:
            numbers, texts = zip(*run, strict=True)
            section, first = "\n".join(texts), numbers[0]
            yield from records(documents(section, first), section, first) or _printed(section, first)


def _printed(text: str, first_line: int) -> Iterator[Row | Record]:
    table = csv_table(text, first_line) if "<" in text else []
    text = text if table else without_markup(text)
    lines = list(enumerate(text.split("\n"), first_line))
    for number, line in lines:
        if len(line) > LONGEST_WRITTEN:
            raise bad_input("text-too-long", line=number, most=LONGEST_WRITTEN)
    table = table or csv_table(text, first_line)
    yield from read_table(table) if table else read_lines(lines)
