"""The project on paper: a pupil's one-page report, and the rubric."""

from __future__ import annotations

from oddsboard.classroom import units
from oddsboard.classroom.design import drawing, words
from oddsboard.classroom.design.game import NOBODY, PLAYERS, mean_points
from oddsboard.classroom.design.project import Project, Version
from oddsboard.classroom.figures import blank
from oddsboard.classroom.labels import standards
from oddsboard.classroom.link import ClassLink
from oddsboard.classroom.parts import back_link
from oddsboard.classroom.sheets.page import PrintPage, form, heading, lines, name_line, sheet
from oddsboard.engine.text import Text
from oddsboard.odds import Distribution
from oddsboard_widgets.figures import fixed
from oddsboard_widgets.html import Node, h
from oddsboard_widgets.page import Page

UNTITLED = Text("My game", "내가 만든 게임")
REPORT = Text("Project report", "프로젝트 보고서")
PLAY_IT = Text("Play it", "게임 해 보기")
VERSIONS = Text("How it changed", "고쳐 온 과정")
VERSION_COLUMN = Text("Version", "안")
PREDICTED = Text("Predicted", "예상")
ROUNDS = Text("Rounds", "판 수")
OBSERVED_PAIR = Text("Points per round, A : B", "평균 점수 A : B")
EXACT_PAIR = Text("Expected points, A : B", "기댓값 A : B")
VERDICT = Text("Result", "결론")
TIMINGS = Text(
    "In pairs: design (10 minutes), predict and play (10), work it out and mend (15), swap links and write the report (10).",
    "짝과 함께 만들기(10분), 예상하고 해 보기(10분), 계산하고 고치기(15분), 링크를 바꿔 해 보고 보고서 쓰기(10분) 순서로 합니다.",
)
RUBRIC_ABOUT = Text("Circle one level in each row.", "항목마다 해당하는 수준에 동그라미를 치세요.")
CRITERION = Text("What counts", "평가 요소")
LEVELS = (Text("3 · Secure", "상 (3점)"), Text("2 · Nearly", "중 (2점)"), Text("1 · Beginning", "하 (1점)"))
CRITERIA = {
    Text("The game", "게임 설계"): (
        Text(
            "An idea of their own, whose fairness cannot be seen at a glance.",
            "스스로 생각해 낸 규칙이고, 공정한지 한눈에 알기 어렵다.",
        ),
        Text(
            "A complete game, but a copy or an even split.",
            "규칙은 완전하지만 예시 그대로이거나 단순히 반씩 나누었다.",
        ),
        Text("The rules cannot be explained in words.", "규칙을 말로 설명하지 못한다."),
    ),
    Text("The experiment", "예상과 실험"): (
        Text(
            "Predicts, plays 1,000 rounds or more, and says why results differ from the exact values.",
            "예상한 뒤 1,000판 이상 실험하고, 계산한 값과 차이가 나는 까닭을 설명한다.",
        ),
        Text(
            "Plays enough rounds, but does not compare them.",
            "충분히 실험했지만 계산한 값과 비교하지 않는다.",
        ),
        Text("Judges from a handful of rounds.", "몇 판만 해 보고 판단한다."),
    ),
    Text("The mathematics", "확률 계산"): (
        Text(
            "Can get every chance and both expected values from the grid, unaided.",
            "표를 보고 확률과 두 기댓값을 혼자 힘으로 구한다.",
        ),
        Text(
            "Gets the chances, but needs help with the points.", "확률은 구하지만 기댓값에는 도움이 필요하다."
        ),
        Text("Counts outcomes that are not equally likely.", "가능성이 다른 경우를 똑같이 센다."),
    ),
    Text("Making it fair", "공정하게 고치기"): (
        Text("Exactly fair, by a change that was worked out.", "계산을 근거로 고쳐 정확히 공정해졌다."),
        Text("Fair or nearly so, by trial and error.", "이리저리 고쳐 보아 공정해졌거나 그에 가깝다."),
        Text("Unfair, and not mended.", "공정하지 않은데 고치지 않았다."),
    ),
    Text("The explanation", "설명"): (
        Text(
            "Uses chances and points to show why the game is fair.",
            "확률과 점수를 근거로 공정한 까닭을 설명한다.",
        ),
        Text("Says what changed, but not why it works.", "무엇을 고쳤는지는 말하지만 까닭이 없다."),
        Text("Gives only an opinion.", "근거 없이 느낌만 말한다."),
    ),
}
TOTAL = Text("Total, out of {most}", "합계({most}점 만점)")
COMMENT = Text("Comment", "선생님 의견")

STYLE = "oddsboard.classroom.design", "design.css"


def _printed(up: Node, drawn: Node) -> Page:
    page = PrintPage(up, [drawn])
    page.styles = (*page.styles, STYLE)
    return page


def report(project: Project, address: str, back: str) -> Page:
    game, versions = project.now.game, (*project.earlier, project.now)
    title = h("bdi", project.title, translate="no") if project.title else UNTITLED
    grids = (
        h(
            "figure",
            h(
                "figcaption",
                h("b", words.VERSION(number=version.number)),
                " ",
                drawing.described(version.game),
            ),
            drawing.grid(version.game),
        )
        for version in (*project.earlier[:1], project.now)
    )
    columns = [VERSION_COLUMN, PREDICTED, ROUNDS, OBSERVED_PAIR, EXACT_PAIR, VERDICT]
    drawn = sheet(
        heading(REPORT, title, words.TITLE, (address, PLAY_IT)),
        name_line(),
        h("h2", words.THE_GAME, " ", h("small", words.KEY_TO_GRID)),
        h("div", grids, class_="versions"),
        h("h2", VERSIONS),
        h("div", form(columns, list(map(_history, versions)), "history"), translate="no"),
        h("h2", words.WORKING),
        drawing.working(game),
        h("p", h("b", drawing.verdict(game))),
        h("h2", words.REASON),
        h("p", h("bdi", project.reason), translate="no", class_="as-typed") if project.reason else lines(3),
    )
    return _printed(back_link(words.TITLE, back), h("div", drawn, class_="report"))


def _history(version: Version) -> list[object]:
    seen, exact = Distribution(version.seen), version.game.exact
    return [
        version.number,
        words.FAVOURS[version.prediction or NOBODY],
        f"{version.rounds:,}",
        " : ".join(fixed(mean_points(seen, player), 2) for player in PLAYERS),
        " : ".join(str(mean_points(exact, player)) for player in PLAYERS),
        words.FAVOURS[version.game.favours],
    ]


def rubric(link: ClassLink, whose: Node | None) -> Page:
    rows = [[name, *levels] for name, levels in CRITERIA.items()]
    drawn = sheet(
        heading(words.RUBRIC, words.TITLE, words.FAIR_MEANS, whose=whose),
        name_line(),
        h("p", h("b", words.THE_TASK), " ", units.UNITS[link.unit].task if link.unit else words.ABOUT),
        h("p", TIMINGS, link.unit and [" ", h("small", standards(units.UNITS[link.unit].standards))]),
        h("p", RUBRIC_ABOUT),
        form([CRITERION, *LEVELS], rows, "rubric"),
        h("p", TOTAL(most=len(rows) * len(LEVELS)), blank(), class_="fill"),
        h("h2", COMMENT),
        lines(3),
    )
    return _printed(back_link(words.TITLE, link.href("design")), drawn)
