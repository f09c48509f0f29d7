"""A travelling hero, as a combatant's keys."""

from content.journeys.outfitter import Outfitter, Table
from engine.core.journey import Hero
from engine.existence.travel import ExistenceWays


def _keys(hero: Hero, items: list[str], _: Table) -> Table:
    return {"energy": hero.max_health, "health": hero.health, "conditions": list(hero.scars), "items": items}


OUTFITTER = Outfitter(ExistenceWays(), _keys)
