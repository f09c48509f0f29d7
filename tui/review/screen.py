"""The review's screen: the chart, the result in a sentence, the turning points, and each decision's verdict."""

from collections.abc import Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from textual import events
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widget import Widget

from content.mistakes import bad_input
from content.narrator import Narrator
from content.reports.review import MARKS, ReviewText, points
from engine.core.play.game import Game
from engine.core.review.positions import Unreviewable
from engine.core.review.review import Review, TurningPoint, terms_of
from saves.games.record import GameSetup
from saves.games.reviews import keep_review, load_review
from tui import keys
from tui.destinations import ToScreenHelp
from tui.fight.session.game_session import GameSession, taken_over
from tui.pages.page import ListPage
from tui.review.chart import Bar, chart
from tui.review.explanation import VERDICT_STYLES, of_decision, of_luck
from tui.simulator.background_review import BackgroundReview
from tui.simulator.reviewing import Found
from tui.widgets.charts import progress_bar
from tui.widgets.choices import Choices, Row
from tui.widgets.lines import styled
from tui.widgets.pane import ScrollingPane, TextPane, paragraphs

PLAY_ON = keys.Key("choose", "enter")
FAULTS = keys.Key("faults", "", "←→")
RESUME = keys.Key("resume", "space")
WIDEST, TALLEST = 160, 52

Entry = int | TurningPoint | None
"""A line of the list: a decision's number, a turning point, or a heading."""


class _Entries(Choices):
    """Only turning points have a digit. Neither a digit nor a click starts a game: they move the highlight."""

    turning_points = 0

    def numbered(self) -> list[int]:
        return list(range(1, self.turning_points + 1))


class ReviewPage(ListPage):
    BINDINGS = keys.bindings(RESUME, keys.TAKE_OVER)
    DEFAULT_CSS = f"""
    ReviewPage {{ align-vertical: middle; }}
    ReviewPage > Vertical {{ max-width: {WIDEST}; max-height: {TALLEST}; }}
    ReviewPage #chart {{ border: round $frame; padding: 0 1; }}
    ReviewPage #summary {{ padding: 0 1; }}
    """

    def __init__(self, set_up: GameSetup, game: Game[Any], save: Path | None, journey: bool) -> None:
        """Raises `BadInput`."""
        try:
            self._review = Review(game, terms_of(game, set_up.enemies, journey))
        except Unreviewable as refusal:
            raise bad_input(refusal.key) from None
        super().__init__(note_height=0)
        self._set_up, self._save = set_up, save
        if save:
            load_review(save, self._review)
        self.choices: _Entries = _Entries("entries", 0, self.highlight_moved)
        self._chart = TextPane(self._draw_chart, "chart")
        self._summary = TextPane(self._draw_summary, "summary")
        self._explanation = ScrollingPane(self._draw_explanation, "explanation")
        self.choices.styles.width, self._explanation.styles.width = "48%", "1fr"
        self._explanation.styles.padding = 0, 1
        self._entries: list[Entry] = []
        self._picked: Entry = None
        """Until the player moves it, the highlight stays at the top of a list that is still growing."""
        self._has_news = False
        """It has findings that are not in its file."""
        tasks = partial(self._review.tasks, rough_first=True)
        self._work = BackgroundReview(self, set_up.playbill.rules, tasks, self._add, self.redraw)
        self._narrators: dict[str, Narrator] = {}

    @property
    def _narrator(self) -> Narrator:
        code = self.app.code
        if code not in self._narrators:
            self._narrators[code] = Narrator(code, self._set_up.playbill, self._review.game.fight.combatants)
        return self._narrators[code]

    @property
    def _text(self) -> ReviewText:
        return ReviewText(self._review, self._narrator)

    @property
    def _working(self) -> bool:
        return self._work.is_working

    @property
    def _entry(self) -> Entry:
        return self._entries[self.choices.index] if self._entries else None

    def body(self) -> Iterable[Widget]:
        yield Vertical(self._chart, self._summary, Horizontal(self.choices, self._explanation))

    def heading(self) -> tuple[str, str]:
        return self._narrator.title, self.say("ui-key-review")

    def hints(self) -> Sequence[keys.Key]:
        stopped = not (self._working or self._review.complete)
        return PLAY_ON, *[RESUME] * stopped, keys.BACK, FAULTS, keys.TURN_PAGE

    def key_name(self, key: keys.Key) -> str:
        if key == keys.BACK and self._working:
            return self.say("sim-stop")
        return self.say("ui-key-play_on") if key == PLAY_ON else super().key_name(key)

    def current_rules(self) -> str:
        return self._set_up.playbill.rules

    def action_help(self) -> None:
        self.app.show(ToScreenHelp("review", [FAULTS, keys.TURN_PAGE, RESUME], ["review-help", "review-help-verdicts"]))

    def on_mount(self) -> None:
        self.action_resume()

    def on_resize(self, _: events.Resize) -> None:
        self.redraw()

    def leave(self) -> None:
        self._stop()

    def _stop(self) -> None:
        if self._has_news and self._save:
            keep_review(self._save, self._review)
        self._has_news = False
        self._work.stop()

    def action_back(self) -> None:
        """The first Escape stops the work and keeps what it has found."""
        if self._working:
            self._stop()
            self.redraw()
        else:
            super().action_back()

    def action_resume(self) -> None:
        self._work.start()
        self.redraw()

    def _add(self, found: Found) -> None:
        self._review.add(*found)
        self._has_news = True
        if self._review.complete:
            self._stop()

    def redraw(self) -> None:
        self._entries, last_round = [], None
        if turning_points := self._review.turning_points():
            self._entries += [None, *turning_points]
        for number in self._review.decisions:
            round_ = self._review.positions[number].seen.round
            self._entries += [number] if round_ == last_round else [None, number]
            last_round = round_
        self.choices.turning_points = len(turning_points)
        self.choices.index = self._place_of(self._picked)
        width, height = min(WIDEST, self.app.size.width), min(TALLEST, self.app.size.height - 2)
        self._chart.styles.height = max(9, min(17, height * 2 // 5) | 1)
        self._summary.styles.height = max(3, len(self._draw_summary(width - 2)))
        self._chart.set_title(self._text.chart_title)
        super().redraw()

    def _place_of(self, entry: Entry) -> int:
        """A turning point that a greater one has displaced leaves the highlight on its decision."""
        if isinstance(entry, TurningPoint) and entry not in self._entries:
            entry = entry.number
        return self._entries.index(entry) if entry is not None and entry in self._entries else 0

    def rows(self) -> Sequence[Row]:
        entries = self._entries
        return [
            self._heading_row(entries[place + 1]) if entry is None else self._row(entry)
            for place, entry in enumerate(entries)
        ]

    def _heading_row(self, first: Entry) -> Row:
        if isinstance(first, int):
            return Row(self.say("review-round", round=self._review.positions[first].seen.round))
        return Row(self.say("review-turning-points"))

    def _row(self, entry: int | TurningPoint) -> Row:
        text, judgements = self._text, self._review.findings.judgements
        if isinstance(entry, int):
            tag = text.verdict(judgements[entry]) if entry in judgements else "…"
            return Row(text.decision(entry, brief=True), self.highlight_moved, tag)
        swing = f"{points(entry.after) - points(entry.before):+}".replace("-", "−")
        cause = self.say("review-tag-choice" if entry.by_choice else "review-tag-dice")
        return Row(text.turning_point(entry, brief=True), self.highlight_moved, f"{cause} {swing:>3}")

    def highlight_moved(self) -> None:
        self._picked, self._explanation.top = self._entry, 0
        self._chart.redraw()
        self._explanation.redraw()

    def action_page(self, step: int) -> None:
        self._explanation.turn_page(step)

    def action_shift(self, step: int) -> None:
        """To the next order at fault, or the one before."""
        judgements, here = self._review.findings.judgements, self.choices.index
        faults = [
            place
            for place, entry in enumerate(self._entries)
            if isinstance(entry, int) and entry in judgements and judgements[entry].verdict in MARKS
        ][::step]
        if faults:
            self.choices.highlight(next((place for place in faults if (place - here) * step > 0), faults[0]))
        else:
            self.app.remark(self.say("review-no-faults"))

    def action_take_over(self) -> None:
        self.action_choose()

    def action_choose(self) -> None:
        """Play on as a new game, from the highlighted decision, or from the last before the highlighted dice."""
        entry, review = self._entry, self._review
        if entry is None:
            return
        number = max(1, entry if isinstance(entry, int) else entry.number)
        request = review.positions[number].seen.request if number < len(review.positions) else None
        taken = taken_over(self._set_up, review.game, request.serial) if request else None
        if taken is None:
            self.app.warn(self.say("ui-cannot-take-over"))
        else:
            self.app.open_fight(partial(GameSession.begun, self.app.home, self._set_up, taken, self.app.settings))

    def _draw_summary(self, width: int) -> list[Content]:
        text, say, review = self._text, self.say, self._review
        assumptions = styled(text.assumptions(), "$quiet")
        if review.complete:
            return paragraphs(
                [Content.assemble((text.headline(), "bold $primary"), " ", text.split()), assumptions], width
            )
        working = "review-waiting" if self._work.is_waiting else "review-working"
        state = styled(say(working if self._working else "review-stopped"))
        bar = progress_bar(review.progress, text.percent(review.progress), width)
        return [*paragraphs([state], width), bar, *paragraphs([assumptions], width)]

    def _draw_chart(self, width: int) -> list[Content]:
        review, entry = self._review, self._entry
        bars = [self._bar(number) for number in range(len(review.positions))]
        if review.game.outcome:
            bars.append(Bar(review.result, style="$success" if review.result else "$error"))
        chosen = range(0)
        if entry is not None:
            number = entry if isinstance(entry, int) else entry.number
            chosen = range(number, number + (1 if isinstance(entry, int) or entry.by_choice else 2))
        return chart(bars, chosen, width, self._chart.content_size.height)

    def _bar(self, number: int) -> Bar:
        review = self._review
        bar = Bar(review.after(number), review.positions[number].seen.round)
        judged = review.findings.judgements.get(number)
        if judged and judged.verdict in MARKS:
            style = VERDICT_STYLES[judged.verdict]
            return bar._replace(could_be=judged.best_chance, mark=MARKS[judged.verdict], mark_style=style)
        return bar if review.is_measured(number) else bar._replace(style="$quiet")

    def _draw_explanation(self, width: int) -> list[Content]:
        entry = self._entry
        if entry is None:
            return paragraphs([styled(self.say("review-no-decisions"), "$quiet")], width)
        if isinstance(entry, int) or entry.by_choice:
            return of_decision(self._review, entry if isinstance(entry, int) else entry.number, self._narrator, width)
        return of_luck(self._review, entry, self._narrator, width)
