"""Something else in mid-turn, a boss's resolve, and scars."""

from engine.existence.combat.assault import apply_hit
from engine.existence.travel import ExistenceTravelRules
from tests.engine.existence.scripted import ARMED, CLUB, LANDS, duel
from tests.support.existence_positions import position, take_hold


def test_something_else_may_follow_an_assault_and_be_tried_by_a_holder():
    referee, a, b = position()
    a.has_struck = True
    take_hold(a, b)
    assert referee.rules.verbs["improvise"].why_not(referee.fight, a, "") is None


def test_a_boss_that_passes_its_roll_against_a_knock_out_keeps_its_resolve():
    played = duel(f"weapons = [{CLUB}]", "boss = true", {"a": ["knock-out b"]}, LANDS | {"b.constitution": [1]})
    assert played["b"].boss.resolve == 2


def test_a_boss_spends_no_resolve_on_a_lasting_wound_that_it_has_already():
    referee, a, b = position(ARMED, 'boss = true; conditions = ["right-arm-useless"]')
    apply_hit(referee, a, a.stats.weapons[0], b, "right-elbow")
    assert b.boss.resolve == 2


def test_lost_eyes_are_scars_and_a_relic_is_none():
    _, a, _ = position('relics = ["charge"]; conditions = ["right-eye-lost", "left-eye-lost", "keen"]')
    assert ExistenceTravelRules().scars(a) == ["right-eye-lost", "left-eye-lost"]
