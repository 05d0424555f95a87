"""Set up a position by keyword, and check that it makes sense."""

from collections.abc import Mapping
from typing import Any

from oddsboard.engine.fields import Fields, exactly
from oddsboard.engine.text import Text
from oddsboard.jumanji import rules
from oddsboard.jumanji.state import JumanjiState

SHARED_SPACE = Text(
    "seats {first} and {second} would share a space, which no two pawns may do.",
    "{first}번과 {second}번 자리의 말이 같은 칸에 놓입니다. 두 말은 한 칸에 있을 수 없습니다.",
)
CARD_TWICE = Text("card {card} is named twice.", "{card}번 카드가 두 번 나옵니다.")


def arrange(state: JumanjiState, position: Mapping[str, Any]) -> None:
    """Change a first state into the position that these keywords describe.

    positions: each pawn's steps from its start. current: whose turn it is. blocked: the seat that the rhino blocks.
    doom, discards: how many cards lie there, or which ones, by their place in the edition from 0.
    """
    fields = Fields(position, ("positions", "current", "blocked", "doom", "discards"))
    table, last_seat = state.table, state.seats - 1
    one_each = exactly(state.seats)
    for seat, step in enumerate(fields.wholes("positions", 0, table.centre - 1, one_each, state.positions)):
        state.place(seat, step)
    for seat, cell in enumerate(state.cells):
        if cell in state.cells[:seat]:
            fields.refuse("positions", SHARED_SPACE(first=state.cells.index(cell), second=seat))
    state.current = state.actor = fields.whole("current", 0, last_seat, default=0)
    if fields.value("blocked", None) is not None:
        state.blocked = fields.whole("blocked", 0, last_seat)
    if "doom" in fields:
        state.doom, state.phase = _take_cards(state, fields, "doom", table.edition.doom_slots - 1), rules.turn
    if "discards" in fields:
        still_to_deal = 0 if "doom" in fields else table.edition.doom_start
        state.discards = _take_cards(state, fields, "discards", len(state.pile) - still_to_deal)


def _take_cards(state: JumanjiState, fields: Fields, key: str, most: int) -> tuple[int, ...]:
    if isinstance(fields.value(key), list | tuple):
        cards = fields.wholes(key, 0, len(state.table.edition.cards) - 1, range(most + 1))
    else:
        cards = state.pile[: fields.whole(key, 0, most)]
    for card in cards:
        if card not in state.pile:
            fields.refuse(key, CARD_TWICE(card=card))
        state.pile.remove(card)
    return tuple(cards)
