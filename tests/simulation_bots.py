"""Users' functions that other processes can import."""

import os


def dicey(view, actions):
    return view.rng.choice(actions)


def broken(view, actions):
    raise ValueError("no idea")


def fatal(view, actions):
    os._exit(1)


def doom_cards(state):
    return len(state.doom)
