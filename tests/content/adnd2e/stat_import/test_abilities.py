"""Special abilities and characters, as `import` reads them."""

import pytest

from content.encounters import parse_encounter
from content.i18n.language import language
from content.library.stat_import import account
from tests.support.commands import run
from tests.support.stat_lines import HEAD, SAY, entries, read

HELD = {"condition": "paralysed", "duration": "1d6+2", "against": "paralysis"}
PLAIN = {"name": "Beast", "hd": 4, "damage": "1d4/1d8"}


def blows(first, second):
    return {"damage": [{"dice": "1d4"} | first, {"dice": "1d8"} | second]}


@pytest.mark.parametrize(
    ("fields", "keys"),
    [
        ("SA Paralyzation", blows(HELD, HELD)),
        ("SA paralysis for 2-8 turns", blows(*[HELD | {"duration": "(2d4)x10"}] * 2)),
        ("SA poison", blows({}, {"poison": True})),
        ("SA poison (2d6, save at +2)", blows({}, {"poison": "2d6", "save_bonus": 2})),
        ("SA drains two levels", blows({"drain": 2}, {"drain": 2})),
        ("AS absorption d’énergie", blows({"drain": 1}, {"drain": 1})),
        ("SA gaze turns to stone", {"gaze": "petrified"}),
        ("touch causes paralysis;\nimmune to sleep", blows(HELD, HELD) | {"immune": ["sleep"]}),
        ("SA paralysis (elves immune)", blows(*[HELD | {"spares": ["elf"]}] * 2)),
        ("SD regenerates 3 hp/round", {"regeneration": 3}),
        ("SD immune to cold, poison, and charm", {"immune": ["cold", "poison", "charm"]}),
        ("DS immunisé contre le feu, le sommeil", {"immune": ["fire", "sleep"]}),
        ("SD half damage from edged weapons", {"resists": ["cutting"]}),
        ("SD blunt weapons do half damage", {"resists": ["blunt"]}),
        ("SD +2 or better weapon to hit", {"hit_only_by": 2}),
        ("SD hit only by silver, or +1 weapons", {"hit_only_by": "silver"}),
        ("SD immune to normal weapons", {"hit_only_by": 1}),
        ("DS armes magiques requises", {"hit_only_by": 1}),
        ("SD undead, turned as wight", {"undead": "wight"}),
        ("MR 35%", {"magic_resistance": 35}),
        ("SA Nil; SD None; MR Standard", {}),
    ],
)
def test_an_ability_is_kept(fields, keys):
    assert entries(f"Beast: HD 4; Dmg 1-4/1-8; {fields}") == [PLAIN | keys]


@pytest.mark.parametrize(
    ("label", "text"),
    [
        ("SA", "stench (save vs poison)"),
        ("SA", "poison gas"),
        ("SA", "blood drain"),
        ("SA", "breath weapon"),
        ("SA", "+2 to hit with weapons"),
        ("SA", "controls undead"),
        ("SD", "not immune to fire"),
        ("SD", "immune to normal fire"),
        ("SD", "90% resistant to sleep"),
        ("SD", "regenerates 1 hp per turn"),
        ("SD", "poisonous skin"),
        ("SD", "+2 to saves against magic weapons"),
    ],
)
def test_what_only_sounds_like_an_ability_goes_to_the_notes(label, text):
    assert entries(f"Beast: HD 4; Dmg 1-4/1-8; {label} {text}") == [PLAIN | {"notes": text}]


def test_resistance_to_some_spells_is_not_magic_resistance():
    assert entries("Beast: HD 4; Dmg 1-4/1-8; MR 90% to sleep") == [PLAIN | {"notes": "MR: 90% to sleep"}]


def test_poison_stays_on_the_blow_that_it_is_printed_with():
    (entry,) = entries("Beast: HD 4; Atk 1 sting (1d4 + poison), 1 bite (1d8); SA poison")
    assert entry["damage"] == [{"dice": "1d4", "poison": True}, {"dice": "1d8"}]


def test_a_breath_and_a_power():
    (entry,) = entries("Beast: HD 4; SA breathes frost for 4d6 twice a day, web 3/day, teleport at will")
    breath, web = entry["items"]
    assert (breath["charges"], breath["spell"]["damage"], breath["spell"]["element"]) == (2, "4d6", "cold")
    assert (web["spell"], web["charges"], entry["notes"]) == ("web", 3, "teleport at will")


def test_see_below_looks_in_the_description():
    text = "Beast\nHIT DICE: 4\nSPECIAL DEFENSES: See below\nIt is immune to fire. Its victims are immune to cold."
    (entry,) = entries(text)
    assert entry["immune"] == ["fire"]
    assert entry["notes"].endswith("Its victims are immune to cold")


@pytest.mark.parametrize(("name", "row"), [("Marsh ghoul", "ghoul"), ("Zombie, sea", "zombie"), ("Ghost crab", None)])
def test_the_undead_are_known_by_name(name, row):
    assert entries(f"{name}: HD 2")[0].get("undead") == row


def test_each_assumption_is_told():
    (creature,) = read("Beast: HD 60 hp; Dmg 1-4/1-8; SA poison, paralysis; SD regeneration")
    told = " ".join(account(creature, SAY)["derived"])
    for words in ("count as 13 Hit Dice", "a failed save kills", "on the blow of 1d8", "1d6+2 rounds", "1 a round"):
        assert words in told


@pytest.mark.parametrize(
    ("line", "keys"),
    [
        ("Ila (F5/M4): hp 20", {"class": "fighter/mage", "level": "5/4"}),
        ("Ila: hp 20; half-elf F/MU 5/4", {"class": "fighter/mage", "level": "5/4", "race": "half-elf"}),
        ("Ila, 7th-level dwarf cleric: hp 20", {"class": "cleric", "level": 7, "race": "dwarf"}),
        ("Ila\n4th-Level Fighter / 2nd Level Thief\nhp 20", {"class": "fighter/thief", "level": "4/2"}),
        ("ILA 3RD LEVEL CLERIC\nHP 20\nShe carries a mace +2.", {"class": "cleric", "level": 3, "weapons": ["mace+2"]}),
        ("Ila (voleuse niveau 3) : pv 20", {"class": "thief", "level": 3}),
        (
            "Ila\nRace: Elf\nClass: Fighter/Thief\nLevel: 2/3\nhp: 20",
            {"class": "fighter/thief", "level": "2/3", "race": "elf"},
        ),
        (
            "Ila (C3): hp 20; S 9, I 11, W 17, D 8, C 15, Ch 12; mace +1, sling; "
            "Spells: bless (x2), light, hold person",
            {"class": "cleric", "level": 3, "strength": 9, "wisdom": 17, "dexterity": 8, "constitution": 15}
            | {"weapons": ["mace+1", "sling"], "spells": ["bless", "bless", "hold-person"], "notes": "light"},
        ),
    ],
)
def test_a_character(line, keys):
    assert entries(line) == [{"name": "Ila", "hp": 20} | keys]


@pytest.mark.parametrize(
    ("figures", "thac0", "damage"),
    [
        # A fighter of level 7 has THAC0 14, and 18/00 gives +3 to hit and +6 to damage.
        ("THAC0 11; Dmg 1d10+7", 11, [(8, 17)]),
        ("THAC0 14; Dmg 1d10", 11, [(7, 16)]),
        ("#AT 2; Dmg 1d8+6/1d4", 11, [(7, 14), (1, 4)]),
    ],
)
def test_strength_is_counted_once(figures, thac0, damage, capsys):
    printed = run(capsys, "import", f"Brute: F7; hp 40; Str 18/00; {figures}").out
    sheet = parse_encounter(HEAD + printed).opening.combatants[1].sheet
    (weapon,) = sheet.weapons.values()
    to_hit, to_damage = (sum(value for _, value in terms) for terms in (weapon.melee_needs, weapon.melee_damage))
    assert sheet.thac0 + to_hit == thac0
    assert [(blow.damage.lowest + to_damage, blow.damage.highest + to_damage) for blow in weapon.blows] == damage


def test_figures_that_include_strength_stay_as_printed():
    (entry,) = entries("Brute: F7; hp 40; THAC0 11; Str 18/00; Dmg 1d10+7")
    assert (entry["thac0"], entry["damage"]) == (11, "1d10+7")


def test_characters_as_a_party(capsys):
    printed = run(capsys, "import", "Ila (F5): hp 20\nOdo (T2): hp 7", "--as-party").out
    fight = parse_encounter('rules = "adnd2e"\nenemies = [{ use = "orc" }]' + printed).opening
    assert [c.id for c in fight.combatants if c.side == "party"] == ["ila", "odo"]


def test_a_description_is_left_out_if_the_block_lists_its_own_abilities():
    text = "Beast\nHIT DICE: 4\nATTACKS: 1\nDAMAGE: 1-8\nSPECIAL DEFENSES: Nil\nIt is immune to fire."
    assert entries(text) == [{"name": "Beast", "hd": 4, "damage": "1d8"}]


def test_a_french_character_is_read_and_told_in_french():
    (ila,) = read("Ila (clerc humain niveau 3) : CA 4 ; pv 20 ; masse ; Sorts : soins des blessures légères (x2)")
    (entry,) = ila.entries
    assert (entry["class"], entry["level"], entry["spells"]) == ("cleric", 3, ["cure-light-wounds"] * 2)
    told = account(ila, language("fr", "adnd2e"))["read"]
    assert ("clerc humain niveau 3 → clerc 3" in told, "masse" in told) == (True, True)
