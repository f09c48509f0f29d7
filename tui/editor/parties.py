"""The player's parties: the list of them, and the editor of one."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from msgspec.structs import replace
from textual import events
from textual.content import Content

from content.book import MOST_A_SIDE
from content.i18n.language import Language, language
from content.i18n.localized_text import printable
from content.library.editor_support import editor_support_of
from content.parsing.toml_files import TomlTable
from content.rule_sets import RULE_SETS
from engine.core.notation import slug
from saves.parties import Party, PartyFile, list_parties, new_party_id
from tui import keys
from tui.destinations import ToEncounters
from tui.editor.combatant import EditedCombatant
from tui.editor.combatant_checker import CombatantChecker, mistake_line
from tui.editor.encounter_model import PLACEMENT_KEYS, number_in
from tui.editor.form_page import FormPage
from tui.editor.names import LONGEST_NAME, unused_name
from tui.editor.party_choices import PartyChoice, checker_for, party_choices
from tui.editor.paste_stat_lines import PastePage
from tui.pages.editor_page import COPY, WRONG, EditorPage
from tui.pages.page import Page
from tui.pages.picker import PickerPage
from tui.widgets.choices import Row, plain_note
from tui.widgets.lines import styled
from tui.widgets.text_box import TextBox


class PartiesPage(EditorPage):
    BINDINGS = keys.bindings(COPY, keys.DELETE)

    def __init__(self) -> None:
        super().__init__("")
        self._checkers = {rules: checker_for(self, rules) for rules in RULE_SETS}
        self._listed: list[PartyChoice | None] = []
        self._first_chosen: PartyChoice | None = None

    def heading(self) -> tuple[str, str]:
        return self.say("editor-parties"), ""

    def usual_hints(self) -> Sequence[keys.Key]:
        return keys.CHOOSE, COPY, keys.DELETE, keys.BACK

    def lines(self) -> list[Row]:
        say, lines = self.say, list[tuple[Row, PartyChoice | None]]()
        for rules, checker in self._checkers.items():
            new = partial(self._copy, Party(say("editor-my-party"), rules, []))
            lines += [(Row(self._words(rules)("rules-name")), None)]
            lines += [(Row(say("editor-new-party"), new, note=plain_note(say("editor-new-party.help"))), None)]
            lines += [(self._row(choice), choice) for choice in party_choices(self, checker)]
        self._listed = [choice for _, choice in lines]
        return [row for row, _ in lines]

    def _row(self, choice: PartyChoice) -> Row:
        (key, party), say = choice, self.say
        if not key:
            return Row(party.name, partial(self._copy, party), note=plain_note(say("editor-ready-made")))
        note = plain_note(say("editor-yours.help", name=party.name) if self.app.has_files else "")
        return Row(printable(party.name), lambda: self.app.show(PartyPage(key, party)), say("editor-yours"), note=note)

    def _words(self, rules: str) -> Language:
        return language(self.app.code, rules)

    def results(self, width: int) -> Sequence[Content]:
        if not (choice := self._listed[self.choices.index]):
            return [styled(self.say("editor-parties.about"), "$quiet")]
        rules = choice.party.rules
        return self._checkers[rules].summaries(choice.party.members, self._words(rules))

    def _copy(self, party: Party) -> None:
        """A copy spells its heroes out, so that it no longer depends on the catalogue."""
        taken = [other.name for other in list_parties(self.app.home).by_id.values()]
        members = [_as_party_member(self._checkers[party.rules], table) for table in party.members]
        page = PartyPage(new_party_id(), Party(unused_name(party.name, taken), party.rules, members))
        self.app.show(page)
        if members:
            page.change()

    def action_copy(self) -> None:
        if choice := self._listed[self.choices.index]:
            self._copy(choice.party)

    def action_delete(self) -> None:
        choice = self._listed[self.choices.index]
        if not (choice and choice.party_id):
            return
        # The list is read again between the two presses, and another window may have changed it.
        if choice != self._first_chosen:
            self._first_chosen = choice
            self.ask_confirmation("editor-delete-again")
        elif self.confirmed():
            file = _file_of(self, *choice)
            self.app.retry_queue.drop(f"party {choice.party_id}")
            self.try_write(file.delete)
            self.redraw()


def _file_of(page: Page, party_id: str, party: Party) -> PartyFile:
    """The same one as before, if changes to the party are still waiting to be written."""
    unsaved = page.app.retry_queue.owners(PartyFile).get(f"party {party_id}")
    return unsaved or PartyFile(page.app.home, party_id, party)


def _as_party_member(checker: CombatantChecker, table: Any) -> TomlTable:
    return {key: value for key, value in checker.spelt_out(table).items() if key not in ("id", *PLACEMENT_KEYS)}


class PartyPage(EditorPage):
    BINDINGS = keys.bindings(COPY, keys.DELETE)
    FIRST_HERO = 2
    """The place of its line."""

    def __init__(self, party_id: str, party: Party, can_fight: bool = True) -> None:
        super().__init__(party.rules)
        self._file, self._can_fight = _file_of(self, party_id, party), can_fight
        self._file.on_copy = lambda: self.app.warn_of_copy("party-copied", name=printable(self._party.name))
        self._checker = checker_for(self, party.rules)
        self._taken = {slug(other.name) for key, other in list_parties(self.app.home).by_id.items() if key != party_id}
        self._name_refused = False
        self._pasted = ""

    @property
    def _party(self) -> Party:
        return self._file.value

    def heading(self) -> tuple[str, str]:
        return printable(self._party.name), self.say("rules-name")

    def usual_hints(self) -> Sequence[keys.Key]:
        return (keys.CHOOSE, keys.BACK) if self._hero is None else (keys.CHOOSE, COPY, keys.DELETE, keys.BACK)

    @property
    def _hero(self) -> int | None:
        place = self.choices.index - self.FIRST_HERO
        return place if 0 <= place < len(self._party.members) else None

    def change(self, **changes: Any) -> None:
        self._file.value = replace(self._party, **changes)
        self.try_write(self._file.write, f"party {self._file.path.stem}", self._file)
        self.redraw()
        self.call_later(self.on_screen_resume)

    def on_screen_resume(self) -> None:
        """Shows what other windows have changed. Not while a hero is being edited, whose place must hold."""
        if self.is_active and not self.awaits_confirmation:
            self._file.reload()
            self.redraw()

    def lines(self) -> list[Row]:
        say, party = self.say, self._party
        mistakes = self._checker.check(party.members)[1] if party.members else ()
        name_note = plain_note(say("editor-name-taken") if self._name_refused else say("editor-party-name.help"))
        rows = [Row(say("editor-party-name"), self._rename, printable(party.name)[-22:], note=name_note)]
        rows += [Row(say("editor-bestiary.heroes"))]
        for place, table in enumerate(party.members):
            mistake_lines = [mistake_line(mistake, say) for mistake in mistakes if mistake.path[1:2] == (place,)]
            label = f"{WRONG} " * bool(mistake_lines) + self._checker.name(table, say)
            rows.append(Row(label, partial(self._edit, place), note=partial(list, mistake_lines)))
        rows += [
            Row(say("editor-new-hero"), self._add_new_hero, note=plain_note(say("editor-new-hero.help"))),
            Row(say("editor-borrow-hero"), self._add_from_bestiary, note=plain_note(say("editor-borrow-hero.help"))),
        ]
        if editor_support_of(self.rules).read_stat_lines:
            rows.append(Row(say("paste-heroes"), self.paste, note=plain_note(say("paste-heroes.help"))))
        refusal = say("editor-no-hero") if not party.members else say("editor-has-mistakes") if mistakes else ""
        fight = Row(say("editor-take-on"), self._fight, "", refusal, plain_note(say("editor-take-on.help")))
        return [*rows, Row(""), fight] if self._can_fight else rows

    def results(self, width: int) -> Sequence[Content]:
        if (hero := self._hero) is not None:
            return self._checker.stat_block(self._party.members[hero], self.say)
        return self._checker.summaries(self._party.members, self.say) or [
            styled(self.say("editor-no-hero.help"), "$quiet")
        ]

    def _rename(self) -> None:
        old = self._party.name

        def rename(name: str) -> None:
            self._name_refused = slug(name) in self._taken
            self.change(name=name if slug(name) and not self._name_refused else old)

        self.type_in(old, rename, partial(rename, old), LONGEST_NAME)

    def _add(self, *tables: TomlTable, edit: bool = False) -> None:
        members = list(self._party.members)
        names = [self._checker.name(member, self.say) for member in members]
        for table in tables:
            name = self._checker.name(table, self.say)
            names.append(unused_name(name, names, 60))
            members.append(table if names[-1] == name else table | {"name": names[-1]})
        self.choices.index = self.FIRST_HERO + len(members) - 1
        self.change(members=members)
        if edit:
            self._edit(len(members) - 1)

    def paste(self) -> PastePage:
        def keep(text: str) -> None:
            self._pasted = text

        def add(tables: list[TomlTable]) -> None:
            """`Guards (3)` are three heroes."""
            self._pasted = ""
            alone = [{key: value for key, value in table.items() if key != "count"} for table in tables]
            heroes = [hero for hero, table in zip(alone, tables, strict=True) for _ in range(number_in(table, "count"))]
            if len(self._party.members) + len(heroes) > MOST_A_SIDE:
                self._pasted = page.text
                self.app.warn(self.say("paste-heroes.too-many", most=MOST_A_SIDE))
            else:
                self._add(*heroes)

        page = PastePage(self._checker, self._pasted, keep, add, heroes=True)
        self.app.show(page)
        return page

    def text_box(self, event: events.Key | events.Paste) -> TextBox | None:
        """Pasting opens the screen for stat lines."""
        if isinstance(event, events.Paste) and not self.takes_text and editor_support_of(self.rules).read_stat_lines:
            return self.paste().text_box(event)
        return super().text_box(event)

    def _add_new_hero(self) -> None:
        self._add({"name": self.say("editor-hero"), **editor_support_of(self.rules).recruit}, edit=True)

    def _add_from_bestiary(self) -> None:
        def take(creature_id: str) -> None:
            self._add(_as_party_member(self._checker, {"use": creature_id}))

        picks = self._checker.creature_picks(self.say, take, heroes_first=True)
        self.app.show(PickerPage(self.rules, self.say("editor-bestiary"), lambda _: picks))

    def _edit(self, place: int) -> None:
        def changed(table: TomlTable) -> None:
            self.change(members=[table if n == place else old for n, old in enumerate(self._party.members)])

        first, members = ("name", *editor_support_of(self.rules).hero_keys), self._party.members
        self.app.show(FormPage(EditedCombatant(self._checker, members[place], first, changed, members)))

    def action_copy(self) -> None:
        if (hero := self._hero) is not None:
            self._add(self._party.members[hero])

    def action_delete(self) -> None:
        if (hero := self._hero) is not None and self.confirmed():
            self.change(members=[table for place, table in enumerate(self._party.members) if place != hero])

    def _fight(self) -> None:
        self.app.show(ToEncounters(self._party))
