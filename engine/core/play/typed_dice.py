"""Dice that do not come from the seed: those of a script, and those rolled at the table and typed in."""

from typing import Any, NoReturn

from msgspec.structs import replace

from engine.core.dice import Purpose
from engine.core.fight import SIDES, Combatant, F
from engine.core.orders import DIE, IllegalOrder, Request
from engine.core.play.die_prompts import checked_face, spread
from engine.core.play.journal import Answer, Unanswered
from engine.core.play.script import Script, ScriptError
from engine.core.play.telling import TellingReferee
from engine.core.policy import Controllers
from engine.core.ruleset import RuleSet

HIT_POINTS = "hp"
"""The purpose of the dice that are never asked for."""
INITIATIVE = "initiative"


class TypedDiceReferee(TellingReferee[F]):
    """A face comes from the script, else the journal, else the table if its roller types dice, else the seed."""

    def __init__(self, rules: RuleSet[F], fight: F, seed: int | str, controllers: Controllers, script: Script) -> None:
        super().__init__(rules, fight, seed, controllers)
        self.script = script
        self.journal: list[Answer] = []
        self.at_the_table: tuple[str, ...] = ()
        """The sides, and the ids of the combatants, whose dice are rolled at the table and typed in."""
        self.typed_since = 0
        """How many dice had been rolled when that last changed."""

    def start_afresh(self, fight: F) -> None:
        super().start_afresh(fight)
        self._typed_as: dict[str, bool] = {}
        """The fields of the next `Roll` that say how it was typed in."""
        self._rest_of_total: list[int] = []
        self._stopped: F | None = None
        """The fight as it stood when a die was found to be missing."""

    def _before_die(self, who: str) -> None:
        """Called wherever a die could be asked for."""

    def _before_event(self, who: int, target: int) -> None:
        if self._stopped:
            self._stop_for_die(who, target)

    def _face(self, who: str, purpose: Purpose, sides: int) -> int:
        if self._stopped:
            return 1
        if self._rest_of_total:
            face: int | None = self._rest_of_total.pop(0)
        else:
            self._before_die(who)
            face = self._scripted_face(who, purpose, sides) or self._typed_face(who, purpose, sides)
        if face is None:
            face = super()._face(who, purpose, sides)
        else:
            self.fight.rolled += 1
        self._shown.append(face)
        return face

    def _scripted_face(self, who: str, purpose: Purpose, sides: int) -> int | None:
        line = self.script.next(self.fight, "dice", f"{who}.{purpose.name}") if self.script.dice else None
        if line is None:
            return None
        try:
            face = checked_face(int(line.value), sides)
        except IllegalOrder as error:
            raise ScriptError(line, error.reason, self.fight.round) from error
        self.script.use(self.fight, line)
        return face

    def _roller(self, who: str) -> Combatant:
        """A side's die is asked of its first member who types dice."""
        named: list[Combatant] = [c for c in self.fight.combatants if who in (c.id, c.side)]
        return next((c for c in named if self._types_dice(c)), named[0])

    def _types_dice(self, who: Combatant) -> bool:
        return who.id in self.at_the_table or who.side in self.at_the_table

    def _typed_face(self, who: str, purpose: Purpose, sides: int) -> int | None:
        """None for a die that the seed gives. The journal says which were typed: `at_the_table` may have changed."""
        fight, journal = self.fight, self.journal
        serial = fight.answered
        if serial < len(journal):
            answer = journal[serial]
            if answer.rolled > fight.rolled:
                return None
            die = self._prompt(who, purpose, sides)
            each_die = (sides, *die.more)[: answer.dice or 1]
            roller = fight.combatants[answer.who] if answer.who < len(fight.combatants) else None
            if roller and who in (roller.id, roller.side) and len(each_die) <= answer.face <= sum(each_die):
                fight.answered = serial + 1
                face, *self._rest_of_total = spread(answer.face, each_die)
                if answer.dice or answer.unread:
                    self._typed_as = {"summed": bool(answer.dice), "unread": answer.unread}
                return face
        if not self.at_the_table or fight.rolled < self.typed_since or purpose.name == HIT_POINTS:
            return None
        if not self._types_dice(asked := self._roller(who)):
            return None
        del journal[serial:]
        # The step goes on to its next event, on made-up faces, to learn whom the roll is against.
        self._stopped = fight.copy()
        self._stopped.request = Request(serial, asked.index, DIE, die=self._prompt(who, purpose, sides))
        return 1

    def _stop_for_die(self, *concerned: int) -> NoReturn:
        """Go back to the die that is missing. `concerned` are the two in the event that would have told of it."""
        assert self._stopped is not None
        self.fight, self._stopped = self._stopped, None
        request = self.fight.request
        assert request is not None
        assert request.die is not None
        others = [who for who in concerned if who != request.who and who < len(self.fight.combatants)]
        if (
            request.who in concerned
            and others
            and request.die.purpose != INITIATIVE
            and request.die.roller not in SIDES
        ):
            self.fight.request = replace(request, die=replace(request.die, against=others[0]))
        raise Unanswered

    def _record_roll(self, *roll: Any) -> None:
        super()._record_roll(*roll)
        if self._typed_as and self.rolls:
            self.rolls[-1], self._typed_as = replace(self.rolls[-1], **self._typed_as), {}
