import copy
import pickle
from collections import Counter
from fractions import Fraction
from random import Random

import pytest

import oddsboard as ob
from odds.checks import assert_agrees, simulated
from oddsboard.city import moves
from oddsboard.city.odds import ODDS, duels, moving
from oddsboard.city.rules import duel, turn
from oddsboard.odds import Distribution, TooLarge, solve
from oddsboard.odds.exact.walk import told, turn_ends
from oddsboard.odds.work import finish

SEATS = list("ABCD")
LANDS = [(4, 1, 3), (6, 2, 1), (7, 0, 2), (9, 1, 2), (11, 3, 1)]


def arranged(**position):
    return ob.City(SEATS, seed=1, dice="manual").arrange(**{"lands": LANDS} | position)


def passing_by(state):
    return moving.passer_by(state.seen_by(state.actor), state.actions(), Random(0))


def at_toll(hands=([2, 12, 20], [4, 15, 29], [0, 7], [1, 8, 9]), **position):
    game = arranged(hands=list(hands), **position)
    for move in ("roll", (4, 5)):
        game.play(move)
    return game


POSITIONS = {
    "start": arranged(),
    "poor and wanted": arranged(cash=[40, 500, 10, 500], wanted=[1, 0, 2, 0], places=[0, 5, 6, 1]),
    "past start": arranged(places=[25, 0, 0, 0], discards=[0, 1, 2]),
    "prison": arranged(places=[8, 0, 0, 0], prison=[2, 0, 0, 0]),
    "helicopter": arranged(places=[24, 0, 0, 0]),
}


@pytest.mark.parametrize("game", POSITIONS.values(), ids=POSITIONS)
def test_the_roll_and_its_cost_agree_with_simulation(game):
    known = game.whole_state().seen_by(None)

    def landing_and_bill(end):
        return next((step.end for step in told(end, moves.Moved)), known.places[0]), moving.bill(end, 0)

    turns = list(simulated(known, turn_ends(known), landing_and_bill, 2500, passing_by).elements())
    assert_agrees(moving.landings(known), Counter(space for space, _ in turns))
    assert_agrees(moving.turn_bill(known), Counter(bill for _, bill in turns))
    assert Distribution.uniform(turn.TWO_DICE).then(
        lambda dice: moving.turn_bill(known, dice)
    ) == moving.turn_bill(known)


def test_a_bill_is_the_change_in_cash_or_the_debt_that_could_not_be_paid():
    known = POSITIONS["past start"].whole_state()
    assert set(
        simulated(
            known, turn_ends(known), lambda end: moving.bill(end, 0).cost + end.cash[0], 300, passing_by
        )
    ) == {500}
    poor = arranged(cash=[40, 500, 500, 500], lands=[(4, 1, 3)]).whole_state()
    assert moving.turn_bill(poor, (1, 3)) == {moving.Bill(poor.toll(4), True): 1}
    landed = arranged(cash=[40, 500, 500, 500]).whole_state()
    assert moving.turn_bill(landed, (1, 3)) == {moving.Bill(landed.toll(4), False): 1}


def test_doubles_open_the_prison():
    known = POSITIONS["prison"].whole_state()
    assert moving.prison_escape(known) == Fraction(1, 6)
    assert moving.prison_rolls(known) == Distribution({1: 6, 2: 5, 0: 25})
    long = ob.City(SEATS, edition={"prison_turns": 9}).arrange(places=[8, 0, 0, 0], prison=[9, 0, 0, 0])
    assert moving.prison_rolls(long.whole_state())[0] == Fraction(5, 6) ** 9

    def lucky_roll(end):
        doors = [door.escaped for door in told(end, moves.TriedDoor) if door.seat == 0]
        return len(doors) * doors[-1]

    def free(state):
        return any(door.seat == 0 and not door.turns_left for door in told(state, moves.TriedDoor))

    assert_agrees(moving.prison_rolls(known), simulated(known, free, lucky_roll, 1000, passing_by))


def test_long_run_visits_agree_with_real_games():
    start = ob.City(SEATS, seed=1, minutes=600, edition={"cash": 90_000}).whole_state()
    rates, landed, turns, rng = finish(moving.visits(start)), Counter(), 0, Random(1)
    for _ in range(25):
        state = start.copy()
        state.events = []
        while not state.result:
            state.apply(state.outcome(rng.random()) if state.phase.by_chance else passing_by(state))
        landed.update(step.end for step in told(state, moves.Moved))
        turns += state.turns
    assert float(sum(rates.values())) == pytest.approx(landed.total() / turns, rel=0.02)
    assert_agrees(Distribution(rates), landed)
    land = start.table.spaces[9]
    assert moving.payback(start, rates, 9, 1) * 3 * rates[9] * land.tolls[1] == land.costs[0]


def with_ruled_out_cards():
    """Seats 2 and 3 cannot hold most weapons, so the rest are less likely to be seat 1's."""
    known = at_toll().whole_state().seen_by(0)
    known.ruled_out[2] = known.ruled_out[3] = sum(1 << card for card in range(6, 25))
    return known


def defending():
    game = at_toll(([2, 12], [4, 15, 29], [0], [1]))
    game.play("duel")
    return game.whole_state().seen_by(1)


DUELS = {
    "three cards each": at_toll(parts=[[0], [8, 5], [], []]).whole_state().seen_by(0),
    "a known knife": at_toll(([2, 12], [4, 15, 29], [0], [1]), known=[4], cash=[60] * 4)
    .whole_state()
    .seen_by(0),
    "cards ruled out": with_ruled_out_cards(),
    "defending": defending(),
}


@pytest.mark.parametrize("known", DUELS.values(), ids=DUELS)
def test_a_duel_agrees_with_dealing_the_unseen_cards(known):
    lay = known.actions()[-1] if known.phase is duel.defence else None
    assert_agrees(finish(duels.fights(known, lay)), finish(duels.sampled_fights(known, 3000, lay)))


def test_a_duel_of_knives_by_counting():
    known = at_toll(([3], [0], [1], [2])).whole_state().seen_by(0)
    fights, toll = finish(duels.fights(known)), known.toll(9)
    assert fights.map(lambda fight: (fight.verdict, fight.cost)) == Distribution(
        {("win", 0): 3, ("loss", 2 * toll): 2}
    )


@pytest.mark.parametrize("seat", [None, 0])
def test_odds_are_the_same_whatever_the_others_hold(seat):
    one, other = at_toll(), at_toll(([2, 12, 20], [0, 6, 7], [5, 28], [3, 26, 27]))
    assert one.odds(seat, samples=10) == other.odds(seat, samples=10)
    assert ("duel" in one.odds(seat, samples=1).exact) == (seat == 0)


def test_a_city_too_large_to_solve_says_so_and_a_tiny_one_is_solved():
    with pytest.raises(TooLarge):
        solve(ob.City(SEATS, seed=1))
    last_turn = ob.City([ob.Bot("random")] * 4, seed=1, minutes=1, edition={"seconds_per_turn": 60})
    start = last_turn.at(4)
    assert solve(start).mean_turns == 1
    assert_agrees(solve(start).endings, ob.simulate(start, games=1500, seed=1).outcomes)


def test_every_moment_of_a_game_has_an_answer():
    match = ob.City([ob.Bot("random")] * 5, seed=3, minutes=60).driver.match
    asked = Counter()
    for count in range(len(match.steps) + 1):
        state = match.state_at(count)
        asked.update(ODDS.questions(state.seen_by(state.actor), state.actor).keys())
    assert asked.keys() == {"landing", "cost", "bankrupt", "prison", "duel", "duel_cost"}


def test_a_bankrupts_last_cash_counts_for_whoever_caught_them():
    game = ob.City(SEATS, seed=1).arrange(places=[0, 2, 0, 0], cash=[500, 90, 500, 500], wanted=[0, 3, 0, 0])
    assert moving.turn_bill(game.whole_state(), (1, 1)) == {moving.Bill(-90, False): 1}
    assert game.odds(samples=1).exact["cost"][-90] == Fraction(1, 36)


def test_what_cannot_happen_is_exactly_zero_among_the_sampled_chances():
    odds = ob.City(SEATS, seed=1, minutes=5).arrange(out=[2]).odds(samples=20)
    for zero in (
        odds.wins[2],
        odds.all_lose,
        copy.deepcopy(odds).wins[2],
        pickle.loads(pickle.dumps(odds)).wins[2],
    ):
        assert (zero, zero.high, repr(zero)) == (0, 0, "0% (exact)")
    assert odds.wins[0].high > odds.wins[0].low
    assert -0.5 < odds.wins[2] == 0.0
    assert odds.to_frame().query("question == 'win'").samples.tolist() == [20, 20, 0, 20]
