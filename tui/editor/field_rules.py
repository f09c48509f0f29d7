"""An encounter's ground, things and goals, and a combatant's part in them, as tables to edit."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import cached_property

from msgspec import Struct
from textual.content import Content

from content.book import ARRIVAL_KEYS
from content.encounters import Encounter
from content.i18n.language import Language, language
from content.mistakes import Mistake
from content.parsing.toml_files import TomlTable
from content.reports.field import things_and_goals, threat_lines, zone_features
from content.scenario import field_forms
from engine.core.fight import SIDES, Side
from engine.core.notation import slug, without_number
from tui.editor.combatant import EditedCombatant
from tui.editor.combatant_checker import CombatantChecker, mistake_line
from tui.editor.edited_table import EditedTable, mistakes_under, plain_keys
from tui.editor.encounter_model import FIELD_LISTS, THREAT_KEYS, EncounterModel
from tui.editor.form_fields import FormField, fields_of
from tui.editor.form_words import localized
from tui.editor.terrain import with_zones
from tui.widgets.lines import BLANK, styled

_IN_AN_ENCOUNTER = (*ARRIVAL_KEYS, *THREAT_KEYS)


def field_lists(model: EncounterModel) -> list[str]:
    """Those that its rule set plays."""
    return [key for key in FIELD_LISTS if model.book.field_hooks or key == "goals"]


class _Choices:
    """Gives the keys that name a zone, a combatant or a thing those of the encounter to choose from."""

    def __init__(self, model: EncounterModel) -> None:
        self._model = model

    @cached_property
    def _cast(self) -> list[str]:
        return self._model.cast_ids()

    def fields_of(self, form: type[Struct]) -> Mapping[str, FormField]:
        model = self._model
        if form.__module__ != field_forms.__name__:
            return fields_of(model.rules, form)
        fields = with_zones(model, form)
        kinds = list(dict.fromkeys(without_number(who) for who in self._cast))
        tables = map(
            plain_keys, fields_of(model.rules, model.book.encounter_form)["things"].items(model.data.get("things"))
        )
        things = [slug(str(table.get("id") or localized(table.get("name"), language("en")))) for table in tables]
        who = self._cast if form is field_forms.GoalForm else list(dict.fromkeys((*kinds, *self._cast)))
        offered = {"who": who, "thing": things, "warded_by": things + kinds, "feeds_on": things + kinds}
        return {
            key: field._replace(choices=tuple(offered[key]), typed="", offers_ids=True) if offered.get(key) else field
            for key, field in fields.items()
        }


class EditedFieldLists(EditedTable):
    def __init__(self, checker: CombatantChecker, model: EncounterModel, changed: Callable[[], None]) -> None:
        super().__init__(checker, model.book.encounter_form, {k: model.data[k] for k in FIELD_LISTS if k in model.data})
        self._model, self._changed, self._choices = model, changed, _Choices(model)

    def fields_of(self, form: type[Struct]) -> Mapping[str, FormField]:
        fields = self._choices.fields_of(form)
        return {key: fields[key] for key in field_lists(self._model)} if form is self.form else fields

    def title(self, say: Language) -> str:
        return say("ui-field")

    def store(self) -> None:
        self._model.change(**dict.fromkeys(FIELD_LISTS) | self.table)
        self._changed()

    def _checked(self, table: TomlTable) -> tuple[Encounter | None, Sequence[Mistake]]:
        model = self._model
        data = {key: value for key, value in model.data.items() if key not in FIELD_LISTS} | table
        return (model.encounter, model.mistakes) if data == model.data else model.check(data)

    def mistakes_of(self, table: TomlTable) -> list[Mistake]:
        return list(self._checked(table)[1])

    def preview_of(self, table: TomlTable, say: Language) -> list[Content]:
        encounter, mistakes = self._checked(table)
        lines = [styled(say("ui-field"), "bold $primary")]
        if not encounter:
            return [*lines, *(mistake_line(mistake, say) for mistake in mistakes[:5])]
        narrator, fight = encounter.narrator(say.code), encounter.opening
        for zone in range(1, fight.zones + 1):
            features = ", ".join(zone_features(encounter.rules, fight, zone, narrator))
            lines.append(Content.assemble((f"{zone} ", "$quiet"), features or ("·", "$quiet")))
        return [*lines, BLANK, *map(styled, things_and_goals(fight, narrator))]


class EditedEntry(EditedCombatant):
    """A combatant of an encounter. What it says of the others, or of the field, is checked with them."""

    def __init__(
        self,
        checker: CombatantChecker,
        model: EncounterModel,
        side: Side,
        place: int,
        first: Sequence[str],
        changed: Callable[[TomlTable], None],
    ) -> None:
        others = [table for each in SIDES for table in model.data[each]]
        super().__init__(checker, model.data[side][place], first, changed, others)
        self._model, self._side, self._place, self._choices = model, side, place, _Choices(model)
        if model.book.field_hooks:
            self.also_offered = _IN_AN_ENCOUNTER
        if self.layout.sections:
            self.layout = replace(
                self.layout, sections={**self.layout.sections, "threat": (*THREAT_KEYS, "announced", "reserve")}
            )

    def fields_of(self, form: type[Struct]) -> Mapping[str, FormField]:
        return self._choices.fields_of(form)

    def _in_place(self, table: TomlTable) -> tuple[Encounter | None, list[Mistake]]:
        """Nothing for someone who has none of the keys that need the encounter."""
        model, side, place = self._model, self._side, self._place
        if not any(table.get(key) for key in _IN_AN_ENCOUNTER):
            return None, []
        tables = [table if number == place else each for number, each in enumerate(model.data[side])]
        same = tables == model.data[side]
        encounter, mistakes = (model.encounter, model.mistakes) if same else model.check(model.data | {side: tables})
        own = [m for m in mistakes_under(mistakes, side, place) if m.path and m.path[0] in _IN_AN_ENCOUNTER]
        return encounter, own

    def mistakes_of(self, table: TomlTable) -> list[Mistake]:
        alone = super().mistakes_of(table)
        return alone or self._in_place(table)[1]

    def preview_of(self, table: TomlTable, say: Language) -> list[Content]:
        block = super().preview_of(table, say)
        encounter, mistakes = self._in_place(table)
        if encounter and table in encounter.entries:
            fight = encounter.everyone
            lines = threat_lines(fight, fight.combatants[encounter.entries.index(table)], encounter.narrator(say.code))
            return [*block, *map(styled, lines)]
        if not mistakes or super().mistakes_of(table):
            return block
        return [block[0], *(mistake_line(mistake, say) for mistake in mistakes), *block[1:]]
