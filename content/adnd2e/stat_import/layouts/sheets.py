"""Character sheets: several labelled cells on a line, many of which only resemble a creature's figures."""

import re
from collections.abc import Iterator
from itertools import groupby, pairwise

from content.adnd2e.stat_import.characters import is_a_class
from content.adnd2e.stat_import.cleaning import cleaned
from content.adnd2e.stat_import.labels import LABEL, VITAL, Row, StatField, key_of, label_of
from content.adnd2e.stat_import.layouts.broken_lines import Line, mended
from content.adnd2e.stat_import.layouts.lines import rows_of
from content.adnd2e.stat_import.layouts.respelling import long_score
from content.adnd2e.stat_import.words import ARMS

LINES_ABOVE = 6
"""How far above its class a sheet may begin."""
LONGEST_SHEET = 150
FEWEST_SCORES = 4
_SHORT_SCORE = re.compile(r"(?:^|(?<=  ))(C[HhOoNn]?|[SIWDF]) *+[:=] *+(\d\d?(?:/\d\d)?)(?= *+$|  | \()")
_CLASS = re.compile(r"(?i)(?<![a-z])classe? *+[:=] *+([^ :=]{1,40}+)( [^ :=]{1,40}+)?")
_MONSTER = re.compile(r"(?i)\b(?:hd|dv|hit dice|des de vie)[ :=]*+\d++(?!d)|^ *+(?:frequency|climate)\b")
_CELL = re.compile(
    r"(?:^|(?<=  )|(?<= )(?=(?i:rear|surprised|shieldless|actual) AC))"
    r"([A-Za-z#][\w./'#-]{0,20}+(?: [\w./'#-]{1,20}+){0,3}+) *+[:=] *+"
)
_SCORE = "(?:str|int|wis|dex|con|cha|chr)"
_SCORE_LINE = re.compile(rf"(?i) *+(?:(\d\d?(?:/\d\d)?) ++({_SCORE})\b(?=  |$)|{_SCORE}[ :=]++\d)")
_OTHER_LABELS = {
    "Name": re.compile(r"character'?s name"),
    "AC": re.compile(r"(?:actual|adjusted|current|effective|final|normal|total) (?:ac|armou?r class)"),
    "Equipment": re.compile(r"weapons? (?:in hand|used|carried)"),
}
_OF_NO_FIGURE = re.compile(
    r"\b(?:players?|played|joueur|social|adj|per level|die type|worn|rear|surprised|shieldless|spell lvl)\b|/lvl"
)
_NEXT_FIGURE = re.compile(r"(?i)(?<= )(?:ac|hp|hit points|thac0|class|level|race|(?:character )?name) *+[:=]")


def rows_of_text(lines: list[Line]) -> Iterator[Row]:
    """The rows of text that is no table. Lines outside a sheet are read as they stand."""
    for is_read, run in groupby(_parts(_with_long_scores(lines)), lambda part: isinstance(part, StatField)):
        if is_read:
            yield from ([part] for part in run if isinstance(part, StatField))
        else:
            for number, text in mended([part for part in run if not isinstance(part, StatField)]):
                yield from rows_of(text, number)


def _with_long_scores(lines: list[Line]) -> list[Line]:
    """`S: 13` above `I: 9`, `W: 12` and `D: 10`, where D is not damage."""
    renamed: list[Line] = []
    for has_scores, group in groupby(lines, lambda line: bool(_SHORT_SCORE.search(line[1]))):
        run = list(group)
        letters = {letter for _, text in run for letter, _ in _SHORT_SCORE.findall(text)} if has_scores else set()
        if len(letters) >= FEWEST_SCORES:
            run = [(number, _scores_written_out(text, "F" in letters)) for number, text in run]
        renamed += run
    return renamed


def _scores_written_out(text: str, french: bool) -> str:
    return _SHORT_SCORE.sub(lambda score: f"{long_score(score[1], french)}: {score[2]}", text)


def _parts(lines: list[Line]) -> Iterator[Line | StatField]:
    classes = [place for place, (_, text) in enumerate(lines) if _gives_a_class(text)]
    starts = [max(place - LINES_ABOVE, above + 1) for above, place in pairwise([-1, *classes])]
    yield from lines[: starts[0] if starts else None]
    for own, (start, following) in zip(classes, pairwise([*starts, len(lines)]), strict=True):
        limit = min(following, own + LONGEST_SHEET)
        end = next((place for place in range(own + 1, limit) if _MONSTER.search(lines[place][1])), limit)
        yield from _sheet(lines[start:end])
        yield from lines[end:following]


def _gives_a_class(text: str) -> bool:
    return any(is_a_class(first) or is_a_class(first + second) for first, second in _CLASS.findall(text))


def _sheet(lines: list[Line]) -> Iterator[Line | StatField]:
    cut = [_cells(text) for _, text in lines]
    labels = {label.lower() for cells in cut for label, _ in cells}
    has_armour, has_a_name = bool(labels & {"ac", "armor class", "armour class"}), bool(labels & {"name", "nom"})
    for (number, text), cells, below in zip(lines, cut, [*cut[1:], []], strict=True):
        score = _SCORE_LINE.match(text)
        is_a_title = key_of(text) in VITAL and ":" not in text and any(label for label, _ in below[:1])
        is_a_form = "___" in text and not any(label_of(label) for label, _ in cells)
        if is_a_title or is_a_form:
            yield _left_out(text, number)
            continue
        for label, cell in cells:
            if score and score[1] and not label:
                yield number, f"{score[2]}: {score[1]}"
            elif _is_no_figure(label, cell, bool(score), has_armour):
                end = following.start() if (following := _NEXT_FIGURE.search(cell, len(label))) else None
                yield _left_out(cell[:end], number)
                yield from [(number, cell[end:])] if end else []
            elif not label and cells[1:] and ARMS.search(cell.lower()) and not LABEL.search(cell.lower()):
                # An entry of a list in the left column, which does not go on with the line above.
                yield StatField("", "", cleaned(cell), number, mark="bullet")
            elif label.lower() in ("character", "personnage") and not has_a_name:
                yield number, f"Name{cell[len(label) :]}"
            else:
                yield number, cell


def _left_out(text: str, number: int) -> StatField:
    return StatField("unused", "", " ".join(cleaned(text).split()), number)


def _cells(text: str) -> list[tuple[str, str]]:
    """The label and the whole text of each. What precedes the first label has none."""
    found = [] if ";" in text else list(_CELL.finditer(text))
    # What directly follows a colon is a value.
    found[1:] = [cell for last, cell in pairwise(found) if cell.start() > last.end()]
    starts = [*(cell.start() for cell in found), len(text)]
    cells = [("", text[: starts[0]].rstrip())] if text[: starts[0]].strip() else []
    for cell, end in zip(found, starts[1:], strict=True):
        label = next((usual for usual, other in _OTHER_LABELS.items() if other.fullmatch(cell[1].lower())), cell[1])
        cells.append((label, label + text[cell.end(1) : end].rstrip()))
    return cells


def _is_no_figure(label: str, cell: str, beside_a_score: bool, has_armour: bool) -> bool:
    """A player's name, a score's adjustments, or an armour class from the rear or of one item."""
    if meaning := label_of(label):
        return meaning[0] == "damage" and bool(re.match(r" *+[:=] *+[-+]\d++(?![-d])", cell[len(label) :]))
    is_other_armour = has_armour and re.search(r"\bac\b", label.lower())
    return bool(label and (beside_a_score or is_other_armour or _OF_NO_FIGURE.search(label.lower())))
