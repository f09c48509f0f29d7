"""The list of journeys: those under way, those that can be started, and those that have ended."""

from __future__ import annotations

import re
from collections.abc import Sequence
from datetime import datetime
from functools import partial

from textual import events
from textual.content import Content

from content.i18n.grammar import capitalised
from content.i18n.language import language
from content.journeys.checks import checked
from content.journeys.chronicle import journey_terms, prose
from content.journeys.definition import JourneyDefinition
from content.journeys.journey import Journey
from content.journeys.loading import journey_paths, skim_journey
from content.journeys.ranks import DAILY_ENEMIES, daily_seed, today
from content.mistakes import BadInput, bad_input
from saves.journeys.files import JourneyFile
from saves.journeys.hall import Hall
from saves.journeys.listing import JourneySummary, journeys_folder, list_journeys
from saves.settings import Level
from saves.store.errors import cause
from saves.store.locks import delete_unless_open
from tui import keys
from tui.destinations import ToRoad
from tui.fight.session.game_session import ENEMIES_AT
from tui.journey.daily import DailyPage
from tui.journey.ending import JourneyEndingPage
from tui.journey.help import journey_help
from tui.journey.pictures import picture
from tui.journey.ranks import RankPage
from tui.open_journey import publish, start_journey
from tui.pages.preview_page import PreviewPage
from tui.seeds import SEED_DIGITS, fresh_seed
from tui.widgets.choices import Row, plain_note
from tui.widgets.editable_choices import EditableChoices
from tui.widgets.line_box import DigitBox
from tui.widgets.lines import BLANK, styled
from tui.widgets.pane import paragraphs
from tui.widgets.setting_row import setting_row
from tui.widgets.text_box import TextBox


class JourneyListPage(PreviewPage):
    BINDINGS = keys.bindings(keys.DELETE)
    choices: EditableChoices

    def __init__(self, seed: str = "", iron: bool = False) -> None:
        super().__init__()
        self.choices = EditableChoices(DigitBox(SEED_DIGITS), 0, self.highlight_moved)
        self.choices.box.value, self._iron = seed, iron
        self._level = self.app.settings.level
        self._seed_row = -1
        self._saved_at: dict[int, str] = {}
        self._definitions: dict[str, JourneyDefinition] = {}
        user_content = self.user_content()
        for name in journey_paths(user_content):
            try:
                self._definitions[name] = skim_journey(name, user_content)
            except BadInput as error:
                self.app.complain(error)
        self._reload()

    @property
    def _seed(self) -> str:
        return self.choices.box.value

    def _reload(self) -> None:
        self._summaries, problems = list_journeys(self.app.home)
        self.app.complain(BadInput(problems))
        publish(self.app, self._summaries)
        hall = Hall(self.app.home)
        self._places = {row.run: place for place, row in enumerate(hall.best_first())}
        self._records = {name: hall.records(name) for name in self._definitions}
        self._open_ranks = {name: hall.highest_open(name) for name in self._definitions}

    def heading(self) -> tuple[str, str]:
        return self.say("journey-title"), ""

    def hints(self) -> Sequence[keys.Key]:
        return keys.CHOOSE, *([keys.DELETE] if self.choices.index in self._saved_at else []), keys.BACK

    def rows(self) -> Sequence[Row]:
        rows: list[Row] = []
        self._saved_at = {}
        if self._list(rows, "journey-under-way", ended=False):
            rows.append(Row(""))
        rows += [
            Row(self.say("journey-new")),
            *(self._new_row(name, definition) for name, definition in self._definitions.items()),
        ]
        rows += [Row(""), *self._setting_rows()]
        self._seed_row = len(rows) - 1
        rows += [Row(""), *self._ladder_rows(), Row("")]
        if not self._list(rows, "journey-hall", ended=True):
            rows.append(Row(self.say("journey-hall"), tag=self.say("journey-hall.empty")))
        self.choices.box.placeholder = self.say("journey-seed.any")
        return self.choices.with_box(rows, self.choices.index == self._seed_row)

    def preview(self, width: int) -> Sequence[Content]:
        row, summary = self.choices.current, self._summaries.get(self._saved_at.get(self.choices.index, ""))
        lines = paragraphs(row.note() if row else (), width)
        return [*lines, BLANK, *picture(summary.ending or "fork", width)] if summary else lines

    def _list(self, rows: list[Row], heading: str, ended: bool) -> bool:
        summaries = {name: summary for name, summary in self._summaries.items() if bool(summary.ending) == ended}
        rows += [Row(self.say(heading))] if summaries else []
        for name, summary in sorted(summaries.items(), key=lambda item: self._places.get(item[0], -1)):
            self._saved_at[len(rows)] = name
            rows.append(self._saved_row(name, summary))
        return bool(summaries)

    def _saved_row(self, name: str, summary: JourneySummary) -> Row:
        say = self.say
        progress = say(f"journey-at.{summary.ending}".rstrip("."), stop=summary.stop, stops=summary.stops)
        lines = [
            *([styled(say("journey-delete-again"), "bold $error"), BLANK] if name == self.to_delete else []),
            styled(summary.title.into(say.code), "bold $primary"),
            styled(capitalised(progress), {"won": "bold $success", "lost": "$error"}.get(summary.ending, "")),
            styled(f"{datetime.fromtimestamp(summary.saved):%Y-%m-%d %H:%M}", "$quiet"),
            styled(
                journey_terms(say.code, summary.seed, summary.iron, summary.enemies, summary.rank, summary.daily),
                "$quiet",
            ),
            BLANK,
            *(styled(hero.into(say.code), "$party") for hero in summary.living),
            *(styled(f"† {hero.into(say.code)}", "$quiet") for hero in summary.dead),
        ]
        widest = max(len(f"{each.stop}/{each.stops}") for each in self._summaries.values())
        tag = {"won": "★ ", "lost": "† "}.get(summary.ending, "") + f"{summary.stop}/{summary.stops}".rjust(widest)
        tag += f" {summary.score:>4}" * bool(summary.ending and summary.name)
        opening = partial(self.app.attempt, partial(self._open, name))
        return Row(summary.title.into(say.code), opening, tag, note=lambda: lines)

    def _new_row(self, name: str, definition: JourneyDefinition) -> Row:
        """Once a rank is open, the player is asked which."""
        code = self.app.code
        begin = partial(self._show_ranks, name) if self._open_ranks[name] else partial(self._begin, name, 0)
        rules = language(code, definition.rules)("rules-name")
        return Row(definition.plan.title.into(code), begin, rules, note=partial(self._about, name))

    def _ladder_rows(self) -> list[Row]:
        say, first = self.say, next(iter(self._definitions))
        return [
            Row(say("journey-daily.row"), self._show_daily, note=plain_note(say("journey-daily.help"))),
            Row(say("journey-ranks"), partial(self._show_ranks, first), note=plain_note(say("journey-ranks.help"))),
        ]

    def _show_ranks(self, name: str) -> None:
        self.app.show(RankPage(self._definitions, name, self._begin))

    def _show_daily(self) -> None:
        self.app.show(DailyPage(self._definitions, lambda name: self._begin(name, 0, today())))

    def _begin(self, name: str, rank: int, day: str = "") -> None:
        typed = int(self._seed) if re.fullmatch("-?[0-9]+", self._seed) else fresh_seed()
        seed, enemies = (daily_seed(day), DAILY_ENEMIES) if day else (typed, ENEMIES_AT[self._level])

        def start() -> None:
            definition = checked(self._definitions[name])
            start_journey(self.app, name, Journey.begun(definition, seed, self._iron, enemies, rank, day))

        self.app.attempt(start)

    def _about(self, name: str) -> list[Content]:
        say, plan, records = self.say, self._definitions[name].plan, self._records[name].values()
        tries, won = sum(record.tries for record in records), sum(record.wins for record in records)
        return [
            styled(plan.title.into(say.code), "bold $primary"),
            styled(prose(plan.summary, say.code)),
            BLANK,
            styled(prose(plan.intro, say.code), "italic $quiet"),
            BLANK,
            styled(say("journey-record", stops=len(plan.route), tries=tries, won=won)),
        ]

    def _setting_rows(self) -> list[Row]:
        say = self.say
        levels = {level: say(f"ui-setting-level.{level}") for level in ENEMIES_AT}

        def set_level(level: Level) -> None:
            self._level = level
            self.redraw()

        seed, about_seed = self._seed or say("journey-seed.any"), plain_note(say("journey-seed.help"))
        return [
            setting_row(say("ui-setting-level"), levels, self._level, set_level, say("journey-level")),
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
        self.redraw()

    def _end_typing(self) -> None:
        if self._seed:
            self.choices.highlight(self._seed_row - 3 - len(self._definitions))

    def text_box(self, event: events.Key | events.Paste) -> TextBox | None:
        return self.choices.box if self.choices.index == self._seed_row else None

    def _open(self, name: str) -> None:
        path = journeys_folder(self.app.home) / f"{name}.json"
        if held := self.app.unsaved_game(path):
            held.reopen()
            return
        journey_file = JourneyFile.open(path)
        if journey_file.journey.over:
            journey_file.close()
            self.app.show(JourneyEndingPage(journey_file, self.app.go_back))
        else:
            self.app.start_over(ToRoad(journey_file))

    def action_help(self) -> None:
        self.app.show(journey_help(keys.DELETE))

    def action_delete(self) -> None:
        self.delete_if_asked_twice(self._saved_at.get(self.choices.index, ""), self._delete)

    def _delete(self, name: str) -> None:
        path = journeys_folder(self.app.home) / f"{name}.json"
        self.app.abandon_unsaved(path)
        try:
            delete_unless_open(path)
        except BadInput as error:
            self.app.complain(error)
        except OSError as error:
            self.app.complain(bad_input("unwritable", name, cause=cause(error, self.say)))
        self._reload()
