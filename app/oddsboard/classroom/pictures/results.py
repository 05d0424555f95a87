"""A pupil's trials beside the exact chances, in figures and as a line."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from oddsboard.classroom import words
from oddsboard.classroom.lesson import Lesson
from oddsboard.classroom.pictures import charts, colours
from oddsboard.classroom.pictures.charts import Level, Run
from oddsboard.classroom.pictures.colours import Meaning
from oddsboard.classroom.progress import Progress, Sample
from oddsboard.classroom.tally import TrialTally
from oddsboard.engine.text import Text
from oddsboard.odds import Distribution
from oddsboard_widgets.figures import fraction
from oddsboard_widgets.html import Node, h

YOUR_PREDICTION = Text("Your prediction", "내 예상")
LATEST = Text("{last}. {tally}, or {mean}.", "{last}. {tally}({mean}).")


class Reference(NamedTuple):
    """The chances that stand beside a sample: the exact ones, or those of a claim."""

    label: Text
    meaning: Meaning
    chances: Distribution[int]

    def level(self, lesson: Lesson) -> Level:
        return Level(self.label, self.meaning, float(lesson.value(self.chances)))


def reference(lesson: Lesson, *, by_hand: bool, told: bool, at_once: bool = False) -> Reference | None:
    """The chances that may be shown. The truth waits while a claim is tested, even if a link shows it at once."""
    if lesson.claim_label and (not told or (by_hand and "die" in lesson.knobs)):
        return Reference(lesson.claim_label, colours.CLAIM, lesson.claimed())
    return Reference(lesson.exact_label, colours.EXACT, lesson.exact) if told or at_once else None


def latest(sample: Sample) -> Text:
    """For screen readers: the last trial, and the tally that it leaves."""
    lesson = sample.lesson
    if sample.last is None:
        return lesson.tallied(sample.tally)
    last = words.LABELLED(label=lesson.outcome_label, value=lesson.label(sample.last.outcome))
    return LATEST(last=last, tally=lesson.tallied(sample.tally), mean=lesson.show(sample.tally.mean))


def figure(label: Text, value: object, note: object = None, meaning: Meaning | None = None) -> Node:
    said = h("dd", h("b", value), h("small", note) if note else None)
    return h("div", h("dt", label), said, style=meaning and meaning.style)


def observed(lesson: Lesson, label: Text, tally: TrialTally) -> Node:
    if not tally.trials:
        return figure(label, "–", meaning=colours.OBSERVED)
    return figure(label, lesson.show(tally.mean), f"{tally.hits:,}/{tally.trials:,}", colours.OBSERVED)


def expected(lesson: Lesson, beside: Reference | None) -> Node:
    if beside is None:
        return figure(lesson.exact_label, "?", meaning=colours.EXACT)
    value = lesson.value(beside.chances)
    return figure(beside.label, lesson.show(value), fraction(value), beside.meaning)


def predicted(progress: Progress) -> Node | None:
    if progress.prediction is None:
        return None
    shown = progress.lesson.show(progress.lesson.as_mean(progress.prediction))
    return figure(YOUR_PREDICTION, shown, meaning=colours.PREDICTION)


def summary(progress: Progress) -> Node:
    lesson = progress.lesson
    return h(
        "dl",
        predicted(progress),
        observed(lesson, words.POOL_NAMES[True], progress.hand.tally),
        observed(lesson, words.POOL_NAMES[False], progress.simulated.tally),
        expected(lesson, reference(lesson, by_hand=False, told=True, at_once=True)),
        class_="figures",
    )


def draw(
    sample: Sample,
    beside: Reference | None,
    length: int,
    others: Sequence[Run] = (),
    progress: Progress | None = None,
) -> list[Node | None]:
    """A sample on a chart that reaches `length` trials, with the prediction of `progress`."""
    lesson = sample.lesson
    levels = [beside.level(lesson)] if beside else []
    if progress and progress.prediction is not None:
        levels.append(Level(words.PREDICTION, colours.PREDICTION, lesson.as_mean(progress.prediction)))
    label = lesson.observed_label if lesson.about_an_average else lesson.hits_label
    figures = (
        observed(lesson, label, sample.tally),
        expected(lesson, beside),
        progress and predicted(progress),
    )
    verdict = lesson.verdict(sample.tally)
    return [
        h("dl", figures, class_="figures"),
        charts.running(lesson, sample.running, levels, length, others),
        h("p", verdict, class_="verdict") if verdict else None,
    ]
