"""Where a picture's spots lie. Every length is in hundredths of the picture's width or height."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from fractions import Fraction
from math import ceil
from typing import Any, NamedTuple

from oddsboard.classroom.figures import Grid, Spot
from oddsboard_widgets.data import Space

ASPECT = 4 / 3
FLOOR = 84
"""Where bars stand."""
TALLEST = 6
"""A bar of more cells than this is more than one cell wide."""
RIVER, BINS = 15, 56
"""How far down a tree's branches and its spots begin."""


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def style(self) -> str:
        return "left:{:.2f}%;top:{:.2f}%;width:{:.2f}%;height:{:.2f}%".format(*self)


def row(count: int, left: float = 0, top: float = 0, height: float = 0) -> list[Box]:
    width = (100 - left) / count
    return [Box(left + n * width, top, width, height or 100 - top) for n in range(count)]


def grid(figure: Grid) -> tuple[list[Box], list[Box]]:
    """The cells, and the headings across and then down."""
    columns, edge = max(map(len, figure.rows)), 10 if figure.across else 0
    height = min((100 - edge) / len(figure.rows), 60)
    tops = [(100 + edge - height * len(figure.rows)) / 2 + n * height for n in range(len(figure.rows))]
    cells = (
        row(columns, edge, top, height)[: len(line)] for top, line in zip(tops, figure.rows, strict=True)
    )
    headings = [*row(columns, edge, 0, edge), *(Box(0, top, edge, height) for top in tops)]
    return [box for line in cells for box in line], headings if edge else []


def on_board(spaces: Sequence[Space], side: float) -> tuple[list[Box], str]:
    """These spaces, and the SVG view box that shows just their part of the board."""
    size = max(space.width or 0 for space in spaces)
    xs, ys = [space.x for space in spaces], [space.y for space in spaces]
    width = max(max(xs) - min(xs), (max(ys) - min(ys)) * ASPECT) + 2 * size
    height = width / ASPECT
    left = max(min((min(xs) + max(xs) - width) / 2, side - width), 0)
    top = max(min((min(ys) + max(ys) - height) / 2, side - height), 0)
    across, down = 100 / width, 100 / height
    boxes = [
        Box((x - size / 2 - left) * across, (y - size / 2 - top) * down, size * across, size * down)
        for x, y in zip(xs, ys, strict=True)
    ]
    return boxes, f"{left:.1f} {top:.1f} {width:.1f} {height:.1f}"


def bars(spots: Sequence[Spot], members: Mapping[Any, Sequence[int]], as_cells: bool) -> dict[int, Box]:
    """The spots of each bar, by number, on top of each other. One that is in no bar has no place."""
    boxes, most = {}, max(map(len, members.values()))
    wide = ceil(most / TALLEST) if as_cells else 1
    tallest = max(sum((spots[n].chance for n in bar[::wide]), Fraction()) for bar in members.values())
    for column, bar in zip(row(len(members)), members.values(), strict=True):
        width = min(column.width * (0.9 if wide > 1 else 1) / wide, 30)
        left, tops = column.x + (column.width - wide * width) / 2, [float(FLOOR)] * wide
        for rank, number in enumerate(bar):
            height = (FLOOR - 2) * spots[number].chance / tallest
            tops[rank % wide] -= height
            boxes[number] = Box(left + rank % wide * width, tops[rank % wide], width, float(height))
    return boxes


def branches(shares: Sequence[float]) -> list[str]:
    """A river from the left, as SVG paths. At each spot of a `row`, that spot's share of it turns down."""
    paths, low = [], BINS - 8.0
    for box, share in zip(row(len(shares)), shares, strict=True):
        high, half = low - (BINS - 8 - RIVER) * share, 0.45 * box.width * share
        left, right = box.x + box.width / 2 - half, box.x + box.width / 2 + half
        bend = left - 0.3 * box.width
        paths.append(
            f"M0 {high:.1f}H{bend:.1f}Q{right:.1f} {high:.1f} {right:.1f} {low + 6:.1f}V{BINS}"
            f"H{left:.1f}V{low + 6:.1f}Q{left:.1f} {low:.1f} {bend:.1f} {low:.1f}H0z"
        )
        low = high
    return paths
