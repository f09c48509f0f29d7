"""Every message exists, and can be read, in both languages."""

import re
from functools import cache
from pathlib import Path
from typing import get_args

import pytest
from fluent.syntax import ast, parse

from content.adnd2e.forms import Condition
from content.book import book_of
from content.i18n.grammar import FUNCTIONS, Noun
from content.i18n.language import LANGUAGES, Language, MessageError, language
from content.rule_sets import HOME, RULE_SETS, folder_of
from engine.adnd2e.tables import ATTACK_MODIFIERS
from engine.existence.actions.attacks import Assault
from engine.existence.questions import ACTIONS
from tests.content.i18n.required_messages import missing_words

FOLDERS = [HOME, *map(folder_of, RULE_SETS)]


def assert_all_there(missing):
    """Pytest would cut a long list short."""
    assert not missing, f"missing messages: {', '.join(missing)}"


@cache
def entries(folder, code):
    texts = [path.read_text("utf-8") for path in (folder / "text" / code).glob("*.ftl")]
    return [entry for text in texts for entry in parse(text, with_spans=False).body]


def keys(folder, code):
    messages = [entry for entry in entries(folder, code) if isinstance(entry, ast.Message)]
    attributes = [f"{m.id.name}.{a.id.name}" for m in messages for a in m.attributes if a.id.name != "gender"]
    return sorted([*(message.id.name for message in messages if message.value), *attributes])


@pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.name)
def test_both_languages_have_the_same_messages_once_each(folder):
    english, french = (keys(folder, code) for code in LANGUAGES)
    assert english == french == sorted(set(english))


@pytest.mark.parametrize("code", LANGUAGES)
@pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.name)
def test_every_message_parses(folder, code):
    assert [entry.content for entry in entries(folder, code) if isinstance(entry, ast.Junk)] == []
    say = language(code, "" if folder == HOME else folder.name)
    assert [key for key in keys(folder, code) if not say.has(key)] == []


@pytest.mark.parametrize("package", ["engine/core", *(f"engine/{rules}" for rules in RULE_SETS)])
def test_every_phrase_that_the_engine_names_has_a_message(package):
    source = "".join(path.read_text("utf-8") for path in (HOME.parent / package).rglob("*.py"))
    named = set(re.findall(r'(?:Phrase|Happening)\(\s*"([\w-]+)"', source))
    known = language("en", Path(package).name.replace("core", "")).sources
    assert named
    assert named - known.keys() == set()


@pytest.mark.parametrize("code", LANGUAGES)
@pytest.mark.parametrize("rules", RULE_SETS)
def test_a_rule_set_has_words_for_all_that_screens_ask_of_it(rules, code):
    assert_all_there(missing_words(rules, code))


@pytest.mark.parametrize("code", LANGUAGES)
def test_every_existence_manoeuvre_has_words_for_its_modifier_and_its_promise(code):
    assaults = [action for action in ACTIONS.values() if isinstance(action, Assault)]
    wanted = [f"term-{action.mode.name}" for action in assaults if action.mode.modifier]
    wanted += [f"working-{action.verb}" for action in assaults if type(action).hit_preview is Assault.hit_preview]
    assert_all_there([key for key in wanted if not language(code, "existence").has(key)])


@pytest.mark.parametrize("code", LANGUAGES)
def test_every_adnd2e_condition_and_attack_modifier_has_its_words(code):
    wanted = [f"term-{name}" for name in ATTACK_MODIFIERS]
    for name in get_args(Condition):
        wanted += [f"condition-{name}", f"condition-{name}.short", f"condition-{name}.help", f"state-{name}"]
    for effect in book_of("adnd2e").rules.effects.values():
        wanted += [f"term-{effect.term or effect.id}"] if effect.modifiers else []
        wanted += [f"working-{effect.id}"] if effect.gets_through else []
        wanted.append(f"rule-{effect.rule.partition('.')[2]}")
    assert_all_there([key for key in wanted if not language(code, "adnd2e").has(key)])


@pytest.mark.parametrize("code", LANGUAGES)
def test_every_existence_effect_has_its_words(code):
    book = book_of("existence")
    wanted = [f"state-{name}" for name in book.afflictions]
    for effect in book.rules.effects.values():
        wanted += [f"condition-{effect.id}{part}" for part in ("", ".short", ".help")]
        wanted += [f"term-{effect.term or effect.id}"] if effect.modifiers.keys() - {"assaults"} else []
        wanted += [f"effect-{effect.id}"] if effect.given_to else []
        wanted.append(f"rule-{effect.rule.partition('.')[2]}")
    assert_all_there([key for key in wanted if not language(code, "existence").has(key)])


@pytest.mark.parametrize(
    ("function", "noun", "expected"),
    [
        ("SON", Noun("épée", "f"), "son épée"),
        ("SON", Noun("hache", "f"), "sa hache"),
        ("SON", Noun("griffes", "fp"), "ses griffes"),
        ("LE", Noun("arc"), "l’arc"),
        ("AU", Noun("tête", "f"), "à la tête"),
        ("AU", Noun("œil droit"), "à l’œil droit"),
        ("DU", Noun("sabre"), "du sabre"),
        ("DE", Noun("Ogre 1"), "d’Ogre 1"),
        ("DE", Noun("Hobgobelin"), "de Hobgobelin"),
        ("E", Noun("Dori", sex="female"), "e"),
        ("A", Noun("axe"), "an axe"),
        ("HIS", Noun("Dori", sex="female"), "her"),
    ],
)
def test_agreement(function, noun, expected):
    assert FUNCTIONS[function](noun) == expected


@pytest.mark.parametrize(
    ("code", "fights", "rounds", "expected"),
    [
        ("en", 1, 2.0, "1 fight: 0 won, 1 lost, 2 undecided; 2 rounds on average."),
        ("en", 12_000, 2.5, "12,000 fights: 0 won, 1 lost, 2 undecided; 2.5 rounds on average."),
        (
            "fr",
            12_000,
            2.5,
            "12\u202f000 combats\u00a0: 0 gagné, 1 perdu, 2 sans vainqueur\u00a0; 2,5 rounds en moyenne.",
        ),
    ],
)
def test_numbers_and_plurals_follow_the_language(code, fights, rounds, expected):
    assert language(code)("sim-counts", fights=fights, wins=0, losses=1, draws=2, rounds=rounds) == expected


def test_a_long_fact_is_written_whole_and_without_isolation_marks():
    assert language("en")("mistake-located", place="a" * 3000, cause="b") == "a" * 3000 + ": b"


def test_a_small_figure_keeps_four_decimals():
    assert language("fr")("mistake-line", line=0.0625) == "ligne 0,0625"


@pytest.mark.parametrize(
    ("key", "complaint"),
    [
        ("do-juggle", r"no message 'do-juggle': add it to a \.ftl file in .*content.existence.text.fr$"),
        ("do-trip.short", r"no message 'do-trip\.short'"),
        ("round", r"'round' in 'fr' failed: Unknown external: amount"),
        ("refers", r"'refers' in 'fr' failed: Unknown message: nowhere"),
        ("unclosed", r"'unclosed' in 'fr' is not valid Fluent"),
    ],
)
def test_a_fault_in_a_message_is_named(key, complaint):
    say = Language("fr", "existence")
    say.sources |= {"refers": "refers = { nowhere }\n", "unclosed": "unclosed = { $who\n"}
    with pytest.raises(MessageError, match=complaint):
        say(key)
