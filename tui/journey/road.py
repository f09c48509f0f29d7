"""The road: the map, the party, the story so far and the next decision. It stays beneath a journey's fights."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING

from textual.containers import Horizontal
from textual.content import Content
from textual.widget import Widget

from content.journeys.chronicle import Chronicler
from saves.logbook import Logbook
from tui import keys
from tui.fight.roster import health_bar, short_name
from tui.journey.annals import ChroniclePage, export, laid_out
from tui.journey.chart import HEIGHT, SIGNS, chart
from tui.journey.company import CompanyPage
from tui.journey.decisions import Asked, Decisions, noted
from tui.journey.fighting import RoadFightPage, RoadSitting
from tui.journey.halt import HaltPage
from tui.screens.page import ListPage, Page
from tui.widgets.choices import Row
from tui.widgets.lines import styled
from tui.widgets.pane import Drawn, Pane

if TYPE_CHECKING:
    from tui.app import Escarmouche

NAME, FIGURES = 9, 17


def take_the_road(app: Escarmouche, logbook: Logbook) -> None:
    road = RoadPage(logbook)
    app.start_over(road)
    if logbook.fighting:
        road.to_arms()


class Story(Pane):
    """The chronicle's last lines. What the latest decision brought is shown from its start, however long."""

    def __init__(self, draw: Callable[[int], tuple[list[Content], list[Content]]]) -> None:
        super().__init__(id="story")
        self._draw = draw
        self.moved = 0

    def scroll_lines(self, step: int) -> None:
        self.moved += step
        self.redraw()

    def lines(self, width: int, height: int) -> Sequence[Content]:
        old, new = self._draw(width)
        last = max(0, len(old) + len(new) - height)
        usual = min(last, len(old) + (not new[0] if new else 0))
        top = max(0, min(usual + self.moved, last))
        self.moved = top - usual
        self.note_more(0, last - top, "PgDn" if last > top else "")
        return [*old, *new][top:]


class RoadPage(ListPage):
    BINDINGS = keys.bindings(keys.INSPECT)
    DEFAULT_CSS = """
    RoadPage Horizontal { max-width: 132; }
    RoadPage #above { height: 7; }
    RoadPage #below { height: 1fr; max-height: 34; }
    RoadPage #chart, RoadPage #story { width: 21fr; border: round $frame; }
    RoadPage #story { padding: 0 1; }
    RoadPage #party { width: 19fr; border: round $frame; padding: 0 1; }
    RoadPage #below #choices { width: 19fr; max-height: 18; }
    """

    holds_a_save = True

    def __init__(self, logbook: Logbook) -> None:
        super().__init__(note_height=4)
        self.logbook, self.journey = logbook, logbook.journey
        self._chart, self._party = Drawn(self._draw_chart, "chart"), Drawn(self._draw_party, "party")
        self._story = Story(self._draw_story)
        self._selling = self._warned = False

    @property
    def words(self) -> Chronicler:
        return Chronicler(self.host.code, self.journey)

    def body(self) -> Iterable[Widget]:
        yield Horizontal(self._chart, self._party, id="above")
        yield Horizontal(self._story, self.choices, id="below")

    def leave(self) -> None:
        self.logbook.close()

    def heading(self) -> tuple[str, str]:
        state, say = self.journey.state, self.say
        parts = [say("ui-not-saved")] * bool(self.logbook.error) + [say("journey-iron")] * state.iron
        return self.journey.plan.title.into(say.code), " · ".join([*parts, say("ui-seed", seed=state.seed)])

    def hints(self) -> Sequence[keys.Key]:
        return keys.CHOOSE, keys.INSPECT, keys.BACK, keys.TURN_PAGE

    def key_name(self, key: keys.Key) -> str:
        names = {keys.INSPECT: "journey-party.key", keys.BACK: "ui-key-back.menu", keys.TURN_PAGE: "journey-story"}
        return self.say(names.get(key, key.message))

    def rules_at_hand(self) -> str:
        return self.journey.tale.rules

    def rows(self) -> Sequence[Row]:
        journey, say = self.journey, self.say
        asked = (
            self._ending()
            if journey.over
            else Decisions(journey, self.words, self.make).asked(self.to_arms, self._selling, self._sell)
        )
        self.choices.name_it(asked.question)
        self._chart.name_it(say("journey-at", stop=len(journey.state.path), stops=len(journey.state.route)))
        self._party.name_it(say("journey-purse", purse=journey.state.purse, blankets=journey.blankets))
        self._chart.border_subtitle = styled(
            " ".join(f"{sign}{say(f'journey-kind.{kind}')}" for kind, sign in SIGNS.items())
        )
        self._chart.styles.height = self._party.styles.height = height = max(HEIGHT, len(journey.state.heroes)) + 2
        if self._chart.parent:
            self._chart.parent.styles.height = height
        if journey.over or self._selling or journey.state.to_share or journey.state.to_train:
            return asked.rows
        care = any(journey.cares(hero) for hero in journey.living)
        note = noted("", say("journey-party.help"))
        return [*asked.rows, Row(say("journey-party.row"), self.action_inspect, "+" * care, note=note)]

    def _ending(self) -> Asked:
        say, host = self.say, self.host

        def hall() -> None:
            from tui.journey.crossroads import CrossroadsPage

            host.start_over(CrossroadsPage())

        rows = [
            Row(say("journey-chronicle"), lambda: host.show(ChroniclePage(self.journey))),
            Row(
                say("journey-export"),
                lambda: export(self, self.journey),
                "",
                "" if host.has_files else say("ui-no-files"),
            ),
            Row(say("journey-another"), hall),
            Row(say("ui-to-title"), host.to_title),
        ]
        return Asked(say("tale-end", detail=self.journey.state.phase), rows)

    def make(self, decision: Callable[[], object]) -> None:
        """It is saved before any of it is shown."""
        state = self.journey.state
        told, sharing = len(state.chronicle), bool(state.to_share or state.to_train)
        decision()
        if len(state.chronicle) > told:
            # What is being shared out stays in sight, with the news that brought it.
            state.fresh, self._story.moved = state.fresh if sharing else told, len(state.chronicle) * sharing
        self.logbook.save()
        if self.logbook.error and not self._warned:
            self.host.warn(self.say("ui-save-failed", cause=self.logbook.error.strerror or "?"))
        self._warned = self.logbook.error is not None
        self.choices.index = 0
        self.retell()

    def to_arms(self) -> None:
        self.host.show(RoadFightPage(RoadSitting.of(self.logbook, self.host.settings), self._after_the_fight))

    def _after_the_fight(self) -> None:
        assert self.logbook.fighting is not None
        fight, self.logbook.fighting = self.logbook.fighting[1].fight, None
        while (page := self.host.screen) is not self:
            if isinstance(page, Page):
                page.leave()
            self.host.pop_screen()
        self.make(lambda: self.journey.conclude(fight))

    def _sell(self) -> None:
        self._selling, self.choices.index = not self._selling, 0
        self.retell()

    def highlight_moved(self) -> None:
        self._chart.redraw()

    def action_inspect(self) -> None:
        self.host.show(ChroniclePage(self.journey) if self.journey.over else CompanyPage(self.journey, self.make))

    def action_page(self, step: int) -> None:
        self._story.scroll_lines(step * max(1, self._story.content_size.height - 1))

    def action_back(self) -> None:
        if self._selling:
            self._sell()
        elif self.journey.over:
            self.host.to_title()
        else:
            self.host.show(HaltPage(self.logbook, self.make))

    def _draw_chart(self, width: int) -> list[Content]:
        state, lanes = self.journey.state, self.journey.lanes
        at_a_fork = state.phase == "fork" and not (state.to_share or state.to_train)
        return chart(
            self.journey, width, lanes[self.choices.index] if at_a_fork and self.choices.index < len(lanes) else None
        )

    def _draw_party(self, width: int) -> list[Content]:
        lines, words = [], self.words
        for hero in self.journey.state.heroes:
            name = short_name(words.hero(hero.id), NAME)
            if hero.dead:
                lines.append((name + "† " + words.say("status-dead", who=words.hero(hero.id))).stylize("$quiet"))
                continue
            bar = health_bar(self.journey.block(hero), 0, max(4, min(24, width - NAME - FIGURES)))
            level = words.say("journey-level.short", level=hero.level)
            marks = [(" !" * bool(hero.scars), "bold $error")]
            marks += [(f" *{len(hero.spells)}/{len(hero.prepared)}", "$effect")] if hero.prepared else []
            health = f" {hero.health:>2}/{hero.max_health:<2} "
            lines.append(Content.assemble(name.stylize("$party"), bar, health, (level, "$quiet"), *marks))
        scars = [
            self.say("journey-scars", who=words.hero(hero.id), scars=words.scars(hero))
            for hero in self.journey.living
            if hero.scars
        ]
        return [*lines, *(styled(scar, "$error") for scar in scars)]

    def _draw_story(self, width: int) -> tuple[list[Content], list[Content]]:
        state, words = self.journey.state, self.words
        here = max((n for n, line in enumerate(state.chronicle[: state.fresh + 1]) if line.key == "stop"), default=0)
        past = laid_out(words, state.chronicle[:here], width, faded=True)
        return past + laid_out(words, state.chronicle[here : state.fresh], width), laid_out(
            words, state.chronicle[state.fresh :], width
        )
