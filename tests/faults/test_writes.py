"""A short run of `writes`, and the check that the trials know every stored kind."""

import re
from pathlib import Path

import pytest

from tests.faults.stored_kinds import KINDS, NOT_KEPT
from tests.faults.writes import killed_at_every_stage, written_by_several_windows

ROOT = Path(__file__).parents[2]
WRITING = re.compile(r"\b(replace_file|create_file|update_record|RowFile|LockedFile(\.new)?)\(|\(RecordFile\[")

pytestmark = pytest.mark.filterwarnings("ignore:.*use of fork:DeprecationWarning")


def test_every_module_that_stores_a_file_has_a_kind_in_the_trials():
    sources = [path for package in ("content", "saves", "tui") for path in (ROOT / package).rglob("*.py")]
    writers = {path.relative_to(ROOT).as_posix() for path in sources if WRITING.search(path.read_text("utf-8"))}
    listed = {writer for kind in KINDS.values() for writer in kind.writers}
    assert {writer for writer in writers if not writer.startswith("saves/store/")} == listed | NOT_KEPT.keys()


@pytest.mark.parametrize(("name", "files"), [("review", 1), ("bestiary", 2), ("ladder", 1), ("table", 2)])
def test_a_killed_write_is_whole_or_absent_and_leaves_nothing_behind(tmp_path, name, files):
    assert killed_at_every_stage(KINDS[name], tmp_path) == 4 * files


@pytest.mark.parametrize("name", ["hall", "medals", "ladder names", "table"])
def test_windows_that_race_lose_nothing(tmp_path, name):
    assert written_by_several_windows(KINDS[name], tmp_path / "home", facts_each=3) == 9
