"""The same encounter with more or fewer of one kind of foe."""

from collections import Counter
from dataclasses import dataclass
from typing import Any

from content.book import MOST_A_SIDE
from content.encounters import Encounter
from content.mistakes import BadInput
from engine.core.fight import ENEMIES
from engine.core.notation import without_number


@dataclass(frozen=True)
class Horde:
    """The foes of one kind, by their places in the fight's list."""

    encounter: Encounter
    members: list[int]

    @property
    def most(self) -> int:
        return MOST_A_SIDE - len(self._enemies) + len(self.members)

    @property
    def _enemies(self) -> list[int]:
        return [combatant.index for combatant in self.encounter.everyone.combatants if combatant.side == ENEMIES]

    def of_size(self, size: int) -> Encounter:
        """They keep their proportions, so twice 7 spears and 3 slings is 14 and 6. Raises `BadInput`."""
        try:
            return self._with_tables(self._numbered(size))
        except BadInput:
            if len(self.members) > 1:
                raise
        # A goal or a meeting names it, so it keeps its id and its part, and only its copies are numbered.
        (who,) = self.members
        table, its_id = self.encounter.entries[who], self.encounter.everyone.combatants[who].id
        copies = [table | {"count": size - 1}] if size > 1 else []
        return self._with_tables({id(table): [table | {"id": its_id}, *copies]})

    def _numbered(self, size: int) -> dict[int, list[dict[str, Any]]]:
        entries = self.encounter.entries
        models = (self.members[(2 * n + 1) * len(self.members) // (2 * size)] for n in range(size))
        counts = Counter(id(entries[who]) for who in models)
        ours = {id(entries[who]): entries[who] for who in self.members}
        return {key: [table | {"count": counts[key]}] if counts[key] else [] for key, table in ours.items()}

    def _with_tables(self, replacements: dict[int, list[dict[str, Any]]]) -> Encounter:
        """`replacements` are by the `id()` of the entry whose place they take."""
        entries = self.encounter.entries
        tables = {id(entries[who]): entries[who] for who in self._enemies}
        enemies = [each for key, table in tables.items() for each in replacements.get(key, [table])]
        # A script is written for the foes that it names.
        return self.encounter.rewritten({"enemies": enemies, "script": {}})


def hordes(encounter: Encounter) -> dict[str, Horde]:
    """By the id that each kind's members share, the most numerous first, but reserves, who may never come, last."""
    kinds: dict[str, list[int]] = {}
    for combatant in encounter.everyone.combatants:
        if combatant.side == ENEMIES:
            kinds.setdefault(without_number(combatant.id), []).append(combatant.index)
    ranked = sorted(kinds, key=lambda kind: (encounter.is_reserve(kinds[kind][0]), -len(kinds[kind])))
    return {kind: Horde(encounter, kinds[kind]) for kind in ranked}
