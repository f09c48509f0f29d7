"""What takes the menu's place: the initiative track, the dice of the event on show, or whatever a screen puts there."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from textual import events
from textual.content import Content

from content.arithmetic import in_full
from content.body import body_of
from engine.core.events import NOBODY
from engine.core.fight import PARTY
from tui.fight import figure
from tui.fight.explanation import rule_in_words
from tui.fight.scene import Scene, ScenePane
from tui.fight.track import place_of_now, track_lines
from tui.widgets.lines import side_by_side, styled
from tui.widgets.pane import paragraphs


class Act(NamedTuple):
    """Something for the stage to show instead of the event. `draw` takes the width, and `click` an x and a y."""

    title: str
    draw: Callable[[Scene, int], Sequence[Content]]
    click: Callable[[int, int], None] | None = None


class Stage(ScenePane):
    def __init__(self, on_skip: Callable[[], None]) -> None:
        super().__init__(id="stage")
        self._on_skip = on_skip
        self.act: Act | None = None

    def on_click(self, event: events.Click) -> None:
        offset = event.get_content_offset(self)
        if offset is None or not self.screen.is_active:
            return
        if self.act and self.act.click:
            self.act.click(offset.x, offset.y)
        else:
            self._on_skip()

    def show(self, scene: Scene) -> None:
        if self.act:
            self.name_it(self.act.title)
        elif scene.rules.track(scene.fight, PARTY):
            self.name_it(scene.narrator.say("ui-track"))
        else:
            self.name_it(scene.narrator.names[scene.acting] if scene.acting != NOBODY else "")
        super().show(scene)

    def lines(self, width: int, height: int) -> Sequence[Content]:
        scene, top = self.scene, 0
        if self.act:
            lines = self.act.draw(scene, width)
        elif ticks := scene.rules.track(scene.fight, PARTY):
            lines = track_lines(scene, ticks, width)
            top = max(0, min(place_of_now(scene, ticks) - height // 2, len(ticks) - height))
        else:
            lines = self._blow(width) or self._dice(width)
        self.note_more(top, len(lines) - top - height)
        return lines[top:]

    def _blow(self, width: int) -> list[Content]:
        """Where the event on show, or the one that it follows from, struck."""
        scene, body, blow = self.scene, body_of(self.scene.rules.id), self.scene.blow
        if not (
            body and blow and scene.event and (scene.event is blow or scene.event.who == blow.target != scene.acting)
        ):
            return []
        wounds = scene.rules.wounds(scene.fight, blow.target)
        name = styled(scene.narrator.names[blow.target], f"bold {scene.colour(blow.target)}")
        texts = [name, *figure.legend(wounds, blow.detail, scene.narrator)]
        drawn = figure.figure(body, wounds, blow.detail)
        return side_by_side(drawn, paragraphs(texts, width - figure.WIDTH, 2), figure.WIDTH)

    def _dice(self, width: int) -> list[Content]:
        """The event's dice in full or, if it has none, its rule."""
        event, narrator = self.scene.event, self.scene.narrator
        if event is None:
            return []
        texts = [
            styled(line, "$quiet" if n else "") for r in event.rolls for n, line in enumerate(in_full(r, narrator))
        ]
        return paragraphs(texts, width, 2) or paragraphs(list(rule_in_words(event.rule, narrator))[:2], width)
