"""`resolve`: one fight with no screen."""

from collections.abc import Iterator
from typing import Any

from content.narrator import Narrator
from content.reports.log import Passage, passage, preamble
from engine.core.dice import Roll
from engine.core.play.game import Game
from engine.core.viewer import GAME_MASTER
from tui.cli.commands.columns import columns
from tui.cli.commands.encounter_argument import named_encounter
from tui.cli.invocation import Invocation, print_json
from tui.terminal.text import one_line, padded

STORY_WIDTH = 62
VIEWER = GAME_MASTER
"""Nobody plays, so there is nobody to keep a secret from."""


def resolve(call: Invocation) -> None:
    with named_encounter(call) as encounter:
        game = encounter.game(call.seed(), call.arguments.party, call.arguments.enemies)
        game.run()
    narrator = Narrator(call.code, encounter.playbill, game.fight.combatants)
    if call.arguments.json:
        print_json(report(game, narrator))
    else:
        print("\n".join(transcript(game, narrator)))


def report(game: Game[Any], narrator: Narrator) -> dict[str, Any]:
    assert game.outcome is not None
    return {
        "winner": game.outcome.winner,
        "ending": game.outcome.how,
        "rounds": game.fight.round,
        "seed": str(game.seed),
        "combatants": {
            c.id: {"health": c.health, "status": c.status, "conditions": list(c.conditions), "zone": c.zone}
            for c in game.fight.combatants
        },
        "rolls": [_roll(roll) for event in game.events for roll in event.rolls],
        "unused": _unused(game, narrator),
        "log": [narrator.phrase(event, number) for number, event in enumerate(VIEWER.events(game.events))],
    }


def _roll(roll: Roll) -> dict[str, Any]:
    keys = ("round", "who", "purpose", "faces", "rule", "count", "total", "needed", "success")
    return {key: getattr(roll, key) for key in keys} | {"dice": str(roll.dice), "terms": roll.terms}


def _unused(game: Game[Any], narrator: Narrator) -> list[str]:
    return [
        narrator.say(
            "cli-unused-line", key=f"{line.section}.{line.key}".rstrip("."), place=line.place + 1, value=str(line.value)
        )
        for line in game.script.unused(game.fight)
    ]


def transcript(game: Game[Any], narrator: Narrator) -> Iterator[str]:
    assert game.outcome is not None
    say = narrator.say
    yield f"{one_line(narrator.title)} · {say('rules-name')} · {say('ui-seed', seed=str(game.seed))}"
    yield from (told.story.rstrip() for told in preamble(narrator))
    for number, event in enumerate(VIEWER.events(game.events)):
        yield _line(passage(event, number, narrator), event.count)
    yield narrator.outcome(game.outcome)
    yield ""
    yield from columns(
        [
            narrator.names[c.index],
            f"{c.health}/{c.max_health}",
            ", ".join([narrator.status(c), *(narrator.condition(c.index, name) for name in c.conditions if c.present)]),
        ]
        for c in game.fight.combatants
    )
    if unused := _unused(game, narrator):
        yield from ["", say("cli-unused"), *unused]


def _line(told: Passage, count: int | None = None) -> str:
    if told.tone == "heading":
        return f"\n── {told.story} ──"
    story = told.story if count is None else f"{count:>2} {told.story}"
    return f"{padded(story, STORY_WIDTH)}  {one_line(' · '.join(told.arithmetic))}".rstrip()
