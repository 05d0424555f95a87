"""Each widget by itself, in Python."""

import gc
import json
import re
import weakref
from fractions import Fraction
from random import Random
from xml.etree import ElementTree

import numpy as np
import panel as pn
import pytest
from bokeh.document import Document

import oddsboard as ob
from driving import User
from oddsboard import widgets
from oddsboard.odds import Estimate
from oddsboard_widgets.components import sand_timer
from screens import moves_on_offer, some_move

OF_A_GAME = [widgets.Board, widgets.Controls, widgets.Seats, widgets.Hand, widgets.Log, widgets.OddsPanel]
OF_NO_GAME = [widgets.Die, widgets.SandTimer, widgets.ChanceBars]
ARMED = {"hands": [[2, 29], [4, 15], [0], [1]]}


def at(widget, **options):
    """A user at one view of the widget."""
    return User(widget.page, **options)


@pytest.mark.parametrize("kind", OF_A_GAME + OF_NO_GAME)
def test_each_is_a_panel_component_with_documented_parameters_that_takes_a_layout(kind):
    width, given = pn.widgets.IntSlider(value=300, end=900), [ob.City(list("ABCD"))] * (kind in OF_A_GAME)
    widget = kind(*given, width=width)
    assert all(kind.param[name].doc for name in set(kind.param) - set(pn.viewable.Viewable.param))
    column = pn.Column(widget)
    root = column.get_root(Document())
    (model,) = root.children
    assert (model.width, model.visible) == (300, True)
    width.value, widget.visible = 420, False
    assert (model.width, model.visible) == (420, False)
    widget.param.update(width=None, sizing_mode="stretch_both")
    assert model.sizing_mode == "stretch_both"
    column.clear()
    assert not widget.page.is_shown


@pytest.mark.parametrize("kind", [ob.Jumanji, ob.City])
def test_lone_controls_play_a_whole_game_that_a_separate_board_follows(kind):
    game = kind(["Mina", "Joon", ob.Bot(), ob.Bot()], seed=4, **{"minutes": 20} if kind is ob.City else {})
    board, rng = widgets.Board(game), Random(0)
    watcher, player = at(board), at(widgets.Controls(game))
    while game.result is None:
        some_move(player, rng.choice)
        watcher.sit_through()
        assert board.shown == game.view()
    assert not watcher.heard


def test_shown_keeps_step_with_the_frames_that_the_browser_has_reached():
    game = ob.Jumanji(["Mina", ob.Bot()], seed=7)
    board = widgets.Board(game)
    user, seen = at(board, watch=False), []
    board.param.watch(lambda change: seen.append(tuple(change.new.positions)), "shown")
    game.play("Roll")
    assert board.shown.positions == [0, 0]
    for cue in [cue for cue in user.cues if cue["do"] == "report"][:2]:
        user.send(*json.loads(cue["text"]))
    assert seen[-1] == (3, 0)
    user.sit_through()
    assert board.shown == game.view()


def test_a_target_picked_on_a_board_is_confirmed_in_separate_controls():
    game = ob.City(["Mina", *[ob.Bot()] * 3], seed=1).arrange(places=[24, 0, 0, 0])
    board, controls = widgets.Board(game), at(widgets.Controls(game))
    at(board).click(re.compile("^Harlem"))
    assert board.selected == 11
    controls.click(re.compile("^Fly to Harlem"))
    assert "Fly 11" in [getattr(step.move, "token", "") for step in game.history]


def test_controls_for_one_seat_move_for_no_other():
    game = ob.Jumanji(["Mina", "Joon"], seed=7)
    joon = at(widgets.Controls(game, seat=1))
    assert not moves_on_offer(joon)
    joon.send("act", 0, "Roll")
    assert not game.history
    game.play("Roll")
    assert joon.sit_through().all("button", "Roll")


def test_a_hand_shows_only_its_seat_s_cards_and_follows_references():
    city = ob.City(list("ABCD")).arrange(**ARMED)
    seat, game = pn.widgets.Select(value=0, options=[0, 1, None]), pn.rx(city)
    user = at(widgets.Hand(game, seat=seat))
    assert "Tommy gun" in user.text
    for seat.value in 1, None:
        assert "Tommy gun" not in user.text
    game.rx.value = ob.Jumanji(["A", "B"])
    assert "nobody holds cards" in user.text
    assert not city.param.watchers["history"]["value"]


def test_without_a_seat_a_widget_shows_no_secret_even_of_the_only_person():
    game = ob.City(["Mina", *[ob.Bot()] * 3], seed=1)
    knife = game.view().edition.weapons[game.view(0).hands[0][0]].name.en
    assert knife in at(widgets.Log(game, seat=np.int64(0))).text
    assert knife not in at(widgets.Log(game)).text + at(widgets.Hand(game)).text
    assert "Chance to win" in at(widgets.OddsPanel(game)).text


def test_marks_are_labels_or_a_heat_map_and_go_into_the_svg():
    marks = pn.rx({3: 0.12, 5: Fraction(1, 8), 9: "<b>"})
    board = widgets.Board(ob.Jumanji(["A", "B"]), seat=1, marks=marks)
    user = at(board)
    texts = [
        text.text
        for text in ElementTree.fromstring(board.to_svg()).findall(".//{*}g[@class='label']/{*}text")
    ]
    assert texts == ["12%", "12.5%", "<b>"]
    assert "Space 5: 12.5%" in user.text
    marks.rx.value = {3: 10, 4: np.float64(20), 5: 250.5}
    assert "Space 5: 251" in user.text
    board.marks_as = "heat"
    fills = [
        spot.get("fill") for spot in ElementTree.fromstring(board.to_svg()).findall(".//*[@class='heat']")
    ]
    assert (len(fills), fills[0], fills[2]) == (3, "#fff4c4", "#c42030")


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda game: widgets.Board(game, marks={99: 1}), "no space 99.*0 to 44"),
        (lambda game: widgets.Board(game, marks={1: float("nan")}), "finite number"),
        (lambda game: widgets.Board(game, marks={1: "a"}, marks_as="heat"), "finite number"),
        (lambda game: widgets.Hand(game, seat=2), "seat: must be a whole number from 0 to 1"),
        (lambda game: widgets.Controls("jumanji"), "Give a game"),
        (lambda game: widgets.ChanceBars({"six": 6}), "chance of 'six'"),
        (lambda game: widgets.Die(value=7), "from 1 to 6"),
    ],
)
def test_bad_input_names_its_cause(make, cause):
    with pytest.raises((ob.OddsboardError, ValueError), match=cause):
        make(ob.Jumanji(["A", "B"]))


def test_a_board_that_nobody_holds_is_let_go():
    game = ob.Jumanji(["A", "B"])
    gone = weakref.ref(widgets.Board(game))
    gc.collect()
    assert (gone(), game.param.watchers["history"]["value"]) == (None, [])


def test_a_die_follows_a_slider():
    slider = pn.widgets.IntSlider(start=1, end=8)
    user = at(widgets.Die(value=slider, sides=8))
    slider.value = 7
    assert user.find("img").name == "7"


def test_a_sand_timer_runs_out_once_however_many_show_it_and_is_turned_over(monkeypatch):
    monkeypatch.setattr(sand_timer, "monotonic", iter([101, 101, 106]).__next__)
    timer = widgets.SandTimer(seconds=3)
    first, second = at(timer), at(timer)
    first.wait(1).click("Sand timer").wait(1)
    second.wait(1)
    assert (timer.left, second.find("timer").text) == (2, "2")
    first.wait(5)
    assert (timer.left, timer.running) == (0, False)
    second.click("Sand timer")
    assert (timer.left, timer.running) == (3, True)


def test_chance_bars_say_which_figures_are_sampled_and_take_a_distribution():
    bars = widgets.ChanceBars({"<i>": Fraction(5, 16), "sampled": Estimate(50, 100)})
    user = at(bars)
    assert [row.text for row in user.all("row")] == ["<i> 31.3%", "sampled 50% 40–60%"]
    bars.chances = ob.Jumanji(["A", "B"]).odds(samples=1).exact["landing"]
    assert len(user.all("row")) == 8


def test_a_sampled_chance_is_never_shown_as_impossible_or_certain():
    user = at(widgets.ChanceBars({"rare": Estimate(1, 2000), "usual": Estimate(1999, 2000)}))
    assert [row.text.split()[-1] for row in user.all("row")] == ["0–1%", "99–100%"]


@pytest.mark.parametrize("name", ["Controls", "Hand", "Seats"])
def test_a_lone_widget_has_the_drawings_that_it_refers_to(name):
    jumanji = ob.Jumanji(["Mina", "Joon"]).arrange(doom=3, blocked=1)
    for game in (jumanji, ob.City(list("ABCD"), seed=1)):
        markup = at(getattr(widgets, name)(game, seat=0)).markup
        used = set(re.findall(r'href="#([\w-]+)"', markup))
        assert used <= set(re.findall(r' id="([\w-]+)"', markup))
        assert used or name != "Seats"
