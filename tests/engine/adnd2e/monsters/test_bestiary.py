"""The catalogue's monsters and weapons against the published figures."""

import pytest

from content.adnd2e import BOOK
from content.encounters import parse_encounter
from content.rule_sets import HOME
from tests.engine.adnd2e.scripted import SURE, figures, foe, hero, lost, odds, play

# Armour class, Hit Dice, THAC0, damage, movement and experience, from the Monstrous Manual.
PUBLISHED = """
kobold 7 ½ 20 1d4 6 7; goblin 6 1-1 20 1d6 6 15; orc 6 1 19 1d8 9 15; hobgoblin 5 1+1 19 1d8 9 35;
gnoll 5 2 19 2d4 9 35; bugbear 5 3+1 17 2d4 9 120; ogre 5 4+1 17 1d10 9 270; troll 4 6+6 13 1d4+4/1d4+4/1d8+4 12 1400;
wolf 7 3 18 1d4+1 18 65; hell-hound 4 4 17 1d10 12 420; wyvern 3 7+7 13 2d8/1d6 6 1400; skeleton 7 1 19 1d6 12 65;
zombie 8 2 19 1d8 6 65; ghoul 6 2 19 1d3/1d3/1d6 9 175; ghast 4 4 17 1d4/1d4/1d8 15 650; shadow 7 3+3 17 1d4+1 12 420;
wight 5 4+3 15 1d4 12 1400; wraith 4 5+3 15 1d6 12 2000; mummy 3 6+3 13 1d12 6 3000; spectre 2 7+3 13 1d8 15 3000;
gargoyle 5 4+4 15 1d3/1d3/1d6/1d4 9 420; werewolf 5 4+3 15 2d4 15 420; imp 2 2+2 19 1d4 6 1400; drow 4 2 19 1d3 12 650;
huge-spider 6 2+2 19 1d6 18 270; giant-spider 4 4+4 15 1d8 3 650; phase-spider 7 5+5 15 1d6 6 1400;
carrion-crawler 3 3+1 17 1d2 12 420; stirge 8 1+1 17 1d3 3 175; owlbear 5 5+2 15 1d6/1d6/2d6 12 420;
troglodyte 5 2 19 1d2/1d2/1d4+1 12 120; basilisk 4 6+1 15 1d10 6 1400; cockatrice 6 5 15 1d3 6 650;
medusa 5 6 15 1d4 9 2000; displacer-beast 4 6 15 2d4/2d4 15 975; manticore 4 6+3 13 1d3/1d3/1d8 12 975;
winter-wolf 5 6 15 2d4 18 975; ogre-mage 4 5+2 15 1d12 9 650; hill-giant 3 12+1 9 2d8 12 3000;
young-black-dragon 2 10 11 1d6+3/1d6+3/3d6+3 12 7000
"""


def test_forty_monsters_have_their_published_figures():
    rows = [row.split() for row in PUBLISHED.split(";")]
    assert len(rows) == 40
    for name, *expected in rows:
        shown = figures(hero(use=name))
        found = [shown["ac"], shown["hd"], shown["thac0"], shown["weapons"][-1]["damage"], shown["move"], shown["xp"]]
        assert list(map(str, found)) == expected, name
        entry = BOOK.catalogue.get("creatures", name).data
        assert entry["traits"]
        assert entry["name"]["fr"]


@pytest.mark.parametrize(("monster", "speed"), [("kobold", 2), ("orc", 5), ("gnoll", 9), ("bugbear", 7), ("ogre", 6)])
def test_an_armed_monster_strikes_at_its_weapons_speed(monster, speed):
    assert play(hero(use=monster), first="party").rolls("hero", "attack")[0].count == 1 + speed


@pytest.mark.parametrize(
    ("keys", "damage"),
    [({"use": "bugbear"}, 3 + 2), ({"use": "ogre"}, 1), ({"use": "ogre", "weapons": ["club"]}, 1 + 2)],
)
def test_bugbears_and_ogres_do_2_more_with_a_weapon(keys, damage):
    dice = {"hero.attack": [20], "hero.damage": [1, 2] if keys["use"] == "bugbear" else [1]}
    assert lost(play(hero(**keys), dice=dice, orders={"foe": ["wait"]}), "foe") == [damage]


@pytest.mark.parametrize(
    ("monster", "surprised_on"), [("bugbear", 6), ("hell-hound", 8), ("wyvern", 5), ("huge-spider", 9)]
)
def test_stealthy_monsters_surprise_more_often(monster, surprised_on):
    played = play(hero(), foe(use=monster), field={"surprise": "roll"})
    assert played.rolls("party", "surprise")[0].needed == surprised_on


@pytest.mark.parametrize("weapon", ["club", "hand-axe", "warhammer"])
def test_club_hand_axe_and_warhammer_can_be_thrown_once_a_round(weapon):
    thrower = hero(weapons=[weapon])
    assert figures(thrower)["weapons"][0]["range"] == [10, 20, 30]
    played = play(thrower, foe(zone=3), orders={"hero": ["attack foe"], "foe": ["wait"]}, preset="published")
    assert [roll.needed for roll in played.rolls("hero", "attack")] == [20 - 5 + 2]


@pytest.mark.parametrize(
    ("weapon", "speed", "mean", "against_large"),
    [
        ("bastard sword", 6, 4.5, 6.5),
        ("two-handed bastard sword", 8, 5, 9),
        ("footman's flail", 7, 4.5, 5),
        ("horseman's flail", 6, 3.5, 3.5),
        ("morning star", 7, 5, 4.5),
        ("javelin", 4, 3.5, 3.5),
    ],
)
def test_the_usual_weapons(weapon, speed, mean, against_large):
    wielder = hero(weapons=[weapon], **SURE)
    assert figures(wielder)["weapons"][0]["speed"] == speed
    found = [odds("attack foe", wielder, foe(size=size)).expected_damage for size in ("medium", "large")]
    assert found == pytest.approx([mean, against_large])


def test_the_manuals_example_loads_and_its_table_names_every_monster():
    manual = (HOME.parent / "docs" / "game-master" / "adnd2e-monsters.md").read_text("utf-8")
    example = manual.split("```toml")[1].split("```")[0]
    assert len(parse_encounter(f'rules = "adnd2e"\nparty = "novices"{example}').opening.standing("enemies")) == 4
    assert [row.split()[0] for row in PUBLISHED.split(";") if f"`{row.split()[0]}`" not in manual] == []
