"""The conditions that monsters inflict."""

from dataclasses import replace

from engine.adnd2e.effects.conditions import HELD, helpless_prowess
from engine.adnd2e.effects.record import EFFECTS, AdndEffect, Prowess, define
from engine.adnd2e.events import define_event
from engine.adnd2e.state import AdndCombatant

_LONGEST_WEIGHED = 9
"""The tactician takes a longer or a lasting condition to last so many rounds."""


def _helpless(condition: str, rule: str, immunity: str, *also_written: str) -> str:
    """Like being held, under another name and with another immunity."""

    def prowess(victim: AdndCombatant, p: Prowess) -> Prowess:
        return helpless_prowess(p, min(victim.conditions[condition] or _LONGEST_WEIGHED, _LONGEST_WEIGHED))

    held = EFFECTS[HELD]
    return define(replace(held, id=condition, rule=rule, immunity=immunity, also_written=also_written, prowess=prowess))


PARALYSED = _helpless("paralysed", "adnd2e.on-hit", "paralysis", "paralyzed", "paralysis")
DRUGGED = _helpless("drugged", "adnd2e.poison", "poison")

PETRIFIED = define(
    AdndEffect(
        id="petrified",
        rule="adnd2e.petrification",
        givable=False,
        immunity="petrification",
        ends="never",
        worth=-1,
        dies_as=define_event("turns-to-stone", "petrification", "fall"),
    )
)

SICKENED = define(
    AdndEffect(
        id="sickened",
        rule="adnd2e.aura",
        modifiers={"attack": -2},
        worth=-0.15,
        prowess=lambda victim, p: p._replace(threat=p.threat * 0.85),
    )
)

STUCK = define(
    AdndEffect(
        id="stuck",
        rule="adnd2e.spider-web",
        modifiers={"attacked": 4},
        loses_dexterity=True,
        pace=0,
        cancels_move=True,
        worth=-0.3,
        prowess=lambda victim, p: p._replace(stamina=p.stamina * p.hit_chance / min(0.95, p.hit_chance + 0.2)),
    )
)

ROTTING = define(AdndEffect(id="rotting", rule="adnd2e.on-hit", stops_healing=True, worth=-0.1))
