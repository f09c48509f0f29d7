"""The same encounter with more or fewer of one kind of foe."""

from collections import Counter
from dataclasses import dataclass

from content.book import MOST_A_SIDE
from content.encounters import Encounter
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
        entries = self.encounter.entries
        models = (self.members[(2 * n + 1) * len(self.members) // (2 * size)] for n in range(size))
        counts = Counter(id(entries[who]) for who in models)
        ours = {id(entries[who]) for who in self.members}
        tables = {id(entries[who]): entries[who] for who in self._enemies}
        enemies = [
            table | {"count": counts[key]} if key in ours else table
            for key, table in tables.items()
            if counts[key] or key not in ours
        ]
        # A script is written for the foes that it names.
        return self.encounter.rewritten({"enemies": enemies, "script": {}})


def hordes(encounter: Encounter) -> dict[str, Horde]:
    """By the id that each kind's members share, the most numerous first."""
    kinds: dict[str, list[int]] = {}
    for combatant in encounter.everyone.combatants:
        if combatant.side == ENEMIES:
            kinds.setdefault(without_number(combatant.id), []).append(combatant.index)
    return {kind: Horde(encounter, kinds[kind]) for kind in sorted(kinds, key=lambda kind: -len(kinds[kind]))}
