"""Every relic and talent. A journey's file says who may have which."""

from engine.adnd2e.effects.manoeuvres import CHARGING, HIDDEN
from engine.adnd2e.effects.mirror_image import MIRRORED
from engine.adnd2e.relics import results as then
from engine.adnd2e.relics import triggers as on
from engine.adnd2e.relics.conditions import ALIGHT, CHALKED, FRENZIED, FURIOUS, PINNED, RATTLED
from engine.adnd2e.relics.record import define_relic
from engine.adnd2e.relics.results import give, harm, heal, its_neighbours, the_bearer, the_other
from engine.adnd2e.state import PRONE
from engine.core.dice import Dice
from engine.core.tactics.records import FIRE

D4, D6, D8 = Dice(1, 4), Dice(1, 6), Dice(1, 8)
ONE, TWO = Dice(0, 0, 1), Dice(0, 0, 2)

# Wounds and falls.
define_relic(
    "leech-tooth", on.wounds_in_melee, heal(the_bearer, ONE), only_if=[on.still_up], worth=0.1, adds_to="stamina"
)
define_relic("follow-through", on.wounds_in_melee, then.carry_over, only_if=[on.fells], worth=0.2)
define_relic("next-please", on.wounds_in_melee, give(the_bearer, FRENZIED), only_if=[on.fells], worth=0.2)
define_relic("grisly-trophy", on.wounds, give(its_neighbours, RATTLED, 1), only_if=[on.fells], worth=0.1)
define_relic("chalk-tips", on.wounds_from_afar, give(the_other, CHALKED, 1), worth=0.1)
define_relic("boot-nailer", on.wounds_from_afar, give(the_other, PINNED, 1), worth=0.1)
define_relic(
    "no-manners", on.wounds, harm(D6), only_if=[on.foe_has(PRONE, CHALKED, RATTLED, PINNED, ALIGHT)], worth=0.1
)

# Shoves.
define_relic("drover", on.wounds_in_melee, then.shove, only_if=[on.foe_is_no_larger], worth=0.15)
define_relic("bull-rush", on.wounds_in_melee, harm(D4), then.shove, only_if=[on.bearer_has(CHARGING)], worth=0.1)
define_relic("rams-horn", on.wounds, then.shove, only_if=[on.foe_is_no_larger], times=1, worth=0.05)
define_relic("thunderclap", on.magic_hurts_a_foe, then.shove, worth=0.1)
define_relic("everlasting-peel", on.shoves, give(the_other, PRONE), worth=0.05)
define_relic("spiked-elbows", on.shoves, harm(D6), worth=0.05)

# Guarding, and the ground.
define_relic("riposte", on.is_missed_in_melee, harm(D6), only_if=[on.on_guard], rewards_order="guard", worth=0.1)
define_relic("bouncer", on.is_missed_in_melee, then.shove, only_if=[on.foe_is_no_larger], times=2, worth=0.1)
define_relic(
    "breather",
    on.round_ends,
    heal(the_bearer, D6),
    only_if=[on.on_guard],
    rewards_order="guard",
    times=2,
    worth=0.1,
    adds_to="stamina",
)
define_relic("doorkeeper", on.round_starts, give(the_bearer, FRENZIED), only_if=[on.in_a_narrow_zone], worth=0.1)
define_relic("good-perch", on.wounds_from_afar, harm(D4), only_if=[on.has_cover_or_height], worth=0.1)

# Wind-ups.
define_relic("heckler", on.wounds_from_afar, then.spoil_wind_up, worth=0.1)
define_relic("cracked-handbell", on.wounds, harm(D8), only_if=[on.foe_is_winding_up], worth=0.1)
define_relic("tin-mirror", on.is_hit_by_a_wind_up, harm(D4), worth=0.05)

# Fire.
define_relic("firebug", on.magic_hurts_a_foe, give(the_other, ALIGHT, 1), worth=0.1)
define_relic("pitch-pot", on.wounds_from_afar, give(the_other, ALIGHT, 1), then.light_the_ground, times=2, worth=0.1)
define_relic("flint-ring", on.wounds, give(the_other, ALIGHT, 1), times=1, worth=0.05)
define_relic("bellows", on.wounds, give(its_neighbours, ALIGHT, 1), only_if=[on.foe_has(ALIGHT)], worth=0.1)
define_relic(
    "salamander-scale",
    on.round_ends,
    heal(the_bearer, TWO),
    only_if=[on.in_the_flames],
    worth=0.05,
    adds_to="stamina",
    damage_taken=lambda bearer, damage, element: 0 if element == FIRE else damage,
)

# Magic and healing.
define_relic("showstopper", on.magic_reaches_a_foe, give(the_other, RATTLED, 1), worth=0.1)
define_relic("afterimage", on.casts, give(the_bearer, MIRRORED, 1), worth=0.15, adds_to="stamina")
define_relic("crib-notes", on.casts, then.remember_the_spell, only_if=[on.spell_is_first_level], times=1, worth=0.15)
define_relic("one-track-mind", on.was_struck, then.go_on_casting, worth=0.1)
define_relic("bedside-manner", on.casts, heal(then.the_bearers_zone, TWO), worth=0.15, adds_to="stamina")
define_relic("pep-talk", on.heals_a_friend, give(the_other, FURIOUS, 2), worth=0.05)
define_relic("soup-ladle", on.heals_a_friend, heal(its_neighbours, D4), worth=0.1, adds_to="stamina")

# Staying alive.
define_relic(
    "second-wind",
    on.was_struck,
    heal(the_bearer, D8),
    only_if=[on.under_half_health],
    times=1,
    worth=0.15,
    adds_to="stamina",
)
define_relic("short-fuse", on.was_struck, give(the_bearer, FURIOUS, 1), worth=0.1)
define_relic("not-dead-yet", on.round_ends, then.get_up, only_if=[on.is_down], times=1, worth=0.15, adds_to="stamina")
define_relic("black-armband", on.round_starts, give(the_bearer, FRENZIED), only_if=[on.an_ally_is_down], worth=0.1)
LUCKY_HAT: str = define_relic(
    "lucky-hat",
    on.is_about_to_be_hit,
    then.stop_the_hit,
    times=1,
    worth=0.2,
    adds_to="stamina",
    gets_through=lambda bearer: float(LUCKY_HAT in bearer.spent),
)

# Openings, and hiding.
define_relic(
    "dinner-gong", on.round_starts, give(then.the_nearest_foes, RATTLED, 1), only_if=[on.in_the_first_round], worth=0.05
)
define_relic("overlooked", on.round_starts, give(the_bearer, HIDDEN), only_if=[on.in_the_first_round], worth=0.05)
define_relic("vanishing-act", on.wounds, then.give_afresh(HIDDEN), only_if=[on.fells], worth=0.15)
