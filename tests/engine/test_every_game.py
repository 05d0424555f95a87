"""What every built-in game must do."""

import pickle
from random import Random

import pytest

import oddsboard as ob
from oddsboard import games, kit
from oddsboard.engine.state import TURN_LIMIT

pytestmark = pytest.mark.parametrize("kind", [games.named(name) for name in games.names()])


def people(kind):
    return [f"P{seat}" for seat in range(kind.rules.seats[0])]


def free_undo(kind):
    return {"undo_secrets": True} if "undo_secrets" in kind.rules.options else {}


def played(game, moves):
    for _ in range(moves):
        if game.result is None:
            game.play(Random(len(game.history)).choice(game.actions()))
    return game


def test_it_passes_the_test_that_users_games_take(kind):
    kit.check(kind)


@pytest.mark.parametrize("seed", range(12))
def test_the_game_ends(kind, seed):
    game = kind([ob.Bot("random")] * Random(seed).choice(kind.rules.seats), seed=seed)
    assert (game.to_act, game.actions()) == (None, [])
    assert game.turn < TURN_LIMIT
    with pytest.raises(ob.IllegalAction, match="over"):
        game.play("Roll")


@pytest.mark.parametrize("move", [None, 3, "Jump", object(), ["Roll"]])
def test_an_illegal_move_names_the_legal_ones_and_changes_nothing(kind, move):
    game = kind(people(kind), seed=1)
    before = game.history, game.view(0)
    with pytest.raises(ob.IllegalAction, match=r"Roll\(\)"):
        game.play(move)
    assert (game.history, game.view(0)) == before


def test_undo_and_reload_never_roll_again(kind, tmp_path):
    game = played(kind(people(kind), seed=3, **free_undo(kind)), 5)
    game.save(tmp_path / "before.json")
    action, before = game.actions()[0], game.history
    game.play(action)
    after = game.history
    game.undo()
    assert game.history == before
    for again in (game, ob.load(tmp_path / "before.json")):
        again.play(action)
        assert again.history == after


def test_undo_goes_back_past_the_computer_players_to_the_last_human_decision(kind):
    game = kind(["Mina"] + [ob.Bot()] * 3, seed=2, **free_undo(kind))
    start = game.history
    played(game, 1).undo()
    assert (game.history, game.to_act) == (start, 0)
    with pytest.raises(ob.IllegalAction, match="no move to undo"):
        game.undo()


def test_interleaved_games_are_as_they_would_be_alone_and_0_is_a_seed(kind):
    one, other = kind(people(kind), seed=0), kind(people(kind), seed=1)
    for _ in range(20):
        played(one, 1), played(other, 1)
    assert one.seed == 0
    assert one.history == played(kind(people(kind), seed=0), 20).history != other.history


def test_a_fork_has_the_same_dice_to_come_unless_it_gets_a_seed(kind):
    game = played(kind(people(kind), seed=4), 4)
    past, same, other = game.history, game.fork(), game.fork(seed=5)
    played(same, 15), played(other, 15)
    assert game.history == past == other.history[: len(past)]
    assert played(game, 15).history == same.history != other.history


def test_at_is_a_copy_of_any_moment_and_plays_on_the_same_way(kind):
    game = kind([ob.Bot("random")] * 4, seed=6)
    for count in (0, 1, 2, 9, 10, 11, len(game.history)):
        earlier = game.at(count)
        assert earlier.history == game.history[:count]
        earlier.resume()
        assert earlier.history == game.history
    with pytest.raises(ob.OddsboardError, match=f"0 to {len(game.history)}"):
        game.at(-1)


def test_no_human_is_asked_for_a_computer_player(kind):
    game = kind([ob.Bot("random"), "Mina", ob.Bot("steady"), ob.Bot("random")], seed=8)
    asked = set()
    while game.result is None:
        asked.add(game.to_act)
        played(game, 1)
    assert asked == {1}


@pytest.mark.parametrize(
    ("bot", "cause"),
    [
        (lambda view, actions: "cheat", "seat 1 returned 'cheat'"),
        (lambda view, actions: 1 / 0, "seat 1 raised Zero"),
    ],
)
def test_a_bot_that_cheats_or_raises_leaves_the_game_intact(kind, bot, cause):
    game = kind(["Mina", ob.Bot(bot), "C", "D"], seed=1)
    with pytest.raises(ob.OddsboardError, match=cause):
        while True:
            before = game.history, game.view(0)
            game.play(game.actions()[0])
    assert (game.history, game.view(0)) == before
    assert game.at(len(game.history)).view(0) == before[1]


def test_a_save_gives_a_users_bot_back(kind, tmp_path):
    def dreamer(view, actions):
        future = view.sample()
        assert (future.to_act, future.actions()) == (view.seat, actions)
        return view.rng.choice(actions)

    game = played(kind(["Mina", ob.Bot(dreamer), "C", "D"], seed=1), 6)
    game.save(tmp_path / "game.json")
    with pytest.raises(ob.OddsboardError, match=r"bots=\{1: function\}"):
        played(ob.load(tmp_path / "game.json"), 30)
    assert played(ob.load(tmp_path / "game.json", bots={1: dreamer}), 30).history == played(game, 30).history


def test_with_real_dice_the_actions_are_the_outcomes_and_undo_takes_one_back(kind):
    game = kind(people(kind), dice="manual", seed=1, **free_undo(kind))
    game.play(game.actions()[0])
    outcomes, steps = game.actions(), len(game.history)
    assert game.to_act is ob.CHANCE
    for impossible in (0, 9, True, 1.0, (0, 7)):
        with pytest.raises(ob.IllegalAction):
            game.play(impossible)
    game.play(outcomes[3])
    assert game.history[steps].move == outcomes[3]
    game.undo()
    assert (game.to_act, game.actions()) == (ob.CHANCE, outcomes)


def test_a_pickled_game_plays_on_as_a_fork_does(kind):
    game = played(kind([*people(kind)[1:], ob.Bot("random")], seed=1), 4)
    game.param.watch(lambda _: None, "turn")
    for original in (game, game.fork(seed=2), game.view(0).sample()):
        twin = pickle.loads(pickle.dumps(original))
        assert played(twin, 6).history == played(original.fork(), 6).history != original.history


def test_watchers_hear_once_for_each_move_when_everything_has_changed(kind):
    game, heard = kind(["Mina"] + [ob.Bot()] * 3, seed=1), []
    game.param.watch(
        lambda *_: heard.append((len(game.history), game.spectator)), ["history", "spectator", "turn"]
    )
    played(game, 1)
    assert heard == [(len(game.history), game.view())]
    with pytest.raises(TypeError):
        game.to_act = 2


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"seats": "Mina"}, "as a list"),
        ({"seats": ["A", "B", "C", 4]}, "name or an ob.Bot, not 4"),
        ({"seed": "7"}, "seed: must be a whole number"),
        ({"dice": "manul"}, 'Did you mean "manual"'),
        ({"dise": "manual"}, 'Did you mean "dice"'),
        ({"edition": "nowhere.toml"}, "Cannot read nowhere.toml"),
    ],
)
def test_a_wrong_argument_says_what_would_be_right(kind, arguments, cause):
    with pytest.raises(ob.OddsboardError, match=cause):
        kind(**{"seats": people(kind)} | arguments)
