"""Resolves an assault: the roll to hit, the hit's location and damage, and area attacks."""

from collections.abc import Sequence

from engine.core.dice import D10, D100, Purpose
from engine.core.events import EventType
from engine.core.fight import LASTING, SURRENDERED, UP
from engine.core.roller import Contender
from engine.core.tactics.bosses import is_warded
from engine.core.tactics.ground import light
from engine.existence import events
from engine.existence.combat.bosses import resists
from engine.existence.combat.damage import add_condition, end_lost_holds, lose_energy, remove_conditions
from engine.existence.combat.hit_table import DROPS, PARTS, TOPS, Injury, hand_of, injury_from
from engine.existence.combat.modifiers import AREA, AttackMode, attack_terms_on, damage_terms_on, parry_terms
from engine.existence.combat.parry import parries
from engine.existence.combat.weapons import drop, is_paired
from engine.existence.conditions import EFFECTS, FLEEING, can_parry, effects_of, ended_by, react, reacts_to
from engine.existence.state import ExistenceCombatant, ExistenceFight, ExistenceReferee
from engine.existence.stats import Weapon

_RIDING = Purpose("riding", "existence.mounted")
_PARRY = Purpose("parry", "existence.assault")
_NO_PARRY = Purpose("parry", "existence.parry-limit")
_LOCATION = Purpose("location", "existence.hit-table")
_DAMAGE = Purpose("damage", "existence.hit")
_BLAST = Purpose("damage", AREA.rule)
_HEAD_SAVE = Purpose("constitution", "existence.called-shot")

_CLOSE = 2

SAVED_PARTS = ("head", "neck")
"""Where the `called_head_save` switch allows a constitution roll."""


def roll_to_hit(
    referee: ExistenceReferee,
    attacker: ExistenceCombatant,
    weapon: Weapon,
    mode: AttackMode,
    target: ExistenceCombatant,
) -> bool:
    """Roll to hit one target. This logs a miss; the caller logs a hit."""
    if not weapon.range and attacker.index not in target.beset_by:
        target.beset_by += (attacker.index,)
    if not _passes_riding_roll(referee, attacker):
        return False
    [hit] = _roll(referee, attacker, weapon, mode, [target])
    if target.conditions:
        remove_conditions(target, ended_by(target, "assaulted"))
    if not hit:
        event = _miss_event(attacker, weapon, mode, target)
        referee.tell(event, attacker.index, target.index, weapon.id, detail="close" if _was_close(referee) else "")
        if not weapon.range:
            react(referee, attacker, "misses-in-melee", target)
            if target.conditions and _has_parried(target, attacker):
                react(referee, target, "parries-in-melee", attacker)
    elif referee.rolls and referee.rolls[0].natural:
        referee.tell(events.NATURAL_TEN, attacker.index, target.index)
    return hit


def _was_close(referee: ExistenceReferee) -> bool:
    """Whether the attack just rolled would have hit with `_CLOSE` more. Only the wording depends on it."""
    if not referee.rolls:
        return False
    attack = referee.rolls[0]
    return attack.needed is not None and attack.needed - attack.total <= _CLOSE


def _passes_riding_roll(referee: ExistenceReferee, attacker: ExistenceCombatant) -> bool:
    if not attacker.stats.mounted:
        return True
    steady = referee.under(attacker.id, _RIDING, D100, [("riding", attacker.stats.riding)])
    referee.tell(events.KEEPS_SEAT if steady else events.JOLTED, attacker.index)
    return steady


def _roll(
    referee: ExistenceReferee,
    attacker: ExistenceCombatant,
    weapon: Weapon,
    mode: AttackMode,
    targets: Sequence[ExistenceCombatant],
) -> list[bool]:
    defences = []
    for target in targets:
        if parries(referee, target, attacker, weapon, mode):
            defences.append(Contender(target.id, _PARRY, parry_terms(referee.fight, target, attacker, mode)))
        else:
            defences.append(Contender(target.id, _NO_PARRY, (), referee.fight.bare_die))
        for effect in effects_of(target) if target.conditions else ():
            if effect.on_attacked:
                effect.on_attacked(referee, target, attacker)
    attack = Contender(attacker.id, mode.purpose, attack_terms_on(referee.fight, attacker, weapon, mode, targets[0]))
    return referee.opposed(D10, attack, defences, ace=True)


def _miss_event(
    attacker: ExistenceCombatant, weapon: Weapon, mode: AttackMode, target: ExistenceCombatant
) -> EventType:
    if mode.name in events.FOILED:
        return events.FOILED[mode.name]
    for name in attacker.conditions:
        if event := EFFECTS[name].miss_event:
            return event
    if weapon.range:
        return events.SHOT_MISSES
    return events.PARRIED if _has_parried(target, attacker) else events.MISSES


def _has_parried(target: ExistenceCombatant, attacker: ExistenceCombatant) -> bool:
    return (attacker.index in target.parrying or target.is_guarding) and can_parry(target)


def apply_hit(
    referee: ExistenceReferee,
    attacker: ExistenceCombatant,
    weapon: Weapon,
    target: ExistenceCombatant,
    called: str = "",
) -> None:
    """Roll the location (unless it was `called`) and the damage, then apply the body part's effect."""
    part = called or PARTS[referee.table(attacker.id, _LOCATION, D100, TOPS)]
    terms = damage_terms_on(referee.fight, attacker, weapon, target)
    damage = referee.amount(attacker.id, _DAMAGE, weapon.damage, terms, least=1)
    where = "body" if part in target.stats.lacks else part
    how = events.HIT_CALLED if called else _hit_event(attacker, weapon)
    lose_energy(referee, target, damage, how, attacker.index, weapon.id, where)
    if target.boss and is_warded(referee.fight, target):
        return
    if (injury := injury_from(attacker, weapon, target, part)) and target.present:
        _apply_injury(referee, target, injury, part, called)
    react(referee, attacker, "hits-from-afar" if weapon.range else "hits-in-melee", target)


def _apply_injury(
    referee: ExistenceReferee, target: ExistenceCombatant, injury: Injury, part: str, called: str
) -> None:
    may_resist = called in SAVED_PARTS and referee.fight.called_head_save
    if may_resist and referee.under(target.id, _HEAD_SAVE, D100, [("constitution", target.stats.constitution)]):
        referee.tell(events.SHRUGS_OFF, target.index, detail=target.status)
    elif injury.condition == DROPS:
        if fallen := drop(target, hand_of(part)):
            referee.tell(events.LETS_FALL, target.index, thing=fallen.id)
    elif (may_resist or _takes_effect(target, injury)) and not resists(referee, target, *injury):
        _injure(referee, target, injury)


def _takes_effect(target: ExistenceCombatant, injury: Injury) -> bool:
    """A lasting wound cannot be suffered twice, and a temporary one is ignored on someone who is already out."""
    if target.conditions.get(injury.condition) == LASTING:
        return False
    return target.status == UP or injury.turns == LASTING


def _hit_event(attacker: ExistenceCombatant, weapon: Weapon) -> EventType:
    if weapon.unarmed:
        return events.HIT_UNARMED
    return events.HIT_PAIRED if not weapon.range and is_paired(attacker, weapon) else events.HITS[weapon.kind]


def _injure(referee: ExistenceReferee, target: ExistenceCombatant, injury: Injury) -> None:
    effect = EFFECTS[injury.condition]
    add_condition(referee.fight, target, *injury)
    lasting = events.CRIPPLED if injury.turns == LASTING else events.INJURED
    how = events.FELLED if effect.unconscious else lasting
    referee.tell(how, target.index, amount=injury.turns, detail=injury.condition)
    if effect.on_gained:
        effect.on_gained(referee, target)
    end_lost_holds(referee, target)


def caught_in_blast(
    fight: ExistenceFight, thrower: ExistenceCombatant, target: ExistenceCombatant
) -> list[ExistenceCombatant]:
    """Everyone in the target's zone, the thrower too. In a parting shot, only the fugitives."""
    # The thrower may be a copy, placed in the zone that it would step to.
    everyone = [thrower if c.index == thrower.index else c for c in fight.combatants]
    there = [c for c in everyone if c.zone == target.zone and c.present and c.status != SURRENDERED]
    if fight.phase == "flight":
        there = [c for c in there if FLEEING in c.conditions and c.side == target.side]
    return there


def area_attack(
    referee: ExistenceReferee, thrower: ExistenceCombatant, weapon: Weapon, target: ExistenceCombatant
) -> None:
    """An area attack: one attack roll, a parry each, one damage roll, and no hit table."""
    if not _passes_riding_roll(referee, thrower):
        return
    victims = caught_in_blast(referee.fight, thrower, target)
    hits = _roll(referee, thrower, weapon, AREA, victims)
    referee.tell(events.THROWS, thrower.index, target.index, weapon.id)
    damage = referee.amount(thrower.id, _BLAST, weapon.damage, least=1) if any(hits) else 0
    struck = [victim for victim, hit in zip(victims, hits, strict=True) if hit]
    # All are struck at once: a ward outlasts its keeper, and a relic its thrower, who may fall to the same blast.
    struck.sort(key=lambda who: (not is_warded(referee.fight, who), who is thrower and reacts_to(who, "blasts")))
    for victim in struck:
        lose_energy(referee, victim, damage, events.BLASTED, thrower.index, weapon.id)
        react(referee, thrower, "blasts", victim)
    if spared := tuple(victim.index for victim, hit in zip(victims, hits, strict=True) if not hit):
        referee.tell(events.DODGES_BLAST, others=spared)
    if referee.fight.ground and referee.fight.phase != "flight":
        light(referee, target.zone)
