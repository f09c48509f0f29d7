"""A short run of `kills` and of `screen_kills`."""

import random

import pytest

from tests.content.journeys.small_journeys import EXISTENCE, definition
from tests.faults.kills import Player
from tests.faults.screen_kills import approaches_to, kill_during_the_ending, kill_on_reaching


def test_a_killed_journey_comes_back_no_earlier_than_what_was_shown(tmp_path):
    player = Player(tmp_path, "journey", "existence", random.Random(3))
    for moment in ("write", "undo"):
        player.is_killed(moment)
        assert player.notes("made")


def test_a_kill_at_a_victory_loses_neither_the_run_nor_its_place_in_the_hall(tmp_path):
    approaches = approaches_to({"won"}, "trail", definition(EXISTENCE))
    kill_on_reaching(tmp_path, "won", approaches["won"])


def test_a_kill_as_the_medals_are_written_loses_none(tmp_path):
    """The twelfth stage ends the third of four writes: on opening, the blow, the medal, the ending as seen."""
    assert kill_during_the_ending(tmp_path, stroke=12) == "killed"


def test_a_game_that_saved_late_would_be_caught(tmp_path):
    with pytest.raises(AssertionError, match="behind the screen"):
        Player(tmp_path, "play", "adnd2e", random.Random(1), late=True).is_killed("shown")
