"""Converts a journey's hero into a combatant's keys for the next fight."""

from content.journeys.hero_adapter import HeroAdapter
from content.parsing.toml_files import TomlTable
from engine.core.travel import Hero
from engine.existence.travel import ExistenceTravelRules


def _keys(hero: Hero, items: list[str], _: TomlTable) -> TomlTable:
    return {"energy": hero.max_health, "health": hero.health, "conditions": list(hero.scars), "items": items}


HERO_ADAPTER = HeroAdapter(ExistenceTravelRules(), _keys, "energy")
