"""A group's own trials: a few tries before the prediction, and then real dice, or dice on the screen."""

from __future__ import annotations

from random import SystemRandom

from oddsboard.classroom import words
from oddsboard.classroom.lesson import Lesson
from oddsboard.classroom.parts import Problem, announce, link_button
from oddsboard.classroom.pictures import results
from oddsboard.classroom.pictures.scene import Scene, Script
from oddsboard.classroom.progress import KeptProgress, Sample
from oddsboard.engine.text import Text
from oddsboard_widgets.html import Node, button, h
from oddsboard_widgets.icons import icon
from oddsboard_widgets.page import Page

TRY_IT = Text("Try it", "해 보기")
TRIES_LEFT = Text("{count} {count:try|tries} left", "{count}번 남음")
TRIALS_OF = Text("{done} of {aim} trials", "{done}번 시행 (목표 {aim}번)")
ROLL_ON_SCREEN = Text("Roll on screen", "화면에서 굴리기")
NO_DIE = Text("No eight-sided die? Use coins.", "8면 주사위가 없으면 동전으로")
UNDONE = Text(
    "Undone. {trials} {trials:trial|trials} so far. {prompt}",
    "되돌렸습니다. 지금까지 {trials}번 시행했습니다. {prompt}",
)

MOST_TRIES = 5
"""Enough to see what happens, and too few to count the answer."""


class Tries:
    """Trials that count for nothing."""

    def __init__(self, page: Page, lesson: Lesson, scene: Scene) -> None:
        self._page, self._scene = page, scene
        self.sample = Sample(lesson)

    def on_try(self) -> None:
        if self.sample.trials < MOST_TRIES:
            self._scene.play(self._trying())

    def _trying(self) -> Script:
        trial = self.sample.lesson.play(SystemRandom())
        yield from self._scene.showing(trial, quickly=False)
        self.sample.add(trial)
        announce(self._page, results.latest(self.sample))

    def draw(self) -> Node:
        left = MOST_TRIES - self.sample.trials
        start = button([icon("die"), TRY_IT], "try", aria_disabled=not left or self._scene.playing)
        return h("div", start, h("small", TRIES_LEFT(count=left)), class_="row")


class HandRolls:
    """The trials that a class pools as made by hand."""

    def __init__(self, page: Page, kept: KeptProgress, scene: Scene, problem: Problem) -> None:
        self._page, self._kept, self._scene, self._problem = page, kept, scene, problem
        self._waiting = 0
        """How many trials on the screen have been asked for and are not over."""

    def on_tap(self, key: int) -> None:
        progress = self._kept.progress
        with self._problem.caught():
            taps = [*progress.open_taps, key]
            ended = progress.tap(key) is not None
            self._kept.save()
            self._scene.rest_after(progress.lesson.throws_of(taps))
            announce(self._page, results.latest(progress.hand) if ended else progress.prompt)

    def on_undo(self) -> None:
        progress = self._kept.progress
        progress.undo()
        self._kept.save()
        self._scene.rest_after(progress.lesson.throws_of(progress.open_taps))
        announce(self._page, UNDONE(trials=progress.hand.trials, prompt=progress.prompt))

    def on_roll_on_screen(self) -> None:
        if not self._kept.progress.open_taps:
            self._waiting = self._waiting + 1 if self._scene.playing else 1
            self._scene.play(self._rolling())

    def _rolling(self) -> Script:
        progress = self._kept.progress
        while self._waiting:
            trial = progress.trial_on_screen()
            yield from self._scene.showing(trial, quickly=self._waiting > 1)
            self._waiting -= 1
            with self._problem.caught():
                for key in progress.lesson.taps_of(trial.throws):
                    progress.tap(key)
            self._kept.save()
        announce(self._page, results.latest(progress.hand))

    def draw(self) -> Node:
        progress = self._kept.progress
        lesson, done = progress.lesson, progress.hand.trials
        is_numbered = all(isinstance(label, int) for label in lesson.buttons().values())
        keys = (
            button(label, "tap", key, data_hotkey=key if key < 10 else None)
            for key, label in lesson.buttons().items()
        )
        count = h(
            "label",
            TRIALS_OF(done=done, aim=lesson.hand_trials),
            h("progress", value=done, max=lesson.hand_trials),
            class_="count",
        )
        on_screen = button(
            [icon("die"), ROLL_ON_SCREEN], "roll_on_screen", aria_disabled=bool(progress.open_taps)
        )
        undo = button([icon("undo"), words.UNDO], "undo", aria_disabled=not progress.taps)
        return h(
            "div",
            h("p", progress.prompt, id="prompt", class_="ask"),
            h(
                "div",
                keys,
                role="group",
                aria_labelledby="prompt",
                class_=["keys", not is_numbered and "worded"],
            ),
            h("div", count, on_screen, undo, class_="row spread"),
            class_="keypad",
        )

    def coins(self) -> Node | None:
        """How to roll from 1 to 8 without the die. It comes with the printed sheets, so it is imported late."""
        from oddsboard.classroom.sheets import dice

        progress = self._kept.progress
        if progress.lesson.needs != words.EIGHT_SIDED_DIE:
            return None
        printable = link_button("print", words.PRINTABLE_DICE, progress.link.href("dice"))
        return h(
            "details",
            h("summary", NO_DIE),
            h("div", dice.coins(), printable, class_="stack"),
            key="coins",
        )
