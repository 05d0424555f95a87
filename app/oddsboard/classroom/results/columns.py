"""A plan for reading a table: where its headings are, and what each column holds."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from oddsboard.classroom.results import values
from oddsboard.classroom.results import words as data_words
from oddsboard.classroom.results.cells import RawTable, TableRow, column_letters
from oddsboard.classroom.tally import HAND
from oddsboard.engine.errors import brief
from oddsboard.engine.text import Text

COLUMN_MISSING = Text("There is no column “{column}”.", "‘{column}’ 열이 없습니다.")
COLUMN_TWICE = Text(
    "The columns {first} and {second} mean the same. Keep one, or rename the other.",
    "뜻이 같은 열이 둘 있습니다: {first}, {second}. 하나만 남기거나 이름을 바꾸세요.",
)

COUNTS = ("trials", "hits", "misses", "trials-so-far", "hits-so-far")
REPEATABLE = ("code", "roll", "outcome")
"""The roles that several columns may have."""
FIGURES = (*COUNTS, "rate", "fraction", *REPEATABLE)
"""The roles of the columns that hold a result."""


@dataclass(frozen=True)
class ColumnPlan:
    table: RawTable
    header: TableRow | None
    roles: Sequence[str]
    """For each column, a key of `data_words.ROLES`."""
    method: str = HAND
    """How the trials were made, unless a row says."""
    ticks: Mapping[int, bool] = field(default_factory=dict)
    """The rows that the teacher counts or leaves out, whatever they look like."""

    @cached_property
    def places(self) -> dict[str, list[int]]:
        places: dict[str, list[int]] = {}
        for place, role in enumerate(self.roles):
            places.setdefault(role, []).append(place)
        return places

    def has(self, *roles: str) -> bool:
        return any(role in self.places for role in roles)

    def cells(self, row: TableRow, *roles: str) -> list[str]:
        return [row.cell(place) for role in roles for place in self.places.get(role, ())]

    def cell(self, row: TableRow, role: str) -> str:
        return row.cell(self.places[role][0]) if role in self.places else ""

    def name_of(self, place: int) -> str:
        """A column's heading, or else what a spreadsheet calls it."""
        unnamed = str(place + 1) if self.table.upright else column_letters(place + 1)
        return (self.header.cell(place) if self.header else "") or unnamed

    def heading(self, role: str) -> str:
        return self.name_of(self.places[role][0]) if role in self.places else ""

    def count(self, row: TableRow, place: int) -> int:
        return values.read_count(row.cell(place), self.name_of(place), dots_group=self.table.separator == ";")

    @property
    def body(self) -> list[TableRow]:
        return [row for row in self.table.rows if not self.header or row.number > self.header.number]

    @property
    def missing(self) -> list[str]:
        """The roles that are still needed for a result."""
        lacking = [role for role in ("trials", "hits") if not self.has(role, f"{role}-so-far")]
        is_worked_out = (self.has("misses") and len(lacking) == 1) or (
            self.has("rate") and lacking == ["hits"]
        )
        return [] if is_worked_out or self.has("fraction", *REPEATABLE) else lacking

    @property
    def fault(self) -> Text | None:
        """Why this plan gives no result, if it does not."""
        for role, places in self.places.items():
            if role not in ("", *REPEATABLE) and len(places) > 1:
                first, second = (brief(self.name_of(place)) for place in places[:2])
                return COLUMN_TWICE(first=first, second=second)
        lacking = COLUMN_MISSING(column=data_words.ROLES[self.missing[0]]) if self.missing else None
        return self.table.fault or lacking
