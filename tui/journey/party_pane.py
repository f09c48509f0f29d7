"""The party at a glance: a line for each hero or, where there is room, a card."""

from collections.abc import Callable, Sequence

from textual import events
from textual.content import Content

from content.i18n.grammar import capitalised
from content.journeys.chronicle import Chronicler
from content.journeys.journey import Journey
from engine.core.travel import Hero
from tui.fight.panes.roster_entry import health_bar, short_name
from tui.journey.hero_sheet import good_line
from tui.widgets.lines import BLANK, apart, fitted, styled
from tui.widgets.pane import Pane, paragraphs

NAME, FIGURES = 9, 7
LEAST_BAR, MOST_BAR = 3, 24
LEAST_CARD = 3


class PartyPane(Pane):
    """`pick` is given the hero who is clicked on."""

    def __init__(self, journey: Journey, words: Callable[[], Chronicler], pick: Callable[[Hero], None]) -> None:
        super().__init__(id="party")
        self._journey, self._words, self._pick = journey, words, pick
        self._hero_of_line: list[Hero] = []
        """The hero of each line."""
        self.marked: Hero | None = None

    def lines(self, width: int, height: int) -> Sequence[Content]:
        heroes = self._journey.state.heroes
        if height + 1 >= (LEAST_CARD + 1) * len(heroes):
            lines = self._cards(width, height)
        else:
            lines = [(hero, self._line(hero, width)) for hero in heroes]
            lines += [(hero, fitted(self._scars(hero), width)) for hero in self._journey.living if hero.scars]
        self._hero_of_line = [hero for hero, _ in lines]
        return [*(line for _, line in lines), *self._relics(width, height - len(lines))]

    def _relics(self, width: int, height: int) -> list[Content]:
        """With their rules if those fit, or else by name. With no room at all, they go on the frame."""
        words, relics = self._words(), self._journey.state.relics
        names = styled(f"◆ {capitalised(words.several(relics))}", "$primary")
        in_full = [styled("◆ ", "$primary") + good_line(words, relic, "$primary") for relic in relics]
        forms = (paragraphs(form, width, 2) for form in (in_full, [names]))
        lines = next((lines for lines in forms if len(lines) <= height), [])
        self.set_footnote(fitted(names, width - 2).rstrip() if relics and not lines else BLANK)
        return lines

    def on_click(self, event: events.Click) -> None:
        offset = event.get_content_offset(self)
        for hero in self._hero_of_line[offset.y :][:1] if offset is not None and self.screen.is_active else ():
            if not hero.dead:
                self._pick(hero)

    def _scars(self, hero: Hero) -> Content:
        words = self._words()
        return styled(words.say("journey-scars", who=words.hero(hero.id), scars=words.scars(hero)), "$error")

    def _name_of(self, hero: Hero, width: int) -> Content:
        name = self._words().hero(hero.id)
        return short_name(f"▶{name}" if hero is self.marked else name, width).stylize(
            "$quiet" if hero.dead else "bold $party" if hero is self.marked else "$party"
        )

    def _line(self, hero: Hero, width: int) -> Content:
        words, name = self._words(), self._name_of(hero, NAME - 1) + " "
        if hero.dead:
            return name + styled("† " + words.say("status-dead", who=words.hero(hero.id)), "$quiet")
        room = width - NAME - FIGURES - max(self._remarks(other).cell_length for other in self._journey.living)
        bar = health_bar(self._journey.block(hero), 0, max(LEAST_BAR, min(MOST_BAR, room)))
        return Content.assemble(name, bar, f" {hero.health:>2}/{hero.max_health:<2} ", self._remarks(hero))

    def _remarks(self, hero: Hero) -> Content:
        """A caster's lasting wound takes the place of the level, as a narrow pane cannot hold all three."""
        say = self._words().say
        level = [styled(say("journey-level.short", level=hero.level), "$quiet")]
        scar = [styled(say("journey-scarred"), "bold $error")] if hero.scars else []
        spells = [styled(self._spells_left(hero), "$effect")] if hero.prepared else []
        return Content(" ").join([*scar, *spells] if scar and spells else [*level, *scar, *spells])

    def _spells_left(self, hero: Hero) -> str:
        return self._words().say("journey-spells-left", left=len(hero.spells), prepared=len(hero.prepared))

    def _cards(self, width: int, height: int) -> list[tuple[Hero, Content]]:
        """The longest cards give up their last lines until all fit."""
        heroes = self._journey.state.heroes
        cards = [self._card(hero, width) for hero in heroes]
        while sum(map(len, cards)) + len(cards) - 1 > height and len(longest := max(cards, key=len)) > 2:
            longest[-2:] = [fitted(longest[-2].rstrip() + " …", width)] if len(longest) > LEAST_CARD else longest[-2:-1]
        return [(hero, line) for hero, card in zip(heroes, cards, strict=True) for line in (*card, BLANK)]

    def _card(self, hero: Hero, width: int) -> list[Content]:
        journey, words = self._journey, self._words()
        if hero.dead:
            return [self._line(hero, width)]
        needed, health = journey.next_level(hero), f" {hero.health}/{hero.max_health}".rjust(len(" 100/100"))
        growth = words.say("journey-xp.short", level=hero.level, xp=hero.xp, needed=needed or 0)
        spells, gear = words.several(hero.spells), words.several(list(journey.belongings(hero).elements()))
        details = [styled(f"! {words.scars(hero)}", "$error")] if hero.scars else []
        if hero.prepared:
            left = self._spells_left(hero)
            details.append(styled(words.say("named-text", name=left, text=spells) if spells else left, "$effect"))
        if talents := words.several(journey.talents_of(hero)):
            details.append(styled(capitalised(talents), "$success"))
        details += [styled(capitalised(gear), "$quiet")] if gear else []
        return [
            apart(self._name_of(hero, width).stylize("bold").rstrip(), styled(growth, "$quiet"), width),
            Content.assemble(health_bar(journey.block(hero), 0, width - len(health)), health),
            *paragraphs(details, width, 2),
        ]
