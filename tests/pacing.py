"""Sums the frames that a game's screen sends to the browser."""

from random import Random

import oddsboard as ob
from screens import as_in_the_site, at_screen


class Stopwatch:
    """A second view of a page, which only adds up how long its frames are held."""

    def __init__(self, page):
        self.seconds = 0
        page.attach(self)

    def send_drawing(self, drawing):
        self.seconds += sum(frame["hold"] for frame in drawing["frames"]) / 1000


def seconds_a_round(kind, seeds, **options):
    """Over whole games of a person, who plays as `steady` would, and three computer players. A round is four turns."""
    seconds = turns = 0
    for seed in seeds:
        game = as_in_the_site(kind(["Mina", *[ob.Bot()] * 3], seed=seed, **options))
        user = at_screen(game, odds=False)
        stopwatch, rng = Stopwatch(user.page), Random(seed)
        while game.result is None:
            now = user.page.playback.now
            move = (
                kind.rules.bots["steady"](now.known, now.actions, rng) if now.actions[1:] else now.actions[0]
            )
            assert user.page.playback.deciding
            user.send("act", len(game.history), move.token)
            user.frames.clear()
        seconds, turns = seconds + stopwatch.seconds, turns + game.turn
    return 4 * seconds / turns
