"""The game's messages in one language, from Fluent files."""

import re
from functools import cache
from pathlib import Path
from typing import Any

from fluent.runtime import FluentBundle, FluentResource

from content.grammar import FUNCTIONS, Noun
from content.names import printable

LANGUAGES = ("en", "fr")

_HOME = Path(__file__).parent
_ENTRY = re.compile(r"^(-?[a-z][\w-]*) *=.*\n(?:(?:[ }].*)?\n)*", re.MULTILINE)
_REFERENCE = re.compile(r"\{\s*(-?[a-z][\w-]*)")
# French punctuation keeps its space, and must not wrap onto a line of its own.
_FRENCH_SPACE = re.compile(r"(?<=\S) (?=[:;!?»%])|(?<=«) ")


class MessageError(Exception):
    """A message is missing, or wants a fact that it was not given: a fault of the game, never of its user."""


class Language:
    """The shared messages, with a rule set's own over them.

    Fluent's parser is slow, so a message is parsed only when it is first said.
    """

    def __init__(self, code: str, rules: str = "") -> None:
        self.code = code
        self.sources: dict[str, str] = {}
        for folder in (_HOME, _HOME / rules) if rules else (_HOME,):
            for path in sorted((folder / "text" / code).glob("*.ftl")):
                self.sources |= {found[1]: found[0] for found in _ENTRY.finditer(path.read_text("utf-8") + "\n")}
        self._parsed: set[str] = set()
        functions: dict[str, Any] = FUNCTIONS | {"NAME": self.noun}
        self._bundle = FluentBundle([code], functions, use_isolating=False)

    def __call__(self, key: str, /, **facts: str | int | float) -> str:
        """Say the message `key`, or its attribute `key.attribute`. Facts are only ever text, never markup."""
        name, _, attribute = key.partition(".")
        if not self.has(key):
            raise MessageError(f"no message {key!r} in {self.code!r}")
        message = self._bundle.get_message(name)
        pattern = message.attributes[attribute] if attribute else message.value
        assert pattern is not None
        safe = {fact: printable(value) if type(value) is str else value for fact, value in facts.items()}
        text, errors = self._bundle.format_pattern(pattern, safe)
        if errors:
            raise MessageError(f"message {key!r} in {self.code!r}: {errors}")
        return str(text)

    def has(self, key: str) -> bool:
        name, _, attribute = key.partition(".")
        self._parse(name)
        if not self._bundle.has_message(name):
            return False
        message = self._bundle.get_message(name)
        return attribute in message.attributes if attribute else message.value is not None

    def listed(self, items: list[str]) -> str:
        """`a, b and c`."""
        return f"{', '.join(items[:-1])} {self('and')} {items[-1]}" if len(items) > 1 else "".join(items)

    def switch_value(self, switch: str, value: bool | str) -> str:
        return self(f"switch-{switch}.{value}" if isinstance(value, str) else "on" if value else "off")

    def _parse(self, name: str) -> None:
        if name in self.sources and name not in self._parsed:
            source = self.sources[name]
            for other in _REFERENCE.findall(source):
                if other != name:
                    self._parse(other)
            self._bundle.add_resource(
                FluentResource(_FRENCH_SPACE.sub("\u00a0", source) if self.code == "fr" else source)
            )
            self._parsed.add(name)

    def noun(self, kind: str, word: str) -> Noun:
        """`NAME("part", $detail)` is the message `part-…`, with the French gender of its `.gender`."""
        key = f"{kind}-{word}"
        gender = self(f"{key}.gender") if self.has(f"{key}.gender") else "m"
        return Noun(self(key), gender)  # type: ignore[arg-type]


@cache
def language(code: str, rules: str = "") -> Language:
    return Language(code, rules)
