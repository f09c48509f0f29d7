"""An order being put together: where the player is in the menus, and which line to highlight."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Self

from msgspec.structs import replace

from engine.core.actions import MOVE, AnyAction
from engine.core.areas import caught_by
from engine.core.events import Phrase
from engine.core.fight import UP
from engine.core.hand.ruling import GO_ON, RULING
from engine.core.legality import why_illegal
from engine.core.menu import Choice, Menu
from engine.core.orders import Advice, Order
from engine.core.play.game import Game
from engine.core.ruleset import AnyRuleSet
from engine.core.tactics.bosses import is_warded


@dataclass(frozen=True)
class ActionGroup:
    """Actions folded into one line."""

    id: str
    choices: list[Choice]

    @property
    def refusal(self) -> Phrase | None:
        return self.choices[0].refusal


MenuLine = Choice | ActionGroup


def _is_complete(line: MenuLine) -> bool:
    return isinstance(line, Choice) and line.complete


class OrderSelection:
    def __init__(self, menu: Menu, advice: Advice) -> None:
        """Each menu first highlights the line that leads to the advised order, or the nearest to it."""
        self.menu = menu
        self.advice = advice
        self._earlier_menus: list[tuple[list[MenuLine], int]] = []
        self.picked: list[MenuLine] = []
        """The lines picked so far."""
        self.lines = self._following(None)
        if len(self.lines) == 1:
            only = self._past_single_lines(self.lines[0])
            self.lines = [only] if _is_complete(only) else self._following(only)

    @classmethod
    def of(cls, game: Game[Any]) -> Self:
        """For the order that a game is waiting for."""
        return cls.usual(game.rules, game.menu())

    @classmethod
    def usual(cls, rules: AnyRuleSet, menu: Menu, assist: bool = False) -> Self:
        """It highlights the last order if that struck a foe and spent nothing, or else the plain answer.

        With `assist`, it highlights the veteran's choice.
        """
        fight, actor, question = menu.fight, menu.actor, menu.question
        about = fight.request.about if fight.request else None
        if question is RULING:
            return cls(menu, Advice(GO_ON))
        if assist and (advise := rules.ai.advisers.get(question.id)):
            return cls(menu, advise(fight, actor, about)[0])
        plain = rules.ai.plain[question.id](fight, actor, about)
        is_futile = any(is_warded(fight, fight.combatants[who]) for who in plain.targets)
        selection = cls(menu, Advice(replace(plain, targets=()) if is_futile else plain))
        last = None if question.lesser else rules.previous_order(fight, actor.index)
        # When the plain answer is no attack, such as coming up for air, it is the more pressing.
        if last and plain.targets and last.thing not in rules.supplies(fight, actor.index):
            again = selection.repeated(last)
            if again and again.targets and all(selection._is_open_to_blows(who) for who in again.targets):
                selection.advice = Advice(again)
        return selection

    def _is_open_to_blows(self, who: int) -> bool:
        other = self.menu.fight.combatants[who]
        return bool(other.side != self.menu.actor.side and other.status == UP and not is_warded(self.menu.fight, other))

    def action(self, order: Order) -> AnyAction:
        return self.menu.question.by_verb[order.verb]

    def pick(self, index: int) -> Order | None:
        """The order, if this line completes it. Otherwise `lines` are now those that follow.

        A menu that would have a single line is skipped.
        """
        line = self._past_single_lines(self.lines[index])
        if isinstance(line, Choice) and line.complete:
            return line.order
        self._earlier_menus.append((self.lines, index))
        self.picked.append(line)
        self.lines = self._following(line)
        return None

    def order_given_by(self, line: MenuLine) -> Order | None:
        """The order that picking an open line would give at once, with no further menu."""
        last = self._past_single_lines(line)
        return last.order if isinstance(last, Choice) and last.complete else None

    def _past_single_lines(self, line: MenuLine) -> MenuLine:
        while not _is_complete(line) and (only := self._only_line(self._following(line))):
            line = only
        return line

    def _only_line(self, lines: list[MenuLine]) -> MenuLine | None:
        """The line to take without asking, if the menu leaves no choice."""
        first = lines[0]
        if isinstance(first, ActionGroup):
            return first if len(lines) == 1 else None
        if first.picks == "area":
            return None  # A zone is always shown before it is struck, with any ally who stands in it.
        if len(lines) == 2 and first.picks == "target" and not first.refusal:
            # Stopping a volley early sends its other bolts at the same target, so that is no other choice.
            stops = isinstance(lines[1], Choice) and lines[1].picks == "enough"
            return first if stops and len(set(first.order.targets)) == 1 else None
        return first if len(lines) == 1 else None

    def back(self) -> int:
        """Return to the menu before, and say which of its lines had been picked."""
        self.picked.pop()
        self.lines, index = self._earlier_menus.pop()
        return index

    @property
    def follows_advice(self) -> bool:
        return all(lines[index] is self._best(lines, self.advice.order) for lines, index in self._earlier_menus)

    def default_index(self) -> int:
        return self.lines.index(self._best(self.lines, self.advice.order))

    def completed(self, line: MenuLine, towards: Order | None = None) -> Order:
        """The order that Enter alone would make of an open line."""
        while isinstance(line, ActionGroup) or not line.complete:
            line = self._best(self._following(line), towards or self.advice.order)
        return line.order

    def repeated(self, order: Order) -> Order | None:
        """An earlier order as it can be given now: unchanged, or else at another target.

        One that is aimed at a zone is not repeated if it would now strike an ally, or nobody.
        """
        menu = self.menu
        if why_illegal(menu.fight, menu.question, menu.actor, order):
            same = (c for c in menu.choices() if (c.order.verb, c.order.thing) == (order.verb, order.thing))
            choice = next(same, None)
            if not (choice and order.targets) or choice.refusal:
                return None
            order = self.completed(choice, order)
        caught = caught_by(menu, order)
        return None if caught.zone and (caught.endangered or not caught.meant) else order

    def _following(self, line: MenuLine | None) -> list[MenuLine]:
        if isinstance(line, ActionGroup):
            return list(line.choices)
        choices = self.menu.choices(line)
        if choices[0].picks == "part" and self.menu.fight.combatants[choices[0].order.targets[-1]].is_shapeless:
            return [choice for choice in choices if not choice.refusal]
        if choices[0].picks in ("part", "area"):
            return list(choices)
        choices.sort(key=lambda choice: (bool(choice.refusal), choice.order.zone if choice.picks == "zone" else 0))
        return list(self._folded(choices))

    def _folded(self, choices: list[Choice]) -> Iterator[MenuLine]:
        groups: dict[str, list[Choice]] = {}
        for choice in choices:
            groups.setdefault(self.action(choice.order).group if choice.picks == "action" else "", []).append(choice)
        for choice in choices:
            name = self.action(choice.order).group if choice.picks == "action" else ""
            if not name or len(groups[name]) == 1:
                yield choice
            elif choice is groups[name][0]:
                yield ActionGroup(name, groups[name])

    def _best(self, lines: list[MenuLine], wanted: Order) -> MenuLine:
        return min((line for line in lines if not line.refusal), key=lambda line: self._distance(line, wanted))

    def _distance(self, line: MenuLine, wanted: Order) -> tuple[int, ...]:
        """How far a line is from the order wanted: the least is highlighted."""
        if isinstance(line, ActionGroup):
            return min(self._distance(choice, wanted) for choice in line.choices if not choice.refusal)
        order = line.order
        same_action = (order.verb, order.thing) == (wanted.verb, wanted.thing)
        if line.picks == "action":
            # The move leads to an action that is out of reach from here, or is wanted from another zone.
            if same_action and order.verb != MOVE and wanted.zone not in (0, self.menu.actor.zone):
                return (0 if self.completed(line, wanted).zone == wanted.zone else 2,)
            return (0 if same_action else 1 if order.verb == MOVE and wanted.zone else 3,)
        if line.picks == "zone":
            return (order.zone != wanted.zone, abs(order.zone - self._nearest_foe()))
        if line.picks == "area":
            caught = caught_by(self.menu, order)
            advised = same_action and caught_by(self.menu, wanted).zone == order.area
            standing = sum(self.menu.fight.combatants[who].status == UP for who in caught.meant)
            return (not advised, len(caught.endangered), -standing, -len(caught.meant))
        if line.picks == "part":
            return (order.part != wanted.part,)
        if line.picks == "enough":
            return (0 if same_action and order.targets == wanted.targets else 3,)
        target, place = self.menu.fight.combatants[order.targets[-1]], len(order.targets) - 1
        aim = self.action(order).aim(self.menu.fight, self.menu.actor, order.thing)
        for_friends, friend = bool(aim and (aim.at == "ally" or aim.or_self)), target.side == self.menu.actor.side
        advised = wanted.targets[place : place + 1] == (target.index,) and (same_action or not order.zone)
        if friend != for_friends and not (advised and same_action):
            return (4,)
        if friend:
            return (
                1 if advised and same_action else 2,
                target.health - target.max_health,
                target is not self.menu.actor,
            )
        return (
            1 if advised else 2,
            target.status != UP,
            is_warded(self.menu.fight, target),
            order.targets.count(target.index),
            bool(order.zone),
            target.health,
        )

    def _nearest_foe(self) -> int:
        here = self.menu.actor.zone
        return min(
            (foe.zone for foe in self.menu.fight.foes(self.menu.actor)), key=lambda z: abs(z - here), default=here
        )
