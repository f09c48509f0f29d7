"""The built-in journeys, a user's own, and saved ones."""

import json
from functools import cache
from itertools import pairwise

import pytest

from content.complaints import explain
from content.i18n.language import LANGUAGES
from content.journeys.ai.autoplay import played_out, step
from content.journeys.checks import checked
from content.journeys.chronicle import Chronicler
from content.journeys.definition import JourneyDefinition
from content.journeys.journey import Journey
from content.journeys.loading import journey_paths, load_journey
from content.journeys.route import links_after, shape_of
from content.library.user_content import UserContent
from content.mistakes import BadInput
from content.parsing.toml_files import Document
from saves.journeys.files import JourneyFile
from saves.journeys.listing import list_journeys
from tests.content.journeys.small_journeys import EXISTENCE, definition

built_in = cache(load_journey)


@pytest.mark.parametrize("name", journey_paths())
def test_a_built_in_journey_passes_the_checks_that_players_are_spared(name):
    as_saved = JourneyDefinition(Document("", "", built_in(name).data))
    assert (built_in(name).built_in, checked(as_saved).built_in) == (True, False)


@pytest.mark.parametrize("name", journey_paths())
def test_reloading_at_every_stop_and_before_every_fight_changes_nothing(home, name):
    tries = (played_out(Journey.begun(built_in(name), seed), "veteran") for seed in range(1, 60))
    straight = next(journey for journey in tries if journey.state.phase == "won")
    journey_file, reloaded = JourneyFile.new(home, name, Journey.begun(built_in(name), int(straight.state.seed))), set()
    while not journey_file.journey.over:
        step(journey_file.journey, "veteran")
        state = journey_file.journey.state
        if (moment := (len(state.path), state.phase, state.fights)) not in reloaded:
            reloaded.add(moment)
            journey_file.save()
            journey_file.close()
            journey_file = JourneyFile.open(journey_file.path)
    assert {stop for stop, _, _ in reloaded} == set(range(len(straight.state.route) + 1))
    assert journey_file.journey.state == straight.state
    english, french = (Chronicler(code, straight).markdown() for code in LANGUAGES)
    assert english.count("\n## ") == french.count("\n## ") == len(straight.state.route) + 2
    assert "## ★ Vous avez réussi" in french


@pytest.mark.parametrize("name", journey_paths())
def test_each_seed_has_a_road_of_its_own_on_which_no_elite_is_forced(name):
    plan, journeys = built_in(name).plan, [Journey.begun(built_in(name), seed) for seed in range(50)]
    assert Journey.begun(built_in(name), 0).state == journeys[0].state
    assert len({shape_of(journey.state) for journey in journeys}) >= 40
    assert len({journey.boss for journey in journeys}) == 3
    for journey in journeys:
        route = journey.state.route
        for leg, (here, ahead) in enumerate(pairwise(route)):
            links = links_after(journey.state, leg)
            assert {start for start, end in links if plan.stops[ahead[end]].kind != "elite"} == set(range(len(here)))
            assert {end for _, end in links} == set(range(len(ahead)))
        assert all(journey.boss in (plan.stops[stop].bosses or [journey.boss]) for leg in route for stop in leg)


@pytest.mark.parametrize("name", journey_paths())
def test_all_the_prose_is_in_both_languages(name):
    def texts(data):
        if isinstance(data, dict) and "en" in data:
            yield data
        elif isinstance(data, dict | list):
            for part in data.values() if isinstance(data, dict) else data:
                yield from texts(part)

    found = list(texts(built_in(name).data))
    assert len(found) > 150
    assert [text for text in found if not text.get("fr") or "'" in text["fr"]] == []


@pytest.mark.parametrize(
    ("right", "wrong", "expected"),
    [
        ('[["shop"]]', '[["shpo"]]', "route: unknown stop “shpo”; did you mean “shop”?"),
        ('[["shop"]]', "[[]]", "nothing to draw"),
        ("energy = 1 ", "energy = 0 ", "fights.brawl"),
        ("attack = 2 ", 'attack = "two" ', "goods.quick: “add” takes numbers and lists"),
        ("xp = 4", 'fight = "brawl"', "leads back to itself"),
        ('{ use = "dummy" }', '{ use = "dummy", count = "1d2-1" }', "must always be there"),
        ('text = "Foes.", fight = "brawl"', 'text = "Foes."', "needs a fight, or a choice"),
        ('name = "Bo",', 'name = "Bo", items = ["cure"],', "list them under the hero’s “gear”"),
        ('name = "Bo",', 'name = "Bo", arrives = 2,', "only enemies"),
        ('[["shop"]]', '{ lanes = 2, kinds = ["trader"] }', "whose “depth” includes 3"),
        ('[["shop"]]', '{ lanes = "1d4", kinds = ["trader"] }', "from 1 to 3"),
        ('[["last"]]', '{ lanes = 1, kinds = ["fight"] }', "must name its stops"),
        ("purse = 11", "draft = 3", "draft"),
        ("xp = 4", 'reward = "gold"', "gold"),
        ("add = { attack = 2 }", 'effects = ["prone"]', "goods.quick"),
        ('title = "Brawl"', 'encounter = "corridor"', "corridor"),
        ("purse = 11", "purs = 11", "did you mean “purse”?"),
    ],
)
def test_a_mistake_is_found_before_setting_out(right, wrong, expected):
    with pytest.raises(BadInput) as caught:
        definition(EXISTENCE.replace(right, wrong))
    assert expected in explain(caught.value, "en")[0]
    assert explain(caught.value, "fr")


@pytest.fixture
def saved(home):
    """One's own journey, begun and closed, whose file has since gone."""
    source = home / "content" / "journeys" / "trail.toml"
    source.parent.mkdir(parents=True)
    source.write_text(EXISTENCE)
    journey_file = JourneyFile.new(home, "trail", Journey.begun(load_journey("trail", UserContent(home)), 1))
    journey_file.save()
    journey_file.close()
    source.unlink()
    return journey_file.path


def refusal(path):
    with pytest.raises(BadInput) as caught:
        JourneyFile.open(path)
    return caught.value.mistakes[0].key


def test_a_saved_journey_needs_no_file_and_opens_in_one_window(saved):
    journey_file = JourneyFile.open(saved)
    journey_file.journey.go(0)
    assert journey_file.journey.encounter().opening.combatants[-1].id == "dummy"
    assert refusal(saved) == "save-open-elsewhere"


@pytest.mark.parametrize(
    ("right", "wrong"), [('"purse":11,"pack"', '"purse":"x","pack"'), ('"route":[["first"]', '"route":[["nowhere"]')]
)
def test_a_damaged_journey_is_set_aside(saved, right, wrong):
    damaged = saved.read_text().replace(right, wrong)
    saved.write_text(damaged)
    assert refusal(saved) == "save-damaged"
    assert saved.with_suffix(".damaged").read_text() == damaged


def test_a_newer_journey_is_left_alone(home, saved):
    data = json.loads(saved.read_text())
    data["journey"]["1"]["format"] = 99
    saved.write_text(json.dumps(data))
    assert refusal(saved) == list_journeys(home).problems[0].key == "save-too-new"
    assert json.loads(saved.read_text()) == data


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        (["jungel"], "did you mean “jungle”?"),
        (["--continue"], "no journey to continue"),
        (["jungle", "--continue"], "takes no name"),
        (["jungle", "--seed", "x"], "not a seed"),
        (["jungle", "--rank", "1"], "win rank 0 first"),
        (["jungle", "--auto", "brute", "--rank", "11"], "--rank"),
        (["jungle", "--auto", "brute", "--runs", "0"], "--runs"),
        (["jungle", "--daily", "--seed", "1"], "the same for everyone"),
        (["jungle", "--runs", "2"], "go with --auto"),
        (["--daily"], "name a journey"),
    ],
)
def test_the_command_names_what_is_wrong(command, arguments, expected):
    status, _, errors = command("journey", *arguments)
    assert (status, expected in errors) == (2, True)


def test_auto_plays_successive_seeds_and_stores_nothing(as_json, home):
    both = as_json("journey", "jungle", "--auto", "brute", "--runs", "2", "--seed", "7", "--rank", "10")["runs"]
    assert [run["seed"] for run in both] == ["7", "8"]
    assert as_json("journey", "jungle", "--auto", "brute", "--seed", "8", "--rank", "10")["runs"] == both[1:]
    assert {"ending", "score", "boss", "map"} <= both[0].keys()
    assert [path for path in home.rglob("*") if path.is_file()] == []


def test_a_journey_in_parts_is_one_journey_and_a_mistake_names_its_part(home):
    (folder := home / "content" / "journeys").mkdir(parents=True)
    first, dummy = 'parts = ["foes"]\n' + EXISTENCE, 'creatures.dummy = { name = "Dummy", energy = 1 }'
    (folder / "trail.toml").write_text(first.replace(dummy, ""))
    (folder / "trail.foes.toml").write_text(dummy)
    assert [name for name in journey_paths(UserContent(home)) if "trail" in name] == ["trail"]
    assert "dummy" in load_journey("trail", UserContent(home)).data["creatures"]
    (folder / "trail.foes.toml").write_text(f'{dummy}\n\n[goods.rope]\nkind = "knot"\nabout = "Long."')
    with pytest.raises(BadInput) as caught:
        load_journey("trail", UserContent(home))
    assert "trail.foes.toml, line 4" in explain(caught.value, "en")[0]
