"""Two games that are not ours, on our engine, against their published figures."""

from fractions import Fraction

import pytest

from oddsboard import OddsboardError
from oddsboard.engine.state import State, chance
from oddsboard.odds.exact import solver
from oddsboard.odds.exact.walk import Lens
from oddsboard.odds.work import finish

DIE = (1, 2, 3, 4, 5, 6)


class Pawn(State):
    __slots__ = ("doubles", "square")

    def __init__(self, phase):
        super().__init__(1, phase)
        self.square = self.doubles = 0

    def copy(self):
        twin = super().copy()
        twin.square, twin.doubles = self.square, self.doubles
        return twin

    def key(self):
        return self.phase, self.result, self.square, self.doubles


# Chutes and Ladders

LADDERS = {1: 38, 4: 14, 9: 31, 21: 42, 28: 84, 36: 44, 51: 67, 71: 91, 80: 100}
CHUTES = {16: 6, 47: 26, 49: 11, 56: 53, 62: 19, 64: 60, 87: 24, 93: 73, 95: 75, 98: 78}


@chance(DIE)
def spin(state, number):
    if (square := state.square + number) <= 100:
        state.square = LADDERS.get(square) or CHUTES.get(square, square)
    if state.square == 100:
        state.finish((0,), "home")
    else:
        state.pass_turn(0, spin)


@pytest.fixture(scope="module")
def chutes():
    return finish(solver.solving(Pawn(spin), Lens()))


def test_chutes_and_ladders_takes_the_published_mean(chutes):
    assert round(chutes.mean_turns, 10) == Fraction("39.2251223082")
    assert chutes.wins == (1,)


def test_the_lengths_of_chutes_and_ladders_give_the_same_mean(chutes):
    lengths = chutes.lengths(700)
    assert min(lengths) == 7
    assert float(lengths.mean) == pytest.approx(39.2251223082, abs=1e-8)


def test_a_game_that_ends_has_no_long_run():
    with pytest.raises(OddsboardError, match="no long run"):
        finish(solver.long_run(Pawn(spin), Lens(), lambda state: [state.square]))


# Monopoly's movement. Each roll is a turn.

JAIL, VISITING = -1, 10
CHEST_CARDS = (0, JAIL, *["stay"] * 14)
CHANCE_CARDS = (0, 5, 11, 24, 39, JAIL, "utility", "back", "railway", "railway", *["stay"] * 6)
STOPS = {"utility": (12, 28), "railway": (5, 15, 25, 35)}


@chance(tuple((first, second) for first in DIE for second in DIE))
def roll(state, dice):
    state.doubles = state.doubles + 1 if dice[0] == dice[1] else 0
    origin = VISITING if state.square == JAIL else state.square
    arrive(state, JAIL if state.doubles == 3 else (origin + sum(dice)) % 40)


def arrive(state, square):
    state.square = square
    if square in (30, JAIL):
        state.square, state.doubles = JAIL, 0
    if square in (2, 17, 33):
        state.phase = chest_card
    elif square in (7, 22, 36):
        state.phase = chance_card
    else:
        state.pass_turn(0, roll)


def obey(state, card):
    if card == "stay":
        state.pass_turn(0, roll)
    elif card in STOPS:
        arrive(state, next((stop for stop in STOPS[card] if stop > state.square), STOPS[card][0]))
    else:
        arrive(state, state.square - 3 if card == "back" else card)


chest_card, chance_card = chance(CHEST_CARDS)(obey), chance(CHANCE_CARDS)(obey)


def test_monopoly_rolls_end_where_truman_collins_says():
    shares = finish(solver.long_run(Pawn(roll), Lens(), lambda state: [state.square]))
    assert sum(shares.values()) == 1
    assert 30 not in shares
    for square, published in {0: 3.0961, 7: 0.8650, 24: 3.1858, JAIL: 3.9499}.items():
        assert float(100 * shares[square]) == pytest.approx(published, abs=0.0002)


def test_a_game_that_never_ends_is_solved_as_such():
    solution = finish(solver.solving(Pawn(roll), Lens()))
    assert (solution.endings, solution.mean_turns) == ({solver.NEVER_ENDS: 1}, None)
