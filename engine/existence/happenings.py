"""Every kind of event that these rules tell, with the rule that it shows."""

from engine.core.events import Happening, Tone

ALL: list[Happening] = []


def _happening(key: str, rule: str, tone: Tone = "plain") -> Happening:
    ALL.append(Happening(key, f"existence.{rule}", tone))
    return ALL[-1]


GOALS = {
    kind: _happening(f"goal-{kind}", "goal", "order")
    for kind in ("escape", "escape-one", "capture", "hold-out", "first-touch", "reach")
}
RESTS = _happening("rests", "rest", "good")
MEDITATES = _happening("meditates", "rest", "good")
BAD_NIGHT = _happening("bad-night", "rest", "miss")
AMBUSHED = _happening("ambushed", "surprise", "effect")
SUBMERGED = _happening("submerged", "underwater", "effect")
INITIATIVE = _happening("initiative", "initiative", "aside")
CROWD_INITIATIVE = _happening("crowd-initiative", "initiative", "aside")
INITIATIVE_TIE = _happening("initiative-tie", "initiative", "aside")

MOVES = _happening("moves", "movement")
CARRIED = _happening("carried", "grapple")
WAITS = _happening("waits", "single-action", "aside")
GUARDS = _happening("guards", "untouchable", "effect")
PICKS_UP = _happening("picks-up", "disarm")
SURRENDERS = _happening("surrenders", "ending", "fall")
TURN_LOST = _happening("turn-lost", "durations", "aside")
ASSAULT_LOST = _happening("assault-lost", "assaults", "aside")
WEARS_OFF = _happening("wears-off", "durations", "aside")

KEEPS_SEAT = _happening("keeps-seat", "mounted", "aside")
JOLTED = _happening("jolted", "mounted", "miss")
CAUGHT_UNAWARE = _happening("caught-unaware", "surprise", "aside")
OVERWHELMED = _happening("overwhelmed", "parry-limit", "aside")
KEEPS_PARRY = _happening("keeps-parry", "parry-limit", "aside")
NATURAL_TEN = _happening("natural-ten", "natural-ten", "effect")
PARRIED = _happening("parried", "assault", "miss")
MISSES = _happening("misses", "assault", "miss")
SHOT_MISSES = _happening("shot-misses", "assault", "miss")
MISSES_BLIND = _happening("misses-blind", "blind", "miss")
FOILED = {
    name: _happening(f"foiled-{name}", name, "miss")
    for name in ("grapple", "disarm", "trip", "called-shot", "knock-out", "touch")
}
HITS = {kind: _happening(f"hit-{kind}", "hit", "harm") for kind in ("cutting", "piercing", "blunt", "firearm")}
HITS["energy"] = _happening("hit-energy", "energy-weapon", "harm")
HIT_UNARMED = _happening("hit-unarmed", "unarmed", "harm")
HIT_PAIRED = _happening("hit-paired", "two-weapons", "harm")
HIT_CALLED = _happening("hit-called", "called-shot", "harm")
THROWS = _happening("throws", "area-attack")
BLASTED = _happening("blasted", "area-attack", "harm")
DODGES_BLAST = _happening("dodges-blast", "area-attack", "miss")

INJURED = _happening("injured", "hit-table", "effect")
CRIPPLED = _happening("crippled", "hit-table", "effect")
FELLED = _happening("felled", "hit-table", "fall")
SHRUGS_OFF = _happening("shrugs-off", "characteristic-roll", "miss")
BLINDED = _happening("blinded", "blind", "effect")
LETS_FALL = _happening("lets-fall", "hit-table", "effect")
COLLAPSES = _happening("collapses", "zero-energy", "fall")
DIES = _happening("dies", "zero-energy", "fall")
WAKES = _happening("wakes", "zero-energy", "good")

PINS = _happening("pins", "grapple", "effect")
CLINGS = _happening("clings", "grapple", "effect")
THROWN_OFF = _happening("thrown-off", "strength-contest", "miss")
KEEPS_HOLD = _happening("keeps-hold", "strength-contest", "effect")
BREAKS_FREE = _happening("breaks-free", "strength-contest", "effect")
LETS_GO = _happening("lets-go", "grapple")
DISARMS = _happening("disarms", "disarm", "effect")
SHAKES_GRIP = _happening("shakes-grip", "disarm", "effect")
TRIPS = _happening("trips", "trip", "effect")
KNOCKS_OUT = _happening("knocks-out", "knock-out", "fall")
HARD_HEADED = _happening("hard-headed", "knock-out", "miss")
TOUCHES = _happening("touches", "touch", "effect")
SCORES = _happening("scores", "touch", "effect")

INVOKES = _happening("invokes", "power")
RESISTS = _happening("resists", "characteristic-roll", "miss")
SEARED = _happening("seared", "power", "harm")
AFFECTED = _happening("affected", "power", "effect")
PUT_TO_SLEEP = _happening("put-to-sleep", "power", "fall")
SPENDS = _happening("spends", "power", "aside")
USES = _happening("uses", "medical-care")
HEALED = _happening("healed", "medical-care", "good")
TREATED = _happening("treated", "medical-care", "good")

SURFACES = _happening("surfaces", "underwater")
SHORT_OF_AIR = _happening("short-of-air", "underwater", "effect")
DROWNING = _happening("drowning", "underwater", "harm")
DROWNS = _happening("drowns", "underwater", "fall")

TURNS_TO_FLEE = _happening("turns-to-flee", "flight", "effect")
CANNOT_FLEE = _happening("cannot-flee", "flight", "miss")
UNPURSUED = _happening("unpursued", "flight")
NECK_AND_NECK = _happening("neck-and-neck", "flight", "aside")
OUTRUN = _happening("outrun", "flight", "effect")
CAUGHT = _happening("caught", "flight", "effect")
STILL_CLUNG = _happening("still-clung", "grapple", "effect")
ESCAPES = _happening("escapes", "flight", "fall")
