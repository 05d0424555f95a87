"""How a position becomes numbers for a judge: a game's own features, or those that any state gives."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any
from zlib import crc32

from oddsboard.engine.state import Phase, State, parts_of
from oddsboard.odds.learned.network import LARGEST_AMOUNT, Row

MOST_FIGURES, MOST_VALUES, MOST_VALUES_IN_ALL = 160, 128, 480
"""Of a state's figures, those with few values get a weight for each value, as far as these limits allow."""
_NOT_FIGURES = {"seats", "current", "actor", "turns", "result"}


@dataclass(frozen=True)
class Features:
    """What a judge sees of a game. It must work on a seat's view as well as on a whole state."""

    rows: Callable[[Any], Sequence[Row | None]]
    """The features of each seat, or None for one that is out of the game."""
    categories: Sequence[int]
    """How many values each of a row's categories can take."""
    edition: Callable[[Any], object]
    """From a state: all in its edition that matters, and that `rows` does not tell. It goes by its `repr`."""
    can_read: Callable[[Any], bool] = lambda state: not state.phase.by_chance
    """Whether `rows` works in this position. From any other, play goes on until it does."""
    expert_edge: Callable[[Any], float] = lambda state: 0
    """What an `expert` adds to the logarithm of its seat's odds. It is too slow for training to meet it."""
    width: int = 96
    """The size of the network's first layer."""
    lines_a_game: int = 8
    """A line is this many times shorter than a whole game. Longer lines are noisier, and mend more of the judge."""

    def table(self, state: State) -> str:
        """What a judge must have been trained on, to fit this state."""
        edition = crc32(repr((type(state).__name__, self.edition(state))).encode())
        return f"{state.seats} seats, edition {edition:08x}"


@dataclass(frozen=True)
class Survey:
    """The features of a game that has none of its own: every figure of its state, scaled as play has found it.

    A list with an item for each seat gives each seat its own item. A state adds more with a method `features(seat)`.
    """

    by_seat: Sequence[str]
    """The parts that have an item for each seat."""
    counts_turns: bool
    values: dict[str, list[Any]]
    """The values of each figure that has few."""
    ranges: dict[str, Sequence[float]]
    """The lowest and the highest value of each figure that is a number."""

    @classmethod
    def of(cls, states: Sequence[State]) -> Survey:
        by_seat = [
            part
            for part in parts_of(states[0])
            if all(_is_by_seat(getattr(state, part, None), state.seats) for state in states)
        ]
        later = states[0].copy()
        later.turns += 1
        counts_turns = later.key() != states[0].key()
        figures = cls(by_seat, counts_turns, {}, {})._figures
        met: dict[str, set[Any]] = defaultdict(set)
        for state in states:
            for of_seat in figures(state):
                for name, value in of_seat.items():
                    met[name].add(value)
        values, ranges, room = {}, dict[str, Sequence[float]](), MOST_VALUES_IN_ALL
        for name, found in sorted(list(met.items())[:MOST_FIGURES], key=lambda item: len(item[1])):
            if len(numbers := [value for value in found if isinstance(value, int | float)]) > 1:
                ranges[name] = min(numbers), max(numbers)
            if len(found) <= min(MOST_VALUES, room) and not any(type(value) is float for value in found):
                values[name] = sorted(found, key=repr)
                room -= len(found)
        return cls(by_seat, counts_turns, values, ranges)

    def features(self) -> Features:
        places = {name: {v: n for n, v in enumerate(values, 1)} for name, values in self.values.items()}

        def rows(state: State) -> list[Row | None]:
            return [
                [
                    *[place.get(figures.get(name), 0) for name, place in places.items()],
                    *[_scaled(figures.get(name), *span) for name, span in self.ranges.items()],
                ]
                for figures in self._figures(state)
            ]

        return Features(rows, [len(values) + 1 for values in self.values.values()], _edition)

    def _figures(self, state: Any) -> Iterator[dict[str, Any]]:
        """Each seat's figures, by name."""
        seats, shared = state.seats, {"turns": state.turns} if self.counts_turns else {}
        for part in state.parts if hasattr(state, "edition") else parts_of(state):
            if part not in _NOT_FIGURES and part not in self.by_seat:
                _flatten(part, getattr(state, part), shared)
        for seat in range(seats):
            own = {"phase": state.phase.name, "seats": seats, "seat": seat}
            own |= {"waits": (seat - state.current) % seats, "acts": seat == state.actor}
            if callable(more := getattr(state, "features", None)):
                _flatten("features", list(more(seat)), own)
            for part in self.by_seat:
                _flatten(part, getattr(state, part)[seat], own)
            yield own | shared


def _is_by_seat(value: object, seats: int) -> bool:
    return isinstance(value, list | tuple) and len(value) == seats


def _flatten(name: str, value: object, figures: dict[str, Any]) -> None:
    if isinstance(value, list | tuple):
        figures[f"{name} length"] = len(value)
        for place, item in enumerate(value):
            _flatten(f"{name}[{place}]", item, figures)
    else:
        figures[name] = value.name if isinstance(value, Phase) else value


def _scaled(value: object, low: float, high: float) -> float:
    if not isinstance(value, int | float):
        return 0
    return max(-LARGEST_AMOUNT, min(4 * (value - low) / (high - low) - 2, LARGEST_AMOUNT))


def _edition(state: Any) -> object:
    return state.edition if hasattr(state, "edition") else state.table.edition
