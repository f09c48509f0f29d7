"""The bottom line: the keys that do something now. Each can be clicked."""

from collections.abc import Callable, Sequence

from textual import events
from textual.content import Content

from tui.keys import Key
from tui.widgets.pane import Pane


class KeyBar(Pane):
    def __init__(self, offered: Callable[[], Sequence[tuple[Key, str, str]]]) -> None:
        super().__init__(id="keys")
        self._offered = offered
        self._ends: list[tuple[int, Key]] = []

    def lines(self, width: int, height: int) -> Sequence[Content]:
        hints = [
            (key, Content.assemble(" ", (cap, "bold $primary"), f" {name} ")) for key, cap, name in self._offered()
        ]
        # The last two are help and quit, and help lists whatever has to go.
        while len(hints) > 2 and sum(hint.cell_length for _, hint in hints) > width:
            del hints[-3]
        self._ends, end = [], 0
        for key, hint in hints:
            end += hint.cell_length
            self._ends.append((end, key))
        return [Content("").join(hint for _, hint in hints)]

    async def on_click(self, event: events.Click) -> None:
        key = next((key for end, key in self._ends if event.x < end), None)
        if key and key.keys and self.screen.is_active:
            await self.screen.run_action(key.action)
