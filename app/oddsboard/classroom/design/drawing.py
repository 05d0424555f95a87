"""A designed game's grid, its devices as they land, and its figures."""

from __future__ import annotations

from fractions import Fraction
from itertools import accumulate
from math import cos, sin, tau
from typing import Any

from oddsboard.classroom.design import words
from oddsboard.classroom.design.devices import Device
from oddsboard.classroom.design.game import (
    NOBODY,
    PLAYERS,
    A,
    B,
    DesignedGame,
    chance_to_win,
    mean_points,
    points_in,
    points_of,
    winner,
)
from oddsboard.classroom.design.project import Version
from oddsboard.classroom.pictures import colours
from oddsboard.classroom.words import LABELLED
from oddsboard.engine.text import Text
from oddsboard.odds import Distribution
from oddsboard_widgets import controls, pieces
from oddsboard_widgets.figures import fixed, in_full, percent
from oddsboard_widgets.html import Node, button, h

TWO_DEVICES = Text("Across: {across}. Down: {down}.", "가로: {across}. 세로: {down}.")
ONE_DEVICE = Text("Played with {across}.", "준비물: {across}.")
NAMES = {1: Text("A", "A"), 0: Text("Nobody", "무승부"), -1: Text("B", "B")}
PAINT_COLUMN = Text("Paint column {label}", "{label} 열 칠하기")
PAINT_ROW = Text("Paint row {label}", "{label} 행 칠하기")
PRIZE = Text("{points} {points:point|points} for {player}", "{player} {points}점")
NO_PRIZE = Text("no points", "점수 없음")
GRID = Text("Who wins what", "경우별 점수")
PLAYER = Text("Player", "사람")
WINS = Text("Wins", "이긴 판")
SHARE_OF_WINS = Text("Share of rounds", "상대도수")
PER_ROUND = Text("Points per round", "한 판 평균 점수")
CHANCE = Text("Chance to win", "이길 확률")
EXPECTED = Text("Expected points", "점수의 기댓값")
EXACTLY = Text("Exact", "계산한 값")
IS_FAIR = Text(
    "The game is fair: each player expects {points} points a round.",
    "공정한 게임입니다. 두 사람 모두 한 판의 기댓값이 {points}점입니다.",
)
IS_UNFAIR = Text(
    "The game is not fair: {player} expects {lead} points a round more.",
    "공정하지 않습니다. 한 판의 기댓값은 {player}가 {lead}점 더 큽니다.",
)
WORKING_HOW = Text(
    "A round can go {ways} equally likely ways. Multiply each prize by its chance, and add.",
    "한 판에서 일어날 수 있는 경우는 {ways}가지이고 가능성이 모두 같습니다. 점수에 그 확률을 곱해 더합니다.",
)
WEIGHED = Text("A spinner's sector counts as often as its size.", "돌림판의 칸은 그 크기만큼 여러 번 셉니다.")

CLASSES = {A: "for-a", NOBODY: "for-nobody", B: "for-b"}


def described(game: DesignedGame) -> Text:
    if game.down.kind == "none":
        return ONE_DEVICE(across=game.across.name)
    return TWO_DEVICES(across=game.across.name, down=game.down.name)


def said(game: DesignedGame, cell: int) -> Text:
    """A cell in words: "3 and 4: 2 points for A"."""
    (x, y), prize = game.place_of(cell), game.prizes[cell]
    outcome = [label for label in (game.across.label(x), game.down.label(y)) if label]
    won = PRIZE(points=abs(prize), player=NAMES[winner(prize)]) if prize else NO_PRIZE
    return LABELLED(label=outcome, value=won)


def grid(game: DesignedGame, *, paintable: bool = False, lit: int | None = None, throw: int = 0) -> Node:
    """The outcomes with their prizes. A paintable one sends "paint" with a cell, a row or a column."""
    width = len(game.across)

    def heading(device: Device, place: int, line: str) -> Node:
        label = device.label(place)
        shown = [label, h("small", str(device.chances[place])) if device.kind == "spinner" else None]
        name = (PAINT_ROW if line == "row" else PAINT_COLUMN)(label=label)
        inside = _brush_target(shown, name, line, place) if paintable else shown
        return h("th", inside, scope="row" if line == "row" else "col")

    def cell(number: int) -> Node:
        prize = game.prizes[number]
        mark = [NAMES[winner(prize)], h("b", abs(prize))] if prize else None
        inside = _brush_target(mark, said(game, number), "cell", number) if paintable else mark
        marker = h("i", key=f"throw {throw}") if number == lit else None
        return h("td", inside, marker, class_=CLASSES[winner(prize)])

    has_rows = game.down.kind != "none"
    head = h("tr", h("td") if has_rows else None, (heading(game.across, x, "column") for x in range(width)))
    rows = (
        h(
            "tr",
            heading(game.down, y, "row") if has_rows else None,
            (cell(y * width + x) for x in range(width)),
        )
        for y in range(len(game.down))
    )
    return h(
        "table",
        h("thead", head),
        h("tbody", rows),
        aria_label=GRID,
        data_arrows=paintable,
        class_="prizes",
        style=f"--columns: {width + has_rows}; --rows: {len(game.down) + 1}",
    )


def _brush_target(shown: Any, name: Text, what: str, place: int) -> Node:
    return button(
        [h("span", shown, aria_hidden=True), h("span", name, class_="sr-only")], "paint", what, place
    )


def landed(game: DesignedGame, cell: int | None, throw: int) -> Node:
    """Both devices, as they lie after a round or wait for the first."""
    places = (None, None) if cell is None else game.place_of(cell)
    drawn = (
        _device(device, place, f"{throw} {n}")
        for n, (device, place) in enumerate(zip((game.across, game.down), places, strict=True))
    )
    return h("div", drawn, aria_hidden=True, class_=["landed", cell is not None and "thrown"])


def _device(device: Device, place: int | None, throw: str) -> Any:
    number = None if place is None else place + 1
    if device.kind == "die" and device.sizes[0] in (6, 8):
        return pieces.die(number, device.sizes[0], throw, tumbling=place is not None)
    if device.kind == "die":
        return h("span", number or "?", key=throw, class_="any-die")
    if device.kind == "coins":
        sides = (
            ["?"] * device.sizes[0] if place is None else [words.COIN_SIDES[up] for up in device.heads(place)]
        )
        return [h("span", side, key=f"{throw} {n}", class_="coin") for n, side in enumerate(sides)]
    return _spinner(device, place, throw) if device.kind == "spinner" else None


def _spinner(device: Device, place: int | None, throw: str) -> Node:
    edges = [edge / sum(device.sizes) for edge in accumulate(device.sizes, initial=0)]
    middles = [(edges[n] + edges[n + 1]) / 2 for n in range(len(device))]

    def at(turn: float, radius: float) -> tuple[float, float]:
        return round(radius * sin(turn * tau), 1), round(-radius * cos(turn * tau), 1)

    spokes = "".join("M0 0L{} {}".format(*at(edge, 48)) for edge in edges[1:])
    numbers = (h("text", n + 1, x=at(turn, 37)[0], y=at(turn, 37)[1]) for n, turn in enumerate(middles))
    turned = 0 if place is None else middles[place]
    needle = h("path", d="M0-28l5 32h-10z", class_="needle", style=f"--turned: {turned:.4f}turn", key=throw)
    return h(
        "svg",
        h("circle", r=48),
        h("path", d=spokes),
        numbers,
        needle,
        viewBox="-50 -50 100 100",
        class_="wheel",
    )


def swatch(player: int) -> Node:
    return h("span", NAMES[player], class_=["player", CLASSES[player]])


def exactly(value: Fraction) -> str:
    """An expected value, as a fraction and as a decimal."""
    if value.denominator == 1:
        return str(value)
    return f"{value} {'=' if 100 % value.denominator == 0 else '≈'} {fixed(value, 2)}"


def bars(version: Version, note: Text | None = None) -> Node:
    """Each player's points per round. Once the answer is told, a mark shows where they close in."""
    seen = Distribution(version.seen)
    exact = {player: mean_points(version.game.exact, player) for player in PLAYERS}
    means = {player: mean_points(seen, player) for player in PLAYERS}
    scale = max(Fraction(1), *means.values(), *(exact.values() if version.told else ())) * Fraction(21, 20)

    def bar(player: int) -> list[Node]:
        mark = (
            h("i", style=f"left: {float(exact[player] / scale):.1%}; {colours.EXACT.style}")
            if version.told
            else None
        )
        length = h("span", style=f"width: {float(means[player] / scale):.1%}", class_=CLASSES[player])
        return [swatch(player), h("div", length, mark), h("b", fixed(means[player], 2))]

    legend = h("small", h("i", style=colours.EXACT.style), EXACTLY) if version.told else None
    return h(
        "figure",
        h("figcaption", h("b", PER_ROUND), h("small", note), legend),
        map(bar, PLAYERS),
        class_="point-bars",
    )


def observed(version: Version) -> Node:
    seen = Distribution(version.seen)
    rows = (
        [
            swatch(player),
            f"{int(chance_to_win(seen, player) * version.rounds):,}",
            percent(chance_to_win(seen, player)),
            f"{points_in(version.seen, player):,}",
        ]
        for player in PLAYERS
    )
    columns = [PLAYER, WINS, SHARE_OF_WINS, words.POINTS]
    return controls.table(words.AFTER_ROUNDS(rounds=version.rounds), columns, rows)


def verdict(game: DesignedGame) -> Text:
    if game.favours == NOBODY:
        return IS_FAIR(points=exactly(mean_points(game.exact, A)))
    return IS_UNFAIR(player=NAMES[game.favours], lead=exactly(abs(game.exact.mean)))


def working(game: DesignedGame) -> list[Node]:
    """Each player's chance to win, and the sum that gives their expected points."""

    def row(player: int) -> Node:
        prizes = sorted(
            (points_of(player, prize), p) for prize, p in game.exact.items() if winner(prize) == player
        )
        terms = " + ".join(f"{points} × {chance * game.ways}/{game.ways}" for points, chance in prizes)
        return h(
            "tr",
            h("th", swatch(player), scope="row"),
            h("td", in_full(chance_to_win(game.exact, player))),
            h("td", terms, " = ", h("b", exactly(mean_points(game.exact, player)))),
        )

    head = h("tr", (h("th", name, scope="col") for name in (PLAYER, CHANCE, EXPECTED)))
    has_spinner = "spinner" in (game.across.kind, game.down.kind)
    return [
        h("p", WORKING_HOW(ways=game.ways), [" ", WEIGHED] if has_spinner else None),
        h(
            "table",
            h("thead", head),
            h("tbody", map(row, PLAYERS)),
            aria_label=words.WORKING,
            class_="working",
        ),
    ]
