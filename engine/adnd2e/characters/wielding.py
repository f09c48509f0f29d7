"""A weapon in someone's hands: all that Strength, Dexterity, magic, race and training add to it."""

from msgspec.structs import replace

from engine.adnd2e.characters.classes import level_in, warrior_level
from engine.adnd2e.characters.tables import ELVEN_SWORDS, LIGHT_ARMOUR, SPECIALIST_RATES, TWO_WEAPONS
from engine.adnd2e.stats import AdndStats
from engine.adnd2e.tables import DEXTERITY, row
from engine.adnd2e.terms import named, speed_terms
from engine.adnd2e.weapons import BARE_HANDS, Weapon

_SIZES = ("small", "medium", "large")


def is_specialised(sheet: AdndStats, weapon: Weapon) -> bool:
    return bool(weapon.base) and weapon.base == sheet.character.specialised


def specialist_rate(sheet: AdndStats, column: str) -> int:
    """Attacks in two rounds."""
    level = warrior_level(sheet.classes)
    return SPECIALIST_RATES.get(column, SPECIALIST_RATES["other"])[(level >= 7) + (level >= 13)]


def can_pair(main: Weapon, off_hand: Weapon) -> bool:
    """The main weapon must leave a hand free, and be the larger, unless the other is a dagger."""
    if not main.melee or main.natural or main.id == BARE_HANDS or main.size == "large":
        return False
    return off_hand.base == "dagger" or _SIZES.index(off_hand.size) < _SIZES.index(main.size)


def two_weapon_penalties(sheet: AdndStats) -> tuple[int, int]:
    """For the main hand and for the other."""
    if level_in(sheet.classes, "ranger") and sheet.armour.partition("+")[0] in LIGHT_ARMOUR:
        return 0, 0
    reaction = row(DEXTERITY, sheet.dexterity)[0]
    return min(0, TWO_WEAPONS[0] + reaction), min(0, TWO_WEAPONS[1] + reaction)


def wielded(weapon: Weapon, sheet: AdndStats, magic_bonus: bool, two_weapons: int) -> Weapon:
    """A bonus to hit is a negative term: it lowers the face needed. `two_weapons` is this hand's penalty."""
    to_hit, to_damage = sheet.strength.bonuses
    plus = weapon.plus if magic_bonus else 0
    race, expert, thrown = sheet.character.race, is_specialised(sheet, weapon), weapon.thrown
    in_melee = race == "elf" and weapon.base in ELVEN_SWORDS
    from_afar = weapon.family == "bow" if race == "elf" else race == "halfling" and (thrown or weapon.family == "sling")
    quicker = expert and weapon.ranges and weapon.family != "bow"
    return replace(
        weapon,
        delay=speed_terms("speed", weapon.speed, weapon.plus),
        shots=max(weapon.shots, specialist_rate(sheet, weapon.base)) if quicker else weapon.shots,
        melee_needs=named(
            ("strength", -to_hit),
            ("magic", -plus),
            ("race", -in_melee),
            ("specialised", -expert),
            ("two-weapons", -two_weapons),
        ),
        melee_damage=named(("strength", to_damage), ("magic", plus), ("specialised", 2 * expert)),
        missile_needs=named(
            ("strength", -to_hit * thrown),
            ("dexterity", -row(DEXTERITY, sheet.dexterity)[0]),
            ("magic", -plus),
            ("race", -from_afar),
        ),
        missile_damage=named(("strength", to_damage * thrown), ("magic", plus)),
    )
