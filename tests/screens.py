"""A game's whole screen in front of a `driving.User`."""

import re

from driving import User
from oddsboard.screen.screen import Screen
from oddsboard.screen.settings import Settings
from oddsboard.shell.saved_game import SavedGame


def at_screen(game, *, site=None, watch=True, work=False, **settings):
    return User(Screen(game, Settings(**{"odds": False} | settings), site), watch=watch, work=work)


def with_little_work(monkeypatch):
    """Rough figures, for tests that play whole games with the odds on."""
    for name, value in {
        "odds.learned.forecast.TURNS_A_TURN": 0,
        "odds.learned.forecast.BALANCED": 1,
        "odds.learned.forecast.GLANCES": 2,
        "odds.choices.JUDGED_STEPS": 0,
        "odds.outlook.SOLVER_SLICES": 50,
        "odds.outlook.FIRST_GAMES": 2,
        "odds.review.chart.PASSES": (2,),
        "screen.odds.wins.GAMES": 2,
    }.items():
        monkeypatch.setattr(f"oddsboard.{name}", value)


def as_in_the_site(game, seat=None):
    """A paced copy of the game. With a seat, it is played by link."""
    driver = SavedGame.of(game.driver.match.branch(len(game.history)), seat).driver
    return game.driven_by(driver)


def moves_on_offer(user):
    """Each button that makes a move, by the move."""
    buttons = (button for button in user.all("button") if button.message and button.message[0] == "act")
    return {str(button.message[2]): button for button in buttons}


def play(user, *moves):
    for move in moves:
        user.click(moves_on_offer(user)[str(move)])
    return user


def some_move(user, choose=lambda buttons: buttons[0]):
    """Make a move with the controls alone, drawing a curtain or picking a target first where one must."""
    for name in re.compile("^I am "), "Next space":
        if not moves_on_offer(user) and user.all("button", name):
            user.click(name)
    return user.click(choose(list(moves_on_offer(user).values())))
