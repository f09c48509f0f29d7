"""ASCII stand-ins for the game's symbols and accented letters. Each keeps its width, so no layout changes."""

import re
import unicodedata
from functools import lru_cache

from tui.terminal.text import graphemes

UNKNOWN = "?"

_STAND_INS = {
    "-": "─┄−–—‑‐‒",
    "=": "━═",
    "|": "│↕┃▌▐▊▎▏▕",
    "+": "┏┓┗┛╭╮╰╯┌┐└┘├┤┬┴┼╂╘╛±",
    "#": "█▇▆▅▓■╔╗╚╝║",
    '"': "▀“”„″«",
    ",": "▄▃",
    ":": "▒░┊",
    "_": "▁▂",
    ">": "▶►›»→≥",
    "<": "◀‹←≤",
    "^": "▲↑",
    "v": "▼↓",
    "*": "●•★◆✓✔▪",
    "o": "◇○°ø◦",
    "@": "◎",
    "O": "Ø",
    "c": "©",
    "L": "£",
    "n": "№",
    "/": "⁄╱÷",
    "\\": "╲",
    ".": "·…",
    "'": "‘’′",
    "x": "×✗",
    "X": "†╳‡",
    "~": "╸≈½",
    "e": "œæ",
    "E": "ŒÆ",
}
_ASCII = {sign: plain for plain, signs in _STAND_INS.items() for sign in signs}
# These need two characters (`>` for `≥` would make the arithmetic false), and take the space beside them for it.
_PAIRS = {"≥": ">=", "≤": "<=", "±": "+-", "«": ' "', "»": '" '}
_WIDENED = re.compile(r"([≥≤±«])[ \u00a0]|\u00a0(»)")
_LIGATURE = re.compile(r"œ((?:[^\x1b\n│]|\x1b\[[\d;]*m)*?)  ")
_NOT_ASCII = re.compile(r"[ -~]?[^\x00-\x7f](?:[^\x00-\x7f]|(?<=\u200d)[ -~])*")
"""A run of other characters, with any ASCII character that may belong to the same grapheme."""


def without_ligatures(frame: str) -> str:
    """Write `œ` as `oe` wherever the rest of its line, in its own pane, has a space to spare."""
    return _LIGATURE.sub(r"oe\1 ", frame)


def in_ascii(text: str) -> str:
    """The text in ASCII, taking as many cells as before."""
    if text.isascii():
        return text
    text = _WIDENED.sub(lambda found: _PAIRS[found[1] or found[2]], text)
    return _NOT_ASCII.sub(lambda run: _stand_ins(run[0]), text)


def replace_unencodable(error: UnicodeError) -> tuple[str, int]:
    """A codec error handler for printed text. Its lines have no fixed width, so `≥` can always be `>=`."""
    if not isinstance(error, UnicodeEncodeError):
        raise error
    text = error.object[error.start : error.end]
    return in_ascii(text.replace("≥", ">=").replace("≤", "<=").replace("±", "+-").replace("œ", "oe")), error.end


@lru_cache(1024)
def _stand_ins(text: str) -> str:
    return "".join(_stand_in(grapheme[0], width) for grapheme, width in graphemes(text))


def _stand_in(character: str, width: int) -> str:
    bare = unicodedata.normalize("NFKD", character)[0]
    plain = _ASCII.get(character, bare if bare.isascii() else "")
    return plain.ljust(width)[:width] if plain else UNKNOWN * width
