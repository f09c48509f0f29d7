"""The builder's lines for the field and the switches."""

from collections.abc import Callable
from functools import partial
from typing import Any, get_args

from content.i18n.language import Language
from engine.core.field import MOST_ZONES
from engine.core.fight import Surprise
from tui.editor.encounter_model import EncounterModel
from tui.editor.field_rules import field_lists
from tui.editor.terrain import terrain_fields
from tui.pages.editor_page import WRONG
from tui.widgets.choices import Row, plain_note
from tui.widgets.setting_row import setting_row


def setting_rows(
    model: EncounterModel,
    say: Language,
    changed: Callable[[], None],
    edit_terrain: Callable[[], None],
    edit_list: Callable[[str], None],
) -> list[Row]:
    def row(label: str, names: dict[Any, str], value: Any, change: Callable[[Any], None], note: str) -> Row:
        def apply(chosen: Any) -> None:
            change(chosen)
            changed()

        return setting_row(label, names, value if value in names else next(iter(names)), apply, note)

    def field_row(key: str, names: dict[Any, str], usual: Any) -> Row:
        value, change = model.data["field"].get(key, usual), lambda chosen: model.set_field(**{key: chosen})
        return row(say(f"editor-{key}"), names, value, change, say(f"editor-{key}.help"))

    book, zones = model.book, {zones: str(zones) for zones in range(1, MOST_ZONES + 1)}
    # A rule set that has a surprise roll makes it by default.
    surprises = {
        kind: say(f"editor-surprise.{kind}") for kind in get_args(Surprise) if kind != "roll" or kind == book.surprise
    }
    on_or_off = {False: say("off"), True: say("on")}
    rows = [
        Row(say("ui-field")),
        row(say("editor-zones"), zones, model.zones, model.set_zones, say("editor-zones.help")),
        field_row("surprise", surprises, book.surprise),
        field_row("underwater", on_or_off, False),
    ]
    if terrain_fields(model):
        wrong = any(mistake.path[:1] == ("field",) for mistake in model.mistakes)
        rows.append(
            Row(f"{WRONG} " * wrong + say("editor-terrain"), edit_terrain, note=plain_note(say("editor-terrain.help")))
        )
    rows += [_list_row(model, key, say, edit_list) for key in field_lists(model)]
    on_by_itself = model.encounter and model.encounter.opening.field_rules and not model.data["field"].get("tactics")
    rows += [field_row("tactics", on_or_off, False)] if book.field_hooks and not on_by_itself else []
    if model.extras:

        def drop() -> None:
            model.drop_extras()
            changed()

        rows.append(Row(say("editor-drop-extras"), drop, note=plain_note(say("editor-drop-extras.help"))))
    rows += [Row(say("editor-switches"))] if book.switches else []
    if book.presets:
        names, note = {name: say(f"preset-{name}") for name in book.presets}, say(f"preset-{model.preset}.help")
        rows.append(row(say("ui-preset"), names, model.preset, lambda name: model.change(preset=name), note))
    for switch, value in model.options.items():
        values = {choice: say.switch_value(switch, choice) for choice in book.switches[switch]}
        note = say(f"switch-{switch}.help")
        rows.append(row(say(f"switch-{switch}"), values, value, partial(model.set_switch, switch), note))
    return rows


def _list_row(model: EncounterModel, key: str, say: Language, edit_list: Callable[[str], None]) -> Row:
    wrong, given = any(mistake.path[:1] == (key,) for mistake in model.mistakes), model.data.get(key, [])
    count = len(given) if isinstance(given, list) else 1
    label, about = f"{WRONG} " * wrong + say(f"key-encounter-{key}"), plain_note(say(f"key-encounter-{key}.help"))
    return Row(f"{label}…", partial(edit_list, key), str(count or ""), note=about)
