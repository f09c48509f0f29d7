"""The review's screen, from each place that leads to it, and the hint's chance."""

import asyncio
import re
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from threading import Event

import pytest

from content.encounters import parse_encounter
from content.journeys.ai.autoplay import step
from content.journeys.journey import Journey
from content.journeys.loading import journey_paths, skim_journey
from engine.core.ai.policies import veteran
from saves.games.listing import game_files
from saves.journeys.files import read_saved_journey
from saves.journeys.listing import journey_files
from tests.support.pilot import fighting, launched
from tests.support.reviews import DUEL, DUEL_CHANCE
from tui.destinations import ToReplay, ToReview, ToSavedGames
from tui.fight.screens.replay import ai_fight
from tui.open_journey import start_journey
from tui.review.chart import Bar, chart
from tui.simulator import quota
from tui.terminal.ascii import UNKNOWN, in_ascii

WAITING = DUEL + '[script.orders]\nana = ["wait"]'


def blundered():
    return ai_fight(parse_encounter(WAITING), 1)


async def test_from_the_ending_and_then_from_the_saved_games_with_no_more_work(home, monkeypatch):
    async with fighting(home, DUEL) as player:
        await player.press("a")
        await player.until(lambda: "Review the fight" in player.text)
        await player.press("c")
        await player.until(lambda: "Your chance at the start was" in player.text)
        assert "veteran plays on" in player.text
        sentence = re.search(r"Your chance at the start was \d+%", player.text)[0]
        await player.press("escape")
        assert "Review the fight" in player.text
        monkeypatch.setattr("tui.simulator.background_review.work_through", None)
        player.app.start_over(ToSavedGames())
        await player.press("c")
        assert sentence in player.text


@pytest.mark.parametrize(
    ("code", "size", "words"),
    [
        ("en", (80, 24), ("Blunder ??", "Better: ", "Turning points")),
        ("fr", (200, 55), ("Gaffe", "Mieux", "tournants")),
    ],
)
async def test_from_a_replay_a_blunder_is_explained_and_played_again(home, code, size, words):
    async with launched(home, lambda app: app.show(ToReplay(*blundered())), size, code) as player:
        await player.press("c")
        await player.until(lambda: player.app.screen._review.complete)
        await player.press("right")
        assert [word for word in words if word not in player.text] == []
        await player.press("1")
        assert not game_files(home)
        await player.press("right", "enter")
        game = player.game
        assert (game.fight.round, game.fight.combatants[game.request.who].id) == (1, "ana")
        assert len(game_files(home)) == 1


async def test_escape_stops_the_work_and_space_goes_on(home, tmp_path, monkeypatch):
    slots = quota.SharedSlots(tmp_path, 60)
    slots._lock_files = slots._lock_files[:1]
    monkeypatch.setattr(quota, "_slots", slots)
    monkeypatch.setattr(quota, "WAIT_SECONDS", 60)
    async with launched(home) as player:
        with slots.slot(Event()):
            player.app.show(ToReview(*blundered()))
            await player.press("down")
            assert "esc Stop" in player.text
            await player.press("escape")
            assert "Stopped" in player.text
            assert player.app.screen._review.progress == 0
        await player.press("space")
        await player.until(lambda: "Your chance at the start was" in player.text)


async def test_past_its_time_a_review_goes_on_by_itself_but_gives_way_to_whoever_waits(home, tmp_path, monkeypatch):
    slots = quota.SharedSlots(tmp_path, 0)
    slots._lock_files = slots._lock_files[:1]
    monkeypatch.setattr(quota, "_slots", slots)
    async with launched(home, lambda app: app.show(ToReview(*blundered()))) as player:
        review = player.app.screen._review
        await player.until(lambda: review.after(0) is not None)
        # The other session must not wait on this screen's thread, which the review needs in order to give way.
        with ThreadPoolExecutor(1) as other_session:
            held = ExitStack()
            await asyncio.wrap_future(other_session.submit(held.enter_context, slots.slot(Event())))
            await player.until(lambda: "go on by itself" in player.text)
            assert not review.complete
            other_session.submit(held.close)
        await player.until(lambda: review.complete)
        assert not player.warnings


async def test_on_an_iron_journey_lives_count_and_playing_on_leaves_the_run_alone(home):
    name = next(iter(journey_paths()))
    journey = Journey.begun(skim_journey(name), 1, True)
    while journey.state.phase != "fight":
        step(journey, "veteran")
    async with launched(home, lambda app: start_journey(app, name, journey)) as player:
        await player.choose("To arms")
        page = player.app.screen
        while page.session.game.request:
            page.give(page.session.game.advice(veteran).order)
            await player.press()
        await player.until(lambda: "Review the fight" in player.text)
        fought = list(page.session.game.journal)
        await player.press("c", "escape")
        assert "each hero’s life" in " ".join(player.text.split())
        await player.press("enter")
        assert player.game.request is not None
    (path,) = journey_files(home).values()
    assert read_saved_journey(path)[1][1].journal == fought
    assert len(game_files(home)) == 1


async def test_the_hint_gives_its_reason_and_its_chance(home):
    async with fighting(home, DUEL) as player:
        while player.game.request.question != "declare":
            await player.press("enter")
        await player.press("h")
        await player.until(lambda: "% to win" in player.text)
        chance, error = map(int, re.search(r"(\d+)% to win \(± (\d+)\)", player.text).groups())
        assert abs(chance - 100 * DUEL_CHANCE) <= error + 1
        assert "Rat does the most harm" in player.text or "Rat is badly hurt" in player.text


@pytest.mark.parametrize("count", [1, 7, 30, 72, 500])
def test_the_chart_fits_and_keeps_its_marks_however_many_bars_it_has(count):
    bars = [Bar(n / count, n // 4) for n in range(count)]
    bars[-1] = Bar(0.2, count // 4, could_be=0.9, mark="?")
    lines = [line.plain for line in chart(bars, range(0), 76, 7)]
    assert len(lines) == 7
    assert max(map(len, lines[:-1])) <= 76
    assert [line.rstrip()[-1] for line in lines[:5]] == ["░", "░", "░", "░", "█"]
    assert lines[5].strip() == "?"
    assert UNKNOWN not in in_ascii("".join(lines[:5]))
