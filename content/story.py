"""A fight's log as entries, each with its story and its arithmetic, for the screen and for printing alike."""

from collections.abc import Iterator
from typing import NamedTuple

from content.arithmetic import in_brief
from content.book import book_of
from content.narrator import Narrator
from engine.core.events import Event, Tone


class Passage(NamedTuple):
    tone: Tone
    story: str
    arithmetic: list[str]


def preamble(narrator: Narrator) -> Iterator[Passage]:
    """What comes before the first event: the scene, and any switch that is not as the rules have it."""
    if narrator.intro:
        yield Passage("plain", narrator.intro, [])
    if changed := house_rules(narrator):
        yield Passage("aside", narrator.say("house-rules", rules="; ".join(changed)), [])


def house_rules(narrator: Narrator) -> list[str]:
    playbill, say = narrator.playbill, narrator.say
    usual = book_of(playbill.rules).defaults(playbill.preset)
    return [
        say("switch-set", switch=say(f"switch-{switch}"), value=say.switch_value(switch, value))
        for switch, value in playbill.options.items()
        if usual.get(switch, value) != value
    ]


def passage(event: Event, number: int, narrator: Narrator) -> Passage:
    """`number` is the event's place in the fight, which varies the wording the same way at every reading."""
    return Passage(event.tone, narrator.phrase(event, number), in_brief(event.rolls, narrator))
