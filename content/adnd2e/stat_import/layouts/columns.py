"""Creatures printed side by side, in text that has kept only spaces between its columns."""

import re

from content.adnd2e.stat_import.labels import REPEATABLE, StatField
from content.adnd2e.stat_import.layouts.blocks import StatBlock

_JOINS = re.compile(r"(?i)[-+/,;&x×:]$|^(?:or|and|to|plus|by|ou|et|à|fl|fly|flying|sw|swim|br|cl|jp|wb|vl|ng)$")
_FIGURE = re.compile(r"-?\d|[½¼]|Var|See|Spec|Nil|None|N/A|By|As|Voir")
_WORD = re.compile(r"(?:[^\s()\[\]]++|\([^()]*+\)|\[[^\[\]]*+\]|\S)++")


def side_by_side(block: StatBlock) -> list[StatBlock]:
    """One block for each column, if two of armour class, Hit Dice and THAC0 come in as many. Else the block itself."""
    cells = {item.key: _cells(item.value) for item in block.fields if item.key in ("ac", "hd", "thac0")}
    if "hd" not in cells and (points := next((item for item in block.fields if item.key == "hp"), None)):
        # Hit points stand in for Hit Dice. With one space between them, they are those of one group.
        cells["hd"] = points.value.split("  ")
    counts = [len(own) for own in cells.values() if len(own) > 1 and all(map(_FIGURE.match, own))]
    width = max(counts, key=counts.count, default=0)
    if counts.count(width) < 2 or len(cells.get("hd", ())) not in (1, width):
        return [block]
    columns = [StatBlock(name, block.line) for name in _names(block, width)]
    for item in block.fields:
        for column, own in zip(columns, _shared_out(item, width), strict=True):
            column.fields.append(own)
    return columns


def _cells(value: str, wrapped: bool = False) -> list[str]:
    """A cell begins with a figure or a capital, unless the word before it leads on to it.

    In a value that is `wrapped`, a last comma or stroke leads on to the line below.
    """
    cells: list[list[str]] = []
    for word in _WORD.findall(value):
        opens = re.match(r"-?\d|[½¼]|[A-Z][a-z]|[A-Z]$|(?:by|see|nil|none)$", word) and word.lower().rstrip(
            "."
        ) not in ("fl", "sw", "br")
        opens = opens or bool(wrapped and re.match(r"\+\d", word) and cells and not cells[-1][-1][-1].isdigit())
        if not cells or (opens and (not _JOINS.search(cells[-1][-1]) or (wrapped and cells[-1][-1][-1] in ",/"))):
            cells.append([])
        cells[-1].append(word)
    return [" ".join(words) for words in cells]


def _repeated(value: str, width: int) -> list[str]:
    words = value.split()
    each = len(words) // width
    return [" ".join(words[:each])] * width if each and words == words[:each] * width else []


def _wrapped_cells(lines: tuple[str, ...], width: int) -> list[str]:
    """Each line has a part of every cell, or else the end of the one cell that is unfinished. Empty otherwise."""
    cells = [""] * width
    for line in filter(None, lines):
        parts = _repeated(line, width) or _cells(line, wrapped=True)
        unfinished = [place for place, cell in enumerate(cells) if cell and _JOINS.search(cell.split()[-1])]
        if len(parts) != width and len(unfinished) != 1:
            return []
        for place, part in enumerate(parts) if len(parts) == width else [(unfinished[0], line)]:
            cells[place] = f"{cells[place]} {part}".strip()
    return cells


def _shared_out(item: StatField, width: int) -> list[StatField]:
    cells = _cells(item.value)
    if found := _repeated(item.value, width) or (item.lines and _wrapped_cells(item.lines, width)):
        cells = found
    elif len(aligned := re.split(r" {2,}", item.value)) == width:
        cells = aligned
    if len(cells) == width:
        return [item._replace(value=cell) for cell in cells]
    if (len(cells) <= 1 and "  " not in item.value) or item.key in ("", "unused", "description"):
        return [item] * width
    if item.key in ("offence", "defence") and (cells := _between_nils(item.value, width)):
        return [item._replace(value=cell) for cell in cells]
    key = "uneven" if item.key in ("attacks", "damage") else "unshared" if item.key in REPEATABLE else "unused"
    return [item._replace(key=key)] * width


def _between_nils(value: str, width: int) -> list[str]:
    """`Nil` and `See below` are whole cells, so what stands between them may be one too."""
    cells = [cell.strip() for cell in re.split(r"\b(Nil|None|See [Bb]elow)\b", value) if cell.strip()]
    return cells if len(cells) == width else []


def _names(block: StatBlock, width: int) -> list[str]:
    for names in (re.split(r" {2,}", block.heading), block.heading.split()):
        if len(names) == width:
            return [f"{block.title}, {name}" if block.title else name for name in names]
    return [f"{block.heading[:50]} #{number}" for number in range(1, width + 1)]
