"""A table's cells as they were typed, before anything is made of them."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from oddsboard.classroom.results.codes import codes_in
from oddsboard.classroom.tally import plain
from oddsboard.engine.text import Text

AT_ROWS = Text("{count:Row|Rows} {rows}: {remark}", "{rows}행: {remark}")
AT_COLUMNS = Text("{count:Column|Columns} {rows}: {remark}", "{rows}열: {remark}")
TABLE_TOO_LARGE = Text(
    "A table may have at most {rows:,} rows and {cells:,} cells.",
    "표는 {rows:,}행, {cells:,}칸까지 읽을 수 있습니다.",
)

MOST_ROWS, MOST_CELLS = 5_000, 200_000
LARGEST_FILE = 4_500_000
"""With room for the million empty rows that Excel can write after a table."""

_SEPARATORS = "\t;,|"
_DITTOS = ('"', "''", "〃", "”", "“", "′′", "ditto", "상동")


@dataclass(frozen=True)
class TableRow:
    number: int
    """As a spreadsheet counts, from 1."""
    cells: Sequence[str]
    hidden: bool = False

    def cell(self, place: int) -> str:
        return self.cells[place] if place < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


@dataclass(frozen=True)
class RawTable:
    """The rows that hold a letter or a digit."""

    rows: Sequence[TableRow]
    separator: str = ""
    sheet: str = ""
    """Its name, in a workbook."""
    upright: RawTable | None = None
    """The table as it was given, if this one is turned on its side."""
    fault: Text | None = None
    """Why it has no rows, if it could not be read."""

    @classmethod
    def of(cls, rows: Iterable[TableRow], separator: str = "", sheet: str = "") -> RawTable:
        """Tidy the cells, and write out what ditto marks stand for."""
        kept: list[TableRow] = []
        width = 0
        for row in rows:
            if not re.search(r"\w", "".join(row.cells)):
                continue
            cells = [
                kept[-1].cell(place) if kept and cell in _DITTOS else cell
                for place, cell in enumerate(map(plain, row.cells))
            ]
            while cells and not cells[-1]:
                cells.pop()
            kept.append(replace(row, cells=cells))
            width = max(width, len(cells))
            if len(kept) > MOST_ROWS or len(kept) * width > MOST_CELLS:
                return cls([], sheet=sheet, fault=TABLE_TOO_LARGE(rows=MOST_ROWS, cells=MOST_CELLS))
        return cls(kept, separator, sheet)

    @cached_property
    def width(self) -> int:
        return max((len(row.cells) for row in self.rows), default=0)

    @cached_property
    def filled_places(self) -> list[int]:
        return [place for place in range(self.width) if any(row.cell(place) for row in self.rows)]

    @property
    def top(self) -> TableRow | None:
        """The first row that is more than a title."""
        return next((row for row in self.rows if len(row.filled) > 1), None)

    def turned(self) -> RawTable:
        """Columns as rows, without the titles above them. Turning twice gives the table back."""
        if self.upright:
            return self.upright
        first = self.rows.index(self.top) if self.top else 0
        columns = (TableRow(n + 1, [row.cell(n) for row in self.rows[first:]]) for n in range(self.width))
        return replace(self, rows=[column for column in columns if column.filled], upright=self)

    def mark(self, number: int) -> str:
        """What a spreadsheet calls this row: 3, or C in a table that was turned."""
        return column_letters(number) if self.upright else str(number)

    def at(self, numbers: Sequence[int], remark: Text) -> Text:
        """A remark on some rows. Neighbours are named as a range."""
        runs: list[list[str]] = []
        for before, number in zip([None, *numbers], numbers, strict=False):
            if before == number - 1:
                runs[-1][1:] = [self.mark(number)]
            else:
                runs.append([self.mark(number)])
        where = AT_COLUMNS if self.upright else AT_ROWS
        return where(count=len(numbers), rows=["–".join(run) for run in runs], remark=remark)


def column_letters(number: int) -> str:
    """What a spreadsheet calls the column of this number.

    >>> column_letters(3), column_letters(27)
    ('C', 'AA')
    """
    return column_letters((number - 1) // 26) + chr(ord("A") + (number - 1) % 26) if number else ""


def table_in(text: str) -> RawTable:
    """Text as a table. Its separator is the one that most lines hold, or else spaces."""
    text = re.sub(r'(?i)\A"?sep=."?(?=\n)', "", text).rstrip(f"{_SEPARATORS} \n")
    lines = text.split("\n")
    sample = [line for line in lines[:200] if re.search(r"\w", line)]
    separator = max(_SEPARATORS, key=lambda sign: sum(sign in line for line in sample))
    rows: Iterable[list[str]]
    if 2 * sum(separator in line for line in sample) >= len(sample):
        rows = _separated(text, separator)
    elif any(map(codes_in, sample)):
        rows = ([line] for line in lines)
    elif (gap := _gap_in(sample)) is not None:
        rows = (re.split(gap, line.strip()) for line in lines)
    else:
        rows = _separated(text, separator)
    return RawTable.of((TableRow(number, row) for number, row in enumerate(rows, 1) if any(row)), separator)


def _gap_in(lines: Sequence[str]) -> str | None:
    """What stands between the cells of a table that was lined up with spaces, or typed with one."""
    return next(
        (
            gap
            for gap in (r"\s{2,}", r"\s+")
            if any(re.search(rf"\S{gap}\d+$", line.strip()) for line in lines)
        ),
        None,
    )


def _separated(text: str, separator: str) -> list[list[str]]:
    """The rows of a CSV text. Where a stray quotation mark would swallow rows, no mark quotes."""
    try:
        rows = list(csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True))
        if not any(
            "\n" in cell and cell.count(separator) >= max(len(row) - 1, 1) for row in rows for cell in row
        ):
            return rows
    except csv.Error:
        pass
    return [line.split(separator) for line in text.split("\n")]
