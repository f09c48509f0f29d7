"""A short run of `kills`."""

import random

import pytest

from tests.faults.kills import Player


@pytest.mark.parametrize(
    ("command", "rules", "moments"),
    [("play", "existence", ["undo"]), ("journey", "adnd2e", ["write", "play"])],
)
def test_a_killed_game_comes_back_no_earlier_than_what_was_shown(tmp_path, command, rules, moments):
    player = Player(tmp_path, command, rules, random.Random(3))
    for moment in moments:
        player.is_killed(moment)
        assert player.notes("made")


def test_a_game_that_saved_late_would_be_caught(tmp_path):
    with pytest.raises(AssertionError, match="behind the screen"):
        Player(tmp_path, "play", "adnd2e", random.Random(1), late=True).is_killed("shown")
