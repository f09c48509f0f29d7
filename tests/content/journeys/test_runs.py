"""What makes one run unlike another: the draft, rewards, ranks, the price of running, and the score."""

import pytest

from content.encounters import load_encounter
from content.journeys.ai.policies import tactician
from content.journeys.choices import SET_OUT, Choice, NotAChoice, choose, first_highlighted, open_choices
from content.journeys.chronicle import Chronicler
from content.journeys.journey import Journey
from content.journeys.ranks import daily_seed
from content.journeys.score import score_lines, score_of
from tests.content.journeys.small_journeys import ADND2E, BUILD, EXISTENCE, after_a_fight, definition, drafted, hurt

CROWD = EXISTENCE.replace('{ use = "dummy" }', '{ use = "dummy", energy = 20, count = 3 }')


def to_the_last_fight(journey):
    for _ in range(2):
        journey.go(0)
        journey.move_on()
    journey.go(0)
    return journey


def fled(journey):
    def run(*heroes):
        for hero in heroes:
            hero.status = "fled"

    return after_a_fight("", run, ("enemies", "defeat"), journey)


def test_a_draft_takes_just_so_many_and_a_pick_can_be_taken_back():
    journey = Journey.begun(definition(BUILD), 1)
    with pytest.raises(NotAChoice):
        choose(journey, SET_OUT)
    for name in ("cy", "bo", "cy", "ada"):
        choose(journey, Choice("pick", who=name))
    assert Choice("pick", who="cy") not in open_choices(journey)
    choose(journey, first_highlighted(journey))
    assert ([hero.id for hero in journey.living], journey.question) == (["ada", "bo"], "fork")


def test_a_victory_offers_one_of_three_that_are_of_use_and_a_relic_serves_everyone():
    journey = after_a_fight("", journey=drafted())
    assert (journey.question, sorted(journey.state.offered)) == ("reward", ["cure", "glove", "wind"])
    choose(journey, Choice("reward", "wind"))
    assert (journey.question, journey.state.pack) == ("level", ["blanket"])
    assert all("second-wind" in journey.block(hero).conditions for hero in journey.living)
    journey.state.to_train = []
    after_a_fight("", journey=to_the_last_fight(journey))
    assert [hero.scars for hero in journey.living] == [[], []]


def test_an_offer_names_what_it_combines_with_and_the_hint_prefers_it():
    journey = after_a_fight("", journey=drafted())
    assert tactician(journey).choice == Choice("reward", "wind")
    text = BUILD.replace('about = "Near."', 'about = "Near.", combines = ["bo", "cy"]')
    journey = after_a_fight(
        "", journey=drafted(text.replace('about = "Heals."', 'about = "Heals.", combines = "glove"'))
    )
    assert Chronicler("en", journey).partners("glove") == "Combines with: Bo, cure."
    assert tactician(journey) == (Choice("reward", "glove"), "combines")


def test_an_elite_has_its_own_rewards_and_a_parley_none():
    text = BUILD.replace('first = { kind = "fight"', 'first = { kind = "elite"') + 'rewards.elite = ["spear"]'
    assert after_a_fight("", journey=drafted(text)).state.offered == ["spear"]
    assert after_a_fight("", outcome=(None, "parley"), journey=drafted(text)).state.offered == []


def test_running_hurts_and_half_the_foes_follow_to_the_last_stop():
    journey = fled(Journey.begun(definition(CROWD), 1))
    assert [hero.health for hero in journey.living] == [40 - 10] * 2
    opening = to_the_last_fight(journey).encounter().opening
    assert [(late.round, late.combatant.name.en) for late in opening.to_come] == [(2, "Dummy A"), (2, "Dummy B")]
    assert score_of(fled(journey)) == 4 * 10 - 2 * 25


def test_an_ambush_gives_no_experience_no_reward_and_no_score():
    journey = after_a_fight("", journey=drafted(BUILD.replace("risk = 0", "risk = 100")))
    journey.state.offered, journey.state.to_train = [], []
    journey.go(0)
    journey.camp(True)
    after_a_fight("", journey=journey)
    assert ([hero.xp for hero in journey.living], journey.question, score_of(journey)) == ([10, 10], "fork", 20 + 15)


def test_ranks_add_up():
    ranks = """ranks = [
        { about = "a", purse = -50, prices = 25, risk = 15, fight_health = 10, fight_foes = 1 },
        { about = "b", prices = 25, rest = -50, rewinds = -2, boss_health = 50 },
        { about = "c", prices = 100 },
    ]"""
    journey = Journey.begun(definition(CROWD.replace("risk = 0", "risk = 30") + ranks), 1, rank=2)
    assert (journey.state.purse, journey.price("cure"), journey.rewinds) == (6, 30, 1)
    journey.go(0)
    assert [foe.max_health for foe in journey.encounter().opening.combatants[2:]] == [22] * 4
    after_a_fight("", hurt, journey=journey).go(0)
    assert (journey.risk, journey.nights(True)["bo"].health) == (45, 5)
    for _ in range(2):
        journey.move_on()
        journey.go(0)
    assert [foe.max_health for foe in journey.encounter().opening.combatants[2:]] == [30] * 3


def test_the_score_of_a_won_run():
    journey = after_a_fight("", journey=Journey.begun(definition(EXISTENCE), 1, rank=2))
    journey.state.rewound = 1
    after_a_fight("", lambda ada, bo: setattr(bo, "status", "dead"), journey=to_the_last_fight(journey))
    # The six first lines make 241, and two ranks add a fifth.
    expected = {"stops": 40, "fights": 30, "fallen": -20, "finished": 150, "coins": 21, "rewinds": 20, "rank": 48}
    assert {line.key: line.points for line in score_lines(journey)} == expected


def test_supplies_are_kept_for_the_road_and_spent_at_its_end():
    def scratched(ada, bo):
        ada.health = 31

    journey = Journey.begun(definition(EXISTENCE), 1)
    journey.go(0)
    assert journey.encounter().opening.supply_worth > 0
    to_the_last_fight(after_a_fight("", scratched, journey=journey))
    assert journey.encounter().opening.supply_worth == 0
    assert tactician(journey).choice == Choice("treat", "cure", "ada", "ada")


def test_the_tactician_turns_towards_a_camp_only_when_hurt():
    text = EXISTENCE.replace('[["camp"]], [["shop"]]', '[["camp"], ["first"]], [["camp"]]')
    assert [tactician(after_a_fight(text, change)).choice.number for change in (lambda *_: None, hurt)] == [1, 0]


def test_a_fight_may_reuse_an_encounter_and_have_allies():
    fight = 'encounter = "doorway", allies = [{ use = "wolf" }], field = { surprise = "roll" }'
    journey = Journey.begun(definition(ADND2E.replace('enemies = [{ use = "dummy" }]', fight)), 1)
    journey.go(0)
    ours, theirs = journey.encounter().opening, load_encounter("doorway").opening
    assert [c.id for c in ours.combatants] == ["ada", "bo", "wolf", *(c.id for c in theirs.combatants[4:])]
    assert (ours.zones, ours.surprise) == (theirs.zones, "roll")
    assert "encounter" not in journey.definition.data["fights"]["brawl"]


def test_the_daily_seed_is_the_date():
    assert daily_seed("2027-01-31") == 20270131
