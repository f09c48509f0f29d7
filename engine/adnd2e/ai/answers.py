"""Which function of the AI answers each question of these rules."""

from engine.adnd2e.actions.aiming import AIM
from engine.adnd2e.actions.targets import candidates
from engine.adnd2e.ai.brute import brute
from engine.adnd2e.ai.field.evaluation import evaluator_for
from engine.adnd2e.ai.scoring import Scorer
from engine.adnd2e.ai.spell_ideas import advise_aim, plain_aim
from engine.adnd2e.ai.spell_scoring import casting_worth
from engine.adnd2e.ai.veteran import SideAdviser, advise
from engine.adnd2e.questions import APPROACH, DECLARE, TARGET
from engine.adnd2e.state import AdndCombatant, AdndFight
from engine.core.events import Phrase
from engine.core.orders import Advice, Order
from engine.core.policy import RuleSetAi


def _weakest_target(fight: AdndFight, actor: AdndCombatant, about: Order | None) -> Order:
    return Order("target", (candidates(fight, actor, 1)[0].index,))


def _best_targets(
    fight: AdndFight, actor: AdndCombatant, targets: list[AdndCombatant]
) -> list[tuple[AdndCombatant, Phrase]]:
    """The four targets on whom the actor's declared order would do most good, with the reason."""
    scorer, order = Scorer(fight, actor), actor.order
    assert order

    def worth(target: AdndCombatant) -> float:
        if order.verb != "attack":
            return casting_worth(scorer, Order(order.verb, (target.index,), order.thing))
        weapon = actor.sheet.weapons[order.thing]
        estimate = scorer.estimate(target, weapon, abs(target.zone - actor.zone))
        return scorer.harm(target, estimate, weapon.burns) * scorer.preference(target)[0]

    def reason(target: AdndCombatant) -> Phrase:
        why = "heal" if target.side == actor.side else scorer.preference(target)[1]
        return Phrase(f"why-{why}", actor.index, target.index)

    return [(target, reason(target)) for target in sorted(targets, key=worth, reverse=True)[:4]]


def _advise_target(fight: AdndFight, actor: AdndCombatant, about: Order | None) -> list[Advice]:
    ranked = _best_targets(fight, actor, candidates(fight, actor, 16))
    return [Advice(Order("target", (target.index,)), reason) for target, reason in ranked]


def _engage(fight: AdndFight, actor: AdndCombatant, about: Order | None) -> Order:
    return Order("fight")


def _advise_approach(fight: AdndFight, actor: AdndCombatant, about: Order | None) -> list[Advice]:
    return [Advice(_engage(fight, actor, about), Phrase("why-fight"))]


ADND_AI = RuleSetAi[AdndFight](
    plain={DECLARE.id: brute, TARGET.id: _weakest_target, APPROACH.id: _engage, AIM.id: plain_aim},
    advisers={DECLARE.id: advise, TARGET.id: _advise_target, APPROACH.id: _advise_approach, AIM.id: advise_aim},
    side_advisers={DECLARE.id: lambda fight, side: SideAdviser(fight, side).advise},
    evaluator=evaluator_for,
)
