"""A journey's file, parsed, with every catalogue entry that it could need."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import cached_property
from typing import Any

from content.book import EncounterReader, book_of, rules_of
from content.encounters import Encounter, encounter_from
from content.i18n.localized_text import Text
from content.journeys.fight_tables import own_keys_of, with_encounters
from content.journeys.forms import FightForm, JourneyForm
from content.journeys.hero_adapter import hero_adapter_of
from content.journeys.ranks import usual_ranks
from content.journeys.relic_words import with_relic_words
from content.library.catalogue import Catalogue, own_entries
from content.library.editor_support import editor_support_of
from content.mistakes import BadInput
from content.parsing.toml_files import Document, TomlTable
from content.parsing.validation import Place, Unreadable, read, table_of
from content.scenario.sides import with_base
from engine.core.dice import Dice
from engine.core.travel import Hero, TravelDice

_CONDITIONS = ("when", "unless")


class JourneyDefinition:
    """`data` is all that a saved journey needs to make it again. Raises `BadInput`."""

    built_in = False
    """The tests check such a journey, so a player need not wait for that."""

    def __init__(self, document: Document, catalogue: Catalogue | None = None) -> None:
        """The entries of `catalogue` are copied in, under the document's own."""
        self.place = place = Place(document, [])
        with suppress(Unreadable):
            top = table_of(document.data, place)
            self.book = book_of(rules_of(top, place))
            if not (hero_adapter := hero_adapter_of(self.book.rules.id)):
                raise place.at("rules").complain("journey-not-under-these-rules")
            self.hero_adapter = hero_adapter
            top = with_relic_words(with_encounters(top, self.book, place), self.book.rules.id, hero_adapter)
            top.setdefault("ranks", usual_ranks())
            joined = catalogue or Catalogue(())
            for kind in self.book.kinds:
                joined = joined.joined(own_entries(kind, top.pop(kind, {}), place.at(kind)))
            own, self._encounter_keys = own_keys_of(top, self.book, place)
            self.plan = read(JourneyForm, own, place)
            reader = EncounterReader(joined, {})
            self.entries = {
                kind: {name: reader.find(kind, name, place)[0] for name in joined.ids(kind)}
                for kind in self.book.kinds
                if kind != "parties"
            }
            self.data = top | self.entries
            self.sheets = {name: self._sheet(name, reader) for name in self.plan.heroes}
        if place.mistakes:
            raise BadInput(place.mistakes)
        self.rules = self.book.rules.id

    def _sheet(self, hero: str, reader: EncounterReader) -> TomlTable:
        place = self.place.at("heroes", hero, "sheet")
        merged, _ = with_base(self.book, table_of(self.plan.heroes[hero].sheet, place), reader, place)
        if "arrives" in merged:
            raise place.at("arrives").complain("hero-arrives")
        return {key: value for key, value in merged.items() if key != "use"} | {"id": hero}

    def written(self, hero: Hero, relics: Iterable[str] = ()) -> TomlTable:
        """A hero as an entry of an encounter. Weapons that it has found are listed before its first ones."""
        table, items = dict(self.sheets[hero.id]), []
        for name in (*hero.gear, *(relic for relic in relics if self.is_for(relic, hero.id))):
            good = self.plan.goods[name]
            if good.effects:
                table["relics"] = list(dict.fromkeys([*table.get("relics", ()), *good.effects]))
            if good.kind == "item":
                items.append(name)
            if good.kind == "weapon":
                table["weapons"] = [name, *(weapon for weapon in table.get("weapons", ()) if weapon != name)]
            table |= good.set or {}
            for key, more in (good.add or {}).items():
                table[key] = table.get(key, type(more)()) + more
        return table | self.hero_adapter.keys(hero, items, table)

    def names_for(self, hero: str) -> set[str]:
        """Its id and its roles."""
        return {hero, *self.plan.heroes[hero].roles}

    def is_for(self, good: str, hero: str) -> bool:
        only = self.plan.goods[good].only
        return not only or not self.names_for(hero).isdisjoint(only)

    @cached_property
    def pools(self) -> dict[str, list[str]]:
        pools: dict[str, list[str]] = {}
        for name, good in self.plan.goods.items():
            for pool in good.pools:
                pools.setdefault(pool, []).append(name)
        return pools

    def goods_in(self, words: Iterable[str]) -> list[str]:
        """Each word is a good, or a pool of them."""
        return [good for word in words for good in ([word] if word in self.plan.goods else self.pools[word])]

    def encounter(self, keys: TomlTable) -> Encounter:
        """Raises `BadInput`."""
        return self._template.rewritten({key: value for key, value in keys.items() if value is not None})

    def alone(self, *tables: TomlTable) -> Encounter:
        """Some heroes with nobody to fight, for their stat blocks. Raises `BadInput`."""
        return self.encounter({"party": list(tables)})

    def fight_encounter(
        self,
        name: str,
        heroes: list[Hero],
        foes: list[TomlTable],
        surprise: str | None = None,
        relics: Sequence[str] = (),
    ) -> Encounter:
        """One of the journey's fights, with these heroes and foes. Raises `BadInput`."""
        form, keys = self.plan.fights[name], dict(self._encounter_keys.get(name, {}))
        party = [
            self.written(hero, relics) | {"zone": max(1, form.zone - self.plan.heroes[hero.id].behind)}
            for hero in heroes
        ]
        keys["field"] = keys.get("field", {}) | ({"surprise": surprise} if surprise else {})
        keys["options"] = self._template.source["options"] | keys.get("options", {})
        words = {"title": form.title.written(), "intro": form.intro and form.intro.written()}
        return self.encounter(keys | words | {"party": [*party, *form.allies], "enemies": foes})

    def foes(self, form: FightForm, flags: list[str], dice: TravelDice) -> list[TomlTable]:
        """The enemies whose `when` and `unless` the flags satisfy, with their counts rolled."""
        foes = []
        for entry in form.enemies:
            table = {key: value for key, value in entry.items() if key not in _CONDITIONS}
            if "count" in table:
                table["count"] = dice.roll(read(Dice, table["count"], self.place))
            present = ("when" not in entry or entry["when"] in flags) and entry.get("unless") not in flags
            if present and table.get("count") != 0:
                foes.append(table)
        return foes

    def name_of_foe(self, foe: TomlTable) -> Text:
        merged, _ = with_base(self.book, foe, EncounterReader(self._template.catalogue, {}), self.place)
        return read(Text, merged.get("name") or merged.get("id") or merged["use"], self.place)

    def recruit(self, name: str) -> Hero:
        """A hero as written, with no spell yet. Raises `BadInput`."""
        health = self._starting_heroes.opening.combatants[list(self.sheets).index(name)].max_health
        gear = [good for good in self.plan.heroes[name].gear for _ in range(self.plan.goods[good].uses)]
        return Hero(id=name, health=health, max_health=health, level=self.first_level(name), gear=[*gear])

    def first_level(self, name: str) -> int:
        """The level at which a hero sets out. Of several, as in `5/4`, the first."""
        return int(str(self.sheets[name].get("level", 1)).partition("/")[0])

    def rank(self, spell: str) -> int:
        return int(self.entries["spells"][spell]["level"])

    def name_of(self, thing: str) -> Text:
        """The name of a good or a spell."""
        if thing in self.plan.goods and (name := self.plan.goods[thing].name):
            return name
        named = (entries[thing] for entries in self.entries.values() if "name" in entries.get(thing, ()))
        return next((read(Text, entry["name"], self.place) for entry in named), Text(thing))

    @cached_property
    def cast(self) -> dict[str, tuple[Text, Any]]:
        """Each hero's name and sex."""
        heroes = zip(
            self.sheets, self._starting_heroes.playbill.cast, self._starting_heroes.opening.combatants, strict=False
        )
        return {hero: (name, combatant.sex) for hero, name, combatant in heroes}

    @cached_property
    def _starting_heroes(self) -> Encounter:
        return self.alone(*self.sheets.values())

    @cached_property
    def _template(self) -> Encounter:
        """The encounter that all the others are rewritten from, so that the catalogue is built only once."""
        plan, anybody = self.plan, editor_support_of(self.rules).anybody
        keys = {"rules": self.rules, "preset": plan.preset, "options": plan.options, "offers": plan.offers}
        keys |= {"party": [{**anybody, "id": "0+1"}], "enemies": [{**anybody, "id": "0+0"}]}
        given = {key: value for key, value in keys.items() if value is not None}
        return encounter_from(Document(self.place.document.source, "", self.entries | given))
