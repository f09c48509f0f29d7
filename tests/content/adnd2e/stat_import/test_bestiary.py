"""`import --bestiary`."""

import json

import pytest

from content.encounters import catalogue_of, encounter_of_party
from content.library import bestiary
from content.library.browse import own_encounters
from content.library.user_content import UserContent
from tests.support.commands import run

ROWS = "Name,AC,HD,Damage\nOrc,3,5,1-10\nGoule,2,6,1-4\nNewt,7,1,1-2\nNewt,6,2,1-2\nEel,5,4-7,1-8\n"


@pytest.fixture
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("ESCARMOUCHE_HOME", str(tmp_path))
    (tmp_path / "swamp.csv").write_text(ROWS)
    return tmp_path


def armour_class(home, creature_id):
    alone = encounter_of_party("adnd2e", [{"use": creature_id}], catalogue_of("adnd2e", UserContent(home)))
    return alone.opening.combatants[0].sheet.ac


def test_it_adds_what_it_can_read_and_replaces_nothing(home, capsys):
    result = run(capsys, "import", home / "swamp.csv", "--bestiary", "--json")
    assert (result.status, json.loads(result.out)["added"]) == (2, ["orc-2", "goule-2", "newt", "newt-2"])
    assert "line 6" in result.err
    assert [armour_class(home, each) for each in ("orc", "orc-2", "goule", "newt-2")] == [6, 3, 6, 6]


def test_importing_again_adds_only_what_is_new(home, capsys):
    run(capsys, "import", home / "swamp.csv", "--bestiary")
    result = run(capsys, "import", home / "swamp.csv", "--bestiary", "--hd", "lowest", "--json")
    assert (result.status, result.json["added"], result.json["known"]) == (0, ["eel"], 4)


def test_a_file_edited_by_hand_is_read_and_checked_again(home, capsys):
    run(capsys, "import", home / "swamp.csv", "--bestiary")
    path = home / "content/creatures/swamp.toml"
    assert UserContent(home).index.checked == {str(path)}
    path.write_text(path.read_text().replace("ac = 3", "ac = 1").replace("ac = 7", "ac = 70"))
    assert armour_class(home, "orc-2") == 1
    (error,) = own_encounters(UserContent(home))[1]
    assert [mistake.path for mistake in error.mistakes] == [("creatures", "newt", "ac")]


def test_a_damaged_copy_is_ignored(home, capsys):
    run(capsys, "import", home / "swamp.csv", "--bestiary")
    (copy,) = home.glob("content/creatures/.parsed/*.json")
    copy.write_text('{"rules": ')
    assert armour_class(home, "orc-2") == 3


def test_a_large_bestiary_is_split_into_files_within_the_limits(home, capsys, monkeypatch):
    monkeypatch.setattr(bestiary, "MOST_BYTES", 20_000)
    (path := home / "many.txt").write_text("".join(f"Imp {n}: HD 1; SA {'grins ' * 100}\n" for n in range(201)))
    assert "--bestiary" in run(capsys, "import", path).err
    assert len(run(capsys, "import", path, "--bestiary", "--json").json["added"]) == 201
    assert max(file.stat().st_size for file in UserContent(home).files()) < 20_000
    assert len(UserContent(home).index.entries["adnd2e"]) == 201
