import copy
import pickle
import sys
from itertools import islice
from random import Random

import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test, seed_test
from pig import Pig

import oddsboard as ob
from oddsboard.engine.moves import Roll
from oddsboard.environments import env
from oddsboard.odds import solve
from simulation_bots import broken, dicey

TABLES = [("jumanji", 2), ("jumanji", 4), ("city", 4), ("city", 6)]
# PettingZoo warns of a dict observation, which is its own form for action masks, in all games but its own.
pytestmark = pytest.mark.filterwarnings("ignore:Observation (is not a NumPy array|space for each agent)")


def steps(table, seed):
    """Play one game at random, pausing before each step. It gives each agent's reward."""
    table.reset(seed=seed)
    rng, rewards = Random(seed), {}
    for agent in table.agent_iter():
        seen, rewards[agent], ended, stopped, _ = table.last()
        yield agent, seen, rewards
        table.step(None if ended or stopped else rng.choice(np.flatnonzero(seen["action_mask"])))


@pytest.mark.parametrize(("game", "seats"), TABLES)
def test_pettingzoos_own_tests_pass(game, seats):
    api_test(env(game, seats), num_cycles=300)
    seed_test(lambda: env(game, seats), num_cycles=50)


@pytest.mark.parametrize(("game", "seats"), TABLES)
def test_masks_are_the_legal_actions_and_rewards_are_the_result(game, seats, tmp_path):
    table = env(game, seats)
    for seed in range(3):
        for agent, seen, rewards in steps(table, seed):  # noqa: B007
            assert table.observation_space(agent).contains(seen)
            assert seen["action_mask"].sum() == len(table._match.state.actions())
        table.game().save(tmp_path / "game.json")
        winners = ob.load(tmp_path / "game.json").result.winners
        assert rewards == {f"player_{seat}": 1 if seat in winners else -1 for seat in range(seats)}


def test_only_the_agent_to_act_has_a_mask():
    table = env(ob.City)
    table.reset(seed=1)
    assert [table.observe(agent)["action_mask"].sum() for agent in table.agents] == [1, 0, 0, 0]
    assert table.action_names[table.observe("player_0")["action_mask"].argmax()] == "Roll"


def test_an_observation_is_the_same_whatever_the_other_hands_hold():
    table, rng, changed = env(ob.City), Random(0), 0
    for agent, _, _ in steps(table, seed=4):
        match = table._match
        whole, seat = match.state, rng.randrange(4)
        true = table.observe(f"player_{seat}")
        match.state = whole.seen_by(seat).redeal(rng)
        changed += match.state.hands != whole.hands
        other = table.observe(f"player_{seat}")
        match.state = whole
        assert all(np.array_equal(true[part], other[part]) for part in true)
        assert whole.result or table.infos[agent] == {}
    assert changed > 20


def test_an_agent_sees_its_own_knife():
    table, seen = env(ob.City), {}
    for seed in range(20):
        table.reset(seed=seed)
        seen[table.observe("player_0")["observation"].tobytes()] = table.game().view(0).hands[0]
    assert len(seen) == len(set(seen.values())) > 1


def test_a_seed_fixes_the_resets_that_follow_it():
    def seeds():
        table = env("jumanji")
        return [table.reset(seed=seed) or table.game().seed for seed in (0, None, None)]

    assert seeds() == seeds()
    assert len(set(seeds())) == 3


def test_the_turn_limit_truncates(monkeypatch):
    monkeypatch.setattr("oddsboard.engine.state.TURN_LIMIT", 1)
    table = env("jumanji", 2)
    flags = [table.last()[1:4] for _ in steps(table, seed=1)]
    assert flags[-2:] == [(0, False, True)] * 2


@pytest.mark.parametrize("action", [1, -1, 99, None, "Roll", 0.0, False, [0]])
def test_a_masked_action_is_refused_and_changes_nothing(action):
    table = env("jumanji")
    table.reset(seed=1)
    with pytest.raises(ob.IllegalAction, match="legal actions are: 0"):
        table.step(action)
    assert table.game().history == ()


def test_editions_options_and_rendering(capsys):
    table = env(ob.Jumanji, 2, edition={"doom_slots": 4}, half_doom=True, render_mode="ansi")
    table.reset(seed=1)
    assert table.observe("player_0")["observation"][0] == 0.5
    assert table.render() == str(table.game())
    env(ob.Jumanji, render_mode="human").reset()
    assert capsys.readouterr().out


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: env("jumanji", [ob.Bot()] * 2), "at least one"),
        (lambda: env("jumanji", ["me", "me"]), "a name of its own"),
        (lambda: env("jumanji", 2).gymnasium(), "one agent, not 2"),
        (lambda: env("jumanji").bot("model.zip"), "Give a function"),
        (
            lambda: ob.simulate("jumanji", [env("jumanji", 2).bot(lambda seen: 0)] * 2),
            "not legal for trained",
        ),
        (lambda: ob.simulate("jumanji", [env("jumanji", 4).bot(first_legal)] * 2), "other seats"),
        (lambda: env("chess"), "no game"),
        (lambda: env("city", 2), "seats: must be a whole number from 4 to 6"),
        (lambda: env("city", clock="real"), "needs people"),
        (lambda: env("jumanji", dice="manual"), "needs people"),
        (lambda: env("jumanji", render_mode="rgb"), "render_mode"),
        (lambda: env("jumanji").step(0), "reset"),
        (lambda: env("jumanji").observe("player_9"), "no agent"),
    ],
)
def test_a_mistake_is_named(call, cause):
    with pytest.raises(ob.OddsboardError, match=cause):
        call()


def test_a_missing_pettingzoo_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "pettingzoo", None)
    with pytest.raises(ob.OddsboardError, match="pip install pettingzoo"):
        env("city")


@pytest.mark.parametrize("twin_of", [copy.deepcopy, lambda table: pickle.loads(pickle.dumps(table))])
@pytest.mark.parametrize("game", ["jumanji", "city"])
def test_a_copy_plays_on_alike_and_apart(game, twin_of):
    table = twin_of(env(game))
    for _ in islice(steps(table, seed=1), 9):
        twin = twin_of(table)
    for each in (twin, table):
        before = len(table.game().history)
        each.step(each.last()[0]["action_mask"].argmax())
        assert (len(table.game().history) > before) == (each is table)
    assert twin.game().history == table.game().history


def first_legal(seen):
    return seen["action_mask"].argmax()


def test_each_number_of_an_observation_has_its_name():
    table = env("city", 5)
    for agent, seen, _ in islice(steps(table, seed=1), 0, 200, 20):
        named = dict(zip(table.observation_names, seen["observation"], strict=True))
        view = table.game().view(table.possible_agents.index(agent))
        for seat in view.standing:
            assert named[f"seat {seat} on space {view.places[seat]}"] == 1
            assert named[f"seat {seat} cash"] == pytest.approx(view.cash[seat] / (view.cash[seat] + 500))
            assert all(named[f"space {land} owned by seat {seat}"] for land in view.lands(seat))
        assert all(named[f"seat {view.seat} holds weapon {card}"] for card in view.hands[view.seat])
        assert sum(value for name, value in named.items() if name.endswith("in deck")) == len(view.deck)
    table = env("jumanji", 2, half_doom=True)
    table.reset(seed=1)
    named = dict(zip(table.observation_names, table.observe("player_1")["observation"], strict=True))
    assert (named["doom"], named["seat 1 is me"], named["seat 1 is current"]) == (0.5, 1, 0)
    assert all(named[f"card {card} in doom"] for card in table.game().view().doom)


def test_computer_players_take_the_other_seats():
    seats = [ob.Bot("random"), "mine_0", ob.Bot(dicey), "yours_0"]
    table = env("city", seats, minutes=15)
    api_test(table, num_cycles=100)
    *_, (_, _, rewards) = steps(copy.deepcopy(table), seed=3)
    assert rewards.keys() == {"mine_0", "yours_0"}


@pytest.mark.parametrize(("kind", "seats"), [(ob.Jumanji, 3), (ob.City, 4)])
def test_gymnasium_plays_the_game_of_that_seed_and_a_policy_plays_it_as_a_bot(kind, seats):
    single = env(kind, [ob.Bot(), "me", *[ob.Bot("random")] * (seats - 2)]).gymnasium()
    check_env(single, skip_render_check=True)
    for seed in range(3):
        (seen, _), ended = single.reset(seed=seed), False
        while not ended:
            assert (single.action_masks() == seen["action_mask"]).all()
            seen, reward, ended, _, info = single.step(first_legal(seen))
        game = kind([ob.Bot(), single.bot(first_legal), *[ob.Bot("random")] * (seats - 2)], seed=seed)
        assert game.history == single.game().history
        assert (reward, info["reason"]) == (1 if 1 in game.result.winners else -1, game.result.reason)
    assert pickle.loads(pickle.dumps(single.bot(first_legal))).name == "trained"


def test_in_gymnasium_a_masked_action_loses_and_a_number_that_is_no_action_raises():
    single = env("jumanji", ["me", ob.Bot()]).gymnasium()
    single.reset(seed=1)
    with pytest.raises(ob.IllegalAction, match="99"):
        single.step(99)
    assert single.step(1)[1:] == (-1, True, False, {"reason": "illegal action"})
    with pytest.raises(ob.OddsboardError, match="reset"):
        single.step(0)


def test_an_opponent_that_fails_changes_nothing():
    table = env("jumanji", ["me", ob.Bot(broken)], edition={"spaces": "." * 43})
    table.reset(seed=1)
    with pytest.raises(ob.OddsboardError, match="no idea"):
        table.step(0)
    assert table.game().history == ()


def test_a_policy_for_a_users_game_reads_it_by_name_and_can_be_solved():
    table = env(Pig, ["me", ob.Bot()], edition={"goal": 20}).gymnasium()
    points = table.observation_names.index("points")
    bot = table.bot(lambda seen: table.action_names.index("Hold" if seen["observation"][points] else "Roll"))
    game = Pig(["A", "B"], edition={"goal": 20})
    once = solve(game, exact=False, play={0: lambda view, actions: actions[view.points > 0]})
    assert solve(game, exact=False, play={0: bot}).wins == once.wins


@pytest.mark.parametrize(("game", "variant"), [("jumanji", "pathfinder"), ("city", "turf_war")])
def test_a_variants_observations_fit_their_names(game, variant):
    table = env(game, **{variant: True})
    assert all(table.observation_space(agent).contains(seen) for agent, seen, _ in islice(steps(table, 1), 9))


def test_forced_moves_can_be_skipped():
    table = env("jumanji", 2, skip_forced=True)
    asked = [seen["action_mask"].sum() for seed in range(5) for _, seen, _ in steps(table, seed)]
    assert 1 not in asked and max(asked) > 1
    assert table.game().result and any(step.move == Roll() for step in table.game().history)
