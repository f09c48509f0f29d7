"""Checks the whole of a journey before it is played."""

from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial

from content.journeys.definition import JourneyDefinition
from content.journeys.forms import (
    MOST_HEROES,
    MOST_LANES,
    MOST_LEGS,
    MOST_RANKS,
    MOST_TO_DRAFT_FROM,
    ChoiceForm,
    DrawnLegForm,
    JourneyForm,
    ResultForm,
)
from content.journeys.parts import blaming_parts
from content.journeys.route import pool_of
from content.mistakes import BadInput
from content.parsing.validation import Place, Unreadable, read, table_of
from engine.core.dice import Dice
from engine.core.travel import TravelDice

MOST_OFFERS = 5


def checked(definition: JourneyDefinition) -> JourneyDefinition:
    """Raises `BadInput`. Stat blocks are tried only once every id is known to exist."""
    if definition.built_in:
        return definition
    for check in (
        _check_shape,
        _check_tables,
        _check_ids,
        _check_drawn_legs,
        _check_no_fight_loop,
        _check_heroes,
        _check_goods_and_fights,
    ):
        check(definition, definition.place)
        if mistakes := list(definition.place.mistakes):
            definition.place.mistakes.clear()
            with blaming_parts(definition.place.document):
                raise BadInput(mistakes, definition.rules)
    return definition


def _check_shape(definition: JourneyDefinition, place: Place) -> None:
    plan = definition.plan
    sizes = [(len(plan.route), MOST_LEGS, place.at("route")), (len(plan.ranks), MOST_RANKS, place.at("ranks"))]
    sizes.append((len(plan.heroes), MOST_TO_DRAFT_FROM if plan.draft else MOST_HEROES, place.at("heroes")))
    sizes += [(len(offers), MOST_OFFERS, place.at("rewards", name)) for name, offers in plan.rewards.items()]
    for number, leg in enumerate(plan.route):
        widths = [len(leg)] if isinstance(leg, list) else [leg.lanes.lowest, leg.lanes.highest]
        sizes += [(width, MOST_LANES, place.at("route", number)) for width in widths]
    for size, most, at in sizes:
        if not 1 <= size <= most:
            at.complain("journey-size", most=most)
    if all(hero.later for hero in plan.heroes.values()):
        place.at("heroes").complain("empty-side")
    elif plan.draft > (candidates := sum(not hero.later for hero in plan.heroes.values())):
        place.at("draft").complain("out-of-range", value=plan.draft, least=0, most=candidates)
    for name, stop in plan.stops.items():
        at = place.at("stops", name)
        if stop.kind not in ("camp", "trader") and not (stop.fight and not stop.choices):
            if not any(not (choice.cost or choice.needs or choice.spends) for choice in stop.choices):
                at.complain("journey-dead-end")
        elif stop.kind == "camp" and stop.risk and not stop.fight:
            at.complain("missing-key", value="fight")


def _check_tables(definition: JourneyDefinition, place: Place) -> None:
    plan = definition.plan
    for name, good in plan.goods.items():
        for key, table in (("set", good.set), ("add", good.add)):
            with suppress(Unreadable):
                table_of({} if table is None else table, place.at("goods", name, key))
    for name, fight in plan.fights.items():
        with suppress(Unreadable):
            _check_foes(fight.enemies, place.at("fights", name, "enemies"))


def _check_foes(entries: list[object], place: Place) -> None:
    certain = False
    for number, entry in enumerate(entries):
        table = table_of(entry, place.at(number))
        count = read(Dice, table.get("count", 1), place.at(number, "count"))
        certain |= count.lowest > 0 and "when" not in table and "unless" not in table
    if not certain:
        place.complain("journey-no-foe")


def _results(plan: JourneyForm, place: Place) -> Iterator[tuple[ResultForm, Place]]:
    for name, stop in plan.stops.items():
        for number, choice in enumerate(stop.choices):
            at = place.at("stops", name, "choices", number)
            yield from ((choice, at), (choice.otherwise, at.at("otherwise")))
    for name, fight in plan.fights.items():
        yield fight.won, place.at("fights", name, "won")


def _check_known(kind: str, among: Collection[str], at: Place, *words: object) -> None:
    for word in words:
        if word == []:
            at.complain("journey-empty-draw")
        elif isinstance(word, list):
            _check_known(kind, among, at, *word)
        elif word is not None and str(word) not in among:
            at.unknown(kind, str(word), list(among))


def _check_ids(definition: JourneyDefinition, place: Place) -> None:
    plan = definition.plan
    flags = [result.flag for result, _ in _results(plan, place) if result.flag]
    flags += [rank.flag for rank in plan.ranks if rank.flag]
    heroes = [name for hero in plan.heroes for name in sorted(definition.names_for(hero))]

    goods, fights = partial(_check_known, "good", plan.goods), partial(_check_known, "fight", plan.fights)
    goods_or_pools = partial(_check_known, "good", plan.goods | definition.pools)
    _check_known("stop", plan.stops, place.at("route"), *(leg for leg in plan.route if isinstance(leg, list)))
    for name, offers in plan.rewards.items():
        goods_or_pools(place.at("rewards", name), *offers)
    goods(place.at("pack"), *plan.pack)
    for name, hero in plan.heroes.items():
        goods(place.at("heroes", name, "gear"), *hero.gear)
        _check_known("memorised", definition.entries.get("spells", {}), place.at("heroes", name, "book"), *hero.book)
    for name, good in plan.goods.items():
        _check_known("combatant", heroes, place.at("goods", name, "only"), *good.only)
        _check_known("good", plan.goods | plan.heroes, place.at("goods", name, "combines"), *good.combines)
    for name, stop in plan.stops.items():
        goods_or_pools(place.at("stops", name, "stock"), *stop.stock)
        _check_known("stop", plan.stops, place.at("stops", name, "bosses"), *stop.bosses)
        fights(place.at("stops", name, "fight"), *stop.fight)
    for name, fight in plan.fights.items():
        required = [foe.get(key) for foe in fight.enemies for key in ("when", "unless")]
        _check_known("flag", flags, place.at("fights", name, "enemies"), *required)
    for result, at in _results(plan, place):
        goods_or_pools(at.at("finds"), *result.finds)
        _check_known("value", plan.rewards, at.at("reward"), result.reward)
        fights(at.at("fight"), *result.fight)
        _check_known("combatant", plan.heroes, at.at("joins"), result.joins)
        if isinstance(result, ChoiceForm):
            goods(at.at("spends"), result.spends)
            _check_known("flag", [*heroes, *flags], at.at("needs"), result.needs)


def _check_drawn_legs(definition: JourneyDefinition, place: Place) -> None:
    """Whoever the boss is, each needs a stop that is not an elite fight."""
    plan = definition.plan
    if isinstance(last := plan.route[-1], DrawnLegForm):
        place.at("route", len(plan.route) - 1).complain("journey-boss-not-named")
        return
    for number, leg in enumerate(plan.route):
        for boss in last[0] if isinstance(leg, DrawnLegForm) else ():
            assert isinstance(leg, DrawnLegForm)
            if not any(pool_of(plan, kind, number, [boss]) for kind in set(leg.kinds) - {"elite"}):
                place.at("route", number).complain("journey-empty-pool", leg=number + 1)


def _check_no_fight_loop(definition: JourneyDefinition, place: Place) -> None:
    fights = definition.plan.fights
    for name, fight in fights.items():
        reached, newest = set[str](), set(fight.won.fight)
        while newest:
            reached |= newest
            newest = {later for one in newest for later in fights[one].won.fight} - reached
        if name in reached:
            place.at("fights", name, "won", "fight").complain("journey-endless", value=name)


def _attempt(place: Place, trial: Callable[[], object]) -> None:
    """Builds a trial encounter, and reports its mistakes at `place`, the part of the journey that it tests."""
    try:
        trial()
    except BadInput as error:
        where = {"path": place.path, "line": place.document.line_of(place.path)}
        moved = [replace(mistake, **where) for mistake in error.mistakes]  # type: ignore[arg-type]
        place.mistakes.extend(mistake for mistake in moved if mistake not in place.mistakes)
    except TypeError:
        place.complain("journey-cannot-add")


def _check_heroes(definition: JourneyDefinition, place: Place) -> None:
    for name, sheet in definition.sheets.items():
        at = place.at("heroes", name)
        _attempt(at, partial(definition.alone, sheet))
        for key, instead in (("items", "gear"), ("spells", "book")):
            if sheet.get(key):
                at.complain("journey-not-in-sheet", value=key, instead=instead)
        for spell in dict.fromkeys(definition.plan.heroes[name].book):
            _attempt(at.at("book"), partial(definition.alone, sheet | {"level": 20, "spells": [spell]}))


def _check_goods_and_fights(definition: JourneyDefinition, place: Place) -> None:
    plan = definition.plan

    def try_good(good: str, names: list[str]) -> None:
        heroes = [definition.recruit(name) for name in names]
        for hero in heroes:
            hero.gear.append(good)
        definition.alone(*map(definition.written, heroes))

    def try_fight(name: str) -> None:
        every = [{key: value for key, value in foe.items() if key not in ("when", "unless", "count")} for foe in foes]
        party = list(plan.heroes)[: plan.draft or None]
        definition.fight_encounter(name, [definition.recruit(hero) for hero in party], every)
        definition.fight_encounter(
            name, [definition.recruit(next(iter(plan.heroes)))], definition.foes(plan.fights[name], [], TravelDice(""))
        )

    for name, good in plan.goods.items():
        suited = [hero for hero in plan.heroes if definition.is_for(name, hero)]
        depends_on_the_hero = good.only or good.set or good.add or good.kind == "weapon"
        _attempt(place.at("goods", name), partial(try_good, name, suited if depends_on_the_hero else suited[:1]))
    for name, fight in plan.fights.items():
        foes = fight.enemies
        if not place.mistakes:
            _attempt(place.at("fights", name), partial(try_fight, name))
