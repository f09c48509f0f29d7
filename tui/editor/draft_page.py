"""The builder's handling of its draft: opening it, storing it at every change, and playing or saving it."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from content.i18n.language import language
from content.rule_sets import RULE_SETS
from engine.core.notation import slug
from saves.drafts import COPY_MARK, Draft, DraftFile, draft_copies, latest_draft, load_draft
from saves.encounter_files import follow_file, save_encounter, text_to_save
from saves.parties import list_parties
from tui import keys
from tui.destinations import ToRuleOptions, ToSimulator
from tui.editor.combatant_checker import CombatantChecker
from tui.editor.difficulty_gauge import DifficultyGauge
from tui.editor.encounter_model import EncounterModel, blank_draft
from tui.editor.form_words import localized
from tui.editor.party_choices import checker_for, party_choices
from tui.fight.session.game_session import GameSession
from tui.pages.editor_page import EditorPage
from tui.pages.picker import Pick, PickerPage
from tui.pages.text_page import TextPage
from tui.seeds import fresh_seed
from tui.widgets.choices import Row


class DraftPage(EditorPage):
    """With no `name` it opens the latest draft of a new encounter. `start` is for a name that has no draft yet."""

    BINDINGS = keys.bindings(keys.SET_UP, keys.SIMULATE)

    def __init__(self, name: str, start: Draft | None) -> None:
        super().__init__("")
        self._gauge, self._start = DifficultyGauge(self), start
        unsaved = [file.name for file in self._unsaved_drafts().values() if file.name in RULE_SETS]
        self._open(name or next(reversed(unsaved), "") or latest_draft(self.app.home, tuple(RULE_SETS)))

    def _unsaved_drafts(self) -> dict[str, DraftFile]:
        return self.app.retry_queue.owners(DraftFile)

    def _open(self, name: str) -> None:
        unsaved = self._unsaved_drafts().get(f"draft {name}")
        seen = unsaved.seen if unsaved else load_draft(self.app.home, name, self.app.complain)
        draft = (unsaved.value if unsaved else seen) or self._start
        self.rules = draft.data["rules"] if draft else name
        self._use_file(name, draft or blank_draft(name, self.say("editor-my-encounter")), seen)
        self._model = EncounterModel(self._file.value, self.user_content())
        if not draft:
            with_heroes = (choice for choice in party_choices(self, self._checker) if choice.party.members)
            if choice := next(with_heroes, None):
                self._model.set_party(*choice)
        self._follow_file()
        self._follow_party()

    def _use_file(self, name: str, draft: Draft, seen: Draft | None) -> None:
        self._file = DraftFile(self.app.home, name, draft, seen)
        self._file.on_copy = partial(self.app.warn_of_copy, "draft-copied")

    def _follow_file(self) -> None:
        """Merge in what has been changed in the draft's file, by hand or by another window."""
        draft, displaced = follow_file(self._model.user_content, self._model.draft)
        if draft == self._model.draft or (displaced and not self.try_write(partial(self._file.keep_beside, displaced))):
            return
        self._model, self.rules = EncounterModel(draft, self._model.user_content), draft.data["rules"]
        if displaced:
            self._store()
            self.app.warn_of_copy("draft-displaced", file=draft.file)

    def _follow_party(self) -> None:
        draft = self._model.draft
        party = list_parties(self.app.home).by_id.get(draft.party_id)
        if party and party.members and (party.members, party.name) != (draft.members, draft.party_name):
            self._model.follow_party(party)

    def _other_drafts(self) -> list[str]:
        """The names of the copies that were made when two versions of a draft clashed."""
        return [name for name in draft_copies(self.app.home) if name != self._file.name]

    def _pick_draft(self) -> None:
        def take(name: str) -> None:
            self._open(name)
            self._show_from_the_top()

        picks = []
        for name in self._other_drafts():
            if draft := load_draft(self.app.home, name, self.app.complain):
                row = Row(
                    localized(draft.data.get("title"), self.say), partial(take, name), name.partition(COPY_MARK)[2]
                )
                checker = checker_for(self, draft.data["rules"])
                say = language(self.app.code, checker.rules)
                picks.append(Pick(row, preview=partial(checker.summaries, draft.data["enemies"], say)))
        self.app.show(PickerPage(self.rules, self.say("draft-others"), lambda _: picks))

    @property
    def _checker(self) -> CombatantChecker:
        return CombatantChecker(self.rules, self._model.catalogue(), self._model.switches)

    @property
    def _title(self) -> str:
        return localized(self._model.data.get("title"), self.say)

    def _store(self) -> None:
        self._file.value = self._model.draft
        self.try_write(self._file.write, f"draft {self._file.name}", self._file)

    def _changed(self) -> None:
        self._store()
        if self.is_active:
            self._gauge.measure(self._model.encounter)
            self.redraw()

    def _apply(self, change: Callable[..., object], *arguments: Any, **keys: Any) -> None:
        change(*arguments, **keys)
        self._changed()

    def on_screen_resume(self) -> None:
        if self.is_active:
            self._follow_party()
            self._gauge.measure(self._model.encounter)

    def on_screen_suspend(self) -> None:
        if not self.is_active:
            self._gauge.pause()

    def leave(self) -> None:
        self._gauge.pause()

    def _type_title(self) -> None:
        old = self._model.data.get("title")

        def change(title: str) -> None:
            """A title in two languages keeps the other one."""
            new = old | {self.app.code: title} if isinstance(old, dict) else title
            self._apply(self._model.change, title=new if title else old)

        self.type_in(self._title, change, partial(change, ""))

    def _begin(self) -> None:
        if encounter := self._model.encounter:
            self.app.open_fight(lambda: GameSession.new(self.app.home, encounter, fresh_seed(), self.app.settings))

    def action_set_up(self) -> None:
        if self._model.encounter:
            self.app.show(ToRuleOptions(self._model.encounter, own=True))

    def action_simulate(self) -> None:
        if self._model.encounter:
            self.app.show(ToSimulator(self._model.encounter))

    def _difficulty(self) -> str | None:
        estimate = self._gauge.estimate
        return estimate.label if estimate else None

    def _save(self) -> None:
        def write() -> None:
            user_content, former = self._model.user_content, self._model.draft.file
            draft, kept_apart = save_encounter(user_content, self._model.draft, self._title, self._difficulty())
            self._model = EncounterModel(draft, user_content)
            path = str(user_content.folder / draft.file)
            if kept_apart:
                self.app.warn_of_copy(f"encounter-copied.{kept_apart}", former=former, file=draft.file)
            else:
                told = self.say("editor-saved.here", path=path) if self.app.has_files else self.say("editor-saved")
                self.app.notify(told, timeout=10, markup=False)

        if not self.try_write(write):
            return
        if self._file.name in RULE_SETS:
            self._changed()
            return
        # The file has it all now. Any further change makes a draft of that file.
        self._delete_draft()
        self._start = self._model.draft
        self._use_file(f"of-{slug(Path(self._start.file).stem)}", self._start, None)
        self._gauge.measure(self._model.encounter)
        self.redraw()

    def _delete_draft(self) -> None:
        """A draft that another window has changed in the meantime is not deleted."""
        self.app.retry_queue.drop(f"draft {self._file.name}")
        with suppress(OSError):
            self._file.delete()

    def _read_file(self) -> None:
        text = text_to_save(self._model.user_content, self._model.draft, self._difficulty())
        self.app.show(TextPage(self._title, text.split("\n")))

    def _start_afresh(self) -> None:
        self._delete_draft()
        original = self._file.name.partition(COPY_MARK)[0]
        self._open(original if self._start or original in RULE_SETS else self.rules)
        self._show_from_the_top()

    def _show_from_the_top(self) -> None:
        self.choices.index = 0
        self._gauge.measure(self._model.encounter)
        self.redraw()
