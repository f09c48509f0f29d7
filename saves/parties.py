"""A player's own parties: one file each, written at every change."""

import secrets
from collections.abc import Iterator
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

from msgspec import Struct
from msgspec.structs import asdict, replace

from content.mistakes import Mistake
from content.rule_sets import RULE_SETS
from engine.core.notation import slug
from saves.games.listing import files_in
from saves.store.database import Damaged, TooNew, fetch
from saves.store.errors import unreadable_file
from saves.store.merge import merge
from saves.store.records import RecordFile

TABLE = "party"


class Party(Struct, frozen=True):
    name: str
    rules: str
    members: list[dict[str, Any]]
    """Each as an entry of an encounter file. One with a mistake in it is kept too, until it is put right."""


class Parties(NamedTuple):
    by_id: dict[str, Party]
    problems: list[Mistake]


class PartyFile(RecordFile[Party]):
    table = TABLE

    def __init__(self, home: Path, party_id: str, party: Party) -> None:
        """`party` is as it was listed, or is a new one."""
        super().__init__(home / "parties" / f"{party_id}.json", party, party)
        self._home = home

    def parse(self, path: Path, content: bytes) -> Party:
        return _read(path, content)

    def merge(self, base: Party, mine: Party, theirs: Party) -> Party:
        return Party(**merge(asdict(base), asdict(mine), asdict(theirs)))

    def copy_names(self) -> Iterator[Path]:
        return (self.path.with_stem(new_party_id()) for _ in count())

    def as_copy(self) -> Party:
        """Under a name of its own, since `--party-from` finds a party by its name."""
        name, taken = self.value.name, {slug(party.name) for party in list_parties(self._home).by_id.values()}
        names = (f"{name} {number}" if number > 1 else name for number in count(1))
        return replace(self.value, name=next(free for free in names if slug(free) not in taken))


def new_party_id() -> str:
    """It says nothing of the name, so a party can be renamed."""
    return secrets.token_hex(4)


def list_parties(home: Path) -> Parties:
    """By name. A file that cannot be read hides no other."""
    found, problems = {}, []
    for party_id, path in files_in(home / "parties").items():
        try:
            found[party_id] = _read(path)
        except FileNotFoundError:
            continue
        except (Damaged, OSError) as error:
            problems.append(unreadable_file(path, error, "party", str(path.relative_to(home))))
    return Parties(dict(sorted(found.items(), key=lambda item: slug(item[1].name))), problems)


def _read(path: Path, content: bytes | None = None) -> Party:
    party = fetch(path, TABLE, Party, content)
    if party.rules not in RULE_SETS:
        raise TooNew(party.rules)
    if has_a_null(party.members):
        raise Damaged("null")
    return party


def has_a_null(data: object) -> bool:
    """Entries end up in TOML files, which have no null."""
    parts = data.values() if isinstance(data, dict) else data if isinstance(data, list) else ()
    return data is None or any(map(has_a_null, parts))
