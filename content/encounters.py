"""Encounters: finding them, and reading a file into a fight that is ready to begin."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property, partial
from pathlib import Path
from typing import Any, get_args

from msgspec import structs
from msgspec.structs import astuple

from content.book import (
    ARRIVAL_KEYS,
    Book,
    Difficulty,
    EncounterForm,
    EncounterReader,
    FieldSetup,
    Switch,
    book_of,
    rules_of,
)
from content.hand.script_acts import read_acts, with_added
from content.i18n.localized_text import Text, printable
from content.library.catalogue import Catalogue, Entries, own_entries
from content.library.editor_support import editor_support_of
from content.library.user_content import UserContent
from content.mistakes import BadInput, Mistake, bad_input
from content.narrator import Narrator
from content.parsing.toml_files import Document, parse_document, read_document
from content.parsing.validation import Place, Unreadable, one_of, read, table_of
from content.rule_sets import RULE_SETS, files_of
from content.scenario.field_rules import read_field_rules
from content.scenario.goals import read_goals
from content.scenario.labels import EncounterLabels
from content.scenario.scripts import read_script
from content.scenario.sides import Member, read_sides
from engine.core.ai.policies import POLICIES
from engine.core.events import Name
from engine.core.fight import ENEMIES, PARTY, AnyFight, Arrival, Combatant, Side
from engine.core.notation import nearest, slug
from engine.core.play.game import Game
from engine.core.play.script import Script
from engine.core.ruleset import AnyRuleSet

FIRST_ENCOUNTER = "kobold-cellar"
"""The one that the list of encounters starts on."""
DEFAULT_ENCOUNTER = "corridor"
"""The one that a command takes when it names none."""


@dataclass(frozen=True)
class Encounter:
    """A fight that is ready to begin, and the words that go with it."""

    playbill: EncounterLabels
    opening: AnyFight
    script: Script
    document: Document
    entries: list[dict[str, Any]]
    """The table that each of `everyone` was read from."""
    catalogue: Catalogue
    own: Entries
    """The user's own entries that it uses."""

    @property
    def rules(self) -> AnyRuleSet:
        return book_of(self.playbill.rules).rules

    @cached_property
    def everyone(self) -> AnyFight:
        """The opening, with those who arrive later already listed."""
        return self.opening.with_everyone()

    @property
    def names(self) -> list[Text]:
        """Those of `everyone`."""
        return [*self.playbill.cast, *(Text(*astuple(c.name)) for c in self.everyone.combatants if c.name)]

    def narrator(self, code: str) -> Narrator:
        """One that can name `everyone`, in the language `code`."""
        return Narrator(code, self.playbill, self.everyone.combatants)

    def arrives(self, who: int) -> int | None:
        """The round in which one of `everyone` joins, or None if it is there from the start or in reserve."""
        late = who - len(self.opening.combatants)
        return self.opening.to_come[late].round if 0 <= late < len(self.opening.to_come) else None

    def is_reserve(self, who: int) -> bool:
        """Whether one of `everyone` comes only if it is called."""
        return who >= len(self.opening.combatants) + len(self.opening.to_come)

    def rewritten(self, keys: dict[str, Any]) -> "Encounter":
        """The same file with other values for some of its top keys; None takes one out. Raises `BadInput`."""
        data = {key: value for key, value in (self.source | keys).items() if value is not None}
        return _encounter(replace(self.document, data=data), lambda _: self.catalogue)

    @property
    def source(self) -> dict[str, Any]:
        """The file's data, with the preset and switches that it was read under and the user's entries that it needs."""
        playbill = self.playbill
        usual = book_of(playbill.rules).defaults(playbill.preset)
        data = table_of(self.document.data, Place(self.document, []))
        data = {key: value for key, value in data.items() if key not in book_of(playbill.rules).kinds}
        for (kind, entry_id), entry in self.own.items():
            data.setdefault(kind, {})[entry_id] = entry.data
        data |= {"preset": playbill.preset} if playbill.preset else {}
        return data | {"options": {key: value for key, value in playbill.options.items() if usual[key] != value}}

    def game(
        self, seed: int, party: str | None = None, enemies: str | None = "veteran", table: tuple[Side, ...] = ()
    ) -> Game[Any]:
        """A new game, not yet advanced. Each side has the policy named, or with None is the caller's to play."""
        chosen: dict[Side, str | None] = {PARTY: party, ENEMIES: enemies}
        policies = {side: POLICIES[name] for side, name in chosen.items() if name}
        return Game(self.rules, self.opening, seed, policies, self.script, table)


def built_in() -> dict[str, Path]:
    return {path.stem: path for rules in RULE_SETS for path in files_of(rules, "encounters")}


def built_in_encounters() -> dict[str, Encounter]:
    """Every built-in encounter, rule set by rule set, from easy to deadly."""
    found = {name: load_encounter(name) for name in built_in()}
    ranks = [(rules, difficulty) for rules in RULE_SETS for difficulty in (*get_args(Difficulty), None)]
    return dict(
        sorted(found.items(), key=lambda item: ranks.index((item[1].playbill.rules, item[1].playbill.difficulty)))
    )


def own_encounter_files(user_content: UserContent) -> dict[str, Path]:
    """By id. One that is named like a built-in encounter is `my-…`."""
    known = built_in()
    return {f"my-{name}" if name in known else name: path for name, path in user_content.index.encounters.items()}


def load_encounter(name: str, user_content: UserContent | None = None) -> Encounter:
    """A built-in or own encounter by its id, or a file by its path. Raises `BadInput`, with every mistake found."""
    known, own = built_in(), own_encounter_files(user_content) if user_content else {}
    if name not in known and name not in own and (Path(name).suffix or len(Path(name).parts) > 1 or _exists(name)):
        return encounter_from(read_document(Path(name)), user_content)
    if path := known.get(slug(name)):
        # Nothing of the user's changes what a built-in encounter means.
        return _encounter(
            read_document(path, path.name), partial(catalogue_of, user_content=user_content, replacing=False)
        )
    if user_content and slug(name) in own:
        return encounter_from(user_content.read(own[slug(name)]), user_content)
    raise bad_input("no-encounter", value=name[:200], nearest=nearest(slug(name), [*known, *own]) or "none")


def parse_encounter(text: str, source: str = "encounter", user_content: UserContent | None = None) -> Encounter:
    """An encounter from the text of a file. Raises `BadInput`."""
    return encounter_from(parse_document(text, source), user_content)


def encounter_from(document: Document, user_content: UserContent | None = None) -> Encounter:
    """Raises `BadInput`."""
    return _encounter(document, partial(catalogue_of, user_content=user_content))


def encounter_of_party(
    rules: str,
    members: Sequence[Any],
    catalogue: Catalogue | None = None,
    source: str = "",
    switches: Mapping[str, Any] | None = None,
) -> Encounter:
    """Some combatants on their own, to check them and see what is derived. They are its party.

    What their bosses and wind-ups name is in some encounter, so those are only checked for their form.
    `switches` has an encounter's keys `preset` and `options`. Raises `BadInput`.
    """
    book = book_of(rules)
    present = [_without_arrival(member) for member in members]
    data = {"rules": rules, "party": present, "enemies": [{**editor_support_of(rules).anybody, "id": "0+0"}]}
    document = Document(source, "", {**data, **(switches or {})})
    return _encounter(document, lambda _: catalogue or book.catalogue, on_a_field=False)


def _without_arrival(member: Any) -> Any:
    return (
        {key: value for key, value in member.items() if slug(key) not in ARRIVAL_KEYS}
        if isinstance(member, dict)
        else member
    )


def catalogue_of(rules: str, user_content: UserContent | None = None, replacing: bool = True) -> Catalogue:
    """The built-in entries, and the user's."""
    catalogue = book_of(rules).catalogue
    return catalogue.joined(user_content.index.entries[rules], replacing) if user_content else catalogue


def _exists(name: str) -> bool:
    with suppress(OSError):
        return bool(name) and Path(name).exists()
    return False


def _encounter(document: Document, catalogue_for: Callable[[str], Catalogue], on_a_field: bool = True) -> Encounter:
    place = Place(document, [])
    top = table_of(document.data, place)
    rules = ""
    with suppress(Unreadable):
        rules = rules_of(top, place)
        book, catalogue = book_of(rules), catalogue_for(rules)
        for kind in book.kinds:
            if kind in top:
                catalogue = catalogue.joined(own_entries(kind, top.pop(kind), place.at(kind)))
        encounter = _read(book, top, catalogue, place, on_a_field)
        if not place.mistakes:
            return encounter
    raise BadInput(sorted(place.mistakes, key=lambda mistake: (mistake.source, mistake.line)), rules)


def _read(book: Book, top: dict[str, Any], catalogue: Catalogue, place: Place, on_a_field: bool) -> Encounter:
    form = None
    with suppress(Unreadable):
        form = read(book.encounter_form, top, place)
    preset, options = _switches(book, top, place)
    reader = EncounterReader(catalogue, options)
    members = read_sides(book, top, reader, place)
    if form is None:
        raise Unreadable
    opening = _opening(book, form, members, reader, place)
    if on_a_field:
        read_field_rules(book, form, opening, members, reader, place)
    opening.goals = read_goals(form.goals, opening, "touch" in book.rules.verbs, place.at("goals"))
    names = [member.name for member in members if not member.is_late]
    title = form.title or Text(printable(Path(place.document.source).stem))
    playbill = EncounterLabels(
        book.rules.id, title, names, reader.names, form.summary, form.intro, form.difficulty, preset, options
    )
    acts = () if form.script.acts is None else read_acts(book, form.script.acts, reader, place.at("script", "acts"))
    everyone = with_added(opening.with_everyone(), acts)
    script = structs.replace(read_script(book, form.script, everyone, playbill, place.at("script")), acts=acts)
    entries = [member.entry for member in members]
    return Encounter(playbill, opening, script, place.document, entries, catalogue, reader.own)


def _opening(book: Book, form: EncounterForm, members: list[Member], reader: EncounterReader, place: Place) -> AnyFight:
    def fight_of(combatants: list[Combatant], place: Place) -> AnyFight:
        setup = FieldSetup(
            combatants=combatants,
            zones=zones,
            surprise=form.field.surprise or book.surprise,
            last_round=form.script.rounds,
            agenda=[(next(iter(book.rules.steps)), ())],
        )
        return book.fight(form, setup, reader, place)

    everyone = [member.combatant for member in members]
    zones = _zones(form, everyone, place)
    opening = fight_of([member.combatant for member in members if not member.is_late], place)
    if late := [member for member in members if member.is_late]:
        # The rule set must also find what would be wrong once they have come, such as a place in a chasm.
        found: list[Mistake] = []
        with suppress(Unreadable):
            fight_of([combatant.copy() for combatant in everyone], replace(place, mistakes=found))
        place.mistakes.extend([mistake for mistake in found if mistake not in place.mistakes])
        for member in late:
            member.combatant.name = Name(*astuple(member.name))
        opening.to_come = tuple(
            [Arrival(m.form.arrives, m.combatant, m.form.announced) for m in late if m.form.arrives]
        )
        opening.reserves = tuple([member.combatant for member in late if member.form.reserve])
    return opening


def _zones(form: EncounterForm, combatants: list[Combatant], place: Place) -> int:
    furthest = max(combatants, key=lambda combatant: combatant.zone)
    zones = form.field.zones or furthest.zone
    if furthest.zone > zones:
        raise place.at("field", "zones").complain("off-the-field", value=furthest.id, zone=furthest.zone, zones=zones)
    return zones


def _switches(book: Book, top: dict[str, Any], place: Place) -> tuple[str, dict[str, Switch]]:
    preset = next(iter(book.presets), "")
    if "preset" in top and not book.presets:
        place.at("preset").complain("no-presets")
    elif "preset" in top:
        with suppress(Unreadable):
            preset = one_of(tuple(book.presets), top["preset"], place.at("preset"))
    options = book.defaults(preset)
    with suppress(Unreadable):
        for switch, value in table_of(top.get("options", {}), place.at("options")).items():
            with suppress(Unreadable):
                if switch not in book.switches:
                    raise place.at("options", switch).unknown("switch", switch, list(book.switches))
                options[switch] = one_of(book.switches[switch], value, place.at("options", switch))
    return preset, options
