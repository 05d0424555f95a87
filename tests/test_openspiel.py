import pickle
import sys
from fractions import Fraction

import pyspiel
import pytest
from kuhn import Kuhn
from open_spiel.python.algorithms import cfr, expected_game_score, exploitability
from pig import Pig

import oddsboard as ob
from oddsboard.environments import openspiel
from oddsboard.odds import solve


@pytest.mark.parametrize(
    ("kind", "table", "games"),
    [
        (Kuhn, {}, 20),
        (Pig, {"seats": 2, "edition": {"goal": 10}}, 3),
        (ob.Jumanji, {"seats": 2}, 1),
        (ob.City, {"minutes": 5}, 1),
    ],
)
def test_openspiels_own_checks_pass(kind, table, games):
    pyspiel.random_sim_test(openspiel(kind, **table), num_sims=games, serialize=True, verbose=False)


def test_cfr_finds_the_value_of_kuhn_poker_and_its_policy_takes_a_seat():
    game = openspiel(Kuhn)
    assert (game.min_utility(), game.max_utility(), game.utility_sum()) == (-2, 2, 0)
    solver = cfr.CFRPlusSolver(game)
    for _ in range(150):
        solver.evaluate_and_update_policy()
    policy = solver.average_policy()
    assert len(policy.state_lookup) == 12
    assert exploitability.exploitability(game, policy) < 0.002
    value = expected_game_score.policy_value(game.new_initial_state(), [policy] * 2)[0]
    assert value == pytest.approx(-1 / 18, abs=0.001)
    bot = game.bot(policy)
    assert solve(Kuhn([bot, bot]).at(0)).payoffs[0] == pytest.approx(value)
    assert solve(Kuhn([bot, ob.Bot("random")]).at(0)).payoffs[0] > Fraction(1, 20)
    assert pickle.loads(pickle.dumps(game)).action_names == game.action_names


def test_a_mistake_is_named(monkeypatch):
    with pytest.raises(ob.OddsboardError, match="OpenSpiel policy"):
        openspiel(Kuhn).bot(len)
    with pytest.raises(ob.OddsboardError, match="needs people"):
        openspiel(Pig, dice="manual")
    monkeypatch.setitem(sys.modules, "pyspiel", None)
    with pytest.raises(ob.OddsboardError, match="pip install open-spiel"):
        openspiel(Kuhn)
