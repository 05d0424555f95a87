"""A pupil's trials beside the exact chances: figures, two plots, and the tables behind them."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from oddsboard.classroom import words
from oddsboard.classroom.figures import decimal
from oddsboard.classroom.lesson import Lesson
from oddsboard.classroom.pictures import colours
from oddsboard.classroom.pictures.charts import Bars, Charts, Level, Run
from oddsboard.classroom.pictures.colours import Meaning
from oddsboard.classroom.progress import Progress, Sample
from oddsboard.classroom.tally import TrialTally
from oddsboard.engine.text import Text
from oddsboard.odds import Distribution
from oddsboard.odds.figures import fraction, in_full, percent
from oddsboard_widgets import controls
from oddsboard_widgets.html import Node, h

YOUR_PREDICTION = Text("Your prediction", "내 예상")
EXPECTED_COUNT = Text("Expected count", "기대 횟수")
RUNNING_SHARE = Text("{label}, as a share of the trials", "{label}의 상대도수")
RUNNING_AVERAGE = Text("The average so far", "지금까지의 평균")
LATEST = Text("{last}. {tally}, or {mean}.", "{last}. {tally}({mean}).")

TABLE_ROWS = 12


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
    if not sample.recent:
        return lesson.tallied(sample.tally)
    last = words.LABELLED(label=lesson.outcome_label, value=lesson.label(sample.recent[-1]))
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


def outcome_chart(
    charts: Charts, name: str, lesson: Lesson, counts: Counter[int], beside: Reference | None
) -> Node:
    """How often each outcome came, beside its chance."""
    shares = [counts[outcome] / (counts.total() or 1) for outcome in lesson.exact]
    sets = [Bars(words.OBSERVED, colours.OBSERVED, shares)]
    if beside:
        sets.append(
            Bars(_chance_label(beside), beside.meaning, [float(beside.chances[o]) for o in lesson.exact])
        )
    return charts.bars(name, [*map(lesson.label, lesson.exact)], sets, lesson.outcome_label)


def _chance_label(beside: Reference) -> Text:
    return words.EXACT if beside.meaning == colours.EXACT else beside.label


def draw(charts: Charts, progress: Progress, sample: Sample, length: int, others: Sequence[Run] = ()) -> Node:
    """One of the two samples of `progress`, on a chart that reaches `length` trials."""
    lesson, by_hand = progress.lesson, sample is progress.hand
    beside = reference(lesson, by_hand=by_hand, told=progress.told, at_once=progress.link.show_exact)
    levels = [beside.level(lesson)] if beside else []
    if progress.prediction is not None:
        levels.append(Level(words.PREDICTION, colours.PREDICTION, lesson.as_mean(progress.prediction)))
    running = RUNNING_AVERAGE if lesson.about_an_average else RUNNING_SHARE(label=lesson.hits_label)
    figures = h(
        "dl",
        observed(lesson, lesson.observed_label, sample.tally),
        expected(lesson, beside),
        predicted(progress),
        class_="figures",
    )
    plots = h(
        "div",
        h("div", h("h3", running), charts.running(lesson, sample.running, levels, length, others)),
        h(
            "div",
            h("h3", words.EACH_OUTCOME),
            outcome_chart(charts, "outcomes", lesson, sample.counts, beside),
        ),
        class_="plots",
    )
    tables = h(
        "div",
        _running_table(lesson, sample, running),
        _outcome_table(lesson, sample, beside),
        class_="halves",
    )
    verdict = lesson.verdict(sample.tally)
    return h(
        "div",
        figures,
        plots,
        verdict and h("p", verdict, class_="verdict"),
        h("details", h("summary", words.SHOW_NUMBERS), tables, key="numbers"),
        class_="stack results",
        key="results",
    )


def _outcome_table(lesson: Lesson, sample: Sample, beside: Reference | None) -> Node:
    def row(outcome: int) -> list[object]:
        count = sample.counts[outcome]
        cells: list[object] = [
            lesson.label(outcome),
            f"{count:,}",
            percent(count / sample.trials) if sample.trials else "–",
        ]
        return (
            [*cells, in_full(beside.chances[outcome]), decimal(beside.chances[outcome] * sample.trials)]
            if beside
            else cells
        )

    columns = [
        lesson.outcome_label,
        words.COUNT,
        words.OBSERVED,
        *([_chance_label(beside), EXPECTED_COUNT] if beside else []),
    ]
    return controls.table(words.EACH_OUTCOME, columns, map(row, lesson.exact))


def _running_table(lesson: Lesson, sample: Sample, caption: Text) -> Node:
    points = sample.running
    shown = points[:: -(len(points) // TABLE_ROWS + 1)][::-1]
    rows = ([f"{point.trials:,}", f"{point.hits:,}", lesson.show(point.mean)] for point in shown)
    return controls.table(caption, [words.TRIALS, lesson.hits_label, lesson.observed_label], rows)
