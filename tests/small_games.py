"""Known answers for the solver: a walk between two ends, the Royal Game of Ur, and Pig worked out by a program for it alone."""

import numpy as np

import oddsboard as ob
from oddsboard.kit import Action, Roll, State, chance, decision, spec


class Walker(State):
    square: int


@chance((-3, -2, -1, 1, 2, 3), dice=True)
def stagger(state, step):
    state.square += step
    if 0 < state.square < state.edition.end:
        state.pass_turn(0, stagger)
    else:
        state.finish((int(state.square <= 0),), "end")


Walk = ob.register(
    spec(
        "walk",
        lambda keys, seats: Walker(seats, stagger, square=keys.start),
        edition={"end": 30, "start": 10},
    )
)


def walk(**edition):
    """A walk that waits for its first die."""
    return Walk(["Up", "Down"], edition=edition, dice="manual")


SHARED, ROSETTES, SAFE, HOME = range(5, 13), (4, 8, 14), 8, 15


class Advance(Action):
    space: int


class UrState(State):
    pieces: list[list[int]]
    steps: int = 0


@decision((Roll(),))
def ur_turn(state, action):
    state.phase = tetrahedra


@chance({0: 1, 1: 4, 2: 6, 3: 4, 4: 1}, dice=True)
def tetrahedra(state, steps):
    state.steps, state.phase = steps, advance
    if not advances(state):
        state.steps = 0
        state.pass_turn(state.next_seat, ur_turn)


def advances(state):
    mine, theirs = state.pieces[state.current], state.pieces[state.next_seat]

    def is_free(end):
        return end == HOME or (end < HOME and end not in mine and not (end == SAFE and SAFE in theirs))

    return [Advance(space) for space in sorted(set(mine)) if state.steps and is_free(space + state.steps)]


@decision(advances)
def advance(state, action):
    mine, theirs = state.pieces[state.current], state.pieces[state.next_seat]
    end, state.steps = action.space + state.steps, 0
    mine[mine.index(action.space)] = end
    if end in SHARED and end in theirs:
        theirs[theirs.index(end)] = 0
    mine.sort()
    theirs.sort()
    if mine[0] == HOME:
        state.finish((state.current,), "home")
    else:
        state.pass_turn(state.current if end in ROSETTES else state.next_seat, ur_turn)


def ur(pieces):
    def start(keys, seats):
        return UrState(seats, ur_turn, pieces=[[0] * pieces] * seats)

    return ob.register(spec("ur", start, seats=range(2, 3)))(["Light", "Dark"])


def pig_by_hand(goal, change):
    """Value iteration on whole arrays, for Pig alone: the mover's chance, by its score, the other's and its points."""
    mine, theirs, points = np.ogrid[:goal, :goal, :goal]
    padded = np.ones((goal, goal, goal + 6))
    wins, banked = padded[:, :, :goal], np.minimum(mine + points, goal - 1)
    open_ = np.broadcast_to(mine + points < goal, wins.shape)
    wins[open_] = 0
    while True:
        passed = 1 - wins[:, :, 0]
        roll = passed.T[:, :, None] + padded[:, :, 2 : 2 + goal]
        for face in range(3, 7):
            roll += padded[:, :, face : face + goal]
        roll /= 6
        best = np.where(open_, np.maximum(roll, passed[theirs, banked], out=roll), 1)
        moved = np.abs(best - wins).max()
        wins[...] = best
        if moved < change:
            return wins
