"""The functions that messages call to make a name agree with its sentence."""

import re
from collections.abc import Callable
from typing import Any, Self

from content.i18n.localized_text import Gender

# Most nouns of a skirmish that begin with h do not elide (la hache, le hobgobelin), so only these do.
_ELIDES = re.compile(r"[aeiouœæàâäéèêëîïôöùûü]|y[^aeiou]|h(omm|erb|uil|ydr|éli|ipp|um[ae]|ab[ii]|orreur)", re.I)

# A character that no text may hold. It marks an article until the sentence around it is known.
_ARTICLE = "\ufdd0"
_OPENING = re.compile(rf"(^|[.!?…] |“|«\s){_ARTICLE}(.)")
_CONTRACTED = re.compile(rf"\b(à|de) {_ARTICLE}(le|les) ", re.I)
_CONTRACTIONS = {"à le": "au", "à les": "aux", "de le": "du", "de les": "des"}


class Noun(str):
    """A name that knows its grammar. `sex` is "female", "male" or "other"; `gender` is that of the French name."""

    __slots__ = ("gender", "sex")
    gender: Gender
    sex: str

    def __new__(cls, text: str, gender: Gender = "m", sex: str | None = None) -> Self:
        noun = super().__new__(cls, text)
        noun.gender = "f" if sex == "female" else "m" if sex == "male" else gender
        noun.sex = sex or "other"
        return noun


def _gender(noun: str) -> Gender:
    return noun.gender if isinstance(noun, Noun) else "m"


def _determiner(masculine: str, feminine: str, elided: str | None, plural: str) -> Callable[[str], str]:
    def agree(noun: str) -> str:
        if _gender(noun).endswith("p"):
            return plural + noun
        if elided and _ELIDES.match(noun):
            return elided + noun
        return (feminine if _gender(noun) == "f" else masculine) + noun

    return agree


def _de(noun: str) -> str:
    return ("d’" if _ELIDES.match(noun) else "de ") + noun


def _a(noun: str) -> str:
    if _gender(noun).endswith("p") and noun.endswith("s"):
        return noun
    return ("an " if noun[:1].casefold() in tuple("aeiou") else "a ") + noun


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def uncapitalised(text: str) -> str:
    return text[:1].lower() + text[1:]


FUNCTIONS: dict[str, Callable[..., Any]] = {
    "SEX": lambda noun: noun.sex if isinstance(noun, Noun) else "other",
    "GENDER": _gender,
    "CAP": capitalised,
    "SIGNED": lambda number: f"{int(number):+}".replace("-", "−"),
    "A": _a,
    "HIS": lambda noun: {"female": "her", "male": "his"}.get(getattr(noun, "sex", ""), "its"),
    "E": lambda noun: "e" if _gender(noun).startswith("f") else "",
    "DE": _de,
    "LE": _determiner("le ", "la ", "l’", "les "),
    "UN": _determiner("un ", "une ", None, "des "),
    "SON": _determiner("son ", "sa ", "son ", "ses "),
    "AU": _determiner("au ", "à la ", "à l’", "aux "),
    "DU": _determiner("du ", "de la ", "de l’", "des "),
}


def with_article(kind: str, code: str, gender: Gender, sex: str | None) -> Noun:
    """`the ogre`, for a sentence that is then `polished`. French agrees with the word, whatever the creature's sex."""
    word = Noun(uncapitalised(kind), gender)
    noun = Noun(_ARTICLE + (FUNCTIONS["LE"](word) if code == "fr" else f"the {word}"), gender)
    noun.sex = sex or "other"
    return noun


def polished(sentence: str) -> str:
    """Capitalises each marked article that opens a sentence, and contracts those after `à` or `de`."""
    if _ARTICLE not in sentence:
        return sentence

    def contracted(found: re.Match[str]) -> str:
        word = _CONTRACTIONS[f"{found[1].lower()} {found[2]}"]
        return (word if found[1].islower() else capitalised(word)) + " "

    opened = _OPENING.sub(lambda found: found[1] + found[2].upper(), sentence)
    return _CONTRACTED.sub(contracted, opened).replace(_ARTICLE, "")
