"""What City tells the odds panel and a simulation: its questions, its luck meter and its standings."""

from __future__ import annotations

from collections.abc import Sequence
from math import ceil
from typing import Any

from oddsboard.city import judging, moves
from oddsboard.city.odds import duels, moving
from oddsboard.city.rules import duel, turn
from oddsboard.city.state import CityState as State
from oddsboard.engine.state import TURN_LIMIT
from oddsboard.engine.text import Text
from oddsboard.odds.distribution import Distribution
from oddsboard.odds.exact.answers import Later, Questions
from oddsboard.odds.spec import Gauge, OddsSpec
from oddsboard.odds.words import PIPS_READING

TURN_COST = Text(
    "What this turn costs, paying each toll and buying nothing",
    "통행료는 내고 아무것도 사지 않을 때 이번 차례에 드는 돈",
)
PIPS = Text("Rolls of two dice", "주사위 두 개")
RIVAL_LAND = Text("Rolls that hit a rival's land", "남의 땅에 걸린 횟수")
RIVAL_LAND_READING = Text(
    "{total} of {count} (expected: {expected})", "{count}번 중 {total}번 (기댓값 {expected})"
)
REAL_CLOCK = Text(
    "The time left is played out at {seconds} seconds a turn.",
    "남은 시간은 한 차례에 {seconds}초씩 든다고 보았어요.",
)


def hopeless(known: State) -> tuple[int | None, ...]:
    """The seats that cannot win, which are the bankrupt. Somebody wins, unless the clock outlasts the turn limit."""
    last_turn = moving.dealt(known).last_turn
    return (*known.out, None) if last_turn is not None and last_turn <= TURN_LIMIT else known.out


def ruins(known: State, action: object) -> bool:
    """C12: paying a toll that neither the cash nor any land covers."""
    return isinstance(action, moves.Pay) and turn.toll_ruins(known, known.toll(known.places[known.current]))


def standings(state: State) -> dict[str, Sequence[Any]]:
    """The columns of a table of turns. This runs after every turn, so it goes through the lands only once."""
    wealth, lands, spaces, owners = state.cash[:], [0] * state.seats, state.table.spaces, state.owners
    for space in state.table.lands:
        if (owner := owners[space]) is not None:
            wealth[owner] += spaces[space].tolls[state.levels[space]]
            lands[owner] += 1
    return {
        "places": state.places,
        "cash": state.cash,
        "wealth": wealth,
        "lands": lands,
        "weapons": [len(hand) for hand in state.hands],
        "prison": state.prison,
        "wanted": state.wanted,
        "out": [seat in state.out for seat in range(state.seats)],
    }


def questions(known: State, seat: int | None) -> Questions:
    answers: dict[str, Distribution[Any] | Later] = {}
    if known.phase in moving.BEFORE_MOVING:
        bills = moving.turn_bill(known)
        answers["landing"] = moving.landings(known)
        answers["cost"] = bills.map(lambda bill: bill.cost).titled(TURN_COST)
        answers["bankrupt"] = bills.map(lambda bill: bill.bankrupt).titled(moving.GOES_BANKRUPT)
        if known.prison[known.current]:
            answers["prison"] = moving.prison_rolls(known)
    elif known.phase in duels.DUELLING and known.actor == seat and duels.can_count(known):
        answers["duel"] = Later(duels.fights, duels.verdicts)
        answers["duel_cost"] = Later(duels.fights, duels.costs)
    return answers


def _pips(state: State) -> dict[moving.Dice, int] | None:
    return {dice: sum(dice) for dice in state.weights()} if state.phase is turn.move_dice else None


def read_clock(known: State, seconds: float) -> Text | None:
    """What is left of a real clock is played out as the counted one."""
    edition = known.table.edition
    if not (known.table.real_clock and seconds):
        return None
    known.last_turn = known.turns + max(1, ceil((edition.minutes * 60 - seconds) / edition.seconds_per_turn))
    return REAL_CLOCK(seconds=edition.seconds_per_turn)


ODDS = OddsSpec(
    questions,
    read_clock=read_clock,
    hopeless=hopeless,
    ruins=ruins,
    standings=standings,
    features=judging.FEATURES,
    judge=judging.judge,
    memory=lambda known: 2 if known.phase in (duel.attack, duel.defence) else 0,
    gauges=(
        Gauge(PIPS, PIPS_READING, _pips),
        Gauge(RIVAL_LAND, RIVAL_LAND_READING, moving.on_rival_land, more_is_luckier=False),
    ),
)
