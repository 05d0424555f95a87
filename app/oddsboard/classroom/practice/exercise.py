"""An exercise whose answer is a number, and how a typed answer is read and judged."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from random import Random
from typing import TypeVar

from oddsboard.classroom.tally import plain
from oddsboard.engine.errors import OddsboardError
from oddsboard.engine.text import Text
from oddsboard_widgets.figures import fixed

SOLUTION = Text("{working} = {answer}", "{working} = {answer}")
NOT_A_NUMBER = Text(
    "Type one number, such as 3/8, 0.375 or 37.5%.", "3/8, 0.375, 37.5%처럼 수 하나를 입력하세요."
)
OVER_ZERO = Text("A fraction cannot have 0 below its bar.", "분모는 0이 될 수 없습니다.")
NEARLY = Text(
    "That is close. Give the exact value, without rounding.",
    "가깝습니다. 반올림하지 말고 정확한 값을 적으세요.",
)
OUT_OF_RANGE = Text("A chance lies between 0 and 1.", "확률은 0 이상 1 이하입니다.")
TRY_AGAIN = Text("Not yet. Work it through once more.", "아직 아닙니다. 한 번 더 차근차근 풀어 보세요.")

T = TypeVar("T")

LONGEST_ANSWER = 40


class Picks:
    """Seeded choices. They use only `Random.random`, whose sequence is the same in every version of Python."""

    def __init__(self, seed: str) -> None:
        self._rng = Random(seed)

    def pick(self, choices: Sequence[T]) -> T:
        return choices[int(self._rng.random() * len(choices))]

    def between(self, low: int, high: int) -> int:
        return self.pick(range(low, high + 1))

    def several(self, count: int, choices: Sequence[int]) -> list[int]:
        """So many different ones, in order."""
        return sorted(sorted(choices, key=lambda _: self._rng.random())[:count])


@dataclass(frozen=True)
class Exercise:
    ask: Text
    answer: Fraction
    working: Text | str
    """What leads up to the answer, and ends where "= answer" can follow."""
    slips: Mapping[Fraction, Text] = field(default_factory=dict)
    """What usual mistakes give, and a hint for each."""
    is_chance: bool = True
    as_decimal: bool = False

    @property
    def written(self) -> str:
        return fixed(self.answer, 6).rstrip("0").rstrip(".") if self.as_decimal else str(self.answer)

    @property
    def solution(self) -> Text:
        return SOLUTION(working=self.working, answer=self.written)

    def is_right(self, typed: str) -> bool:
        return read_number(typed) == self.answer

    def hint(self, typed: str) -> Text:
        """What to say to an answer that is not right."""
        number = read_number(typed)
        if number in self.slips:
            return self.slips[number]
        if "/" not in typed and number.denominator > 1 and abs(number - self.answer) <= self.answer / 50:
            return NEARLY
        return OUT_OF_RANGE if self.is_chance and not 0 <= number <= 1 else TRY_AGAIN


Maker = Callable[[Picks], Exercise]


def read_number(typed: str) -> Fraction:
    """A number as a pupil types it.

    >>> {read_number(typed) for typed in ("3/8", "6 / 16", "8분의 3", "0,375", "37.5%")}
    {Fraction(3, 8)}
    """
    text = re.sub("[¼-¾⅐-⅞]", lambda sign: " " + unicodedata.normalize("NFKC", sign[0]), typed)
    text = re.sub(r"^[=$]\s*|\s*(번|칸|판|점|냥|달러)$", "", plain(text.replace("⁄", "/"))).replace("−", "-")
    text = re.sub(r"(?<![0-9.,])[1-9][0-9]{0,2}(,[0-9]{3})+(?![0-9])", lambda n: n[0].replace(",", ""), text)
    text = re.sub(r"^([0-9]+)\s*분의\s*([0-9]+)$", r"\2/\1", text)
    if len(typed) <= LONGEST_ANSWER:
        if parts := re.fullmatch(r"(-?)(?:([0-9]+) )?([0-9]+) ?[/⁄÷] ?([0-9]+)", text):
            if not int(parts[4]):
                raise OddsboardError(OVER_ZERO)
            return (-1 if parts[1] else 1) * (int(parts[2] or 0) + Fraction(int(parts[3]), int(parts[4])))
        if parts := re.fullmatch(r"(-?(?:[0-9]*[.,])?[0-9]+) ?(%?)", text):
            return Fraction(parts[1].replace(",", ".")) / (100 if parts[2] else 1)
    raise OddsboardError(NOT_A_NUMBER)
