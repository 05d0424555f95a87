"""List every position of a game, and where its moves lead, by applying the rules."""

from __future__ import annotations

from array import array
from collections import deque
from collections.abc import Collection, Hashable, Iterator, Sequence
from typing import Any, Generic, TypeVar

import numpy as np

from oddsboard.engine.errors import OddsboardError
from oddsboard.engine.moves import Action
from oddsboard.engine.state import Result, State
from oddsboard.engine.text import Text
from oddsboard.odds.exact.codes import Coder, Index
from oddsboard.odds.exact.graph import Graph
from oddsboard.odds.exact.turns import without_turns
from oddsboard.odds.exact.walk import ENDLESS_TURN, Lens, TooLarge
from oddsboard.odds.work import Work

TOO_MANY_FOR_FLOATS = Text(
    "This game has more than {limit:,} positions. Sample it instead, or raise most_states if you have the memory.",
    "이 게임은 상태가 {limit:,}개를 넘습니다. 대신 모의실험을 하거나, 메모리가 넉넉하면 most_states를 늘리세요.",
)
COPY_SHARES = Text(
    "A move in a copy of a {kind} changed the original. Its copy() must copy every list, dict and set.",
    "{kind}의 복사본에서 둔 수가 원본을 바꾸었습니다. copy()는 모든 list, dict, set을 복사해야 합니다.",
)

S = TypeVar("S", bound=State)
Branches = tuple[Sequence[Any], "array[float]"]
"""The moves that can come next, and the chance of each."""

MOST_BYTES = 1_500_000_000
"""Unless a limit is given, it is as many positions as fit in about this much memory."""
BYTES_A_POSITION, BYTES_AN_EDGE = 260, 45
"""What each costs at the peak."""
MOST_FORCED_MOVES = 10_000
MOST_MENUS = 10_000
POSITIONS_A_SLICE = 500


class Explorer(Generic[S]):
    """Numbers the positions from a start. The `choosers` try every action, and the lens decides for the rest.

    A move that is the only one is passed over, and so is the state between an action and its dice: a position's
    option leads straight to what those dice bring. Only a position's code is kept, and not its state.
    """

    def __init__(
        self, start: S, lens: Lens[S], choosers: Collection[int], counts_turns: bool = False
    ) -> None:
        self.start, self.lens = start, lens
        self.choosers, self.counts_turns = frozenset(choosers), counts_turns
        self.endings: dict[Result, int] = {}
        self.actors = bytearray()
        """Who acts in each position that has been explored."""
        self.found = 0
        self._waiting: deque[S] = deque()
        self._coder = Coder()
        self._numbers: dict[bytes, int] = {}
        """Each position's number, by its code. Once all are known, `_index` takes its place."""
        self._starts_turn = bytearray()
        self._menus: dict[Hashable, Branches] = {}
        self._options, self._edges, self._targets = array("i", [0]), array("i", [0]), array("i")
        self._chances = array("d")

    def number_of(self, state: S) -> int | None:
        """The number of this position, if it is one of those listed."""
        turn = state.turns if self.counts_turns else 0
        number = self._index.place_of(self._code(state, turn, starts_turn=False))
        return self._index.place_of(self._code(state, turn, starts_turn=True)) if number is None else number

    def _code(self, state: S, turn: int, starts_turn: bool) -> bytes:
        if starts_turn:
            return self._coder.code(2 * turn, self.lens.position(state))
        return self._coder.code(2 * turn + 1, self.lens.key(state))

    def options(self, state: S) -> Sequence[Action]:
        """The actions between which a chooser must choose here, if any."""
        actions = state.actions() if state.actor in self.choosers else ()
        return actions if len(actions) > 1 else ()

    def exploring(self, most_states: int | None) -> Work[Graph]:
        """Raises `TooLarge` past so many positions or, without a limit, past `MOST_BYTES`."""
        for number, _ in enumerate(self.states()):
            if most_states is None:
                if self.found * BYTES_A_POSITION + len(self._targets) * BYTES_AN_EDGE > MOST_BYTES:
                    raise TooLarge(TOO_MANY_FOR_FLOATS(limit=self.found - 1))
            elif self.found > most_states:
                raise TooLarge(TOO_MANY_FOR_FLOATS(limit=most_states))
            if number % POSITIONS_A_SLICE == 0:
                yield
        return self._graph()

    def states(self) -> Iterator[S]:
        """Explore the game, and give each position's state in the order of their numbers."""
        first = self.start.copy() if self.counts_turns else without_turns(self.start)
        self._enter(first, starts_turn=True)
        while self._waiting:
            state = self._waiting.popleft()
            if len(self.actors) < POSITIONS_A_SLICE:
                self._add_checked(state)
            else:
                self._add(state)
            self.actors.append(state.actor)
            yield state

    def _add_checked(self, state: S) -> None:
        """A `copy` that shares a list with the original would spoil every figure, and nothing else would tell."""
        before = self.lens.key(state)
        self._add(state)
        if self.lens.key(state) != before:
            raise OddsboardError(COPY_SHARES(kind=type(state).__name__))

    def _add(self, state: S) -> None:
        if actions := self.options(state):
            for action in actions:
                following = state.copy()
                self.lens.apply(following, action)
                self._add_option(following, state.engine_turns)
        elif state.result:  # a start that is over already: its last turn leads straight to its ending
            self._add_option(state.copy(), state.engine_turns - 1)
        else:
            self._add_option(state.copy(), state.engine_turns)
        self._options.append(len(self._edges) - 1)

    def _add_option(self, state: S, turn: int) -> None:
        """This is where the solver spends its time."""
        targets = self._targets
        if state.engine_turns != turn or not (branches := self._pass_forced_moves(state, turn)):
            targets.append(self._number(state, turn))
            self._chances.append(1)
        else:
            apply, number = self.lens.apply, self._number
            for move in branches[0]:
                following = state.copy()
                apply(following, move)
                targets.append(number(following, turn))
            self._chances.extend(branches[1])
        self._edges.append(len(targets))

    def _pass_forced_moves(self, state: S, turn: int) -> Branches | None:
        """Play on in place, up to where chance branches. None if a choice or the turn's end comes first."""
        for _ in range(MOST_FORCED_MOVES):
            if state.engine_turns != turn or (not state.phase.by_chance and self.options(state)):
                return None
            moves, _ = branches = self.branches(state)
            if len(moves) > 1:
                return branches
            self.lens.apply(state, moves[0])
        raise OddsboardError(ENDLESS_TURN(phase=state.phase.name))

    def branches(self, state: S) -> Branches:
        menu = self.lens.menu(state)
        if known := self._menus.get(menu):
            return known
        weights = self.lens.weights(state)
        total = sum(weights.values())
        branches = tuple(weights), array("d", [weight / total for weight in weights.values()])
        if menu is not None and len(self._menus) < MOST_MENUS:
            self._menus[menu] = branches
        return branches

    def _number(self, state: S, turn: int) -> int:
        """A position's number, which is a new one if it is new. An ending's is below 0."""
        if state.engine_turns == turn:
            return self._enter(state, starts_turn=False)
        if state.result:
            return ~self.endings.setdefault(state.result, len(self.endings))
        if not self.counts_turns:
            state.engine_turns = 0
        return self._enter(state, starts_turn=True)

    def _enter(self, state: S, starts_turn: bool) -> int:
        number = self._numbers.setdefault(self._code(state, state.engine_turns, starts_turn), self.found)
        if number == self.found:
            self.found += 1
            self._waiting.append(state)
            self._starts_turn.append(starts_turn)
        return number

    def _graph(self) -> Graph:
        self._index = Index(self._numbers)
        targets = np.asarray(self._targets)
        targets[targets < 0] = self.found + ~targets[targets < 0]
        starts_turn = np.concatenate(
            [np.frombuffer(self._starts_turn, np.bool_), np.ones(len(self.endings), np.bool_)]
        )
        graph = Graph(
            np.asarray(self._options),
            np.asarray(self._edges),
            targets,
            np.asarray(self._chances),
            starts_turn,
        )
        del self._numbers, self._options, self._edges, self._targets, self._chances
        return graph
