"""Words for a client's terminal while no screen is open on it."""

from collections.abc import Mapping

from tui.signs import in_ascii
from tui.terminal import abilities


def notice(text: str, variables: Mapping[str, str]) -> bytes:
    lines = text.split("\n")
    shown = lines if abilities(variables).unicode else map(in_ascii, lines)
    return "".join(f"{line}\r\n" for line in shown).encode(errors="replace")
