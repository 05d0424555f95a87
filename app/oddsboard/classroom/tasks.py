"""What an explanation asks pupils to do to the lesson's picture. Paper leaves these out."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from operator import attrgetter
from typing import Literal

from oddsboard.classroom.figures import Label, Spot
from oddsboard.classroom.tally import TrialTally

Test = Callable[[Spot], object]


@dataclass(frozen=True)
class Task:
    ask: Label


@dataclass(frozen=True)
class Mark(Task):
    """Tap the spots that pass a test. By default they are those that count."""

    name: Label
    test: Test = attrgetter("marked")
    look: Literal["paint", "other-paint", "ring", "cross"] = "paint"
    alike: bool = False
    """Whether one tap marks all the spots with its label."""


class Follow(Task):
    """Tap a tree's branches, each of which then shows how many trials to expect."""


@dataclass(frozen=True)
class Stack(Task):
    """Slide the spots into bars, each as tall as its chance. By default there is a bar for each label."""

    bars: Mapping[Label, Test] | None = None


class Balance(Task):
    """After a `Stack` of outcomes that follow on from each other, find where the bars balance: the mean."""


@dataclass(frozen=True)
class Resample(Task):
    """Take many samples, of a size that the pupil picks, and see how many of them pass a test."""

    name: Label
    test: Callable[[TrialTally], object]
    chance: Fraction
    sizes: Sequence[int]
    intervals: bool = False
