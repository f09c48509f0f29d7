"""What a simulation found, drawn."""

from collections import Counter

from textual.content import Content

from content.encounters import Encounter
from content.findings import headline, share, spending, sweep_verdict
from content.narrator import Narrator
from engine.core.fight import PARTY
from engine.core.simulation import Totals
from tui.widgets.charts import bar_chart
from tui.widgets.lines import BLANK, styled, wrapped

MOST_BARS = 6


def run_report(totals: Totals, encounter: Encounter, narrator: Narrator, width: int) -> list[Content]:
    say, fights = narrator.say, totals.fights
    heroes = [c.index for c in encounter.opening.combatants if c.side == PARTY]
    verdict, counts = headline(totals, say)

    def chart(title: str, rows: list[tuple[str, int]], full: int | None) -> list[Content]:
        bars = [(label, count, share(count, fights, say)) for label, count in rows]
        return [styled(say(title), "bold $primary"), *bar_chart(bars, width, full)]

    return [
        *wrapped(styled(verdict, "bold"), width),
        *wrapped(styled(counts, "$quiet"), width),
        *chart("sim-risk-of-death", [(narrator.names[who], totals.deaths[who]) for who in heroes], fights),
        *chart("sim-rounds", _spans(totals.rounds), None),
        *wrapped(styled(spending(totals, narrator)), width),
        *chart("sim-risk-of-falling", [(narrator.names[who], totals.falls[who]) for who in heroes], fights),
    ]


def _spans(rounds: Counter[int]) -> list[tuple[str, int]]:
    """A few ranges of equal length. The last also takes the rare, very long fights."""
    first, seen = min(rounds), 0
    usual = next(n for n in sorted(rounds) if (seen := seen + rounds[n]) >= 0.97 * rounds.total())
    step = (usual - first) // MOST_BARS + 1
    spans = []
    for low in range(first, usual + 1, step):
        high = max(rounds) if low + step > usual else low + step - 1
        spans.append((str(low) if low == high else f"{low}–{high}", sum(rounds[n] for n in range(low, high + 1))))
    return spans


def sweep_report(results: dict[int, Totals], kind: str, narrator: Narrator, width: int, done: bool) -> list[Content]:
    say = narrator.say
    bars = [(f"×{size}", t.win_rate, share(t.winners[PARTY], t.fights, say)) for size, t in results.items()]
    verdict = wrapped(styled(sweep_verdict(results, kind, say), "bold"), width) if done else [BLANK]
    return [*verdict, styled(say("sim-wins-against", kind=kind), "bold $primary"), *bar_chart(bars, width, 1)]
