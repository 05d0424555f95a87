"""Whether the turn's number is part of a position.

Most games never look at it, and are far smaller without it. So a solver first works with states that hide the
number, and starts again with it only if a rule or a player asks.
"""

from __future__ import annotations

from functools import cache
from typing import Any, NoReturn, TypeVar, cast

from oddsboard.engine.state import State

S = TypeVar("S", bound=State)


class TurnMatters(BaseException):
    """The turn's number is needed after all. It is no `Exception`, so that a user's own code cannot swallow it."""


def without_turns(state: S) -> S:
    """A copy that raises `TurnMatters` when `turns` is read, as do its own copies."""
    hidden, kind = state.copy(), cast("Any", type(state))
    hidden.__class__, hidden.engine_turns = _hiding(kind), 0
    return hidden


@cache
def _hiding(kind: Any) -> Any:
    def read(state: State) -> NoReturn:
        raise TurnMatters

    return type(
        kind.__name__, (kind,), {"__slots__": (), "turns": property(read, vars(State)["turns"].__set__)}
    )
