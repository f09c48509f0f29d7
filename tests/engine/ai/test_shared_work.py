"""The work that the veteran shares between questions changes none of its answers."""

import pytest

from content.encounters import built_in, load_encounter, parse_encounter
from engine.adnd2e.ai import attack_ideas, order_ideas, outlook, scoring
from engine.core.ai.policies import veteran
from engine.core.fight import PARTY, SIDES
from engine.core.play.game import Game
from engine.core.policy import first_advice
from engine.core.viewer import VIEWER_OF
from tests.engine.adnd2e.scripted import RITUAL, caster, foe, hero, text
from tests.support.fights import start


def answers(encounter, seed, policy):
    game = Game(encounter.rules, encounter.opening, seed, dict.fromkeys(SIDES, policy))
    game.run()
    return game.journal


def assert_sharing_changes_nothing(encounter, seeds, monkeypatch):
    """`first_advice` gets a whole new view for each question, and here nobody is like anybody else."""
    shared = [answers(encounter, seed, veteran) for seed in seeds]
    for module in (outlook, scoring, order_ideas, attack_ideas):
        monkeypatch.setattr(module, "likeness", lambda who: object())
    assert shared == [answers(encounter, seed, first_advice) for seed in seeds]
    return shared


@pytest.mark.parametrize("name", built_in())
def test_a_built_in_fight_is_played_as_if_each_answer_were_worked_out_alone(name, monkeypatch):
    assert_sharing_changes_nothing(load_encounter(name), (1, 2), monkeypatch)


@pytest.mark.parametrize("preset", ["primer", "published"])
def test_so_is_a_fight_between_crowds_who_drift_apart(preset, monkeypatch):
    """Those who begin alike come to differ in zone, missiles, spells, conditions and grudges."""
    encounter = parse_encounter(f"""
        rules = "adnd2e"
        preset = "{preset}"
        field = {{ zones = 6, surprise = "none" }}
        [[party]]
        use = "ragnak"
        count = 3
        [[party]]
        name = "Mage"
        class = "mage"
        level = 3
        hp = 12
        count = 3
        weapons = ["dagger"]
        spells = ["sleep", "magic-missile", "mirror-image"]
        [[enemies]]
        use = "goblin"
        count = 8
        traits = ["vengeful", "gangs-up"]
        [[enemies]]
        use = "ghoul"
        count = 3
    """)
    assert_sharing_changes_nothing(encounter, range(4), monkeypatch)


def test_the_first_to_declare_counts_on_a_long_casting_by_someone_listed_later():
    """The ritual will finish the weak foe, so the hero turns to the other."""
    party = [hero(), caster("mage", 1, RITUAL, name="Mage")]
    enemies = [foe(name="Weak", hp=7, thac0=40), foe(name="Other", hp=8, thac0=40)]
    orders = {"hero": ["wait"], "mage": ["cast ritual weak"]}
    fight = text(party, enemies, orders=orders, rounds=2, spells_roll_to_hit=False)
    game = start(fight, party="veteran").game
    assert [answer.order.targets for answer in game.journal if (answer.who, answer.round) == (0, 2)] == [(3,)]


def test_a_glance_does_not_depend_on_a_secret_order_and_leaves_the_fight_alone():
    enemies, glances = [caster("mage", 5, "fireball", name="Foe", zone=3)], []
    for secret in ("cast fireball hero", "wait", "move 2"):
        game = start(text(None, enemies, orders={"hero": ["fight"], "foe": [secret]}, preset="published")).game
        before = game.fight.copy()
        assert before.combatants[1].order.verb in secret
        glances.append(VIEWER_OF[PARTY].glance(game.rules, game.fight))
        assert game.fight == before
    assert glances[0] == glances[1] == glances[2]
