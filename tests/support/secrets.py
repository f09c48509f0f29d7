"""The contract that nothing given to one side's viewer depends on the seed or on the other side's secret orders."""

from engine.core.ai.policies import random, veteran
from engine.core.fight import OTHER_SIDE
from engine.core.play.game import Game
from engine.core.play.script import Script
from engine.core.play.view import view_of
from engine.core.viewer import SPECTATOR, VIEWER_OF

QUESTIONS_CHECKED = 40


def given_to(game, viewer, all_frames=None):
    """All that a screen would be given, as values that can be compared."""
    view = view_of(game, viewer)
    frames = view.frames(all_frames or game.all_frames())
    everyone = range(len(view.fight.combatants))
    intents = [viewer.intent(view.rules, view.fight, who) for who in everyone]
    menu = view.menu and (view.menu.fight, view.menu.choices())
    return view.fight, view.events, view.journal, frames, intents, menu


def check_secrets(encounter, seed):
    """Play at random, beside twins with another seed and other secret orders. Returns how many orders were changed."""
    game, changed, checked = Game(encounter.rules, encounter.opening, seed, {}), 0, set()
    game.advance()
    for _ in range(QUESTIONS_CHECKED):
        if game.request is None:
            break
        side = game.fight.combatants[game.request.who].side
        moment = game.fight.round, game.request.question, side
        if moment not in checked:
            checked.add(moment)
            twin, others = _twin(game, OTHER_SIDE[side])
            changed += others
            twin_frames, frames = twin.all_frames(), game.all_frames()
            for viewer in (VIEWER_OF[side], SPECTATOR):
                assert given_to(twin, viewer, twin_frames) == given_to(game, viewer, frames), (moment, viewer)
        game.answer(game.advice(random).order)
    return changed


def _twin(game, other_side):
    """The same dice so far under another seed, and other orders from the other side since the last die."""
    dice = {}
    for roll in (roll for event in game.events for roll in event.rolls):
        key = f"{roll.who}.{roll.purpose}"
        dice[key] = (*dice.get(key, ()), *roll.faces)
    twin, changed = Game(game.rules, game.opening, game.seed + 1, {}, Script(dice=dice)), 0
    twin.advance()
    for answer in game.journal:
        order, who = answer.order, game.fight.combatants[answer.who]
        undisclosed = VIEWER_OF[OTHER_SIDE[other_side]].intent(game.rules, game.fight, who.index) is None
        latest = (answer.rolled, answer.round) == (game.fight.rolled, game.fight.round)
        if who.side == other_side and undisclosed and latest and answer.question == game.rules.questions[0].id:
            order = next((o for o in (twin.advice(random).order, twin.advice(veteran).order) if o != order), order)
            changed += order != answer.order
        twin.answer(order)
    return twin, changed
