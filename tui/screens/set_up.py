"""An encounter's preset and switches, before it begins."""

from collections.abc import Sequence
from functools import partial

from content.book import Switch, book_of
from content.encounters import Encounter, load_encounter
from content.language import Language, language
from tui.fight.sitting import Sitting
from tui.invocation import fresh_seed
from tui.screens.page import ListPage
from tui.screens.settings import setting_row
from tui.widgets.choices import Row, plain_note


class SetUpPage(ListPage):
    def __init__(self, name: str, encounter: Encounter) -> None:
        super().__init__(note_height=4)
        self._chosen = name
        self._playbill = encounter.playbill
        self._book = book_of(encounter.playbill.rules)
        self._preset = encounter.playbill.preset
        self._options = dict(encounter.playbill.options)

    @property
    def say(self) -> Language:
        return language(self.host.code, self._playbill.rules)

    def heading(self) -> tuple[str, str]:
        return self._playbill.title.into(self.host.code), f"{self.say('rules-name')} · {self.say('ui-key-set_up')}"

    def rules_at_hand(self) -> str:
        return self._playbill.rules

    def rows(self) -> Sequence[Row]:
        say, presets = self.say, list(self._book.presets)
        summary = self._playbill.summary.into(say.code) if self._playbill.summary else ""
        rows = [Row(say("ui-begin"), self._begin, note=plain_note(summary)), Row("")]
        if presets:
            names = {preset: say(f"preset-{preset}") for preset in presets}
            note = say(f"preset-{self._preset}.help")
            rows += [setting_row(say("ui-preset"), names, self._preset, self._set_preset, note), Row("")]
        return rows + [self._switch_row(switch) for switch in self._book.switches]

    def _switch_row(self, switch: str) -> Row:
        say, value = self.say, self._options[switch]
        names = {choice: say.switch_value(switch, choice) for choice in self._book.switches[switch]}
        label = say(f"switch-{switch}")
        if value != self._book.defaults(self._preset)[switch]:
            label = say("ui-house-rule", switch=label)
        return setting_row(label, names, value, partial(self._set_switch, switch), say(f"switch-{switch}.help"))

    def _set_preset(self, preset: str) -> None:
        self._preset, self._options = preset, self._book.defaults(preset)
        self.retell()

    def _set_switch(self, switch: str, value: Switch) -> None:
        self._options[switch] = value
        self.retell()

    def _begin(self) -> None:
        def opening() -> Sitting:
            encounter = load_encounter(self._chosen, self._preset or None, self._options)
            return Sitting.new(self.host.home, encounter, fresh_seed(), self.host.settings)

        self.host.open_fight(opening)
