"""The steps of the project, as they are drawn. `DesignerPage` answers their messages."""

from __future__ import annotations

from typing import Any

from oddsboard.classroom.design import drawing, words
from oddsboard.classroom.design.devices import Device
from oddsboard.classroom.design.game import (
    LONGEST_TITLE,
    MOST_POINTS,
    NOBODY,
    PLAYERS_AND_NOBODY,
    RULES,
    A,
    B,
    DesignedGame,
)
from oddsboard.classroom.design.project import LONGEST_REASON, Project, Version
from oddsboard.classroom.parts import link_button, select
from oddsboard.classroom.words import GUESS_FREELY, LABELLED, UNDO
from oddsboard.engine.text import Text
from oddsboard_widgets import controls
from oddsboard_widgets.html import Node, button, h, message
from oddsboard_widgets.icons import icon

DEVICES = (Text("Across", "가로"), Text("Down", "세로"))
KINDS = {
    "die": Text("Die", "주사위"),
    "coins": Text("Coins", "동전"),
    "spinner": Text("Spinner", "돌림판"),
    "none": Text("Nothing", "없음"),
}
SIZES = {
    "die": Text("Faces", "면의 수"),
    "coins": Text("How many", "개수"),
    "spinner": Text("Sector sizes", "칸의 크기 비"),
}
PAINT_FOR = Text("Paint for", "칠할 색")
PAINT_HOW = Text(
    "Tap a cell to paint it, or a heading to paint its whole line.",
    "칸을 누르면 그 칸이, 머리글을 누르면 그 줄 전체가 칠해집니다.",
)
PAINT_REST = Text("Paint the rest", "빈칸 모두 칠하기")
CLEAR = Text("Clear", "모두 지우기")
START_FROM = Text("Start from a well-known game", "잘 알려진 게임에서 시작하기")
RULES_NOTE = Text(
    "Otherwise B wins. Coins count their heads.", "나머지는 B가 이깁니다. 동전은 앞면의 개수를 수로 칩니다."
)
BOTH_MUST_WIN = Text(
    "To go on, paint at least one cell for A and one for B.",
    "A의 칸과 B의 칸을 하나 이상씩 칠하면 다음으로 넘어갈 수 있습니다.",
)
YOUR_PREDICTION = Text("Your prediction", "내 예상")
PLAY_ROUND = Text("Play a round", "한 판 하기")
SIMULATE = Text("+{rounds:,} rounds", "+{rounds:,}판")
PLAY_HOW = Text(
    "Play a few rounds with a partner, then let the computer play thousands.",
    "짝과 몇 판 해 본 다음, 컴퓨터로 수천 판을 해 보세요.",
)
YOU_SAID = Text("You predicted: {prediction}.", "내 예상: {prediction}")
MEND_HOW = Text(
    "Move cells from one player to the other, or change the points, until the two sums are equal.",
    "두 값이 같아지도록 칸의 주인을 바꾸거나 점수를 고쳐 보세요.",
)
GAME_TITLE = Text("Your game's name", "게임 이름")
REASON_NOTE = Text("Leave it empty to write on the printed page.", "비워 두면 인쇄한 종이에 쓸 수 있습니다.")
PRINT_REPORT = Text("The report, to print", "보고서 인쇄하기")
SHARE_HOW = Text("Challenge a friend", "친구에게 도전장 보내기")
SHARE_NOTE = Text(
    "The link holds the game and its name, but not the answer.",
    "링크에는 게임과 이름만 담기고 답은 담기지 않습니다.",
)

BATCHES = (100, 10_000)


def _beside_grid(now: Version, *content: Any, lit: int | None = None) -> Node:
    grid = drawing.grid(now.game, lit=lit, throw=now.rounds)
    board = h(
        "div",
        grid,
        h("small", drawing.described(now.game), " ", words.KEY_TO_GRID),
        class_="stack board scrolls",
        tabindex=0,
        role="group",
        aria_label=words.THE_GAME,
    )
    return h("div", board, h("div", content, class_="stack"), class_="with-grid")


def design(game: DesignedGame, player: int, points: int, problem: Node | None, *, may_undo: bool) -> Node:
    """The devices and the grid to paint, with a brush that gives this player so many points."""
    players = {each: drawing.swatch(each) for each in (A, B, NOBODY)}
    amounts = {n: n for n in range(1, MOST_POINTS + 1)}
    amount = select(words.POINTS, amounts, points, "points", disabled=player == NOBODY)
    brush = (
        controls.segments(PAINT_FOR, players, player, "player"),
        h("label", words.POINTS, amount, class_="row"),
    )
    tools = h(
        "div",
        button(PAINT_REST, "paint", "prize", NOBODY, aria_disabled=NOBODY not in game.prizes),
        button([icon("undo"), UNDO], "undo", aria_disabled=not may_undo),
        button(CLEAR, "clear", aria_disabled=not any(game.prizes)),
        class_="row",
    )
    rules = h(
        "details",
        h("summary", START_FROM),
        h("div", (button(label, "rule", name) for name, (label, _) in RULES.items()), class_="pairs"),
        h("small", RULES_NOTE),
        key="rules",
    )
    return h(
        "div",
        h("div", _device(0, game.across), _device(1, game.down), problem, class_="stack devices"),
        h("div", h("div", brush, class_="row brush"), h("small", PAINT_HOW), class_="stack brushes"),
        h("div", drawing.grid(game, paintable=True), class_="board scrolls"),
        h(
            "div",
            tools,
            None if game.down.kind == "none" else rules,
            None if game.is_playable else controls.notice(BOTH_MUST_WIN, "info"),
            class_="stack",
        ),
        class_="with-grid painting",
    )


def _device(which: int, device: Device) -> Node:
    name = DEVICES[which]
    kinds = {kind: label for kind, label in KINDS.items() if which or kind != "none"}
    sizes = device.kind != "none" and h(
        "label",
        SIZES[device.kind],
        h(
            "input",
            value=" : ".join(map(str, device.sizes)),
            inputmode=None if device.kind == "spinner" else "numeric",
            autocomplete="off",
            aria_label=LABELLED(label=name, value=SIZES[device.kind]),
            data_send=message("sizes", which),
            key=f"{which} {device.kind}",
        ),
    )
    choice = select(name, kinds, device.kind, "kind", which)
    return h("div", h("label", h("b", name), choice), sizes, class_="device")


def predict(now: Version, problem: Node | None) -> Node:
    chosen = now.prediction
    choices = (
        button(
            words.FAVOURS[player],
            "predict",
            player,
            aria_pressed=player == chosen,
            aria_disabled=chosen not in (None, player),
        )
        for player in PLAYERS_AND_NOBODY
    )
    return _beside_grid(
        now,
        problem,
        h("p", words.FAIR_MEANS, class_="ask"),
        h("div", choices, role="group", aria_label=YOUR_PREDICTION, class_="verdicts"),
        h("small", GUESS_FREELY),
    )


def play(now: Version, last: int | None, problem: Node | None) -> Node:
    """The rounds so far, of which the latest ended in the cell `last`."""
    buttons = h(
        "div",
        button([icon("die"), PLAY_ROUND], "play", 1, class_="primary"),
        (button(SIMULATE(rounds=rounds), "play", rounds) for rounds in BATCHES),
        class_="row rounds",
    )
    outcome = PLAY_HOW if last is None else h("b", drawing.said(now.game, last), key=now.rounds)
    return _beside_grid(
        now,
        h("div", drawing.landed(now.game, last, now.rounds), h("p", outcome), class_="round-result"),
        buttons,
        problem,
        [drawing.bars(now), drawing.observed(now)] if now.rounds else None,
        lit=last,
    )


def exact(now: Version) -> Node:
    is_fair = now.game.favours == NOBODY
    predicted = YOU_SAID(prediction=words.FAVOURS[now.prediction or NOBODY])
    return _beside_grid(
        now,
        controls.notice([h("b", drawing.verdict(now.game)), " ", predicted], "good" if is_fair else "info"),
        drawing.working(now.game),
        drawing.bars(now, words.AFTER_ROUNDS(rounds=now.rounds)),
        None if is_fair else h("p", MEND_HOW),
    )


def report(project: Project, printed_at: str, sharing: Node, problem: Node | None) -> Node:
    title = h(
        "input",
        value=project.title,
        maxlength=LONGEST_TITLE,
        autocomplete="off",
        data_send=message("title"),
        data_live=True,
    )
    reason = h(
        "textarea",
        project.reason,
        rows=5,
        maxlength=LONGEST_REASON,
        aria_label=words.REASON,
        data_send=message("reason"),
        data_live=True,
    )
    write = h(
        "div",
        problem,
        h("label", h("b", GAME_TITLE), title, class_="field"),
        h("label", h("b", words.REASON), reason, h("small", REASON_NOTE), class_="field"),
        link_button("print", PRINT_REPORT, printed_at, primary=True),
        class_="stack",
    )
    share = h("div", h("h3", SHARE_HOW), sharing, h("small", SHARE_NOTE), class_="stack")
    return h("div", write, share, class_="halves")
