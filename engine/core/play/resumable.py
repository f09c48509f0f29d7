"""A fight that runs until someone must be asked, and can be saved, copied and taken up again there."""

from typing import Generic, Self

from msgspec import Struct

from engine.core.events import Event
from engine.core.fight import SIDES, F, Outcome, Side
from engine.core.hand.hand import hand_of
from engine.core.orders import Request
from engine.core.play.journal import Answer, Unanswered
from engine.core.play.recorder import Recorder
from engine.core.play.script import Script
from engine.core.policy import Controllers, Player
from engine.core.ruleset import RuleSet


class Snapshot(Struct, Generic[F], frozen=True):
    """A game as data. Taking it up again runs only the step that was waiting, never the whole fight."""

    seed: str
    """As text, because JSON numbers lose digits in many readers."""
    script: Script
    opening: F
    fight: F
    """The fight before the step that is waiting."""
    journal: list[Answer]
    events: list[Event]
    """The events before that step."""
    table: tuple[Side, ...] = ()
    """The sides whose dice are typed."""
    table_ids: tuple[str, ...] = ()
    """The combatants whose dice are typed, whatever their side's."""
    typed_since: int = 0
    master: bool = False


class ResumableGame(Generic[F]):
    """Keeps the fight as it stood before the step that is waiting, and runs that step again to go on."""

    def __init__(
        self,
        rules: RuleSet[F],
        opening: F,
        seed: int,
        controllers: Controllers,
        script: Script | None = None,
        table: tuple[str, ...] = (),
        master: bool = False,
    ) -> None:
        """The dice of the sides and the combatants' ids in `table` are asked for, and given through `roll`.

        With `master`, there is a game master: see `act`.
        """
        self.rules = rules
        self.opening = opening
        self.seed = seed
        self._before_step = opening.copy()
        self._events_before_step = 0
        self._referee = Recorder(rules, opening.copy(), seed, controllers, script or Script())
        self._referee.at_the_table = table
        self.master = master

    @classmethod
    def restored(cls, rules: RuleSet[F], snapshot: Snapshot[F], controllers: Controllers) -> Self:
        """The game of a snapshot. `run` brings it back to its question."""
        table = (*snapshot.table, *snapshot.table_ids)
        game = cls(rules, snapshot.opening, int(snapshot.seed), controllers, snapshot.script, table)
        game.master, game._referee.typed_since = snapshot.master, snapshot.typed_since
        game._before_step, game._events_before_step = snapshot.fight.copy(), len(snapshot.events)
        game._referee.fight = snapshot.fight.copy()
        game._referee.events, game._referee.journal = list(snapshot.events), list(snapshot.journal)
        return game

    def snapshot(self) -> Snapshot[F]:
        events = self.events[: self._events_before_step]
        journal = list(self.journal)
        sides = tuple([side for side in SIDES if side in self.table])
        ids = tuple([who for who in self.table if who not in SIDES])
        at_the_table = sides, ids, self._referee.typed_since, self.master
        return Snapshot(str(self.seed), self.script, self.opening, self._before_step, journal, events, *at_the_table)

    def fork(self) -> Self:
        """A game at the same point, which can be played on without touching this one."""
        twin = self.restored(self.rules, self.snapshot(), self._referee.controllers)
        twin.turn_off(self._referee.turned_off)
        twin.run()
        return twin

    @property
    def table(self) -> tuple[str, ...]:
        return self._referee.at_the_table

    @property
    def master(self) -> bool:
        """Whether there is a game master, who is the controller under `MASTER` or else the nameless player."""
        return self._referee.has_master

    @master.setter
    def master(self, present: bool) -> None:
        self._referee.has_master = present and hand_of(self.rules) is not None

    @property
    def fight(self) -> F:
        return self._referee.fight

    @property
    def events(self) -> list[Event]:
        return self._referee.events

    @property
    def journal(self) -> list[Answer]:
        return self._referee.journal

    @property
    def script(self) -> Script:
        return self._referee.script

    @property
    def request(self) -> Request | None:
        return self.fight.request

    @property
    def outcome(self) -> Outcome | None:
        return self.fight.outcome

    def turn_off(self, questions: frozenset[str]) -> None:
        """From now on, have these optional questions answered sensibly rather than asked."""
        self._referee.turned_off = questions

    def run(self) -> None:
        """Play on to the player's next question or to the end."""
        referee = self._referee
        referee.start_afresh(self._before_step.copy())
        del referee.events[self._events_before_step :]
        # Copying a crowd after every step is only worth its cost if someone can be asked.
        may_stop = bool(self.table) or self.master or self._has_a_player()
        try:
            while referee.fight.outcome is None:
                referee.step()
                if may_stop or referee.fight.outcome:
                    self._before_step, self._events_before_step = referee.fight.copy(), len(referee.events)
        except Unanswered:
            pass

    def _has_a_player(self) -> bool:
        controllers = self._referee.controllers
        return any(side not in controllers for side in SIDES) or any(
            isinstance(c, Player) for c in controllers.values()
        )
