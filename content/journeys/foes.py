"""The foes of the fight ahead, with what the rank and the party's flights add to them."""

from string import ascii_uppercase

from content.encounters import Encounter
from content.journeys.party import TravellingParty
from content.parsing.toml_files import TomlTable
from content.parsing.validation import table_of
from engine.core.fight import ENEMIES
from engine.core.travel import TravelDice

MOST_PURSUERS = 12
PURSUERS_ARRIVE = 2
_OF_ITS_OWN_FIGHT = ("count", "zone", "arrives", "announced", "reserve", "id", "name", "leader", "boss", "wind_ups")


def encounter_ahead(party: TravellingParty, kind: str, dice: TravelDice) -> Encounter:
    """`kind` is a `Journey.fight_kind`. An ambush is an ordinary fight to the ranks."""
    definition, state, tier = party.definition, party.state, "fight" if kind == "ambush" else kind

    def against(foes: list[TomlTable]) -> Encounter:
        return definition.fight_encounter(state.fight, party.living, foes, state.surprise, state.relics)

    foes = [
        table_of(foe, definition.place) for foe in definition.foes(party.plan.fights[state.fight], state.flags, dice)
    ]
    if crowd := next((foe for foe in foes if "count" in foe), None):
        crowd["count"] = max(1, min(crowd["count"] + party.modifier(f"{tier}_foes"), 2 * crowd["count"]))
    encounter = against(foes)
    pursuers = _pursuers(party, encounter) if kind == "boss" else []
    if party.modifier(f"{tier}_health"):
        healths = [combatant.max_health for combatant in encounter.everyone.combatants]
        key = definition.hero_adapter.health_key
        return against(
            [
                foe | {key: max(1, party.modified(f"{tier}_health", healths[encounter.entries.index(foe)]))}
                for foe in foes
            ]
            + pursuers
        )
    return against(foes + pursuers) if pursuers else encounter


def _pursuers(party: TravellingParty, last_fight: Encounter) -> list[TomlTable]:
    """Half of the first kind of foe of each fight that was fled. They come up among the boss's rearmost."""
    definition, followers = party.definition, []
    for number, fight in enumerate(party.state.pursuers):
        first, *_ = definition.foes(party.plan.fights[fight], [], party.dice("pursuers", number))
        followers += [table_of(first, definition.place)] * ((first.get("count", 1) + 1) // 2)
    zone = max(foe.zone for foe in last_fight.opening.combatants if foe.side == ENEMIES)
    return [
        {key: value for key, value in foe.items() if key not in _OF_ITS_OWN_FIGHT}
        | {"id": f"pursuer-{letter}", "name": definition.name_of_foe(foe).followed_by(f" {letter}").written()}
        | {"zone": zone, "arrives": PURSUERS_ARRIVE}
        for foe, letter in zip(followers[:MOST_PURSUERS], ascii_uppercase, strict=False)
    ]
