"""Two settings for one decision: pay, or compare your card with one that you cannot see."""

from __future__ import annotations

from random import Random
from typing import Any

from oddsboard.classroom.lesson import Lesson
from oddsboard.game import Game
from oddsboard.odds import Distribution

WIN, TIE, LOSE = range(3)
"""How many tolls each result costs."""


class Knives:
    """City: a duel of knives, after two other players' knives were seen."""

    _HANDS = ([3], [4], [0], [1])
    _LAND = 15

    def __init__(self, lesson: Lesson) -> None:
        self._lesson = lesson
        self.game = self._position(known=[0, 1])
        whole: Any = self.game.whole_state()
        self._view = whole.seen_by(0)
        edition = self._view.table.edition
        self.numbers = [knife.damage for knife in edition.weapons[: edition.knives]]
        self.mine = self._view.hands[0][0]
        self.toll: int = self._view.toll(self._LAND)
        self.before = self._unseen(self._position(known=[]).whole_state().seen_by(0))
        self.now = self._unseen(self._view)

    def _position(self, known: list[int]) -> Game:
        place = {"places": [self._LAND - 5, 0, 0, 0], "lands": [[self._LAND, 1, 1]]}
        return self._lesson.the_city("Roll", (2, 3), hands=self._HANDS, known=known, **place)

    @staticmethod
    def _unseen(view: Any) -> Distribution[int]:
        return Distribution.uniform(view.unseen(1)[0])

    def draw(self, rng: Random) -> int:
        return int(self._view.redeal(rng).hands[1][0])

    def result(self, card: int) -> int:
        state = self._view.copy()
        state.hands[1] = (card,)
        state.apply(next(action for action in state.actions() if action.token == "Duel"))
        return int((self._view.cash[0] - state.cash[0]) // self.toll)


class Cards:
    """Jumanji: the higher secret number wins, after many low cards have gone from the pile."""

    toll = 6
    _GONE = 11

    def __init__(self, lesson: Lesson) -> None:
        from oddsboard.jumanji import odds

        self.numbers = [card.number for card in lesson.jumanji(2).view().edition.cards]
        self.mine = self.numbers.index(3)
        low = [card for card, number in enumerate(self.numbers) if number < 3][: self._GONE]
        self.game = lesson.jumanji(2, "Roll", 3, discards=[self.mine, *low])
        states: list[Any] = [
            game.whole_state() for game in (lesson.jumanji(2, discards=[self.mine]), self.game)
        ]
        self.before, self.now = map(odds.next_card, states)
        self._state = states[1]

    def draw(self, rng: Random) -> int:
        return int(self._state.outcome(rng.random()))

    def result(self, card: int) -> int:
        mine, theirs = self.numbers[self.mine], self.numbers[card]
        return WIN if mine > theirs else TIE if mine == theirs else LOSE
