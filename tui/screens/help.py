"""Help: the keys, how to read the screen, and how a fight goes under each rule set."""

from collections.abc import Sequence

from textual.content import Content

from content.book import RULE_SETS
from content.language import language
from tui import keys
from tui.screens.reading import ReadingPage
from tui.widgets.lines import BLANK, styled, wrapped

KEY_COLUMN = 12


class HelpPage(ReadingPage):
    def __init__(self, rules: str, explained: Sequence[keys.Key]) -> None:
        super().__init__()
        self._explained = explained
        self._rules = [rules] if rules else list(RULE_SETS)

    def heading(self) -> tuple[str, str]:
        return self.say("ui-key-help"), ""

    def action_help(self) -> None:
        self.action_back()

    def text(self, width: int) -> Sequence[Content]:
        say = self.say
        lines = [styled(say("ui-help-keys"), "bold $primary")]
        for key in self._explained:
            hint = Content.assemble((key.label(say).ljust(KEY_COLUMN), "bold"), say(f"{key.message}.help"))
            lines += wrapped(hint, width, KEY_COLUMN)
        sections = [(say("ui-help-screen"), say("ui-help-screen.text"))]
        sections += [
            (words("rules-name"), words("rules-help")) for words in (language(say.code, r) for r in self._rules)
        ]
        for title, text in [*sections, (say("ui-help-saves"), say("ui-help-saves.text"))]:
            lines += [BLANK, styled(title, "bold $primary")]
            lines += [line for paragraph in text.split("\n") for line in wrapped(styled(paragraph), width, 2)]
        return lines
