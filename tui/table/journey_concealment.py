"""Cuts a journey down to what the road's screens show: a smaller journey file, and a state that fits it.

It is built from the keys that are known to be in sight, so a key that is added later is hidden too. Stops are named
by their place on the map and their choices are numbered afresh, since an id or a gap may tell what lies ahead.
"""

from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from content.journeys.choices import choices
from content.journeys.forms import ChoiceForm
from content.journeys.journey import Journey
from content.journeys.state import JourneyState
from content.parsing.toml_files import TomlTable
from engine.core.notation import slug

UNKNOWN = "unknown"
"""It stands for a text or an id that a journey must have, and that a seat may not know."""

_STATE_IN_SIGHT = (
    "iron", "enemies", "rank", "links", "path", "phase", "heroes", "purse", "pack", "relics", "rewound", "fights",
    "cares", "offered", "to_share", "to_train", "watch", "chronicle", "fresh",
)  # fmt: skip


def choices_in_sight(journey: Journey) -> list[int]:
    """The true numbers of the choices that a seat numbers from 0."""
    return [choice.number for choice in choices(journey) if choice.verb == "take"]


def talents_in_sight(journey: Journey) -> list[str]:
    return [choice.thing for choice in choices(journey) if choice.verb == "train" and choice.thing]


def state_in_sight(journey: Journey) -> JourneyState:
    state = journey.state
    fields = {field: getattr(state, field) for field in _STATE_IN_SIGHT}
    if journey.question == "trader":
        fields |= {"stock": state.stock, "till": state.till}
    route = [[_place(leg, lane) for lane in range(len(stops))] for leg, stops in enumerate(state.route)]
    return JourneyState(seed="", route=route, fight=UNKNOWN * (state.phase == "fight"), **fields)


def file_in_sight(journey: Journey) -> TomlTable:
    """Of the catalogue, it has only the entries that the party uses and that differ from the built-in ones."""
    definition, plan, state = journey.definition, journey.plan, journey.state
    joined = {hero.id for hero in state.heroes}
    heroes = [name for name, hero in plan.heroes.items() if name in joined or not hero.later]
    goods = sorted(plan.goods.keys() & set(_things_met(journey, heroes)))
    known_names = {name for hero in heroes for name in definition.names_for(hero)}
    written_heroes, written_goods = _by_id(definition.data["heroes"]), _by_id(definition.data.get("goods", {}))
    return {
        **_entries_in_use(journey, heroes, goods),
        "rules": definition.rules,
        **{key: definition.data[key] for key in ("title", "summary", "intro")},
        **{key: definition.data[key] for key in ("preset", "options", "levels", "draft") if key in definition.data},
        "victory": plan.victory.written() if state.phase == "won" else UNKNOWN,
        "defeat": plan.defeat.written() if state.phase == "lost" else UNKNOWN,
        "ranks": [],
        "route": [],
        "heroes": {
            name: _without(written_heroes[name], "sheet") | {"sheet": _without(definition.sheets[name], "notes")}
            for name in heroes
        },
        "goods": {
            name: _without(written_goods[name], "pools", "only")
            | {"only": [word if word in known_names else UNKNOWN for word in plan.goods[name].only]}
            for name in goods
        },
        "stops": {
            _place(leg, lane): _stop(journey, leg, lane)
            for leg, stops in enumerate(state.route)
            for lane in range(len(stops))
        },
        "fights": {UNKNOWN: {"title": UNKNOWN, "enemies": []}},
    }


def _place(leg: int, lane: int) -> str:
    return f"stop-{leg}-{lane}"


def _stop(journey: Journey, leg: int, lane: int) -> TomlTable:
    """The map gives a stop's kind and name, and a fork its rumour. Its text is in the chronicle."""
    state = journey.state
    stop, legs_behind = journey.plan.stops[state.route[leg][lane]], len(state.path)
    is_next = journey.question == "fork" and leg == legs_behind and lane in journey.lanes
    is_goal = leg == len(state.route) - 1 and state.route[leg][lane] == journey.boss
    rumour = stop.rumour.written() if is_next or is_goal else UNKNOWN
    table: TomlTable = {"kind": stop.kind, "name": stop.name.written(), "rumour": rumour, "text": UNKNOWN}
    if leg == legs_behind - 1 and lane == state.path[-1]:
        table |= {"risk": stop.risk, "choices": [_choice(stop.choices[number]) for number in choices_in_sight(journey)]}
    return table


def _choice(choice: ChoiceForm) -> TomlTable:
    """What it costs and its chance, but not what comes of it."""
    words = {"label": choice.label.written(), "hint": choice.hint and choice.hint.written(), "spends": choice.spends}
    return {"cost": choice.cost, "chance": choice.chance} | {key: value for key, value in words.items() if value}


def _things_met(journey: Journey, heroes: list[str]) -> Iterator[str]:
    state = state_in_sight(journey)
    yield from (*state.pack, *state.relics, *state.offered, *state.to_share, *state.stock, *talents_in_sight(journey))
    yield from (line.thing for line in state.chronicle)
    yield from (good for hero in state.heroes for good in hero.gear)
    yield from (good for hero in heroes for good in journey.plan.heroes[hero].gear)
    yield from (journey.stop.choices[number].spends or "" for number in choices_in_sight(journey))


def _entries_in_use(journey: Journey, heroes: list[str], goods: list[str]) -> TomlTable:
    definition, built_in = journey.definition, journey.definition.book.catalogue
    own = {
        (kind, name): data
        for kind, entries in definition.entries.items()
        for name, data in entries.items()
        if (entry := built_in.get(kind, name)) is None or entry.data != data
    }
    party = [journey.recruit(name) for name in heroes] if journey.question == "draft" else journey.living
    casters = [
        replace(hero, spells=[spell])
        for hero in party
        for rank in {definition.rank(spell) for spell in hero.prepared}
        for spell in journey.known(hero, rank)
        if ("spells", spell) in own
    ]
    used = {*definition.alone(*(definition.sheets[name] for name in heroes)).own}
    for hero in (*party, *casters):
        used.update(journey.encounter_of(hero).own)
    named = {*goods, *(spell for name in heroes for spell in journey.plan.heroes[name].book)}
    entries: TomlTable = {}
    for (kind, name), data in sorted(own.items()):
        if (kind, name) in used or (name in named and kind != "creatures"):
            entries.setdefault(kind, {})[name] = _without(data, "notes")
    return entries


def _by_id(table: dict[str, Any]) -> dict[str, Any]:
    return {slug(key): value for key, value in table.items()}


def _without(table: TomlTable, *keys: str) -> TomlTable:
    return {key: value for key, value in table.items() if slug(key) not in keys}
