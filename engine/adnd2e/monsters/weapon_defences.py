"""Creatures that only silver or magic weapons can hurt, and whether someone has any way of hurting one."""

from engine.adnd2e.combat.damage import after_defences, halved, mark_struck
from engine.adnd2e.effects.record import AdndEffect, define
from engine.adnd2e.events import IMMUNE, define_event
from engine.adnd2e.round.morale_causes import shake_band
from engine.adnd2e.spells.record import Spell
from engine.adnd2e.state import AdndCombatant, AdndFight, AdndReferee
from engine.adnd2e.stats import AdndStats
from engine.adnd2e.tables import HitDice
from engine.adnd2e.weapons import Blow, Weapon
from engine.core.events import Phrase

GLANCES_OFF = define_event("glances-off", "hit-only-by", "miss")

SILVER = 1
"""Weapons are graded: 0 for a plain one, this for silver, and this plus its bonus for a magic one."""
_PLUS_BY_HIT_DICE = {(4, 1): 1, (6, 2): 2, (8, 3): 3, (10, 4): 4}
_PHYSICAL = ("plain", "blunt", "piercing", "cutting")
_SAMPLE_DAMAGE = 10


def _natural_plus(hd: HitDice) -> int:
    return max([plus for least, plus in _PLUS_BY_HIT_DICE.items() if (hd.dice, hd.bonus) >= least], default=0)


def grade_of(wielder: AdndStats, weapon: Weapon) -> int:
    """A great monster's own claws count as a magic weapon. A character's levels do not."""
    plus = weapon.plus or (_natural_plus(wielder.hd) if weapon.natural and not wielder.calling else 0)
    return SILVER + plus if plus else SILVER * weapon.silver


def is_proof(actor: AdndCombatant, target: AdndCombatant, weapon: Weapon, blow: Blow) -> bool:
    needed = target.sheet.abilities.get(HIT_ONLY_BY)
    return needed is not None and blow.element in _PHYSICAL and grade_of(actor.sheet, weapon) < needed


def after_weapon_defences(actor: AdndCombatant, target: AdndCombatant, weapon: Weapon, blow: Blow, damage: int) -> int:
    """What is left of a blow's damage after all of the target's defences."""
    if is_proof(actor, target, weapon, blow):
        return 0
    if HALF_FROM_SILVER in target.sheet.abilities and grade_of(actor.sheet, weapon) == SILVER:
        damage = halved(damage)
    return after_defences(target, damage, blow.element)


def share_of_damage(actor: AdndCombatant, target: AdndCombatant, weapon: Weapon, blow: Blow) -> float:
    return after_weapon_defences(actor, target, weapon, blow, _SAMPLE_DAMAGE) / _SAMPLE_DAMAGE


def is_useless(actor: AdndCombatant, target: AdndCombatant, weapon: Weapon) -> bool:
    """Whether the target's nature stops every one of the weapon's blows."""
    immune = target.sheet.immune
    return all(blow.element in immune or is_proof(actor, target, weapon, blow) for blow in weapon.blows)


def tell_harmless(
    referee: AdndReferee, actor: AdndCombatant, target: AdndCombatant, weapon: Weapon, blow: Blow
) -> None:
    """A hit has done nothing. Someone who has no better means must check morale."""
    fight = referee.fight
    mark_struck(fight, target)
    if is_proof(actor, target, weapon, blow):
        referee.tell(GLANCES_OFF, actor.index, target.index, blow.id, target.sheet.abilities[HIT_ONLY_BY] - SILVER)
    else:
        referee.tell(IMMUNE, actor.index, target.index, blow.id)
    if fight.options.morale and is_powerless(fight, actor):
        shake_band(fight, actor, "powerless")


def usable_spells(who: AdndCombatant) -> list[Spell]:
    """Those that it has memorised, and those of its items."""
    items = [item.spell for item in who.sheet.items.values() if who.left(item.id, item.charges)]
    return [who.sheet.spells[name] for name in who.memorised] + items


def can_harm(actor: AdndCombatant, target: AdndCombatant) -> bool:
    """With a weapon, a spell, an item or a gaze that it still has."""
    sheet = actor.sheet
    if any(actor.left(w.id, w.supply) and not is_useless(actor, target, w) for w in sheet.weapons.values()):
        return True
    # A breath that has been spent may come back.
    if sheet.monster.gaze or "breath-every" in sheet.abilities:
        return True
    return any(spell.damage and spell.element not in target.sheet.immune for spell in usable_spells(actor))


def is_powerless(fight: AdndFight, actor: AdndCombatant) -> bool:
    """Whether there are foes, and it can harm none of them."""
    foes = fight.weakest_foes(actor.side)
    return bool(foes) and not any(can_harm(actor, foe) for foe in foes)


HIT_ONLY_BY = define(
    AdndEffect(
        id="hit-only-by",
        rule="adnd2e.hit-only-by",
        givable=False,
        ends="never",
        stat_line=lambda who: Phrase("stat-hit-only-by", amount=who.sheet.abilities["hit-only-by"] - SILVER),
    )
)

HALF_FROM_SILVER = define(
    AdndEffect(
        id="half-from-silver",
        rule="adnd2e.hit-only-by",
        givable=False,
        ends="never",
        stat_line=lambda who: Phrase("stat-half-from-silver"),
    )
)
