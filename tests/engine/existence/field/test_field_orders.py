"""Who may give the three field orders, and from how far."""

from engine.existence.field_hooks import shove_terms
from tests.engine.existence.scripted import cases, refused
from tests.support.existence_positions import position

FIELD = "field = { zones = 4, tactics = true }"


@cases("order", ["guard", "shove b"])
def test_nobody_guards_or_shoves_from_a_vehicle(order):
    assert refused("vehicle = true", "", {"a": [order]}, top=FIELD) == "from-a-vehicle"


def test_one_step_and_no_more_may_come_before_a_shove():
    assert refused("", "zone = 3", {"a": ["move 3 then shove b"]}, top=FIELD) == "too-far-to-act"


def test_someone_on_guard_adds_20_against_a_shove():
    _, a, b = position()
    b.guarding = 1
    assert dict(shove_terms(b, a))["guarding"] == 20
