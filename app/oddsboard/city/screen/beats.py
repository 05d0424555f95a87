"""How each event changes the picture, and how long it is shown."""

from __future__ import annotations

from collections.abc import Iterator

from oddsboard.city import moves
from oddsboard.city.screen import board, drama, scenes
from oddsboard.city.state import HIDDEN, CityState
from oddsboard.engine.state import Ended
from oddsboard.engine.text import Text
from oddsboard.screen.look import Moment
from oddsboard.screen.playback import BRISK, Beat
from oddsboard_widgets import cues
from oddsboard_widgets.board_picture import MOST_HOPS, hopping_time
from oddsboard_widgets.html import Node

TURNING_UP = Text("The weapons are turned up…", "무기를 한 장씩 뒤집어요…")

HOP, TURNING_A_CARD = 95, 700
_TOLD_NEXT = ("land", "upgrade", "takeover")
"""Payments that the next event explains."""


def beats(moment: Moment[CityState]) -> Iterator[Beat]:
    shown = moment.shown
    match event := moment.event:
        case moves.Rolled():
            yield Beat(700, [cues.sound("dice")], throws=True)
        case moves.Moved():
            yield _move(shown, event)
        case moves.Paid(seat, to, amount, why):
            shown.pay(seat, to, amount, why)
            source, target = ("bank" if party is None else f"purse-{party}" for party in (seat, to))
            yield Beat(
                300 if why in _TOLD_NEXT else 800,
                [cues.sound("coin"), cues.fly(shown.written(amount).say(moment.language), source, target)],
            )
        case moves.Bought(seat, space):
            shown.owners[space], shown.levels[space] = seat, 1
            yield Beat(700, [cues.sound("good")])
        case moves.LandDealt(seat, space):
            shown.owners[space], shown.levels[space] = seat, 1
            yield Beat(150, [cues.sound("tick")])
        case moves.Upgraded(_, space, level):
            shown.levels[space] = level
            yield Beat(800, [cues.sound("good")])
        case moves.TookOver(to, _, space) | moves.HandedOver(_, to, space):
            shown.give_land(space, to)
            yield Beat(1500, [cues.sound("stomp")], peak=True)
        case moves.Fired(_, panzer, space):
            shown.give_land(space, None)
            shown.bullets[panzer] = 0
            yield Beat(
                2000,
                [cues.sound("shot"), cues.fly("", f"space-{panzer}", f"space-{space}", "shell")],
                peak=True,
                scene=board.blast(shown.table.size, space),
            )
        case moves.Loaded(_, panzer, bullets):
            shown.bullets[panzer] = bullets
            yield Beat(800, [cues.sound("tick")])
        case moves.Challenged():
            yield Beat(1500, [cues.sound("stomp")], peak=True)
        case moves.Fought():
            yield from _showdown(moment, event)
        case moves.CardDrawn():
            yield Beat(2200, [cues.sound("card")])
        case moves.WeaponDrawn(seat, card):
            shown.hands[seat] += (HIDDEN if card is None else card,)
            yield Beat(1000, [cues.sound("card")])
        case moves.PartTaken(seat, part):
            shown.parts[seat] += (part,)
            yield Beat(900, [cues.sound("card")])
        case moves.Wanted(seat):
            shown.wanted[seat] = shown.table.edition.wanted_turns
            yield Beat(1000, [cues.sound("bad")])
        case moves.Caught(seat, by):
            shown.wanted[seat] = shown.wanted[by] = 0
            yield Beat(1400, [cues.sound("stomp")])
        case moves.Bankrupt():
            yield Beat(2800, [cues.sound("doom")], peak=True)
        case moves.Jailed() | moves.WeaponLost():
            yield Beat(1000, [cues.sound("bad")])
        case moves.TriedDoor() | moves.Boarded() | moves.Missed() | moves.Inherited():
            yield Beat(900)
        case moves.Declined():
            yield Beat(450)
        case Ended():
            yield Beat(200, [cues.sound("win")])


def _move(shown: CityState, move: moves.Moved) -> Beat:
    """A roll or a card walks round the board. Anything else takes one leap."""
    way = {"roll": 1, "card": 1, "back": -1}.get(move.how, 0)
    hops = (move.end - move.start) * way % shown.table.size
    shown.places[move.seat] = move.end
    walks = 0 < hops <= MOST_HOPS
    pace = HOP if walks else 2 * HOP
    return Beat(hopping_time(hops if walks else 1, pace) + 150, pace=pace, leaps=not walks)


def _showdown(moment: Moment[CityState], fight: moves.Fought) -> Iterator[Beat]:
    """The cards are turned up one by one. Where a person fights, they get their full time."""
    shown, names, cards = moment.shown, moment.names, 2 * len(fight.cards[0])

    def scene(turned: int) -> Node:
        meter = drama.duel_meter(shown, names, fight, turned) if moment.odds else None
        return scenes.showdown(shown, fight, names, turned, meter)

    hold = TURNING_A_CARD * (1 if set(fight.seats) & set(moment.setup.people) else BRISK)
    for turned in range(1, cards + 1):
        yield Beat(
            hold, [cues.sound("card")], peak=True, leads_in=True, scene=scene(turned), prompt=TURNING_UP
        )
    yield Beat(1500, [cues.sound("shot")], peak=True, scene=scene(cards + 1))
