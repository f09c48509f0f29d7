"""A journey, by the keyboard."""

import pytest

from content.journeys.journey import Journey
from saves.journeys import journey_files, list_journeys
from saves.logbook import Logbook
from tests.journey.trail import ADND2E, EXISTENCE, after_a_fight, hurt, tale
from tests.pilot import launched
from tui.journey.road import take_the_road

TOUGH = EXISTENCE.replace("energy = 1 ", "energy = 900 ")


def travelling(home, journey, **details):
    return launched(home, lambda app: take_the_road(app, Logbook.new(home, "trail", journey)), **details)


def in_a_fight(text, iron=False):
    journey = Journey.begun(tale(text), 1, iron)
    journey.go(0)
    return journey


async def test_from_the_title_with_a_friends_seed(home):
    async with launched(home) as player:
        await player.choose("Journeys")
        await player.press("4", "5", "7", "7", "enter", "enter")
        assert "Iron mode · seed 77" in player.text
    (cover,) = list_journeys(home).covers.values()
    assert (cover.seed, cover.iron, cover.ending) == ("77", True, "")


async def test_leaving_in_mid_fight_and_coming_back(home):
    async with travelling(home, in_a_fight(TOUGH)) as player:
        await player.press("enter", "enter", "enter", "enter")
        before = player.game.snapshot()
        assert player.game.decisions()
        while "Title screen" not in player.text:
            await player.press("escape")
        await player.choose("Title screen")
        assert "Trail, stop 1 of 4" in player.text
        await player.choose("Journeys")
        await player.press("enter")
        assert player.game.snapshot() == before


@pytest.mark.parametrize("iron", [False, True])
async def test_undo_except_in_iron_mode(home, iron):
    async with travelling(home, in_a_fight(TOUGH, iron)) as player:
        await player.press("enter", "enter", "enter", "enter")
        made = len(player.game.decisions())
        await player.press("u")
        assert (len(player.game.decisions()), "Undo" in player.text) == (made - (not iron), not iron)


async def test_care_camp_trade_the_last_fight_and_the_hall(home):
    journey = after_a_fight(EXISTENCE, hurt)
    async with travelling(home, journey) as player:
        await player.press("i", "enter", "escape")
        assert "17/40" in player.text
        await player.press("enter", "enter", "enter")
        assert "Cure · costs 20¤" in player.text
        await player.press("enter")
        assert "12¤ in the purse · 2 blankets" in player.text
        await player.choose("Go on")
        await player.press("enter", "enter", "a")
        await player.until(lambda: "VICTORY" in player.text)
        await player.press("escape")
        await player.choose("Export")
        assert "Bought for 4¤: blanket." in (home / "exports" / "trail-1.md").read_text("utf-8")
        await player.choose("Another journey")
        assert "★ made it" in player.text
        await player.press("end", "x")
        assert journey_files(home)
        await player.press("x")
    assert not journey_files(home)


async def test_spells_are_chosen_and_goods_handed_over_in_french(home):
    journey = Journey.begun(tale(ADND2E), 1)
    async with travelling(home, journey, code="fr") as player:
        await player.press("i")
        await player.choose("Cure ×2")
        await player.press("enter", "right", "enter")
    ada, bo = Logbook.open(_copy_of_the_save(player)).journey.living
    assert (ada.gear, bo.gear, bo.spells) == ([], ["cure", "cure"], ["shield", "shield", "sleep"])


def _copy_of_the_save(player):
    (path,) = journey_files(player.app.home).values()
    copy = path.with_name("copy.json")
    copy.write_bytes(path.read_bytes())
    return copy


async def test_a_remote_player_writes_no_file_and_a_failed_save_is_shown(home):
    home.mkdir()
    (home / "journeys").write_text("in the way")
    async with travelling(home, Journey.begun(tale(EXISTENCE), 1)) as player:
        player.app.has_files = False
        await player.press("escape", "4", "4")
        assert "NOT SAVED" in player.text
        await player.press("enter", "e")
        assert "The party turns back." in player.text
    assert not (home / "exports").exists()
