"""Fits the Existence tactician's weights to self-play. Needs numpy and scipy: see docs/contributor/ai.md."""

import argparse
import time
from pathlib import Path

import numpy as np
from scipy.optimize import least_squares

from tests.fitting import weight_sets
from tests.fitting.positions import errors, root_mean_square, sample

PULL = 1.0
"""Moving a weight by a factor of e costs as much as this error on one position. Rarely used weights thus stay put."""
MOST_FACTOR = 100
"""No weight moves further than this from where it starts."""


def fit(start, positions, steps):
    """Least squares on the logarithms of the weights, which keeps them positive and on one scale."""
    origin = np.array(list(start.values()))
    highest = np.log([1 / value if name in weight_sets.SHARES else MOST_FACTOR for name, value in start.items()])

    def weights_at(moves):
        return dict(zip(start, (origin * np.exp(moves)).tolist(), strict=True))

    def residuals(moves):
        with weight_sets.in_use(weights_at(moves)):
            return np.concatenate([errors(positions), PULL * moves])

    bounds = -np.log(MOST_FACTOR), highest + 1e-6
    return weight_sets.rounded(weights_at(least_squares(residuals, 0 * origin, bounds=bounds, max_nfev=steps).x))


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.fitting", description=__doc__)
    parser.add_argument("--fights", type=int, default=900, help="to fit on; a third as many more are held out")
    parser.add_argument("--playouts", type=int, default=0, help="from each position; 0 takes its fight's result")
    parser.add_argument("--steps", type=int, default=5, help="of the solver, at most")
    parser.add_argument("--policy", choices=("veteran", "tactician"), default="tactician", help="plays both sides")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--neutral", action="store_true", help="start from neutral weights, not the game's")
    parser.add_argument("--output", type=Path, required=True, help="the weights file to write")
    asked = parser.parse_args()
    training = sample(f"training/{asked.seed}", asked.fights, asked.playouts, asked.policy)
    held_out = sample(f"held-out/{asked.seed}", max(1, asked.fights // 3), asked.playouts, asked.policy)
    print(f"{len(training)} positions to fit on, {len(held_out)} held out ({time.process_time():.0f} s)", flush=True)
    sets = {"present": weight_sets.read(), "neutral": weight_sets.neutral()}
    sets["new"] = fit(sets["neutral" if asked.neutral else "present"], training, asked.steps)
    weight_sets.write(sets["new"], asked.output)
    print("Root mean square error in the chance of winning:")
    for name, weights in sets.items():
        with weight_sets.in_use(weights):
            fitted, unseen = root_mean_square(errors(training)), root_mean_square(errors(held_out))
        print(f"{name:8} training {fitted:.4f}   held out {unseen:.4f}")
    print(f"Wrote {asked.output} ({time.process_time():.0f} s)")


if __name__ == "__main__":
    main()
