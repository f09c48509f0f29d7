"""What docs/commands.md calls public is enough to play a fight, and to explain a refusal or a mistake."""

import pytest

from content.complaints import explain
from content.encounters import parse_encounter
from content.mistakes import BadInput
from content.narrator import Narrator
from engine.core.orders import BadAnswer

DUEL = """
rules = "adnd2e"
field = { surprise = "none" }
party = [{ use = "ragnak" }]
enemies = [{ use = "goblin", hp = 1 }]
script.dice = { ragnak.attack = [20], goblin.attack = [1] }
"""


def test_a_fight_is_played_to_its_end():
    encounter = parse_encounter(DUEL)
    game = encounter.game(seed=1, party=None, enemies="brute")
    narrator = Narrator("en", encounter.playbill, game.fight.combatants)
    game.advance()
    assert (game.request.serial, game.request.who, game.request.question) == (0, 0, "approach")
    game.answer("fight", serial=0)
    with pytest.raises(BadAnswer) as refusal:
        game.answer("attack ragnak")
    assert narrator.phrase(refusal.value.reason) == "Ragnak is not a foe"
    assert game.request.question == "declare"
    frames = game.answer("attack goblin")
    assert (game.request, game.outcome.winner, game.outcome.how, game.fight.round) == (None, "party", "defeat", 1)
    assert narrator.phrase(frames[-1].event) == narrator.phrase(game.events[-1]) == "Victory"
    states = [(c.id, c.side, c.zone, c.health, c.max_health, c.status) for c in game.fight.combatants]
    assert states == [("ragnak", "party", 1, 52, 52, "up"), ("goblin", "enemies", 1, 0, 1, "dead")]


def test_a_mistake_is_explained():
    with pytest.raises(BadInput) as mistake:
        parse_encounter(DUEL.replace("hp = 1", "hpp = 1"))
    (line,) = explain(mistake.value, "fr")
    assert ("ligne 5" in line, "hpp" in line) == (True, True)
