"""The luck meter, turning points, and luck against choice."""

from dataclasses import replace
from random import Random

import pytest

import oddsboard as ob
from odds.checks import SMALL_BOARD, play_through
from oddsboard.jumanji import rules
from oddsboard.jumanji.moves import LeaveRhino
from oddsboard.odds import solve
from oddsboard.odds.review import timeline
from oddsboard.odds.review.choices import Choices
from oddsboard.odds.review.luck import Luck
from oddsboard.odds.spec import odds_spec
from oddsboard.odds.work import finish


def luck_of(game):
    luck = Luck(odds_spec(game.spec).gauges, len(game.names))
    finish(luck.reading(game.feed(None), len(game.history)))
    return luck


def with_loaded_die(turns):
    """Seat 0 rolls nothing but ones."""
    game, rng = ob.Jumanji(["A", "B"], dice="manual", seed=1), Random(4)
    while game.turn <= turns:
        state = game.whole_state()
        loaded = state.phase is rules.move_die and state.current == 0
        game.play(
            1 if loaded else state.outcome(rng.random()) if state.phase.by_chance else game.actions()[0]
        )
    return game


def test_a_loaded_die_is_caught_but_not_after_two_rolls():
    assert luck_of(with_loaded_die(4)).strangest() is None
    luck = luck_of(with_loaded_die(12))
    _, seat, reading = luck.strangest()
    assert (seat, reading.count, reading.total, reading.expected) == (0, 6, 6, pytest.approx(27))
    assert reading.tail == pytest.approx(8**-6)
    assert reading.ordinary(luck.tail)[0] > 6


def test_fair_dice_are_seldom_called_unusual_however_many_play():
    meters = [luck_of(ob.Jumanji([ob.Bot()] * 4, seed=seed)) for seed in range(200)]
    assert sum(luck.strangest() is not None for luck in meters) <= 10
    for luck in meters:
        for reading in luck.readings[0]:
            low, high = reading.ordinary(luck.tail)
            assert luck.is_unusual(reading) == (reading.count >= 5 and not low <= reading.total <= high)


def test_the_meter_does_not_count_a_search_that_is_still_running():
    game = ob.Jumanji(["A", "B"], seed=1, search="timed").arrange(positions=[0, 0])
    while game.whole_state().phase is not rules.sand:
        game.play(game.actions()[0])
    assert [reading.count for reading in luck_of(game).readings[1]] == [0, 0]


def test_the_timeline_forgets_what_was_undone():
    game = ob.Jumanji(["A", "B"], dice="manual")
    line = timeline.Timeline(game.feed(None))
    for move in ("roll", 1):
        game.play(move)
    start, first = line.at(0), line.at(2)
    game.undo()
    game.play(7)
    assert (first.known.positions[0], line.at(2).known.positions[0]) == (1, 7)
    assert line.at(0) is start


def test_a_turning_point_is_a_real_swing():
    game = play_through(ob.Jumanji(["A", "B", "C"], seed=4))
    line = timeline.Timeline(game.feed(None))
    points = line.points(len(game.history))
    assert (points[0].turns, points[-1].turns) == (0, game.turn)
    points = [*points[:-1:4], points[-1]]
    finish(timeline.sampling(points, 400))
    swings = finish(line.turning_points(points))
    assert any(swing.after.turns - swing.before.turns == 1 for swing in swings)
    for swing in swings:
        before, after = (game.at(p.count).odds(samples=1500) for p in (swing.before, swing.after))
        again = [
            float((*odds.wins, odds.all_lose)[-1 if swing.seat is None else swing.seat])
            for odds in (before, after)
        ]
        assert again[1] - again[0] == pytest.approx(swing.size, abs=0.1)


def test_sampling_error_alone_makes_no_turning_point():
    line = timeline.Timeline(ob.Jumanji(["A", "B", "C"]).feed(None))
    (first,) = line.points(0)
    same = [
        replace(first, chances=replace(first.chances, rng=Random(n), endings=first.chances.endings.copy()))
        for n in range(20)
    ]
    for point in same:
        finish(point.chances.sampling(40))
    assert max(abs(timeline.Swing(0, same[0], point).size) for point in same) > timeline.SMALLEST_SWING
    assert finish(line.turning_points(same)) == []


def test_a_choice_is_worth_what_the_solver_says():
    edition = SMALL_BOARD | {"spaces": "R.J", "doom_slots": 2}
    game = ob.Jumanji(["A", "B"], edition=edition, dice="manual").arrange(positions=[0, 2])
    for move in ("roll", 1):
        game.play(move)
    usual = game.fork()
    usual.play("SendRhino 1")
    game.play(LeaveRhino())
    worth = solve(game).wins[0] - solve(usual).wins[0]
    for move in ("roll", 2):
        game.play(move)
    choices = Choices(game.driver.setup, [game.feed(0), game.feed(1)])
    finish(choices.weighing())
    finish(choices.sharpening())
    share = choices.share(0)
    assert (share.choices, share.departures, choices.share(1).departures) == (1, 1, 0)
    assert share.is_clear
    assert abs(share.own.value - worth) < 3 * share.own.error
