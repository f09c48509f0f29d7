"""The log: the story, with the arithmetic beside it.

Only the lines in sight are put into words, so a long fight costs no more to draw than a short one.
"""

import re
from collections.abc import Callable, Sequence
from itertools import takewhile

from textual import events
from textual.content import Content

from content.i18n.grammar import Noun
from content.narrator import Narrator
from content.reports.log import Passage, is_goal, passage, preamble
from engine.core.events import NOBODY, Event, Tone
from tui.fight.panes.moment import LoggedChat, Moment, MomentPane
from tui.terminal.text import one_line
from tui.widgets.lines import BLANK, apart, fitted, styled, wrapped

STYLES: dict[Tone, str] = {
    "aside": "$quiet",
    "order": "$quiet",
    "miss": "$quiet",
    "fall": "bold $error",
    "good": "$success",
    "effect": "$effect",
    "speech": "italic $primary",
}
SIGNS: dict[Tone, str] = {"harm": "•", "fall": "†", "good": "+", "effect": "~", "miss": "·", "order": "›"}
PREAMBLE = -1
OPENING_PURPOSES = ("hp", "initiative")


def is_opening_roll(event: Event) -> bool:
    """Hit points or the order of play, rolled before the first round."""
    return not event.round and bool(event.rolls) and all(roll.purpose in OPENING_PURPOSES for roll in event.rolls)


def _goes_on_from(old: Sequence[Event], new: Sequence[Event]) -> bool:
    """Whether the lines of the old events still stand. That of the opening rolls grows until the first round."""
    return bool(old and old[-1].round) and new[: len(old)] == old


class Log(MomentPane):
    def __init__(self, on_pick: Callable[[int], None]) -> None:
        super().__init__(id="log")
        self._on_pick = on_pick
        self._events: Sequence[Event] = ()
        self._told = 0
        self._scrolled_back = 0
        self._drawn: dict[int, list[Content]] = {}
        self._drawn_for: object = None
        self._event_of_line: list[int] = []
        self._chat: Sequence[LoggedChat] = ()
        self.cursor: int | None = None
        self.folds_opening = True
        """The opening rolls take one line, unless there is a cursor to go through them."""

    def show(self, moment: Moment) -> None:
        """Anything new scrolls back to the end."""
        if moment.told != self._told or len(moment.chat) != len(self._chat):
            self._scrolled_back = 0
        self._chat = tuple(moment.chat)
        if moment.view.events is not self._events and not _goes_on_from(self._events, moment.view.events):
            self._drawn.clear()
        self._narrator, self._events, self._told = moment.narrator, moment.view.events, moment.told
        self.set_title(moment.narrator.say("ui-log"))
        super().show(moment)

    def scroll_lines(self, step: int) -> None:
        self._scrolled_back = max(0, self._scrolled_back - step)
        self.redraw()

    def turn_page(self, step: int) -> None:
        self.scroll_lines(step * max(1, self.content_size.height - 1))

    def on_click(self, event: events.Click) -> None:
        offset = event.get_content_offset(self)
        if offset is not None and self.screen.is_active:
            clicked = self._event_of_line[offset.y :][:1]
            if clicked and clicked[0] != PREAMBLE:
                self._on_pick(clicked[0])

    def lines(self, width: int, height: int) -> Sequence[Content]:
        width -= self.cursor is not None
        if self._drawn_for != (width, self._narrator):
            self._drawn_for, self._drawn = (width, self._narrator), {}
        chat: dict[int, list[LoggedChat]] = {}
        for said in self._chat if self.cursor is None else ():
            chat.setdefault(min(said.told, self._told), []).append(said)
        upwards: list[tuple[int, Content]] = []
        for number in range(self._told - 1, PREAMBLE - 1, -1):
            for said in reversed(chat.get(number + 1, ())):
                upwards += [(PREAMBLE, line) for line in reversed(self._chat_lines(said, width))]
            start = len(upwards)
            upwards += [(number, line) for line in reversed(self._lines_of(number, width))]
            if number == self.cursor:
                self._scrolled_back = max(min(self._scrolled_back, start), min(start, len(upwards) - height))
            if len(upwards) >= self._scrolled_back + height and (self.cursor is None or number <= self.cursor):
                break
        self._scrolled_back = max(0, min(self._scrolled_back, len(upwards) - height))
        earlier = len(upwards) > self._scrolled_back + height or any(number > 0 for number, _ in upwards[-1:])
        self.note_more(0, self._scrolled_back, "▲ PgUp" if earlier and self.cursor is None else "")
        shown = upwards[self._scrolled_back : self._scrolled_back + height][::-1]
        self._event_of_line = [number for number, _ in shown]
        if self.cursor is None:
            return [line for _, line in shown]
        mark = styled("▶", "$primary")
        return [
            (mark + fitted(line, width)).stylize_before("on $chosen") if number == self.cursor else line.pad_left(1)
            for number, line in shown
        ]

    def _chat_lines(self, said: LoggedChat, width: int) -> list[Content]:
        name, text = one_line(said.name), one_line(said.text)
        line = styled(self._narrator.say("named-text", name=name, text=text), "italic").stylize("bold", 0, len(name))
        return wrapped(styled("“ ", "$primary") + line, width, 2)

    def _opening_lines(self, number: int, width: int) -> list[Content]:
        """The first opening roll's line stands for them all."""
        if any(map(is_opening_roll, self._events[:number])):
            return []
        opening = filter(is_opening_roll, takewhile(lambda event: not event.round, self._events))
        purposes = dict.fromkeys(Noun(self._narrator.purpose(event.rolls[0])) for event in opening)
        say = self._narrator.say
        return wrapped(styled(f"  {say('opening-rolls', purposes=say.listed(list(purposes)))}", "$quiet"), width, 2)

    def _lines_of(self, number: int, width: int) -> list[Content]:
        if number not in self._drawn:
            if number == PREAMBLE:
                lines = [line for told in preamble(self._narrator) for line in _preamble_lines(told, width)]
            elif self.folds_opening and self.cursor is None and is_opening_roll(self._events[number]):
                lines = self._opening_lines(number, width)
            else:
                event = self._events[number]
                new_count = not number or self._events[number - 1].count != event.count
                told = passage(event, number, self._narrator)
                lines = self._event(event, told, str(event.count) * new_count, width)
            self._drawn[number] = lines
        return self._drawn[number]

    def _event(self, event: Event, told: Passage, count: str, width: int) -> list[Content]:
        if told.tone == "heading":
            return [Content.assemble(("── ", "$frame"), (told.story, "bold $primary"), (" " + "─" * width, "$frame"))]
        told = _on_one_line(told, event, self._narrator)
        story = styled(told.story, "$primary" if is_goal(event) else STYLES.get(told.tone, ""))
        for who in (event.who, event.target, *event.others) if told.tone != "speech" else ():
            if who != NOBODY:
                case = re.IGNORECASE if self._narrator.is_common(who) else 0
                name = re.escape(one_line(self._narrator.names[who]))
                for found in re.finditer(rf"(?<!\w){name}(?!\w)", told.story, case):
                    story = story.stylize(f"${self.moment.view.fight.combatants[who].side}", *found.span())
        sign = styled(SIGNS.get(told.tone, " ") + " ", "$error" if told.tone == "harm" else STYLES.get(told.tone, ""))
        margin = styled(count.replace("-", "−").rjust(2), "$primary") + sign if event.count is not None else sign
        return _with_arithmetic(wrapped(margin + story, width, margin.cell_length), told.arithmetic, width)


def _on_one_line(told: Passage, event: Event, narrator: Narrator) -> Passage:
    """A line break in a name does not split an entry. Speech keeps those of its own words."""
    speaker = narrator.names[event.who] if event.who != NOBODY else ""
    story = told.story.replace(speaker, one_line(speaker)) if told.tone == "speech" else one_line(told.story)
    return Passage(told.tone, story, list(map(one_line, told.arithmetic)))


def _preamble_lines(told: Passage, width: int) -> list[Content]:
    return wrapped(styled(told.story, STYLES.get(told.tone, "italic")), width)


def _with_arithmetic(lines: list[Content], pieces: list[str], width: int) -> list[Content]:
    """Put the arithmetic at the right of the story's last line if it fits there, and otherwise under it."""
    if not pieces:
        return lines
    figures = styled(
        " · ".join(piece.replace(" ", "\u00a0") if len(piece) < width - 4 else piece for piece in pieces), "$quiet"
    )
    if lines[-1].cell_length + figures.cell_length + 2 <= width:
        return [*lines[:-1], apart(lines[-1], figures, width)]
    return [*lines, *(apart(BLANK, line, width) for line in wrapped(figures, width - 2))]
