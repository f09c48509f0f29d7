"""`simulate`: many fights, with statistics."""

import time
from collections.abc import Iterator
from contextlib import closing
from typing import Any, get_args

from content.book import book_of
from content.encounters import Encounter
from content.mistakes import unknown_word
from content.narrator import Narrator
from content.reports.simulation import headline, left_out, risks, share, spending, sweep_verdict, unplayed
from content.scenario.resize import Horde, hordes
from engine.core.fight import ENEMIES, PARTY
from engine.core.notation import slug
from engine.core.play.simulation import Example, Totals, seed_of
from tui.cli.commands.columns import columns
from tui.cli.commands.encounter_argument import named_encounter
from tui.cli.commands.progress import BAR, show_progress, until_stopped
from tui.cli.invocation import INTERRUPTED, Invocation, check_range, print_json
from tui.simulator.runner import MOST_JOBS, SimulationRun, cores, simulate, sweep
from tui.terminal.text import one_line

MOST_FIGHTS = 100_000_000


def simulate_command(call: Invocation) -> int:
    arguments = call.arguments
    jobs = cores() if arguments.jobs is None else arguments.jobs
    check_range("--fights", arguments.fights, 1, MOST_FIGHTS)
    check_range("--jobs", jobs, 1, MOST_JOBS)
    with named_encounter(call) as encounter:
        run = SimulationRun.of(encounter, arguments.party, arguments.enemies, call.seed(), arguments.fights)
        narrator = encounter.narrator(call.code)
        if arguments.sweep is None:
            return _once(call, run, jobs, narrator)
        return _sweep(call, run, jobs, narrator, _horde(encounter, arguments.sweep))


def _once(call: Invocation, run: SimulationRun, jobs: int, narrator: Narrator) -> int:
    totals, start = Totals(), time.perf_counter()
    with until_stopped(call), closing(simulate(run, jobs)) as progress:
        for totals in progress:
            show_progress(totals.fights / run.fights, f"{totals.fights}/{run.fights}")
    seconds = time.perf_counter() - start
    if call.arguments.json:
        print_json(_report(totals, run) | {"seconds": round(seconds, 4)})
    elif totals.fights:
        print("\n".join(_in_words(totals, run, narrator)))
    return 0 if totals.fights == run.fights else INTERRUPTED


def _counts(totals: Totals) -> dict[str, Any]:
    return {
        "fights": totals.fights,
        "party_wins": totals.winners[PARTY],
        "enemy_wins": totals.winners[ENEMIES],
        "draws": totals.winners[None],
        "win_rate": totals.win_rate,
        "interval": [round(end, 6) for end in totals.interval],
    }


def _report(totals: Totals, run: SimulationRun) -> dict[str, Any]:
    fights, everyone = max(1, totals.fights), run.opening.with_everyone().combatants
    return _counts(totals) | {
        "attacks": totals.attacks,
        "death_rate": totals.death_rate,
        "seed": str(run.seed),
        "interrupted": totals.fights < run.fights,
        "mean_rounds": totals.mean_rounds,
        "rounds": {str(rounds): totals.rounds[rounds] for rounds in sorted(totals.rounds)},
        "heroes": {
            hero.id: {
                "deaths": totals.deaths[hero.index],
                "falls": totals.falls[hero.index],
                "mean_health_lost": totals.health_lost[hero.index] / fights,
            }
            for hero in everyone
            if hero.side == PARTY
        },
        "mean_spent": {thing: totals.spent[thing] / fights for thing in sorted(totals.spent)},
        "left_out": {everyone[who].id: notes for who, notes in unplayed(book_of(run.rules).rules, run.opening).items()},
        "examples": _examples(totals, run) if totals.fights else {},
    }


def _examples(totals: Totals, run: SimulationRun) -> dict[str, str]:
    return {which: str(seed_of(run.seed, totals.example(which))) for which in get_args(Example)}


def _heading(run: SimulationRun, narrator: Narrator) -> str:
    say = narrator.say
    players = say("sim-players", party=run.party, enemies=run.enemies)
    return f"{narrator.title} · {players} · {say('ui-seed', seed=str(run.seed))}"


def _in_words(totals: Totals, run: SimulationRun, narrator: Narrator) -> Iterator[str]:
    say = narrator.say
    yield _heading(run, narrator)
    if totals.fights < run.fights:
        yield say("sim-interrupted")
    yield from headline(totals, say)
    yield from _left_out(run, narrator)
    yield from ["", *columns(risks(totals, run.opening, narrator)), "", spending(totals, narrator)]
    yield say("sim-examples", **_examples(totals, run))


def _left_out(run: SimulationRun, narrator: Narrator) -> list[str]:
    return [one_line(line) for line in left_out(book_of(run.rules).rules, run.opening, narrator)]


def _horde(encounter: Encounter, asked: str) -> Horde:
    known = hordes(encounter)
    kind = slug(asked) or next(iter(known))
    if kind not in known:
        raise unknown_word("creatures", asked, list(known), "--sweep")
    return known[kind]


def _sweep(call: Invocation, run: SimulationRun, jobs: int, narrator: Narrator, horde: Horde) -> int:
    results: dict[int, Totals] = {}
    status = INTERRUPTED
    with until_stopped(call), closing(sweep(run, horde, jobs)) as progress:
        for size, totals in progress:
            results[size] = totals
            show_progress(totals.fights / run.fights, f"×{size}")
        status = 0
    results = dict(sorted(results.items()))
    if call.arguments.json:
        rows = [{"count": size} | _counts(totals) for size, totals in results.items()]
        print_json({"seed": str(run.seed), "interrupted": bool(status), "sweep": rows})
        return status
    kind = narrator.kind(horde.members[0])
    table = [
        [
            f"{kind} ×{size}",
            share(totals.winners[PARTY], totals.fights, narrator.say),
            "#" * round(BAR * totals.win_rate),
        ]
        for size, totals in results.items()
    ]
    print(
        _heading(run, narrator),
        *columns(table),
        sweep_verdict(results, kind, narrator.say),
        *_left_out(run, narrator),
        sep="\n",
    )
    return status
