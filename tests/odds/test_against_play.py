"""Every exact figure is that of the game as it is played."""

from collections import Counter
from fractions import Fraction
from math import sqrt
from random import Random

import pytest

import oddsboard as ob
from oddsboard import kit
from oddsboard.engine.state import OUT_OF_TURNS
from oddsboard.odds import Exact, solve

GAMES, SQUARES, LIMIT = 1200, 3, 9


class Pick(kit.Action):
    die: int


class Board(kit.State):
    square: int = 0
    die: int = 0


def registered(first, **described):
    return ob.register(
        kit.spec("made-up", lambda _, seats: Board(seats, first), seats=range(2, 3), **described)
    )


def made_up(seed):
    """A game of random tables. Its bits say whether the rule reads the turn, or steady does, and if it has payoffs."""
    rng = Random(seed)
    rule_reads, steady_reads, has_payoffs = (seed >> bit & 1 for bit in range(3))
    kinds = ["pass"] * 6 + ["again", "again", "end"]
    effects = {
        (square, die, face, late): (rng.choice(kinds) if face else "pass", rng.randrange(SQUARES))
        for square in range(SQUARES)
        for die in (0, 1)
        for face in range(4)
        for late in (False, True)
    }
    effects[0, 0, 1, False] = effects[0, 0, 1, True] = effects[0, 1, 1, False] = "end", 1
    weights = [{face: rng.randint(1, 3) for face in range(4)} for _ in (0, 1)]
    habit = [rng.choice([Pick(0), Pick(1), {Pick(0): 0.25, Pick(1): 0.75}]) for _ in range(SQUARES)]

    @kit.decision((Pick(0), Pick(1)))
    def pick(state, action):
        state.die, state.phase = action.die, roll

    @kit.chance(lambda state: kit.Weighted(weights[state.die]))
    def roll(state, face):
        kind, state.square = effects[state.square, state.die, face, bool(rule_reads and state.turns % 3)]
        if kind == "pass":
            state.pass_turn(state.next_seat, pick)
        elif kind == "end":
            winners = [(), (state.current,), (0, 1)][state.square]
            state.finish(winners, "end", [face - 1.5, 1.5 - face] if has_payoffs else None)

    def steady(view, actions):
        return habit[(view.square + (view.turns if steady_reads else 0)) % SQUARES]

    return registered(pick, steady=steady)


def assert_played(chance, count):
    assert abs(count - GAMES * chance) <= 4.5 * sqrt(GAMES * chance * (1 - chance)) + 2


@pytest.mark.parametrize("seed", range(16))
def test_made_up_games(seed, monkeypatch):
    game = made_up(seed)(["A", "B"], seed=0)
    monkeypatch.setattr("oddsboard.engine.state.TURN_LIMIT", LIMIT if seed < 8 else 60)
    monkeypatch.setattr("oddsboard.odds.exact.values.POSITIONS_A_BATCH", 5 if seed % 3 == 0 else 1000)
    exact, floats, runs = solve(game), solve(game, exact=False), ob.simulate(game, games=GAMES, seed=seed)
    for chance, count in zip((*exact.wins, exact.all_lose), (*runs.wins, runs.all_lose), strict=True):
        assert_played(chance, count)
    lengths = Counter(min(length, 13) for length in runs.lengths.elements())
    for length in range(1, 14):
        assert_played(exact.lengths(12)[length], lengths[length])
        assert floats.lengths(12).get(length, 0) == pytest.approx(exact.lengths(12)[length], abs=1e-6)
    assert (*floats.wins, floats.all_lose) == pytest.approx(
        (*exact.wins, exact.all_lose), abs=floats.error + 1e-9
    )
    assert (floats.payoffs or ()) == pytest.approx(exact.payoffs or (), abs=1e-6)
    for mean, expected in zip(
        (runs.turns, *(runs.payoffs or ())), (exact.mean_turns, *(exact.payoffs or ())), strict=True
    ):
        assert abs(mean.value - expected) <= 4.5 * mean.error
    assert floats.mean_turns == pytest.approx(exact.mean_turns, rel=1e-5)
    odds = game.odds()
    assert isinstance(odds.wins[0], Exact) and odds.wins == exact.wins

    best = solve(game, exact=False, play={0: "best"})
    played = ob.simulate(game, [best.bot, ob.Bot()], games=GAMES, seed=seed)
    mean = played.payoffs[0] if played.payoffs else played.win_chances[0]
    assert abs(mean.value - best.at(game)[0]) <= 4.5 * mean.error
    assert max(best.choices(game).values()) == pytest.approx(best.at(game)[0], abs=1e-6)
    assert best.at(game)[0] >= floats.at(game)[0] - 1e-6


def test_a_rule_that_reads_the_turn():
    @kit.chance((0, 1), dice=True)
    def coin(state, side):
        if state.turns >= 5:
            state.finish((side,), "coin")
        else:
            state.pass_turn(state.next_seat, coin)

    kind = registered(coin)
    game = kind(["A", "B"], dice="manual")
    assert game.odds().wins == solve(game).wins == solve(game, exact=False).wins == (0.5, 0.5)
    assert solve(game, exact=False).to_frame().turns.tolist() == [0, 1, 2, 3, 4, 5]


def test_a_game_that_often_meets_the_turn_limit():
    @kit.chance({"win": 1, "pass": 1999}, dice=True)
    def long_shot(state, outcome):
        if outcome == "win":
            state.finish((state.current,), "won")
        else:
            state.pass_turn(state.next_seat, long_shot)

    game = registered(long_shot)(["A", "B"], dice="manual")
    exact, floats, open_ = solve(game), solve(game, exact=False), Fraction(1999, 2000) ** 2000
    assert exact.all_lose == game.odds().all_lose == open_ == pytest.approx(floats.all_lose)
    assert exact.endings.chance(lambda ending: ending.reason == OUT_OF_TURNS) == open_
    assert exact.mean_turns == 2000 * (1 - open_)
    assert (exact.states, repr(exact.wins)[:8]) == (2, "(≈0.3161")
    for _ in range(1998):
        game.driver.match.play("pass")
    assert floats.at(game) == pytest.approx(solve(game).wins) == (Fraction(1, 2000), Fraction(1999, 2000**2))


def test_a_roll_that_may_come_again_is_solved_and_printed_with_names():
    @kit.chance(range(1, 7), dice=True)
    def die(state, face):
        if face == 6:
            state.finish((state.current,), "six")
        elif face != 1:
            state.pass_turn(state.next_seat, die)

    solution = solve(registered(die)(["Mina", "Joon"], dice="manual"))
    assert (solution.wins[0], solution.mean_turns, solution.states) == (Fraction(5, 9), 5, 2)
    assert "Mina  55.6%  5/9" in repr(solution) and "Joon" in solution._repr_html_()
