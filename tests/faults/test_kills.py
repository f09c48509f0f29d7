"""A short run of `kills`."""

import random

import pytest

from tests.faults.kills import Player


def test_a_killed_journey_comes_back_no_earlier_than_what_was_shown(tmp_path):
    player = Player(tmp_path, "journey", "existence", random.Random(3))
    for moment in ("write", "undo"):
        player.is_killed(moment)
        assert player.notes("made")


def test_a_game_that_saved_late_would_be_caught(tmp_path):
    with pytest.raises(AssertionError, match="behind the screen"):
        Player(tmp_path, "play", "adnd2e", random.Random(1), late=True).is_killed("shown")
