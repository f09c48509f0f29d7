"""A fight written out: as a transcript to read, or as an encounter file whose script plays it again."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

import tomlkit

from content.hand.script_acts import written_acts
from content.narrator import Narrator
from content.reports.log import passage, preamble
from content.reports.markdown import escaped
from engine.core.fight import PARTY
from engine.core.hand.acts import Add
from engine.core.hand.ruling import RULING
from engine.core.notation import write_order
from engine.core.play.game import Game
from engine.core.viewer import VIEWER_OF


def as_markdown(game: Game[Any], narrator: Narrator) -> str:
    """As the party saw it."""
    return "\n".join(_markdown_lines(game, narrator)) + "\n"


def _markdown_lines(game: Game[Any], narrator: Narrator) -> Iterator[str]:
    say = narrator.say
    yield f"# {escaped(narrator.title)}\n\n{escaped(say('rules-name'))} · {say('ui-seed', seed=str(game.seed))}\n"
    yield from (f"{escaped(told.story)}\n" for told in preamble(narrator))
    for number, event in enumerate(VIEWER_OF[PARTY].events(game.events)):
        told = passage(event, number, narrator)
        if told.tone == "heading":
            yield f"\n## {escaped(told.story)}\n"
        else:
            count = "" if event.count is None else f"**{event.count}** "
            figures = f" *({escaped(' · '.join(told.arithmetic))})*" if told.arithmetic else ""
            yield f"- {count}{escaped(told.story)}{figures}"
    if game.outcome:
        yield escaped(narrator.outcome(game.outcome))
    yield f"\n| {say('ui-combatants')} | | |\n|---|--:|---|"
    for c in game.fight.combatants:
        yield f"| {escaped(narrator.names[c.index])} | {c.health}/{c.max_health} | {narrator.status(c)} |"


def as_encounter(game: Game[Any], source: dict[str, Any]) -> str:
    """Every order, answer, act and die becomes a line of the script. A fight under way stops at a whole round."""
    last_round = game.fight.round if game.outcome else max(0, game.fight.round - 1)
    said: dict[str, defaultdict[str, list[str]]] = {"orders": defaultdict(list), "answers": defaultdict(list)}
    for answer in game.journal:
        if answer.order.verb and answer.question != RULING.id and answer.round <= last_round:
            question = game.rules.questions_by_id[answer.question]
            text = write_order(answer.order, question.by_verb, game.fight)
            said["answers" if question.lesser else "orders"][game.fight.combatants[answer.who].id].append(text)
    dice: defaultdict[str, list[int]] = defaultdict(list)
    for roll in (roll for event in game.events for roll in event.rolls if roll.round <= last_round):
        dice[f"{roll.who}.{roll.purpose}"] += roll.faces
    old = {
        key: value for key, value in source.get("script", {}).items() if key.casefold() not in (*said, "dice", "acts")
    }
    script = old | ({} if game.outcome else {"rounds": last_round}) | said | {"dice": dice}
    if acts := list(written_acts(game, last_round)):
        script["acts"] = acts
    for added in (answer.act for answer in game.journal if isinstance(answer.act, Add)):
        source = source | {kind: entries | source.get(kind, {}) for kind, entries in added.own.items()}
    return tomlkit.dumps({key: value for key, value in source.items() if value != {}} | {"script": script})
