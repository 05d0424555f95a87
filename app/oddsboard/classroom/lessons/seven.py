"""Two dice, and counting the ways."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from itertools import product
from typing import Any

from oddsboard.classroom.figures import Figure, Grid, GridCell, Label, Sums
from oddsboard.classroom.lesson import Lesson, Option, Question, Trial
from oddsboard.classroom.tasks import Mark, Stack, Task
from oddsboard.engine.state import State, chance
from oddsboard.engine.text import Text
from oddsboard.game import Game
from oddsboard.odds import Distribution
from oddsboard_widgets.figures import in_full

FACES = range(1, 7)
SEVEN = 7
SEVENS = Text("Pairs that make 7", "합이 7인 순서쌍")


@chance(tuple(product(FACES, FACES)), dice=True)
def two_plain_dice(state: State, dice: tuple[int, int]) -> None:
    """Stands in for City's roll where City is left out."""


class Seven(Lesson):
    name, number = "seven", 2
    title = Text("Why is seven common?", "7은 왜 자주 나올까?")
    idea = Text("Two dice, counting", "두 개의 주사위, 경우의 수")
    tiles = "3 + 4 7!"
    needs = Text("two six-sided dice", "6면 주사위 두 개")
    standards = "7.SP.C.8", "9수04-05"
    misconception = Text(
        "All eleven totals are equally likely, or 1 and 2 is the same outcome as 2 and 1.",
        "열한 가지 합은 가능성이 모두 같다. 또는 (1, 2)와 (2, 1)은 같은 경우다.",
    )
    hits_label = Text("Sevens", "합이 7인 횟수")
    outcome_label = Text("Total", "두 눈의 합")
    hand_trials = 36

    def game(self) -> Game | None:
        return self.the_city("Roll", hands=[[0], [1], [2], [3]], lands=[[SEVEN, 1, 3]]) if self.city else None

    @cached_property
    def start(self) -> State:
        game = self.game()
        return game.whole_state() if game else State(1, two_plain_dice)

    @cached_property
    def pairs(self) -> Distribution[tuple[int, int]]:
        return Distribution(self.start.chance())

    def outcome(self, state: State, throws: Sequence[tuple[int, int]]) -> int | None:
        return sum(throws[0]) if throws else None

    def score(self, outcome: int) -> int:
        return int(outcome == SEVEN)

    def chances(self) -> Distribution[int]:
        return self.pairs.map(sum)

    def buttons(self) -> Mapping[int, Label]:
        return {face: face for face in FACES}

    def throws_of(self, taps: Sequence[int]) -> Sequence[Any]:
        return [tuple(taps)] if len(taps) == 2 else []

    def taps_of(self, throws: Sequence[tuple[int, int]]) -> Sequence[int]:
        return throws[0]

    def prompt(self, state: State, taps: Sequence[int]) -> Text:
        if taps:
            return Text("First die: {n}. And the second?", "첫째 주사위는 {n}. 둘째 주사위는요?")(n=taps[0])
        return Text("What does the first die show?", "첫째 주사위는 무엇이 나왔나요?")

    def story(self) -> Text:
        if self.city:
            return Text(
                "In the City you move by the total of two dice, from 2 to 12. Your rival has built up the land "
                "just 7 spaces ahead of you, and is grinning. Does your rival know something?",
                "이 도시에서는 주사위 두 개의 합만큼, 2칸부터 12칸까지 움직입니다. 상대가 딱 7칸 앞의 땅을 "
                "최고 단계로 키워 놓고 웃고 있습니다. 무언가 알고 있는 걸까요?",
            )
        return Text(
            "You roll two ordinary dice and add them, for a total from 2 to 12. Your friend may pick any total "
            "to cheer for, and always picks 7. Does your friend know something?",
            "보통 주사위 두 개를 굴려 더하면 합은 2부터 12까지 나옵니다. 어떤 합이 나올지 맞혀 보라고 하면 "
            "친구는 언제나 7을 고릅니다. 무언가 알고 있는 걸까요?",
        )

    def question(self) -> Text:
        return Text("Out of 100 rolls, how many will total 7?", "100번 굴리면 그중 몇 번이나 합이 7일까요?")

    def how_to_roll(self) -> Text:
        return Text(
            "Roll two six-sided dice, of two colours if you can, and add them. Each roll of the pair is one trial.",
            "6면 주사위 두 개를 굴려 눈을 더하세요. 색이 다르면 더 좋습니다. "
            "두 개를 한 번 굴리는 것이 한 번의 시행입니다.",
        )

    def ways(self, total: int) -> int:
        return int(self.exact[total] * len(self.pairs))

    def picture(self) -> Grid:
        caption = Text("The total of every pair, and the sevens.", "모든 순서쌍의 합과, 합이 7인 경우입니다.")
        rows = [[GridCell(a + b, bool(self.score(a + b)), place=10 * a + b) for b in FACES] for a in FACES]
        return Grid(caption, rows, across=FACES, down=FACES, hidden=True, dice=True)

    def place(self, trial: Trial) -> int:
        first, second = trial.throws[0]
        return int(10 * first + second)

    def explanation(self) -> list[Text | Figure | Task]:
        return [
            Text(
                "The totals are not equally likely, but the pairs are. Each face of the first die can meet each "
                "face of the second: 6 × 6 = {n} pairs.",
                "합은 가능성이 서로 다르지만, 두 눈의 순서쌍은 가능성이 모두 같습니다. 첫째 주사위의 각 눈에 "
                "둘째 주사위의 눈이 여섯 가지씩 있으므로 6 × 6 = {n}가지입니다.",
            )(n=len(self.pairs)),
            self.picture(),
            Mark(Text("Tap every pair that makes 7.", "합이 7인 순서쌍을 모두 누르세요."), SEVENS),
            Text(
                "Whatever the first die shows, one face of the second makes 7. No other total is in every row. "
                "So 7 has {ways} ways out of {n}, a chance of {chance}.",
                "첫째 주사위에서 무엇이 나오든 합을 7로 만드는 눈이 하나 있습니다. 모든 줄에 들어 있는 합은 7뿐입니다. "
                "{n}가지 중 {ways}가지이므로 확률은 {chance}입니다.",
            )(ways=self.ways(SEVEN), n=len(self.pairs), chance=in_full(self.value())),
            Stack(Text("Slide the diagonals into bars", "대각선을 막대로 쌓기")),
            Sums(
                Text("Count the ways", "경우의 수 세기"),
                [
                    self.outcome_label,
                    Text("Ways", "경우의 수"),
                    Text("Chance", "확률"),
                    Text("In 360 rolls", "360번 중"),
                ],
                {n: [self.ways(n), str(self.exact[n]), int(360 * self.exact[n])] for n in (2, 4, 7, 11)},
            ),
        ]

    def questions(self) -> list[Question]:
        return [
            Question(
                Text(
                    "Which total is more likely, 11 or 12?",
                    "합이 11인 경우와 12인 경우 중 어느 쪽이 더 잘 나올까요?",
                ),
                Option(
                    Text("11 is twice as likely", "11이 두 배 잘 나옵니다"),
                    Text(
                        "5 then 6 and 6 then 5 are two pairs: {eleven} against {twelve}.",
                        "(5, 6)과 (6, 5)는 서로 다른 경우입니다. 확률은 각각 {eleven}, {twelve}입니다.",
                    )(eleven=self.exact[11], twelve=self.exact[12]),
                ),
                Option(
                    Text("They are equal: each has one way", "같습니다. 둘 다 한 가지뿐입니다"),
                    Text(
                        "Paint one die red. Is red 5 with white 6 the same roll as red 6 with white 5?",
                        "주사위 하나를 빨갛게 칠해 보세요. 빨강 5, 하양 6과 빨강 6, 하양 5는 같은 경우일까요?",
                    ),
                ),
                Option(
                    Text("12 is more likely", "12가 더 잘 나옵니다"),
                    Text(
                        "Only one pair makes 12. Find 11 in the grid.",
                        "12가 되는 순서쌍은 하나뿐입니다. 표에서 11을 찾아보세요.",
                    ),
                ),
            ),
            Question(
                Text("What is the chance of a total of 4?", "합이 4일 확률은 얼마일까요?"),
                Option(
                    f"{self.ways(4)}/{len(self.pairs)}",
                    Text(
                        "The pairs are (1, 3), (2, 2) and (3, 1).", "(1, 3), (2, 2), (3, 1)의 세 가지입니다."
                    ),
                ),
                Option(
                    f"1/{len(self.exact)}",
                    Text(
                        "There are eleven totals, but they are not equally likely. Count pairs.",
                        "합은 열한 가지이지만 가능성이 서로 다릅니다. 순서쌍을 세어 보세요.",
                    ),
                ),
                Option(
                    f"{self.ways(4) + 1}/{len(self.pairs)}",
                    Text("(2, 2) has just one cell in the grid.", "(2, 2)는 표에서 한 칸뿐입니다."),
                ),
            ),
            Question(
                Text(
                    "Seven is the most likely total. Will most rolls be sevens?",
                    "7은 가장 잘 나오는 합입니다. 그러면 대부분 7이 나올까요?",
                ),
                Option(
                    Text("No: most rolls are something else", "아니요. 대부분은 다른 합이 나옵니다"),
                    Text(
                        "The other totals together have a chance of {rest}.",
                        "나머지 합이 나올 확률을 모두 더하면 {rest}입니다.",
                    )(rest=in_full(1 - self.value())),
                ),
                Option(
                    Text("Yes: more than half will be", "예. 절반 넘게 7이 나옵니다"),
                    Text(
                        "Seven beats each other total, but not all of them together. How many cells are not 7?",
                        "7은 다른 합 하나하나보다 잘 나올 뿐입니다. 표에서 7이 아닌 칸은 몇 개인가요?",
                    ),
                ),
            ),
        ]
