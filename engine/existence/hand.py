"""The game master's acts under these rules."""

from collections.abc import Sequence

from engine.core.dice import D100
from engine.core.events import NOBODY
from engine.core.fight import DEAD, FLED, UNCONSCIOUS, UP
from engine.core.hand import acts, events
from engine.core.hand.hand import CHECK_ROLL, Hand
from engine.core.roller import MASTERS_TERM
from engine.existence.actions.basic import change_zone
from engine.existence.combat.damage import (
    add_condition,
    end_lost_holds,
    let_go,
    lose_energy,
    regain_energy,
    remove_conditions,
    wake_if_able,
    wear_off,
)
from engine.existence.conditions import CLINGING, DISARMED, EFFECTS, HELD, HOLDING, can_act
from engine.existence.events import COLLAPSES
from engine.existence.field_hooks import is_over
from engine.existence.questions import ASSAULT, CONVERSATION
from engine.existence.round.steps import assault
from engine.existence.state import ExistenceCombatant, ExistenceFight, ExistenceReferee

_CHARACTERISTICS = ("strength", "constitution", "intelligence", "wisdom")


class ExistenceHand(Hand[ExistenceFight, ExistenceCombatant]):
    restartable = (ASSAULT.id, CONVERSATION.question.id)

    def conditions_to_give(self, who: ExistenceCombatant) -> Sequence[str]:
        return [effect.id for effect in EFFECTS.values() if effect.given_to or effect.starting_turns is not None]

    def conditions_to_end(self, who: ExistenceCombatant) -> Sequence[str]:
        """Being disarmed stands for a weapon on the ground, which has to be picked up."""
        return [condition for condition in who.conditions if condition != DISARMED]

    def checks(self, who: ExistenceCombatant) -> Sequence[str]:
        return _CHARACTERISTICS

    def score(self, who: ExistenceCombatant, check: str) -> int:
        return int(getattr(who.stats, check))

    def rolls_to_modify(self, fight: ExistenceFight, who: ExistenceCombatant) -> Sequence[str]:
        """Initiative is rolled once, as the fight opens."""
        rolls = acts.PASS_OR_FAIL, acts.DAMAGE
        return rolls if fight.order or who.initiative else (*rolls, acts.INITIATIVE)

    def wound(self, referee: ExistenceReferee, who: ExistenceCombatant, amount: int) -> None:
        lose_energy(referee, who, amount, events.WOUNDED)

    def heal(self, referee: ExistenceReferee, who: ExistenceCombatant, amount: int) -> None:
        referee.tell(events.HEALED, target=who.index, amount=regain_energy(who, amount))
        wake_if_able(referee, who)

    def set_health(self, referee: ExistenceReferee, who: ExistenceCombatant, amount: int) -> None:
        if amount < who.health:
            referee.harm(who, who.health - amount)
        collapses = not amount and who.status != UNCONSCIOUS
        who.health = amount
        if collapses or who.status == DEAD:
            who.status = UNCONSCIOUS
        referee.tell(events.HEALTH_SET, target=who.index, amount=amount, limit=who.max_health)
        if collapses:
            referee.tell(COLLAPSES, who.index)
            end_lost_holds(referee, who)
        wake_if_able(referee, who)

    def give(self, referee: ExistenceReferee, who: ExistenceCombatant, condition: str, duration: int) -> None:
        add_condition(referee.fight, who, condition, duration)
        referee.tell(events.CONDITION_GIVEN, target=who.index, amount=duration, detail=condition)
        if on_gained := EFFECTS[condition].on_gained:
            on_gained(referee, who)
        end_lost_holds(referee, who)

    def lift(self, referee: ExistenceReferee, who: ExistenceCombatant, condition: str) -> None:
        holder = (
            referee.fight.holder_of(who) if condition == HELD else who if condition in (HOLDING, CLINGING) else None
        )
        if holder:
            let_go(referee, holder)
        remove_conditions(who, (condition,))
        referee.tell(events.CONDITION_ENDED, target=who.index, detail=condition)
        wake_if_able(referee, who)

    def place(self, referee: ExistenceReferee, who: ExistenceCombatant, zone: int) -> None:
        for holder in referee.fight.combatants:
            if holder.holds != NOBODY and who.index in (holder.index, holder.holds):
                let_go(referee, holder)
        change_zone(who, zone)
        referee.tell(events.PLACED, target=who.index, amount=zone)

    def remove(self, referee: ExistenceReferee, who: ExistenceCombatant) -> None:
        who.status = FLED
        referee.tell(events.REMOVED, target=who.index)
        end_lost_holds(referee, who)

    def passes(self, referee: ExistenceReferee, who: ExistenceCombatant, asked: acts.AskCheck) -> bool:
        score, modifier = (asked.check, self.score(who, asked.check)), (MASTERS_TERM, asked.modifier)
        return referee.under(who.id, CHECK_ROLL, D100, (score, modifier) if asked.modifier else (score,))

    def settle(self, referee: ExistenceReferee) -> None:
        fight = referee.fight
        if is_over(referee) or fight.acting == NOBODY or can_act(actor := fight.combatants[fight.acting]):
            return
        actor.assaults_left = 0
        if fight.agenda[-1:] == [(referee.rules.step_ids[assault], (actor.index,))]:
            fight.agenda.pop()
            actor.has_struck = False
            if actor.status in (UP, UNCONSCIOUS):
                wear_off(referee, actor)
