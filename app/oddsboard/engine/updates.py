"""What a seat is told of a game: one update for each step."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from oddsboard.engine.moves import Action, Event
from oddsboard.engine.state import CardDealt, Phase, State


@dataclass(frozen=True)
class Step:
    """One move by a seat or by chance, and what came of it."""

    number: int
    turn: int
    seat: int
    """Who decided, or for whom chance moved."""
    phase: Phase
    move: Any
    """The action or outcome. None if it is another seat's secret."""
    events: tuple[Event, ...]

    def seen_by(self, seat: int | None) -> Step:
        deals_to_another = any(type(event) is CardDealt and event.seat != seat for event in self.events)
        is_hidden = (self.phase.secret and seat != self.seat) or (self.phase.by_chance and deals_to_another)
        move = None if is_hidden else self.move
        events = tuple(event.seen_by(seat) for event in self.events)
        return Step(self.number, self.turn, self.seat, self.phase, move, events)


@dataclass(frozen=True, eq=False)
class Update:
    """A step as one seat saw it, the state as that seat then knows it, and the actions on offer.

    Everyone learns who must move and in which phase, which `known` may leave out while dice are in the air.
    """

    step: Step | None
    """None in the update that opens a game."""
    known: State
    actor: int
    phase: Phase
    actions: tuple[Action, ...]
    """The actor's legal actions. A secret choice is listed for the actor alone."""

    @classmethod
    def of(cls, step: Step | None, state: State, seat: int | None) -> Update:
        """What that seat, or the spectator, is told of a step and the whole state after it."""
        actions = () if state.hides_actions and seat != state.actor else tuple(state.actions())
        seen = None if step is None else step.seen_by(seat)
        return cls(seen, state.seen_by(seat), state.actor, state.phase, actions)

    @property
    def count(self) -> int:
        """How many steps have been made."""
        return self.step.number if self.step else 0
