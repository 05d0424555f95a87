"""The value of a decision: choices, differences, sweeps, and City's visits."""

import pickle
from fractions import Fraction
from random import Random

import numpy as np
import pytest
from pig import Pig

import oddsboard as ob
from odds.checks import SMALL_BOARD, WIDE
from oddsboard.city.moves import Duel, Pay
from oddsboard.odds import Estimate, Exact, solve
from oddsboard.odds.estimate import Winners

RANDOM, STEADY = ob.Bot("random"), ob.Bot("steady")


def at_toll(hands):
    game = ob.City(list("ABCD"), seed=1, dice="manual", minutes=6)
    game = game.arrange(hands=hands, lands=[(9, 1, 3)], cash=[900, 200, 500, 500])
    for move in ("Roll", (4, 5)):
        game.play(move)
    return game


def test_choices_know_ones_own_hand_and_no_other():
    strong, again, weak = (
        at_toll(hands).odds(0, samples=200).choices
        for hands in ([[5], [0], [2], [3]], [[5], [4], [1], [0]], [[0], [1], [2], [3]])
    )
    assert list(strong) == [Pay(), Duel()]
    assert strong == again
    assert (strong["duel"] - strong[Pay()]).low > 0 > (weak["Duel"] - weak["Pay"]).high
    assert (strong["Duel"] - strong["Pay"]).pairs == 200
    assert repr(strong).splitlines()[1].split()[0] == "Duel" and "points" in strong._repr_html_()
    assert strong.plot().renderers[0].data_source.data["y"] == [strong["Duel"].value, strong["Pay"].value]
    assert strong.to_frame().action.tolist() == ["Pay", "Duel"]
    with pytest.raises(KeyError, match="Duel"):
        strong["duell"]


def test_sampled_choices_agree_with_the_solver(monkeypatch):
    monkeypatch.setattr("oddsboard.odds.outlook.SOLVER_SLICES", 0)
    game = Pig(["A", "B"], edition={"goal": 30}, dice="manual").arrange(scores=[4, 10], points=18)
    choices = pickle.loads(pickle.dumps(game.odds(samples=1100))).choices
    for action, chance in choices.items():
        after = game.fork()
        after.play(action)
        low, high = chance.interval(WIDE)
        assert chance.samples == 1100 and low < solve(after, exact=False).wins[0] < high


def test_a_small_game_has_exact_choices_and_a_die_has_none():
    game = ob.Jumanji(["A", "B"], edition=SMALL_BOARD | {"spaces": "R.J", "doom_slots": 2}, dice="manual")
    game.play("Roll")
    assert not game.odds().choices and "no move to choose" in repr(game.odds().choices)
    game.play(1)
    choices = game.odds().choices
    game.play("LeaveRhino")
    assert type(choices["LeaveRhino"]) is Exact
    assert choices["SendRhino 1"] > choices["LeaveRhino"] == solve(game).wins[0]


@pytest.mark.parametrize("kept", [True, False], ids=["paired", "related but not paired"])
@pytest.mark.parametrize(("first", "second"), [((0, 0.5), (0, 0.47)), ((0, 0.5), (0.5, 0.9))])
def test_the_interval_of_a_difference_holds_the_truth_nineteen_times_in_twenty(first, second, kept):
    rng, truth, held = Random(1), first[1] - first[0] - (second[1] - second[0]), 0
    for _ in range(400):
        draws = [rng.random() for _ in range(150)]
        hits = [bytes(low <= draw < high for draw in draws) for low, high in (first, second)]
        one, other = (Estimate(sum(each), 150, "dice", each if kept else b"") for each in hits)
        gap = one - other
        held += gap.low <= truth <= gap.high
    assert 370 <= held <= (398 if kept and second[0] else 400)


def test_runs_with_one_seed_are_subtracted_game_by_game(monkeypatch):
    def runs(slots, seed=1):
        return ob.simulate(ob.Jumanji, games=400, seed=seed, edition={"doom_slots": slots}, rows=True)

    short, long = runs(9), runs(10)
    paired, unpaired = short - long, short - runs(10, seed=2)
    assert paired.all_lose.value == pytest.approx((short.all_lose - long.all_lose) / 400)
    assert paired.wins[0].high - paired.wins[0].low < (unpaired.wins[0].high - unpaired.wins[0].low) / 2
    assert "400 pairs" in repr(paired) and "not paired" in unpaired._repr_html_()
    assert paired.turns.value == pytest.approx(short.mean_turns - long.mean_turns)
    assert list(short.win_chances[2].hits) == [2 in row.winners for row in short.rows]
    assert (short.win_chances[0] - Fraction(1, 4)).low == pytest.approx(short.win_chances[0].low - 0.25)
    assert (Exact(1, 4) - short.win_chances[0]).high == pytest.approx(0.25 - short.win_chances[0].low)
    monkeypatch.setattr(Winners, "MOST", 100)
    assert (runs(9) - runs(10)).all_lose.pairs == 0
    with pytest.raises(ob.OddsboardError, match="4 seats and with 2"):
        short - ob.simulate(ob.Jumanji, [STEADY] * 2, games=1)


def test_a_simulation_gives_a_bankrupt_seat_exactly_nothing():
    runs = ob.simulate(ob.City(list("ABCD"), minutes=5).arrange(out=[1]), games=10)
    assert runs.win_chances[1] == runs.all_lose_chance == runs.win_chances[1].high == 0
    assert repr(runs).count("cannot happen") == 2
    assert runs.to_dict()["win_intervals"][1] == [0, 0]


def test_a_sweep_is_each_simulation_and_one_plot():
    swept = ob.sweep(ob.Jumanji, {"doom_slots": np.array([8, 4])}, games=60, seed=1, edition={"rolls": 6})
    assert list(swept) == [8, 4]
    assert swept[4] == ob.simulate(ob.Jumanji, games=60, seed=1, edition={"rolls": 6, "doom_slots": 4})
    lines = [renderer.data_source.data for renderer in swept.plot().renderers]
    assert {"x": [4, 8], "y": [swept[slots].all_lose / 60 for slots in (4, 8)]} in map(dict, lines)
    assert swept.plot(lambda runs: runs.turns).renderers[1].data_source.data["y"][1] == swept[8].mean_turns
    assert swept.to_frame().groupby("doom_slots").wins.sum().tolist() == [60, 60]
    assert "all lose" in repr(swept) and "doom_slots" in swept._repr_html_()


def test_several_keys_are_swept_in_every_combination():
    swept = ob.sweep("jumanji", {"rolls": [2, 8], "joker": [True, False]}, [RANDOM] * 2, games=20)
    assert list(swept) == [(2, True), (2, False), (8, True), (8, False)]
    assert (swept[2, False] - swept[8, True]).all_lose.pairs == 20
    assert swept.plot().renderers[0].data_source.data["y"] == [runs.wins[0] / 20 for runs in swept.values()]


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: ob.sweep(ob.Jumanji, {"doom_slot": [4]}), 'Did you mean "doom_slots"'),
        (lambda: ob.sweep(ob.Jumanji, {"doom_slots": [4, 0]}, games=10**9), "doom_slots: must be"),
        (lambda: ob.sweep(ob.Jumanji, {"doom_slots": 4}), "lists of numbers"),
        (lambda: ob.sweep(ob.Jumanji, {"rolls": range(10**12)}), "at most 1,000"),
        (lambda: ob.sweep(ob.City, {"minutes": [10, 20]}, minutes=30), "set by an option"),
        (lambda: ob.sweep(ob.Jumanji, {"rolls": [1]}, games=1).plot(lambda runs: runs.wins), "an Estimate"),
        (lambda: ob.City(list("ABCD")).payback(4), "level: must be"),
    ],
)
def test_a_mistake_is_named(call, cause):
    with pytest.raises(ob.OddsboardError, match=cause):
        call()


def test_visits_and_payback_have_public_names():
    game = ob.City(list("ABCD"))
    visits, land = game.visits(), game.view().edition.spaces[9]
    assert list(visits) == list(range(32)) and sum(visits.values()) < 1, "a turn in prison visits nothing"
    assert game.payback(2)[9] * 3 * visits[9] * (land.tolls[2] - land.tolls[1]) == land.costs[1]
    assert game.arrange(out=[3]).payback()[9] == game.payback()[9] * Fraction(3, 2)
