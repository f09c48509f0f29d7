"""The file behind a draft. Only what the builder changed is rewritten in it: comments and all the rest stay."""

from contextlib import suppress
from typing import Literal, NamedTuple

from msgspec.structs import replace

from content.book import book_of
from content.encounters import Encounter, built_in, encounter_from
from content.library.user_content import UserContent
from content.mistakes import BadInput
from content.parsing.toml_files import Document, TomlTable, decode, parse_document, read_bytes
from content.parsing.toml_writer import Uneditable, as_toml, edit_toml
from content.parsing.validation import Place, read, table_of
from engine.core.fight import SIDES
from engine.core.notation import slug
from saves.drafts import Draft
from saves.store.atomic import FileChanged, create_file, numbered_names, replace_file
from saves.store.merge import MergeConflict, merge
from saves.user_content import LONGEST_STEM

MOST_PASSES = 3
"""An edit can change a value that the file leaves implicit, such as the number of zones. Another pass writes it out."""


class Saved(NamedTuple):
    draft: Draft
    """It now stands for the file that was written."""
    kept_apart: Literal["", "changed", "script"]
    """Why the draft's former file was left alone, unless the reason is a new title."""


class _File(NamedTuple):
    content: bytes
    encounter: Encounter


def editable_data(encounter: Encounter) -> TomlTable:
    """What the builder works on: keys in their plain spelling, implicit values written out, no script or label."""
    place, fight = Place(encounter.document, []), encounter.everyone
    written = table_of(encounter.document.data, place)
    data = {key: value for key, value in encounter.source.items() if key in written or key == "options"}
    data = {key: value for key, value in data.items() if key not in ("script", "difficulty")}
    data |= {"rules": encounter.playbill.rules, "title": encounter.playbill.title.written()}
    data["field"] = table_of(data.get("field", {}), place) | {"zones": fight.zones, "surprise": fight.surprise}
    for side in SIDES:
        entries = [(c, table) for c, table in zip(fight.combatants, encounter.entries, strict=True) if c.side == side]
        zoned = list({id(table): (table, c.zone) for c, table in entries}.values())
        if isinstance(data[side], list):
            # The fight lists latecomers last, but an edit must find each table where the file has it.
            zoned = [zoned.pop([t for t, _ in zoned].index(table_of(entry, place))) for entry in data[side]]
        tables = [table | {"zone": zone} for table, zone in zoned]
        data[side] = [t | {"count": read(int, t["count"], place)} if "count" in t else t for t in tables]
    return data


def draft_of(encounter: Encounter, file: str) -> Draft:
    """`file` is the user's own file that it was read from, if any."""
    data = editable_data(encounter)
    return Draft(data, file=file, file_data=data if file else {})


def follow_file(user_content: UserContent, draft: Draft) -> tuple[Draft, Draft | None]:
    """The draft with the changes made to its file since. If they clash: the file, and the draft as a second one."""
    file = _read(user_content, draft)
    if not (file and draft.file_data):
        return draft, None
    now = editable_data(file.encounter)
    try:
        return replace(draft, data=merge(draft.file_data, draft.data, now), file_data=now), None
    except MergeConflict:
        return replace(draft, data=now, file_data=now), replace(draft, file="", file_data={})


def save_encounter(user_content: UserContent, draft: Draft, title: str, difficulty: str | None) -> Saved:
    """Into the draft's own file, unless it was retitled or that would lose something there. Raises `OSError`.

    The draft has no mistakes. `title` names a new file, and `difficulty` is the label to give a changed fight.
    """
    retitled = bool(draft.file_data) and draft.data.get("title") != draft.file_data.get("title")
    file, path = _read(user_content, draft), user_content.folder / draft.file
    reason: Literal["", "changed", "script"] = "changed" if draft.file and path.exists() else ""
    if file and not retitled:
        try:
            now = editable_data(file.encounter)
            data = merge(draft.file_data, draft.data, now)
            edited = _edited(user_content, file.encounter, data, difficulty if data == draft.data else None)
            if (text := edited.document.text) != file.encounter.document.text:
                replace_file(path, file.content, text.replace("\n", "\r\n" if b"\r" in file.content else "\n").encode())
            return Saved(_as_saved(draft, edited, draft.file), "")
        except BadInput as error:
            reason = "script" if any(mistake.path[:1] == ("script",) for mistake in error.mistakes) else "changed"
        except (MergeConflict, Uneditable, FileChanged):
            pass
    encounter = _for_a_new_file(user_content, draft, file, difficulty)
    stem = slug(title)[:LONGEST_STEM] or "encounter"
    names = numbered_names(user_content.folder / "encounters", f"my-{stem}" if stem in built_in() else stem, ".toml")
    created = create_file(names, encounter.document.text.encode())
    return Saved(_as_saved(draft, encounter, str(created.relative_to(user_content.folder))), "" if retitled else reason)


def text_to_save(user_content: UserContent, draft: Draft, difficulty: str | None) -> str:
    """The draft as a file, to read. It may have mistakes."""
    try:
        return _for_a_new_file(user_content, draft, _read(user_content, draft), difficulty).document.text
    except BadInput:
        return as_toml(draft.data)


def _read(user_content: UserContent, draft: Draft) -> _File | None:
    """None if the draft has no file, or the file has gone or has mistakes."""
    if draft.file:
        with suppress(BadInput):
            content = read_bytes(user_content.folder / draft.file)
            return _File(content, _parse(user_content, decode(content, draft.file), draft.file))
    return None


def _parse(user_content: UserContent, text: str, source: str) -> Encounter:
    return encounter_from(parse_document(text, source), user_content)


def _as_saved(draft: Draft, encounter: Encounter, file: str) -> Draft:
    data = editable_data(encounter)
    return replace(draft, data=data, file=file, file_data=data)


def _for_a_new_file(user_content: UserContent, draft: Draft, former: _File | None, difficulty: str | None) -> Encounter:
    """It takes the former file's comments and script with it, as far as they still fit."""
    if former:
        for dropped in ((), ("script",)):
            with suppress(BadInput, Uneditable):
                text = edit_toml(former.encounter.document.text, dict.fromkeys(dropped), {})
                return _edited(user_content, _parse(user_content, text, ""), draft.data, difficulty)
    return _parse(user_content, as_toml(draft.data | ({"difficulty": difficulty} if difficulty else {})), "")


def _edited(user_content: UserContent, encounter: Encounter, data: TomlTable, difficulty: str | None) -> Encounter:
    """The encounter, with its text edited until it reads as `data` does. Raises `BadInput` or `Uneditable`."""
    wanted = _comparable(encounter_from(Document("", "", data), user_content))
    for _ in range(MOST_PASSES):
        if (now := _comparable(encounter)) == wanted:
            return encounter
        label = {"difficulty": difficulty} if difficulty else {}
        text = edit_toml(encounter.document.text, now, wanted | label)
        encounter = _parse(user_content, text, encounter.document.source)
    raise Uneditable


def _comparable(encounter: Encounter) -> TomlTable:
    """Without the catalogue entries that the file defines: they stay even when nobody uses them any more."""
    kinds = book_of(encounter.playbill.rules).kinds
    return {key: value for key, value in editable_data(encounter).items() if key not in kinds}
