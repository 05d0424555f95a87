"""The lesson's position on the game's own board, where a trial rolls its dice and moves its pawns."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from random import Random
from typing import Any

from oddsboard.classroom import words
from oddsboard.classroom.labels import emblem
from oddsboard.classroom.lesson import Lesson, Trial
from oddsboard.classroom.pictures import colours
from oddsboard.engine.text import Text
from oddsboard.screen.look import position_of
from oddsboard.screen.settings import SPEEDS
from oddsboard_widgets.board_picture import between, hopping_time
from oddsboard_widgets.components.board import Board
from oddsboard_widgets.html import Node, h
from oddsboard_widgets.icons import icon
from oddsboard_widgets.page import Cue, Page

LATEST_OUTCOMES = Text("The latest outcomes, newest first", "최근 결과(새것부터)")

Script = Iterator[tuple[float, Sequence[Cue]]]
"""It changes the scene, and then yields how many milliseconds that stays, and what the browser does meanwhile."""

TUMBLE, NEXT_DIE, HOP, REST, QUICK = 650, 160, 130, 250, 260
SLOW_THROWS = 4
"""A trial hurries after so many throws."""
MOST_PIECES = 12


class Scene:
    """The board and dice of a lesson, which play one script at a time.

    Its page passes `on_played` on to `advance`. Each frame is drawn only when the one before is over.
    """

    def __init__(self, page: Page, lesson: Lesson, settings: Any) -> None:
        self._page, self._lesson, self._settings = page, lesson, settings
        game = lesson.game()
        self._setup, self._board = game and game.driver.setup, Board()
        self._state = self._before = lesson.start
        """Where the latest throw left the game, and where it found it."""
        self._thrown: list[list[Node]] = []
        self._trials, self._hurried = 0, False
        self._script: Script | None = None
        self._on_board: tuple[Any, str] | None = None
        """The state that the board shows, and its language."""

    @property
    def playing(self) -> bool:
        return self._script is not None

    def play(self, script: Script) -> None:
        """Start this script, unless one is playing."""
        if self._script is None:
            self._script = script
            self.advance()

    def advance(self) -> None:
        if beat := next(self._script or iter(()), None):
            self._page.frame(*beat)
        else:
            self._script = None

    def reset(self) -> None:
        """Stop, and go back to the position of the question."""
        if self._script is not None:
            self._page.cut()
        self._script, self._thrown = None, []
        self._state = self._before = self._lesson.start

    def rest_after(self, throws: Sequence[Any]) -> None:
        """Show where real dice have left the pawns."""
        self.reset()
        for throw in throws:
            self._apply(throw)

    def _apply(self, throw: Any) -> None:
        self._before, self._state = self._state, self._lesson.after(self._state, throw)

    def showing(self, trial: Trial, quickly: bool) -> Script:
        """One trial from the position of the question: throw by throw or, quickly, all at once."""
        lesson, rng = self._lesson, Random(self._trials)
        self._thrown, self._trials = [], self._trials + 1
        self._state = self._before = lesson.start
        for number, throw in enumerate(trial.throws):
            self._hurried = quickly or number >= SLOW_THROWS
            self._thrown.append(lesson.pieces(throw, rng))
            if not self._hurried:
                yield TUMBLE + NEXT_DIE * min(len(self._thrown[-1]) - 1, MOST_PIECES), ()
            self._apply(throw)
            if not quickly:
                yield self._walk(), ()
        if quickly:
            self._set_board(lesson.start, pace=0)
            yield self._walk(), ()

    def _walk(self) -> float:
        """Send the pawns to where the throws have left them. It gives the milliseconds that this takes."""
        before = self._board.pawns
        self._set_board(self._state, QUICK / 11 if self._hurried else HOP)
        ways = (
            (before[name].space, pawn.space) for name, pawn in self._board.pawns.items() if name in before
        )
        hops = [len(between(self._board.paths, start, end)) + 1 for start, end in ways if start != end]
        return QUICK if self._hurried else REST + (hopping_time(max(hops), HOP) if hops else 0)

    def _set_board(self, state: Any, pace: float) -> None:
        language = self._page.language
        if self._setup and not (
            self._on_board and self._on_board[0] is state and self._on_board[1] == language
        ):
            shown = state.copy()  # the turn is still drawn as that of the throw
            shown.current, shown.phase = self._before.current, self._before.phase
            self._board.param.update(position_of(self._setup, shown, language)._asdict(), pace=pace)
            self._on_board = state, language

    def draw(self, outcomes: Iterable[int], count: int) -> Node:
        """The board, the dice of the latest trial, and a strip of the latest of `count` outcomes."""
        speed = SPEEDS[self._settings.speed]
        return h(
            "div",
            h("div", self._picture(), role="img", aria_label=words.THE_POSITION, class_="position"),
            h(
                "div",
                self._dice() or icon("die"),
                aria_hidden=True,
                class_="tray",
                style=f"--speed: {speed * (3 if self._hurried else 1)}",
            ),
            self._strip(list(outcomes), count),
            data_speed=speed,
            class_="lesson-scene",
            style=colours.OBSERVED.style,
            key="scene",
        )

    def _picture(self) -> Node:
        if self._setup is None:
            return emblem(self._lesson.tiles)
        self._set_board(self._state, pace=0)
        return h("div", self._board.drawn(), inert=True)

    def _dice(self) -> list[Node]:
        """The latest throws that fit."""
        shown: list[Node] = []
        room = MOST_PIECES
        for number, thrown in reversed(list(enumerate(self._thrown))):
            if (shown and len(thrown) > room) or len(shown) == MOST_PIECES // 2:
                break
            room -= len(thrown)
            pieces = (h("span", piece, style=f"--nth: {n}") for n, piece in enumerate(thrown[-MOST_PIECES:]))
            shown.insert(
                0,
                h(
                    "span",
                    pieces,
                    key=f"{self._trials} {number}",
                    style=f"--pieces: {min(len(thrown), MOST_PIECES)}",
                ),
            )
        return shown

    def _strip(self, outcomes: Sequence[int], count: int) -> Node:
        """The newest comes first."""
        lesson = self._lesson

        def chip(age: int, outcome: int) -> Node:
            label, hit = lesson.label(outcome), not lesson.about_an_average and lesson.score(outcome) > 0
            sign = label if isinstance(label, int) else "✓" if hit else "×"
            said = h("span", label, [", ", words.MARKED] if hit else None, class_="sr-only")
            return h("li", h("span", sign, aria_hidden=True), said, key=count - age, class_=[hit and "hit"])

        chips = (chip(age, outcome) for age, outcome in enumerate(reversed(outcomes)))
        return h("ol", chips, aria_label=LATEST_OUTCOMES, class_="strip")
