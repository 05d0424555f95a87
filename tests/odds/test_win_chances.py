import pickle
import subprocess
import sys
from collections import Counter
from dataclasses import replace

import pytest

import oddsboard as ob
from odds.checks import MANY_CARDS, SMALL_BOARD, assert_agrees, play_through
from oddsboard.odds import Estimate, Exact, TooLarge, solve
from oddsboard.odds.exact import solver, walk
from oddsboard.odds.exact.walk import Lens
from oddsboard.odds.spec import odds_spec
from oddsboard.odds.work import finish


@pytest.mark.parametrize("kind", ["steady", "random"])
def test_a_solved_game_agrees_with_simulation(kind):
    edition = SMALL_BOARD | {"spaces": "R.J", "doom_slots": 2}
    game = ob.Jumanji([ob.Bot(kind)] * 2, edition=edition, seed=1).at(0)
    solution = solve(game)
    runs = ob.simulate(ob.Jumanji, [ob.Bot(kind)] * 2, edition=edition, games=4000, seed=1)
    assert sum(solution.wins) + solution.all_lose == 1
    assert_agrees(solution.endings, runs.outcomes)
    assert_agrees(solution.lengths(12), Counter(min(turns, 13) for turns in runs.lengths.elements()))
    assert abs(runs.turns.value - solution.mean_turns) < 4 * runs.turns.error


def test_the_games_lens_gives_the_fractions_of_the_whole_state():
    edition = SMALL_BOARD | {
        "rolls": 1,
        "doom_slots": 2,
        "cards": [{"number": n, "item": 1} for n in (1, 1, 2)],
    }
    game = ob.Jumanji(["A", "B"], edition=edition)
    merged, whole = solve(game), finish(solver.solving(game.whole_state(), Lens()))
    assert (merged.endings, merged.mean_turns) == (whole.endings, whole.mean_turns)
    assert merged.states < whole.states


def test_a_large_game_is_refused_before_any_turn_is_walked(monkeypatch):
    monkeypatch.delattr(solver, "ends")
    with pytest.raises(TooLarge, match="more than 1,000 positions"):
        solve(ob.Jumanji(["A", "B"]))


def test_a_small_game_has_exact_odds_and_a_large_one_sampled():
    small = ob.Jumanji(["A", "B"], edition=SMALL_BOARD)
    assert small.odds().wins == solve(small).wins
    assert (small.odds().samples, type(small.odds().all_lose)) == (0, Exact)
    large = ob.Jumanji(["A", "B", "C", "D"]).odds(samples=300)
    assert sum(chance.count for chance in (*large.wins, large.all_lose)) == large.samples == 300
    assert "sampled: 300 games" in repr(large)


def test_odds_leave_the_game_alone_and_know_nothing_of_its_dice():
    game, twin = (ob.Jumanji(["A", "B", "C"], seed=5) for _ in range(2))
    assert game.odds(samples=50) == game.fork(seed=6).odds(samples=50)
    assert play_through(game).history[-1].events == play_through(twin).history[-1].events


def test_a_finished_game_is_certain():
    game = play_through(ob.Jumanji(["A", "B"], seed=2))
    assert game.odds().wins == tuple(seat in game.result.winners for seat in range(2))
    assert solve(game).mean_turns == 0
    assert solve(game).lengths() == {0: 1}


def test_odds_can_be_asked_after_any_step():
    game = play_through(ob.Jumanji(["A", "B"], seed=3, half_doom=True, search="timed"))
    asked = set()
    for count in range(len(game.history)):
        asked |= odds_spec(ob.Jumanji.spec).questions(game.at(count).whole_state().seen_by(0), 0).keys()
    assert {"landing", "search", "curse_drag", "doom", "moved_1"} <= asked


def test_odds_show_as_a_table_a_plot_and_a_frame():
    odds = ob.Jumanji(["<b>A", "B"]).odds(samples=20)
    assert "&lt;b&gt;A" in odds._repr_html_()
    assert odds.plot().renderers[0].data_source.data["y"][:2] == [chance.value for chance in odds.wins]
    assert odds.to_frame().groupby("question").chance.sum().tolist() == pytest.approx([1] * 5)


def test_each_whisker_of_a_plot_stays_on_its_own_bar_beside_an_exact_chance():
    sampled = Estimate(10, 20)
    odds = replace(ob.Jumanji(["A", "B"]).odds(samples=20), wins=(Exact(0), sampled), all_lose=sampled)
    whiskers = odds.plot().renderers[1].data_source.data
    assert whiskers["high"] == [0, sampled.high, sampled.high]


@pytest.mark.parametrize("wrong", [{"seat": 2}, {"seat": "A"}, {"samples": 0}, {"samples": 1.5}])
def test_a_wrong_argument_is_named(wrong):
    with pytest.raises(ob.OddsboardError, match=next(iter(wrong))):
        ob.Jumanji(["A", "B"]).odds(**wrong)


def test_odds_load_no_plotting_library():
    code = "import sys, oddsboard as ob; repr(ob.Jumanji(['A', 'B']).odds(samples=5)); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert not {"bokeh", "panel", "pandas"} & set(loaded.split())


@pytest.fixture
def walked(monkeypatch):
    """Counts the steps that exact odds make."""
    steps, after = Counter(), Lens.after
    monkeypatch.setattr(Lens, "after", lambda *given: steps.update(["all"]) or after(*given))
    return steps


SEVENTEEN = {"doom_slots": 16, "cards": [{"number": n, "item": 1} for n in range(1, 18)]}


@pytest.mark.parametrize("edition", [{"doom_slots": 29}, SEVENTEEN, MANY_CARDS, MANY_CARDS | {"rolls": 100}])
def test_no_edition_makes_odds_cost_more_than_ten_times_as_many_steps(edition, walked):
    def steps(edition):
        walked.clear()
        game = ob.Jumanji(list("ABCD"), seed=1, edition=edition)
        while game.turn < 3:
            game.play(game.actions()[0])
        odds = game.odds(samples=1)
        assert odds._repr_html_() and repr(odds) and "doom" in odds.exact
        return walked["all"]

    assert steps(edition) < 10 * steps(None)


def test_a_costly_answer_is_worked_out_when_it_is_asked_for(monkeypatch):
    game = ob.Jumanji(list("ABCD"), edition=SEVENTEEN).arrange(positions=[10, 0, 0, 0])
    at_once = game.odds(samples=1).exact.ready
    monkeypatch.setattr("oddsboard.odds.exact.answers.QUICK_SLICES", 1)
    odds = pickle.loads(pickle.dumps(game.odds(samples=1)))
    assert "works them out: doom, moved_0" in repr(odds)
    with monkeypatch.context() as patch, pytest.raises(TooLarge, match="Sample it"):
        patch.setattr(walk, "MOST_STEPS", 100)
        odds.exact["doom"]
    assert odds.exact["doom"] == at_once["doom"]
    assert not odds.exact.waiting


def test_a_result_says_who_is_assumed_to_play():
    game = ob.Jumanji(["A", ob.Bot("expert")], edition=SMALL_BOARD)
    assert all(" as steady" in repr(result) for result in (game.odds(), solve(game)))
