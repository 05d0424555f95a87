"""The look that any game gets: its track or a scoreboard, its seats, its dice and a button for each action."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from oddsboard.engine.moves import Action, Roll
from oddsboard.engine.spec import Setup
from oddsboard.engine.state import Ended
from oddsboard.engine.text import Text
from oddsboard.engine.wording import wording_of
from oddsboard.kit import words
from oddsboard.kit.phrases import PlainWording
from oddsboard.kit.state import State
from oddsboard.kit.track import NAMED, Track
from oddsboard.screen import look
from oddsboard.screen.look import Look, Scene
from oddsboard.screen.playback import Beat
from oddsboard_widgets import cues, pieces
from oddsboard_widgets.board_picture import FELT, SIDE, STONE, between, hopping_time
from oddsboard_widgets.data import Card, Choice, Face, Player, Position
from oddsboard_widgets.html import Node, h
from oddsboard_widgets.svg_text import text_width

BOARD = Text("The board. {seats}.", "게임판. {seats}.")

HOP = 140

Moment = look.Moment[State]


def plain_look(track: Track | None) -> Look:
    return Look(
        position=partial(_position, track),
        player=_player,
        beats=partial(_beats, track),
        choice=_choice,
        dice=partial(_dice, track),
        scene=partial(_scene, track),
        css_class="plain-game",
        styles=[("oddsboard.kit", "screen.css")],
        hand=_hand,
        panels={"seats": partial(_table_figures, track)},
    )


def _wording(setup: Setup) -> PlainWording:
    wording = wording_of(setup)
    assert isinstance(wording, PlainWording)
    return wording


def _position(track: Track | None, setup: Setup, known: State, seat: int | None, language: str) -> Position:
    wording, seats = _wording(setup), range(known.seats)
    if track:
        position = track.position(known)
        standings = [wording.phrases.value(track.places(known, seat)) for seat in seats]
    else:
        felt = h("rect", width=SIDE, height=SIDE, rx=18, fill=FELT)
        position = Position({}, ground=felt, overlay=_scoreboard(wording, known, language), size=SIDE)
        standings = [wording.seat_at_a_glance(known, seat) for seat in seats]
    said = [
        words.DID(name=name, what=standing) for name, standing in zip(setup.names, standings, strict=True)
    ]
    return position._replace(description=BOARD(seats=said))


def _scoreboard(wording: PlainWording, known: State, language: str) -> Node:
    """For a game with no track: the parts that belong to no seat, or else the seats' own if no cards show them."""
    seats = [(name, wording.seat_at_a_glance(known, seat)) for seat, name in enumerate(wording.names)]
    figures = list(wording.table_at_a_glance(known)) or ([] if known.has_hands else seats)
    room = SIDE / 2 if known.has_hands else SIDE
    height = min(170, (room - 140) / max(len(figures), 1))
    top = (room + 80 - height * len(figures)) / 2

    def line(text: Text, y: float, size: float, fill: str) -> Node:
        fits = (SIDE - 60) / max(0.6 * text_width(text.say(language)), 1)
        return h("text", text, x=SIDE / 2, y=y, font_size=min(size, fits), fill=fill)

    rows = (
        (
            line(name, top + height * (n + 0.25), height * 0.17, NAMED),
            line(value, top + height * (n + 0.8), height * 0.55, STONE),
        )
        for n, (name, value) in enumerate(figures)
    )
    return h("g", line(wording.title, 76, 44, STONE), rows)


def _player(moment: Moment, seat: int) -> Player:
    figures = _figures(_wording(moment.setup).seat_figures(moment.shown, seat))
    return Player(moment.names[seat], details=[figures], current=seat == moment.shown.current)


def _table_figures(track: Track | None, moment: Moment) -> list[Node | None]:
    """What the scoreboard would show, where a track has its place."""
    figures = _figures(_wording(moment.setup).table_at_a_glance(moment.shown))
    return [figures, _hands(moment) if moment.shown.has_hands else None] if track else []


def _figures(figures: Sequence[tuple[Text, Text]]) -> Node | None:
    pairs = [h("div", h("dt", name), h("dd", value)) for name, value in figures]
    return h("dl", pairs, class_="plain-figures") if pairs else None


def _hand(moment: Moment, seat: int) -> list[Card]:
    hand = _wording(moment.setup).hand(moment.shown, seat) if moment.shown.has_hands else []
    return [Card(card) for card in hand]


def _hands(moment: Moment) -> Node:
    held = (pieces.held(name, _hand(moment, seat), seat) for seat, name in enumerate(moment.names))
    return h("div", held, class_="hands")


def _dice(track: Track | None, moment: Moment) -> list[Face]:
    thrown = (
        line.step for line in reversed(moment.log) if line.step.phase.dice and line.step.move is not None
    )
    if (step := next(thrown, None)) is None:
        return []
    pictures, outcomes = track.faces if track else {}, moment.feed[step.number - 1].known.chance()
    if step.move in pictures or not _numbers(step.move):
        return [Face(_wording(moment.setup).phrases.value(step.move), picture=pictures.get(step.move))]
    sides = len({number for outcome in outcomes for number in _numbers(outcome)})
    return [Face(number, sides, pictures.get(number)) for number in _numbers(step.move)]


def _numbers(outcome: Any) -> tuple[int, ...]:
    return outcome if isinstance(outcome, tuple) else (outcome,) if isinstance(outcome, int) else ()


def _choice(moment: Moment, move: Any) -> Choice:
    phrases, among = _wording(moment.setup).phrases, len(moment.now.actions)
    if not isinstance(move, Action):
        return Choice(move, phrases.value(move), look="key big")
    look = ["big" if among <= 2 else "", "primary" if type(move) is Roll or among == 1 else ""]
    return Choice(move, phrases.of(move, moment.names), look=" ".join(look))


def _scene(track: Track | None, moment: Moment) -> Scene | None:
    """The ending and, where there is no track, the hands."""
    shown, parts = moment.shown, []
    if moment.now.known.result and shown.result:
        said = _wording(moment.setup).prompt(moment.now, shown)
        badges = h("div", map(pieces.badge, shown.result.winners))
        parts.append(h("div", badges, h("p", said), class_="plain-ending", aria_hidden=True))
    if shown.has_hands and not track:
        parts.append(_hands(moment))
    return Scene(h("div", parts, class_="scene plain-scene", key="plain")) if parts else None


def _beats(track: Track | None, moment: Moment) -> Iterator[Beat]:
    """The position changes with a step's last event, after the dice have come to rest."""
    line, event = moment.log[-1], moment.event
    events = [one for one in line.step.events if not isinstance(one, Ended)]
    if isinstance(event, Ended):
        yield Beat(300, [cues.sound("win" if event.winners else "bad")])
        return
    rolls = line.step.phase.dice and event is events[0]
    if event is not events[-1]:
        if line.text or rolls:
            yield Beat(900, [cues.sound("dice")] if rolls else [], throws=rolls)
        return
    if rolls:
        yield Beat(600, [cues.sound("dice")], throws=True, leads_in=True)
    after = moment.feed[line.step.number].known.copy()
    moving = _hopping_time(track.position(moment.shown), track.position(after)) if track else 0
    yield Beat(moving + (200 if rolls else 600), pace=HOP, shown=after)


def _hopping_time(before: Position, after: Position) -> float:
    """The milliseconds until every pawn has arrived."""
    ways = (
        (pawn.space, after.pawns[name].space) for name, pawn in before.pawns.items() if name in after.pawns
    )
    hops = (len(between(after.paths, start, end)) + 1 for start, end in ways if start != end)
    return max((hopping_time(count, HOP) for count in hops), default=0)
