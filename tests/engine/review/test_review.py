"""The review's figures, against arithmetic, and its blindness to secrets."""

from textwrap import dedent

import pytest
from msgspec.structs import replace

from content.encounters import load_encounter, parse_encounter
from engine.core.ai.policies import veteran
from engine.core.fight import DEAD, PARTY, Outcome
from engine.core.hand.acts import Wound
from engine.core.orders import Order
from engine.core.play.game import Game
from engine.core.review import trials
from engine.core.review.judging import judge
from engine.core.review.positions import Unreviewable, positions_of
from engine.core.review.review import Review, terms_of
from engine.core.review.trials import Terms, Trials, worth_of
from tests.support.reviews import DUEL, DUEL_CHANCE, duel_chance_after_waiting, reviewed

SHAMAN = """
    rules = "adnd2e"
    [field]
    surprise = "none"
    [[party]]
    name = "Ana"
    class = "fighter"
    level = 1
    hp = 9
    weapons = ["long-sword"]
    [[party]]
    name = "Bo"
    class = "fighter"
    level = 1
    hp = 6
    weapons = ["long-sword"]
    [[enemies]]
    name = "Shaman"
    class = "mage"
    level = 3
    hp = 9
    spells = ["magic-missile", "magic-missile"]
    weapons = ["dagger"]
"""


def played(text, seed=1, party="veteran", enemies="veteran"):
    game = parse_encounter(dedent(text)).game(seed, party, enemies)
    game.run()
    return game


def test_a_duel_is_rated_within_its_error_of_the_arithmetic():
    review = reviewed(played(DUEL))
    for found in (review.findings.estimates[0], *review.findings.judgements.values()):
        assert abs(found.chance - DUEL_CHANCE) <= found.error < 0.08
    assert {judged.verdict for judged in review.findings.judgements.values()} == {"good"}
    assert review.skill == 0
    assert review.start + review.skill + review.luck == pytest.approx(review.result, abs=1e-12)
    assert review.result == (review.game.outcome.winner == PARTY)


def test_waiting_in_that_duel_is_a_blunder_of_the_size_that_arithmetic_gives():
    review = reviewed(played(DUEL + '[script.orders]\nana = ["wait"]'))
    judged = review.findings.judgements[1]
    assert (judged.verdict, judged.best.verb) == ("blunder", "attack")
    assert abs(judged.chance - duel_chance_after_waiting()) <= judged.error
    assert abs(review.skill - (duel_chance_after_waiting() - DUEL_CHANCE)) <= judged.error
    assert judged.stake >= judged.best_chance - judged.chance
    assert "review-why-foe-falls" in [reason.key for reason in judged.reasons]
    assert any(point.by_choice and point.number == 1 for point in review.turning_points())


def first_verdicts(game):
    return [judge(game.rules, position, Terms(), effort=0.03) for position in positions_of(game)[1:3]]


def test_neither_secret_orders_nor_dice_to_come_change_a_verdict():
    orders = ("cast magic-missile ana", "attack bo", "wait")
    games = [played(f'{SHAMAN}\n[script.orders]\nshaman = ["{order}"]', seed) for seed, order in enumerate(orders)]
    assert len({game.journal[1].order for game in games}) == 3
    assert len({tuple(roll.faces for event in game.events for roll in event.rolls) for game in games}) == 3
    assert first_verdicts(games[0]) == first_verdicts(games[1]) == first_verdicts(games[2])


def test_the_foes_policy_chooses_their_secret_orders_again():
    game = played(f'{SHAMAN}\n[script.orders]\nshaman = ["wait"]')
    position = positions_of(game)[2]
    assert position.seen.combatants[2].order.verb == "attack"
    position.seen.last_round = 1

    def most_dealt(enemies):
        plays = map(Trials(game.rules, position, None, Terms(enemies)).play, map(str, range(60)))
        return max(trial.facts.get(("deals", 2), 0) for trial in plays)

    # A dagger does 4 at most; two missiles do from 4 to 10.
    assert most_dealt("brute") <= 4 < most_dealt("veteran")


def test_a_lesser_question_is_judged_when_the_answer_was_not_the_veterans():
    game = load_encounter("night-camp").game(1, "random", "veteran")
    game.run()
    lesser = [position for position in positions_of(game) if position.before_step]
    assert lesser
    for position in lesser[:2]:
        assert position.played != veteran(position.situation(game.rules)).order
        assert (
            judge(game.rules, position, Terms(), effort=0.01).best.verb
            in position.situation(game.rules).question.by_verb
        )


def test_a_trial_from_a_lesser_question_repeats_its_step_up_to_that_question(monkeypatch):
    game = load_encounter("bounty").game(3, "random", "veteran")
    game.run()
    lesser = [position for position in positions_of(game) if position.before_step]
    assert lesser
    asked, ask = [], trials._TrialReferee.ask

    def noting(referee, question, actor, about=None):
        if len(referee.answers) == 1:
            asked.append((actor.index, question.id, about, [who.copy() for who in referee.fight.combatants]))
        return ask(referee, question, actor, about)

    monkeypatch.setattr(trials._TrialReferee, "ask", noting)
    for position in lesser:
        Trials(game.rules, position, position.played, Terms()).play("any")
        request = position.seen.request
        assert asked.pop() == (request.who, request.question, request.about, position.seen.combatants)


def test_on_a_journey_a_win_is_worth_less_for_a_life_and_for_supplies():
    game = load_encounter("troll-bridge").game(1, None, "veteran")
    fight, terms = game.opening.copy(), terms_of(game, "veteran", journey=True)
    heroes = fight.standing(PARTY)
    fight.outcome = Outcome(PARTY, "defeat")
    assert (len(heroes), worth_of(game.rules, fight, terms)) == (4, 1)
    heroes[0].status = DEAD
    caster = next(hero for hero in heroes[1:] if len(hero.memorised) >= 2)
    caster.memorised = caster.memorised[2:]
    assert worth_of(game.rules, fight, terms) == pytest.approx(1 - 0.15 - 2 * 0.02)
    assert worth_of(game.rules, fight, Terms()) == 1


def test_a_fight_that_is_not_over_ends_on_its_latest_chance():
    game = parse_encounter(dedent(DUEL)).game(1, None, "veteran")
    game.run()
    review = reviewed(game)
    assert not review.decisions
    assert abs(review.result - DUEL_CHANCE) <= review.findings.estimates[1].error


def test_a_game_that_the_rules_no_longer_lead_to_is_refused():
    game = played(DUEL)
    snapshot = game.snapshot()
    snapshot.journal[0] = replace(snapshot.journal[0], order=Order("juggle"))
    with pytest.raises(Unreviewable, match="other-rules"):
        Review(Game.restored(game.rules, snapshot, {}), Terms())


def test_a_game_masters_act_is_no_decision_and_its_effect_is_luck():
    game = parse_encounter(DUEL).game(1)
    game.master = True
    game.run()
    game.answer("fight")
    game.act(Wound(1, 5))
    review = reviewed(game)
    assert (review.decisions, review.result, review.skill) == ([], 1, 0)
    assert abs(review.luck - (1 - DUEL_CHANCE)) <= review.findings.estimates[0].error


@pytest.mark.parametrize("name", ["troll-bridge", "warren", "rope-bridge"])
def test_trials_that_share_their_first_steps_end_as_those_that_play_them_again(name, monkeypatch):
    game = load_encounter(name).game(1, "brute", "veteran")
    game.run()

    def endings():
        each = [Trials(game.rules, position, position.played, Terms()) for position in positions_of(game)[:12:2]]
        return [one.play(seed)._replace(work=0) for one in each for seed in "ab"]

    shared = endings()
    monkeypatch.setattr(trials, "WITHOUT_DICE", ())
    assert shared == endings()
