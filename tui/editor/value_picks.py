"""The lines of the list from which a key's value is chosen: choices, catalogue entries, typed text and new tables."""

from collections.abc import Callable, Iterator
from functools import cached_property, partial
from itertools import groupby
from typing import Any

from textual.content import Content

from content.i18n.grammar import capitalised
from content.i18n.language import Language
from engine.core.notation import slug
from tui.editor.edited_table import EditedTable, InnerTable, mistakes_under, plain_keys
from tui.editor.form_fields import FormField
from tui.editor.form_words import form_name, key_help, key_label, localized
from tui.editor.names import unused_name
from tui.pages.picker import Pick
from tui.widgets.choices import Row, plain_note

MOST_TRIED = 100
"""In a larger catalogue, the entries are not each tried on the combatant to see which of them suit it."""


def new_table(edited: EditedTable, field: FormField, name: str = "") -> InnerTable:
    """Adds a new table to a list, or makes it the key's value."""
    assert field.form
    value = edited.keys.get(field.key)
    table = ({"name": name} if name else {}) | dict(edited.support.layout(field.form).new)
    if field.is_list:
        edited.set(field.key, [*field.items(value), table])
        return InnerTable(edited, field, table, is_new=True)
    # A plain figure or choice is carried over into the table that replaces it.
    plain = {} if field.catalogue or value is None else InnerTable(edited, field, value).table
    edited.set(field.key, table | plain or None)
    return InnerTable(edited, field, table | plain)


class ValuePicks:
    """For one opening of the list. `open_table` shows the page of a table."""

    def __init__(
        self, edited: EditedTable, field: FormField, say: Language, open_table: Callable[[InnerTable], None]
    ) -> None:
        self._edited, self._field, self._say, self._open_table = edited, field, say, open_table
        self._words = edited.words(say)
        self._note = plain_note(key_help(field, say) or (say("editor-type-a-figure") if field.typed else ""))
        self._pinned = self._held if field.is_list and field.catalogue else []
        """Listed at the top: the gear that it had as the list opened."""
        self._taken_off: list[Any] = []
        """They stay in the list, so that taking off something made by hand can be undone."""

    @property
    def _held(self) -> list[Any]:
        return self._field.items(self._edited.keys.get(self._field.key))

    @property
    def start(self) -> int:
        """The line of the key's value, if it has just one."""
        ticked = (place for place, pick in enumerate(self.picks("")) if pick.row.tag)
        return 0 if self._field.is_list else next(ticked, 0)

    def picks(self, query: str) -> list[Pick]:
        field, say = self._field, self._say
        picks = []
        if not query and field.is_list:
            picks.append(Pick(Row(say("editor-done"), lambda: None, note=self._note), "", self._preview))
        elif not query and not field.required:
            picks.append(self._pick(None))
        own = self._own_values()
        picks += [*map(self._pick, own), *self._new(query)]
        for heading, values in self._offered:
            rest = [self._pick(value) for value in values if value not in own]
            picks += [Pick(Row(heading)), *rest] if heading and rest else rest
        if query and all(slug(pick.row.label) != slug(query) for pick in picks):
            picks += self._typed(query)
        return picks

    def _own_values(self) -> list[Any]:
        """Those that no list offers: what it holds or held, and what was made for others."""
        field, edited = self._field, self._edited
        carried = edited.keys.get(field.catalogue) if field.catalogue != field.key else None
        if field.form:
            names = {self._name_of(item) for item in self._held}
            nearby = [table for table in edited.tables_nearby(field) if self._name_of(table) not in names]
            related = [*field.items(carried), *nearby]
        else:
            related = [self._name_of(item) for item in field.items(carried)]
        offered = [value for _, values in self._offered for value in values]
        pinned = [value for value in self._pinned if value in offered]
        values = pinned + [value for value in (*self._held, *self._taken_off) if value not in offered] + related
        return [value for place, value in enumerate(values) if value not in values[:place]]

    def _name_of(self, item: Any) -> str:
        if isinstance(item, dict):
            return localized(item.get("name"), self._say) or str(item.get("use"))
        return str(item).partition("+")[0]

    @cached_property
    def _offered(self) -> list[tuple[str, list[Any]]]:
        """The choices or the catalogue's entries, under headings. Those that would be a mistake come last."""
        field, edited, say = self._field, self._edited, self._say
        if not field.catalogue:
            return [("", list(field.choices))]
        catalogue, form = edited.checker.catalogue, edited.support.forms.get(field.catalogue)
        ids = sorted(catalogue.ids(field.catalogue), key=lambda entry_id: slug(self._words.of(field, entry_id)))
        if not (form and (key := edited.support.layout(form).grouped_by)):
            # A kind of which only one is worn, such as armour, keeps the catalogue's order: weakest first.
            return [("", catalogue.ids(field.key) if field.key == field.catalogue and not field.is_list else ids)]

        def heading(entry_id: str) -> str:
            entry = catalogue.get(field.catalogue, entry_id)
            return f"{key_label(form, key, say)} {plain_keys(entry and entry.data).get(key, '?')}"

        unfit = [entry_id for entry_id in ids if len(ids) <= MOST_TRIED and not self._is_valid(entry_id)]
        if unfit == ids:
            unfit = []
        fit = sorted((entry_id for entry_id in ids if entry_id not in unfit), key=heading)
        groups = [(label, list(values)) for label, values in groupby(fit, heading)]
        return [*groups, (say("editor-unfit"), unfit)] if unfit else groups

    def _is_valid(self, value: Any) -> bool:
        table = self._edited.with_key(self._field.key, [value] if self._field.is_list else value)
        return not mistakes_under(self._edited.mistakes_of(table), self._field.key)

    def _typed(self, query: str) -> Iterator[Pick]:
        """Some values are in no list: `2d6`, `thief/mage`, `long-sword+1`, `scroll-of-sleep`."""
        field, edited = self._field, self._edited
        if field.catalogue in edited.support.forms:
            word, sign, plus = slug(query).partition("+")
            word = edited.checker.catalogue.id_of(field.catalogue, word) + sign + plus
            if word not in self._held and self._is_valid(word):
                yield self._pick(word)._replace(words=query)
        elif field.typed and (query[0].isdigit() or self._is_valid(query)):
            value = field.from_text(query)
            if not field.is_list or field.choices:
                yield self._pick(query if field.is_list else value)._replace(words=query)
                return
            values = {"replace": value, "add": [*self._held, *field.items(value)]}
            for action, new in values.items() if self._held else [("add", value)]:
                row = Row(
                    query, partial(edited.set, field.key, new), self._say(f"editor-typed.{action}"), note=self._note
                )
                preview = partial(edited.preview_of, edited.with_key(field.key, new), self._say)
                yield Pick(row, "", preview, stays=action == "add")

    def _new(self, query: str) -> Iterator[Pick]:
        field, say = self._field, self._say
        if not field.form or (query[:1].isdigit() and field.typed):
            return
        message = f"form-{form_name(field.form)}"
        has_name = bool(field.catalogue or field.is_list) and "name" in self._edited.fields_of(field.form)
        name = query if has_name else ""
        if not name and (field.catalogue or (has_name and self._edited.fields_of(field.form)["name"].required)):
            name = unused_name(say(f"{message}.name"), map(self._name_of, self._held))
        if not (has_name or field.is_list) and isinstance(self._edited.keys.get(field.key), dict):
            return

        def make() -> None:
            self._open_table(new_table(self._edited, field, name))

        label = say("editor-new-named", new=say(message), name=query) if query and has_name else say(message)
        row = Row(label, make, note=plain_note(say(f"{message}.help")))
        yield Pick(row, "", self._preview, stays=field.is_list, fallback=True)

    def _preview(self) -> list[Content]:
        return self._edited.preview_of(self._edited.table, self._say)

    def _pick(self, value: Any) -> Pick:
        field, edited, say, held = self._field, self._edited, self._say, self._held
        times = held.count(value)
        words = self._search_words(value)
        is_table = bool(times and field.form and (isinstance(value, dict) or (field.is_list and not field.catalogue)))
        note = (
            plain_note(say("editor-own-entry.list" if field.is_list else "editor-own-entry"))
            if is_table
            else self._note
        )
        tag = (f"×{times}" if times > 1 else "✓" * times) + " ›" * is_table
        whole = (held if times else [*held, value]) if field.is_list else value
        preview = partial(edited.preview_item, field, whole, value, say)
        shift = partial(self._change_quantity, value) if field.is_list else None
        choose: Callable[[], None]
        if is_table:
            choose = lambda: self._open_table(InnerTable(edited, field, value))  # noqa: E731
        else:
            choose = partial(shift, -times or 1) if shift else partial(edited.set, field.key, value)
        return Pick(Row(self._label(value), choose, tag, "", note, shift), words, preview, stays=field.is_list)

    def _label(self, value: Any) -> str:
        field, say = self._field, self._say
        if value is None:
            return say("editor-default") if field.default is not None else say("editor-none")
        return say("editor-zone", zone=value) if field.is_zone else capitalised(self._words.of(field, value))

    def _search_words(self, value: Any) -> str:
        """An entry is found by its name in either language."""
        kind, catalogue = self._field.catalogue, self._edited.checker.catalogue
        if not isinstance(value, str):
            return ""
        return f"{value} {catalogue.name_of(kind, value, 'fr')}" if catalogue.get(kind, value) else value

    def _change_quantity(self, value: Any, more: int) -> None:
        field, held = self._field, self._held
        for _ in range(min(-more, held.count(value))):
            held.remove(value)
            self._taken_off.append(value)
        if more > 0 and not (field.choices and value in held):
            held.append(value)
        self._edited.set(field.key, sorted(held, key=str) if field.is_zone else held)
