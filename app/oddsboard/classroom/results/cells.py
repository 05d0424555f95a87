"""A table's cells as they were typed, before anything is made of them."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from oddsboard.classroom.tally import plain
from oddsboard.engine.errors import OddsboardError
from oddsboard.engine.text import Text
from oddsboard.storage import files

AT_ROWS = Text("{count:Row|Rows} {rows}: {remark}", "{rows}행: {remark}")
AT_COLUMNS = Text("{count:Column|Columns} {rows}: {remark}", "{rows}열: {remark}")
TABLE_TOO_LARGE = Text(
    "A table may have at most {rows:,} rows and {cells:,} cells.",
    "표는 {rows:,}행, {cells:,}칸까지 읽을 수 있습니다.",
)

SEPARATORS = "\t;,|"
MOST_ROWS, MOST_CELLS = 5_000, 200_000

_SEPARATOR_HINT = re.compile(r'\A"?sep=."?(?=\n)', re.IGNORECASE)
_DITTOS = ('"', "''", "〃", "”", "“", "′′", "ditto", "상동")


@dataclass(frozen=True)
class TableRow:
    number: int
    """As a spreadsheet counts, from 1."""
    cells: Sequence[str]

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

    @classmethod
    def of(cls, rows: Iterable[TableRow], separator: str = "", sheet: str = "") -> RawTable:
        """Tidy the cells, and write out what ditto marks stand for."""
        kept: list[TableRow] = []
        width = 0
        for row in rows:
            if not any(re.search(r"\w", cell) for cell in row.cells):
                continue
            width = max(width, len(row.cells))
            require_size(len(kept) + 1, width)
            cells = [
                kept[-1].cell(place) if kept and cell in _DITTOS else cell
                for place, cell in enumerate(map(plain, row.cells))
            ]
            kept.append(TableRow(row.number, cells))
        return cls(kept, separator, sheet)

    @property
    def width(self) -> int:
        return max((len(row.cells) for row in self.rows), default=0)

    def turned(self) -> RawTable:
        """Columns as rows, without the titles above them. Turning twice gives the table back."""
        if self.upright:
            return self.upright
        first = next((n for n, row in enumerate(self.rows) if len(row.filled) > 1), 0)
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


def require_size(rows: int, columns: int) -> None:
    if rows > MOST_ROWS or rows * columns > MOST_CELLS:
        raise OddsboardError(TABLE_TOO_LARGE(rows=MOST_ROWS, cells=MOST_CELLS))


def column_letters(number: int) -> str:
    """What a spreadsheet calls the column of this number.

    >>> column_letters(3), column_letters(27)
    ('C', 'AA')
    """
    return column_letters((number - 1) // 26) + chr(ord("A") + (number - 1) % 26) if number else ""


def decode(raw: bytes) -> str:
    """A table's text. Beside what any file may be, it may be Windows-1252, as Excel writes in the West."""
    if len(raw) <= files.LARGEST_FILE and is_western(raw):
        raw = raw.decode("cp1252").encode()
    return _SEPARATOR_HINT.sub("", files.decode(raw))


def is_western(raw: bytes) -> bool:
    """Whether this is Windows-1252. Some of that is also sound CP949, but not of the everyday Korean letters."""
    if re.search(rb"[\0-\x08\x0e-\x19\x81\x8d\x8f\x90\x9d]|\A(\xff\xfe|\xfe\xff|\xef\xbb\xbf)", raw):
        return False
    as_utf8 = raw.decode("utf-8", "replace")
    if 2 * as_utf8.count("\ufffd") <= sum(not letter.isascii() for letter in as_utf8):
        return False
    try:
        letters = [letter for letter in raw.decode("cp949") if letter.isalpha() and not letter.isascii()]
    except UnicodeDecodeError:
        return True
    everyday = [letter for letter in letters if "가" <= letter <= "힣" and len(letter.encode("euc-kr")) == 2]
    return 2 * len(everyday) < len(letters)


def ways_to_split(text: str) -> list[RawTable]:
    """The text as a table, once for each separator that it holds."""
    separators = [separator for separator in SEPARATORS if separator in text] or ["\t"]
    return [RawTable.of(_separated(text, separator), separator) for separator in separators]


def ways_to_align(text: str) -> list[RawTable]:
    """The text as a table that was lined up with spaces, or typed with one between its cells."""
    lines = list(enumerate(text.split("\n"), 1))
    return [
        RawTable.of((TableRow(number, re.split(gap, line.strip())) for number, line in lines), " ")
        for gap in (r"\s{2,}|\t", r"\s+")
    ]


def _separated(text: str, separator: str) -> Iterator[TableRow]:
    """CSV in which a stray quotation mark stays in its own cell.

    To the standard reader, such a mark makes one cell of all the rows up to the next, and they are lost.
    """
    sign = re.escape(separator)
    quoted = re.compile(rf' *"((?:[^"]|"")*+)" *({sign}|\n|\Z)')
    bare = re.compile(rf"([^{sign}\n]*)({sign}|\n|\Z)")
    stray = re.compile(rf"\A{sign}[\d{sign}]*\Z|\A(?:{sign}.*)?\n(?s:.*){sign}|\n[^{sign}\n]*{sign} *\d")
    number, position, cells = 1, 0, []
    while True:
        found = quoted.match(text, position)
        if found and not stray.search(found[1]):
            cells.append(found[1].replace('""', '"'))
        else:
            found = bare.match(text, position)
            assert found, "any text is a bare cell"
            cells.append(re.sub(r'^ *"(?=\w[^"]*$)', "", found[1]))
        position = found.end()
        if found[2] != separator:
            yield TableRow(number, cells)
            number, cells = number + 1, []
        if not found[2]:
            return
