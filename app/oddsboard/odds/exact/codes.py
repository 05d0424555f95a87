"""Positions' keys in little room, as the solver must remember millions of them."""

from __future__ import annotations

from array import array
from collections.abc import Hashable, Iterable

import numpy as np


class Coder(dict[Hashable, int]):
    """A number for each value that a part of a key has had, from 1. Far fewer values are met than keys."""

    def __missing__(self, part: Hashable) -> int:
        self[part] = number = len(self) + 1
        return number

    def code(self, head: int, key: Hashable) -> bytes:
        """A few bytes that are equal just when the heads and the keys are."""
        parts = key if type(key) is tuple else (key,)
        return array("I", [head, *map(self.__getitem__, parts)]).tobytes()


class Index:
    """Finds a code's place among those that it was given, with no Python object for each."""

    def __init__(self, codes: Iterable[bytes]) -> None:
        self._codes = np.array(list(codes))
        self._order = np.argsort(self._codes)

    def place_of(self, code: bytes) -> int | None:
        rank = int(np.searchsorted(self._codes, code, sorter=self._order))
        place = int(self._order[min(rank, len(self._order) - 1)])
        return place if self._codes[place] == code.rstrip(b"\0") else None  # NumPy drops those zeros
