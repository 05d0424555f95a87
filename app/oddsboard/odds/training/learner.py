"""The network as it learns, in NumPy. `network` has the same layers, and works out what this has learnt."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from oddsboard.odds.learned.network import OUTPUTS, VALUE_STEPS, WEIGHT_STEPS, as_text

Array = np.ndarray[Any, Any]

OUT = -1
"""In place of its first category, this marks a seat that is out of the game."""
POOLING = 0.25
"""The sum of the seats' first layers is scaled down by this, to be about as large as one seat's."""
MOMENTUM, MEMORY, TURN_EVERY = 0.9, 0.99, 40
DECAY = 0.02


@dataclass
class Pass:
    """What one pass through the network leaves for the way back."""

    inputs: Array
    present: Array
    first: Array
    pooled: Array
    second: Array
    values: Array


class Learner:
    """Positions come as an array of [position, seat, feature], with the amounts in steps of 1 / `VALUE_STEPS`."""

    def __init__(
        self, categories: Sequence[int], amounts: int, width: int, shared_wins: bool, stake: float, seed: int
    ) -> None:
        self.rng = np.random.default_rng(seed)
        self._starts, self._values = np.cumsum([0, *categories[:-1]]), sum(categories)
        self._shared_wins, self._stake = shared_wins, stake
        half, active = width // 2, len(categories) + amounts
        shapes = {
            "first": (self._values + amounts, width, active**-0.5),
            "own": (width, half, width**-0.5),
            "pooled": (width, half, width**-0.5),
            "bias": (1, half, 0),
            "last": (half, OUTPUTS, 0.02),
            "last_bias": (1, OUTPUTS, 0),
        }
        self.weights = {
            name: self.rng.normal(0, spread, (rows, columns)).astype(np.float32)
            for name, (rows, columns, spread) in shapes.items()
        }
        self.weights["first"][: self._values] *= 0.2
        self._steppers = {name: Stepper(*weights.shape) for name, weights in self.weights.items()}

    def forward(self, positions: Array) -> Pass:
        weights, (count, seats, _), split = self.weights, positions.shape, len(self._starts)
        rows = positions.reshape(count * seats, -1)
        present = (rows[:, :1] != OUT).astype(np.float32)
        inputs = np.zeros((len(rows), len(weights["first"])), np.float32)
        np.put_along_axis(inputs, rows[:, :split] + self._starts, 1, axis=1)
        inputs[:, self._values :] = rows[:, split:] * np.float32(1 / VALUE_STEPS)
        first = np.maximum(inputs @ weights["first"], 0) * present
        pooled = first.reshape(count, seats, -1).sum(1) * POOLING
        context = pooled @ weights["pooled"] + weights["bias"]
        second = np.maximum(first @ weights["own"] + context.repeat(seats, 0), 0)
        outputs = (second @ weights["last"] + weights["last_bias"]).reshape(count, seats, OUTPUTS)
        present = present.reshape(count, seats)
        nobody = (outputs[..., 1] * present).sum(1) / present.sum(1)
        odds = np.exp(np.clip(np.column_stack([outputs[..., 0], nobody]), -40, 40))
        odds[:, :seats] *= present
        values = odds / (1 + odds if self._shared_wins else odds.sum(1, keepdims=True))
        if self._stake:
            values = np.column_stack([values, outputs[..., 2] * present * self._stake])
        return Pass(inputs, present, first, pooled, second, values)

    def learn(self, positions: Array, targets: Array, rate: float) -> None:
        """Take one step down the cross-entropy of the chances, and the squared error of any payoffs."""
        weights, (count, seats, _), done = self.weights, positions.shape, self.forward(positions)
        wrong = (done.values - targets) / count
        outputs = np.zeros((count, seats, OUTPUTS), np.float32)
        outputs[..., 0] = wrong[:, :seats]
        outputs[..., 1] = (wrong[:, seats] / done.present.sum(1))[:, None]
        if self._stake:
            outputs[..., 2] = wrong[:, seats + 1 :] / self._stake
        last = (outputs * done.present[..., None]).reshape(-1, OUTPUTS)
        second = last @ weights["last"].T * (done.second > 0)
        context = second.reshape(count, seats, -1).sum(1)
        first = second @ weights["own"].T + (context @ weights["pooled"].T * POOLING).repeat(seats, 0)
        slopes = {
            "first": done.inputs.T @ (first * (done.first > 0)),
            "own": done.first.T @ second,
            "pooled": done.pooled.T @ context,
            "bias": context.sum(0, keepdims=True),
            "last": done.second.T @ last,
            "last_bias": last.sum(0, keepdims=True),
        }
        for name, slope in slopes.items():
            weights[name] -= rate * (self._steppers[name].step(slope) + DECAY * weights[name])

    def learnt(self) -> dict[str, list[str]]:
        """The weights as a judge holds them."""
        weights = self.weights | {"pooled": self.weights["pooled"] * POOLING}
        return {
            name: as_text(np.clip(np.rint(matrix * WEIGHT_STEPS), -32767, 32767).astype(int).tolist())
            for name, matrix in weights.items()
        }


class Stepper:
    """Adam along the principal axes of one matrix's slopes (SOAP), which needs far fewer games than plain Adam."""

    def __init__(self, rows: int, columns: int) -> None:
        self._count = 0
        self._mean, self._square = np.zeros((2, rows, columns), np.float32)
        self._spreads = [np.zeros((size, size), np.float32) for size in (rows, columns)]
        self._axes = [np.eye(size, dtype=np.float32) for size in (rows, columns)]

    def step(self, slope: Array) -> Array:
        for spread, product in zip(self._spreads, (slope @ slope.T, slope.T @ slope), strict=True):
            spread += (1 - MEMORY) * (product - spread)
        self._count += 1
        if self._count % TURN_EVERY == 0:
            self._turn()
        left, right = self._axes
        self._mean += (1 - MOMENTUM) * (slope - self._mean)
        self._square += (1 - MEMORY) * ((left.T @ slope @ right) ** 2 - self._square)
        size = np.sqrt(self._square / (1 - MEMORY**self._count)) + 1e-7
        step: Array = left @ (left.T @ self._mean @ right / size) @ right.T
        return step

    def _turn(self) -> None:
        """Find the axes afresh, and carry the sizes of the slopes over to them."""
        axes = [np.linalg.eigh(spread.astype(float))[1].astype(np.float32) for spread in self._spreads]
        left, right = ((new.T @ old) ** 2 for new, old in zip(axes, self._axes, strict=True))
        self._square, self._axes = left @ self._square @ right.T, axes
