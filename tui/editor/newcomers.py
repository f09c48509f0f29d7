"""Choosing whom the game master adds to a fight: from the bestiary, or by pasting stat lines."""

from collections.abc import Callable

from content.i18n.language import language
from content.library.catalogue import Catalogue
from content.library.editor_support import editor_support_of
from content.parsing.toml_files import TomlTable
from content.scenario.labels import EncounterLabels
from tui.editor.combatant_checker import CombatantChecker
from tui.editor.paste_stat_lines import PastePage
from tui.pages.picker import Pick, PickerPage
from tui.widgets.choices import Row, plain_note


def newcomers_page(
    code: str, labels: EncounterLabels, catalogue: Catalogue, add: Callable[[list[TomlTable]], None]
) -> PickerPage:
    say = language(code, labels.rules)
    checker = CombatantChecker(labels.rules, catalogue, {"options": dict(labels.options)})
    picks = checker.creature_picks(say, lambda creature: add([{"use": creature}]), heroes_first=False)
    if editor_support_of(labels.rules).read_stat_lines:
        paste = Row(
            say("hand-paste"),
            lambda: page.app.show(PastePage(checker, "", None, add)),
            note=plain_note(say("editor-paste.help")),
        )
        picks.insert(0, Pick(paste, fallback=True))
    page = PickerPage(labels.rules, say("act-add.ask"), lambda _: picks)
    page.is_a_step = True
    return page
