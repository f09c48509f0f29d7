"""The words and the odds of each line of the order menu."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from msgspec.structs import replace

from content.i18n.grammar import uncapitalised
from content.narrator import Narrator
from content.reports.odds import odds_summary
from content.reports.status import on_zone, rough_health, status_of
from engine.core.actions import MOVE
from engine.core.areas import caught_by
from engine.core.events import Phrase
from engine.core.fight import UP, Combatant
from engine.core.hand.acts import DAMAGE
from engine.core.hand.hand import signed
from engine.core.legality import subject_of
from engine.core.menu import Choice, Menu
from engine.core.odds.explorer import Odds, odds_of
from engine.core.orders import Order, Request
from engine.core.ruleset import AnyRuleSet
from engine.core.tactics.description import caught_by_thing, wind_ups_on
from engine.core.tactics.orders import Guard, Work
from tui.fight.orders.selection import ActionGroup, MenuLine, OrderSelection


class NoteText(NamedTuple):
    """A paragraph of the note under the menu."""

    kind: Literal["warning", "about", "working", "prospects"]
    text: str


class MenuLabels:
    def __init__(self, rules: AnyRuleSet, selection: OrderSelection, veiled: bool = False) -> None:
        """If `veiled`, the foes' figures are hidden, and so are the odds, which would give them away."""
        self._veiled = veiled
        self.rules = rules
        self.selection = selection
        self._odds: dict[Order, Odds] = {}

    def odds(self, order: Order) -> Odds:
        if order not in self._odds:
            menu = self.selection.menu
            self._odds[order] = odds_of(self.rules, menu.fight, self.selection.action(order), menu.actor.index, order)
        return self._odds[order]

    def odds_shown(self, line: Choice) -> Odds | None:
        """The odds that stand for a line, if it does anything that has odds."""
        if line.refusal or line.order.verb == MOVE or self._veiled:
            return None
        order = self._order_for_odds(line)
        return None if self._catches_nobody(order) else self.odds(order)

    def _catches_nobody(self, order: Order) -> bool:
        caught = caught_by(self.selection.menu, order)
        return bool(order.area) and not (caught.meant or caught.endangered)

    def subject(self, order: Order) -> int:
        """Whom an order's odds are about."""
        menu = self.selection.menu
        return subject_of(menu.fight, menu.actor.index, order)

    def warning(self, line: MenuLine, narrator: Narrator) -> str:
        """Names the allies that a zone's line would strike, if there are any."""
        if isinstance(line, ActionGroup) or line.picks != "area" or line.refusal:
            return ""
        caught = caught_by(self.selection.menu, line.order)
        names = narrator.say.listed([narrator.names[who] for who in caught.endangered])
        return names and narrator.say("ui-area-warning" if caught.meant else "ui-area-only-allies", names=names)

    def title(self, narrator: Narrator, request: Request) -> str:
        last = self.selection.picked[-1] if self.selection.picked else None
        if last is None:
            return narrator.question(request)
        so_far = (
            narrator.say(f"group-{last.id}") if isinstance(last, ActionGroup) else self._order_so_far(last, narrator)
        )
        return f"{narrator.names[request.who]} · {so_far}"

    def _order_so_far(self, choice: Choice, narrator: Narrator) -> str:
        who, order = self.selection.menu.actor.index, choice.order
        aim = self.selection.action(order).aim(self.selection.menu.fight, self.selection.menu.actor, order.thing)
        if aim and aim.most > 1:
            action = narrator.thing(order.thing) if order.thing else narrator.action(who, order)
            return narrator.say("ui-nth-target", action=action, nth=len(order.targets) + 1, most=aim.most)
        return narrator.action(who, order) if order == Order(MOVE) else narrator.order(who, order)

    def label(self, line: MenuLine, narrator: Narrator) -> str:
        say, actor = narrator.say, self.selection.menu.actor
        if isinstance(line, ActionGroup):
            return say("ui-group", group=say(f"group-{line.id}"))
        order = line.order
        if line.picks == "action":
            return narrator.action(actor.index, order)
        if line.picks == "zone":
            there = [c.index for c in self.selection.menu.fight.combatants if c.zone == order.zone and c.status == UP]
            return self._zone_label(order.zone, narrator.crowd(there), narrator)
        if line.picks == "area":
            caught = caught_by(self.selection.menu, order)
            crowd = narrator.crowd(caught.meant) or ("" if caught.endangered else say("ui-area-empty"))
            return self._zone_label(order.area, "" if line.refusal else crowd, narrator)
        if line.picks == "target":
            if order.targets == (actor.index,) and isinstance(self.selection.action(order), Guard):
                return say("ui-guard-the-way")
            return narrator.names[order.targets[-1]]
        if line.picks == "part":
            return say(f"part-{order.part}")
        return say("ui-stop-there" if order.verb == MOVE else "ui-no-more-targets")

    def _zone_label(self, zone: int, crowd: str, narrator: Narrator) -> str:
        ground = on_zone(self.rules, self.selection.menu.fight, zone, narrator, short=True)
        return " · ".join(filter(None, [narrator.say("ui-zone", zone=zone), *ground, crowd]))

    def tags(self, line: MenuLine, narrator: Narrator) -> Iterator[str]:
        if isinstance(line, ActionGroup) or line.picks == "enough" or line.refusal:
            return
        say, order = narrator.say, line.order
        if line.picks == "zone":
            yield "" if line.complete else say("ui-can-act")
            return
        if line.picks == "area":
            if allies := caught_by(self.selection.menu, order).endangered:
                yield say("ui-area-allies", count=len(allies), name=narrator.names[allies[0]])
        elif line.picks == "target":
            target = self.selection.menu.fight.combatants[order.targets[-1]]
            chosen = order.targets[:-1].count(target.index)
            yield f"»×{chosen}" if chosen else ""
            moves = order.zone and order.zone != self._zone_chosen()
            yield say("ui-steps-in", zone=order.zone) if moves else ""
            if target.status != UP:
                yield status_of(self.rules, target, narrator)
            elif self._veiled and target.side != self.selection.menu.actor.side:
                yield rough_health(target, narrator)
            else:
                yield f"{target.health}/{target.max_health}"
        elif tag := self.selection.action(order).tag(self.selection.menu.fight, self._actor_after_move(order), order):
            yield narrator.phrase(tag)

    def line_odds(self, line: MenuLine) -> Odds | None:
        """The odds to print on a line, if its result depends on the dice or it is one zone among others."""
        if isinstance(line, ActionGroup) or line.picks in ("enough", "zone"):
            return None
        odds = self.odds_shown(line)
        return odds if odds and (odds.rolls_to_hit or len(odds.endings) > 1 or line.picks == "area") else None

    def _zone_chosen(self) -> int:
        return next((line.order.zone for line in reversed(self.selection.picked) if isinstance(line, Choice)), 0)

    def _order_for_odds(self, line: Choice) -> Order:
        """The order whose odds stand for a line. Odds are for a first target, so the line's own goes first."""
        order, menu = self.selection.completed(line), self.selection.menu
        if line.picks != "target":
            return order
        aim = self.selection.action(order).aim(menu.fight, menu.actor, order.thing)
        if aim and aim.repeats:
            # The bolts of a volley are alike, so the menu of each can use the odds of the first.
            return replace(order, targets=line.order.targets[-1:] * len(order.targets))
        return order if len(line.order.targets) == 1 else replace(order, targets=line.order.targets[::-1])

    def note(self, line: MenuLine, narrator: Narrator) -> list[NoteText]:
        dangers = [NoteText("warning", narrator.phrase(danger)) for danger in self._dangers(line)]
        return [*dangers, *self._description(line, narrator)]

    def _dangers(self, line: MenuLine) -> list[Phrase]:
        """The wind-ups that the actor would be left under by the order that Enter alone makes of this line."""
        menu = self.selection.menu
        if isinstance(line, ActionGroup) or line.refusal or not menu.question.why_not_move or line.order == Order(MOVE):
            return []
        if not any(foe.winding for foe in menu.fight.foes(menu.actor)) or self.selection.action(line.order).leaves:
            return []
        zone = line.order.zone or self.selection.completed(line).zone or menu.actor.zone
        return wind_ups_on(menu.fight, menu.actor, zone)

    def _description(self, line: MenuLine, narrator: Narrator) -> list[NoteText]:
        if isinstance(line, ActionGroup):
            return [NoteText("about", narrator.say(f"group-{line.id}.help"))]
        menu, order = self.selection.menu, line.order
        about = NoteText("about", narrator.action(menu.actor.index, order, "help"))
        if line.refusal:
            return [about] if line.picks == "action" else []
        if self._veiled and order.verb != MOVE:
            warning = self.warning(line, narrator)
            return [NoteText("warning", warning)] if warning else [about]
        if line.picks == "action":
            shown = self.selection.completed(line) if order.verb != MOVE else order
        else:
            shown = order if line.picks == "zone" else self._order_for_odds(line)
        phrases = self.selection.action(shown).working(menu.fight, self._actor_after_move(shown), shown)
        phrases = [*phrases, *_granted(menu, rolls=bool(phrases))]
        working = [NoteText("working", narrator.phrase(phrase)) for phrase in phrases]
        summary = "" if order.verb == MOVE or self._catches_nobody(shown) else odds_summary(self.odds(shown), narrator)
        aim = self.selection.action(shown).aim(menu.fight, menu.actor, shown.thing)
        in_sentence = uncapitalised(summary)
        if summary and shown.area:
            summary = narrator.say("ui-area-odds", target=narrator.names[self.subject(shown)], prospects=in_sentence)
        elif summary and aim and aim.most > 1:
            summary = narrator.say("ui-each", prospects=in_sentence)
        prospects = [NoteText("prospects", summary)] if summary else []
        if isinstance(self.selection.action(order), Work):
            prospects = self._work_notes(order, narrator)
        if line.picks == "action":
            given = self.selection.order_given_by(line)
            if given and given.zone != self._zone_chosen():
                # No further menu will show the move that comes with it.
                prospects.insert(0, NoteText("prospects", narrator.order(menu.actor.index, given)))
            # A manoeuvre or a spell is chosen for what it does, and a plain attack for its figures.
            return (
                [about, *working, *prospects] if self.selection.action(order).group else [*prospects, *working, about]
            )
        warning = self.warning(line, narrator)
        return [*([NoteText("warning", warning)] if warning else []), *prospects, *working] or [about]

    def struck_by_work(self, order: Order) -> tuple[tuple[int, ...], tuple[int, ...]]:
        """Everyone whom finishing the order's thing would strike, and those of them who are of the actor's side."""
        fight, actor = self.selection.menu.fight, self.selection.menu.actor
        struck = caught_by_thing(fight, actor, fight.thing(order.thing))
        return tuple(who.index for who in struck), tuple(who.index for who in struck if who.side == actor.side)

    def _work_notes(self, order: Order, narrator: Narrator) -> list[NoteText]:
        struck, endangered = self.struck_by_work(order)
        foes = narrator.crowd([who for who in struck if who not in endangered])
        allies = narrator.say.listed([narrator.names[who] for who in endangered])
        notes = [NoteText("prospects", narrator.say("ui-work-catches", names=foes))] if foes else []
        if allies:
            notes.append(
                NoteText("warning", narrator.say("ui-area-warning" if foes else "ui-area-only-allies", names=allies))
            )
        return notes

    def _actor_after_move(self, order: Order) -> Combatant:
        actor = self.selection.menu.actor
        return actor.at(order.zone or actor.zone)


def _granted(menu: Menu, rolls: bool) -> list[Phrase]:
    """The game master's modifiers to the actor's next rolls. That to damage shows only if the order `rolls`."""
    granted = {"working-game-master": dict(menu.fight.roll_modifiers).get(menu.actor.id, 0)}
    granted["working-game-master-damage"] = menu.fight.granted(menu.actor.id, DAMAGE) * rolls
    return [Phrase(key, detail=signed(amount)) for key, amount in granted.items() if amount]
