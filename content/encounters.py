"""Encounters: finding them, and reading a file into a fight that is ready to begin."""

from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, get_args

from content.book import HOME, RULE_SETS, Book, Difficulty, EncounterForm, Reading, Stage, Switch, book_of
from content.files import Document, parse_document, read_document
from content.forms import Place, Unreadable, one_of, read, table_of
from content.mistakes import BadInput, bad_input
from content.names import Text, printable
from content.playbill import Playbill
from content.scripts import read_script
from content.sides import read_sides
from engine.core.fight import ENEMIES, PARTY, AnyFight, Combatant, Side
from engine.core.game import Game
from engine.core.notation import nearest, slug
from engine.core.policies import POLICIES
from engine.core.ruleset import AnyRuleSet
from engine.core.script import Script

FIRST_ENCOUNTER = "corridor"
"""The one to offer someone who has not chosen."""

_RULES_ALSO_WRITTEN = {"ad-d-2e": "adnd2e", "ad-d2e": "adnd2e", "adnd-2e": "adnd2e"}


@dataclass(frozen=True)
class Encounter:
    """A fight that is ready to begin, and the words that go with it."""

    playbill: Playbill
    opening: AnyFight
    script: Script
    document: Document
    entries: list[dict[str, Any]]
    """The table that each combatant was read from."""

    @property
    def rules(self) -> AnyRuleSet:
        return book_of(self.playbill.rules).rules

    def rewritten(self, keys: dict[str, Any]) -> "Encounter":
        """The same file with other values for some of its top keys. Raises `BadInput`."""
        return _encounter(replace(self.document, data=self.source | keys))

    @property
    def source(self) -> dict[str, Any]:
        """The file's data, with the preset and switches that it was read under."""
        playbill = self.playbill
        usual = book_of(playbill.rules).defaults(playbill.preset)
        data = table_of(self.document.data, Place(self.document, []))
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
    return {path.stem: path for rules in RULE_SETS for path in sorted((HOME / rules / "encounters").glob("*.toml"))}


def built_in_encounters() -> dict[str, Encounter]:
    """Every built-in encounter, rule set by rule set, from easy to deadly."""
    found = {name: load_encounter(name) for name in built_in()}
    ranks = [*get_args(Difficulty), None]
    return dict(
        sorted(found.items(), key=lambda item: (item[1].playbill.rules, ranks.index(item[1].playbill.difficulty)))
    )


def load_encounter(name: str) -> Encounter:
    """A built-in encounter by its id, or a file by its path. Raises `BadInput`, with every mistake found."""
    known = built_in()
    is_path = name not in known and (Path(name).suffix or len(Path(name).parts) > 1 or _exists(name))
    if not is_path and slug(name) not in known:
        raise bad_input("no-encounter", value=name[:200], nearest=nearest(slug(name), list(known)) or "none")
    return _encounter(read_document(Path(name) if is_path else known[slug(name)]))


def parse_encounter(text: str, source: str = "encounter") -> Encounter:
    """An encounter from the text of a file. Raises `BadInput`."""
    return _encounter(parse_document(text, source))


def _exists(name: str) -> bool:
    with suppress(OSError):
        return bool(name) and Path(name).exists()
    return False


def _encounter(document: Document) -> Encounter:
    place = Place(document, [])
    top = table_of(document.data, place)
    rules = ""
    with suppress(Unreadable):
        rules = _rules(top, place)
        encounter = _read(book_of(rules), top, place)
        if not place.mistakes:
            return encounter
    raise BadInput(sorted(place.mistakes, key=lambda mistake: (mistake.source, mistake.line)), rules)


def _rules(top: dict[str, Any], place: Place) -> str:
    if "rules" not in top:
        if slip := nearest("rules", list(top)):
            raise place.at(slip).unknown("key", slip, ["rules"])
        raise place.complain("no-rules", choices=", ".join(RULE_SETS))
    rules: str = one_of(RULE_SETS, _RULES_ALSO_WRITTEN.get(slug(str(top["rules"])), top["rules"]), place.at("rules"))
    return rules


def _read(book: Book, top: dict[str, Any], place: Place) -> Encounter:
    form = None
    with suppress(Unreadable):
        form = read(book.encounter_form, top, place)
    preset, options = _switches(book, top, place)
    reading = Reading(book.catalogue, options)
    combatants, names, entries = map(list, zip(*read_sides(book, top, reading, place), strict=True))
    if form is None:
        raise Unreadable
    stage = Stage(
        combatants=combatants,
        zones=_zones(form, combatants, place),
        surprise=form.field.surprise or book.surprise,
        last_round=form.script.rounds,
        agenda=[(book.rules.steps[0].__name__, ())],
    )
    opening = book.fight(form, stage, reading, place)
    title = form.title or Text(printable(Path(place.document.source).stem))
    playbill = Playbill(
        book.rules.id, title, names, reading.names, form.summary, form.intro, form.difficulty, preset, options
    )
    script = read_script(book, form.script, opening, place.at("script"))
    return Encounter(playbill, opening, script, place.document, entries)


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
