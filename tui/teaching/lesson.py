"""A lesson being taken: the fight screen, with a coach who leads through it step by step."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property, partial

from msgspec import structs
from textual import events
from textual.content import Content

from content.lessons.dry_run import LessonStep
from content.lessons.forms import PaneName, words_of
from content.lessons.loading import Lesson
from content.narrator import Narrator
from engine.core.events import NOBODY, Event
from engine.core.orders import Advice, Order
from tui import keys
from tui.destinations import ToLesson, ToLessons, ToScreenHelp
from tui.fight.orders.controller import OrderController
from tui.fight.orders.selection import OrderSelection
from tui.fight.panes.log import is_opening_roll
from tui.fight.panes.moment import Moment
from tui.fight.screens.play import FightPage
from tui.fight.session.pace import FACTORS, time_on_show
from tui.table.watching import Caption
from tui.teaching.coach import Coach, Quiz, closing_texts, detour_texts, lesson_text
from tui.teaching.lesson_board import LessonBoard, LessonPlayback
from tui.teaching.score import LessonScore
from tui.teaching.syllabus import lesson_after
from tui.widgets.lines import styled
from tui.widgets.text_box import TextBox

ERASE = keys.Key("erase", "backspace")
PREVIOUS = keys.Key("previous", "left", "←")
START = keys.Key("start", "", "Home")
LINES_WHEN_TALKING, LINES_WHEN_ORDERING = 5, 3
"""The fewest lines that the coach takes."""
NOT_IN_A_LESSON = ("repeat", "auto", "play_out", "group", "hand", "improvise")


class LessonPage(FightPage):
    BINDINGS = keys.bindings(ERASE)
    CSS = LessonBoard.CSS

    def __init__(self, lesson: Lesson) -> None:
        self._playback = LessonPlayback(lesson)
        super().__init__(self._playback)
        self.lesson = lesson
        self.coach = Coach(self._click)
        self.board = self._board = LessonBoard(self.board, self.coach)
        self.quiz: Quiz | None = None
        self._tried: Order | None = None
        """An order other than the lesson's, whose outcome is on show."""
        not_saved = partial(self.app.warn_unwritten, "lessons-not-saved")
        self._score = LessonScore(self.app.home, lesson, self.app.retry_queue, not_saved)
        self.at = self._score.step
        """The step on show or, past the last, the lesson's end."""
        self._resumed = self.at > 0
        self._enter(self.at)
        if self._resumed:
            self._playback.catch_up()

    @property
    def step(self) -> LessonStep:
        return self.lesson.steps[min(self.at, len(self.lesson.steps) - 1)]

    @property
    def finished(self) -> bool:
        return self.at == len(self.lesson.steps)

    @cached_property
    def _following(self) -> Lesson | None:
        return lesson_after(self.app.home, self.lesson.id)

    @property
    def _open_quiz(self) -> Quiz | None:
        return self.quiz if self.quiz and not self.quiz.answered and not self._playback.catching_up else None

    def _enter(self, at: int) -> None:
        self.at, self.asking, self._tried = at, None, None
        self.quiz = Quiz(self.step, self.coach.box) if self.step.answer is not None and not self.finished else None
        self._playback.show(self.step.game, self.lesson.all_frames, self.step.told)

    def go_to(self, at: int) -> None:
        self._resumed = False
        self._enter(at)
        self._score.reach(at)
        self.play_on()

    def caught_up(self) -> None:
        order = self.step.order
        if order and not (self.asking or self._tried or self.finished):
            selection = OrderSelection(self.step.game.menu(), Advice(order))
            self.asking = OrderController(self.step.game.rules, selection, self.choices, self.give, self.redraw)
        self.redraw()

    def pause_after(self, event: Event) -> float:
        """A lesson may be about the opening rolls, so they keep their time."""
        if is_opening_roll(event):
            return time_on_show(event) * FACTORS[self.app.settings.speed]
        return super().pause_after(event)

    def give(self, order: Order, group: bool = False) -> None:
        """Any other legal order is played too, on a copy, so that the learner sees what it does."""
        wanted = self.step.order
        assert wanted is not None
        if sorted(order.targets) == sorted(wanted.targets) and structs.replace(order, targets=wanted.targets) == wanted:
            self.go_to(self.at + 1)
            return
        game = self.step.game_off_script()
        frames = [*self.lesson.all_frames[: self.step.told], *game.answer(order)]
        self.asking, self._tried = None, order
        self._playback.show(game, frames, len(frames))
        self.play_on()

    def heading(self) -> tuple[str, str]:
        say, round_ = self.say, self._playback.shown.round
        return self.narrator.title, " · ".join([say("rules-name"), *([say("round", amount=round_)] if round_ else [])])

    def current_rule(self) -> str:
        taught = [step.form.rules[0] for step in self.lesson.steps[: self.at + 1] if step.form.rules]
        return taught[-1] if taught and not self.asking else super().current_rule()

    def hints(self) -> Sequence[keys.Key]:
        if self._playback.catching_up:
            return keys.SKIP, keys.WHY
        show = [keys.SHOW] if self.app.offer_watching else []
        return keys.CHOOSE, PREVIOUS, keys.BACK, *show, keys.RULES, keys.WHY, keys.INSPECT

    def key_name(self, key: keys.Key) -> str:
        if key == keys.CHOOSE and not self.asking:
            return self.say("ui-key-answer" if self._open_quiz else "ui-key-next")
        return self.say("ui-key-lessons" if key == keys.BACK and not self._begun else key.message)

    @property
    def _begun(self) -> bool:
        return bool(self.asking and self.asking.begun)

    def moment(self) -> Moment:
        moment, who = super().moment(), self.step.who
        if self.asking or self._playback.catching_up:
            return moment
        moment = replace(moment, event=self._playback.latest)
        if who == NOBODY or self._tried:
            return moment
        return replace(moment, acting=NOBODY, aimed=(who,), subject=who)

    def highlight_moved(self) -> None:
        say, steps = self.say, len(self.lesson.steps)
        self._board.pointed_at = None if self._playback.catching_up or self.finished else self._pane
        title, texts = self._titled_speech(self.narrator)
        place = " · ".join([*([say("coach-resumed")] if self._resumed else []), f"{min(self.at + 1, steps)}/{steps}"])
        least = LINES_WHEN_ORDERING if self.asking else LINES_WHEN_TALKING
        asks_a_number = self._open_quiz and not self._open_quiz.options
        self.coach.tell(title, place, texts, least, say("coach-type") if asks_a_number else "")
        super().highlight_moved()

    def caption(self, narrator: Narrator) -> Caption:
        title, texts = self._titled_speech(narrator)
        caption, coach = super().caption(narrator), tuple(text.plain for text in texts)
        return structs.replace(caption, coach_title=title, coach=coach, pointed_at=self._board.pointed_at)

    def text_box(self, event: events.Key | events.Paste) -> TextBox | None:
        return self.coach.box_for(event)

    @property
    def _pane(self) -> PaneName | None:
        return "log" if self._playback.reached > self.step.told else self.step.form.pane

    def _titled_speech(self, narrator: Narrator) -> tuple[str, list[Content]]:
        title, texts = self._speech(narrator)
        return narrator.say(title, pane=self._pane or "", who=narrator.names[self.moment().in_focus]), texts

    def _speech(self, narrator: Narrator) -> tuple[str, list[Content]]:
        """The key of the coach's title, and the coach's words."""
        say, step = narrator.say, self.step
        if self._playback.catching_up:
            return "coach-title", [styled(say("coach-watch"), "$quiet")]
        if self.finished:
            return "coach-title.done", closing_texts(self.lesson, self._score.score, self._following, say)
        if self._tried:
            return "coach-title.detour", detour_texts(step, self._tried, narrator)
        if self.quiz:
            return f"coach-title.{self.quiz.verdict if self.quiz.answered else 'ask'}", self.quiz.texts(say)
        title = "coach-title.order" if step.order else "coach-title.look" if step.form.pane else "coach-title"
        return title, [lesson_text(words_of(step.form), say.code)]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action not in NOT_IN_A_LESSON and super().check_action(action, parameters)

    def _answer(self, quiz: Quiz) -> None:
        """Once the learner has answered, the log shows the roll that was asked about."""
        if quiz.answered:
            self._score.answered(self.at, quiz.right)
            for following in self.lesson.steps[self.at + 1 :][:1]:
                if self.step.told < self.step.settled <= following.told:
                    self._playback.show(following.game, self.lesson.all_frames, self.step.settled)
                    self._playback.catch_up()
        self.redraw()

    def _click(self, from_the_end: int) -> None:
        quiz = self._open_quiz
        if quiz and 0 <= from_the_end < quiz.options:
            self.action_digit(quiz.options - from_the_end)
        elif not (quiz or self.asking):
            self.action_choose()

    def action_choose(self) -> None:
        if self.asking or self._playback.catching_up:
            super().action_choose()
        elif quiz := self._open_quiz:
            quiz.give()
            self._answer(quiz)
        elif not self.finished:
            self.go_to(self.at + (not self._tried))
        elif following := self._following:
            self.app.start_over(ToLesson(following))
        else:
            self.action_back()

    def action_skip(self) -> None:
        """Space reads on too, but never answers in the learner's place."""
        if self._playback.catching_up:
            super().action_skip()
        elif not (self.asking or self._open_quiz):
            self.action_choose()

    def action_digit(self, digit: int) -> None:
        if quiz := self._open_quiz:
            quiz.digit(digit)
            self._answer(quiz)
        else:
            super().action_digit(digit)

    def action_move(self, step: int) -> None:
        if quiz := self._open_quiz:
            quiz.move(step)
            self.redraw()
        else:
            super().action_move(step)

    def action_shift(self, step: int) -> None:
        if self._begun:
            super().action_shift(step)
        elif step < 0:
            self.action_previous()
        else:
            self.action_skip()

    def action_jump(self, step: int) -> None:
        if step < 0:
            self._score.start_again()
            self.go_to(0)

    def action_help(self) -> None:
        explained = PREVIOUS, START, keys.SKIP, keys.HINT, keys.WHY, keys.INSPECT
        self.app.show(ToScreenHelp("lessons", explained, ["lessons-help", "ui-help-screen"]))

    def action_previous(self) -> None:
        self.go_to(self.at if self._tried else max(0, self.at - 1))

    def action_undo(self) -> None:
        self.action_previous()

    def action_hint(self) -> None:
        if isinstance(self.asking, OrderController) and self.step.order:
            self.asking.hint(Advice(self.step.order))

    def action_erase(self) -> None:
        if self._begun:
            super().action_back()

    def action_back(self) -> None:
        if self._begun:
            super().action_back()
        else:
            self.app.start_over(ToLessons(self.lesson.id))
