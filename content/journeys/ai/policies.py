"""How each policy decides between fights. The road's hint is the `tactician`'s."""

from collections.abc import Callable
from typing import NamedTuple

from content.journeys.ai import estimates
from content.journeys.choices import (
    MOVE_ON,
    SET_OUT,
    Choice,
    first_highlighted,
    open_choices,
    side_choices,
    treatment,
)
from content.journeys.journey import Journey

HURT, BADLY_HURT = 0.6, 0.5
WHEN_FIT = ("fight", "meeting", "trader", "camp")
FIGHTS_A_REMEDY = 2
"""With one remedy for this many fights ahead, there is enough to treat more than the worst wounds."""


class RoadAdvice(NamedTuple):
    choice: Choice
    because: str = "plain"
    """The attribute of the message `journey-because`."""


def brute(journey: Journey) -> RoadAdvice:
    return RoadAdvice(first_highlighted(journey))


def veteran(journey: Journey) -> RoadAdvice:
    """Sensible, but it looks no further than the next stop, and takes the first reward that it is shown."""
    question, options, fit = (
        journey.question,
        open_choices(journey),
        estimates.fitness(journey) if journey.living else 1,
    )
    if question == "draft":
        return _draft(journey, options)
    if question == "share":
        return _share(journey, options)
    if question != "camp" and (care := _care(journey, BADLY_HURT)):
        return care
    if question == "fork":
        order = ("elite", *(WHEN_FIT if fit <= HURT else reversed(WHEN_FIT)))
        kinds = {go: journey.plan.stops[journey.state.route[len(journey.state.path)][go.number]].kind for go in options}
        return RoadAdvice(max(options, key=lambda go: order.index(kinds[go])))
    if question == "camp":
        watch = min(journey.watchers, key=lambda hero: (bool(hero.prepared), hero.missing), default=None)
        return RoadAdvice(Choice("fire", who=watch.id if watch else ""))
    if question == "trader":
        wanted = (c for c in options if (journey.is_of_use(c.thing) if c.verb == "buy" else fit <= HURT))
        return RoadAdvice(next(wanted, MOVE_ON))
    return RoadAdvice(options[0])


def tactician(journey: Journey) -> RoadAdvice:
    """It weighs every choice, and plans its way to the last stop."""
    question, options = journey.question, open_choices(journey)
    if question == "draft":
        return _draft(journey, options)
    if question == "share":
        return _share(journey, options)
    if question == "fight":
        return _unpack(journey) or _care(journey, _worth_treating_below(journey)) or RoadAdvice(options[0], "ready")
    if question == "camp" and (care := _care(journey, 0)):
        return care
    best = max(options, key=lambda choice: _worth(journey, choice))
    if best.verb == "go":
        fit = estimates.fitness(journey) > HURT
        return RoadAdvice(best, "plain" if len(options) == 1 else "way-fit" if fit else "way-hurt")
    if best.thing and journey.plan.goods[best.thing].kind == "item":
        return RoadAdvice(best, "supplies")
    if best.thing and journey.partners(best.thing):
        return RoadAdvice(best, "combines")
    return RoadAdvice(best, {"move-on": "too-dear", "fire": "night", "cold": "night"}.get(best.verb, "best"))


ROAD_POLICIES: dict[str, Callable[[Journey], RoadAdvice]] = {"brute": brute, "veteran": veteran, "tactician": tactician}


def _worth(journey: Journey, choice: Choice) -> float:
    match choice.verb:
        case "go":
            return estimates.worth_of_lane(journey, choice.number)
        case "take":
            return estimates.worth_of_choice(journey, journey.stop.choices[choice.number])
        case "fire" | "cold":
            return estimates.worth_of_night(journey, choice.verb == "fire", choice.who)
        case "buy":
            price = journey.price(choice.thing) * estimates.worth_of_coin(journey)
            return estimates.worth_of_good(journey, choice.thing) - price
        case "reward" | "train" if choice.thing:
            return estimates.worth_of_good(journey, choice.thing)
    return 0


def _draft(journey: Journey, options: list[Choice]) -> RoadAdvice:
    """Half the party in front, and then the roles that it lacks. Between equals, the seed's order decides."""
    forms, party = journey.plan.heroes, [hero.id for hero in journey.state.heroes]
    if SET_OUT in options:
        return RoadAdvice(SET_OUT, "ready")
    needs_a_front = 2 * sum(not forms[name].behind for name in party) < journey.plan.draft
    covered = {role for name in party for role in forms[name].roles[:1]}

    def appeal(pick: Choice) -> tuple[bool, bool]:
        return needs_a_front and not forms[pick.who].behind, covered.isdisjoint(forms[pick.who].roles[:1])

    best = max((pick for pick in options if pick.who not in party), key=appeal)
    return RoadAdvice(best, "front" if needs_a_front else "role")


def _share(journey: Journey, options: list[Choice]) -> RoadAdvice:
    """To whoever has least, and has nothing better in its place."""
    goods = journey.plan.goods

    def appeal(share: Choice) -> tuple[int, int]:
        if not share.who:
            return 0, 0
        hero = journey.hero(share.who)
        old = journey.displaced(share.thing, hero)
        return (2 if not old else 1 if goods[old].price < goods[share.thing].price else -1), -len(hero.gear)

    return RoadAdvice(max(options, key=appeal), "share")


def _unpack(journey: Journey) -> RoadAdvice | None:
    """What lies in the pack, such as a dead hero's potions, is of no use in a fight."""
    hands = [
        hand
        for hand in side_choices(journey)
        if hand.verb == "hand" and not hand.giver and not journey.displaced(hand.thing, journey.hero(hand.who))
    ]
    return RoadAdvice(min(hands, key=lambda hand: len(journey.hero(hand.who).gear)), "unpack") if hands else None


def _worth_treating_below(journey: Journey) -> float:
    """A share of a hero's health. Nothing is kept back from the last fight, and much when remedies are few."""
    blocks = map(journey.block, journey.living)
    uses = [
        (hero.spells if remedy.source == "spell" else hero.gear).count(remedy.id)
        for hero, block in zip(journey.living, blocks, strict=True)
        for remedy in journey.travel_rules.remedies(block)
    ]
    if journey.fights_ahead < 1.5 or journey.fight_kind == "elite":
        return 0.85
    return 0.7 if sum(uses) * FIGHTS_A_REMEDY >= journey.fights_ahead else BADLY_HURT


def _care(journey: Journey, below: float) -> RoadAdvice | None:
    """For a limb, or for the worst hurt of those who have less than this share of their health."""
    for hero in sorted(journey.living, key=lambda hero: hero.health / hero.max_health):
        cares = journey.cares(hero)
        if cures := [care for care in cares if care.remedy.cures and journey.curable(hero)]:
            return RoadAdvice(treatment(hero, cures[0]), "limb")
        if cares and hero.health < below * hero.max_health:
            return RoadAdvice(treatment(hero, cares[0]), "care")
    return None
