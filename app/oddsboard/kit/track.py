"""A ready-made board: spaces joined by lines, with pawns on them."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from math import ceil, sqrt
from typing import Any

from oddsboard.engine.errors import OddsboardError, brief
from oddsboard.engine.text import Text
from oddsboard.kit.phrases import as_text
from oddsboard_widgets.board_picture import SIDE, laid_out
from oddsboard_widgets.data import Pawn, Point, Position, Space

BAD_SPACES = Text(
    "A track's spaces are a count from 2 to {most}, or as many different points (x, y). Got {value}.",
    "Track의 spaces는 2부터 {most}까지의 수이거나 그만큼의 서로 다른 점 (x, y)여야 합니다. 받은 값: {value}",
)
OFF_THE_TRACK = Text(
    "The track's lines or names have the space {space}, but its spaces are 0 to {last}.",
    "Track의 lines나 names에 없는 칸이 있습니다: {space}. 칸은 0부터 {last}까지입니다.",
)
BAD_PAWNS = Text(
    "A track's pawns(state, seat) gives a space from 0, None, or a list of those. It gave {value}.",
    "Track의 pawns(state, seat)는 0 이상의 칸 번호, None, 또는 그 리스트를 돌려줘야 합니다. 돌려준 값: {value}",
)

MOST_SPACES = 1024
NAMED = "#f2c75b"
"""The colour of a space that has a name and no colour of its own."""

Spaces = int | Sequence[Point | Space]


@dataclass(frozen=True, eq=False)
class Track:
    """A board of numbered spaces, from 0.

    spaces: how many, for a winding track; or each one's (x, y) or `Space`, in any unit, with y running down. It
        may be a function of the edition.
    pawns: from a state and a seat, the space of its pawn, or a list for several. None is off the board, and a
        number past the end stands on the last space.
    lines: the runs of spaces that are joined. By default one line goes through them all.
    names: a word or two in place of some spaces' numbers. -1 is the last space.
    ground: SVG for under the spaces, in place of the felt and the lines. It is `size` wide and high, in their unit.
    cards: from a state, the `Card`, tile or words on each of some spaces. None lies face down.
    pawn: from a seat, SVG for its pawns, about the origin.
    faces: SVG from 0 to 48 both ways, for each of some outcomes of the dice.
    """

    spaces: Spaces | Callable[[Any], Spaces]
    pawns: Callable[[Any, int], int | Sequence[int | None] | None]
    lines: Sequence[Sequence[int]] | None = None
    names: Mapping[int, str | Text] = field(default_factory=dict)
    ground: str | None = None
    size: float | None = None
    cards: Callable[[Any], Mapping[int, Any]] | None = None
    pawn: Callable[[int], str] | None = None
    faces: Mapping[Any, str] = field(default_factory=dict)

    def empty(self, edition: Any) -> Position:
        """The board with nothing on it."""
        spaces: Any = self.spaces(edition) if callable(self.spaces) else self.spaces
        try:
            fixed = (
                spaces
                if isinstance(spaces, int)
                else tuple(Space(float(x), float(y), *rest) for x, y, *rest in spaces)
            )
        except (TypeError, ValueError):
            raise OddsboardError(BAD_SPACES(most=MOST_SPACES, value=brief(spaces))) from None
        return _empty(self, fixed)

    def space_names(self, edition: Any) -> dict[int, Text]:
        spaces = self.empty(edition).spaces.items()
        return {number: as_text(space.name, "name") for number, space in spaces if space.name}

    def position(self, known: Any) -> Position:
        pawns = {
            f"{seat}-{number}": Pawn(space, seat, self.pawn and self.pawn(seat))
            for seat in range(known.seats)
            for number, space in enumerate(self.places(known, seat))
        }
        return self.empty(known.edition)._replace(
            pawns=pawns, cards=dict(self.cards(known)) if self.cards else {}
        )

    def places(self, known: Any, seat: int) -> list[int | None]:
        """Where each of a seat's pawns stands."""
        given, last = self.pawns(known, seat), len(self.empty(known.edition).spaces) - 1
        pawns = list(given) if isinstance(given, list | tuple) else [given]
        if not all(space is None or (type(space) is int and space >= 0) for space in pawns):
            raise OddsboardError(BAD_PAWNS(value=brief(given)))
        return [min(space, last) if isinstance(space, int) else None for space in pawns]


@lru_cache(maxsize=16)
def _empty(track: Track, spaces: int | tuple[Space, ...]) -> Position:
    count = spaces if isinstance(spaces, int) else len(spaces)
    is_apart = isinstance(spaces, int) or len({space[:2] for space in spaces}) == count
    if not (2 <= count <= MOST_SPACES and is_apart):
        raise OddsboardError(BAD_SPACES(most=MOST_SPACES, value=brief(spaces)))
    lines = [range(count)] if track.lines is None else track.lines
    for space in (
        *(space for line in lines for space in line),
        *(space for space in track.names if space != -1),
    ):
        if space not in range(count):
            raise OddsboardError(OFF_THE_TRACK(space=brief(space), last=count - 1))
    laid = laid_out(dict(enumerate(_winding(count) if isinstance(spaces, int) else spaces)), track.size)
    for number, name in track.names.items():
        named = laid[number % count]
        laid[number % count] = named._replace(
            name=as_text(name, f"names[{number}]"), colour=named.colour or NAMED
        )
    return Position(laid, tuple(lines), ground=track.ground, size=track.size or SIDE)


def _winding(count: int) -> list[Point]:
    """The points of a winding track: from the bottom left, to and fro, upwards."""
    width = ceil(sqrt(count))
    rows_and_columns = (divmod(space, width) for space in range(count))
    return [(width - 1 - column if row % 2 else column, -row) for row, column in rows_and_columns]
