"""Cards that one seat sees, payoffs, and bots that give probabilities."""

import json
from fractions import Fraction
from itertools import permutations
from random import Random

import pytest
from kuhn import Bet, Call, Check, Fold, Kuhn
from pettingzoo.test import api_test

import oddsboard as ob
from live_tables import LiveTable
from oddsboard import kit
from oddsboard.engine.wire import Wire
from oddsboard.environments import env
from oddsboard.odds import solve
from oddsboard.shell.door.home import tags
from oddsboard_widgets.html import render
from piping import Pipe


def kuhn(seed=1):
    return Kuhn(["Mina", "Joon"], seed=seed)


class Lay(kit.Action):
    card: int


@kit.chance(lambda state: list(permutations(state.deck, 2)))
def deal_to_both(state, cards):
    for seat, card in enumerate(cards):
        state.deal(seat, card)
    if len(state.deck) == 1:
        state.phase = lay


@kit.decision(lambda state: [Lay(card + 0) for card in state.hands[state.actor]])
def lay(state, action):
    state.finish((action.card % 2,), "laid")


OddOrEven = ob.register(
    kit.spec("odd-or-even", lambda _, seats: kit.CardState(seats, deal_to_both, range(5)), seats=range(2, 3))
)


def all_that_is_told(game, seat):
    wire = Wire(game.driver.setup)
    updates = [wire.update_to_data(update) for update in game.driver.updates(seat, 0)]
    tables = [game.to_frame(rows, seat).to_csv() for rows in ("steps", "events")]
    return json.dumps(
        [updates, list(game.log(seat)), tables, repr(game.view(seat)), repr(game.inspect(seat))]
    )


@pytest.mark.parametrize("kind", [Kuhn, OddOrEven])
@pytest.mark.parametrize("seat", [None, 0, 1])
def test_a_seat_is_told_nothing_of_anothers_cards(kind, seat):
    told, deals = {}, set()
    for seed in range(25):
        game = kind(["Mina", "Joon"], seed=seed)
        hands = game.whole_state().hands
        deals.add(str(hands))
        own = None if seat is None else str(hands[seat])
        assert told.setdefault(own, all_that_is_told(game, seat)) == all_that_is_told(game, seat)
    assert len(deals) > len(told) == len(set(told.values()))


@pytest.mark.parametrize("kind", [Kuhn, OddOrEven])
def test_they_pass_the_generic_test(kind):
    kit.check(kind)


def test_each_deal_is_its_own_seats_and_a_showdown_shows_both():
    game = kuhn()
    (mine,), (theirs,) = game.whole_state().hands
    assert [(step.seat, step.move) for step in game.history] == [(0, None), (1, None)]
    assert list(game.log(1)) == ["Mina is dealt a card.", f"Joon is dealt {theirs}."]
    assert (game.view(0).hands, sorted([*game.view(0).deck, mine])) == ([[mine], [None]], ["J", "K", "Q"])
    assert {game.view(0).redeal(Random(n)).hands[1][0] for n in range(20)} == {"J", "Q", "K"} - {mine}
    game.play(Bet())
    game.play(Call())
    assert game.view().hands == [[mine], [theirs]]
    assert sorted(game.result.payoffs) == [-2, 2]
    paid = "Payoffs: Mina +2, Joon −2." if game.result.winners == (0,) else "Payoffs: Mina −2, Joon +2."
    assert list(game.log())[-5:-1] == ["Joon: Call", f"Mina shows {mine}.", f"Joon shows {theirs}.", paid]


def test_a_fold_shows_nothing_and_payoffs_survive_a_save(tmp_path):
    game = kuhn()
    game.play(Bet())
    game.play(Fold())
    assert game.view().hands == [[None], [None]]
    game.save(tmp_path / "kuhn.json")
    assert (
        repr(ob.load(tmp_path / "kuhn.json").result) == "Result(winners=(0,), reason='fold', payoffs=(1, -1))"
    )


def test_a_live_room_plays_it_to_the_end():
    table = LiveTable(Pipe(), Kuhn(["Mina", "Joon"]), "Joon").start()
    table.play_out(Random(1))
    assert sum(map(abs, table.endings[-1].match.state.result.payoffs)) in (2, 4)


def test_the_solvers_follow_a_bot_that_gives_probabilities():
    def coin(view, actions):
        return dict.fromkeys(actions, 0.5)

    start = kuhn().at(0)
    assert solve(start).payoffs == (Fraction(-1, 18), Fraction(1, 18))
    assert "Expected payoffs: Mina -1/18 and Joon 1/18." in repr(solve(start))
    assert solve(start, exact=False).payoffs == pytest.approx((-1 / 18, 1 / 18))
    assert solve(start, play={0: coin, 1: coin}).payoffs[0] == Fraction(1, 8)
    assert {ob.Bot(coin).choose(kuhn(n).view(0), [Check(), Bet()]) for n in range(20)} == {Check(), Bet()}


def test_simulation_gives_the_mean_payoffs_by_seat_and_by_player():
    runs = ob.simulate(Kuhn, games=4000, seed=1, rows=True)
    assert abs(runs.payoffs[0].value + 1 / 18) < 4 * runs.payoffs[0].error < 0.08
    assert runs.to_frame(True).payoffs.str[0].mean() == pytest.approx(runs.payoffs[0].value)
    assert runs.to_dict()["payoffs"] == runs.to_frame().payoff[:2].tolist()
    assert "Expected payoffs" in repr(runs) and "payoff" in repr(runs - runs)
    assert "steady #1's payoff" in repr(ob.sweep(Kuhn, {"base": ["kuhn-1"]}, games=10))
    timid = ob.Bot(lambda view, actions: actions[0])
    bold = ob.Bot(lambda view, actions: actions[1])
    assert [mean.value for mean in ob.tournament(Kuhn, [timid, bold], games=10).payoffs] == [-1, 1]
    assert ob.simulate(ob.Jumanji, games=1).payoffs is None


@pytest.mark.filterwarnings("ignore::UserWarning")
def test_rewards_are_the_payoffs():
    api_test(env(Kuhn), num_cycles=50)
    table = env(Kuhn)
    table.reset(seed=1)
    for name in ("Bet", "Call"):
        table.step(table.action_names.index(name))
    assert tuple(table.rewards.values()) == table.game().result.payoffs
    single = env(Kuhn, ["me", ob.Bot()]).gymnasium()
    single.reset(seed=1)
    assert single.step(single.action_names.index("Call"))[1] == -2, "a forfeit must never pay"


@pytest.mark.parametrize(
    ("choice", "cause"),
    [
        ({Check(): 0.5, Bet(): 0.4}, "sum to 1"),
        ({}, "sum to 1"),
        ({Check(): "a"}, "sum to 1"),
        ({Fold(): 1}, "not legal"),
    ],
)
def test_wrong_probabilities_are_named(choice, cause):
    with pytest.raises(ob.IllegalAction, match=cause):
        Kuhn([ob.Bot(lambda view, actions: choice), "Joon"])


def test_the_number_of_seats_is_said_once():
    with pytest.raises(ob.OddsboardError, match="takes 2 seats, not 3"):
        Kuhn(["A", "B", "C"])
    assert ">2 players<" in render(tags("kuhn"), "en")
