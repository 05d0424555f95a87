"""What the projector keeps of its own for a class, besides the results."""

from __future__ import annotations

import json
from dataclasses import dataclass, field

from oddsboard.classroom.lesson import Lesson
from oddsboard.classroom.link import ClassLink
from oddsboard.classroom.stored import read_stored

PRESENTATION_FORMAT = 1
MOST_PREDICTIONS = 200


@dataclass
class Presentation:
    revealed: bool = False
    """Whether exact values show."""
    entering: bool = False
    """Whether the fields for results and predictions show."""
    predictions: list[float] = field(default_factory=list)
    """Those that were called out and typed."""

    @classmethod
    def first(cls, link: ClassLink, lesson: Lesson) -> Presentation:
        return cls(revealed=link.show_exact and lesson.claim_label is None)

    def to_text(self) -> str:
        predictions = [{"value": value} for value in self.predictions]
        return json.dumps({"format": PRESENTATION_FORMAT, **vars(self), "predictions": predictions})

    @classmethod
    def from_text(cls, text: str) -> Presentation:
        stored = read_stored(text, PRESENTATION_FORMAT, vars(cls()))
        rows = stored.tables("predictions", ["value"], range(MOST_PREDICTIONS + 1))
        return cls(
            stored.flag("revealed"), stored.flag("entering"), [row.number("value", 0, 100) for row in rows]
        )
