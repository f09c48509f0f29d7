"""How a rule set writes a travelling hero as a combatant. Each is the `HERO_ADAPTER` of `content.<id>.travel`."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import Any

from content.i18n.language import Language
from content.parsing.toml_files import TomlTable
from content.rule_sets import part_of
from engine.core.travel import Hero, TravelRules


@dataclass(frozen=True)
class HeroAdapter:
    travel_rules: TravelRules[Any]
    keys: Callable[[Hero, list[str], TomlTable], TomlTable]
    """Given a hero, the uses of its items and its stat block: the keys that make a combatant just like it."""
    health_key: str
    """The key of a combatant's full health."""
    spell_in_brief: Callable[[Any, str, Language], str] = lambda caster, spell, say: ""
    """What one of a caster's memorised spells does."""
    relic_messages: tuple[str, str] = ("condition-{}", "condition-{}.help")
    """The keys of a relic's name and of its description, with `{}` for the id of its effect."""


@cache
def hero_adapter_of(rules: str) -> HeroAdapter | None:
    """None for a rule set that has no journeys."""
    adapter: HeroAdapter | None = part_of(rules, "travel", "HERO_ADAPTER")
    return adapter
