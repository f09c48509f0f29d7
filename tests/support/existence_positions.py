"""A position under Existence's rules, for putting one rule to work without playing a whole fight."""

from content.encounters import parse_encounter
from engine.core.referee import Referee
from tests.engine.existence.scripted import scene


def position(a="", b="", top="", **more):
    """A referee in `a`'s turn, then `a` of the party, `b`, and any more enemies."""
    encounter = parse_encounter(scene({"a": a}, {"b": b, **more}, top=top or "field = { zones = 4, tactics = true }"))
    fight = encounter.opening.copy()
    fight.round, fight.phase, fight.acting, fight.order = 1, "assaults", 0, tuple(range(len(fight.combatants)))
    return Referee(encounter.rules, fight, 1, {}), *fight.combatants


def take_hold(holder, held, clings=False):
    holder.holds = held.index
    holder.conditions["clinging" if clings else "holding"] = 0
    if not clings:
        held.conditions["held"] = 0
