"""What a group reports: how many trials it made, how, and what they added up to."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, field
from math import sqrt
from typing import NamedTuple

from oddsboard.engine.errors import OddsboardError, brief
from oddsboard.engine.fields import is_text
from oddsboard.engine.text import Text

BAD_GROUP = Text(
    "A group needs a number, or a name of at most {longest} characters, not {value}.",
    "모둠은 번호나 {longest}자 이하의 이름이어야 합니다. 받은 값: {value}",
)
BAD_TRIALS = Text(
    "The trials must be from 1 to {most:,}, not {trials:,}.",
    "시행 횟수는 1부터 {most:,}까지여야 합니다. 받은 값: {trials:,}",
)
TOO_MANY_HITS = Text(
    "A count of {hits:,} is more than {trials:,} {trials:trial|trials} can give. Are the two swapped?",
    "시행 {trials:,}번으로는 나올 수 없는 값입니다: {hits:,}. 두 수가 서로 바뀌지 않았나요?",
)

HAND, SIMULATED, SAME_DICE = METHODS = ("hand", "simulated", "same dice")
"""Real dice; a simulation on dice of its own; a simulation on the dice that the whole class shares."""

UNANSWERED = -1
FEWEST_FOR_INTERVAL = 5
MOST_TRIALS = 1_000_000
LONGEST_GROUP_NAME = 60

_NEITHER_RAISED_NOR_FRACTION = re.compile("[^²³¹¼-¾⁰-₟⅐-⅟]+")
_NUMBERED = re.compile(
    r"(?:group|team|no\.?|모둠|조|그룹|팀|제|#)?\s*0*([0-9]{1,6})\s*(?:모둠|조|그룹|팀|번)?"
)


def plain(text: str) -> str:
    """Text with full-width signs made ordinary, invisible ones dropped and spaces evened out.

    Raised digits and fractions stay, as 6² is not 62.
    """
    if text.isascii():
        return " ".join(text.split())
    ordinary = _NEITHER_RAISED_NOR_FRACTION.sub(lambda run: unicodedata.normalize("NFKC", run[0]), text)
    visible = (c for c in ordinary if unicodedata.category(c) != "Cf")
    return " ".join("".join(visible).split())


def is_numbered(name: str) -> bool:
    """Whether a name is only a group's number, with or without a word such as "Group"."""
    return bool(_NUMBERED.fullmatch(plain(name).casefold()))


def group_name(given: str) -> str:
    """One spelling for a group: "Group 3", "3모둠" and "03" are all "3"."""
    name = plain(given)
    if not name or not is_text(name, LONGEST_GROUP_NAME):
        raise OddsboardError(BAD_GROUP(value=brief(given), longest=LONGEST_GROUP_NAME))
    numbered = _NUMBERED.fullmatch(name.casefold())
    return numbered[1] if numbered else name


@dataclass(frozen=True)
class TrialTally:
    trials: int = 0
    hits: int = 0
    """The successes or, in a lesson about an average, the sum of the values."""

    @classmethod
    def sum(cls, tallies: Iterable[TrialTally]) -> TrialTally:
        all_of_them = list(tallies)
        return cls(sum(t.trials for t in all_of_them), sum(t.hits for t in all_of_them))

    @property
    def mean(self) -> float:
        return self.hits / self.trials

    @property
    def interval(self) -> tuple[float, float] | None:
        """The textbook's 95 % interval for a share, which a pupil can work out. It needs enough of each result.

        >>> [round(end, 3) for end in TrialTally(100, 53).interval]
        [0.432, 0.628]
        """
        if min(self.hits, self.trials - self.hits) < FEWEST_FOR_INTERVAL:
            return None
        reach = 1.96 * sqrt(self.mean * (1 - self.mean) / self.trials)
        return self.mean - reach, self.mean + reach

    def check(self, most_per_trial: int | None) -> None:
        """Refuse a tally that no trials can give."""
        if not 1 <= self.trials <= MOST_TRIALS:
            raise OddsboardError(BAD_TRIALS(trials=self.trials, most=MOST_TRIALS))
        if most_per_trial is not None and self.hits > self.trials * most_per_trial:
            raise OddsboardError(TOO_MANY_HITS(hits=self.hits, trials=self.trials))


class Said(NamedTuple):
    """A group's prediction, and the choice that it took first in each question."""

    prediction: float | None
    answers: tuple[int, ...]


@dataclass(frozen=True)
class GroupResult:
    group: str
    method: str
    tally: TrialTally
    said: Said | None = field(default=None, compare=False)
    """It comes with an exit code."""

    @property
    def by_hand(self) -> bool:
        return self.method == HAND

    @property
    def place(self) -> tuple[str, bool]:
        """A group has one place among the rolls by hand, and one among the simulations."""
        return self.group.casefold(), self.by_hand
