"""The keys of combatants, armour and encounters in this rule set's files."""

# A Struct copies an empty default for each instance.
# ruff: noqa: RUF012

from typing import TYPE_CHECKING, Annotated, Any, Literal

from msgspec import Meta, Struct, field

from content.book import CombatantForm, EncounterForm, FieldForm, ScriptForm
from content.i18n.localized_text import Text
from content.parsing.validation import Id
from content.scenario.field_forms import ZoneNumber
from engine.adnd2e.characters.record import Race
from engine.adnd2e.effects.catalogue import load_effects
from engine.adnd2e.state import Method
from engine.adnd2e.stats import Trait
from engine.adnd2e.tables import Calling
from engine.core.dice import Dice
from engine.core.fight import Side

ArmourClass = Annotated[int, Meta(ge=-10, le=10)]
Plus = Annotated[int, Meta(ge=0, le=9)]
Speed = Annotated[int, Meta(ge=0, le=100)]
Yards = Annotated[int, Meta(ge=0, le=1000)]
Level = Annotated[int, Meta(ge=0, le=40)]
Few = Annotated[int, Meta(ge=1, le=100)]
Rate = Annotated[int, Meta(ge=0, le=99)]
Modifier = Annotated[int, Meta(ge=-20, le=20)]
SaveNumber = Annotated[int, Meta(ge=1, le=30)]
Score = Annotated[int, Meta(ge=1, le=25)]
UsualClasses = Literal[
    Calling,
    "fighter/thief",
    "fighter/cleric",
    "fighter/druid",
    "fighter/mage",
    "fighter/illusionist",
    "cleric/ranger",
    "cleric/mage",
    "cleric/illusionist",
    "cleric/thief",
    "mage/thief",
    "illusionist/thief",
    "fighter/mage/cleric",
    "fighter/mage/thief",
]
"""Those that an editor offers. A file may name any others, in any order."""
AttackRate = Literal["1", "3/2", "2", "5/2", "3", "4"]
GIVABLE = {name: effect for name, effect in load_effects().items() if effect.givable}
"""The conditions that a file can start someone with, or a spell give."""
RELICS = [name for name, effect in load_effects().items() if effect.rule == "adnd2e.relic"]
if TYPE_CHECKING:
    Condition = str
else:
    Condition = Literal[tuple(GIVABLE)]


class ArmourForm(Struct, frozen=True, kw_only=True):
    name: Text
    ac: ArmourClass


class CreatureForm(CombatantForm, frozen=True, kw_only=True):
    """A combatant's keys, but for monsters' abilities, which `AdndCombatantForm` adds."""

    hp: Dice | None = None
    wounds: Annotated[int, Meta(ge=0)] = 0
    hd: Any = None
    calling: UsualClasses | str | None = field(name="class", default=None)
    level: Level | str | None = None
    race: Race = "human"
    thac0: Annotated[int, Meta(ge=-100, le=100)] | None = None
    ac: ArmourClass | None = None
    dexterity_included: bool = False
    """In `ac`, as it is in print."""
    armour: Id | None = None
    shield: bool = False
    strength: str = "10"
    strength_in_thac0: bool = False
    strength_in_damage: bool = False
    """In the dice of `damage`, as it is in print."""
    dexterity: Score = 10
    constitution: Score = 10
    wisdom: Score = 10
    size: str | None = None
    damage: list[Any] = []
    speed: Speed | None = None
    attacks: AttackRate | None = None
    """In melee, each round, in place of its class's rate. It is played whatever the switches."""
    weapons: list[Any] = []
    specialised: Id | None = None
    off_hand: Any = None
    hide_in_shadows: Annotated[int, Meta(ge=0, le=99)] | None = None
    spells: list[Any] = []
    items: list[Any] = []
    conditions: list[Id] = []
    relics: list[Id] = []
    saves: Any = True
    morale: Any = False
    move: Rate | None = None
    flies: Rate = 0
    expendable: bool = False
    mindless: bool = False
    person: bool | None = None
    speaks: bool | None = None
    temper: Modifier = 0
    stealth: Annotated[int, Meta(ge=0, le=7)] = 0
    xp: Annotated[int, Meta(ge=0)] = 0
    traits: list[Trait] = []


class OfferForm(Struct, frozen=True, kw_only=True):
    name: Text
    modifier: Modifier = 0
    threat: bool = False


class CoverForm(Struct, frozen=True, kw_only=True):
    """The zones in which so much of a body is hidden."""

    quarter: list[ZoneNumber] = []
    half: list[ZoneNumber] = []
    three_quarters: list[ZoneNumber] = []
    nine_tenths: list[ZoneNumber] = []


class GroundForm(FieldForm, frozen=True, kw_only=True):
    alert: Side | None = None
    cornered: Side | None = None
    gap: ZoneNumber | None = None
    high_ground: list[ZoneNumber] = []
    slippery: list[ZoneNumber] = []
    deep_water: list[ZoneNumber] = []
    cover: CoverForm = CoverForm()
    concealment: CoverForm = CoverForm()


class RoundsForm(ScriptForm, frozen=True, kw_only=True):
    initiative: list[Method] = []


class AdndEncounterForm(EncounterForm, frozen=True, kw_only=True):
    field: GroundForm = GroundForm()
    script: RoundsForm = RoundsForm()
    offers: dict[str, OfferForm] | None = None
