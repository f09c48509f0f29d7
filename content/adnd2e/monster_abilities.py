"""From the keys of monsters' abilities to the stat block."""

from msgspec.structs import replace

from content.adnd2e.gear import make_affliction, register_name, species_id
from content.adnd2e.monster_forms import AdndCombatantForm, AuraForm
from content.book import EncounterReader
from content.parsing.validation import Place
from engine.adnd2e.monster_stats import NOTES, Aura, MonsterStats, undead_row
from engine.adnd2e.monsters.auras import AURA, GAZE
from engine.adnd2e.monsters.breath import BREATH_EVERY, BREATH_ON
from engine.adnd2e.monsters.magic_resistance import MAGIC_RESISTANCE
from engine.adnd2e.monsters.weapon_defences import HIT_ONLY_BY, SILVER
from engine.adnd2e.spells.record import Item
from engine.adnd2e.stats import REGENERATION, AdndStats
from engine.adnd2e.tables import YARDS_A_ZONE
from engine.adnd2e.weapons import BARE_HANDS, Weapon


def with_abilities(
    sheet: AdndStats, form: AdndCombatantForm, stem: str, reader: EncounterReader, place: Place
) -> AdndStats:
    """`stem` is the combatant's id, without its number."""
    species = species_id(form.species, reader) if form.species else ""
    is_individual = sheet.calling or not (form.use or form.count)
    monster = MonsterStats(
        species=species,
        evil=form.evil,
        band=form.band or species or ("characters" if is_individual else form.use or stem),
        weapon_bonus=form.weapon_bonus,
        gaze=_aura(form.gaze, GAZE, reader, place),
        aura=_aura(form.aura, AURA, reader, place),
    )
    return replace(
        sheet,
        weapons={thing: _with_bonus(weapon, form.weapon_bonus) for thing, weapon in sheet.weapons.items()},
        items=_with_breaths(sheet.items, form, place),
        regeneration=form.regeneration,
        abilities=sheet.abilities | _abilities(form),
        immune=(*sheet.immune, *form.immune),
        resists=(*sheet.resists, *form.resists),
        undead=undead_row(sheet.hd) if form.undead is True else form.undead or "",
        monster=monster,
    )


def register_notes(form: AdndCombatantForm, reader: EncounterReader) -> str:
    """Record the notes in both languages, and return them in English."""
    if form.notes is None:
        return ""
    reader.name(NOTES + form.notes.into("en"), form.notes)
    return form.notes.into("en")


def _abilities(form: AdndCombatantForm) -> dict[str, int]:
    needed = form.hit_only_by
    amounts = {
        REGENERATION: form.regeneration,
        MAGIC_RESISTANCE: form.magic_resistance,
        HIT_ONLY_BY: SILVER if needed == "silver" else needed and SILVER + needed,
        GAZE: int(form.gaze is not None),
        AURA: int(form.aura is not None),
        BREATH_EVERY: form.breath_every if form.breath_every > 1 else 0,
        BREATH_ON: form.breath_on,
    }
    return {name: amount for name, amount in amounts.items() if amount} | dict.fromkeys(form.quirks, 1)


def _aura(form: str | AuraForm | None, key: str, reader: EncounterReader, place: Place) -> Aura | None:
    """A condition alone stands for a gaze of 10 yards or an aura in its owner's zone, which a save negates."""
    if form is None:
        return None
    if isinstance(form, str):
        form = AuraForm(condition=form, save=True, range=YARDS_A_ZONE if key == GAZE else 0)
    affliction = make_affliction(form, reader, place.at(key))
    if affliction is None:
        raise place.at(key).complain("needs-affliction")
    thing = register_name("", form.name, 0, reader, place.at(key)) if form.name else key
    return Aura(thing, affliction, form.range // YARDS_A_ZONE)


def _with_bonus(weapon: Weapon, bonus: int) -> Weapon:
    """Like Strength, it counts in melee and for what is thrown."""
    if not bonus or weapon.natural or weapon.id == BARE_HANDS:
        return weapon
    term = (("brawn", bonus),)
    thrown = weapon.missile_damage + term if weapon.thrown else weapon.missile_damage
    return replace(weapon, melee_damage=weapon.melee_damage + term, missile_damage=thrown)


def _with_breaths(items: dict[str, Item], form: AdndCombatantForm, place: Place) -> dict[str, Item]:
    """A breath that must come back has one charge."""
    breaths = [item for item in items.values() if item.kind == "breath"]
    if not breaths and (form.breath_on or form.breath_every > 1) and not form.use:
        raise place.at("breath_on" if form.breath_on else "breath_every").complain("needs-breath")
    return items | {item.id: replace(item, charges=1) for item in breaths} if form.breath_every > 1 else items
