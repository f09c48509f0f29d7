"""Rough, quick estimates of what a spell will do, and of how dangerous its caster is."""

from math import ceil

from engine.adnd2e.ai.estimates import Estimate, chance, damage_share
from engine.adnd2e.combat.modifiers import is_helpless
from engine.adnd2e.effects.bearers import effects_of
from engine.adnd2e.effects.cover import halves_blasts
from engine.adnd2e.spells.kinds import damage_factor, takes_out
from engine.adnd2e.spells.record import Spell
from engine.adnd2e.spells.resolution import first_few, is_attack, is_immune, rolls_to_hit, to_touch, within_budget
from engine.adnd2e.spells.saves import spell_save
from engine.adnd2e.spells.shapes import SHAPES, victims
from engine.adnd2e.state import AdndCombatant, AdndFight
from engine.core.orders import Order
from engine.core.tactics.bosses import is_warded, would_shrug_off

WORTH_OF_RESOLVE = 0.1
"""The share of a spell's worth that is left when a boss will shrug it off."""


def likely_victims(fight: AdndFight, caster: AdndCombatant, spell: Spell, order: Order) -> list[AdndCombatant]:
    found = victims(fight, caster, spell, order)
    if spell.most_caught:
        found = first_few(found, spell, ceil(spell.most_caught.mean))
    return within_budget(found, spell, spell.hit_dice.mean) if spell.hit_dice else found


def spell_estimate(
    fight: AdndFight, caster: AdndCombatant, target: AdndCombatant, spell: Spell, focus: int = 0
) -> Estimate:
    if is_immune(target, spell) or target.has(spell.stopped_by):
        return 0, 0
    if target.boss and not spell.helpful and is_warded(fight, target):
        return 0, 0
    save = spell_save(target, spell, focus)
    hits, unsaved = 1.0, 1 - chance(save) if save else 1
    if rolls_to_hit(fight, spell) and not is_helpless(target):
        hits = chance(to_touch(fight, caster, target, spell), fight.options.natural_rolls)
    for effect in effects_of(target) if target.conditions or target.sheet.abilities else ():
        if effect.gets_through and effect.stops_spells and is_attack(spell):
            hits *= effect.gets_through(target)
        if effect.resists_spell and not spell.helpful:
            hits *= 1 - effect.resists_spell(target, spell)
    if not spell.damage:
        if target.boss and takes_out(spell) and would_shrug_off(fight, target):
            hits *= WORTH_OF_RESOLVE
        return 0 if spell.dispels else hits * unsaved, 0
    after_save = (1 + unsaved) / 2 if spell.save == "half" else unsaved
    if spell.dodgeable and halves_blasts(target):
        after_save = unsaved / 2
    damage = spell.damage.mean * damage_factor(target, spell) * damage_share(target, spell.element) * after_save
    return hits, damage + (spell.impact.mean if spell.impact else 0)


def menace(fight: AdndFight, who: AdndCombatant) -> float:
    """About how much damage it does in a round."""
    sheet = who.sheet
    arms = sheet.harm_with_arms[fight.options.multiple_attacks]
    if who.wind_ups:
        arms += wind_up_harm(who)
    if not (who.memorised or sheet.items):
        return arms
    spells = [sheet.spells[name] for name in who.memorised]
    spells += [item.spell for item in sheet.items.values() if who.left(item.id, item.charges)]
    return max(arms, (arms + max(map(_potency, spells), default=0)) / 2)


def wind_up_harm(who: AdndCombatant) -> float:
    """About what its wind-ups add to its damage in a round, given that some are answered."""
    harms = [
        sum(result.dice.mean for result in wind_up.results if result.dice) / (wind_up.every + (wind_up.at == "target"))
        for wind_up in who.wind_ups
    ]
    return max(harms) * 0.8


def _potency(spell: Spell) -> float:
    if spell.damage:
        return spell.damage.mean * (spell.most if SHAPES[spell.shape].repeats else 1.5)
    return spell.level * (1.5 if spell.helpful else 3)
