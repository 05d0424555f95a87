"""Jumanji's box: its cover, its set-up choices and its rulebook."""

from oddsboard.engine.spec import Setup
from oddsboard.engine.text import Text
from oddsboard.jumanji import rulebook, words
from oddsboard.jumanji.screen.board import cover
from oddsboard.screen.box import BY_THE_BOOK, REAL_DICE, WAY_TO_PLAY, Box, Choice, Pace

_PACES = {
    (False, "timed"): Pace(computer=7.5, person=12.9),
    (False, "counted"): Pace(computer=3.2, person=7.1),
    (True, "timed"): Pace(computer=8.9, person=18.2),
    (True, "counted"): Pace(computer=4.1, person=12.7),
}
"""By Pathfinder and the search."""

_CHOICES = (
    Choice(
        "pathfinder",
        WAY_TO_PLAY,
        {
            False: Text(
                "Roll, and search together. The dice decide nearly everything.",
                "굴리고, 다 함께 찾아요. 거의 모든 것을 주사위가 정해요.",
            ),
            True: Text(
                "Roll two dice, and choose which to keep. Every turn is a choice.",
                "주사위 두 개를 굴려 하나를 골라요. 차례마다 내가 정해요.",
            ),
        },
        default=False,
        values={False: BY_THE_BOOK, True: Text("Pathfinder", "길잡이")},
        set_by=lambda edition: edition.pathfinder,
        moves_doom=True,
    ),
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
        moves_length=True,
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


def _minutes(table: Setup, turns: float) -> float:
    return _PACES[table.edition.pathfinder, table.options["search"]].minutes(table, turns)


BOX = Box(
    title=words.TITLE,
    blurb=Text(
        "Race to the heart of the jungle. Help each other on the way, or doom takes you all.",
        "정글 한가운데까지 먼저 달려가세요. 서로 돕지 않으면 파멸이 모두를 삼켜요.",
    ),
    age=8,
    minutes=_minutes,
    cover=cover(),
    seats=(None, "steady", "steady", "steady"),
    choices=_CHOICES,
    chapters=rulebook.chapters,
    amounts=rulebook.amounts,
    daily={"pathfinder": True, "search": "counted"},
)
