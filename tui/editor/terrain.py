"""The keys that a rule set adds to the field, such as cover and high ground, as a table to edit."""

from collections.abc import Callable, Iterator, Mapping

from msgspec import Struct
from textual.content import Content

from content.book import FieldForm
from content.i18n.language import Language
from content.mistakes import Mistake
from content.parsing.toml_files import TomlTable
from engine.core.field import MOST_ZONES
from tui.editor.combatant_checker import CombatantChecker, mistake_line
from tui.editor.edited_table import EditedTable, mistakes_under, plain_keys
from tui.editor.encounter_model import EncounterModel
from tui.editor.form_fields import FormField, fields_of
from tui.editor.form_words import key_label
from tui.widgets.lines import BLANK, styled


def _field_form(model: EncounterModel) -> type[Struct]:
    form = fields_of(model.rules, model.book.encounter_form)["field"].form
    assert form
    return form


def with_zones(model: EncounterModel, form: type[Struct]) -> dict[str, FormField]:
    """A key that takes a zone is given the field's zones to choose from."""
    zones = tuple(range(1, model.zones + 1))
    return {
        key: field._replace(choices=zones, typed="", is_zone=True)
        if (field.least, field.most) == (1, MOST_ZONES)
        else field
        for key, field in fields_of(model.rules, form).items()
    }


def terrain_fields(model: EncounterModel) -> dict[str, FormField]:
    """The builder has lines of its own for the keys that every field has."""
    fields = with_zones(model, _field_form(model))
    return {key: field for key, field in fields.items() if key not in FieldForm.__struct_fields__}


def terrain_by_zone(model: EncounterModel, table: TomlTable, say: Language) -> dict[int, list[str]]:
    def features(fields: Mapping[str, FormField], keys: TomlTable, zone: int) -> Iterator[str]:
        for key, field in fields.items():
            label = key_label(field.owner, key, say).lower()
            if field.form:
                degrees = features(with_zones(model, field.form), plain_keys(keys.get(key)), zone)
                yield from (f"{label} ({degree})" for degree in degrees)
            elif field.is_zone and zone in field.items(keys.get(key)):
                yield label

    fields = terrain_fields(model)
    return {zone: list(features(fields, plain_keys(table), zone)) for zone in range(1, model.zones + 1)}


class EditedTerrain(EditedTable):
    def __init__(self, checker: CombatantChecker, model: EncounterModel, changed: Callable[[], None]) -> None:
        super().__init__(checker, _field_form(model), plain_keys(model.data["field"]))
        self._model, self._changed = model, changed

    def fields_of(self, form: type[Struct]) -> Mapping[str, FormField]:
        return terrain_fields(self._model) if form is self.form else with_zones(self._model, form)

    def title(self, say: Language) -> str:
        return say("editor-terrain.title")

    def store(self) -> None:
        self._model.change(field=self.table)
        self._changed()

    def mistakes_of(self, table: TomlTable) -> list[Mistake]:
        if table == self._model.data["field"]:
            return mistakes_under(self._model.mistakes, "field")
        return mistakes_under(self._model.check(self._model.data | {"field": table})[1], "field")

    def preview_of(self, table: TomlTable, say: Language) -> list[Content]:
        zones = [
            Content.assemble((f"{zone} ", "$quiet"), ", ".join(features) or ("·", "$quiet"))
            for zone, features in terrain_by_zone(self._model, table, say).items()
        ]
        mistakes = [mistake_line(mistake, say) for mistake in self.mistakes_of(table)]
        return [styled(say("ui-field"), "bold $primary"), *zones, BLANK, *mistakes]
