"""How migrations are run, shown with two made-up ones."""

import json

import pytest

from saves.games.files import SavedGame
from saves.games.listing import list_games
from saves.journeys.files import read_saved_journey
from saves.parties import list_parties
from saves.settings import amend_settings, load_settings
from saves.store.migrations import MIGRATIONS, latest_format
from tests.faults.damage import RELEASED, furnish


def old_game(game):
    """As if a message had been renamed."""
    for event in game["snapshot"]["events"]:
        event["key"] = event["key"].replace("turn-of-the-glass", "round")
    game["title"]["en"] += " II"


def older_game(game):
    game["title"]["en"] += " I"


def written(path):
    return next(iter(json.loads(path.read_bytes()).values()))["1"]


def test_every_format_has_frozen_files_and_a_way_to_the_next():
    formats = range(1, latest_format() + 1)
    assert {path.name for path in RELEASED.parent.glob("format-*")} == {f"format-{number}" for number in formats}
    assert sorted(MIGRATIONS) == list(formats[:-1])


@pytest.fixture
def old_home(home, monkeypatch):
    """Written today, and read two formats later."""
    furnish(home)
    today = latest_format()
    monkeypatch.setitem(MIGRATIONS, today, {"game": older_game, "settings": lambda old: old.update(speed="slow")})
    monkeypatch.setitem(MIGRATIONS, today + 1, {"game": old_game})
    return home


def test_migrations_run_in_order_on_reading_and_the_file_stays_until_it_is_saved(old_home):
    path = old_home / "games" / "corridor.json"
    before, title = path.read_bytes(), written(path)["title"]["en"]
    assert list_games(old_home).summaries["corridor"].title.en == f"{title} I II"
    saved, game = SavedGame.open(old_home, "corridor")
    assert path.read_bytes() == before
    saved.save(game)
    assert written(path)["format"] == latest_format()
    assert list_games(old_home).summaries["corridor"].title.en == title


def test_a_record_that_today_could_not_read_is_made_readable(old_home):
    path = old_home / "games" / "corridor.json"
    path.write_bytes(
        (RELEASED / "games/corridor.json").read_bytes().replace(b'"key":"round"', b'"key":"turn-of-the-glass"')
    )
    assert [event.amount for event in SavedGame.open(old_home, "corridor")[1].events if event.key == "round"] == [1, 2]


def test_the_fight_inside_a_journey_is_migrated_like_any_other(old_home):
    path = old_home / "journeys" / "adnd2e.json"
    path.write_bytes(
        (RELEASED / "journeys/adnd2e.json").read_bytes().replace(b'"key":"round"', b'"key":"turn-of-the-glass"')
    )
    assert b"turn-of-the-glass" in path.read_bytes()
    assert "round" in [event.key for event in read_saved_journey(path)[1][1].events]


def test_each_kind_gets_only_its_own_migrations(old_home):
    assert [party.name for party in list_parties(old_home).by_id.values()] == ["Les Égarés"]
    assert load_settings(old_home).speed == "slow"
    amend_settings(old_home, {"speed": "instant"})
    assert (load_settings(old_home).speed, load_settings(old_home).language) == ("instant", "fr")


def test_a_migration_that_fails_leaves_a_good_game_where_it_is(old_home):
    MIGRATIONS[latest_format() - 1]["game"] = lambda game: game["no such key"]
    before = {path: path.read_bytes() for path in (old_home / "games").iterdir()}
    assert len(list_games(old_home).problems) == 2
    assert {path: path.read_bytes() for path in (old_home / "games").iterdir()} == before
