"""The encounter that a command names, with the user's own content and `--party-from`."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from content.book import book_of
from content.complaints import explain, script_mistake
from content.encounters import DEFAULT_ENCOUNTER, Encounter, load_encounter
from content.i18n.language import language
from content.library.browse import members_of, names_of
from content.library.user_content import UserContent
from content.mistakes import BadInput, bad_input, unknown_word
from content.rule_sets import RULE_SETS
from content.scenario.swap_party import with_party
from engine.core.notation import slug
from engine.core.play.script import ScriptError
from saves.parties import list_parties
from tui.cli.invocation import Invocation, warn


def chosen_encounter(call: Invocation) -> Encounter:
    """Raises `BadInput`. A broken file of the user's that this one does not need is only reported."""
    user_content = UserContent(call.home)
    name, party = call.arguments.encounter, getattr(call.arguments, "party_from", None)
    try:
        encounter = load_encounter(DEFAULT_ENCOUNTER if name is None else name, user_content)
        if party is not None:
            encounter = with_party(encounter, _members(call, party, encounter), party)
    except BadInput as error:
        warn(explain(BadInput([m for m in user_content.index.problems if m not in error.mistakes]), call.code))
        raise
    warn(explain(BadInput(user_content.index.problems), call.code))
    return encounter


@contextmanager
def named_encounter(call: Invocation) -> Iterator[Encounter]:
    """The same, to play. If its script fails, that is a mistake in its file."""
    encounter = chosen_encounter(call)
    try:
        yield encounter
    except ScriptError as error:
        raise script_mistake(error, encounter, call.code) from error


def _members(call: Invocation, name: str, encounter: Encounter) -> list[Any]:
    """Of one of the player's parties, or else of one from the catalogue."""
    rules, saved = encounter.playbill.rules, list_parties(call.home)
    warn(explain(BadInput(saved.problems), call.code))
    known: dict[str, list[Any]] = {}
    for party in saved.by_id.values():
        if party.rules == rules:
            known.setdefault(slug(party.name) or party.name, party.members)
    if (word := slug(name) or name) in known:
        return known[word]
    for party_id, title in names_of("parties", encounter.catalogue).items():
        if word in (party_id, slug(title.into("en")), slug(title.into("fr"))):
            return members_of(rules, party_id, encounter.catalogue)
    elsewhere = [party.rules for party in saved.by_id.values() if slug(party.name) == word]
    elsewhere += [other for other in RULE_SETS if book_of(other).catalogue.get("parties", word)]
    if elsewhere:
        theirs, ours = (language(call.code, each)("rules-name") for each in (elsewhere[0], rules))
        raise bad_input("party-of-other-rules", "--party-from", value=name, theirs=theirs, ours=ours)
    raise unknown_word("parties", name, [*known, *encounter.catalogue.ids("parties")], "--party-from")
