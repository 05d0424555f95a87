"""How long whole games take on the real screen, at the default speed."""

from random import Random

import oddsboard as ob
from oddsboard.screen.box import box_of
from pacing import Stopwatch
from screens import as_in_the_site, at_screen

#: What a person is taken to need, in seconds: to tap the only button, to choose, and for a search against the sand.
A_TAP, A_CHOICE, A_TIMED_SEARCH = 1.5, 4, 8


def played_and_foretold(kind, people, seats, seeds, **options):
    """The seconds a turn that these games take, and those that the game's box gives for their table."""
    seconds = foretold = turns = 0
    for seed in seeds:
        game = as_in_the_site(kind(["Mina"] * people + [ob.Bot()] * (seats - people), seed=seed, **options))
        user = at_screen(game, odds=False)
        stopwatch, rng = Stopwatch(user.page), Random(seed)
        while game.result is None:
            now = game.driver.latest(game.driver.asked)
            is_choice = len(now.actions) > 1
            move = kind.rules.bots["steady"](now.known, now.actions, rng) if is_choice else now.actions[0]
            seconds += A_TIMED_SEARCH if now.phase.timed else A_CHOICE if is_choice else A_TAP
            user.send("act", len(game.history), move.token)
            user.frames.clear()
        seconds, turns = seconds + stopwatch.seconds, turns + game.turn
        foretold += 60 * box_of(kind.spec).minutes(game.driver.setup, game.turn)
    return seconds / turns, foretold / turns
