"""Mistakes as sentences: the file, the place in it, and the cause."""

from content.book import book_of
from content.encounters import Encounter
from content.i18n.language import Language, language
from content.i18n.localized_text import printable
from content.i18n.value_names import french_names
from content.mistakes import MOST_SHOWN, BadInput, KeyPath, Mistake
from content.scenario.scripts import path_of
from engine.core.play.script import ScriptError


def explain(error: BadInput, code: str) -> list[str]:
    """A line for each mistake."""
    if not error.mistakes:
        return []
    say = language(code, error.rules)
    lines = [_sentence(mistake, say) for mistake in error.mistakes[:MOST_SHOWN]]
    hidden = len(error.mistakes) - MOST_SHOWN
    return [*lines, say("mistake-more", count=hidden)] if hidden > 0 else lines


def script_mistake(error: ScriptError, encounter: Encounter, code: str) -> BadInput:
    """A scripted order or die that was refused during the fight, as a mistake at its line of the file."""
    reason = encounter.narrator(code).phrase(error.reason)
    facts: dict[str, str | int] = {"round": error.round, "order": str(error.line.value), "reason": reason}
    path, document = path_of(error.line), encounter.document
    return BadInput([Mistake("script-refused", facts, document.source, path, document.line_of(path))])


def cause_of(mistake: Mistake, say: Language) -> str:
    """What is wrong, without where."""
    facts = {fact: value[:300] if isinstance(value, str) else value for fact, value in mistake.facts.items()}
    if mistake.key == "not-an-order":
        facts["reason"] = say(str(facts["reason"]), **facts)
    if say.code == "fr":
        facts |= _in_french(mistake, say.rules)
    return say(f"mistake-{mistake.key}", **facts)


def _in_french(mistake: Mistake, rules: str) -> dict[str, str]:
    """The facts that hold ids, with the French names that a file may use in their place."""
    if mistake.key in ("unknown", "misspelt"):
        kind, keys = str(mistake.facts["kind"]), ["nearest", "choices"]
    else:
        kind, keys = book_of(rules).mistakes_about.get(mistake.key, "") if rules else "", ["value"]

    def name(word: str) -> str:
        if kind in ("value", "conditions"):
            return next(iter(french_names(word)), word)
        return book_of(rules).catalogue.name_of(kind, word, "fr") if rules else word

    lists = {key: str(mistake.facts[key]) for key in keys if kind and mistake.facts.get(key) not in (None, "", "none")}
    return {key: ", ".join(map(name, words.split(", ")))[:300] for key, words in lists.items()}


def _sentence(mistake: Mistake, say: Language) -> str:
    cause = cause_of(mistake, say)
    line = say("mistake-line", line=str(mistake.line)) if mistake.line else ""
    place = ", ".join(printable(part[-300:]) for part in (mistake.source, line, _dotted(mistake.path)) if part)
    return say("mistake-located", place=place, cause=cause) if place else cause


def _dotted(path: KeyPath) -> str:
    """`party[2].hp`: people count entries from 1."""
    return "".join(f"[{key + 1}]" if isinstance(key, int) else f".{key}" for key in path).lstrip(".")
