"""A hidden JSON copy of each file of an imported bestiary, since parsing thousands of creatures as TOML is slow.

A copy's name holds a digest of the file's bytes, so that a file that has been edited no longer has one.
"""

import tomllib
import zlib
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import Any

import msgspec

from content.parsing.toml_files import Document, read_bytes


class _Copy(msgspec.Struct):
    checksum: int
    """A copy's creatures are used unchecked, so damage to it must not pass unseen."""
    data: msgspec.Raw


def copy_path(path: Path, raw: bytes) -> Path:
    return path.parent / ".parsed" / f"{sha256(raw).hexdigest()}.json"


def parsed_copy(text: str) -> bytes:
    data = msgspec.json.encode(tomllib.loads(text))
    return msgspec.json.encode(_Copy(zlib.crc32(data), msgspec.Raw(data)))


def read_copy(path: Path, source: str) -> Document | None:
    """None if the file has no copy, or a damaged one. Raises `BadInput` if the file itself cannot be read."""
    if (path.parent / ".parsed").is_dir():
        raw = read_bytes(path, source=source)
        with suppress(OSError, ValueError, RecursionError, msgspec.MsgspecError):
            copy = msgspec.json.decode(copy_path(path, raw).read_bytes(), type=_Copy)
            if zlib.crc32(memoryview(copy.data)) == copy.checksum:
                return Document(source, raw.decode(), msgspec.json.decode(copy.data, type=dict[str, Any]))
    return None
