"""The kinds of file, and the parts of games and journeys, that format 1 did not have. See `test_released.py`."""

import json
import shutil

import pytest

from content.journeys.ai.autoplay import played_out
from content.journeys.choices import first_highlighted
from content.library.browse import own_encounters
from content.library.user_content import UserContent
from engine.core.ai.policies import veteran
from saves.games.files import read_saved_game
from saves.games.reviews import ReviewRecord
from saves.journeys.files import JourneyFile
from saves.journeys.hall import Hall
from saves.journeys.ladder import Ladder
from saves.medal_table import medals_by_encounter
from saves.settings import load_settings
from saves.store.database import fetch
from saves.store.migrations import latest_format
from tests.faults.damage_elsewhere import FROZEN_DAY
from tests.faults.stored_kinds import KINDS, kinds_in
from tests.saves.test_released import RELEASED
from tests.support.tables import OWNER, LocalTable
from tui.ssh.sharing.guesses import GuessRecord
from tui.ssh.sharing.table_folders import TableFolders
from tui.ssh.sharing.watch_codes import WatchCodes
from tui.table import messages


@pytest.fixture(params=range(2, latest_format() + 1))
def old_home(request, home):
    """The copies are new, as tables and codes expire."""
    return shutil.copytree(RELEASED / f"format-{request.param}", home, copy_function=shutil.copyfile)


def written(path):
    return next(iter(json.loads(path.read_bytes()).values()))["1"]


def test_the_latest_format_has_a_frozen_file_of_every_kind():
    assert kinds_in(RELEASED / f"format-{latest_format()}") == KINDS.keys()


@pytest.mark.parametrize(("rules", "newcomer"), [("adnd2e", "orc"), ("existence", "bandit")])
def test_a_game_masters_fight_keeps_its_acts_and_plays_to_its_end(old_home, rules, newcomer):
    set_up, game = read_saved_game(old_home, f"master-{rules}")
    assert [type(answer.act).__name__ for answer in game.journal if answer.act] == ["Add", "SetHealth", "ModifyRoll"]
    assert (game.master, game.table, set_up.aids) == (True, ("party",), ("hand",))
    assert (game.fight.combatants[0].health, game.fight.combatants[-1].id.partition("-")[0]) == (5, newcomer)
    while game.request:
        game.roll(None) if game.request.die else game.answer(game.advice(veteran).order)
    assert game.outcome


def test_a_won_fight_has_its_medals_and_its_review(old_home):
    assert read_saved_game(old_home, "won")[1].outcome.winner == "party"
    assert medals_by_encounter(old_home) == {"corridor": {"won", "flawless"}}
    path = old_home / "games/won.review"
    kept = {number: judged["chance"] for number, judged in written(path)["findings"]["judgements"].items()}
    judgements = fetch(path, "review", ReviewRecord).findings.judgements
    assert {str(number): judged.chance for number, judged in judgements.items()} == kept != {}


@pytest.mark.parametrize("name", ["trail-draft", "trail-reward", "warrens-level"])
def test_a_journey_opens_at_its_question_and_plays_to_its_end(old_home, name):
    path = old_home / "journeys" / f"{name}.json"
    file, old = JourneyFile.open(path), written(path)
    state = file.journey.state
    assert (file.journey.question, state.route) == (name.partition("-")[2], old["state"]["route"])
    assert (state.rank, state.relics) == (old["rank"], old["state"].get("relics", []))
    assert (file.closest_fight() is None) == (name == "trail-draft")
    assert played_out(file.journey, "brute").over


def test_a_daily_run_is_in_the_hall_and_on_the_ladder(old_home):
    score = written(old_home / "journeys/trail-daily.json")["score"]
    assert [(row.run, row.won, row.score) for row in Hall(old_home).dailies("trail")] == [("trail-daily", True, score)]
    ((name, attempt),) = Ladder(old_home / "ssh", "0123").standings(FROZEN_DAY, "trail")
    assert (name, attempt.ending, attempt.score) == ("Éloïse", "won", score)


def test_a_built_encounter_and_an_imported_creature_load(old_home):
    encounters, errors = own_encounters(user_content := UserContent(old_home))
    assert [mistake for error in errors for mistake in error.mistakes] == []
    assert [c.id for c in encounters["le-peage"].opening.combatants[-3:]] == ["kobold-1", "kobold-2", "kobold-3"]
    assert (list(user_content.index.entries["adnd2e"]), len(user_content.index.checked)) == (
        [("creatures", "bog-imp")],
        1,
    )


def test_a_servers_small_files(old_home):
    root = old_home / "ssh"
    settings = load_settings(root / "players/0123")
    assert (settings.name, settings.assist, WatchCodes(root).code_of(root / "players/0123")) == (
        "Éloïse",
        True,
        "333333",
    )
    assert fetch(root / "guesses.json", "guesses", GuessRecord).clear_at == {"192.0.2.1": 1600, "all guests": 1240}


def taken_up(home, code):
    tables, table = TableFolders(home / "ssh"), LocalTable()
    assert tables.summary(code).under_way
    table.stored = (tables.folder(code) / "table.json").read_bytes()
    table.restart()
    return table


def test_a_tables_fight_keeps_its_seats_chat_and_waiting_order(old_home):
    table = taken_up(old_home, "111111")
    owner, ana, bo = map(table.join, (OWNER, "ana", "bo"))
    assert (owner.is_game_master, owner.room.figures_hidden, table.game.fight.round) == (True, True, 2)
    assert ([(line.name, line.text) for line in bo.chat], bool(ana.asked), bool(bo.asked)) == (
        [("Ana", "À toi !")],
        True,
        False,
    )
    table.play([ana, bo])
    assert table.game.outcome


def test_a_tables_journey_goes_on_from_its_fight_to_its_end(old_home):
    table = taken_up(old_home, "222222")
    owner = table.join(OWNER)
    assert (owner.seats, owner.room.stage) == (["ada"], "fight")
    while not owner.journey.over:
        if table.table.play.fight:
            table.play([owner])
            assert table.send(owner, messages.Start()) is None
        else:
            owner.decide(first_highlighted(owner.journey))
            table.deliver()
    assert owner.journey.state.phase == "won"
