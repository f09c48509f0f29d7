"""What things on the road are worth to a party, in one unit: a healing potion is about 2."""

from functools import cache

from content.journeys.forms import ChoiceForm, ResultForm
from content.journeys.journey import Journey
from content.journeys.route import lanes_after
from engine.core.travel import Hero

USUAL_WORTH = {"item": 2, "blanket": 2, "weapon": 4, "worn": 4, "talent": 4, "relic": 6}
PARTNER, MOST_PARTNERS = 2, 2
"""What a good gains from each hero or good that it combines with, and how many of them count."""
FULL_HEALTH = 14
"""All the party's health."""
COMPANION, LEVEL, SPELL, CURE, FLAG = 9, 8, 0.6, 2, 0.5
GAIN = {"fight": 5, "elite": 9, "meeting": 3, "trader": 1, "camp": 0}
WEAR = {"fight": 0.2, "elite": 0.35, "meeting": 0.05, "trader": -0.05, "camp": -0.35}
"""The share of its health that a party expects to lose at a stop."""
DANGER = {"fight": 25, "elite": 60, "meeting": 5, "trader": 0, "camp": 3}
"""What a stop would cost a party with no health left. It falls with the square of the health."""


def fitness(journey: Journey) -> float:
    """The share of its health that the party has."""
    return sum(hero.health for hero in journey.living) / sum(hero.max_health for hero in journey.living)


def worth_of_good(journey: Journey, good: str) -> float:
    """Supplies count for more the fewer there are for the fights ahead, and what lasts for less as the road ends."""
    form, ahead = journey.plan.goods[good], journey.fights_ahead
    worth = USUAL_WORTH[form.kind] * form.uses**0.5 if form.worth is None else form.worth
    if not journey.is_of_use(good):
        return 0
    if form.kind == "blanket":
        camps = [stop for leg in journey.state.route[len(journey.state.path) :] for stop in leg]
        needed = journey.blankets < len(journey.living) and any(journey.plan.stops[s].kind == "camp" for s in camps)
        return worth * needed
    if form.kind == "item":
        stock = sum(journey.plan.goods[held].kind == "item" for hero in journey.living for held in hero.gear)
        return worth * min(1.5, (ahead + 3) / (stock + 2))
    return (worth + PARTNER * min(MOST_PARTNERS, len(journey.partners(good)))) * min(1, (ahead + 2) / 5)


def worth_of_coin(journey: Journey) -> float:
    """By the journey's own prices, and far less once the last trader is behind."""
    prices = [good.price / USUAL_WORTH[good.kind] for good in journey.plan.goods.values() if good.price]
    ahead = [stop for leg in journey.state.route[len(journey.state.path) :] for stop in leg]
    has_a_use = any(journey.plan.stops[stop].kind == "trader" for stop in ahead)
    return (0.6 if has_a_use else 0.1) * len(prices) / sum(prices) if prices else 0


def worth_of_stop(kind: str, fit: float) -> float:
    return GAIN[kind] - DANGER[kind] * (1 - fit) ** 2


def worth_of_lane(journey: Journey, lane: int) -> float:
    """Of the best way from that stop to the end, with the health that the party should have at each."""
    state, spending = journey.state, journey.state.purse * worth_of_coin(journey) / 2

    @cache
    def from_stop(leg: int, lane: int, fit: float) -> float:
        if not (ahead := lanes_after(state, leg, lane)):
            return 2 * FULL_HEALTH * fit
        kind = journey.plan.stops[state.route[leg][lane]].kind
        after = round(max(0.1, min(1, fit - WEAR[kind])), 2)
        here = worth_of_stop(kind, fit) + spending * (kind == "trader")
        return here + max(from_stop(leg + 1, end, after) for end in ahead)

    slots = sum(len(hero.prepared) for hero in journey.living)
    spent = 1 - sum(len(hero.spells) for hero in journey.living) / slots if slots else 0
    return from_stop(len(state.path), lane, round(fitness(journey) - spent / 4, 2))


def worth_of_choice(journey: Journey, choice: ChoiceForm) -> float:
    price = choice.cost * worth_of_coin(journey) + (USUAL_WORTH["item"] if choice.spends else 0)
    chance = choice.chance / 100
    return chance * _worth_of(journey, choice) + (1 - chance) * _worth_of(journey, choice.otherwise) - price


def _worth_of(journey: Journey, result: ResultForm) -> float:
    heroes, levels = journey.living, journey.plan.levels
    health = sum(min(result.heal.mean, hero.missing) - min(result.harm.mean, hero.health - 1) for hero in heroes)
    worth = FULL_HEALTH * health / sum(hero.max_health for hero in heroes)
    worth += result.coins.mean * worth_of_coin(journey) + FLAG * bool(result.flag)
    worth += LEVEL * result.xp * len(levels) / max(1, levels[-1]) if levels else 0
    worth += CURE * result.cures * sum(len(journey.curable(hero)) for hero in heroes)
    worth += COMPANION * bool(result.joins and all(hero.id != result.joins for hero in journey.state.heroes))
    worth += USUAL_WORTH["relic"] * bool(result.reward)
    for goods in map(journey.definition.goods_in, result.finds):
        worth += sum(worth_of_good(journey, good) for good in goods) / len(goods)
    if result.fight:
        kind, fit = "elite" if journey.stop.kind == "elite" else "fight", fitness(journey)
        wear = WEAR[kind] * {"enemies-ambushed": 0.6, "party-ambushed": 1.5}.get(result.surprise or "", 1)
        spoils = _worth_of(journey, journey.plan.fights[result.fight[0]].won)
        worth += spoils + worth_of_stop(kind, fit) - GAIN["meeting"] - 2 * FULL_HEALTH * wear
    return worth


def worth_of_night(journey: Journey, fire: bool, watch: str) -> float:
    def gain(hero: Hero, health: int, spells: bool) -> float:
        whole = sum(each.max_health for each in journey.living)
        return FULL_HEALTH * min(health, hero.missing) / whole + SPELL * spells * (
            len(hero.prepared) - len(hero.spells)
        )

    rest = sum(
        gain(journey.hero(name), night.health, night.spells) for name, night in journey.nights(fire, watch).items()
    )
    ambush = (FULL_HEALTH * WEAR["fight"] + DANGER["fight"] * (1 - fitness(journey)) ** 2) * (0.4 if watch else 0.9)
    return rest - fire * ambush * journey.risk / 100
