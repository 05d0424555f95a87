"""Judges: those that come with the games, and small ones trained here."""

import json
import pickle
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from math import sqrt
from pathlib import Path
from statistics import fmean

import kuhn
import pig
import pytest

import oddsboard as ob
from benchmarks import train_judges, truth
from oddsboard import kit
from oddsboard.cli import main
from oddsboard.odds import solve
from oddsboard.odds.spec import odds_spec
from oddsboard.simulation.training import tables_of

STEADY = ob.Bot("steady")
SHORT = {"goal": 30}
KUHN_JUDGE = Path(__file__).parents[1] / "fixtures/kuhn-judge-1.json"


def points_off(misses):
    return 100 * sqrt(fmean(miss**2 for miss in misses))


@pytest.fixture(scope="module")
def judge():
    return ob.train(pig.Pig, games=6000, seats=2, seed=1, edition=SHORT)


@pytest.fixture
def unsolved(monkeypatch):
    monkeypatch.setattr("oddsboard.odds.outlook.SOLVER_SLICES", 0)


@pytest.mark.parametrize("name", train_judges.JUDGES)
def test_a_shipped_judge_fits_every_table_that_it_is_for(name):
    for setup in tables_of(ob.games.named(name.split("/")[0]), train_judges.JUDGES[name][0]):
        assert odds_spec(setup.spec).judge(setup.start()).fits(setup.start())


@pytest.mark.parametrize(
    ("table", "points"), [("Jumanji", 1.5), ("City", 2.5), ("City, turf war", 2.5), ("City, quick", 2.5)]
)
def test_shipped_judges_agree_with_whole_games(table, points):
    """If this fails after a change of rules or of `steady`, run train_judges.py and truth.py again."""
    found = [(game.odds(), shares) for game, shares, _ in truth.truths(table, every=6)]
    assert all(odds.judged or not odds.samples for odds, _ in found)
    pairs = [pair for odds, shares in found for pair in zip(odds.wins, shares, strict=True)]
    assert points_off(chance.value - share for chance, share in pairs) < points
    for odds, shares in found:  # a shared win counts for each winner
        assert 0.99 < float(sum(odds.wins) + odds.all_lose) < max(sum(shares), 1) + 0.03


def test_a_seats_level_counts():
    def first_seat(kind):
        return ob.City([ob.Bot(kind), "B", "C", "D"], seed=1, turf_war=True, dice="manual").odds().wins[0]

    assert first_seat("random").high < first_seat("steady").low
    assert first_seat("steady").value + 0.03 < first_seat("expert").value


@pytest.mark.parametrize(
    "game",
    [
        lambda: ob.Jumanji(list("ABCD"), edition={"rolls": 3}),
        lambda: ob.City(list("ABCD"), quick=True).arrange(cash=[90_000, 500, 500, 500], turns=30),
    ],
    ids=["edition", "position"],
)
def test_where_no_judge_fits_whole_games_are_played_and_it_says_so(game):
    odds = game().odds()
    assert not odds.judged and odds.samples == 1000
    assert "has not learnt" in repr(odds)


def test_a_judged_figure_knows_nothing_of_anothers_cards():
    weak, strong = (
        ob.City(list("ABCD"), seed=1).arrange(hands=[[2], [knife], [3], [4]]).odds(0) for knife in (0, 5)
    )
    assert weak.judged and weak.wins == strong.wins


def test_using_a_judge_needs_no_numpy():
    code = "import sys, oddsboard as ob; print(ob.City(['A'] * 4).odds().judged, 'numpy' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "True False\n"


def test_it_learns_a_game_from_its_state_alone(judge, unsolved):
    solution = solve(pig.Pig(["A", "B"], edition=SHORT), exact=False)
    games = [pig.Pig([STEADY] * 2, seed=seed, edition=SHORT) for seed in range(4)]
    positions = [game.at(step.number - 1) for game in games for step in game.history[::4]]
    truths = [solution.at(game)[0] for game in positions]
    assert points_off(judge(game)[0] - p for game, p in zip(positions, truths, strict=True)) < 4
    chances = [game.odds(judge=judge).wins[0] for game in positions]
    assert fmean(chance.low <= p <= chance.high for chance, p in zip(chances, truths, strict=True)) > 0.85


def test_a_saved_judge_serves_a_games_odds_and_its_expert(judge, unsolved, tmp_path):
    judge.save(tmp_path / "pig.json")
    usual = pig.Pig.spec
    try:
        judged = ob.register(
            kit.spec(
                "pig",
                pig.start,
                edition=SHORT | {"faces": 6},
                steady=usual.rules.bots["steady"].function,
                judge=tmp_path / "pig.json",
            )
        )
        game = judged(["A", "B"]).arrange(scores=[0, 29], points=22)
        assert game.odds().judged and not judged(["A", "B", "C"]).odds().judged
        assert ob.Bot("steady").choose(game.view(0), game.actions()) == pig.Hold()
        assert ob.Bot("expert").choose(game.view(0), game.actions()) == kit.Roll()
        assert pickle.loads(pickle.dumps(game.odds())).choices == game.odds().choices
    finally:
        ob.games.register(usual)


def test_one_seed_gives_one_judge_on_any_workers():
    with ThreadPoolExecutor(2) as pool:
        alone, shared = (
            ob.train(kuhn.Kuhn, games=2000, seed=3, executor=executor) for executor in (None, pool)
        )
    assert (alone.weights, alone.error) == (shared.weights, shared.error)


def test_a_judge_of_the_first_format_opens_and_gives_payoffs():
    game, judge = kuhn.Kuhn(["A", "B"], seed=1), ob.Judge.load(KUHN_JUDGE)
    assert judge(game) == pytest.approx([-1 / 18, 1 / 18], abs=0.05)
    assert game.odds(judge=judge).payoffs[0].value == pytest.approx(-1 / 18, abs=0.1)


def test_the_command_writes_a_judge(tmp_path, capsys):
    assert (
        main(["train", "jumanji", "--games", "200", "--seats", "2", "--workers", "2", str(tmp_path / "j")])
        == 0
    )
    assert "games" in capsys.readouterr().out
    assert len(ob.Judge.load(tmp_path / "j")(ob.Jumanji(["A", "B"]))) == 2


@pytest.mark.parametrize("change", [{"judge": 2}, {"weights": {}}, {"survey": {"values": 1}}, {"more": 1}])
def test_a_damaged_judge_is_refused(change, tmp_path):
    (tmp_path / "j").write_text(json.dumps(json.loads(KUHN_JUDGE.read_text()) | change))
    with pytest.raises(ob.OddsboardError, match="not a judge"):
        ob.Judge.load(tmp_path / "j")


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: ob.train(pig.Pig(["A", "B"])), "class or its name"),
        (lambda: ob.train(pig.Pig, seconds=1, games=1), "not both"),
        (lambda: ob.train(pig.Pig, seconds=0), "seconds"),
        (lambda: ob.train(pig.Pig, seats=9), "seats"),
        (lambda: ob.Jumanji(["A", "B"]).odds(judge="judge.json"), "ob.train"),
        (lambda: ob.Judge.load(KUHN_JUDGE)(ob.Jumanji(["A", "B"])), '"kuhn"'),
    ],
)
def test_a_mistake_is_named(call, cause):
    with pytest.raises(ob.OddsboardError, match=cause):
        call()


def bet_into_the_queen(bettor):
    """The first seat holds the queen and has checked, and the second has bet."""
    for seed in range(99):
        game = kuhn.Kuhn(["A", bettor], seed=seed)
        game.play("Check")
        if bettor == "B":
            game.play("Bet")
        if game.view(0).hands[0] == ["Q"] and not game.result:
            return game.odds(0)


def test_a_computers_bet_shows_its_card_and_a_persons_does_not():
    """`steady` always bets the king, and the jack one time in three. So calling wins 2 once in four, or loses 2."""
    heeded, unheeded = bet_into_the_queen(STEADY), bet_into_the_queen("B")
    assert heeded.choices["Call"].value == pytest.approx(-1, abs=0.2)
    assert unheeded.choices["Call"].value == pytest.approx(0, abs=0.2)
    assert "Unseen cards are weighed" in repr(heeded) and "may bluff" in repr(unheeded)
    assert "expected payoff" in repr(heeded.choices)
