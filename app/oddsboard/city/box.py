"""City's box: its cover, its set-up choices and its rulebook."""

from oddsboard.city import rulebook, words
from oddsboard.city.screen.art import cover
from oddsboard.engine.text import Text
from oddsboard.screen.box import REAL_DICE, Box, Choice

BLURB = Text(
    "Buy up New York by night. On a rival's turf, pay the toll or bet on the weapons you keep hidden.",
    "밤의 뉴욕을 차지하세요. 상대의 땅에서는 통행료를 내거나, 숨겨 둔 무기로 결투를 벌여요.",
)

_CHOICES = (
    Choice(
        "quick",
        Text("Length", "게임 시간"),
        Text(
            "When the time is up, the richest player wins. In the short game, land is half price. Turf war "
            "lasts as long, and begins with lands and weapons dealt and the Panzers loaded.",
            "시간이 다 되면 재산이 가장 많은 사람이 이겨요. 짧은 게임에서는 땅값이 절반이에요. 구역 전쟁도 "
            "20분이고, 땅과 무기를 나눠 받고 판저를 장전한 채 시작해요.",
        ),
        default=False,
        stands_for={"turf_war": {"turf_war": True}},
        values={
            True: Text("20 minutes", "20분"),
            "turf_war": Text("Turf war", "구역 전쟁"),
            False: Text("{minutes} {minutes:minute|minutes}", "{minutes}분"),
        },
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

BOX = Box(
    title=words.TITLE,
    blurb=BLURB,
    age=15,
    minutes=(20, 90),
    cover=cover(),
    seats=(None, "steady", "steady", "steady"),
    choices=_CHOICES,
    chapters=rulebook.chapters,
    amounts=rulebook.amounts,
)
