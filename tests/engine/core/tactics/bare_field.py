"""A field with the smallest hooks. Damage is a fixed number, so results can be worked out by hand."""

from engine.core.dice import Dice
from engine.core.field import why_barred
from engine.core.fight import ENEMIES, PARTY, UNCONSCIOUS, UP
from engine.core.orders import Order
from engine.core.referee import Referee
from engine.core.tactics import bosses
from engine.core.tactics.hooks import FieldHooks
from engine.core.tactics.records import Ground, Result
from engine.core.tactics.rounds import close_field_round, open_field_round, settle_field
from tests.third_rule_set.rules import BRAWL_AI, Brawl, Brawler, Brawling

RULES = Brawling(BRAWL_AI)


class Hooks(FieldHooks):
    def hurt(self, referee, target, damage, element, how, by, thing):
        target.health = max(0, target.health - bosses.damage_taken(referee.fight, target, damage))
        target.status = UP if target.health else UNCONSCIOUS

    def heal(self, fight, who, points):
        gained = min(points, who.max_health - who.health)
        who.health += gained
        return gained

    def afflict(self, referee, target, condition, rounds):
        target.conditions[condition] = rounds
        return True

    def wins_shove(self, referee, actor, target):
        return actor.skill >= target.skill


HOOKS = Hooks()


def fixed(points):
    return Dice(0, 0, points)


def harm(points, **keys):
    return Result("harm", dice=fixed(points), **keys)


def one(name, zone, health=20, **keys):
    """Names that begin with `h` are heroes."""
    side = PARTY if name[0] == "h" else ENEMIES
    return Brawler(index=0, id=name, side=side, zone=zone, health=health, max_health=20, **{"skill": 0} | keys)


class Field:
    def __init__(self, *cast, ground=None, **keys):
        laid = tuple(ground.get(zone, Ground()) for zone in range(1, 6)) if ground else ()
        self.fight = Brawl(combatants=[], zones=5, field_rules=True, ground=laid, **keys)
        for who in cast:
            self.fight.add(who)
        self.referee = Referee(RULES, self.fight, 1, {})
        self.open()

    def __getattr__(self, name):
        return next(who for who in self.fight.combatants if who.id == name)

    def open(self):
        self.referee.next_round()
        open_field_round(self.referee, HOOKS)

    def close(self):
        close_field_round(self.referee, HOOKS)
        return [who.health for who in self.fight.combatants]

    def next(self):
        healths = self.close()
        self.open()
        return healths

    def do(self, action, actor, target=None, thing=""):
        action(HOOKS).carry_out(self.referee, actor, Order(action.verb, (target.index,) if target else (), thing))
        settle_field(self.referee, HOOKS)

    def strike(self, target, damage):
        HOOKS.hurt(self.referee, target, damage, "", None, 0, "")
        settle_field(self.referee, HOOKS)

    def refusal(self, who, zone):
        return getattr(why_barred(self.fight, who, zone), "key", None)
