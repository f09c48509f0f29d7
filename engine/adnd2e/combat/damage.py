"""Losing and regaining hit points. Nobody falls here: that waits for the end of the count."""

from engine.adnd2e import events
from engine.adnd2e.combat.modifiers import to_save
from engine.adnd2e.effects.combined import combined
from engine.adnd2e.state import DYING, AdndCombatant, AdndFight, AdndReferee
from engine.adnd2e.tables import DEATHS_DOOR, MASSIVE_DAMAGE
from engine.adnd2e.terms import BURNING, Terms
from engine.core.dice import D20, Purpose
from engine.core.tactics.bosses import damage_taken, shrugs_off


def halved(damage: int) -> int:
    return max(1, damage // 2)


def after_defences(target: AdndCombatant, damage: int, element: str) -> int:
    """What is left of some damage after immunity, resistance and effects."""
    sheet = target.sheet
    if element in sheet.immune:
        return 0
    if element in sheet.resists:
        damage = halved(damage)
    if target.conditions or sheet.abilities:
        for reduced in combined(target).damage_taken:
            damage = reduced(target, damage, element)
    return damage


def lowest_health(fight: AdndFight, target: AdndCombatant) -> int:
    return (
        DEATHS_DOOR if fight.options.deaths_door and not (target.sheet.regeneration or target.sheet.expendable) else 0
    )


def saves(referee: AdndReferee, target: AdndCombatant, terms: Terms, purpose: Purpose = events.SAVE_ROLL) -> bool:
    """Roll a saving throw. One with no terms fails without a roll."""
    if terms and referee.check(target.id, purpose, D20, terms):
        return True
    mark_struck(referee.fight, target)
    return False


def mark_struck(fight: AdndFight, target: AdndCombatant) -> None:
    """Note a hit or a failed save, which can spoil a spell."""
    target.struck = True
    fight.mark_pending(target)


def hurt(referee: AdndReferee, source: AdndCombatant, target: AdndCombatant, damage: int, burning: int = 0) -> int:
    """Take off `damage`, of which `burning` is fire or acid. Returns what was dealt, which for a boss may be less."""
    fight = referee.fight
    if target.boss:
        damage = damage_taken(fight, target, damage)
        burning = min(burning, damage)
        if not damage:
            return 0
    referee.harm(target, damage)
    health = target.health - damage
    if health <= 0:
        lowest = lowest_health(fight, target)
        if health < lowest:
            target.overkill += lowest - health
            health = lowest
    target.health = health
    if damage > target.worst_blow:
        target.worst_blow, target.worst_attacker = damage, source.index
    fight.wounded(target)
    if target.conditions or target.sheet.abilities:
        effects = combined(target)
        for on_hurt in effects.on_hurt:
            on_hurt(referee, target, source, damage, burning)
        if effects.on_struck:
            mark_struck(fight, target)
    if health <= 0 or target.casting_ends:
        mark_struck(fight, target)
    return damage


def burning_part(damage: int, element: str) -> int:
    return damage if element in BURNING else 0


def heal(fight: AdndFight, target: AdndCombatant, points: int) -> int:
    """Returns the points regained. Healing first makes up for what this count's blows took beyond the last point."""
    if target.conditions and any(effect.stops_healing for effect in combined(target).effects):
        return 0
    owed = min(points, target.overkill)
    target.overkill -= owed
    gained = 0 if target.doomed else min(points - owed, target.max_health - target.health)
    target.health += gained
    target.burnt = min(target.burnt, target.max_health - target.health)
    target.conditions.pop(DYING, None)
    fight.mark_pending(target)
    fight.changed()
    return gained


def slay(referee: AdndReferee, target: AdndCombatant) -> None:
    referee.harm(target, 0)
    target.health, target.doomed = min(0, target.health), True
    referee.fight.mark_pending(target)
    referee.fight.changed()


def is_sure_to_die(fight: AdndFight, target: AdndCombatant) -> bool:
    return target.doomed or (target.health <= lowest_health(fight, target) and not target.sheet.regeneration)


def check_shock(referee: AdndReferee, target: AdndCombatant, damage: int) -> None:
    """Massive damage: someone who survives one very large blow must save against death."""
    if damage < MASSIVE_DAMAGE or not referee.fight.options.massive_damage or is_sure_to_die(referee.fight, target):
        return
    if saves(referee, target, to_save(target, "death"), events.MASSIVE_SAVE_ROLL):
        referee.tell(events.SHOCK_SURVIVED, target=target.index)
    elif not shrugs_off(referee, target):
        slay(referee, target)
        referee.tell(events.SHOCK_KILLS, target=target.index)
