"""A game's parameters, and the kernel's end of its live board."""

import gc
import json
import weakref

import panel as pn
import pytest
from bokeh.document import Document

import oddsboard as ob
from oddsboard import widgets
from oddsboard.notebook.preferences import SETTINGS
from oddsboard_widgets.notebook import cell, output


class View:
    """A browser's end of one output."""

    def __init__(self, widget, name):
        self.received, self._widget, self._name = [], widget, name
        widget.send = lambda letter: self.received.append(json.loads(letter["json"]))
        self.tell(open=[])
        self.click("hello")

    def tell(self, **message):
        self._widget._handle_custom_msg({"view": self._name, "json": json.dumps(message)}, [])

    def click(self, *message):
        self.tell(message=list(message))


@pytest.fixture
def output_of(monkeypatch):
    """Show something in a stand-in for a kernel, and give its widget."""
    monkeypatch.setattr(cell, "in_marimo", lambda: True)

    def output_of(subject):
        formats, _ = subject._repr_mimebundle_()
        widget = output._outputs[-1]
        assert formats["application/vnd.jupyter.widget-view+json"]["model_id"] == widget.model_id
        return widget

    yield output_of
    for widget in list(output._outputs):
        widget.close()


@pytest.fixture
def show(output_of):
    return lambda subject: View(output_of(subject), "view")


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
    assert "굴리기" in str(board.received)


@pytest.mark.parametrize("kind", [ob.Jumanji, ob.City])
def test_closed_boards_let_go_of_their_games(show, kind):
    before, games = watchers(SETTINGS), weakref.WeakSet()
    for seed in range(5):
        game = kind(["Mina", *[ob.Bot()] * 3], seed=seed)
        games.add(game)
        board = show(game)
        assert watchers(game) == 1
        board.tell(close=True)
        assert watchers(game) == 0
    del game, board
    gc.collect()
    assert (len(games), watchers(SETTINGS)) == (0, before)


def test_what_a_notebook_saves_of_a_live_board_holds_no_secret(output_of):
    table = ob.City(["Mina", *[ob.Bot()] * 3], seed=1)
    widgets = [output_of(table.arrange(hands=[hand, [2], [3], [4]])) for hand in ([0, 13], [5, 29])]
    one, other = (View(widget, "view").received for widget in widgets)
    assert one != other
    one, other = (widget.get_state() | {"layout": None} for widget in widgets)
    assert one == other


@pytest.mark.parametrize("kind", ["Board", "Controls", "Hand", "Log", "OddsPanel", "Seats"])
def test_what_a_notebook_saves_of_a_seats_widget_is_the_spectators(kind):
    table = ob.City(["Mina", *[ob.Bot()] * 3], seed=1)
    games = (table.arrange(hands=[hand, [2], [3], [4]]) for hand in ([0, 13], [5, 29]))
    one, other = (getattr(ob.widgets, kind)(game, seat=0)._repr_mimebundle_() for game in games)
    assert one == other
    assert "Mina" in one[0]["text/plain"]
    assert "For the live board" in str(one)


def test_a_saved_board_keeps_its_marks_and_saved_bars_their_figures():
    board = widgets.Board(ob.Jumanji(["Mina", "Joon"]), marks={3: 0.125})
    assert ">12.5%<" in board._repr_mimebundle_()[0]["image/svg+xml"]
    bars = widgets.ChanceBars({"<b>": 0.25}, title="Heads")
    assert bars._repr_mimebundle_()[0]["text/html"] == "<pre>Heads\n  &lt;b&gt;  25%</pre>"


def test_a_widget_in_a_cell_follows_its_layout_and_takes_a_new_games_look(show):
    seats = widgets.Seats(ob.Jumanji(["Mina", "Joon"]))
    view = show(seats)
    seats.param.update(game=ob.City(list("ABCD")), width=300)
    first, second = (message["styles"] for message in view.received if "styles" in message)
    assert (".city" in first, ".city" in second) == (False, True)
    assert [message["layout"]["width"] for message in view.received if "layout" in message] == [None, 300]


def test_only_a_plot_brings_bokeh_and_only_once(show):
    game = ob.Jumanji(["Mina", "Joon"])
    assert not any("bokeh" in message for message in show(game).received)
    plot = show(game.odds(samples=5).exact["landing"].plot())
    (drawn,) = (message for message in plot.received if "bokeh" in message)
    assert "VBar" in str(drawn["plot"])
    plot.tell(open=[drawn["bokeh"]["key"]])
    assert ["text" in message["bokeh"] for message in plot.received if "bokeh" in message] == [True, False]


def test_outputs_whose_browser_vanished_are_let_go_in_the_end(show, monkeypatch):
    monkeypatch.setattr(output, "MOST_OUTPUTS", 3)
    game = ob.Jumanji(["Mina", "Joon"])
    for _ in range(5):
        show(game)
    assert watchers(game) == 3


def test_a_game_goes_into_a_panel_layout():
    game = ob.Jumanji(["Mina", "Joon"])
    layout = pn.Column("A game", game)
    layout.get_root(Document())
    assert watchers(game) == 1
    layout.clear()
    gc.collect()
    assert watchers(game) == 0
