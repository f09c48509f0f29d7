"""The shared contract, over all of the built-in content."""

from functools import cache

import pytest

from content.encounters import load_encounter
from content.existence import BOOK
from tests.contract import check_fight, check_thoroughly

ENCOUNTERS = sorted(path.stem for path in (BOOK.folder / "encounters").glob("*.toml"))
FIGHTS = 2000

encounter = cache(load_encounter)


@pytest.mark.parametrize("name", ENCOUNTERS)
def test_every_question_suits_the_menu_the_odds_the_narrator_and_a_reload(name):
    check_thoroughly(encounter(name), seed=1)


@pytest.mark.parametrize("name", ENCOUNTERS)
def test_random_fights_keep_the_invariants_and_nobody_acts_while_out(name):
    for seed in range(-(-FIGHTS // len(ENCOUNTERS))):
        check_fight(encounter(name), seed)
