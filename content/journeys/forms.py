"""What a journey's file may say. A saved journey holds the file's data, so these keys are a stored format too."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from content.i18n.localized_text import Text
from content.parsing.validation import Id
from content.scenario.field_forms import ZoneNumber
from engine.core.dice import Dice
from engine.core.fight import Surprise

Coins = Annotated[int, Meta(ge=0)]
Percent = Annotated[int, Meta(ge=0, le=100)]
Change = Annotated[int, Meta(ge=-100, le=300)]
Few = Annotated[int, Meta(ge=-5, le=5)]
StopKind = Literal["fight", "elite", "meeting", "camp", "trader"]

Figure = Literal["blade", "shield", "brawler", "archer", "rogue", "mage", "priest", "rider"]

NONE = Dice(0, 0)
MOST_LEGS, MOST_LANES, MOST_HEROES, MOST_TO_DRAFT_FROM, MOST_RANKS = 12, 3, 6, 12, 10
MOST_GOODS, MOST_FIGHTS, MOST_STOPS = 100, 100, 200


class ModifiersForm(Struct, frozen=True, kw_only=True):
    """What a rank or a relic changes on the road. Those of several add up. A `Change` is a percentage."""

    purse: Change = 0
    """The coins to begin with."""
    loot: Change = 0
    prices: Change = 0
    rest: Change = 0
    """The health that a night gives."""
    risk: Change = 0
    """Added to the chance of an ambush."""
    rewards: Few = 0
    """How many more are offered."""
    rewinds: Few = 0
    fight_health: Change = 0
    elite_health: Change = 0
    boss_health: Change = 0
    """The foes' health in ordinary fights, in elite ones, and at the last stop."""
    fight_foes: Few = 0
    elite_foes: Few = 0
    boss_foes: Few = 0
    """How many more there are of the first foe that has a `count`."""


class RankForm(ModifiersForm, frozen=True, kw_only=True):
    about: Text
    flag: Id | None = None


class ResultForm(Struct, frozen=True, kw_only=True):
    """What a choice or a victory brings."""

    text: Text | None = None
    coins: Dice = NONE
    xp: Coins = 0
    finds: list[list[Id]] = []
    """One good is drawn from each list, of goods and pools."""
    reward: Id | None = None
    """One of the journey's `rewards`."""
    harm: Dice = NONE
    heal: Dice = NONE
    cures: bool = False
    flag: Id | None = None
    joins: Id | None = None
    fight: list[Id] = []
    """One of them is drawn."""
    surprise: Surprise | None = None


class ChoiceForm(ResultForm, frozen=True, kw_only=True):
    label: Text
    hint: Text | None = None
    cost: Coins = 0
    spends: Id | None = None
    """A good that is given up."""
    needs: Id | None = None
    """A hero or a role that must be in the party, or a flag that must be raised."""
    chance: Percent = 100
    otherwise: ResultForm = ResultForm()


class StopForm(Struct, frozen=True, kw_only=True):
    kind: StopKind
    name: Text
    rumour: Text
    """The hint shown before the party chooses this stop."""
    text: Text
    depth: list[Annotated[int, Meta(ge=1, le=MOST_LEGS)]] = []
    """The first and the last leg that may draw it. With none, only a leg that names it has it."""
    bosses: list[Id] = []
    """It is drawn only on the way to one of these last stops."""
    choices: list[ChoiceForm] = []
    fight: list[Id] = []
    """One of them is drawn: a fight stop's fight, or a camp's ambush."""
    risk: Percent = 0
    """The chance that a camp's fire draws the ambush."""
    stock: list[list[Id]] = []
    purse: Coins = 0


class DrawnLegForm(Struct, frozen=True, kw_only=True):
    """A leg whose width and stops the seed draws."""

    lanes: Dice
    kinds: list[StopKind]
    """Each lane takes one out of these, and then a stop of that kind whose `depth` suits."""


class FightForm(Struct, frozen=True, kw_only=True):
    """A fight's other keys are those of an encounter, and are read by the rule set."""

    title: Text
    intro: Text | None = None
    zone: ZoneNumber = 1
    """The party's front rank."""
    enemies: list[Any]
    allies: list[Any] = []
    """They are of the party for this fight only."""
    won: ResultForm = ResultForm()


class GoodForm(Struct, frozen=True, kw_only=True):
    """The id of an item or a weapon is that of its catalogue entry."""

    kind: Literal["item", "weapon", "worn", "blanket", "talent", "relic"]
    name: Text | None = None
    about: Text
    price: Coins = 0
    uses: Annotated[int, Meta(ge=1, le=20)] = 1
    slot: Id | None = None
    """A hero has one good at most in each slot."""
    only: list[Id] = []
    """The heroes and the roles that it suits, if not all."""
    pools: list[Id] = []
    worth: Annotated[int, Meta(ge=0, le=10)] | None = None
    """To the policies and the hint. A healing potion is 2."""
    combines: list[Id] = []
    """The goods and the heroes that it works well with. An offer names those that the party has."""
    effects: list[Id] = []
    """The ids of the rule set's effects that its bearer has in a fight."""
    road: ModifiersForm = ModifiersForm()
    set: Any = None
    add: Any = None


class HeroForm(Struct, frozen=True, kw_only=True):
    sheet: Any
    about: Text | None = None
    roles: list[Id] = []
    """Words that `only` and `needs` may name it by."""
    figure: Figure = "blade"
    gear: list[Id] = []
    book: list[Id] = []
    """The spells that it can memorise. New slots take them in this order."""
    behind: bool = False
    later: bool = False
    """It is not of the party until a result `joins` it."""


class JourneyForm(Struct, frozen=True, kw_only=True):
    rules: str
    title: Text
    summary: Text
    intro: Text
    victory: Text
    defeat: Text
    preset: Any = None
    options: Any = None
    offers: Any = None
    purse: Coins = 0
    pack: list[Id] = []
    levels: list[Coins] = []
    """The experience needed for each new level."""
    draft: Annotated[int, Meta(ge=0, le=MOST_HEROES)] = 0
    """How many heroes the player picks. With 0, all set out."""
    rewards: dict[str, list[list[Id]]] = {}
    """The goods and pools that each offer is drawn from. `fight` and `elite` follow a victory at such a stop."""
    ranks: list[RankForm] = []
    route: list[DrawnLegForm | list[list[Id]]]
    """A leg is drawn, or written as its lanes and the stops that each lane is drawn from."""
    heroes: dict[str, HeroForm]
    goods: dict[str, GoodForm] = {}
    stops: dict[str, StopForm]
    fights: dict[str, FightForm] = {}
