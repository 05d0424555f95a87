"""Printed sheets for a lesson: the worksheet, its answer key and the teacher's guide. They fit A4 and Letter."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from oddsboard.classroom import words
from oddsboard.classroom.figures import Figure, blank, decimal, stacked
from oddsboard.classroom.labels import standards
from oddsboard.classroom.lesson import LETTERS, Lesson, Question
from oddsboard.classroom.link import ClassLink
from oddsboard.classroom.parts import STYLES
from oddsboard.classroom.stored import PageSite
from oddsboard.engine.text import Text
from oddsboard.odds import Distribution
from oddsboard_widgets import cues
from oddsboard_widgets.figures import percent
from oddsboard_widgets.html import Node, button, h
from oddsboard_widgets.icons import icon
from oddsboard_widgets.page import Page
from oddsboard_widgets.qr import qr_code

PRINT = Text("Print", "인쇄")
BRAND = Text("Oddsboard · {sheet}", "오즈보드 · {sheet}")
OPEN_LESSON = Text("Open the lesson", "수업 열기")
NAME = Text("Name", "이름")
DATE = Text("Date", "날짜")
WHY = Text("Why do you think so?", "그렇게 생각한 까닭은 무엇인가요?")
MAKE_TRIALS = Text("Make {trials} trials.", "모두 {trials}번 시행하세요.")
TALLY = Text("Tally", "세기 표시")
SHARE = Text("Share", "상대도수")
AVERAGE = Text("Average", "평균")
SIMULATE = Text(
    "Write down your own result. Then let the computer roll, and press Clear between runs.",
    "직접 굴린 결과를 먼저 적으세요. 그런 다음 컴퓨터로 굴려 보세요. 새로 할 때는 ‘지우기’를 누릅니다.",
)
OUR_ROLLS = Text("Our rolls", "우리 모둠")
OUR_CODE = Text("Our result code", "우리 결과 코드")
CLASS_TRIALS = Text("The class's trials", "학급 전체 시행 횟수")
NOTICE = Text("What happens as the number of trials grows?", "시행 횟수가 늘어날수록 결과는 어떻게 되나요?")
CONCLUDE = Text(
    "Use your working to answer the question in part 1. How does it compare with your prediction?",
    "위에서 구한 것을 이용해 1번 질문에 답하고, 내 예상과 비교해 보세요.",
)
CHANCE = Text("Chance", "확률")
EXPECTED_IN = Text("Expected in {trials}", "{trials}번 중 기대 횟수")
WITH_SETTINGS = Text("(with {settings})", "({settings} 기준)")
USUAL_RANGE = Text(
    "{label} in {trials} trials: at least 95% of groups get from {low} to {high}.",
    "{trials}번 시행할 때 {label}: 모둠의 95% 이상이 {low}부터 {high}까지의 값을 얻습니다.",
)
WHAT_TO_NOTICE = Text(
    "Results differ widely after 10 trials, and less after 100. After 10,000, every group is close to {value}.",
    "10번일 때는 결과가 크게 다르고, 100번이면 차이가 줄어듭니다. 10,000번이면 모든 모둠의 결과가 {value} 가까이에 모입니다.",
)
WHAT_POOLING_SHOWS = Text(
    "The class's result is usually nearer to the exact value than most groups' are. It settles because each new trial counts for less, not because luck evens out.",
    "학급 전체의 결과는 대개 한 모둠의 결과보다 정답에 가깝습니다. 나쁜 운이 좋은 운으로 메워져서가 아니라, 시행 하나하나의 비중이 작아지기 때문입니다.",
)
IF_CHOSEN = Text("If they chose {letter}: {why}", "{letter}를 고른 학생에게: {why}")
THE_QUESTION = Text("The question", "질문")
THE_ANSWER = Text("The answer", "답")
THE_REASON = Text("The reason", "풀이")
LISTEN_FOR = Text("Listen for", "흔한 오개념")
YOU_NEED = Text("You need", "준비물")
MATERIALS = Text(
    "A projector. For each group of two to four: one device, a worksheet and {needs}.",
    "프로젝터. 2~4명의 모둠마다 기기 한 대, 활동지, {needs}.",
)
CURRICULUM = Text("Curriculum", "성취기준")
TIMINGS = Text("45 minutes", "45분 수업의 흐름")
MINUTES = Text("Min.", "분")
WHAT_HAPPENS = Text("What happens", "활동")
PLAN = {
    "predict": (
        6,
        Text(
            "Show the projector view, with its QR code. Go live, or give each group a number. Read the story while devices load. Ask for predictions and reasons, and judge none yet.",
            "QR 코드가 있는 프로젝터 화면을 띄우고, 실시간 수업을 켜거나 모둠 번호를 정해 줍니다. 기기가 준비되는 동안 이야기를 읽습니다. 예상과 까닭을 듣되 아직 평가하지 않습니다.",
        ),
    ),
    "roll": (
        11,
        Text(
            "Each group makes {trials} trials: one rolls, one enters, one tallies. Ask: “Your neighbours got something else. Who is wrong?”",
            "모둠마다 {trials}번 시행합니다. 굴리기, 입력하기, 기록하기를 나누어 맡습니다. 발문: “옆 모둠과 결과가 다르네요. 누가 틀린 걸까요?”",
        ),
    ),
    "simulate": (
        6,
        Text(
            "Groups run 1 trial, then 10, 100 and 10,000, beside 20 other runs. Ask: “When did the line stop jumping? Would you change your prediction?”",
            "1번, 10번, 100번, 10,000번을 차례로 해 보고 다른 실험 20개와 비교합니다. 발문: “선이 언제부터 잠잠해졌나요? 예상을 바꾸고 싶나요?”",
        ),
    ),
    "pool": (
        6,
        Text(
            "Open Results. Unless the class is live, type the groups' codes. Ask: “Which would you trust, one dot or the line? Why?”",
            "‘학급 결과’를 엽니다. 실시간 수업이 아니면 모둠의 코드를 입력합니다. 발문: “점 하나와 선 중에서 어느 쪽을 믿겠어요? 왜 그런가요?”",
        ),
    ),
    "explain": (
        10,
        Text(
            "Groups fill in part 5 of the worksheet, and only then open the explanation. Go back to the reasons that they gave at the start.",
            "활동지 5번을 먼저 채운 뒤에 설명을 엽니다. 처음에 나왔던 까닭들을 다시 살펴봅니다.",
        ),
    ),
    "check": (
        6,
        Text(
            "Pupils answer three questions. Unless the class is live, type their last codes, which hold their first answers, and save your classes.",
            "확인 문제 세 개를 풉니다. 실시간 수업이 아니면 처음 고른 답이 담긴 마지막 코드를 입력하고, 학급 파일을 저장합니다.",
        ),
    ),
}
IF_NEEDED = Text("If you need it", "이럴 때는")
NO_DICE_TIP = Text(
    "No eight-sided dice: roll on screen, print the paper die or the spinner, or toss three coins.",
    "8면 주사위가 없으면 화면에서 굴리세요. 또는 종이 주사위나 돌림판을 인쇄하거나 동전 세 개를 던지세요.",
)
TIPS = (
    Text(
        "No devices for pupils: use the worksheet, and type each group's number, trials and count, such as 3 20 7.",
        "학생 기기가 없으면 활동지를 쓰고, 모둠 번호, 시행 횟수, 센 횟수를 3 20 7처럼 입력하세요.",
    ),
    Text(
        "Slow Wi-Fi: have devices open the link before the lesson. No names are asked for, and only a live class sends results.",
        "와이파이가 느리면 수업 전에 링크를 미리 열어 두세요. 이름은 묻지 않으며, 결과는 실시간 수업에서만 전송됩니다.",
    ),
)

MOST_TALLY_COLUMNS = 11


class PrintPage(Page):
    styles = (*STYLES, ("oddsboard.classroom.sheets", "print.css"))

    def __init__(self, up: Node, sheets: Sequence[Node]) -> None:
        super().__init__()
        self._up, self._sheets = up, sheets

    def render(self) -> Node:
        tools = h(
            "div",
            self._up,
            button([icon("print"), PRINT], "print", class_="primary"),
            class_="row spread tools",
        )
        return stacked(h("div", tools, self._sheets, class_="sheets"), self.language)

    def on_print(self) -> None:
        self.cue(cues.print_page())


def sheet(*content: Any) -> Node:
    return h("article", content, class_="sheet")


def heading(
    kind: Text, title: Any, about: Any, scan: tuple[str, Text] | None = None, whose: Node | None = None
) -> Node:
    """The top of a sheet. `scan` is an address for a QR code, and what that opens. `whose` is a class's name."""
    code = scan and h("figure", qr_code(scan[0], words.QR_OF_LINK), h("figcaption", scan[1]))
    brand = h("p", BRAND(sheet=kind), whose and [" · ", whose])
    return h("header", h("div", brand, h("h1", title), h("p", about)), code)


def name_line(*before: Text) -> Node:
    return h("p", ([label, blank()] for label in (*before, NAME, DATE)), class_="fill")


def lesson_sheets(
    site: PageSite, link: ClassLink, lesson: Lesson, name: str, whose: Node | None
) -> list[Node]:
    """The pages of the "worksheet", the "key" or the "guide"."""
    scans = {
        "worksheet": (site.address(link.entrance(lesson.name)), OPEN_LESSON),
        "guide": (site.address(link.route(f"teach/{lesson.name}/class")), words.PROJECTOR),
    }
    head = heading(words.SHEETS[name], lesson.title, lesson.idea, scans.get(name), whose)
    return {"worksheet": _worksheet, "key": _key, "guide": _guide}[name](lesson, link, head)


def _part(number: int, step: str, *content: Any) -> Node:
    return h("section", h("h2", f"{number}. ", words.STEP_TITLES[step]), content)


def form(columns: Sequence[Any], rows: Sequence[Sequence[Any]], class_: str = "") -> Node:
    """A ruled table. Rows that stop short end in empty cells, to write in."""
    body = (
        h(
            "tr",
            h("th", row[0], scope="row"),
            (h("td", cell) for cell in [*row[1:], *[None] * (len(columns) - len(row))]),
        )
        for row in rows
    )
    head = h("tr", (h("th", column, scope="col") if column else h("td") for column in columns))
    table = h("table", h("thead", head), h("tbody", body), class_=["form", class_])
    return h("div", table, class_="scrolls", tabindex=0)


def _by_outcome(lesson: Lesson, rows: dict[Text, dict[int, Any]], class_: str = "") -> list[Node]:
    outcomes = list(lesson.exact)
    parts = (outcomes[n : n + MOST_TALLY_COLUMNS] for n in range(0, len(outcomes), MOST_TALLY_COLUMNS))
    return [
        form(
            [lesson.outcome_label, *(h("span", lesson.label(outcome)) for outcome in part)],
            [[label, *map(cells.get, part)] for label, cells in rows.items()],
            class_ if len(outcomes) <= MOST_TALLY_COLUMNS else "",
        )
        for part in parts
    ]


def lines(count: int) -> Node:
    return h("div", (h("div") for _ in range(count)), class_="lines")


# The worksheet


def _worksheet(lesson: Lesson, link: ClassLink, head: Node) -> list[Node]:
    mean = AVERAGE if lesson.about_an_average else SHARE
    columns = [None, words.TRIALS, lesson.hits_label, mean]
    front = sheet(
        head,
        name_line(words.GROUP_NUMBER),
        _part(
            1,
            "predict",
            h("p", lesson.story()),
            h("p", h("b", lesson.question()), " ", blank(), " ", lesson.unit),
            h("p", WHY),
            lines(1),
        ),
        _part(
            2,
            "roll",
            h("p", lesson.how_to_roll(), " ", MAKE_TRIALS(trials=lesson.hand_trials)),
            _by_outcome(lesson, {TALLY: {}, words.COUNT: {}}, "tall"),
        ),
        _part(
            3,
            "simulate",
            h("p", SIMULATE),
            form(columns, [[OUR_ROLLS], *([words.POOL_NAMES[False], f"{n:,}"] for n in (10, 100, 10_000))]),
        ),
        _part(
            4,
            "pool",
            h("p", OUR_CODE, blank(), class_="fill"),
            form([None, CLASS_TRIALS, mean], [[name] for name in words.POOL_NAMES.values()]),
            h("p", NOTICE),
            lines(1),
        ),
    )
    figures = [part.draw(blanks=True) for part in lesson.explained if isinstance(part, Figure)]
    back = sheet(
        h("p", BRAND(sheet=lesson.title), class_="running"),
        _part(5, "explain", h("div", figures, class_="side-by-side"), h("p", CONCLUDE), lines(3)),
        _part(6, "check", h("ol", map(_question, lesson.questions()), class_="questions asked")),
    )
    return [front, back]


def _question(question: Question) -> Node:
    choices = (h("li", f"{LETTERS[n]}. ", choice.answer) for n, choice in enumerate(question.choices))
    return h("li", question.ask, h("ul", choices))


# The answer key


def _key(lesson: Lesson, link: ClassLink, head: Node) -> list[Node]:
    rolled = lesson.claimed() if "die" in lesson.knobs else lesson.exact
    rows = {
        CHANCE: {outcome: percent(chance) for outcome, chance in rolled.items()},
        EXPECTED_IN(trials=lesson.hand_trials): {
            o: decimal(p * lesson.hand_trials) for o, p in rolled.items()
        },
    }
    parts = (part for part in lesson.explained if isinstance(part, Text | Figure))
    worked = [h("p", part) if isinstance(part, Text) else part.draw() for part in parts]
    key = sheet(
        head,
        _part(1, "predict", h("p", lesson.question()), h("p", _answer(lesson))),
        _part(2, "roll", _by_outcome(lesson, rows), h("p", _usual_range(lesson, rolled))),
        _part(3, "simulate", h("p", WHAT_TO_NOTICE(value=lesson.show(lesson.value())))),
        _part(4, "pool", h("p", WHAT_POOLING_SHOWS)),
        _part(5, "explain", h("div", worked, class_="worked")),
        _part(6, "check", h("ol", map(_answered, lesson.questions()), class_="questions")),
    )
    return [key]


def _answer(lesson: Lesson) -> Node:
    settings = WITH_SETTINGS(settings=lesson.settings) if "rolls" in lesson.knobs else None
    return h("span", h("b", lesson.answer()), " ", settings)


def _usual_range(lesson: Lesson, rolled: Distribution[int]) -> Text:
    totals = lesson.totals(rolled, lesson.hand_trials)
    low, high = totals.quantile(0.025), totals.quantile(0.975)
    return USUAL_RANGE(label=lesson.hits_label, trials=lesson.hand_trials, low=low, high=high)


def _answered(question: Question) -> Node:
    letters = {choice.why.en: LETTERS[n] for n, choice in enumerate(question.choices)}
    right = h(
        "p",
        h("b", f"{letters[question.right.why.en]}. ", question.right.answer, "."),
        " ",
        question.right.why,
    )
    wrong = (IF_CHOSEN(letter=letters[c.why.en], why=c.why) for c in question.choices if c != question.right)
    return h("li", question.ask, right, (h("p", hint, class_="hint") for hint in wrong))


# The teacher's guide


def _guide(lesson: Lesson, link: ClassLink, head: Node) -> list[Node]:
    plan = [
        [words.STEP_NAMES[step], minutes, what(trials=lesson.hand_trials)]
        for step, (minutes, what) in PLAN.items()
    ]
    facts = {
        THE_QUESTION: [lesson.story(), " ", lesson.question()],
        THE_ANSWER: _answer(lesson),
        THE_REASON: [[part, " "] for part in lesson.explained if isinstance(part, Text)],
        LISTEN_FOR: ["“", lesson.misconception, "”"],
        YOU_NEED: MATERIALS(needs=lesson.needs),
    }
    if lesson.standards:
        facts[CURRICULUM] = [standards(lesson.standards), ". ", words.STANDARDS_SOURCE]
    if link.hide_exact:
        facts[words.ANSWER_NUMBER] = words.ANSWER_NUMBER_IS(number=link.answer_number(lesson))
    tips = [*TIPS, NO_DICE_TIP] if lesson.needs == words.EIGHT_SIDED_DIE else TIPS
    return [
        sheet(
            head,
            h("dl", ([h("dt", label), h("dd", fact)] for label, fact in facts.items())),
            h("h2", TIMINGS),
            form([words.STEP, MINUTES, WHAT_HAPPENS], plan, "plan"),
            h("h2", IF_NEEDED),
            h("ul", (h("li", tip) for tip in tips)),
        )
    ]
