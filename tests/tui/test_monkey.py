import pytest

from tests.monkey import rampage


@pytest.mark.parametrize("seed", [1, 2])
async def test_random_keys_clicks_and_resizes_crash_nothing(home, seed):
    assert (await rampage(home, seed, 150))["FightPage"] > 0
