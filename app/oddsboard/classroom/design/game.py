"""A pupil's game: two devices, and for each pair of outcomes who wins how many points."""

from __future__ import annotations

import base64
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from random import Random
from string import ascii_lowercase

from oddsboard.classroom.design import words
from oddsboard.classroom.design.devices import Device
from oddsboard.engine.errors import OddsboardError
from oddsboard.engine.text import Text
from oddsboard.odds import Distribution

RULE_SUM = Text("A wins if the sum is even", "합이 짝수이면 A 승")
RULE_PRODUCT = Text("A wins if the product is even", "곱이 짝수이면 A 승")
RULE_HIGHER = Text("A wins if across is higher", "가로의 수가 더 크면 A 승")
RULE_NEAR = Text("A wins if they differ by 2 or less", "차가 2 이하이면 A 승")

MOST_POINTS = 12
LONGEST_TITLE = 40
A, NOBODY, B = PLAYERS_AND_NOBODY = 1, 0, -1
PLAYERS = A, B
"""A prize is a player times their points: -3 is three points for B."""

_LETTERS = ascii_lowercase[: 2 * MOST_POINTS + 1]

RULES: dict[str, tuple[Text, Callable[[int, int], int]]] = {
    "sum": (RULE_SUM, lambda x, y: B if (x + y) % 2 else A),
    "product": (RULE_PRODUCT, lambda x, y: B if x * y % 2 else A),
    "higher": (RULE_HIGHER, lambda x, y: A if x > y else B),
    "near": (RULE_NEAR, lambda x, y: A if abs(x - y) <= 2 else B),
}
"""Well-known games to start from, by the numbers on the two devices."""


def winner(prize: int | Fraction) -> int:
    return A if prize > 0 else B if prize < 0 else NOBODY


def points_of(player: int, prize: int) -> int:
    return max(player * prize, 0)


@dataclass(frozen=True)
class DesignedGame:
    across: Device
    down: Device
    prizes: tuple[int, ...]
    """Row by row."""

    @classmethod
    def blank(cls, across: Device, down: Device) -> DesignedGame:
        return cls(across, down, (NOBODY,) * (len(across) * len(down)))

    def place_of(self, cell: int) -> tuple[int, int]:
        """What the first and the second device show in a cell."""
        return cell % len(self.across), cell // len(self.across)

    def with_devices(self, across: Device, down: Device) -> DesignedGame:
        """The same game on other devices. What still fits keeps its paint."""
        painted = {self.place_of(cell): prize for cell, prize in enumerate(self.prizes)}
        places = ((x, y) for y in range(len(down)) for x in range(len(across)))
        return DesignedGame(across, down, tuple(painted.get(place, NOBODY) for place in places))

    def painted(self, cells: Iterable[int], prize: int) -> DesignedGame:
        chosen = set(cells)
        return replace(self, prizes=tuple(prize if n in chosen else old for n, old in enumerate(self.prizes)))

    def by_rule(self, name: str) -> DesignedGame:
        places = map(self.place_of, range(len(self.prizes)))
        prizes = (RULES[name][1](self.across.number(x), self.down.number(y)) for x, y in places)
        return replace(self, prizes=tuple(prizes))

    @property
    def is_playable(self) -> bool:
        """Whether each player can win something."""
        return set(PLAYERS) <= set(map(winner, self.prizes))

    @cached_property
    def cells(self) -> Distribution[int]:
        width = len(self.across)
        return self.down.chances.then(lambda y: self.across.chances.map(lambda x: y * width + x))

    @cached_property
    def exact(self) -> Distribution[int]:
        """Each prize's chance."""
        return self.cells.map(self.prizes.__getitem__)

    @property
    def ways(self) -> int:
        """The number of equally likely ways for a round to go."""
        return sum(self.across.weights) * sum(self.down.weights)

    @property
    def favours(self) -> int:
        """The player who expects more points, or `NOBODY` in a fair game."""
        return winner(self.exact.mean)

    def throw(self, rng: Random, rounds: int) -> list[int]:
        """The cells in which so many rounds end."""
        xs, ys = (rng.choices(range(len(d)), d.weights, k=rounds) for d in (self.across, self.down))
        return [y * len(self.across) + x for x, y in zip(xs, ys, strict=True)]

    @property
    def code(self) -> str:
        """The game as a link spells it.

        >>> DesignedGame(Device("coins", (2,)), Device("none"), (3, -1, -1, -1)).code
        'c2-n-plll'
        """
        return (
            f"{self.across.code}-{self.down.code}-{''.join(_LETTERS[p + MOST_POINTS] for p in self.prizes)}"
        )

    @classmethod
    def from_code(cls, code: str) -> DesignedGame:
        parts = code.split("-")
        if len(parts) != 3:
            raise OddsboardError(words.BAD_LINK)
        across, down = map(Device.from_code, parts[:2])
        if across.kind == "none" or len(parts[2]) != len(across) * len(down) or set(parts[2]) - set(_LETTERS):
            raise OddsboardError(words.BAD_LINK)
        return cls(across, down, tuple(_LETTERS.index(letter) - MOST_POINTS for letter in parts[2]))


def chance_to_win(prizes: Distribution[int], player: int) -> Fraction:
    return prizes.chance(lambda prize: winner(prize) == player)


def mean_points(prizes: Distribution[int], player: int) -> Fraction:
    return prizes.expect(lambda prize: points_of(player, prize))


def points_in(seen: Counter[int], player: int) -> int:
    return sum(points_of(player, prize) * times for prize, times in seen.items())


def title_code(title: str) -> str:
    """A title in the letters that survive in any address."""
    return "t" + base64.b32encode(title.encode()).decode().rstrip("=").lower()


def title_in(code: str) -> str:
    try:
        title = base64.b32decode(code[1:] + "=" * (-len(code[1:]) % 8), casefold=True).decode()
    except ValueError:
        raise OddsboardError(words.BAD_LINK) from None
    if len(title) > LONGEST_TITLE:
        raise OddsboardError(words.TOO_LONG(most=LONGEST_TITLE))
    return title
