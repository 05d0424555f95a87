import itertools
import random
import subprocess
import sys
import tracemalloc
from collections import Counter

import numpy as np
import pytest

import oddsboard as ob
from oddsboard.engine.state import Result
from oddsboard.odds import progress
from oddsboard.simulation import simulating
from simulation_bots import broken, dicey, doom_cards

RANDOM, STEADY = ob.Bot("random"), ob.Bot("steady")
GAMES = ("jumanji", "city")


@pytest.mark.parametrize("game", GAMES)
def test_outcomes_add_up_to_the_games_played(game):
    runs = ob.simulate(game, [RANDOM] * 4, games=150, seed=1, rows=True)
    assert runs.games == sum(runs.outcomes.values()) == sum(runs.reasons.values()) == 150
    assert runs.wins == [sum(seat in row.winners for row in runs.rows) for seat in range(4)]
    assert sum(len(row.winners) == 1 for row in runs.rows) + runs.shared + runs.all_lose == 150
    assert runs.lengths == Counter(row.turns for row in runs.rows)
    assert runs.mean_turns == pytest.approx(sum(row.turns for row in runs.rows) / 150)
    assert runs.steps == sum(row.steps for row in runs.rows) > runs.mean_turns * 150


def test_a_shared_win_counts_for_each_winner_and_is_said():
    runs = ob.Runs(game="city", names=("a", "b"), seed=0)
    for winners in [(0, 1), (0,), ()]:
        runs.count(Result(winners, "any"), turns=3, steps=9)
    assert (runs.wins, runs.shared, runs.all_lose) == ([2, 1], 1, 1)
    assert "1 shared win counts for each winner" in repr(runs)


def test_simulated_games_are_like_played_ones():
    played = [ob.Jumanji([RANDOM] * 4, seed=seed) for seed in range(300)]
    runs = ob.simulate(ob.Jumanji, [RANDOM] * 4, games=3000, seed=1)
    assert sum(not game.result.winners for game in played) / 300 == pytest.approx(
        runs.all_lose / 3000, abs=0.08
    )
    assert sum(game.turn for game in played) / 300 == pytest.approx(runs.mean_turns, rel=0.07)
    assert sum(len(game.history) for game in played) / 300 == pytest.approx(runs.steps / 3000, rel=0.07)


@pytest.mark.parametrize("game", GAMES)
def test_a_seed_gives_the_same_games_and_zero_is_a_seed(game):
    before = random.getstate()
    first, again, other = (ob.simulate(game, games=20, seed=seed, rows=True) for seed in (0, 0, 1))
    assert first == again
    assert first.rows != other.rows
    assert random.getstate() == before


def test_a_run_without_a_seed_can_be_repeated():
    runs = ob.simulate(ob.Jumanji, games=30)
    assert runs == ob.simulate(ob.Jumanji, games=np.int64(30), seed=runs.seed)
    assert runs.seed != ob.simulate(ob.Jumanji, games=1).seed


def test_editions_and_variants_reach_the_games():
    usual = ob.simulate(ob.Jumanji, games=300, seed=1)
    assert ob.simulate(ob.Jumanji, games=300, seed=1, half_doom=True).all_lose > 2 * usual.all_lose
    assert ob.simulate(ob.Jumanji, games=300, seed=1, edition={"rolls": 100}).all_lose == 0


def test_the_turn_limit_is_reported(monkeypatch):
    monkeypatch.setattr("oddsboard.engine.state.TURN_LIMIT", 3)
    runs = ob.simulate(ob.Jumanji, games=5, seed=1)
    assert runs.reasons == {"turn limit": 5}
    assert "5 games reached the turn limit" in repr(runs)


@pytest.mark.parametrize("options", [{}, {"search": "timed"}, {"dice": "manual"}])
def test_a_game_is_played_on_from_its_position_and_left_alone(options):
    game = ob.Jumanji(["Mina", "Joon"], seed=7, **options).arrange(positions=[40, 2])
    game.play(game.actions()[0])
    before = game.history, game.view()
    runs = ob.simulate(game, games=200, seed=1)
    assert runs.names == ("Mina", "Joon")
    assert runs.wins[0] > 140
    assert (game.history, game.view()) == before


def test_playing_on_does_not_use_the_games_own_dice():
    one, other = (ob.Jumanji(["Mina", "Joon"], seed=seed) for seed in (1, 2))
    assert ob.simulate(one, games=50, seed=5) == ob.simulate(other, games=50, seed=5)


def test_a_finished_game_stays_finished():
    game = ob.Jumanji([STEADY] * 3, seed=3)
    runs = ob.simulate(game, games=4)
    assert (runs.outcomes, runs.steps) == ({game.result: 4}, 0)


def test_a_sample_can_be_played_on():
    sample = ob.Jumanji(["Mina", "Joon"], seed=1).arrange(positions=[2, 40]).view(0).sample()
    assert ob.simulate(sample, games=100, seed=1).wins[1] > 70


def test_a_game_keeps_its_own_bots_unless_seats_are_given():
    asked = []

    def noting(view, actions):
        asked.append(view.seat)
        return actions[0]

    game = ob.Jumanji(["Mina", ob.Bot(noting)], seed=1)
    ob.simulate(game, [RANDOM, RANDOM], games=5)
    assert not asked
    ob.simulate(game, games=5)
    assert set(asked) == {1}


def test_a_loaded_game_asks_for_its_own_bot(tmp_path):
    ob.Jumanji(["Mina", ob.Bot(dicey)]).save(tmp_path / "game.json")
    with pytest.raises(ob.OddsboardError, match="Give it back"):
        ob.simulate(ob.load(tmp_path / "game.json"))


def test_a_users_bot_is_held_to_the_rules():
    with pytest.raises(ob.IllegalAction, match="seat 1 returned 'fly'"):
        ob.simulate(ob.Jumanji, [RANDOM, ob.Bot(lambda view, actions: "fly")])
    with pytest.raises(ob.OddsboardError, match="seat 0 raised ValueError: no idea"):
        ob.simulate(ob.Jumanji, [ob.Bot(broken), RANDOM])


def test_a_measure_is_counted():
    runs = ob.simulate(ob.Jumanji, games=100, seed=1, measure=doom_cards)
    assert runs.measured[10] == runs.all_lose > 0
    assert runs.measured.total() == 100


def test_slices_give_the_same_games_and_can_be_dropped():
    endless = simulating(ob.Jumanji, games=10**9, seed=4)
    assert [runs.games for runs in itertools.islice(endless, 3)] == [1, 2, 3]
    assert next(endless) == ob.simulate(ob.Jumanji, games=4, seed=4)


def test_nothing_is_kept_for_each_game():
    def held(games):
        tracemalloc.start()
        runs = ob.simulate(ob.Jumanji, [RANDOM] * 2, games=games, seed=1)
        size = tracemalloc.get_traced_memory()[0]
        tracemalloc.stop()
        assert runs.games == games
        return size

    held(1500)  # fills Python's free lists
    assert held(1500) - held(150) < 8 * 1350


@pytest.mark.parametrize(
    ("arguments", "keywords", "cause"),
    [
        ((7,), {}, "ob.Jumanji, ob.City"),
        ((ob.Game,), {}, "ob.Jumanji, ob.City"),
        (("jumanjy",), {}, 'Did you mean "jumanji"'),
        ((ob.Jumanji, ["random", "random"]), {}, r"ob.Bot\("),
        ((ob.Jumanji, RANDOM), {}, "as a list"),
        ((ob.Jumanji, [RANDOM]), {}, "2 to 4 seats"),
        ((ob.Jumanji,), {"games": 0}, "games: must be a whole number from 1"),
        ((ob.Jumanji,), {"games": 2.5}, "games: must be"),
        ((ob.Jumanji,), {"games": True}, "games: must be"),
        ((ob.Jumanji,), {"seed": "one"}, "seed: must be"),
        ((ob.Jumanji,), {"measure": 3}, "measure must be"),
        ((ob.Jumanji,), {"half_dom": True}, 'Did you mean "half_doom"'),
        ((ob.Jumanji,), {"edition": {"rolls": 0}}, "rolls"),
        ((ob.Jumanji(["a", "b"]), [RANDOM] * 3), {}, "has 2 seats"),
        ((ob.Jumanji(["a", "b"]),), {"edition": {"rolls": 3}}, "keeps its own edition"),
    ],
)
@pytest.mark.parametrize("run", [ob.simulate, simulating])
def test_a_wrong_argument_is_named_at_once(run, arguments, keywords, cause):
    with pytest.raises(ob.OddsboardError, match=cause) as caught:
        run(*arguments, **keywords)
    assert caught.value.say("ko") != caught.value.say("en")


def test_a_measure_that_cannot_be_counted_is_named():
    with pytest.raises(ob.OddsboardError, match="unhashable"):
        ob.simulate(ob.Jumanji, measure=lambda state: state.positions)


def test_results_show_as_text_html_plot_and_table():
    runs = ob.simulate(ob.Jumanji, [ob.Bot("random", name='<b>&"쥬'), STEADY], games=40, seed=1, rows=True)
    chance = runs.win_chances[0]
    assert chance.low < runs.wins[0] / 40 < chance.high
    assert '<b>&"쥬' in repr(runs) and "95% interval" in repr(runs)
    assert "&lt;b&gt;&amp;" in runs._repr_html_() and "<b>" not in runs._repr_html_()
    assert runs.plot().renderers[0].data_source.data["y"] == [n / 40 for n in (*runs.wins, runs.all_lose)]
    assert list(runs.to_frame().wins) == [*runs.wins, runs.all_lose]
    assert runs.to_frame(rows=True).turns.mean() == pytest.approx(runs.mean_turns)


def test_tables_say_what_they_need(monkeypatch):
    runs = ob.simulate(ob.Jumanji, games=2)
    with pytest.raises(ob.OddsboardError, match="rows=True"):
        runs.to_frame(rows=True)
    monkeypatch.setitem(sys.modules, "pandas", None)
    with pytest.raises(ob.OddsboardError, match="pip install pandas"):
        runs.to_frame()


@pytest.mark.parametrize(("wanted", "shown"), [(True, True), (False, False)])
def test_the_progress_bar_is_on_standard_error(monkeypatch, capsys, wanted, shown):
    monkeypatch.setattr(progress, "QUIET_SECONDS", 0)
    assert ob.simulate(ob.Jumanji, games=30, progress=wanted).games == 30
    out, err = capsys.readouterr()
    assert not out
    assert ("/30" in err) == shown


@pytest.mark.slow
def test_a_notebook_keeps_one_empty_output_of_the_progress_bar():
    import nbformat
    from nbclient import NotebookClient

    source = """
import oddsboard as ob
from oddsboard.odds import progress
progress.QUIET_SECONDS = progress.REDRAW_SECONDS = 0
ob.simulate(ob.Jumanji, games=200).games
"""
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(source)])
    NotebookClient(notebook).execute()
    assert [output.data["text/plain"] for output in notebook.cells[0].outputs] == ["", "200"]


def test_simulating_loads_nothing_heavy():
    code = """
import sys, oddsboard as ob
for game in (ob.Jumanji, ob.City):
    runs = ob.simulate(game, games=3)
    repr(runs), runs._repr_html_()
print(*{"panel", "bokeh", "pandas", "multiprocessing"} & set(sys.modules))
"""
    assert subprocess.check_output([sys.executable, "-c", code], text=True).split() == []


def test_a_tournament_puts_every_player_in_every_seat_equally():
    seats = Counter()

    def noting(view, actions):
        seats[view.seat] += (
            view.turns == view.seat and view.current == view.seat and view.phase.name == "turn"
        )
        return actions[0]

    ob.tournament(ob.Jumanji, [STEADY, ob.Bot(noting), RANDOM], games=12, seed=1)
    assert seats == {0: 4, 1: 4, 2: 4}


def test_a_tournament_counts_wins_by_player_not_by_seat():
    lopsided = ob.Jumanji(["a", "b", "c"]).arrange(positions=[41, 1, 2])
    assert ob.simulate(lopsided, games=300, seed=1).wins[0] > 200
    runs = ob.tournament(lopsided, [STEADY] * 3, games=300, seed=1)
    assert max(runs.wins) < 125
    assert runs.names == ("steady #0", "steady #1", "steady #2")


@pytest.mark.parametrize("place", range(4))
def test_a_tournament_finds_the_better_player_wherever_it_is_listed(place):
    players = [STEADY if number == place else RANDOM for number in range(4)]
    wins = ob.tournament(ob.City, players, games=96, seed=1).wins
    assert wins.index(max(wins)) == place
