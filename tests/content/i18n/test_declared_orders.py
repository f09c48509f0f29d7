"""The log's line for a hero's declaration."""

import pytest

from content.i18n.language import LANGUAGES, language
from engine.adnd2e.questions import ACTIONS, CHANGE_METHOD


@pytest.mark.parametrize("code", LANGUAGES)
def test_no_order_is_announced_as_another(code):
    say = language(code, "adnd2e")
    verbs = sorted(set(ACTIONS) - {CHANGE_METHOD.verb})
    lines = {verb: say("declares", who="Ana", target="Bo", thing="rope", amount=2, detail=verb) for verb in verbs}
    assert [verb for verb, line in lines.items() if list(lines.values()).count(line) > 1] == []
