"""The French of these rules: the game's own words, and French names in files and in their errors."""

import re
from typing import Literal, get_args, get_origin

import pytest
from msgspec import Struct
from msgspec.structs import fields

from content.adnd2e import BOOK
from content.encounters import parse_encounter
from content.i18n.language import language
from content.i18n.value_names import french_names
from content.library.editor_support import editor_support_of
from content.parsing.validation import other_spellings
from engine.core.notation import slug
from tests.engine.adnd2e.scripted import SURE, caster, figures, foe, hero, play, text
from tests.support.fights import complaints

FRENCH = language("fr", "adnd2e")
FILES = [*(BOOK.folder / "text/fr").glob("*.ftl"), *BOOK.folder.rglob("*.toml")]


def say(key, **facts):
    return FRENCH(key, **facts).replace("\u00a0", " ")


def error(combatant):
    (line,) = complaints(text(combatant), "fr")
    return line.replace("\u00a0", " ")


def test_a_file_written_with_french_names_reads_like_the_english_one():
    english = {"class": "cleric", "size": "small", "armour": "chain +1", "weapons": ["warhammer+2", "bare hands"]}
    english |= {"spells": ["cure-light-wounds"], "items": ["potion-of-healing", "scroll-of-fireball"]}
    english |= {"immune": ["fire"], "traits": ["cowardly"], "conditions": ["blessed"], "saves": {"breath": 3}}
    french = {"class": "Clerc", "size": "petite", "armour": "cotte de mailles +1"}
    french |= {"weapons": ["Marteau de guerre +2", "mains nues"], "spells": [name("spells", "cure-light-wounds")]}
    french |= {"items": ["potion de soins", "parchemin de Boule de feu"]}
    french |= {"immune": ["feu"], "traits": ["lâche"], "conditions": ["bénie"], "saves": {"souffle": 3}}
    first, second = (parse_encounter(text(hero(**keys))).opening.combatants[0] for keys in (english, french))
    assert first == second
    assert figures(hero(use="Molosse infernal")) == figures(hero(use="hell-hound"))


def name(kind, entry_id):
    return BOOK.catalogue.name_of(kind, entry_id, "fr")


@pytest.mark.parametrize("kind", ["weapons", "armour", "spells", "items", "creatures", "parties"])
def test_every_french_name_leads_back_to_its_entry(kind):
    ids = BOOK.catalogue.ids(kind)
    assert [BOOK.catalogue.id_of(kind, slug(name(kind, entry_id))) for entry_id in ids] == ids


def choices_in(form, seen):
    if get_origin(form) is Literal:
        yield tuple(slug(word) for word in get_args(form) if isinstance(word, str) and re.search("[a-z]{2}", word))
    elif isinstance(form, type) and issubclass(form, Struct) and form not in seen:
        seen.add(form)
        for info in fields(form):
            yield from choices_in(info.type, seen) if info.name != "gender" else ()
    else:
        for member in get_args(form):
            yield from choices_in(member, seen)


def test_every_word_that_a_key_can_take_has_a_french_name_that_leads_back_to_it():
    forms, seen = [BOOK.combatant_form, BOOK.encounter_form, *editor_support_of("adnd2e").forms.values()], set()
    lists = {words for form in forms for words in choices_in(form, seen)}
    assert sorted({word for words in lists for word in words if not french_names(word)}) == []
    for words in lists:
        shown = [slug(french_names(word)[0]) for word in words]
        assert [slug(french_names(other_spellings(words).get(word, word))[0]) for word in shown] == shown


def test_errors_offer_french_names():
    assert error(hero(size="moyene")).endswith("Vouliez-vous dire « moyenne » ?")
    assert error(hero(size="zzz")).endswith("minuscule, petite, moyenne, grande, énorme, gigantesque")
    assert error(hero(weapons=["epee longe"])).endswith("« épée longue » ?")
    assert error(caster("cleric", 1, "cure-light-wound")).endswith(f"« {name('spells', 'cure-light-wounds')} » ?")
    assert name("spells", "cure-light-wounds") in error(caster("mage", 1, "cure-light-wounds"))
    assert complaints(text(hero(weapons=["epee longe"])))[0].endswith("“long-sword”?")


def test_the_editors_examples_are_french_and_can_be_typed():
    assert say("key-armour.help").endswith("cotte de mailles +1.")
    assert figures(hero(armour="cotte de mailles +1"))["ac"] == 4


@pytest.mark.parametrize(("amount", "word"), [(0.4, "dégât"), (1, "dégât"), (1.9, "dégât"), (2, "dégâts")])
def test_damage_is_singular_under_two(amount, word):
    assert say("ui-odds-damage", mean=amount).split()[-1] == word
    assert say("ui-ending-damage", amount=amount).split()[-1] == word
    assert say("damage-dealt", amount=amount).split()[-1] == word


def test_a_spell_has_its_capital_and_a_kind_of_creature_its_article():
    champion = foe(id="foe", name={"en": "Champion", "fr": "Champion", "common": True}, zone=3)
    orders = {"hero": ["cast fireball foe"], "foe": ["wait"]}
    assert "Hero lance Boule de feu." in play(caster("mage", 5, "fireball"), champion, orders=orders).story("fr")
    story = play(hero(**SURE), champion | {"zone": 1}).story("fr")
    assert any(line.startswith("Hero touche le champion") for line in story)


def test_built_in_foes_who_are_named_for_their_kind_take_an_article():
    kinds = "Orc|Ogre|Goblin|Guard|Knight|Hound|Sorcerer|Champion|Pack leader"
    lines = [line for path in FILES for line in path.read_text("utf-8").splitlines()]
    assert [line for line in lines if re.match(f'name = ({{ en = )?"({kinds})"', line) and "common" not in line] == []


def test_the_games_own_words():
    assert say("working-save", target="Dori", amount=16) == "Dori réussit son jet de sauvegarde sur 16+."
    assert (say("key-speed"), say("key-mindless")) == ("Facteur de réaction", "Sans intelligence")
    assert say("preset-primer") == "Règles simplifiées"
    assert "Toucher Armure Classée 0" in say("rule-thac0.text")


@pytest.mark.parametrize(
    "wrong",
    [
        "se sauvegard",
        r"(?i)l’\*?initiation",
        "Armure de Classe",
        "de justesse|frôle",
        r"\b(son|ce|votre|leur|chaque|par|prochain) tour\b",
        r"(?<![\d,+d])[01] (dégâts|rounds|points)\b",
    ],
)
def test_a_wrong_turn_of_phrase_is_nowhere(wrong):
    french = [
        line
        for path in FILES
        for line in path.read_text("utf-8").splitlines()
        if path.suffix == ".ftl" or re.search(r"\bfr = ", line)
    ]
    assert [line for line in french if re.search(wrong, line.rpartition("fr = ")[2])] == []
