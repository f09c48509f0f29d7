"""One moment of a fight, as the panes draw it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from content.narrator import Narrator
from content.reports.status import critical_condition, rough_health, status_of
from engine.core.events import NOBODY, Event, Phrase
from engine.core.fight import AnyFight
from engine.core.odds.explorer import Odds
from engine.core.orders import Order
from engine.core.play.view import View
from engine.core.ruleset import AnyRuleSet, Tick, Timing
from tui.widgets.pane import Pane


class LoggedChat(NamedTuple):
    told: int
    """How many events come before it in the log."""
    name: str
    text: str


@dataclass(frozen=True, kw_only=True)
class Moment:
    """All that a pane is given. None of it holds a secret that the view's viewer may not know."""

    view: View
    """The game as it now stands, which may be ahead of what is on show."""
    narrator: Narrator
    told: int
    """How many of the view's events have been shown."""
    fight: AnyFight
    track: Sequence[Tick]
    before: AnyFight
    """The moment before, to show what has just changed."""
    event: Event | None = None
    """The event being played, if any."""
    acting: int = NOBODY
    aimed: tuple[int, ...] = ()
    blow: Event | None = None
    """The latest blow that landed on a body part."""
    last_targets: Mapping[int, int] = field(default_factory=dict)
    """For each combatant, the foe that it was last seen to target."""
    reduced_motion: bool = False
    """Health bars neither flash nor drain."""
    endangered: tuple[int, ...] = ()
    """Those of `aimed` whom an order of their own side would strike."""
    menu: bool = False
    """The player is choosing an order."""
    hinted: bool = False
    odds: Odds | None = None
    """The odds of the highlighted menu line, against the last of `aimed`."""
    subject: int = NOBODY
    """Whom to show in detail, if not the target."""
    rule: str = ""
    """The rule of the highlighted menu line."""
    latest_roll: Event | None = None
    seconds: float = 0
    """How long the event stays on show."""
    order: Order | None = None
    """What the highlighted menu line would come to, if it is open."""
    zone: int = 0
    """The zone that the highlighted menu line would move to or strike."""
    other_zones: tuple[int, ...] = ()
    """Any more that it would strike or change."""
    notes: Mapping[int, str] = field(default_factory=dict)
    """A few words to show beside a combatant, such as who plays it."""
    chat: Sequence[LoggedChat] = ()

    @property
    def rules(self) -> AnyRuleSet:
        return self.view.rules

    @property
    def in_focus(self) -> int:
        return next((who for who in (self.subject, *self.aimed[-1:], self.acting) if who != NOBODY), NOBODY)

    def lost(self, who: int) -> int:
        """The health that someone has just lost."""
        if who >= len(self.before.combatants):
            return 0
        lost: int = self.before.combatants[who].health - self.fight.combatants[who].health
        return max(0, lost)

    def is_masked(self, who: int) -> bool:
        """Whether the game master keeps its figures from the viewer."""
        return self.fight.combatants[who].side in self.view.viewer.masked

    def intent(self, who: int) -> Order | None:
        return self.view.viewer.intent(self.rules, self.fight, who)

    def timing(self) -> Timing | None:
        """Where the highlighted order would fall in the round, if that is a matter of dice."""
        if not (self.menu and self.order and self.acting != NOBODY):
            return None
        return self.rules.timing(self.fight, self.acting, self.order)

    def status(self, who: int) -> str:
        return status_of(self.rules, self.fight.combatants[who], self.narrator)

    def passing_conditions(self, who: int) -> list[str]:
        """Its conditions, less the relics that it always has, which would crowd them out."""
        effects, conditions = self.rules.effects, self.fight.combatants[who].conditions
        return [name for name in conditions if not (name in effects and effects[name].rule.endswith(".relic"))]

    def own_conditions(self, who: int) -> list[str]:
        """Those of them that the ground does not give. The ground is written over its zone."""
        effects = self.rules.effects
        return [name for name in self.passing_conditions(who) if name not in effects or effects[name].ends != "zone"]

    def brief_status(self, who: int) -> str:
        """The same in a short word, unless it is dying."""
        combatant = self.fight.combatants[who]
        key = f"field-{combatant.status}"
        if critical_condition(self.rules, combatant) or not self.narrator.say.has(key):
            return self.status(who)
        return self.narrator.phrase(Phrase(key, who))

    def health_in_writing(self, who: int) -> str:
        """`5/7`, or a rough word if its figures are hidden."""
        combatant = self.fight.combatants[who]
        if not self.is_masked(who):
            return f"{combatant.health}/{combatant.max_health}".replace("-", "−")
        return rough_health(combatant, self.narrator)

    def colour(self, who: int) -> str:
        return f"${self.fight.combatants[who].side}"


class MomentPane(Pane):
    moment: Moment

    def show(self, moment: Moment) -> None:
        self.moment = moment
        self.redraw()
