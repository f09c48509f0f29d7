"""What a lesson adds to an encounter file: its `[[steps]]`."""

from typing import Literal

from msgspec import Struct

from content.i18n.localized_text import Text
from content.parsing.validation import Id, Place

LONGEST_SPEECH = 450
"""With a question's choices, this still leaves room for the fight on the smallest screen."""
LONGEST_CHOICE = 70
MOST_CHOICES = 4
MOST_STEPS = 100
MOST_COMBATANTS = 40
MOST_EVENTS = 2000
"""A lesson keeps a copy of every combatant at every event, so that the learner can go back."""

PaneName = Literal["combatants", "field", "log", "sheet", "blow", "counts"]


class WrongAnswerForm(Struct, frozen=True, kw_only=True):
    """A likely wrong answer, and what to say to it."""

    answer: int
    en: str = ""
    fr: str = ""


class StepForm(Struct, frozen=True, kw_only=True):
    """The coach says something. With an `order` the learner then acts, and with an `answer` predicts."""

    en: str = ""
    fr: str = ""
    after: str | None = None
    """Play on first, past the next roll `WHO.PURPOSE`, the next event of this name, or all of `count N`."""
    pane: PaneName | None = None
    who: Id | None = None
    """Whom to point at."""
    rules: list[Id] = []
    """The rules that the step teaches. The reference opens at the first."""
    order: str | None = None
    answer: int | str | None = None
    choices: list[Text] = []
    because: Text | None = None
    slips: list[WrongAnswerForm] = []


def words_of(form: StepForm | WrongAnswerForm) -> Text:
    return Text(form.en, form.fr)


def check_step(step: StepForm, place: Place) -> None:
    """Note what is wrong with a step by itself, whatever the fight."""
    speeches = [(words_of(step), place), *((words_of(s), place.at("slips", n)) for n, s in enumerate(step.slips))]
    speeches += [(step.because, place.at("because"))] if step.because else []
    for text, here in speeches:
        _check_length(text, LONGEST_SPEECH, here)
    for number, choice in enumerate(step.choices):
        _check_length(choice, LONGEST_CHOICE, place.at("choices", number))
    if step.answer is None:
        for key in ("choices", "because", "slips"):
            if getattr(step, key):
                place.at(key).complain("step-needs-answer")
        return
    if step.order is not None:
        place.at("answer").complain("step-asks-twice")
    if step.because is None:
        place.complain("missing-key", value="because")
    if step.choices and not (2 <= len(step.choices) <= MOST_CHOICES and step.answer in range(1, len(step.choices) + 1)):
        place.at("choices").complain("step-choices", most=MOST_CHOICES)


def _check_length(text: Text, most: int, place: Place) -> None:
    if not text.into("en"):
        place.complain("empty-text")
    if max(len(text.en), len(text.fr)) > most:
        place.complain("text-too-long", most=most)
