"""The numbers in newcomers' names, which must not tell of those who will come unannounced."""

import re
from itertools import count

from msgspec.structs import replace

from engine.core.events import Name
from engine.core.fight import AnyFight, Combatant


def with_number(name: Name, number: int) -> Name:
    en, fr = (words and f"{words} {number}" for words in (name.en, name.fr))
    return replace(name, en=en, fr=fr, common=False)


def claim_numbers(fight: AnyFight, name: Name, numbers: list[int]) -> list[int]:
    """The numbers to show for newcomers of one name, given those of their ids.

    They take the lowest of their own and of their unannounced namesakes', who are renamed with the rest. No id changes.
    """
    to_come = list(fight.to_come)
    unseen = sorted(
        (number, place)
        for place, arrival in enumerate(to_come)
        if not arrival.announced and (number := _number_shown(arrival.combatant, name))
    )
    taken = {_number_shown(who, name) for who in fight.combatants}
    free: list[int] = []
    for least in sorted([*numbers, *(number for number, _ in unseen)]):
        free.append(next(number for number in count(least) if number not in taken))
        taken.add(free[-1])
    for (was, place), number in zip(unseen, free[len(numbers) :], strict=True):
        renamed = to_come[place].combatant.copy()
        own = renamed.name
        bare = replace(own, en=name.en, fr=own.fr.removesuffix(f" {was}"))
        renamed.name = own if number == was else with_number(bare, number)
        to_come[place] = replace(to_come[place], combatant=renamed)
    fight.to_come = tuple(to_come)
    return free[: len(numbers)]


def _number_shown(who: Combatant, name: Name) -> int:
    """1 for a namesake without a number, and 0 for anyone else."""
    found = who.name and re.fullmatch(f"{re.escape(name.en)}(?: ([0-9]{{1,6}}))?", who.name.en)
    return int(found[1] or 1) if found else 0
