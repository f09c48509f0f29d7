"""A travelling hero, as a combatant's keys."""

from collections import Counter

from content.adnd2e.magic import SCROLL
from content.adnd2e.spell_words import spell_in_brief
from content.journeys.outfitter import Outfitter, Table
from engine.adnd2e.travel import Adnd2eWays
from engine.core.journey import Hero


def _keys(hero: Hero, items: list[str], sheet: Table) -> Table:
    """A wand is written with the charges that it has left."""
    scrolls = [item for item in items if item.startswith(SCROLL)]
    charged = [{"use": item, "charges": uses} for item, uses in Counter(items).items() if item not in scrolls]
    keys = {"hp": hero.max_health, "wounds": hero.missing, "spells": list(hero.spells), "items": [*charged, *scrolls]}
    return keys | ({"level": hero.level} if "class" in sheet else {})


OUTFITTER = Outfitter(Adnd2eWays(), _keys, spell_in_brief)
