"""What a group in a live class tells the projector, and the checked reading of it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from oddsboard.classroom.lesson import LETTERS, Lesson
from oddsboard.classroom.progress import (
    MOST_SIMULATED,
    MOST_TAPS,
    QUESTIONS,
    STEPS,
    Progress,
    read_coded,
    read_places,
)
from oddsboard.classroom.results.codes import MOST_GROUPS
from oddsboard.classroom.tally import UNANSWERED, TrialTally
from oddsboard.engine.fields import Fields, exactly, whole

_REPORT_KEYS = (
    "lesson",
    "settings",
    "group",
    "step",
    "prediction",
    "same_dice",
    "hand",
    "simulated",
    "hand_places",
    "simulated_places",
    "answers",
    "coded",
    "attempt",
)


@dataclass(frozen=True)
class Report:
    """One group's work so far, in running totals."""

    wanted: int | None
    """The group number that it asks for."""
    step: str
    prediction: float | None
    same_dice: bool
    counts: Mapping[bool, Counter[int]]
    """How often each outcome came, by hand and not."""
    places: Mapping[bool, Counter[int]]
    """The same for the places of the lesson's picture."""
    answers: tuple[int, ...]
    coded: tuple[TrialTally, ...]
    """The tallies that the group has been shown as codes."""
    attempt: int
    """It changes when the device starts the lesson again."""

    @classmethod
    def read(cls, data: object, lesson: Lesson, choices: tuple[int, ...]) -> Report:
        fields, outcomes = Fields(data, _REPORT_KEYS), list(lesson.exact)
        fields.whole("lesson", lesson.number, lesson.number)
        fields.whole("settings", lesson.variant, lesson.variant)
        counts, places = {}, {}
        for by_hand, key, most in ((True, "hand", MOST_TAPS), (False, "simulated", MOST_SIMULATED)):
            each = fields.wholes(key, 0, most, exactly(len(outcomes)))
            whole(key, sum(each), 0, most)
            counts[by_hand] = +Counter(dict(zip(outcomes, each, strict=True)))
            places[by_hand] = read_places(fields, f"{key}_places", lesson, counts[by_hand])
        answers = fields.wholes("answers", UNANSWERED, len(LETTERS), exactly(QUESTIONS))
        return cls(
            wanted=fields.whole("group", 1, MOST_GROUPS) if "group" in fields else None,
            step=fields.choice("step", STEPS),
            prediction=fields.number("prediction", 0, lesson.most_predicted)
            if "prediction" in fields
            else None,
            same_dice=fields.flag("same_dice"),
            counts=counts,
            places=places,
            answers=tuple(
                whole("answers", n, UNANSWERED, most - 1) for n, most in zip(answers, choices, strict=True)
            ),
            coded=tuple(read_coded(fields)),
            attempt=fields.whole("attempt", 0, 2**32, default=0),
        )

    def to_data(self, lesson: Lesson) -> dict[str, Any]:
        data = {
            "lesson": lesson.number,
            "settings": lesson.variant,
            "group": self.wanted,
            "step": self.step,
            "prediction": self.prediction,
            "same_dice": self.same_dice,
            "hand": [self.counts[True][outcome] for outcome in lesson.exact],
            "simulated": [self.counts[False][outcome] for outcome in lesson.exact],
            "hand_places": [self.places[True][place] for place in lesson.places],
            "simulated_places": [self.places[False][place] for place in lesson.places],
            "answers": list(self.answers),
            "coded": [vars(tally) for tally in self.coded],
            "attempt": self.attempt,
        }
        return {key: value for key, value in data.items() if value is not None}

    @classmethod
    def of(cls, progress: Progress) -> Report:
        """What a group tells the projector. It holds no name, and nothing that a pupil typed but numbers."""
        return cls(
            wanted=progress.group,
            step=progress.step,
            prediction=progress.prediction,
            same_dice=progress.link.same_dice,
            counts={True: progress.hand.counts, False: progress.simulated.counts},
            places={True: progress.hand.places, False: progress.simulated.places},
            answers=progress.said.answers,
            coded=tuple(progress.coded),
            attempt=progress.attempt,
        )

    def tally(self, lesson: Lesson, by_hand: bool) -> TrialTally:
        counts = self.counts[by_hand]
        return TrialTally(counts.total(), sum(lesson.score(outcome) * n for outcome, n in counts.items()))
