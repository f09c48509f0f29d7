"""What lasting areas do to those in them: web, entangle, stinking cloud and silence."""

from engine.adnd2e.effects.record import AdndEffect, Prowess, define
from engine.adnd2e.events import define_event
from engine.adnd2e.state import AdndCombatant, AdndFight, AdndReferee
from engine.core.fight import LASTING


def rounds_to_break_out(victim: AdndCombatant) -> int:
    """Through five feet of web, at 10, 2 or 1 feet a round. A large monster counts as having Strength 18."""
    sheet = victim.sheet
    if sheet.size in ("huge", "gargantuan"):
        return 1
    if sheet.large or sheet.strength.score >= 18:
        return 3
    return 5 if sheet.strength.score >= 13 else LASTING


def _start_breaking_out(referee: AdndReferee, victim: AdndCombatant) -> None:
    rounds, given = rounds_to_break_out(victim), victim.conditions[WEBBED]
    if rounds != LASTING and (given == LASTING or rounds < given):
        victim.conditions[WEBBED] = rounds


def _delayed(bearer: AdndCombatant, p: Prowess) -> Prowess:
    return p._replace(threat=p.threat / 2, delay=p.delay + 2, reserve=p.reserve / 2)


WEBBED: str = define(
    AdndEffect(
        id="webbed",
        rule="adnd2e.web",
        ends="zone",
        modifiers={"attacked": 4},
        disables=True,
        loses_dexterity=True,
        on_cast=_start_breaking_out,
        gained=define_event("stuck-in-web", "web", "effect"),
        worth=-0.6,
        target_worth=0.5,
        prowess=_delayed,
    )
)


def _entangling_worth(fight: AdndFight, victim: AdndCombatant) -> float | None:
    """It hardly hinders someone who is in melee already, or who can strike from afar."""
    from_afar = victim.memorised or any(not weapon.melee for weapon in victim.sheet.arms)
    return -0.05 if fight.engaged(victim) or from_afar else None


define(
    AdndEffect(
        id="entangled",
        rule="adnd2e.entangle",
        ends="zone",
        pace=0,
        cancels_move=True,
        gained=define_event("tangled", "entangle", "effect"),
        worth=-0.5,
        worth_now=_entangling_worth,
        prowess=lambda bearer, p: p._replace(delay=p.delay * 3),
    )
)

define(
    AdndEffect(
        id="nauseated",
        rule="adnd2e.stinking-cloud",
        immunity="poison",
        disables=True,
        gained=define_event("retches", "stinking-cloud", "effect"),
        worth=-0.6,
        target_worth=0.6,
        prowess=_delayed,
    )
)

SILENCED: str = define(
    AdndEffect(
        id="silenced",
        rule="adnd2e.silence",
        ends="zone",
        gained=define_event("falls-silent", "silence", "effect"),
        worth=-0.5,
        worth_now=lambda fight, bearer: None if bearer.memorised else 0,
        prowess=lambda bearer, p: p._replace(reserve=p.reserve * 0.5),
    )
)
