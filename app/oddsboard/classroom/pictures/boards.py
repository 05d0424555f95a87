"""Each game's own board and dice, as a lesson shows them. A game is imported only when its board is drawn."""

from __future__ import annotations

from random import Random
from typing import Any

from oddsboard_widgets.html import Node, h

Point = tuple[float, float]


def board(game: str, state: Any, language: str) -> Node:
    if game == "city":
        from oddsboard.city.screen import board as city

        return city.board(state, language)
    from oddsboard.jumanji.screen import board as jumanji

    return jumanji.board(state)


def ways(game: str, before: Any, after: Any) -> dict[str, list[Point]]:
    """For the id of each pawn that has moved, the points that it passed."""
    found = {}
    for seat in range(before.seats):
        if game == "city":
            from oddsboard.city.screen import board as city

            start, end, size = before.places[seat], after.places[seat], before.table.size
            passed = [city.point_of(size, (start + n) % size) for n in range(1, (end - start) % size)]
            points = [city.pawn_point(before, seat), *passed, city.pawn_point(after, seat)]
        else:
            from oddsboard.jumanji.screen import board as jumanji

            start, end = before.positions[seat], after.positions[seat]
            way = 1 if end > start else -1
            points = [jumanji.point_of(after, seat, step) for step in range(start, end + way, way)]
        if start != end:
            found[f"pawn-{seat}"] = points
    return found


def adventure_dice(state: Any, find: int, rng: Random) -> list[Node]:
    """One searcher's throws, up to their find or their last."""
    from oddsboard.jumanji.screen.scenes import faces

    shown = faces(state.table.edition, state.card, find, state.table.edition.rolls, rng)
    return [h("span", face, class_=["adventure-die", n == find and "hit"]) for n, face in enumerate(shown, 1)]
