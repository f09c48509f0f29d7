"""A rule set's book: what turns its files into a fight. Each is the `BOOK` of the rule set's package."""

from collections.abc import Mapping, Sequence
from functools import cache, cached_property
from importlib import import_module
from pathlib import Path
from typing import Annotated, Any, Literal, TypedDict

from msgspec import Meta, Struct

from content.i18n.language import LANGUAGES, language
from content.i18n.localized_text import Text
from content.library.catalogue import Catalogue, CatalogueEntry, Entries
from content.parsing.validation import Form, Id, Place, one_of, read
from content.rule_sets import RULE_SETS, files_of, folder_of
from content.scenario.field_forms import BossForm, GoalForm, ThingForm, WindUpForm, ZoneForm, ZoneNumber
from engine.core.fight import AnyFight, Combatant, Sex, Side, Step, Surprise
from engine.core.notation import nearest, slug
from engine.core.referee import MOST_ROUNDS
from engine.core.ruleset import AnyRuleSet
from engine.core.tactics.hooks import FieldHooks
from engine.core.tactics.records import FIRE

MOST_A_SIDE = 200

ARRIVAL_KEYS = ("arrives", "announced", "reserve")
_KINDS_OF_ALL = ("creatures", "parties")

Switch = bool | str
Difficulty = Literal["easy", "fair", "hard", "deadly"]


class CombatantForm(Struct, frozen=True, kw_only=True):
    """The keys that a combatant has under any rules. A book's own form adds the rest."""

    id: Id | None = None
    name: Text | None = None
    use: Id | None = None
    count: Annotated[int, Meta(ge=1, le=MOST_A_SIDE)] | None = None
    zone: ZoneNumber = 1
    sex: Sex | None = None
    arrives: Annotated[int, Meta(ge=1, le=MOST_ROUNDS)] | None = None
    """The round at whose start it joins the fight."""
    announced: bool = False
    reserve: bool = False
    leader: bool = False
    boss: bool | BossForm = False
    wind_ups: list[WindUpForm] = []


class FieldForm(Struct, frozen=True, kw_only=True):
    zones: ZoneNumber | None = None
    surprise: Surprise | None = None
    underwater: bool = False
    tactics: bool = False
    """Turns the field rules on in a file that uses none of their keys."""


class ScriptForm(Struct, frozen=True, kw_only=True):
    rounds: Annotated[int, Meta(ge=0, le=MOST_ROUNDS)] | None = None
    orders: dict[str, list[str]] = {}
    answers: dict[str, list[str]] = {}
    dice: Any = None
    acts: Any = None


class EncounterForm(Struct, frozen=True, kw_only=True):
    """An encounter file. A book's own form may add keys, and give `field` and `script` larger forms."""

    rules: str
    party: Any
    enemies: Any
    title: Text | None = None
    summary: Text | None = None
    """A line for the list of encounters."""
    intro: Text | None = None
    """The opening of the log."""
    difficulty: Difficulty | None = None
    preset: Any = None
    options: Any = None
    field: FieldForm = FieldForm()
    ground: list[ZoneForm] = []
    things: list[ThingForm] = []
    goals: list[GoalForm] = []
    script: ScriptForm = ScriptForm()


class Placement(TypedDict):
    """The fields of a `Combatant` that need no rule set."""

    index: int
    id: str
    side: Side
    sex: Sex | None
    zone: int


class FieldSetup(TypedDict):
    """The fields of a `Fight` that need no rule set."""

    combatants: list[Any]
    zones: int
    surprise: Surprise
    last_round: int | None
    agenda: list[Step]


class EncounterReader:
    """One encounter being read: its switches, the catalogue, and the names of all that it turns out to use."""

    def __init__(self, catalogue: Catalogue, options: Mapping[str, Switch]) -> None:
        self.catalogue = catalogue
        self.options = options
        self.names: dict[str, Text] = {}
        self.own: Entries = {}
        """The user's entries that it has used."""

    def find(self, kind: str, entry_id: str, asked_at: Place) -> tuple[Any, Place]:
        """A catalogue entry as written, and its place, by its id or its name. Raises `Unreadable` if there is none."""
        entry_id = self.catalogue.id_of(kind, entry_id)
        entry: CatalogueEntry | None = self.catalogue.get(kind, entry_id)
        if entry is None:
            raise asked_at.unknown(kind, entry_id, self.catalogue.ids(kind), self.catalogue.ids_by_name(kind))
        if entry.own:
            self.own[kind, entry_id] = entry
        return entry.data, Place(entry.document, asked_at.mistakes, entry.path)

    def entry(self, kind: str, entry_id: str, form: type[Form], asked_at: Place) -> Form:
        """A catalogue entry read as a form. Raises `Unreadable`."""
        return read(form, *self.find(kind, entry_id, asked_at))

    def name(self, thing: str, text: Text) -> None:
        """Give the words for a `thing` of events and orders. They are saved with the game."""
        self.names.setdefault(thing, text)

    def key_for(self, kind: str, text: Text) -> str:
        """Keep words that have no id, and return their new key. It has a colon, which no id has."""
        key = f"{kind}:{len(self.names)}"
        self.name(key, text)
        return key


class Book:
    """A book must give `rules`, `combatant_form`, `purposes`, `combatant` and `fight`."""

    rules: AnyRuleSet
    encounter_form: type[EncounterForm] = EncounterForm
    combatant_form: type[CombatantForm]
    switches: Mapping[str, tuple[Switch, ...]] = {}
    """The values of each switch, its default first."""
    presets: Mapping[str, Mapping[str, Switch]] = {}
    """The switches that each preset sets, the default preset first."""
    purposes: Sequence[str]
    """What a script may fix dice for."""
    surprise: Surprise = "none"
    """The default of `field.surprise`."""
    rivals: Sequence[tuple[str, str]] = ()
    """Pairs of keys that stand in for each other: giving one drops the other from the entry that is `use`d."""
    mistakes_about: Mapping[str, str] = {}
    """The mistakes whose `value` is an id of the catalogue, or a list of them, each with the kind of entry."""
    field_hooks: FieldHooks[Any, Any] | None = None
    """Without them, a file that uses the field rules is refused."""
    afflictions: Sequence[str] = ()
    """The conditions that a result of the field rules can give."""
    elements: Sequence[str] = (FIRE,)
    """The kinds of harm that it can do, beside plain harm."""

    def combatant(self, form: Any, placement: Placement, reader: EncounterReader, place: Place) -> Combatant:
        """Make a combatant, and note at `place` whatever is wrong with it. May raise `Unreadable`."""
        raise NotImplementedError

    def fight(self, form: Any, setup: FieldSetup, reader: EncounterReader, place: Place) -> AnyFight:
        """Make the fight as it opens. May raise `Unreadable`."""
        raise NotImplementedError

    def summonable(self, reader: EncounterReader, place: Place) -> Sequence[Combatant]:
        """A model of each creature that those who have been read can summon."""
        return ()

    def defaults(self, preset: str) -> dict[str, Switch]:
        return {switch: values[0] for switch, values in self.switches.items()} | dict(self.presets.get(preset, {}))

    @property
    def folder(self) -> Path:
        return folder_of(self.rules.id)

    @cached_property
    def catalogue(self) -> Catalogue:
        return Catalogue(files_of(self.rules.id, "data"))

    @cached_property
    def kinds(self) -> list[str]:
        """The kinds of entry that a user may add. One that is a key of the encounter file is given there instead."""
        kinds = dict.fromkeys((*self.catalogue.kinds, *_KINDS_OF_ALL))
        return [kind for kind in kinds if kind not in self.encounter_form.__struct_fields__]


def rules_of(top: dict[str, Any], place: Place) -> str:
    """The rule set that a file names. Raises `Unreadable`."""
    if "rules" not in top:
        if slip := nearest("rules", list(top)):
            raise place.at(slip).unknown("key", slip, ["rules"])
        raise place.complain("no-rules", choices=", ".join(RULE_SETS))
    rules: str = one_of(tuple(RULE_SETS), _called(str(top["rules"])) or top["rules"], place.at("rules"))
    return rules


def _called(word: str) -> str | None:
    """The rule set that has this id or this name, whatever the spaces and signs."""

    def letters(text: str) -> str:
        return slug(text).replace("-", "")

    if word in RULE_SETS:
        return word
    for rules in RULE_SETS:
        if letters(word) in map(letters, (rules, *(language(code, rules)("rules-name") for code in LANGUAGES))):
            return rules
    return None


@cache
def book_of(rules: str) -> Book:
    """The book of one of `RULE_SETS`. It is imported only when needed, which keeps start-up quick."""
    book: Book = import_module(RULE_SETS[rules]).BOOK
    if book.rules.id != rules:
        raise ImportError(f"the book of {RULE_SETS[rules]} has the rules {book.rules.id!r}, and is listed as {rules!r}")
    return book
