"""City's box: its cover, its set-up choices and its rulebook."""

from oddsboard.city import rulebook, words
from oddsboard.city.screen.art import cover
from oddsboard.engine.spec import Setup
from oddsboard.engine.text import Text
from oddsboard.screen.box import BY_THE_BOOK, REAL_DICE, WAY_TO_PLAY, Box, Choice, Pace

BLURB = Text(
    "Buy up New York by night. On a rival's turf, pay the toll or bet on the weapons you keep hidden.",
    "밤의 뉴욕을 차지하세요. 상대의 땅에서는 통행료를 내거나, 숨겨 둔 무기로 결투를 벌여요.",
)

_PACE = Pace(computer=1.7, person=7.3)
_PACE_WITH_CHEAP_LAND = Pace(computer=2.3, person=8.4)
_PACE_WITH_LANDS_DEALT = Pace(computer=2.9, person=9.5)

_CHOICES = (
    Choice(
        "quick",
        WAY_TO_PLAY,
        {
            False: Text(
                "Choose what to buy and build, and when to duel. The game's clock has {minutes} {minutes:minute|minutes}.",
                "무엇을 사고 지을지, 언제 결투할지 정해요. 게임 속 시계는 {minutes}분이에요.",
            ),
            "turf_war": Text(
                "Lands and weapons are dealt. Pay or duel, from the first turn.",
                "땅과 무기를 나눠 받고 시작해요. 첫 차례부터 낼지 싸울지 정해요.",
            ),
            True: Text(
                "The rulebook's choices, with half-price land and a clock of 20 minutes.",
                "기본 규칙과 같지만, 땅값은 절반이고 게임 속 시계는 20분이에요.",
            ),
        },
        default=False,
        stands_for={"turf_war": {"turf_war": True}},
        values={
            False: BY_THE_BOOK,
            "turf_war": Text("Turf war", "구역 전쟁"),
            True: Text("Short game", "짧은 게임"),
        },
        moves_length=True,
    ),
    Choice(
        "clock",
        Text("The clock", "시계"),
        Text(
            "The counted clock charges {seconds} {seconds:second|seconds} for every turn. The real one runs "
            "while you play.",
            "차례 시계는 차례마다 {seconds}초를 빼고, 실제 시계는 게임하는 동안 흘러가요.",
        ),
        default="counted",
        values={"counted": Text("Counted", "차례 시계"), "real": Text("Real time", "실제 시계")},
        by_link="counted",
        moves_length=True,
    ),
    REAL_DICE,
    Choice(
        "land_pays_fines",
        Text("Land pays fines", "벌금도 땅으로"),
        Text(
            "A land can settle a wanted fine or the tax, as it does a toll.",
            "현상수배 벌금과 세금도 통행료처럼 땅으로 갚을 수 있어요.",
        ),
        default=False,
        set_by=lambda edition: edition.land_pays_fines,
    ),
    Choice(
        "undo_secrets",
        Text("Undo past secrets", "비밀도 되돌리기"),
        Text(
            "Undo may take back a weapon that somebody has seen.", "누군가 무기를 본 뒤에도 되돌릴 수 있어요."
        ),
        default=False,
    ),
)


def _minutes(table: Setup, turns: float) -> float:
    if table.options["clock"] == "real":
        return float(table.edition.minutes)
    if table.edition.dealt_lands:
        return _PACE_WITH_LANDS_DEALT.minutes(table, turns)
    return (_PACE_WITH_CHEAP_LAND if table.edition.land_prices < 100 else _PACE).minutes(table, turns)


BOX = Box(
    title=words.TITLE,
    blurb=BLURB,
    age=15,
    minutes=_minutes,
    cover=cover(),
    seats=(None, "steady", "steady", "steady"),
    choices=_CHOICES,
    chapters=rulebook.chapters,
    amounts=rulebook.amounts,
    daily={"quick": "turf_war"},
)
