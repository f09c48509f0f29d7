"""Who is at a table, who holds which seat, and who may change that."""

from collections.abc import Collection, Mapping
from contextlib import suppress

from content.i18n.localized_text import printable
from engine.core.events import Phrase
from engine.core.fight import ENEMIES, PARTY, Side
from engine.core.orders import IllegalOrder
from engine.core.viewer import GAME_MASTER, SPECTATOR, Viewer
from saves.tables import SeatingRecord, TableMember
from tui.table.messages import GAME_MASTER_SEAT, LONGEST_NAME, Farewell, Hello

MOST_MEMBERS = 24


def refusal(key: str, limit: int = 0) -> IllegalOrder:
    return IllegalOrder(Phrase(f"table-{key}", limit=limit))


def tidied(text: str) -> str:
    """A user's text, with nothing in it that a terminal would obey."""
    return printable(" ".join(text.split()))


def checked_name(typed: str, taken: Collection[str]) -> str:
    """Raises `IllegalOrder`."""
    if len(typed) > LONGEST_NAME:
        raise refusal("name-too-long", LONGEST_NAME)
    if (name := tidied(typed)) and name.casefold() in map(str.casefold, taken):
        raise refusal("name-taken")
    return name


class Seating:
    """It changes the record that it is given. A method that refuses raises `IllegalOrder`."""

    def __init__(self, record: SeatingRecord, present: Collection[int], begun: bool) -> None:
        """`present` are the numbers of those who are connected. Once a fight has `begun`, there are secrets to keep."""
        self.record, self.present, self.begun = record, present, begun

    @property
    def game_master(self) -> int | None:
        return self.record.holders.get(GAME_MASTER_SEAT)

    def member(self, number: int) -> TableMember:
        for member in self.record.members:
            if member.number == number:
                return member
        raise refusal("no-such-member")

    def seats_of(self, number: int) -> list[str]:
        return [seat for seat, holder in self.record.holders.items() if holder == number]

    def playing(self) -> dict[str, TableMember]:
        """By seat, those whom the fight waits for: the holders, but for any whom the AI stands in for."""
        holders = {seat: self.member(number) for seat, number in self.record.holders.items()}
        return {seat: member for seat, member in holders.items() if not member.ai_plays}

    def deciders(self) -> set[int]:
        """On the road: the owner, the game master and whoever holds a hero."""
        return {self.record.owner, *(number for seat, number in self.record.holders.items() if seat != ENEMIES)}

    def undo_needs(self) -> set[int]:
        """Whose yes an undo needs: the game master's, or with none every player's."""
        playing = self.playing()
        master = playing.get(GAME_MASTER_SEAT)
        return {master.number} if master else {member.number for member in playing.values()}

    def keep_seats(self, heroes: Collection[str]) -> None:
        """Free the seat of any other hero."""
        for seat in self.record.holders.keys() - {GAME_MASTER_SEAT, ENEMIES, *heroes}:
            self.free(seat)

    def viewer(self, member: TableMember) -> Viewer:
        """Watchers follow the party, unless that would let its opponent spy through a second connection."""
        if member.number == self.game_master:
            return GAME_MASTER
        masked: tuple[Side, ...] = (ENEMIES,) if self.record.figures_hidden and member.side != ENEMIES else ()
        if member.side is None and self._has_a_player(ENEMIES):
            return Viewer(SPECTATOR.sides, masked)
        return Viewer((member.side or PARTY,), masked)

    def admit(self, hello: Hello) -> TableMember | Farewell:
        record = self.record
        if hello.identity in record.removed:
            return "removed"
        member = next((member for member in record.members if member.identity == hello.identity), None)
        if member is None:
            if not record.admits_newcomers:
                return "closed"
            if len(record.members) >= MOST_MEMBERS and not self._forget_a_watcher():
                return "full"
            record.last_number += 1
            member = TableMember(record.last_number, hello.identity)
            record.owner = record.owner if record.members else member.number
            record.members.append(member)
        if not member.name:
            with suppress(IllegalOrder):
                self.rename(member, hello.name)
        member.ai_plays = False
        return member

    def rename(self, member: TableMember, name: str) -> None:
        member.name = checked_name(name, [other.name for other in self.record.members if other is not member])

    def why_not_take(self, member: TableMember, seat: str) -> str:
        """The end of a message's key, or nothing. In mid-fight, a seat with secrets is the owner's to give."""
        if seat in self.record.holders:
            return "seat-taken"
        side, is_owner = side_of(seat), member.number == self.record.owner
        if side == ENEMIES:
            has_secrets = self.begun or self.record.figures_hidden
        else:
            has_secrets = side is None or (self.begun and self._has_a_player(ENEMIES))
        entitled = is_owner or member.number == self.game_master or (side is not None and member.side == side)
        return self._why_not_hold(member, seat) or ("ask-the-owner" if has_secrets and not entitled else "")

    def take(self, member: TableMember, seat: str) -> None:
        if why_not := self.why_not_take(member, seat):
            raise refusal(why_not)
        self._give(member, seat)

    def hand_over(self, seat: str, number: int | None) -> None:
        if number is None:
            self.free(seat)
        elif why_not := self._why_not_hold(self.member(number), seat):
            raise refusal(why_not)
        else:
            self._give(self.member(number), seat)

    def free(self, seat: str) -> None:
        self.record.holders.pop(seat, None)
        if seat == GAME_MASTER_SEAT:
            self._unseat_game_master()

    def let_ai_play(self, by: TableMember, number: int) -> None:
        owner = self.record.owner
        if by.number != owner and (owner in self.present or not self.seats_of(by.number)):
            raise refusal("owner-only")
        if number in self.present:
            raise refusal("not-away")
        self.member(number).ai_plays = True

    def dismiss(self, member: TableMember) -> None:
        """If the owner goes, the table passes to whoever came next, and if possible to someone who is there."""
        record = self.record
        for seat in self.seats_of(member.number):
            self.free(seat)
        record.members.remove(member)
        if record.owner == member.number and record.members:
            record.owner = min(record.members, key=lambda other: other.number not in self.present).number

    def remove(self, member: TableMember) -> None:
        self.dismiss(member)
        self.record.removed = [*self.record.removed[1 - MOST_MEMBERS :], member.identity]
        self.record.admits_newcomers = False

    def begin_fight(self) -> None:
        sides: Mapping[int, Side | None] = {
            number: side_of(seat) for seat, number in self.record.holders.items() if number != self.game_master
        }
        for member in self.record.members:
            member.side = sides.get(member.number)
        self.begun = True

    def _why_not_hold(self, member: TableMember, seat: str) -> str:
        side = side_of(seat)
        if side is None:
            in_a_duel = self.begun and member.side and self._has_a_player(PARTY) and self._has_a_player(ENEMIES)
            return "one-side-only" if in_a_duel else ""
        if member.number == self.game_master:
            return ""
        known = {member.side if self.begun else None, *map(side_of, self.seats_of(member.number))}
        return "one-side-only" if known - {None, side} else ""

    def _give(self, member: TableMember, seat: str) -> None:
        if seat == GAME_MASTER_SEAT and self.game_master not in (None, member.number):
            self.free(seat)
        self.record.holders[seat] = member.number
        if self.begun and member.number != self.game_master:
            member.side = side_of(seat)

    def _unseat_game_master(self) -> None:
        """Only a game master may hold both sides. Hidden figures stay so, until the next one shows them."""
        holders = self.record.holders
        for member in self.record.members:
            sides = {side_of(seat) for seat in self.seats_of(member.number)}
            if len(sides) > 1:
                del holders[ENEMIES]
            if sides and self.begun:
                member.side = PARTY if PARTY in sides else ENEMIES

    def _has_a_player(self, side: Side) -> bool:
        return any(member.side == side and member.number != self.game_master for member in self.record.members)

    def _forget_a_watcher(self) -> bool:
        kept = {*self.present, *self.record.holders.values(), self.record.owner}
        gone = next((member for member in self.record.members if member.number not in kept), None)
        if gone:
            self.record.members.remove(gone)
        return gone is not None


def side_of(seat: str) -> Side | None:
    return None if seat == GAME_MASTER_SEAT else ENEMIES if seat == ENEMIES else PARTY
