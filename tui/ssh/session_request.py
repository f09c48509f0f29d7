"""What a session is told as it starts: who is playing, what they asked for, and within which limits."""

import ipaddress
import re
from argparse import Namespace
from collections.abc import Mapping
from pathlib import Path
from typing import Literal, Self

from msgspec import Struct

from content.i18n.language import Language
from content.mistakes import bad_input
from tui.cli.invocation import check_range

COMMANDS = ("play", "journey", "learn", "demo", "host", "join", "watch")
TAKING_OVER: tuple[list[str], ...] = ([], ["play"], ["journey"])
"""The first word, or none, of the commands that close the session in which a player has a game open."""
LARGEST_LIMIT = 10_000_000
LONGEST_COMMAND = 200

_VARIABLES = ("TERM", "COLORTERM", "TERM_PROGRAM", "NO_COLOR", "ESCARMOUCHE_ASCII")
_LOCALE = ("LANG", "LC_ALL", "LC_CTYPE", "LC_MESSAGES")
_VARIABLE_WORDS = {"ascii": {"ESCARMOUCHE_ASCII": "1"}, "no-color": {"NO_COLOR": "1"}}
"""Words that stand for variables, which a client does not send unless it is set up to."""

Refusal = Literal["unknown-key", "full", "crowded", "slow-login", "no-terminal", "no-pty", "not-the-game"]
Ending = Literal["quit", "idle", "taken-over", "too-long", "stopping", "fault"]


class Limits(Struct, frozen=True):
    """Each has the flag of the same name."""

    max_sessions: int = 64
    max_per_address: int | None = None
    login_seconds: int = 60
    idle_seconds: int = 1800
    max_saves: int = 100
    player_megabytes: int = 100
    guests_megabytes: int = 1000
    simulator_seconds: int = 30

    @classmethod
    def of(cls, arguments: Namespace) -> Self:
        """Raises `BadInput`."""
        given = {name: value for name in cls.__struct_fields__ if (value := getattr(arguments, name, None)) is not None}
        for name, value in given.items():
            check_range(f"--{name.replace('_', '-')}", value, 1, LARGEST_LIMIT)
        return cls(**given)


class SessionRequest(Struct, frozen=True):
    root: str
    """The server's folder."""
    home: str
    """The player's own."""
    kept: bool
    """False for the throwaway profile of a visitor with no key."""
    words: list[str]
    variables: dict[str, str]
    limits: Limits
    is_guest: bool = False
    """True unless the host has listed the player's key."""
    network: str = ""
    """Where the player connects from."""
    ssh_command: str = ""
    """How friends reach the server, if it knows."""
    content: str = ""
    """The folder whose content the host offers to everyone, if any."""
    log_language: str = "en"


def network_of(address: str) -> str:
    """One IPv6 household has a whole /64."""
    return str(ipaddress.ip_network((address.partition("%")[0], 64 if ":" in address else 32), strict=False))


def offered_content(arguments: Namespace, root: Path) -> str:
    """The folder of `--content`, if it is given. Raises `BadInput`."""
    if arguments.content is None:
        return ""
    folder = Path(arguments.content).resolve()
    if not folder.is_dir():
        raise bad_input("ssh-no-content", arguments.content)
    if root.is_relative_to(folder) or folder.is_relative_to(root):
        raise bad_input("ssh-content-has-players", arguments.content)
    return str(folder)


def parse_command(command: str) -> list[str] | None:
    """The words of a client's command, or None if it is not one of the game's. No word can be a path."""
    words = [word for word in command.split() if word.removeprefix("--") not in _VARIABLE_WORDS]
    if len(command) > LONGEST_COMMAND or not all(re.fullmatch(r"[\w=-]+", word) for word in words):
        return None
    if words[:1] == ["escarmouche"]:
        del words[0]
    return words if not words or words[0] in COMMANDS or re.fullmatch(r"--lang[ =]\w+", " ".join(words)) else None


def safe_variables(sent: Mapping[str, str], command: str) -> dict[str, str]:
    """The few of a client's variables that are safe. Others would have Textual import modules and write files."""
    safe = {name: sent[name] for name in (*_VARIABLES, *_LOCALE) if re.fullmatch(r"[!-.0-~]{1,64}", sent.get(name, ""))}
    for word in command[:LONGEST_COMMAND].split():
        safe |= _VARIABLE_WORDS.get(word.removeprefix("--"), {})
    return safe


def closing_message(reason: Refusal | Ending, say: Language) -> str:
    return say(f"ssh-end-{reason}", commands=", ".join(COMMANDS))
