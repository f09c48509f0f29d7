"""Where journeys start: those under way, new ones, and the hall of past parties."""

from __future__ import annotations

from collections.abc import Sequence
from datetime import datetime
from functools import partial
from typing import TYPE_CHECKING

from textual import events

from content.journeys.chronicle import journey_terms
from content.journeys.journey import Journey
from content.journeys.loading import checked, journey_paths, skim_journey
from content.journeys.tale import Tale
from content.language import language
from content.mistakes import BadInput, bad_input
from content.shelf import Shelf
from saves.games import delete_unless_open
from saves.journeys import JourneyCover, journey_files, journeys_folder, list_journeys
from saves.logbook import Logbook
from tui import keys
from tui.fight.sitting import ENEMIES_AT
from tui.invocation import SEED_DIGITS, fresh_seed
from tui.journey.annals import ChroniclePage
from tui.journey.road import take_the_road
from tui.screens.page import ListPage
from tui.screens.settings import setting_row
from tui.widgets.choices import Row, plain_note
from tui.widgets.lines import styled

if TYPE_CHECKING:
    from tui.app import Escarmouche


def set_out(app: Escarmouche, name: str, tale: Tale, seed: int, iron: bool) -> bool:
    """False if the player may keep no more journeys."""
    most = getattr(app, "most_saves", None)
    if most is not None and len(journey_files(app.home)) >= most:
        app.complain(bad_input("too-many-journeys", most=most))
        return False
    logbook = Logbook.new(app.home, name, Journey.begun(tale, seed, iron, ENEMIES_AT[app.settings.level]))
    logbook.save()
    take_the_road(app, logbook)
    return True


class CrossroadsPage(ListPage):
    BINDINGS = keys.bindings(keys.DELETE)
    DEFAULT_CSS = "CrossroadsPage #choices { max-height: 32; }"

    def __init__(self, seed: str = "", iron: bool = False) -> None:
        super().__init__(note_height=3)
        self._seed, self._iron = seed, iron
        self._seed_row = -1
        self._doomed = ""
        self._saved_at: dict[int, str] = {}
        self._tales: dict[str, Tale] = {}
        shelf = Shelf(self.host.home, discreet=not self.host.has_files)
        for name in journey_paths(shelf):
            try:
                self._tales[name] = skim_journey(name, shelf)
            except BadInput as error:
                self.host.complain(error)
        self._look()

    def _look(self) -> None:
        self._covers, troubles = list_journeys(self.host.home)
        self.host.complain(BadInput(troubles))

    def heading(self) -> tuple[str, str]:
        return self.say("journey-title"), ""

    def hints(self) -> Sequence[keys.Key]:
        return keys.CHOOSE, *([keys.DELETE] if self.choices.index in self._saved_at else []), keys.BACK

    def rows(self) -> Sequence[Row]:
        rows: list[Row] = []
        self._saved_at = {}
        if self._list(rows, "journey-under-way", ended=False):
            rows.append(Row(""))
        rows += [Row(self.say("journey-new")), *(self._new_row(name, tale) for name, tale in self._tales.items())]
        rows += self._terms()
        self._seed_row = len(rows) - 1
        rows.append(Row(""))
        if not self._list(rows, "journey-hall", ended=True):
            rows.append(Row(self.say("journey-hall"), tag=self.say("journey-hall.empty")))
        return rows

    def _list(self, rows: list[Row], heading: str, ended: bool) -> bool:
        covers = {name: cover for name, cover in self._covers.items() if bool(cover.ending) == ended}
        rows += [Row(self.say(heading))] if covers else []
        for name, cover in covers.items():
            self._saved_at[len(rows)] = name
            rows.append(self._saved_row(name, cover))
        return bool(covers)

    def _saved_row(self, name: str, cover: JourneyCover) -> Row:
        say = self.say
        progress = say(f"journey-at.{cover.ending}".rstrip("."), stop=cover.stop, stops=cover.stops)
        party = [hero.into(say.code) for hero in cover.living] + [f"† {hero.into(say.code)}" for hero in cover.dead]
        note = plain_note(", ".join(party), journey_terms(say.code, cover.seed, cover.iron, cover.enemies))
        if name == self._doomed:
            note = lambda: [styled(say("journey-delete-again"), "bold $error")]  # noqa: E731
        tag = f"{progress} · {datetime.fromtimestamp(cover.saved):%Y-%m-%d}"
        return Row(cover.title.into(say.code), partial(self.host.attempt, partial(self._open, name)), tag, note=note)

    def _new_row(self, name: str, tale: Tale) -> Row:
        code = self.host.code

        def begin() -> None:
            seed = int(self._seed) if self._seed.strip("-") else fresh_seed()
            set_out(self.host, name, checked(tale), seed, self._iron)

        rules = language(code, tale.rules)("rules-name")
        return Row(
            tale.plan.title.into(code),
            partial(self.host.attempt, begin),
            rules,
            note=plain_note(tale.plan.summary.into(code)),
        )

    def _terms(self) -> list[Row]:
        say, host = self.say, self.host
        levels = {level: say(f"ui-setting-level.{level}") for level in ENEMIES_AT}

        def set_level(level: str) -> None:
            host.change_settings(level=level)

        seed, about_seed = self._seed or say("journey-seed.any"), plain_note(say("journey-seed.help"))
        return [
            setting_row(say("ui-setting-level"), levels, host.settings.level, set_level, say("journey-level")),
            setting_row(
                say("journey-iron"),
                {False: say("off"), True: say("on")},
                self._iron,
                self._set_iron,
                say("journey-iron.help"),
            ),
            Row(say("journey-seed"), self._end_typing, f"[ {seed} ]", note=about_seed),
        ]

    def _set_iron(self, iron: bool) -> None:
        self._iron = iron
        self.retell()

    def _end_typing(self) -> None:
        if self._seed:
            self.choices.highlight(self._seed_row - 2 - len(self._tales))

    def typed(self, event: events.Key | events.Paste) -> bool:
        if self.choices.index != self._seed_row:
            return False
        text = event.text.strip() if isinstance(event, events.Paste) else event.character or ""
        if isinstance(event, events.Key) and event.key == "backspace":
            self._seed = self._seed[:-1]
        elif text.isascii() and text.isdigit():
            self._seed = (self._seed + text)[:SEED_DIGITS]
        else:
            return False
        self.retell()
        return True

    def _open(self, name: str) -> None:
        logbook = Logbook.open(journeys_folder(self.host.home) / f"{name}.json")
        if logbook.journey.over:
            logbook.close()
            self.host.show(ChroniclePage(logbook.journey))
        else:
            take_the_road(self.host, logbook)

    def highlight_moved(self) -> None:
        self._doomed = ""
        self.retell()

    def action_delete(self) -> None:
        """It takes the key twice, as a deleted journey is gone for good."""
        name = self._saved_at.get(self.choices.index, "")
        confirmed, self._doomed = name and self._doomed == name, name
        if confirmed:
            try:
                delete_unless_open(journeys_folder(self.host.home) / f"{name}.json")
            except BadInput as error:
                self.host.complain(error)
            except OSError as error:
                self.host.complain(bad_input("unwritable", name, cause=error.strerror or "?"))
            self._look()
        self.retell()
