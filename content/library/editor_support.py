"""What the editors and `import` need to know of a rule set. It gives `EDITOR_SUPPORT`, in a module of this name."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Any, NamedTuple

from msgspec import Struct

from content.i18n.language import Language
from content.library.catalogue import Catalogue
from content.mistakes import Mistake
from content.rule_sets import part_of
from content.scenario import field_forms


class ImportNote(NamedTuple):
    """A note on how a stat line was read. `key` names the message `remark-KEY`."""

    key: str
    facts: Mapping[str, str | int]


class ImportQuestion(NamedTuple):
    """A choice that a stat line leaves open: `hd` or `weapon`. `mistake` is reported if it goes unanswered."""

    topic: str
    choices: Sequence[str]
    mistake: Mistake


@dataclass
class Imported:
    """One stat line or block, as entries of an encounter, and how it was understood."""

    name: str
    line: int
    text: str = ""
    """Its fields alone, one on each line, as text that can be mended and read again."""
    entries: list[dict[str, Any]] = field(default_factory=list)
    read: list[ImportNote] = field(default_factory=list)
    derived: list[ImportNote] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    """What the game does not play, and keeps for the game master."""
    left_out: list[str] = field(default_factory=list)
    questions: list[ImportQuestion] = field(default_factory=list)
    mistakes: list[Mistake] = field(default_factory=list)


Answers = Callable[[int, str], str | None]
"""The answer on a topic for the creature at a place among those of the text, if one has been given."""


@dataclass(frozen=True)
class FormLayout:
    """How the editor presents one form. The defaults show every key, in the form's order, as its type says."""

    sections: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """The keys under each heading, whose message is `section-NAME`. The section "" has no heading."""
    first: Sequence[str] = ()
    """The keys that are shown even while they have no value. The others are found by a search."""
    types: Mapping[str, Any] = field(default_factory=dict)
    """The type to edit a key as, where the form's own is too loose to offer choices."""
    catalogues: Mapping[str, str] = field(default_factory=dict)
    """The keys that name an entry of the catalogue, each with its kind."""
    hidden: Sequence[str] = ()
    new: Mapping[str, Any] = field(default_factory=dict)
    """What a new table starts with, beside a name."""
    grouped_by: str = ""
    """The key under whose values the catalogue's entries are listed."""
    kind_key: str = ""
    keys_of_kind: Mapping[Any, Mapping[str, bool]] = field(default_factory=dict)
    """For a form whose `kind_key` says which other keys it takes. A key that no kind lists is always shown."""

    def keys_of_other_kinds(self, table: Mapping[str, Any]) -> set[str]:
        """None while the table's kind is not a known one."""
        own = self.keys_of_kind.get(str(table.get(self.kind_key)))
        return set() if own is None else {key for keys in self.keys_of_kind.values() for key in keys if key not in own}


_A_BLOW = {"do": "harm", "dice": "2d6"}
_FIELD_LAYOUTS: Mapping[type[Struct], FormLayout] = {
    field_forms.ZoneForm: FormLayout(
        sections={"": ("zone",), "features": field_forms.FeaturesForm.__struct_fields__}, new={"zone": 1}
    ),
    field_forms.FeaturesForm: FormLayout(new={"cover": False}),
    field_forms.ThingForm: FormLayout(new={"zone": 1}),
    field_forms.ResultForm: FormLayout(new=_A_BLOW, kind_key="do", keys_of_kind=field_forms.RESULT_KEYS),
    field_forms.WindUpForm: FormLayout(new={"results": [_A_BLOW]}),
    field_forms.BossForm: FormLayout(new={"resolve": 2}),
    field_forms.PhaseForm: FormLayout(new={"at": 50}),
    field_forms.GoalForm: FormLayout(new={"kind": "escape"}, kind_key="kind", keys_of_kind=field_forms.GOAL_KEYS),
}


@dataclass(frozen=True)
class EditorSupport:
    """The defaults suit a rule set that has no gear, and whose combatants need only a name."""

    anybody: Mapping[str, Any] = field(default_factory=dict)
    """The keys, beside a name, that are enough to make a combatant."""
    recruit: Mapping[str, Any] = field(default_factory=dict)
    """A new hero."""
    monster: Mapping[str, Any] = field(default_factory=dict)
    """A new foe."""
    forms: Mapping[str, type[Struct]] = field(default_factory=dict)
    """The form of each kind of gear, which is also the combatant's key for it."""
    hero_keys: Sequence[str] = ()
    monster_keys: Sequence[str] = ()
    """The keys that the editor shows even while they have no value. The others are found by a search."""
    layouts: Mapping[type[Struct], FormLayout] = field(default_factory=dict)
    describe: Callable[[Any, str, str, Language], str] = lambda combatant, kind, entry_id, say: ""
    """What a piece of the combatant's gear does, beyond what its stat block says."""
    bearer: Callable[[str, str], dict[str, Any]] = lambda kind, entry_id: {kind: [entry_id]}
    """The keys that give a piece of gear to a combatant, so that the gear can be checked."""
    read_stat_lines: Callable[[str, Catalogue, Answers, str], list[Callable[[], Imported]]] | None = None
    """Takes the text, the catalogue, the answers, and a name for creatures that have none. Gives a reader for each."""

    def layout(self, form: type[Struct]) -> FormLayout:
        """That of the form, or of the nearest form that it extends."""
        layouts = (self.layouts.get(base) or _FIELD_LAYOUTS.get(base) for base in form.__mro__)
        return next(filter(None, layouts), FormLayout())

    def carrying(self, kind: str, entry_id: str) -> dict[str, Any]:
        return {**self.anybody, "id": "bearer", **self.bearer(kind, entry_id)}


@cache
def editor_support_of(rules: str) -> EditorSupport:
    return part_of(rules, "editor_support", "EDITOR_SUPPORT") or EditorSupport()
