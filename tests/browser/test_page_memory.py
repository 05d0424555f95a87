"""Opening games does not make the page grow."""

import pytest

import oddsboard as ob
from browsing import page_counts
from playing import seat


@pytest.mark.slow
def test_a_game_that_is_left_leaves_no_nodes_and_no_listeners(open_game):
    game = ob.City([ob.Bot()] * 4, seed=1, minutes=2)  # it is over, so its screen has the ending
    page, counts = open_game(game, odds=False), []
    for opened in range(1, 6):
        seat(page, game).get_by_role("button", name="Play again").wait_for()
        if opened in (2, 5):
            counts.append(page_counts(page))
    (nodes, listeners), (later_nodes, later_listeners) = counts
    assert later_nodes - nodes < 100, "one game's screen is over 1,000 nodes"
    assert later_listeners - listeners < 15, "one game's screen has over 15"
