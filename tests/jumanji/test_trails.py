"""The picture of the board agrees with the edition's grid, and can be followed by eye."""

import re
from itertools import combinations, pairwise
from math import dist
from xml.etree import ElementTree

import pytest

import oddsboard as ob
from oddsboard.jumanji.screen import board
from oddsboard.jumanji.screen.trails import layout_of
from oddsboard_widgets import board_picture
from oddsboard_widgets.html import render

STONE = 24
ROUTES = {3: "ES", 5: "ESES", 9: "EEEEESSWWWWSSEEE", 31: "E" * 29 + "S" + "W" * 28 + "S" * 14 + "E" * 14}
EDITIONS = [
    {},
    *({"size": size, "route": route, "spaces": "." * (len(route) - 1)} for size, route in ROUTES.items()),
]


def position(edition, seats=4, **where):
    return ob.Jumanji(["A"] * seats, edition=edition).arrange(**where).whole_state()


def places(keys):
    """The point of each cell that a path visits."""
    edition = position(keys).table.edition
    layout = layout_of(edition)
    return layout, {
        pair for both in zip(edition.paths, layout.trails, strict=True) for pair in zip(*both, strict=True)
    }


@pytest.mark.parametrize("keys", EDITIONS)
def test_each_cell_has_one_place_with_room_for_its_stone(keys):
    layout, found = places(keys)
    assert len(dict(found)) == len(found)
    assert min(dist(one, other) for (_, one), (_, other) in combinations(found, 2)) >= STONE
    assert all(30 < value < layout.side - 30 for _, point in found for value in point)


def test_the_built_in_trails_come_near_each_other_only_where_they_cross():
    trails = places({})[0].trails
    crossings = {point for one, other in combinations(trails, 2) for point in set(one) & set(other)}
    assert len(crossings) == 8 + 1
    for one, other in combinations(trails, 2):
        near = [point for point in one if min(dist(point, stone) for stone in other) < 2 * STONE]
        assert all(min(dist(point, crossing) for crossing in crossings) < 50 for point in near)


def test_the_built_in_last_legs_run_straight_to_the_centre_with_no_hook():
    leg = places({})[0].trails[0][-9:]
    assert sum(dist(*pair) for pair in pairwise(leg)) < 1.12 * dist(leg[0], leg[-1])


def on_board(state, seat=None):
    return board.position(ob.Jumanji(list("ABCD")[: state.seats]).driver.setup, state, seat, "en")


def markup_of(state):
    return render(board_picture.picture(on_board(state)), "en")


@pytest.mark.parametrize("keys", EDITIONS)
def test_the_movers_trail_is_lit_and_all_that_is_used_is_drawn(keys):
    markup = markup_of(position(keys, seats=2, current=1))
    picture = ElementTree.fromstring(markup)
    drawn = {element.get("id"): element for element in picture.iter()}
    assert set(re.findall(r'(?:href="|url\()#([\w-]+)', markup)) <= drawn.keys()
    (lit,) = [element.get("href")[1:] for element in picture.iter() if element.get("class") == "lit"]
    start = on_board(position(keys, seats=2), 1).spaces[0][:2]
    assert drawn[lit].find("path").get("d").startswith("M{:g} {:g}C".format(*start))


@pytest.mark.parametrize(("step", "reach"), [(0, 8), (41, 3)])
def test_the_spaces_within_reach_are_numbered(step, reach):
    picture = ElementTree.fromstring(markup_of(position({}, 2, positions=[step, 0])))
    numbers = [element.find("text").text for element in picture.iter() if element.get("class") == "ahead"]
    assert numbers == [str(number) for number in range(1, reach + 1)]


def test_a_label_stays_on_the_board_and_off_its_stone_and_its_neighbours():
    state = position({})
    for seat in range(4):
        spaces = on_board(state, seat).spaces
        for step in range(44):
            (x, y), (u, v) = spaces[step].label, spaces[step][:2]
            assert abs(x - u) > 18 or abs(y - v) > 8 + 9
            assert min(x, y) > 18 and max(x, y) < 628 - 18
            earlier = [spaces[other].label for other in range(max(step - 7, 0), step)]
            assert all(abs(x - other_x) >= 36 or abs(y - other_y) >= 16 for other_x, other_y in earlier)
