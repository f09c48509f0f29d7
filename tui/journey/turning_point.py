"""A run's turning point: the round that swung its costliest fight most, which is worked out in the background."""

from contextlib import suppress

from textual.content import Content

from content.narrator import Narrator
from content.reports.review import points
from engine.core.review.outline import Outline
from engine.core.review.positions import Unreviewable
from engine.core.review.review import Review, terms_of
from saves.journeys.files import JourneyFile
from tui.pages.page import Page
from tui.simulator.background_review import BackgroundReview
from tui.widgets.charts import progress_bar
from tui.widgets.lines import styled
from tui.widgets.pane import ScrollingPane, paragraphs

HOPELESS = 0.2
"""A lost fight whose chances never rose above this has no turning point."""
STEADY = 0.15
"""A result that is this near to the chances at the start was foreseeable."""


class TurningPointPane(ScrollingPane):
    def __init__(self, page: Page, journey_file: JourneyFile) -> None:
        super().__init__(self._text, "turning")
        self._page, self.fight = page, journey_file.closest_fight()
        self._outline: Outline | None = None
        self._work: BackgroundReview | None = None
        with suppress(Unreviewable):
            if self.fight:
                set_up, game = self.fight
                self._outline = outline = Outline(Review(game, terms_of(game, set_up.enemies, journey=True)))
                self._work = BackgroundReview(
                    page, game.rules.id, outline.tasks, lambda found: outline.add(found[0], found[2]), self.redraw
                )

    def start(self) -> None:
        if self._work:
            self._work.start()
            self.redraw()

    def stop(self) -> None:
        if self._work:
            self._work.stop()

    def _text(self, width: int) -> list[Content]:
        say, outline, work = self._page.say, self._outline, self._work
        if not (outline and work and self.fight):
            return paragraphs([styled(say("journey-turning.no-fight"), "$quiet")], width)
        narrator = Narrator(say.code, self.fight[0].playbill, outline.review.game.fight.combatants)
        if outline.progress == 1:
            return paragraphs(verdict(outline, narrator), width)
        key = "review-waiting" if work.is_waiting else f"journey-turning.{'working' if work.is_working else 'stopped'}"
        bar = progress_bar(outline.progress, say("ui-percent", percent=points(outline.progress)), width)
        return [*paragraphs([styled(narrator.title, "bold"), styled(say(key), "$quiet")], width), bar]


def verdict(outline: Outline, narrator: Narrator) -> list[Content]:
    say, title, chances = narrator.say, styled(narrator.title, "bold"), outline.chances
    if not outline.is_won and max(chances) <= HOPELESS:
        return [title, styled(say("journey-turning.hopeless"))]
    if swing := outline.turning_point():
        rounds = {"round": swing.first_round, "last": swing.last_round}
        key = "journey-turning.where" if swing.first_round == swing.last_round else "journey-turning.between"
        lines = [styled(say(key, fight=narrator.title, **rounds), "bold")]
        if told := [narrator.phrase(outline.review.game.events[number], number) for number in swing.events]:
            lines.append(styled(" ".join(told)))
        before, after = swing.before, swing.after
    else:
        before, after = chances[0], chances[-1]
        how = "steady" if abs(after - before) <= STEADY else "gained" if after > before else "slipped"
        lines = [title, styled(say(f"journey-turning.{how}"))]
        if how == "steady":
            return lines
    figures = say("journey-turning.swing", before=points(before), after=points(after))
    return [*lines, styled(figures, "$success" if after > before else "$error")]
