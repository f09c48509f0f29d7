"""Reading TOML as people save it, and finding the line that a key is on."""

import math
import re
import tomllib
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from content.mistakes import BadInput, KeyPath, Mistake, bad_input
from content.parsing.toml_limits import MOST_LEVELS, check_limits
from content.rule_sets import HOME
from engine.core.notation import slug

TomlTable = dict[str, Any]

MOST_BYTES = 1_000_000
MOST_SYNTAX_FAULTS = 20

# Of the encodings that fit a file, the lowest rank wins. `utf_16` and `utf_32` fit only with a byte-order mark.
_ENCODING_RANKS = {"utf_32": 0, "utf_16": 0, "utf_8": 0, "cp1252": 1, "utf_16_le": 2, "utf_16_be": 2}
_ODD_SPACES = str.maketrans(dict.fromkeys("\u00a0\u202f\u2009", " ") | dict.fromkeys("\u200b\ufeff\x1a"))
_COLOURS = re.compile("\x1b\\[[0-9;]{0,40}m")
_FENCE = re.compile(r"^```\w* *$", re.MULTILINE)
_HEADER = re.compile(r"\s*+(\[\[?)([^\[\]=,]++)\]\]?\s*+(?:#.*)?$")
_KEY = re.compile(r"""\s*+([\w"'. \t+-]++)=""")


@dataclass(frozen=True)
class Document:
    """A TOML file's data, with its name and text for messages."""

    source: str
    text: str
    data: dict[str, Any]

    def line_of(self, path: KeyPath) -> int:
        """The line of the deepest key of the path that is written out, or 0."""
        keys = tuple(slug(key) if isinstance(key, str) else key for key in path)
        return next((self._lines[keys[:n]] for n in range(len(keys), 0, -1) if keys[:n] in self._lines), 0)

    @cached_property
    def _lines(self) -> dict[KeyPath, int]:
        lines: dict[KeyPath, int] = {}
        entries: Counter[KeyPath] = Counter()
        table: KeyPath = ()
        for number, line in enumerate(self.text.split("\n"), 1):
            if header := _HEADER.match(line):
                *parents, last = map(slug, header[2].split(".", MOST_LEVELS))
                table = ()
                for key in parents:
                    table = (*table, key, entries[(*table, key)] - 1) if entries[(*table, key)] else (*table, key)
                table = (*table, last)
                lines.setdefault(table, number)
                if header[1] == "[[":
                    entries[table] += 1
                    table = (*table, entries[table] - 1)
                    lines[table] = number
            elif assignment := _KEY.match(line):
                keys = tuple(map(slug, assignment[1].split(".", MOST_LEVELS)))
                for depth in range(len(keys)):
                    lines.setdefault((*table, *keys[: depth + 1]), number)
        return lines


def read_bytes(path: Path, most: int = MOST_BYTES, source: str = "") -> bytes:
    """`source` is what to call the file, if not its path."""
    source = source or str(path)
    try:
        with path.open("rb") as file:
            raw = file.read(most + 1)
    except FileNotFoundError:
        raise bad_input("no-file", source) from None
    except IsADirectoryError:
        raise bad_input("is-a-folder", source) from None
    except OSError as error:
        raise bad_input("unreadable", source, cause=error.strerror or "?") from None
    if len(raw) > most:
        raise bad_input("file-too-big", source, megabytes=most // 1_000_000)
    return raw


def decode(raw: bytes, source: str) -> str:
    """A user's bytes as text, with plain line ends. Raises `BadInput`."""
    from charset_normalizer import from_bytes

    # The library's own ranking takes some valid UTF-8, such as a short line of signs, for another encoding.
    fits = from_bytes(raw, cp_isolation=list(_ENCODING_RANKS), threshold=math.inf, preemptive_behaviour=False)
    texts = [fit for fit in fits if "\0" not in str(fit)]
    if not texts:
        raise bad_input("not-text", source)
    return plain_text(str(min(texts, key=lambda fit: _ENCODING_RANKS[fit.encoding])).removeprefix("\ufeff"))


def plain_text(text: str) -> str:
    """With plain line ends, and without the colours of text that was copied from a terminal."""
    return re.sub("\r{1,2}\n|\r", "\n", _COLOURS.sub("", text))


def read_document(path: Path, source: str = "") -> Document:
    """Raises `BadInput`."""
    source = source or str(path)
    raw = read_bytes(path, source=source)
    if path.is_relative_to(HOME):
        # The game's own files are UTF-8, so start-up need not load the detector.
        with suppress(UnicodeDecodeError):
            return parse_document(plain_text(raw.decode("utf-8-sig")), source)
        raise bad_input("not-text", source)
    return parse_document(decode(raw, source), source)


def parse_document(text: str, source: str) -> Document:
    """Raises `BadInput`. `tomllib` stops at the first error, so a self-contained bad line is blanked to find more."""
    check_limits(text, source)
    with suppress(ValueError):
        return Document(source, text, tomllib.loads(text))
    # Word processors put no-break spaces around signs, and text copied from a forum has Markdown fences.
    tidied = _FENCE.sub("", text.translate(_ODD_SPACES))
    check_limits(tidied, source)
    lines = tidied.rstrip("\n").split("\n")
    faults: list[Mistake] = []
    # Each try reads the whole file again, so a long one gets fewer.
    while len(faults) < min(MOST_SYNTAX_FAULTS, 1 + MOST_BYTES // (len(text) + 1)):
        try:
            data = tomllib.loads("\n".join(lines))
        except ValueError as error:
            place = re.search(r" \(at (?:line (\d+).*|end of document)\)", str(error))
            number = min(int(place[1] or len(lines)), len(lines)) if place else 0
            line = lines[number - 1].strip()[:500] if number else ""
            cause = str(error)[: place.start() if place else 80]
            faults += bad_input(_syntax_fault(line, cause), source, number, cause=cause, text=line[:80]).mistakes
            if not (place and place[1] and _is_self_contained(line, error)):
                break
            lines[number - 1] = ""
        else:
            if not faults:
                return Document(source, text, data)
            break
    raise BadInput(faults)


def _is_self_contained(line: str, error: Exception) -> bool:
    closed = all(line.count(opening) == line.count(closing) for opening, closing in ("[]", "{}"))
    return bool(_KEY.match(line)) and closed and '"""' not in line and "Unclosed array" not in str(error)


def _syntax_fault(line: str, cause: str) -> str:
    if re.search("[=\\[,]\\s*[“”‘’«»„]|[“”»]\\s*[\\],]*$", line):
        return "curly-quotes"
    if re.search("=\\s*[−–]\\d", line):
        return "typeset-minus"
    if re.search(r"=\s*(True|False|TRUE|FALSE)\b", line):
        return "capital-boolean"
    if re.search(r"=\s*\[?\s*(?!true\b|false\b)\d*[^\W\d]", line) and '"' not in line:
        return "missing-quotes"
    return "given-twice" if cause.startswith(("Cannot overwrite", "Cannot declare")) else "not-toml"
