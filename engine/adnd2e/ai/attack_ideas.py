"""The veteran's ideas for attacking with a weapon."""

from msgspec import Struct

from engine.adnd2e.actions.attack import ATTACK
from engine.adnd2e.ai.estimates import Estimate
from engine.adnd2e.ai.outlook import likeness
from engine.adnd2e.ai.postures import holds_ground, is_frail
from engine.adnd2e.ai.scoring import Idea, Scorer
from engine.adnd2e.combat.movement import is_backwards, path
from engine.adnd2e.combat.stray_shots import melee_around, shares
from engine.adnd2e.monsters.weapon_defences import is_useless
from engine.adnd2e.state import AdndCombatant
from engine.adnd2e.weapons import BARE_HANDS, Weapon
from engine.core.fight import UP
from engine.core.orders import Order
from engine.core.tactics.bosses import is_warded


class _Option(Struct, gc=False):
    """An attack that is open to the actor, and to all who are like it."""

    order: Order
    foe: AdndCombatant
    weapon: Weapon
    distance: int
    estimate: Estimate
    discount: float
    may_stray: bool
    idea: Idea | None = None
    planned: float | None = None
    """The share of the foe that allies' plans were to take when `idea` was scored. Nothing else can outdate it."""


def attack_ideas(scorer: Scorer) -> list[Idea]:
    ideas: list[Idea] = []
    all_planned = scorer.planned
    for option in scorer.shared(_options):
        planned = all_planned.get(option.foe.index)
        if option.idea is None or planned != option.planned:
            foe = option.foe
            preference, why = scorer.preference(foe)
            worth = scorer.harm(foe, option.estimate, option.weapon.burns) * preference * option.discount
            option.idea = (worth + 1e-6 if foe.status == UP else worth or -1), option.order, why
            option.planned = planned
        if option.may_stray and (stray := _worth_into_melee(scorer, option)) is not None:
            worth = stray * option.discount + (1e-6 if option.foe.status == UP else 0) if stray > 0 else -1
            ideas.append((worth, option.order, option.idea[2]))
        else:
            ideas.append(option.idea)
    return ideas


def _options(scorer: Scorer) -> list[_Option]:
    fight, actor, outlook = scorer.fight, scorer.actor, scorer.outlook
    foes, weapons = outlook.foes(), actor.sheet.weapons.values()
    usable = [weapon for weapon in weapons if weapon.id != BARE_HANDS and not ATTACK.why_not(fight, actor, weapon.id)]
    if not any(weapon.melee for weapon in usable):
        usable = [weapon for weapon in weapons if not ATTACK.why_not(fight, actor, weapon.id)]
    options = []
    for weapon in usable:
        estimated_for, estimate = None, (0.0, 0.0)
        for foe in foes:
            if (foe.sheet.abilities or foe.sheet.immune) and is_useless(actor, foe, weapon):
                continue
            if foe.boss and is_warded(fight, foe):
                continue
            distance = abs(foe.zone - actor.zone)
            steps_in = distance and weapon.melee and foe.zone in scorer.shared(_zones_to_step_into)
            order = Order(ATTACK.verb, (foe.index,), weapon.id, "", foe.zone if steps_in else 0)
            if steps_in:
                distance = 0
            elif (distance or not weapon.melee) and (not weapon.ranges or ATTACK.why_not_at(fight, actor, order, foe)):
                continue
            discount = _discount(scorer, weapon, distance) if steps_in or distance else 1
            may_stray = fight.options.firing_into_melee and (distance > 0 or not weapon.melee)
            # Foes who are alike are mostly listed together. Health matters in the same cases as in `Outlook.estimate`.
            if (alike := likeness(foe)) != estimated_for or weapon.carries_more or actor.sheet.off_hand:
                estimated_for, estimate = alike, outlook.estimate(actor, scorer.likeness, foe, weapon, distance)
            options.append(_Option(order, foe, weapon, distance, estimate, discount, may_stray))
    return options


def _zones_to_step_into(scorer: Scorer) -> set[int]:
    fight, actor = scorer.fight, scorer.actor
    pinned = fight.engaged(actor)
    zones = {foe.zone for foe in scorer.outlook.foes() if not (pinned and is_backwards(actor, foe.zone))}
    stride = 0 if holds_ground(fight, actor) else actor.half_move
    return {zone for zone in zones if abs(zone - actor.zone) <= stride and zone in path(fight, actor, zone, stride)}


def _discount(scorer: Scorer, weapon: Weapon, distance: int) -> float:
    """For an attack on a foe in another zone."""
    actor = scorer.actor
    if not distance:
        # Stepping in costs a little; for a caster, or to leave a foe at one's back, it costs more.
        return 0.25 if is_frail(actor) else 0.75 if scorer.fight.engaged(actor) else 0.9
    if weapon.melee:
        last = actor.uses_left(weapon.id, weapon.supply) == 1
        return 0.05 if last and len(actor.sheet.weapons) <= 2 else 0.7
    return 0.55 if scorer.shared(_may_be_rushed) else 1


def _may_be_rushed(scorer: Scorer) -> bool:
    """Whether a foe could reach the actor first, and spoil its shot."""
    fight, actor = scorer.fight, scorer.actor
    if fight.options.missiles_in_melee or fight.free or not fight.weakest_foes(actor.side):
        return False
    nearest = min(fight.weakest_foes(actor.side), key=lambda foe: (not foe.able, abs(foe.zone - actor.zone)))
    return nearest.able and actor.zone in path(fight, nearest, actor.zone, nearest.full_move)


def _worth_into_melee(scorer: Scorer, option: _Option) -> float | None:
    """None if it cannot stray. Else it may go for anyone there, and a wound to a friend counts double."""
    actor, foe, weapon = scorer.actor, option.foe, option.weapon
    known = scorer.stray_worths.get((foe.zone, weapon.id))
    if known is not None and foe.status == UP:
        return known
    melee = melee_around(scorer.fight, actor, foe, scorer.plans.arrivals.get(foe.zone, ()))
    if not melee:
        return None
    if (melee[0].zone, weapon.id) not in scorer.stray_worths:
        worth = 0.0
        for who, share in zip(melee, shares(melee), strict=True):
            harm = scorer.harm(who, scorer.estimate(who, weapon, option.distance))
            worth += share * harm * (-2 if who.side == actor.side else 1)
        scorer.stray_worths[melee[0].zone, weapon.id] = worth
    return scorer.stray_worths[melee[0].zone, weapon.id]
