"""An encounter with another party in place of its own."""

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from content.encounters import Encounter, encounter_of_party
from content.i18n.localized_text import Text
from engine.core.fight import PARTY, Combatant
from engine.core.notation import slug

_NAMES_A_COMBATANT = ("who", "spokesman")
_PROSE = ("en", "fr", "intro", "summary", "story", "label", "hint")


class _Hero(NamedTuple):
    combatant: Combatant
    name: Text
    table: dict[str, Any]


def with_party(encounter: Encounter, members: Sequence[Any], source: str = "") -> Encounter:
    """The newcomers take the old party's places, the toughest in front, and its parts in meetings and goals.

    A script is written for those whom it names, so it is dropped. `source` names the party. Raises `BadInput`.
    """
    old = _heroes(encounter)
    new = _heroes(encounter_of_party(encounter.playbill.rules, members, encounter.catalogue, source))
    foes = {combatant.id for combatant in encounter.everyone.combatants if combatant.side != PARTY}
    taken = foes | {hero.combatant.id for hero in new}
    ids, tables = {}, []
    for hero, zone in zip(new, _zones(old, new), strict=True):
        who = hero.combatant.id
        who = ids[hero.combatant.id] = _free(who, taken) if who in foes else who
        table = {key: value for key, value in hero.table.items() if key != "count"} | {"zone": zone}
        if "count" in hero.table or who != slug(hero.name.into("en")):
            table |= {"id": who, "name": hero.name.written()}
        tables.append(table)
    parts = _parts(old, new)
    recast = _Recast(
        {was.combatant.id: ids[now.combatant.id] for was, now in parts},
        {was.name.into(code): now.name.into(code) for was, now in parts for code in ("fr", "en")},
    )
    kept = {"enemies", "party", "script", *encounter.catalogue.kinds}
    keys = {key: recast.of(value, key) for key, value in encounter.source.items() if key not in kept}
    field = {"zones": encounter.opening.zones} | {slug(key): value for key, value in keys.get("field", {}).items()}
    return encounter.rewritten(keys | {"party": tables, "field": field, "script": None, "difficulty": None})


def _heroes(encounter: Encounter) -> list[_Hero]:
    everyone = map(_Hero, encounter.everyone.combatants, encounter.names, encounter.entries)
    return [hero for hero in everyone if hero.combatant.side == PARTY]


def _free(who: str, taken: set[str]) -> str:
    while who in taken:
        who += "-hero"
    return who


def _zones(old: list[_Hero], new: list[_Hero]) -> list[int]:
    placements = sorted((hero.combatant.zone for hero in old), reverse=True)
    ranks = sorted(range(len(new)), key=lambda n: -new[n].combatant.max_health)
    return [placements[ranks.index(n) * len(placements) // len(new)] for n in range(len(new))]


def _parts(old: list[_Hero], new: list[_Hero]) -> list[tuple[_Hero, _Hero]]:
    """Who plays whom: a namesake, else someone who has no part yet, of the same sex if the pronouns can be kept."""
    parts: list[tuple[_Hero, _Hero]] = []
    old_ids = {hero.combatant.id for hero in old}
    busy = {hero.combatant.id for hero in new} & old_ids
    for was in old:
        part = was.combatant
        fits = [(c.id != part.id, not c.health, c.id in busy, c.sex != part.sex) for c, _, _ in new]
        now = new[fits.index(min(fits))]
        busy.add(now.combatant.id)
        parts.append((was, now))
    return parts


class _Recast:
    def __init__(self, ids: dict[str, str], names: dict[str, str]) -> None:
        self._ids, self._names = ids, names
        self._name = re.compile(rf"\b(?:{'|'.join(map(re.escape, sorted(names, key=len, reverse=True)))})\b")

    def of(self, value: Any, key: str) -> Any:
        if isinstance(value, dict):
            return {inner: self.of(item, slug(inner)) for inner, item in value.items()}
        if isinstance(value, list):
            return [self.of(item, key) for item in value]
        if isinstance(value, str) and key in _NAMES_A_COMBATANT:
            return self._ids.get(slug(value), value)
        if isinstance(value, str) and key in _PROSE:
            return self._name.sub(lambda found: self._names[found[0]], value)
        return value
