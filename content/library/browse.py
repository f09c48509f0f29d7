"""Lists catalogue entries for the editors, and checks every file in the user's folder."""

from contextlib import suppress
from typing import Any

from content.book import EncounterReader, book_of
from content.encounters import Encounter, catalogue_of, encounter_from, encounter_of_party, own_encounter_files
from content.i18n.localized_text import Text
from content.library.catalogue import Catalogue
from content.library.editor_support import editor_support_of
from content.library.user_content import UserContent
from content.mistakes import BadInput, Mistake
from content.parsing.validation import Place, Unreadable, read, table_of
from content.rule_sets import RULE_SETS
from content.scenario.sides import PartyForm, with_base

CHECKED_TOGETHER = 50


def names_of(kind: str, catalogue: Catalogue) -> dict[str, Text]:
    """The name of each entry of a kind, by id. An entry with no readable name gets its id."""
    names = {}
    for entry_id in catalogue.ids(kind):
        names[entry_id] = Text(entry_id)
        with suppress(Unreadable):
            table = table_of(*EncounterReader(catalogue, {}).find(kind, entry_id, Place.outside_any_file()))
            names[entry_id] = read(Text, table.get("name", entry_id), Place.outside_any_file())
    return names


def spelt_out(rules: str, table: Any, catalogue: Catalogue) -> dict[str, Any]:
    """A combatant's keys, with those of the creature that it uses as far as they can be read."""
    own: dict[str, Any] = {}
    with suppress(Unreadable):
        own = table_of(table, Place.outside_any_file())
        merged, _ = with_base(book_of(rules), own, EncounterReader(catalogue, {}), Place.outside_any_file())
        return {key: value for key, value in merged.items() if key != "use"}
    return own


def members_of(rules: str, party_id: str, catalogue: Catalogue) -> list[Any]:
    """The members of a catalogue party. Raises `BadInput`."""
    place = Place.outside_any_file()
    with suppress(Unreadable):
        return EncounterReader(catalogue, {}).entry("parties", party_id, PartyForm, place).members
    raise BadInput(place.mistakes, rules)


def own_encounters(user_content: UserContent) -> tuple[dict[str, Encounter], list[BadInput]]:
    """The user's playable encounters by id, and the mistakes in all of the user's files."""
    found, errors = {}, [BadInput(user_content.index.problems)]
    for name, path in own_encounter_files(user_content).items():
        try:
            found[name] = encounter_from(user_content.read(path), user_content)
        except BadInput as error:
            errors.append(error)
    errors += [
        BadInput(_mistakes_in_entries(rules, user_content), rules)
        for rules in RULE_SETS
        if user_content.index.entries[rules]
    ]
    reported: set[str] = set()
    # A broken creature is reported once, and not again for each encounter that uses it.
    for each in errors:
        new = {repr(mistake): mistake for mistake in each.mistakes if repr(mistake) not in reported}
        each.mistakes = list(new.values())
        reported.update(new)
    return found, [error for error in errors if error.mistakes]


def _sound_creatures(rules: str, ids: list[str], catalogue: Catalogue) -> set[str]:
    """Those of the groups in which nothing is wrong. A group is quicker to check than its members one by one."""
    sound: set[str] = set()
    for start in range(0, len(ids), CHECKED_TOGETHER):
        group = ids[start : start + CHECKED_TOGETHER]
        with suppress(BadInput):
            encounter_of_party(rules, [{"use": entry_id} for entry_id in group], catalogue)
            sound.update(group)
    return sound


def _mistakes_in_entries(rules: str, user_content: UserContent) -> list[Mistake]:
    catalogue, support, mistakes = catalogue_of(rules, user_content), editor_support_of(rules), []
    index = user_content.index
    unchecked = {
        key: entry for key, entry in index.entries[rules].items() if entry.document.source not in index.checked
    }
    sound = _sound_creatures(rules, [entry_id for kind, entry_id in unchecked if kind == "creatures"], catalogue)
    for (kind, entry_id), entry in unchecked.items():
        if kind == "creatures" and entry_id in sound:
            continue
        place = Place(entry.document, [], entry.path)
        try:
            if kind == "parties":
                encounter_of_party(rules, members_of(rules, entry_id, catalogue), catalogue)
            elif kind == "creatures":
                encounter_of_party(rules, [{"use": entry_id}], catalogue)
            else:
                encounter_of_party(rules, [support.carrying(kind, entry_id)], catalogue)
        except BadInput as error:
            for mistake in error.mistakes:
                if mistake.source:
                    mistakes.append(mistake)
                else:
                    place.complain(mistake.key, **mistake.facts)
        mistakes += place.mistakes
    return mistakes
