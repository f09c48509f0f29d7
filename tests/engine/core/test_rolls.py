from collections import Counter

import icepool
import pytest

from engine.core.dice import D10, D20, D100, Dice, DiceStream, Purpose
from engine.core.odds.explorer import odds_of
from engine.core.odds.probability import chance_under, totals
from engine.core.orders import Order
from engine.core.play.recorder import Recorder
from engine.core.play.script import Script
from engine.core.referee import Referee
from engine.core.roller import Contender
from tests.support.toy_rules import ACT, ATTACK, TOY, brawl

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
    luck = DiceStream(5)
    faces = Counter(luck.number(n) % 20 for n in range(40_000))
    # With 19 degrees of freedom, chi-squared passes 43.8 once in a thousand.
    assert sum((count - 2000) ** 2 / 2000 for count in faces.values()) < 43.8


def test_huge_seeds_that_differ_by_one_differ():
    assert DiceStream(10**39).number(0) != DiceStream(10**39 + 1).number(0)


@pytest.mark.parametrize(
    "dice",
    [
        Dice(1, 6),
        Dice(2, 4, 1),
        Dice(10, 6),
        Dice(3, 10, 0, 10),
        Dice(0, 0, 4),
        Dice(5, 1),
        Dice(7, 2),
        Dice(100, 6),
        Dice(3, 100),
    ],
)
def test_totals_agree_with_icepool(dice):
    oracle = ((dice.count @ icepool.d(dice.sides or 1)) + dice.bonus) * dice.times
    assert dict(totals(dice)) == pytest.approx({total: float(oracle.probability(total)) for total in oracle})


def test_odds_of_a_punch():
    odds = odds_of(TOY, brawl(health=5), ACT.by_verb["attack"], 0, Order("attack", (1,)))
    assert (odds.hit, odds.expected_damage, odds.drop) == pytest.approx((1 / 2, 3.5 / 2, 2 / 6 / 2))


@pytest.mark.parametrize(
    ("dice", "figures"), [(Dice(2, 4, 1), (3, 6, 9)), (Dice(3, 6, -1, 10), (20, 95, 170)), (Dice(0, 0, 4), (4, 4, 4))]
)
def test_the_lowest_mean_and_highest_of_some_dice(dice, figures):
    assert (dice.lowest, dice.mean, dice.highest) == figures


@pytest.mark.parametrize(("dice", "totals"), [(Dice(1, 3, 1, 10), {21, 31, 41}), (Dice(2, 2, 1, 10), {31, 41, 51})])
def test_a_seed_rolls_every_total_and_the_same_with_or_without_a_record(dice, totals):
    referees = Referee(TOY, brawl(), 1, {}), Recorder(TOY, brawl(), 1, {}, Script())
    bare, recorded = ([referee.amount("p1", WHY, dice, [("bonus", 1)]) for _ in range(300)] for referee in referees)
    assert (set(bare), bare) == (totals, recorded)


def share(happens, mine, theirs=(1,)):
    """How often something happens, over every pair of faces."""
    results = [bool(happens(rolling([face], [other]))) for face in mine for other in theirs]
    return pytest.approx(sum(results) / len(results))


def shown_chance(happens):
    referee = rolling([1, 1], [1])
    happens(referee)
    return referee.rolls[0].chance


@pytest.mark.parametrize("naturals", [False, True])
@pytest.mark.parametrize("needed", [-3, 1, 2, 11, 20, 21, 25])
def test_the_chance_shown_for_a_check_is_its_share_of_the_faces(needed, naturals):
    def passes(referee):
        return referee.check("p1", WHY, D20, [("base", needed - 1), ("more", 1)], naturals)

    assert shown_chance(passes) == share(passes, range(1, 21))


@pytest.mark.parametrize(("limit", "chance"), [(1, 0), (2, 1 / 100), (11, 55 / 100), (19, 99 / 100), (20, 1), (30, 1)])
def test_the_chance_shown_for_a_roll_under(limit, chance):
    assert shown_chance(lambda referee: referee.under("p1", WHY, Dice(2, 10), [("base", limit)])) == pytest.approx(
        chance
    )


@pytest.mark.parametrize(("ace", "rolls"), [(True, True), (False, True), (True, False), (False, False)])
@pytest.mark.parametrize("lead", [-12, -3, 2])
def test_the_chance_shown_for_an_opposed_roll_is_its_share_of_the_pairs(lead, ace, rolls):
    def wins(referee):
        sides = Contender("p1", WHY, [("score", lead + 3)]), [Contender("e1", WHY, [("score", 3)], rolls)]
        return referee.opposed(D10, *sides, ace)[0]

    assert shown_chance(wins) == share(wins, range(1, 11), range(1, 11))


@pytest.mark.parametrize(("lead", "fumble"), [(-4, None), (0, None), (4, None), (4, 9)])
def test_the_chance_shown_for_a_contest_is_its_share_of_the_pairs(lead, fumble):
    def wins(referee):
        return referee.contest(
            D10, Contender("p1", WHY, [("score", lead + 5)]), Contender("e1", WHY, [("score", 5)]), fumble
        )

    assert shown_chance(wins) == share(wins, range(1, 11), range(1, 11))


@pytest.mark.parametrize(
    ("face", "defences", "verdict"), [(5, [4, 9], (5, True, False)), (4, [4, 9], (5, False, False))]
)
def test_one_roll_against_several_needs_to_beat_the_lowest(face, defences, verdict):
    referee = rolling([face], defences)
    referee.opposed(D10, Contender("p1", WHY, []), [Contender("e1", WHY, [])] * 2)
    roll = referee.rolls[0]
    assert (roll.needed, roll.success, roll.natural, roll.chance) == (*verdict, None)
    assert [other.total for other in referee.rolls[1:]] == defences


@pytest.mark.parametrize(
    ("against", "ace", "verdict"), [(9, True, (True, False)), (10, True, (True, True)), (10, False, (False, False))]
)
def test_a_ten_is_called_natural_only_when_the_total_falls_short(against, ace, verdict):
    referee = rolling([10], [against])
    referee.opposed(D10, Contender("p1", WHY, []), [Contender("e1", WHY, [])], ace)
    assert (referee.rolls[0].success, referee.rolls[0].natural) == verdict


@pytest.mark.parametrize(
    ("mine", "theirs", "verdicts"),
    [
        (39, 30, [(39, True, False), (29, False, False)]),
        (40, 30, [(39, False, False), (30, True, False)]),
        (95, 100, [(95, True, False), (85, False, False)]),
        (96, 87, [(95, False, True), (86, True, True)]),
        (97, 87, [(95, False, False), (87, True, False)]),
    ],
)
def test_a_contest_records_what_each_side_needed_and_whether_a_fumble_decided(mine, theirs, verdicts):
    referee = rolling([mine], [theirs])
    referee.contest(D100, Contender("p1", WHY, [("score", 60)]), Contender("e1", WHY, [("score", 50)]), fumble=96)
    assert [(roll.needed, roll.success, roll.natural) for roll in referee.rolls] == verdicts


@pytest.mark.parametrize(("face", "bonus", "row"), [(1, -5, 0), (3, 0, 0), (3, 1, 1), (7, 0, 1), (8, 0, 2), (10, 9, 2)])
def test_a_total_beyond_either_end_of_a_table_takes_the_nearest_row(face, bonus, row):
    assert rolling([face]).table("p1", WHY, D10, [3, 7, 10], [("bonus", bonus)]) == row


def test_the_top_face_is_nothing_special_unless_the_rule_says_so():
    referee = rolling([20, 10, 1], [10])
    assert not referee.check("p1", WHY, D20, [("base", 21)])
    assert referee.opposed(D10, Contender("p1", WHY, []), [Contender("e1", WHY, [])]) == [False]
    assert referee.under("p1", WHY, D10, [("base", 5)])
    assert [(str(roll.dice), roll.natural) for roll in referee.rolls] == [("1d20", False), *[("1d10", False)] * 3]


def test_attack_rolls_are_counted_and_no_others():
    referee = Referee(TOY, brawl(), 1, {})
    for purpose in (ATTACK, WHY, ATTACK):
        referee.check("p1", purpose, D20, [])
        referee.opposed(D10, Contender("p1", purpose, []), [Contender("e1", WHY, [])])
    assert referee.attacks == 4


def test_nor_is_the_top_face_special_when_no_record_is_kept():
    referee, one_face = Referee(TOY, brawl(), 1, {}), Dice(1, 1)
    assert not referee.check("p1", WHY, one_face, [("base", 2)])
    assert referee.opposed(one_face, Contender("p1", WHY, []), [Contender("e1", WHY, [])]) == [False]


def test_a_fixed_amount_is_not_shown_as_a_roll():
    referee = rolling([])
    assert (referee.amount("p1", WHY, Dice(0, 0, 4)), referee.rolls) == (4, [])


def test_no_chance_is_written_as_it_is_read_back_from_a_save():
    # Two dice cannot roll 1 or less.
    assert repr(chance_under(Dice(2, 10), 1)) == "0.0"
