"""Checks the combatants being edited, and gives their stat blocks or their mistakes as lines of text."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cache, partial
from typing import Any

from textual.cache import LRUCache
from textual.content import Content

from content.book import CombatantForm, book_of
from content.encounters import Encounter, encounter_of_party
from content.i18n.grammar import capitalised
from content.i18n.language import Language
from content.i18n.localized_text import printable
from content.library.browse import members_of, names_of, spelt_out
from content.library.catalogue import Catalogue
from content.mistakes import BadInput, Mistake
from content.narrator import Narrator
from content.parsing.toml_files import TomlTable
from content.parsing.validation import Place, Unreadable, read
from engine.core.fight import PARTY
from tui.editor.encounter_model import starting_switches
from tui.editor.form_words import cause_on_screen, labelled, localized
from tui.pages.editor_page import WRONG
from tui.pages.picker import Pick
from tui.widgets.choices import Row
from tui.widgets.lines import BLANK, styled

MOST_PREVIEWED = 12
CHECKS_KEPT = 32


def mistake_line(mistake: Mistake, say: Language, label: str = "") -> Content:
    cause = cause_on_screen(mistake, say)
    return styled(
        f"{WRONG} {say('mistake-located', place=label, cause=cause) if label else capitalised(cause)}", "$error"
    )


def _arrival_mistakes(members: Sequence[Any]) -> list[Mistake]:
    """`encounter_of_party` ignores the key `arrives`."""
    place = Place.outside_any_file()
    for number, table in enumerate(members):
        if isinstance(table, dict) and "arrives" in table:
            with suppress(Unreadable):
                read(CombatantForm, {"arrives": table["arrives"]}, place.at(PARTY, number))
    return place.mistakes


class CombatantChecker:
    """Reads combatants of one rule set outside any encounter."""

    def __init__(self, rules: str, catalogue: Catalogue, switches: TomlTable | None = None) -> None:
        """`switches` are those of the encounter. By default they are those that a new one starts with."""
        self.rules, self.catalogue = rules, catalogue
        self.book = book_of(rules)
        self._switches = starting_switches(rules) if switches is None else switches
        self._checked: LRUCache[str, tuple[Encounter | None, Sequence[Mistake]]] = LRUCache(CHECKS_KEPT)

    def check(self, members: Sequence[Any]) -> tuple[Encounter | None, Sequence[Mistake]]:
        """A page asks about the same combatant many times for each key, so the latest answers are kept."""
        key = repr(members)
        if key not in self._checked:
            self._checked[key] = self._check(members)
        return self._checked[key]

    def _check(self, members: Sequence[Any]) -> tuple[Encounter | None, Sequence[Mistake]]:
        mistakes = _arrival_mistakes(members)
        try:
            alone = encounter_of_party(self.rules, members, self.catalogue, switches=self._switches)
        except BadInput as error:
            return None, [*mistakes, *error.mistakes]
        return None if mistakes else alone, mistakes

    def spelt_out(self, table: Any) -> TomlTable:
        return spelt_out(self.rules, table, self.catalogue)

    def name(self, table: Any, say: Language) -> str:
        keys = self.spelt_out(table)
        return localized(keys.get("name") or keys.get("id") or keys.get("use"), say) or "?"

    def stat_block(self, table: Any, say: Language) -> list[Content]:
        alone, mistakes = self.check([table])
        lines = [styled(self.name(table, say), "bold $primary")]
        explained = (labelled(mistake, self.book.combatant_form, mistake.path[2:], say) for mistake in mistakes)
        lines += [mistake_line(mistake, say, label) for mistake, label in explained]
        if not alone:
            # The other figures stay in sight while one is being typed.
            wrong = {mistake.path[2] for mistake in mistakes if mistake.path[2:]}
            alone, _ = self.check([{key: value for key, value in self.spelt_out(table).items() if key not in wrong}])
        if not alone:
            return lines
        narrator = Narrator(say.code, alone.playbill, alone.opening.combatants)
        phrases = alone.rules.stat_block(alone.opening, 0)
        health = say("editor-health", health=alone.opening.combatants[0].max_health)
        return [*lines, styled(health), *(styled(narrator.phrase(phrase)) for phrase in phrases)]

    def summaries(self, members: Sequence[Any], say: Language) -> list[Content]:
        """The first lines of each one's stat block."""
        return [line for table in members[:MOST_PREVIEWED] for line in (*self.stat_block(table, say)[:4], BLANK)]

    def creature_picks(self, say: Language, take: Callable[[str], None], heroes_first: bool) -> list[Pick]:
        """The bestiary: the user's own, then foes and ready-made heroes."""
        heroes = {table.get("use") for party in self.parties().values() for table in party if isinstance(table, dict)}
        groups: dict[str, list[Pick]] = {
            "own": [],
            **{k: [] for k in sorted(("foes", "heroes"), reverse=heroes_first)},
        }
        for creature_id, name in names_of("creatures", self.catalogue).items():
            entry, table = self.catalogue.get("creatures", creature_id), {"use": creature_id}
            label = name.into(say.code) if name.en != creature_id else self.name(table, say)
            group = "own" if entry and entry.own else "heroes" if creature_id in heroes else "foes"
            # A bestiary may hold thousands, so only those in sight are checked.
            row = Row(label, partial(take, creature_id), figures=cache(partial(self._health, table, say)))
            groups[group].append(
                Pick(row, f"{creature_id} {name.en} {name.fr}", partial(self._with_use_line, table, say))
            )
        return [p for k, picks in groups.items() if picks for p in (Pick(Row(say(f"editor-bestiary.{k}"))), *picks)]

    def _health(self, table: TomlTable, say: Language) -> list[str]:
        alone, _ = self.check([table])
        return [say("editor-health.short", health=alone.opening.combatants[0].max_health) if alone else WRONG]

    def _with_use_line(self, table: TomlTable, say: Language) -> list[Content]:
        """A stat block, followed by the line that an encounter file would use for it."""
        return [*self.stat_block(table, say), BLANK, styled(f'use = "{printable(table["use"])}"', "$quiet")]

    def parties(self) -> dict[str, list[Any]]:
        """Those of the catalogue that can be read."""
        found = {}
        for party_id in self.catalogue.ids("parties"):
            try:
                found[party_id] = members_of(self.rules, party_id, self.catalogue)
            except BadInput:
                continue
        return found
