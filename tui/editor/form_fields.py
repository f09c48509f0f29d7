"""The keys of a form, each with the kind of editing that its type calls for."""

import re
from collections.abc import Iterator
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, NamedTuple, Union, get_args, get_origin

from msgspec import NODEFAULT, Struct
from msgspec.structs import FieldInfo, fields

from content.book import CombatantForm, book_of
from content.i18n.localized_text import Text
from content.library.editor_support import editor_support_of
from content.parsing.validation import LARGEST_NUMBER
from content.scenario.field_forms import ResultForm
from engine.core.dice import Dice

MOST_CYCLED = 7
"""With more choices than this, a key gets a list to search."""


class FormField(NamedTuple):
    """A key's value may be any of: one of `choices`, an entry of `catalogue`, a table of `form`, or typed text."""

    owner: type[Struct]
    key: str
    default: Any
    required: bool
    nullable: bool
    is_list: bool
    choices: tuple[Any, ...]
    catalogue: str
    form: type[Struct] | None
    typed: Literal["", "text", "word", "number", "dice"]
    """`text` is never read as a number."""
    least: int
    most: int
    is_zone: bool = False
    offers_ids: bool = False
    """Its choices are the encounter's own ids, which have no translation."""

    @property
    def editing(self) -> Literal["typed", "cycle", "one", "several", "table"]:
        if self.is_list:
            return "several" if self.choices or self.catalogue or self.form else "typed"
        if self.form:
            return "one" if self.typed or self.choices or self.catalogue else "table"
        if self.catalogue or (self.choices and self.typed) or len(self.choices) > MOST_CYCLED:
            return "one"
        return "cycle" if self.choices else "typed"

    def items(self, value: Any) -> list[Any]:
        """A value as a list. Dice are split as files allow: `1d4/1d8` is two items."""
        items = [] if value is None else value if isinstance(value, list) else [value]
        if self.typed != "dice":
            return list(items)
        return [part for item in items for part in (_split(item, "[/,]") if isinstance(item, str) else [item])]

    def from_text(self, text: str) -> Any:
        """What a file would hold for typed text. None means that the key is removed."""
        if self.is_list and self.typed != "dice":
            return [self._scalar(word) for word in _split(text, "[/,]" if self.typed == "number" else ",")] or None
        return self._scalar(text) if text else None

    def _scalar(self, text: str) -> int | str:
        number = text.replace("−", "-")
        return int(number) if self.typed != "text" and re.fullmatch("-?[0-9]{1,9}", number) else text


def _split(text: str, separators: str) -> list[str]:
    return [word.strip() for word in re.split(separators, text) if word.strip()]


@cache
def fields_of(rules: str, form: type[Struct]) -> dict[str, FormField]:
    """The dictionary is shared, and must not be changed."""
    hidden = editor_support_of(rules).layout(form).hidden
    return {info.encode_name: _field(rules, form, info) for info in fields(form) if info.encode_name not in hidden}


def _members(kind: Any) -> Iterator[Any]:
    """The types that a value may have. A list is given as `list`, followed by the types of its items."""
    origin, arguments = get_origin(kind), get_args(kind)
    if origin in (Union, UnionType):
        for member in arguments:
            yield from _members(member)
    elif origin is list:
        yield list
        yield from _members(arguments[0])
    elif origin is Annotated and arguments[0] is not int:
        yield from _members(arguments[0])
    else:
        yield kind


def _field(rules: str, owner: type[Struct], info: FieldInfo) -> FormField:
    key, support = info.encode_name, editor_support_of(rules)
    layout = support.layout(owner)
    members = list(_members(layout.types.get(key, info.type)))
    is_gear = issubclass(owner, CombatantForm) and key in book_of(rules).kinds
    catalogue = key if is_gear else layout.catalogues.get(key, "")
    choices: list[Any] = []
    form = support.forms.get(catalogue) if Any in members else None
    typed: Literal["", "text", "word", "number", "dice"] = ""
    least, most = -LARGEST_NUMBER, LARGEST_NUMBER
    for member in members:
        if get_origin(member) is Literal:
            choices += get_args(member)
        elif member is bool:
            choices += [False, True]
        elif get_origin(member) is Annotated:
            bounds = get_args(member)[1]
            typed, least, most = "number", bounds.ge or 0, most if bounds.le is None else bounds.le
        elif member in (int, Dice, Text):
            typed = "number" if member is int else "dice" if member is Dice else "text"
        elif isinstance(member, type) and issubclass(member, Struct):
            form = member
        elif member not in (list, NoneType) and not catalogue:
            typed = typed or "word"
    if form and bool in members:
        # Giving the table a value turns it on.
        choices = []
    if owner is ResultForm and key in ("element", "condition"):
        choices, typed = list(book_of(rules).elements if key == "element" else book_of(rules).afflictions), ""
    return FormField(
        owner=owner,
        key=key,
        default=None if info.default is NODEFAULT or isinstance(info.default, Struct) else info.default,
        required=info.required,
        nullable=NoneType in members,
        is_list=list in members,
        choices=tuple(choices),
        catalogue=catalogue,
        form=form,
        typed=typed,
        least=least,
        most=most,
    )
