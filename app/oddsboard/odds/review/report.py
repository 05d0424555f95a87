"""What `game.review()` gives."""

from __future__ import annotations

from dataclasses import dataclass, field
from html import escape
from typing import TYPE_CHECKING, Any, cast

from oddsboard.engine.text import Text
from oddsboard.odds import display, words
from oddsboard.odds.outlook import Outlook
from oddsboard.odds.review.moves import GRADES, Move
from oddsboard_widgets.figures import fixed, percent, signed

if TYPE_CHECKING:
    from bokeh.models import Plot
    from pandas import DataFrame

TITLE = Text("{name}'s game", "{name}의 게임 복기")
ACCURACY = Text(
    "Accuracy {accuracy}, over {count} {count:decision|decisions}.",
    "선택 {count}번의 정확도는 {accuracy}입니다.",
)
NO_DECISIONS = Text("There was no decision to make.", "선택할 일이 없었습니다.")
LEDGER = Text(
    "From {start} to {end}: luck {luck}, own choices {choice}, others' choices {others} points.",
    "{start}에서 {end}까지: 운 {luck}, 내 선택 {choice}, 남의 선택 {others}포인트.",
)
COSTLIEST = Text("The moves that lost most", "가장 많이 잃은 수")
COLUMNS = (
    Text("Step", "수"),
    Text("Played", "둔 수"),
    Text("Best", "최선의 수"),
    Text("Points lost", "잃은 포인트"),
    Text("Grade", "평가"),
)
CHART_TITLE = Text("Chances to win, turn by turn", "차례마다 이길 확률")
TURNS_PLAYED = Text("Turns played", "지난 차례 수")

MOST_SHOWN = 8


@dataclass(frozen=True)
class Roll:
    """A throw of the dice, with all that chance then did before the next position that has a figure."""

    step: int
    turn: int
    seat: int
    """Who rolled."""
    luck: float
    """What it added for the seat that is reviewed."""
    before: Outlook = field(repr=False, compare=False)
    after: Outlook = field(repr=False, compare=False)


@dataclass(frozen=True, repr=False)
class Review:
    """One seat's game. `start + luck + choice + others` is `end`, which is 1 for a winner and 0 for a loser.

    Figures are chances from 0 to 1 or, in a game that is played for points, payoffs.
    """

    seat: int
    moves: tuple[Move, ...]
    """Each of its decisions."""
    rolls: tuple[Roll, ...]
    """Every seat's rolls."""
    start: float
    end: float
    choice: float
    """What its decisions added, beside the moves of `steady`."""
    others: float
    """The same, of the other people's decisions."""
    accuracy: float | None
    """From 0 to 1, which is the best move every time. None if it had no decision."""
    points: tuple[Outlook, ...] = field(compare=False)

    @property
    def luck(self) -> float:
        """The sum of the rolls' luck: all that the decisions do not explain."""
        return self.end - self.start - self.choice - self.others

    @property
    def faults(self) -> list[Move]:
        """Its inaccuracies, mistakes and blunders, in order."""
        return [move for move in self.moves if move.is_fault]

    def figure(self, worth: float) -> str:
        return fixed(worth, 2) if self.points[0].has_payoffs else percent(worth, 0)

    def change(self, gain: float) -> str:
        """In points: of payoff, or percentage points."""
        return signed(gain, 2) if self.points[0].has_payoffs else signed(100 * gain)

    def _summary(self) -> list[str]:
        changes = {name: self.change(getattr(self, name)) for name in ("luck", "choice", "others")}
        ledger = LEDGER(start=self.figure(self.start), end=self.figure(self.end), **changes)
        accuracy = ACCURACY(accuracy=percent(self.accuracy or 0, 0), count=len(self.moves))
        title = TITLE(name=self.points[0].setup.names[self.seat])
        return [str(line) for line in (title, accuracy if self.moves else NO_DECISIONS, ledger)]

    def _costliest(self) -> list[list[str]]:
        moves = sorted((move for move in self.moves if move.loss), key=lambda move: -move.loss)[:MOST_SHOWN]
        rows = [
            (move.step, move.action.token, move.best.token, self.change(move.loss)[1:], GRADES[move.grade])
            for move in moves
        ]
        return [[*map(str, row)] for row in (COLUMNS, *rows)] if rows else []

    def __repr__(self) -> str:
        return display.plain_text("\n".join(self._summary()), self._costliest())

    def _repr_html_(self) -> str:
        title, *lines = map(escape, self._summary())
        table = display.plain_html(str(COSTLIEST), rows) if (rows := self._costliest()) else ""
        return f"<p><b>{title}</b><br>{'<br>'.join(lines)}</p>{table}"

    def plot(self) -> Plot:
        """A Bokeh chart of every seat's chance to win through the game."""
        from oddsboard_widgets import plots
        from oddsboard_widgets.notebook import cell

        points = {point.known.turns: point for point in reversed(self.points)}
        turns, names = sorted(points), dict[int | None, Text](enumerate(self.points[0].setup.names))
        if any(point.of(None).value > 0.005 for point in self.points):
            names[None] = words.ALL_LOSE
        series = [
            plots.Series(str(name), [points[turn].of(seat).value for turn in turns], turns)
            for seat, name in names.items()
        ]
        plot: Any = plots.lines(series, title=str(CHART_TITLE), x_label=str(TURNS_PLAYED))
        cell.make_showable(plot, repr(self), self._repr_html_())
        return cast("Plot", plot)

    def to_frame(self) -> DataFrame:
        """A pandas table, with a row for each of the seat's decisions and for each roll."""
        rows: list[tuple[Any, ...]] = [
            (move.step, move.turn, self.seat, move.action.token, move.best.token, move.loss, move.grade, None)
            for move in self.moves
        ]
        rows += [(roll.step, roll.turn, roll.seat, None, None, None, None, roll.luck) for roll in self.rolls]
        columns = ["step", "turn", "seat", "action", "best", "loss", "grade", "luck"]
        return display.frame(sorted(rows, key=lambda row: row[0]), columns)
