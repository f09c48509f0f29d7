"""What an order can do to its target, and how that changes as a rolled amount grows."""

from collections.abc import Callable, Sequence

from msgspec import Struct


class OrderResult(Struct, frozen=True, gc=False, cache_hash=True):
    """One way for an order to turn out, for its first target."""

    hit: bool | None
    """Whether the first attack roll hit and its blow reached the target; None if there was no attack roll."""
    damage: int
    dropped: bool
    """The target was in the fight, and no longer is."""
    gained: tuple[str, ...]
    """The conditions that it gained."""
    healed: int


Distribution = dict[OrderResult, float]
"""Results with their chances."""
Increases = list[tuple[int, int]]
"""For each result of a distribution, an increase in its damage and in its healing."""


class AmountInterpolator:
    """Finds what follows each total of a roll for an amount, by running the rules on only a few of the totals.

    It relies on one law of the rules: a point more on an amount never does less, nor more than a point more. So if two
    totals have the same results but for the points between them, so do all the totals in between.
    """

    def __init__(self, run: Callable[[int], Distribution], known: dict[int, Distribution], health: int) -> None:
        """`run` runs the rules on an amount. `health` is the target's."""
        self._run, self._known, self._health = run, known.copy(), health

    def distributions(self, amounts: Sequence[int]) -> list[Distribution]:
        """One for each of the amounts, which are in rising order."""
        self._fill(amounts)
        return [self._known[amount] for amount in amounts]

    def _at(self, amount: int) -> Distribution:
        if amount not in self._known:
            self._known[amount] = self._run(amount)
        return self._known[amount]

    def _fill(self, amounts: Sequence[int]) -> None:
        low, high = amounts[0], amounts[-1]
        least, most = self._at(low), self._at(high)
        if len(amounts) <= 2:
            return
        gains = _increases(least, most)
        if gains and set(gains) in ({(0, 0)}, {(high - low, 0)}, {(0, high - low)}):
            damage, healed = gains[0]
            self._extend(least, low, damage // (high - low), healed // (high - low), amounts[1:-1])
        elif not (gains and (self._fill_by_strides(amounts, 2) or self._fill_by_strides(amounts, 4))):
            # Any split would do, but results most often change at the amount that drops the target.
            dropping = self._health - max(result.damage for result in least)
            split = next((n for n in (dropping - 1, dropping) if 0 < n < len(amounts) - 1), len(amounts) // 2)
            self._fill(amounts[: split + 1])
            self._fill(amounts[split:])

    def _extend(self, least: Distribution, low: int, damage: int, healed: int, amounts: Sequence[int]) -> None:
        """Fill in amounts from what follows `low`, given the damage and the healing that each point adds."""
        known = self._known
        for amount in amounts:
            known[amount] = {}
        for old, chance in least.items():
            hit, dropped, gained = old.hit, old.dropped, old.gained
            base_damage, base_healed = old.damage - damage * low, old.healed - healed * low
            for amount in amounts:
                new = OrderResult(hit, base_damage + damage * amount, dropped, gained, base_healed + healed * amount)
                known[amount][new] = chance

    def _fill_by_strides(self, amounts: Sequence[int], stride: int) -> bool:
        """Halved damage grows evenly over every second amount, and damage halved twice over every fourth."""
        return len(amounts) > 3 * stride and all(self._fill_evenly(amounts[start::stride]) for start in range(stride))

    def _fill_evenly(self, amounts: Sequence[int]) -> bool:
        """The law does not promise even growth at a fraction of a point, so the middle amount is checked too."""
        least, steps, gap = self._at(amounts[0]), len(amounts) - 1, amounts[-1] - amounts[-2]
        gains = _increases(least, self._at(amounts[-1]))
        even = {(0, 0), *((steps * gap // divisor, 0) for divisor in (1, 2, 4) if gap % divisor == 0)}
        if amounts[-1] - amounts[0] != gap * steps or not gains or set(gains) - even:
            return False
        slopes = [damage // steps for damage, _ in gains]
        if _raised(least, slopes, steps // 2) != self._at(amounts[steps // 2]):
            return False
        self._known |= {
            amount: _raised(least, slopes, n) for n, amount in enumerate(amounts) if amount not in self._known
        }
        return True


def _increases(least: Distribution, most: Distribution) -> Increases:
    """From one distribution to the other. Empty unless the two are alike in all but damage and healing."""
    if len(least) != len(most):
        return []
    gains = []
    for (one, chance), (other, same) in zip(least.items(), most.items(), strict=True):
        if (chance, one.hit, one.dropped, one.gained) != (same, other.hit, other.dropped, other.gained):
            return []
        gains.append((other.damage - one.damage, other.healed - one.healed))
    return gains


def _raised(distribution: Distribution, slopes: list[int], steps: int) -> Distribution:
    """`slopes` has the damage that each step adds to each result."""
    raised: Distribution = {}
    for (old, chance), damage in zip(distribution.items(), slopes, strict=True):
        new = OrderResult(old.hit, old.damage + damage * steps, old.dropped, old.gained, old.healed)
        raised[new] = raised.get(new, 0.0) + chance
    return raised
