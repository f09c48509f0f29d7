"""What a blow, a gaze or an aura does besides damage: poison, a condition, or a loss of Strength."""

from engine.adnd2e import events
from engine.adnd2e.combat.damage import after_defences, hurt, is_sure_to_die, saves, slay
from engine.adnd2e.combat.modifiers import to_save
from engine.adnd2e.effects.bearers import give
from engine.adnd2e.effects.record import EFFECTS
from engine.adnd2e.events import define_event, define_roll
from engine.adnd2e.monsters.conditions import PETRIFIED, STUCK
from engine.adnd2e.monsters.drain import drain_strength
from engine.adnd2e.state import AdndCombatant, AdndReferee, EffectState
from engine.adnd2e.tables import Peril
from engine.adnd2e.terms import Terms, named
from engine.adnd2e.weapons import Affliction, Against, Blow
from engine.core.dice import Dice
from engine.core.fight import LASTING
from engine.core.tactics.bosses import shrugs_off

DURATION_ROLL = define_roll("effect", "on-hit")
UNAFFECTED = define_event("unaffected", "on-hit", "aside")
SHRUGS_OFF = define_event("shrugs-off", "on-hit", "good")
SUCCUMBS = define_event("succumbs", "on-hit", "effect")
WEB_STRENGTH = 19
"""Tearing free of a web takes a round for each point of Strength under this."""


def save_terms(target: AdndCombatant, against: Against, bonus: int) -> Terms:
    """Empty for a creature that has no saving throw. Poison and paralysis share the column of death."""
    peril: Peril = "death" if against == "poison" or against == "paralysis" else against
    terms = to_save(target, peril, 0, "poison" if against == "poison" else None)
    return terms and terms + named(("potency", -bonus))


def apply_poison(referee: AdndReferee, source: AdndCombatant, target: AdndCombatant, blow: Blow) -> None:
    if "poison" in target.sheet.immune or is_sure_to_die(referee.fight, target):
        return
    if saves(referee, target, save_terms(target, "poison", blow.save_bonus)):
        referee.tell(events.POISON_SAVED, source.index, target.index)
    elif isinstance(blow.poison, Dice):
        damage = after_defences(target, referee.amount(source.id, events.DAMAGE_ROLL, blow.poison, least=1), "poison")
        damage = hurt(referee, source, target, damage)
        referee.tell(events.POISONED, source.index, target.index, amount=damage)
    elif not shrugs_off(referee, target):
        slay(referee, target)
        referee.tell(events.POISONED, source.index, target.index)


def is_spared(target: AdndCombatant, affliction: Affliction) -> bool:
    """Whether its nature keeps the affliction off, with no roll."""
    sheet = target.sheet
    if affliction.against in sheet.immune or not {sheet.character.race, sheet.monster.species}.isdisjoint(
        affliction.spares
    ):
        return True
    return EFFECTS[affliction.condition].immunity in sheet.immune if affliction.condition else bool(sheet.undead)


def adds_nothing(target: AdndCombatant, affliction: Affliction) -> bool:
    """Someone who has the condition already makes no further save against it."""
    return affliction.condition in target.conditions and not affliction.weakens


def afflict(
    referee: AdndReferee, source: AdndCombatant, target: AdndCombatant, thing: str, affliction: Affliction
) -> None:
    """`thing` is the blow, gaze or aura that carries it."""
    condition = affliction.condition or "weakened"
    if adds_nothing(target, affliction) or is_sure_to_die(referee.fight, target):
        return
    if is_spared(target, affliction):
        referee.tell(UNAFFECTED, source.index, target.index, thing, detail=condition)
    elif affliction.against and saves(referee, target, save_terms(target, affliction.against, affliction.save_bonus)):
        referee.tell(SHRUGS_OFF, source.index, target.index, thing, detail=condition)
    else:
        if affliction.condition and not (_takes_out(affliction.condition) and shrugs_off(referee, target)):
            _give_condition(referee, source, target, thing, affliction)
        if affliction.weakens:
            drain_strength(referee, source, target, affliction.weakens)


def _takes_out(condition: str) -> bool:
    return EFFECTS[condition].takes_out or condition == PETRIFIED


def _give_condition(
    referee: AdndReferee, source: AdndCombatant, target: AdndCombatant, thing: str, affliction: Affliction
) -> None:
    effect, rounds = EFFECTS[affliction.condition], LASTING
    if affliction.duration:
        rounds = referee.amount(source.id, DURATION_ROLL, affliction.duration, least=1)
    elif effect.id == STUCK:
        rounds = max(1, WEB_STRENGTH - target.sheet.strength.score)
    give(referee.fight, target, EffectState(effect.id, effect.amount, source=source.index), rounds)
    if effect.id == PETRIFIED:
        slay(referee, target)
    referee.tell(SUCCUMBS, source.index, target.index, thing, rounds, detail=effect.id)
