"""Pig and Yut Nori get all that a built-in game has."""

import os
import re
import shutil
import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from fractions import Fraction
from multiprocessing import get_context
from pathlib import Path
from random import Random

import pytest
from pettingzoo.test import api_test
from pig import Hold, Pig
from yut_nori import CENTRE, HOME, YutNori, ahead

import oddsboard as ob
from driving import User
from live_tables import LiveTable
from oddsboard import kit, widgets
from oddsboard.environments import env
from oddsboard.widgets import Table
from piping import Pipe

DOCS = Path(__file__).parents[2] / "docs"


def test_the_tutorial_is_the_example():
    tutorial = (DOCS / "own-game.md").read_text("utf-8")
    blocks = [
        block for block in re.findall(r"```python\n(.*?)```", tutorial, re.DOTALL) if ">>>" not in block
    ]
    assert "\n\n".join(blocks) == (DOCS / "examples/pig.py").read_text("utf-8").partition("\n\n")[2]


def test_installed_outside_the_checkout_they_are_found_by_name_and_pass_the_generic_test(tmp_path):
    shutil.copytree(DOCS / "examples", tmp_path / "mine")
    facts = tmp_path / "mine-1.0.dist-info"
    facts.mkdir()
    (facts / "METADATA").write_text("Metadata-Version: 2.1\nName: mine\nVersion: 1.0\n")
    points = "pig = mine.pig:Pig\nyut-nori = mine.yut_nori\nbroken = mine.gone"
    (facts / "entry_points.txt").write_text(f"[oddsboard.games]\n{points}\n")
    game = Pig(["Mina", ob.Bot()], seed=3)
    game.play("Roll")
    game.save(tmp_path / "pig.json")
    script = """
import sys, oddsboard as ob
from oddsboard import kit
print(ob.load("pig.json").view().points)
for name in ("yut-nori", "pig"):
    kit.check(name, games=6)
print(sorted({"panel", "bokeh"} & set(sys.modules)))
ob.simulate("broken")
"""
    path = os.pathsep.join([str(tmp_path), *filter(None, [os.environ.get("PYTHONPATH")])])
    command = [sys.executable, "-c", script]
    done = subprocess.run(
        command, cwd=tmp_path, env=os.environ | {"PYTHONPATH": path}, capture_output=True, text=True
    )
    assert done.stdout == "2\n[]\n", done.stderr
    assert 'game "broken" could not be loaded from mine.gone. ModuleNotFoundError' in done.stderr


def test_pig_by_hand():
    game = Pig(["Mina", "Joon"], dice="manual", edition={"goal": 12, "faces": 8})
    for move in ("Roll", 8, "Hold", "Roll", 5, "Roll", 1):
        game.play(move)
    assert (game.view().scores, game.view().points, game.to_act) == ([8, 0], 0, 0)
    game.play("Roll")
    assert game.actions() == [1, 2, 3, 4, 5, 6, 7, 8]
    game.play(4)
    assert game.result.winners == (0,)
    assert list(game.log())[:2] == ["Mina rolls 8.", "Mina: Hold"]
    assert game.log()[-1] == "Mina wins!"


def test_a_small_pig_is_solved_from_its_rules():
    """To 2 with two faces, a roll wins or passes the die, so the first player has 1/2 + 1/8 + ... = 2/3."""
    assert Pig(["Mina", "Joon"], edition={"goal": 2, "faces": 2}).odds().wins[0] == Fraction(2, 3)


def test_the_expert_rolls_on_where_holding_would_lose():
    game = Pig(["Mina", "Joon"], seed=1).arrange(scores=[76, 99], points=22)
    choices = [ob.Bot(kind).choose(game.view(0), game.actions()) for kind in ("steady", "expert")]
    assert choices == [Hold(), kit.Roll()]


def test_the_sticks_are_not_equally_likely():
    roll = YutNori(["Mina", "Joon"]).odds(samples=1).exact["roll"]
    assert {throw: chance * 625 for throw, chance in roll.items()} == {
        "do": 96,
        "gae": 216,
        "geol": 216,
        "yut": 81,
        "mo": 16,
    }


@pytest.mark.parametrize(
    ("space", "steps", "end"),
    [
        (0, 5, 5),
        (4, 2, 6),
        (5, 3, CENTRE),
        (22, 2, 24),
        (CENTRE, 3, 20),
        (25, 1, 15),
        (19, 1, 20),
        (20, 1, HOME),
    ],
)
def test_a_piece_takes_a_short_cut_only_from_where_it_rests(space, steps, end):
    assert ahead(space, steps) == end


def test_stacked_pieces_move_as_one_and_a_catch_gives_another_throw():
    game = YutNori(["Mina", "Joon"], dice="manual").arrange(pieces=[[1, 1, 0, 0], [3, 3, 7, 0]])
    for move in ("Roll", "gae", "Move 1"):
        game.play(move)
    assert (game.view().pieces, game.to_act) == ([[3, 3, 0, 0], [0, 0, 7, 0]], 0)
    assert game.log()[-1] == "Mina catches 2 pieces!"


@pytest.mark.parametrize("dice", ["seeded", "manual"])
@pytest.mark.parametrize(("kind", "edition"), [(Pig, {"goal": 15}), (YutNori, {"pieces": 1})])
def test_a_whole_game_on_the_default_screen(kind, edition, dice):
    game = kind(["Mina", ob.Bot()], seed=2, edition=edition, dice=dice)
    with closing(Table(game).page) as screen:
        user = User(screen)
        user.click("Odds", "switch")
        while not game.result:
            keys = [one for one in user.all("button") if one.message and one.message[0] == "act"]
            user.click(keys[len(game.history) % len(keys)].name)
        assert f"{game.names[game.result.winners[0]]} wins!" in user.text
        user.click("Menu")
        user.click("Rules")
        assert re.search("First to 15 wins|your 1 pieces", user.text)


@pytest.mark.parametrize(("kind", "edition"), [(Pig, {"goal": 15}), (YutNori, {"pieces": 1})])
def test_a_live_room_plays_them_to_the_end(kind, edition):
    table = LiveTable(Pipe(), kind(["Mina", ob.Bot()], edition=edition), "Joon").start()
    table.play_out(Random(1))
    assert table.endings[-1].match.state.result.winners
    assert all(ending.fair for ending in table.endings)


def test_a_tap_on_a_space_moves_the_piece_there():
    game = YutNori(["Mina", "Joon"], dice="manual").arrange(pieces=[[1, 4, 0, 0], [0] * 4])
    game.play("Roll")
    game.play("do")
    with closing(Table(game).page) as screen:
        user = User(screen)
        user.send("space", 9)
        user.send("space", 4)
    assert game.view().pieces[0] == [1, 5, 0, 0]


def test_a_track_carries_marks():
    board = widgets.Board(Pig(["Mina", "Joon"]), marks={20: 0.25})
    assert ">25%<" in board.to_svg()


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize("kind", [Pig, YutNori])
def test_pettingzoo(kind):
    api_test(env(kind, seats=2), num_cycles=200)


def test_other_processes_simulate_the_same_games():
    alone = ob.simulate(Pig, games=40, seed=1)
    with ProcessPoolExecutor(1, mp_context=get_context("spawn")) as pool:
        assert ob.simulate(Pig, games=40, seed=1, executor=pool).wins == alone.wins


@pytest.mark.parametrize(
    ("ask", "cause"),
    [
        (lambda: Pig(["A", "B"], edition={"faces": 1}), "faces.*2 to 100"),
        (lambda: Pig(["A", "B"], edition={"gaol": 10}), 'Did you mean "goal"'),
        (lambda: Pig(["A", "B"]).arrange(scores=[1]), "scores.*2"),
        (lambda: Pig(["A", "B"]).arrange(points="9"), "points.*int"),
    ],
)
def test_a_wrong_key_is_named(ask, cause):
    with pytest.raises(ob.OddsboardError, match=cause):
        ask()
