"""Stat blocks that keep to no book's layout: notes, program data and the source of pages."""

import pytest

from tests.support.stat_lines import entries, read

BLOWS = "1d3/1d3/1d8"
EEL = {"name": "Eel", "hd": "4+1", "ac": 5, "damage": BLOWS}
EELS = [
    "Eel - AC 5, HD 4+1, 2 claws 1d3, bite 1d8",
    "Eel (4+1 HD): AC 5; HD 4+1; Dmg 1d3/1d3/1d8",
    "Eel (4+1 HD)\nAC: 5\nHD: 4+1\nAttacks: claw/claw/bite\nDamage: claw 1d3, bite 1d8",
    "Eel\n| AC | 5 |\n| HD | 4+1 |\n| Damage | 1d3/1d3/1d8 |\n| Treasure | D |",
    "eel: {ac: 5, hitDiceValue: '4+1', dmg: '1d3/1d3/1d8'}",
    "  Eel:\n    ac: 5\n    hd: 4+1\n    attack: [claw, claw, bite]\n    attacks:\n"
    "      - {name: claw, damage: 1d3}\n      - {name: bite, damage: 1d8}",
    "name: Eel\nac: 5\nhd: 4+1\nloot: [[Hoards#E|E]] + 5 po\nactions:\n- name: 2x griffes\n  desc: 2 (1d3) de dégâts\n"
    "- name: morsure\n  desc: 4 (1d8) de dégâts",
    "Eel: AC 5, HD 4+1. 3 attacks: claws 1-3 each + 1-8 bite. ",
    "Eel (4+1 HD, AC 5, claw/claw/bite 1d3/1d3/1d8)",
    "Eel: AC 5 · HD 4d8+1 · Att 2 × claw (1d3), 1 × bite (1d8)",
    "Eel: AC 5; HD 4+1d8 HP; #AT 3; Dmg 1d3 1d3 1d8",
    "Eel: AC 5; HD 4+1; #AT 3; Dmg claw 1d3; claw 1d3; bite 1d8",
    "Eel: AC 5; HD 4+1; Dmg 1d3×2/1d8",
    "Eel: AC 5; HD 4+1; Att/Dmg: 3 @ 1-3/1-3/1-8",
    "Eel : CA 5, DV 4+1, 3 attaques (1d3/1d3/1d8)",
    "Eel\nby Anon\nAC: 5\nHD: 4+1\nMELEE: 2 claws (1d3 each), and bite (1d8)",
    '{"Name": "Eel", "AC": 5, "HD": "4+1", "Attacks": [{"Name": "Claw", "NumberOfAttacks": 2, "Damage": "1d3"},'
    ' {"Name": "Bite", "Damage": "1d8"}]}',
    "Eel\nAC - 5\nHD - 4+1\nDamage - 1d3/1d3/1d8",
    "Eel\nArmor Class......5\nHit Dice......4+1\nDamage......1d3/1d3/1d8",
    "Eel\nAC: 5\nHD: 4+1\nAttacks:\n- Claw x2: 1d3\n- Bite: 1d8",
    "[b]Eel[/b]\n[b]AC:[/b] 5 [b]HD:[/b] 4+1 [b]Dmg:[/b] 1d3/1d3/1d8",
    "Eel | armor_class: 5 | hit_dice: 4+1 | damage: 1d3/1d3/1d8",
    "Monster   AC  HD    Damage\nEel       5   4+1   1d3/1d3/1d8",
    "<h2>Eel</h2><table><tr><th>AC</th>\n<td class='a'>5</td></tr><tr><th>HD</th><td>4+1</td></tr>"
    "<tr><th>Damage</th><td>1d3/1d3/1d8</td></tr></table>",
    '<npc name="Eel">\n<ac type="number">5</ac>\n<hitDice>4+1</hitDice>\n<damage>1d3/1d3/1d8</damage></npc>',
    'name = "Eel"\nac = 5\nhit_dice = "4+1"\ndamage = ["1d3", "1d3", "1d8"]',
    "{ name:'Eel', armor_class:5, hd: '4+1', damage: '1d3/1d3/1d8', }, // a comment",
    '"eel": {"base_ac": 5, "hit_dice": 4, "hp_bonus": 1, "damage_dice": "1d3/1d3/1d8"},',
    '{"id": "eel", "ac": {"ascending": 14, "descending": 5}, "hd": {"count": 4, "die": 8, "modifier": 1}, "combat":'
    ' {"num_attacks": 3, "attacks": [{"name": "Claw (x2)", "damage": {"count": 1, "sides": 3}},'
    ' {"name": "Bite", "damage_min": 1, "damage_max": 8}]}}',
]


@pytest.mark.parametrize("text", EELS)
def test_a_layout(text):
    assert entries(text) == [EEL]


@pytest.mark.parametrize(
    ("text", "keys"),
    [
        ("HD 2; MV 36 m (12 m)", {"move": 12}),
        ("DV 2 ; Mouvement : 4,5 m ; Vol : 72 m", {"move": 1, "flies": 24}),
        ("HD 3d10+2", {"hd": "3+2", "hp": "3d10+2"}),
        ("HD 2d8 HP (~9 HP)", {"hd": 2, "hp": 9}),
        ("THAC0 15; Dmg 1d4", {"hd": 5}),
        ("DV 2 ; TAC0 [Bonus d’attaque] : 18 [+1]", {"thac0": 18}),
        ("HD 2; Dmg long sword +1 (1-8+3)", {"damage": "1d8+3"}),
        (
            "HD 2, Dmg 1d4. Immune to fire/cold. 20% magic resistance.",
            {"immune": ["fire", "cold"], "magic_resistance": 20},
        ),
        ("HD 2, Dmg 1d4, +2 weapon to hit, regenerates 3/round", {"hit_only_by": 2, "regeneration": 3}),
        ("HD 2\nSpecial:\n- Drains 2 levels\n- Regenerates 3 hp a round\nDmg 1d4", {"regeneration": 3}),
        ("HD 2; Dmg 1d4\n\nPoison: save or die.", {"damage": [{"dice": "1d4", "poison": True}]}),
        ("HD 2; Dmg 1d4\n\nIt is immune to fire.", {"immune": ["fire"]}),
        ("HD 2; Dmg 1d4; SD elves are immune to its paralysis", {"immune": None}),
        ("HD 2; Dmg 1d4; Special: immunities, paralyzing touch", {"immune": None}),
        ("HD 2, carries a vial of poison; Dmg 1d4", {"damage": "1d4"}),
        ("HD 2; Dmg 1d4\nSAVES: Poison 10, Petrify 11; Breath 12, Spell 13", {"damage": "1d4", "notes": None}),
        ("HD 2; Dmg 1d4\nWeakness: poison", {"damage": "1d4", "notes": "Weakness: poison"}),
        ("HD 2; SD its ice mask makes it immune to gazes", {"immune": None}),
        ("HD 2; AC 6; Str-12 Dex-15", {"ac": 6, "dexterity_included": True, "strength": 12, "dexterity": 15}),
        ("HD 2; Move: walk 9, fly 0", {"move": 9, "flies": None}),
        ("AC 5 THAC0 17 HD: 4", {"hd": 4, "thac0": 17}),
        ("HD 2; XP 2/35+2/hp", {"xp": 35}),
        ("HD 2, 2d6 appearing, has 3d6 gp", {"damage": None}),
    ],
)
def test_a_figure(text, keys):
    (entry,) = entries(f"Eel: {text}")
    assert {key: entry.get(key) for key in keys} == keys


def test_a_class_before_the_first_label_opens_another_character():
    kay, bo = entries("Kay: human F7, AC 2, hp 40, mace +1\nBo: C3; AC 4; club")
    assert (kay["weapons"], bo["name"], bo["class"], bo["weapons"]) == (["mace+1"], "Bo", "cleric", ["club"])


def test_figures_listed_by_hit_dice_are_no_new_creatures():
    text = "Eel\nHit Dice: 4-7\nTHAC0: 4 HD: 17\n5-7 HD: 15\nDamage: 1-6\nXP Value: 4 HD: 420\n5 HD: 650"
    (eel,) = entries(text, hd="7")
    assert (eel["hd"], eel["thac0"]) == (7, 15)


def test_columns_whose_cells_run_over_several_lines():
    eel, newt = entries(
        "Eel Newt\nArmor Class: 5 7\nHit Dice: 4 2\nDamage/Attack: 1-3/1-3/ 1-4\n1-8\n"
        "Special Defenses: Undead, Undead,\n+3 or better +1 or better\nweapon to hit weapon to hit"
    )
    assert (eel["damage"], eel["hit_only_by"], newt["damage"], newt["hit_only_by"]) == (BLOWS, 3, "1d4", 1)


def test_uses_that_follow_a_list_are_those_of_each_spell():
    (eel,) = entries("Eel: HD 2; SA can cast sleep, web, and bless 2/day each")
    assert [(item["spell"], item["charges"]) for item in eel["items"]] == [("sleep", 2), ("web", 2), ("bless", 2)]


def test_keys_that_are_abilities():
    (eel,) = entries('{"name": "Eel", "hd": 2, "regeneration": 2, "poison": false, "magic_weapon_required": 1}')
    assert eel == {"name": "Eel", "hd": 2, "regeneration": 2, "hit_only_by": 1}


def test_damage_with_no_label_is_said_to_be_derived():
    (eel,) = read("Eel: AC 5, HD 2, bite 1d8")
    assert ("unlabelled-damage", {"typed": "bite 1d8"}) in [(note.key, note.facts) for note in eel.derived]


def test_a_range_before_named_blows_is_their_number():
    assert entries("Knot: AC 5; HD 3; Attacks: 3-6 bites (1d4)")[0]["damage"] == "1d4/1d4/1d4"
