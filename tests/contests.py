"""Plays the games that are scored, for the tests of Today's game and of challenges."""

from random import Random


def play_on(match, bot="steady", seed=0):
    """Finish a match, with that bot's moves for its people. Gives the steps that stood before their last move."""
    rng, before_last = Random(seed), 0
    match.run()
    while not match.state.result:
        state, before_last = match.state, len(match.steps)
        actions = state.actions()
        policy = match.rules.bots[bot]
        match.play(policy(state.seen_by(state.actor), actions, rng) if actions[1:] else actions[0])
        match.run()
    return before_last
