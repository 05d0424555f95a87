"""A turn of each game in Firefox, and in Safari's engine."""

import json

import pytest

import oddsboard as ob
from engines import firefox, until, webkit
from oddsboard import games
from oddsboard.engine.players import game_of
from oddsboard.storage import files
from oddsboard.storage.saves import match_from
from playing import settings_script
from saving import route_to

SAVE = "return localStorage[`oddsboard ${location.pathname} game/${location.hash.split('/').pop()}`];"


def first_turn(name):
    """A game whose first turn is only a roll, and the same game after it."""
    for seed in range(1000):
        game = games.named(name)(["미나", "Joon", ob.Bot(), ob.Bot()], seed=seed)
        after = game.fork()
        after.play("Roll")
        if after.turn == 2 and after.actions() == game.actions():
            return game, after
    raise AssertionError("no seed begins so")


@pytest.mark.parametrize("engine", [firefox, webkit])
@pytest.mark.slow
def test_a_turn_of_each_game_goes_as_in_cpython_and_the_site_is_kept(engine, site):
    with engine() as tab:
        tab.goto(f"{site}notices.html")
        tab.run(settings_script(speed="instant", language="en"))
        for name in games.names():
            game, after = first_turn(name)
            tab.goto(f"{site}#/{name}")
            until(lambda: tab.button("^Start"), "the set-up screen")
            tab.goto(f"{site}#/{route_to(game)}")
            tab.press("^Roll")
            until(lambda after=after: saved_steps(tab) == after.history, "the turn to be saved")
            until(lambda: "Joon" in tab.text(".prompt") and tab.button("^Roll"), "Joon's turn")
        until(lambda: "Exact" in tab.text(".odds"), "the odds")
        tab.press("^Home$")
        until(lambda: "Ready offline" in tab.text(".mark"), "the offline copy")


def saved_steps(tab):
    match = match_from(files.parse_json(json.loads(tab.run(SAVE))["save"]))
    return game_of(match).history
