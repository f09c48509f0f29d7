"""The user's folder, parties in place of an encounter's own, and writing encounters."""

import tomllib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from content.book import book_of
from content.encounters import built_in, load_encounter, parse_encounter
from content.library.editor_support import editor_support_of
from content.library.user_content import UserContent
from content.parsing.toml_writer import as_toml
from content.rule_sets import RULE_SETS
from content.scenario.swap_party import with_party
from saves.parties import Party, list_parties
from tests.support.commands import run, shelve
from tests.support.fights import complaints
from tests.support.parties import save_party

LURKER = 'rules = "adnd2e"\n[creatures."Bog Lurker"]\nname = "Lurker"\nhd = 5\nac = 3\n'
MARSH = 'rules = "adnd2e"\nparty = "novices"\n[[enemies]]\nuse = "bog-lurker"\n'


def foes(capsys, *words):
    return {
        who: c for who, c in run(capsys, "show", *words, "--json").json["combatants"].items() if c["side"] != "party"
    }


def test_own_files_stand_beside_the_built_in_ones_and_a_broken_one_stops_nothing(home, capsys):
    shelve(home, "monsters/lurker.TOML.txt", LURKER.encode("utf-16"))
    shelve(home, "Salt Marsh.toml", MARSH)
    shelve(home, "corridor.toml", MARSH)
    shelve(home, "torn.toml", "rules = adnd2e")
    shelve(home, "wrong.toml", MARSH.replace("bog-lurker", "bog-lurkr"))
    shelve(home, "lessons/mine.toml", "not for this reader")
    listing = run(capsys, "show", "--json")
    assert {entry["id"] for entry in listing.json} == {*built_in(), "salt-marsh", "my-corridor"}
    torn, wrong = listing.err.splitlines()
    assert "torn.toml, line 1: TOML needs quotes" in torn
    assert "wrong.toml, line 4, enemies[1].use: unknown creature “bog-lurkr”; did you mean “bog-lurker”?" in wrong
    assert foes(capsys, "salt-marsh")["bog-lurker"]["thac0"] == 15


def test_spells_powers_items_and_weapons(home, capsys):
    shelve(
        home,
        "existence/gear.toml",
        """weapons.flail = { name = "flail", damage = "3d6" }
        powers.frost = { name = "frost", damage = "1d10", cost = 4 }
        items.salve = { name = "salve", heals = "1d10" }
        creatures.hag = { name = "Hag", energy = 9, weapons = ["flail"], powers = ["frost"], items = ["salve"] }""",
    )
    shelve(home, "adnd2e/zap.toml", 'spells.zap = { name = "zap", level = 1, damage = "1d4" }')
    shelve(home, "a.toml", 'rules = "existence"\nparty = "travellers"\nenemies = [{ use = "hag" }]')
    shelve(home, "b.toml", MARSH.replace('use = "bog-lurker"', 'name = "Imp"\nclass = "mage"\nspells = ["zap"]'))
    hag = foes(capsys, "a")["hag"]
    assert (hag["weapons"][0]["damage"], hag["powers"], hag["items"]) == ("3d6", ["frost"], ["salve"])
    assert foes(capsys, "b")["imp"]["spells"] == ["zap"]
    assert run(capsys, "show").err == ""


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (LURKER.replace("ac = 3", "ac = 30"), "line 5, creatures.bog-lurker.ac: 30 is out of range"),
        (LURKER.replace("hd = 5\n", ""), "line 2, creatures.bog-lurker: this combatant needs “hp”"),
        (LURKER.replace("creatures", "cretures"), "unknown key “cretures”; did you mean “creatures”?"),
        (LURKER.replace('."Bog Lurker"', ""), "each entry needs a table with its id"),
        (LURKER.replace('rules = "adnd2e"', ""), "the key “rules” is missing"),
        ('rules = "adnd2e"\n[spells.zap]\nname = "zap"\nlevel = 1', "line 2, spells.zap: a spell needs"),
        ('rules = "existence"\n[weapons.axe]\nname = "axe"\ndamage = "lots"', "line 4, weapons.axe.damage"),
        ('rules = "existence"\n[parties.us]\nname = "Us"\nmembers = [{ use = "nobody" }]', "unknown creature"),
    ],
)
def test_a_broken_entry_is_reported_in_its_own_file_even_if_unused(text, message, home, capsys):
    shelve(home, "mine.toml", text)
    result = run(capsys, "show")
    assert result.status == 0
    assert [line for line in result.err.splitlines() if "mine.toml" in line and message in line]


def test_an_own_goblin_leaves_the_built_in_encounters_alone(home, capsys):
    shelve(home, "goblin.toml", LURKER.replace("Bog Lurker", "goblin"))
    shelve(home, "mine.toml", MARSH.replace("bog-lurker", "goblin"))
    assert (foes(capsys, "mine")["goblin"]["ac"], foes(capsys, "corridor")["goblin-1"]["ac"]) == (3, 6)


def test_what_a_game_saves_of_an_encounter_needs_no_folder(home):
    shelve(home, "lurker.toml", LURKER)
    encounter = parse_encounter(MARSH, user_content=UserContent(home))
    assert parse_encounter(as_toml(encounter.source)).opening == encounter.opening


def test_a_discreet_shelf_names_no_path_of_the_machine(home):
    shelve(home, "torn.toml", b"\0\1\0")
    assert [mistake.source for mistake in UserContent(home, discreet=True).index.problems] == ["content/torn.toml"]


@pytest.mark.parametrize("name", built_in())
def test_any_party_can_take_on_any_encounter(name):
    encounter = load_encounter(name)
    recruit, foe = editor_support_of(encounter.playbill.rules).recruit, encounter.opening.combatants[-1]
    for members in ([{"name": foe.id, **recruit}], [{"name": "Guard", "count": 7, **recruit}]):
        recast = with_party(encounter, members)
        heroes = [c for c in recast.opening.combatants if c.side == "party"]
        assert len(heroes) == members[0].get("count", 1)
        assert (recast.opening.zones, recast.opening.combatants[-1].id) == (encounter.opening.zones, foe.id)
        game = recast.game(1, "brute", "brute")
        game.advance()
        assert game.outcome


def test_newcomers_take_over_places_and_parts():
    members = [{"name": "Tom", "sex": "male", "energy": 50}, {"name": "Ann", "sex": "female", "energy": 20}]
    recast = with_party(load_encounter("transporter"), members)
    assert [recast.opening.combatants[goal.who].id for goal in recast.opening.goals if goal.kind == "capture"] == [
        "ann"
    ]
    assert "Ann has 14 coins" in recast.playbill.intro.en
    party = [{"name": "Frail", "hp": 4}, {"name": "Stout", "hp": 40}]
    assert [c.zone for c in with_party(load_encounter("corridor"), party).opening.combatants[:2]] == [2, 3]


def test_party_from(home, tmp_path, capsys):
    save_party(home, "a", Party("Équipe du samedi", "adnd2e", [{"name": "Kay", "class": "fighter", "level": 7}]))
    (path := tmp_path / "a.toml").write_text(MARSH.replace("bog-lurker", "orc") + '[script.orders]\npip = ["wait"]')
    assert list(run(capsys, "resolve", path, "--party-from", "equipe du Samedi", "--json").json["combatants"]) == [
        "kay",
        "orc",
    ]
    # THAC0 14 against AC 6 needs 8: 13 faces of 20.
    odds = run(capsys, "odds", path, "kay", "attack orc", "--party-from", "Équipe du samedi", "--json")
    assert odds.json["hit"] == pytest.approx(0.65)
    assert "did you mean “equipe-du-samedi”" in run(capsys, "show", path, "--party-from", "equipe samedi").err
    assert "is a party for AD&D 2e" in run(capsys, "show", "transporter", "--party-from", "Équipe du samedi").err


def test_a_damaged_party_is_set_aside_and_hides_no_other(home):
    save_party(home, "good", party := Party("Good", "existence", []))
    (home / "parties/bad.json").write_text("{")
    listed = list_parties(home)
    assert (listed.by_id, [mistake.key for mistake in listed.problems]) == ({"good": party}, ["party-damaged"])
    assert (home / "parties/bad.damaged").read_text() == "{"


@pytest.mark.parametrize("name", built_in())
def test_a_built_in_encounter_reads_back(name):
    encounter = load_encounter(name)
    again = parse_encounter(as_toml(encounter.source))
    assert (again.opening, again.playbill.cast) == (encounter.opening, encounter.playbill.cast)


@st.composite
def encounters(draw):
    rules = draw(st.sampled_from([rules for rules in RULE_SETS if book_of(rules).catalogue.ids("weapons")]))
    catalogue, words = book_of(rules).catalogue, st.text(st.characters(codec="utf-8"), max_size=9)
    weapon = st.fixed_dictionaries({"name": words.map("w{}".format), "damage": st.sampled_from(["2-8", "1d6+1", 3])})

    def entry(side):
        names = words.map(side.__add__)
        return st.fixed_dictionaries(
            {"use": st.sampled_from(catalogue.ids("creatures")), "id": st.just(side)},
            optional={
                "name": names | st.fixed_dictionaries({"en": names, "fr": names}),
                "count": st.integers(1, 3),
                "zone": st.integers(1, 12),
                "weapons": st.tuples(st.sampled_from(catalogue.ids("weapons")), weapon).map(list),
            },
        )

    return {"title": "T" + draw(words), "rules": rules, "party": [draw(entry("a"))], "enemies": [draw(entry("b"))]}


@settings(max_examples=60)
@given(encounters())
def test_a_printed_encounter_reads_back(data):
    assert tomllib.loads(as_toml(data)) == data
    encounter = parse_encounter(as_toml(data))
    again = parse_encounter(as_toml(encounter.source))
    assert (again.opening, again.playbill) == (encounter.opening, encounter.playbill)


def test_one_combatants_mistakes_come_all_at_once():
    text = MARSH.replace('use = "bog-lurker"', 'name = "A"\nhd = "x"\nac = 99\nstrength = 40\nweapons = ["sord"]')
    assert [line.split(", ")[1] for line in complaints(text)] == ["line 5", "line 6", "line 7", "line 8"]


def test_faults_of_toml_come_all_at_once():
    lines = complaints(MARSH + "name = “Orc”\nhp = 2d6\nshield = True\n")
    assert [line.split(", ")[1][:6] for line in lines] == ["line 5", "line 6", "line 7"]


def test_a_list_has_a_limit():
    assert "100 entries at most" in complaints(MARSH.replace("bog-lurker", "orc") + f"items = {['acid'] * 101}")[0]
