"""A journey's choices, as the rows of a menu."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from textual.content import Content

from content.i18n.grammar import capitalised
from content.journeys.choices import MOVE_ON, Choice, choices, first_highlighted, refusal, sales
from content.journeys.chronicle import Chronicler
from content.journeys.journey import Journey
from tui.journey.map import sign_of
from tui.widgets.choices import Row
from tui.widgets.lines import styled

Entry = tuple[Choice | None, Row]


class Prompt(NamedTuple):
    question: str
    entries: list[Entry]
    start: int = 0
    """The line that the highlight starts on."""

    @property
    def rows(self) -> list[Row]:
        return [row for _, row in self.entries]

    def line_of(self, choice: Choice) -> int | None:
        return next((line for line, (its, _) in enumerate(self.entries) if its == choice), None)


class _Wording(NamedTuple):
    label: str
    tag: str = ""
    heading: str = ""
    notes: Sequence[str] = ()


def row_note(heading: str = "", *texts: str) -> Callable[[], Sequence[Content]]:
    lines = [styled(heading, "bold"), *map(styled, texts)]
    return lambda: [line for line in lines if line]


class Decisions:
    """`decide` is given a choice, to carry it out, save it and show it. `sell` turns the list of sales on or off."""

    def __init__(
        self,
        journey: Journey,
        words: Chronicler,
        decide: Callable[[Choice], None],
        sell: Callable[[], None],
        foes: Callable[[], str],
    ) -> None:
        """`foes` words those of the fight that is waiting."""
        self._journey, self._state, self._words, self._say = journey, journey.state, words, words.say
        self._decide, self._sell, self._foes = decide, sell, foes

    def prompt(self, selling: bool) -> Prompt:
        journey, state, say, question = self._journey, self._state, self._say, self._journey.question
        if question == "over":
            return Prompt(say("tale-end", detail=state.phase), [])
        if selling and question == "trader":
            return self._sales()
        entries = [self._entry(choice) for choice in choices(journey)]
        if question == "share":
            entries.insert(0, (None, Row(capitalised(self._words.thing(state.to_share[0])))))
        if question == "trader":
            note = row_note("", say("journey-sell.help", till=state.till))
            entries.insert(-1, (None, Row(say("journey-sell"), self._sell, note=note)))
        title = say(
            f"journey-ask.{question}",
            risk=journey.risk if question == "camp" else 0,
            who=self._words.hero(state.to_train[0] if state.to_train else ""),
            picked=len(state.heroes),
            size=journey.plan.draft,
        )
        prompt = Prompt(title, entries)
        return prompt._replace(start=prompt.line_of(first_highlighted(journey)) or 0)

    def _sales(self) -> Prompt:
        say, holder = self._say, None
        entries: list[Entry] = [(None, Row(say("journey-sell.done"), self._sell))]
        for sale in sales(self._journey):
            if sale.giver != holder:
                holder = sale.giver
                entries.append((None, Row(self._words.hero(holder) or say("journey-pack"))))
            entries.append(self._entry(sale))
        return Prompt(say("journey-ask.sell", till=self._state.till), entries)

    def _entry(self, choice: Choice) -> Entry:
        wordings = {
            "pick": self._pick,
            "set-out": self._set_out,
            "reward": self._good,
            "train": self._good,
            "share": self._share,
            "go": self._lane,
            "fight": self._fight,
            "take": self._at_the_stop,
            "fire": self._night,
            "cold": self._night,
            "buy": self._purchase,
            "sell": self._sale,
        }
        label, tag, heading, notes = (
            _Wording(self._say("journey-go-on")) if choice == MOVE_ON else wordings[choice.verb](choice)
        )
        note = row_note(heading, *notes)
        return choice, Row(capitalised(label), partial(self._decide, choice), tag, self._refusal(choice), note)

    def _refusal(self, choice: Choice) -> str:
        journey = self._journey
        if not (lacking := refusal(journey, choice)):
            return ""
        form = journey.stop.choices[choice.number] if choice.verb == "take" else None
        return self._say(
            f"journey-lacks.{lacking}",
            cost=form.cost if form else journey.price(choice.thing) if choice.thing else 0,
            thing=self._words.thing(form.spends or "" if form else ""),
            count=journey.plan.draft - len(self._state.heroes),
        )

    def _pick(self, choice: Choice) -> _Wording:
        picked = any(hero.id == choice.who for hero in self._state.heroes)
        note = self._say("journey-draft.drop" if picked else "journey-draft.pick")
        return _Wording(self._words.hero(choice.who), "✓" * picked, notes=[note])

    def _set_out(self, _: Choice) -> _Wording:
        return _Wording(self._say("journey-draft.done"))

    def _good(self, choice: Choice) -> _Wording:
        journey, words, good = self._journey, self._words, choice.thing
        if not good:
            return _Wording(self._say("journey-reward.none"))
        form = journey.plan.goods[good]
        suited = [words.hero(hero.id) for hero in journey.living if journey.definition.is_for(good, hero.id)]
        notes = [words.about(good)]
        notes += [self._say("journey-reward.for", who=", ".join(suited))] * bool(form.only and not choice.who)
        notes += [self._say("journey-reward.ours")] * (form.kind in ("relic", "talent"))
        return _Wording(words.thing(good), heading=words.partners(good), notes=notes)

    def _share(self, choice: Choice) -> _Wording:
        journey, say, words, good = self._journey, self._say, self._words, choice.thing
        if not choice.who:
            return _Wording(say("journey-pack.keep"), notes=[say("journey-pack.help")])
        hero = journey.hero(choice.who)
        old = journey.displaced(good, hero)
        swap = say("journey-in-place-of", thing=words.thing(old)) if old else ""
        held = say("journey-has", count=hero.gear.count(good)) if good in hero.gear else ""
        return _Wording(words.hero(hero.id), held, notes=[words.about(good), swap])

    def _lane(self, choice: Choice) -> _Wording:
        journey, leg = self._journey, len(self._state.path)
        stop = journey.plan.stops[self._state.route[leg][choice.number]]
        sign, kind = sign_of(journey, leg, choice.number), self._say(f"journey-kind.{stop.kind}")
        notes = [self._words.text(stop.rumour), self._say("journey-elite") * (stop.kind == "elite")]
        return _Wording(self._words.text(stop.name), sign, f"{sign} {kind}", notes)

    def _fight(self, _: Choice) -> _Wording:
        say = self._say
        notes = [say("journey-to-arms.help" if self._journey.lanes else "journey-to-arms.last")]
        notes += [say("journey-to-arms.ambush")] * (self._journey.fight_kind == "ambush")
        return _Wording(say("journey-to-arms"), heading=self._foes(), notes=notes)

    def _at_the_stop(self, choice: Choice) -> _Wording:
        form, say = self._journey.stop.choices[choice.number], self._say
        tags = [self._coins(form.cost)] * bool(form.cost)
        tags += [say("ui-percent", percent=form.chance)] * (form.chance < 100)
        terms = [say("journey-costs", cost=form.cost)] * bool(form.cost and not self._journey.lacks(form))
        terms += [say("journey-chance", chance=form.chance)] * (form.chance < 100)
        return _Wording(self._words.text(form.label), " ".join(tags), " ".join(terms), [self._words.text(form.hint)])

    def _night(self, choice: Choice) -> _Wording:
        """Its note says what each hero would regain, before any healing spell."""
        journey, say, words, fire = self._journey, self._say, self._words, choice.verb == "fire"
        health, spells = list[str](), list[str]()
        for name, night in journey.nights(fire, choice.who).items():
            hero = journey.hero(name)
            if gain := min(night.health, hero.missing):
                health.append(f"{words.hero(name)}\u00a0+{gain}")
            if night.spells and sorted(hero.spells) != sorted(hero.prepared):
                spells.append(words.hero(name))
        gains = {"health": health, "spells": spells}
        rest = " ".join(say(f"journey-camp.{kind}", who=", ".join(who)) for kind, who in gains.items() if who)
        kind, watch = "watch" if choice.who else choice.verb, words.hero(choice.who)
        return _Wording(
            say(f"journey-camp.{kind}", who=watch),
            say("ui-percent", percent=journey.risk * fire),
            rest or say("journey-camp.no-gains"),
            [say(f"camp-{kind}", who=watch)],
        )

    def _purchase(self, choice: Choice) -> _Wording:
        label = self._words.counted(choice.thing, self._state.stock.count(choice.thing))
        return self._good(choice)._replace(label=label, tag=self._coins(self._journey.price(choice.thing)))

    def _sale(self, choice: Choice) -> _Wording:
        journey, good = self._journey, choice.thing
        holder = journey.hero(choice.giver) if choice.giver else None
        label = self._words.counted(good, journey.lot(good, holder))
        return _Wording(label, f"+{self._coins(journey.offer_for(good, holder))}", notes=[self._words.about(good)])

    def _coins(self, coins: int) -> str:
        return self._words.say("journey-coins", coins=coins)
