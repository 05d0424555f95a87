"""The exact answers of one position. Those that would take long are worked out when they are asked for."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from oddsboard.odds.distribution import Distribution
from oddsboard.odds.exact.walk import QUICK_SLICES, TooLarge, within
from oddsboard.odds.work import Work, finish


class Later(NamedTuple):
    """An answer that some editions make costly. Answers with the same `working` share it."""

    working: Callable[[Any], Work[Any]]
    """The costly part, from the state."""
    answer: Callable[[Any], Distribution[Any]]
    """The answer, from what `working` found."""


Questions = Mapping[str, Distribution[Any] | Later]


class Answers(Mapping[str, Distribution[Any]]):
    """A `Distribution` for each question's name. Looking one up gives it exactly, or raises `TooLarge`."""

    def __init__(self, known: Any, questions: Questions) -> None:
        self._known, self._questions = known, questions
        self._found: dict[object, Any] = {}
        for working in {later.working for later in questions.values() if isinstance(later, Later)}:
            with suppress(TooLarge):
                self._found[working] = finish(within(working(known), QUICK_SLICES))

    def __getitem__(self, name: str) -> Distribution[Any]:
        question = self._questions[name]
        if not isinstance(question, Later):
            return question
        if question.working not in self._found:
            self._found[question.working] = finish(question.working(self._known))
        return question.answer(self._found[question.working])

    def __contains__(self, name: object) -> bool:
        return name in self._questions

    def __iter__(self) -> Iterator[str]:
        return iter(self._questions)

    def __len__(self) -> int:
        return len(self._questions)

    @property
    def waiting(self) -> list[str]:
        """The names whose answers have not been worked out yet."""
        questions = self._questions.items()
        return [name for name, q in questions if isinstance(q, Later) and q.working not in self._found]

    @property
    def ready(self) -> dict[str, Distribution[Any]]:
        """The answers that cost nothing more."""
        return {name: self[name] for name in self if name not in self.waiting}

    def __repr__(self) -> str:
        return repr(dict.fromkeys(self, ...) | self.ready)
