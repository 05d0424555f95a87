"""Imagined futures, in which every action that is compared meets the same dice."""

from __future__ import annotations

from random import Random

from oddsboard.engine.rules import Policy
from oddsboard.engine.state import State


class Future:
    """A deal of what the seat cannot see, and dice for each turn to come.

    The dice go by seat and round, so two lines of play stay alike even if one draws more often than the
    other, or loses a player. What is left of their difference is the action's doing, and far less is luck.
    """

    def __init__(self, known: State, rng: Random) -> None:
        self._start = known.redeal(rng)
        self._rng = rng
        self._dice: dict[tuple[int, int], list[float]] = {}
        self.steps = 0
        """The work done so far."""

    def after(self, action: object, policy: Policy, turns: int) -> State:
        """The state once this action's turn and so many more are over, or the game is."""
        state = self._start.copy()
        stop, rounds = state.turns + turns, [0] * state.seats
        state.apply(action)
        self.steps += 1
        while state.result is None and state.turns <= stop:
            seat = state.current
            rounds[seat] += 1
            self._play_turn(state, policy, self._dice.setdefault((seat, rounds[seat]), []))
        return state

    def _play_turn(self, state: State, policy: Policy, dice: list[float]) -> None:
        turn, drawn, rng = state.turns, 0, self._rng
        while state.turns == turn:
            phase = state.phase
            if phase.by_chance:
                if drawn == len(dice):
                    dice.append(rng.random())
                move = state.outcome(dice[drawn])
                drawn += 1
            elif len(offer := phase.offer(state)) == 1:
                move = offer[0]
            else:
                move = policy(state.seen_by(state.actor), offer, rng)
            phase.apply(state, move)
            self.steps += 1
