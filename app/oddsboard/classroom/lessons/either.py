"""“Or”, and the addition rule."""

from collections.abc import Callable
from dataclasses import replace
from fractions import Fraction

from oddsboard.classroom.figures import Figure, Grid, Spot, Sums
from oddsboard.classroom.lesson import Option, Question
from oddsboard.classroom.lessons.seven import FACES, Seven
from oddsboard.classroom.tasks import Mark, Stack, Task
from oddsboard.engine.text import Text
from oddsboard.game import Game
from oddsboard_widgets.figures import in_full

HIGH = 8
EVEN, EIGHT_UP, BOTH = Text("Even", "짝수"), Text("8 or more", "8 이상"), Text("Both at once", "둘 다")


def is_even(total: int) -> bool:
    return total % 2 == 0


def is_high(total: int) -> bool:
    return total >= HIGH


def kinds(spot: Spot) -> tuple[bool, bool]:
    """Whether a cell's total is even, and whether it is high."""
    total = sum(divmod(spot.place, 10))
    return is_even(total), is_high(total)


class Either(Seven):
    """Its trial is that lesson's: one roll of two dice."""

    name, number = "either", 9
    title = Text("Does “or” mean add?", "‘또는’이면 더하면 될까?")
    idea = Text("“Or”, the addition rule", "사건 A 또는 B, 확률의 덧셈정리")
    tiles = "6! 7 9! 10!"
    standards = "HSS-CP.B.7", "9수04-06, 12확통02-02"
    misconception = Text(
        "For “or”, just add the two chances, even when both can happen at once.",
        "‘또는’의 확률은 두 사건이 함께 일어날 수 있어도 그냥 더하면 된다.",
    )
    hits_label = Text("Bets won", "내기에서 이긴 횟수")

    def game(self) -> Game | None:
        return self.the_city("Roll", hands=[[0], [1], [2], [3]]) if self.city else None

    def score(self, outcome: int) -> int:
        return int(is_even(outcome) or is_high(outcome))

    def pairs_with(self, test: Callable[[int], object]) -> int:
        return int(self.exact.chance(test) * len(self.pairs))

    def story(self) -> Text:
        return Text(
            "You are about to roll two dice, and your rival offers a bet. “You win if the total is even, or if "
            "it is 8 or more. Half the rolls are even, and nearly half are 8 or more, so you can hardly lose!”",
            "주사위 두 개를 굴리려는데 상대가 내기를 겁니다. “합이 짝수이거나 8 이상이면 네가 이기는 거야. "
            "절반은 짝수고 절반 가까이는 8 이상이니까, 거의 질 수가 없잖아!”",
        )

    def question(self) -> Text:
        return Text(
            "Out of 100 rolls, how many will win you the bet?",
            "100번 굴리면 그중 몇 번이나 내기에서 이길까요?",
        )

    def how_to_roll(self) -> Text:
        return Text(
            "Roll two six-sided dice and add them. Each roll of the pair is one trial, and wins the bet once at most.",
            "6면 주사위 두 개를 굴려 눈을 더하세요. 두 개를 한 번 굴리는 것이 한 번의 시행이고, "
            "두 조건이 모두 맞아도 한 번 이긴 것으로 셉니다.",
        )

    def picture(self) -> Grid:
        caption = Text("The totals that win the bet.", "내기에서 이기는 합입니다.")
        return replace(super().picture(), caption=caption, hidden=False)

    def explanation(self) -> list[Text | Figure | Task]:
        pairs = len(self.pairs)
        events = {
            EVEN: self.pairs_with(is_even),
            EIGHT_UP: self.pairs_with(is_high),
            BOTH: self.pairs_with(lambda total: is_even(total) and is_high(total)),
            Text("One or both", "짝수 또는 8 이상"): self.pairs_with(self.score),
        }
        even, high, both, either = events.values()
        paint_even = Text("Paint the even totals: tap one of each.", "짝수인 합을 하나씩 눌러 칠하세요.")
        paint_high = Text("Now paint the totals of 8 or more.", "이번에는 8 이상인 합을 칠하세요.")
        return [
            Mark(paint_even, EVEN, lambda spot: kinds(spot)[0], alike=True),
            Mark(paint_high, EIGHT_UP, lambda spot: kinds(spot)[1], "other-paint", alike=True),
            Text(
                "Of the {pairs} equally likely pairs, {even} have an even total and {high} have 8 or more. That "
                "makes {added}, but some pairs are in both lists.",
                "가능성이 같은 순서쌍 {pairs}가지 가운데 합이 짝수인 것은 {even}가지, 8 이상인 것은 {high}가지입니다. "
                "더하면 {added}가지이지만, 양쪽에 모두 들어 있는 순서쌍이 있습니다.",
            )(pairs=pairs, even=even, high=high, added=even + high),
            self.picture(),
            Mark(
                Text("Tap the totals that were painted twice.", "두 번 칠한 합을 누르세요."),
                BOTH,
                lambda spot: all(kinds(spot)),
                "ring",
                alike=True,
            ),
            Text(
                "Take away the {both} pairs that were counted twice: {even} + {high} − {both} = {either}. "
                "The chance is {either}/{pairs} = {chance}.",
                "두 번 센 {both}가지를 한 번 빼면 {even} + {high} − {both} = {either}가지입니다. "
                "확률은 {either}/{pairs} = {chance}입니다.",
            )(even=even, high=high, both=both, either=either, pairs=pairs, chance=in_full(self.value())),
            Stack(
                Text("Sort the pairs", "순서쌍 나누어 쌓기"),
                {
                    Text("Only even", "짝수만"): lambda spot: kinds(spot) == (True, False),
                    BOTH: lambda spot: all(kinds(spot)),
                    Text("Only 8+", "8 이상만"): lambda spot: kinds(spot) == (False, True),
                    Text("Neither", "둘 다 아님"): lambda spot: not any(kinds(spot)),
                },
            ),
            Sums(
                Text("Count each pair once", "순서쌍을 한 번씩만 세기"),
                [self.outcome_label, Text("Ways", "경우의 수"), Text("Chance", "확률")],
                {event: [ways, str(Fraction(ways, pairs))] for event, ways in events.items()},
            ),
            Text(
                "This is the addition rule: P(A or B) = P(A) + P(B) − P(A and B). If A and B cannot happen "
                "together, like totals of 5 and of 8, there is nothing to take away, and you simply add.",
                "이것이 확률의 덧셈정리입니다. P(A∪B) = P(A) + P(B) − P(A∩B). 합이 5인 사건과 8인 사건처럼 "
                "동시에 일어나지 않는 두 사건(배반사건)이라면 뺄 것이 없으므로 그냥 더합니다.",
            ),
        ]

    def questions(self) -> list[Question]:
        pairs = self.pairs

        def out_of_all(test: Callable[[tuple[int, int]], bool]) -> str:
            return f"{pairs.chance(test) * len(pairs)}/{len(pairs)}"

        return [
            Question(
                Text("What is the chance of a total of 5 or 8?", "합이 5 또는 8일 확률은 얼마일까요?"),
                Option(
                    out_of_all(lambda pair: sum(pair) in (5, 8)),
                    Text(
                        "No roll totals both, so add their 4 and 5 ways.",
                        "두 사건은 동시에 일어나지 않으므로 4가지와 5가지를 더합니다.",
                    ),
                ),
                Option(
                    f"2/{len(self.exact)}",
                    Text(
                        "The eleven totals are not equally likely. Count pairs.",
                        "열한 가지 합은 가능성이 서로 다릅니다. 순서쌍을 세어 보세요.",
                    ),
                ),
                Option(
                    str(self.exact[5] * self.exact[8]),
                    Text(
                        "You multiplied. Can allowing a second total make a win less likely?",
                        "두 확률을 곱한 값입니다. 이기는 합이 하나 늘었는데 확률이 줄어들 수 있을까요?",
                    ),
                ),
            ),
            Question(
                Text(
                    "What is the chance that the first die or the second shows a 6?",
                    "첫째 주사위 또는 둘째 주사위에서 6이 나올 확률은 얼마일까요?",
                ),
                Option(
                    out_of_all(lambda pair: 6 in pair),
                    Text(
                        "6 + 6 − 1, as (6, 6) is in both lists.",
                        "(6, 6)이 양쪽에 있으므로 6 + 6 − 1가지입니다.",
                    ),
                ),
                Option(
                    f"{2 * len(FACES)}/{len(pairs)}",
                    Text("Which pair did you count twice?", "두 번 센 순서쌍은 무엇일까요?"),
                ),
                Option(
                    out_of_all(lambda pair: pair.count(6) == 1),
                    Text(
                        "In mathematics “or” includes “both”, so (6, 6) counts.",
                        "수학에서 ‘또는’은 둘 다인 경우도 포함합니다. (6, 6)도 세어야 합니다.",
                    ),
                ),
            ),
            Question(
                Text(
                    "The chance of rain is 60%, and of wind 50%. What can you say about “rain or wind”?",
                    "비가 올 확률은 60%, 바람이 불 확률은 50%입니다. 비가 오거나 바람이 불 확률은 얼마일까요?",
                ),
                Option(
                    Text("It depends on how often both come", "둘이 함께 일어날 확률을 알아야 합니다"),
                    Text(
                        "It is 110% less the chance of both: anything from 60% to 100%.",
                        "110%에서 둘 다 일어날 확률을 뺀 값이므로, 60%부터 100%까지 될 수 있습니다.",
                    ),
                ),
                Option(
                    Text("It is 110%", "110%입니다"),
                    Text(
                        "No chance is more than 100%. Some days were counted twice.",
                        "확률은 100%를 넘을 수 없습니다. 두 번 센 날이 있습니다.",
                    ),
                ),
                Option(
                    Text("It is 55%, their average", "둘의 평균인 55%입니다"),
                    Text("Rain alone already gives 60%.", "비만 따져도 이미 60%입니다."),
                ),
            ),
        ]
