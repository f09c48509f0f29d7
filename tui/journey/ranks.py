"""A journey's ranks: the hardship that each adds, which are open, and the records at each."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from content.journeys.chronicle import prose
from content.journeys.definition import JourneyDefinition
from content.journeys.score import PERCENT_A_RANK
from saves.journeys.hall import Hall
from tui import keys
from tui.journey.decisions import row_note
from tui.journey.help import journey_help
from tui.pages.page import ListPage
from tui.widgets.choices import Choices, Row


class _RankList(Choices):
    def numbered(self) -> list[int]:
        """A digit beside each rank's own number would only confuse."""
        return []


class RankPage(ListPage):
    """`begin` is given a journey's id and a rank. The arrows turn to another journey."""

    DEFAULT_CSS = "RankPage { align-vertical: middle; }"
    fits_rows = True

    def __init__(
        self, definitions: Mapping[str, JourneyDefinition], name: str, begin: Callable[[str, int], None]
    ) -> None:
        super().__init__()
        self.choices = _RankList("choices", note_height=4)
        self._definitions, self._begin = definitions, begin
        self._turn_to(name)

    def _turn_to(self, name: str) -> None:
        hall = Hall(self.app.home)
        self._journey_id, self._plan, self._records = name, self._definitions[name].plan, hall.records(name)
        self.choices.index = self._open = min(hall.highest_open(name), len(self._plan.ranks))

    def heading(self) -> tuple[str, str]:
        return self.say("journey-ranks"), ""

    def hints(self) -> Sequence[keys.Key]:
        return keys.CHOOSE, *[keys.OTHERS] * (len(self._definitions) > 1), keys.BACK

    def key_name(self, key: keys.Key) -> str:
        return self.say("journey-title" if key == keys.OTHERS else key.message)

    def rows(self) -> Sequence[Row]:
        say, rows = self.say, []
        self.choices.set_title(f"‹ {self._plan.title.into(say.code)} ›")
        hardships = [say("journey-rank.none"), *(prose(rank.about, say.code) for rank in self._plan.ranks)]
        for rank, hardship in enumerate(hardships):
            record = self._records.get(rank)
            notes = [say("journey-rank.adds", rank=rank, percent=PERCENT_A_RANK * rank)] * bool(rank)
            notes += [say("journey-rank.record", **record._asdict())] if record else []
            notes += [say("journey-rank.to-open", rank=rank - 1)] * (rank > self._open)
            tag = "★ " * bool(record.wins) + str(record.best) if record else ""
            closed = say("journey-rank.closed") * (rank > self._open)
            begin = partial(self._begin, self._journey_id, rank)
            rows.append(Row(f"{rank:>2}. {hardship.removesuffix('.')}", begin, tag, closed, row_note("", *notes)))
        return rows

    def action_shift(self, step: int) -> None:
        names = list(self._definitions)
        self._turn_to(names[(names.index(self._journey_id) + step) % len(names)])
        self.redraw()

    def action_help(self) -> None:
        self.app.show(journey_help())
