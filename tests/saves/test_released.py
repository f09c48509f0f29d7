"""Files as each format wrote them. They are never rewritten: every later version must open them whole."""

import json
import shutil
from pathlib import Path

import pytest

from content.language import LANGUAGES
from content.narrator import Narrator
from engine.core.policies import veteran
from saves.games import look_at
from saves.parties import list_parties
from saves.settings import Settings, load_settings

RELEASED = Path(__file__).with_name("released")


@pytest.fixture(params=sorted(path.name for path in RELEASED.iterdir()))
def old_home(request, home):
    return shutil.copytree(RELEASED / request.param, home)


@pytest.mark.parametrize("name", ["corridor", "transporter"])
def test_a_fight_opens_where_it_was_and_plays_to_its_end(old_home, name):
    written = json.loads((old_home / "games" / f"{name}.json").read_bytes())["game"]["1"]["snapshot"]
    set_up, game = look_at(old_home, name)
    assert (game.fight.round, game.request.serial) == (2, len(written["journal"]))
    assert [event.key for event in game.snapshot().events] == [event["key"] for event in written["events"]]
    healths = [combatant.get("health", 0) for combatant in written["fight"]["combatants"]]
    assert [combatant.health for combatant in game.snapshot().fight.combatants] == healths
    while game.request:
        game.answer(game.advice(veteran).order)
    for code in LANGUAGES:
        narrator = Narrator(code, set_up.playbill, game.fight.combatants)
        assert all(narrator.phrase(event) for event in game.events)


def test_settings_and_a_party(old_home):
    assert load_settings(old_home) == Settings("fr", "fast", "hard", "light", True, ("existence.parry",))
    (party,) = list_parties(old_home).by_id.values()
    assert (party.name, party.members[0]["name"], party.members[0]["hp"]) == ("Les Égarés", "Éloïse", 24)
