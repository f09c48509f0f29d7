"""Choosing an encounter, built in or the user's own, and the party to take it on."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache, partial

from textual.content import Content

from content.complaints import explain
from content.encounters import (
    FIRST_ENCOUNTER,
    Encounter,
    built_in_encounters,
    load_encounter,
    own_encounter_files,
)
from content.i18n.language import language
from content.library.browse import own_encounters
from content.mistakes import BadInput
from content.rule_sets import RULE_SETS
from content.scenario.swap_party import with_party
from saves.encounter_files import draft_of
from saves.medal_table import medals_by_encounter
from saves.parties import Party
from saves.user_content import mark_removed
from tui import keys
from tui.destinations import ToAiFight, ToBuilder, ToPartyPicker, ToRuleOptions, ToScreenHelp, ToSimulator
from tui.fight.session.game_session import GameSession
from tui.pages.editor_page import WRONG
from tui.pages.preview_page import SECTIONS, SectionsPage
from tui.pages.text_page import TextPage
from tui.screens.encounter_preview import encounter_preview
from tui.seeds import fresh_seed
from tui.widgets.choices import Row
from tui.widgets.difficulty_label import PIPS, difficulty_label
from tui.widgets.lines import styled
from tui.widgets.medals import medal_lines, medal_signs
from tui.widgets.pane import paragraphs

PARTY = keys.Key("party", "p,P")
EDIT = keys.Key("edit", "e,E")


@cache
def cached_built_in_encounters() -> Mapping[str, Encounter]:
    """The built-in encounters. Reading them all takes long enough to be felt, and they never change."""
    return built_in_encounters()


class EncountersPage(SectionsPage):
    """Given a party, it lists the encounters of that party's rule set."""

    BINDINGS = keys.bindings(keys.SET_UP, keys.WATCH, keys.SIMULATE, keys.OPEN_TABLE, PARTY, EDIT, keys.DELETE)

    def __init__(self, party: Party | None = None) -> None:
        super().__init__()
        self._rule_sets = (party.rules,) if party else RULE_SETS
        self._parties = {party.rules: party} if party else {}
        self._stale = False
        self._medals = medals_by_encounter(self.app.home)
        self._reload()
        self.rows()
        self.choices.index = self._names.index(FIRST_ENCOUNTER) if FIRST_ENCOUNTER in self._names and not party else 0

    def _reload(self) -> None:
        self._user_content = self.user_content()
        self._own, self._errors = own_encounters(self._user_content)
        files = own_encounter_files(self._user_content)
        self._offered = {name for name, path in files.items() if not self._user_content.is_own(path)}
        self._encounters = {**self._own, **cached_built_in_encounters()}

    def on_screen_resume(self) -> None:
        self._medals = medals_by_encounter(self.app.home)
        if self._stale:
            self._stale, chosen = False, self._chosen
            self._reload()
            self.rows()
            self.choices.index = self._names.index(chosen) if chosen in self._names else 0

    def heading(self) -> tuple[str, str]:
        # A narrow bar of keys has no room for these.
        own_keys = (f"{key.label(self.say)} {self.key_name(key)}" for key in self._own_keys())
        return self.say("ui-new-fight"), " · ".join(own_keys)

    def _own_keys(self) -> Sequence[keys.Key]:
        return (PARTY, EDIT, keys.DELETE) if self._is_the_players(self._chosen) else (PARTY, EDIT)

    def _is_the_players(self, name: str) -> bool:
        """False of a built-in encounter, and of one that a server's host offers."""
        return name in self._own and name not in self._offered

    def _table_key(self) -> Sequence[keys.Key]:
        return [keys.OPEN_TABLE] if self.app.open_table else []

    def hints(self) -> Sequence[keys.Key]:
        return keys.CHOOSE, *self._table_key(), keys.SET_UP, keys.WATCH, keys.SIMULATE, keys.BACK, *self._own_keys()

    def action_help(self) -> None:
        explained = SECTIONS, keys.TURN_PAGE, keys.SET_UP, keys.WATCH, keys.SIMULATE, PARTY, EDIT, keys.DELETE
        topics = ["ui-help-difficulty", "ui-help-medals", "ui-help-saves"]
        self.app.show(ToScreenHelp("ui-encounters", (*explained, *self._table_key()), topics))

    def current_rules(self) -> str:
        return self._encounters[self._chosen].playbill.rules if self._chosen else ""

    @property
    def _chosen(self) -> str:
        return self._names[self.choices.index]

    def rows(self) -> Sequence[Row]:
        lines: list[tuple[str, Row]] = []
        if faults := sum(len(error.mistakes) for error in self._errors):
            label = f"{WRONG} {self.say('editor-file-mistakes', count=faults)}"
            lines.append(("", Row(label, self._show_mistakes)))
        for rules in self._rule_sets:
            party = self._parties.get(rules)
            tag = self.say("editor-with-party", name=party.name) if party else ""
            lines.append(("", Row(language(self.app.code, rules)("rules-name"), tag=tag)))
            lines += [(name, self._row(name)) for name, e in self._encounters.items() if e.playbill.rules == rules]
        self._names = [name for name, _ in lines]
        return [row for _, row in lines]

    def _mistakes(self) -> list[str]:
        return [line for error in self._errors for line in explain(error, self.app.code)]

    def _show_mistakes(self) -> None:
        self._stale = True
        self.app.show(TextPage(self.say("editor-your-files"), self._mistakes()))

    def _row(self, name: str) -> Row:
        playbill = self._encounters[name].playbill
        tags = [self.say("editor-yours")] if self._is_the_players(name) else []
        tags += [medal_signs(self._medals[name])] if name in self._medals else []
        brief = tags.copy()
        if playbill.preset:
            say, key = language(self.app.code, playbill.rules), f"preset-{playbill.preset}"
            tags.append(say(f"{key}.short" if say.has(f"{key}.short") else key))
        # A label holds only for the party that it was measured with.
        if playbill.difficulty and playbill.rules not in self._parties:
            brief.append(PIPS[playbill.difficulty])
            tags.append(difficulty_label(playbill.difficulty, self.say) if self.wide else brief[-1])
        title = playbill.title.into(self.app.code).replace("\n", " ")
        return Row(title, self._begin, (" · " if self.wide else " ").join(tags), brief_tag=" ".join(brief))

    def _with_chosen_party(self, name: str) -> Encounter:
        """Raises `BadInput`."""
        encounter = self._encounters[name]
        party = self._parties.get(encounter.playbill.rules)
        return with_party(load_encounter(name, self._user_content), party.members, party.name) if party else encounter

    def preview(self, width: int) -> Sequence[Content]:
        if not (name := self._chosen):
            return paragraphs([styled(line, "$error") for line in self._mistakes()], width)
        if name == self.to_delete:
            return paragraphs([styled(self.say("editor-remove-again"), "bold $error")], width)
        try:
            rated, own = self.current_rules() not in self._parties, self._is_the_players(name)
            medals = medal_lines(self._medals.get(name, ()), self.say) if rated and name not in self._own else []
            return encounter_preview(self._with_chosen_party(name), self.app.code, width, rated, own, medals)
        except BadInput as error:
            return paragraphs([styled(line, "$error") for line in explain(error, self.app.code)], width)

    def _with_chosen(self, use: Callable[[Encounter], None]) -> None:
        if name := self._chosen:
            self.app.attempt(lambda: use(self._with_chosen_party(name)))

    def _begin(self) -> None:
        app = self.app
        self._with_chosen(lambda encounter: app.fight(GameSession.new(app.home, encounter, fresh_seed(), app.settings)))

    def action_set_up(self) -> None:
        own = self._is_the_players(self._chosen)
        self._with_chosen(lambda encounter: self.app.show(ToRuleOptions(encounter, own)))

    def action_watch(self) -> None:
        self._with_chosen(lambda e: self.app.show(ToAiFight(e, fresh_seed(), commentary=True)))

    def action_simulate(self) -> None:
        self._with_chosen(lambda encounter: self.app.show(ToSimulator(encounter)))

    def action_open_table(self) -> None:
        if self.app.open_table:
            self._with_chosen(self.app.open_table)

    def action_edit(self) -> None:
        name, path = self._chosen, own_encounter_files(self._user_content).get(self._chosen)
        self._stale = True

        def edit_own(file: str) -> None:
            """As the file is now, and with its own party: saving writes to it."""
            self.app.show(ToBuilder(f"of-{name}", draft_of(load_encounter(name, self._user_content), file)))

        if path and self._is_the_players(name):
            self.app.attempt(partial(edit_own, str(path.relative_to(self._user_content.folder))))
        else:
            self._with_chosen(lambda encounter: self.app.show(ToBuilder(f"of-{name}", draft_of(encounter, ""))))

    def action_party(self) -> None:
        def take(party: Party | None) -> None:
            if party:
                self._parties[rules] = party
            else:
                self._parties.pop(rules, None)

        if rules := self.current_rules():
            self.app.show(ToPartyPicker(rules, take))

    def action_delete(self) -> None:
        self.delete_if_asked_twice(self._chosen if self._is_the_players(self._chosen) else "", self._mark_removed)

    def _mark_removed(self, name: str) -> None:
        """The file is only renamed."""
        try:
            mark_removed(own_encounter_files(self._user_content)[name])
        except OSError as error:
            self.app.warn_unwritten("editor-not-kept", error)
        self._reload()
