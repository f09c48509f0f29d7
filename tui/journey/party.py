"""The party between fights: each hero's figures, care, goods and spells, and the pack."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial

from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widget import Widget

from content.i18n.grammar import capitalised
from content.journeys.choices import Choice, treatment
from content.journeys.chronicle import Chronicler
from content.journeys.journey import Journey
from engine.core.travel import Hero
from tui import keys
from tui.journey.chronicle import chronicle_lines
from tui.journey.decisions import row_note
from tui.journey.help import journey_help
from tui.journey.hero_sheet import good_line, health_line, stat_block
from tui.journey.party_pane import PartyPane
from tui.pages.page import ListPage
from tui.widgets.choices import Row
from tui.widgets.lines import BLANK, styled
from tui.widgets.pane import ScrollingPane, paragraphs
from tui.widgets.setting_row import setting_row


class JourneyPartyPage(ListPage):
    """Shows one hero at a time, or the party's pack."""

    DEFAULT_CSS = """
    JourneyPartyPage Horizontal { max-width: 132; max-height: 30; }
    JourneyPartyPage Horizontal Vertical { width: 21fr; }
    JourneyPartyPage Horizontal #reader { width: 19fr; }
    JourneyPartyPage #party { border: round $frame; padding: 0 1; }
    """

    def __init__(self, journey: Journey, decide: Callable[[Choice], None], first: Hero | None) -> None:
        """Unless it is given the `first` hero to show, it opens on whoever most needs care."""
        super().__init__(note_height=4)
        self._journey, self._decide, self.choices.repeats_cut_labels = journey, decide, True
        self._reader = ScrollingPane(self._sheet, "reader")
        self._party = PartyPane(journey, lambda: self.words, self._show_hero)
        self._party.styles.height = len(journey.state.heroes) + 2
        self._holders: list[Hero | None] = [*journey.living, None]
        self._shown = self._holders.index(first or max(journey.living, key=self._care_priority))
        self._good_to_give = ""
        self._chronicle_seen = len(journey.state.chronicle)
        self._highlight_default()

    @property
    def words(self) -> Chronicler:
        return Chronicler(self.app.code, self._journey)

    @property
    def holder(self) -> Hero | None:
        return self._holders[self._shown]

    def body(self) -> Iterable[Widget]:
        yield Horizontal(self._reader, Vertical(self._party, self.choices))

    def heading(self) -> tuple[str, str]:
        journey = self._journey
        return self.say("journey-party"), self.say(
            "journey-purse", purse=journey.state.purse, blankets=journey.blankets
        )

    def hints(self) -> Sequence[keys.Key]:
        return keys.CHOOSE, keys.OTHERS, keys.BACK

    def current_rules(self) -> str:
        return self._journey.definition.rules

    def action_help(self) -> None:
        self.app.show(journey_help(keys.OTHERS))

    def _highlight_default(self) -> None:
        """Healing uses up a spell or an item, so if any is offered the highlight starts on the last row."""
        has_care = self.holder and self._journey.cares(self.holder) and not self._good_to_give
        self.choices.index = len(self.rows()) - 1 if has_care else 0

    def _care_priority(self, hero: Hero) -> tuple[int, int]:
        return (len(self._journey.curable(hero)), hero.missing) if self._journey.cares(hero) else (0, 0)

    def _show_hero(self, hero: Hero) -> None:
        self.action_shift(self._holders.index(hero) - self._shown)

    def _name_of(self, holder: Hero | None) -> str:
        return self.words.hero(holder.id) if holder else self.say("journey-pack")

    def rows(self) -> Sequence[Row]:
        hero, say = self.holder, self.say
        self._reader.set_title(f"‹ {self._name_of(hero)} › {self._shown + 1}/{len(self._holders)}")
        self._party.marked = hero
        if self._good_to_give:
            return self._recipient_rows(self._good_to_give)
        parts = {"care": self._care_rows(hero), "spells": self._spells(hero)} if hero else {}
        parts["goods"] = self._goods(hero)
        tags = {"spells": say("journey-slot.later" if self._journey.state.path else "journey-slot.now")}
        rows = []
        for part, listed in parts.items():
            rows += [Row(say(f"journey-party.{part}"), tag=tags.get(part, "")), *listed] if listed else []
        following = self._name_of(self._holders[(self._shown + 1) % len(self._holders)])
        return [*rows, *([Row("")] if rows else []), Row(f"{following} →", partial(self.action_shift, 1))]

    def _care_rows(self, hero: Hero) -> list[Row]:
        rows, words = [], self.words
        for care in self._journey.cares(hero):
            giver, remedy = care
            left = (giver.spells if remedy.source == "spell" else giver.gear).count(remedy.id)
            label = capitalised(words.counted(remedy.id, left))
            source = self.say(f"journey-care.{remedy.source}", who=words.hero(giver.id))
            good = self._journey.plan.goods.get(remedy.id) if remedy.source == "item" else None
            note = row_note("", words.text(good.about) if good else "", source)
            treat = partial(self._do_once, treatment(hero, care))
            rows.append(Row(label, treat, f"+{remedy.heals}" if remedy.heals else "", note=note))
        return rows

    def _spells(self, hero: Hero) -> list[Row]:
        rows, journey = [], self._journey
        for slot, spell in enumerate(hero.prepared):
            rank = journey.definition.rank(spell)
            names = {known: str(self.words.thing(known)) for known in (*journey.known(hero, rank), spell)}
            row = setting_row(self.say("journey-slot", rank=rank), names, spell, partial(self._prepare, hero, slot), "")
            # No arrows round the spell: here they turn to another hero.
            rows.append(replace(row, tag=names[spell], note=partial(self._about_spell, hero, spell)))
        return rows

    def _about_spell(self, hero: Hero, spell: str) -> list[Content]:
        journey = self._journey
        brief = journey.definition.hero_adapter.spell_in_brief(journey.with_spell(hero, spell), spell, self.words.say)
        return [*([styled(brief)] if brief else []), styled(self.say("journey-slot.help"), "$quiet")]

    def _prepare(self, hero: Hero, slot: int, spell: str) -> None:
        self._decide(Choice("prepare", spell, hero.id, number=slot))
        self.redraw()

    def _goods(self, holder: Hero | None) -> list[Row]:
        words, goods = self.words, self._journey.plan.goods
        return [
            Row(
                capitalised(words.counted(good, count)),
                partial(self._pick, good),
                note=row_note("", words.text(goods[good].about)),
            )
            for good, count in self._journey.belongings(holder).items()
        ]

    def _recipient_rows(self, good: str) -> list[Row]:
        journey, giver = self._journey, self.holder
        takers = [one for one in self._holders if one is not giver and (one is None or journey.suits(good, one))]
        rows = [Row(self._name_of(one), partial(self._hand, good, one)) for one in takers]
        return [
            Row(self.say("journey-hand", thing=self.words.thing(good))),
            *rows,
            Row(self.say("journey-hand.not"), self.action_back),
        ]

    def _pick(self, good: str) -> None:
        self._good_to_give = good
        self._highlight_default()
        self.redraw()

    def _hand(self, good: str, taker: Hero | None) -> None:
        self._good_to_give = ""
        self._do_once(Choice("hand", good, taker.id if taker else "", self.holder.id if self.holder else ""))

    def _do_once(self, decision: Choice) -> None:
        """A second Enter must not use up whatever has moved under the highlight."""
        self._decide(decision)
        self._highlight_default()
        self.redraw()

    def action_shift(self, step: int) -> None:
        """The arrows always turn to another hero: Enter changes a spell."""
        self._shown, self._good_to_give = (self._shown + step) % len(self._holders), ""
        self._highlight_default()
        self._chronicle_seen, self._reader.top = len(self._journey.state.chronicle), 0
        self.redraw()

    def action_page(self, step: int) -> None:
        self._reader.turn_page(step)

    def action_back(self) -> None:
        if self._good_to_give:
            self._pick("")
        else:
            super().action_back()

    def _sheet(self, width: int) -> list[Content]:
        hero, journey, words = self.holder, self._journey, self.words
        if hero is None:
            held = capitalised(words.several(journey.state.pack)) or self.say("journey-pack.empty")
            relics = [
                line for relic in journey.state.relics for line in (BLANK, good_line(self.words, relic, "$primary"))
            ]
            return paragraphs([styled(held), BLANK, styled(self.say("journey-pack.help"), "$quiet"), *relics], width)
        needed = journey.next_level(hero)
        growth = self.say(
            "journey-xp" if needed else "journey-xp.top", level=hero.level, xp=hero.xp, needed=needed or 0
        )
        lines = [
            health_line(journey, hero),
            *([styled(f"! {words.scars(hero)}", "$error")] if hero.scars else []),
            styled(growth, "$quiet"),
            *(good_line(self.words, talent, "$success") for talent in journey.talents_of(hero)),
        ]
        news = chronicle_lines(words, journey.state.chronicle[self._chronicle_seen :][-2:], width)
        figures = stat_block(journey, hero, self.app.code)
        return [*paragraphs(lines, width, 2), *news, BLANK, *paragraphs(figures, width, 2)]
