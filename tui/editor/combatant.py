"""A combatant that is being edited, with its stat block as the preview."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from textual.content import Content

from content.book import CombatantForm
from content.i18n.grammar import capitalised
from content.i18n.language import Language, language
from content.library.editor_support import editor_support_of
from content.mistakes import Mistake
from content.parsing.toml_files import TomlTable
from engine.core.fight import PARTY
from engine.core.notation import slug
from tui.editor.combatant_checker import CombatantChecker
from tui.editor.edited_table import EditedTable, mistakes_under
from tui.editor.encounter_model import PLACEMENT_KEYS, THREAT_KEYS
from tui.editor.form_fields import FormField
from tui.editor.form_words import localized
from tui.widgets.lines import BLANK, styled

_SET_ELSEWHERE = ("use", "id", "count", *PLACEMENT_KEYS, *THREAT_KEYS)


class EditedCombatant(EditedTable):
    """`others` are those of its party or encounter. `changed` is called at every change, even an invalid one."""

    also_offered: Sequence[str] = ()
    """Keys that only make sense in an encounter."""

    def __init__(
        self,
        checker: CombatantChecker,
        table: TomlTable,
        first: Sequence[str],
        changed: Callable[[TomlTable], None],
        others: Sequence[TomlTable],
    ) -> None:
        super().__init__(checker, checker.book.combatant_form, table)
        if not editor_support_of(checker.book.rules.id).hero_keys:
            # A rule set that picks out none of its keys has them all shown.
            first = (*first, *checker.book.combatant_form.__struct_fields__[len(CombatantForm.__struct_fields__) :])
        self.first, self._changed, self._others = first, changed, others
        self._read()

    def _read(self) -> None:
        self._keys = self.checker.spelt_out(self.table)
        alone, _ = self.checker.check([self.table])
        self._derived = alone.rules.figures(alone.opening, 0) if alone else {}

    def store(self) -> None:
        self._read()
        self._changed(self.table)

    @property
    def fields(self) -> Mapping[str, FormField]:
        offered = (*self.first, *self.also_offered)
        return {key: field for key, field in super().fields.items() if key in offered or key not in _SET_ELSEWHERE}

    @property
    def keys(self) -> TomlTable:
        return self._keys

    def usual(self, field: FormField) -> Any:
        return field.default if field.form or field.is_list else self._derived.get(field.key, field.default)

    def title(self, say: Language) -> str:
        return self.checker.name(self.table, say)

    def tables_nearby(self, field: FormField) -> list[TomlTable]:
        held = (item for other in self._others for item in field.items(other.get(field.catalogue)))
        return [item for item in held if isinstance(item, dict)]

    def mistakes_of(self, table: TomlTable) -> list[Mistake]:
        return mistakes_under(self.checker.check([table])[1], PARTY, 0)

    def preview_of(self, table: TomlTable, say: Language) -> list[Content]:
        return self.checker.stat_block(table, say)

    def preview_item(self, field: FormField, value: Any, item: Any, say: Language) -> list[Content]:
        """What the item adds to the stat block, or what is wrong with it, comes before the rest of the block."""
        table = self.with_key(field.key, value)
        block = self.preview_of(table, say)
        if not (item and field.form):
            return block
        others = [other for other in field.items(value) if other != item] if field.is_list else None
        without = {line.plain for line in self.preview_of(self.with_key(field.key, others), say)}
        added = [line for line in block if line.plain not in without]
        if description := self._description(table, field.catalogue, item, say):
            added.append(styled(description))
        name = styled(capitalised(self.words(say).of(field, item)), "bold $primary")
        added = [line for line in added if line.plain != name.plain]
        return [name, *added, BLANK, *(line for line in block if line.plain in without)] if added else block

    def _description(self, table: TomlTable, kind: str, item: Any, say: Language) -> str:
        if isinstance(item, dict):
            item = localized(item.get("name"), language("en")) or item.get("use")
        alone, _ = self.checker.check([table])
        return self.support.describe(alone.opening.combatants[0], kind, slug(str(item)), say) if alone else ""
