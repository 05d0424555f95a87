"""A game solved in floating point: the chances from every position, and the best moves."""

from __future__ import annotations

import gc
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from html import escape
from math import ceil, log10
from random import Random
from typing import TYPE_CHECKING, Any, cast

import numpy as np

from oddsboard.engine.errors import OddsboardError
from oddsboard.engine.model import Model, local
from oddsboard.engine.moves import Action
from oddsboard.engine.players import Bot, View
from oddsboard.engine.spec import Setup
from oddsboard.engine.state import Phase, Result, State, parts_of
from oddsboard.engine.text import Text
from oddsboard.odds import display, words
from oddsboard.odds.exact.explorer import Explorer
from oddsboard.odds.exact.graph import Floats, Graph, Wholes
from oddsboard.odds.exact.values import Solver
from oddsboard.odds.exact.walk import Lens
from oddsboard.odds.figures import fixed, percent
from oddsboard.odds.progress import watch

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
    """The `Policy` that the solver found."""

    explorer: Explorer[Any]
    choices: Wholes

    def __call__(self, known: State, actions: Sequence[Action], rng: Random) -> Action:
        if len(actions) == 1:
            return actions[0]
        if not self.explorer.is_choice(known):
            raise OddsboardError(SEAT_UNSOLVED(seat=known.actor))
        if (number := self.explorer.number_of(known)) is None:
            raise OddsboardError(POSITION_UNSOLVED)
        return known.actions()[int(self.choices[number])]

    def choose(self, view: View, actions: Sequence[Action]) -> Action:
        return self(view.copy(), actions, view.rng)


@dataclass(frozen=True, repr=False, eq=False)
class NumericSolution:
    """A game's odds in floating point, as if there were no turn limit."""

    error: float
    """No chance here is further than this from the true one, in any position."""
    mean_turns: float | None
    """From the position that was solved. None if the game may go on for ever."""
    assumes: tuple[Text, ...]
    _setup: Setup
    _best: BestPlay
    _chain: Graph
    _chances: Floats
    """A row for each seat's win and one for all losing, and a column for each position."""

    @property
    def wins(self) -> tuple[float, ...]:
        """Each seat's chance to win. A shared win counts for each winner."""
        return tuple(self._chances[:-1, 0].tolist())

    @property
    def all_lose(self) -> float:
        return float(self._chances[-1, 0])

    @property
    def states(self) -> int:
        return self._chain.size

    @property
    def bot(self) -> Bot:
        """Best play as a `Bot`, for the seats that were solved for it."""
        if not self._best.explorer.choosers:
            raise OddsboardError(NO_BEST)
        return Bot(self._best.choose, "best")

    def at(self, game: Model) -> tuple[float, ...]:
        """Each seat's chance to win in a game that can come about from the solved position."""
        explorer = self._best.explorer
        wins, open_ = np.zeros(len(self._setup.seats)), [(self._state_of(game), 1.0)]
        for _ in range(MOST_STEPS_TO_KNOWN):
            state, chance = open_.pop()
            if state.result:
                wins[list(state.result.winners)] += chance
            elif (number := explorer.number_of(state)) is not None:
                wins += chance * self._chances[:-1, number]
            elif explorer.is_choice(state):
                break
            else:
                branches = zip(*explorer.branches(state), strict=True)
                open_ += [(explorer.lens.after(state, move), chance * share) for move, share in branches]
            if not open_:
                return tuple(wins.tolist())
        raise OddsboardError(POSITION_UNSOLVED)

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
        """A pandas table of every position: its parts, each seat's chance to win, and the best move."""
        explorer, seats = self._best.explorer, len(self._setup.seats)
        states = explorer.states
        table: dict[str, Any] = {}
        for name in parts_of(states[0]):
            parts = [getattr(state, name) for state in states]
            if isinstance(parts[0], Phase):
                table[name] = [phase.name for phase in parts]
            elif all(isinstance(part, list | tuple) and len(part) == seats for part in parts):
                table |= {f"{name}_{seat}": [part[seat] for part in parts] for seat in range(seats)}
            elif name not in ("result", "seats", "turns"):
                table[name] = parts
        table |= {f"wins_{seat}": chances for seat, chances in enumerate(self._chances[:-1])}
        if explorer.choosers:
            table["best"] = [
                state.actions()[choice].token if explorer.is_choice(state) else None
                for state, choice in zip(states, self._best.choices.tolist(), strict=True)
            ]
        return cast("DataFrame", display.pandas().DataFrame(table))

    def _table(self) -> display.BarTable:
        chances = [*zip(map(str, self._setup.names), self.wins, strict=True)]
        chances += [(str(words.ALL_LOSE), self.all_lose)] if self.all_lose else []
        rows = [display.BarRow(name, chance, (percent(chance, 2),)) for name, chance in chances]
        return display.BarTable(
            str(WINS_COMPUTED(states=self.states, error=f"1e{ceil(log10(self.error))}")), rows
        )

    def _notes(self) -> str:
        length = [] if self.mean_turns is None else [MEAN_TURNS(turns=fixed(self.mean_turns))]
        return " ".join(map(str, [*length, *self.assumes]))

    def __repr__(self) -> str:
        return f"{self._table().as_text()}\n{self._notes()}"

    def _repr_html_(self) -> str:
        return f"{self._table().as_html()}<p>{escape(self._notes())}</p>"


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
    explorer, solver = Explorer(start, lens, choosers), Solver(tolerance / 2)
    with _no_collecting():
        graph = watch(
            explorer.exploring(most_states), lambda: (explorer.explored, len(explorer.states)), progress
        )
    choices, bounds = np.zeros(graph.size, np.intp), None
    if choosers:
        payoffs = np.array([_payoff(ending.winners, choosers) for ending in explorer.endings], float)
        signs = np.array([1.0 if state.actor == choosers[0] else -1.0 for state in explorer.states])
        choices, bounds = watch(solver.choosing(graph, payoffs, signs), solver.reached, progress)
        graph = graph.following(choices)
    kinds = sorted({ending.winners for ending in explorer.endings})
    endings = np.array([[ending.winners == kind for ending in explorer.endings] for kind in kinds], float)
    work = solver.absorbing(graph, endings.reshape(len(kinds), len(explorer.endings)))
    by_kind, mean_turns = watch(work, solver.reached, progress)
    kinds.append(())  # the last row is for never ending, which nobody wins
    error = solver.error
    if bounds is not None:
        worth = np.array([_payoff(kind, choosers) for kind in kinds]) @ by_kind
        if (error := max(error, np.abs(bounds - worth).max())) > tolerance:
            raise OddsboardError(words.CAN_STALL)
    wins = [[seat in kind for kind in kinds] for seat in range(start.seats)]
    all_lose = [not kind for kind in kinds]
    chances = np.clip(np.array([*wins, all_lose], float) @ by_kind[:, : graph.size], 0, 1)
    mean_turns = 0.0 if start.result else mean_turns
    return NumericSolution(
        float(error), mean_turns, assumes, setup, BestPlay(explorer, choices), graph, chances
    )


def _payoff(winners: Collection[int], choosers: Sequence[int]) -> int:
    """One chooser plays to win. Of two, each plays for its own chance less the other's."""
    return (choosers[0] in winners) - sum(rival in winners for rival in choosers[1:])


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
