"""`game.review()`."""

import pytest
from kuhn import Kuhn
from pig import Pig

import oddsboard as ob
from oddsboard.odds import solve

STEADY = ob.Bot("steady")


def played(game, pick):
    while not game.result:
        game.play(pick(game))
    return game


def last(game):
    return game.actions()[-1]


def steadily(game):
    return STEADY.choose(game.view(game.to_act), game.actions())


@pytest.mark.parametrize(
    "start",
    [
        lambda: ob.Jumanji(["A", "B", STEADY], seed=1, pathfinder=True),
        lambda: ob.City(["A", *[STEADY] * 3], seed=1, turf_war=True),
        lambda: Kuhn(["A", "B"], seed=1),
    ],
    ids=["jumanji", "city", "kuhn"],
)
def test_every_decision_is_weighed_and_luck_and_choice_add_up_to_the_result(start):
    game = played(start(), last)
    review = game.review(0)
    steps = [step.number for step in game.history if step.seat == 0 and not step.phase.by_chance]
    assert [move.step for move in review.moves] == [n for n in steps if len(game.at(n - 1).actions()) > 1]
    assert all(move.loss >= 0 and (move.action == move.best) == (not move.loss) for move in review.moves)
    assert review.end == game.result.worth(0)
    luck = sum(roll.luck for roll in review.rolls)
    assert review.start + luck + review.choice + review.others == pytest.approx(review.end)
    assert len(review.to_frame()) == len(review.moves) + len(review.rolls)


def test_losses_are_the_solvers():
    game = played(
        Pig(["A", STEADY], seed=4, edition={"goal": 12}), lambda game: game.actions()[game.view().points > 0]
    )
    review = game.review()
    for move in review.moves:
        worths = {}
        for action in (before := game.at(move.step - 1)).actions():
            after = Pig(["A", "B"], edition={"goal": 12}, dice="manual")
            after = after.arrange(scores=before.view().scores, points=before.view().points)
            after.play(action)
            worths[action] = float(solve(after).wins[0])
        assert move.loss == pytest.approx(max(worths.values()) - worths[move.action], abs=0.02)
    assert review.faults and review.choice < 0


def test_throwing_away_a_win_is_a_blunder_and_agrees_with_the_choices():
    game = ob.Jumanji(["<A>", "B"], pathfinder=True, dice="manual").arrange(positions=[38, 41])
    game.play("Roll")
    while game.to_act == ob.CHANCE:
        game.play((1, 6) if (1, 6) in game.actions() else 6 if game.history[-1].move == 1 else 1)
    choices = game.odds(0).choices
    game.play("KeepDie 1")
    (move,) = game.review().moves
    assert (move.grade, move.best.token, choices[move.best]) == ("blunder", "KeepDie 6", 1)
    assert move.loss == pytest.approx(1 - choices["KeepDie 1"].value, abs=0.03)
    assert "Blunder" in repr(game.review()) and "&lt;A&gt;" in game.review()._repr_html_()


def test_better_play_is_more_accurate():
    good, poor = (
        played(ob.Jumanji(["A", STEADY], seed=2, pathfinder=True), pick).review()
        for pick in (
            steadily,
            lambda game: next(
                a for a in [*game.actions(), last(game)] if a != steadily(game) or len(game.actions()) == 1
            ),
        )
    )
    assert 0 < poor.accuracy < good.accuracy <= 1
    assert poor.choice < good.choice == 0
    assert len(good.plot().renderers) >= 2


def test_a_game_that_has_not_begun_has_an_empty_review_and_a_wrong_seat_is_named():
    game = ob.Jumanji(["A", "B"])
    review = game.review()
    assert (review.moves, review.rolls, review.accuracy, review.luck) == ((), (), None, 0)
    with pytest.raises(ob.OddsboardError, match="seat"):
        game.review(2)
