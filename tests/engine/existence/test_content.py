"""The catalogue, the words, and what the loader says of bad files."""

import re
from importlib import import_module
from pathlib import Path

from content.encounters import load_encounter, parse_encounter
from content.existence import BOOK
from content.i18n.language import LANGUAGES, language
from content.narrator import Narrator
from engine.core.events import Phrase
from engine.existence.combat.hit_table import HIT_TABLE, PARTS
from engine.existence.conditions import EFFECTS
from tests.engine.existence.scripted import ENCOUNTERS, cases, scene
from tests.support.fights import complaints

RULES = """
    characteristic-roll strength-contest durations encounter ending zero-energy rest medical-care initiative
    assault natural-ten hit assaults single-action parry-limit melee-limit movement vehicle grapple disarm trip
    called-shot knock-out untouchable area-attack touch energy-weapon unarmed two-weapons surprise blind underwater
    mounted power flight hit-table repeat-guard hold-slips cover guarding shove boss relic relic-conditions
"""
RULE_IDS = set(re.findall(r"\S+", RULES))


def test_every_rule_has_a_scripted_test():
    here = Path(__file__).parent
    names = [".".join(path.relative_to(here).with_suffix("").parts) for path in here.rglob("test_*.py")]
    modules = [import_module(f"tests.engine.existence.{name}") for name in names]
    shown = {rule for module in modules for test in vars(module).values() for rule in getattr(test, "shown_rules", ())}
    assert shown == RULE_IDS


@cases("code", LANGUAGES)
def test_every_rule_has_a_page_with_an_example_and_the_engine_names_no_other(code):
    say, rules = language(code, "existence"), BOOK.rules
    assert [rule for rule in RULE_IDS for part in ("", ".text", ".example") if not say.has(f"rule-{rule}{part}")] == []
    named = {thing.rule for thing in (*rules.event_types, *rules.verbs.values())}
    assert {rule for rule in named if not rule.startswith("core.")} <= {f"existence.{rule}" for rule in RULE_IDS}


@cases("code", LANGUAGES)
def test_every_message_can_be_said_in_every_variant(code):
    encounter = load_encounter("transporter")
    narrator = Narrator(code, encounter.playbill, encounter.opening.combatants)
    source = "".join(path.read_text("utf-8") for path in (BOOK.folder / "text" / code).glob("[os]*.ftl"))
    for key in re.findall(r"^([a-z][\w-]*) =", source, re.MULTILINE):
        detail = {"working-injury": "prone", "working-condition": "prone", "working-resist": "wisdom"}.get(key, "head")
        assert all(narrator.phrase(Phrase(key, 0, 1, "sabre", n, n, detail, (0, 1)), n) for n in range(6))
    injuries = {injury.condition for row in HIT_TABLE for injury in row[2:] if injury}
    assert all(narrator.say(f"effect-{name}") for name in injuries)
    assert all(narrator.say(f"part-{part}") for part in (*PARTS, "body"))
    for condition in EFFECTS:
        assert all(narrator.condition(0, condition, part) for part in ("", "help"))
        assert len(narrator.condition(0, condition, "short")) <= 8


@cases("kind", ["creatures", "weapons", "powers", "items"])
def test_every_catalogue_entry_can_be_used(kind):
    for entry in BOOK.catalogue.ids(kind):
        keys = f'use = "{entry}"' if kind == "creatures" else f'{kind} = ["{entry}"]'
        encounter = parse_encounter(scene({"a": keys}, {"b": ""}))
        figures = encounter.rules.figures(encounter.opening, 0)
        assert figures["attack"] if kind == "creatures" else len(figures[kind]) == 1


def test_every_party_can_be_used():
    sizes = [
        len(
            parse_encounter(
                f'rules = "existence"\nparty = "{party}"\nenemies = [{{ use = "bandit" }}]'
            ).opening.combatants
        )
        for party in BOOK.catalogue.ids("parties")
    ]
    assert sizes == [3, 5, 4]


@cases("name", ENCOUNTERS)
def test_a_built_in_encounter_names_its_preset_and_has_its_words(name):
    playbill = load_encounter(name).playbill
    preset = "letter" if name == "transporter" else "balanced"
    assert (playbill.preset, playbill.options) == (preset, BOOK.defaults(preset))
    assert all(text.en and text.fr for text in (playbill.title, playbill.summary, playbill.intro))
    assert max(len(playbill.summary.en), len(playbill.summary.fr)) <= 70
    assert all(text.en and text.fr for key, text in playbill.things.items() if key.startswith("line:"))


def test_a_name_and_energy_are_enough():
    encounter = parse_encounter(scene({"a": ""}, {"b": ""}))
    figures = encounter.rules.figures(encounter.opening, 0)
    assert [figures[key] for key in ("energy", "attack", "assaults", "strength", "weapons")] == [50, 0, 1, 50, []]


def meeting(replies, more=""):
    return f'meeting = {{ {more} scenes = [{{ id = "s", replies = [{replies}] }}] }}'


@cases(
    ("keys", "top", "cause"),
    [
        ("energy = 0", "", "0 is out of range"),
        ("health = 51", "", "it goes from 0 to 50"),
        ('weapons = ["saber"]', "", "did you mean “sabre”"),
        ('powers = ["fireball"]', "", "unknown power"),
        ('conditions = ["held"]', "", "unknown condition"),
        ('lacks = ["tail"]', "", "unknown body part"),
        ('weapons = ["club", { name = "Club", damage = "9d10" }]', "", "two different things are called “club”"),
        ('weapons = [{ name = "Bare hands", damage = "9d10" }]', "", "cannot be used as a name"),
        ('items = [{ name = "Dud" }]', "", "this does nothing"),
        ('items = [{ name = "Odd", heals = "1d6", damage = "1d6" }]', "", "both harms and helps"),
        ('items = [{ name = "Mine", damage = "1d6", area = true }]', "", "a range of at least 1"),
        ("", 'field = { surprise = "roll" }', "no surprise roll"),
        ("", 'goals = [{ kind = "capture" }]', "“who” is missing"),
        ("", 'goals = [{ kind = "capture", who = "a" }]', "unknown combatant “a”"),
        ("", 'goals = [{ kind = "escape", rounds = 2 }]', "takes no “rounds”"),
        ("", 'goals = [{ kind = "reach", zone = 2 }]', "it goes from 1 to 1"),
        ("", meeting('{ id = "x", scene = "t" }'), "unknown scene “t”"),
        ("", meeting('{ id = "x", scene = "s" }'), "no replies that cost nothing lead"),
        ("", meeting('{ id = "x", cost = 1 }'), "no replies that cost nothing lead"),
        ("", meeting('{ id = "x" }, { id = "x" }'), "used twice"),
        ("", meeting('{ id = "x", cues = ["dance"] }'), "unknown cue"),
        ("", meeting('{ id = "x", ends = "victory", scene = "s" }'), "can have neither"),
        ("", meeting('{ id = "x", lines = [{ who = "z", en = "Hi" }] }'), "unknown combatant “z”"),
        ("", meeting(f'{{ id = "x", label = "{"x" * 41}" }}'), "40 characters at most"),
        ("", meeting('{ id = "x" }', 'spokesman = "b",'), "conscious member of the party"),
        ("", meeting('{ id = "x" }', 'offers = [{ id = "y" }],'), "must end it"),
        ('weapons = ["club"]', meeting('{ id = "club", label = "Join" }'), "already has another name"),
    ],
)
def test_a_mistake_is_named(keys, top, cause):
    [complaint] = complaints(scene({"a": keys}, {"b": ""}, top=top))
    assert cause in complaint


def test_the_manuals_example_plays():
    manual = (BOOK.folder.parents[1] / "docs" / "game-master" / "existence.md").read_text("utf-8")
    game = parse_encounter(re.search(r"```toml\n(.*?)```", manual, re.DOTALL)[1]).game(seed=1)
    game.advance()
    game.answer("talk pay")
    assert (game.outcome.how, game.fight.meeting.purse) == ("settlement", 3)
