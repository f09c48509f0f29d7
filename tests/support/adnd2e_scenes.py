"""Scripted fights in which only those who matter have orders, and positions for asking the rules a question."""

from content.encounters import parse_encounter
from engine.core.legality import accept
from engine.core.notation import read_order
from engine.core.orders import IllegalOrder
from tests.engine.adnd2e import scripted
from tests.engine.adnd2e.scripted import SURE, text
from tests.support import fights

FIELD = {"tactics": True, "zones": 6}
FIVE = SURE | {"damage": 5}
"""It always hits, for 5."""
TOGETHER = {"first": None, "dice": {"party.initiative": [5], "enemies.initiative": [5]}}
"""The keys for a first round in which both sides roll the same initiative."""
BOW = {"name": "Bow", "damage": 5, "speed": 0, "melee": False, "range": [50, 100, 150]}


def pal(**keys):
    return scripted.hero(**{"name": "Pal"} | keys)


def mate(**keys):
    return scripted.foe(**{"name": "Mate"} | keys)


def spell(name="Zap", **keys):
    return {"name": name, "level": 1, "range": 60, "to_hit": "never"} | keys


def _sides(cast):
    """Hero and Pal are the party. A plain Hero and a plain Foe are there unless the cast has its own."""
    names = [who["name"] for who in cast]
    cast = [*([] if "Hero" in names else [scripted.hero()]), *([] if "Foe" in names else [scripted.foe()]), *cast]
    party = [who for who in cast if who["name"].startswith(("Hero", "Pal"))]
    return party, [who for who in cast if who not in party]


def scene(*cast, hero=(), foe=(), pal=(), mate=(), rounds=None, first="party", field=None, **keys):
    """Whoever has no order left waits. Every other line of the script must be used."""
    party, enemies = _sides(cast)
    given = {"hero": hero, "foe": foe, "pal": pal, "mate": mate} | keys.pop("orders", {})
    given = {who: [orders] if isinstance(orders, str) else orders for who, orders in given.items() if orders}
    rounds = rounds or max(map(len, given.values()), default=1)
    names = [*(who["name"].lower() for who in (*party, *enemies) if "count" not in who), *given]
    orders = {name: [*given.get(name, ()), *["wait"] * rounds] for name in names if given.get(name) != ["brute"]}
    keys = {"orders": orders, "rounds": rounds, "first": first, "field": {"zones": 6} | (field or {})} | keys
    played = fights.start(text(party, enemies, **keys), party="brute")
    assert [line for line in played.unused if line.value != "wait" and "initiative" not in str(line)] == []
    return played


def position(*cast, field=None, **keys):
    """The fight as its first order is asked for, then each of its combatants."""
    encounter = parse_encounter(text(*_sides(cast), field={"zones": 6} | (field or {}), **keys))
    fight = encounter.rules.at_first_order(encounter.opening)
    return fight, *fight.combatants


def verdict(order, *cast, field=None, **keys):
    """The key of the reason why Hero may not give an order, or None."""
    encounter = parse_encounter(text(*_sides(cast), field={"zones": 6} | (field or {}), **keys))
    rules, fight = encounter.rules, encounter.rules.at_first_order(encounter.opening)
    try:
        accept(fight, rules.questions[0], fight.combatants[0], read_order(order, rules.verbs, fight))
    except IllegalOrder as refusal:
        return refusal.reason.key
    return None


def ground(zone, **keys):
    """The keys for a field with the field rules and one unusual zone."""
    return {"field": FIELD, "top": {"ground": [{"zone": zone, **keys}]}}


def asked(played, question):
    return [
        played.game.fight.combatants[answer.who].id for answer in played.game.journal if answer.question == question
    ]


def zones(played, *who):
    return [played[one].zone for one in who]


def bears(played, who):
    return set(played[who].conditions)
