"""What ground, things and wind-ups are worth, in points of health: those taken from foes, or spared to allies.

These are estimates for the advisers of any rule set, in a fight whose `field_rules` is set.
"""

from collections.abc import Sequence

from engine.core.events import NOBODY
from engine.core.fight import UP, AnyFight, Combatant, Side
from engine.core.tactics.bosses import damage_taken, is_warded
from engine.core.tactics.guarding import guard_of
from engine.core.tactics.records import FIRE, Result, Thing
from engine.core.tactics.results import ON_COMBATANTS, AnyHooks, Cause, caught, pushed_to
from engine.core.tactics.wind_ups import aimed_zone, is_sheltered, struck_by

CONDITION_SHARE = 0.2
"""What a round of a condition is taken to cost, as a share of its bearer's full health."""
ROUNDS_AHEAD = 3


def ground_harm(fight: AnyFight, zone: int) -> float:
    """The mean damage of ending this round in a zone."""
    ground = fight.ground_at(zone)
    return (ground.hazard.mean if ground.hazard else 0) + (ground.fuel.mean if ground.fuel and ground.burning else 0)


def danger_at(fight: AnyFight, who: Combatant, zone: int) -> float:
    """What ending this round in a zone would cost someone: its ground, and the wind-ups that would land there."""
    danger = ground_harm(fight, zone)
    for owner in fight.combatants:
        winding = owner.winding
        if winding is None or owner.index == who.index:
            continue
        if winding.target == NOBODY:
            aimed = aimed_zone(fight, owner) == zone
        else:
            aimed = winding.target == who.index and abs(zone - owner.zone) <= winding.wind_up.reach
        exposed = aimed and not is_sheltered(fight, owner, zone) and not guard_of(fight, who.at(zone))
        for result in winding.wind_up.results:
            spared = result.spares_allies and owner.side == who.side
            if not spared and (result.zone == zone if result.zone else exposed):
                danger += _cost(fight, result, who)
    return danger


def _cost(fight: AnyFight, result: Result, who: Combatant) -> float:
    if result.dice:
        return 0 if is_warded(fight, who) else min(who.health, result.dice.mean)
    if result.kind == "condition":
        return CONDITION_SHARE * min(result.amount, ROUNDS_AHEAD) * who.max_health
    drop = fight.ground_at(who.zone).drop
    return min(who.health, drop.mean) if drop and result.kind == "push" else 0


def results_worth(fight: AnyFight, side: Side, results: Sequence[Result], cause: Cause) -> float:
    """To a side, if they happened now. Negative if they would do it harm."""
    worth = 0.0
    for result in results:
        zone = result.zone or cause.zone
        ground = fight.ground_at(zone)
        there = [who for who in fight.combatants if who.zone == zone and who.status == UP]
        if result.kind in ON_COMBATANTS:
            worth -= sum(_sign(who, side) * _cost(fight, result, who) for who in caught(fight, result, cause))
        lit = ground.fuel if not ground.burning and (result.kind == "light" or result.word == FIRE) else None
        if harm := lit or (result.ground and result.ground.hazard):
            worth -= sum(_sign(who, side) * min(who.health, harm.mean) for who in there)
        elif result.kind == "bring":
            called = [who for who in fight.reserves if who.id in result.who][: result.amount or None]
            worth += sum(_sign(who, side) * _bulk(who) for who in called)
        elif result.kind == "stop":
            coming = [*fight.reserves, *[arrival.combatant for arrival in fight.to_come]]
            worth -= sum(_sign(who, side) * _bulk(who) for who in coming if who.id in result.who)
        elif result.kind == "end-ward":
            worth -= sum(_sign(who, side) * who.health for who in fight.combatants if is_warded(fight, who))
        elif result.kind in ("close", "open") and ground.closed != (result.kind == "close"):
            worth += _cut_off(fight, side, zone) * (1 if result.kind == "close" else -1)
    return worth


def _sign(who: Combatant, side: Side) -> int:
    return 1 if who.side == side else -1


def _bulk(who: Combatant) -> float:
    """A newcomer must be felled, and strikes until it is. Its health may not have been rolled yet."""
    return 2 * max(who.max_health, 4)


def _cut_off(fight: AnyFight, side: Side, zone: int) -> float:
    """Half the health of the foes whom closing a zone would keep from all of a side, if others are left to fight."""
    ours = [who.zone for who in fight.standing(side)]
    foes = [who for who in fight.combatants if who.side != side and who.status == UP]
    foes += [arrival.combatant for arrival in fight.to_come if arrival.combatant.side != side]
    beyond = [foe for foe in foes if all((foe.zone - zone) * (own - zone) < 0 for own in ours)]
    return 0.5 * sum(foe.max_health for foe in beyond) if len(beyond) < len(foes) or fight.goals else 0


def thing_worth(fight: AnyFight, actor: Combatant, thing: Thing) -> float:
    """Of finishing it, to the actor's side. Divide by `thing.needed - thing.progress` for one action."""
    side = actor.side
    worth = results_worth(fight, side, thing.results, Cause(actor, thing.id, thing.zone))
    if any(goal.thing == thing.id and goal.side == side for goal in fight.goals):
        worth += 4 * sum(foe.max_health for foe in fight.foes(actor))
    for who in fight.combatants:
        if who.boss and who.status == UP and thing.done_by is None:
            worth -= _sign(who, side) * _support(who, thing.id)
    return worth


def _support(boss: Combatant, source: str) -> float:
    """What a minion or a thing is worth to a boss that it wards or feeds."""
    assert boss.boss
    ward = boss.health if source in boss.boss.warded_by else 0
    return ward + (ROUNDS_AHEAD * boss.boss.feeds if source in boss.boss.feeds_on else 0)


def wind_up_worth(fight: AnyFight, owner: Combatant) -> float:
    """To its owner's side, if it landed as things stand: what the other side gains by breaking it."""
    winding = owner.winding
    if winding is None or not (zone := aimed_zone(fight, owner)):
        return 0
    struck = struck_by(fight, owner)
    worth = results_worth(fight, owner.side, winding.wind_up.results, Cause(owner, "", zone, struck))
    halved = [result for result in winding.wind_up.results if result.dice]
    return worth + sum(
        _sign(who, owner.side) * _cost(fight, r, who) / 2 for who in struck if who.is_guarding for r in halved
    )


def shove_worth(fight: AnyFight, hooks: AnyHooks, target: Combatant) -> float:
    """To the target's foes, of a shove that succeeds."""
    drop, zone = fight.ground_at(target.zone).drop, pushed_to(fight, hooks, target)
    harm = drop.mean if drop else 0.0
    if not drop and zone != target.zone:
        harm = 1.5 * ground_harm(fight, zone) - ground_harm(fight, target.zone)
    worth: float = min(target.health, damage_taken(fight, target, round(harm))) if harm > 0 else harm
    if target.winding and not target.winding.wind_up.steady:
        worth += wind_up_worth(fight, target)
    return worth


def guard_worth(fight: AnyFight, guard: Combatant, ally: Combatant) -> float:
    """Against the wind-ups under way, of guarding an ally or, if that is the guard itself, the way."""
    after = fight.copy()
    after.combatants[guard.index].zone, after.combatants[guard.index].guarding = guard.zone, ally.index
    owners = [owner.index for owner in fight.foes(guard) if owner.winding]
    return sum(wind_up_worth(fight, fight.combatants[n]) - wind_up_worth(after, after.combatants[n]) for n in owners)


def felling_worth(fight: AnyFight, foe: Combatant) -> float:
    """Beyond its own health and blows: it wards or feeds a boss, is winding up, or must fall for a goal."""
    worth = wind_up_worth(fight, foe)
    worth += sum(_support(who, foe.id) for who in fight.standing(foe.side) if who.boss)
    if any(goal.who == foe.index and goal.kind in ("fell", "protect") for goal in fight.goals):
        worth += sum(who.health for who in fight.standing(foe.side))
    return worth
