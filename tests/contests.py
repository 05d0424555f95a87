"""Plays the games that are scored, for the tests of Today's game and of challenges."""

from random import Random


def play_on(match, *, badly=False):
    """Finish a match. Its people move as `steady` would or, playing badly, never so."""
    rng = Random(0)
    match.run()
    while not match.state.result:
        state, moves = match.state, match.state.actions()
        if len(moves) > 1:
            usual = match.rules.bots["steady"](state.seen_by(state.actor), moves, rng)
            moves = [move for move in moves if move != usual] if badly else [usual]
        match.play(moves[0])
        match.run()
