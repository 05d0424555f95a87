"""Jumanji's box: its cover, its set-up choices and its rulebook."""

from oddsboard.engine.text import Text
from oddsboard.jumanji import rulebook, words
from oddsboard.jumanji.screen.board import cover
from oddsboard.screen.box import REAL_DICE, Box, Choice

_CHOICES = (
    Choice(
        "search",
        Text("The search", "아이템 찾기"),
        Text(
            "Against the sand, everyone taps at once. With no clock, everyone gets {rolls} {rolls:throw|throws}.",
            "모래시계를 쓰면 다 함께 재빨리 눌러요. 시계가 없으면 누구나 {rolls}번까지 던져요.",
        ),
        default="timed",
        values={"timed": Text("Against the sand", "모래시계"), "counted": Text("No clock", "시계 없이")},
        by_link="counted",
    ),
    Choice(
        "pathfinder",
        Text("Pathfinder", "길잡이"),
        Text(
            "Roll two dice and keep one, so that every turn is a choice.",
            "주사위 두 개를 굴려 하나를 골라요. 차례마다 고민거리가 생겨요.",
        ),
        default=False,
        set_by=lambda edition: edition.pathfinder,
        moves_doom=True,
    ),
    Choice(
        "half_doom",
        Text("Half doom", "절반의 파멸"),
        Text(
            "The game begins with {doomed} of the {slots} doom slots filled.",
            "파멸의 칸 {slots}개 중 {doomed}개를 채우고 시작해요.",
        ),
        default=False,
        set_by=lambda edition: edition.doom_start > 0,
        moves_doom=True,
    ),
    Choice(
        "no_joker",
        Text("No joker", "조커 없이"),
        Text(
            "The hourglass counts for nothing. Meant for two players.",
            "모래시계 면을 치지 않아요. 두 사람에게 알맞아요.",
        ),
        default=False,
        set_by=lambda edition: not edition.joker,
        moves_doom=True,
    ),
    REAL_DICE,
)

BOX = Box(
    title=words.TITLE,
    blurb=Text(
        "Race to the heart of the jungle. Help each other on the way, or doom takes you all.",
        "정글 한가운데까지 먼저 달려가세요. 서로 돕지 않으면 파멸이 모두를 삼켜요.",
    ),
    age=8,
    minutes=(10, 20),
    cover=cover(),
    seats=(None, "steady", "steady", "steady"),
    choices=_CHOICES,
    chapters=rulebook.chapters,
    amounts=rulebook.amounts,
    in_sight=4,
)
