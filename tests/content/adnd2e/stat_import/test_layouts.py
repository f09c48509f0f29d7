"""The same two creatures, in each of the layouts that `import` reads."""

import json

import pytest

from content.mistakes import BadInput
from tests.support.stat_lines import entries, read

NEWT = {"name": "Cave newt", "hd": "1-1", "ac": 7, "damage": "1d4"}
EEL = {"name": "Silt eel", "hd": "5+2", "ac": -1, "damage": "1d3/1d3/2d6"}
RECORDS = [
    {"name": "Cave newt", "armorClass": 7.0, "hit_dice": "1-1", "damage": "1-4"},
    {"name": "Silt eel", "stats": {"AC": -1, "HD": "5+2", "damage": ["1d3", "1d3", "2d6"]}},
]
LAYOUTS = {
    "pdf": "CAVE NEWT\nFREQUENCY Rare\nNO.\nENCOUNTERED 2d4\nARMOUR CLASS 7 [13]\n"
    "HIT DICE 1-1\nMELEE ATTACKS 1 bite (1d4)\n"
    "It hides in pools, where any blow does half\ndamage 1 time in 6. Its belly\nis AC 9 when it leaps.\n"
    "SILT EEL\nHABITS Lazy\nARMOUR CLASS −1 [21]\nHIT DICE 5+2\nMELEE ATTACKS 2 claws (1d3)\nand 1 bite (2d6)",
    "values under labels": "Cave newt\nArmor Class\n7\nHit Dice\n1-1\nDamage\n1-4\n\n"
    "Silt eel\nARMOR CLASS:\nHIT DICE:\nDAMAGE:\n-1\n5+2\n1-3/1-3/2-12",
    "markdown lists": "# Cave newt\n* **Armor Class:** 7\n* **Hit Dice**: 1-1\n* **Damage:** 1-4\n\n---\n\n"
    "## Silt eel\n- *AC*: -1\n- *HD*: 5+2\n- *Damage*: 1-3/1-3/2-12",
    "markdown tables": "## Cave&nbsp;newt\n| Stat | Value |\n|---|---|\n"
    "| **AC** | 7 |\n| HD | 1-1 |\n| Damage | 1-4 |\n"
    "## Silt eel\n| AC | HD | Damage |\n|:-|:-|:-|\n| -1 | 5+2 | 1-3/1-3/2-12 |",
    "markdown columns": "| | Cave newt | Silt eel |\n|-|-|-|\n|AC|7|-1|\n|HD|1-1|5+2|\n|Damage|1-4|1-3/1-3/2-12|",
    "wiki table": '{| class="wikitable"\n! Name !! AC !! HD !! Damage\n|-\n'
    "| [[Newt|Cave newt]] || 7 || 1-1 || 1-4\n|-\n"
    '| Silt eel\n| align="right" | -1\n| 5+2\n| 1-3/1-3/2-12\n|}',
    "wiki template": "{{Creature\n|name1 = Cave newt\n|armorclass1 = 7\n|hitdice1 = 1-1\n|damageattack1 = 1-4\n"
    "|name2 = Silt eel\n|armorclass2 = -1\n|hitdice2 = 5+2\n|damageattack2 = 1-3/1-3/2-12}}",
    "tabs": "\tCave newt\tSilt eel\nARMOR CLASS:\t7\t-1\nHIT DICE:\t1-1\t5+2\nDAMAGE/ATTACK:\t1-4\t1-3/1-3/2-12",
    "spaces": "CAVE NEWT   SILT EEL\nARMOUR CLASS 7 [13] -1 [21]\nHIT DICE 1-1 5+2\n"
    "MELEE ATTACKS 1 bite (1d4) 2 claws (1d3)\nand 1 bite (2d6)",
    "csv": 'My monsters,,,\n\nMonster,AC,Hit Dice,Damage\nCave newt,7,1-1,1-4\n,,,\nSilt eel,-1,5+2,"1-3, 1-3, 2-12"',
    "french csv": "Nom;CA;DV;Dégâts\nCave newt;7,0;1-1;1-4\nSilt eel;-1;5+2;1-3/1-3/2-12",
    "csv in columns": "Name,Cave newt,Silt eel\nAC,7,-1\nHD,1-1,5+2\nDamage,1-4,1-3/1-3/2-12",
    "json": json.dumps({"monsters": RECORDS}, indent=2),
    "json lines": "\n".join(map(json.dumps, RECORDS)),
    "json by name": '{"Cave newt": {"ac": 7, "hd": "1-1", "attacks": [{"name": "bite", "damage": "1d4"}]}, "Silt eel": '
    '{"ac": -1, "hd": "5+2", "attacks": [{"count": 2, "name": "claw", "damage": "1d3"}, {"damage": "2d6"}]}}',
    "yaml": "- name: Cave newt\n  ac: 7\n  hd: 1-1\n  damage: 1-4\n- name: Silt eel\n  ac: -1\n  hd: 5+2\n  damage:\n"
    "    - 1d3\n    - 1d3\n    - 2d6",
    "front matter": "---\nname: Cave newt\nac: 7\nhit_dice: 1-1\ndamage: 1d4\n---\nIt is shy.\n"
    '---\nname: "Silt eel"\nac: -1\nhit_dice: "5+2"\ndamage: [1d3, 1d3, 2d6]\n---',
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_layout(layout):
    assert entries(LAYOUTS[layout]) == [NEWT, EEL]


def test_creatures_side_by_side_are_asked_about_apart():
    text = "\tNewt\tEel\nHD:\t1 to 3\t4 to 6\nAC:\t7\t5"
    assert [creature.questions[0].choices for creature in read(text)] == [["1", "2", "3"], ["4", "5", "6"]]


def test_a_name_that_begins_like_a_label():
    assert entries("Class D imp\nARMOR CLASS: 0\nHIT DICE: 9") == [{"name": "Class D imp", "hd": 9, "ac": 0}]


def test_a_word_broken_at_the_end_of_a_line():
    (entry,) = entries("Newt\nHIT DICE: 2\nSPECIAL DEFENSES: Regen-\nerates 2 hp a round\nMOVE: 6")
    assert entry["regeneration"] == 2


def test_a_block_that_cannot_be_read_gives_text_that_can_be_mended():
    _, bad = read("Name,AC,HD,Damage\nCave newt,7,1-1,1-4\nSilt eel,15,5+2,1-3/1-3/2-12")
    assert [mistake.line for mistake in bad.mistakes] == [3]
    assert entries(bad.text.replace("15", "-1")) == [EEL]


@pytest.mark.parametrize(
    ("text", "key"),
    [
        ('{"a":' * 3000 + "1" + "}" * 3000, "nested-too-deeply"),
        ("name: " + "[" * 100 + "]" * 100, "nested-too-deeply"),
        ("- name: &a Orc\n  hd: 1\n- name: *a\n  hd: 2", "stat-yaml-alias"),
        ("AC\t" + "1\t" * 300, "stat-too-many-columns"),
    ],
    ids=["json", "yaml", "alias", "columns"],
)
def test_data_past_the_limits_is_refused(text, key):
    with pytest.raises(BadInput, match=key):
        read(text)
