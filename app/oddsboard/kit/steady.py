"""An author's rule of thumb as the game's `steady` player."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property
from random import Random
from typing import Any

from oddsboard.engine.moves import Action
from oddsboard.engine.players import BotFunction, View, drawn, weighed
from oddsboard.engine.record import Seat
from oddsboard.engine.spec import GameSpec, Setup
from oddsboard.game import Game
from oddsboard.kit.state import State


@dataclass(frozen=True)
class Steady:
    """A `Policy` that gives the author's function a `View`, and takes an action or probabilities from it."""

    function: BotFunction
    spec: Callable[[], GameSpec]
    """The game, which is made after its players."""

    def __call__(self, known: State, actions: Sequence[Action], rng: Random) -> Action:
        choice: Any = self.function(_SteadyView(known, rng, self.spec), list(actions))
        return choice if isinstance(choice, Action) else drawn(weighed(choice, actions, known.actor), rng)

    def weights(self, known: State, actions: Sequence[Action], rng: Random) -> Mapping[Action, int]:
        return weighed(self.function(_SteadyView(known, rng, self.spec), list(actions)), actions, known.actor)


class _SteadyView(View):
    """A policy is told of no table, so this works one out from the state, and only if it is needed."""

    def __init__(self, known: State, rng: Random, spec: Callable[[], GameSpec]) -> None:
        vars(self).update(vars(known))  # far faster to read than through `__getattr__`
        self._known, self.seat, self.rng, self._spec = known, known.actor, rng, spec

    @cached_property
    def _setup(self) -> Setup:  # type: ignore[override]
        spec = _playable(self._spec())
        rules, seats = spec.rules, (Seat(),) * self._known.seats
        return Setup(spec, rules.version, rules.differences(vars(self.edition)), seats, rules.usual_options)

    @property
    def edition(self) -> Any:
        return self._known.edition  # type: ignore[attr-defined]


@cache
def _playable(spec: GameSpec) -> GameSpec:
    """The spec with a class of its own, as `steady` plays before the game is registered."""
    kind: Any = type("Sample", (Game,), {})
    kind.spec, kind.rules = replace(spec, game=kind, name=spec.rules.name), spec.rules
    return kind.spec  # type: ignore[no-any-return]
