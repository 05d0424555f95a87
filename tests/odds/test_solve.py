"""The solver in floats, best play, and users' bots."""

import copy
import random
from dataclasses import replace
from functools import cache
from types import SimpleNamespace

import numpy as np
import pytest
from pig import Hold, Pig, PigState, turn

import oddsboard as ob
from odds.checks import SMALL_BOARD, WIDE
from oddsboard.engine.moves import Roll
from oddsboard.engine.state import chance, decision
from oddsboard.odds import TooLarge, solve
from small_games import Walk, Walker, pig_by_hand, walk

RHINOS = SMALL_BOARD | {"spaces": "R.J", "doom_slots": 2}


def pig(goal=20, seats=2):
    return Pig(["Mina", "Joon", "Ara"][:seats], edition={"goal": goal})


@cache
def best_pig():
    return solve(pig(), exact=False, play="best")


def hold_at_six(view, actions):
    return Hold() if view.points >= 6 else Roll()


def assert_near(estimate, chance):
    low, high = estimate.interval(WIDE)
    assert low <= chance <= high


@pytest.mark.parametrize(
    "game",
    [
        lambda: walk(end=30),
        lambda: ob.Jumanji(["A", "B"], edition=RHINOS),
        lambda: ob.Jumanji([ob.Bot("random")] * 2, edition=RHINOS | {"doom_start": 1}, seed=1).at(0),
        lambda: ob.Jumanji([ob.Bot()] * 2, edition=RHINOS, seed=1),
        lambda: pig(6, seats=3),
    ],
    ids=["circles", "jumanji", "random", "finished", "three seats"],
)
def test_floats_are_within_their_stated_error_of_the_fractions(game):
    game = game()
    exact, floats = solve(game), solve(game, exact=False)
    assert 0 < floats.error < 1e-7
    assert (*floats.wins, floats.all_lose) == pytest.approx((*exact.wins, exact.all_lose), abs=floats.error)
    assert floats.mean_turns == pytest.approx(exact.mean_turns, rel=1e-5)
    assert "put back" not in repr(floats)


def test_a_long_chain_is_solved_as_it_is_played_up_to_the_turn_limit():
    game = walk(end=240, start=120)
    solution, runs = solve(game, exact=False), ob.simulate(game, games=200, seed=1)
    assert solution.states == 239 and solution.wins[0] == pytest.approx(solution.wins[1], abs=solution.error)
    assert_near(runs.all_lose_chance, solution.all_lose)
    assert abs(runs.turns.value - solution.mean_turns) < WIDE * runs.turns.error
    assert solution.lengths(5000)[2000] == pytest.approx(solution.all_lose, abs=0.001)


def test_the_lengths_in_floats_are_those_in_fractions():
    game = walk(end=12, start=5)
    exact = {length: float(chance) for length, chance in solve(game).lengths(6).items()}
    assert solve(game, exact=False).lengths(6) == pytest.approx(exact)


def test_each_move_has_its_value():
    game = pig().arrange(scores=[4, 17], points=6)
    choices = best_pig().choices(game)
    assert choices[Roll()] == pytest.approx(best_pig().at(game)[0], abs=2e-7)
    assert choices[Hold()] == best_pig().at(pig().arrange(scores=[10, 17], current=1))[0] < choices[Roll()]


def test_best_play_in_pig_is_that_of_a_program_for_pig_alone_in_every_position():
    solution, wins = solve(pig(42), exact=False, play="best"), pig_by_hand(42, 1e-12)
    table = solution.to_frame()
    scores = table[["scores_0", "scores_1"]].to_numpy()
    rows = np.arange(len(table))
    by_hand = wins[scores[rows, table.current], scores[rows, 1 - table.current], table.points]
    assert (
        np.abs(np.where(table.current, table.wins_1, table.wins_0) - by_hand).max() <= solution.error < 1e-7
    )
    assert set(table.best) == {"Roll", "Hold"}
    assert "Mina plays best and Joon plays best" in repr(solution)


def test_that_program_gives_the_published_chance_of_pig_to_100():
    """The solver itself plays to 100 in `benchmarks/solver.py`."""
    assert round(pig_by_hand(100, 1e-5)[0, 0, 0], 4) == 0.5306


def test_the_solved_bot_wins_what_the_solver_says_and_no_less_against_another():
    best = best_pig()
    runs = ob.simulate(pig(), [best.bot] * 2, games=1500, seed=1)
    assert_near(runs.win_chances[0], best.wins[0])
    against = solve(pig(), exact=False, play={0: best.bot, 1: hold_at_six})
    exploiting = solve(pig(), exact=False, play={0: "best", 1: hold_at_six})
    assert best.wins[0] < against.wins[0] < exploiting.wins[0]
    assert "Joon plays as hold_at_six" in against._repr_html_()
    with pytest.raises(ob.OddsboardError, match="Seat 1 was not solved"):
        ob.simulate(pig(), [exploiting.bot] * 2, games=20)


def test_best_play_in_fractions():
    solution = solve(pig(2), play="best")
    assert solution.wins[0] * 7 == 6
    assert solution.bot.choose(pig(2).view(0), [Roll(), Hold()]) == Roll()
    rhinos = ob.Jumanji(["A", "B"], edition=RHINOS)
    assert (
        solve(rhinos, play={0: "best", 1: "random"}).wins[0]
        > solve(rhinos, play={0: "random", 1: "random"}).wins[0]
    )


def test_a_users_bot_at_the_table_is_followed():
    def leave_it(view, actions):
        return actions[0]

    seats = [ob.Bot("steady"), ob.Bot(leave_it)]
    game = ob.Jumanji(seats, edition=RHINOS | {"spaces": "RRR"}, seed=1).at(0)
    own, steady = solve(game), solve(game, play={1: "steady"})
    assert own.wins[1] < steady.wins[1] - 0.02
    assert_near(ob.simulate(game, games=3000, seed=1).win_chances[1], own.wins[1])
    assert "as leave_it" in repr(own) and "same number alike" in repr(own)


def test_the_chance_from_any_position_and_the_matrix_that_gives_it():
    solution = best_pig()
    game = Pig(["A", "B"], edition={"goal": 20}, dice="manual").arrange(scores=[4, 17], points=6)
    before = solution.at(game)
    assert before == pytest.approx(solve(game, exact=False, play="best").wins, abs=2e-7)
    game.play(Roll())
    assert solution.at(game) == pytest.approx(before, abs=2e-7), "the die is in the air"
    matrix, wins = solution.matrix, solution.to_frame().wins_0.to_numpy()
    wins = np.concatenate([wins, [0 in ending.winners for ending in solution.endings]])
    assert matrix.sum(axis=1) == pytest.approx(1)
    assert matrix @ wins == pytest.approx(wins, abs=2e-7)
    assert solution.at(game) == pytest.approx(before, abs=2e-7), "making the matrix changed nothing"


def test_cards_are_put_back_only_on_a_large_table_and_the_result_says_so():
    edition = {"size": 5, "route": "EESS", "spaces": ".FJ", "doom_slots": 3, "rolls": 3}
    game = ob.Jumanji(["A", "B"], edition=edition)
    solution = solve(game, exact=False)
    assert "put back into the pile" in repr(solution)
    runs = ob.simulate(game, games=3000, seed=1)
    assert_near(runs.win_chances[0], solution.wins[0])
    assert_near(runs.all_lose_chance, solution.all_lose)
    assert solution.at(game.arrange(discards=9)) == solution.wins


def variant(start):
    """A game that waits in this first state."""
    rules = replace(Walk.rules, name="walk", start=lambda *_: start())
    return type("Variant", (ob.Game,), {"spec": replace(Walk.spec, rules=rules)})(["A", "B"], dice="manual")


def starting_in(phase):
    return Walker(2, phase, square=1)


@chance((0, 1, 2, 3), dice=True)
def again_or_stuck(state, number):
    """A 0 rolls again within the turn, and a 3 leads to a square that is never left."""
    if state.square == 2 or number == 3:
        state.square = 2
        state.pass_turn(0, again_or_stuck)
    elif number:
        state.finish((number - 1,), "home")


def test_a_circle_within_a_turn_and_a_game_that_may_never_end():
    solution = solve(variant(lambda: starting_in(again_or_stuck)), exact=False)
    assert (*solution.wins, solution.all_lose) == pytest.approx([1 / 3] * 3, abs=solution.error)
    assert solution.mean_turns is None


@decision((Roll(),))
def round_and_round(state, action):
    pass


@decision(lambda state: ())
def no_way_on(state, action):
    pass


@decision((Roll(), Hold()))
def lose_or_wait(state, action):
    if action == Hold():
        state.square = 3 - state.square
        state.pass_turn(1 - state.current, lose_or_wait)
    else:
        state.finish((1 - state.current,), "moved first")


class Sharing(PigState):
    def copy(self):
        twin = copy.copy(self)
        twin.edition = SimpleNamespace(goal=9, faces=6)
        return twin


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (
            lambda: solve(variant(lambda: starting_in(round_and_round)), exact=False),
            "never ends.*round_and_round",
        ),
        (lambda: solve(variant(lambda: starting_in(no_way_on)), exact=False), "no_way_on offers no move"),
        (
            lambda: solve(variant(lambda: starting_in(lose_or_wait)), exact=False, play="best"),
            "put off the end",
        ),
        (
            lambda: solve(
                variant(lambda: Sharing(2, turn, scores=[0, 0], points=4)), exact=False, play="best"
            ),
            "must copy every list",
        ),
        (lambda: solve(ob.City(list("ABCD")), exact=False, play={0: "best"}), "has secrets"),
        (lambda: solve(pig(seats=3), exact=False, play="best"), "only one can"),
        (lambda: solve(pig(), play="good"), 'play must be "best"'),
        (lambda: solve(pig(), play={2: "best"}), "play: must be a whole number from 0 to 1"),
        (lambda: solve(pig(), play={0: "bset"}), 'Did you mean "best"'),
        (lambda: solve(pig(), exact=False, tolerance=0), "tolerance"),
        (lambda: solve(pig(), exact="no"), "exact"),
        (lambda: solve(pig(5), exact=False).bot, "No seat was solved"),
        (lambda: best_pig().at(pig(21)), "another edition"),
        (lambda: best_pig().at(pig().arrange(scores=[1, 0])), "Solve from here"),
    ],
)
def test_a_mistake_is_named(call, cause):
    with pytest.raises(ob.OddsboardError, match=cause):
        call()


@pytest.mark.parametrize(
    "bot", [lambda view, actions: view.rng.choice(actions), lambda view, actions: random.choice(actions)]
)
def test_a_bot_that_rolls_dice_is_refused(bot):
    with pytest.raises(TooLarge, match="decides by chance"):
        solve(pig(), exact=False, play={0: bot})


def test_the_limit_holds_and_points_to_floats():
    with pytest.raises(TooLarge, match="more than 500 positions"):
        solve(pig(), 500, exact=False, play="best")
    with pytest.raises(TooLarge, match=r"more than 10 positions.*exact=False"):
        solve(pig(), 10, play="best")


def test_progress_is_shown_when_asked(monkeypatch, capsys):
    monkeypatch.setattr("oddsboard.odds.progress.QUIET_SECONDS", 0)
    solve(pig(8), exact=False, play="best", progress=True)
    assert "/100" in capsys.readouterr().err
