"""Kuhn poker: three cards, two players and one bet. Importing this file registers the game."""

import oddsboard as ob
from oddsboard.kit import Action, CardState, chance, decision, spec

RANKS = ["J", "Q", "K"]


class Check(Action):
    """Put nothing more in."""


class Bet(Action):
    """Put one more chip in."""


class Fold(Action):
    """Give up the pot."""


class Call(Action):
    """Match the bet."""


class KuhnState(CardState):
    stakes: list[int]


def start(edition, seats):
    return KuhnState(seats, dealing, deck=RANKS, stakes=[1, 1])


@chance(lambda state: state.deck)
def dealing(state, card):
    state.deal(state.hands.index([]), card)
    if all(state.hands):
        state.phase = opening


@decision((Check(), Bet()))
def opening(state, action):
    if action == Bet():
        state.stakes[state.current] += 1
        state.pass_turn(state.next_seat, answering)
    elif state.current == 0:
        state.pass_turn(1, opening)
    else:
        showdown(state)


@decision((Fold(), Call()))
def answering(state, action):
    if action == Fold():
        pay(state, state.next_seat, "fold")
    else:
        state.stakes[state.current] += 1
        showdown(state)


def showdown(state):
    state.show(0)
    state.show(1)
    pay(state, max((0, 1), key=lambda seat: RANKS.index(state.hands[seat][0])), "showdown")


def pay(state, winner, reason):
    won = state.stakes[1 - winner]
    state.finish((winner,), reason, payoffs=[won if seat == winner else -won for seat in (0, 1)])


def steady(view, actions):
    """A way to play that no rival can do better against: it bluffs with a jack, and calls with a queen, by chance."""
    (card,) = view.hands[view.seat]
    if view.phase is answering:
        call = {"J": 0, "Q": 1 / 3, "K": 1}[card]
        return {Call(): call, Fold(): 1 - call}
    bet = 0 if view.seat == 0 else {"J": 1 / 3, "Q": 0, "K": 1}[card]
    return {Bet(): bet, Check(): 1 - bet}


Kuhn = ob.register(
    spec(
        "kuhn",
        start,
        seats=range(2, 3),
        steady=steady,
        title="Kuhn poker",
        about="""Each of two players puts a chip in the pot, and gets one of three cards: J, Q or K.

        Check, or bet one more chip. After a bet the other folds, and loses the pot, or calls with a chip.

        After a call, or two checks, the higher card takes the pot.""",
        words={
            "stakes": "In the pot",
            "opening": "{seat}, check or bet?",
            "answering": "{seat}, fold or call?",
        },
    )
)
