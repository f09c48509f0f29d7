"""The parties that a player can choose from, and the dialog that offers them."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from content.encounters import catalogue_of
from content.i18n.language import language
from content.i18n.localized_text import printable
from content.library.browse import names_of
from content.mistakes import BadInput
from saves.parties import Party, PartyFile, list_parties
from tui.editor.combatant_checker import CombatantChecker
from tui.pages.page import Page
from tui.pages.picker import Pick, PickerPage
from tui.widgets.choices import Row


class PartyChoice(NamedTuple):
    """A party to choose: one of the player's, which has an id, or one of the catalogue's."""

    party_id: str
    party: Party


def checker_for(page: Page, rules: str) -> CombatantChecker:
    return CombatantChecker(rules, catalogue_of(rules, page.user_content()))


def party_choices(page: Page, checker: CombatantChecker) -> list[PartyChoice]:
    """The player's own first."""
    saved = list_parties(page.app.home)
    page.app.complain(BadInput(saved.problems))
    names = names_of("parties", checker.catalogue)
    unsaved = {file.path.stem: file.value for file in page.app.retry_queue.owners(PartyFile).values()}
    return [
        PartyChoice(key, party) for key, party in (saved.by_id | unsaved).items() if party.rules == checker.rules
    ] + [
        PartyChoice("", Party(names[key].into(page.app.code), checker.rules, members))
        for key, members in checker.parties().items()
    ]


def party_picks(page: Page, checker: CombatantChecker, take: Callable[[PartyChoice], None]) -> list[Pick]:
    say = language(page.app.code, checker.rules)
    return [
        Pick(
            Row(printable(party.name), partial(take, PartyChoice(key, party)), say("editor-yours") if key else ""),
            preview=partial(checker.summaries, party.members, say),
        )
        for key, party in party_choices(page, checker)
        if party.members
    ]


def party_picker(rules: str, take: Callable[[Party | None], None]) -> PickerPage:
    """`take` is given None if the player chooses each encounter's own heroes."""
    page = PickerPage(rules, "", lambda _: picks)
    own_heroes = Pick(Row(page.say("editor-own-heroes"), partial(take, None)))
    picks = [own_heroes, *party_picks(page, checker_for(page, rules), lambda choice: take(choice.party))]
    page.subject = page.say("side-party")
    return page
