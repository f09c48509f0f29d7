import pytest

from content.encounters import built_in, load_encounter
from content.i18n.language import LANGUAGES, language
from saves.medal_table import MEDALS
from tests.support.pilot import launched
from tui.destinations import ToBuilder, ToEncounters


@pytest.mark.parametrize("code", LANGUAGES)
async def test_the_list_of_encounters_names_the_preset_on_the_smallest_screen(home, code):
    async with launched(home, lambda app: app.show(ToEncounters()), code=code) as player:
        for _ in range(2):
            labels = load_encounter(player.app.screen._chosen).playbill
            (row,) = [line.split("││")[0] for line in player.text.split("\n") if "▶" in line]
            assert language(code, labels.rules)(f"preset-{labels.preset}").split()[-1].lower() in row.lower()
            await player.press("right")


@pytest.mark.parametrize("medals", [(), MEDALS])
async def test_no_title_is_cut_on_the_smallest_screen(home, monkeypatch, medals):
    won = dict.fromkeys(built_in(), medals) if medals else {}
    monkeypatch.setattr("tui.screens.encounters.medals_by_encounter", lambda _: won)
    async with launched(home, lambda app: app.show(ToEncounters()), code="fr") as player:
        top = player.text
        await player.press("end")
        listed = [line.split("││")[0] for line in (top + player.text).split("\n")]
        for row in (row for row in player.app.screen.choices.rows if row.choose):
            (line, *_) = [line for line in listed if row.label in line]
            assert ("★★★" if medals else row.tag) in line


async def test_a_new_adnd_encounter_plays_as_published(home):
    async with launched(home, lambda app: app.show(ToBuilder("adnd2e"))) as player:
        await player.choose("+ Add a foe")
        await player.press(*"orc", "enter")
        assert player.app.screen._model.encounter.playbill.preset == "published"
