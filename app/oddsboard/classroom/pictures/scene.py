"""A lesson's trials as they are played: the dice that fall, and the picture that the trial then drops into."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from random import Random
from typing import Any

from oddsboard.classroom.lesson import Lesson, Trial
from oddsboard.classroom.pictures.picture import Picture
from oddsboard.classroom.pictures.results import Reference
from oddsboard.classroom.progress import Sample
from oddsboard.screen.settings import SPEEDS
from oddsboard_widgets.html import Node, h
from oddsboard_widgets.icons import icon
from oddsboard_widgets.page import Page

Script = Iterator[float]
"""It changes the scene, and then yields how many milliseconds that stays."""

TUMBLE, NEXT_DIE, QUICK = 650, 160, 260
SLOW_THROWS = 4
"""A trial hurries after so many throws."""
MOST_PIECES = 12


def layout(lead: Any, picture: Any, *rest: Any) -> Node:
    """A picture as large as it can be, with what is read before it and what comes after."""
    return h(
        "div",
        h("div", lead, class_="lead-in stack"),
        h("div", picture, class_="picture"),
        h("div", rest, class_="beside"),
        class_="with-picture",
    )


class Scene:
    """The dice and picture of a lesson, which play one script at a time.

    Its page passes `on_played` on to `advance`. Each frame is drawn only when the one before is over.
    """

    def __init__(self, page: Page, lesson: Lesson, settings: Any) -> None:
        self._page, self._lesson, self._settings = page, lesson, settings
        self.picture, self._state = Picture(lesson), lesson.start
        self._thrown: list[list[Node]] = []
        self._trials, self._hurried = 0, False
        self._script: Script | None = None

    @property
    def playing(self) -> bool:
        return self._script is not None

    def play(self, script: Script) -> None:
        """Start this script, unless one is playing."""
        if self._script is None:
            self._script = script
            self.advance()

    def advance(self) -> None:
        if hold := next(self._script or iter(()), None):
            self._page.frame(hold)
        else:
            self._script = None

    def reset(self) -> None:
        """Stop, and go back to the position of the question."""
        if self._script is not None:
            self._page.cut()
        self._script, self._thrown, self._state = None, [], self._lesson.start

    def rest_after(self, throws: Sequence[Any]) -> None:
        """Show where real dice have left the pawns."""
        self.reset()
        for throw in throws:
            self._state = self._lesson.after(self._state, throw)

    def showing(self, trial: Trial, quickly: bool) -> Script:
        """One trial from the position of the question: throw by throw or, quickly, all at once."""
        lesson, rng = self._lesson, Random(self._trials)
        self._thrown, self._trials, self._state = [], self._trials + 1, lesson.start
        for number, throw in enumerate(trial.throws):
            self._hurried = quickly or number >= SLOW_THROWS
            self._thrown.append(lesson.pieces(throw, rng))
            if not quickly:
                yield (
                    QUICK if self._hurried else TUMBLE + NEXT_DIE * (len(self._thrown[-1][:MOST_PIECES]) - 1)
                )
            self._state = lesson.after(self._state, throw)
        if quickly:
            yield QUICK

    def draw(self, sample: Sample, beside: Reference | None = None) -> list[Node]:
        """The dice of the latest trial, above the picture."""
        speed = SPEEDS[self._settings.speed]
        pieces = [
            h("span", piece, style=f"--nth: {n}", key=f"{self._trials} {number} {n}")
            for number, thrown in enumerate(self._thrown)
            for n, piece in enumerate(thrown)
        ]
        tray = h(
            "div",
            pieces[-MOST_PIECES:] or icon("die"),
            aria_hidden=True,
            data_speed=speed,
            class_="tray",
            style=f"--speed: {speed * (3 if self._hurried else 1)}",
        )
        return [tray, self.picture.draw(sample, beside, self._state)]
