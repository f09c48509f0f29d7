"""Encounters written as TOML for people to read, and stat lines with the account of how they were read."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import replace
from textwrap import wrap
from typing import Any

import tomlkit

from content.catalogue import Catalogue
from content.files import plain_text
from content.language import Language
from content.mistakes import BadInput
from content.names import printable
from content.workshop import Answers, Imported, Remark, workshop_of
from engine.core.fight import SIDES
from engine.core.notation import slug

STAT_LINE_RULES = "adnd2e"
"""Those of the `import` command."""
COMMENT_WIDTH = 100

_FIRST_KEYS = ("title", "rules", "preset", "options", "field")
_ENTRY_FIRST_KEYS = ("use", "id", "name", "count")


def as_toml(data: Mapping[str, Any]) -> str:
    """An encounter's data. Each combatant is one table, with its names and gear on their own lines."""
    # The sides keep their order, which settles ties.
    keys = (*_FIRST_KEYS, *(key for key in data if key in SIDES), *data)
    ordered = {key: data[key] for key in keys if data.get(key, {}) != {}}
    for side in SIDES:
        if isinstance(ordered.get(side), list):
            ordered[side] = [_entry(table) for table in ordered[side]]
    return tomlkit.dumps(ordered)


def _entry(table: Mapping[str, Any]) -> dict[str, Any]:
    return {key: _inline(table[key]) for key in (*_ENTRY_FIRST_KEYS, *table) if key in table}


def _inline(value: Any) -> Any:
    if isinstance(value, dict):
        table = tomlkit.inline_table()
        table.update({key: _inline(item) for key, item in value.items()})
        return table
    if isinstance(value, list):
        array = tomlkit.array()
        array.extend(map(_inline, value))
        return array
    return value


def stat_lines(text: str, source: str, catalogue: Catalogue, answers: Answers, say: Language) -> list[Imported]:
    """Raises `BadInput` if the text has no stat line. It is read under the rules that `say` speaks of."""
    reader = workshop_of(say.rules).read_stat_lines
    assert reader
    lines = plain_text(text).replace("\f", "\n").split("\n")
    try:
        creatures = reader("\n".join(map(printable, lines)), catalogue, answers, say("import-unnamed"))
    except BadInput as error:
        raise BadInput([replace(mistake, source=source) for mistake in error.mistakes], say.rules) from None
    namesakes = Counter(slug(creature.name) for creature in creatures)
    for creature in creatures:
        creature.mistakes = [replace(mistake, source=source) for mistake in creature.mistakes]
        if namesakes[slug(creature.name)] > 1:
            # Counted entries are numbered on, where two plain ones would clash.
            creature.entries = [{"count": 1} | entry for entry in creature.entries]
    return creatures


def account(creature: Imported, say: Language) -> dict[str, list[str]]:
    """What was read, derived and left out, in words."""

    def said(remarks: list[Remark]) -> list[str]:
        return [say(f"remark-{remark.key}", **remark.facts) for remark in remarks]

    return {"read": said(creature.read), "derived": said(creature.derived), "left_out": creature.left_out}


def as_entries(creature: Imported, say: Language) -> str:
    """To append to an encounter file. It opens with a line end, in case the file's last line lacks one."""
    return "\n" + "".join(f"# {line}\n" for line in _comments(creature, say)) + as_toml({"enemies": creature.entries})


def _comments(creature: Imported, say: Language) -> Iterator[str]:
    yield creature.name
    for part, lines in account(creature, say).items():
        if lines:
            yield from wrap(say(f"import-{part}", items=" · ".join(lines)), COMMENT_WIDTH, subsequent_indent="  ")
