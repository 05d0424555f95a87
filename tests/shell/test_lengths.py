"""The set-up screen's minutes, against whole games on the real screen."""

import pytest

import oddsboard as ob
from lengths import played_and_foretold


@pytest.mark.parametrize(
    ("kind", "people", "seats", "options"),
    [
        (ob.Jumanji, 1, 3, {"search": "timed"}),
        (ob.Jumanji, 2, 4, {"pathfinder": True}),
        (ob.City, 2, 5, {"turf_war": True}),
    ],
)
def test_a_turn_takes_about_as_long_as_the_box_says(kind, people, seats, options):
    """These are other tables and seeds than the boxes' figures come from."""
    played, foretold = played_and_foretold(kind, people, seats, range(100, 102), **options)
    assert foretold == pytest.approx(played, rel=0.25)
