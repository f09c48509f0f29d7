"""What anyone can see of a zone and of a combatant's part in the fight, for the screens.

The message of each phrase is a few words. Those of features and marks also have `short`, of 8 cells at most.
"""

from typing import NamedTuple

from engine.core.events import NOBODY, Phrase
from engine.core.fight import UP, AnyFight, Combatant
from engine.core.ruleset import AnyRuleSet
from engine.core.tactics.bosses import is_warded, phase_health, still_there
from engine.core.tactics.events import announcing
from engine.core.tactics.records import Goal, Result, Thing, Winding
from engine.core.tactics.results import ON_COMBATANTS, Cause, caught
from engine.core.tactics.wind_ups import aimed_zone, damage_to_break, is_sheltered

_ON_NO_ZONE = ("bring", "stop", "end-ward")


class ZoneDescription(NamedTuple):
    name: str
    """A key of the labels' `things`, or empty."""
    features: tuple[Phrase, ...]
    things: tuple[Phrase, ...]
    """Each with its progress as `amount` out of `limit`."""
    threats: tuple[Phrase, ...]
    """The wind-ups that would land on it, and those who are known to be coming to it."""


def describe_zone(rules: AnyRuleSet, fight: AnyFight, zone: int) -> ZoneDescription:
    """The features include the rule set's `on_zone`."""
    ground = fight.ground_at(zone)
    features = [
        Phrase("zone-closed") if ground.closed else None,
        Phrase("zone-burning", amount=ground.burning, detail=str(ground.fuel)) if ground.burning else None,
        Phrase("zone-fuel", detail=str(ground.fuel)) if ground.fuel and not ground.burning else None,
        Phrase("zone-hazard", detail=str(ground.hazard)) if ground.hazard else None,
        Phrase("zone-drop", detail=str(ground.drop)) if ground.drop else None,
        Phrase("zone-narrow", amount=ground.abreast) if ground.abreast else None,
        *rules.on_zone(fight, zone),
        *[Phrase(f"ground-{kind}") for kind, zones in fight.terrain if zone in zones],
        *[
            Phrase("zone-goal", detail=goal.side)
            for goal in fight.goals
            if goal.kind == "reach" and goal.amount == zone
        ],
    ]
    things = [
        Phrase("zone-thing", thing=thing.id, amount=thing.progress, limit=thing.needed, detail=thing.side or "both")
        for thing in fight.things
        if thing.zone == zone and not thing.spent
    ]
    threats = [
        Phrase(
            "zone-threatened",
            who.index,
            who.winding.target,
            who.winding.wind_up.name,
            detail=_harm(_falling_on(who.winding, zone, aimed_zone(fight, who) == zone)),
        )
        for who in fight.combatants
        if who.winding and zone in _threatened_zones(fight, who, who.winding)
    ]
    coming = [(a.round, a.combatant.side) for a in fight.to_come if a.announced and a.combatant.zone == zone]
    threats += [
        Phrase("zone-arrivals", amount=coming.count((when, side)), limit=when, detail=side)
        for when, side in dict.fromkeys(coming)
    ]
    return ZoneDescription(ground.name, tuple(dict.fromkeys(filter(None, features))), tuple(things), tuple(threats))


def _threatened_zones(fight: AnyFight, owner: Combatant, winding: Winding) -> set[int]:
    """A result may name a zone of its own. One that only calls for help threatens none."""
    aimed = aimed_zone(fight, owner)
    falling = [result for result in winding.wind_up.results if result.kind not in _ON_NO_ZONE]
    return {result.zone or aimed for result in falling} if aimed else set()


def _falling_on(winding: Winding, zone: int, aimed_there: bool) -> list[Result]:
    """A result that names no zone falls only where the wind-up is aimed."""
    return [result for result in winding.wind_up.results if (result.zone == zone if result.zone else aimed_there)]


def _harm(results: list[Result]) -> str:
    return "+".join(str(result.dice) for result in results if result.dice) or "none"


def wind_ups_on(fight: AnyFight, who: Combatant, zone: int) -> list[Phrase]:
    """The foes' wind-ups that would come at someone who ended the round in this zone, if nobody else moved."""
    return [
        Phrase("working-under-wind-up", who.index, thing=foe.winding.wind_up.name, detail=_harm(results))
        for foe in fight.foes(who)
        if foe.winding and (results := _coming_at(fight, foe, foe.winding, who, zone))
    ]


def _coming_at(fight: AnyFight, owner: Combatant, winding: Winding, who: Combatant, zone: int) -> list[Result]:
    if winding.target == NOBODY:
        aimed = aimed_zone(fight, owner)
        lands, in_the_way = bool(aimed), aimed == zone
    elif winding.target == who.index:
        lands = in_the_way = abs(zone - owner.zone) <= winding.wind_up.reach
    else:
        lands, in_the_way = bool(aimed_zone(fight, owner)), False
    exposed = in_the_way and not is_sheltered(fight, owner, zone)
    return [result for result in _falling_on(winding, zone, exposed) if lands and result.kind in ON_COMBATANTS]


def marks_of(fight: AnyFight, who: Combatant) -> list[Phrase]:
    """The most pressing first. Each key begins with `mark-`."""
    if who.status != UP:
        return []
    me, boss, marks = who.index, who.boss, []
    if winding := who.winding:
        wind_up = winding.wind_up
        left = max(0, damage_to_break(fight, who))
        marks.append(Phrase("mark-winding", me, winding.target, wind_up.name, winding.zone, left, wind_up.at))
    marks += [
        Phrase("mark-aimed-at", other.index, me, other.winding.wind_up.name)
        for other in fight.combatants
        if other.winding and other.winding.target == me and aimed_zone(fight, other)
    ]
    if who.guarding != NOBODY:
        marks.append(Phrase("mark-guards-way" if who.guarding == me else "mark-guards-ally", me, who.guarding))
    marks += [Phrase(f"mark-goal-{goal.kind}", me, detail=goal.side) for goal in fight.goals if goal.who == me]
    if boss:
        marks += [Phrase("mark-warded", me)] if is_warded(fight, who) else []
        marks += [Phrase("mark-feeds", me, amount=boss.feeds)] if still_there(fight, boss.feeds_on) else []
        marks += [Phrase("mark-resolve", me, amount=boss.resolve)] if boss.resolve else []
        marks += [Phrase("mark-first-phase", me, amount=phase_health(who))] if boss.phase else []
        marks += [Phrase("mark-second-phase", me)] if boss.in_second_phase else []
    for other in fight.combatants:
        if other.boss and other.status == UP:
            marks += [Phrase("mark-wards", me, other.index)] if who.id in other.boss.warded_by else []
            marks += [Phrase("mark-fed-on", me, other.index)] if who.id in other.boss.feeds_on else []
    return marks + ([Phrase("mark-leader", me)] if who.leader else [])


def describe_goal(goal: Goal) -> Phrase:
    """In the words of the event that announces it."""
    return Phrase(announcing(goal).key, target=goal.who, thing=goal.thing, amount=goal.amount, detail=goal.side)


def describe_result(result: Result, zone: int) -> Phrase:
    """`zone` is where it falls if it names none, or 0 for wherever it is aimed."""
    if result.ground and result.ground.hazard:
        return Phrase("result-hazard", limit=result.zone or zone, detail=str(result.ground.hazard))
    if result.ground and result.ground.name:
        return Phrase("result-renames", thing=result.ground.name, limit=result.zone or zone)
    detail = str(result.dice) if result.dice else result.word
    amount = result.amount or len(result.who)
    return Phrase(f"result-{result.kind}", amount=amount, limit=result.zone or zone, detail=detail)


def describe_results(fight: AnyFight, thing: Thing) -> list[Phrase]:
    """All that finishing it would do, a sentence each."""
    lines = [describe_result(result, thing.zone) for result in thing.results]
    for who in fight.combatants:
        if who.boss and who.status == UP:
            lines += [Phrase("result-weakens-ward", target=who.index)] if thing.id in who.boss.warded_by else []
            lines += [Phrase("result-starves", target=who.index)] if thing.id in who.boss.feeds_on else []
    return lines + [Phrase("result-wins", detail=goal.side) for goal in fight.goals if goal.thing == thing.id]


def caught_by_thing(fight: AnyFight, worker: Combatant, thing: Thing) -> list[Combatant]:
    """Whom finishing it would strike, with the worker beside it and everyone else where they stand."""
    struck: dict[int, Combatant] = {}
    for result in (result for result in thing.results if result.kind in ON_COMBATANTS):
        there = [who for who in caught(fight, result, Cause(worker, thing.id, thing.zone)) if who.index != worker.index]
        if result.zone in (0, thing.zone) and not result.spares_allies and result.kind != "push":
            there.append(worker)
        struck |= {who.index: who for who in there}
    return list(struck.values())


def zones_reached_by(thing: Thing) -> tuple[int, ...]:
    """The zones that finishing it would strike or change, those that it strikes first."""
    results = sorted(thing.results, key=lambda result: result.kind not in ON_COMBATANTS)
    placed = (result for result in results if result.kind not in _ON_NO_ZONE)
    return tuple(dict.fromkeys(result.zone or thing.zone for result in placed))


def describe_wind_ups(who: Combatant) -> list[Phrase]:
    """For a stat block: each of its wind-ups, followed by what that does. Those of a second phase are left to find."""
    lines = []
    for each in who.wind_ups:
        lines.append(Phrase("sheet-wind-up", thing=each.name, amount=each.reach, limit=each.every, detail=each.at))
        lines += [describe_result(result, 0) for result in each.results]
        lines += [Phrase("sheet-wind-up-breaks", amount=each.breaks_at)] if each.breaks_at else []
        lines += [Phrase("sheet-wind-up-steady")] if each.steady else []
    return lines
