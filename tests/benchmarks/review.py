"""Is the review unbiased, repeatable and quick, and how much is at stake in a decision?

.venv/bin/python -m tests.benchmarks.review luck|repeat|time|stakes
"""

import argparse
import random
import statistics
import time
from math import sqrt

from content.encounters import built_in, built_in_encounters, load_encounter, parse_encounter
from content.rule_sets import RULE_SETS
from engine.core.ai.policies import POLICIES, veteran
from engine.core.play.simulation import interval
from engine.core.review.judging import is_a_fault, judge
from engine.core.review.positions import positions_of
from engine.core.review.review import Review, terms_of
from engine.core.review.settled import settled_as
from engine.core.review.trials import Terms
from tui.fight.session.play_out import PlayOut

SKIRMISH = """
rules = "adnd2e"
[field]
zones = 2
surprise = "none"
[options]
morale = false
[[party]]
name = "Ana"
class = "fighter"
level = 2
hp = 12
ac = 6
weapons = ["long-sword"]
[[party]]
name = "Bo"
class = "mage"
level = 5
hp = 12
spells = ["magic-missile", "magic-missile"]
weapons = ["dagger"]
[[enemies]]
name = "Raider"
hd = 2
hp = 12
ac = 6
zone = 1
damage = "1d10"
[[enemies]]
name = "Ringer"
hd = 1
hp = 6
ac = 7
damage = "1d4"
zone = 2
[[enemies]]
use = "ogre"
zone = 2
reserve = true
[[things]]
name = "bell"
zone = 2
rounds = 4
who = "ringer"
results = [{ do = "bring", who = "ogre" }]
"""
"""Small enough to review by the hundred, with spells to use, and a bell that a greedy player lets ring."""


def played(encounter, seed, party):
    game = encounter.game(seed, party, "veteran")
    game.run()
    return game


def mean_and_error(values):
    return f"{statistics.mean(values):+.3f} ± {1.96 * statistics.stdev(values) / sqrt(len(values)):.3f}"


def skill_and_luck(game, effort, seed):
    """A review without the decisions that were the veteran's own: they add exactly nothing to skill."""
    review = Review(game, terms_of(game, "veteran", seed=str(seed)))
    for task in review.tasks(effort=effort):
        position = task.position
        if not position.played or position.played != veteran(position.situation(game.rules)).order:
            review.add(task.number, task.rough, task.do(game.rules))
    return review


def luck(arguments):
    encounter = load_encounter(arguments.encounter) if arguments.encounter else parse_encounter(SKIRMISH)
    for party in arguments.parties:
        reviews = [
            skill_and_luck(played(encounter, seed, party), arguments.effort, seed) for seed in range(arguments.fights)
        ]
        figures = (
            f"{name} {mean_and_error([getattr(r, name) for r in reviews])}" for name in ("start", "skill", "luck")
        )
        print(f"{party:10}", *figures, f"won {sum(review.result for review in reviews)}", sep="  ", flush=True)


def timed_reviews(arguments):
    """The built-in fights, with `brute` leading the party, from the fewest decisions to the most."""
    games = {name: played(load_encounter(name), arguments.seed, "brute") for name in built_in()}
    names = sorted(games, key=lambda name: len(positions_of(games[name])))
    left_out = max(0, len(names) - arguments.middle) // 2 if arguments.middle else 0
    for name in names[left_out : len(names) - left_out]:
        game, began = games[name], time.process_time()
        review = Review(game, terms_of(game, "veteran"))
        for task in review.tasks(rough_first=True):
            review.add(task.number, task.rough, task.do(game.rules))
            if task.rough:
                chart = time.process_time() - began
        yield name, review, chart, time.process_time() - began


def repeat_and_time(arguments):
    seconds, again = [], []
    for name, review, chart, whole in timed_reviews(arguments):
        seconds.append(whole)
        judged = review.findings.judgements
        grave = [review.positions[n] for n in judged if judged[n].verdict in ("mistake", "blunder")]
        still = [is_a_fault(judge(review.game.rules, position, Terms(seed="again")).verdict) for position in grave]
        again += still
        print(
            f"{name:16} {len(judged):3} decisions  chart {chart:.1f} s  whole {whole:.1f} s  {sum(still)}/{len(still)}"
        )
    print(f"median {statistics.median(seconds):.1f} s of one core; still at fault {sum(again)} of {len(again)}")


def repeat(arguments):
    """Many more faults, at full effort: those of a party that plays at random."""
    encounter, again = load_encounter(arguments.encounter) if arguments.encounter else parse_encounter(SKIRMISH), []
    for seed in range(arguments.fights):
        game = played(encounter, seed, "random")
        for position in Review(game, Terms()).positions[1:]:
            if judge(game.rules, position, Terms(seed=str(seed))).verdict in ("mistake", "blunder"):
                again.append(is_a_fault(judge(game.rules, position, Terms(seed=f"{seed} again")).verdict))
    print(f"still at fault {sum(again)} of {len(again)}")


def share(count, total):
    low, high = interval(count, total)
    return f"{count} of {total}, {count / max(1, total):.0%} ({low:.0%} to {high:.0%})"


def is_played_out(game, positions, number):
    """Whether the offer stands at that decision. As on the screen, not every decision of a round gets trials."""
    play_out, round_ = PlayOut(), positions[number].seen.round
    for position in positions[1 : number + 1]:
        situation = position.situation(game.rules)
        is_main = situation.question is game.rules.questions[0]
        if position.seen.round == round_ and is_main and not play_out.holds_for(position.seen):
            play_out.note(position.seen, settled_as(situation))
    return play_out.result is not None


def stakes(arguments):
    """A random sample of the decisions put to a player who accepts the offer to play out, each judged in full.

    `veteran` and `tactician` each lead the party in the encounters labelled fair or harder.
    """
    for rules in [arguments.rules] if arguments.rules else RULE_SETS:
        decisions = [
            (name, party, game, positions, number)
            for name, encounter in built_in_encounters().items()
            if encounter.playbill.rules == rules and encounter.playbill.difficulty != "easy"
            for party in ("veteran", "tactician")
            for game in [played(encounter, seed, party) for seed in range(arguments.seed, arguments.seed + 2)]
            for positions in [positions_of(game)]
            for number in range(1, len(positions))
        ]
        random.Random(arguments.seed).shuffle(decisions)
        offered, put, open_stakes = 0, [], []
        for name, party, game, positions, number in decisions[: arguments.decisions]:
            position, is_offered = positions[number], is_played_out(game, positions, number)
            judged = judge(game.rules, position, Terms(), arguments.effort)
            offered += is_offered
            put += [] if is_offered else [judged.verdict]
            open_stakes += [] if judged.verdict in ("forced", "settled") else [judged.stake]
            figures = f"round {position.seen.round:2}  chance {judged.chance:.2f}  stake {judged.stake:.2f}"
            print(f"{name:16} {party:10} {figures}  {judged.verdict}{'  offered' * is_offered}", flush=True)
        print(f"{rules}: {len(decisions)} decisions, and the offer at {offered} of those sampled")
        print("  a stake of ten points:", share(sum(stake >= 0.1 for stake in open_stakes), len(open_stakes)))
        print("  settled, yet put to the player:", share(put.count("settled"), len(put)))


if __name__ == "__main__":
    parts = {"luck": luck, "repeat": repeat, "time": repeat_and_time, "stakes": stakes}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=parts)
    parser.add_argument("--encounter", help="for luck and repeat (default: a skirmish of two against two, with a bell)")
    parser.add_argument("--parties", nargs="+", choices=POLICIES, default=list(POLICIES), help="for luck")
    parser.add_argument("--fights", type=int, default=100)
    parser.add_argument("--effort", type=float, default=1, help="for luck and stakes, a share of the usual trials")
    parser.add_argument("--middle", type=int, help="for time, only so many fights, nearest the median in length")
    parser.add_argument("--decisions", type=int, default=100, help="for stakes, how many to judge in a rule set")
    parser.add_argument("--rules", help="for stakes")
    parser.add_argument("--seed", type=int, default=1)
    chosen = parser.parse_args()
    parts[chosen.part](chosen)
