"""The list of combatants: turn order, whose turn it is, health and conditions."""

import math
import re
from collections.abc import Callable, Sequence

from rich.cells import cell_len
from textual import events
from textual.content import Content

from engine.core.events import Event
from engine.core.fight import PARTY, UP, Combatant
from tui.fight.crowd import Line, laid_out, number_of
from tui.fight.scene import Scene, ScenePane
from tui.widgets.lines import BLANK, fitted, styled

LEAST_BAR, MOST_BAR = 4, 14
TAIL = 8
CELL = 11
DRAIN_STEPS, DRAIN_SECONDS = 3, 0.12


def health_bar(combatant: Combatant, lost: int, width: int) -> Content:
    """Anyone with health left has a cell, and what has just been lost shows before it drains away."""

    def cells(health: int) -> int:
        share = width * max(0, health) / max(1, combatant.max_health)
        return width if share >= width else min(math.ceil(share), width - 1)

    full, before = cells(combatant.health), cells(combatant.health + lost)
    share = combatant.health / max(1, combatant.max_health)
    colour = "$success" if share > 1 / 2 else "$warning" if share > 1 / 4 else "$error"
    return Content.assemble(("▆" * full, colour), ("▒" * (before - full), "$error"), ("▁" * (width - before), "$frame"))


def short_name(name: str, width: int) -> Content:
    """A name cut to fit. Its number stays, as that is what tells it from the next."""
    number = re.search(r" \d+$", name)
    if cell_len(name) <= width or not number:
        return fitted(styled(name), width)
    return fitted(styled(name[: number.start()]), width - len(number[0]) + 1) + number[0].strip()


class Roster(ScenePane):
    def __init__(self, on_pick: Callable[[int], None]) -> None:
        super().__init__(id="roster")
        self._on_pick = on_pick
        self._top = 0
        self._follow = True
        self._in_sight: list[Line] = []
        self._draining: Event | None = None
        self._to_drain = 0

    def show(self, scene: Scene) -> None:
        self._follow = True
        self.name_it(scene.narrator.say("ui-combatants"))
        if scene.event and scene.event.harms and scene.event is not self._draining and not scene.still:
            self._draining, self._to_drain = scene.event, DRAIN_STEPS
            self.set_interval(DRAIN_SECONDS, self._drain, repeat=DRAIN_STEPS)
        super().show(scene)

    def _drain(self) -> None:
        self._to_drain = max(0, self._to_drain - 1)
        self.redraw()

    def scroll_lines(self, step: int) -> None:
        self._top, self._follow = self._top + step, False
        self.redraw()

    def on_click(self, event: events.Click) -> None:
        offset = event.get_content_offset(self)
        if offset is None or not self.screen.is_active:
            return
        for line in self._in_sight[offset.y :][:1]:
            for who in line.members[offset.x // CELL * line.packed :][: not line.heading]:
                self._on_pick(who)

    def lines(self, width: int, height: int) -> Sequence[Content]:
        scene = self.scene
        laid = laid_out(scene, height, max(1, width // CELL))
        for who in (scene.acting, *scene.aimed[-1:]) if self._follow else ():
            for place in (place for place, line in enumerate(laid) if who in line.members and not line.heading):
                self._top = max(min(self._top, place), place + 1 - height)
        self._top = max(0, min(self._top, len(laid) - height))
        self.note_more(self._top, len(laid) - self._top - height)
        figures = max(len(f"{c.max_health}/{c.max_health}") for c in scene.fight.combatants)
        room = width - figures - TAIL - 5
        names = min(max(map(cell_len, scene.narrator.names)), max(room - LEAST_BAR, 1), max(room * 2 // 3, 12))
        # Past a certain width, the room does more good to the names of quarries than to the bars.
        bar = min(MOST_BAR, max(1, room - names), max(LEAST_BAR + 1, (room - names) // 2))
        self._in_sight = laid[self._top : self._top + height]
        return [self._line(line, (names, bar, figures), width) for line in self._in_sight]

    def _line(self, line: Line, widths: tuple[int, int, int], width: int) -> Content:
        scene = self.scene
        members = [scene.fight.combatants[who] for who in line.members]
        if line.heading:
            first, standing = line.members[0], sum(member.status == UP for member in members)
            name = styled(f"◇ {scene.narrator.kind(first)} {standing}/{len(members)} ", f"bold {scene.colour(first)}")
            return name + self._badge(first)
        if line.packed:
            return Content("").join(self._lit(self._cell(member), member.index, CELL) for member in members)
        return self._lit(self._row(members[0], widths, width), members[0].index, width) if members else BLANK

    def _lit(self, text: Content, who: int, width: int) -> Content:
        scene, text = self.scene, fitted(text, width)
        if scene.lost(who) and self._to_drain and not scene.still:
            return text.stylize_before("bold on $flash")
        return text.stylize_before("bold on $chosen") if who == scene.acting or who in scene.aimed else text

    def _sign(self, who: int, otherwise: str) -> str:
        return "▶" if who == self.scene.acting else "»" if who in self.scene.aimed else otherwise

    def _gauge(self, combatant: Combatant, width: int) -> Content:
        return health_bar(combatant, self.scene.lost(combatant.index) * self._to_drain // DRAIN_STEPS, width)

    def _badge(self, who: int) -> Content:
        return styled(self.scene.narrator.phrase(self.scene.rules.badge(self.scene.fight, who)), "$quiet")

    def _cell(self, member: Combatant) -> Content:
        """One of a pack: its number, bar and health, with `~` for any condition."""
        scene, who = self.scene, member.index
        number = f"{self._sign(who, ' ')}{number_of(scene, who):>2} "
        if member.status != UP:
            return styled(number + scene.narrator.status(member), "$quiet")
        marked = ("~" if member.conditions else "", "$effect")
        return Content.assemble((number, scene.colour(who)), self._gauge(member, 3), f" {member.health}", marked)

    def _row(self, combatant: Combatant, widths: tuple[int, int, int], width: int) -> Content:
        scene, who = self.scene, combatant.index
        names, bar, figures = widths
        sign = self._sign(who, "●" if combatant.side == PARTY else "◇")
        name = Content.assemble(f"{sign} ", short_name(scene.narrator.names[who], names), " ")
        if combatant.status != UP:
            return (name + scene.narrator.status(combatant)).stylize("$quiet")
        health = f" {combatant.health}/{combatant.max_health}".rjust(figures + 1)
        tail = self._tail(combatant, width - names - bar - figures - 5)
        return Content.assemble(name.stylize(scene.colour(who)), self._gauge(combatant, bar), health, " ", tail)

    def _tail(self, combatant: Combatant, width: int) -> Content:
        """The badge, the conditions and the quarry. Where all do not fit, conditions matter most."""
        scene, who = self.scene, combatant.index
        if scene.lost(who):
            return styled(f"−{scene.lost(who)}", "bold")
        words = [scene.narrator.condition(who, condition, "short") for condition in combatant.conditions]
        conditions = styled(" ".join(words), "$effect")
        if conditions.cell_length > width:
            return styled(words[-1][: width - 1] + "+", "$effect")
        tail = self._badge(who) + (" " if words else "") + conditions
        tail = tail if tail.cell_length <= width else conditions
        quarry, room = scene.quarries.get(who), width - tail.cell_length - 2
        if quarry is None or room < 2:
            return tail
        name, number = scene.narrator.names[quarry], number_of(scene, quarry)
        short = name if cell_len(name) <= room else scene.narrator.kind(quarry)[: max(0, room - len(number))] + number
        return Content.assemble(tail, " ", (f"→{short}", scene.colour(quarry)))
