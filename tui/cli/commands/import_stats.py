"""`import`: stat lines as entries of an encounter file, or as creatures of the user's bestiary."""

import io
import os
import sys
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from content.book import MOST_A_SIDE
from content.complaints import explain
from content.encounters import catalogue_of
from content.i18n.language import Language, language
from content.i18n.localized_text import printable
from content.library.bestiary import bestiary_files, new_creatures
from content.library.editor_support import Imported
from content.library.stat_import import (
    FOR_A_BESTIARY,
    FOR_AN_ENCOUNTER,
    STAT_LINE_RULES,
    account,
    as_entries,
    safe_to_append,
    stat_lines,
)
from content.library.user_content import UserContent
from content.mistakes import BadInput, Mistake, bad_input
from content.parsing.toml_files import decode, read_bytes
from engine.core.fight import ENEMIES, PARTY, Side
from engine.core.notation import slug
from saves.store.errors import cause
from saves.user_content import save_bestiary
from tui.cli.commands.progress import BAR, show_progress
from tui.cli.invocation import BAD_INPUT, Invocation, print_json, warn


def import_command(call: Invocation) -> int:
    arguments, say = call.arguments, language(call.code, STAT_LINE_RULES)
    limits = FOR_A_BESTIARY if arguments.bestiary else FOR_AN_ENCOUNTER
    text, source = _text(arguments.lines, limits.bytes)
    user_content = UserContent(call.home)
    catalogue = catalogue_of(STAT_LINE_RULES, user_content)

    def progress(done: int, total: int) -> None:
        if arguments.bestiary and not done % (total // BAR + 1):
            show_progress(done / total, f"{done}/{total}")

    try:
        creatures = stat_lines(
            text, source, catalogue, lambda _, topic: getattr(arguments, topic), say, limits, progress
        )
    finally:
        if arguments.bestiary:
            show_progress(None)
    mistakes = [mistake for creature in creatures for mistake in creature.mistakes]
    mistakes += [replace(question.mistake, source=source) for creature in creatures for question in creature.questions]
    mistakes.sort(key=lambda mistake: mistake.line)
    if arguments.bestiary:
        return _add_to_bestiary(call, creatures, mistakes, user_content, source)
    if sum(entry.get("count", 1) for creature in creatures for entry in creature.entries) > MOST_A_SIDE:
        mistakes += bad_input("too-many-combatants", source, most=MOST_A_SIDE).mistakes
    if mistakes:
        # All of the entries or none, so that a file that they are appended to is never left half done.
        raise BadInput(mistakes, STAT_LINE_RULES)
    _print_entries(call, creatures, say)
    return 0


def _readings(creatures: list[Imported], say: Language) -> list[dict[str, Any]]:
    return [{"name": creature.name, "line": creature.line} | account(creature, say) for creature in creatures]


def _print_entries(call: Invocation, creatures: list[Imported], say: Language) -> None:
    side: Side = PARTY if call.arguments.as_party else ENEMIES
    if call.arguments.json:
        entries = [entry for creature in creatures for entry in creature.entries]
        print_json({side: entries, "readings": _readings(creatures, say)})
        return
    if isinstance(sys.stdout, io.TextIOWrapper) and not sys.stdout.isatty():
        sys.stdout.reconfigure(encoding="utf-8")
    printed = "".join(as_entries(creature, say, side) for creature in creatures)
    print(safe_to_append(printed) if _is_appended() else printed, end="")


def _add_to_bestiary(
    call: Invocation, creatures: list[Imported], mistakes: list[Mistake], user_content: UserContent, source: str
) -> int:
    """Adds those that can be read, and names the others."""
    say, read = language(call.code, STAT_LINE_RULES), [creature for creature in creatures if creature.entries]
    new = new_creatures(read, catalogue_of(STAT_LINE_RULES, user_content))
    stem = slug(Path(source).stem) or "imported"
    try:
        paths = save_bestiary(user_content, stem, bestiary_files(STAT_LINE_RULES, new, say))
    except OSError as error:
        raise bad_input("unwritable", str(user_content.folder), cause=cause(error, say)) from None
    warn(explain(BadInput(mistakes, STAT_LINE_RULES), call.code))
    known, skipped = len(read) - len(new), len(creatures) - len(read)
    if call.arguments.json:
        counts = {"known": known, "skipped": skipped}
        print_json({"added": list(new), "files": list(map(str, paths)), **counts, "readings": _readings(read, say)})
    else:
        print(say("import-added", count=len(new)), *(f"  {printable(str(path))}" for path in paths), sep="\n")
        for key, count in (("import-known", known), ("import-skipped", skipped)):
            if count:
                print(say(key, count=count))
    return BAD_INPUT if skipped else 0


def _is_appended() -> bool:
    """Whether the output goes to the end of a file that already has text, in an encoding that cannot be known."""
    with suppress(OSError):
        return os.fstat(sys.stdout.fileno()).st_size > 0
    return False


def _text(words: list[str], most: int) -> tuple[str, str]:
    """The text, and where it came from. Several words are a line that was typed without quotes."""
    typed = ("\n" if all(" " in word for word in words) else " ").join(words)
    if typed == "-":
        raw = sys.stdin.buffer.read(most + 1)
        if len(raw) > most:
            raise bad_input("file-too-big", "-", megabytes=most // 1_000_000)
        return decode(raw, "-"), "-"
    is_file = len(typed.split()) == 1 and Path(typed).suffix[1:].isalpha()
    with suppress(OSError, ValueError):
        is_file = is_file or (bool(typed) and Path(typed).exists())
    return (decode(read_bytes(Path(typed), most), typed), typed) if is_file else (typed, "")
