"""Reading the two sides of an encounter: `use`, `count`, ids and names."""

from collections import Counter
from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple

from msgspec import Struct

from content.book import MOST_A_SIDE, Book, CombatantForm, EncounterReader, Placement
from content.i18n.localized_text import Text
from content.library.editor_support import editor_support_of
from content.mistakes import Mistake
from content.parsing.validation import Id, Place, Unreadable, read, table_of
from engine.core.fight import ENEMIES, SIDES, Combatant, Side
from engine.core.notation import slug

LONGEST_NAME = 60
LONGEST_LIST = 100

_STANDING_ALONE = ("unknown", "misspelt", "expected", "out-of-range", "not-", "dice-", "no-dice", "hit-dice")
"""How the mistakes begin that leaving out another key cannot have caused."""


class PartyForm(Struct, frozen=True):
    """A ready-made party of the catalogue, which `party = "ID"` brings in."""

    name: Text
    members: list[Any]


class _Entry(NamedTuple):
    side: Side
    table: dict[str, Any]
    merged: dict[str, Any]
    """With the keys of the creature that it uses."""
    form: CombatantForm
    place: Place
    stem: str
    name: Text
    generic: bool
    """It has neither id nor name of its own, so others may share its stem."""

    @property
    def known_from(self) -> int:
        """The round in which the other side learns of it, or 0 if it knows from the start."""
        return 0 if self.form.announced else self.form.arrives or 0


class Member(NamedTuple):
    combatant: Combatant
    name: Text
    entry: dict[str, Any]
    """The table that it was read from."""
    form: CombatantForm
    """All of an entry's `count` share it."""
    place: Place

    @property
    def is_late(self) -> bool:
        return bool(self.form.arrives or self.form.reserve)


def read_sides(book: Book, top: dict[str, Any], reader: EncounterReader, place: Place) -> list[Member]:
    """Everyone in the file's order, but those who arrive later last, by round, and reserves after them.

    Raises `Unreadable` once every entry has been tried.
    """
    known_mistakes = len(place.mistakes)
    entries: list[_Entry] = []
    for side in [side for key in top for side in SIDES if side == key]:
        with suppress(Unreadable):
            entries += _side(book, side, top[side], reader, place.at(side))
    members: list[Member] = []
    taken: set[str] = set(SIDES)
    placements = _numbered(entries)
    previous: _Entry | None = None
    model: Combatant | None = None
    for entry, who, name in placements:
        if who in taken:
            entry.place.complain("id-reserved" if who in SIDES else "id-twice", value=who)
        taken.add(who)
        if entry is not previous:
            previous, model = entry, None
            with suppress(Unreadable):
                model = _combatant(book, entry, reader)
        if model is not None:
            combatant = model.copy()
            combatant.id, combatant.leader = who, entry.form.leader or bool(entry.form.boss)
            members.append(Member(combatant, name, entry.table, entry.form, entry.place))
    if (
        len(members) < len(placements)
        or len(place.mistakes) > known_mistakes
        or len({e.side for e in entries}) < len(SIDES)
    ):
        raise Unreadable
    for side in SIDES:
        if all(entry.form.arrives or entry.form.reserve for entry in entries if entry.side == side):
            raise place.at(side).complain("all-arrive-later")
    members.sort(key=lambda member: (member.form.reserve, member.form.arrives or 0))
    for index, member in enumerate(members):
        member.combatant.index = index
    return members


def _combatant(book: Book, entry: _Entry, reader: EncounterReader) -> Combatant:
    """The one that all of an entry's `count` are copies of."""
    placement = Placement(index=0, id=entry.stem, side=entry.side, sex=entry.form.sex, zone=entry.form.zone)
    before = len(entry.place.mistakes)
    try:
        return book.combatant(entry.form, placement, reader, entry.place)
    except Unreadable:
        _find_the_rest(book, entry.merged, reader, entry.place, entry.place.mistakes[before:])
        raise


def _find_the_rest(
    book: Book, table: dict[str, Any], reader: EncounterReader, place: Place, found: list[Mistake]
) -> None:
    """A combatant is given up at a key that is wrong. Try again without it, to tell of the others too."""
    placement = Placement(index=0, id="", side=SIDES[0], sex=None, zone=1)
    while blamed := {key for key in table if any(_is_at(mistake, place.at(key)) for mistake in found)}:
        table = {key: value for key, value in table.items() if key not in blamed}
        found = []
        trial = replace(place, mistakes=found)
        with suppress(Unreadable):
            book.combatant(
                read(book.combatant_form, {**editor_support_of(book.rules.id).anybody, **table}, trial),
                placement,
                reader,
                trial,
            )
        place.mistakes.extend(m for m in found if m.key.startswith(_STANDING_ALONE) and m not in place.mistakes)


def _is_at(mistake: Mistake, place: Place) -> bool:
    return mistake.source == place.document.source and mistake.path[: len(place.path)] == place.path


def _side(book: Book, side: Side, value: object, reader: EncounterReader, place: Place) -> list[_Entry]:
    listed_at = place
    if isinstance(value, str):
        party, party_at = reader.find("parties", read(Id, value, place), place)
        value, listed_at = read(PartyForm, party, party_at).members, party_at.at("members")
    tables = read(list[Any], value, listed_at)
    if not tables:
        raise place.complain("empty-side")
    entries = []
    for number, table in enumerate(tables[: MOST_A_SIDE + 1]):
        with suppress(Unreadable):
            entries.append(_entry(book, side, table, reader, listed_at.at(number)))
    if sum(entry.form.count or 1 for entry in entries) > MOST_A_SIDE:
        raise place.complain("too-many-combatants", most=MOST_A_SIDE)
    return entries


def _entry(book: Book, side: Side, value: object, reader: EncounterReader, place: Place) -> _Entry:
    own = table_of(value, place)
    merged, place = with_base(book, own, reader, place)
    if overlong := [key for key, item in merged.items() if isinstance(item, list) and len(item) > LONGEST_LIST]:
        raise place.at(overlong[0]).complain("list-too-long", most=LONGEST_LIST)
    before = len(place.mistakes)
    try:
        form = read(book.combatant_form, merged, place)
    except Unreadable:
        _find_the_rest(book, merged, reader, place, place.mistakes[before:])
        raise
    if form.reserve and form.arrives:
        place.at("arrives").complain("arrives-or-reserve")
    if form.announced and not (form.arrives or form.reserve):
        place.at("announced").complain("needs-key", value="announced", other="arrives")
    name = form.name or Text(form.id or form.use or "")
    if not name.into("en"):
        raise place.complain("nameless")
    name = checked_name(name, LONGEST_NAME, place)
    generic = "id" not in own and "name" not in own
    stem = form.id or (form.use if generic else slug(name.into("en")))
    if not stem:
        raise place.at("name").complain("needs-id", value=name.into("en"))
    return _Entry(side, own, merged, form, place, stem, name, generic)


def checked_name(name: Text, most: int, place: Place) -> Text:
    """The `name` of the table at `place`, on one line. Raises `Unreadable` if it has over `most` characters."""
    if max(len(name.en), len(name.fr)) > most:
        raise place.at("name").complain("text-too-long", most=most)
    return Text(name.en.replace("\n", " "), name.fr.replace("\n", " "), name.gender, name.common)


def with_base(book: Book, own: dict[str, Any], reader: EncounterReader, place: Place) -> tuple[dict[str, Any], Place]:
    """An entry's own keys, over those of the creature that it uses, which may itself use another.

    The place that comes with them points a mistake in one of the user's own creatures to that creature's file.
    """
    merged, table, here = dict(own), own, place
    used: set[str] = set()
    borrowed: dict[str | int, Place] = {}
    while "use" in table:
        base_id = reader.catalogue.id_of("creatures", read(Id, table["use"], here.at("use")))
        if base_id in used:
            raise here.at("use").complain("uses-itself", value=base_id)
        used.add(base_id)
        data, here = reader.find("creatures", base_id, here.at("use"))
        table = table_of(data, here)
        if ("creatures", base_id) in reader.own:
            borrowed |= {key: here for key in table if key not in merged}
        displaced = {pair[1 - given] for pair in book.rivals for given in (0, 1) if pair[given] in merged}
        merged = {key: item for key, item in table.items() if key not in displaced} | merged
    return merged, replace(place, borrowed=borrowed)


def _numbered(entries: list[_Entry]) -> list[tuple[_Entry, str, Text]]:
    """Each combatant's entry, id and name. Entries of one kind are numbered on: goblins 1 to 7, then 8 to 10.

    Latecomers are numbered last, and the unannounced as they arrive, so that no number tells of someone to come.
    Kinds that share a name, under different ids, share the numbers that are shown.
    """

    def turn(place: int) -> tuple[int, bool, int, bool]:
        entry = entries[place]
        return entry.known_from, entry.form.reserve, entry.form.arrives or 0, entry.stem not in typed_as_shown

    # `Goblin 3` is read as the id `goblin-3`, so for these kinds the two numbers must agree.
    typed_as_shown = {entry.stem for entry in entries if entry.stem == slug(entry.name.into("en"))}
    last_id, last_shown = Counter[str](), Counter[str]()
    named: list[list[tuple[_Entry, str, Text]]] = [[] for _ in entries]
    for place in sorted(range(len(entries)), key=turn):
        entry, name = entries[place], entries[place].name.into("en")
        kind = [other for other in entries if other.stem == entry.stem]
        if not _has_a_number(entry, kind):
            named[place].append((entry, entry.stem, entry.name))
            continue
        if entry.stem == slug(name) and (entry.form.arrives or entry.form.reserve):
            last_id[entry.stem] = max(last_id[entry.stem], last_shown[name])
        known = [other for other in kind if other.known_from <= entry.known_from]
        is_alone = entry.name.common and sum(other.form.count or 1 for other in known) == 1
        shows_it = _has_a_number(entry, known) and not is_alone
        for _ in range(entry.form.count or 1):
            last_id[entry.stem] += 1
            last_shown[name] = max(last_shown[name] + 1, last_id[entry.stem])
            shown = entry.name.followed_by(f" {last_shown[name]}" if shows_it else "")
            named[place].append((entry, f"{entry.stem}-{last_id[entry.stem]}", shown))
    return [each for of_entry in named for each in of_entry]


def _has_a_number(entry: _Entry, kind: list[_Entry]) -> bool:
    """`kind` is the entries that share its stem, itself included."""
    # Two foes of one name are numbered too, as when a monster has been imported twice.
    namesakes = sum(other.side == ENEMIES and not (other.form.count or other.form.id) for other in kind)
    has_namesake = entry.side == ENEMIES and not entry.form.id and namesakes > 1
    return entry.form.count is not None or has_namesake or (entry.generic and len(kind) > 1)
