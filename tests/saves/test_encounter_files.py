"""Saving a draft into a file that a person may have written or edited."""

import tomllib

import pytest

from content.encounters import built_in, load_encounter, parse_encounter
from content.library.user_content import UserContent
from content.parsing.toml_writer import as_toml
from saves.encounter_files import draft_of, follow_file, save_encounter
from tui.editor.encounter_model import EncounterModel

DUEL = """# For Saturday.
title = "Duel"
rules = "adnd2e"

[[party]]
use = "ragnak"

# The boss.
[[enemies]]
use = "goblin"
HP = 6  # wounded

[[enemies]]
use = "orc"

# What happened last time.
[script]
rounds = 1

[script.orders]
ragnak = ["attack goblin"]
goblin = ["wait"]
"""


@pytest.fixture
def path(home):
    (path := home / "content/duel.toml").parent.mkdir(parents=True)
    path.write_text(DUEL)
    return path


def opened(path):
    user_content = UserContent(path.parents[1])
    return EncounterModel(draft_of(load_encounter(str(path), user_content), path.name), user_content)


def saved(model, difficulty=None):
    model.draft, kept_apart = save_encounter(model.user_content, model.draft, str(model.data["title"]), difficulty)
    return model.draft.file, kept_apart


def change_foe(model, place, **keys):
    model.put("enemies", place, model.data["enemies"][place] | keys)


def test_saving_with_no_change_changes_no_byte(path):
    assert (saved(opened(path), "easy"), path.read_text()) == (("duel.toml", ""), DUEL)


@pytest.mark.parametrize(("encoding", "end"), [("utf-8", "\n"), ("utf-16", "\r\n")])
def test_only_the_changed_value_is_rewritten(path, encoding, end):
    path.write_text(DUEL, encoding, newline=end)
    change_foe(model := opened(path), 0, hp=9)
    saved(model)
    assert path.read_bytes() == DUEL.replace("HP = 6", "HP = 9").replace("\n", end).encode()


def test_foes_come_and_go_and_every_comment_stays(path):
    model = opened(path)
    model.put("enemies", 1, None)
    saved(model)
    assert [line for line in path.read_text().split("\n") if line] == [
        line for line in DUEL.replace('[[enemies]]\nuse = "orc"', "").split("\n") if line
    ]
    model.add_foes([{"use": "kobold", "count": 2}])
    model.set_zones(3)
    assert saved(model) == ("duel.toml", "")
    fight = parse_encounter(path.read_text()).opening
    assert ([c.id for c in fight.combatants], fight.zones) == (["ragnak", "goblin", "kobold-1", "kobold-2"], 3)
    assert (path.read_text().count("#"), "[script.orders]" in path.read_text()) == (4, True)


def test_an_edit_by_hand_is_merged_both_on_saving_and_on_reopening(path):
    change_foe(model := opened(path), 0, hp=9)
    path.write_text(edited := DUEL.replace('"orc"', '"orc"\ncount = 7'))
    reopened, displaced = follow_file(model.user_content, model.draft)
    assert (reopened.data["enemies"][0]["hp"], reopened.data["enemies"][1]["count"], displaced) == (9, 7, None)
    assert (saved(model), path.read_text()) == (("duel.toml", ""), edited.replace("HP = 6", "HP = 9"))


@pytest.mark.parametrize("edit", ["HP = 2", "HP = oops"])
def test_an_edit_that_clashes_or_is_unfinished_gives_both_files(path, edit):
    change_foe(model := opened(path), 0, hp=9)
    path.write_text(edited := DUEL.replace("HP = 6", edit))
    assert (saved(model), path.read_text()) == (("encounters/duel.toml", "changed"), edited)
    assert load_encounter(str(path.parent / model.draft.file)).opening.combatants[1].health == 9


def test_a_script_that_no_longer_fits_stays_in_its_file(path):
    (model := opened(path)).put("enemies", 0, None)
    assert (saved(model), path.read_text()) == (("encounters/duel.toml", "script"), DUEL)
    text = (path.parent / model.draft.file).read_text()
    assert ("script" in tomllib.loads(text), "# For Saturday." in text) == (False, True)


def test_a_new_title_is_a_new_file_whatever_it_begins_with(path):
    model = opened(path)
    for title in ("Room 12", "Room 1", "Room 12"):
        model.change(title=title)
        saved(model)
    texts = {file.stem: file.read_text() for file in path.parent.glob("encounters/*")}
    titles = {"room-12": "Room 12", "room-1": "Room 1", "room-12-2": "Room 12"}
    assert texts == {stem: DUEL.replace("Duel", title) for stem, title in titles.items()}


@pytest.mark.parametrize("name", built_in())
def test_a_copy_of_each_built_in_encounter_is_edited_in_place(path, name):
    path.write_bytes(built_in()[name].read_bytes())
    before, model = tomllib.loads(path.read_text("utf-8")), opened(path)
    model.set_zones(model.zones + 1)
    model.add_foes([{"use": "kobold" if model.rules == "adnd2e" else "bandit", "id": "newcomer"}])
    assert (saved(model), load_encounter(str(path)).opening) == (("duel.toml", ""), model.encounter.opening)
    after = tomllib.loads(path.read_text("utf-8"))
    assert {key for key in before if before[key] != after[key]} <= {"field", "enemies"}


def test_a_latecomer_keeps_its_place_in_the_file_and_its_number(path):
    foes = [{"use": "orc", "hp": 1}, {"use": "orc", "hp": 2, "arrives": 3}, {"use": "orc", "hp": 3}]
    path.write_text(as_toml({"rules": "adnd2e", "party": "novices", "enemies": foes}))
    (model := opened(path)).add_foes([{"use": "kobold"}])
    assert saved(model) == ("duel.toml", "")
    orcs = {c.id: c.max_health for c in load_encounter(str(path)).everyone.combatants if c.id.startswith("orc")}
    assert orcs == {"orc-1": 1, "orc-2": 3, "orc-3": 2}
    assert [foe.get("hp") for foe in tomllib.loads(path.read_text())["enemies"]] == [1, 2, 3, None]
