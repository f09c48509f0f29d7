"""The map or what is on offer, the party, the chronicle and the next decision. It needs no file, only a journey."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence

from textual import events
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widget import Widget

from content.journeys.ai.policies import tactician
from content.journeys.choices import Choice
from content.journeys.chronicle import Chronicler
from content.journeys.foes_in_sight import foes_in_sight
from content.journeys.journey import Journey
from engine.core.travel import Hero
from tui import keys
from tui.journey import cards
from tui.journey.chronicle import ChroniclePane, chronicle_lines
from tui.journey.decisions import Decisions, Prompt, row_note
from tui.journey.help import journey_help
from tui.journey.hero_sheet import introduction
from tui.journey.map import LAST, JourneyMap, MapLayout, legend
from tui.journey.party import JourneyPartyPage
from tui.journey.party_pane import PartyPane
from tui.journey.pictures import figure_of, picture
from tui.pages.page import ListPage
from tui.widgets.choices import Row
from tui.widgets.lines import BLANK, fitted, styled
from tui.widgets.pane import Pane, paragraphs

ROOMY_WIDTH, ROOMY_HEIGHT, WIDEST = 116, 34, 176
"""From this size on, the map names its stops, and the party has a column of its own."""
TALL = 30
"""Below this height the map is one line, unless the party is at a fork."""
ROOMY_NOTE = 6
WITH_CARDS = ("draft", "reward", "level")
SHARING = ("reward", "share", "level")
"""While loot is being shared out, the lines that announced it stay in sight."""


class SceneryPane(Pane):
    """A picture, shown only if all of it fits."""

    def __init__(self, draw: Callable[[int], list[Content]]) -> None:
        super().__init__(id="scenery")
        self._draw = draw

    def lines(self, width: int, height: int) -> Sequence[Content]:
        lines = self._draw(width)
        return [*[BLANK] * ((height - len(lines)) // 2), *lines] if len(lines) <= height else []


class RoadBasePage(ListPage):
    BINDINGS = keys.bindings(keys.INSPECT, keys.HINT)
    DEFAULT_CSS = f"""
    RoadBasePage #road {{ max-width: {WIDEST}; }}
    RoadBasePage #chart, RoadBasePage #cards, RoadBasePage #story, RoadBasePage #party {{ border: round $frame; }}
    RoadBasePage #story, RoadBasePage #party {{ padding: 0 1; }}
    RoadBasePage #left {{ width: 21fr; }}
    RoadBasePage #right {{ width: 19fr; }}
    RoadBasePage .roomy #left {{ layout: horizontal; width: 68fr; }}
    RoadBasePage .roomy #right {{ width: 32fr; }}
    RoadBasePage .roomy #party {{ width: 29fr; }}
    RoadBasePage .roomy #story {{ width: 39fr; }}
    RoadBasePage #road #choices {{ max-height: 100%; }}
    """

    def __init__(self, journey: Journey) -> None:
        super().__init__(note_height=4)
        self.journey, self.choices.repeats_cut_labels = journey, True
        self._map = JourneyMap(
            self._map_layout, self._highlighted_lane, lambda lane: self._point(Choice("go", number=lane))
        )
        self._cards = cards.CardsPane(self.journey, lambda: self.words, self._highlighted, self._point)
        self._party = PartyPane(self.journey, lambda: self.words, self._show_party)
        self._story = ChroniclePane(self._draw_story)
        left = Vertical(self._party, self._story, id="left")
        right = Vertical(self.choices, SceneryPane(self._draw_picture), id="right")
        self._panes = Vertical(self._map, self._cards, Horizontal(left, right), id="road")
        self._selling, self._told = False, len(journey.state.chronicle)
        self._asked = self._prompt()
        self.choices.index = self._asked.start

    @property
    def _is_large(self) -> bool:
        return self.app.size.width >= ROOMY_WIDTH and self.app.size.height >= ROOMY_HEIGHT

    @property
    def words(self) -> Chronicler:
        return Chronicler(self.app.code, self.journey)

    def body(self) -> Iterable[Widget]:
        yield self._panes

    def hints(self) -> Sequence[keys.Key]:
        return keys.CHOOSE, *[keys.INSPECT] * self._has_a_party, keys.HINT, keys.BACK, keys.TURN_PAGE

    def key_name(self, key: keys.Key) -> str:
        names = {keys.INSPECT: "journey-party.key", keys.BACK: "ui-key-back.menu", keys.TURN_PAGE: "journey-story"}
        return self.say(names.get(key, key.message))

    def current_rules(self) -> str:
        return self.journey.definition.rules

    @property
    def _has_a_party(self) -> bool:
        return self.journey.question not in ("draft", "over")

    def _prompt(self) -> Prompt:
        return Decisions(self.journey, self.words, self.decide, self._sell, self.foes).prompt(self._selling)

    def foes(self) -> str:
        return foes_in_sight(self.journey, self.app.code)

    def rows(self) -> Sequence[Row]:
        journey, say, self._asked = self.journey, self.say, self._prompt()
        self.choices.set_title(self._asked.question)
        if self._selling or journey.question in (*WITH_CARDS, "share", "over"):
            return self._asked.rows
        care = any(journey.cares(hero) for hero in journey.living)
        note = row_note("", say("journey-party.help"))
        return [*self._asked.rows, Row(say("journey-party.row"), self.action_inspect, "+" * care, note=note)]

    def redraw(self) -> None:
        super().redraw()
        journey, say, roomy, width = self.journey, self.say, self._is_large, min(self.app.size.width, WIDEST)
        drafting, has_cards = journey.question == "draft", journey.question in WITH_CARDS
        boss = f"{LAST} {self.words.text(journey.plan.stops[journey.boss].name)}"
        self._panes.set_class(roomy, "roomy")
        self._map.display, self._cards.display, self._party.display = not has_cards, has_cards, not drafting
        self._map.styles.height = self._map_layout(width - 2).height + 2
        self._map.set_title(
            f"{say('journey-at', stop=len(journey.state.path), stops=len(journey.state.route))} → {boss}"
        )
        self._map.set_footnote(legend(say, width - 6))
        self._cards.styles.height = (cards.TALL if self.app.size.height >= TALL else cards.HEIGHT) + 2
        self._cards.set_title(self._cards_title(boss) if has_cards else "")
        rumour = styled(self.words.text(journey.plan.stops[journey.boss].rumour), "$enemies")
        self._cards.set_footnote(fitted(rumour, width - 6).rstrip() if drafting else BLANK)
        self._party.styles.height = "1fr" if roomy else len(journey.state.heroes) + 2
        self._party.set_title(say("journey-purse", purse=journey.state.purse, blankets=journey.blankets))
        self.choices.note_height = 0 if drafting and self.app.size.height < TALL else 4
        # The list is kept short, so that its note is near the rows. The picture gets the remaining height.
        self.choices.styles.height = (
            max(len(self.choices.rows) + ROOMY_NOTE + 3, 14) if self.app.size.height >= TALL else "100%"
        )

    def _cards_title(self, boss: str) -> str:
        journey = self.journey
        hero = journey.hero(journey.state.to_train[0]) if journey.question == "level" else None
        who, level = self.words.hero(hero.id if hero else ""), hero.level if hero else 0
        return self.say(f"journey-cards.{journey.question}", boss=boss, who=who, level=level)

    def on_resize(self, _: events.Resize) -> None:
        self.redraw()

    def decide(self, choice: Choice) -> None:
        raise NotImplementedError

    def open_menu(self) -> None:
        raise NotImplementedError

    def moved_on(self, was_sharing: bool) -> None:
        """After a decision."""
        if (told := len(self.journey.state.chronicle)) != self._told:
            self._told, self._story.moved = told, told * was_sharing
        self.choices.index = self._prompt().start
        self.redraw()

    def action_back(self) -> None:
        if self._selling:
            self._sell()
        else:
            self.open_menu()

    def _sell(self) -> None:
        self._selling = not self._selling
        self.choices.index = self._prompt().start
        self.redraw()

    def highlight_moved(self) -> None:
        if self.journey.question == "draft":
            self._story.moved = 0
        for pane in (self._map, self._cards, self._story):
            pane.redraw()

    def action_inspect(self) -> None:
        self._show_party(None)

    def _show_party(self, hero: Hero | None) -> None:
        if self._has_a_party:
            self.app.show(JourneyPartyPage(self.journey, self.decide, hero))

    def action_hint(self) -> None:
        """It moves the highlight and decides nothing."""
        if self.journey.over:
            return
        self._selling, (choice, because), words = False, tactician(self.journey), self.words
        self.redraw()
        line = self._asked.line_of(choice)
        self.choices.highlight(len(self.choices.rows) - 1 if line is None else line)
        facts = {"who": words.hero(choice.who), "thing": words.thing(choice.thing)}
        self.app.remark(self.say(f"journey-because.{because}", fights=round(self.journey.fights_ahead), **facts))

    def action_help(self) -> None:
        self.app.show(journey_help(keys.INSPECT, keys.HINT, keys.TURN_PAGE))

    def action_page(self, step: int) -> None:
        self._story.scroll_lines(step * max(1, self._story.content_size.height - 1))

    def action_shift(self, step: int) -> None:
        if self.journey.question in WITH_CARDS:
            self.choices.move(step)

    def _map_layout(self, width: int) -> MapLayout:
        folded = self.app.size.height < TALL and self.journey.question != "fork"
        return MapLayout(self.journey, width, self.words if self._is_large else None, folded)

    def _highlighted(self) -> Choice | None:
        return next((choice for choice, _ in self._asked.entries[self.choices.index :]), None)

    def _highlighted_lane(self) -> int | None:
        choice = self._highlighted()
        return choice.number if choice and choice.verb == "go" else None

    def _point(self, choice: Choice) -> None:
        """The first click on a stop or a card highlights its row, and the second chooses it."""
        if choice == self._highlighted():
            self.choices.choose()
        elif (line := self._asked.line_of(choice)) is not None:
            self.choices.highlight(line)

    def _draw_picture(self, width: int) -> list[Content]:
        journey, question = self.journey, self.journey.question
        kind: str = question if question in ("fight", "camp", "trader", "meeting") else "fork"
        kind = "elite" if kind == "fight" and journey.fight_kind in ("elite", "boss") else kind
        return picture(kind, width, [figure_of(journey, hero.id) for hero in journey.living])

    def _draw_story(self, width: int) -> tuple[list[Content], list[Content]]:
        journey, state, words = self.journey, self.journey.state, self.words
        if journey.question == "draft":
            choice, boss = self._highlighted(), journey.plan.stops[journey.boss]
            ahead = [styled(f"{LAST} {words.text(boss.name)}", "bold $enemies"), styled(words.text(boss.rumour))]
            briefing = [styled(words.text(journey.plan.intro)), BLANK, *ahead]
            hero = [*introduction(journey, words, choice.who), BLANK] if choice and choice.who else []
            return [], paragraphs([*hero, *briefing], width)
        here = max((n for n, line in enumerate(state.chronicle[: state.fresh + 1]) if line.key == "stop"), default=0)
        past = chronicle_lines(words, state.chronicle[:here], width, faded=True)
        return past + chronicle_lines(words, state.chronicle[here : state.fresh], width), chronicle_lines(
            words, state.chronicle[state.fresh :], width
        )
