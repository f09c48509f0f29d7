"""A rule set that the game has never heard of, `tests/third_rule_set`, plugs in by one line and works everywhere."""

import json
import re
import subprocess
import sys

import pytest

from content.complaints import explain
from content.encounters import built_in, load_encounter
from content.i18n.language import LANGUAGES
from content.journeys.loading import load_journey
from content.library.user_content import UserContent
from content.mistakes import BadInput
from content.rule_sets import HOME, RULE_SETS, files_of
from content.rulebook import pages as reference
from tests.content.i18n.required_messages import missing_words
from tests.support.contract import check_thoroughly
from tests.support.pilot import fighting, launched
from tui.editor.builder import BuilderPage
from tui.screens.encounters import EncountersPage, cached_built_in_encounters

ROOT = HOME.parent
DUEL = """
rules = "Bagarre"
party = [{ name = "Maud", skill = 4 }]
enemies = [{ name = "Lout", stamina = 5 }]

[script.dice]
maud.attack = [6, 7]
maud.damage = [5]
lout.attack = [11]
lout.damage = [3]
"""
FARM = """
rules = "brawl"
creatures.ox = { name = "Ox", skill = 2 }
parties.herd = { name = "Herd", members = [{ use = "ox" }] }
"""


@pytest.fixture(autouse=True)
def plugged_in(monkeypatch):
    monkeypatch.setitem(RULE_SETS, "brawl", "tests.third_rule_set")
    clear_caches()
    yield
    clear_caches()


def clear_caches():
    """The reference and the list of encounters are made once, for the rule sets that there are then."""
    cached_built_in_encounters.cache_clear()
    reference.reference.cache_clear()
    reference._index.cache_clear()


def written(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, "utf-8")
    return path


def test_it_keeps_the_contract_and_has_its_words():
    assert [missing_words("brawl", code) for code in LANGUAGES] == [[], []]
    check_thoroughly(load_encounter("barn-dance"), 1)


def test_resolve_and_odds(as_json, tmp_path):
    duel = written(tmp_path / "duel.toml", DUEL)
    fight = as_json("resolve", duel)
    assert (fight["winner"], fight["rounds"], fight["unused"]) == ("party", 2, [])
    assert fight["combatants"]["maud"]["health"] == 10 - 3
    odds = as_json("odds", duel, "maud", "punch lout")
    assert [odds["hit"], odds["expected_damage"], odds["drop"]] == pytest.approx([0.7, 0.7 * 3.5, 0.7 * 2 / 6])


def test_simulate(tmp_path):
    """One punch fells either, so she wins 0.7 of a round's 0.7 + 0.3 × 0.5 endings. Workers need a fresh process."""
    sides = 'party = { name = "Maud", skill = 4, stamina = 1 }\nenemies = { name = "Lout", stamina = 1 }'
    duel = written(tmp_path / "duel.toml", f'rules = "brawl"\n{sides}')
    program = "from content.rule_sets import *; RULE_SETS['brawl'] = 'tests.third_rule_set'"
    program += "; from tui.cli.main import *; main()"
    flags = ["--fights", "1000", "--jobs", "1", "--seed", "1", "--json"]
    run = subprocess.run([sys.executable, "-c", program, "simulate", duel, *flags], cwd=ROOT, capture_output=True)
    assert json.loads(run.stdout)["win_rate"] == pytest.approx(0.7 / 0.85, abs=0.04)


def test_lists_the_reference_and_the_schema(command, as_json):
    assert {
        "id": "barn-dance",
        "title": "The barn dance",
        "rules": "brawl",
        "preset": None,
        "difficulty": None,
    } in as_json("show")
    assert [page["id"] for page in as_json("rules", "brawl")] == ["brawl.punch", "brawl.footwork"]
    assert "Avec 4 en adresse" in command("rules", "punch", "--lang", "fr")[1]
    assert not re.search("(?m)^Brawl", command("learn", "--list")[1])
    assert "stamina" in json.loads(command("schema")[1])["definitions"]["brawl.Combatant"]["properties"]


def test_own_content_and_its_mistakes(command, as_json, home):
    written(home / "content/farm.toml", FARM)
    assert as_json("show", "barn-dance", "--party-from", "herd")["combatants"]["ox"]["skill"] == 2
    status, _, errors = command("show", written(home / "bad.toml", DUEL.replace("skill = 4", "skill = 40, stamna = 3")))
    assert (status, "party[1].skill" in errors, "“stamina”" in errors) == (2, True, True)


def test_a_journey_under_it_is_refused(home):
    written(home / "content/journeys/crawl.toml", 'rules = "brawl"')
    with pytest.raises(BadInput) as caught:
        load_journey("crawl", UserContent(home))
    assert "have no journeys" in explain(caught.value, "en")[0]


async def test_it_is_played_explained_saved_and_reopened(home):
    async with fighting(home, DUEL) as player:
        assert re.search(r"Punch.*70%", player.text)
        await player.press("enter")
        await player.until(lambda: "Lout punches Maud for 3." in player.text)
        await player.press("w")
        assert "11 (base)" in player.text
        await player.press("escape", "question_mark", "end")
        assert "Everyone acts in turn" in player.text
        await player.press("escape", "escape")
        await take(player, "Title screen")
    async with launched(home, code="fr") as player:
        await player.press("enter")
        assert "7/10" in player.text
        await player.press("enter")
        await player.until(lambda: player.game.outcome)
        assert (player.game.outcome.winner, player.game.fight.round) == ("party", 2)


def opened(home, page):
    def opening(app):
        app.most_fights = 1
        app.show(page())

    return launched(home, opening)


async def take(player, label):
    """`Player.choose` without a key for each line on the way."""
    choices = player.app.screen.choices
    choices.highlight(next(place for place, row in enumerate(choices.rows) if row.label.startswith(label)))
    await player.press("enter")


async def test_it_is_chosen_from_the_list_and_edited_in_the_builder(home):
    async with opened(home, EncountersPage) as player:
        await player.press("end")
        assert player.highlighted == "The barn dance"
        await player.press("e")
        await take(player, "Lout")
        await take(player, "Skill")
        await player.press("3", "enter", "escape")
        await take(player, "Play")
        assert [c.skill for c in player.game.fight.combatants] == [4, 3, 3]


async def test_the_builder_opens_with_no_party_to_offer(home):
    async with opened(home, lambda: BuilderPage("brawl")) as player:
        assert "‹ Brawl ›" in player.text


def test_no_two_encounters_have_the_same_id():
    assert len(built_in()) == sum(len(files_of(rules, "encounters")) for rules in RULE_SETS)


def test_only_a_rule_sets_own_packages_import_it():
    imports = re.compile(rf"^\s*(?:from|import) (?:content|engine)\.({'|'.join(RULE_SETS)})\b", re.MULTILINE)
    sources = [path for package in ("content", "engine", "saves", "tui") for path in (ROOT / package).rglob("*.py")]
    found = {(path, rules) for path in sources for rules in imports.findall(path.read_text("utf-8"))}
    assert found
    assert [path for path, rules in found if path.relative_to(ROOT).parts[1] != rules] == []
