"""The body diagram. Every state has its own sign, so that it reads without colour."""

from collections.abc import Mapping

from textual.content import Content

from content.body import Body
from content.narrator import Narrator
from engine.core.ruleset import Wound
from tui.widgets.lines import styled

STRUCK, AIMED = "*", "+"
WOUND_SIGNS: dict[Wound, str] = {"hurt": "x", "lost": "#"}
STYLES = {STRUCK: "bold reverse $error", AIMED: "bold reverse $primary", "x": "bold $warning", "#": "bold $error"}
WIDTH = 13


def figure(body: Body, wounds: Mapping[str, Wound], struck: str = "", aimed: str = "") -> list[Content]:
    signs = {part: WOUND_SIGNS[wound] for part, wound in wounds.items()} | {struck: STRUCK, aimed: AIMED}

    def cell(x: int, y: int) -> Content:
        sign = signs.get(body.part_at(x, y) or "nothing")
        return styled(sign, STYLES[sign]) if sign else styled(body.art[y][x], "$quiet")

    return [Content("").join(cell(x, y) for x in range(len(line))) for y, line in enumerate(body.art)]


def legend(wounds: Mapping[str, Wound], struck: str, narrator: Narrator) -> list[Content]:
    marks = [(STRUCK, struck, "struck")] if struck else []
    marks += [(WOUND_SIGNS[wound], part, wound) for part, wound in wounds.items()]
    return [
        Content.assemble(
            (sign, STYLES[sign]), " ", narrator.say(f"ui-part-{state}", part=narrator.say.noun("part", part))
        )
        for sign, part, state in marks
    ]
