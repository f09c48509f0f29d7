"""An encounter with more or fewer of one kind of foe."""

import pytest

from content.encounters import built_in, load_encounter
from content.scenario.resize import hordes


@pytest.mark.parametrize("name", built_in())
def test_every_lone_foe_can_be_swept(name):
    encounter = load_encounter(name)
    for horde in (horde for horde in hordes(encounter).values() if len(horde.members) == 1):
        assert len(horde.of_size(3).everyone.combatants) == len(encounter.everyone.combatants) + 2


@pytest.mark.parametrize(("size", "ids"), [(1, ["dragon"]), (3, ["dragon", "dragon-1", "dragon-2"])])
def test_the_foe_that_a_goal_names_keeps_its_part(size, ids):
    fight = hordes(load_encounter("dragon-pond"))["dragon"].of_size(size).opening
    assert [foe.id for foe in fight.standing("enemies")] == ids
    assert [fight.combatants[goal.who].id for goal in fight.goals] == ["dragon"]


def test_reserves_are_not_the_first_kind_to_sweep():
    assert next(iter(hordes(load_encounter("warren")))) == "goblin"
