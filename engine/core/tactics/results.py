"""What worked things, wind-ups and second phases do, and what the ground does to those on it."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from msgspec.structs import replace

from engine.core.events import NOBODY
from engine.core.field import forward, is_full
from engine.core.fight import OTHER_SIDE, UP, AnyFight, Arrival, Combatant
from engine.core.referee import Referee
from engine.core.tactics import events
from engine.core.tactics.bosses import is_warded
from engine.core.tactics.ground import change_ground, change_terrain, light
from engine.core.tactics.hooks import FieldHooks
from engine.core.tactics.records import FIRE, Result

AnyHooks = FieldHooks[Any, Any]

ON_COMBATANTS = ("harm", "condition", "push")


class Cause(NamedTuple):
    by: Combatant
    name: str
    zone: int
    """Where a result that names no zone falls."""
    struck: Sequence[Combatant] | None = None
    """Whom such a result falls on, in place of all who stand there."""
    wound_up: bool = False


def caught(fight: AnyFight, result: Result, cause: Cause) -> list[Combatant]:
    """The fallen lie under it, and are spared."""
    if cause.struck is not None and not result.zone:
        there = list(cause.struck)
    else:
        there = [who for who in fight.combatants if who.zone == (result.zone or cause.zone)]
    return [who for who in there if who.status == UP and not (result.spares_allies and who.side == cause.by.side)]


def apply_results(referee: Referee[Any], hooks: AnyHooks, results: Sequence[Result], cause: Cause) -> None:
    fight = referee.fight
    for result in results:
        zone = result.zone or cause.zone
        if result.kind in ON_COMBATANTS:
            for who in hooks.struck_together(fight, caught(fight, result, cause)):
                _strike(referee, hooks, result, cause, who)
        if result.kind == "light" or (result.kind == "harm" and result.word == FIRE):
            light(referee, zone)
        elif result.kind in ("close", "open") and fight.ground_at(zone).closed != (result.kind == "close"):
            change_ground(fight, zone, replace(fight.ground_at(zone), closed=result.kind == "close"))
            referee.tell(events.WAY_CLOSES if result.kind == "close" else events.WAY_OPENS, amount=zone)
        elif result.ground:
            change_ground(fight, zone, replace(result.ground, name=result.ground.name or fight.ground_at(zone).name))
            change_terrain(fight, zone, result.terrain)
            hooks.terrain_changed(fight)
            referee.tell(events.GROUND_CHANGES, amount=zone)
        elif result.kind == "bring":
            _bring(referee, result)
        elif result.kind == "stop":
            _stop(referee, result)
        elif result.kind == "end-ward":
            _end_wards(referee)


def _strike(referee: Referee[Any], hooks: AnyHooks, result: Result, cause: Cause, who: Combatant) -> None:
    by = cause.by
    if result.dice:
        wound_up = cause.wound_up
        damage = referee.amount(by.id, events.WIND_UP_ROLL if wound_up else events.RESULT_ROLL, result.dice, least=1)
        if wound_up and who.is_guarding:
            damage = (damage + 1) // 2
        how = events.WIND_UP_HURTS if wound_up else events.RESULT_HURTS
        hooks.hurt(referee, who, damage, result.word, how, by.index, cause.name)
    elif result.kind == "push":
        if who is not by:
            push(referee, hooks, by, who)
    elif hooks.afflict(referee, who, result.word, result.amount):
        referee.tell(events.AFFLICTS, by.index, who.index, amount=result.amount, detail=result.word)


def pushed_to(fight: AnyFight, hooks: AnyHooks, who: Combatant) -> int:
    """The next zone towards its own rear, or its own if there is no room there."""
    zone = who.zone + forward(OTHER_SIDE[who.side])
    free = 1 <= zone <= fight.zones and not fight.ground_at(zone).closed and not is_full(fight, who, zone)
    return zone if free and hooks.can_stand_in(fight, who, zone) else who.zone


def push(referee: Referee[Any], hooks: AnyHooks, by: Combatant, who: Combatant) -> None:
    """Over the edge if its zone has a drop, and else a zone back, into whatever is there."""
    fight = referee.fight
    who.guarding = NOBODY
    if drop := fight.ground_at(who.zone).drop:
        damage = referee.amount(by.id, events.DROP_ROLL, drop, least=1)
        hooks.hurt(referee, who, damage, "", events.PUSHED_OVER, by.index, "")
    elif (zone := pushed_to(fight, hooks, who)) != who.zone:
        hooks.place(referee, who, zone)
        referee.tell(events.PUSHED_BACK, by.index, who.index, amount=zone)
        suffer_ground(referee, hooks, who)
    if who.winding and not who.winding.wind_up.steady:
        break_wind_up(referee, who, "shoved")
    hooks.after_push(referee, by, who)


def break_wind_up(referee: Referee[Any], who: Combatant, why: str) -> None:
    """Its owner has still lost its turn."""
    assert who.winding
    name, who.winding = who.winding.wind_up.name, None
    if who.status == UP:
        referee.tell(events.WIND_UP_BROKEN, who.index, thing=name, detail=why)


def suffer_ground(referee: Referee[Any], hooks: AnyHooks, who: Combatant) -> None:
    ground = referee.fight.ground_at(who.zone)
    fire = ground.fuel if ground.burning else None
    for dice, element, how in ((ground.hazard, "", events.HAZARD_HURTS), (fire, FIRE, events.FIRE_HURTS)):
        if dice and who.status == UP:
            damage = referee.amount(who.id, events.HAZARD_ROLL, dice, least=1)
            hooks.hurt(referee, who, damage, element, how, NOBODY, "")


def _bring(referee: Referee[Any], result: Result) -> None:
    fight = referee.fight
    called = [who for who in fight.reserves if who.id in result.who][: result.amount or None]
    if called:
        ids = {who.id for who in called}
        fight.reserves = tuple([who for who in fight.reserves if who.id not in ids])
        coming = [*fight.to_come, *[Arrival(fight.round + 1, who, announced=True) for who in called]]
        fight.to_come = tuple(sorted(coming, key=lambda arrival: arrival.round))
        referee.tell(events.CALLED, amount=len(called), limit=called[0].zone, detail=called[0].side)


def _stop(referee: Referee[Any], result: Result) -> None:
    """The event counts only those who were known of."""
    fight = referee.fight
    known = [*fight.reserves, *[arrival.combatant for arrival in fight.to_come if arrival.announced]]
    fight.reserves = tuple([who for who in fight.reserves if who.id not in result.who])
    fight.to_come = tuple([arrival for arrival in fight.to_come if arrival.combatant.id not in result.who])
    referee.tell(events.STOPPED, amount=sum(who.id in result.who for who in known))


def _end_wards(referee: Referee[Any]) -> None:
    for who in referee.fight.combatants:
        if who.status == UP and is_warded(referee.fight, who):
            end_ward(referee, who)


def end_ward(referee: Referee[Any], who: Combatant) -> None:
    assert who.boss
    who.boss = replace(who.boss, warded_by=())
    referee.tell(events.WARD_ENDS, target=who.index)
