"""The plain data that the widgets draw. None of it knows a game, and importing it loads no Panel.

Wherever there are words, they may be a string or anything with `say(language)`. A picture is SVG markup.
"""

from __future__ import annotations

from collections.abc import Hashable, Mapping, Sequence
from typing import Any, NamedTuple

Point = tuple[float, float]


class Space(NamedTuple):
    """A space of a board, with its middle at `x` and `y`. `y` runs down."""

    x: float
    y: float
    width: float | None = None
    """By default, a little less than the distance between the two nearest spaces."""
    height: float | None = None
    shape: str = "circle"
    """One of circle, square, diamond, hexagon and star, or any polygon's corners from -1 to 1, as "0,-1 1,1 -1,1"."""
    colour: str | None = None
    name: Any = None
    """What is written on it. By default, its key."""
    picture: Any = None
    """Drawn about its middle, in place of its shape and its name. "" is for a space that the ground shows."""
    about: Any = None
    """What a screen reader says of it. A space that has this can be reached by keyboard."""
    label: Point | None = None
    """Where a figure for it hides the least."""
    stand: Point | None = None
    """Where pawns stand, if not in its middle."""


class Pawn(NamedTuple):
    """A piece on a space."""

    space: Hashable
    seat: int = 0
    """Whose colour and number it has."""
    picture: Any = None
    """Drawn about its place, instead of the usual pawn. What has no fill gets the seat's colour."""
    at: Point | None = None
    """Its own place. Without one, the pawns on a space share it out."""
    current: bool = False
    """Whether it is this pawn's turn."""


class Card(NamedTuple):
    """A card in a hand, or a card or tile on a space. One that shows nothing is face down."""

    figure: Any = None
    """A number or a few letters, in large type."""
    name: Any = None
    picture: Any = None


class Position(NamedTuple):
    """All that a board shows. Each part is the `Board` parameter of that name."""

    spaces: Mapping[Any, Any]
    paths: Sequence[Sequence[Any]] = ()
    pawns: Mapping[Any, Any] = {}
    cards: Mapping[Any, Any] = {}
    ground: Any = None
    overlay: Any = None
    size: float | None = None
    description: Any = None


class Face(NamedTuple):
    """A die as it lies."""

    value: Any
    """A number or a few letters. None has not been thrown yet."""
    sides: int = 6
    picture: Any = None
    """Drawn in place of the die, from 0 to 48 both ways."""


class Choice(NamedTuple):
    """Something that a person can choose."""

    value: Any
    label: Any = None
    """By default, the value."""
    note: Any = None
    """What it costs or brings, in a few words."""
    chance: Any = None
    """Its one figure, such as the chance to win after it."""
    look: str = ""
    """Any of: primary, big, wordy for a long label, and key for a small one among many."""
    space: Hashable = None
    """If it is given, the choice is picked on the board and then confirmed."""
    risky: bool = False
    """Whether the focus must not come to rest on it."""


class Player(NamedTuple):
    """A seat at a glance."""

    name: Any
    figure: Any = None
    """What matters most, such as their cash. It is never cut."""
    details: Sequence[Any] = ()
    counts: Sequence[Any] = ()
    """More details, for where there is room."""
    signs: Sequence[Any] = ()
    """Small pictures for the corner."""
    face: Any = None
    progress: float = 1
    current: bool = False
    out: bool = False


class Chance(NamedTuple):
    """A figure with a bar. `value`, `low` and `high` are in the same unit."""

    value: float
    figure: Any
    """The value in words."""
    low: float | None = None
    high: float | None = None
    spread: Any = None
    """The interval in words."""
    seat: int | None = None
    trend: int = 0
    """1 or -1 if it has just risen or fallen by much."""


class Fact(NamedTuple):
    """A figure whose reason can be asked for."""

    name: str
    label: Any
    figure: Any
    basis: Any = None
    """What kind of figure it is, such as exact."""


class Entry(NamedTuple):
    """A line of a log."""

    text: Any
    seat: int | None = None
