"""Saving throws against spells. The rules, the previews and the AI all get their terms here."""

from engine.adnd2e.combat.damage import saves
from engine.adnd2e.combat.modifiers import to_save
from engine.adnd2e.spells.record import Spell
from engine.adnd2e.state import AdndCombatant, AdndReferee
from engine.adnd2e.terms import Terms


def spell_save(target: AdndCombatant, spell: Spell, focus: int) -> Terms:
    """Empty if the target gets no save."""
    if spell.save == "none" or target.sheet.hd.dice < spell.saves_from:
        return ()
    terms = to_save(target, spell.peril, focus, spell)
    return (*terms, ("spell-modifier", -spell.save_modifier)) if terms and spell.save_modifier else terms


def saves_against(referee: AdndReferee, target: AdndCombatant, spell: Spell, focus: int) -> bool:
    return spell.save != "none" and saves(referee, target, spell_save(target, spell, focus))
