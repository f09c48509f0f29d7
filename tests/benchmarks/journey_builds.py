"""Each hero's, relic's and talent's effect on finishing a journey, by a randomised trial.

python -m tests.benchmarks.journey_builds [--seeds N] [--first N] [--journey NAME…] [--jobs N]

Each run drafts at random, and sets out with each relic and each talent by lot. `veteran` then plays it at rank 0. An
effect compares the runs that drew a thing with those that could have and did not, so it is the thing's own.
"""

from argparse import ArgumentParser
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from random import Random
from typing import NamedTuple

from content.journeys.ai.autoplay import played_out
from content.journeys.journey import Journey
from content.journeys.loading import journey_paths
from tests.benchmarks.journeys import definition_of, difference, rate

CHANCE = 1 / 3


class Trial(NamedTuple):
    won: bool
    boss: str
    drawn: dict[str, bool]
    """For each hero, and each relic and talent that the party could have used."""


def trial(name, seed):
    journey, lots = Journey.begun(definition_of(name), seed), Random(f"builds {seed}")
    party = lots.sample(journey.candidates, journey.plan.draft)
    drawn = {f"hero {hero}": hero in party for hero in journey.candidates}
    for hero in party:
        journey.pick(hero)
    journey.set_out()
    for good, form in journey.plan.goods.items():
        if form.kind in ("relic", "talent") and journey.is_of_use(good):
            drawn[f"{form.kind} {good}"] = is_drawn = lots.random() < CHANCE
            if is_drawn and form.kind == "relic":
                journey.gain(good)
            elif is_drawn:
                lots.choice([hero for hero in journey.living if journey.suits(good, hero)]).gear.append(good)
    return Trial(played_out(journey, "veteran").state.phase == "won", journey.boss, drawn)


def effect(thing, trials):
    return difference(*([float(t.won) for t in trials if t.drawn.get(thing) == had] for had in (True, False)))


def report(name, trials):
    """A hero's effect is also given against each boss."""
    print(f"{name}, with random builds: {rate(trials)}")
    for thing in sorted({thing for each in trials for thing in each.drawn}):
        print(f"  {thing}: {effect(thing, trials)}")
        for boss in sorted({each.boss for each in trials}) if thing.startswith("hero") else ():
            print(f"    against {boss}: {effect(thing, [each for each in trials if each.boss == boss])}")


if __name__ == "__main__":
    parser = ArgumentParser()
    parser.add_argument("--seeds", type=int, default=1000)
    parser.add_argument("--first", type=int, default=1)
    parser.add_argument("--journey", nargs="+", default=["jungle", "warrens"], choices=list(journey_paths()))
    parser.add_argument("--jobs", type=int, default=1)
    arguments = parser.parse_args()
    with ProcessPoolExecutor(arguments.jobs) as pool:
        each, seeds = pool.map if arguments.jobs > 1 else map, range(arguments.first, arguments.first + arguments.seeds)
        for journey in arguments.journey:
            report(journey, list(each(partial(trial, journey), seeds)))
