"""Reading TOML data into typed forms, forgivingly, and with every mistake noted rather than only the first.

A form is a frozen `Struct`. Its fields may be `bool`, `int`, `str`, `Id`, `Dice`, `Text`, a `Literal`, another form,
a `list` or `dict` of any of these, or a union. `Annotated[int, Meta(ge=…, le=…)]` bounds a number.
"""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cache, lru_cache, partial
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, NewType, TypeVar, Union, get_args, get_origin

from msgspec import Meta, Struct
from msgspec.structs import fields

from content.i18n.localized_text import Text, printable
from content.i18n.value_names import french_names
from content.mistakes import MOST_SHOWN, BadInput, KeyPath, Mistake, unknown_word
from content.parsing.dice import read_dice
from content.parsing.toml_files import Document
from content.parsing.toml_limits import LONGEST_TEXT
from engine.core.dice import Dice
from engine.core.notation import slug

Id = NewType("Id", str)
"""A name that is read as its slug: `Long Sword` is `long-sword`."""

LARGEST_NUMBER = 100_000
MOST_MISTAKES = 500

Form = TypeVar("Form")
Reader = Callable[[object, "Place"], Any]

# Files repeat the same few keys and words, and a slug is a third of the cost of reading them.
_slug = lru_cache(maxsize=4096)(slug)

_TRUTHS = {"true": True, "yes": True, "oui": True, "vrai": True}
_TRUTHS |= {"false": False, "no": False, "non": False, "faux": False}


class Unreadable(Exception):
    """The value cannot be used, and its mistakes have been noted."""


# Not frozen, as that would triple the cost of making one, and every value that is read gets one.
@dataclass(slots=True)
class Place:
    """A key path in a document, and the list that collects the document's mistakes."""

    document: Document
    mistakes: list[Mistake]
    path: KeyPath = ()
    borrowed: Mapping[str | int, "Place"] = field(default_factory=dict)
    """For each key inherited through `use`, the table where it was written."""

    @staticmethod
    def outside_any_file() -> "Place":
        """For a value that was typed or built, with no mistakes yet."""
        return Place(Document("", "", {}), [])

    def at(self, *keys: str | int) -> "Place":
        table = self.borrowed.get(keys[0], self) if keys else self
        return Place(table.document, self.mistakes, (*table.path, *keys))

    def complain(self, key: str, /, **facts: str | int) -> Unreadable:
        """Note a mistake. Raise the result to give up on the value, or ignore it to carry on."""
        if len(self.mistakes) >= MOST_MISTAKES:
            return Unreadable()
        mistake = Mistake(key, facts, self.document.source, self.path, self.document.line_of(self.path))
        if mistake not in self.mistakes:
            self.mistakes.append(mistake)
        return Unreadable()

    def unknown(self, kind: str, word: str, known: list[str], other_names: Mapping[str, str] = {}) -> Unreadable:
        """Note a word that is not one of those known. Past the mistakes that are shown, no spelling is suggested."""
        if len(self.mistakes) >= MOST_MISTAKES:
            return Unreadable()
        if len(self.mistakes) >= MOST_SHOWN:
            known, other_names = [], {}
        (mistake,) = unknown_word(kind, word, known, other_names=other_names).mistakes
        return self.complain(mistake.key, **mistake.facts)


def read(form: type[Form], value: object, place: Place) -> Form:
    """Raises `Unreadable`, having noted why."""
    result: Form = _reader(form)(value, place)
    return result


@lru_cache(maxsize=4096)
def _plain_key(key: str) -> str:
    return _slug(key).replace("-", "_")


def table_of(value: object, place: Place) -> dict[str, Any]:
    """A table with its keys in their plain spelling: `Damage-Bonus` is `damage_bonus`."""
    if not isinstance(value, dict):
        raise _expected("table", value, place)
    table: dict[str, Any] = {}
    for key, item in value.items():
        plain = _plain_key(key)
        if plain in table:
            place.at(key).complain("key-twice")
        table[plain] = item
    return table


def _reader(form: Any) -> Reader:
    if form is Any:
        return lambda value, _: value
    origin, arguments = get_origin(form), get_args(form)
    if origin is Annotated:
        return partial(_number, bounds=arguments[1])
    if origin in (Union, UnionType):
        members = [(_shape(member), _reader(member)) for member in arguments if member is not NoneType]
        return members[0][1] if len(members) == 1 else partial(_either, members)
    if origin is Literal:
        return partial(one_of, arguments)
    if origin in (list, dict):
        return partial(_list if origin is list else _dict, _reader(arguments[-1]))
    return _SCALARS.get(form) or partial(_struct, form)


def _list(reader: Reader, value: object, place: Place) -> list[Any]:
    items = value if isinstance(value, list) else [value]
    return list(_each([(n, reader, item, place.at(n)) for n, item in enumerate(items)]).values())


def _dict(reader: Reader, value: object, place: Place) -> dict[str, Any]:
    keyed = {key.replace("_", "-"): item for key, item in table_of(value, place).items()}
    return _each([(key, reader, item, place.at(key)) for key, item in keyed.items()])


def _each(parts: list[tuple[Any, Reader, object, Place]]) -> dict[Any, Any]:
    """Read every part, so that all their mistakes are noted, and only then give up."""
    results = {}
    for key, reader, value, place in parts:
        try:
            results[key] = reader(value, place)
        except Unreadable:
            if len(place.mistakes) >= MOST_MISTAKES:
                raise
    if len(results) < len(parts):
        raise Unreadable
    return results


@cache
def _keys(form: type[Struct]) -> tuple[dict[str, tuple[str, Reader]], list[str]]:
    """For each key of a form, its field's name and its reader; and the keys that must be given."""
    infos = fields(form)
    known = {info.encode_name: (info.name, _reader(info.type)) for info in infos}
    return known, [info.encode_name for info in infos if info.required]


def _struct(form: type[Struct], value: object, place: Place) -> Struct:
    table, (known, required) = table_of(value, place), _keys(form)
    for key in table:
        if key not in known and len(place.mistakes) < MOST_MISTAKES:
            place.at(key).unknown("key", key, list(known))
    missing = [key for key in required if key not in table]
    for key in missing:
        place.complain("missing-key", value=key)
    results = _each([(*known[key], item, place.at(key)) for key, item in table.items() if key in known])
    if missing:
        raise Unreadable
    return form(**results)


def _either(members: list[tuple[type | None, Reader]], value: object, place: Place) -> Any:
    """The first member that fits. If none does, the mistakes are those of the one most like the value."""
    shape = _shape_of(value)
    alike = [reader for its_shape, reader in members if its_shape is shape] or [reader for _, reader in members]
    for reader in alike[:-1]:
        trial = Place(place.document, [], place.path)
        try:
            result = reader(value, trial)
        except Unreadable:
            continue
        if not trial.mistakes:
            return result
    return alike[-1](value, place)


def _shape(form: Any) -> type | None:
    if get_origin(form) in (list, dict):
        origin: type = get_origin(form)
        return origin
    return dict if isinstance(form, type) and issubclass(form, Struct) and form not in _SCALARS else None


def _shape_of(value: object) -> type | None:
    return type(value) if isinstance(value, list | dict) else None


def one_of(choices: tuple[Any, ...], value: object, place: Place) -> Any:
    if isinstance(value, str) and value in choices:
        return value
    if all(isinstance(choice, bool) for choice in choices) and len(choices) == 2:
        return _truth(value, place)
    spelt = {_slug(str(choice)): choice for choice in choices}
    word = _slug(str(value)).removeprefix("+")
    if word not in spelt:
        word = other_spellings(tuple(spelt)).get(word, word)
    if word not in spelt or isinstance(value, list | dict) or str(value).startswith("-"):
        raise place.unknown("value", _shown(value), list(spelt), other_spellings(tuple(spelt)))
    return spelt[word]


@lru_cache(maxsize=256)
def other_spellings(words: tuple[str, ...]) -> dict[str, str]:
    """Each of the words, by the slug of its French names. The dictionary is shared, and must not be changed."""
    truths = {spelling: str(truth).lower() for spelling, truth in _TRUTHS.items()}
    french = {slug(name): word for word in reversed(words) for name in french_names(word)}
    return {spelling: word for spelling, word in (truths | french).items() if word in words and spelling not in words}


def _shown(value: object) -> str:
    return (str(value).lower() if isinstance(value, bool) else str(value))[:60]


def _expected(kind: str, value: object, place: Place) -> Unreadable:
    return place.complain("expected", kind=kind, value=_shown(value))


def _truth(value: object, place: Place) -> bool:
    if isinstance(value, bool):
        return value
    if isinstance(value, str) and _slug(value) in _TRUTHS:
        return _TRUTHS[_slug(value)]
    raise _expected("truth", value, place)


def _number(value: object, place: Place, bounds: Meta | None = None) -> int:
    if isinstance(value, str) and re.fullmatch(r"\s*[-+−–]?[0-9]{1,30}\s*", value):
        value = int(re.sub("[−–]", "-", value))
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    if not isinstance(value, int) or isinstance(value, bool):
        raise _expected("number", value, place)
    least = int(bounds.ge) if bounds and bounds.ge is not None else -LARGEST_NUMBER
    most = int(bounds.le) if bounds and bounds.le is not None else LARGEST_NUMBER
    if not least <= value <= most:
        raise place.complain("out-of-range", value=str(value)[:60], least=least, most=most)
    return value


def _string(value: object, place: Place) -> str:
    if not isinstance(value, str | int) or isinstance(value, bool):
        raise _expected("text", value, place)
    text = printable(str(value).strip())
    if len(text) > LONGEST_TEXT:
        raise place.complain("text-too-long", most=LONGEST_TEXT)
    return text


def _id(value: object, place: Place) -> str:
    if word := _slug(_string(value, place)):
        return word
    raise _expected("name", value, place)


def _dice(value: object, place: Place) -> Dice:
    if not isinstance(value, str):
        return Dice(0, 0, _number(value, place, Meta(ge=0)))
    try:
        return read_dice(_string(value, place))
    except BadInput as error:
        raise place.complain(error.mistakes[0].key, **error.mistakes[0].facts) from None


def _text(value: object, place: Place) -> Text:
    text = _struct(Text, value, place) if isinstance(value, dict) else Text(_string(value, place))
    assert isinstance(text, Text)
    if not text.into("en"):
        raise place.complain("empty-text")
    return text


_SCALARS: dict[Any, Reader] = {bool: _truth, int: _number, str: _string, Id: _id, Dice: _dice, Text: _text}
