import pytest

from content.encounters import FIRST_ENCOUNTER, load_encounter
from engine.core.fight import PARTY
from engine.core.review.settled import settled_as


@pytest.mark.parametrize("enemies", ["brute", "veteran"])
def test_every_hero_acts_before_anyone_is_hurt(enemies):
    encounter = load_encounter(FIRST_ENCOUNTER)
    heroes = {who.index for who in encounter.opening.standing(PARTY)}
    for seed in range(10):
        game = encounter.game(seed, "brute", enemies)
        game.run()
        acted = set()
        for event in game.events:
            if event.harms and event.target in heroes:
                break
            acted.add(event.who)
        assert heroes <= acted


def test_it_is_not_called_won_while_more_foes_are_to_come():
    game = load_encounter(FIRST_ENCOUNTER).game(1)
    game.run()
    game.answer("fight")
    assert (game.request.question, game.advice(settled_as)) == (game.rules.questions[0].id, None)
