"""The cells of an .xlsx workbook, as its spreadsheet shows them.

Only values are needed, so the standard library does, and the site downloads nothing more for it.
"""

from __future__ import annotations

import io
import posixpath
import re
import zlib
from collections.abc import Iterator
from datetime import date, timedelta
from decimal import Decimal
from xml.etree.ElementTree import Element, ParseError, fromstring
from zipfile import BadZipFile, ZipFile

from oddsboard.classroom.results import words as data_words
from oddsboard.classroom.results.cells import RawTable, TableRow, require_size
from oddsboard.engine import words
from oddsboard.engine.errors import OddsboardError
from oddsboard.engine.text import Text
from oddsboard.storage import files

DAMAGED_WORKBOOK = Text(
    "This workbook is damaged or cut short. Save it again, or copy its cells and paste them.",
    "손상되었거나 중간에 잘린 엑셀 파일입니다. 다시 저장하거나 칸을 복사해 붙여 넣으세요.",
)

MOST_UNPACKED = 20_000_000

_PERCENT_FORMATS = (9, 10)
_DATE_FORMATS = (*range(14, 23), *range(27, 37), *range(45, 48), *range(50, 59))
"""The numbers of Excel's own formats, with those of its East Asian editions."""
_DAMAGE = (
    BadZipFile,
    ParseError,
    zlib.error,
    EOFError,
    LookupError,
    ValueError,
    ArithmeticError,
    RuntimeError,
)


def sheets_in(raw: bytes) -> list[RawTable]:
    """Every sheet that holds something, the hidden ones last."""
    if len(raw) > files.LARGEST_FILE:
        raise OddsboardError(words.TOO_LARGE(limit=files.LARGEST_FILE // 10**6))
    try:
        with ZipFile(io.BytesIO(raw)) as archive:
            if "xl/workbook.xml" not in archive.namelist():
                raise OddsboardError(data_words.OTHER_WORKBOOK)
            return [sheet for sheet in _Workbook(archive).sheets() if sheet.rows]
    except OddsboardError:
        raise
    except _DAMAGE:
        raise OddsboardError(DAMAGED_WORKBOOK) from None


class _Workbook:
    def __init__(self, archive: ZipFile) -> None:
        self._archive, self._unpacked = archive, 0
        self._book = self._part("xl/workbook.xml")
        relations = list(self._part("xl/_rels/workbook.xml.rels"))
        self._paths = {r.attrib["Id"]: posixpath.join("/xl", r.attrib["Target"])[1:] for r in relations}
        kinds = {posixpath.basename(r.attrib["Type"]): self._paths[r.attrib["Id"]] for r in relations}
        self._strings = (
            list(map(_text, self._part(kinds["sharedStrings"]))) if "sharedStrings" in kinds else []
        )
        self._styles = _styles(self._part(kinds["styles"])) if "styles" in kinds else []
        from_1904 = any(p.get("date1904") in ("1", "true") for p in self._book.iterfind("{*}workbookPr"))
        self._day_zero = date(1904, 1, 1) if from_1904 else date(1899, 12, 30)

    def sheets(self) -> Iterator[RawTable]:
        listed = self._book.findall("{*}sheets/{*}sheet")
        for sheet in sorted(listed, key=lambda sheet: sheet.get("state", "visible") != "visible"):
            relation = [value for key, value in sheet.attrib.items() if key.endswith("}id")]
            yield RawTable.of(self._rows(self._part(self._paths[relation[0]])), sheet=sheet.attrib["name"])

    def _part(self, path: str) -> Element:
        with self._archive.open(path) as part:
            xml = part.read(MOST_UNPACKED + 1 - self._unpacked)
        self._unpacked += len(xml)
        if self._unpacked > MOST_UNPACKED:
            raise OddsboardError(words.TOO_LARGE(limit=MOST_UNPACKED // 10**6))
        return fromstring(xml)

    def _rows(self, sheet: Element) -> list[TableRow]:
        shown: dict[int, dict[int, str]] = {}
        number = 0
        for row in sheet.iterfind("{*}sheetData/{*}row"):
            number, column = int(row.get("r", number + 1)), 0
            for cell in row.iterfind("{*}c"):
                column = _column(cell.get("r", "")) or column + 1
                if value := self._shown(cell):
                    shown.setdefault(number, {})[column] = value
        width = max(map(max, shown.values()), default=0)
        require_size(len(shown), width)
        return [TableRow(n, [cells.get(c + 1, "") for c in range(width)]) for n, cells in shown.items()]

    def _shown(self, cell: Element) -> str:
        kind, value = cell.get("t", "n"), cell.findtext("{*}v")
        if kind == "inlineStr":
            return "".join(map(_text, cell.iterfind("{*}is")))
        if not value:
            formula = cell.findtext("{*}f")
            return f"={formula}" if formula and kind != "str" else ""
        if kind == "s":
            return self._strings[int(value)]
        if kind == "b":
            return "TRUE" if value == "1" else "FALSE"
        if kind != "n":
            return value
        style = self._styles[int(cell.get("s", 0))] if self._styles else ""
        if style == "date" and 0 <= float(value) < 10**6:
            return str(self._day_zero + timedelta(days=float(value)))
        number = Decimal(f"{float(value):.12g}")
        return f"{(number * 100).normalize():f}%" if style == "percent" else f"{number:f}"


def _text(string: Element) -> str:
    """A string's text, without the pronunciation that may stand beside it."""
    parts = [*string.iterfind("{*}t"), *string.iterfind("{*}r/{*}t")]
    return "".join(part.text or "" for part in parts).replace("_x000D_", "")


def _column(reference: str) -> int:
    letters = reference.rstrip("0123456789")
    return sum((ord(letter) - ord("A") + 1) * 26**place for place, letter in enumerate(reversed(letters[:4])))


def _styles(sheet: Element) -> list[str]:
    """For each style of cell, whether it shows a number as a "date", as a "percent" or as it is."""
    kinds = dict.fromkeys(_PERCENT_FORMATS, "percent") | dict.fromkeys(_DATE_FORMATS, "date")
    for own in sheet.iterfind("{*}numFmts/{*}numFmt"):
        code = re.sub(r'"[^"]*"|\[[^\]]*\]|\\.|general', "", own.attrib["formatCode"].lower())
        kind = "percent" if "%" in code else "date" if re.search("[ymdh]", code) else ""
        kinds[int(own.attrib["numFmtId"])] = kind
    return [kinds.get(int(style.get("numFmtId", 0)), "") for style in sheet.iterfind("{*}cellXfs/{*}xf")]
