"""The calls that a rule set's round makes. All but the first are for a fight whose `field_rules` is set."""

from typing import Any

from msgspec.structs import replace

from engine.core.events import NOBODY
from engine.core.fight import UP, AnyFight, Combatant
from engine.core.referee import Referee
from engine.core.tactics import events
from engine.core.tactics.bosses import is_warded, phase_health, still_there
from engine.core.tactics.ground import spread_fire
from engine.core.tactics.results import AnyHooks, Cause, apply_results, break_wind_up, end_ward, suffer_ground
from engine.core.tactics.wind_ups import begin_wind_up, land_wind_up


def announce_goals(referee: Referee[Any]) -> None:
    """Before the first round."""
    for goal in referee.fight.goals:
        referee.tell(events.announcing(goal), target=goal.who, thing=goal.thing, amount=goal.amount, detail=goal.side)


def open_field_round(referee: Referee[Any], hooks: AnyHooks) -> None:
    """Once the round has opened, and before any order. No wind-up begins while no foe could answer it."""
    fight = referee.fight
    # A boss may start the fight already hurt.
    settle_field(referee, hooks)
    for who in fight.combatants:
        if who.wind_ups and hooks.can_act(who) and any(map(hooks.can_act, fight.foes(who))):
            begin_wind_up(referee, who)


def settle_field(referee: Referee[Any], hooks: AnyHooks) -> None:
    """After each action or count, once the fallen have fallen, and before asking whether the fight is over."""
    fight = referee.fight
    for who in fight.combatants:
        if who.is_guarding and not hooks.can_act(who):
            who.guarding = NOBODY
        if who.winding:
            if not hooks.can_act(who):
                break_wind_up(referee, who, "stopped")
            elif 0 < who.winding.wind_up.breaks_at <= who.winding.health - who.health:
                break_wind_up(referee, who, "hurt")
        if who.boss and who.status == UP:
            if who.boss.warded_by and not is_warded(fight, who) and not _awaited(fight, who.boss.warded_by):
                end_ward(referee, who)
            if 0 < who.health <= phase_health(who):
                _begin_second_phase(referee, hooks, who)


def _awaited(fight: AnyFight, ids: tuple[str, ...]) -> bool:
    return any(who.id in ids for who in (*fight.reserves, *[arrival.combatant for arrival in fight.to_come]))


def _begin_second_phase(referee: Referee[Any], hooks: AnyHooks, who: Combatant) -> None:
    boss = who.boss
    assert boss
    assert boss.phase
    phase = boss.phase
    who.boss = replace(
        boss, phase=None, in_second_phase=True, resolve=boss.resolve + phase.resolve, warded_by=phase.warded_by
    )
    who.wind_ups = phase.wind_ups or who.wind_ups
    referee.tell(events.SECOND_PHASE, who.index)
    if phase.story:
        referee.tell(events.PHASE_STORY, who.index, thing=phase.story)
    apply_results(referee, hooks, phase.results, Cause(who, "", who.zone, _others_beside(referee, who)))
    hooks.resolve_falls(referee)


def _others_beside(referee: Referee[Any], who: Combatant) -> list[Combatant]:
    return [other for other in referee.fight.combatants if other.zone == who.zone and other is not who]


def close_field_round(referee: Referee[Any], hooks: AnyHooks) -> None:
    """When all have acted: wind-ups land, the ground hurts, fire spreads, bosses feed. The fight may then be over."""
    fight = referee.fight
    settle_field(referee, hooks)
    for who in fight.combatants:
        if who.winding:
            land_wind_up(referee, hooks, who)
            hooks.resolve_falls(referee)
            settle_field(referee, hooks)
    if fight.ground:
        for who in hooks.struck_together(fight, fight.combatants):
            suffer_ground(referee, hooks, who)
        hooks.resolve_falls(referee)
        spread_fire(referee)
        settle_field(referee, hooks)
    for who in fight.combatants:
        fed = who.boss and who.status == UP and still_there(fight, who.boss.feeds_on)
        if fed and (gained := hooks.heal(fight, who, who.boss.feeds)):
            referee.tell(events.FEEDS, who.index, amount=gained)
