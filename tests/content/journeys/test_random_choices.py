"""Any line of any menu, at random: the journey always goes on to an end, in words, with sound accounts."""

from random import Random

import pytest

from content.i18n.language import LANGUAGES
from content.journeys.ai.policies import ROAD_POLICIES
from content.journeys.choices import FIGHT, GIVE_UP, choose, open_choices, side_choices
from content.journeys.chronicle import Chronicler
from content.journeys.journey import Journey
from content.journeys.loading import journey_paths, skim_journey
from tui.journey.decisions import Decisions
from tui.journey.map import MapLayout, _label


def wander(definition, seed):
    journey, chance = Journey.begun(definition, seed, rank=seed * 2), Random(seed)
    state, words = journey.state, Chronicler(LANGUAGES[seed % 2], journey)

    def decide(choice):
        choose(journey, choice)
        if choice == FIGHT:
            game = journey.game(journey.encounter(), chance.choice(["veteran"] * 5 + ["random"]))
            game.run()
            journey.conclude(game.fight)

    while not journey.over:
        asked = Decisions(journey, words, decide, lambda: None, lambda: "").prompt(chance.random() < 0.3)
        assert all(row.label and row.note() is not None for row in asked.rows)
        aside = [choice for choice in side_choices(journey) if choice != GIVE_UP]
        assert all(policy(journey).choice in (*open_choices(journey), *aside) for policy in ROAD_POLICIES.values())
        if aside and chance.random() < 0.2:
            decide(chance.choice(aside))
        else:
            chance.choice([row for row in asked.rows if row.open]).choose()
        assert min(state.purse, state.till) >= 0
        assert all(0 < hero.health <= hero.max_health for hero in journey.living)
    assert "".join(line.plain for line in MapLayout(journey, 78, None).lines(None)).count("@") == 1
    return words.markdown()


@pytest.mark.parametrize("name", journey_paths())
def test_wandering(name):
    definition = skim_journey(name)
    assert len({wander(definition, seed) for seed in range(6)}) == 6


@pytest.mark.parametrize(
    ("name", "width", "lines"),
    [
        ("La champignonnière", 12, ["La", "champignon-", "nière"]),
        ("La champignonnière", 10, ["La champi-", "gnonnière"]),
        ("Le garde-manger", 9, ["Le garde-", "manger"]),
        ("Le garde-manger", 12, ["Le", "garde-manger"]),
        ("L’embarcadère", 12, ["L’", "embarcadère"]),
    ],
)
def test_a_name_on_the_map_is_cut_where_a_reader_would_cut_it(name, width, lines):
    assert _label(name, width) == lines


@pytest.mark.parametrize("name", journey_paths())
@pytest.mark.parametrize("code", LANGUAGES)
def test_every_word_on_the_map_is_whole_at_120_columns(name, code):
    definition = skim_journey(name)
    for seed in range(8):
        journey = Journey.begun(definition, seed)
        words = Chronicler(code, journey)
        drawn = " ".join(line.plain for line in MapLayout(journey, 118, words).lines(None))
        names = [words.text(journey.plan.stops[stop].name) for stops in journey.state.route for stop in stops]
        last_words = [name.split()[-1].rpartition("’")[2].lower() for name in names]
        assert ("…" in drawn, [word for word in last_words if word not in drawn.lower()]) == (False, [])
