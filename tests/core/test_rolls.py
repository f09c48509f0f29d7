from collections import Counter

import icepool
import pytest

from engine.core.chances import totals
from engine.core.dice import D10, D20, D100, Dice, Luck, Purpose
from engine.core.odds import odds_of
from engine.core.orders import Order
from engine.core.recorder import Recorder
from engine.core.roller import Contender
from engine.core.script import Script
from tests.toy import ACT, TOY, brawl

WHY = Purpose("test", "toy.test")


def rolling(mine, theirs=()):
    return Recorder(TOY, brawl(), 1, {}, Script(dice={"p1.test": tuple(mine), "e1.test": tuple(theirs)}))


@pytest.mark.parametrize(
    ("face", "needed", "naturals", "passes"),
    [(7, 7, False, True), (6, 7, False, False), (20, 23, False, False), (20, 23, True, True), (1, 1, True, False)],
)
def test_a_check(face, needed, naturals, passes):
    referee = rolling([face])
    assert referee.check("p1", WHY, D20, [("base", needed)], naturals) is passes
    assert (referee.rolls[0].needed, referee.rolls[0].natural) == (needed, naturals)


@pytest.mark.parametrize(("face", "against", "wins"), [(7, 5, False), (8, 5, True), (10, 10, True), (9, 10, False)])
def test_an_opposed_roll_must_be_strictly_higher_unless_it_is_an_ace(face, against, wins):
    referee = rolling([face], [against])
    mine, theirs = Contender("p1", WHY, [("score", 1)]), Contender("e1", WHY, [("score", 3)])
    assert referee.opposed(D10, mine, [theirs], ace=True) == [wins]
    assert (referee.rolls[0].total, referee.rolls[0].needed) == (face + 1, against + 4)


@pytest.mark.parametrize(
    ("mine", "theirs", "wins"), [(39, 30, True), (40, 30, False), (95, 100, True), (96, 100, False)]
)
def test_a_contest_of_60_against_50(mine, theirs, wins):
    sides = Contender("p1", WHY, [("score", 60)]), Contender("e1", WHY, [("score", 50)])
    assert rolling([mine], [theirs]).contest(D100, *sides, fumble=96) is wins


def test_a_typed_00_is_100():
    assert rolling([0]).amount("p1", WHY, D100) == 100


def test_a_seeds_faces_are_even():
    luck = Luck(5)
    faces = Counter(luck.number(n) % 20 for n in range(40_000))
    # With 19 degrees of freedom, chi-squared passes 43.8 once in a thousand.
    assert sum((count - 2000) ** 2 / 2000 for count in faces.values()) < 43.8


def test_huge_seeds_that_differ_by_one_differ():
    assert Luck(10**39).number(0) != Luck(10**39 + 1).number(0)


@pytest.mark.parametrize("dice", [Dice(1, 6), Dice(2, 4, 1), Dice(10, 6), Dice(3, 10, 0, 10), Dice(0, 0, 4)])
def test_totals_agree_with_icepool(dice):
    oracle = ((dice.count @ icepool.d(dice.sides or 1)) + dice.bonus) * dice.times
    assert dict(totals(dice)) == pytest.approx({total: float(oracle.probability(total)) for total in oracle})


def test_odds_of_a_punch():
    odds = odds_of(TOY, brawl(health=5), ACT.by_verb["attack"], 0, Order("attack", (1,)))
    assert (odds.hit, odds.expected_damage, odds.drop) == pytest.approx((1 / 2, 3.5 / 2, 2 / 6 / 2))
