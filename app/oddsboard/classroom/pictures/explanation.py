"""A lesson's explanation, page by page. Its tasks turn the picture of the trials into the reason for them."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Any, NamedTuple

from oddsboard.classroom import words
from oddsboard.classroom.figures import Figure, Label, Spot, Tree, decimal
from oddsboard.classroom.parts import announce
from oddsboard.classroom.pictures import charts
from oddsboard.classroom.pictures.picture import Handling, Picture
from oddsboard.classroom.pictures.results import Reference
from oddsboard.classroom.progress import Sample
from oddsboard.classroom.tasks import Balance, Follow, Mark, Resample, Stack, Task
from oddsboard.engine.text import Text
from oddsboard_widgets import controls, cues
from oddsboard_widgets.html import Node, button, h, message
from oddsboard_widgets.icons import icon
from oddsboard_widgets.page import Page

SHOW_ME = Text("Show me", "보여 주기")
GO_ON = Text("Go on", "계속")
GO_BACK = Text("Go back", "뒤로")
SO_FAR = Text("{count} so far. There are more.", "지금까지 {count}개입니다. 더 있습니다.")
ALL_FOUND = Text("That is all of them: {count}.", "모두 찾았습니다. {count}개입니다.")
NOT_THAT = Text("Not that one ({label}). Look again.", "그것({label})은 아닙니다. 다시 살펴보세요.")
TIPS = {
    True: Text("At {value} it tips to the right.", "{value}에서는 오른쪽으로 기웁니다."),
    False: Text("At {value} it tips to the left.", "{value}에서는 왼쪽으로 기웁니다."),
}
BALANCES = Text("It balances at about {value}.", "약 {value}에서 균형을 이룹니다.")
SAMPLE_SIZE = Text("Trials in each sample", "표본의 크기")
NEW_SAMPLES = Text("New samples", "새로 뽑기")
UNDER_BARS = Text(
    "Fractions are exact. Percentages count the dots.", "분수는 수학적 확률, 백분율은 점을 센 결과입니다."
)

NEAR_ENOUGH = 0.1


class Part(NamedTuple):
    """One page: a paragraph or a figure, and then perhaps a task."""

    shown: Text | Figure | None
    task: Task | None = None


class Explanation:
    def __init__(self, page: Page, picture: Picture, has_arrows: bool = True) -> None:
        self._page, self._picture, self._has_arrows = page, picture, has_arrows
        self.handled: Callable[[], None] = lambda: None
        """Called when a pupil may have changed the `bookmark`."""
        self.open_at([0])

    @property
    def bookmark(self) -> list[int]:
        """The open page, and then the spots that its task has dealt with."""
        return [self.number, *sorted(self._marked[self.number])]

    def open_at(self, bookmark: Sequence[int]) -> None:
        self.number = bookmark[0] and min(bookmark[0], len(self.parts) - 1)
        """The page that is open. The tasks of those before it count as done."""
        self._marked = defaultdict[int, set[int]](set)
        """By page, the spots that its task has dealt with."""
        self._pivot = self._slider = float(self._picture.spots[0].place)
        """The slider is not told of its own moves, since a late answer would pull it back."""
        self._wrong: Label | None = None
        self._size, self._draws = 0, 0
        if marked := set(bookmark[1:]):
            self._marked[self.number] = marked & self._wanted(task := self.parts[self.number].task)
            if isinstance(task, Balance):
                self._pivot = self._slider = float(self._picture.lesson.value())

    @cached_property
    def parts(self) -> list[Part]:
        parts: list[Part] = []
        for part in self._picture.lesson.explained:
            if not isinstance(part, Task):
                parts += [] if part == self._picture.figure else [Part(part)]
            elif parts and parts[-1].task is None:
                parts[-1] = parts[-1]._replace(task=part)
            else:
                parts.append(Part(None, part))
        return parts

    def _wanted(self, task: Task | None) -> set[int]:
        spots = enumerate(self._picture.spots)
        if task is None or isinstance(task, Resample):
            return set()
        return {n for n, spot in spots if not isinstance(task, Mark) or task.test(spot)}

    def _is_done(self, number: int) -> bool:
        return self._marked[number] >= self._wanted(self.parts[number].task)

    # What pupils do

    def turn_to(self, number: int) -> None:
        self.number, self._wrong = max(0, min(number, len(self.parts) - 1)), None
        self._slider = self._pivot

    def on_part(self, number: int) -> None:
        self.turn_to(number)
        self._page.cue(cues.focus("explained"))
        self.handled()

    def on_spot(self, number: int, tapped: int) -> None:
        task, spots = self.parts[number].task, self._picture.spots
        meant = set(range(tapped + 1)) if isinstance(task, Follow) else {tapped}
        if isinstance(task, Mark) and task.alike:
            meant = {n for n, spot in enumerate(spots) if spot.label == spots[tapped].label}
        right = meant & self._wanted(task)
        self._marked[number] |= right
        self._wrong = None if right else spots[tapped].label
        self._tell()

    def on_show_me(self, number: int) -> None:
        self._marked[number], self._wrong = self._wanted(task := self.parts[number].task), None
        if isinstance(task, Balance):
            self._pivot = self._slider = float(self._picture.lesson.value())
        self._tell()

    def on_pivot(self, number: int, value: str) -> None:
        self._pivot = float(value)
        self._marked[number].clear()
        if abs(self._pivot - self._picture.lesson.value()) < NEAR_ENOUGH:
            self._marked[number] = self._wanted(self.parts[number].task)
        self._tell()

    def on_resample(self, size: int) -> None:
        self._size, self._draws = size, self._draws + 1
        self._tell()

    def _tell(self) -> None:
        if status := self._status():
            announce(self._page, status)
        self.handled()

    def _status(self) -> Text | None:
        task, count = self.parts[self.number].task, len(self._marked[self.number])
        is_done, figure = self._is_done(self.number), self._picture.figure
        if isinstance(task, Resample):
            return charts.passing(task, self._size, self._draws)
        if isinstance(task, Balance):
            said = BALANCES if is_done else TIPS[self._pivot < self._picture.lesson.value()]
            return said(value=decimal(self._pivot))
        if self._wrong is not None:
            return NOT_THAT(label=self._wrong)
        if isinstance(task, Follow) and count and isinstance(figure, Tree):
            return words.LABELLED(label=self._picture.spots[count - 1].name, value=figure.working(count - 1))
        return (ALL_FOUND if is_done else SO_FAR)(count=count) if count and isinstance(task, Mark) else None

    # Drawing

    def _handling(self) -> tuple[Handling, list[Node]]:
        """What the tasks so far have done to the picture, and the key to its marks."""
        done, keys, spots = Handling(arrows=self._has_arrows), [], self._picture.spots
        for number, (_, task) in enumerate(self.parts[: self.number + 1]):
            is_open = number == self.number
            marked = self._marked[number] if is_open else self._wanted(task)
            if is_open and isinstance(task, Mark | Follow):
                done.asking = number
            if isinstance(task, Mark):
                for spot in marked:
                    done.marks.setdefault(spot, []).append((task.look, task.name))
                named = words.LABELLED(label=task.name, value=len(marked))
                keys.append(h("span", h("i", class_=["spot", task.look]), named))
            elif isinstance(task, Follow):
                done.followed = len(marked)
            elif isinstance(task, Stack) and marked:
                done.bars = _bars(task, spots)
            elif isinstance(task, Balance):
                done.pivot = self._pivot if is_open else float(self._picture.lesson.value())
        return done, keys

    def picture(self, sample: Sample, beside: Reference | None) -> list[Node]:
        for _, task in self.parts[: self.number + 1]:
            if isinstance(task, Resample):
                claimed = self._picture.lesson.value(self._picture.lesson.claimed())
                return charts.samples(
                    task, self._size, self._draws, claimed, self._picture.lesson.claim_label
                )
        handling, keys = self._handling()
        if handling.bars and handling.pivot is None and sample.trials:
            keys.append(h("small", UNDER_BARS))
        return [h("p", keys, class_="marks"), self._picture.draw(sample, beside, handling=handling)]

    def words(self) -> Node:
        """The open page's paragraph or figure, and its task."""
        shown, task = self.parts[self.number]
        drawn = h("p", shown) if isinstance(shown, Text) else shown and shown.draw()
        asked = task and h("div", self._task(task), class_="task")
        return h("div", drawn, asked, id="explained", tabindex=-1, class_="stack", key=self.number)

    def _task(self, task: Task) -> list[Any]:
        is_done, spots = self._is_done(self.number), self._picture.spots
        if isinstance(task, Stack):
            return [button(task.ask, "show_me", self.number, aria_disabled=is_done, class_="primary")]
        tools: Any = button(SHOW_ME, "show_me", self.number, aria_disabled=is_done)
        if isinstance(task, Resample):
            size = charts.size_of(task, self._size)
            sizes = controls.segments(SAMPLE_SIZE, {n: f"{n:,}" for n in task.sizes}, size, "resample")
            tools = [sizes, button(NEW_SAMPLES, "resample", size)]
        elif isinstance(task, Balance):
            ends = {
                "min": spots[0].place,
                "max": spots[-1].place,
                "step": 0.1,
                "value": round(self._slider, 1),
            }
            send = message("pivot", self.number)
            tools = [
                h("input", type="range", aria_label=task.ask, data_send=send, data_live=True, **ends),
                tools,
            ]
        status = h(
            "p", self._status(), class_=["status", is_done and not isinstance(task, Resample) and "done"]
        )
        return [h("p", task.ask, class_="ask"), h("div", tools, class_="row"), status]

    def buttons(self) -> Node:
        """The ways to the pages before and after."""
        number, count = self.number, len(self.parts)
        look = [self._is_done(number) and "primary"]
        return h(
            "div",
            button(icon("back"), "part", number - 1, aria_label=GO_BACK, aria_disabled=not number),
            h("small", words.PAGE_OF(page=number + 1, pages=count)),
            button(
                [GO_ON, icon("forward")], "part", number + 1, aria_disabled=number == count - 1, class_=look
            ),
            class_="row spread",
        )


def _bars(task: Stack, spots: Sequence[Spot]) -> dict[Label, list[int]]:
    left = [(number, spot) for number, spot in enumerate(spots) if not spot.gone]
    if task.bars is None:
        return {one.label: [n for n, spot in left if spot.label == one.label] for _, one in left}
    return {name: [n for n, spot in left if test(spot)] for name, test in task.bars.items()}
