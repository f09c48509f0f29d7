"""A player's own parties: one file each, written at every change."""

import secrets
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from msgspec import Struct

from content.book import RULE_SETS
from content.mistakes import Mistake
from engine.core.notation import slug
from saves.storage import Damaged, TooNew, fetch, set_aside, store

TABLE = "party"


class Party(Struct, frozen=True):
    name: str
    rules: str
    members: list[dict[str, Any]]
    """Each as an entry of an encounter file. One with a mistake in it is kept too, until it is put right."""


class Parties(NamedTuple):
    by_id: dict[str, Party]
    troubles: list[Mistake]


def new_party_id() -> str:
    """It says nothing of the name, so a party can be renamed."""
    return secrets.token_hex(4)


def list_parties(home: Path) -> Parties:
    """By name. A file that cannot be read hides no other."""
    found, troubles = {}, []
    for path in sorted((home / "parties").glob("*.json")):
        source = str(path.relative_to(home))
        try:
            party = fetch(path, TABLE, Party)
            if party.rules not in RULE_SETS:
                raise TooNew(party.rules)
            found[path.stem] = party
        except Damaged:
            troubles.append(Mistake("party-damaged", {"kept": set_aside(path).name}, source))
        except TooNew:
            troubles.append(Mistake("party-too-new", {}, source))
        except OSError as error:
            troubles.append(Mistake("unreadable", {"cause": error.strerror or "?"}, source))
    return Parties(dict(sorted(found.items(), key=lambda item: slug(item[1].name))), troubles)


def save_party(home: Path, party_id: str, party: Party) -> None:
    """Raises `OSError`."""
    store(home / "parties" / f"{party_id}.json", TABLE, party)


def delete_party(home: Path, party_id: str) -> None:
    """Raises `OSError`."""
    with suppress(FileNotFoundError):
        (home / "parties" / f"{party_id}.json").unlink()
