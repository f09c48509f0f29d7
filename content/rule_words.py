"""The rules behind an event, in words."""

from collections.abc import Iterator
from typing import NamedTuple

from content.narrator import Narrator
from engine.core.events import Event


class Paragraph(NamedTuple):
    """`part` is "title", "text", "ruling" or "example"."""

    part: str
    label: str
    text: str


def rules_of(event: Event) -> list[str]:
    return list(dict.fromkeys([event.rule, *(roll.rule for roll in event.rolls)]))


def rule_in_words(rule: str, narrator: Narrator) -> Iterator[Paragraph]:
    """Its title, then its text, our ruling and an example, as far as it has them."""
    say, key = narrator.say, f"rule-{rule.partition('.')[2]}"
    yield Paragraph("title", "", say(key))
    for part in ("text", "ruling", "example"):
        if say.has(f"{key}.{part}"):
            label = "" if part == "text" else say(f"ui-rule-{part}")
            yield Paragraph(part, label, " ".join(say(f"{key}.{part}").split("\n")))
