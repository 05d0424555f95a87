"""After the small board that can be solved, the real one, which can only be sampled."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction

from oddsboard.classroom import words
from oddsboard.classroom.lesson import Lesson, verdict_on
from oddsboard.classroom.tally import TrialTally
from oddsboard.engine.players import Bot
from oddsboard.engine.text import Text
from oddsboard_widgets import controls
from oddsboard_widgets.figures import percent
from oddsboard_widgets.html import Node, button, h

SEQUEL = Text("And on the real board?", "진짜 게임판에서는?")
SEQUEL_HOW = Text(
    "With {seats} players on the full board there are too many positions to solve, so a sample is all that anyone has. Equal shares would be {share} each.",
    "{seats}명이 하는 진짜 게임판은 경우가 너무 많아 정확히 풀 수 없으니 표본에 기댈 수밖에 없습니다. 승률이 같다면 각자 {share}입니다.",
)
SEQUEL_RUN = Text("Simulate {games} games", "{games}판 모의실험하기")
GAMES_WON = Text("{games:,} games that somebody won", "승자가 나온 {games:,}판")
ORDER = Text("Order of play", "순서")
SEAT = Text("Player {number}", "{number}번째")
WINS = Text("Wins", "승리")
INTERVAL = Text("95% interval", "95% 신뢰구간")

GAMES = 500


class Sequel:
    def __init__(self, lesson: Lesson) -> None:
        self._game = lesson.sequel()
        self._wins: Counter[int] = Counter()

    def sample(self) -> Iterator[None]:
        from oddsboard.simulation import simulating

        assert self._game is not None
        before = self._wins
        for runs in simulating(self._game, [Bot("steady")] * len(self._game.names), games=GAMES):
            self._wins = before + Counter(dict(enumerate(runs.wins)))
            yield

    def draw(self, running: bool) -> Node | None:
        if self._game is None:
            return None
        seats, won = len(self._game.names), self._wins.total()
        shares = [TrialTally(won, self._wins[seat]) for seat in range(seats)]
        rows = (
            [
                SEAT(number=n),
                f"{tally.hits:,}",
                percent(tally.mean),
                " – ".join(map(percent, tally.interval or ())),
            ]
            for n, tally in enumerate(shares, 1)
        )
        columns = [ORDER, WINS, words.OBSERVED, INTERVAL]
        verdict = won and words.LABELLED(
            label=SEAT(number=1), value=verdict_on(Fraction(1, seats), shares[0])
        )
        return h(
            "div",
            h("h3", SEQUEL),
            h("p", SEQUEL_HOW(seats=seats, share=percent(1 / seats))),
            h("div", button(SEQUEL_RUN(games=GAMES), "sequel", aria_disabled=running), class_="row"),
            controls.table(GAMES_WON(games=won), columns, rows) if won else None,
            h("p", verdict, class_="verdict") if won else None,
            class_="stack prose",
        )
