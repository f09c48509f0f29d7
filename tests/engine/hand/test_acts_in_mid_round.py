"""Acts that come at a die, in the middle of an AD&D round."""

from tests.engine.adnd2e.scripted import caster, foe, hero, lost
from tests.support.adnd2e_scenes import FIVE, mate, pal, scene, spell


def test_health_that_is_set_just_before_a_cure_takes_nothing_off_it():
    script = {"acts": [{"act": "health hero 50", "dice": 2}]}
    played = scene(
        caster("cleric", 1, spell(healing="1d8")), hero="cast zap hero", dice={"hero.effect": [5]}, script=script
    )
    assert (played["hero"].health, played.events("hand-sets-health")[0].harms) == (50 + 5, ((0, 100 - 50),))


def test_whoever_is_given_the_least_health_is_the_brutes_next_target():
    script = {"acts": [{"act": "health pal 50", "round": 1, "dice": 2}]}
    played = scene(hero(wounds=1), pal(), foe(thac0=40), foe="brute", rounds=2, script=script)
    assert [event.target for event in played.events("miss")] == [0, 1]


def test_an_act_at_an_initiative_die_is_played_before_the_first_count():
    script = {"acts": [{"act": "remove foe", "dice": 1}]}
    assert lost(scene(foe(**FIVE), mate(), foe="attack hero", first="enemies", script=script), "hero") == [0]


def test_a_leader_whom_an_act_fells_after_a_morale_roll_shakes_a_side_that_is_surprised_again():
    dice = {"hero.attack": [1], "foe.morale": [1] * 4, "enemies.surprise": [1]}
    keys = {"field": {"surprise": "enemies-ambushed"}, "script": {"acts": [{"act": "wound mate 100", "dice": 1}]}}
    played = scene(foe(morale=20), mate(leader=True), hero="attack foe", rounds=2, dice=dice, morale=True, **keys)
    assert [event.detail for event in played.events("morale-holds")] == ["surprise", "leader"]


def test_a_condition_that_is_given_in_mid_round_lasts_through_the_next():
    played = scene(script={"acts": [{"act": "give hero blessed 1", "dice": 1}]})
    assert played["hero"].conditions == {"blessed": 1}
