"""Why? Any line of the log, opened into its dice, its modifiers and its rule."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING

from textual.content import Content
from textual.widget import Widget

from content.arithmetic import in_full
from content.narrator import Narrator
from tui import keys
from tui.fight.log import Log
from tui.fight.sitting import is_seen
from tui.screens.reading import ReadingPage
from tui.widgets.lines import BLANK, styled, wrapped
from tui.widgets.pane import paragraphs

if TYPE_CHECKING:
    from tui.fight.screen import FightPage


class WhyPage(ReadingPage):
    BINDINGS = keys.bindings(keys.WHY)

    def __init__(self, fight: FightPage, number: int | None) -> None:
        """Without a `number` it opens on the latest line that has dice."""
        super().__init__()
        self._fight = fight
        self._events, self._told = fight.sitting.game.events, fight.sitting.told
        self._seen = [place for place in range(self._told) if is_seen(self._events[place])]
        self._log = Log([combatant.side for combatant in fight.sitting.shown.combatants], self._open)
        with_dice = (place for place in reversed(self._seen) if self._events[place].rolls)
        self._log.cursor = next(with_dice, max(self._seen, default=None)) if number is None else number

    def body(self) -> Iterable[Widget]:
        yield self._log
        yield self.reader

    def heading(self) -> tuple[str, str]:
        return self._fight.narrator.title, self.say("ui-key-why")

    def hints(self) -> Sequence[keys.Key]:
        return keys.BROWSE, keys.TURN_PAGE, keys.BACK

    def rules_at_hand(self) -> str:
        return self._fight.rules_at_hand()

    def retell(self) -> None:
        self._log.show(self._fight.narrator, self._events, self._told)
        self.reader.name_it(self.say("ui-key-why"))
        super().retell()

    def text(self, width: int) -> Sequence[Content]:
        if self._log.cursor is None:
            return wrapped(styled(self.say("ui-nothing-yet"), "$quiet"), width)
        event, narrator = self._events[self._log.cursor], self._fight.narrator
        lines = []
        for roll in event.rolls:
            first, *working = in_full(roll, narrator)
            lines += wrapped(styled(first, "bold"), width, 2)
            lines += [line.pad_left(2) for line in wrapped(styled(" ".join(working)), width - 2) if working]
        for rule in dict.fromkeys([event.rule, *(roll.rule for roll in event.rolls)]):
            lines += [*([BLANK] if lines else []), *paragraphs(list(rule_in_words(rule, narrator)), width)]
        return lines

    def _open(self, number: int) -> None:
        self._log.cursor, self.reader.top = number, 0
        self.retell()

    def action_move(self, step: int) -> None:
        if self._log.cursor is not None:
            self._open(self._seen[max(0, min(self._seen.index(self._log.cursor) + step, len(self._seen) - 1))])

    def action_jump(self, step: int) -> None:
        self.action_move(step * len(self._seen))

    def action_why(self) -> None:
        self.action_back()


def rule_in_words(rule: str, narrator: Narrator) -> Iterator[Content]:
    say, key = narrator.say, f"rule-{rule.partition('.')[2]}"
    yield Content.assemble((say(key), "bold $primary"), (f"  {rule}", "$quiet"))
    for part, style in (("text", ""), ("ruling", "$effect"), ("example", "$quiet")):
        if say.has(f"{key}.{part}"):
            label = say(f"ui-rule-{part}") + " " if style else ""
            yield Content.assemble((label, style), " ".join(say(f"{key}.{part}").split("\n")))
