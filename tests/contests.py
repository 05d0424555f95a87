"""Plays the games that are scored, for the tests of Today's game and of challenges."""

from random import Random


def play_on(match, bot="steady"):
    """Finish a match, with that bot's moves for its people."""
    rng = Random(0)
    match.run()
    while not match.state.result:
        state, actions, policy = match.state, match.state.actions(), match.rules.bots[bot]
        match.play(policy(state.seen_by(state.actor), actions, rng) if actions[1:] else actions[0])
        match.run()
