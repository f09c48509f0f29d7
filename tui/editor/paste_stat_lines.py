"""Stat lines, pasted or typed, with how each is being read beneath them."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from textual import events
from textual.content import Content
from textual.widget import Widget

from content.i18n.grammar import capitalised
from content.i18n.language import Language, language
from content.library.browse import names_of
from content.library.editor_support import Imported, ImportQuestion
from content.library.stat_import import account, stat_lines
from content.mistakes import BadInput, Mistake
from content.parsing.toml_files import TomlTable
from tui import keys
from tui.editor.combatant_checker import CombatantChecker, mistake_line
from tui.editor.form_words import key_label
from tui.pages.editor_page import HELP_WHILE_TYPING, editor_help
from tui.pages.page import Page
from tui.pages.picker import Pick, PickerPage
from tui.widgets.choices import Row
from tui.widgets.lines import BLANK, styled
from tui.widgets.multiline_box import NEW_LINE_KEY, MultilineBox
from tui.widgets.pane import ScrollingPane, paragraphs
from tui.widgets.text_box import TextBox

LONGEST_PASTE = 100_000
NEW_LINE = keys.Key("new_line", NEW_LINE_KEY, "^j")
WIPE = keys.Key("wipe", "ctrl+u", "^u")

_STYLES = {"read": "", "derived": "$success", "notes": "$warning", "left_out": "$quiet"}


class StatLinesBox(MultilineBox):
    def text_of(self, event: events.Key | events.Paste) -> str | None:
        """A second paste is another creature, and not the end of the last one's line."""
        text = super().text_of(event)
        follows = self.cursor_at_end_of_text and self.selection.is_empty and self.text[-1:].strip()
        return f"\n{text}" if isinstance(event, events.Paste) and follows else text


class PastePage(Page):
    """`keep` is told of every change to the text, and `add` is given the entries once nothing is left to ask.

    Without `keep`, the text goes with the screen, so nothing is added until every creature can be read.
    """

    CSS = """
    #pasted { height: 36%; width: 100%; max-width: 132; }
    #reader { max-width: 132; }
    """
    last_keys = (HELP_WHILE_TYPING, keys.QUIT)

    def __init__(
        self,
        checker: CombatantChecker,
        text: str,
        keep: Callable[[str], None] | None,
        add: Callable[[list[TomlTable]], None],
        heroes: bool = False,
    ) -> None:
        super().__init__()
        self._words = "paste-heroes" if heroes else "editor-paste"
        self._checker, self._keep, self._add = checker, keep, add
        self._box = StatLinesBox(text, LONGEST_PASTE, self._text_changed, "pasted")
        self._results = ScrollingPane(self._draw, "reader")
        self._answers: dict[tuple[int, str], str] = {}
        self._read()

    @property
    def say(self) -> Language:
        return language(self.app.code, self._checker.rules)

    @property
    def text(self) -> str:
        return self._box.text

    def body(self) -> Iterable[Widget]:
        yield self._box
        yield self._results

    def action_help(self) -> None:
        self.app.show(editor_help())

    def heading(self) -> tuple[str, str]:
        return self.say(f"{self._words}.title"), self.say("rules-name")

    def hints(self) -> Sequence[keys.Key]:
        return keys.CHOOSE, keys.BACK, WIPE, NEW_LINE, keys.TURN_PAGE

    def key_name(self, key: keys.Key) -> str:
        if key != keys.CHOOSE:
            return super().key_name(key)
        some = 0 < len(self._readable) < len(self._creatures)
        return self.say("import-add-ready", count=len(self._readable)) if some else self.say("editor-paste.add")

    def _read(self) -> None:
        self._creatures: list[Imported] = []
        self._mistakes: Sequence[Mistake] = ()
        if self._box.text.strip():
            try:
                self._creatures = stat_lines(self._box.text, "", self._checker.catalogue, self._answer, self.say)
            except BadInput as error:
                self._mistakes = error.mistakes

    def _answer(self, place: int, topic: str) -> str | None:
        return self._answers.get((place, topic))

    @property
    def _readable(self) -> list[Imported]:
        readable = [creature for creature in self._creatures if not creature.mistakes]
        return readable if self._keep or len(readable) == len(self._creatures) else []

    def redraw(self) -> None:
        self._box.placeholder = styled(self.say(f"{self._words}.example"))
        super().redraw()

    def text_box(self, event: events.Key | events.Paste) -> TextBox:
        return self._box

    def _text_changed(self, text: str) -> None:
        self._answers.clear()
        if self._keep:
            self._keep(text)
        self._read()
        self.redraw()

    async def action_wipe(self) -> None:
        """For a click on the bar of keys, as is `action_new_line`."""
        await self._box.take(events.Key(WIPE.keys, None))

    async def action_new_line(self) -> None:
        await self._box.take(events.Key(NEW_LINE.keys, None))

    def action_page(self, step: int) -> None:
        self._results.turn_page(step)

    def action_choose(self) -> None:
        """A creature that cannot be read does not stop the others. Its text is kept, to be mended."""
        asking = [place for place, c in enumerate(self._creatures) if c.questions and not c.mistakes]
        if not self._readable:
            self.app.warn(self.say("editor-paste.mend" if self._box.text.strip() else f"{self._words}.help"))
        elif asking:
            self._ask(asking[0], self._creatures[asking[0]].questions[0])
        else:
            self.app.go_back()
            self._add([entry for creature in self._readable for entry in creature.entries])
            if self._keep and (unread := [creature for creature in self._creatures if creature.mistakes]):
                self._keep("\n\n".join(creature.text for creature in unread))
                self.app.warn(self.say("import-some-left", count=len(unread), where=self.say(self._words).strip("+… ")))

    def _ask(self, place: int, question: ImportQuestion) -> None:
        creature = self._creatures[place]

        def answer(choice: str) -> None:
            self._answers[place, question.topic] = choice
            self._read()
            self.redraw()
            self.action_choose()

        names = names_of(f"{question.topic}s", self._checker.catalogue)
        title = self.say(f"ask-import-{question.topic}", name=creature.name)
        asked = [styled(title, "bold"), styled(str(question.mistake.facts["value"]), "$quiet")]
        labels = {c: capitalised(names[c].into(self.app.code)) if c in names else c for c in question.choices}
        picks = [Pick(Row(label, partial(answer, choice)), choice, asked.copy) for choice, label in labels.items()]
        self.app.show(PickerPage(self._checker.rules, title, lambda _: picks))

    def _draw(self, width: int) -> list[Content]:
        say, form = self.say, self._checker.book.combatant_form
        lines = [mistake_line(mistake, say) for mistake in self._mistakes]
        # Those that need attention come first, as the rest may be out of sight.
        for creature in sorted(self._creatures, key=lambda c: (not c.mistakes, not c.questions)):
            count = sum(entry.get("count", 1) for entry in creature.entries)
            lines.append(styled(f"{creature.name} ×{count}" if count > 1 else creature.name, "bold $primary"))
            for mistake in creature.mistakes:
                place = [
                    say("mistake-line", line=str(mistake.line)),
                    *(key_label(form, str(k), say) for k in mistake.path),
                ]
                lines.append(mistake_line(mistake, say, ", ".join(place)))
            for question in creature.questions:
                asked = say(f"ask-import-{question.topic}", name=creature.name)
                lines.append(styled(say("editor-paste.question", question=asked), "$warning"))
            parts = account(creature, say).items()
            lines += [styled(say(f"import-{k}", items=" · ".join(said)), _STYLES[k]) for k, said in parts if said]
            lines.append(BLANK)
        return paragraphs(lines or [styled(say(f"{self._words}.help"), "$quiet")], width, 2)
