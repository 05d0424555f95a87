"""A class's results as a table for a spreadsheet, in which every name stays the text that it is."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Sequence

from oddsboard.classroom import words
from oddsboard.classroom.lesson import Lesson
from oddsboard.classroom.results import words as data_words
from oddsboard.classroom.results.pool import Pool
from oddsboard.classroom.results.values import MONTHS

TABLE_FORMAT = 1

_FIGURE = re.compile(
    rf"(?=.*\d)(?:[\d\s\-/.,:%$€£₩()]|(?:{'|'.join(MONTHS)})[a-z]*+|[ap]m|(?<=\d)[eap]|오[전후]|[년월일시분초+])++"
    r"|true|false",
    re.IGNORECASE,
)
"""What a spreadsheet may take for a date, a time, an amount or a truth value."""


def write_table(pool: Pool, lesson: Lesson, language: str) -> str:
    """The class as CSV, which `tables.read_table` reads back."""
    roles = ("group", "method", "trials", "hits", "lesson", "settings", "format")
    headings = {**data_words.ROLES, "hits": lesson.hits_label}
    rows: list[list[object]] = [[headings[role].say(language) for role in roles]]
    for entry in pool.entries:
        group, method = as_text_cell(entry.group), words.METHOD_NAMES[entry.method].say(language)
        rows.append(
            [group, method, entry.tally.trials, entry.tally.hits, lesson.name, lesson.variant, TABLE_FORMAT]
        )
    return write_rows(rows)


def as_text_cell(text: str) -> str:
    """A cell that no spreadsheet takes for a formula or a date. A small whole number is safe as it is."""
    is_figure = _FIGURE.fullmatch(text) and not re.fullmatch("0|[1-9][0-9]{0,8}", text)
    return "'" + text if is_figure or text.startswith((*"=+-@'", '"')) else text


def from_text_cell(cell: str) -> str:
    return cell[1:] if as_text_cell(cell[1:]) == cell else cell


def write_rows(rows: Sequence[Sequence[object]]) -> str:
    """CSV with the byte-order mark by which Excel knows UTF-8."""
    out = io.StringIO()
    for row in rows:
        # Some spreadsheets also split at a semicolon, so a name that holds one must be quoted.
        risky = any(";" in str(cell) for cell in row)
        csv.writer(out, quoting=csv.QUOTE_ALL if risky else csv.QUOTE_MINIMAL).writerow(row)
    return "\ufeff" + out.getvalue()
