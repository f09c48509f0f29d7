"""What takes the menu's place: the initiative track or the blow being played, and the picker for a body part."""

from collections.abc import Callable, Sequence

from textual import events
from textual.content import Content

from content.arithmetic import in_full
from content.body import body_of
from engine.core.events import NOBODY
from engine.core.fight import PARTY
from tui.fight import figure
from tui.fight.scene import Scene, ScenePane
from tui.fight.track import place_of_now, track_lines
from tui.widgets.choices import Row
from tui.widgets.lines import BLANK, side_by_side, styled
from tui.widgets.pane import paragraphs


class Stage(ScenePane):
    def __init__(self, on_part: Callable[[str], None], on_skip: Callable[[], None]) -> None:
        super().__init__(id="stage")
        self._on_part = on_part
        self._on_skip = on_skip
        self.aiming: tuple[str, Row] | None = None
        """The body part under the cursor, and its line of the menu."""

    def on_click(self, event: events.Click) -> None:
        offset, body = event.get_content_offset(self), body_of(self.scene.rules.id)
        if not self.screen.is_active:
            return
        if not self.aiming:
            self._on_skip()
        elif body and offset is not None and (part := body.part_at(offset.x - figure.MARGIN, offset.y)):
            self._on_part(part)

    def show(self, scene: Scene) -> None:
        if not self.aiming:
            ticking = scene.rules.track(scene.fight, PARTY)
            acting = scene.narrator.names[scene.acting] if scene.acting != NOBODY else ""
            self.name_it(scene.narrator.say("ui-track") if ticking else acting)
        super().show(scene)

    def lines(self, width: int, height: int) -> Sequence[Content]:
        scene = self.scene
        if self.aiming:
            self.note_more(0, 0)
            return self._picker(*self.aiming, width)
        if ticks := scene.rules.track(scene.fight, PARTY):
            now = place_of_now(scene, ticks)
            top = max(0, min(now - height // 2, len(ticks) - height))
            self.note_more(top, len(ticks) - top - height)
            return track_lines(scene, ticks, width)[top:]
        self.note_more(0, 0)
        return self._blow(width)

    def _picker(self, part: str, row: Row, width: int) -> list[Content]:
        scene, body = self.scene, body_of(self.scene.rules.id)
        assert body is not None
        texts = [styled(f"▶ {row.label}", "bold $primary"), styled(row.refusal, "$warning") if row.refusal else BLANK]
        drawn = figure.figure(body, scene.rules.wounds(scene.fight, scene.aimed[-1]), aimed=part)
        return side_by_side(drawn, paragraphs([*texts, *row.note()], width - figure.WIDTH), figure.WIDTH)

    def _blow(self, width: int) -> list[Content]:
        """The dice of the event on show and, if it struck a body part, where."""
        scene, body = self.scene, body_of(self.scene.rules.id)
        rolls = scene.event.rolls if scene.event else ()
        working = [
            styled(line, "$quiet" if n else "") for r in rolls for n, line in enumerate(in_full(r, scene.narrator))
        ]
        blow = scene.blow
        if not (body and blow and blow.target in (scene.acting, *scene.aimed)):
            return paragraphs(working, width, 2)
        wounds = scene.rules.wounds(scene.fight, blow.target)
        name = styled(scene.narrator.names[blow.target], f"bold {scene.colour(blow.target)}")
        texts = [name, *figure.legend(wounds, blow.detail, scene.narrator)]
        drawn = figure.figure(body, wounds, blow.detail)
        return side_by_side(drawn, paragraphs(texts, width - figure.WIDTH, 2), figure.WIDTH)
