"""The messages that move a table's play on, and who may send each."""

from tui.table import messages
from tui.table.messages import GAME_MASTER_SEAT
from tui.table.seating import Seating, refusal
from tui.table.shared_fight import Holder, SharedFight
from tui.table.shared_play import SharedPlay

FightMessage = messages.GiveOrder | messages.TakeBack | messages.GiveDie | messages.UseHand | messages.Undo
PlayMessage = FightMessage | messages.Start | messages.Decide


def holders_of(seating: Seating) -> dict[str, Holder]:
    return {seat: Holder(m.number, m.types_dice, m.turned_off) for seat, m in seating.playing().items()}


class TableMove:
    """One message, and all that the AI then plays. It is given copies, so it can be made on another thread."""

    def __init__(self, play: SharedPlay, seating: Seating, undo_agreed: tuple[int, ...]) -> None:
        self.play, self.undo_agreed, self._seating = play, undo_agreed, seating
        self.begins_fight = False

    def make(self, number: int, message: PlayMessage | None) -> None:
        """With no message, the fight only follows a change of seats. Raises `BadAnswer`."""
        self._follow_seats()
        if isinstance(message, messages.Start | messages.Decide):
            self._move_on(number, message)
        elif message:
            self._fight(number, message)
        self._follow_seats()

    def _follow_seats(self) -> None:
        self._seating.keep_seats(self.play.heroes())
        if self.play.fight:
            self.play.fight.seat(holders_of(self._seating))

    def _fight(self, number: int, message: FightMessage) -> None:
        fight = self.play.fight
        if fight is None:
            raise refusal("not-begun")
        match message:
            case messages.GiveOrder():
                fight.give_order(number, message.serial, message.who, message.order, message.group)
            case messages.TakeBack():
                fight.take_back(number, message.serial, message.who)
            case messages.GiveDie():
                fight.give_die(number, message.serial, message.face)
            case messages.UseHand():
                if number != self._seating.game_master:
                    raise refusal("game-master-only")
                fight.act(message.act)
            case messages.Undo():
                self._vote_on_undo(fight, number, message.agree)

    def _vote_on_undo(self, fight: SharedFight, number: int, agree: bool) -> None:
        if not self._seating.seats_of(number):
            raise refusal("seated-only")
        self.undo_agreed = tuple(dict.fromkeys((*self.undo_agreed, number))) if agree else ()
        if agree and (self._seating.undo_needs() <= set(self.undo_agreed) or not fight.decisions):
            # Seats may have changed hands freely since the end.
            self.begins_fight = self.play.stage == "over"
            self.play.undo(free=number == self._seating.game_master)

    def _move_on(self, number: int, message: messages.Start | messages.Decide) -> None:
        play, seating = self.play, self._seating
        is_owner, had_a_fight = number == seating.record.owner, play.fight
        if isinstance(message, messages.Decide) or (play.journey and play.stage == "over"):
            if number not in seating.deciders():
                raise refusal("seated-only")
            if isinstance(message, messages.Decide):
                play.decide(message.serial, message.choice, is_owner)
            else:
                play.go_on()
        elif play.stage != "lobby" and not play.finished:
            raise refusal("begun")
        elif not is_owner:
            raise refusal("owner-only")
        elif not seating.playing().keys() - {GAME_MASTER_SEAT}:
            raise refusal("nobody-seated")
        else:
            play.begin(list(seating.record.holders))
        self.begins_fight = play.fight is not None and play.fight is not had_a_fight
