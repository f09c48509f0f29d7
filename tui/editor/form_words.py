"""The words for a form's keys and values, in the player's language."""

import re
from dataclasses import replace
from typing import Any

from msgspec import Struct

from content.complaints import cause_of
from content.i18n.grammar import Noun
from content.i18n.language import Language
from content.i18n.localized_text import Text, printable
from content.library.catalogue import Catalogue
from content.mistakes import KeyPath, Mistake
from content.parsing.validation import Place, Unreadable, read
from engine.core.notation import slug
from tui.editor.form_fields import FormField, fields_of
from tui.terminal.text import clipped, width_of

NOTHING = "—"
_QUOTED_KEY = re.compile(r"(?<=“)[a-z_]+(?=”)|(?<=«\s)[a-z_]+(?=\s»)")
_FORM_OF_MISTAKE = {
    "needs-range": "weapon",
    "spell-does-nothing": "spell",
    "against-needs-save": "affliction",
    "nothing-to-burn": "features",
    "thing-id-taken": "thing",
}
"""For the mistakes whose keys have their own labels in one form."""
_VALUE_PREFIXES = ("value", "element", "condition", "race", "part")


def localized(value: object, say: Language) -> str:
    """A name or title as a file gives it."""
    try:
        return read(Text, value, Place.outside_any_file()).into(say.code).replace("\n", " ")
    except Unreadable:
        return ""


def form_name(form: type) -> str:
    """`SpellForm` is `spell` in the ids of messages."""
    return form.__name__.removesuffix("Form").lower()


def key_message(form: type[Struct], key: str, say: Language) -> str:
    """`key-FORM-KEY` for the form or one that it extends, or else `key-KEY`. Empty if there is none."""
    candidates = (*(f"key-{form_name(base)}-{key}" for base in form.__mro__), f"key-{key}")
    return next(filter(say.has, candidates), "")


def key_label(form: type[Struct], key: str, say: Language) -> str:
    return say(message) if (message := key_message(form, key, say)) else printable(key)


def key_help(field: FormField, say: Language) -> str:
    message = f"{key_message(field.owner, field.key, say)}.help"
    return say(message) if say.has(message) else ""


def labelled(mistake: Mistake, form: type[Struct], path: KeyPath, say: Language) -> tuple[Mistake, str]:
    """The mistake, naming keys by their labels, and the label of its innermost key unless it names that itself."""
    label, named = "", mistake.facts.get("value")
    inner: type[Struct] | None = form
    for key in path:
        if inner and (field := fields_of(say.rules, inner).get(str(key))):
            label, inner = key_label(inner, field.key, say), field.form
    if path[-1:] == (named,):
        named, label = label or named, ""
    elif inner and mistake.key == "missing-key":
        named = key_label(inner, str(named), say)
    return mistake if named is None else replace(mistake, facts={**mistake.facts, "value": named}), label


def cause_on_screen(mistake: Mistake, say: Language) -> str:
    """A mistake's message quotes the keys of a file. Here they are the labels of the form's lines."""
    if say.has(own := f"editor-mistake-{mistake.key}"):
        return say(own, **mistake.facts)
    typed, form = set(map(str, mistake.facts.values())), _FORM_OF_MISTAKE.get(mistake.key)

    def label(key: re.Match[str]) -> str:
        message = next(filter(say.has, (f"key-{form}-{key[0]}", f"key-{key[0]}")), "")
        return say(message) if message and key[0] not in typed else key[0]

    return _QUOTED_KEY.sub(label, cause_of(mistake, say))


def choice_name(field: FormField, word: str, say: Language) -> str:
    """Empty if the word has no message."""
    prefixes = (f"choice-{field.key}", field.key, *_VALUE_PREFIXES)
    message = next(filter(say.has, (f"{prefix}-{slug(word)}" for prefix in prefixes)), "")
    return say(message, who=Noun("")) if message else ""


class ValueWords:
    """Says any value of a file in a few words."""

    def __init__(self, rules: str, catalogue: Catalogue, say: Language) -> None:
        self._rules, self._catalogue, self._say = rules, catalogue, say

    def of(self, field: FormField, value: Any) -> str:
        if value is None or value in ([], {}):
            return NOTHING
        if isinstance(value, bool):
            return self._say("editor-yes" if value else "editor-no")
        if field.typed == "text":
            return localized(value, self._say)
        if isinstance(value, list):
            return self._list(field, value)
        if isinstance(value, dict):
            return self._table(field, value)
        if field.catalogue:
            return self._entry(field.catalogue, str(value))
        if field.choices and not field.offers_ids:
            parts = [choice_name(field, part, self._say) for part in str(value).split("/")]
            return "/".join(parts) if all(parts) else printable(str(value))
        return printable(str(value))

    def _list(self, field: FormField, values: list[Any]) -> str:
        if field.typed == "dice":
            return "/".join(self.of(field, item.get("dice") if isinstance(item, dict) else item) for item in values)
        names = [self.of(field, item) for item in values]
        if not field.catalogue:
            return ", ".join(names)
        return ", ".join(f"{n} ×{names.count(n)}" if names.count(n) > 1 else n for n in dict.fromkeys(names))

    def _entry(self, kind: str, text: str) -> str:
        word, plus, number = slug(text).partition("+")
        entry = self._catalogue.get(kind, self._catalogue.id_of(kind, word))
        name = localized(entry.data.get("name"), self._say) if entry and isinstance(entry.data, dict) else ""
        return f"{name} {plus}{number}".strip() if name else printable(text)

    def _table(self, field: FormField, table: dict[str, Any]) -> str:
        say = self._say
        if name := localized(table.get("name"), say):
            return f"{name} {self.of(field, table['dice'])}" if field.typed == "dice" and "dice" in table else name
        if "use" in table:
            return self.of(field, table["use"])
        if not field.form:
            return "/".join(printable(str(item)) for item in table.values())
        if say.has(summary := f"form-{form_name(field.form)}.summary"):
            return say(summary)
        inner = fields_of(self._rules, field.form)
        words = [self._part(inner[key], value) for key, value in table.items() if key in inner and value is not False]
        return ", ".join(words) or NOTHING

    def _part(self, field: FormField, value: Any) -> str:
        """A figure or a yes means nothing without its key's label."""
        label, text = key_label(field.owner, field.key, self._say).lower(), self.of(field, value)
        return label if value is True else f"{label} {text}" if field.typed == "number" else text


def shortened(words: str, room: int) -> str:
    """Shortens a list by whole entries, and a weapon's name without dropping its bonus."""
    if width_of(words) <= room:
        return words
    first, *others = words.split(", ")
    while others and width_of(first + others[0]) + len(", , …") <= room:
        first += f", {others.pop(0)}"
    more = ", …" if others else ""
    if width_of(first + more) <= room:
        return first + more
    tail = "".join(re.findall(r" \+\d+$", first)) + more
    return f"{clipped(first, max(1, room - len(tail) - 1))}…{tail}"
