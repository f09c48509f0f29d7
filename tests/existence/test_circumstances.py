"""Weapons in pairs, surprise, blindness, water, mounts and flight."""

from tests.existence.scenes import PISTOL, SABRE, attacks, cases, duel, fought, hit, scene, shows
from tests.support import start

PAIR = f'weapons = [{SABRE}, {SABRE}]; disciplines = ["two-weapons"]'
WATER = "field = { underwater = true }"
MISSES = {"a.attack": [1], "b.parry": [9]}


@shows("two-weapons")
@cases(
    ("keys", "total"),
    [
        (PAIR, 10),
        (f"weapons = [{SABRE}, {SABRE}]", 9),
        (f'weapons = [{SABRE}, "dagger"]; disciplines = ["two-weapons"]', 9),
        (f'{PAIR}; conditions = ["left-arm-useless"]', 9),
        (f'{PAIR}; conditions = ["right-arm-useless"]', 9),
    ],
)
def test_two_identical_weapons_give_one_more_and_one_damage_roll(keys, total):
    played = duel(keys, "", {"a": ["attack b"]}, hit(damage=[3, 4]))
    assert (attacks(played), played["b"].health) == ([(total, 2, True)], 43)


def test_losing_one_of_the_pair_loses_the_bonus():
    dice = MISSES | {"b.attack": [9], "a.parry": [1]}
    played = duel(PAIR, "", {"a": ["attack b"], "b": ["disarm a"]}, dice, order="ba")
    assert (attacks(played), played.events("parried")[0].thing) == ([(1, 10, False)], "sabre")


@shows("surprise")
@cases(("order", "needed"), [("ab", [6, 10]), ("ba", [10, 10])])
def test_surprise_is_for_the_first_attack_before_the_victims_first_turn(order, needed):
    dice, top = {"a.attack": [1, 1], "b.parry": [9, 9]}, 'field = { surprise = "enemies-ambushed" }'
    played = duel("assaults = 2", "", {"a": ["attack b"] * 2}, dice, top=top, order=order)
    assert [roll.needed for roll in played.rolls("a", "attack")] == needed


@shows("blind")
def test_the_blind_attack_and_parry_at_minus_four_and_modifiers_add_up():
    dice = {"a.attack": [8], "b.parry": [5], "b.attack": [1], "a.parry": [8]}
    played = duel('conditions = ["blind"]', "", {"a": ["trip b"], "b": ["attack a"]}, dice)
    assert (attacks(played), attacks(played, "b")) == ([(2, 6, False)], [(1, 5, False)])


@shows("underwater")
@cases(("rounds", "health", "status"), [(6, 50, "up"), (7, 0, "unconscious"), (8, 0, "dead")])
def test_breath_lasts_six_rounds(rounds, health, status):
    sides = {"a": "", "fish": "marine = true"}, {"b": "marine = true"}
    played = fought(*sides, {"a": ["wait"] * min(rounds, 7)}, rounds=rounds, top=WATER)
    assert (played["a"].health, played["a"].status) == (health, status)
    assert [roll.total for roll in played.rolls(purpose="initiative")] == [0, 9, 8]


def test_brute_comes_up_every_seventh_round():
    played = duel("conditions = ['left-leg-useless']", "marine = true; zone = 2", {"a": []}, rounds=15, top=WATER)
    assert ([event.round for event in played.events("surfaces")], played["a"].health) == ([7, 14], 50)


def test_someone_held_cannot_come_up():
    orders = {"a": ["wait"] * 6 + ["grapple b"], "b": ["wait"] * 6}
    dice = {"a.attack": [9], "b.parry": [1], "a.strength": [1], "b.strength": [99]}
    assert duel("marine = true", "", orders, dice, rounds=7, top=WATER)["b"].status == "unconscious"


@shows("mounted")
def test_each_assault_needs_a_riding_roll_and_a_failure_rolls_nothing_else():
    played = duel("mounted = true; riding = 60; assaults = 2", "", {"a": []}, MISSES | {"a.riding": [61, 60]})
    rolls = [(roll.purpose, roll.needed, roll.success) for roll in played.rolls("a")[1:]]
    assert rolls == [("riding", 60, False), ("riding", 60, True), ("attack", 10, False)]


FUGITIVES = {"a": "movement = 5", "b": "movement = 1"}
FLEE = {"a": ["flee"], "b": ["flee"]}


@shows("flight")
def test_the_slowest_fugitive_races_the_fastest_pursuer_and_each_shooter_gets_one_assault():
    pursuers = {"c": "movement = 3", "d": f"weapons = [{PISTOL}]; assaults = 2"}
    dice = {"party.flight": [6, 7], "enemies.flight": [4, 4]} | hit(damage=[6], by="d", on="a")
    played = fought(FUGITIVES, pursuers, FLEE, dice)
    assert [roll.total for roll in played.rolls(purpose="flight")] == [7, 7, 8, 7]
    assert [(played[who].status, played[who].health) for who in "ab"] == [("fled", 44), ("fled", 50)]
    assert played.game.outcome.winner == "enemies"


def test_pursuers_who_catch_up_go_first_from_then_on():
    orders = {"a": ["flee", "wait"], "b": ["flee", "wait"]}
    dice = {"party.flight": [2], "enemies.flight": [4]}
    played = fought(FUGITIVES, {"c": "zone = 3", "d": ""}, orders, dice, rounds=2, order="bdac")
    assert [event.who for event in played.events("waits") if event.round == 2] == [3, 2, 1, 0]
    assert (played["c"].zone, played["a"].conditions) == (1, {})


def test_foes_may_choose_not_to_pursue():
    played = fought(FUGITIVES, {"c": f"weapons = [{PISTOL}]"}, FLEE, answers={"c": ["stay"]})
    assert (played["a"].status, played["b"].status) == ("fled", "fled")


def test_a_fugitive_who_is_lamed_before_the_end_of_the_round_stays():
    played = duel("", f"weapons = [{SABRE}]", {"a": ["flee"], "b": ["attack a"]}, hit(77, by="b", on="a"))
    assert (played["a"].status, len(played.events("cannot-flee"))) == ("up", 1)


def test_the_player_decides_on_the_pursuit_and_on_the_parting_shot():
    dice = {"enemies.flight": [9], "party.flight": [1]}
    played = start(scene({"a": f"weapons = [{PISTOL}]"}, {"b": ""}, {"b": ["flee"]}, dice))
    for question, answer in (("pursuit", "pursue"), ("parting-shot", "hold-fire")):
        assert played.game.request.question == question
        played.game.answer(answer)
    assert (played["b"].status, played["b"].health) == ("fled", 50)
