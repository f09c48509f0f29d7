"""A saved fight that auto-play wins with its next order, and that then earns a medal."""

from itertools import count

from content.encounters import load_encounter
from engine.core.ai.policies import veteran
from engine.core.fight import PARTY
from saves.games.files import SavedGame
from saves.games.record import GameSetup


def save_before_the_winning_blow(home):
    encounter = load_encounter("corridor")
    for seed in count():
        game = encounter.game(seed, None, "veteran")
        game.advance()
        while game.request:
            game.answer(game.advice(veteran).order)
        if game.outcome.winner == PARTY:
            saved = SavedGame.new(home, GameSetup(encounter.playbill, "veteran", encounter.source, ("auto",)))
            saved.save(game.rewound(game.decisions()[-1]))
            saved.close()
            return
