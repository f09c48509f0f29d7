"""Files as each format wrote them. They are never rewritten: every later version must open them whole."""

import json
import shutil
from pathlib import Path

import pytest
from msgspec.structs import replace

from content.encounters import encounter_from, load_encounter
from content.i18n.language import LANGUAGES
from content.journeys.ai.autoplay import step
from content.journeys.chronicle import Chronicler
from content.library.user_content import UserContent
from content.narrator import Narrator
from content.parsing.toml_files import Document
from engine.core.ai.policies import brute, veteran
from engine.core.play.game import Game
from saves.drafts import load_draft
from saves.games.files import read_saved_game
from saves.journeys.files import JourneyFile, read_saved_journey
from saves.journeys.listing import list_journeys
from saves.parties import list_parties
from saves.progress import LessonProgress, load_progress
from saves.settings import Settings, load_settings
from saves.store.migrations import latest_format
from saves.store.startup_check import check_home
from tests.saves.vocabulary import vocabulary

RELEASED = Path(__file__).with_name("released")


@pytest.fixture(params=sorted(path.name for path in RELEASED.glob("format-*")))
def old_home(request, home):
    return shutil.copytree(RELEASED / request.param, home)


@pytest.mark.parametrize("name", ["corridor", "transporter", "corridor-with-checksum", "transporter-with-checksum"])
def test_a_fight_opens_where_it_was_and_plays_to_its_end(old_home, name):
    written = json.loads((old_home / "games" / f"{name}.json").read_bytes())["game"]["1"]["snapshot"]
    set_up, game = read_saved_game(old_home, name)
    assert (game.fight.round, game.request.serial) == (2, len(written["journal"]))
    assert [event.key for event in game.snapshot().events] == [event["key"] for event in written["events"]]
    healths = [combatant.get("health", 0) for combatant in written["fight"]["combatants"]]
    assert [combatant.health for combatant in game.snapshot().fight.combatants] == healths
    while game.request:
        game.answer(game.advice(veteran).order)
    for code in LANGUAGES:
        narrator = Narrator(code, set_up.playbill, game.fight.combatants)
        assert all(narrator.phrase(event) for event in game.events)


def test_a_fight_can_still_be_undone_and_replayed(old_home):
    _, game = read_saved_game(old_home, "corridor")
    assert game.rewound(game.decisions()[-1]).request.serial == game.decisions()[-1]
    assert [fight.round for _, fight in game.all_frames()] == [event.round for event in game.events]


def test_so_can_a_meeting_that_was_saved_with_fewer_lines_and_other_wording():
    game = load_encounter("transporter").game(1)
    game.advance()
    while game.fight.round < 2:
        game.answer(game.advice(brute).order)
    events = [replace(event, detail="") for event in game.snapshot().events if event.key != "replies"]
    assert len(events) < len(game.snapshot().events)
    old = Game.restored(game.rules, replace(game.snapshot(), events=events), {"enemies": veteran})
    old.run()
    assert old.rewound(old.decisions()[-1]).request.serial == old.decisions()[-1]
    assert [fight.round for _, fight in old.all_frames()] == [event.round for event in old.events]


@pytest.mark.parametrize("name", ["adnd2e", "existence"])
def test_a_journey_that_was_saved_in_mid_fight_plays_to_its_end(old_home, name):
    journey_file = JourneyFile.open(old_home / "journeys" / f"{name}.json")
    journey, (_, game) = journey_file.journey, journey_file.fighting
    assert [hero.health for hero in journey.living] == [20, 10]
    while game.request:
        game.answer(game.advice(brute).order)
    journey.conclude(game.fight)
    while not journey.over:
        step(journey, "brute")
    assert (journey.state.phase, journey.state.fights) == ("won", 3)


def test_a_journey_in_the_hall_keeps_its_chronicle(old_home):
    path, cover = old_home / "journeys" / "hall.json", list_journeys(old_home).summaries["hall"]
    assert (cover.ending, [hero.en for hero in cover.living]) == ("won", ["Ada", "Bo"])
    journey, _ = read_saved_journey(path)
    written = json.loads(path.read_bytes())["journey"]["1"]["state"]
    assert (len(journey.state.chronicle), journey.state.purse) == (len(written["chronicle"]), written["purse"])
    assert all("Home." in Chronicler(code, journey).markdown() for code in LANGUAGES)


def test_progress(old_home):
    assert load_progress(old_home) == {
        "adnd2e-attack": LessonProgress(2, {1: True}, (3, 4)),
        "existence-assault": LessonProgress(best=(1, 2)),
    }


def test_drafts_can_be_played(old_home):
    drafts = [load_draft(old_home, name) for name in ("adnd2e", "existence")]
    encounters = [encounter_from(Document("", "", draft.data), UserContent(old_home)) for draft in drafts]
    assert [[combatant.id for combatant in encounter.opening.combatants] for encounter in encounters] == [
        ["eloise", "goblin-1", "goblin-2", "goblin-3", "loup"],
        ["ana", "bob"],
    ]
    assert (drafts[0].party_name, drafts[0].pasted) == ("Les Braves", "Orc: AC 6")
    assert (drafts[0].members[0]["hp"], drafts[0].file) == (24, "encounters/le-gue.toml")


def test_settings_and_a_party(old_home):
    assert check_home(old_home) == []
    assert load_settings(old_home) == Settings("fr", "fast", "hard", "light", True, ("existence.parry",))
    (party,) = list_parties(old_home).by_id.values()
    assert (party.name, party.members[0]["name"], party.members[0]["hp"]) == ("Les Égarés", "Éloïse", 24)


def test_nothing_that_a_file_of_this_format_relies_on_has_changed():
    """A save leaves out whatever is at its default, so a new default would quietly change an old game."""
    promised = (RELEASED / f"format-{latest_format()}" / "vocabulary.txt").read_text("utf-8").splitlines()
    assert sorted(set(promised) - set(vocabulary())) == [], "this needs a migration: see save-format.md"
    assert sorted(set(vocabulary()) - set(promised)) == [], "add these lines to vocabulary.txt"
