"""The `acts` of an encounter's `[script]`: reading them, and writing a game's."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Annotated, Any

from msgspec import Meta, Struct

from content.book import Book, EncounterReader
from content.hand.newcomers import read_addition
from content.parsing.validation import Place, Unreadable, read
from engine.core.fight import ENEMIES, AnyFight, Side
from engine.core.hand.acts import Add
from engine.core.hand.hand import hand_of
from engine.core.hand.joining import newcomers, records_of
from engine.core.hand.notation import write_act
from engine.core.play.game import Game
from engine.core.play.script import ScriptedAct

Count = Annotated[int, Meta(ge=0)]


class ActForm(Struct, frozen=True, kw_only=True):
    act: str = ""
    add: list[Any] = []
    side: Side = ENEMIES
    round: Count = 0
    dice: Count = 0
    answers: Count = 0


def read_acts(book: Book, value: object, reader: EncounterReader, place: Place) -> tuple[ScriptedAct, ...]:
    """An act's text is read when its moment comes, since it may name someone who has joined by then."""
    acts = []
    with suppress(Unreadable):
        for number, form in enumerate(read(list[ActForm], value, place)):
            here = place.at(number)
            if bool(form.act) == bool(form.add) or hand_of(book.rules) is None:
                raise here.complain("act-or-add")
            act = form.act or read_addition(book, reader, form.add, form.side, here.at("add"))
            acts.append(ScriptedAct(act, form.round, form.dice, form.answers))
    return tuple(acts)


def with_added(fight: AnyFight, acts: Sequence[ScriptedAct]) -> AnyFight:
    """A copy that also lists those whom the acts add, so that the script can name them."""
    fight = fight.copy()
    for scripted in acts:
        if isinstance(scripted.act, Add):
            fight.allow_summons(records_of(fight, scripted.act, summons=True))
            for model in newcomers(fight, scripted.act):
                fight.add(model)
    return fight


def written_acts(game: Game[Any], last_round: int) -> Iterator[dict[str, Any]]:
    """Each with the counts that put it back at its own moment."""
    answers = 0
    for entry in game.journal:
        answers += bool(entry.order.verb)
        if (act := entry.act) and entry.round <= last_round:
            when = {"round": entry.round, "dice": entry.rolled, "answers": answers}
            if isinstance(act, Add):
                yield {**when, "side": act.side, "add": list(act.entries)}
            else:
                yield {**when, "act": write_act(act, game.fight)}
