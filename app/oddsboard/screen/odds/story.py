"""A game's review as it is being worked out, for the review's dialog and for endings."""

from __future__ import annotations

from collections import Counter
from dataclasses import replace
from typing import Any

from oddsboard.engine.drivers import Driver
from oddsboard.engine.model import Model
from oddsboard.engine.text import Text
from oddsboard.odds.outlook import GAME_STEPS, GAMES, Outlook
from oddsboard.odds.review.report import Review
from oddsboard.odds.review.reviewing import Reviewing
from oddsboard.odds.work import Work
from oddsboard.screen.odds import words
from oddsboard.screen.odds.dialogs import progress
from oddsboard.screen.odds.pictures import seat_label
from oddsboard.screen.odds.views import Views
from oddsboard_widgets.figures import percent
from oddsboard_widgets.html import Node, h
from oddsboard_widgets.pieces import seat_style

WON_FROM = Text("{name} won from {chance}.", "{name:이/가} 승률 {chance}에서 역전했어요.")
LOST_FROM = Text("{name} lost from {chance}.", "{name:이/가} 승률 {chance}에서 놓쳤어요.")
ACCURACY = Text("accuracy", "정확도")
LUCK = Text("Luck {points}", "운 {points}")
FAULTS = {
    "blunder": Text("{count} {count:blunder|blunders}", "큰 실수 {count}번"),
    "mistake": Text("{count} {count:mistake|mistakes}", "실수 {count}번"),
    "inaccuracy": Text("{count} {count:inaccuracy|inaccuracies}", "아쉬운 수 {count}번"),
}
FAULTLESS = Text("No fault in {count} {count:decision|decisions}", "선택 {count}번에 실수 없음")
NO_CHOICE = Text("Had no choice to make", "선택할 일이 없었어요")
SECRET = Text("Decisions are secret", "선택은 비밀이에요")

A_COMEBACK, A_LEAD = 0.85, 0.6
"""A winner came back from below this share of their first chance. A loser threw away more than this chance."""


class Story:
    """The review of a game's first steps, as its reader saw them. Each decision is weighed by what its seat knew.

    Other seats' views stay shut until the end, if they hold secrets.
    """

    def __init__(self, views: Views, driver: Driver, reader: int | None, count: int) -> None:
        self.views, self.count, self._shown = views, count, views.of(reader)
        self._last = self._shown.feed[count]
        self.is_over = self._last.known.result is not None
        self.seats = range(len(views.setup.seats))
        self.weighed = [
            seat
            for seat in self.seats
            if not views.odds.has_secrets or (driver.knows(seat) and (self.is_over or seat == reader))
        ]
        people = {seat: views.of(seat) for seat in self.weighed if seat in views.setup.people}
        self._reviewing = Reviewing(self._shown, people, count)
        self._waiting = [seat for seat in self.weighed if seat not in people]
        """The computers whose decisions are still to be weighed."""
        self.reviews: dict[int, Review] = {}
        self.best_line: Text | None = None
        """What is most worth telling of a finished game."""
        self._work, self._computers_work = self._reviewing_people(), self._reviewing_computers()

    @property
    def stands(self) -> bool:
        """Whether none of its steps has been taken back."""
        return self.count <= self._shown.feed.count and self._shown.feed[self.count] is self._last

    @property
    def is_ready(self) -> bool:
        return bool(self.reviews)

    @property
    def progress(self) -> float:
        return self._reviewing.progress

    @property
    def turns(self) -> list[Outlook]:
        """The position at the start of each turn, and the last one. It is empty at first."""
        points = self._reviewing.points
        starts = {point.known.turns: point for point in reversed(points[:-1])}
        return [*reversed(starts.values()), *points[-1:]]

    def of(self, seat: int) -> Review:
        return self.reviews[seat]

    def is_waiting(self, seat: int) -> bool:
        """Whether this seat's decisions are still to be weighed."""
        return not self.is_ready or seat in self._waiting

    def working(self, with_computers: bool = False) -> Work[None]:
        """Until it `is_ready`, or on until the computers have an accuracy too. Any number of jobs can share it."""
        for work in (self._work, self._computers_work) if with_computers else (self._work,):
            for _ in work:
                yield  # `yield from` would close it when this job is dropped

    def _reviewing_people(self) -> Work[None]:
        yield from self.views.catching_up()
        yield from self._reviewing.working()
        self.best_line = yield from self._finding_best_line()
        reviews = {}
        for seat in self.seats:
            reviews[seat] = self._reviewing.of(seat)
            yield
        self.reviews = reviews

    def _reviewing_computers(self) -> Work[None]:
        """A computer's choices count as luck for the others, so they change nobody's figures."""
        for seat in list(self._waiting):
            own = Reviewing(self._shown, {seat: self.views.of(seat)}, self.count)
            yield from own.working()
            review = own.of(seat)
            self.reviews[seat] = replace(self.reviews[seat], moves=review.moves, accuracy=review.accuracy)
            self._waiting.remove(seat)

    def _finding_best_line(self) -> Work[Text | None]:
        result, turns = self._last.known.result, self.turns[:-1]
        if result is None or not turns:
            return None
        pick, seats = (min, result.winners) if result.winners else (max, self.seats)
        moments = ((point, seat) for point in turns for seat in seats)
        point, seat = pick(moments, key=lambda moment: moment[0].of(moment[1]).value)
        if not point.judged:  # the most extreme of many counts is too extreme, until it rests on more games
            yield from point.sampling(GAMES, GAME_STEPS)
        chance = point.of(seat).value
        stands_out = chance < A_COMEBACK * turns[0].of(seat).value if result.winners else chance > A_LEAD
        said = {"name": self.views.setup.names[seat], "chance": percent(min(max(chance, 0.001), 0.999), 0)}
        return (WON_FROM if result.winners else LOST_FROM)(**said) if stands_out else None

    def summary(self, seat: int, title: Any = None, more: Any = None) -> Node:
        """One seat's accuracy, faults and luck, on a card. `more` is markup for its end."""
        review = self.reviews.get(seat)
        parts: list[Any]
        if review is None or self.is_waiting(seat):
            parts = [progress(words.WAITING, None if review else round(self.progress, 2))]
        elif review.accuracy is None:
            parts = [h("span", NO_CHOICE if seat in self.weighed else SECRET)]
        else:
            counts = Counter(move.grade for move in review.faults)
            faults = [said(count=counts[grade]) for grade, said in FAULTS.items() if counts[grade]]
            accuracy = h("span", h("b", percent(review.accuracy, 0)), " ", ACCURACY, class_="accuracy")
            parts = [accuracy, (h("span", line) for line in faults or [FAULTLESS(count=len(review.moves))])]
        luck = review and h("span", LUCK(points=review.change(review.luck)))
        name = h("b", title or seat_label(seat, self.views.setup.names))
        return h("div", name, parts, luck, more, class_="card summary", style=seat_style(seat))


def story_of(game: Model) -> Story:
    """The review of a game that is on no screen, as its one person saw it, or else the spectator."""
    people = game.driver.setup.people
    return Story(Views(game.feed), game.driver, min(people) if len(people) == 1 else None, game.driver.count)
