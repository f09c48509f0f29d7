"""How the chronicle words a new level."""

import pytest

from content.journeys.chronicle import Chronicler
from content.journeys.journey import Journey
from content.journeys.state import ChronicleLine
from tests.content.journeys.small_journeys import EXISTENCE, definition


@pytest.mark.parametrize(
    ("code", "dice", "said"),
    [("en", "1d9+1", "(2 to 10, "), ("fr", "1d7", "(de 1 à 7, "), ("en", "1d8+1", "(1d8+1)"), ("en", "3", "(3)")],
)
def test_a_hit_die_that_no_table_has_is_told_as_its_range(code, dice, said):
    line = ChronicleLine("level", who="ada", limit=2, amount=3, detail=dice)
    assert said in Chronicler(code, Journey.begun(definition(EXISTENCE), 1)).line(line)
