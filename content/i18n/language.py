"""The game's messages in one language, from Fluent files."""

import re
import sys
from functools import cache

from fluent.runtime import FluentBundle, resolver
from fluent.runtime.types import fluent_number
from fluent.syntax import FluentParser, ast
from fluent.syntax.visitor import Visitor

from content.i18n.grammar import FUNCTIONS, Noun
from content.i18n.localized_text import printable
from content.rule_sets import HOME, folder_of

LANGUAGES = ("en", "fr")
MOST_DECIMALS = 4

# Fluent refuses a value of over 2,500 characters, against hostile translations. A list of 200 names is longer.
resolver.MAX_PART_LENGTH = sys.maxsize

_ENTRY = re.compile(r"^(-?[a-z][\w-]*) *=.*\n(?:(?:[ }].*)?\n)*", re.MULTILINE)
_FRENCH_SPACE = re.compile(r"(?<=\S) (?=[:;!?»%])|(?<=«) ")


class MessageError(Exception):
    """A message is missing, or wants a fact that it was not given: a bug in the game, never the user's mistake."""


class Language:
    """The shared messages, and a rule set's own, which override them.

    Fluent's parser is slow, so a message is parsed and added to the bundle only when it is first used.
    """

    def __init__(self, code: str, rules: str = "") -> None:
        self.code, self.rules = code, rules
        self._folders = [folder / "text" / code for folder in ((HOME, folder_of(rules)) if rules else (HOME,))]
        self.sources: dict[str, str] = {}
        for folder in self._folders:
            for path in sorted(folder.glob("*.ftl")):
                self.sources |= {found[1]: found[0] for found in _ENTRY.finditer(path.read_text("utf-8") + "\n")}
        self._bundle = FluentBundle([code], FUNCTIONS | {"NAME": self.noun}, use_isolating=False)  # type: ignore[arg-type]
        self._patterns: dict[str, resolver.Pattern] = {}
        self._parsed: set[str] = set()
        self._without_facts: dict[str, str] = {}

    def __call__(self, key: str, /, **facts: str | int | float) -> str:
        """The text of the message `key`, or of its attribute `key.attribute`. Facts are never read as markup."""
        if not facts and key not in self._without_facts:
            self._without_facts[key] = self._format(key, facts)
        return self._format(key, facts) if facts else self._without_facts[key]

    def _format(self, key: str, facts: dict[str, str | int | float]) -> str:
        arguments = {fact: _argument(value) for fact, value in facts.items()}
        text, errors = self._bundle.format_pattern(self._pattern(key), arguments)
        if errors:
            raise MessageError(f"the message {key!r} in {self.code!r} failed: {errors[0]}") from errors[0]
        # A message that is only `{ $who }` comes back as the `Noun` itself.
        return str(text)

    def has(self, key: str) -> bool:
        self._parse(key.partition(".")[0])
        return key in self._patterns

    def listed(self, names: list[Noun]) -> Noun:
        """`a, b and c`. Still a `Noun`, so that the marks on its articles last until the sentence is polished."""
        return Noun(f"{', '.join(names[:-1])} {self('and')} {names[-1]}" if len(names) > 1 else "".join(names))

    def switch_value(self, switch: str, value: bool | str) -> str:
        return self(f"switch-{switch}.{value}" if isinstance(value, str) else "on" if value else "off")

    def _pattern(self, key: str) -> resolver.Pattern:
        if self.has(key):
            return self._patterns[key]
        name = key.partition(".")[0]
        if name in self.sources and not any(known.partition(".")[0] == name for known in self._patterns):
            raise MessageError(f"the message {name!r} in {self.code!r} is not valid Fluent:\n{self.sources[name]}")
        raise MessageError(f"there is no message {key!r}: add it to a .ftl file in {self._folders[-1]}")

    def _parse(self, name: str) -> None:
        if name in self._parsed or name not in self.sources:
            return
        source = unbroken(self.sources[name]) if self.code == "fr" else self.sources[name]
        entry, references = _parsed(source)
        self._bundle.add_resource(ast.Resource([entry]))
        if isinstance(entry, ast.Message):
            message = self._bundle.get_message(name)
            self._patterns |= {name: message.value} if message.value else {}
            self._patterns |= {f"{name}.{attribute}": pattern for attribute, pattern in message.attributes.items()}
        self._parsed.add(name)
        for other in references:
            self._parse(other)

    def noun(self, kind: str, word: str) -> Noun:
        """`NAME("part", $detail)` is the message `part-…`, with the French gender of its `.gender`."""
        key = f"{kind}-{word}"
        gender = self(f"{key}.gender") if self.has(f"{key}.gender") else "m"
        return Noun(self(key), gender)  # type: ignore[arg-type]


@cache
def _parsed(source: str) -> tuple[ast.EntryType, tuple[str, ...]]:
    """An entry, and the names that it refers to. Each rule set's `Language` has the shared messages too."""
    entry, references = FluentParser(with_spans=False).parse_entry(source), _References()
    references.visit(entry)
    return entry, tuple(references.names)


class _References(Visitor):
    """Collects the names of the messages and terms that an entry refers to."""

    def __init__(self) -> None:
        self.names: list[str] = []

    def visit_MessageReference(self, node: ast.MessageReference) -> None:  # noqa: N802
        self.names.append(node.id.name)

    def visit_TermReference(self, node: ast.TermReference) -> None:  # noqa: N802
        self.names.append(f"-{node.id.name}")


def _argument(fact: str | int | float) -> object:
    if isinstance(fact, float):
        return fluent_number(fact, maximumFractionDigits=MOST_DECIMALS)
    return printable(fact) if type(fact) is str else fact


def unbroken(text: str) -> str:
    """French punctuation keeps its space, and must not wrap onto a line of its own."""
    return _FRENCH_SPACE.sub("\u00a0", text)


@cache
def language(code: str, rules: str = "") -> Language:
    return Language(code, rules)
