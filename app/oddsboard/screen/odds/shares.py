"""Luck against choice: how each seat's chance to win got from its start to the result."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from oddsboard.engine.model import Feed
from oddsboard.engine.spec import Setup
from oddsboard.engine.text import Text
from oddsboard.odds.estimate import Z95, Average
from oddsboard.odds.figures import fixed, nearest, percent, signed
from oddsboard.odds.learned.judge import Judge
from oddsboard.odds.review.choices import Choices
from oddsboard.odds.review.timeline import Point
from oddsboard.odds.work import Work
from oddsboard.screen.odds.dialogs import progress
from oddsboard.screen.odds.pictures import seat_label
from oddsboard.screen.odds.words import WAITING, WHO
from oddsboard_widgets.controls import table
from oddsboard_widgets.html import Node, h

SHARPENING = Text("A first, rough answer. Sampling more…", "먼저 어림한 값이에요. 더 모의실험하는 중…")
SHARES_CAPTION = Text(
    "In percentage points. A row adds up to about 100 for a winner, and otherwise to 0.",
    "단위는 %포인트예요. 한 줄을 더하면 이긴 사람은 약 100, 나머지는 약 0이 돼요.",
)
START = Text("Start", "처음")
OWN_CHOICES = Text("Own choices", "내 선택")
OTHERS_CHOICES = Text("Others' choices", "남의 선택")
LUCK = Text("Luck", "운")
CHOICES_UNCLEAR = Text(
    "{name} did not do what a steady player does in {departures} of {choices} {choices:choice|choices}. "
    "The difference is too small to measure.",
    "{name:은/는} {choices}번의 선택 가운데 {departures}번을 보통 수준의 컴퓨터와 다르게 두었어요. "
    "그 차이는 너무 작아 잴 수 없어요.",
)
CHOICES_HELPED = Text(
    "{name} did not do what a steady player does in {departures} of {choices} {choices:choice|choices}, "
    "and gained about {points} points by it.",
    "{name:은/는} {choices}번의 선택 가운데 {departures}번을 보통 수준의 컴퓨터와 다르게 두어 약 "
    "{points}%포인트를 얻었어요.",
)
CHOICES_HURT = Text(
    "{name} did not do what a steady player does in {departures} of {choices} {choices:choice|choices}, "
    "and lost about {points} points by it.",
    "{name:은/는} {choices}번의 선택 가운데 {departures}번을 보통 수준의 컴퓨터와 다르게 두어 약 "
    "{points}%포인트를 잃었어요.",
)
LUCK_GAVE = Text(
    "{chose} Luck gave about {points} points.", "{chose} 운으로는 약 {points}%포인트를 얻었어요."
)
LUCK_TOOK = Text(
    "{chose} Luck took about {points} points.", "{chose} 운으로는 약 {points}%포인트를 잃었어요."
)
CHOICES_HELP = Text(
    "Sampled. A choice counts for what it changed, against the move of a steady computer player. "
    "Luck is all the rest: dice, cards, and the picks of easy computer players.",
    "모의실험한 값이에요. 선택은 보통 수준의 컴퓨터의 수와 견주어 달라진 만큼만 셌어요. "
    "나머지는 모두 운이에요. 주사위와 카드, "
    "쉬움 수준의 컴퓨터가 여기에 들어요.",
)
CHOICES_SAMPLED = Text(
    "Each was played out both ways {pairs:,} times, and ± gives the 95% interval.",
    "선택마다 두 가지로 {pairs:,}번씩 끝까지 해 보았고, ±는 95% 구간이에요.",
)
CHOICES_JUDGED = Text(
    "Each was played both ways {pairs:,} times for {turns} more turns, and the expert then guessed each player's "
    "chance. ± gives the 95% interval of the sampling, and leaves out any error in those guesses.",
    "선택마다 두 가지로 {pairs:,}번씩 {turns}차례를 더 해 본 뒤, 고수가 저마다의 승률을 어림했어요. "
    "±는 모의실험의 95% 구간이며, 어림 자체의 오차는 들어 있지 않아요.",
)


class Shares:
    """The review's table of what luck and choices did for each seat.

    points: the chart's, of which the first and the last must be sampled before this works.
    """

    def __init__(
        self, setup: Setup, feeds: Sequence[Feed], judge: Judge | None, points: Sequence[Point]
    ) -> None:
        self._names, self._judge, self._points = setup.names, judge, points
        self._choices = Choices(setup, feeds, judge)
        self._drawn = [progress(WAITING)]

    def working(self) -> Work[None]:
        yield from self._choices.weighing()
        self._drawn = [*self._figures(), progress(SHARPENING)]
        yield from self._choices.sharpening()
        self._drawn = self._figures()

    def draw(self) -> list[Node]:
        return self._drawn

    def _figures(self) -> list[Node]:
        choices, rows, sentences = self._choices, [], []
        for seat, name in enumerate(self._names):
            share = choices.share(seat)
            start, end = (point.chances.of(seat).value for point in (self._points[0], self._points[-1]))
            luck = end - start - share.own.value - share.others.value
            figures = _points(share.own), _points(share.others), signed(100 * luck, 0)
            rows.append((seat_label(seat, self._names), percent(start, 0), *figures))
            if share.departures:
                sentences.append(h("p", _verdict(choices, seat, name, luck)))
        columns = WHO, START, OWN_CHOICES, OTHERS_CHOICES, LUCK
        tried = CHOICES_SAMPLED(pairs=choices.pairs)
        if self._judge:
            tried = CHOICES_JUDGED(pairs=choices.pairs, turns=self._judge.turns)
        method = CHOICES_HELP, choices.pairs > 0 and (" ", tried)
        return [*sentences, table(SHARES_CAPTION, columns, rows), h("p", h("small", method))]


def _points(gain: Average) -> Any:
    return signed(100 * gain.value, 0), gain.error > 0 and h("small", f" ±{fixed(100 * Z95 * gain.error, 0)}")


def _verdict(choices: Choices, seat: int, name: Text, luck: float) -> Text:
    share = choices.share(seat)
    if not share.is_clear:
        sentence = CHOICES_UNCLEAR
    else:
        sentence = CHOICES_HELPED if share.own.value > 0 else CHOICES_HURT
    points = nearest(abs(100 * share.own.value))
    chose = sentence(name=name, choices=share.choices, departures=share.departures, points=points)
    return (LUCK_GAVE if luck >= 0 else LUCK_TOOK)(chose=chose, points=nearest(abs(100 * luck)))
