"""A journey's balance, variety and length, against `veteran` enemies.

python -m tests.benchmarks.journeys [--seeds N] [--first N] [--journey NAME…] [--only PART…] [--jobs N]

The parts are `maps`, `brute`, `veteran`, `tactician`, `rank-10`, `running` and `length`. `tactician` also gives
its results by boss and by hero, and what it takes when offered. `journey_builds` has each build's own effect.
"""

from argparse import ArgumentParser
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from itertools import combinations
from math import sqrt
from statistics import mean, quantiles, variance
from typing import NamedTuple

from content.journeys.ai.autoplay import step
from content.journeys.ai.policies import ROAD_POLICIES
from content.journeys.choices import FIGHT, choices, choose
from content.journeys.chronicle import Chronicler
from content.journeys.journey import Journey
from content.journeys.loading import journey_paths, load_journey
from content.journeys.route import shape_of
from content.journeys.score import score_of
from engine.core.ai.policies import POLICIES
from engine.core.fight import ENEMIES, FLED, PARTY, UP, Outcome
from engine.core.play.simulation import Z_95, interval
from engine.core.viewer import VIEWER_OF
from tui.fight.session.pace import pause_after

PARTS = ("maps", "brute", "veteran", "tactician", "rank-10", "running", "length")
TARGETS = {("brute", 0): (0, 0.0499), ("tactician", 0): (0.6, 0.85), ("tactician", 10): (0.05, 0.25)}
LEAD, SHAPES, MAP_SEEDS, MINUTES = 0.2, 40, 50, (30, 45)
SECONDS = {"orders": 8, "answers": 3, "fights": 30, "decisions": 10, "words": 60 / 200, "playback": 1}
"""What one of each is assumed to take. A fight's own share is for sizing up the field and reading its ending."""

definition_of = cache(load_journey)


class Run(NamedTuple):
    won: bool
    score: int
    boss: str
    stops: list[str]
    last_fight: str
    heroes: list[str]
    offers: list[tuple[str, bool]]
    """Each relic and talent that was one of several to choose from, and whether it was taken."""


def play(name, policy, rank, take_step, seed):
    journey, offers = Journey.begun(definition_of(name), seed, rank=rank), []
    state, goods = journey.state, journey.plan.goods
    while not journey.over:
        if journey.question in ("reward", "level"):
            taken, offered = ROAD_POLICIES[policy](journey).choice.thing, [c.thing for c in choices(journey) if c.thing]
            offers += [(good, good == taken) for good in offered if goods[good].kind in ("relic", "talent")]
        take_step(journey, policy)
    stops = [leg[lane] for leg, lane in zip(state.route, state.path, strict=False)]
    heroes = [hero.id for hero in state.heroes if not journey.plan.heroes[hero.id].later]
    return Run(state.phase == "won", score_of(journey), journey.boss, stops, state.fight, heroes, offers)


def step_running(journey, policy, at_the_last_stop=True):
    """The party gets clean away from a fight, before any blow: more than the rules ever give it."""
    if ROAD_POLICIES[policy](journey).choice != FIGHT or not (journey.lanes or at_the_last_stop):
        step(journey, policy)
        return
    fight = journey.encounter().opening.copy()
    for hero in (hero for hero in fight.combatants if hero.side == PARTY and hero.status == UP):
        hero.status = FLED
    fight.outcome = Outcome(ENEMIES, "defeat")
    journey.conclude(fight)


def mark(is_met):
    return "" if is_met else "  TARGET MISSED"


def rate(runs):
    won = sum(run.won for run in runs)
    low, high = interval(won, len(runs))
    return f"{won} of {len(runs)}, {won / len(runs):.1%} ({low:.0%} to {high:.0%})"


def difference(these, those):
    """Between two means, in points, with its 95% interval."""
    if min(len(these), len(those)) < 2:
        return f"too few ({len(these)})"
    gap, error = mean(these) - mean(those), Z_95 * sqrt(variance(these) / len(these) + variance(those) / len(those))
    return f"{100 * gap:+.0f} ({100 * (gap - error):+.0f} to {100 * (gap + error):+.0f}), in {len(these)} runs"


def by_boss_and_build(runs):
    """A hero's figure compares the runs with it to those without. The policy drafts, so the party is not random."""
    for boss in sorted({run.boss for run in runs}):
        print(f"  boss {boss}: {rate([run for run in runs if run.boss == boss])}")
    for hero in sorted({hero for run in runs for hero in run.heroes}):
        sides = ([float(run.won) for run in runs if (hero in run.heroes) == has] for has in (True, False))
        print(f"  hero {hero}: {difference(*sides)}")
    offers = Counter(offer for run in runs for offer in run.offers)
    for good in sorted({good for good, _ in offers}):
        print(f"  {good}: taken {offers[good, True]} times in {offers[good, True] + offers[good, False]} offers")


def shared(roads):
    """The mean share of one's stops that another has too."""
    return mean(len({*one} & {*other}) / len({*one}) for one, other in combinations(roads, 2))


def maps(name, first):
    journeys = [Journey.begun(definition_of(name), seed) for seed in range(first, first + MAP_SEEDS)]
    shapes, bosses = len({shape_of(journey.state) for journey in journeys}), Counter(j.boss for j in journeys)
    print(f"{name} maps: {shapes} shapes in {MAP_SEEDS} seeds{mark(shapes >= SHAPES)}")
    print(f"  bosses: {dict(bosses)}{mark(len(bosses) >= 3)}")
    share = shared([[stop for leg in journey.state.route for stop in leg] for journey in journeys])
    print(f"  two maps share {share:.0%} of their stops{mark(share < 0.5)}", flush=True)


def finishing(name, policy, rank, runs):
    least, most = TARGETS.get((policy, rank), (0, 1))
    is_met = least <= mean(run.won for run in runs) <= most
    print(f"{name} {policy}, rank {rank}: {rate(runs)}{mark(is_met)}; mean score {mean(r.score for r in runs):.0f}")
    lost = Counter(run.last_fight for run in runs if not run.won)
    print("  lost at:", ", ".join(f"{fight} {count}" for fight, count in lost.most_common()))
    if len(whole := [run.stops for run in runs if run.won]) > 1:
        print(f"  two finished runs share {shared(whole):.0%} of their stops{mark(shared(whole) < 0.5)}")
    if policy == "tactician" and not rank:
        by_boss_and_build(runs)
    print(end="", flush=True)


def count(definition, seed, policy):
    """What the player of one journey has to do and to watch, or None if the journey is lost."""
    journey, counts = Journey.begun(definition, seed), Counter()
    while not journey.over:
        counts["decisions"] += 1
        if (choice := ROAD_POLICIES[policy](journey).choice) == FIGHT:
            counts += _count_fight(journey, POLICIES[policy])
        else:
            choose(journey, choice)
    words = Chronicler("en", journey)
    counts["words"] = sum(len(words.line(line).split()) for line in journey.state.chronicle)
    return counts if journey.state.phase == "won" else None


def _count_fight(journey, policy):
    game, counts = journey.game(journey.encounter()), Counter(fights=1)
    frames = game.advance()
    while game.request:
        counts["answers" if game.question.optional else "orders"] += 1
        frames += game.answer(game.advice(policy).order)
    party = VIEWER_OF[PARTY]
    counts["playback"] = sum(pause_after(e, fight, party, "normal") for e, fight in frames if party.sees(e))
    journey.conclude(game.fight)
    return counts


def minutes(counts):
    return sum(SECONDS[kind] * amount for kind, amount in counts.items()) / 60


def length(name, seeds):
    finished = [counts for seed in seeds if (counts := count(definition_of(name), seed, "veteran"))]
    if len(finished) < 2:
        print(f"{name} length: too few runs were finished")
        return
    low, *_, median, _, _, _, high = quantiles(map(minutes, finished), n=10)
    print(f"{name} length, in {len(finished)} runs: median {median:.0f} minutes ({low:.0f} to {high:.0f})", end="")
    print(mark(MINUTES[0] <= median <= MINUTES[1]))
    for kind, seconds in SECONDS.items():
        print(f"  {kind}: {mean(counts[kind] for counts in finished):.1f} × {seconds} s", flush=True)


def measure(name, parts, seeds, each):
    @cache
    def runs(policy, rank=0, take_step=step):
        return list(each(partial(play, name, policy, rank, take_step), seeds))

    if "maps" in parts:
        maps(name, seeds[0])
    for policy in (policy for policy in ROAD_POLICIES if policy in parts):
        finishing(name, policy, 0, runs(policy))
    if {"veteran", "tactician"} <= set(parts):
        wins = [[float(run.won) for run in runs(policy)] for policy in ("tactician", "veteran")]
        print(f"{name} tactician over veteran: {difference(*wins)}{mark(mean(wins[0]) - mean(wins[1]) >= LEAD)}")
    if "rank-10" in parts:
        finishing(name, "tactician", 10, runs("tactician", 10))
    ways = {"every fight": step_running, "all but the last stop": partial(step_running, at_the_last_stop=False)}
    for way, take_step in ways.items() if "running" in parts else ():
        fled = runs("veteran", 0, take_step)
        scores = [mean(run.score for run in group) for group in (fled, runs("veteran"))]
        is_met = scores[0] < scores[1] and not (take_step is step_running and any(run.won for run in fled))
        print(f"{name} running from {way}: {rate(fled)}; score {scores[0]:.0f} against {scores[1]:.0f}{mark(is_met)}")
    if "length" in parts:
        length(name, seeds)


if __name__ == "__main__":
    parser = ArgumentParser()
    parser.add_argument("--seeds", type=int, default=200)
    parser.add_argument("--first", type=int, default=1)
    parser.add_argument("--journey", nargs="+", default=list(journey_paths()))
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS)
    parser.add_argument("--jobs", type=int, default=1)
    arguments = parser.parse_args()
    with ProcessPoolExecutor(arguments.jobs) as pool:
        for journey in arguments.journey:
            seeds = range(arguments.first, arguments.first + arguments.seeds)
            measure(journey, arguments.only, seeds, pool.map if arguments.jobs > 1 else map)
