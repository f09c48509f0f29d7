"""The editor of one table: a combatant, a spell, the terrain. Its lines come from a form, so it knows no rule set."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from textual import events
from textual.content import Content

from content.mistakes import Mistake
from content.parsing.toml_files import TomlTable
from content.parsing.toml_limits import LONGEST_TEXT
from engine.core.notation import slug
from tui import keys
from tui.editor.combatant_checker import mistake_line
from tui.editor.edited_table import EditedTable, InnerTable
from tui.editor.form_fields import FormField
from tui.editor.form_words import NOTHING, key_help, key_label, labelled, shortened
from tui.editor.value_picks import ValuePicks, new_table
from tui.pages.editor_page import ADJUST, LONGEST_VALUE, WRONG, EditorPage
from tui.pages.picker import Pick, PickerPage
from tui.widgets.choices import Row, plain_note
from tui.widgets.lines import styled
from tui.widgets.pane import paragraphs
from tui.widgets.text_box import TextBox

_OTHER_SECTION = "other"


def _is_about(mistake: Mistake, key: str) -> bool:
    if mistake.path:
        return mistake.path[0] == key
    return mistake.key == "missing-key" and mistake.facts["value"] == key


class FormPage(EditorPage):
    BINDINGS = keys.bindings(keys.DELETE)

    def __init__(self, edited: EditedTable) -> None:
        super().__init__(edited.checker.rules)
        self.edited = edited
        self._shown = set(edited.first or edited.fields)
        """It only grows, so that a line does not vanish as it is cleared."""
        self._field_at: dict[int, FormField] = {}

    def heading(self) -> tuple[str, str]:
        return self.edited.title(self.say), self.say("rules-name")

    def usual_hints(self) -> Sequence[keys.Key]:
        row = self.choices.current
        adjust = (ADJUST,) if row and row.shift else ()
        return keys.CHOOSE, *adjust, *((keys.DELETE,) if self._field else ()), keys.BACK

    def key_name(self, key: keys.Key) -> str:
        return self.say("editor-clear") if key == keys.DELETE else super().key_name(key)

    def results(self, width: int) -> Sequence[Content]:
        """If the preview is too long, its top is left out so that the highlighted key's lines are in sight."""
        edited, field, room = self.edited, self._field, self.side_pane.content_size.height
        lines = edited.preview_of(edited.table, self.say)
        if not field or len(paragraphs(lines, width, 2)) <= room:
            return lines
        without = {line.plain for line in edited.preview_of(edited.with_key(field.key, None), self.say)}
        own = [place for place, line in enumerate(lines) if line.plain not in without]
        shown, start = lines, 1
        while (
            own and start < own[0] and len(paragraphs(shown[: len(shown) - len(lines) + own[-1] + 1], width, 2)) > room
        ):
            start += 1
            shown = [lines[0], styled("…", "$quiet"), *lines[start:]]
        return shown

    @property
    def _field(self) -> FormField | None:
        return self._field_at.get(self.choices.index)

    def _sections(self, shown: bool) -> Iterator[tuple[str, list[FormField]]]:
        """Each heading with its fields: those that have a line, or those that have none."""
        fields, sections = self.edited.fields, self.edited.layout.sections
        placed = {key for section in sections.values() for key in section}
        rest = {_OTHER_SECTION if sections else "": [key for key in fields if key not in placed]}
        for name, section in (*sections.items(), *rest.items()):
            if found := [fields[key] for key in section if key in fields and (key in self._shown) == shown]:
                yield self.say(f"section-{name}") if name else "", found

    def lines(self) -> list[Row]:
        say, edited, rows = self.say, self.edited, list[Row]()
        mistakes = edited.mistakes_of(edited.table)
        self._shown.update(
            key
            for key in edited.fields
            if not edited.first or key in edited.keys or any(_is_about(m, key) for m in mistakes)
        )
        self._field_at = {}
        for heading, fields in self._sections(shown=True):
            rows += [Row(heading)] if heading else []
            for field in fields:
                self._field_at[len(rows)] = field
                rows.append(self._row(field, [mistake for mistake in mistakes if _is_about(mistake, field.key)]))
        if more := len(edited.fields) - len(self._field_at):
            rows += [Row(say("editor-more"), self._pick_key, str(more), note=plain_note(say("editor-more.help")))]
        return rows

    def _row(self, field: FormField, mistakes: Sequence[Mistake]) -> Row:
        say = self.say
        label = f"{WRONG} " * bool(mistakes) + key_label(field.owner, field.key, say)
        lines = [mistake_line(labelled(m, field.owner, m.path, say)[0], say) for m in mistakes]
        note = partial(list, lines) if lines else plain_note(key_help(field, say))
        room = self.list_width - len(label) - 1
        if field.editing == "cycle":
            cycle = partial(self._cycle, field)
            return Row(label, partial(cycle, 1), f"‹ {shortened(self._tag(field), room - 4)} ›", note=note, shift=cycle)
        choose = {"typed": self._type, "table": self._open}.get(field.editing, self._pick)
        steps = self._cycle if field.choices else None if self._stepped(field, 0) is None else self._step
        shift = partial(steps, field) if steps and not (field.is_list or self._holds_table(field)) else None
        return Row(label, partial(choose, field), shortened(self._tag(field), room), note=note, shift=shift)

    def _tag(self, field: FormField) -> str:
        words, value = self.edited.words(self.say), self.edited.keys.get(field.key)
        if value is not None:
            return words.of(field, value)
        usual = self.edited.usual(field)
        if field.choices and field.default is not None:
            return words.of(field, field.default)
        if usual is None or usual is False or usual in ("", []):
            return NOTHING
        text = words.of(field, usual)
        return text if text.startswith("(") else f"({text})"

    def _holds_table(self, field: FormField) -> bool:
        return bool(field.form) and any(isinstance(item, dict) for item in field.items(self.edited.keys.get(field.key)))

    def _set(self, key: str, value: Any) -> None:
        self._replace(self.edited.with_key(key, value))

    def _replace(self, table: TomlTable) -> None:
        self.edited.replace(table)
        self.redraw()

    def _cycle(self, field: FormField, step: int) -> None:
        words, value = self.edited.words(self.say), self.edited.keys.get(field.key, field.default)
        values = [*([None] if field.nullable else []), *field.choices]
        # A file may give a choice in French, or spell it otherwise.
        given = {slug(str(value)), slug(words.of(field, value))}
        here = next((n for n, each in enumerate(values) if given & {slug(str(each)), slug(words.of(field, each))}), 0)
        chosen = values[(here + step) % len(values)]
        if chosen is None and "use" in self.edited.table and field.key not in self.edited.table:
            # An inherited value cannot be removed.
            chosen = values[step]
        self._set(field.key, chosen)

    def _step(self, field: FormField, step: int) -> None:
        self._set(field.key, self._stepped(field, step))

    def _stepped(self, field: FormField, step: int) -> int | None:
        """None if the value is not a number."""
        value = self.edited.keys.get(field.key, self.edited.usual(field))
        number = field.least - step if value is None and field.least >= 0 else field.from_text(str(value))
        return max(field.least, min(number + step, field.most)) if field.typed and isinstance(number, int) else None

    def text_box(self, event: events.Key | events.Paste) -> TextBox | None:
        """A digit starts typing a value, with no need for Enter first."""
        field = self._field
        digit = isinstance(event, events.Key) and (event.character or "").isdigit()
        takes_digits = field and (field.editing == "typed" or field.typed in ("number", "dice"))
        if digit and field and takes_digits and not (self.takes_text or self._holds_table(field)):
            self._type(field)
        return super().text_box(event)

    def _type(self, field: FormField) -> None:
        value, is_prose = self.edited.keys.get(field.key), field.typed == "text" and field.key != "name"

        def change(typed: str) -> None:
            """Prose in two languages keeps the other one."""
            both = is_prose and typed and isinstance(value, dict)
            self._set(field.key, {**(value or {}), self.app.code: typed} if both else field.from_text(typed))

        text = "" if value is None else self.edited.words(self.say).of(field, value)
        self.type_in(
            text, change, partial(self._replace, self.edited.table), LONGEST_TEXT if is_prose else LONGEST_VALUE
        )

    def action_delete(self) -> None:
        """Tables that were made by hand take a second press."""
        if (field := self._field) and (not self._holds_table(field) or self.confirmed()):
            self._set(field.key, None)

    def _open(self, field: FormField) -> None:
        value = self.edited.keys.get(field.key)
        self.app.show(FormPage(InnerTable(self.edited, field, value) if value else new_table(self.edited, field)))

    def _pick(self, field: FormField) -> None:
        pick_value(self, self.edited, field)

    def _pick_key(self) -> None:
        def take(field: FormField) -> None:
            self._shown.add(field.key)
            self.redraw()
            self.choices.highlight(next(line for line, shown in self._field_at.items() if shown.key == field.key))

        def about(field: FormField, label: str) -> list[Content]:
            lines = [styled(label, "bold $primary"), styled(key_help(field, say))]
            return [*lines, styled(say("editor-in-a-file", key=field.key), "$quiet")]

        def picks(query: str) -> list[Pick]:
            """A search also finds the keys that have a line already."""
            found = []
            for heading, fields in (*self._sections(shown=False), *(self._sections(shown=True) if query else ())):
                found += [Pick(Row(heading))] if heading else []
                for field in fields:
                    label = key_label(field.owner, field.key, say)
                    found.append(Pick(Row(label, partial(take, field)), field.key, partial(about, field, label)))
            return found

        say = self.say
        self.app.show(PickerPage(self.rules, self.edited.title(say), picks))


def pick_value(page: EditorPage, edited: EditedTable, field: FormField) -> None:
    """Show the list from which a key's value is chosen, or its tables are opened."""
    picks = ValuePicks(edited, field, page.say, lambda table: page.app.show(FormPage(table)))
    page.app.show(PickerPage(page.rules, key_label(field.owner, field.key, page.say), picks.picks, picks.start))
