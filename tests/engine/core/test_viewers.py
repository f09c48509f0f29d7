"""Who answers for each combatant, and what each viewer is given."""

import pytest

from content.encounters import built_in, load_encounter
from engine.core.ai.policies import brute
from engine.core.orders import IllegalOrder
from engine.core.play.game import Game
from engine.core.policy import Player
from tests.support.secrets import check_secrets
from tests.support.toy_rules import TOY, brawl

ANN, BOB = Player("Ann"), Player("Bob")


def test_two_people_and_a_policy_share_a_side():
    game = Game(TOY, brawl(party=(1, 1, 1), health=50), 1, {"p1": ANN, "p2": brute, "p3": BOB, "enemies": brute})
    game.advance()
    asked = []
    for _ in range(4):
        asked.append(player := game.controller(game.request.who))
        with pytest.raises(IllegalOrder, match="not-yours"):
            game.answer("wait", by=ANN if player == BOB else BOB)
        game.answer("wait", by=player)
    assert asked == [ANN, BOB, ANN, BOB]
    assert [answer.by_player for answer in game.journal[:4]] == [True, False, True, False]


@pytest.mark.parametrize("name", built_in())
def test_nothing_given_to_a_viewer_depends_on_the_seed_or_on_undisclosed_orders(name):
    changed = check_secrets(load_encounter(name), 1)
    assert changed or load_encounter(name).rules.id != "adnd2e", "no secret order was tried"


def test_the_check_of_secrets_notices_a_rule_set_that_conceals_nothing(monkeypatch):
    encounter = load_encounter("corridor")
    monkeypatch.setattr(type(encounter.rules), "conceal", lambda *_: None)
    with pytest.raises(AssertionError):
        check_secrets(encounter, 1)
