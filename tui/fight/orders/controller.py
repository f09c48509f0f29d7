"""Taking one order: the menus, the picker for a body part, and the hint."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache, partial

from textual.content import Content

from content.narrator import Narrator
from content.reports.odds import odds_columns
from content.rulebook.body_diagram import body_of
from engine.core.actions import MOVE
from engine.core.areas import caught_by
from engine.core.menu import Choice
from engine.core.orders import Advice, Order
from engine.core.ruleset import AnyRuleSet
from engine.core.tactics.description import zones_reached_by
from engine.core.tactics.orders import Work
from tui.fight.orders.labels import MenuLabels
from tui.fight.orders.selection import OrderSelection
from tui.fight.panes import body_diagram
from tui.fight.panes.event_pane import Panel
from tui.fight.panes.moment import Moment
from tui.widgets.choices import Choices, Row
from tui.widgets.lines import side_by_side, styled
from tui.widgets.pane import paragraphs

STYLES = {"warning": "bold $warning", "about": "$quiet", "working": "", "prospects": "$primary"}


def _with_notice(notice: str, row: Row) -> list[Content]:
    return [styled(notice, "bold $success"), *row.note()]


class OrderController:
    def __init__(
        self,
        rules: AnyRuleSet,
        selection: OrderSelection,
        choices: Choices,
        give: Callable[[Order], None],
        changed: Callable[[], None],
        veiled: bool = False,
    ) -> None:
        """If `veiled`, the foes' figures are hidden, and so are the odds."""
        request = selection.menu.fight.request
        assert request is not None
        self.selection = selection
        self._request, self._rules, self._body = request, rules, body_of(rules.id)
        self._labels = MenuLabels(rules, selection, veiled)
        self._choices, self._give, self._changed = choices, give, changed
        self._veiled, self._hinted = veiled, False
        self._hint_worth: Callable[[Narrator], str] | None = None
        choices.index = self.selection.default_index()

    @property
    def begun(self) -> bool:
        return bool(self.selection.picked)

    @property
    def rule(self) -> str:
        """The rule of the highlighted line."""
        line = self.selection.lines[self._choices.index]
        return self.selection.action((line if isinstance(line, Choice) else line.choices[0]).order).rule

    @property
    def highlighted_order(self) -> Order | None:
        """What Enter alone would make of the highlighted line, if it is open."""
        line = self.selection.lines[self._choices.index]
        return None if line.refusal else self.selection.completed(line)

    def title(self, narrator: Narrator) -> str:
        return self._labels.title(narrator, self._request)

    def rows(self, narrator: Narrator, notice: str = "") -> Sequence[Row]:
        """A `notice` goes above every line's note."""
        rows = [self._row(index, narrator) for index in range(len(self.selection.lines))]
        if notice:
            rows = [replace(row, note=partial(_with_notice, notice, row)) for row in rows]
        if self._hinted and self.selection.follows_advice:
            advised, advice = rows[self.selection.default_index()], self.selection.advice
            hint = narrator.say("ui-hint", order=narrator.order(self._request.who, advice.order))
            lines = [
                styled(hint, "bold $success"),
                *([styled(narrator.reason(advice.reason))] if advice.reason else []),
            ]
            if self._hint_worth:
                lines.append(styled(self._hint_worth(narrator), "$quiet"))
            rows[self.selection.default_index()] = replace(advised, note=lambda: lines)
        return rows

    def _row(self, index: int, narrator: Narrator) -> Row:
        labels, line = self._labels, self.selection.lines[index]

        @cache
        def figures() -> Sequence[str]:
            odds = labels.line_odds(line)
            return odds_columns(odds, narrator) if odds else ()

        return Row(
            labels.label(line, narrator),
            partial(self._pick, index),
            " ".join(filter(None, labels.tags(line, narrator))),
            narrator.phrase(line.refusal) if line.refusal else "",
            lambda: [styled(note.text, STYLES[note.kind]) for note in labels.note(line, narrator)],
            figures=figures,
        )

    def focus(self, moment: Moment) -> Moment:
        """The moment with the highlighted line's targets and odds."""
        line = self._highlighted
        moment = replace(moment, acting=self._request.who, aimed=(), menu=True, hinted=self._hinted, rule=self.rule)
        if line is None:
            return moment
        odds = self._labels.odds_shown(line)
        order = line.order
        if not line.refusal:
            zone = order.area or (order.zone if line.picks == "zone" else 0)
            whole = order if order.verb == MOVE else self.selection.completed(line)
            timed = not (self._veiled or self.selection.menu.question.lesser)
            moment = replace(moment, zone=zone, order=whole if timed else None)
        if not line.refusal and isinstance(self.selection.action(order), Work):
            return self._aimed_by_work(moment, order)
        if line.picks == "action" and odds:
            order = self.selection.completed(line)
            moment = replace(moment, aimed=order.targets[:1], odds=odds, subject=moment.acting)
        else:
            moment = replace(moment, aimed=order.targets, odds=odds)
        if not order.area or line.refusal:
            return moment
        caught, subject = caught_by(self.selection.menu, order), self._labels.subject(order)
        aimed = sorted((*caught.endangered, *caught.meant), key=lambda who: who == subject)
        return replace(moment, aimed=tuple(aimed), endangered=caught.endangered)

    def _aimed_by_work(self, moment: Moment, order: Order) -> Moment:
        thing = self.selection.menu.fight.thing(order.thing)
        zone, *other_zones = zones_reached_by(thing) or (thing.zone,)
        struck, endangered = self._labels.struck_by_work(order)
        return replace(moment, zone=zone, other_zones=tuple(other_zones), aimed=struck, endangered=endangered)

    def panel(self, narrator: Narrator) -> Panel | None:
        """The body diagram takes the menu's place when a part is to be chosen."""
        if not self._part:
            return None
        return Panel(self.title(narrator), self._draw_picker, self._click_picker)

    def choose(self) -> None:
        self._choices.choose()

    def digit(self, digit: int) -> None:
        if digit and not self._part:
            self._choices.choose_digit(digit)

    def arrow(self, across: int, down: int) -> None:
        if self._body and self._part:
            self._point_at(self._body.neighbour(self._part, across, down))
        elif down:
            self._choices.move(down)
        elif places := self._in_field_order():
            here = places.index(self._choices.index) if self._choices.index in places else -(across > 0)
            self._choices.highlight(places[(here + across) % len(places)])

    def _in_field_order(self) -> list[int]:
        """The open lines that pick a target or a zone, from the left of the field to its right."""
        places = {}
        for index, line in self._open_choices():
            if line.picks == "target":
                target = self.selection.menu.fight.combatants[line.order.targets[-1]]
                places[index] = (target.zone, target.index)
            elif line.picks in ("zone", "area"):
                places[index] = (line.order.area or line.order.zone, 0)
        return sorted(places, key=places.__getitem__)

    def _open_choices(self) -> list[tuple[int, Choice]]:
        return [
            (n, line) for n, line in enumerate(self.selection.lines) if isinstance(line, Choice) and not line.refusal
        ]

    def back(self) -> None:
        self._highlight(self.selection.back())

    def hint(self, advice: Advice) -> None:
        while self.begun:
            self.selection.back()
        self.selection.advice, self._hinted = advice, True
        self._highlight(self.selection.default_index())

    def show_hint_worth(self, in_words: Callable[[Narrator], str]) -> None:
        self._hint_worth = in_words
        self._changed()

    def pick_target(self, who: int) -> bool:
        """Take a click on a combatant as a choice of target, or of the zone that it stands in, if it can be one."""
        zone = self.selection.menu.fight.combatants[who].zone

        def is_target(line: Choice) -> bool:
            return line.picks == "target" and line.order.targets[-1] == who

        return self._take(lambda line: is_target(line) or line.order.area == zone) or self._take_after(
            self._choices.index, is_target
        )

    def pick_zone(self, zone: int) -> bool:
        """Take a click on a zone as the zone to strike or to move to, if it can be."""

        def is_zone(line: Choice) -> bool:
            return line.picks in ("zone", "area") and (line.order.area or line.order.zone) == zone

        moves = (n for n, line in self._open_choices() if line.picks == "action" and line.order.verb == MOVE)
        return self._take(is_zone) or any(self._take_after(move, is_zone) for move in moves)

    def _take(self, wanted: Callable[[Choice], bool]) -> bool:
        for index, line in enumerate(self.selection.lines):
            if isinstance(line, Choice) and wanted(line):
                self._choices.highlight(index)
                self.choose()
                return True
        return False

    def _take_after(self, index: int, wanted: Callable[[Choice], bool]) -> bool:
        """Take an action's line and then the wanted one, if that is open in the menu that follows."""
        action = dict(self._open_choices()).get(index)
        if action is None or action.picks != "action" or action.complete:
            return False
        if not any(wanted(line) and not line.refusal for line in self.selection.menu.choices(action)):
            return False
        given_at_once = self.selection.order_given_by(action)
        self._pick(index)
        if not given_at_once:
            self._take(wanted)
        return True

    def _pick(self, index: int) -> None:
        order = self.selection.pick(index)
        if order is None:
            self._highlight(self.selection.default_index())
        else:
            self._give(order)

    def _highlight(self, index: int) -> None:
        self._choices.index = index
        self._changed()

    @property
    def _highlighted(self) -> Choice | None:
        line = self.selection.lines[self._choices.index]
        return line if isinstance(line, Choice) else None

    @property
    def _part(self) -> str:
        """The part to point at on the body diagram. Those of a shapeless target are chosen from a list."""
        line = self._highlighted
        if not (self._body and line and line.picks == "part"):
            return ""
        return "" if self.selection.menu.fight.combatants[line.order.targets[-1]].is_shapeless else line.order.part

    def _point_at(self, part: str) -> None:
        self._choices.highlight(
            [line.order.part for line in self.selection.lines if isinstance(line, Choice)].index(part)
        )

    def _draw_picker(self, moment: Moment, width: int) -> list[Content]:
        row = self._choices.current
        assert self._body is not None
        assert row is not None
        texts = [styled(f"▶ {row.label}", "bold $primary"), styled(row.refusal, "$warning"), *row.note()]
        drawn = body_diagram.draw_body(self._body, self._rules.wounds(moment.fight, moment.aimed[-1]), aimed=self._part)
        return side_by_side(drawn, paragraphs(texts, width - body_diagram.WIDTH), body_diagram.WIDTH)

    def _click_picker(self, x: int, y: int) -> None:
        if self._body and (part := self._body.part_at(x, y)):
            self._point_at(part)
            self.choose()
