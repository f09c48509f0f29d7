"""A list to search by typing, with what is highlighted shown beside it."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from textual import events
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widget import Widget

from engine.core.notation import slug
from tui import keys
from tui.pages.editor_page import ADJUST, LIST_SHARE, EditorPage
from tui.widgets.choices import Row, plain_note
from tui.widgets.line_box import LineBox
from tui.widgets.text_box import TextBox

LONGEST_SEARCH = 40


class Pick(NamedTuple):
    row: Row
    words: str = ""
    """Text that the search matches, besides the row's label."""
    preview: Callable[[], Sequence[Content]] = tuple
    stays: bool = False
    """Choosing it does not close the list."""
    fallback: bool = False
    """It comes last in any search, whether it matches or not."""


class PickerPage(EditorPage):
    """`picks` is given what has been typed, and may add a line for it. `start` is the line highlighted first."""

    is_a_step = False
    """A choice leaves it open as it is, so that Escape on the next screen comes back to it. Its opener closes it."""

    CSS = f"""{EditorPage.CSS}
    #finder {{ width: {LIST_SHARE}%; }}
    #finder #choices {{ width: 100%; }}
    """

    def __init__(self, rules: str, title: str, picks: Callable[[str], Sequence[Pick]], start: int = 0) -> None:
        super().__init__(rules)
        self.choices.index = start
        self.subject, self._picks = title, picks
        self._search = LineBox(LONGEST_SEARCH, self._search_changed).add_class("framed")
        self._shown: list[Pick] = []

    @property
    def takes_text(self) -> bool:
        return True

    def body(self) -> Iterable[Widget]:
        yield Horizontal(Vertical(self._search, self.choices, id="finder"), self.side_pane)

    def heading(self) -> tuple[str, str]:
        return self.subject, self.say("rules-name")

    def usual_hints(self) -> Sequence[keys.Key]:
        row = self.choices.current
        return (keys.CHOOSE, ADJUST, keys.BACK) if row and row.shift else (keys.CHOOSE, keys.BACK)

    def lines(self) -> list[Row]:
        query = self._search.value.strip()
        words = slug(query).split("-") if slug(query) else []
        found = [
            p for p in self._picks(query) if p.fallback or all(w in slug(f"{p.row.label} {p.words}") for w in words)
        ]
        if words:
            found = [pick for pick in found if pick.row.choose]
            found.sort(key=lambda p: (p.fallback, slug(p.row.label) != slug(query), words[0] not in slug(p.row.label)))
        self._shown = found
        self._search.border_title, self._search.placeholder = self.say("editor-search"), self.say("editor-search.empty")
        rows = [replace(p.row, choose=partial(self._take, p)) if p.row.choose else p.row for p in found]
        return rows or [Row(self.say("editor-nothing-found"), note=plain_note(self.say("editor-nothing-found.help")))]

    def results(self, width: int) -> Sequence[Content]:
        return self._shown[self.choices.index].preview() if self._shown else ()

    def text_box(self, event: events.Key | events.Paste) -> TextBox | None:
        row = self.choices.current
        for_the_list = ("home", "end", "question_mark", *(("left", "right") if row and row.shift else ()))
        return None if isinstance(event, events.Key) and event.key in for_the_list else self._search

    def _search_changed(self, _: str) -> None:
        self.choices.index = 0
        self.redraw()

    def action_shift(self, step: int) -> None:
        super().action_shift(step)
        self.redraw()

    def _take(self, pick: Pick) -> None:
        assert pick.row.choose
        if not (pick.stays or self.is_a_step):
            self.app.go_back()
        pick.row.choose()
        if pick.stays:
            if self._search.value:
                self._search.value, self.choices.index = "", 0
            self.redraw()
