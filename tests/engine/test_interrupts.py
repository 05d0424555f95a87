"""Ctrl-C at any moment: a move is made whole or not at all."""

import sys
from random import Random

import pytest

import oddsboard as ob
from oddsboard.storage import saves

POINTS = 60


def interrupted(call, at_line):
    """Call it, with Ctrl-C as the package comes to its nth line. Gives how many lines it came to."""
    lines = 0

    def trace(frame, event, _):
        nonlocal lines
        if not frame.f_globals.get("__name__", "").startswith("oddsboard"):
            return None
        lines += event == "line"
        if event == "line" and lines == at_line:
            raise KeyboardInterrupt
        return trace

    earlier = sys.gettrace()
    sys.settrace(trace)
    try:
        call()
    except KeyboardInterrupt:
        pass
    finally:
        sys.settrace(earlier)
    return lines


def told(game):
    return game.history, game.to_act, game.turn, game.result, game.spectator


def standing(game):
    return saves.save_text(game.driver.match), game.whole_state().key(), told(game)


def play(game):
    game.play(game.actions()[0])


@pytest.mark.parametrize("change", [play, ob.Game.undo])
@pytest.mark.parametrize(("name", "options"), [("city", {"undo_secrets": True}), ("jumanji", {})])
def test_a_move_is_made_whole_or_not_at_all(name, options, change):
    start = ob.games.named(name)(["Mina", ob.Bot(), "Joon", ob.Bot()], seed=3, **options)
    for _ in range(5):
        play(start)
    before, after = start.fork(), start.fork()
    lines = interrupted(lambda: change(after), at_line=None)
    wholes = [standing(before), standing(after)]
    for game in (before, after):
        play(game)
    played_on = [standing(before), standing(after)]
    met = set()
    for line in {*Random(0).sample(range(1, lines), POINTS), *range(1, 15), *range(lines - POINTS, lines)}:
        game, heard = start.fork(), []
        game.param.watch(heard.append, "history")
        interrupted(lambda game=game: change(game), line)
        met.add(which := wholes.index(standing(game)))
        heard.clear()
        play(game)
        assert standing(game) == played_on[which]
        assert len(heard) == 1
    assert met == {0, 1}
