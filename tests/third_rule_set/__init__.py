"""A third rule set with only what is required: rules, a book, its words and an encounter. Copy it to begin one."""

from typing import Annotated

from msgspec import Meta

from content.book import Book, CombatantForm, EncounterForm, EncounterReader, FieldSetup, Placement
from content.parsing.validation import Place
from tests.third_rule_set.rules import BRAWL_AI, Brawl, Brawler, Brawling


class BrawlerForm(CombatantForm, frozen=True, kw_only=True):
    stamina: Annotated[int, Meta(ge=1, le=100)] = 10
    skill: Annotated[int, Meta(ge=0, le=9)] = 0


class BrawlBook(Book):
    rules = Brawling(BRAWL_AI)
    combatant_form = BrawlerForm
    purposes = ("attack", "damage")

    def combatant(self, form: BrawlerForm, placement: Placement, reader: EncounterReader, place: Place) -> Brawler:
        return Brawler(**placement, health=form.stamina, max_health=form.stamina, skill=form.skill)

    def fight(self, form: EncounterForm, setup: FieldSetup, reader: EncounterReader, place: Place) -> Brawl:
        return Brawl(**setup)


BOOK = BrawlBook()
