"""A class's results as the projector shows them: figures, a chart or the picture, and a table."""

from __future__ import annotations

from itertools import accumulate

from oddsboard.classroom import words
from oddsboard.classroom.lesson import Lesson
from oddsboard.classroom.pictures import charts, results
from oddsboard.classroom.pictures.picture import Picture
from oddsboard.classroom.progress import Sample
from oddsboard.classroom.results.pool import Pool
from oddsboard.classroom.tally import TrialTally
from oddsboard.engine.text import Text
from oddsboard_widgets import controls
from oddsboard_widgets.html import Node, h

OF_LIVE_GROUPS = Text(
    "{trials:,} {trials:trial|trials} of the live groups", "실시간 모둠의 시행 {trials:,}번"
)
GROUP_COUNT = Text("Groups", "모둠 수")
CLASS_SO_FAR = Text("The class so far", "여기까지 학급 전체")
REMOVE = Text("Remove group {group}", "모둠 {group} 삭제")
REMOVE_COLUMN = Text("Remove", "삭제")
NOT_POOLED = Text("same dice, not pooled", "같은 주사위라 제외")


def panel(lesson: Lesson, pool: Pool, by_hand: bool, revealed: bool) -> Node:
    beside = results.reference(lesson, by_hand=by_hand, told=revealed)
    name, counted, total = words.POOL_NAMES[by_hand], pool.counted(by_hand), pool.total(by_hand)
    figures = h(
        "dl",
        results.figure(GROUP_COUNT, len(counted)),
        results.observed(lesson, words.THE_CLASS, total),
        results.expected(lesson, beside),
        class_="figures",
    )
    levels = [beside.level(lesson)] if beside else []
    tallies = [entry.tally for entry in counted]
    pooled = list(accumulate(tallies, lambda so_far, more: TrialTally.sum((so_far, more))))
    plot = charts.running(lesson, pooled, levels, total.trials, groups=counted)
    left_out = len(pool.listed(by_hand)) - len(counted)
    notes = [lesson.verdict(total), left_out and words.SAME_DICE_LEFT_OUT(count=left_out)]
    return h(
        "section",
        h("header", h("h2", name), figures),
        plot,
        (h("p", note) for note in notes if note),
        aria_label=name,
        key=by_hand and "hand",
        class_="card panel",
    )


def picture_panel(picture: Picture, sample: Sample, by_hand: bool, revealed: bool) -> Node:
    """Every trial of the live groups. A code or a table holds just a tally."""
    name = words.POOL_NAMES[by_hand]
    return h(
        "section",
        h("header", h("h2", name), h("p", OF_LIVE_GROUPS(trials=sample.trials))),
        picture.draw(sample, results.reference(picture.lesson, by_hand=by_hand, told=revealed)),
        aria_label=name,
        key=by_hand and "hand",
        class_="card panel",
    )


def groups_table(lesson: Lesson, pool: Pool, by_hand: bool) -> Node | None:
    counted, so_far, rows = set(pool.counted(by_hand)), TrialTally(), []
    for entry in pool.listed(by_hand):
        tally, pooled = entry.tally, entry in counted
        so_far = TrialTally.sum([so_far, tally]) if pooled else so_far
        rows.append(
            [
                entry.group,
                f"{tally.trials:,}",
                f"{tally.hits:,}",
                lesson.show(tally.mean),
                lesson.show(so_far.mean) if pooled else NOT_POOLED,
                controls.icon_button("trash", REMOVE(group=entry.group), "remove", entry.group, by_hand),
            ]
        )
    last = h("span", REMOVE_COLUMN, class_="sr-only")
    columns = [words.GROUP, words.TRIALS, lesson.hits_label, lesson.observed_label, CLASS_SO_FAR, last]
    return controls.table(words.POOL_NAMES[by_hand], columns, rows) if rows else None
