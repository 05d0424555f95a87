"""Jumanji's actions and views as numbers, for a PettingZoo environment."""

from oddsboard.engine.moves import Action, Roll
from oddsboard.jumanji.moves import LeaveRhino, SendRhino
from oddsboard.jumanji.state import JumanjiState


def action_names(first: JumanjiState) -> list[str]:
    return [action.token for action in (Roll(), LeaveRhino(), *map(SendRhino, range(first.seats)))]


def action_name(state: JumanjiState, action: Action) -> str:
    return action.token


def observe(known: JumanjiState, me: int) -> list[float]:
    """Each number is from 0 to 1: the doom, then a block for each seat, then one for each card."""
    edition = known.table.edition
    seen = [len(known.doom) / edition.doom_slots]
    for seat, step in enumerate(known.positions):
        seen += [seat == me, seat == known.current, seat == known.blocked, step / edition.centre]
    for card in range(len(edition.cards)):
        seen += [card in known.pile, card in known.doom]
    return seen
