"""What a rule set gives, for the field rules to act through it."""

from typing import Generic

from engine.core.events import EventType
from engine.core.fight import C, F
from engine.core.referee import Referee


class FieldHooks(Generic[F, C]):
    def can_act(self, who: C) -> bool:
        """Whether it can keep up a guard or a wind-up. Nobody can who is not up."""
        return who.bars_the_way

    def can_stand_in(self, fight: F, who: C, zone: int) -> bool:
        """False if something that only the rule set knows of keeps it from being pushed there."""
        return True

    def hurt(
        self, referee: Referee[F], target: C, damage: int, element: str, how: EventType, by: int, thing: str
    ) -> None:
        """Deal damage that needs no roll to hit, less the target's defences and `bosses.damage_taken`.

        Then tell `how` with `by` (which may be `NOBODY`), the target, `thing` and the damage dealt.
        """
        raise NotImplementedError

    def struck_together(self, fight: F, victims: list[C]) -> list[C]:
        """The order in which to deal with those whom one harm strikes at once."""
        return victims

    def heal(self, fight: F, who: C, points: int) -> int:
        """Returns the points regained. The caller tells of it."""
        raise NotImplementedError

    def afflict(self, referee: Referee[F], target: C, condition: str, rounds: int) -> bool:
        """Give a condition for the next rounds, and say whether it took. The caller tells of it."""
        raise NotImplementedError

    def place(self, referee: Referee[F], who: C, zone: int) -> None:
        """Put someone in a zone against its will: no free attack, and no event."""
        who.zone = zone

    def wins_shove(self, referee: Referee[F], actor: C, target: C) -> bool:
        """Make the roll. The caller tells of the result."""
        raise NotImplementedError

    def after_push(self, referee: Referee[F], by: C, who: C) -> None:
        """Someone has been shoved or pushed, whether or not there was room to give."""

    def terrain_changed(self, fight: F) -> None:
        """`Fight.terrain` is no longer what it was."""

    def resolve_falls(self, referee: Referee[F]) -> None:
        """For a rule set in which nobody falls at once: let those fall whom `hurt` has brought down."""
