"""An encounter's field in words, for whoever reads it before the fight."""

from content.i18n.grammar import uncapitalised
from content.narrator import Narrator
from engine.core.events import Phrase
from engine.core.fight import AnyFight, Combatant
from engine.core.ruleset import AnyRuleSet
from engine.core.tactics.description import (
    describe_goal,
    describe_results,
    describe_wind_ups,
    describe_zone,
    marks_of,
)
from engine.core.tactics.records import Thing


def zone_features(rules: AnyRuleSet, fight: AnyFight, zone: int, narrator: Narrator) -> list[str]:
    """Its name and its ground, a few words each. Its things are in `things_and_goals`."""
    name, features, _, _ = describe_zone(rules, fight, zone)
    return [*([narrator.thing(name)] if name else []), *(uncapitalised(narrator.phrase(each)) for each in features)]


def things_and_goals(fight: AnyFight, narrator: Narrator) -> list[str]:
    """Each thing that can still be worked, then each goal: a paragraph each."""
    things = [" ".join(map(narrator.phrase, _about(fight, thing))) for thing in fight.things if not thing.spent]
    return [*things, *(narrator.phrase(describe_goal(goal)) for goal in fight.goals)]


def _about(fight: AnyFight, thing: Thing) -> list[Phrase]:
    """Where it is, what it does, and the work that is left if it takes more than one action."""
    unit = "rounds" if thing.once_a_round else "actions"
    left = [Phrase("sheet-thing-work", amount=thing.needed - thing.progress, detail=unit)] if thing.needed > 1 else []
    return [Phrase("sheet-thing", thing=thing.id, amount=thing.zone), *describe_results(fight, thing), *left]


def threat_lines(fight: AnyFight, who: Combatant, narrator: Narrator) -> list[str]:
    """Its marks on one line, then its wind-ups."""
    marks = ", ".join(map(narrator.phrase, marks_of(fight, who)))
    return list(filter(None, (marks, " ".join(map(narrator.phrase, describe_wind_ups(who))))))
