"""States of body and mind that several rules, spells or monsters can cause."""

from engine.adnd2e import events
from engine.adnd2e.effects.bearers import remove
from engine.adnd2e.effects.record import AdndEffect, Prowess, define
from engine.adnd2e.state import CASTING, DYING, PRONE, ROUTED, SURPRISED, AdndCombatant, AdndReferee
from engine.core.orders import Order


def _wake(referee: AdndReferee, sleeper: AdndCombatant) -> None:
    remove(referee.fight, sleeper, ASLEEP)
    referee.tell(events.WAKES, target=sleeper.index)


def _asleep_prowess(sleeper: AdndCombatant, p: Prowess) -> Prowess:
    """Foes leave a sleeper for last, and then get one free blow."""
    stamina = max(1.0, p.stamina - p.blow) * 0.9
    return p._replace(threat=p.threat * 0.55, stamina=stamina, delay=p.delay + 2, reserve=p.reserve * 0.3)


ASLEEP: str = define(
    AdndEffect(
        id="asleep",
        rule="adnd2e.attack-modifiers",
        also_written=("sleeping",),
        immunity="sleep",
        disables=True,
        helpless=True,
        ends_on_falling=True,
        on_struck=_wake,
        worth=-0.9,
        target_worth=0.12,
        prowess=_asleep_prowess,
        prowess_rank=2,
    )
)


def helpless_prowess(p: Prowess, rounds: int) -> Prowess:
    lost = 0.4 * rounds
    stamina = p.stamina * p.hit_chance * 2 / (1 + lost)
    return p._replace(
        threat=p.threat / (1 + lost), stamina=stamina, delay=p.delay + lost, reserve=p.reserve / (1 + lost)
    )


HELD: str = define(
    AdndEffect(
        id="held",
        rule="adnd2e.attack-modifiers",
        immunity="hold",
        disables=True,
        helpless=True,
        worth=-0.9,
        target_worth=0.3,
        prowess=lambda victim, p: helpless_prowess(p, victim.conditions[HELD] or 9),
        prowess_rank=1,
    )
)

STUNNED: str = define(
    AdndEffect(
        id="stunned",
        rule="adnd2e.attack-modifiers",
        modifiers={"attacked": 4},
        applies=lambda fight, bearer, attacker: not bearer.has(PRONE),
        disables=True,
        worth=-0.9,
        target_worth=0.3,
        prowess=lambda bearer, p: p._replace(delay=p.delay + bearer.conditions[STUNNED]),
    )
)

define(
    AdndEffect(
        id=PRONE,
        rule="adnd2e.attack-modifiers",
        modifiers={"attacked": 4},
        loses_dexterity=True,
        ends_on_moving=True,
        worth=-0.2,
    )
)

define(
    AdndEffect(
        id="blind",
        rule="adnd2e.attack-modifiers",
        also_written=("blinded",),
        modifiers={"attack": -4, "attacked": 4, "save": -4},
        attack_term="unseen",
        worth=-0.2,
        prowess=lambda bearer, p: p._replace(threat=p.threat * 0.65, stamina=p.stamina * 0.75),
    )
)

define(AdndEffect(id="hindered", rule="adnd2e.initiative-modifiers", modifiers={"initiative": 3}, worth=-0.2))

define(
    AdndEffect(
        id="set",
        rule="adnd2e.initiative-modifiers",
        also_written=("set-against-a-charge", "set-against-charge"),
        modifiers={"initiative": -2},
        worth=0.07,
    )
)

define(
    AdndEffect(
        id=SURPRISED,
        rule="adnd2e.surprise",
        givable=False,
        ends="round",
        modifiers={"attacked": 1},
        applies=lambda fight, bearer, attacker: fight.options.surprise_bonus,
        loses_dexterity=True,
        no_free_attacks=True,
    )
)

define(AdndEffect(id=CASTING, rule="adnd2e.time", givable=False, ends_on_falling=True))

define(
    AdndEffect(
        id=ROUTED,
        rule="adnd2e.morale",
        givable=False,
        ends="never",
        no_free_attacks=True,
        forced_order=Order("flee"),
        target_worth=0.3,
        prowess=lambda bearer, p: p._replace(threat=p.threat * 0.05, stamina=p.stamina * 0.1, reserve=0.0),
        prowess_rank=3,
    )
)


def _bleed(referee: AdndReferee, who: AdndCombatant) -> None:
    if who.fell_in < referee.fight.round:
        referee.harm(who, 1)
        who.health -= 1
        referee.fight.mark_pending(who)
        referee.tell(events.BLEEDS, target=who.index, amount=-who.health)


define(AdndEffect(id=DYING, rule="adnd2e.deaths-door", critical=True, givable=False, on_round_end=_bleed))
