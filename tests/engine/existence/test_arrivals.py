"""Combatants who join a fight that has begun: their initiative, their breath and the goals."""

from content.encounters import parse_encounter
from engine.core.ai.policies import POLICIES, brute
from engine.core.events import NOBODY
from engine.core.referee import Referee
from engine.existence.round.breath import air_left
from tests.engine.existence.scripted import cases, fought, hit, scene, turns
from tests.support.contract import check_fight
from tests.support.existence_positions import position


def with_latecomer(die, keys="", orders=None, dice=None, rounds=2, **more):
    """`a` has initiative 10 and `b` 9. `late`, of the enemies, arrives in round 2."""
    orders = {"late": ["wait"] * (rounds - 1)} | (orders or {})
    sides = {"a": ""}, {"b": "", "late": f"arrives = 2; {keys}"}
    return fought(*sides, orders, {"late.initiative": [die]} | (dice or {}), rounds, **more)


def order_of(played):
    return [played.game.fight.combatants[index].id for index in played.game.fight.order]


@cases(
    ("die", "score", "order"),
    [(10, 1, "late a b"), (9, 1, "late a b"), (10, 0, "a late b"), (9, 0, "a b late"), (1, 0, "a b late")],
)
def test_a_latecomer_rolls_initiative_and_acts_in_the_round_that_it_arrives(die, score, order):
    played = with_latecomer(die, f"initiative = {score}")
    assert (order_of(played), turns(played, "late")) == (order.split(), [2])


def test_a_latecomer_stays_behind_pursuers_who_have_taken_the_initiative():
    played = with_latecomer(10, "initiative = 5", {"b": ["flee", "wait"]}, {"enemies.flight": [1], "party.flight": [9]})
    assert order_of(played) == ["a", "late", "b"]


def test_its_breath_counts_from_its_arrival():
    played = with_latecomer(1, rounds=7, top="field = { underwater = true }")
    warnings = [(event.round, event.others) for event in played.events("short-of-air")]
    assert warnings == [(6, (0, 1)), (7, (2,))]


def test_the_fight_goes_on_while_a_foe_is_still_to_come():
    orders = {"a": ["attack b", "wait"], "b": [], "late": ["surrender"]}
    dice = hit(damage=[9]) | {"late.initiative": [1]}
    played = fought({"a": ""}, {"b": "energy = 1", "late": "arrives = 2"}, orders, dice, 2)
    assert (played.game.outcome.winner, played.game.fight.round) == ("party", 2)


@cases(("goal", "order"), [('kind = "reach", zone = 2', "move 2"), ('kind = "escape"', "flee")])
def test_a_goal_for_the_whole_side_waits_for_its_latecomers(goal, order):
    orders = {"a": [order, "wait"][: 1 + (order != "flee")], "late": [order]}
    answers = {"b": ["stay", "stay"]} if order == "flee" else {}
    sides = {"a": "", "late": "arrives = 2"}, {"b": "zone = 3"}
    played = fought(*sides, orders | ({"b": ["wait"]} if order != "flee" else {}), {"late.initiative": [10]}, 2,
        f"goals = [{{ {goal} }}]", answers, order=["a", "b"])  # fmt: skip
    assert (played.game.outcome.winner, played.game.fight.round) == ("party", 2)


@cases(("score", "turns_left"), [(99, ["b"]), (50, ["late", "b"]), (-99, ["b", "late"])])
def test_someone_who_joins_in_mid_round_acts_in_it_unless_its_place_has_passed(score, turns_left):
    encounter = parse_encounter(
        scene({"a": "initiative = 70"}, {"b": "", "late": f"arrives = 9; initiative = {score}"})
    )
    fight = encounter.opening.copy()
    referee = Referee(encounter.rules, fight, 1, {"party": brute, "enemies": brute})
    while fight.acting != 0:
        referee.step()
    referee.join(fight.to_come[0].combatant)
    assert [fight.combatants[who[0]].id for step, who in reversed(fight.agenda) if step == "turn"] == turns_left


@cases("policy", POLICIES)
@cases("first", ["party", "enemies"])
def test_every_policy_copes_when_a_side_has_nobody_standing_for_a_while(policy, first):
    second = "enemies" if first == "party" else "party"
    encounter = parse_encounter(f"""
        rules = "existence"
        {first} = [{{ name = "Weak", energy = 1 }}, {{ name = "Late", energy = 9, arrives = 4 }}]
        {second} = [{{ name = "Strong", energy = 90, attack = 9, initiative = 20, count = 2, items = ["bandage"] }}]
    """)
    for seed in range(2):
        game = check_fight(encounter, seed, policy)
        assert game.fight.round >= 4 or game.outcome.winner == first


def test_whoever_joins_in_the_first_round_runs_short_of_air_with_the_others():
    referee, a, b = position(top="field = { underwater = true }")
    referee.fight.acting = NOBODY
    newcomer = referee.join(b)
    referee.fight.round = 6
    assert [air_left(referee.fight, diver) for diver in (a, newcomer)] == [1, 1]
