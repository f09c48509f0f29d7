"""A home folder that version 0.1.0 wrote, with the examples of its manual as own content. It never changes."""

import json
import shutil
from pathlib import Path

import pytest

from content.i18n.language import LANGUAGES
from content.journeys.ai.autoplay import played_out
from content.journeys.chronicle import Chronicler
from content.journeys.journey import Journey
from content.journeys.loading import load_journey
from content.lessons.loading import OWN, courses, load_lesson
from content.library.browse import own_encounters
from content.library.user_content import UserContent
from content.narrator import Narrator
from engine.core.ai.policies import veteran
from saves.games.files import SavedGame, read_saved_game
from saves.games.listing import game_files
from saves.journeys.files import JourneyFile, read_saved_journey
from saves.journeys.hall import Hall
from saves.journeys.listing import journey_files, list_journeys

FROZEN = Path(__file__).with_name("released") / "home-0.1.0"


@pytest.fixture(autouse=True)
def _old_home(home):
    shutil.copytree(FROZEN, home)


def written(path):
    return next(iter(json.loads(path.read_bytes()).values()))["1"]


def play_to_the_end(game):
    while game.request:
        game.roll(None) if game.request.die else game.answer(game.advice(veteran).order)


@pytest.mark.parametrize("name", game_files(FROZEN))
def test_a_game_opens_where_it_was_and_is_played_to_its_end(home, name):
    old = written(FROZEN / "games" / f"{name}.json")["snapshot"]
    saved, game = SavedGame.open(home, name)
    assert (game.request.serial, game.snapshot().fight.round) == (len(old["journal"]), old["fight"].get("round", 0))
    assert [c.health for c in game.snapshot().fight.combatants] == [
        c.get("health", 0) for c in old["fight"]["combatants"]
    ]
    play_to_the_end(game)
    saved.save(game)
    saved.close()
    set_up, game = read_saved_game(home, name)
    assert game.outcome
    for code in LANGUAGES:
        assert all(map(Narrator(code, set_up.playbill, game.fight.combatants).phrase, game.events))


@pytest.mark.parametrize("name", journey_files(FROZEN))
def test_a_journey_opens_where_it_was_and_is_played_to_its_end(home, name):
    old = written(FROZEN / "journeys" / f"{name}.json")
    file = JourneyFile.open(journey_files(home)[name])
    state = file.journey.state
    assert (state.route, len(state.path), state.purse) == (
        old["state"]["route"],
        old["stop"],
        old["state"].get("purse", 0),
    )
    assert [hero.health for hero in state.heroes] == [hero.get("health", 0) for hero in old["state"]["heroes"]]
    assert (len(state.chronicle), bool(file.fighting)) == (len(old["state"]["chronicle"]), bool(old["fight"]))
    if file.fighting:
        play_to_the_end(file.fighting[1])
        file.conclude_fight()
    played_out(file.journey, "veteran")
    file.save()
    file.close()
    journey, _ = read_saved_journey(file.path)
    assert journey.over
    assert all(Chronicler(code, journey).markdown() for code in LANGUAGES)


def test_a_journey_that_was_won_opens_the_first_rank(home):
    Hall(home).catch_up(list_journeys(home).summaries)
    assert Hall(home).highest_open("warrens") == 1


def test_its_own_encounters_and_creatures_load(home):
    encounters, errors = own_encounters(UserContent(home))
    assert [mistake for error in errors for mistake in error.mistakes] == []
    assert encounters.keys() >= {"bridge", "duel", "lurkers", "marsh"}
    lurker = encounters["lurkers"].opening.combatants[-1]
    assert (lurker.id, lurker.zone) == ("bog-lurker-2", 3)


@pytest.mark.parametrize("name", courses(UserContent(FROZEN))[OWN])
def test_its_own_lesson_loads(home, name):
    user_content = UserContent(home)
    path = courses(user_content)[OWN][name]
    assert len(load_lesson(path, "en", name, user_content).steps) == path.read_text("utf-8").count("[[steps]]")


@pytest.mark.parametrize("name", [path.stem for path in sorted(FROZEN.glob("content/journeys/*"))])
def test_its_own_journey_is_played_to_its_end(home, name):
    assert played_out(Journey.begun(load_journey(name, UserContent(home)), 1), "veteran").over
