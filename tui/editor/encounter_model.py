"""An encounter that is being built: its data, the changes that can be made to it, and its mistakes."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from msgspec.structs import replace

from content.book import ARRIVAL_KEYS, MOST_A_SIDE, EncounterForm, Switch, book_of
from content.encounters import Encounter, catalogue_of, encounter_from
from content.library.catalogue import Catalogue, own_entries
from content.library.user_content import UserContent
from content.mistakes import BadInput, Mistake
from content.parsing.toml_files import Document, TomlTable
from content.parsing.validation import Place
from content.scenario.swap_party import with_party
from engine.core.field import MOST_ZONES
from engine.core.fight import ENEMIES, PARTY, SIDES, Side
from engine.core.notation import slug
from saves.drafts import Draft
from saves.parties import Party
from saves.store.merge import MergeConflict, merge

ZONES, HEROES_ZONE, FOES_ZONE = 4, 2, 3
PLACEMENT_KEYS = ("zone", *ARRIVAL_KEYS)
"""They belong to an encounter, and stay out of a party or the bestiary."""
THREAT_KEYS = ("boss", "wind_ups")
FIELD_LISTS = ("ground", "things", "goals")
STARTING_PRESET = "published"


def starting_switches(rules: str) -> TomlTable:
    """A new encounter or party plays the full game, where the rule set has such a preset. A file's default differs."""
    return {"preset": STARTING_PRESET} if STARTING_PRESET in book_of(rules).presets else {}


def blank_draft(rules: str, title: str) -> Draft:
    return Draft(
        {"title": title, "rules": rules, **starting_switches(rules), "field": {"zones": ZONES}, PARTY: [], ENEMIES: []}
    )


def number_in(table: TomlTable, key: str) -> int:
    """Its count or zone, which is 1 while it is not a number."""
    value = table.get(key)
    return value if type(value) is int and value > 0 else 1


def arrival_of(table: TomlTable) -> int | None:
    """The round in which it joins. None if it is there from the start, or while that key is not a round."""
    value = table.get("arrives")
    return value if type(value) is int and value > 0 else None


class EncounterModel:
    def __init__(self, draft: Draft, user_content: UserContent) -> None:
        self.draft, self.user_content = draft, user_content
        self.rules: str = draft.data["rules"]
        self.book = book_of(self.rules)
        self.encounter: Encounter | None = None
        self.mistakes: Sequence[Mistake] = ()
        self._resized: tuple[TomlTable, TomlTable] = {}, {}
        """The two sides before and after the latest run of changes to the number of zones."""
        self.change()

    @property
    def data(self) -> TomlTable:
        return self.draft.data

    @property
    def zones(self) -> int:
        return number_in(self.data["field"], "zones")

    @property
    def preset(self) -> str:
        return str(self.data.get("preset", next(iter(self.book.presets), "")))

    @property
    def options(self) -> dict[str, Switch]:
        return self.book.defaults(self.preset) | dict(self.data.get("options", {}))

    @property
    def switches(self) -> TomlTable:
        """The keys that choose the rules."""
        return {key: self.data[key] for key in ("preset", "options") if key in self.data}

    @property
    def extras(self) -> list[str]:
        """The keys that it came with and that the builder does not edit: story and talk."""
        plain = (*EncounterForm.__struct_fields__, *self.book.kinds)
        return [key for key in self.data if key not in plain or key in ("intro", "summary")]

    def change(self, **keys: Any) -> None:
        """Set keys of the encounter, and check it again. None removes a key."""
        self.draft = replace(self.draft, data={k: v for k, v in (self.data | keys).items() if v is not None})
        self.encounter, self.mistakes = self.check(self.data)

    def check(self, data: TomlTable) -> tuple[Encounter | None, Sequence[Mistake]]:
        try:
            return encounter_from(Document("", "", data), self.user_content), ()
        except BadInput as error:
            return None, error.mistakes

    def cast_ids(self) -> list[str]:
        """Everyone's, even while the field's own keys have mistakes. Empty if a combatant has one."""
        data = {key: value for key, value in self.data.items() if key not in (*FIELD_LISTS, "script", *self.extras)}
        plain = {"boss": False, "wind_ups": [], "reserve": False, "announced": False}
        encounter = self.encounter or self.check(data | {s: [t | plain for t in data[s]] for s in SIDES})[0]
        return [who.id for who in encounter.everyone.combatants] if encounter else []

    def catalogue(self) -> Catalogue:
        """With the encounter's own entries, even while it has mistakes."""
        if self.encounter:
            return self.encounter.catalogue
        catalogue = catalogue_of(self.rules, self.user_content)
        for kind in (kind for kind in self.book.kinds if kind in self.data):
            catalogue = catalogue.joined(own_entries(kind, self.data[kind], Place.outside_any_file()))
        return catalogue

    def set_field(self, **keys: Any) -> None:
        self.change(field=self.data["field"] | keys)

    def set_zones(self, zones: int) -> None:
        """Whoever stood beyond the new end steps back to it, and returns if the field is at once made longer again."""
        now: TomlTable = {side: self.data[side] for side in SIDES}
        before = self._resized[0] if now == self._resized[1] else now
        sides: TomlTable = {s: [t | {"zone": min(number_in(t, "zone"), zones)} for t in before[s]] for s in SIDES}
        self._resized = before, sides
        self.change(field=self.data["field"] | {"zones": zones}, **sides)

    def set_switch(self, switch: str, value: Switch) -> None:
        others = {name: chosen for name, chosen in self.data.get("options", {}).items() if name != switch}
        self.change(options=others | ({switch: value} if value != self.book.defaults(self.preset)[switch] else {}))

    def drop_extras(self) -> None:
        self.change(**dict.fromkeys(self.extras))

    def set_party(self, party_id: str, party: Party) -> None:
        """Put a party in place of the present one."""
        keys: TomlTable = {PARTY: [table | {"zone": min(HEROES_ZONE, self.zones)} for table in party.members]}
        if self.encounter:
            try:
                recast = with_party(self.encounter, party.members).source
                keys = {key: value for key, value in recast.items() if key in self.data and key not in self.book.kinds}
            except BadInput:
                pass  # Its mistakes will show on its heroes' lines.
        self.draft = replace(self.draft, party_name=party.name, party_id=party_id, members=party.members)
        self.change(**keys)

    def await_party(self, party_id: str) -> None:
        """Follow a party that is yet to be made. Its heroes will take the place of all the present ones."""
        self.draft = replace(self.draft, party_id=party_id, members=self._unplaced_heroes())

    def _unplaced_heroes(self) -> list[TomlTable]:
        return [{key: value for key, value in table.items() if key not in PLACEMENT_KEYS} for table in self.data[PARTY]]

    def follow_party(self, party: Party) -> None:
        """Merge in the changes made to the party that the heroes came from, and keep those made to them here."""
        heroes = self._unplaced_heroes()
        with suppress(MergeConflict):
            if (members := merge(self.draft.members, heroes, party.members)) != heroes:
                placed = {_stem(table): _placement(table) for table in self.data[PARTY]}
                self.set_party(self.draft.party_id, replace(party, members=members))
                self.change(party=[table | placed.get(_stem(table), {}) for table in self.data[PARTY]])
        self.draft = replace(self.draft, party_name=party.name, members=party.members)

    def put(self, side: Side, place: int, table: TomlTable | None) -> None:
        """Replace an entry, or with None remove it. The field grows to hold it."""
        tables = list(self.data[side])
        tables[place : place + 1] = [table] if table is not None else []
        zones = max(self.zones, min(MOST_ZONES, number_in(table or {}, "zone")))
        self.change(field=self.data["field"] | {"zones": zones}, **{side: _numbered(tables)})

    def add_foes(self, tables: Sequence[TomlTable]) -> int:
        """Returns the place of the last. A foe identical to an existing entry adds to that entry's count."""
        place, foes = 0, list(self.data[ENEMIES])
        zone = min(FOES_ZONE, self.zones)
        if zone == self.data["field"].get("gap"):
            zone += 1 if zone < self.zones else -1
        for table in tables:
            table = table | {"zone": zone}
            alike = [n for n, foe in enumerate(foes) if foe | {"count": 1} == table | {"count": 1}]
            place = alike[0] if alike else len(foes)
            more = number_in(foes[place], "count") if alike else 0
            foes[place : place + 1] = [table | {"count": number_in(table, "count") + more}]
        self.change(enemies=_numbered(foes))
        return place

    def recount(self, place: int, step: int) -> None:
        foes = self.data[ENEMIES]
        room = MOST_A_SIDE - sum(number_in(table, "count") for table in foes)
        self.put(ENEMIES, place, foes[place] | {"count": max(1, number_in(foes[place], "count") + min(step, room))})

    def move(self, side: Side, place: int, step: int) -> None:
        table = self.data[side][place]
        self.put(side, place, table | {"zone": (number_in(table, "zone") - 1 + step) % self.zones + 1})


def _stem(table: TomlTable) -> str:
    return slug(str(table.get("id") or table.get("name") or table.get("use")))


def _placement(table: TomlTable) -> TomlTable:
    return {key: value for key, value in table.items() if key in PLACEMENT_KEYS}


def _numbered(tables: list[TomlTable]) -> list[TomlTable]:
    """A lone creature goes without a number, unless another entry has its name."""
    namesakes = Counter(map(_stem, tables))
    return [
        {"count": 1} | table
        if namesakes[_stem(table)] > 1
        else {k: v for k, v in table.items() if (k, v) != ("count", 1)}
        for table in tables
    ]
