"""What spells do to the mind: charm, command, fear, and the stupor of a colour spray."""

from engine.adnd2e.combat.movement import why_not_flee
from engine.adnd2e.effects.bearers import give, remove, state_of
from engine.adnd2e.effects.conditions import STUNNED
from engine.adnd2e.effects.record import AdndEffect, Prowess, define
from engine.adnd2e.events import WEARS_OFF, define_event
from engine.adnd2e.round.end_of_count import leave
from engine.adnd2e.state import AdndCombatant, AdndReferee, EffectState
from engine.core.fight import SURRENDERED, UP
from engine.core.orders import Order

CHARM_BREAKS = define_event("charm-breaks", "charm-person", "effect")
CHARM_YIELDS = define_event("charm-yields", "charm-person", "fall")
COWERS = define_event("cowers", "fear", "effect")


def _break_charm(referee: AdndReferee, victim: AdndCombatant, source: AdndCombatant, damage: int, burning: int) -> None:
    if source.side != victim.side:
        remove(referee.fight, victim, CHARMED)
        referee.tell(CHARM_BREAKS, source.index, victim.index)


def _yield_if_alone(referee: AdndReferee, victim: AdndCombatant) -> None:
    """Otherwise the fight could only be ended by attacking a friend."""
    fight = referee.fight
    side = fight.standing(victim.side)
    if victim.status == UP and not fight.awaits(victim.side) and all(CHARMED in who.conditions for who in side):
        leave(referee, victim, SURRENDERED, CHARM_YIELDS)


def _out_of_the_fight(victim: AdndCombatant, p: Prowess) -> Prowess:
    return p._replace(threat=p.threat * 0.05, stamina=p.stamina * 0.1, reserve=0.0)


CHARMED: str = define(
    AdndEffect(
        id="charmed",
        rule="adnd2e.charm-person",
        immunity="charm",
        disables=True,
        ends_on_falling=True,
        on_hurt=_break_charm,
        on_round_end=_yield_if_alone,
        gained=define_event("charm-takes", "charm-person", "effect"),
        worth=-1,
        target_worth=0,
        prowess=_out_of_the_fight,
        prowess_rank=3,
    )
)


def _end_command(referee: AdndReferee, victim: AdndCombatant) -> None:
    """It costs one action: this round's if that was still to come, else the next."""
    if victim.order and not victim.waves_done:
        remove(referee.fight, victim, COMMANDED)
        referee.tell(WEARS_OFF, target=victim.index, detail=COMMANDED, others=(victim.index,))


COMMANDED: str = define(
    AdndEffect(
        id="commanded",
        rule="adnd2e.command",
        disables=True,
        ends_on_falling=True,
        on_round_end=_end_command,
        gained=define_event("command-obeyed", "command", "effect"),
        worth=-0.25,
        prowess=lambda bearer, p: p._replace(delay=p.delay + 1),
    )
)


def _cower_if_trapped(referee: AdndReferee, victim: AdndCombatant) -> None:
    fight = referee.fight
    if why_not_flee(fight, victim):
        state, rounds = state_of(victim, AFRAID), victim.conditions[AFRAID]
        remove(fight, victim, AFRAID)
        give(fight, victim, EffectState(STUNNED, 0, state.caster_level, state.source), rounds)
        referee.tell(COWERS, target=victim.index)


AFRAID: str = define(
    AdndEffect(
        id="afraid",
        rule="adnd2e.fear",
        immunity="fear",
        ends_on_falling=True,
        no_free_attacks=True,
        forced_order=Order("flee"),
        on_cast=_cower_if_trapped,
        gained=define_event("takes-fright", "fear", "effect"),
        worth=-0.9,
        target_worth=0.3,
        prowess=_out_of_the_fight,
        prowess_rank=3,
    )
)

define(
    AdndEffect(
        id="senseless",
        rule="adnd2e.colour-spray",
        disables=True,
        helpless=True,
        ends_on_falling=True,
        gained=define_event("drops-senseless", "colour-spray", "effect"),
        worth=-0.9,
        target_worth=0.3,
        prowess=lambda bearer, p: p._replace(threat=p.threat / 3, stamina=p.stamina / 3, delay=p.delay + 2),
        prowess_rank=1,
    )
)
