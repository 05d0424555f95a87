"""Who has what: each player at a glance and in full, the ledger, and wealth over time."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from math import ceil
from typing import Any

from oddsboard.city import moves
from oddsboard.city.narration import party
from oddsboard.city.screen import cards, words
from oddsboard.city.screen.art import picture
from oddsboard.city.state import CityState
from oddsboard.city.words import WHY
from oddsboard.engine.model import Feed
from oddsboard.engine.text import Text
from oddsboard.screen.playback import LogLine
from oddsboard_widgets.controls import table
from oddsboard_widgets.data import Player
from oddsboard_widgets.html import Node, h
from oddsboard_widgets.icons import icon
from oddsboard_widgets.line_chart import line_chart
from oddsboard_widgets.pieces import hand

CASH = Text("Cash", "현금")
RANK = Text("#{place}", "{place}위")
WEALTH = Text("Wealth", "재산")
LANDS = Text("Lands", "땅")
PARTS = Text("Parts", "파츠")
NONE = Text("None", "없음")
WANTED = Text("Wanted: {turns} {turns:turn|turns} left", "현상수배: {turns}차례 남음")
LOCKED_UP = Text("In prison: {turns} {turns:turn|turns} left", "교도소: {turns}차례 남음")
AT_LEVEL = Text("{space}, level {level}, toll {amount}", "{space} {level}단계, 통행료 {amount}")
ABOUT_WEAPON = Text(
    "The big number is a weapon's damage. A part adds to one weapon of its class. A duel uses weapons up, "
    "but not the knife.",
    "큰 숫자가 무기의 데미지예요. 파츠는 종류가 맞는 무기 한 장에 더해져요. 결투에 낸 무기는 사라지고 "
    "나이프만 남아요.",
)
LEDGER_CAPTION = Text("Who paid whom and why, the latest first", "누가 누구에게 왜 냈는지, 최근 것부터")
NOTHING_PAID = Text("No money has changed hands yet.", "아직 오간 돈이 없어요.")
TURN = Text("Turn", "차례")
FROM = Text("From", "낸 쪽")
TO = Text("To", "받은 쪽")
AMOUNT = Text("Amount", "금액")
REASON = Text("Why", "까닭")
FOR_A_DEBT = Text("debt of {amount}", "빚 {amount}")
FOR_LAND = Text("{why}, {space}", "{why}, {space}")
WEALTH_OVER_TIME = Text("Wealth over time", "재산의 변화")

_ABOUT_A_LAND = ("land", "upgrade", "toll", "lost duel", "takeover")


def _troubles(state: CityState, seat: int) -> dict[str, Text]:
    """Whether a seat is wanted or locked up, in words, by the name of each trouble's picture."""
    turns = {"police": state.wanted[seat], "prison": state.prison[seat]}
    texts = {"police": WANTED, "prison": LOCKED_UP}
    return {kind: texts[kind](turns=left) for kind, left in turns.items() if left}


@cache
def _counted(name: str, label: Text, count: int | None = None) -> Node:
    return h("span", picture(name), h("span", label, " ", class_="sr-only"), count, class_=name)


def ranking(state: CityState) -> list[tuple[int, int]]:
    """Each place and its seat. Equal wealth shares a place, and whoever fell first comes last."""
    wealth = {seat: state.wealth(seat) for seat in state.standing}
    ranked = sorted((1 + sum(other > own for other in wealth.values()), seat) for seat, own in wealth.items())
    return [*ranked, *enumerate(reversed(state.out), len(ranked) + 1)]


def glance(state: CityState, seat: int, name: Text) -> Player:
    """Wealth and rank decide the game, so they show where the counts have no room."""
    if seat in state.out:
        return Player(name, words.OUT, out=True)
    place = next(place for place, ranked in ranking(state) if ranked == seat)
    wealth = h(
        "span", icon("chart"), h("span", WEALTH, " ", class_="sr-only"), state.written(state.wealth(seat))
    )
    counts = (
        _counted("land", LANDS, len(state.lands(seat))),
        _counted("exchange", words.WEAPONS, len(state.hands[seat])),
        _counted("part", PARTS, len(state.parts[seat])),
    )
    signs = [_counted(kind, text) for kind, text in _troubles(state, seat).items()]
    is_current = seat == state.current and not state.result
    return Player(
        name,
        state.written(state.cash[seat]),
        (h("b", RANK(place=place)), wealth),
        counts,
        signs,
        current=is_current,
    )


def holdings(state: CityState, seat: int, name: Text) -> Any:
    edition = state.table.edition
    if seat in state.out:
        return h("p", words.OUT)
    sums = (CASH, state.cash[seat]), (WEALTH, state.wealth(seat))
    lands = [
        h(
            "li",
            AT_LEVEL(
                space=edition.spaces[n].name, level=state.levels[n], amount=state.written(state.toll(n))
            ),
        )
        for n in state.lands(seat)
    ]
    parts = [h("li", cards.part(number, edition), class_="row") for number in state.parts[seat]]
    return (
        h(
            "p",
            (h("span", label, " ", h("b", state.written(sum_))) for label, sum_ in sums),
            class_="row spread",
        ),
        (h("p", picture(kind), text, class_="row") for kind, text in _troubles(state, seat).items()),
        h("h3", words.WEAPONS),
        hand(words.WEAPONS_OF(name=name), cards.hand_of(state, seat)),
        h("small", ABOUT_WEAPON),
        (
            (
                h("h3", title),
                h("ul", items, class_="holdings") if items else h("p", NONE, class_="muted"),
            )
            for title, items in ((PARTS, parts), (LANDS, lands))
        ),
    )


def ledger(log: Sequence[LogLine], state: CityState, names: Sequence[Text]) -> Node:
    rows: list[tuple[Any, ...]] = []
    places: dict[int | None, int] = {}
    for line in log:
        match line.event:
            case moves.Moved(seat, _, end):
                places[seat] = end
            case moves.Paid(seat, to, amount, why):
                raised = (event.space for event in line.step.events if isinstance(event, moves.Upgraded))
                space = next(raised, places.get(seat)) if why in _ABOUT_A_LAND else None
                reason = WHY[why]
                if space is not None:
                    reason = FOR_LAND(why=reason, space=state.table.spaces[space].name)
                payer, payee = party(seat, names), party(to, names)
                rows.append((line.step.turn, payer, payee, state.written(amount), reason))
            case moves.HandedOver(seat, to, given, owed):
                land, reason = state.table.spaces[given].name, FOR_A_DEBT(amount=state.written(owed))
                rows.append((line.step.turn, names[seat], party(to, names), land, reason))
    columns = TURN, FROM, TO, AMOUNT, REASON
    return table(LEDGER_CAPTION, columns, reversed(rows)) if rows else h("p", NOTHING_PAID)


def wealth_chart(feed: Feed, count: int) -> Node:
    """Each seat's wealth, over a game's first steps."""
    last_steps = {step.turn: step.number for step in feed.steps(stop=count)}
    states: list[Any] = [feed[number].known for number in (0, *last_steps.values())]
    lines: dict[int | None, list[int]] = {
        seat: [state.wealth(seat) for state in states] for seat in range(states[0].seats)
    }
    richest = max(1, *map(max, lines.values()))
    unit = 2 * 10 ** max(len(str(richest)) - 2, 0)
    turns, top = [state.turns for state in states], ceil(richest / unit) * unit
    names = dict[int | None, Text](enumerate(feed.setup.names))
    return line_chart(WEALTH_OVER_TIME, names, turns, lines, top, lambda sum_: states[0].written(int(sum_)))
