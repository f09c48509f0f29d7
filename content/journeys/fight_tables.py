"""The part of a journey's fights that is an encounter's: the keys that they share, and a built-in one's reuse."""

from contextlib import suppress

from content.book import Book
from content.encounters import built_in, load_encounter
from content.journeys.forms import FightForm
from content.parsing.toml_files import TomlTable
from content.parsing.validation import Id, Place, Unreadable, read, table_of
from engine.core.fight import PARTY

_THE_JOURNEYS = ("rules", "preset", "party", "script", "summary", "difficulty")
"""An encounter's keys that a fight cannot give."""
_TABLES = ("field", "options")


def with_encounters(top: TomlTable, book: Book, place: Place) -> TomlTable:
    """A journey's data, with each fight's `encounter` replaced by its keys, so that a saved journey is whole."""
    top, fights = dict(top), {}
    for name, fight in table_of(top.get("fights", {}), place.at("fights")).items():
        at = place.at("fights", name.replace("_", "-"))
        fights[name.replace("_", "-")] = fight
        with suppress(Unreadable):
            if "encounter" in (table := table_of(fight, at)):
                borrowed = _keys_of(read(Id, table.pop("encounter"), at.at("encounter")), book, at.at("encounter"))
                for kind in (kind for kind in book.kinds if kind in borrowed):
                    top[kind] = borrowed.pop(kind) | table_of(top.get(kind, {}), place.at(kind))
                for key in (key for key in _TABLES if key in table):
                    table[key] = borrowed.get(key, {}) | table_of(table[key], at.at(key))
                fights[name.replace("_", "-")] = borrowed | table
    return top | {"fights": fights}


def _keys_of(name: str, book: Book, place: Place) -> TomlTable:
    known = [known for known, path in built_in().items() if path.is_relative_to(book.folder)]
    if name not in known:
        raise place.unknown("value", name, known)
    encounter = load_encounter(name)
    keys = {key: value for key, value in encounter.source.items() if key not in (*_THE_JOURNEYS, "options")}
    return keys | {"zone": max(c.zone for c in encounter.opening.combatants if c.side == PARTY)}


def own_keys_of(top: TomlTable, book: Book, place: Place) -> tuple[TomlTable, dict[str, TomlTable]]:
    """A journey's data without the keys of its fights that the rule set reads; and those keys, by fight."""
    shared = set(book.encounter_form.__struct_encode_fields__) - {*_THE_JOURNEYS, *FightForm.__struct_fields__}
    fights, encounter_keys = dict(top["fights"]), {}
    for name, fight in top["fights"].items():
        with suppress(Unreadable):
            table = table_of(fight, place.at("fights", name))
            fights[name] = {key: value for key, value in table.items() if key not in shared}
            encounter_keys[name] = {
                key: table_of(value, place.at("fights", name, key)) if key in _TABLES else value
                for key, value in table.items()
                if key in shared and value is not None
            }
    return top | {"fights": fights}, encounter_keys
