"""The dice, durations and limits of relics and talents, as the reference gives them."""

import pytest

from tests.engine.adnd2e.scripted import SURE, caster, foe, hero, lost
from tests.support.adnd2e_scenes import BOW, FIELD, FIVE, mate, pal, scene, spell

cases = pytest.mark.parametrize
SMASH = [{"name": "smash", "results": [{"do": "harm", "dice": 7}]}]
ARCHER, MAGE = hero(weapons=[BOW], **SURE), caster("mage", 1, spell(damage=1), spell("Cure", healing=1))


@cases(
    ("relic", "enemy", "die"),
    [
        ("tin-mirror", {"wind_ups": SMASH}, "1d4"),
        ("no-manners", {"conditions": ["prone"]}, "1d6"),
        ("cracked-handbell", {"wind_ups": SMASH}, "1d8"),
    ],
)
def test_a_relics_die(relic, enemy, die):
    played = scene(hero(relics=[relic], **FIVE), foe(**enemy), hero="attack foe", field=FIELD)
    assert [str(roll.dice) for roll in played.rolls("hero", "effect")] == [die]


@cases(
    ("bearer", "relics", "order", "who", "condition", "rounds"),
    [
        (hero(**FIVE), ["grisly-trophy"], "attack mate", "foe", "rattled", 1),
        (ARCHER, ["boot-nailer"], "attack foe", "foe", "pinned", 1),
        (ARCHER, ["pitch-pot"], "attack foe", "foe", "alight", 1),
        (hero(**FIVE), ["flint-ring"], "attack foe", "foe", "alight", 1),
        (MAGE, ["showstopper"], "cast zap foe", "foe", "rattled", 1),
        (MAGE, ["afterimage"], "cast zap foe", "hero", "mirrored", 1),
        (MAGE, ["pep-talk"], "cast cure hero", "hero", "furious", 2),
        (hero(), ["dinner-gong"], "wait", "foe", "rattled", 1),
    ],
)
def test_how_many_more_rounds_a_relics_condition_lasts(bearer, relics, order, who, condition, rounds):
    assert scene(bearer | {"relics": relics}, mate(hp=5), hero=order)[who].conditions == {condition: rounds}


def test_a_short_fuse_burns_to_the_end_of_the_next_round():
    assert scene(hero(relics=["short-fuse"]), foe(**FIVE), foe="attack hero")["hero"].conditions == {"furious": 1}


def test_the_bellows_fire_burns_twice():
    played = scene(hero(relics=["flint-ring", "bellows"], **FIVE), mate(), hero=["attack foe"] * 2, rounds=4)
    assert lost(played, "mate") == [2 * 2]


@cases(("relic", "alight"), [("flint-ring", 1), ("pitch-pot", 2)])
def test_how_many_foes_a_relic_sets_alight(relic, alight):
    orders = ["attack foe", "attack mate", "attack third"]
    assert (
        len(scene(ARCHER | {"relics": [relic]}, mate(), mate(name="Third"), hero=orders).events("relic-gives"))
        == alight
    )


def test_not_dead_yet_works_once():
    cast = hero(relics=["not-dead-yet"], hp=5), pal(), foe(**FIVE)
    played = scene(*cast, foe=["attack hero"] * 2, deaths_door=True)
    assert (len(played.events("relic-heals")), played["hero"].status) == (1, "unconscious")
