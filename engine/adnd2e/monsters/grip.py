"""A blow that takes hold of its victim, and hurts it again each round: an owlbear's hug, a stirge's bite."""

from engine.adnd2e import events
from engine.adnd2e.combat.damage import after_defences, hurt, is_sure_to_die
from engine.adnd2e.combat.modifiers import is_helpless
from engine.adnd2e.combat.movement import step_to
from engine.adnd2e.effects.bearers import give, remove, state_of
from engine.adnd2e.effects.record import AdndEffect, define
from engine.adnd2e.events import define_event, define_roll
from engine.adnd2e.round.end_of_count import leave
from engine.adnd2e.state import AdndCombatant, AdndReferee, EffectState
from engine.adnd2e.tables import Strength, row
from engine.adnd2e.weapons import Grip
from engine.core.dice import D100
from engine.core.fight import FLED, LASTING, UP

BEND_BARS_ROLL = define_roll("bend-bars", "grip")
TAKES_HOLD = define_event("takes-hold", "grip", "effect")
GRIP_HURTS = define_event("grip-hurts", "grip", "harm")
BREAKS_FREE = define_event("breaks-free", "grip", "good")
STILL_HELD = define_event("still-held", "grip", "miss")
LETS_GO = define_event("lets-go", "grip", "aside")
SATED = define_event("sated", "grip", "fall")

_BEND_BARS = {1: 0, 8: 1, 10: 2, 12: 4, 14: 7, 16: 10, 17: 13, 18: 16, 19: 50, 20: 60, 21: 70, 22: 80, 23: 90}
_BEND_BARS |= {24: 95, 25: 99}
_EXCEPTIONAL_BEND_BARS = {1: 20, 51: 25, 76: 30, 91: 35, 100: 40}


def bend_bars(strength: Strength) -> int:
    """The percentage chance of a feat of strength."""
    return row(_EXCEPTIONAL_BEND_BARS, strength.percentile) if strength.percentile else row(_BEND_BARS, strength.score)


def try_to_grip(referee: AdndReferee, holder: AdndCombatant, victim: AdndCombatant, grip: Grip) -> None:
    """After a hit. A helpless victim was hit without a roll, and is always caught."""
    if victim.status != UP or is_sure_to_die(referee.fight, victim) or (grip.pins and SEIZED in victim.conditions):
        return
    if grip.roll > 1 and not (is_helpless(victim) or referee.attack_showed(holder.id, grip.roll)):
        return
    give(referee.fight, holder, EffectState(HOLDING, source=victim.index), LASTING)
    if grip.pins:
        give(referee.fight, victim, EffectState(SEIZED, source=holder.index), LASTING)
    referee.tell(TAKES_HOLD, holder.index, victim.index, detail="pins" if grip.pins else "clings")


def _grip_of(holder: AdndCombatant) -> Grip:
    blows = (blow for weapon in holder.sheet.weapons.values() for blow in weapon.blows)
    return next(blow.on_hit.grip for blow in blows if blow.on_hit and blow.on_hit.grip)


def _release(referee: AdndReferee, holder: AdndCombatant, victim: AdndCombatant) -> None:
    remove(referee.fight, holder, HOLDING)
    if SEIZED in victim.conditions and state_of(victim, SEIZED).source == holder.index:
        remove(referee.fight, victim, SEIZED)


def _keep_hold(referee: AdndReferee, holder: AdndCombatant) -> None:
    """The condition's `source` is the victim, and its amount the damage done so far."""
    fight, grip, state = referee.fight, _grip_of(holder), state_of(holder, HOLDING)
    victim = fight.combatants[state.source]
    if not holder.able or victim.status != UP or victim.health <= 0 or (grip.pins and victim.zone != holder.zone):
        _release(referee, holder, victim)
        if victim.status == UP:
            referee.tell(LETS_GO, holder.index, victim.index)
        return
    if victim.zone != holder.zone:
        step_to(fight, holder, victim.zone)
    if HOLDING not in holder.new_this_round:
        _squeeze(referee, holder, victim, grip, state.amount)
    elif grip.pins:
        chance = (("bend-bars", bend_bars(victim.sheet.strength)),)
        free = referee.under(victim.id, BEND_BARS_ROLL, D100, chance)
        if free:
            _release(referee, holder, victim)
        referee.tell(BREAKS_FREE if free else STILL_HELD, holder.index, victim.index)


def _squeeze(referee: AdndReferee, holder: AdndCombatant, victim: AdndCombatant, grip: Grip, so_far: int) -> None:
    rolled = referee.amount(holder.id, events.DAMAGE_ROLL, grip.damage, least=1)
    damage = after_defences(victim, rolled, "blunt" if grip.pins else "piercing")
    damage = hurt(referee, holder, victim, damage)
    give(referee.fight, holder, EffectState(HOLDING, so_far + damage, source=victim.index), LASTING)
    referee.tell(GRIP_HURTS, holder.index, victim.index, amount=damage, detail="pins" if grip.pins else "clings")
    if grip.sated and so_far + damage >= grip.sated:
        _release(referee, holder, victim)
        leave(referee, holder, FLED, SATED)
    elif victim.health <= 0:
        _release(referee, holder, victim)


def _check_holder(referee: AdndReferee, victim: AdndCombatant) -> None:
    if (
        SEIZED in victim.conditions
        and HOLDING not in referee.fight.combatants[state_of(victim, SEIZED).source].conditions
    ):
        remove(referee.fight, victim, SEIZED)
        referee.tell(events.WEARS_OFF, target=victim.index, detail=SEIZED, others=(victim.index,))


HOLDING: str = define(
    AdndEffect(
        id="holding",
        rule="adnd2e.grip",
        givable=False,
        pace=0,
        no_free_attacks=True,
        ends_on_falling=True,
        on_round_end=_keep_hold,
        prowess=lambda holder, p: p._replace(threat=p.threat / 2 + _grip_of(holder).damage.mean),
    )
)

SEIZED: str = define(
    AdndEffect(
        id="seized",
        rule="adnd2e.grip",
        givable=False,
        pace=0,
        cancels_move=True,
        ends_on_falling=True,
        on_round_end=_check_holder,
        worth=-0.3,
    )
)
