"""The tables of the rules reference, drawn from the data that fights are played with."""

from collections.abc import Iterator

from content.existence import BOOK
from content.existence.forms import ItemForm, PowerForm, PowerOrItemForm, WeaponForm
from content.i18n.grammar import uncapitalised
from content.i18n.language import Language
from content.rulebook.tables import Table, entries, signed, span, table
from engine.core.notation import slug
from engine.existence.actions.attacks import Assault
from engine.existence.combat.hit_table import HIT_TABLE, Injury
from engine.existence.combat.modifiers import AREA
from engine.existence.conditions import EFFECTS, STUNNED, relic_ids
from engine.existence.questions import ACTIONS
from engine.existence.stats import MELEE_LIMIT


def tables(say: Language) -> dict[str, list[Table]]:
    """The tables, by the id of the rule whose page shows them."""
    return {
        "medical-care": [table(say, "items", _items(say))],
        "assault": [table(say, "manoeuvres", _manoeuvres(say))],
        "hit": [table(say, "weapons", _weapons(say))],
        "melee-limit": [table(say, "room", ((say(f"table-size.{size}"), most) for size, most in MELEE_LIMIT.items()))],
        "unarmed": [table(say, "bare-hits", _hits(say, bare_handed=True))],
        "power": [table(say, "powers", _powers(say))],
        "relic": [table(say, "relics", _relics(say))],
        "hit-table": [table(say, "hits", _hits(say, bare_handed=False))],
    }


def _manoeuvres(say: Language) -> Iterator[tuple[object, ...]]:
    modes = [(action.mode, action.no_vehicle) for action in ACTIONS.values() if isinstance(action, Assault)]
    for mode, no_vehicle in (*modes, (AREA, False)):
        yield say(f"rule-{mode.name}"), signed(mode.modifier), say("table-no" if no_vehicle else "table-yes")


def _relics(say: Language) -> list[tuple[str, str]]:
    rows = [(say(f"condition-{name}"), say(f"condition-{name}.help")) for name in relic_ids()]
    return sorted(rows, key=lambda row: slug(row[0]))


def _weapons(say: Language) -> Iterator[tuple[object, ...]]:
    for weapon in entries(BOOK.catalogue, "weapons", WeaponForm):
        yield weapon.name.into(say.code), weapon.damage, say(f"table-kind.{weapon.kind}"), weapon.hands or "–"


def _items(say: Language) -> Iterator[tuple[object, ...]]:
    return ((item.name.into(say.code), _effect(item, say)) for item in entries(BOOK.catalogue, "items", ItemForm))


def _powers(say: Language) -> Iterator[tuple[object, ...]]:
    for power in entries(BOOK.catalogue, "powers", PowerForm):
        yield power.name.into(say.code), power.cost, power.range, _effect(power, say)


def _effect(gear: PowerOrItemForm, say: Language) -> str:
    parts = [
        gear.damage and say("table-effect.damage", dice=str(gear.damage)),
        gear.heals and say("table-effect.heals", dice=str(gear.heals)),
        gear.cures and say(f"table-effect.{gear.cures}"),
        gear.condition and _lasting(gear.condition, gear.rounds, say),
        gear.resist and say("table-effect.resisted", by=say(f"term-{gear.resist}")),
    ]
    return " · ".join(part for part in parts if part)


def _lasting(condition: str, rounds: int, say: Language) -> str:
    words = say(f"effect-{condition}")
    return say("table-effect.lasting", effect=uncapitalised(words), rounds=rounds)


def _hits(say: Language, bare_handed: bool) -> Iterator[tuple[object, ...]]:
    first = 1
    for row in HIT_TABLE:
        injury = row.bare_handed if bare_handed else row.injury
        yield span(first, row.top, digits=2), say(f"part-{row.part}"), _injury(injury, row.part, say) if injury else "–"
        first = row.top + 1


def _injury(injury: Injury, part: str, say: Language) -> str:
    effect = EFFECTS.get(injury.condition)
    if effect and effect.unconscious and not injury.turns:
        return say(f"table-effect.{injury.condition}")
    if effect and effect.wound == "lost":
        return say("table-effect.eye-lost")
    words = _lasting(injury.condition, injury.turns, say)
    if effect and "treatment" in effect.ended_by and not injury.turns:
        return say("table-effect.until-treated", effect=words)
    return say("table-effect.men-only", effect=words) if (part, injury.condition) == ("groin", STUNNED) else words
