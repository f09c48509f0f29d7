"""The reserves that a thing or a wind-up would call, in a few cells."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import astuple

from content.i18n.localized_text import Text
from engine.core.fight import Combatant
from engine.core.tactics.records import Result
from tui.fight.panes.moment import Moment


class Reserves(NamedTuple):
    """`+Kobold ×3`, `+3 foes` and `+3`. All are empty if nobody is left to call."""

    named: str = ""
    counted: str = ""
    figure: str = ""


def reserves_called(moment: Moment, results: Sequence[Result]) -> Reserves:
    called: dict[str, Combatant] = {}
    for result in results:
        if result.kind == "bring":
            waiting = [who for who in moment.fight.reserves if who.id in result.who and who.id not in called]
            called |= {who.id: who for who in waiting[: result.amount or None]}
    if not called:
        return Reserves()
    code = moment.narrator.say.code
    names = (Text(*astuple(who.name)).into(code) for who in called.values() if who.name)
    kinds = Counter(re.sub(r" \d+$", "", name) for name in names)
    sides = Counter(who.side for who in called.values())
    return Reserves(
        " ".join(f"+{kind} ×{count}" if count > 1 else f"+{kind}" for kind, count in kinds.items()),
        " ".join(moment.narrator.say("field-reserves", side=side, count=count) for side, count in sides.items()),
        f"+{len(called)}",
    )
