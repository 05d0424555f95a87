"""A game solved in floating point: the chances from every position, and the best moves."""

from __future__ import annotations

import gc
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from math import ceil, log10
from typing import TYPE_CHECKING, Any, NamedTuple, cast

import numpy as np

from oddsboard.engine.errors import OddsboardError
from oddsboard.engine.model import Model, local
from oddsboard.engine.moves import Action
from oddsboard.engine.players import Bot, View
from oddsboard.engine.spec import Setup
from oddsboard.engine.state import Phase, Result, State, parts_of, turns_to_limit
from oddsboard.engine.text import Text
from oddsboard.odds import display, words
from oddsboard.odds.exact.explorer import Explorer
from oddsboard.odds.exact.graph import Floats, Graph, Wholes
from oddsboard.odds.exact.turns import TurnMatters
from oddsboard.odds.exact.values import CAN_STALL, Outlook, Solver
from oddsboard.odds.exact.walk import Lens
from oddsboard.odds.progress import watch
from oddsboard_widgets.figures import fixed, percent, signed

if TYPE_CHECKING:
    from pandas import DataFrame

WINS_COMPUTED = Text(
    "Chances to win (computed from {states:,} positions, to within {error})",
    "이길 확률(상태 {states:,}개로 계산, 오차 {error} 이하)",
)
MEAN_TURNS = Text("It lasts {turns} more turns on average.", "평균 {turns}차례 뒤에 끝납니다.")
NO_BEST = Text(
    'No seat was solved for its best play. Solve with play="best".',
    '최선의 수를 푼 자리가 없습니다. play="best"로 푸세요.',
)
SEAT_UNSOLVED = Text(
    "Seat {seat} was not solved for its best play.", "{seat}번 자리는 최선의 수를 풀지 않았습니다."
)
POSITION_UNSOLVED = Text(
    "This position cannot come about from the one that was solved, with those players. Solve from here instead.",
    "푼 상태에서 그 플레이어들이 두어서는 나올 수 없는 상태입니다. 이 상태에서 다시 푸세요.",
)
OTHER_TABLE = Text(
    "That game has other rules, another edition or another number of seats than the one that was solved.",
    "푼 게임과 규칙이나 에디션, 자리 수가 다른 게임입니다.",
)
NEEDS_SCIPY = Text(
    "matrix needs SciPy: pip install scipy", "matrix에는 SciPy가 필요합니다: pip install scipy"
)

MOST_STEPS_TO_KNOWN = 10_000
"""How far `at` plays on from a state between the solved positions, before it gives up."""


@dataclass(frozen=True)
class BestPlay:
    """The play that the solver found, as a `Bot`'s function."""

    explorer: Explorer[Any]
    choices: Wholes

    def __call__(self, view: View, actions: Sequence[Action]) -> Action:
        if len(actions) == 1:
            return actions[0]
        known: State = view.copy()
        if not self.explorer.options(known):
            raise OddsboardError(SEAT_UNSOLVED(seat=known.actor))
        if (number := self.explorer.number_of(known)) is None:
            raise OddsboardError(POSITION_UNSOLVED)
        return known.actions()[int(self.choices[number])]


class Figures(NamedTuple):
    """A chain's figures for each position, when so many turns are left before the limit."""

    wins: Floats
    """A row for each seat."""
    all_lose: float
    """In the first position."""
    payoffs: Floats | None
    error: float
    outlook: Outlook

    @property
    def worth(self) -> Floats:
        """What each seat plays for."""
        return self.wins if self.payoffs is None else self.payoffs


@dataclass(frozen=True, repr=False, eq=False)
class NumericSolution(display.Report):
    """A game's odds in floating point."""

    error: float
    """No chance here is further than this from the true one. For a payoff, multiply it by the largest payoff."""
    assumes: tuple[Text, ...]
    _setup: Setup
    _best: BestPlay
    _chain: Graph
    _figures: Figures

    @property
    def wins(self) -> tuple[float, ...]:
        """Each seat's chance to win. A shared win counts for each winner."""
        return tuple(self._figures.wins[:, 0].tolist())

    @property
    def all_lose(self) -> float:
        return self._figures.all_lose

    @property
    def payoffs(self) -> tuple[float, ...] | None:
        """Each seat's expected payoff, in a game that is played for points."""
        return None if self._figures.payoffs is None else tuple(self._figures.payoffs[:, 0].tolist())

    @property
    def mean_turns(self) -> float | None:
        """From the position that was solved. None if the game may get where it can never end."""
        if self._figures.outlook.may_never_end:
            return None
        return sum(self._open_after())

    def lengths(self, most_turns: int = 100) -> dict[int, float]:
        """The chance of each length up to `most_turns`. All longer games count as one turn more than that."""
        open_ = [1.0, *self._open_after()[: most_turns + 1], 0.0]
        return {
            length: before - after for length, (before, after) in enumerate(pairwise(open_)) if before > after
        }

    def _open_after(self) -> list[float]:
        start, outlook = self._best.explorer.start, self._figures.outlook
        if start.result:
            return []
        stuck = outlook.open_after[-1:] * turns_to_limit(start) if outlook.may_never_end else []
        return [*outlook.open_after, *stuck][: turns_to_limit(start)]

    @property
    def states(self) -> int:
        return self._chain.size

    @property
    def bot(self) -> Bot:
        """Best play as a `Bot`, for the seats that were solved for it."""
        if not self._best.explorer.choosers:
            raise OddsboardError(NO_BEST)
        return Bot(self._best, "best")

    def at(self, game: Model) -> tuple[float, ...]:
        """Each seat's chance to win, or its expected payoff, in a game that can come about from the solved position."""
        return tuple(self._worth(self._state_of(game)).tolist())

    def choices(self, game: Model) -> dict[Action, float]:
        """What each legal action is worth to the seat that must decide: its chance to win, or its expected payoff."""
        state, after = self._state_of(game), self._best.explorer.lens.after
        return {action: float(self._worth(after(state, action))[state.actor]) for action in state.actions()}

    def _worth(self, state: State) -> Floats:
        explorer, seats = self._best.explorer, range(state.seats)
        worth, open_ = np.zeros(len(seats)), [(state, 1.0)]
        figures_with = cache(self._figures_with)
        for _ in range(MOST_STEPS_TO_KNOWN):
            state, chance = open_.pop()
            if state.result:
                worth += [chance * state.result.worth(seat) for seat in seats]
            elif (number := explorer.number_of(state)) is not None:
                worth += chance * figures_with(turns_to_limit(state)).worth[:, number]
            elif explorer.options(state):
                break
            else:
                branches = zip(*explorer.branches(state), strict=True)
                open_ += [(explorer.lens.after(state, move), chance * share) for move, share in branches]
            if not open_:
                return worth
        raise OddsboardError(POSITION_UNSOLVED)

    def _figures_with(self, turns: int) -> Figures:
        """Nearer to the turn limit than the sweeps looked, they are made again. Best play may differ there."""
        explorer, swept = self._best.explorer, len(self._figures.outlook.open_after) - 1
        beyond = turns > swept and swept < turns_to_limit(explorer.start)
        if explorer.counts_turns or turns == swept or beyond:
            return self._figures
        if explorer.choosers:
            raise OddsboardError(POSITION_UNSOLVED)
        return _figures_of(self._chain, explorer, turns, self.error, progress=None)

    def _state_of(self, game: Model) -> State:
        match = local(game).match
        mine, other = (
            (setup.spec.rules, setup.keys, len(setup.seats)) for setup in (self._setup, match.setup)
        )
        if mine != other:
            raise OddsboardError(OTHER_TABLE)
        return match.state

    @property
    def endings(self) -> tuple[Result, ...]:
        """The ways to end, in the order of their rows in `matrix`."""
        return tuple(self._best.explorer.endings)

    @property
    def matrix(self) -> Any:
        """The chance of each step, as a square SciPy sparse array: the rows of `to_frame`, and then the `endings`."""
        try:
            return self._chain.matrix()
        except ImportError:
            raise OddsboardError(NEEDS_SCIPY) from None

    def to_frame(self) -> DataFrame:
        """A pandas table of every position: its parts, each seat's chance to win and payoff, and the best move.

        States take too much room to keep, so this goes through the game again.
        """
        solved, seats = self._best.explorer, len(self._setup.seats)
        explorer = Explorer(solved.start, solved.lens, solved.choosers, solved.counts_turns)
        left_out = {"result", "seats"} if explorer.counts_turns else {"result", "seats", "turns"}
        columns: dict[str, list[Any]] = {name: [] for name in parts_of(solved.start) if name not in left_out}
        best = []
        with _no_collecting():
            for state, choice in zip(explorer.states(), self._best.choices.tolist(), strict=True):
                for name, parts in columns.items():
                    parts.append(getattr(state, name))
                best.append(state.actions()[choice].token if explorer.options(state) else None)
        table: dict[str, Any] = {}
        for name, parts in columns.items():
            if all(isinstance(part, list | tuple) and len(part) == seats for part in parts):
                table |= {f"{name}_{seat}": [part[seat] for part in parts] for seat in range(seats)}
            else:
                table[name] = [phase.name for phase in parts] if isinstance(parts[0], Phase) else parts
        table |= {f"wins_{seat}": row for seat, row in enumerate(self._figures.wins)}
        if self._figures.payoffs is not None:
            table |= {f"payoffs_{seat}": row for seat, row in enumerate(self._figures.payoffs)}
        return cast(
            "DataFrame", display.pandas().DataFrame(table | {"best": best} if explorer.choosers else table)
        )

    def _table(self) -> display.BarTable:
        chances = [*zip(map(str, self._setup.names), self.wins, strict=True)]
        chances += [(str(words.ALL_LOSE), self.all_lose)] if self.all_lose else []
        rows = [display.BarRow(name, chance, (percent(chance, 2),)) for name, chance in chances]
        return display.BarTable(
            str(WINS_COMPUTED(states=self.states, error=f"1e{ceil(log10(self.error))}")), rows
        )

    def _notes(self) -> list[Text]:
        notes = [] if self.mean_turns is None else [MEAN_TURNS(turns=fixed(self.mean_turns))]
        if self.payoffs:
            notes.insert(
                0, display.payoffs_note(self._setup.names, (signed(mean, 4) for mean in self.payoffs))
            )
        return [*notes, *self.assumes]


def solve_in_floats(
    setup: Setup,
    start: State,
    lens: Lens[Any],
    choosers: Sequence[int],
    assumes: tuple[Text, ...],
    most_states: int | None,
    tolerance: float,
    progress: bool | None,
) -> NumericSolution:
    """List the positions, find the choosers' best moves, and work out the chances when those are played."""

    def solved(counts_turns: bool) -> NumericSolution:
        explorer = Explorer(start, lens, choosers, counts_turns)
        with _no_collecting():
            graph = watch(
                explorer.exploring(most_states), lambda: (len(explorer.actors), explorer.found), progress
            )
        turns, choices = max(turns_to_limit(start), 1), np.zeros(graph.size, np.int32)
        if choosers:
            worth = np.array(
                [[end.worth(seat) for end in explorer.endings] for seat in range(start.seats)], float
            )
            scale = np.abs(_aim(worth, choosers)).max(initial=0) or 1
            signs = np.where(np.frombuffer(explorer.actors, np.uint8) == choosers[0], np.int8(1), np.int8(-1))
            solver = Solver(tolerance / 2)
            work = solver.choosing(graph, _aim(worth, choosers) / scale, signs, turns)
            choices, bounds = watch(work, solver.reached, progress)
            graph = graph.following(choices)
        figures = _figures_of(graph, explorer, turns, tolerance / 2, progress)
        error = figures.error
        if choosers:
            error = max(error, np.abs(bounds - _aim(figures.worth, choosers) / scale).max())
            if error > tolerance:
                raise OddsboardError(CAN_STALL)
        return NumericSolution(float(error), assumes, setup, BestPlay(explorer, choices), graph, figures)

    with suppress(TurnMatters):
        return solved(counts_turns=False)
    return solved(counts_turns=True)


def _aim(worth: Floats, choosers: Sequence[int]) -> Floats:
    """From a row for each seat. One chooser plays for its own, and each of two for its own less the other's."""
    aim: Floats = worth[choosers[0]] - sum(worth[rival] for rival in choosers[1:])
    return aim


def _figures_of(
    chain: Graph, explorer: Explorer[Any], turns: int, tolerance: float, progress: bool | None
) -> Figures:
    endings, seats, solver = explorer.endings, range(explorer.start.seats), Solver(tolerance)
    kinds = sorted({ending.winners for ending in endings})
    has_payoffs = any(ending.payoffs for ending in endings)
    rows: list[list[float]] = [[ending.winners == kind for ending in endings] for kind in kinds]
    if has_payoffs:
        rows += [[ending.worth(seat) for ending in endings] for seat in seats]
    measures = np.array(rows, float).reshape(len(rows), len(endings))
    outlook = watch(solver.absorbing(chain, measures, len(kinds), turns), solver.reached, progress)
    by_kind, payoffs = outlook.values[: len(kinds)], outlook.values[len(kinds) :]
    wins = np.array([[seat in kind for kind in kinds] for seat in seats], float) @ by_kind
    nobody_wins = 1 - sum(row[0] for kind, row in zip(kinds, by_kind, strict=True) if kind)
    all_lose = float(nobody_wins) if nobody_wins > solver.error else 0.0
    return Figures(np.clip(wins, 0, 1), all_lose, payoffs if has_payoffs else None, solver.error, outlook)


@contextmanager
def _no_collecting() -> Iterator[None]:
    """Python's collector would go through millions of states again and again, and find nothing to free."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()
