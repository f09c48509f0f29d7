"""A table that is being edited by its form, and the tables inside it, whose changes are passed outwards."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from msgspec import Struct
from textual.content import Content

from content.i18n.grammar import capitalised
from content.i18n.language import Language
from content.library.editor_support import editor_support_of
from content.mistakes import Mistake
from content.parsing.toml_files import TomlTable
from content.parsing.validation import Place, Unreadable, table_of
from engine.core.notation import slug
from tui.editor.combatant_checker import CombatantChecker
from tui.editor.form_fields import FormField, fields_of
from tui.editor.form_words import ValueWords, key_label, localized


def mistakes_under(mistakes: Sequence[Mistake], *path: str | int) -> list[Mistake]:
    """Those at or below a path, with their paths made relative to it."""
    return [replace(m, path=m.path[len(path) :]) for m in mistakes if m.path[: len(path)] == path]


def plain_keys(value: Any) -> TomlTable:
    """A table with its keys in their plain spelling. Empty for any other value."""
    with suppress(Unreadable):
        return table_of(value, Place.outside_any_file())
    return {}


class EditedTable(ABC):
    def __init__(self, checker: CombatantChecker, form: type[Struct], table: TomlTable) -> None:
        self.checker, self.form, self.table = checker, form, table
        self.support = editor_support_of(checker.rules)
        self.layout = self.support.layout(form)
        self.first = self.layout.first
        """The keys that are shown even while they have no value. If empty, all are."""

    @abstractmethod
    def title(self, say: Language) -> str: ...

    @abstractmethod
    def store(self) -> None:
        """Called at every change, even an invalid one."""

    @abstractmethod
    def mistakes_of(self, table: TomlTable) -> list[Mistake]:
        """What would be wrong with this table in its place. The paths are relative to it."""

    @abstractmethod
    def preview_of(self, table: TomlTable, say: Language) -> list[Content]: ...

    def preview_item(self, field: FormField, value: Any, item: Any, say: Language) -> list[Content]:
        """The preview with a key set to `value`, for a page that is about `item`, which is that value or part of it."""
        return self.preview_of(self.with_key(field.key, value), say)

    def fields_of(self, form: type[Struct]) -> Mapping[str, FormField]:
        return fields_of(self.checker.rules, form)

    @property
    def fields(self) -> Mapping[str, FormField]:
        """Of a table that has kinds, only those of its kind, and any other that has a value."""
        others = self.layout.keys_of_other_kinds(self.table) - self.table.keys()
        return {key: field for key, field in self.fields_of(self.form).items() if key not in others}

    @property
    def keys(self) -> TomlTable:
        """Its own keys, and those that it takes from the entry that it uses."""
        return self.table

    def usual(self, field: FormField) -> Any:
        """The value that holds while the key has none."""
        return field.default

    def tables_nearby(self, field: FormField) -> list[TomlTable]:
        """Gear that was made for others, and can be given to this one too."""
        return []

    def words(self, say: Language) -> ValueWords:
        return ValueWords(self.checker.rules, self.checker.catalogue, say)

    def with_key(self, key: str, value: Any) -> TomlTable:
        """None removes the key, and so does an empty list unless it overrides an inherited one."""
        removed = value is None or (value == [] and "use" not in self.table)
        table = self.table | {key: value}
        stale = self.layout.keys_of_other_kinds(table) if key == self.layout.kind_key else ()
        return {k: v for k, v in table.items() if not (removed and k == key) and k not in stale}

    def set(self, key: str, value: Any) -> None:
        self.replace(self.with_key(key, value))

    def replace(self, table: TomlTable) -> None:
        self.table = table
        self.store()


class InnerTable(EditedTable):
    """The value of a key of `outer`. In a list, `item` is the one to edit, and all its copies change with it."""

    def __init__(self, outer: EditedTable, field: FormField, item: Any, is_new: bool = False) -> None:
        assert field.form
        super().__init__(outer.checker, field.form, plain_keys(item))
        self._outer, self._field = outer, field
        self._places = [n for n, held in enumerate(field.items(outer.keys.get(field.key))) if held == item]
        if is_new:
            self._places = self._places[-1:]
        if item is not None and not isinstance(item, dict | bool):
            # A plain value is short for the table's main key: "1d6" is a blow's dice.
            main = next((inner for inner in self.fields.values() if inner.required), None)
            self.table = {main.key if main else next(iter(self.fields)): item}

    def fields_of(self, form: type[Struct]) -> Mapping[str, FormField]:
        return self._outer.fields_of(form)

    @property
    def keys(self) -> TomlTable:
        kind, catalogue = self._field.catalogue, self.checker.catalogue
        if not (kind and "use" in self.table):
            return self.table
        entry = catalogue.get(kind, catalogue.id_of(kind, slug(str(self.table["use"])).partition("+")[0]))
        return plain_keys(entry and entry.data) | self.table

    def title(self, say: Language) -> str:
        name = localized(self.keys.get("name"), say) or key_label(self._outer.form, self._field.key, say)
        return f"{self._outer.title(say)} › {capitalised(name)}"

    def _value(self, table: TomlTable) -> Any:
        if not self._field.is_list:
            return table or None
        items = self._field.items(self._outer.keys.get(self._field.key))
        return [table if place in self._places else item for place, item in enumerate(items)]

    def store(self) -> None:
        self._outer.set(self._field.key, self._value(self.table))

    def mistakes_of(self, table: TomlTable) -> list[Mistake]:
        key, value = self._field.key, self._value(table)
        mistakes = mistakes_under(self._outer.mistakes_of(self._outer.with_key(key, value)), key)
        if not self._field.is_list:
            return mistakes
        # The path into a list of one item may leave out the index.
        unnumbered = [m for m in mistakes if m.path and isinstance(m.path[0], str)]
        return mistakes_under(mistakes, self._places[0]) + unnumbered

    def preview_of(self, table: TomlTable, say: Language) -> list[Content]:
        return self._outer.preview_item(self._field, self._value(table), table, say)
