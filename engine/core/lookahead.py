"""Looking ahead: the `tactician` compares a shortlist of orders on the same trial dice."""

from engine.core.orders import Advice
from engine.core.policies import Situation, veteran


def best_of_shortlist(situation: Situation) -> Advice:
    return veteran(situation)
