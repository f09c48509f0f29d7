"""Today's run of each journey, with the player's past scores and, on a server, the day's ladder."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial

from textual import events
from textual.content import Content

from content.i18n.localized_text import printable
from content.journeys.checks import checked
from content.journeys.definition import JourneyDefinition
from content.journeys.journey import Journey
from content.journeys.ranks import daily_seed, today
from content.mistakes import BadInput
from saves.journeys.hall import Hall
from saves.journeys.ladder import LONGEST_NAME, Ladder, place_of
from tui import keys
from tui.journey.help import journey_help
from tui.journey.map import LAST, MapLayout
from tui.open_journey import ladder_of
from tui.pages.preview_page import PreviewPage
from tui.widgets.choices import Row
from tui.widgets.editable_choices import EditableChoices
from tui.widgets.line_box import LineBox
from tui.widgets.lines import BLANK, apart, styled, wrapped
from tui.widgets.text_box import TextBox

PAST_DAYS = 10
MARKS = {"won": "★", "lost": "†"}


class DailyPage(PreviewPage):
    """`begin` is given a journey's id."""

    choices: EditableChoices

    def __init__(self, definitions: Mapping[str, JourneyDefinition], begin: Callable[[str], None]) -> None:
        super().__init__()
        self.choices = EditableChoices(LineBox(LONGEST_NAME), 0, self.highlight_moved)
        self._definitions, self._begin, self._ladder = definitions, begin, ladder_of(self.app)
        self._runs: dict[tuple[str, str], Journey | None] = {}
        self.choices.box.value = self._ladder.name if self._ladder else ""

    @property
    def _is_on_the_name(self) -> bool:
        return self.choices.index > len(self._definitions)

    def heading(self) -> tuple[str, str]:
        return self.say("journey-daily.row"), f"{today()} UTC"

    def hints(self) -> Sequence[keys.Key]:
        return keys.CHOOSE, keys.BACK, keys.TURN_PAGE

    def rows(self) -> Sequence[Row]:
        say, ladder = self.say, self._ladder
        rows = [
            Row(its.plan.title.into(say.code), partial(self._begin, name)) for name, its in self._definitions.items()
        ]
        if ladder and ladder.key:
            name = f"[ {printable(ladder.name) or say('ladder-name.none')} ]"
            rows += [Row(""), Row(say("ladder-name"), partial(self.app.attempt, partial(self._rename, ladder)), name)]
        return self.choices.with_box(rows, self._is_on_the_name)

    def text_box(self, event: events.Key | events.Paste) -> TextBox | None:
        return self.choices.box if self._is_on_the_name else None

    def action_help(self) -> None:
        self.app.show(journey_help())

    def _rename(self, ladder: Ladder) -> None:
        try:
            ladder.take_name(self.choices.box.value)
        except OSError as error:
            self.app.warn_unwritten("ladder-unwritten", error)
        else:
            self.choices.highlight(0)

    def preview(self, width: int) -> Sequence[Content]:
        say, day = self.say, today()
        if self._is_on_the_name or not self._definitions:
            return wrapped(styled(say("ladder-name.help")), width)
        name = list(self._definitions)[self.choices.index]
        if not (journey := self._run_of(name, day)):
            return wrapped(styled(say("journey-daily.help")), width)
        boss = journey.plan.stops[journey.boss]
        lines = [
            *MapLayout(journey, width, None).lines(None),
            *wrapped(styled(f"{LAST} {boss.name.into(say.code)}", "bold $enemies"), width),
            *(self._standings(self._ladder, name, width) if self._ladder else ()),
            *wrapped(styled(say("journey-daily.help")), width),
        ]
        if past := Hall(self.app.home).dailies(name)[:PAST_DAYS]:
            lines += [BLANK, styled(say("journey-daily.past"), "bold $primary")]
        for run in past:
            score = f"{MARKS['won' if run.won else 'lost']} {run.score:>4}"
            lines.append(apart(styled(printable(run.daily)), styled(score), width))
        return lines

    def _run_of(self, name: str, day: str) -> Journey | None:
        """None if the journey's file has a mistake, which choosing it will tell."""
        if (name, day) not in self._runs:
            self._runs[name, day] = None
            with suppress(BadInput):
                self._runs[name, day] = Journey.begun(checked(self._definitions[name]), daily_seed(day))
        return self._runs[name, day]

    def _standings(self, ladder: Ladder, journey: str, width: int) -> list[Content]:
        say, standings = self.say, ladder.standings(today(), journey)
        tried = ladder.own_try(today(), journey)
        status = "visitor" if not ladder.key else "nameless" if not ladder.name else "tried" if tried else "untried"
        place = ladder.own_place(today(), journey)
        own = styled(say("ladder.own", **place._asdict()), "bold $party") if place else BLANK
        tag = own if standings else styled(say("journey-hall.empty"), "$quiet")
        lines = [*wrapped(styled(say(f"ladder.{status}"), "$warning"), width), BLANK]
        lines.append(apart(styled(say("ladder"), "bold $primary"), tag, width))
        for name, attempt in standings:
            result = (
                f"{MARKS.get(attempt.ending, '')} {attempt.score:>4}" if attempt.ending else say("ladder.under-way")
            )
            style = "bold $party" if attempt.key == ladder.key else ""
            label = f"{place_of(attempt, standings).place if attempt.ending else '·':>3} {printable(name)}"
            lines.append(apart(styled(label, style), styled(result, style), width))
        return [*lines, BLANK]
