"""All that a stored file may name or leave out: .venv/bin/python -m tests.saves.vocabulary"""

import msgspec
from msgspec import inspect

from content.book import book_of
from content.rule_sets import RULE_SETS
from engine.core.play.resumable import Snapshot
from saves.drafts import Draft
from saves.games.reviews import ReviewRecord
from saves.journeys.files import JourneyRecord
from saves.journeys.hall import HallRow
from saves.journeys.ladder import PlayerName, Try
from saves.medal_table import MedalRow
from saves.parties import Party
from saves.progress import Progress
from saves.settings import Settings
from saves.tables import TableRecord, TableSummary
from tui.ssh.sharing.guesses import GuessRecord
from tui.ssh.sharing.watch_codes import WatchRecord

RECORDS = {"journey": JourneyRecord, "party": Party, "draft": Draft, "settings": Settings, "progress": Progress}
RECORDS |= {"hall": HallRow, "names": PlayerName, "tries": Try}
RECORDS |= {"medals": MedalRow, "show": WatchRecord, "guesses": GuessRecord}


def _fields(path, kind, seen):
    """Each field with its default, and each word that it may hold. A class is listed where it is first met."""
    if isinstance(kind, inspect.LiteralType):
        yield from (f"{path} may be {word}" for word in kind.values)
    elif isinstance(kind, inspect.StructType | inspect.NamedTupleType | inspect.DataclassType):
        for place, field in enumerate(() if kind.cls in seen else kind.fields):
            seen.add(kind.cls)
            name = f"{path}.{place if isinstance(kind, inspect.NamedTupleType) else field.encode_name}"
            default = field.default if field.default_factory is msgspec.NODEFAULT else field.default_factory()
            # A record's own fields are listed in their turn.
            plain = default is not msgspec.NODEFAULT and not isinstance(default, msgspec.Struct)
            yield f"{name} = {msgspec.json.encode(default).decode()}" if plain else name
            yield from _fields(name, field.type, seen)
    else:
        held = [getattr(kind, part, None) for part in ("item_type", "key_type", "value_type")]
        for inner in (*filter(None, held), *getattr(kind, "types", ()), *getattr(kind, "item_types", ())):
            yield from _fields(path, inner, seen)


def vocabulary():
    seen = set()
    for table, record in RECORDS.items():
        yield from _fields(table, inspect.type_info(record), seen)
    for rules in (book_of(name).rules for name in RULE_SETS):
        yield from _fields(rules.id, inspect.type_info(Snapshot[rules.fight_type]), seen)
        yield from (f"{rules.id} step {name}" for name in rules.steps)
        yield from (f"{rules.id} question {question.id}" for question in rules.questions)
        yield from (f"{rules.id} event {event_type.key}" for event_type in rules.event_types)
    # It comes last, so that the classes that it shares with a game stay listed under the game's paths.
    yield from _fields("review", inspect.type_info(ReviewRecord), seen)
    yield from _fields("table", inspect.type_info(TableRecord), seen)
    yield from _fields("table-summary", inspect.type_info(TableSummary), seen)


if __name__ == "__main__":
    print(*dict.fromkeys(vocabulary()), sep="\n")
