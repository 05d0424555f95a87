"""City's odds as they happen: a duel's chance while its cards come, and a word for what was rare."""

from __future__ import annotations

from collections.abc import Sequence
from fractions import Fraction
from typing import Any

from oddsboard.city import moves
from oddsboard.city.odds import duels, moving, showdown
from oddsboard.city.rules import duel, turn
from oddsboard.city.screen import words
from oddsboard.city.state import CityState
from oddsboard.engine.text import Text
from oddsboard.screen.odds.pictures import RARE, one_in
from oddsboard_widgets.figures import percent
from oddsboard_widgets.html import Node, h
from oddsboard_widgets.pieces import chance_meter

UPSET = Text("An upset: the winner had only about {chance}!", "대반전! 이길 확률은 {chance}쯤이었어요")
JAILBREAK = Text("A jailbreak: {chance}!", "탈옥 성공! {chance} 나오는 일이에요")
BAD_LUCK = Text("Bad luck: a toll was only {chance}!", "운이 없네요. 통행료는 {chance}꼴이었어요!")
SLIPPED_THROUGH = Text("A {chance} escape from the tolls!", "{chance}의 확률로 통행료를 피했어요!")
NO_HAND = Text("both hands unseen", "양쪽 패를 모를 때")
ONE_HAND = Text("{name}'s hand seen", "{name}의 패를 알 때")
BOTH_HANDS = Text("both hands seen", "양쪽 패를 알 때")

AN_UPSET = 0.25


def knowing(known: CityState, names: Sequence[Text]) -> Text:
    """Whose weapons a duel's figure rests on."""
    seen = [seat for seat in (known.current, duel.owner(known)) if seat not in duels.blind_sides(known)]
    if len(seen) == 1:
        return ONE_HAND(name=names[seen[0]])
    return BOTH_HANDS if seen else NO_HAND


def duel_meter(
    known: CityState, names: Sequence[Text], fight: moves.Fought | None, turned: int
) -> Node | None:
    """The challenger's chance with so many cards up, the challenger's first. `known` is from before the fight."""
    face_up = [
        cards[: (turned + 1 - side) // 2] for side, cards in enumerate(fight.cards if fight else ((), ()))
    ]
    if fight and face_up == list(fight.cards):
        chance, about = float(fight.totals[0] > fight.totals[1]), ""
    elif (estimate := showdown.challenger_wins(known, face_up)) is None:
        return None
    else:
        chance, about = estimate, "≈"
    basis = None if fight else h("small", knowing(known, names))
    label = h("span", words.WINS_DUEL(name=names[known.current])), basis
    return chance_meter(label, [(chance, about + percent(chance, 0))])


def remark(before: Any, event: object) -> Text | None:
    """A word for an event, if it was rare. `before` is the state before its step."""
    match event:
        case moves.Fought(_, _, _, (attack, defence)) if attack != defence:
            if (chance := showdown.challenger_wins(before)) is not None:
                chance = chance if attack > defence else 1 - chance
                return UPSET(chance=percent(chance, 0)) if chance <= AN_UPSET else None
        case moves.TriedDoor(_, True):
            return JAILBREAK(chance=one_in(moving.prison_escape(before)))
        case moves.Moved(seat, _, end, "roll") if before.phase is turn.move_dice and not before.prison[seat]:
            return _after_a_roll(before, before.owners[end] not in (None, seat))
    return None


def _after_a_roll(before: CityState, on_a_rivals_land: bool) -> Text | None:
    if all(owner in (None, before.current) for owner in before.owners):
        return None
    tolls = Fraction(sum((moving.on_rival_land(before) or {}).values()), len(turn.TWO_DICE))
    if on_a_rivals_land:
        return BAD_LUCK(chance=one_in(tolls)) if tolls <= RARE else None
    return SLIPPED_THROUGH(chance=percent(1 - tolls, 0)) if 1 - tolls <= 2 * RARE else None
