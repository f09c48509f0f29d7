"""Finds journey files, and reads them."""

from collections.abc import Iterable
from pathlib import Path

from content.book import rules_of
from content.encounters import catalogue_of
from content.journeys.checks import checked
from content.journeys.definition import JourneyDefinition
from content.journeys.forms import MOST_FIGHTS, MOST_GOODS, MOST_STOPS
from content.journeys.parts import blaming_parts, with_parts
from content.library.user_content import UserContent
from content.mistakes import BadInput, unknown_word
from content.parsing.toml_files import Document, read_document
from content.parsing.validation import Place, Unreadable, table_of
from content.rule_sets import HOME, RULE_SETS, files_of
from engine.core.notation import slug


def journey_paths(user_content: UserContent | None = None) -> dict[str, Path]:
    """By id: the built-in ones, then the user's. One that is named like a built-in one is `my-…`."""
    known = _by_id(path for rules in RULE_SETS for path in files_of(rules, "journeys"))
    own = _by_id(user_content.files("journeys") if user_content else ())
    return known | {f"my-{name}" if name in known else name: path for name, path in own.items()}


def _by_id(paths: Iterable[Path]) -> dict[str, Path]:
    """Of the files whose names begin alike, the shortest is the journey, and the others may be its parts."""
    found: dict[str, Path] = {}
    for path in paths:
        name = slug(path.name.partition(".")[0])
        found[name] = min(path, found.get(name, path), key=lambda path: len(path.name))
    return found


def load_journey(name: str, user_content: UserContent | None = None) -> JourneyDefinition:
    """Raises `BadInput`."""
    return checked(skim_journey(name, user_content))


def skim_journey(name: str, user_content: UserContent | None = None) -> JourneyDefinition:
    """Reads a journey without the slow check of its fights, which is enough to list it. Raises `BadInput`."""
    paths = journey_paths(user_content)
    if slug(name) not in paths:
        raise unknown_word("journey", name[:200], list(paths))
    path = paths[slug(name)]
    if user_content and not path.is_relative_to(HOME):
        return definition_from(with_parts(path, user_content.read), user_content)
    definition = definition_from(with_parts(path, lambda file: read_document(file, file.name)))
    definition.built_in = path in journey_paths().values()
    return definition


def definition_from(document: Document, user_content: UserContent | None = None) -> JourneyDefinition:
    """A journey's file, which `checked` has yet to try. Raises `BadInput`."""
    place = Place(document, [])
    try:
        rules = rules_of(table_of(document.data, place), place)
    except Unreadable:
        raise BadInput(place.mistakes) from None
    _check_counts(table_of(document.data, place), place, rules)
    with blaming_parts(document):
        return JourneyDefinition(document, catalogue_of(rules, user_content))


def _check_counts(top: dict[str, object], place: Place, rules: str) -> None:
    """For files only, and so not part of `checked`: a journey that was saved with more must still open."""
    for key, most in (("goods", MOST_GOODS), ("fights", MOST_FIGHTS), ("stops", MOST_STOPS)):
        if isinstance(table := top.get(key), dict) and len(table) > most:
            place.at(key).complain("list-too-long", most=most)
            raise BadInput(place.mistakes, rules)
