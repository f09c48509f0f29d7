"""Orders typed in French."""

import pytest

from content.book import book_of
from content.encounters import load_encounter, parse_encounter
from content.i18n.language import language
from content.narrator import Narrator
from content.rule_sets import RULE_SETS
from content.scenario.typed_orders import OrderTranslator


def translated(name, text):
    encounter = load_encounter(name)
    actions = [action for question in encounter.rules.questions for action in question.actions]
    return OrderTranslator(encounter.playbill, encounter.opening.combatants, actions).translate(text)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("Attaquer le Gobelin 3 avec l’épée longue +1", "attack goblin-3 with long-sword+1"),
        ("attaquer gobelin 3 avec épée longue", "attack goblin-3 with long-sword"),
        ("lance Mains brûlantes sur gobelin 1, gobelin 10", "cast burning-hands goblin-1 goblin-10"),
        ("aller en zone 2 puis attaque gobelin-2", "move 2 then attack goblin-2"),
        ("lancer projectile magique en zone 3", "cast magic-missile zone 3"),
        ("se rendre", "surrender"),
        ("attaque personne", "attack personne"),
    ],
)
def test_french_orders_become_the_notation(typed, meant):
    assert translated("corridor", typed) == meant


def test_a_body_part_may_be_french():
    assert translated("transporter", "coup ciblé transporter à l'œil droit") == "called-shot transporter right-eye"


@pytest.mark.parametrize(
    "typed", ["Attack  Goblin 3 with long-sword+1", "aller -1", "talk to-the-point", "cast sleep goblin-1, ghost", ""]
)
def test_the_notation_comes_back_as_it_was_typed(typed):
    assert translated("corridor", typed) == typed


@pytest.mark.parametrize("rules", RULE_SETS)
def test_every_verb_can_be_typed_in_french(rules):
    verbs = [verb for verb, action in book_of(rules).rules.verbs.items() if action.listed]
    assert [verb for verb in verbs if not language("fr", rules).has(f"typed-{verb}")] == []


def test_a_french_script_is_played_and_the_same_word_is_an_order_or_an_answer():
    encounter = parse_encounter("""
        rules = "adnd2e"
        party = [{ name = "La Brute", hp = 9 }]
        enemies = [{ use = "goblin" }]
        script = { orders = { la-brute = ["fuir"], goblin = ["attaque la Brute"] }, answers = { la-brute = ["fuir"] } }
    """)
    assert encounter.script.orders == {"la-brute": ("flee",), "goblin": ("attack la-brute",)}
    assert encounter.script.answers == {"la-brute": ("run",)}


def test_the_odds_of_a_french_order(as_json):
    """A goblin has THAC0 20 and Ragnak AC 5: it needs 15, which is 6 faces in 20."""
    assert as_json("odds", "corridor", "Gobelin 2", "attaquer Ragnak", "--lang", "fr")["hit"] == 0.3


def test_a_kind_under_another_id_is_numbered_on_and_is_typed_as_it_is_shown():
    encounter = parse_encounter("""
        rules = "adnd2e"
        party = [{ use = "ragnak" }]
        enemies = [{ use = "orc", id = "late", count = 2, arrives = 2 }, { use = "orc", count = 2 }]
    """)
    everyone = encounter.opening.with_everyone().combatants
    names = Narrator("en", encounter.playbill, everyone).names
    shown = {who.id: names[who.index] for who in everyone[1:]}
    assert shown == {"orc-1": "Orc 1", "orc-2": "Orc 2", "late-1": "Orc 3", "late-2": "Orc 4"}
    translator = OrderTranslator(encounter.playbill, everyone, encounter.rules.verbs.values())
    assert translator.translate("attack Orc 4") == "attack late-2"


def test_a_name_does_not_take_the_first_word_of_the_id_that_follows():
    """The mother's name is Mother troll."""
    assert translated("troll-bridge", "cast magic-missile mother troll-3") == "cast magic-missile mother troll-3"
    assert translated("troll-bridge", "cast magic-missile Mother troll troll-3") == "cast magic-missile mother troll-3"
