"""Victory or defeat: the party, its build, the fallen, the score and the run's turning point."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from textual.containers import Container
from textual.content import Content
from textual.widget import Widget

from content.i18n.grammar import capitalised
from content.journeys.chronicle import Chronicler
from content.journeys.journey import Journey
from content.journeys.score import score_lines, score_of
from engine.core.travel import Hero
from saves.journeys.files import JourneyFile
from saves.journeys.hall import Hall
from tui import keys
from tui.destinations import ToJourneys, ToReview
from tui.journey import pictures
from tui.journey.chronicle import ChroniclePage, export
from tui.journey.help import journey_help
from tui.journey.turning_point import TurningPointPane
from tui.open_journey import ladder_of, start_journey
from tui.pages.page import ListPage
from tui.widgets.choices import Row
from tui.widgets.lines import BLANK, apart, centred, side_by_side, styled, wrapped
from tui.widgets.pane import ScrollingPane, TextPane, paragraphs

LEAST_TEXT = 30
DEATHS = ("died", "left-behind")


class JourneySummaryPage(ListPage):
    """It needs no file, so a seat at a table has it too."""

    DEFAULT_CSS = f"""
    JourneySummaryPage {{ align-vertical: middle; }}
    JourneySummaryPage #ending {{
        layout: grid; grid-size: 2; grid-columns: 3fr 2fr; grid-rows: {pictures.HEIGHT + 1} 1fr 7;
        max-width: 120; max-height: 28;
    }}
    JourneySummaryPage #ending Pane {{ height: 100%; padding: 0 1; }}
    JourneySummaryPage #verdict {{ column-span: 2; }}
    """

    opens_ranks = False

    def __init__(self, journey: Journey) -> None:
        super().__init__(note_height=0)
        self.journey = journey
        self._build = ScrollingPane(self._draw_build, "build")
        self._score = ScrollingPane(self._draw_score, "score")
        self._readers = [self._build, self._score]
        self._is_a_record = False

    def body(self) -> Iterable[Widget]:
        yield Container(TextPane(self._draw_verdict, "verdict"), *self._readers, self.choices, id="ending")

    def heading(self) -> tuple[str, str]:
        return self.journey.plan.title.into(self.say.code), self.say("journey-rank", rank=self.journey.state.rank)

    def rows(self) -> Sequence[Row]:
        say, journey = self.say, self.journey
        self._build.set_title(say("journey-party"))
        self._score.set_title(
            say("journey-score.record" if self._is_a_record else "journey-score", score=score_of(journey))
        )
        return [Row(say("journey-chronicle"), lambda: self.app.show(ChroniclePage(journey))), *self.next_rows()]

    def next_rows(self) -> Sequence[Row]:
        raise NotImplementedError

    def action_page(self, step: int) -> None:
        for pane in self._readers:
            pane.turn_page(step)

    @property
    def words(self) -> Chronicler:
        return Chronicler(self.app.code, self.journey)

    def current_rules(self) -> str:
        return self.journey.definition.rules

    def action_help(self) -> None:
        self.app.show(journey_help(keys.TURN_PAGE))

    def _draw_verdict(self, width: int) -> list[Content]:
        journey, words, won = self.journey, self.words, self.journey.state.phase == "won"
        heroes = journey.state.heroes[: (width - LEAST_TEXT) // (pictures.WIDTH + 1)]
        pieces = [pictures.figure_of(journey, hero.id) for hero in heroes]
        names = [styled(words.hero(hero.id), style) for hero, (_, style) in zip(heroes, pieces, strict=True)]
        if (len(pieces) + 1) * (pictures.WIDTH + 1) + 2 * LEAST_TEXT <= width or not pieces:
            pieces.append(("sun", "$primary") if won else ("brute", "$enemies"))
        left = len(pieces) * (pictures.WIDTH + 1) + 1
        scene = [*pictures.in_a_row(pieces, 1), Content(" ").join(centred(name, pictures.WIDTH) for name in names)]
        verdict = styled(
            self.say("tale-end", detail=journey.state.phase).upper(), "bold $success" if won else "bold $error"
        )
        if won and self.opens_ranks and journey.state.rank < len(journey.plan.ranks):
            opened = styled(self.say("journey-rank.opened", rank=journey.state.rank + 1), "bold $primary")
            verdict = Content.assemble(verdict, " ", opened)
        closing = words.text(journey.plan.victory if won else journey.plan.defeat)
        return side_by_side(scene, paragraphs([verdict, styled(closing, "italic")], width - left), left)

    def _draw_build(self, width: int) -> list[Content]:
        state, words = self.journey.state, self.words
        lines = [self._hero(hero) for hero in sorted(state.heroes, key=lambda hero: hero.dead)]
        if state.relics:
            lines.insert(0, styled(self.say("journey-relics", relics=words.several(state.relics)), "$primary"))
        return [*paragraphs(lines, width, 2), BLANK, *wrapped(styled(words.deeds(), "$quiet"), width)]

    def _hero(self, hero: Hero) -> Content:
        journey, words = self.journey, self.words
        if hero.dead:
            return styled(f"{words.fate(hero)} {self._last_fight_and_talents(hero)}", "$quiet")
        build = words.several([good for good in hero.gear if journey.plan.goods[good].kind != "item"])
        return Content.assemble((words.fate(hero), "$party"), " ", capitalised(build))

    def _last_fight_and_talents(self, hero: Hero) -> str:
        """The dead have no gear left, so their talents come from the chronicle."""
        plan, chronicle, words = self.journey.plan, self.journey.state.chronicle, self.words
        fell = next((n for n, line in enumerate(chronicle) if line.key in DEATHS and line.who == hero.id), 0)
        fights = [line.text for line in chronicle[:fell] if line.key == "fought"]
        talents: list[str] = [good for good in plan.heroes[hero.id].gear if plan.goods[good].kind == "talent"]
        talents += [line.thing for line in chronicle if line.key == "talent" and line.who == hero.id]
        ended_the_run = not self.journey.living and len(fights) == self.journey.state.fights
        where = [self.say("journey-fell-in", fight=words.text(fights[-1]))] if fights and not ended_the_run else []
        return " ".join([*where, capitalised(words.several(talents))])

    def _draw_score(self, width: int) -> list[Content]:
        return [
            apart(
                styled(self.say(f"journey-score.{line.key}", count=line.times)),
                styled(f"{line.points:+}".replace("-", "−"), "$success" if line.points > 0 else "$error"),
                width,
            )
            for line in score_lines(self.journey)
        ]


class JourneyEndingPage(JourneySummaryPage):
    opens_ranks = True

    def __init__(self, journey_file: JourneyFile, back: Callable[[], None]) -> None:
        super().__init__(journey_file.journey)
        self._file, self._back = journey_file, back
        self._turning = TurningPointPane(self, journey_file)
        self._readers.append(self._turning)
        record = Hall(self.app.home).records(journey_file.name).get(self.journey.state.rank)
        self._is_a_record = bool(record and record.tries > 1 and score_of(self.journey) >= record.best)
        ladder, day = ladder_of(self.app), self.journey.state.daily
        tried = ladder.own_try(day, journey_file.name) if ladder and day else None
        is_scored = tried is not None and tried.run == journey_file.path.stem
        self._place = ladder.own_place(day, journey_file.name) if ladder and is_scored else None

    def next_rows(self) -> Sequence[Row]:
        say, app, journey = self.say, self.app, self.journey
        self._turning.set_title(say("journey-turning"))
        return [
            *([Row(say("journey-turning.review"), self._review)] if self._turning.fight else []),
            *([Row(say("journey-export"), lambda: export(self, journey))] if app.has_files else []),
            Row(say("journey-again"), lambda: start_journey(app, self._file.name, journey.afresh())),
            Row(say("journey-another"), partial(app.start_over, ToJourneys())),
        ]

    def heading(self) -> tuple[str, str]:
        state, say = self.journey.state, self.say
        parts = [say("ui-not-saved")] * bool(self._file.error)
        if self._place:
            parts.append(say("ladder.place", **self._place._asdict()))
        else:
            parts += [say("journey-rank", rank=state.rank), say("ui-seed", seed=state.seed)]
        return self.journey.plan.title.into(say.code), " · ".join(parts)

    def hints(self) -> Sequence[keys.Key]:
        return keys.CHOOSE, keys.BACK, keys.TURN_PAGE

    def key_name(self, key: keys.Key) -> str:
        return self.say("ui-to-title" if key == keys.BACK and self._back == self.app.to_title else key.message)

    def on_screen_resume(self) -> None:
        self._turning.start()

    def on_screen_suspend(self) -> None:
        self._turning.stop()

    def leave(self) -> None:
        self._turning.stop()

    def action_back(self) -> None:
        self._back()

    def _review(self) -> None:
        if fight := self._turning.fight:
            self.app.attempt(lambda: self.app.show(ToReview(*fight, self._file.path, journey=True)))
