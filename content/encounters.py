"""Encounters: finding them, and reading a file into a fight that is ready to begin."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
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

    @property
    def rules(self) -> AnyRuleSet:
        return book_of(self.playbill.rules).rules

    def game(self, seed: int, party: str | None = None, enemies: str | None = "veteran") -> Game[Any]:
        """A new game, not yet advanced. Each side has the policy named, or with None is the caller's to play."""
        chosen: dict[Side, str | None] = {PARTY: party, ENEMIES: enemies}
        policies = {side: POLICIES[name] for side, name in chosen.items() if name}
        return Game(self.rules, self.opening, seed, policies, self.script)


def built_in() -> dict[str, Path]:
    return {path.stem: path for rules in RULE_SETS for path in sorted((HOME / rules / "encounters").glob("*.toml"))}


def built_in_encounters() -> dict[str, Encounter]:
    """Every built-in encounter, rule set by rule set, from easy to deadly."""
    found = {name: load_encounter(name) for name in built_in()}
    ranks = [*get_args(Difficulty), None]
    return dict(
        sorted(found.items(), key=lambda item: (item[1].playbill.rules, ranks.index(item[1].playbill.difficulty)))
    )


def load_encounter(name: str, preset: str | None = None, options: Mapping[str, Switch] | None = None) -> Encounter:
    """A built-in encounter by its id, or a file by its path. Raises `BadInput`, with every mistake found.

    `preset` replaces the file's preset and switches, and `options` then changes single switches.
    """
    known = built_in()
    is_path = name not in known and (Path(name).suffix or len(Path(name).parts) > 1 or _is_file(name))
    if not is_path and slug(name) not in known:
        raise bad_input("no-encounter", value=name[:200], nearest=nearest(slug(name), list(known)) or "none")
    return _encounter(read_document(Path(name) if is_path else known[slug(name)]), preset, options or {})


def parse_encounter(text: str, source: str = "encounter") -> Encounter:
    """An encounter from the text of a file. Raises `BadInput`."""
    return _encounter(parse_document(text, source), None, {})


def _is_file(name: str) -> bool:
    with suppress(OSError):
        return Path(name).is_file()
    return False


def _encounter(document: Document, preset: str | None, changes: Mapping[str, Switch]) -> Encounter:
    place = Place(document, [])
    top = table_of(document.data, place)
    if preset is not None:
        top |= {"preset": preset, "options": {}}
    rules = ""
    with suppress(Unreadable):
        rules = _rules(top, place)
        encounter = _read(book_of(rules), top, changes, place)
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


def _read(book: Book, top: dict[str, Any], changes: Mapping[str, Switch], place: Place) -> Encounter:
    form = None
    with suppress(Unreadable):
        form = read(book.encounter_form, top, place)
    preset, options = _switches(book, top, changes, place)
    reading = Reading(book.catalogue, options)
    combatants, names = read_sides(book, top, reading, place)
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
    return Encounter(playbill, opening, read_script(book, form.script, opening, place.at("script")), place.document)


def _zones(form: EncounterForm, combatants: list[Combatant], place: Place) -> int:
    furthest = max(combatants, key=lambda combatant: combatant.zone)
    zones = form.field.zones or furthest.zone
    if furthest.zone > zones:
        raise place.at("field", "zones").complain("off-the-field", value=furthest.id, zone=furthest.zone, zones=zones)
    return zones


def _switches(
    book: Book, top: dict[str, Any], changes: Mapping[str, Switch], place: Place
) -> tuple[str, dict[str, Switch]]:
    preset = next(iter(book.presets), "")
    if "preset" in top and not book.presets:
        place.at("preset").complain("no-presets")
    elif "preset" in top:
        with suppress(Unreadable):
            preset = one_of(tuple(book.presets), top["preset"], place.at("preset"))
    options = book.defaults(preset)
    with suppress(Unreadable):
        for switch, value in (table_of(top.get("options", {}), place.at("options")) | dict(changes)).items():
            with suppress(Unreadable):
                if switch not in book.switches:
                    raise place.at("options", switch).unknown("switch", switch, list(book.switches))
                options[switch] = one_of(book.switches[switch], value, place.at("options", switch))
    return preset, options
