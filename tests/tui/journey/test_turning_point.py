"""The round in which a fight turned."""

from content.encounters import parse_encounter
from content.narrator import Narrator
from engine.core.review import outline as module
from engine.core.review.outline import Outline
from engine.core.review.review import Review, terms_of
from tui.journey.turning_point import verdict

DUEL = """
rules = "adnd2e"
field = { surprise = "none" }
party = [{ name = "Ana", hp = 1, thac0 = 12, ac = 10, damage = "1" }]
enemies = [{ name = "Bo", hp = HEALTH, thac0 = THAC0, ac = 10, damage = "1", morale = 20 }]
script.dice = { ana.attack = [1, 1, 1], bo.attack = [1, 1, 20] }
"""
"""Ana misses three times, though she needs only a 2. Bo misses twice, and then fells her."""


def outlined(monkeypatch, health, thac0):
    monkeypatch.setattr(module, "EFFORT", 0.2)
    encounter = parse_encounter(DUEL.replace("HEALTH", str(health)).replace("THAC0", str(thac0)))
    game = encounter.game(1, "brute", "brute")
    game.run()
    outline = Outline(Review(game, terms_of(game, "brute", journey=True)))
    for task in list(outline.tasks()):
        outline.add(task.number, task.do(game.rules))
    return outline, [line.plain for line in verdict(outline, Narrator("en", encounter.playbill, game.fight.combatants))]


def test_a_fight_turns_in_the_round_of_its_one_unlikely_blow(monkeypatch):
    """Bo needs a 20, so until he rolls it Ana wins over nine times in ten."""
    outline, lines = outlined(monkeypatch, 1, 30)
    swing = outline.turning_point()
    assert (swing.first_round, swing.last_round, swing.before > 0.8, swing.after) == (3, 3, True, 0)
    assert (lines[0].endswith("round 3"), "Bo" in lines[1], lines[2].endswith("to 0%.")) == (True, True, True)


def test_a_hopeless_fight_has_no_turning_point_and_no_figure(monkeypatch):
    outline, lines = outlined(monkeypatch, 99, 12)
    assert (outline.turning_point(), "lost before the first blow" in lines[1], len(lines)) == (None, True, 2)
