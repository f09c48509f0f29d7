"""Which of the party's answers the review goes back to."""

import pytest

from engine.core.hand import acts
from engine.core.review.positions import positions_of
from tests.engine.hand.test_acts import IMP, skirmish


@pytest.mark.parametrize("acted", [False, True])
def test_a_parry_is_left_out_only_if_the_game_master_acted_during_that_blow(acted):
    _, game = skirmish("existence")
    game.act(acts.Wound(IMP, 1))
    game.answer("wait")
    game.answer("wait")
    if acted:
        game.act(acts.Wound(IMP, 1))
    asked = [position.seen.request.question for position in positions_of(game)[1:]]
    assert asked == ["assault", "assault", *([] if acted else ["parry"])]
