"""Odds of small made-up actions, against hand arithmetic."""

import icepool
import pytest

from engine.core.actions import Action
from engine.core.dice import D10, D20, Dice
from engine.core.odds.branching import BranchingReferee, PassFailReferee
from engine.core.odds.explorer import COMMAND_BUDGET, MENU_BUDGET, odds_of
from engine.core.orders import Order
from engine.core.roller import Contender, Roller
from tests.support.toy_rules import ATTACK, DAMAGE, TOY, brawl

D6 = Dice(1, 6)


def odds(play, health=10, status="up", budget=MENU_BUDGET):
    """Of what `play` does to `e1`, who has 20 health at most. `e2` looks on."""

    class MadeUp(Action):
        def attempt(self, referee, actor, order):
            play(referee, referee.fight.combatants[1])

    fight = brawl((1,), (1, 1), health=20)
    fight.combatants[1].health, fight.combatants[1].status = health, status
    return odds_of(TOY, fight, MadeUp(), 0, Order("deed", (1,)), budget=budget)


def wound(referee, target, damage):
    referee.harm(target, damage)
    target.health = max(0, target.health - damage)


def heal(referee, target, points):
    target.health = min(20, target.health + points)


def fell(referee, target, _):
    target.status = "unconscious"


def blind(referee, target, _):
    target.conditions["blind"] = 1


@pytest.mark.parametrize("effect", [wound, heal, fell, blind])
def test_with_no_attack_roll_a_hit_is_any_effect(effect):
    found = odds(lambda referee, target: referee.check("e1", DAMAGE, D20, [("save", 16)]) or effect(referee, target, 1))
    assert (found.rolls_to_hit, found.hit) == (False, pytest.approx(15 / 20))


def test_a_hit_is_the_first_attack_roll_even_if_it_does_nothing_or_is_not_always_made():
    def play(referee, target):
        if referee.under("p1", DAMAGE, D10, [("riding", 7)]):
            referee.check("p1", ATTACK, D20, [("base", 11)])
            referee.check("p1", ATTACK, D20, [("base", 2)])

    assert odds(play).hit == pytest.approx(7 / 10 * 1 / 2)


def test_healing_stops_at_the_maximum():
    found = odds(lambda referee, target: heal(referee, target, referee.amount("p1", DAMAGE, D10, [("bonus", 2)])))
    chances = {result.healed: chance for result, chance in found.endings.items()}
    assert chances == pytest.approx(dict.fromkeys(range(3, 10), 0.1) | {10: 0.3})
    assert found.expected_healing == pytest.approx((42 + 30) / 10)


def test_the_damage_of_two_blows_adds_up():
    found = odds(lambda referee, target: [wound(referee, target, referee.amount("p1", DAMAGE, D6)) for _ in range(2)])
    assert (found.expected_damage, found.drop, found.expected_healing) == pytest.approx((7, 6 / 36, 0))


@pytest.mark.parametrize(("bonus", "middle"), [(0, 0.5), (4, 0.3), (-6, 0.2)])
def test_each_row_of_a_table_counts_though_the_first_and_last_do_the_same(bonus, middle):
    def play(referee, target):
        wound(referee, target, (0, 5, 0)[referee.table("p1", DAMAGE, D10, [2, 7, 10], [("bonus", bonus)])])

    assert odds(play).expected_damage == pytest.approx(5 * middle)


@pytest.mark.parametrize(("health", "status"), [(5, "unconscious"), (0, "up")])
def test_someone_who_is_down_or_about_to_fall_cannot_be_dropped(health, status):
    assert odds(lambda referee, target: wound(referee, target, 9), health, status).drop == 0


def test_a_bystanders_rolls_and_defence_change_nothing_for_the_target():
    def play(referee, target):
        for needed in (1, 11):
            referee.check("e2", DAMAGE, D20, [("save", needed)])
        defences = [Contender(who, DAMAGE, [("parry", parry)]) for who, parry in (("e2", 5), ("e1", 0))]
        if referee.opposed(D10, Contender("p1", ATTACK, []), defences)[1]:
            wound(referee, target, 2)

    assert (odds(play).hit, odds(play).expected_damage) == pytest.approx((0.45, 0.9))


def test_a_check_has_no_natural_rolls_unless_it_asks_for_them():
    assert odds(lambda referee, target: referee.check("p1", ATTACK, D20, [("base", 25)])).hit == 0


def test_the_odds_of_an_order_aimed_at_a_zone_are_those_of_a_foe_in_it():
    class Blast(Action):
        def attempt(self, referee, actor, order):
            wound(referee, referee.fight.combatants[2], referee.amount("p1", DAMAGE, D6))

    found = odds_of(TOY, brawl((1,), (1, 2)), Blast(), 0, Order("blast", area=2))
    assert found.expected_damage == pytest.approx(3.5)


def test_every_kind_of_roll_can_be_branched():
    not_rolls = ("void_hit", "with_granted")
    kinds = [name for name in vars(Roller) if not name.startswith("_") and name not in not_rolls]
    assert "check" in kinds
    assert [name for name in kinds if getattr(BranchingReferee, name) is getattr(Roller, name)] == []


def strike_among_decoys(referee, target, roller="p1"):
    """The attack hits half the time, and then the target is one of four."""
    if referee.check("p1", ATTACK, D20, [("base", 11)]):
        if referee.table(roller, DAMAGE, Dice(1, 4), [1, 4]):
            referee.void_hit()
        else:
            wound(referee, target, referee.amount("p1", DAMAGE, D6))


@pytest.mark.parametrize("roller", ["p1", "e1"])
def test_a_blow_that_a_later_roll_turns_aside_is_no_hit(roller):
    found = odds(lambda referee, target: strike_among_decoys(referee, target, roller))
    assert (found.hit, found.expected_damage) == pytest.approx((1 / 8, 3.5 / 8))


def test_a_second_blow_turned_aside_leaves_the_first_a_hit():
    found = odds(lambda referee, target: [strike_among_decoys(referee, target) for _ in range(2)])
    assert found.hit == pytest.approx(1 / 8)


def test_large_dice_halved_twice_are_exact_within_a_menus_budget():
    def play(referee, target):
        damage = referee.amount("p1", DAMAGE, Dice(2, 1000, 3, 3)) // 2
        wound(referee, target, damage // 2 if referee.check("e1", DAMAGE, D20, [("save", 11)]) else damage)

    halved = (2 @ icepool.d(1000) + 3) * 3 // 2
    oracle = icepool.Die([halved, halved // 2])
    found = odds(play, health=1200)
    assert (found.expected_damage, found.drop) == pytest.approx((oracle.mean(), oracle.probability(">=", 1200)))


def test_the_odds_of_1000d6():
    """The totals are symmetrical about 3,500, whose chance is 1 / √(2π × 1000 × 35/12), to four figures."""
    found = odds(lambda referee, target: wound(referee, target, referee.amount("p1", DAMAGE, Dice(1000, 6))), 3501)
    assert (found.expected_damage, found.drop) == pytest.approx((3500, (1 - 0.007387) / 2), abs=1e-5)


@pytest.mark.parametrize("rolls", [[Dice(1000, 1000)], [Dice(1, 1000)] * 3, [D6] * 100])
def test_odds_that_would_take_too_long_are_absent(rolls):
    def play(referee, target):
        for dice in rolls:
            wound(referee, target, referee.amount("p1", DAMAGE, dice))

    assert odds(play, health=300, budget=COMMAND_BUDGET if len(rolls) == 1 else MENU_BUDGET).endings == {}


def test_a_bystander_rolls_what_its_dice_can_show_and_is_taken_to_be_missed():
    met = set()

    def play(referee, target):
        defences = [Contender(who, DAMAGE, []) for who in ("e2", "e1")]
        beaten = referee.opposed(D10, Contender("p1", ATTACK, []), defences)
        met.add((referee.amount("e2", DAMAGE, Dice(1, 6, 2)), *beaten))

    odds(play)
    assert met == {(3, False, False), (3, False, True)}


@pytest.mark.parametrize(("who", "gained"), [(1, ("blind", "pushed")), (0, ("blind",))])
def test_on_the_field_a_foe_who_changes_zone_is_pushed_and_the_actor_is_not(who, gained):
    class Gust(Action):
        def attempt(self, referee, actor, order):
            blind(referee, target := referee.fight.combatants[who], 1)
            target.zone = 2

    fight = brawl()
    fight.field_rules = True
    assert [result.gained for result in odds_of(TOY, fight, Gust(), 0, Order("gust", (who,))).endings] == [gained]


def test_one_attack_on_several_keeps_the_chance_against_each():
    """A d10 beats a d10 45 times in 100, and a d10 + 2 28 times."""
    referee, defences = BranchingReferee(TOY, brawl()), [Contender("e1", DAMAGE, [("parry", n)]) for n in (0, 2)]
    referee.opposed(D10, Contender("p1", ATTACK, []), defences)
    [(fork, _)], chances = referee._path, {}
    for taken, (_, chance) in enumerate(fork.results):
        referee._path, referee._depth = [(fork, taken)], 0
        chances[*referee.opposed(D10, Contender("p1", ATTACK, []), defences)] = chance
    assert chances == pytest.approx({(True, True): 0.28, (True, False): 0.17, (False, False): 0.55})


@pytest.mark.parametrize(("purpose", "showed"), [(ATTACK, False), (DAMAGE, True)])
def test_the_face_of_an_attack_that_was_rolled_replaces_that_of_one_that_was_decided(purpose, showed):
    """The first attack needs a 20. The second roll is of a die that can show only 1."""
    referee = PassFailReferee(TOY, brawl(), 1, {})
    referee._passes = lambda *_: True
    referee.check("p1", ATTACK, D20, [("base", 20)])
    referee._decides_roll = lambda: False
    referee.check("p1", purpose, Dice(1, 1), [])
    assert referee.attack_showed("p1", 18) == showed
