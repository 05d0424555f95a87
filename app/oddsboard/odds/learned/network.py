"""The judge's network, worked out in whole numbers, so that it needs no NumPy and agrees on every machine.

Every seat passes through the same three layers. The second also hears the sum of all the seats' first layers.

A layer keeps the weights of each input in one long integer, 32 bits for each output. Multiplying that by the input
works out all of its products at once, many times faster than a loop over floats.
"""

from __future__ import annotations

from base64 import b64decode, b64encode
from collections.abc import Mapping, Sequence
from itertools import accumulate, compress
from operator import getitem, mul
from struct import Struct, pack, unpack

Row = Sequence[float]
"""One seat's features: first a whole number from 0 for each category, and then the amounts."""
Matrix = Sequence[Sequence[int]]
"""A layer's weights, in steps of 1 / `WEIGHT_STEPS`: for each input, one for each output."""

VALUE_STEPS, WEIGHT_BITS = 256, 12
WEIGHT_STEPS = 1 << WEIGHT_BITS
LARGEST_AMOUNT = 16
"""No amount may be further from 0, or a sum could spill into its neighbour's bits."""
OUTPUTS = 3
"""A seat's score, its part of the score of nobody winning, and its payoff."""
_LANE = 32
_ZERO = 1 << _LANE - 1
"""Each sum is kept above this, so that its top bit says whether it is positive."""


class _Lanes:
    """So many sums side by side in one integer."""

    def __init__(self, count: int) -> None:
        self._ones = packed([1] * count)
        self.zero = self._ones * (_ZERO + WEIGHT_STEPS // 2)
        self._layout = Struct(f"<{count}I")

    def rectified(self, sums: int) -> int:
        """Each sum in steps of a value, or 0 if it is negative."""
        positive = sums >> _LANE - 1 & self._ones
        return sums >> WEIGHT_BITS & positive * (_ZERO // WEIGHT_STEPS - 1)

    def apart(self, values: int) -> tuple[int, ...]:
        return self._layout.unpack(values.to_bytes(self._layout.size, "little"))


class Network:
    """categories: how many values each category can take.

    weights: `first` has a row for each value of each category, and then one for each amount. `own` and `pooled` lead
    to the second layer, and `last` to the `OUTPUTS`. `bias` and `last_bias` have one row.
    """

    def __init__(self, categories: Sequence[int], weights: Mapping[str, Matrix]) -> None:
        first, self._own, self._pooled, (bias,), self._last, (last_bias,) = (
            [packed(row) for row in weights[name]]
            for name in ("first", "own", "pooled", "bias", "last", "last_bias")
        )
        starts = [0, *accumulate(categories)]
        self._categories = [
            [column * VALUE_STEPS for column in first[start : start + size]]
            for start, size in zip(starts, categories, strict=False)
        ]
        self._amounts = first[starts[-1] :]
        self._lanes = _Lanes(len(self._own)), _Lanes(len(self._last)), _Lanes(OUTPUTS)
        self._bias = self._lanes[1].zero + bias * VALUE_STEPS
        self._last_bias = self._lanes[2].zero + last_bias * VALUE_STEPS

    def __call__(self, rows: Sequence[Row]) -> list[list[float]]:
        """The outputs for each of these seats."""
        first, second, last = self._lanes
        split, hidden = len(self._categories), []
        for row in rows:
            sums = sum(map(getitem, self._categories, row), first.zero)  # type: ignore[arg-type]
            amounts = [int(amount * VALUE_STEPS) for amount in row[split:]]
            hidden.append(first.rectified(_weighed(amounts, self._amounts, sums)))
        context = _weighed(first.apart(sum(hidden)), self._pooled, self._bias)
        outputs = []
        for own in hidden:
            deeper = second.apart(second.rectified(_weighed(first.apart(own), self._own, context)))
            sums_of_seat = last.apart(_weighed(deeper, self._last, self._last_bias))
            outputs.append([(total - _ZERO) / (VALUE_STEPS * WEIGHT_STEPS) for total in sums_of_seat])
        return outputs


def packed(numbers: Sequence[int]) -> int:
    return sum([number << _LANE * place for place, number in enumerate(numbers)])


def _weighed(inputs: Sequence[int], weights: Sequence[int], start: int) -> int:
    """Inputs of 0, which are many, are skipped."""
    return sum(map(mul, filter(None, inputs), compress(weights, inputs)), start)


def as_text(matrix: Matrix) -> list[str]:
    """A matrix as a judge's file holds it: each row's 16-bit numbers in Base64."""
    return [b64encode(pack(f"<{len(row)}h", *row)).decode() for row in matrix]


def from_text(rows: Sequence[str]) -> Matrix:
    return [unpack(f"<{len(row) // 2}h", row) for row in map(b64decode, rows)]
