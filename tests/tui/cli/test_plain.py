"""`play --plain`, through pipes."""

import json

import pytest

from tests.support.terminal import run

DUEL = """
rules = "existence"
party = [{ name = "Ana", energy = 30 }]
enemies = [{ name = "Old Bob", id = "foe", energy = 9 }]
[script.orders]
foe = ["wait", "wait"]
[script.dice]
ana.initiative = [9]
foe.initiative = [2]
"""


@pytest.fixture
def duel(tmp_path):
    (path := tmp_path / "duel.toml").write_text(DUEL)
    return path


@pytest.mark.parametrize(("name", "code"), [("corridor", "fr"), ("transporter", "en")])
def test_enter_alone_plays_to_the_end_with_no_escape_sequence(name, code):
    played = run("play", name, "--plain", "--seed", 2, "--lang", code, input="\n" * 2000)
    assert (played.returncode, played.stderr, "\x1b" in played.stdout) == (0, "", False)
    assert [game["finished"] for game in json.loads(run("saves", "list", "--json").stdout)] == [True]


def test_numbers_typed_orders_dice_and_coming_back(duel):
    typed = ["99", "trip nobody", "1", "11", "8", "3", "20", "4", "w", "i old bob", "q"]
    first = run("play", duel, "--plain", "--table", "both", input="\n".join(typed)).stdout
    for words in (
        "There is no choice 99.",
        "Nobody is called “nobody”",
        "A d10 has no face 11.",
        "46%",
        "Must beat 3.",
    ):
        assert words in first
    assert "Old Bob, 5 of 9, zone 1" in first
    second = run("play", "--continue", "--plain", input="attack Old Bob\n10\n1\n20\n5\n").stdout
    assert ("Round 2." in second, "Victory." in second, "Old Bob (enemies), unconscious" in second) == (True,) * 3


def test_inspecting_tells_the_ground_the_things_the_goal_and_a_foes_wind_up():
    told = run("play", "dragon-pond", "--plain", "--seed", 1, input="i\ni dragon\nq\n").stdout.partition("Your choice")[
        2
    ]
    for words in ("Zone 3, reeds", "Sluice, in zone 2.", "Your goal: bring down", "Acid breath: a wind-up"):
        assert words in told
