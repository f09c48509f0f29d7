"""The editors' defaults and fields for Existence."""

from collections.abc import Iterable
from typing import Any, Literal

from content.existence.forms import ExistenceCombatantForm, ExistenceFieldForm, ItemForm, PowerForm, WeaponForm
from content.i18n.grammar import Noun
from content.i18n.language import Language
from content.library.editor_support import EditorSupport, FormLayout
from engine.existence.combat.hit_table import PARTS, REGIONS
from engine.existence.conditions import ids_where
from engine.existence.state import ExistenceCombatant

_FIGHTING = ("energy", "attack", "parry", "assaults", "initiative", "movement", "damage_bonus")
_GEAR = ("weapons", "items", "powers", "disciplines", "helmet")
_CHARACTERISTICS = ("strength", "constitution", "intelligence", "wisdom")


def _one_of(words: Iterable[str]) -> Any:
    return Literal[tuple(words)]


def _list_of(words: Iterable[str]) -> Any:
    return list.__class_getitem__(_one_of(words))


def _describe(who: ExistenceCombatant, kind: str, entry_id: str, say: Language) -> str:
    """What a power or an item does."""
    carried = {"powers": who.stats.powers, "items": who.items}.get(kind, ())
    if not (gear := next((each for each in carried if each.id == entry_id), None)):
        return ""
    effects = [say("gear-brief.harms", dice=str(gear.damage))] if gear.damage else []
    effects += [say("gear-brief.heals", dice=str(gear.heals))] if gear.heals else []
    effects += [say("gear-brief.cures", what=say(f"choice-cures-{gear.cures}"))] if gear.cures else []
    if gear.condition:
        condition = say(f"condition-{gear.condition}", who=Noun(""))
        effects.append(say("gear-brief.lasts", condition=condition, rounds=gear.rounds))
    effects += [say("gear-brief.area")] if gear.area else []
    resisted = f" {say('gear-brief.resisted', score=say(f'key-{gear.resist}'))}" if gear.resist else ""
    return say("gear-brief", zones=gear.range, effects=", ".join(effects)) + resisted


_GIVEN = {"condition": _one_of(ids_where(lambda effect: effect.given_to)) | None}
_EFFECT = ("range", "damage", "resist", "heals", "cures", "condition", "rounds", "fire")

EDITOR_SUPPORT = EditorSupport(
    anybody={"energy": 1},
    recruit={"energy": 40, "attack": 3, "parry": 3, "initiative": 2, "movement": 2, "weapons": ["sabre"]},
    monster={"energy": 25, "attack": 2, "parry": 1, "weapons": ["claws"]},
    forms={"weapons": WeaponForm, "powers": PowerForm, "items": ItemForm},
    hero_keys=("sex", *_FIGHTING, *_GEAR, *_CHARACTERISTICS),
    monster_keys=(*_FIGHTING, "weapons", "powers", "size", "traits"),
    describe=_describe,
    layouts={
        ExistenceCombatantForm: FormLayout(
            sections={
                "": ("name", "count", "zone", "arrives", "sex"),
                "fighting": (*_FIGHTING, "health", "regeneration", "conditions"),
                "gear": (*_GEAR, "mounted", "vehicle"),
                "characteristics": (*_CHARACTERISTICS, "riding"),
                "body": ("size", "lacks", "marine", "traits", "relics"),
            },
            types={
                "conditions": _list_of(ids_where(lambda effect: effect.starting_turns is not None)),
                "lacks": _list_of([*REGIONS, *PARTS]),
            },
        ),
        WeaponForm: FormLayout(new={"damage": "1d6"}),
        PowerForm: FormLayout(
            sections={"": ("name", "cost", *_EFFECT)}, types=_GIVEN, new={"cost": 5, "range": 2, "damage": "2d6"}
        ),
        ItemForm: FormLayout(sections={"": ("name", *_EFFECT, "area")}, types=_GIVEN, new={"heals": "2d6"}),
        # The key serves the saves of format 1, and no new encounter needs it.
        ExistenceFieldForm: FormLayout(hidden=("touch_modifiers",)),
    },
)
