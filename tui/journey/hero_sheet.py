"""A hero's figures in words, for the draft and for the party's screen."""

from textual.content import Content

from content.i18n.grammar import capitalised
from content.journeys.chronicle import Chronicler
from content.journeys.journey import Journey
from content.narrator import Narrator
from engine.core.travel import Hero
from tui.fight.panes.roster_entry import health_bar
from tui.widgets.lines import styled

BAR = 14


def health_line(journey: Journey, hero: Hero) -> Content:
    return Content.assemble(health_bar(journey.block(hero), 0, BAR), f" {hero.health}/{hero.max_health}")


def stat_block(journey: Journey, hero: Hero, code: str) -> list[Content]:
    """Without its talents, which the screens list on their own."""
    encounter = journey.encounter_of(hero)
    talents = {effect for talent in journey.talents_of(hero) for effect in journey.plan.goods[talent].effects}
    narrator = Narrator(code, encounter.playbill, encounter.opening.combatants)
    phrases = encounter.rules.stat_block(encounter.opening, 0)
    return [styled(narrator.phrase(phrase)) for phrase in phrases if phrase.detail not in talents]


def good_line(words: Chronicler, good: str, style: str) -> Content:
    """Its name, in that style, and what it does."""
    return Content.assemble((f"{capitalised(words.thing(good))}. ", style), words.about(good))


def introduction(journey: Journey, words: Chronicler, name: str) -> list[Content]:
    """One who may be drafted."""
    hero, about = journey.recruit(name), words.text(journey.plan.heroes[name].about)
    return [
        Content.assemble((f"{capitalised(words.hero(name))} ", "bold $party"), health_line(journey, hero)),
        *([styled(about, "italic")] if about else []),
        *(good_line(words, talent, "$effect") for talent in journey.talents_of(hero)),
        *(line.stylize("$quiet") for line in stat_block(journey, hero, words.say.code)),
    ]
