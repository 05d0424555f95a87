"""A position laid open: its parts, the legal moves, what chance can do next, and who knows what."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from fractions import Fraction
from random import Random
from typing import Any

from oddsboard.engine.fields import Fields
from oddsboard.engine.model import Model, local
from oddsboard.engine.state import State, parts_of
from oddsboard.engine.text import Text
from oddsboard.notebook import words
from oddsboard.notebook.listing import Listing, Listings
from oddsboard.notebook.onlooker import Onlooker
from oddsboard_widgets.figures import in_full

SPECTATOR = Text("Spectator", "관전자")
WHOLE = Text("Whole state", "전체 상태")
STATE = Text("The state: {viewer}", "상태: {viewer}")
VIEWS = Text("Where the seats' views differ", "자리마다 다르게 보이는 것")
ACTIONS = Text("Legal moves", "둘 수 있는 수")
SECRET_ACTIONS = Text(
    "Only seat {seat} may see these: use inspect({seat}).",
    "{seat}번 자리만 볼 수 있습니다. inspect({seat})로 확인하세요.",
)
CHANCE_NOW = Text("Chance moves now: {phase}", "지금은 운이 정할 차례: {phase}")
CHANCE_AFTER = Text("After {actions}, chance moves: {phase}", "{actions} 다음에 운이 정하는 것: {phase}")
AND_OTHERS = Text("{action} and {count} {count:other|others}", "{action} 외 {count}개")
OUTCOMES = Text("{count} {count:outcome|outcomes}", "결과 {count}가지")
EACH = Text("{chance} each", "각각 {chance}")


def inspect(game: Model, actions: Sequence[Any], seat: int | None, secrets: bool) -> Listings:
    Fields({"secrets": secrets}, ["secrets"]).flag("secrets")
    onlooker, whole = Onlooker(game, seat), local(game).match.state.copy()
    seat, state = onlooker.seat, whole if secrets else onlooker.known
    viewer = WHOLE if secrets else SPECTATOR if seat is None else onlooker.names[seat]
    parts = parts_of(whole)
    listings = [Listing(onlooker.heading(), [*onlooker.standings(), (words.NOW, onlooker.prompt())])]
    if whole.hides_actions and not whole.phase.by_chance and not secrets and seat != whole.actor:
        listings.append(Listing(ACTIONS, [(whole.phase.name, SECRET_ACTIONS(seat=whole.actor))]))
    elif not whole.result:
        listings.append(Listing(ACTIONS, [(whole.phase.name, ", ".join(map(repr, actions)))]))
        listings += _next_chances(state if secrets else state.redeal(Random(0)), secrets)
    listings.append(Listing(STATE(viewer=viewer), [(part, repr(getattr(state, part))) for part in parts]))
    if secrets and (differing := _views(whole, parts, onlooker)).rows:
        listings.append(differing)
    return Listings(listings)


def _next_chances(state: State, secrets: bool) -> Iterator[Listing]:
    """The odds of a secret draw would tell what is in the pile, so they show only with the secrets."""
    if state.phase.by_chance and (secrets or not state.phase.secret):
        yield _chance_listing(CHANCE_NOW(phase=state.phase.name), state.chance())
    leading: dict[tuple[str, tuple[tuple[Any, Fraction], ...]], list[str]] = {}
    for action in state.actions():
        after = state.copy()
        after.apply(action)
        if after.phase.by_chance and (secrets or not after.phase.secret):
            leading.setdefault((after.phase.name, tuple(after.chance().items())), []).append(repr(action))
    for (phase, chances), (first, *others) in leading.items():
        actions = AND_OTHERS(action=first, count=len(others)) if others else first
        yield _chance_listing(CHANCE_AFTER(actions=actions, phase=phase), dict(chances))


def _chance_listing(title: Text, chances: dict[Any, Fraction]) -> Listing:
    """Outcomes that are equally likely share a row."""
    alike: dict[Fraction, list[str]] = {}
    for outcome, chance in chances.items():
        alike.setdefault(chance, []).append(repr(outcome))
    rows = [
        (OUTCOMES(count=len(outcomes)), EACH(chance=in_full(chance)), ", ".join(outcomes))
        for chance, outcomes in alike.items()
    ]
    return Listing(title, rows)


def _views(whole: State, parts: list[str], onlooker: Onlooker) -> Listing:
    viewers = [(SPECTATOR, None), *((name, seat) for seat, name in enumerate(onlooker.names))]
    views = [(name, whole.seen_by(seat)) for name, seat in viewers]
    differing = [part for part in parts if len({repr(getattr(view, part)) for _, view in views}) > 1]
    rows = [(name, *(repr(getattr(view, part)) for part in differing)) for name, view in views]
    return Listing(VIEWS, rows if differing else [], differing)
