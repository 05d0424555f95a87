"""The computer's trials, for a group or for the projector. A few are played on the scene, and many pour in."""

from __future__ import annotations

from collections.abc import Iterator
from random import Random

from oddsboard.classroom import words
from oddsboard.classroom.parts import announce
from oddsboard.classroom.pictures import results
from oddsboard.classroom.pictures.scene import Scene, Script
from oddsboard.classroom.progress import MOST_SIMULATED, KeptProgress
from oddsboard.classroom.tally import TrialTally
from oddsboard.engine.text import Text
from oddsboard_widgets import controls
from oddsboard_widgets.html import Node, button, h
from oddsboard_widgets.icons import icon
from oddsboard_widgets.page import Page

RUN = Text("+{n:,} {n:trial|trials}", "시행 +{n:,}")
CLEAR = Text("Clear", "지우기")
RUNS_END = Text(
    "After {trials:,} trials, the {count} other runs lie between {low} and {high}.",
    "{trials:,}번씩 시행한 다른 실험 {count}개의 결과는 {low}부터 {high}까지 흩어져 있습니다.",
)

BATCHES = (1, 10, 100, 10_000)
MOST_PLAYED = 20
"""More trials than this are not played on the scene."""
OTHER_RUNS = 20
POINTS = 50
"""How many points another run's line has."""


class Simulation:
    def __init__(self, page: Page, kept: KeptProgress, scene: Scene) -> None:
        self._page, self._kept, self._scene = page, kept, scene
        self._comparing = False
        self.others: list[list[TrialTally]] = []
        """Other runs of the same length, while they are asked for."""

    @property
    def _left(self) -> int:
        return self._kept.progress.wanted - self._kept.progress.simulated.trials

    @property
    def length(self) -> int:
        """How far the chart reaches."""
        return max(self._kept.progress.wanted, BATCHES[1])

    def on_run(self, trials: int) -> None:
        progress = self._kept.progress
        progress.wanted = min(progress.wanted + trials, MOST_SIMULATED)
        self._kept.save()
        self._compare()
        if self._left > MOST_PLAYED or self._page.working("simulate"):
            self.finish_unseen()
        elif self._left:
            self._scene.play(self._playing())

    def finish_unseen(self) -> None:
        """Make the trials that are still wanted without the scene, as after a reload or on leaving the step."""
        self._scene.reset()
        self._page.cancel("simulate")
        if self._left > 0:
            self._page.work("simulate", self._pouring())

    def _playing(self) -> Script:
        progress, quickly = self._kept.progress, False
        while self._left > 0:
            trial, quickly = progress.simulated_trial(progress.simulated.trials), quickly or self._left > 1
            yield from self._scene.showing(trial, quickly)
            progress.simulated.add(trial)
        self._done()

    def _pouring(self) -> Iterator[None]:
        progress = self._kept.progress
        while self._left > 0:
            progress.simulated.add(progress.simulated_trial(progress.simulated.trials))
            yield
        self._done()

    def _done(self) -> None:
        self._kept.save()
        announce(self._page, results.latest(self._kept.progress.simulated))

    def on_stop(self) -> None:
        progress = self._kept.progress
        progress.wanted = progress.simulated.trials
        self.finish_unseen()
        self._kept.save()
        self._compare()

    def on_clear_trials(self) -> None:
        self._kept.progress.new_dice()
        self.on_stop()

    def on_other_runs(self, wanted: bool) -> None:
        self._comparing = wanted
        self._compare()

    def _compare(self) -> None:
        self._page.cancel("other runs")
        self.others = []
        if self._comparing:
            self._page.work("other runs", self._running_others(self.length))

    def _running_others(self, length: int) -> Iterator[None]:
        """These draw from the exact chances, which is as good as playing by the rules, and far quicker."""
        lesson, runs = self._kept.progress.lesson, []
        scores, weights = zip(*lesson.exact.map(lesson.score).items(), strict=True)
        stops = sorted({*range(1, 11), *(length * n // POINTS for n in range(1, POINTS + 1))} - {0})
        for number in range(OTHER_RUNS):
            rng, run = Random(f"{self._kept.progress.seed} {number}"), [TrialTally()]
            for stop in stops:
                more = rng.choices(scores, [*map(float, weights)], k=stop - run[-1].trials)
                run.append(TrialTally(stop, run[-1].hits + sum(more)))
                yield
            runs.append(run[1:])
        self.others = runs

    def buttons(self) -> Node:
        progress, running = self._kept.progress, self._left > 0
        full = progress.wanted >= MOST_SIMULATED
        batches = (button(f"+{n:,}", "run", n, aria_label=RUN(n=n), aria_disabled=full) for n in BATCHES)
        sign, label, name = ("pause", words.STOP, "stop") if running else ("trash", CLEAR, "clear_trials")
        stop = button(
            [icon(sign), h("span", label)],
            name,
            aria_label=label,
            aria_disabled=not progress.wanted,
            key=name,
        )
        others = controls.switch(words.OTHER_RUNS(count=OTHER_RUNS), self._comparing, "other_runs")
        return h(
            "div", h("div", batches, class_="keys wide"), stop, others, aria_busy=running, class_="runner"
        )

    def spread(self) -> Node | None:
        """How far apart the other runs ended."""
        if not self.others:
            return None
        means, show = [run[-1].mean for run in self.others], self._kept.progress.lesson.show
        said = RUNS_END(
            count=len(means), trials=self.others[0][-1].trials, low=show(min(means)), high=show(max(means))
        )
        return h("p", said, class_="verdict")
