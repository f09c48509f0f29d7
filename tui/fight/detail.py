"""One combatant in full: conditions, stat block and, where the rules have one, the body."""

from collections.abc import Sequence

from textual.content import Content

from content.body import body_of
from engine.core.events import NOBODY
from engine.core.fight import PARTY, UP
from tui.fight import figure
from tui.fight.scene import Scene, ScenePane
from tui.widgets.lines import side_by_side, styled
from tui.widgets.pane import paragraphs


def portrait(scene: Scene, who: int, width: int, height: int, explained: bool = False) -> list[Content]:
    """`explained` adds what each condition does."""
    narrator, combatant = scene.narrator, scene.fight.combatants[who]
    texts = [] if combatant.status == UP else [styled(narrator.status(combatant), "bold $error")]
    for condition, rounds in combatant.conditions.items():
        name = narrator.say("ui-condition", condition=narrator.condition(who, condition), rounds=rounds)
        meaning = f" {narrator.condition(who, condition, 'help')}" if explained else ""
        texts.append(Content.assemble((name, "$effect"), (meaning, "$quiet")))
    if intent := scene.rules.intent(scene.fight, who, PARTY) if combatant.status == UP else None:
        texts.append(styled(f"› {narrator.order(who, intent)}", "$quiet"))
    block = [styled(narrator.phrase(line)) for line in scene.rules.stat_block(scene.fight, who)]
    wounds, body = scene.rules.wounds(scene.fight, who), body_of(scene.rules.id)
    struck = scene.blow.detail if scene.blow and scene.blow.target == who else ""
    texts = [*figure.legend(wounds, struck, narrator), *texts, *block]
    if body is None or height < len(body.art):
        return paragraphs(texts, width, 2)
    return side_by_side(figure.figure(body, wounds, struck), paragraphs(texts, width - figure.WIDTH, 2), figure.WIDTH)


class Detail(ScenePane):
    """It follows the target being chosen or struck, and otherwise whoever is acting."""

    _who = 0

    def show(self, scene: Scene) -> None:
        self._who = next((who for who in (*scene.aimed[-1:], scene.acting) if who != NOBODY), self._who)
        self.name_it(scene.narrator.names[self._who])
        super().show(scene)

    def lines(self, width: int, height: int) -> Sequence[Content]:
        lines = portrait(self.scene, self._who, width, height)
        self.note_more(0, len(lines) - height)
        return lines
