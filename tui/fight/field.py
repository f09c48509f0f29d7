"""The field: who stands in which zone, the enemies above and the party below."""

from collections import Counter
from collections.abc import Callable, Sequence

from rich.cells import cell_len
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


class _Cell:
    """Those of one side who stand in one zone."""

    def __init__(self, scene: Scene, zone: int, side: Side) -> None:
        self._scene, self._side = scene, side
        there = (c.index for c in scene.fight.combatants if c.zone == zone and c.side == side and c.status == UP)
        self._kinds = {who: scene.narrator.kind(who) for who in there}
        self.namings = list(NAMINGS)
        self.shorten()

    @property
    def can_shorten(self) -> bool:
        return bool(self.namings and self._kinds)

    def shorten(self) -> None:
        scene, naming = self._scene, self.namings.pop(0)
        names = {who: naming(kind, self._side) for who, kind in self._kinds.items()}
        marked = {names[who] for who in (scene.acting, *scene.aimed) if who in names}
        self._tokens = []
        for name, count in Counter(names.values()).items():
            token = f"{name}×{count}" if name and count > 1 else name or str(count)
            if name and count == 1:
                who = next(who for who in names if names[who] == name)
                on_it = list(scene.quarries.values()).count(who)
                token += number_of(scene, who) + (f"‹{on_it}" if on_it else "")
            self._tokens.append((token, f"bold reverse ${self._side}" if name in marked else f"${self._side}"))
        self.width = cell_len(" ".join(token for token, _ in self._tokens))

    def drawn(self) -> Content:
        return Content(" ").join(styled(*token) for token in self._tokens)


class Field(ScenePane):
    """It draws its own frame, to carry the zones' borders and numbers."""

    def lines(self, width: int, height: int) -> Sequence[Content]:
        zones = range(1, self.scene.fight.zones + 1)
        room = width - len(zones) - 1
        cells = [[_Cell(self.scene, zone, side) for side in (ENEMIES, PARTY)] for zone in zones]
        # Names are cut in turns, the longest list first, and no further than need be.
        while sum(widths := [max(1, *(cell.width for cell in pair)) for pair in cells]) > room:
            if not (longer := [cell for pair in cells for cell in pair if cell.can_shorten]):
                break
            max(longer, key=lambda cell: (len(cell.namings), cell.width)).shorten()
        # Zones come as near to one width as their occupants allow, so that distances read true.
        for _ in range(room - sum(widths)):
            widths[widths.index(min(widths))] += 1
        title = f" {self.scene.narrator.say('ui-field')} "
        top = "╭" + "┬".join("─" * size for size in widths) + "╮"
        numbers = [_number(zone, size) for zone, size in zip(zones, widths, strict=True)]
        bar = styled("│", "$frame")
        rows = [
            bar.join(["", *(centred(pair[row].drawn(), size) for pair, size in zip(cells, widths, strict=True)), ""])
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
