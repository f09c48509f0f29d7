"""A party that gets away has retreated, whoever is said to have won."""

import pytest
from msgspec.structs import replace

from content.encounters import parse_encounter
from content.narrator import Narrator
from engine.core.events import Name

FLIGHT = """
rules = "adnd2e"
field = { surprise = "none", zones = 3 }
party = [{ name = "Ada", hp = 50, ac = -10 }, { name = "Bo", hp = 50, ac = -10, count = 2 }]
enemies = [{ use = "goblin", zone = 3 }]
script.orders = { ada = ["flee"], bo-1 = ["ORDER"], bo-2 = ["surrender"] }
"""


@pytest.mark.parametrize(("order", "heading"), [("flee", "Retreat"), ("surrender", "Defeat")])
def test_it_is_a_retreat_when_half_of_the_party_gets_away(order, heading):
    encounter = parse_encounter(FLIGHT.replace("ORDER", order))
    game = encounter.game(1, "brute", "brute")
    game.run()
    told = Narrator("en", encounter.playbill, game.fight.combatants).phrase(game.events[-1])
    assert (told, game.outcome.winner, game.outcome.how) == (heading, "enemies", "defeat")


def test_those_who_joined_later_do_not_count():
    fight = parse_encounter(FLIGHT.replace("ORDER", "flee")).opening.copy()
    for hero in fight.combatants[:3]:
        hero.status = "fled"
    for _ in range(4):
        fight.add(replace(fight.combatants[0], name=Name("Summoned"), status="dead"))
    assert fight.has_run_away("party")


def test_a_party_that_wins_by_escaping_has_not_retreated():
    game = parse_encounter(FLIGHT.replace("ORDER", "flee") + 'goals = [{ kind = "escape" }]').game(1, "brute", "brute")
    game.run()
    assert (game.outcome.winner, game.events[-1].thing) == ("party", "escape")
