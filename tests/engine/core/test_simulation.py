"""What many fights add up to."""

from content.encounters import parse_encounter
from engine.core.ai.policies import brute
from engine.core.play.simulation import Simulation


def health_lost(text):
    encounter = parse_encounter(text)
    simulation = Simulation(encounter.rules, encounter.opening, encounter.script, {"party": brute, "enemies": brute}, 1)
    lost = simulation.play(range(20)).health_lost
    return [lost[who] for who in range(2)]


def test_unhurt_heroes_lose_nothing_whatever_hit_points_they_roll():
    assert health_lost("""
        rules = "adnd2e"
        party = [{ name = "Ann", class = "fighter", level = 3, wounds = 1 }, { name = "Bo", hd = 1, arrives = 1 }]
        enemies = [{ name = "Dummy", hp = 1, conditions = ["held"] }]
    """) == [0, 0]


def test_a_hero_who_starts_with_no_energy_loses_none():
    assert health_lost("""
        rules = "existence"
        party = [{ name = "Ann", energy = 30, health = 0 }, { name = "Bo", energy = 30, health = 20 }]
        enemies = [{ name = "Dummy", energy = 1 }]
        script = { rounds = 0 }
    """) == [0, 0]
