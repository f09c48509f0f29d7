"""Creatures whose figures are told in sentences."""

import pytest

from tests.support.stat_lines import entries, read

EEL = {"name": "Silt eel", "hd": 4, "hp": 19, "ac": 5, "damage": "1d6"}


@pytest.mark.parametrize(
    "text",
    [
        "The thing in the well is a silt eel. Treat it as armor class 5 with four hit dice (19 hit points). "
        "It bites for 1-6 points of damage.",
        "My silt eel has an armor\nclass of 5, gets 4 eight-sided hit dice and 19 hp, and does 1-6 with its bite.",
        "Silt eel\n\nJe lui donne une CA de 5 et 4 dés de vie (19 points de vie). Elle mord pour 1d6.",
        "The silt eel has AC 5, 4 Hit Dice and 19 hit points. It bites for 1d6 damage.",
        "Each cell holds a silt eel. Each is AC 5, has 4 HD and 19 hit points, and inflicts 1-6 hit points of damage.",
    ],
)
def test_figures_in_sentences(text):
    (entry,) = entries(text)
    assert {key: entry[key] for key in EEL} == EEL


def test_the_report_quotes_the_paragraph():
    text = "The eel has an armor class of 5 and 4 hit dice."
    assert ("from-description", {"typed": text}) in [(note.key, note.facts) for note in read(text)[0].derived]


def test_a_paragraph_for_each_creature():
    text = "The eel has an armor class of 5 and 4 hit dice.\n\nIt rains.\n\nThe newt is armor class 7, with 2 hit dice."
    assert [(entry["name"], entry["ac"], entry["hd"]) for entry in entries(text)] == [("Eel", 5, 4), ("Newt", 7, 2)]


def test_sentences_under_a_block_are_its_description():
    text = "Eel\nAC: 7\nHD: 1\n\nThe leader has an armor class of 5 and 4 hit dice."
    assert [(entry["ac"], entry["hd"]) for entry in entries(text)] == [(7, 1)]


@pytest.mark.parametrize(
    ("text", "keys"),
    [
        ("It has a THACO of 17. It attacks once each round for 2d4 points of damage.", {"thac0": 17, "damage": "2d4"}),
        ("Its bite inflicts 1 point of damage.", {"damage": "1"}),
        (
            "It has 35 percent magic resistance and regenerates 1 hp a round while it is wet.",
            {"magic_resistance": 35, "regeneration": None},
        ),
    ],
)
def test_what_else_the_sentences_give(text, keys):
    (entry,) = entries(f"The eel has an armor class of 5 and 4 hit dice. {text}")
    assert {key: entry.get(key) for key in keys} == keys


def test_the_only_creature_has_the_other_paragraphs_too():
    (entry,) = entries("They bite for 2-20 points of damage.\n\nThey have an armor class of 5, and 4 hit dice.")
    assert (entry["hd"], entry["damage"]) == (4, "2d10")
