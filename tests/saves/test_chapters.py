import msgspec
import pytest

from engine.core.events import Event
from saves.chapters import CHAPTER, in_chapters


@pytest.mark.parametrize("count", [0, CHAPTER - 1, CHAPTER, 2 * CHAPTER + 3])
def test_chapters_give_the_same_json_even_after_the_story_takes_another_turn(count):
    events = [Event("hit", amount=number) for number in range(count)]
    undone = [
        *events[:7],
        *(Event("miss") for _ in events[7:-1]),
        *(Event("hit", amount=count - 1) for _ in events[-1:]),
    ]
    for story in (events, undone, [*events, Event("ended")]):
        assert msgspec.json.encode(in_chapters(story)) == msgspec.json.encode(story)
