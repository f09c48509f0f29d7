"""Choosing an encounter."""

from collections.abc import Sequence
from functools import partial
from itertools import groupby

from textual.content import Content

from content.encounters import FIRST_ENCOUNTER, Encounter, built_in_encounters
from content.language import language
from content.narrator import Narrator
from engine.core.fight import SIDES
from tui import keys
from tui.fight.replay import ReplayPage, played
from tui.fight.sitting import Sitting
from tui.invocation import fresh_seed
from tui.screens.page import ListPage
from tui.screens.set_up import SetUpPage
from tui.screens.simulator import SimulatorPage
from tui.widgets.choices import Row
from tui.widgets.lines import styled

PIPS = {"easy": "●○○○", "fair": "●●○○", "hard": "●●●○", "deadly": "●●●●"}


class EncountersPage(ListPage):
    BINDINGS = keys.bindings(keys.SET_UP, keys.WATCH, keys.SIMULATE)

    def __init__(self) -> None:
        super().__init__(note_height=4)
        self._encounters = built_in_encounters()
        self._names: list[str | None] = []
        for _, names in groupby(self._encounters, lambda name: self._encounters[name].playbill.rules):
            self._names += [None, *names]
        self.choices.index = self._names.index(FIRST_ENCOUNTER)

    def heading(self) -> tuple[str, str]:
        return self.say("ui-new-fight"), ""

    def hints(self) -> Sequence[keys.Key]:
        return keys.CHOOSE, keys.SET_UP, keys.WATCH, keys.SIMULATE, keys.BACK

    def rules_at_hand(self) -> str:
        return self._encounters[self._chosen].playbill.rules

    @property
    def _chosen(self) -> str:
        return self._names[self.choices.index] or FIRST_ENCOUNTER

    def rows(self) -> Sequence[Row]:
        return [
            self._row(self._encounters[name]) if name else self._rules_row(self._names[place + 1] or "")
            for place, name in enumerate(self._names)
        ]

    def _rules_row(self, first: str) -> Row:
        return Row(language(self.host.code, self._encounters[first].playbill.rules)("rules-name"))

    def _row(self, encounter: Encounter) -> Row:
        playbill = encounter.playbill
        tag = ""
        if playbill.difficulty:
            tag = f"{self.say(f'ui-difficulty-{playbill.difficulty}')} {PIPS[playbill.difficulty]}"
        title = playbill.title.into(self.host.code)
        return Row(title, partial(self._begin, encounter), tag, note=partial(self._note, encounter))

    def _note(self, encounter: Encounter) -> list[Content]:
        playbill, combatants = encounter.playbill, encounter.opening.combatants
        narrator = Narrator(self.host.code, playbill, combatants)
        party, enemies = (narrator.crowd([c.index for c in combatants if c.side == side]) for side in SIDES)
        sides = Content.assemble((party, "$party"), (f" {self.say('ui-against')} ", "$quiet"), (enemies, "$enemies"))
        return [styled(playbill.summary.into(self.host.code) if playbill.summary else ""), sides]

    def _begin(self, encounter: Encounter) -> None:
        self.host.open_fight(lambda: Sitting.new(self.host.home, encounter, fresh_seed(), self.host.settings))

    def action_set_up(self) -> None:
        self.host.show(SetUpPage(self._encounters[self._chosen]))

    def action_watch(self) -> None:
        encounter = self._encounters[self._chosen]
        self.host.attempt(lambda: self.host.show(ReplayPage(*played(encounter, fresh_seed()), commentary=True)))

    def action_simulate(self) -> None:
        self.host.show(SimulatorPage(self._encounters[self._chosen]))
