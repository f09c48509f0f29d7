"""The test for offering to play a fight out, on duels whose chances are known."""

from content.encounters import parse_encounter
from engine.core.review.settled import settled_as
from tests.support.reviews import DUEL

SECOND_HERO = '[[party]]\nname = "Bo"\nhp = 90\nthac0 = 10\nac = 10\ndamage = "1d4"\n'


def settled(text, supply_worth=0):
    encounter = parse_encounter(text)
    encounter.opening.supply_worth = supply_worth
    game = encounter.game(1)
    game.run()
    game.answer("fight")
    assert game.question is game.rules.questions[0]
    return game.advice(settled_as)


def test_an_even_duel_is_in_doubt():
    assert not settled(DUEL)


def test_a_hero_whom_the_rat_would_need_23_hits_to_kill_has_won():
    assert settled(DUEL.replace('"Ana"\nhp = 1', '"Ana"\nhp = 90')) == "won"


def test_a_certain_win_is_not_settled_while_it_may_cost_a_life():
    """The rat strikes first nearly half the time, and then kills Ana on 10 or more."""
    assert not settled(DUEL + SECOND_HERO)


def test_a_fight_that_needs_23_hits_before_the_rats_first_is_lost_but_on_a_journey():
    hopeless = DUEL.replace('"Rat"\nhp = 1', '"Rat"\nhp = 90')
    assert settled(hopeless) == "lost"
    assert settled(hopeless, supply_worth=0.02) is None


def test_announced_foes_are_counted_from_the_second_round():
    wave = '[[enemies]]\nname = "Late"\nhp = {}\nthac0 = 1\ndamage = "{}"\narrives = 3\nannounced = true\n'
    strong_hero = DUEL.replace('"Ana"\nhp = 1', '"Ana"\nhp = 90')
    for late, result in ((wave.format(1, "1"), "won"), (wave.format(900, "50"), "lost")):
        game = parse_encounter(strong_hero + late).game(1)
        game.run()
        game.answer("fight")
        assert game.advice(settled_as) is None
        game.answer("wait")
        assert (game.fight.round, game.advice(settled_as)) == (2, result)


def test_after_the_first_round_a_certain_win_that_may_cost_a_life_is_risky_but_on_a_journey():
    script = "[script.dice]\nrat.attack = [1]\n"
    for supply_worth, result in ((0, "risky"), (0.02, None)):
        encounter = parse_encounter(DUEL + SECOND_HERO + script)
        encounter.opening.supply_worth = supply_worth
        game = encounter.game(1)
        game.run()
        for order in ("fight", "wait", "wait"):
            game.answer(order)
        assert (game.fight.round, game.advice(settled_as)) == (2, result)
        assert settled_as(game.situation(), risky=False) is None
