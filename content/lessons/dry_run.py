"""Playing a lesson's fight through once, to find where each step stands in it and what its right answer is."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from content.encounters import Encounter
from content.lessons.forms import MOST_EVENTS, StepForm
from content.narrator import Narrator
from content.parsing.validation import Place
from engine.core.ai.policies import brute
from engine.core.dice import Roll
from engine.core.events import CORE_EVENTS, NOBODY, Event
from engine.core.fight import SIDES
from engine.core.notation import read_order, slug
from engine.core.orders import BadAnswer, Order
from engine.core.play.game import Frame, Game
from engine.core.play.script import Script, ScriptError

SEED = 1
"""For the dice that a lesson leaves out, so that they too are the same for every learner."""
ENEMY_POLICY = "brute"

FIGURES: dict[str, Callable[[Roll], int | None]] = {
    "total": lambda roll: roll.total,
    "needed": lambda roll: roll.needed,
    "die": lambda roll: None if roll.needed is None else roll.needed - (roll.total - sum(roll.faces)),
    "count": lambda roll: roll.count,
    "success": lambda roll: roll.success,
}
"""What a step may ask about a roll. `die` is what the dice themselves must show."""


@dataclass(frozen=True)
class LessonStep:
    """A lesson's step, with the state of the fight when it is reached."""

    form: StepForm
    game: Game[Any]
    """Stopped at the party's next decision. It is shared, so it is forked rather than played on."""
    told: int
    """How many of its events are on show."""
    who: int = NOBODY
    order: Order | None = None
    answer: int | None = None
    """A number, a choice counted from 1, or True or False."""
    settled: int = 0
    """How many events must be shown to reveal that answer, if it comes from the fight."""

    def game_off_script(self) -> Game[Any]:
        """The same moment with nothing scripted ahead, so that the learner may give any order."""
        script, used = self.game.script, self.game.fight.script_used

        def so_far(section: str) -> dict[str, Any]:
            return {key: lines[: used.get(f"{section}.{key}", 0)] for key, lines in getattr(script, section).items()}

        played = Script(so_far("orders"), so_far("answers"), so_far("dice"), script.acts)
        free = self.game.rewound(self.game.fight.answered, script=played)
        assert free is not None
        return free


class DryRun:
    """Any decision of the party's that neither the script nor a step takes is `brute`'s. Raises `ScriptError`."""

    def __init__(self, encounter: Encounter, code: str) -> None:
        self._encounter, self._code = encounter, code
        self._ids = [combatant.id for combatant in encounter.opening.combatants]
        self.game = encounter.game(SEED, None, ENEMY_POLICY)
        self.all_frames: list[Frame] = self.game.advance()
        self._shown = 0
        self._held: Game[Any] | None = None
        """The latest game that a step holds, which must not be played on."""

    def steps(self, forms: list[StepForm], place: Place) -> list[LessonStep]:
        """Raises `Unreadable` at the first step that does not fit, as the later ones depend on it."""
        moments = [self._play(form, place.at(number)) for number, form in enumerate(forms)]
        # A question may be about a roll that follows a later step's order, so answers wait until all is played.
        return [
            LessonStep(
                form, game, told, self._who(form, place.at(n, "who")), order, *self._answer(form, told, place.at(n))
            )
            for n, (form, (game, told, order)) in enumerate(zip(forms, moments, strict=True))
        ]

    def _play(self, form: StepForm, place: Place) -> tuple[Game[Any], int, Order | None]:
        if form.after is not None:
            self._play_past(form.after, place.at("after"))
        if form.order is None:
            self._held = self.game
            return self.game, self._shown, None
        return self._give(form.order, place.at("order"))

    def _play_past(self, cue: str, place: Place) -> None:
        if not (count := re.fullmatch(r"count (-?[0-9]{1,3})", cue)):
            self._shown = self._find(self._event_test(cue, place), self._shown, cue, place) + 1
            return
        self._shown = self._find(lambda event: event.count == int(count[1]), self._shown, cue, place)
        while self._shown < len(self.all_frames) and self.all_frames[self._shown].event.count == int(count[1]):
            self._shown += 1

    def _give(self, text: str, place: Place) -> tuple[Game[Any], int, Order]:
        try:
            order = read_order(text, self.game.rules.verbs, self.game.fight)
            while self.game.request and self.game.question.lesser and order.verb not in self.game.question.by_verb:
                self._decide(self.game.advice(brute).order, place)
            if self.game.request is None:
                raise place.complain("step-too-late")
            asked, self._shown = self.game, len(self.game.events)
            self._held = asked
            self._decide(order, place)
        except ScriptError:
            raise
        except BadAnswer as error:
            narrator = Narrator(self._code, self._encounter.playbill, self.game.fight.combatants)
            raise place.complain("step-order", order=text, reason=narrator.phrase(error.reason)) from error
        return asked, self._shown, self.game.journal[asked.fight.answered].order

    def _decide(self, order: Order, place: Place) -> None:
        if len(self.all_frames) > MOST_EVENTS:
            raise place.complain("lesson-too-long", most=MOST_EVENTS)
        if self.game is self._held:
            self.game = self.game.fork()
        self.all_frames += self.game.answer(order)

    def _find(self, matches: Callable[[Event], bool], start: int, name: str, place: Place) -> int:
        """The number of the first such event from `start` on."""
        while (
            found := next((n for n in range(start, len(self.all_frames)) if matches(self.all_frames[n].event)), None)
        ) is None:
            if self.game.request is None:
                raise place.complain("step-never", value=name)
            start = len(self.all_frames)
            self._decide(self.game.advice(brute).order, place)
        return found

    def _event_test(self, cue: str, place: Place) -> Callable[[Event], bool]:
        if "." in cue:
            who, _, purpose = cue.partition(".")
            matches = self._roll_named(who, purpose, place)
            return lambda event: any(map(matches, event.rolls))
        known = [event_type.key for event_type in (*CORE_EVENTS, *self.game.rules.event_types)]
        if slug(cue) not in known:
            raise place.unknown("event", cue, known)
        return lambda event: event.key == slug(cue)

    def _roll_named(self, who: str, purpose: str, place: Place) -> Callable[[Roll], bool]:
        name = slug(who), slug(purpose)
        if name[0] not in (*SIDES, *self._ids):
            raise place.unknown("combatant", who, [*SIDES, *self._ids])
        return lambda roll: (roll.who, roll.purpose) == name

    def _who(self, form: StepForm, place: Place) -> int:
        return NOBODY if form.who is None else self._index(form.who, place)

    def _index(self, who: str, place: Place) -> int:
        if slug(who) not in self._ids:
            raise place.unknown("combatant", who, self._ids)
        return self._ids.index(slug(who))

    def _answer(self, form: StepForm, told: int, step: Place) -> tuple[int | None, int]:
        """The answer, and the number of events that settle it."""
        asked, place = form.answer, step.at("answer")
        if not isinstance(asked, str):
            return asked, 0
        match asked.split("."):
            case [who, "health"]:
                return self._next_health(self._index(who, place), told, asked, place)
            case [who, purpose, figure]:
                if figure not in FIGURES:
                    raise place.unknown("figure", figure, list(FIGURES))
                matches = self._roll_named(who, purpose, place)
                number = self._find(lambda event: any(map(matches, event.rolls)), told, asked, place)
                answer = FIGURES[figure](next(filter(matches, self.all_frames[number].event.rolls)))
                if answer is None:
                    raise place.complain("step-no-figure", value=figure)
                return answer, number + 1
        raise place.complain("step-answer", value=asked)

    def _next_health(self, who: int, told: int, name: str, place: Place) -> tuple[int, int]:
        """What someone's health is once it has next changed."""
        now = (self.all_frames[told - 1].fight if told else self._encounter.opening).combatants[who].health
        number = told
        while True:
            number = self._find(lambda event: True, number, name, place)
            health: int = self.all_frames[number].fight.combatants[who].health
            if health != now:
                return health, number + 1
            number += 1
