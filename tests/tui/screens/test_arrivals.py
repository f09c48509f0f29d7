"""The screens around a fight, for an encounter with latecomers on both sides."""

from content.encounters import load_encounter, parse_encounter
from content.journeys.journey import Journey
from content.journeys.loading import definition_from
from content.parsing.toml_files import parse_document
from saves.encounter_files import draft_of
from tests.support.pilot import launched
from tui.destinations import ToBuilder, ToEncounters, ToRuleOptions, ToSimulator
from tui.open_journey import start_journey
from tui.screens.encounter_preview import encounter_preview

LATE = """
title = "Late"
rules = "adnd2e"
party = [{name = "Ann", hd = "3", zone = 1}, {name = "Tardy", hd = "3", zone = 1, arrives = 2}]
enemies = [{use = "goblin", zone = 2}, {use = "ogre", zone = 2, arrives = 3}]
"""


def showing(home, destination):
    return launched(home, lambda app: app.show(destination), size=(120, 40))


async def test_a_preview_hides_the_enemies_still_to_come_but_not_the_heroes(home):
    async with showing(home, ToRuleOptions(parse_encounter(LATE))) as player:
        assert "Tardy" in player.text
        assert "arrives in round 2" in player.text
        assert "ogre" not in player.text.lower()
        assert "round 3" not in player.text


async def test_the_preview_of_the_users_own_encounter_hides_nobody(home):
    (home / "content").mkdir(parents=True)
    (home / "content" / "late.toml").write_text(LATE)
    async with showing(home, ToEncounters()) as player:
        while player.highlighted != "Late":
            await player.press("up")
        assert "arrives in round 3" in player.text
        await player.press("o")
        assert "arrives in round 3" in player.text


async def test_the_simulator_counts_latecomers(home):
    def simulate(app):
        app.most_fights, app.most_jobs = 20, 1
        app.show(ToSimulator(parse_encounter(LATE)))

    async with launched(home, simulate, size=(120, 40)) as player:
        await player.until(lambda: "Tardy" in player.text)
        assert "ogre" in player.text.lower()


async def test_the_builder_lists_and_edits_latecomers(home):
    async with showing(home, ToBuilder("late", draft_of(parse_encounter(LATE), ""))) as player:
        model = player.app.screen._model
        assert "Ogre (arrives in round 3)" in player.text
        await player.choose("Ogre")
        await player.choose("Arrives")
        await player.press("0")
        assert player.highlighted.startswith("✗")
        await player.press("backspace", "4", "enter", "escape")
        assert [arrival.round for arrival in model.encounter.opening.to_come] == [2, 4]
        await player.press("k")
        kept = "".join(path.read_text() for path in home.rglob("*.toml"))
        assert "ogre" in kept
        assert "arrives" not in kept


AMBUSH = """
title = "Ambush"
rules = "adnd2e"
summary = "A gate."
intro = "Off we go."
victory = "Won."
defeat = "Lost."
route = [["gate"]]
heroes.ann.sheet = { name = "Ann", class = "fighter", level = 3, hp = 20 }
stops.gate = { kind = "fight", name = "Gate", rumour = "Quiet.", text = "A gate.", fight = "gate" }
fights.gate = { title = "Gate", enemies = [{ use = "goblin", zone = 2 }, { use = "ogre", zone = 2, arrives = 3 }] }
"""


async def test_a_journey_does_not_announce_the_enemies_still_to_come(home):
    journey = Journey.begun(definition_from(parse_document(AMBUSH, "ambush")), 1, False)
    async with launched(home, lambda app: start_journey(app, "ambush", journey)) as player:
        while player.highlighted != "To arms!":
            await player.press("enter")
        assert "goblin" in player.text.lower()
        assert "ogre" not in player.text.lower()
        await player.press("enter")
        assert [arrival.round for arrival in player.game.fight.to_come] == [3]


async def test_the_options_of_an_encounter_that_a_server_offers_keep_its_latecomers_secret(home, tmp_path, monkeypatch):
    (offered := tmp_path / "offered").mkdir()
    (offered / "late.toml").write_text(LATE)
    monkeypatch.setattr("content.library.user_content._offered", [offered])
    async with showing(home, ToEncounters()) as player:
        while player.highlighted != "Late":
            await player.press("up")
        await player.press("o")
        assert ("arrives in round 2" in player.text, "round 3" in player.text) == (True, False)


def test_a_preview_tells_of_each_thing_once_with_the_work_that_it_takes():
    text = "\n".join(line.plain for line in encounter_preview(load_encounter("warren"), "en", 100))
    assert text.count("War drum") == 1
    assert "War drum, in zone 5. Calls 12 more for the next round. It takes 3 rounds." in text
