""" "Try it again": the board goes back to each of a player's faults in turn, and they look for a better move."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from oddsboard.engine.moves import Action
from oddsboard.engine.text import Text
from oddsboard.odds.outlook import Outlook
from oddsboard.odds.review.moves import GRADES, Move, graded
from oddsboard.screen.odds import words
from oddsboard.screen.odds.views import Views, on_a_choice
from oddsboard.screen.playback import Playback
from oddsboard.screen.replay import PLAY_ON
from oddsboard_widgets.html import Node, button, h

TRY_AGAIN = Text("Try it again", "다시 해 보기")
WHICH = Text("{number} of {count}", "{count}개 중 {number}번째")
PLAYED = Text("{name} chose “{move}”.", "{name}의 선택: ‘{move}’.")
FIND_BETTER = Text("Find a better move.", "더 좋은 수를 찾아보세요.")
NOT_THAT = Text("“{move}”: try another.", "‘{move}’: 다른 수를 찾아보세요.")
FOUND = Text("“{move}”: well found!", "‘{move}’: 잘 찾았어요!")
ANSWER = Text("Show the answer", "정답 보기")
NEXT = Text("Next", "다음")
BACK = Text("Back to the review", "돌아보기로 가기")


class Retry:
    """It stands in place of the replay bar, and changes nothing in the game."""

    def __init__(self, playback: Playback[Any], views: Views) -> None:
        self._playback, self._views = playback, views
        self._moves: Sequence[Move] = ()
        self._seat = self._place = 0
        self._guess: Move | None = None
        self._is_answered = False

    @property
    def is_open(self) -> bool:
        return bool(self._moves)

    @property
    def _before(self) -> Outlook:
        return self._views.of(self._seat).at(self._moves[self._place].step - 1)

    def begin(self, seat: int, moves: Sequence[Move], place: int = 0) -> None:
        """A move that was no fault is shown with its answer."""
        if place < len(moves):
            self._playback.replaying, self._playback.rolling = True, False
            self._playback.jump(moves[place].step - 1)
            self._playback.look_as(self._views.of(seat).feed.seat)
            self._seat, self._moves, self._place = seat, moves, place
            self._guess, self._is_answered = None, not moves[place].is_fault

    def end(self) -> None:
        self._moves = ()

    def on_guess(self, step: int, token: str | None) -> None:
        """None gives up."""
        if self.is_open and step == self._moves[self._place].step and not self._is_answered:
            action = next((action for action in self._before.choices if action.token == token), None)
            self._guess = None if action is None else graded(self._before, action)
            self._is_answered = self._guess is None or not self._guess.is_fault

    def on_next_fault(self, place: int) -> None:
        self.begin(self._seat, self._moves, place)

    def draw(self) -> Node:
        before, move, count = self._before, self._moves[self._place], len(self._moves)
        choices, has_more = before.choices, self._place + 1 < count

        def offer(action: Action) -> Node:
            figure = self._is_answered and h("small", on_a_choice(before, choices[action]), class_="after")
            look = ["offer", self._is_answered and action == move.best and "primary"]
            label = h("span", self._say(action), class_="label"), figure
            return button(label, "guess", move.step, action.token, class_=look, key=action.token)

        actions = list(before.update.actions)
        if self._is_answered and len(actions) > 3:  # too many to see at once
            actions.sort(key=lambda action: (action != move.best, -float(choices.get(action, 0))))
        which = count > 1 and (WHICH(number=self._place + 1, count=count), " · ")
        played = PLAYED(name=self._playback.names[self._seat], move=self._say(move.action))
        if self._is_answered:
            way_on = self._playback.may_fork and button(PLAY_ON, "play_from", move.step - 1, key="fork")
        else:
            way_on = button(ANSWER, "guess", move.step, None, key="answer", data_autofocus=True)
        ways = (
            way_on,
            has_more and button(NEXT, "next_fault", self._place + 1, key=self._place, data_autofocus=True),
            button(BACK, "odds", "review", data_autofocus=True),
        )
        return h(
            "div",
            h("p", h("b", which, words.TURN(turn=move.turn)), " ", played, " ", grade_tag(move.grade)),
            h("p", self._answer(), role="status"),
            h("div", map(offer, actions if choices else ()), class_="guesses", key=self._is_answered),
            h("div", ways, class_="row"),
            role="group",
            aria_label=TRY_AGAIN,
            class_="replay retry",
        )

    def _answer(self) -> Any:
        if (guess := self._guess) is None:
            return self._views.knowledge(self._before) if self._is_answered else FIND_BETTER
        said = (NOT_THAT if guess.is_fault else FOUND)(move=self._say(guess.action))
        return grade_tag(guess.grade), " ", said

    def _say(self, action: Action) -> Text:
        return self._playback.wording.move(self._before.known, action)


def grade_tag(grade: str) -> Node:
    return h("span", GRADES[grade], class_=["tag", grade])
