"""Fitting those whom the game master adds into the fight: their numbers, and those whom their keys name."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import Any

import msgspec
from msgspec.structs import replace

from engine.core.events import Name
from engine.core.fight import SIDES, AnyFight, Combatant
from engine.core.hand.acts import Add
from engine.core.hand.numbering import claim_numbers, with_number
from engine.core.notation import without_number
from engine.core.tactics.records import Result, WindUp


def records_of(fight: AnyFight, act: Add, summons: bool = False) -> list[Any]:
    """Those whom an act adds, or those whom they can summon. Raises `msgspec.ValidationError`."""
    kind, records = type(fight.combatants[0]), act.summons if summons else act.combatants
    return [msgspec.convert(data | {"side": act.side}, kind, str_keys=True) for data in records]


def newcomers(fight: AnyFight, act: Add) -> list[Any]:
    """Those whom an act adds. Among others of its kind, each takes the number after the highest.

    That is in its id. Its name may show a lower one, and then those of its name who are still to come are renamed.
    """
    models, highest = records_of(fight, act), Counter[str]()
    for taken in (*(who.id for who in fight.with_everyone().combatants), *SIDES):
        numbered = re.fullmatch(r"(.+)-([0-9]{1,6})", taken)
        highest[taken] = max(highest[taken], 1)
        if numbered:
            highest[numbered[1]] = max(highest[numbered[1]], int(numbered[2]))
    added = Counter(model.id for model in models)
    namesakes: dict[tuple[str, Name], list[tuple[Any, int]]] = {}
    for model in models:
        highest[model.id] += 1
        namesakes.setdefault((model.id, model.name), []).append((model, highest[model.id]))
    for (kind, name), group in namesakes.items():
        shown = claim_numbers(fight, name, [number for _, number in group])
        for (model, number), shown_number in zip(group, shown, strict=True):
            if number > 1 or added[kind] > 1:
                model.id = f"{kind}-{number}"
            if shown_number > 1 or added[kind] > 1:
                model.name = with_number(name, shown_number)
    for model in models:
        _find_those_named(fight, model)
    return models


def results_of(model: Combatant) -> Iterator[Result]:
    """Of its wind-ups and of its second phase."""
    phase = model.boss.phase if model.boss else None
    for wind_up in (*model.wind_ups, *(phase.wind_ups if phase else ())):
        yield from wind_up.results
    yield from phase.results if phase else ()


def _find_those_named(fight: AnyFight, model: Combatant) -> None:
    """Its keys were read with no fight in mind. `goblin` now stands for this one's goblins, or else for nobody."""
    if not (model.boss or model.wind_ups):
        return
    everyone = (*fight.combatants, *fight.reserves, *(arrival.combatant for arrival in fight.to_come))
    known = [*(who.id for who in everyone if who.side == model.side), *(thing.id for thing in fight.things)]

    def ids(words: tuple[str, ...]) -> tuple[str, ...]:
        return tuple([each for each in known if each in words or without_number(each) in words])

    def results(listed: tuple[Result, ...]) -> tuple[Result, ...]:
        return tuple([replace(result, who=ids(result.who)) for result in listed])

    def wind_ups(listed: tuple[WindUp, ...]) -> tuple[WindUp, ...]:
        return tuple([replace(wind_up, results=results(wind_up.results)) for wind_up in listed])

    model.wind_ups = wind_ups(model.wind_ups)
    if boss := model.boss:
        if phase := boss.phase:
            phase = replace(
                phase, results=results(phase.results), wind_ups=wind_ups(phase.wind_ups), warded_by=ids(phase.warded_by)
            )
        model.boss = replace(boss, warded_by=ids(boss.warded_by), feeds_on=ids(boss.feeds_on), phase=phase)
