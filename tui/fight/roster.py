"""The list of combatants: turn order, whose turn it is, health and conditions."""

import math
import re
from collections.abc import Callable, Sequence
from itertools import pairwise

from rich.cells import cell_len
from textual import events
from textual.content import Content

from engine.core.events import NOBODY
from engine.core.fight import PARTY, UP, Combatant
from tui.fight.scene import Scene, ScenePane
from tui.widgets.lines import BLANK, fitted, styled

LEAST_BAR, MOST_BAR = 4, 14
TAIL = 8


def listing(scene: Scene) -> list[int]:
    """Who is on each line. Where the sides come one after the other, an empty line parts them."""
    order = list(scene.rules.turn_order(scene.fight))
    sides = [scene.fight.combatants[who].side for who in order]
    changes = [place for place, (one, other) in enumerate(pairwise(sides), 1) if one != other]
    return [*order[: changes[0]], NOBODY, *order[changes[0] :]] if len(changes) == 1 and len(order) > 6 else order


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

    def show(self, scene: Scene) -> None:
        self._follow = True
        self.name_it(scene.narrator.say("ui-combatants"))
        super().show(scene)

    def scroll_lines(self, step: int) -> None:
        self._top, self._follow = self._top + step, False
        self.refresh()

    def on_click(self, event: events.Click) -> None:
        offset = event.get_content_offset(self)
        if offset is not None and self.screen.is_active:
            who = listing(self.scene)[self._top + offset.y :][:1]
            if who and who[0] != NOBODY:
                self._on_pick(who[0])

    def lines(self, width: int, height: int) -> Sequence[Content]:
        scene, listed = self.scene, listing(self.scene)
        if self._follow:
            for who in (scene.acting, *scene.aimed[-1:]):
                if who != NOBODY:
                    self._top = max(min(self._top, listed.index(who)), listed.index(who) + 1 - height)
        self._top = max(0, min(self._top, len(listed) - height))
        self.note_more(self._top, len(listed) - self._top - height)
        figures = max(len(f"{c.health}/{c.max_health}") for c in scene.fight.combatants)
        room = width - figures - TAIL - 5
        names = min(max(map(cell_len, scene.narrator.names)), max(room - LEAST_BAR, 1), max(room * 2 // 3, 12))
        widths = names, min(MOST_BAR, max(1, room - names)), figures
        shown = listed[self._top : self._top + height]
        return [BLANK if who == NOBODY else self._row(scene.fight.combatants[who], widths, width) for who in shown]

    def _row(self, combatant: Combatant, widths: tuple[int, int, int], width: int) -> Content:
        scene, who = self.scene, combatant.index
        names, bar, figures = widths
        sign = "▶" if who == scene.acting else "»" if who in scene.aimed else "●" if combatant.side == PARTY else "◇"
        name = Content.assemble(f"{sign} ", short_name(scene.narrator.names[who], names), " ")
        if combatant.status == UP:
            health = f" {combatant.health}/{combatant.max_health}".rjust(figures + 1)
            tail = self._tail(combatant, width - names - bar - figures - 5)
            gauge = health_bar(combatant, scene.lost(who), bar)
            row = Content.assemble(name.stylize(scene.colour(who)), gauge, health, " ", tail)
        else:
            row = (name + scene.narrator.status(combatant)).stylize("$quiet")
        row = fitted(row, width)
        if scene.lost(who):
            return row.stylize_before("bold on $flash")
        return row.stylize_before("bold on $chosen") if who == scene.acting or who in scene.aimed else row

    def _tail(self, combatant: Combatant, width: int) -> Content:
        """The badge, then conditions. Where both do not fit, conditions matter more."""
        scene, who = self.scene, combatant.index
        if scene.lost(who):
            return styled(f"−{scene.lost(who)}", "bold")
        badge = styled(scene.narrator.phrase(scene.rules.badge(scene.fight, who)), "$quiet")
        words = [scene.narrator.condition(who, condition, "short") for condition in combatant.conditions]
        conditions = styled(" ".join(words), "$effect")
        if not words:
            return badge
        if badge.cell_length + 1 + conditions.cell_length <= width:
            return Content.assemble(badge, " ", conditions)
        return conditions if conditions.cell_length <= width else styled(words[-1][: width - 1] + "+", "$effect")
