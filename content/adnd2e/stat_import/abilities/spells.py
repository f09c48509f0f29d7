"""The game's spells in a list of spells or of powers."""

import re
from typing import Literal

from content.adnd2e.stat_import import words
from content.adnd2e.stat_import.abilities.clauses import Clause
from content.adnd2e.stat_import.characters import classes_of
from content.adnd2e.stat_import.cleaning import folded
from content.adnd2e.stat_import.reading import CreatureReading
from engine.adnd2e.characters.classes import casting

MOST_SPELLS = 60
Uses = int | Literal["at will"] | None
OPENS_A_LIST = re.compile(r"(?:[\w-]+ ){0,2}(?:spell|sort|cast|innate)[^:]*:|(?:can |may )?(?:casts?|lance) ")
_LEAD = re.compile(
    r"(?i)^(?:[^:]{0,40}:|\(?[\d/]++\)|(?:level |l)?\d(?:st|[nr]?d|th)?(?: level)? ?[-)])*+ *+(?:\d ?/ ?day -)? *+"
    r"(?:(?:they|it|he|she) )?(?:(?:can|may) (?:also )?)?(?:casts?|uses?|lance)? *+"
)
_BETWEEN = re.compile(r"(?i)\([^()]*+\)|( (?:and|et|&) | (?=(?:l|level |lvl )?\d(?:st|[nr]?d|th)?(?: level)?:))")
_AFTER = re.compile(r"(?i)\([^()]*+\)|\b(?:each|spells?|at|as an? .*|chacun|\d+' ?r(?:adius)?)\b")
_TIMES = re.compile(r" ?\(? ?[x×] ?(\d)| ?\((\d)\)")
_ALSO_OTHER_THINGS = (
    "fear",
    "web",
    "sleep",
    "slow",
    "shield",
    "blur",
    "command",
    "silence",
    "entangle",
    "grease",
    "invisibility",
    "charm",
)
"""As special attacks they need not be the spells."""


def uses_of(stated: re.Match[str]) -> Uses:
    word = stated[1]
    return words.NUMBERS.get(word) or words.TIMES.get(word) or int(word) or None if word else "at will"


def read_spells(creature: CreatureReading, clause: Clause, uses: Uses, in_a_list: bool) -> bool:
    """Takes a clause that is spells' names. Those that the game lacks go to the notes. False if it has none of them."""
    if clause.has(words.IMMUNE) or clause.has(words.HALVED):
        return False
    stated = clause.has(words.USES)
    text = (clause.typed[: stated.start()] + clause.typed[stated.end() :] if stated else clause.typed)[:300]
    ends = [(joint.start(), joint.end()) for joint in _BETWEEN.finditer(text) if joint[1]]
    names = [text[start:end] for (_, start), (end, _) in zip([(0, 0), *ends], [*ends, (len(text), 0)], strict=True)]
    others = [name for name in names if not _read_spell(creature, name, uses, in_a_list or bool(stated))]
    for name in others if len(others) < len(names) else ():
        creature.keep_as_note(name)
    return len(others) < len(names)


def _read_spell(creature: CreatureReading, typed: str, uses: Uses, is_listed: bool) -> bool:
    """A caster of its list memorises it, and others have it as a power."""
    text = _LEAD.sub("", typed.strip(" :"), count=1)
    before = re.match(r"(\d) ?[x×]? (?=[^\W\d])", text)
    text = text[before.end() if before else 0 :]
    spell = next(creature.names.find("spells", text), None)
    if not spell or spell.start or re.search(r"[^\W\d]{2}", _AFTER.sub("", folded(text[spell.end :]))):
        return False
    keys, catalogue = creature.keys, creature.names.catalogue
    entry = catalogue.get("spells", spell.id)
    if len(keys.get("spells", ())) + len(keys.get("items", ())) >= MOST_SPELLS or not entry:
        return False
    if not is_listed and text[: spell.end].lower() in _ALSO_OTHER_THINGS:
        return False
    after = _TIMES.match(text, spell.end)
    times = int(before[1] if before else after[1] or after[2] if after else 1)
    lists = casting(classes_of(keys), min(25, max(1, keys.get("wisdom", 10))))
    if uses is None and lists and entry.data.get("group") in (None, *lists):
        keys.setdefault("spells", []).extend([spell.id] * times)
        creature.report(text, f"×{times}" * (times > 1 and not after))
        return True
    if uses is not None and any(isinstance(item, dict) and item["spell"] == spell.id for item in keys.get("items", ())):
        return True
    name = {code: catalogue.name_of("spells", spell.id, code) for code in ("en", "fr")}
    charges = {} if uses == "at will" else {"charges": uses or times}
    keys.setdefault("items", []).append({"name": name, "kind": "innate", "spell": spell.id, **charges})
    creature.report(text, f"×{uses or times}" * bool(charges))
    return True
