"""The host's file of keys. It is read at every login, and each line that cannot be used is logged once."""

import time
from collections.abc import Callable, Iterator
from pathlib import Path

from content.i18n.language import Language
from content.mistakes import bad_input
from tui.ssh.server.key_line import KeyLine, UnusableLine, parse_line


class KeyFile:
    def __init__(self, path: Path, say: Language, warn: Callable[[str], None]) -> None:
        """Raises `BadInput` if the file cannot be read, or holds something other than keys. An empty one will do."""
        self.path, self._say, self._warn = path.absolute(), say, warn
        self._content: bytes | None = None
        self._lines: list[tuple[int, str, KeyLine | UnusableLine]] = []
        self._warned: set[tuple[str, str]] = set()
        """By a line's text and not its number, which changes when a line is added above it."""
        try:
            self._read()
        except OSError as error:
            raise bad_input("unreadable", str(path), cause=error.strerror or "?") from None
        if self._lines and all(isinstance(line, UnusableLine) and line.why == "no-key" for *_, line in self._lines):
            raise bad_input("ssh-no-keys", str(path))
        self._log_new_problems()

    def find(self, public_data: bytes, address: str) -> KeyLine | None:
        """The first line that admits this key from this address now. While the file cannot be read, none does."""
        try:
            self._read()
        except OSError as error:
            message = self._say("ssh-keys-unreadable", file=str(self.path), cause=error.strerror or "?")
            if ("", message) not in self._warned:
                self._warned.add(("", message))
                self._warn(message)
            return None
        self._log_new_problems()
        listed = (line for *_, line in self._lines if isinstance(line, KeyLine) and line.public_data == public_data)
        return next((line for line in listed if line.admits(address, time.time())), None)

    def _read(self) -> None:
        content = self.path.read_bytes()
        if content != self._content:
            # Bytes, unlike text, split only at CR and LF. Files joined with `cat` may each bring a byte order mark.
            texts = (line.decode(errors="replace").strip(" \t\ufeff") for line in content.splitlines())
            self._lines = [(n, text, _parsed(text)) for n, text in enumerate(texts, 1) if text[:1] not in ("", "#")]
            self._content = content

    def _problems(self) -> Iterator[tuple[int, str, str, UnusableLine]]:
        """Each line's number and text, the key of the message about it, and the reason."""
        for number, text, line in self._lines:
            if isinstance(line, UnusableLine):
                yield number, text, "ssh-keys-skipped", line
            elif time.time() > line.expires:
                yield number, text, "ssh-keys-skipped", UnusableLine("expired")
            elif not line.flags["pty"]:
                yield number, text, "ssh-keys-note", UnusableLine("no-pty")
            elif line.host_names:
                yield number, text, "ssh-keys-note", UnusableLine("host-name", pattern=line.host_names[0])

    def _log_new_problems(self) -> None:
        before, self._warned = self._warned, set()
        for number, text, key, problem in self._problems():
            self._warned.add((text, problem.why))
            if (text, problem.why) not in before:
                why = self._say(f"ssh-keys-why-{problem.why}", **problem.facts)
                self._warn(self._say(key, file=str(self.path), line=str(number), why=why))


def _parsed(text: str) -> KeyLine | UnusableLine:
    try:
        return parse_line(text)
    except UnusableLine as problem:
        return problem
