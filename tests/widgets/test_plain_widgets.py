"""The widgets with plain data and no game, held to what a stock Panel widget does."""

import re

import panel as pn
import pytest
from bokeh.document import Document
from panel.theme import Bootstrap, Fast, Material, Native

import oddsboard as ob
from driving import User
from oddsboard import widgets
from oddsboard.widgets import Card, Choice, Fact, Pawn, Player, Space

SPACES = {"a": (0, 0), "b": (1, 0), "c": Space(2, 0, shape="star", colour="#223344", name="Goal")}

#: For each widget: what it is made with, a change, and words that only the change shows.
CASES = {
    widgets.Board: ({"spaces": SPACES, "pawns": {"Mina": "a"}}, {"marks": {"b": 0.25}}, "25%"),
    widgets.ChanceBars: ({"chances": {"six": 0.5}}, {"chances": {"six": 0.25}}, "25%"),
    widgets.Controls: ({"choices": ["Roll", "Hold"]}, {"prompt": "Roll or hold?"}, "Roll or hold?"),
    widgets.Die: ({"faces": ["do", "gae"], "value": "do"}, {"value": "gae"}, "gae"),
    widgets.Hand: ({"hands": {"Mina": [None]}}, {"hands": {"Mina": [Card("K♠")]}}, "K♠"),
    widgets.Log: ({"entries": []}, {"entries": ["Mina rolls 3."]}, "Mina rolls 3."),
    widgets.OddsPanel: ({"chances": {"Mina": 0.5}}, {"facts": [Fact("six", "A six", "1/6")]}, "1/6"),
    widgets.SandTimer: ({"seconds": 8}, {"seconds": 37}, "37"),
    widgets.Seats: ({"players": ["Mina"]}, {"players": [Player("Mina", "$120")]}, "$120"),
}
TEMPLATES = ["Vanilla", "Bootstrap", "Material", "FastList", "FastGrid", "Golden", "React", "Slides"]
each_kind = pytest.mark.parametrize("kind", CASES, ids=lambda kind: kind.__name__)


def made(kind, **more):
    return kind(**CASES[kind][0] | more)


def every_widget():
    game = ob.Jumanji(["Mina", "Joon"], seed=1)
    return [*map(made, CASES), widgets.Table(), widgets.Board(game), widgets.Table(game)]


@each_kind
def test_each_draws_plain_data_and_follows_a_change(kind):
    widget, (_, change, words) = made(kind), CASES[kind]
    user = User(widget.page)
    assert words not in user.text
    widget.param.update(change)
    assert words in user.text
    assert words in user.painted()


@each_kind
@pytest.mark.parametrize("reference", ["rx", "bind"])
def test_each_follows_a_reference(kind, reference):
    _, change, words = CASES[kind]
    ((name, later),), switch = change.items(), pn.widgets.Checkbox()
    before = getattr(made(kind), name)

    def chosen(on):
        return later if on else before

    user = User(
        made(kind, **{name: switch.rx.pipe(chosen) if reference == "rx" else pn.bind(chosen, switch)}).page
    )
    assert words not in user.painted()
    switch.value = True
    assert words in user.painted()


@each_kind
def test_a_clone_shows_the_same_and_goes_its_own_way(kind):
    widget, (_, change, words) = made(kind, width=300), CASES[kind]
    twin = widget.clone()
    assert (User(twin.page).text, twin.width) == (User(widget.page).text, 300)
    twin.param.update(change)
    assert (words in User(twin.page).text, words in User(widget.page).text) == (True, False)


@pytest.mark.parametrize(
    "changed", [widgets.Board, widgets.Controls, widgets.Log, widgets.OddsPanel, widgets.Seats]
)
def test_setting_one_parameter_draws_that_widget_again_and_no_other(changed):
    parts = {
        kind: made(kind)
        for kind in (widgets.Board, widgets.Controls, widgets.Log, widgets.OddsPanel, widgets.Seats)
    }
    board, controls, log, odds, seats = parts.values()
    user = User(widgets.Table(board=board, controls=controls, seats=seats, more=[odds, log]).page)
    before = {kind: part.drawn() for kind, part in parts.items()}
    parts[changed].param.update(CASES[changed][1])
    assert [kind for kind, part in parts.items() if part.drawn() is not before[kind]] == [changed]
    assert CASES[changed][2] in user.painted()


def test_in_a_game_a_widget_whose_parameters_stay_is_not_drawn_again():
    game = ob.City(list("ABCD"), seed=1).arrange(places=[24, 0, 0, 0])
    table = widgets.Table(game)
    user = User(table.page)
    before = [part.drawn() for part in table.parts]
    user.click(re.compile("^Harlem"))
    redrawn = [
        type(part).__name__ for part, was in zip(table.parts, before, strict=True) if part.drawn() is not was
    ]
    assert {"Board", "Controls"} <= set(redrawn)
    assert not {"Seats", "Log"} & set(redrawn)


@pytest.mark.parametrize("name", TEMPLATES)
def test_they_work_in_every_template(name):
    template, shown = getattr(pn.template, f"{name}Template")(), every_widget()
    if name in ("FastGrid", "React"):
        template.main[:2, :6] = pn.Column(*shown)
    else:
        template.main.extend(shown)
    template.sidebar.append(made(widgets.Die))
    template.server_doc(Document())
    assert all(widget.page.is_shown for widget in shown)


@pytest.mark.parametrize("design", [Bootstrap, Fast, Material, Native])
def test_they_keep_their_styles_in_every_design(design):
    model = made(widgets.Board, design=design).get_root(Document())
    assert any(
        ".board" in getattr(sheet, "css", sheet) for sheet in model.stylesheets if not hasattr(sheet, "url")
    )


def test_dynamic_tabs_draw_a_widget_when_its_tab_is_chosen():
    die, board = made(widgets.Die), made(widgets.Board)
    tabs = pn.Tabs(("Die", die), ("Board", board), dynamic=True)
    tabs.get_root(Document())
    assert (die.page.is_shown, board.page.is_shown) == (True, False)
    tabs.active = 1
    assert board.page.is_shown


def test_what_people_do_reaches_link_bind_and_rx_unless_disabled():
    controls, text, taps = made(widgets.Controls), pn.widgets.StaticText(), []
    controls.link(text, value="value")
    pn.bind(taps.append, controls, watch=True)
    loud = controls.rx.pipe(lambda choice: str(choice).upper())
    user = User(controls.page).click("Roll").click("Roll")
    assert (text.value, taps, loud.rx.value) == ("Roll", ["Roll", "Roll"], "ROLL")
    hold = user.find("button", "Hold").message
    controls.disabled = True
    assert "<fieldset disabled" in user.painted()
    user.send(*hold)
    assert controls.value == "Roll"


def test_a_board_reports_a_tap_as_its_value():
    board = widgets.Board(spaces={"a": Space(0, 0, about="Start"), "b": Space(1, 0, about="End")})
    User(board.page).click(re.compile("^End"))
    assert (board.selected, board.value) == ("b", "b")


@each_kind
def test_a_link_in_javascript_is_refused_but_for_the_layout(kind):
    widget, slider = made(kind), pn.widgets.IntSlider()
    (name,) = CASES[kind][1]
    for link in (
        lambda: widget.jslink(slider, **{name: "value"}),
        lambda: slider.jslink(widget, value=name),
        lambda: widget.jscallback(**{name: "alert(1)"}),
    ):
        with pytest.raises(ValueError, match=name):
            link()
    slider.jslink(widget, value="width")
    assert pn.Row(slider, widget).get_root(Document()).children[0].js_property_callbacks


def test_a_pawn_hops_along_the_paths_and_a_card_lies_on_its_space():
    board = widgets.Board(spaces=SPACES, paths=["abc"], pawns={"Mina": Pawn("a")}, cards={"b": "7♥"})
    user = User(board.page)
    board.pawns = {"Mina": Pawn("c")}
    (way,) = re.findall(r'data-hop="\[\d+, (.*?)\]"', user.painted())
    assert way.count("[") == 3
    assert "7♥" in board.to_svg()
    with pytest.raises(ob.OddsboardError, match="no space 'z'"):
        board.pawns = {"Mina": "z"}


def test_a_die_may_show_nought_and_a_choice_may_have_a_chance():
    assert User(widgets.Die(faces=range(5), value=0).page).find("img").name == "0"
    controls = widgets.Controls(choices=[Choice("buy", "Buy", "$30", "41%")])
    User(controls.page).click(re.compile(r"Buy.*\$30.*41%"))
    assert controls.value == "buy"
