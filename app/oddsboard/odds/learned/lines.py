"""What a line of play is worth: its result or, where it stops early, what a judge makes of it."""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field

from oddsboard.engine.moves import Action
from oddsboard.engine.rules import Policy
from oddsboard.engine.state import State
from oddsboard.odds.learned.judge import Judge, Values, values_of
from oddsboard.odds.sampled.future import Future

JUDGE_STEPS = 60
"""Asking a judge costs about as much as so many steps."""


@dataclass
class Lines:
    """Plays lines from one position, and counts the work. Without a judge, each is a whole game."""

    policies: Sequence[Policy]
    levels: Sequence[str]
    """The kind of bot that each policy is."""
    judge: Judge | None
    has_payoffs: bool
    viewer: int | None = None
    looks_at_view: bool = True
    """Whether a glance asks the judge about the viewer's view, which is steadier than asking about each deal."""
    steps: int = field(default=0, init=False)
    _judged: dict[Hashable, Values] = field(default_factory=dict, init=False)

    def place(self, seat: int) -> int:
        """Where in a position's values stands what this seat plays for."""
        return len(self.levels) + 1 + seat if self.has_payoffs else seat

    def reach(self, future: Future, action: Action | None, turns: int = 0) -> State:
        """Where a line stops after so many turns: as soon as the judge can read the position, or at the end."""
        self.steps -= future.steps
        if self.judge:
            end = future.after(action, self.policies, self.judge.features.can_read, turns)
        else:
            end = future.after(action, self.policies)
        self.steps += future.steps
        return end

    def worth(self, end: State, levels: Sequence[str] | None = None) -> Values:
        if end.result:
            return values_of(end.result, end.seats, self.has_payoffs)
        assert self.judge is not None
        self.steps += JUDGE_STEPS
        return self.judge.values(end, levels or self.levels)

    def glance(self, end: State, levels: Sequence[str] | None = None) -> Values:
        """As `worth`, for a position close by. Few such differ, so each is judged once."""
        seen = end.seen_by(self.viewer) if self.looks_at_view else end
        self.steps += 4
        if (key := (seen.key(), levels and tuple(levels))) not in self._judged:
            self._judged[key] = self.worth(seen, levels)
        return self._judged[key]
