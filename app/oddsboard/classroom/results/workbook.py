"""The cells of an .xlsx workbook. Only opening a workbook imports this."""

from __future__ import annotations

import io
import warnings
from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime
from itertools import islice
from typing import Any
from xml.etree.ElementTree import Element, parse
from zipfile import ZipFile

from openpyxl import load_workbook
from openpyxl.utils import coordinate_to_tuple, range_boundaries

from oddsboard.classroom.results import words as data_words
from oddsboard.classroom.results.cells import RawTable, TableRow
from oddsboard.engine import words
from oddsboard.engine.errors import OddsboardError
from oddsboard.engine.text import Text

DAMAGED_WORKBOOK = Text(
    "This workbook is damaged or cut short. Save it again, or copy its cells and paste them.",
    "손상되었거나 중간에 잘린 엑셀 파일입니다. 다시 저장하거나 칸을 복사해 붙여 넣으세요.",
)

MOST_UNPACKED = 20_000_000
ROWS_OF_A_SHEET = 2**20


def sheets_in(raw: bytes) -> list[RawTable]:
    """Every sheet that holds something, the hidden ones last."""
    try:
        with ZipFile(io.BytesIO(raw)) as archive:
            if sum(part.file_size for part in archive.infolist()) > MOST_UNPACKED:
                raise OddsboardError(words.TOO_LARGE(limit=MOST_UNPACKED // 10**6))
            if "[Content_Types].xml" not in archive.namelist():
                raise OddsboardError(data_words.OTHER_WORKBOOK)
        with warnings.catch_warnings(action="ignore"):  # of styles and extensions, which hold no values
            book = load_workbook(io.BytesIO(raw), read_only=True, data_only=True, keep_links=False)
            sheets = sorted(book.worksheets, key=lambda sheet: sheet.sheet_state != "visible")
            return [table for table in map(_table, sheets) if table.rows or table.fault]
    except OddsboardError:
        raise
    except Exception as error:  # openpyxl has no error of its own for a damaged file
        raise OddsboardError(DAMAGED_WORKBOOK) from error


def _table(sheet: Any) -> RawTable:
    """A sheet's values, and what only its XML tells when it is read only: formulas, merged cells, hidden rows."""
    table = RawTable.of(_rows(sheet), sheet=sheet.title)
    if not table.rows:
        return table
    with sheet._get_source() as source:
        xml = parse(source).getroot()
    cells = {row.number: [row.cell(place) for place in range(table.width)] for row in table.rows}
    for reference, formula in _uncalculated(xml).items():
        number, column = coordinate_to_tuple(reference)
        if number in cells:
            cells[number] += [""] * (column - len(cells[number]))
            cells[number][column - 1] = f"={formula}"
    for merged in xml.iterfind("{*}mergeCells/{*}mergeCell"):
        column, top, _, bottom = range_boundaries(merged.attrib["ref"])
        if top in cells and column <= table.width:
            for number in filter(cells.__contains__, range(top, bottom + 1)):
                cells[number][column - 1] = cells[top][column - 1]
    hidden = {
        row.get("r") for row in xml.iterfind("{*}sheetData/{*}row") if row.get("hidden") in ("1", "true")
    }
    return replace(
        table, rows=[TableRow(number, row, str(number) in hidden) for number, row in cells.items()]
    )


def _rows(sheet: Any) -> Iterator[TableRow]:
    sheet.reset_dimensions()  # some programs state a wrong size
    for number, row in enumerate(islice(sheet.values, ROWS_OF_A_SHEET), 1):
        yield TableRow(number, [_shown(value) for value in row])


def _shown(value: object) -> str:
    if isinstance(value, datetime):
        return str(value.date())
    if isinstance(value, float):
        return f"{value:.12g}"
    return "" if value is None else str(value)


def _uncalculated(sheet: Element) -> dict[str, str]:
    """The formulas of a sheet that a program wrote and no spreadsheet has saved: all their values are 0 or missing."""
    cells = sheet.findall("{*}sheetData/{*}row/{*}c[@r][{*}f]")
    if any(cell.findtext("{*}v", "") not in ("", "0") or cell.get("t") == "str" for cell in cells):
        return {}
    return {cell.attrib["r"]: cell.findtext("{*}f", "") for cell in cells}
