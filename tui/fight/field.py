"""The field: who stands in which zone, the enemies above and the party below."""

from collections import Counter
from collections.abc import Callable, Sequence

from textual.content import Content

from engine.core.fight import ENEMIES, PARTY, UP, Side
from tui.fight.crowd import number_of
from tui.fight.scene import Scene, ScenePane
from tui.widgets.lines import centred, styled

Naming = Callable[[str, Side], str]


def _in_full(kind: str, side: Side) -> str:
    return kind


def _clipped(letters: int) -> Naming:
    """The party in capitals and the enemies in small letters, which tells them apart without colour."""

    def naming(kind: str, side: Side) -> str:
        return kind[:letters].strip().capitalize() if side == PARTY else kind[:letters].strip().lower()

    return naming


def _nameless(kind: str, side: Side) -> str:
    return ""


NAMINGS = (_in_full, _clipped(7), _clipped(4), _clipped(3), _clipped(2), _clipped(1), _nameless)


def _cell(scene: Scene, zone: int, side: Side, naming: Naming) -> Content:
    there = [c.index for c in scene.fight.combatants if (c.zone, c.side, c.status) == (zone, side, UP)]
    names = {who: naming(scene.narrator.kind(who), side) for who in there}
    marked = {names[who] for who in (scene.acting, *scene.aimed) if who in names}
    tokens = []
    for name, count in Counter(names.values()).items():
        token = f"{name}×{count}" if name and count > 1 else name or str(count)
        if name and count == 1:
            token += number_of(scene, next(who for who in names if names[who] == name))
        on_it = sum(names.get(quarry) == name for quarry in scene.quarries.values())
        token += f"‹{on_it}" if name and on_it and count == 1 else ""
        tokens.append(styled(token, f"bold reverse ${side}" if name in marked else f"${side}"))
    return Content(" ").join(tokens)


class Field(ScenePane):
    """It draws its own frame, to carry the zones' borders and numbers."""

    def lines(self, width: int, height: int) -> Sequence[Content]:
        zones = range(1, self.scene.fight.zones + 1)
        room = width - len(zones) - 1
        for naming in NAMINGS:
            cells = [[_cell(self.scene, zone, side, naming) for side in (ENEMIES, PARTY)] for zone in zones]
            widths = [max(1, *(cell.cell_length for cell in pair)) for pair in cells]
            if sum(widths) <= room:
                break
        # Zones come as near to one width as their occupants allow, so that distances read true.
        for _ in range(room - sum(widths)):
            widths[widths.index(min(widths))] += 1
        title = f" {self.scene.narrator.say('ui-field')} "
        top = "╭" + "┬".join("─" * size for size in widths) + "╮"
        numbers = [_number(zone, size) for zone, size in zip(zones, widths, strict=True)]
        bar = styled("│", "$frame")
        rows = [
            bar.join(["", *(centred(pair[row], size) for pair, size in zip(cells, widths, strict=True)), ""])
            for row in (0, 1)
        ]
        return [
            Content.assemble((top[:2], "$frame"), (title, "bold"), (top[2 + len(title) :], "$frame")),
            *rows,
            Content.assemble(("╰", "$frame"), styled("┴", "$frame").join(numbers), ("╯", "$frame")),
        ]


def _number(zone: int, width: int) -> Content:
    number = str(zone)[-width:]
    left = (width - len(number)) // 2
    return Content.assemble(("─" * left, "$frame"), (number, "$quiet"), ("─" * (width - left - len(number)), "$frame"))
