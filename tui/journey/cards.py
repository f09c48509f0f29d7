"""What is on offer, as pictures side by side: the heroes of a draft, a fight's rewards, a level's talents."""

from collections.abc import Callable, Sequence

from textual import events
from textual.content import Content

from content.i18n.grammar import capitalised
from content.journeys.choices import Choice, choices
from content.journeys.chronicle import Chronicler
from content.journeys.journey import Journey
from tui.journey import pictures
from tui.widgets.lines import BLANK, centred, fitted, styled, wrapped
from tui.widgets.pane import Pane

HEIGHT, TALL = 7, 9
WIDEST_CARD, WIDEST_HERO = 44, 16
COLOURS = {"relic": "$primary", "talent": "$success", "item": "$effect", "blanket": "$warning"}


class CardsPane(Pane):
    """`highlighted` gives the choice under the menu's highlight, and `point` is given the card that is clicked."""

    def __init__(
        self,
        journey: Journey,
        words: Callable[[], Chronicler],
        highlighted: Callable[[], Choice | None],
        point: Callable[[Choice], None],
    ) -> None:
        super().__init__(id="cards")
        self._journey, self._words, self._highlighted, self._point = journey, words, highlighted, point
        self._columns: list[tuple[range, Choice]] = []

    def lines(self, width: int, height: int) -> Sequence[Content]:
        drafting, current = self._journey.question == "draft", self._highlighted()
        offers = [choice for choice in choices(self._journey) if (choice.who if drafting else choice.thing)]
        if not offers or self._journey.question not in ("draft", "reward", "level"):
            return []
        room = max(1, width // (pictures.WIDTH + (1 if drafting else 10)))
        first = max(0, offers.index(current) + 1 - room) if current in offers else 0
        offers = offers[first : first + room]
        each = min(WIDEST_HERO if drafting else WIDEST_CARD, width // len(offers))
        margin = (width - each * len(offers)) // 2
        self._columns = [(range(margin + n * each, margin + (n + 1) * each), offer) for n, offer in enumerate(offers)]
        cards = []
        for offer in offers:
            card = self._hero(offer.who, each, height) if drafting else self._good(offer.thing, each, height)
            card = [fitted(line, each) for line in (*card, *[BLANK] * height)[:height]]
            cards.append([line.stylize_before("on $chosen") for line in card] if offer == current else card)
        return [Content.assemble(" " * margin, *parts) for parts in zip(*cards, strict=True)]

    def on_click(self, event: events.Click) -> None:
        offset = event.get_content_offset(self)
        for columns, offer in self._columns if offset is not None and self.screen.is_active else ():
            if offset is not None and offset.x in columns:
                self._point(offer)

    def _hero(self, name: str, width: int, height: int) -> list[Content]:
        picked = any(hero.id == name for hero in self._journey.state.heroes)
        style = "bold $party" if picked else "$quiet"
        lines = pictures.sprite(self._journey.plan.heroes[name].figure, style)
        lines += [styled(self._words().hero(name), style if picked else ""), styled("✓" * picked, "bold $success")]
        return [centred(line, width) for line in (*[BLANK] * ((height - HEIGHT) // 2), *lines)]

    def _good(self, good: str, width: int, height: int) -> list[Content]:
        words, kind = self._words(), self._journey.plan.goods[good].kind
        colour, beside = COLOURS.get(kind, "$party"), width - pictures.WIDTH - 3
        title = wrapped(styled(capitalised(words.thing(good)), f"bold {colour}"), beside)[:2]
        if self._journey.partners(good):
            title.append(styled(words.say("journey-good.combines"), "$warning"))
        title += wrapped(styled(words.say(f"journey-good.{kind}"), "$quiet"), beside)
        icon = pictures.sprite(kind, colour)[:-1]
        top = [Content.assemble(" ", part, " ", text) for part, text in zip(icon, [*title, *[BLANK] * 3], strict=False)]
        top += [BLANK] * (height > HEIGHT)
        about = wrapped(styled(words.about(good)), width - 2)
        if len(about) > (room := height - len(top)):
            about[room - 1 :] = [fitted(about[room - 1] + " …", width - 2)]
        return [*top, *(Content(" ") + line for line in about)]
