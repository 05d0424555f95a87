"""Play by link: each device plays one seat, and the game travels between them in links.

A link names no seat. Both ends work out from the game whose it is, so they cannot disagree.
"""

from __future__ import annotations

from dataclasses import replace

from oddsboard.engine.drivers import ByLink
from oddsboard.engine.errors import OddsboardError
from oddsboard.engine.match import Match
from oddsboard.engine.updates import Step

COUNTED = "counted"
"""The value of any option that chooses between a real clock and none."""


def addressee(match: Match) -> int | None:
    """The next person with a decision that nobody else can make for them, or None if the game ends first."""
    people = match.setup.people
    ahead = ByLink(match.branch(len(match.steps)), None)
    while people and ahead.due:
        ahead.advance()
    state = ahead.match.state
    if state.result or not people:
        return None
    return state.actor if state.actor in people else people[0]


def receiver(match: Match) -> int | None:
    """Who opens a link to this game: its addressee or, for an ending, the person after the one who sent it."""
    if (seat := addressee(match)) is not None:
        return seat
    sender = next((step.seat for step in reversed(match.steps) if _is_personal(match, step)), -1)
    people = match.setup.people
    after_sender = [seat for seat in people if seat > sender]
    return next(iter(after_sender or people), None)


def seen_until(match: Match, seat: int) -> int:
    """How many steps this seat had seen when it last sent a link."""
    personal = [step for step in match.steps if _is_personal(match, step)]
    last = max((step.number for step in personal if step.seat == seat), default=None)
    if last is None:
        return 0
    return next((step.number - 1 for step in personal if step.number > last), len(match.steps))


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
