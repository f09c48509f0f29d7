"""The steps of a fight: the meeting, then round after round of declarations and counts."""

from engine.adnd2e import happenings as say
from engine.adnd2e.counts import play_orders
from engine.adnd2e.questions import APPROACH, DECLARATIONS, DECLARE, RUN, TALK, gets_clean_away
from engine.adnd2e.settling import stop_casting
from engine.adnd2e.sheet import named
from engine.adnd2e.state import ROUTED, SURPRISED, Battle, Creature, Umpire
from engine.adnd2e.tables import SURPRISED_ON
from engine.adnd2e.upkeep import end_round
from engine.core.dice import D10
from engine.core.events import NOBODY
from engine.core.fight import ENEMIES, FLED, LASTING, OTHER_SIDE, PARTY, SIDES, UP, Side
from engine.core.orders import Order

FLEE = Order("flee")
_AMBUSHED: dict[str, Side] = {"party-ambushed": PARTY, "enemies-ambushed": ENEMIES}


def meet(referee: Umpire) -> None:
    fight = referee.fight
    unrolled = [c for c in fight.combatants if c.sheet.hit_points.count]
    for who in unrolled:
        rolled = referee.amount(who.id, say.HP_ROLL, who.sheet.hit_points, least=1)
        who.health, who.max_health = rolled - (who.max_health - who.health), rolled
    if unrolled:
        fight.changed()
        referee.tell(say.HIT_POINTS, target=unrolled[0].index, amount=len(unrolled))
    if fight.surprise in _AMBUSHED:
        _catch_out(fight, _AMBUSHED[fight.surprise])
        referee.tell(say.AMBUSH, detail=_AMBUSHED[fight.surprise])
    elif fight.surprise == "roll":
        _roll_surprise(referee, SIDES)
    referee.then(new_round if fight.free == ENEMIES else approach)


def _roll_surprise(referee: Umpire, sides: tuple[Side, ...]) -> None:
    fight = referee.fight
    caught = []
    for side in sides:
        stealth = max(foe.sheet.stealth for foe in fight.standing(OTHER_SIDE[side]))
        terms = named(("surprise", SURPRISED_ON), ("stealth", stealth))
        if side != fight.alert and referee.under(side, say.SURPRISE_ROLL, D10, terms):
            caught.append(side)
    if len(caught) == 1:
        _catch_out(fight, caught[0])
        referee.tell(say.SURPRISE, amount=fight.round, detail=caught[0])
    else:
        referee.tell(say.NO_SURPRISE, detail="both" if caught else "neither" if len(sides) > 1 else sides[0])


def _catch_out(fight: Battle, side: Side) -> None:
    fight.free = OTHER_SIDE[side]
    for who in fight.standing(side):
        who.conditions[SURPRISED] = LASTING
    if fight.options.morale:
        fight.shaken += ((side, "surprise"),)


def approach(referee: Umpire) -> None:
    """The party's choice to fight, talk or run."""
    fight = referee.fight
    referee.then(new_round)
    hero = next((c for c in fight.combatants if c.side == PARTY and c.able), None)
    if hero is None or not _has_a_choice(fight, hero):
        return
    fight.phase, fight.acting = "approach", hero.index
    order = referee.ask(APPROACH, hero)
    if order.verb == "run":
        _run(referee)
    elif order.verb == "talk":
        if fight.free:
            fight.free, fight.shaken = None, ()
            for foe in fight.standing(ENEMIES):
                foe.conditions.pop(SURPRISED, None)
            referee.tell(say.SURPRISE_LOST)
        TALK.perform(referee, hero, order)
        if fight.agreed:
            referee.end(None, "parley")


def _has_a_choice(fight: Battle, hero: Creature) -> bool:
    can_talk = hero.sheet.speaks and fight.offers and any(c.sheet.speaks and c.able for c in fight.foes(hero))
    return bool(can_talk) or not RUN.why_not(fight, hero, "")


def _run(referee: Umpire) -> None:
    fight = referee.fight
    if not gets_clean_away(fight):
        fight.running = True
        referee.tell(say.RUNS, detail="chased")
        return
    for hero in fight.standing(PARTY):
        hero.status = FLED
    fight.changed()
    referee.tell(say.RUNS, detail="away")
    referee.end(ENEMIES, "ran")


def new_round(referee: Umpire) -> None:
    fight = referee.fight
    fight.phase, fight.wave = "declare", 0
    for who in fight.combatants:
        order = who.order
        if order is not None:
            who.previous, who.count, who.foiled = order, None, False
            if who.casting_ends and ROUTED in who.conditions:
                stop_casting(who)
            if not who.casting_ends:
                who.order, who.waves_done = None, 0
    if not referee.next_round():
        return
    referee.then(play_round)
    if fight.free:
        referee.tell(say.FREE_ROUND, detail=fight.free)
    if fight.free != ENEMIES:
        referee.then(declare_party)
    if fight.free != PARTY:
        referee.then(declare_enemies)


def declare_enemies(referee: Umpire) -> None:
    if _declare(referee, ENEMIES) and not referee.fight.free:
        referee.tell(say.SECRET_ORDERS)


def declare_party(referee: Umpire) -> None:
    _declare(referee, PARTY)
    referee.fight.running = False


def _declare(referee: Umpire, side: Side) -> bool:
    """Take an order from each of a side who has none yet, and say whether there was any. No die is rolled."""
    fight = referee.fight
    aloud, running, declared = side == PARTY and referee.rolls is not None, side == PARTY and fight.running, False
    for actor in fight.combatants:
        if actor.status != UP or actor.side != side or actor.order is not None or (actor.conditions and not actor.able):
            continue
        fight.acting = actor.index
        order = FLEE if running or ROUTED in actor.conditions else referee.ask(DECLARE, actor)
        actor.order, actor.foiled, declared = order, False, True
        DECLARATIONS[order.verb].declare(fight, actor, order)
        if aloud:
            target = order.targets[0] if order.targets else NOBODY
            referee.tell(say.DECLARES, actor.index, target, order.thing, order.zone, 0, order.verb)
    fight.acting = NOBODY
    return declared


def play_round(referee: Umpire) -> None:
    fight = referee.fight
    if play_orders(referee) or end_round(referee):
        return
    referee.then(new_round)
    victims = _AMBUSHED.get(fight.surprise) if fight.free and fight.round == 1 else None
    # A party that only waits in its free round has dithered, and gets no second one.
    dithered = fight.free == PARTY and all(c.order.verb == "wait" for c in fight.standing(PARTY) if c.order)
    fight.free = None
    if victims and victims != fight.alert and not dithered:
        _roll_surprise(referee, (victims,))


STEPS = (meet, approach, new_round, declare_enemies, declare_party, play_round)
