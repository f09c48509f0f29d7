"""Small journeys whose every figure is written here."""

from content.journeys.checks import checked
from content.journeys.journey import Journey
from content.journeys.loading import definition_from
from content.parsing.toml_files import parse_document
from engine.core.fight import Outcome

FRAME = """
title = "Trail"
summary = "A trail."
intro = "Off we go."
victory = "Home."
defeat = "Lost."
purse = 11
levels = [10]
pack = ["blanket"]
route = [[["first"]], [["camp"]], [["shop"]], [["last"]]]
goods.blanket = { kind = "blanket", name = "blanket", about = "Warm.", price = 4 }
stops.first = { kind = "fight", name = "First", rumour = "?", text = "Foes.", fight = "brawl" }
stops.last = { kind = "fight", name = "Last", rumour = "?", text = "Foes.", fight = "brawl" }
stops.camp = { kind = "camp", name = "Camp", rumour = "?", text = "Night.", risk = 0, fight = "brawl" }
stops.shop = { kind = "trader", name = "Shop", rumour = "?", text = "Wares.", purse = 1, stock = ["blanket", "cure"] }
fights.brawl = { title = "Brawl", enemies = [{ use = "dummy" }], won = { coins = 5, xp = 4 } }
goods.cure = { kind = "item", about = "Heals.", price = 20, uses = 2 }
"""

EXISTENCE = f"""rules = "existence"{FRAME}
items.cure = {{ name = "cure", heals = 7, cures = "wounds" }}
creatures.dummy = {{ name = "Dummy", energy = 1 }}
goods.quick = {{ kind = "talent", name = "quick", about = "+2.", add = {{ attack = 2 }} }}
goods.great-axe = {{ kind = "weapon", slot = "hand", about = "Big." }}
goods.spear = {{ kind = "weapon", slot = "hand", about = "Long." }}
heroes.ada = {{ gear = ["cure"], sheet = {{ name = "Ada", energy = 40, attack = 3, regeneration = 6 }} }}
heroes.bo.sheet = {{ name = "Bo", energy = 40, regeneration = 5, disciplines = ["meditation"] }}
"""

ADND2E = f"""rules = "adnd2e"{FRAME}
items.cure = {{ name = "cure", kind = "wand", charges = 9, spell = {{ healing = 7 }} }}
spells.mend = {{ name = "mend", group = "priest", level = 1, healing = 3 }}
creatures.dummy = {{ name = "Dummy", hp = 1 }}
heroes.ada = {{ gear = ["cure"], book = ["mend"], sheet = {{ name = "Ada", class = "cleric", level = 3, hp = 40 }} }}
heroes.bo = {{ book = ["sleep", "shield", "fireball"], sheet = {{ name = "Bo", class = "mage", level = 4, hp = 40 }} }}
"""


def definition(text):
    return checked(definition_from(parse_document(text, "trail.toml")))


def after_a_fight(text, change=lambda ada, bo: None, outcome=("party", "defeat"), journey=None):
    """The first fight ends as the test says, with the heroes as `change` leaves them."""
    journey = journey or Journey.begun(definition(text), 1)
    if journey.state.phase == "fork":
        journey.go(0)
    fight = journey.encounter().opening.copy()
    change(*fight.combatants[:2])
    fight.outcome = Outcome(*outcome)
    journey.conclude(fight)
    return journey


def hurt(ada, bo):
    ada.health, bo.health = 20, 10


BUILD = (
    EXISTENCE.replace("xp = 4", "xp = 10")
    + """
draft = 2
rewards.fight = ["relic", "hand", "cure"]
heroes.cy = { roles = ["scout"], behind = true, sheet = { name = "Cy", energy = 20 } }
goods.wind = { kind = "relic", name = "wind", about = "Breath.", pools = ["relic"], effects = ["second-wind"] }
goods.sling = { kind = "worn", name = "sling", about = "Far.", pools = ["hand"], only = ["scout"] }
goods.glove = { kind = "worn", name = "glove", about = "Near.", pools = ["hand"] }
"""
)
"""With a draft, rewards, and a level after the first fight."""


def drafted(text=BUILD, **terms):
    journey = Journey.begun(definition(text), 1, **terms)
    for name in ("bo", "ada"):
        journey.pick(name)
    journey.set_out()
    return journey
