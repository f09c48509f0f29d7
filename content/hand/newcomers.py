"""Entries of an encounter file, as the act that adds them to a fight."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

import msgspec
from msgspec.structs import astuple

from content.book import ARRIVAL_KEYS, Book, CombatantForm, EncounterReader, book_of
from content.library.catalogue import Catalogue
from content.library.editor_support import editor_support_of
from content.mistakes import BadInput
from content.parsing.validation import Place, Unreadable, read, table_of
from content.scenario.field_rules import read_threat
from content.scenario.labels import EncounterLabels
from content.scenario.sides import Member, read_sides
from engine.core.events import Name
from engine.core.fight import OTHER_SIDE, Combatant, Side
from engine.core.hand.acts import Add


def addition(labels: EncounterLabels, catalogue: Catalogue, entries: Sequence[Any], side: Side) -> Add:
    """Under the rules and switches of a fight. Raises `BadInput`."""
    place = Place.outside_any_file()
    with suppress(Unreadable):
        return read_addition(book_of(labels.rules), EncounterReader(catalogue, labels.options), entries, side, place)
    raise BadInput(place.mistakes, labels.rules)


def read_addition(book: Book, encounter: EncounterReader, entries: Sequence[Any], side: Side, place: Place) -> Add:
    """Raises `Unreadable`."""
    combatants: list[dict[str, Any]] = []
    tables: list[dict[str, Any]] = []
    own: dict[str, dict[str, Any]] = {}
    summons: dict[str, dict[str, Any]] = {}
    known_mistakes = len(place.mistakes)
    for number, entry in enumerate(entries):
        here = place.at(number)
        table = {key: value for key, value in table_of(entry, here).items() if key not in ARRIVAL_KEYS}
        count = read(CombatantForm, {"count": table.get("count", 1)}, here).count or 1
        one = {key: value for key, value in table.items() if key != "count"}
        reader = EncounterReader(encounter.catalogue, encounter.options)
        member = _member(book, one, side, reader, here)
        model = member.combatant
        model.name = Name(*astuple(member.name))
        read_threat(book, member, reader)
        summons |= {summoned.id: _as_json(summoned) for summoned in book.summonable(reader, here)}
        if len(place.mistakes) > known_mistakes:
            raise Unreadable
        model.words = tuple([(thing, Name(*astuple(text))) for thing, text in reader.names.items()])
        combatants += [_as_json(model)] * count
        tables.append(table)
        for (kind, entry_id), used in reader.own.items():
            own.setdefault(kind, {})[entry_id] = used.data
    return Add(tuple(combatants), side, tuple(tables), own, tuple(summons.values()))


def _as_json(model: Combatant) -> dict[str, Any]:
    return msgspec.json.decode(msgspec.json.encode(model), type=dict[str, Any])


def _member(book: Book, table: dict[str, Any], side: Side, reader: EncounterReader, place: Place) -> Member:
    """It is read as a side of one against a stand-in, and that side is then left out of its mistakes' paths."""
    opponent = {**editor_support_of(book.rules.id).anybody, "id": "0+0"}
    known, within = len(place.mistakes), (*place.path, side, 0)
    try:
        return read_sides(book, {side: [table], OTHER_SIDE[side]: [opponent]}, reader, place)[0]
    finally:
        for number, mistake in enumerate(place.mistakes[known:], known):
            if mistake.path[: len(within)] == within:
                place.mistakes[number] = replace(mistake, path=(*place.path, *mistake.path[len(within) :]))
