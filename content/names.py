"""Words that come from data files: names, titles and lines of dialogue, in one language or both."""

import re
import unicodedata
from typing import Literal

from msgspec import Struct

_UNPRINTABLE = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")

Gender = Literal["m", "f", "mp", "fp"]
"""Of a French name: masculine or feminine, with `p` for a plural."""


class Text(Struct, frozen=True, omit_defaults=True):
    """In a file, a plain string or `{ en = "long sword", fr = "épée longue", gender = "f" }`."""

    en: str = ""
    fr: str = ""
    gender: Gender = "m"

    def into(self, language: str) -> str:
        """Made printable here too, as a saved game may come from anywhere."""
        return printable((self.fr or self.en) if language == "fr" else (self.en or self.fr))

    def written(self) -> str | dict[str, str]:
        """As a file would give it."""
        if not self.fr and self.gender == "m":
            return self.en
        words = {"en": self.en, "fr": self.fr, "gender": "" if self.gender == "m" else self.gender}
        return {key: word for key, word in words.items() if word}

    def followed_by(self, suffix: str) -> "Text":
        return Text(self.en and self.en + suffix, self.fr and self.fr + suffix, self.gender)


def printable(text: str) -> str:
    """The text with nothing left in it that a terminal would take for a command."""
    return _UNPRINTABLE.sub("\ufffd", unicodedata.normalize("NFC", text).replace("\t", " "))
