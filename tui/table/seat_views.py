"""What each member of a table is told of its present state."""

from functools import cached_property

from content.i18n.localized_text import Text
from content.table_rules import table_rules_of
from engine.core.fight import ENEMIES
from engine.core.viewer import Viewer
from tui.table.concealment import Concealer, with_words
from tui.table.feed import MOST_FRAMES, Picture, Questions
from tui.table.messages import GAME_MASTER_SEAT, Declared, JourneyUpdate, MemberInfo, Room, SeatInfo
from tui.table.seating import Seating
from tui.table.shared_play import SharedPlay


class SeatViews:
    """It is made for one state, and works out each viewer's picture once."""

    def __init__(self, long_code: str, seating: Seating, play: SharedPlay, undo_agreed: tuple[int, ...]) -> None:
        self._long_code, self._seating, self._play, self._undo_agreed = long_code, seating, play, undo_agreed
        self._fight, self._heroes = play.fight, play.heroes()
        self._awaited = play.fight.awaited if play.fight else []
        self._pictures: dict[Viewer, Picture] = {}

    @cached_property
    def journey(self) -> JourneyUpdate | None:
        """It is the same for everyone."""
        play, journey = self._play, self._play.journey
        if journey is None:
            return None
        return JourneyUpdate(serial=play.moves, journey=journey.in_sight, on_the_road=play.stage == "road")

    def room(self, code: str, number: int, thinking: bool) -> Room:
        seating, record = self._seating, self._seating.record
        member, listed = seating.member(number), {*seating.present, *record.holders.values(), record.owner}
        names: dict[str, Text | None] = {**self._heroes, ENEMIES: None, GAME_MASTER_SEAT: None}
        voters = seating.undo_needs() if self._undo_agreed else set()
        return Room(
            code=code,
            long_code=self._long_code if number == record.owner else "",
            title=self._play.title,
            rules=self._play.rules,
            stage=self._play.stage,
            journey=self._play.definition is not None,
            you=number,
            owner=record.owner,
            members=[
                MemberInfo(each.number, each.name, each.number in seating.present, each.ai_plays, each.types_dice)
                for each in record.members
                if each.number in listed
            ],
            seats=[
                SeatInfo(seat, name, record.holders.get(seat), not why_not, why_not == "one-side-only")
                for seat, name in names.items()
                for why_not in [seating.why_not_take(member, seat)]
            ],
            choosing=[] if thinking else sorted({each.member for each in self._awaited}),
            deciders=sorted(seating.deciders()) if self._play.definition else [],
            undo_agreed=list(self._undo_agreed),
            undo_awaited=sorted(voters - set(self._undo_agreed)),
            admits_newcomers=record.admits_newcomers,
            figures_hidden=record.figures_hidden,
            thinking=thinking,
        )

    def picture(self, number: int) -> Picture:
        viewer = self._viewer(number)
        if viewer not in self._pictures:
            self._pictures[viewer] = self._picture(viewer)
        return self._pictures[viewer]

    def questions(self, number: int) -> Questions:
        assert self._fight is not None
        game, viewer = self._fight.game, self._viewer(number)
        concealer = Concealer(game.rules, viewer)
        known = [each for each in self._awaited if game.fight.combatants[each.request.who].side in viewer.sides]
        own = [each for each in known if each.member == number]
        return Questions(
            asked=[seen for each in own if (seen := concealer.request(each.request, game.fight))],
            step=own[0].step if own else None,
            declared=self._declared(viewer),
            choosing=[each.request.who for each in known],
        )

    def _viewer(self, number: int) -> Viewer:
        return self._seating.viewer(self._seating.member(number))

    def _declared(self, viewer: Viewer) -> list[Declared]:
        assert self._fight is not None
        everyone, orders = self._fight.game.fight.combatants, sorted(self._fight.early_orders.items())
        return [Declared(who, early.order) for who, early in orders if everyone[who].side in viewer.sides]

    def _picture(self, viewer: Viewer) -> Picture:
        assert self._fight is not None
        assert self._play.set_up is not None
        game, rules = self._fight.game, self._fight.game.rules
        concealer = Concealer(rules, viewer)
        fight = concealer.fight(game.fight)
        for each in self._declared(viewer):
            table_rules_of(rules.id).show_order(fight, each.who, each.order)
        frames = [frame.fight for frame in self._fight.frames if viewer.sees(frame.event)][-MOST_FRAMES:]
        return Picture(
            with_words(self._play.set_up.playbill, game.fight),
            viewer,
            fight,
            viewer.track(rules, game.fight),
            concealer.events(game.events, game.fight),
            concealer.journal(game.journal, game.fight),
            [(concealer.fight(frame), viewer.track(rules, frame)) for frame in frames],
            all_labels=concealer.knows_all,
        )
