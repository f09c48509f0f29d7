"""What the editor's screens share: a list, a pane of results beside it, and typing into one of its lines."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from textual import events
from textual.containers import Horizontal
from textual.content import Content
from textual.widget import Widget

from content.i18n.language import Language, language
from tui import keys
from tui.destinations import ToScreenHelp
from tui.pages.page import ListPage
from tui.widgets.choices import Row
from tui.widgets.editable_choices import FormChoices
from tui.widgets.line_box import LineBox
from tui.widgets.lines import styled
from tui.widgets.pane import ScrollingPane, paragraphs
from tui.widgets.text_box import TextBox

COPY = keys.Key("copy", "c,C")
ZONE = keys.Key("zone", "z,Z")
KEEP = keys.Key("keep", "k,K")
ADJUST = keys.Key("adjust", "", "←→")
HELP_WHILE_TYPING = keys.Key("help", "f1", "F1")
WRONG = "✗"
LONGEST_VALUE = 60
WIDEST, LIST_SHARE = 132, 54


def editor_help() -> ToScreenHelp:
    explained = ADJUST, COPY, keys.DELETE, ZONE, KEEP, keys.SET_UP, keys.SIMULATE
    return ToScreenHelp("editor", explained, ["editor-help-typing", "editor-help-saves"], digits=False)


class EditorPage(ListPage):
    CSS = f"""
    Horizontal {{ max-width: {WIDEST}; }}
    #choices {{ width: {LIST_SHARE}%; padding: 0; }}
    #reader {{ width: 1fr; }}
    """

    choices: FormChoices

    def __init__(self, rules: str) -> None:
        super().__init__()
        self.rules = rules
        self.choices = FormChoices(LineBox(LONGEST_VALUE), 3, self.highlight_moved)
        self.side_pane = ScrollingPane(self._draw_results, "reader")
        self._cancel_typing: Callable[[], None] | None = None
        """Set while the highlighted row is being typed into."""
        self._to_delete: int | None = None
        self._warning = ""

    @property
    def say(self) -> Language:
        return language(self.app.code, self.rules)

    def current_rules(self) -> str:
        return self.rules

    def lines(self) -> list[Row]:
        raise NotImplementedError

    def results(self, width: int) -> Sequence[Content]:
        raise NotImplementedError

    def _draw_results(self, width: int) -> list[Content]:
        """If there are several texts, the continuation lines of each are indented."""
        texts = self.results(width)
        return paragraphs(texts, width, 2 if len(texts) > 1 else 0)

    @property
    def list_width(self) -> int:
        """The width of a row, without its margin."""
        return min(self.app.size.width, WIDEST) * LIST_SHARE // 100 - 6

    def on_resize(self, _: events.Resize) -> None:
        self.redraw()

    def action_help(self) -> None:
        self.app.show(editor_help())

    def usual_hints(self) -> Sequence[keys.Key]:
        return keys.CHOOSE, keys.BACK

    def body(self) -> Iterable[Widget]:
        yield Horizontal(self.choices, self.side_pane)

    def hints(self) -> Sequence[keys.Key]:
        return (keys.CHOOSE, keys.BACK) if self._cancel_typing else self.usual_hints()

    def key_name(self, key: keys.Key) -> str:
        if self._cancel_typing and key in (keys.CHOOSE, keys.BACK):
            return self.say(f"editor-typing.{key.action}")
        return super().key_name(key)

    def offered_keys(self) -> list[tuple[keys.Key, str, str]]:
        if not self.takes_text:
            return super().offered_keys()
        return [(k, k.label(self.say), self.key_name(k)) for k in (*self.hints(), HELP_WHILE_TYPING, keys.QUIT)]

    @property
    def takes_text(self) -> bool:
        return self._cancel_typing is not None

    def rows(self) -> Sequence[Row]:
        rows = self.choices.with_box(self.lines(), self._cancel_typing is not None)
        # Another window may have shortened the list since the key was first pressed.
        if self._to_delete is not None and self._to_delete < len(rows):
            warning = [styled(self.say(self._warning), "bold $error")]
            rows[self._to_delete] = replace(rows[self._to_delete], note=lambda: warning)
        return rows

    def type_in(
        self, text: str, change: Callable[[str], None], undo: Callable[[], None], most: int = LONGEST_VALUE
    ) -> None:
        """Type into the highlighted line. Each key takes effect, so that quitting loses none; Escape calls `undo`."""
        box, self._cancel_typing = self.choices.box, undo
        box.most, box.changed = most, lambda typed: change(typed.strip())
        box.start_with(text)
        self.redraw()

    def text_box(self, event: events.Key | events.Paste) -> TextBox | None:
        return self.choices.box if self._cancel_typing else None

    def action_choose(self) -> None:
        if self._cancel_typing:
            self._cancel_typing = None
            self.redraw()
        else:
            super().action_choose()

    def action_back(self) -> None:
        if cancel := self._cancel_typing:
            self._cancel_typing = None
            cancel()
            self.redraw()
        else:
            super().action_back()

    def highlight_moved(self) -> None:
        self.side_pane.top = 0
        if self._cancel_typing or self._to_delete is not None:
            self._cancel_typing = self._to_delete = None
            self.redraw()
        self.side_pane.redraw()
        self._key_bar.redraw()

    def confirmed(self) -> bool:
        """True if the delete key was just pressed on this row. Otherwise asks for a second press."""
        if self.awaits_confirmation:
            self._to_delete = None
            return True
        self.ask_confirmation("editor-delete-again")
        return False

    def ask_confirmation(self, warning: str) -> None:
        self._warning, self._to_delete = warning, self.choices.index
        self.redraw()

    @property
    def awaits_confirmation(self) -> bool:
        return self._to_delete == self.choices.index

    def try_write(self, write: Callable[[], object], name: str = "", owner: object = None) -> bool:
        """Write something, or say why it cannot be. With a `name`, it goes through the app's `RetryQueue`."""
        try:
            if name:
                self.app.retry_queue.write(name, write, owner)
            else:
                write()
        except OSError as error:
            self.app.clear_notifications()
            self.app.warn_unwritten("editor-not-kept", error)
            return False
        return True
