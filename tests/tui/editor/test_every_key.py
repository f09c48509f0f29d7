"""Every key of every form has its words and can be edited, so that a new key cannot be forgotten."""

from typing import get_args

import pytest
from msgspec import Struct
from msgspec.structs import fields
from textual import events

from content.book import FieldForm, book_of
from content.i18n.language import LANGUAGES, language
from content.library.editor_support import editor_support_of
from content.library.user_content import UserContent
from content.parsing.toml_files import Document
from content.parsing.validation import Place, read
from content.rule_sets import RULE_SETS
from content.scenario.field_forms import GoalForm, ThingForm, ZoneForm
from tests.support.pilot import launched
from tests.tui.editor.test_screens import building, go_to
from tui.editor.combatant_checker import CombatantChecker
from tui.editor.encounter_model import EncounterModel, blank_draft
from tui.editor.field_rules import EditedEntry, EditedFieldLists
from tui.editor.form_fields import fields_of
from tui.editor.form_page import FormPage
from tui.editor.form_words import choice_name, form_name, key_label, key_message
from tui.editor.terrain import EditedTerrain
from tui.editor.value_picks import ValuePicks, new_table

NOT_ON_A_PAGE = {"id", "use", "touch_modifiers", *FieldForm.__struct_fields__}
"""The builder gives ids, and has lines of its own for the plain keys of the field."""


def tables(rules, home):
    """A table to edit for each form that can be reached from a combatant or from the field, and each of its kinds."""
    book = book_of(rules)
    checker = CombatantChecker(rules, book.catalogue)
    model = EncounterModel(blank_draft(rules, "T"), UserContent(home))
    monster = {"name": "Thing", **editor_support_of(rules).monster}
    model.change(party=[monster | {"name": "Hero"}], enemies=[monster], things=[{"name": "bell", "zone": 1}])
    waiting = [
        EditedEntry(checker, model, "enemies", 0, ("count", "zone", "arrives"), lambda _: None),
        EditedTerrain(checker, model, lambda: None),
        EditedFieldLists(checker, model, lambda: None),
    ]
    seen = {edited.form for edited in waiting}
    while waiting:
        edited = waiting.pop()
        layout, unmet = edited.layout, set(edited.fields_of(edited.form))
        for kind in layout.keys_of_kind or [None]:
            if kind:
                edited.set(layout.kind_key, kind)
            if fresh := [field for key, field in edited.fields.items() if key in unmet]:
                unmet -= edited.fields.keys()
                yield edited, fresh
            for field in fresh:
                if field.form and field.form not in seen:
                    seen.add(field.form)
                    inner = new_table(edited, field, "New" if "name" in fields_of(rules, field.form) else "")
                    waiting.append(inner)


def forms_in(kind):
    if isinstance(kind, type) and issubclass(kind, Struct) and kind.__module__.endswith("forms"):
        yield kind
        kind_of_each = [info.type for info in fields(kind)]
    else:
        kind_of_each = get_args(kind)
    for inner in kind_of_each:
        yield from forms_in(inner)


@pytest.mark.parametrize("rules", RULE_SETS)
def test_every_key_of_every_form_is_on_a_page(home, rules):
    book, support = book_of(rules), editor_support_of(rules)
    field_form = fields_of(rules, book.encounter_form)["field"].form
    # Armour is only ever named by its id, so a new kind is written in a file.
    gear = [form for kind, form in support.forms.items() if kind != "armour"]
    forms = {
        form
        for top in (book.combatant_form, field_form, ZoneForm, ThingForm, GoalForm, *gear)
        for form in forms_in(top)
    }
    wanted = {(form, key) for form in forms for key in form.__struct_encode_fields__ if key not in NOT_ON_A_PAGE}
    assert wanted - {(edited.form, field.key) for edited, fresh in tables(rules, home) for field in fresh} == set()
    for form, layout in support.layouts.items():
        named = {*layout.first, *layout.types, *layout.catalogues, *layout.new, *sum(layout.sections.values(), ())}
        assert named - set(form.__struct_encode_fields__) == set()


@pytest.mark.parametrize("code", LANGUAGES)
@pytest.mark.parametrize("rules", RULE_SETS)
def test_every_key_and_choice_has_words_of_its_own(home, rules, code):
    say, missing = language(code, rules), []
    for edited, _ in tables(rules, home):
        labels = [key_label(edited.form, key, say) for key in edited.fields]
        assert len(set(labels)) == len(labels), labels
        missing += [f"section-{name}" for name in edited.layout.sections if name and not say.has(f"section-{name}")]
        for field in edited.fields.values():
            missing += [] if key_message(field.owner, field.key, say) else [f"key-{field.key}"]
            words = [
                word for word in field.choices if isinstance(word, str) and word[0].isalpha() and not field.offers_ids
            ]
            missing += [f"value-{word}" for word in words if not choice_name(field, word, say)]
            if field.form and field.editing != "table" and not say.has(f"form-{form_name(field.form)}.help"):
                missing.append(f"form-{form_name(field.form)}")
    assert missing == []


async def keys(player, *pressed):
    """Waits only for the keys to be dealt with, where a pilot's usual pause also waits for the processor to idle."""
    for key in pressed:
        player.app.post_message(events.Key(key, key if key.isdigit() else None))
    await player.pilot.pause(0)
    await player.pilot.pause(0)


async def give_a_value(player, field, held):
    page = player.app.screen
    if field.editing == "cycle":
        await keys(player, "right")
    elif field.editing == "typed" or field.typed in ("number", "dice"):
        await keys(player, "3" if held == 2 else "2", "enter")
    elif field.editing == "table":
        # Its first line is a list, or it starts with a value.
        await keys(player, "enter", "enter", "end", "enter")
    else:
        await keys(player, "enter", "end", "enter")
    while player.app.screen is not page:
        await keys(player, "escape")


def give_a_value_unseen(edited, field, held, say):
    """What those keys come to, with no page."""
    if field.editing == "cycle":
        edited.set(field.key, next(choice for choice in field.choices if choice != held))
    elif field.editing == "typed" or field.typed in ("number", "dice"):
        edited.set(field.key, field.from_text("3" if held == 2 else "2"))
    else:
        ValuePicks(edited, field, say, lambda _: None).picks("")[-1].row.choose()


@pytest.mark.parametrize("rules", RULE_SETS)
async def test_every_key_takes_a_value_of_its_type(home, rules):
    """Every form's page is opened. Pages treat keys of one kind alike, so only the first of each is typed."""
    typed = set()
    async with launched(home) as player:
        for edited, fresh in tables(rules, home):
            edited.first, start = (*edited.fields,), edited.table
            types = {info.encode_name: info.type for info in fields(edited.form)}
            player.app.show(page := FormPage(edited))
            await keys(player)
            labels = [row.label.lstrip("✗ ") * row.open for row in page.choices.rows]
            for field in fresh:
                line = labels.index(key_label(edited.form, field.key, page.say))
                kind = (
                    field.editing,
                    field.typed,
                    field.is_list,
                    *map(bool, (field.choices, field.catalogue, field.form)),
                )
                if kind in typed and field.editing != "table":
                    give_a_value_unseen(edited, field, start.get(field.key), page.say)
                else:
                    page.redraw()
                    page.choices.highlight(line)
                    await give_a_value(player, field, start.get(field.key))
                    typed.add(kind)
                assert edited.table.get(field.key) not in (None, start.get(field.key)), (edited.form, field.key)
                read(types[field.key], edited.table[field.key], Place(Document("", "", {}), []))
                edited.replace(start)
            await keys(player, "escape")


@pytest.mark.parametrize("rules", RULE_SETS)
async def test_the_builder_sets_every_switch(home, rules):
    async with building(home) as player:
        while player.app.screen.rules != rules:
            await go_to(player, "Rules", "right")
        page = player.app.screen
        for switch in book_of(rules).switches:
            before = page._model.options
            page.choices.highlight([row.label for row in page.choices.rows].index(page.say(f"switch-{switch}")))
            await keys(player, "right")
            assert [name for name, value in page._model.options.items() if value != before[name]] == [switch]
