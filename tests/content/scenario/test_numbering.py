"""The numbers in foes' ids and names, which must not tell of those who will come unannounced."""

import pytest

from content.encounters import parse_encounter
from content.scenario.typed_orders import OrderTranslator

CASES = {
    "latecomers listed first": (
        '{ use = "orc", count = 2, arrives = 2 }, { use = "orc", count = 2 }',
        "orc-1 Orc 1, orc-2 Orc 2, orc-3 Orc 3, orc-4 Orc 4",
    ),
    "each is alone when it is first seen": (
        '{ use = "ogre", arrives = 5 }, { use = "orc", arrives = 3 }, { use = "ogre", arrives = 2 }, { use = "orc" }',
        "orc-1 Orc, ogre-1 Ogre, orc-2 Orc 2, ogre-2 Ogre 2",
    ),
    "a namesake": ('{ name = "Bob", hp = 1, arrives = 2 }, { name = "Bob", hp = 1 }', "bob-1 Bob, bob-2 Bob 2"),
    "another id between them": (
        '{ use = "orc", count = 2 }, { use = "orc", count = 1, arrives = 2 }, { use = "orc", id = "x", count = 2 }',
        "orc-1 Orc 1, orc-2 Orc 2, x-1 Orc 3, x-2 Orc 4, orc-5 Orc 5",
    ),
    "the announced and the reserves are known": (
        '{ use = "orc", arrives = 2 }, { use = "orc", reserve = true }, '
        '{ use = "orc", arrives = 4, announced = true }, '
        '{ use = "orc", wind_ups = [{ name = "horn", results = [{ do = "bring", who = ["orc"] }] }] }',
        "orc-1 Orc 1, orc-4 Orc 4, orc-2 Orc 2, orc-3 Orc 3",
    ),
    "no latecomer: ids follow the file": (
        '{ use = "orc", id = "x", count = 2 }, { use = "orc" }, { use = "orc", count = 2 }',
        "x-1 Orc 4, x-2 Orc 5, orc-1 Orc 1, orc-2 Orc 2, orc-3 Orc 3",
    ),
}


@pytest.mark.parametrize(("enemies", "expected"), CASES.values(), ids=CASES)
def test_foes_are_numbered_as_they_become_known_and_are_typed_as_they_are_shown(enemies, expected):
    encounter = parse_encounter(f'rules = "adnd2e"\nparty = [{{ use = "ragnak" }}]\nenemies = [{enemies}]')
    everyone = encounter.everyone.combatants
    foes = list(zip(everyone, encounter.names, strict=True))[1:]
    assert ", ".join(f"{foe.id} {name.en}" for foe, name in foes) == expected
    translate = OrderTranslator(encounter.playbill, everyone, encounter.rules.verbs.values()).translate
    assert [translate(f"attaquer {name.en}") for _, name in foes] == [f"attack {foe.id}" for foe, _ in foes]
