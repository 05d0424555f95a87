"""Play by link: each device plays one seat, and the game travels between them in links."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from oddsboard.engine import words
from oddsboard.engine.drivers import Driver, Local
from oddsboard.engine.errors import OddsboardError
from oddsboard.engine.match import Match
from oddsboard.engine.updates import Step, Update

COUNTED = "counted"
"""The value of any option that chooses between a real clock and none."""


class ByLink(Local):
    """One seat is at this device, and the game travels to the others in links.

    What needs no thought is played for them, searches are not timed, and every clock is counted.
    """

    holds_the_record = False
    travels_by_link = True

    def __init__(self, match: Match, seat: int | None) -> None:
        super().__init__(match, paced=True)
        self.seat = seat
        self.here = frozenset(() if seat is None else [seat])

    def updates(self, seat: int | None, since: int) -> Sequence[Update]:
        if seat is not None and not self.knows(seat):
            raise OddsboardError(words.NOT_HERE(name=self.setup.names[seat]))
        return super().updates(seat, since)

    def knows(self, seat: int) -> bool:
        return seat == self.seat or self.match.state.result is not None

    @property
    def asked(self) -> int | None:
        """Real dice are entered at one device only, or the game would split."""
        if self.match.state.phase.by_chance and self.seat != _holder(self.match):
            return None
        return super().asked

    @property
    def due(self) -> bool:
        state = self.match.state
        return super().due or state.phase.timed or (state.phase.routine and state.actor != self.seat)

    def move_unasked(self) -> None:
        if self.due and self.match.waiting:
            self.match.play(self.match.state.actions()[0])
            self.match.draw()
        else:
            self.match.advance()

    @property
    def may_undo(self) -> bool:
        return False

    def undo(self) -> None:
        Driver.undo(self)

    def go_back(self, count: int) -> None:
        Driver.go_back(self, count)

    @property
    def may_interrupt(self) -> bool:
        return self.asked is not None

    @property
    def runs_clock(self) -> bool:
        return False

    @property
    def _seconds_run(self) -> float:
        state = self.match.state
        return state.turns * state.real_clock.seconds_per_turn if state.real_clock else 0


def addressee(match: Match) -> int | None:
    """The next person with a decision that nobody else can make for them, or None if the game ends first."""
    people = match.setup.people
    ahead = ByLink(match.branch(len(match.steps)), None)
    while people and ahead.due:
        ahead.advance()
    state = ahead.match.state
    if state.result or not people:
        return None
    return _holder(match) if state.phase.by_chance else state.actor


def receiver(match: Match) -> int | None:
    """Who opens a link to this game: its addressee or, for an ending, the person after the one who sent it."""
    if (seat := addressee(match)) is not None:
        return seat
    people = match.setup.people
    return people[(people.index(_holder(match)) + 1) % len(people)] if people else None


def seen_until(match: Match, seat: int) -> int:
    """How many steps this seat had seen when it last sent a link."""
    personal = [step for step in match.steps if _is_personal(match, step)]
    last = max((step.number for step in personal if step.seat == seat), default=None)
    if last is None:
        return 0
    return next((step.number - 1 for step in personal if step.number > last), len(match.steps))


def _holder(match: Match) -> int:
    """The person at whose device the game last moved."""
    movers = (step.seat for step in reversed(match.steps) if _is_personal(match, step))
    return next(movers, match.setup.people[0])


def _is_personal(match: Match, step: Step) -> bool:
    """Whether it is a decision that a person must make at their own device."""
    phase = step.phase
    return not (phase.by_chance or phase.routine or phase.timed or match.head.seats[step.seat].bot)


def counted(match: Match) -> Match:
    """A copy in which every clock is counted.

    If a real clock has already left its mark on the steps, the options stay, and the driver counts by itself.
    """
    clocks = {name: COUNTED for name, values in match.rules.options.items() if COUNTED in values}
    try:
        copy = Match(match.spec, replace(match.record, options={**match.head.options, **clocks}))
    except OddsboardError:
        copy = match.branch(len(match.steps))
    return copy if copy.steps == match.steps else match.branch(len(match.steps))
