"""The builder and the party editor beside another window, a text editor, or a disk that refuses."""

import tomllib

from content.library.user_content import UserContent
from saves.drafts import DraftFile, draft_copies, load_draft
from saves.parties import Party, PartyFile, list_parties
from tests.saves.test_encounter_files import DUEL
from tests.saves.test_two_windows import ANN, BO, CY, change
from tests.support.commands import shelve
from tests.support.parties import save_party
from tests.support.pilot import launched
from tests.tui.editor.test_screens import building, go_to, keys, members
from tui.editor.encounter_model import EncounterModel, blank_draft
from tui.editor.parties import PartyPage
from tui.screens.encounters import EncountersPage


async def test_a_count_added_by_hand_outlasts_saving_in_this_run_and_the_next(home):
    path = home / "content/encounters/my-encounter.toml"
    async with building(home) as player:
        await go_to(player, "Add a foe", "enter", "=kob", "enter")
        await go_to(player, "Save it", "enter")
        path.write_text(path.read_text().replace('"kobold"', '"kobold"\ncount = 7'))
        await keys(player, "enter")
        assert ("count = 7" in path.read_text(), "×7" in player.text) == (True, True)
    path.write_text(path.read_text().replace("count = 7", "count = 5"))
    async with building(home) as player:
        await go_to(player, "Kobold", "right")
        await go_to(player, "Save it", "enter")
    assert (list(path.parent.iterdir()), tomllib.loads(path.read_text())["enemies"][0]["count"]) == ([path], 6)


async def test_a_draft_that_clashes_with_its_file_is_kept_beside_it(home):
    shelve(home, "duel.toml", DUEL)
    path = home / "content/duel.toml"
    async with launched(home, lambda app: app.show(EncountersPage())) as player:
        await go_to(player, "Duel", "e")
        await go_to(player, "Orc", "right", "escape")
        path.write_text(DUEL.replace('"orc"', '"orc"\ncount = 7'))
        await go_to(player, "Duel", "e")
        assert ("‹ ×7 ›" in player.text, "Other drafts" in player.warnings[-1]) == (True, True)
        await go_to(player, "Other drafts", "enter", "enter")
        assert "‹ ×2 ›" in player.text
        await go_to(player, "Start afresh", "enter", "enter")
        assert draft_copies(home) == ["of-duel~2"]
        await keys(player, "x")
        assert (draft_copies(home), "‹ ×7 ›" in player.text) == ([], True)


async def test_a_stale_builder_keeps_both_drafts_and_says_so(home):
    async with building(home) as player:
        DraftFile(home, "adnd2e", blank_draft("adnd2e", "Theirs")).write()
        await go_to(player, "Title", "enter", "=Mine", "enter")
        assert "Both are kept" in player.warnings[-1]
    assert [load_draft(home, name).data["title"] for name in ("adnd2e", *draft_copies(home))] == ["Theirs", "Mine"]


async def test_a_rename_keeps_and_shows_the_heroes_that_another_window_added(home):
    save_party(home, "us", party := Party("Us", "existence", [ANN]))
    async with launched(home, lambda app: app.show(PartyPage("us", party))) as player:
        change(PartyFile(home, "us", party), members=[ANN, BO, CY, BO | {"name": "Di"}])
        await keys(player, "enter", "=Band", "enter")
        assert "Cy" in player.text
    assert [(party.name, len(party.members)) for party in list_parties(home).by_id.values()] == [("Band", 4)]


async def test_an_unsaved_draft_and_party_are_opened_again_as_they_were_left(home):
    home.write_text("in the way")
    async with launched(home) as player:
        await go_to(player, "Build an encounter", "enter", "enter", "=kob", "enter", "escape")
        await go_to(player, "Build an encounter", "enter")
        await go_to(player, "Kobold", "right", "escape")
        await go_to(player, "Your parties", "enter", "enter")
        await go_to(player, "New hero", "enter", "escape", "escape")
        await go_to(player, "My party", "enter")
        await go_to(player, "Hero", "down", "c")
        home.unlink()
        await keys(player, "escape")
    assert (load_draft(home, "adnd2e").data["enemies"][0]["count"], len(members(home)[0])) == (2, 2)


def test_going_round_the_zones_or_following_a_party_changes_nothing_else(home):
    model = EncounterModel(blank_draft("existence", "T"), UserContent(home))
    model.set_party("us", Party("Us", "existence", [ANN]))
    model.add_foes([{"use": "bandit"}])
    before = model.data
    for zones in (1, 2, 3, 4):
        model.set_zones(zones)
    assert model.data == before
    model.put("party", 0, model.data["party"][0] | {"energy": 5})
    model.follow_party(Party("Band", "existence", [ANN, BO]))
    assert [(hero["name"], hero["energy"]) for hero in model.data["party"]] == [("Ann", 5), ("Bo", 30)]


def test_heroes_keep_their_zones_and_arrivals_when_their_party_changes(home):
    model = EncounterModel(blank_draft("existence", "T"), UserContent(home))
    model.set_party("us", Party("Us", "existence", [ANN, BO]))
    model.add_foes([{"use": "bandit"}])
    model.put("party", 1, model.data["party"][1] | {"zone": 1, "arrives": 3})
    model.follow_party(Party("Us", "existence", [ANN, BO | {"energy": 90}]))
    heroes = [(hero["energy"], hero["zone"], hero.get("arrives")) for hero in model.data["party"]]
    assert heroes == [(ANN["energy"], 2, None), (90, 1, 3)]
