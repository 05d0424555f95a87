"""A game's parameters, and the kernel's end of its live board."""

import gc
import json
import sys
import weakref
from types import SimpleNamespace

import panel as pn
import pytest
from bokeh.document import Document

import oddsboard as ob
from oddsboard.notebook.preferences import SETTINGS
from oddsboard_widgets import cell


class Comm:
    """A browser's end of one output."""

    def __init__(self):
        self.received, self.closed = [], False
        self.send = self.received.append

    def on_msg(self, handler):
        self.tell = lambda **data: handler({"content": {"data": data}})

    def on_close(self, handler):
        pass

    def close(self):
        self.closed = True

    def click(self, *message):
        document = next(data["document"] for data in self.received if "document" in data)
        model = {"id": json.loads(document)["roots"][0]["id"]}
        values = {"type": "map", "entries": [["model", model], ["data", list(message)]]}
        event = {"type": "event", "name": "data_event", "values": values}
        self.tell(
            patch=json.dumps(
                {"events": [{"kind": "MessageSent", "msg_type": "bokeh_event", "msg_data": event}]}
            )
        )


@pytest.fixture
def show(monkeypatch):
    """Show something in a stand-in for a kernel, and answer its output as a browser does."""
    targets = {}
    shell = SimpleNamespace(
        kernel=SimpleNamespace(comm_manager=SimpleNamespace(register_target=targets.__setitem__))
    )

    def show(subject):
        with monkeypatch.context() as patch:
            patch.setitem(sys.modules, "IPython", SimpleNamespace(get_ipython=lambda: shell))
            _, metadata = subject._repr_mimebundle_()
        comm = Comm()
        asked = {"name": metadata[cell.PANEL_MIME]["id"], "scripts": []}
        targets[cell.COMM_TARGET](comm, {"content": {"data": asked}})
        comm.click("hello")
        return comm

    return show


def watchers(watched):
    return sum(len(kinds.get("value", ())) for kinds in watched.param.watchers.values())


def test_watch_bind_and_rx_follow_the_game():
    game, calls = ob.Jumanji(["Mina", "Joon"], seed=7), []
    game.param.watch(
        lambda *changes: calls.append({change.name for change in changes}), ["turn", "to_act", "history"]
    )
    bound = pn.pane.Str(pn.bind(lambda view: view.positions, game.param.spectator))
    tenfold = game.param.turn.rx() * 10
    game.play("Roll")
    assert calls == [{"turn", "to_act", "history"}]
    assert (bound.object, tenfold.rx.value) == (game.view().positions, 20)
    game.undo()
    assert (bound.object, tenfold.rx.value) == ([0, 0], 10)


def test_a_click_in_one_view_moves_the_game_and_the_other_view(show):
    game = ob.Jumanji(["Mina", "Joon"], seed=7)
    one, other = show(game), show(game)
    one.click("act", 0, "Roll")
    other.click("act", 0, "Roll")
    assert game.turn == 2
    assert "Mina rolls 3." in str(other.received)


def test_a_replay_never_changes_its_game(show):
    game = ob.Jumanji([ob.Bot(), ob.Bot()], seed=1)
    steps = len(game.history)
    replay = show(game.replay(5))
    assert f"Step 5 of {steps}" in str(replay.received)
    replay.click("play_on")
    assert len(game.history) == steps


def test_an_error_in_a_users_watcher_is_shown_under_the_board(show):
    game = ob.Jumanji(["Mina", "Joon"], seed=7)
    game.param.watch(lambda _: 1 / 0, "turn")
    board = show(game)
    board.click("act", 0, "Roll")
    assert "ZeroDivisionError" in board.received[-1]["error"]


def test_settings_reach_a_board_that_is_open(show):
    board = show(ob.Jumanji(["Mina", "Joon"]))
    ob.configure(language="ko")
    assert "굴리기" in str([json.loads(data["patch"]) for data in board.received if "patch" in data])


@pytest.mark.parametrize("kind", [ob.Jumanji, ob.City])
def test_closed_boards_let_go_of_their_games(show, kind, caplog):
    caplog.set_level("INFO", "panel.viewable")  # or pytest keeps Panel's log records, and their arguments
    before, games = watchers(SETTINGS), weakref.WeakSet()
    for seed in range(5):
        game = kind(["Mina", *[ob.Bot()] * 3], seed=seed)
        games.add(game)
        board = show(game)
        assert watchers(game) == 1
        board.tell(close=True)
        assert board.closed
        assert watchers(game) == 0
    del game, board
    gc.collect()
    assert (len(games), watchers(SETTINGS)) == (0, before)


def test_a_game_goes_into_a_panel_layout():
    game = ob.Jumanji(["Mina", "Joon"])
    layout = pn.Column("A game", game)
    root = layout.get_root(Document())
    assert watchers(game) == 1
    layout._cleanup(root)
    assert watchers(game) == 0
