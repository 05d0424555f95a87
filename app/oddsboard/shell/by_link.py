"""Play by link: each device plays one seat, and the game travels between them in links.

A link names no seat. Both ends work out from the game whose it is, so they cannot disagree.
"""

from __future__ import annotations

from dataclasses import replace

from oddsboard.engine.errors import OddsboardError
from oddsboard.engine.match import Match, Step
from oddsboard.shell.sittings import people

NOBODY = -1
COUNTED = "counted"
"""The value of any option that chooses between a real clock and none."""


def addressee(match: Match) -> int | None:
    """The next person with a decision that nobody else can make for them, or None if the game ends first."""
    if not people(match):
        return None
    ahead = match.branch(len(match.steps))
    ahead.present = NOBODY
    ahead.run()
    if ahead.state.result:
        return None
    return ahead.state.actor if ahead.state.actor in people(match) else people(match)[0]


def seen_until(match: Match, seat: int | None) -> int:
    """How many steps this seat had seen when it last sent a link. With no seat: up to the last round."""
    own = [step for step in match.steps if _is_personal(match, step)]
    if seat is None:
        last_round = match.state.turns - match.state.seats
        return sum(step.turn <= last_round for step in match.steps)
    last = max((step.number for step in own if step.seat == seat), default=None)
    if last is None:
        return 0
    return next((step.number - 1 for step in own if step.number > last), len(match.steps))


def _is_personal(match: Match, step: Step) -> bool:
    phase = step.phase
    return not (phase.by_chance or phase.routine or phase.timed or match.head.seats[step.seat].bot)


def seated(match: Match, seat: int) -> Match:
    """A copy in which only this seat is present, and every clock is counted.

    If a real clock has already left its mark on the steps, the options stay, and the match counts by itself.
    """
    counted = {name: COUNTED for name, values in match.rules.options.items() if COUNTED in values}
    try:
        copy = Match(match.rules, replace(match.record, options={**match.head.options, **counted}))
    except OddsboardError:
        copy = match.branch(len(match.steps))
    if copy.steps != match.steps:
        copy = match.branch(len(match.steps))
    copy.present = seat
    return copy
