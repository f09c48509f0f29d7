"""The game master's acts under these rules."""

from collections.abc import Sequence

from engine.adnd2e.combat.damage import check_shock, heal, hurt, lowest_health
from engine.adnd2e.combat.modifiers import to_save
from engine.adnd2e.combat.movement import step_to
from engine.adnd2e.effects.bearers import give, remove
from engine.adnd2e.effects.record import EFFECTS
from engine.adnd2e.events import SAVE_ROLL
from engine.adnd2e.questions import APPROACH, DECLARE
from engine.adnd2e.round.counts import settle_count
from engine.adnd2e.round.end_of_count import leave
from engine.adnd2e.round.steps import declare_enemies
from engine.adnd2e.spells.spending import interrupt, stop_casting
from engine.adnd2e.state import CASTING, DYING, AdndCombatant, AdndFight, AdndReferee, EffectState
from engine.adnd2e.tables import MASSIVE_DAMAGE, PERILS, Peril
from engine.core.dice import D20
from engine.core.events import Phrase
from engine.core.fight import DEAD, FLED, PARTY, UNCONSCIOUS
from engine.core.hand import events
from engine.core.hand.acts import Act, AskCheck, Wound
from engine.core.hand.hand import CHECK_ROLL, Hand
from engine.core.legality import why_illegal
from engine.core.roller import MASTERS_TERM, added

_KEPT_BY_THE_RULES = (CASTING, "holding", "drained", "summoned", "weakened")
"""These stand for other state, which ending them would leave behind."""
_ABILITIES = ("strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma")
_AVERAGE = 10
"""The score of an ability that neither the stat block nor the game master gives."""


class AdndHand(Hand[AdndFight, AdndCombatant]):
    restartable = (DECLARE.id, APPROACH.id)
    has_delays = True

    def conditions_to_give(self, who: AdndCombatant) -> Sequence[str]:
        return [effect.id for effect in EFFECTS.values() if effect.givable]

    def conditions_to_end(self, who: AdndCombatant) -> Sequence[str]:
        return [condition for condition in who.conditions if condition not in _KEPT_BY_THE_RULES]

    def checks(self, who: AdndCombatant) -> Sequence[str]:
        return (*_ABILITIES, *(PERILS if who.sheet.saves else ()))

    def score(self, who: AdndCombatant, check: str) -> int | None:
        """A monster's stat block reads as average in whatever it leaves out."""
        if peril := _peril(check):
            return added(to_save(who, peril))
        sheet = who.sheet
        scores = {"strength": sheet.strength.score, "dexterity": sheet.dexterity}
        scores |= {"constitution": sheet.character.constitution, "wisdom": sheet.character.wisdom}
        return None if scores.get(check) == _AVERAGE and not sheet.classes else scores.get(check)

    def declaring(self, fight: AdndFight) -> Sequence[int]:
        side = fight.combatants[fight.acting].side
        free = (who for who in fight.standing(side) if who.order is None and who.able)
        return [who.index for who in free if not any(EFFECTS[name].forced_order for name in who.conditions)]

    def lowest_health(self, fight: AdndFight, who: AdndCombatant) -> int:
        return lowest_health(fight, who)

    def why_not_in(self, fight: AdndFight, who: AdndCombatant, zone: int) -> Phrase | None:
        return Phrase("no-footing", amount=zone) if zone == fight.gap and not who.sheet.flies else None

    def may_interrupt(self, fight: AdndFight, act: Act) -> bool:
        """A massive wound may call for a saving throw."""
        return not (isinstance(act, Wound) and act.amount >= MASSIVE_DAMAGE) and super().may_interrupt(fight, act)

    def hasten(self, fight: AdndFight, who: int) -> None:
        fight.mark_pending(fight.combatants[who])

    def wound(self, referee: AdndReferee, who: AdndCombatant, amount: int) -> None:
        worst = who.worst_blow, who.worst_attacker
        amount = hurt(referee, who, who, amount)
        who.worst_blow, who.worst_attacker = worst
        referee.tell(events.WOUNDED, target=who.index, amount=amount)
        check_shock(referee, who, amount)

    def heal(self, referee: AdndReferee, who: AdndCombatant, amount: int) -> None:
        referee.tell(events.HEALED, target=who.index, amount=heal(referee.fight, who, amount))

    def set_health(self, referee: AdndReferee, who: AdndCombatant, amount: int) -> None:
        if amount < who.health:
            referee.harm(who, who.health - amount)
        who.health, who.overkill, who.doomed = amount, 0, False
        who.burnt = min(who.burnt, who.max_health - amount)
        if amount > 0:
            who.conditions.pop(DYING, None)
        if who.status == DEAD:
            who.status = UNCONSCIOUS
        referee.fight.mark_pending(who)
        referee.fight.changed()
        referee.tell(events.HEALTH_SET, target=who.index, amount=amount, limit=who.max_health)

    def give(self, referee: AdndReferee, who: AdndCombatant, condition: str, duration: int) -> None:
        fight, effect = referee.fight, EFFECTS[condition]
        give(fight, who, EffectState(condition, effect.amount), duration)
        if fight.phase != "act":
            # The round is still to be played, and is the first of its duration.
            who.new_this_round = tuple([name for name in who.new_this_round if name != condition])
        referee.tell(events.CONDITION_GIVEN, target=who.index, amount=duration, detail=condition)
        _reopen(referee, who)

    def lift(self, referee: AdndReferee, who: AdndCombatant, condition: str) -> None:
        remove(referee.fight, who, condition)
        referee.tell(events.CONDITION_ENDED, target=who.index, detail=condition)
        _reopen(referee, who)

    def place(self, referee: AdndReferee, who: AdndCombatant, zone: int) -> None:
        step_to(referee.fight, who, zone)
        referee.tell(events.PLACED, target=who.index, amount=zone)
        _reopen(referee, who)
        if who.order is not None:
            who.foiled = True
            if who.casting_ends:
                interrupt(referee, who)

    def remove(self, referee: AdndReferee, who: AdndCombatant) -> None:
        leave(referee, who, FLED, events.REMOVED)

    def passes(self, referee: AdndReferee, who: AdndCombatant, asked: AskCheck) -> bool:
        modifier = asked.modifier
        if peril := _peril(asked.check):
            terms = (*to_save(who, peril), *([(MASTERS_TERM, -modifier)] if modifier else []))
            return referee.check(who.id, SAVE_ROLL, D20, terms)
        known = self.score(who, asked.check)
        name = "score" if known else "given-score" if asked.score else "assumed-score"
        score = (name, known or asked.score or _AVERAGE)
        return referee.under(who.id, CHECK_ROLL, D20, (score, (MASTERS_TERM, modifier)) if modifier else (score,))

    def settle(self, referee: AdndReferee) -> None:
        fight = referee.fight
        settle_count(referee)
        if not referee.end_if_decided() and fight.phase == "declare":
            _mend_declarations(referee)


def _peril(check: str) -> Peril | None:
    return next((peril for peril in PERILS if peril == check), None)


def _mend_declarations(referee: AdndReferee) -> None:
    """The side that is declaring gives its illegal orders again. The other's are secret: they find a new target."""
    fight = referee.fight
    enemies_to_declare = (referee.rules.step_ids[declare_enemies], ()) in fight.agenda
    for who in fight.combatants:
        if who.order is None:
            continue
        declaring = who.side == PARTY or enemies_to_declare
        if not who.able or (declaring and why_illegal(fight, DECLARE, who, who.order)):
            _reopen(referee, who)
    if fight.free != PARTY:
        # This asks only those who have no order.
        referee.then(declare_enemies)


def _reopen(referee: AdndReferee, who: AdndCombatant) -> None:
    """Withdraw an order that has not begun, while declarations are still open."""
    if referee.fight.phase == "declare" and who.order is not None and not who.waves_done:
        stop_casting(who)
        who.order, who.foiled = None, False
        if who.able:
            referee.tell(events.ORDER_VOIDED, who.index, secret=who.side)
