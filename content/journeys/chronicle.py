"""A journey in words: its names, the lines of its chronicle, and the whole as Markdown."""

from collections import Counter
from contextlib import suppress

from content.i18n.grammar import Noun, capitalised
from content.i18n.language import language, unbroken
from content.i18n.localized_text import Text, printable
from content.journeys.party import TravellingParty
from content.journeys.score import score_of
from content.journeys.state import ChronicleLine
from content.mistakes import BadInput
from content.parsing.dice import REAL_DICE, read_dice
from content.reports.markdown import escaped
from engine.core.dice import Dice
from engine.core.travel import Hero

_SCARRING = ("scarred", "cured")
_PROSE = ("prose", "chose", "camp")


class Chronicler:
    def __init__(self, code: str, journey: TravellingParty) -> None:
        self.say = language(code, journey.definition.rules)
        self._journey = journey

    def text(self, text: Text | None) -> str:
        return prose(text, self.say.code)

    def hero(self, hero: str) -> Noun:
        if not hero:
            return Noun("")
        name, sex = self._journey.definition.cast[hero]
        return Noun(self.text(name), name.gender, sex)

    def thing(self, thing: str) -> Noun:
        name = self._journey.definition.name_of(thing)
        return Noun(self.text(name), name.gender)

    def about(self, good: str) -> str:
        return self.text(self._journey.plan.goods[good].about)

    def partners(self, good: str) -> str:
        """A sentence on what the good combines with in this party, or nothing."""
        goods = self._journey.plan.goods
        names = [self.thing(name) if name in goods else self.hero(name) for name in self._journey.partners(good)]
        return self.say("journey-reward.combines", things=", ".join(names)) if names else ""

    def counted(self, thing: str, count: int) -> str:
        return self.thing(thing) + (f" ×{count}" if count > 1 else "")

    def several(self, things: list[str]) -> str:
        return ", ".join(self.counted(thing, count) for thing, count in Counter(things).items())

    def scar(self, hero: str, scar: str) -> str:
        return self.say(f"condition-{scar}", who=self.hero(hero))

    def scars(self, hero: Hero) -> str:
        return ", ".join(self.scar(hero.id, scar) for scar in hero.scars)

    def line(self, line: ChronicleLine) -> str:
        if line.key == "level" and (dice := _unreal_dice(line.detail)):
            facts = {"amount": line.amount, "limit": line.limit, "least": dice.lowest, "most": dice.highest}
            return self.say("tale-level.averaged", who=self.hero(line.who), **facts)
        return self.say(
            f"tale-{line.key}",
            who=self.hero(line.who),
            thing=self.thing(line.thing),
            amount=line.amount,
            limit=line.limit,
            detail=self.scar(line.who, line.detail) if line.key in _SCARRING else line.detail,
            text=self.text(line.text),
        )

    def terms(self) -> str:
        """The seed, mode and enemy policy, from which the same journey can be played again."""
        state = self._journey.state
        return journey_terms(self.say.code, state.seed, state.iron, state.enemies, state.rank, state.daily)

    def deeds(self) -> str:
        state = self._journey.state
        fought = [line for line in state.chronicle if line.key == "fought"]
        return self.say(
            "journey-deeds",
            won=sum(line.detail == "won" for line in fought),
            fights=len(fought),
            rounds=sum(line.amount for line in fought),
            dead=sum(hero.dead for hero in state.heroes),
            purse=state.purse,
        )

    def fate(self, hero: Hero) -> str:
        facts = {"who": self.hero(hero.id), "level": hero.level, "health": hero.health, "most": hero.max_health}
        fate = self.say("tale-fate.dead" if hero.dead else "tale-fate", **facts)  # type: ignore[arg-type]
        return fate if hero.dead or not hero.scars else f"{fate} {capitalised(self.scars(hero))}."

    def markdown(self) -> str:
        state, blocks = self._journey.state, [f"# {escaped(self.text(self._journey.plan.title))}", self.terms()]
        for line in state.chronicle:
            words = escaped(self.line(line))
            if line.key in ("stop", "end"):
                blocks.append(f"## {words}")
            elif line.key in _PROSE:
                blocks.append(words if line.key == "prose" else f"**{words}**")
            elif blocks[-1].startswith("- "):
                blocks[-1] += f"\n- {words}"
            else:
                blocks.append(f"- {words}")
        fates = "\n".join(f"- {escaped(self.fate(hero))}" for hero in state.heroes)
        score = self.say("journey-score.total", score=score_of(self._journey))
        return "\n\n".join([*blocks, f"## {self.say('journey-party')}", self.deeds(), fates, score]) + "\n"


def _unreal_dice(written: str) -> Dice | None:
    """The average of several classes' hit dice may be a die that no table has, such as a d9."""
    with suppress(BadInput):
        dice = read_dice(written)
        return dice if dice.count and dice.sides not in REAL_DICE else None
    return None


def prose(text: Text | None, code: str) -> str:
    return unbroken(text.into(code) if text else "")


def journey_terms(code: str, seed: str, iron: bool, enemies: str, rank: int, daily: str) -> str:
    say = language(code)
    terms = [say("journey-terms", seed=seed, mode="iron" if iron else "plain", enemies=enemies)]
    terms += [say("journey-terms.rank", rank=rank)] * bool(rank)
    return " ".join(terms + [say("journey-terms.daily", day=printable(daily))] * bool(daily))
