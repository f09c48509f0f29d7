"""The title screen. It is the first frame, so it imports the rest of the game only when asked to."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial

from textual import events
from textual.containers import Center
from textual.widget import Widget

from content.mistakes import BadInput
from saves.games.listing import GameListing, list_games
from saves.journeys.listing import journey_to_continue, last_played
from saves.progress import has_taken_lessons
from tui import keys
from tui.destinations import (
    Destination,
    ToBuilder,
    ToEncounters,
    ToJourneys,
    ToLessons,
    ToParties,
    ToReference,
    ToSavedGames,
    ToSettings,
)
from tui.pages.page import ListPage
from tui.screens import title_banner
from tui.widgets.choices import DIGITS, Choices, Row, plain_note

LONGEST_TAG = 44
MENU_HEIGHT = 18
"""With the top and bottom lines."""


class TitleMenu(Choices):
    """A row keeps its digit whether or not the others can be chosen. Continue has none: it starts highlighted."""

    def numbered(self) -> list[int]:
        return list(range(1, len(self.rows)))[:DIGITS]


class TitlePage(ListPage):
    fits_rows = True

    def __init__(self) -> None:
        super().__init__()
        self.choices = TitleMenu("choices", note_height=1)
        self._banner = title_banner.Banner(lambda: self.say("ui-tagline"))
        self._listing = self._look_for_games()
        self._shown_before = False
        self.choices.index = 0 if self._continue_row().open else 1

    def body(self) -> Iterable[Widget]:
        self._fit_banner()
        yield self._banner
        yield Center(self.choices)

    def on_resize(self, _: events.Resize) -> None:
        self._fit_banner()

    def _fit_banner(self) -> None:
        width, height = self.app.size
        large = width >= title_banner.LARGE_WIDTH + 2 and height >= title_banner.LARGE + MENU_HEIGHT
        self._banner.styles.height = title_banner.LARGE if large else title_banner.SMALL

    def hints(self) -> Sequence[keys.Key]:
        return (keys.CHOOSE,)

    def rows(self) -> Sequence[Row]:
        say = self.say
        return [
            self._continue_row(),
            self._row("ui-new-fight", ToEncounters()),
            self._row("journey-title", ToJourneys(), self._journey_progress()),
            self._lessons_row(),
            self._row("reference-title", ToReference()),
            self._row("editor-builder", ToBuilder()),
            self._row("editor-parties", ToParties()),
            self._row(
                "ui-saved-games", ToSavedGames(), refusal="" if self._listing.summaries else say("ui-nothing-saved")
            ),
            *self.app.more_rows(self),
            self._row("ui-settings", ToSettings()),
            Row(say("ui-key-quit"), self.action_quit),
        ]

    def _row(self, message: str, destination: Destination, tag: str = "", refusal: str = "") -> Row:
        note = plain_note(self.say(f"{message}.help"))
        return Row(self.say(message), partial(self.app.show, destination), tag[-LONGEST_TAG:], refusal, note)

    def _journey_progress(self) -> str:
        say, last = self.say, last_played(self.app.home)
        if not last or last.ending:
            return ""
        return f"{last.title.into(say.code)}, {say('journey-at', stop=last.stop, stops=last.stops)}"

    def _lessons_row(self) -> Row:
        row = self._row("lessons-title", ToLessons())
        if has_taken_lessons(self.app.home):
            return row
        return replace(row, label=self.say("lessons-title.first"), tag=self.say("lessons-title.first-tag"))

    def action_back(self) -> None:
        """Escape does nothing on the title screen."""

    def on_screen_resume(self) -> None:
        if self._shown_before:
            self._listing = self._look_for_games()
        self._shown_before = True

    def saves_changed(self) -> None:
        self._listing = self._look_for_games()
        self.redraw()

    def _look_for_games(self) -> GameListing:
        listing = list_games(self.app.home)
        self.app.complain(BadInput(listing.problems))
        return listing

    def _continue_row(self) -> Row:
        say, waiting = self.say, self._listing.to_continue
        for held in self.app.unsaved_games[-1:]:
            where = f"{held.title.into(say.code)}, {say('ui-not-saved')}"
            return Row(say("ui-continue"), held.reopen, where[-LONGEST_TAG:], note=plain_note(say("ui-continue.help")))
        if journey := journey_to_continue(self.app.home, self._listing):
            where = journey.title.into(say.code)[-LONGEST_TAG:]
            return Row(say("ui-continue"), self._resume_journey, where, note=plain_note(say("ui-continue.help")))
        if not waiting:
            return Row(say("ui-continue"), refusal=say("ui-nothing-to-continue"))
        summary = self._listing.summaries[waiting[0]]
        where = f"{summary.title.into(say.code)}, {say('ui-in-round', round=summary.round)}"
        return Row(
            say("ui-continue"),
            lambda: self._resume(waiting[0]),
            where[-LONGEST_TAG:],
            "",
            plain_note(say("ui-continue.help")),
        )

    def _resume(self, game_id: str) -> None:
        from tui.fight.session.game_session import GameSession

        self.app.open_fight(lambda: GameSession.resumed(self.app.home, game_id))

    def _resume_journey(self) -> None:
        from tui.open_journey import latest_journey

        self.app.attempt(lambda: latest_journey(self.app.home)(self.app))
