"""The end of a fight: who won, what each did, and what next."""

import time
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import astuple

from textual.content import Content
from textual.widget import Widget

from content.reports.status import how_it_ended, rough_health, status_of
from engine.core.fight import ENEMIES, OTHER_SIDE, PARTY, SIDES, UP, Combatant
from engine.core.play.tally import Tally, tally
from engine.core.play.view import View
from saves.medal_table import Medal
from tui import keys
from tui.destinations import ToEncounters, ToReplay, ToReview
from tui.fight.panes.roster_entry import health_bar, short_name
from tui.fight.screens.fight_in_play import FightInPlay, FightOnScreen
from tui.pages.page import ListPage
from tui.seeds import fresh_seed
from tui.widgets.choices import Row
from tui.widgets.lines import BLANK, fitted, styled, wrapped
from tui.widgets.medals import WON
from tui.widgets.pane import ScrollingPane, paragraphs

PAUSE_SECONDS = 0.7
"""For this long, Enter does not take the first line: it was probably pressed to skip the fight's last events."""

LAST_MOMENTS = 3
BARS_AND_FRAMES = 6
"""The rows of the screen that are neither the summary's text nor a choice."""
NAME, STATE, FIGURE = 22, 22, 10
BANNERS = {PARTY: "bold $success", ENEMIES: "bold $error", None: "bold $primary"}


class SummaryPage(ListPage):
    """It needs only a view, so a seat at a table has it too."""

    DEFAULT_CSS = """
    SummaryPage { align-vertical: middle; }
    SummaryPage #reader { width: 80; max-height: 20; }
    SummaryPage #choices { width: 80; }
    """
    BINDINGS = keys.bindings(keys.WHY)

    def __init__(self, fight: FightOnScreen, view: View, medals: Sequence[Medal] = ()) -> None:
        """`medals` are those just won."""
        super().__init__(note_height=0)
        self._fight_screen, self._view, self._medals = fight, view, medals
        self._tallies = tally(view.fight, view.events)
        self._reader = ScrollingPane(self._summary, "reader")
        self._opened_at = time.monotonic()

    def heading(self) -> tuple[str, str]:
        return self._fight_screen.narrator.title, ""

    def body(self) -> Iterable[Widget]:
        yield self._reader
        yield self.choices

    def current_rules(self) -> str:
        return self._view.rules.id

    def action_choose(self) -> None:
        if time.monotonic() - self._opened_at >= PAUSE_SECONDS or self.choices.index:
            super().action_choose()

    def action_page(self, step: int) -> None:
        self._reader.turn_page(step)

    def action_why(self) -> None:
        self._fight_screen.action_why()

    def _summary(self, width: int) -> list[Content]:
        narrator, say, fight, outcome = (
            self._fight_screen.narrator,
            self.say,
            self._view.fight,
            self._view.fight.outcome,
        )
        assert outcome is not None
        verdict, winner = narrator.phrase(self._view.events[-1]), None if fight.has_run_away(PARTY) else outcome.winner
        if winner and self._view.viewer.sides == (ENEMIES,):
            verdict, winner = say(f"seat-verdict.{winner}"), OTHER_SIDE[winner]
        lines = [styled(f"═══  {verdict.upper()}  ═══", BANNERS[winner]).center(width)]
        how = f"{how_it_ended(fight, narrator)} {say('ui-lasted', rounds=fight.round)}".strip()
        lines += [line.center(width) for line in wrapped(styled(how), width)]
        if won := "   ".join(f"{WON} {say(f'medal-{medal}')}" for medal in self._medals):
            lines += [line.center(width) for line in wrapped(styled(won, "bold $warning"), width)]
        if not any(tally.attacks or tally.taken for tally in self._tallies):
            return [*lines, BLANK, *self._last_moments(width, len(lines) + 1)]
        titles = "".join(say(f"ui-tally-{column}").rjust(FIGURE) for column in ("hits", "dealt", "taken"))
        lines += [BLANK, styled(" " * (NAME + STATE) + titles, "$quiet")]
        for side in SIDES:
            crowds: dict[str, list[Combatant]] = {}
            for combatant in (c for c in fight.combatants if c.side == side):
                name = narrator.names[combatant.index] if side == PARTY else narrator.kind(combatant.index)
                crowds.setdefault(name, []).append(combatant)
            lines += [self._line(crowd) for crowd in crowds.values()]
        return [*lines, BLANK, *self._last_moments(width, len(lines) + 1)]

    def _last_moments(self, width: int, lines_above: int) -> list[Content]:
        """The ending hides the log, so it tells the last few events: as many as there is room for, or the very last."""
        events, narrator = self._view.events, self._fight_screen.narrator
        telling = [n for n, event in enumerate(events) if event.tone not in ("heading", "aside", "order")]
        told = [styled(narrator.phrase(events[n], n), "italic $quiet") for n in telling[-LAST_MOMENTS:]]
        room = self.app.size.height - BARS_AND_FRAMES - len(self.rows()) - lines_above
        while len(told) > 1 and len(paragraphs(told, width, 2)) > room:
            del told[0]
        return paragraphs(told, width, 2)

    def _line(self, crowd: list[Combatant]) -> Content:
        narrator, first = self._fight_screen.narrator, crowd[0]
        name = narrator.crowd([c.index for c in crowd]) if len(crowd) > 1 else narrator.names[first.index]
        if len(crowd) > 1:
            fates = Counter(combatant.status for combatant in crowd).items()
            state = styled(", ".join(self.say(f"ui-fate-{status}", count=count) for status, count in fates), "$quiet")
        elif first.status == UP:
            masked = first.side in self._view.viewer.masked
            health = rough_health(first, narrator) if masked else f"{first.health}/{first.max_health}"
            state = Content.assemble(health_bar(first, 0, 10), f" {health}")
        else:
            state = styled(status_of(self._view.rules, first, narrator), "$quiet")
        own = [self._tallies[combatant.index] for combatant in crowd]
        total = Tally(*map(sum, zip(*map(astuple, own), strict=True)))
        figures = (f"{total.hits}/{total.attacks}", total.dealt, total.taken)
        label = short_name(name, NAME - 1).stylize(f"${first.side}")
        return Content.assemble(label, " ", fitted(state, STATE + 4), "".join(f"{n:>{FIGURE}}" for n in figures)[4:])


class EndingPage(SummaryPage):
    BINDINGS = keys.bindings(keys.REVIEW, keys.UNDO)
    on_a_journey = False

    def __init__(self, fight: FightInPlay, medals: Sequence[Medal] = ()) -> None:
        super().__init__(fight, fight.session.view, medals)
        self._fight = fight

    def heading(self) -> tuple[str, str]:
        return self._fight.narrator.title, self.say("ui-seed", seed=str(self._fight.session.game.seed))

    def hints(self) -> Sequence[keys.Key]:
        return keys.CHOOSE, keys.REVIEW, keys.WHY, keys.UNDO

    def rows(self) -> Sequence[Row]:
        return [
            Row(self.say("ui-again"), self._again, self.say("ui-again.help")),
            Row(self.say("ui-another-fight"), self._another),
            *self.looking_back_rows(),
            Row(self.say("ui-to-title"), self.app.to_title),
        ]

    def looking_back_rows(self) -> Sequence[Row]:
        return [Row(self.say("ui-watch-replay"), self._replay), Row(self.say("review-open"), self.action_review)]

    def _replay(self) -> None:
        session = self._fight.session
        self.app.show(ToReplay(session.set_up, session.game, save=session.path, journey=self.on_a_journey))

    def action_review(self) -> None:
        session = self._fight.session
        self.app.attempt(lambda: self.app.show(ToReview(session.set_up, session.game, session.path, self.on_a_journey)))

    def action_back(self) -> None:
        self.app.to_title()

    def action_undo(self) -> None:
        self._fight.action_undo()
        if not self._fight.session.game.outcome:
            super().action_back()

    def _again(self) -> None:
        self.app.open_fight(lambda: self._fight.session.again(self.app.home, fresh_seed(), self.app.settings))

    def _another(self) -> None:
        self.app.to_title()
        self.app.show(ToEncounters())
