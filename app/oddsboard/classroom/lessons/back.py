"""Waiting time, expected value, and the gambler's fallacy."""

from collections.abc import Sequence
from typing import Any

from oddsboard.classroom.figures import Figure, Label, Leaf, Piles, Sums, Tree, decimal
from oddsboard.classroom.lesson import Lesson, Option, Question
from oddsboard.classroom.tasks import Balance, Stack, Task
from oddsboard.classroom.words import EIGHT_SIDED_DIE
from oddsboard.engine.text import Text
from oddsboard.game import Game
from oddsboard.jumanji import odds
from oddsboard.jumanji.state import JumanjiState
from oddsboard.odds import Distribution
from oddsboard_widgets.figures import nearest, percent

STEP = 6
"""The first five-or-eight space of the board."""
NEARER = 3
"""Where the last question puts its curse, so that a worksheet does not print the first one's answer."""
BACK = Text("Back {n}", "{n}칸 뒤로")


class Back(Lesson):
    name, number = "back", 5
    title = Text("How far back will I go?", "몇 칸이나 뒤로 갈까?")
    idea = Text("Waiting time, expected value, the gambler's fallacy", "대기 시간, 기댓값, 도박사의 오류")
    tiles = "1 7 3 5!"
    game_name, needs = "jumanji", EIGHT_SIDED_DIE
    standards = "HSS-MD.A.1-3", "12확통03-01, 02"
    misconception = Text("After a run of misses, a hit is due.", "계속 안 나왔으니 이제 나올 때가 되었다.")
    hits_label = Text("Spaces back in all", "뒤로 간 칸의 합")
    outcome_label = Text("Spaces back", "뒤로 간 칸 수")
    hand_trials = 15
    about_an_average, unit = True, Text("spaces", "칸")
    stands_on = (STEP,)

    def game(self, *misses: object) -> Game:
        return self.jumanji(2, "Roll", STEP, *misses)

    def outcome(self, state: JumanjiState, throws: Sequence[int]) -> int | None:
        return STEP - state.positions[0] if state.turns else None

    def chances(self) -> Distribution[int]:
        return odds.curse_drag(self.start)

    def prompt(self, state: JumanjiState, taps: Sequence[int]) -> Text:
        return Text(
            "{n} {n:space|spaces} back so far. What did you roll?",
            "지금까지 {n}칸 뒤로 갔습니다. 무엇이 나왔나요?",
        )(n=STEP - state.positions[0])

    def story(self) -> Text:
        return Text(
            "You are cursed, {step} spaces from your start. Your friend rolls the eight-sided die again and "
            "again. Each roll that is not a 5 or an 8 drags you back one space, until the curse breaks or "
            "you are back at the start.",
            "출발 칸에서 {step}칸 떨어진 곳에서 저주에 걸렸습니다. 친구가 8면 주사위를 계속 굴립니다. "
            "5나 8이 아닐 때마다 한 칸씩 뒤로 가고, 5나 8이 나오거나 출발 칸에 닿으면 멈춥니다.",
        )(step=STEP)

    def question(self) -> Text:
        return Text("On average, how many spaces will you go back?", "평균 몇 칸이나 뒤로 가게 될까요?")

    def how_to_roll(self) -> Text:
        return Text(
            "Roll an eight-sided die until you get a 5 or an 8, or have missed {step} times. The number of "
            "misses is how far back you go. One whole curse is one trial.",
            "5나 8이 나오거나 {step}번 실패할 때까지 8면 주사위를 굴리세요. 실패한 횟수가 뒤로 간 칸 수입니다. "
            "저주 한 번이 한 번의 시행입니다.",
        )(step=STEP)

    def picture(self) -> Piles:
        return Piles(on={back: STEP - back for back in self.exact})

    def explanation(self) -> list[Text | Figure | Task]:
        tree = Tree(
            Text("A curse, roll by roll.", "굴리는 순서대로 그린 수형도입니다."),
            [Text("Roll {n}", "{n}번째 굴리기")(n=n + 1) for n in range(STEP)],
            [Leaf(BACK(n=n), chance) for n, chance in self.exact.items()],
            Text("miss", "실패"),
        )
        counts = {n: int(chance * tree.whole) for n, chance in self.exact.items()}
        total = sum(n * count for n, count in counts.items())
        rows: dict[Label, list[Label]] = {n: [f"{count:,}", f"{n * count:,}"] for n, count in counts.items()}
        rows[Text("Total", "합계")] = [f"{tree.whole:,}", f"{total:,}"]
        return [
            Text(
                "Every roll breaks the curse with the same chance, {hit}, however many have missed before it. "
                "Long waits are rare only because few curses get that far.",
                "앞에서 몇 번을 실패했든, 이번에 저주가 풀릴 확률은 늘 {hit}입니다. "
                "오래 기다리는 일이 드문 것은 거기까지 가는 저주가 적기 때문일 뿐입니다.",
            )(hit=odds.curse_break(self.start)),
            Stack(Text("Line the piles up", "더미를 한 줄로 세우기")),
            Balance(
                Text("Move the pivot until the bars balance.", "막대가 균형을 이루도록 받침점을 옮기세요.")
            ),
            tree,
            Sums(
                Text("Add up the spaces lost in all those curses", "각 저주에서 뒤로 간 칸을 모두 더합니다"),
                [self.outcome_label, Text("Curses", "저주 수"), Text("Spaces lost", "잃은 칸")],
                rows,
            ),
            Text(
                "Share the {total:,} spaces among the {whole:,} curses, and you have the expected value: about "
                "{mean}. It is each distance times its probability, added up, and it is where the bars balance. The last bar is tall because "
                "the start stops every longer curse.",
                "{total:,}칸을 저주 {whole:,}번에 고르게 나누면 약 {mean}칸이고, 이것이 기댓값입니다. "
                "각 칸 수에 그 확률을 곱해 더한 값과 같고, 막대가 균형을 이루는 곳입니다. "
                "마지막 막대가 높은 것은 더 긴 저주가 모두 출발 칸에서 멈추기 때문입니다.",
            )(total=total, whole=tree.whole, mean=decimal(self.value())),
        ]

    def questions(self) -> list[Question]:
        after_four_misses: Any = self.game(*["Roll", 1] * 4).whole_state()
        hit = odds.curse_break(after_four_misses)
        nearer = self.exact.map(lambda spaces: min(spaces, NEARER))
        return [
            Question(
                Text(
                    "Your friend has missed four times in a row. "
                    "What is the chance that the next roll breaks the curse?",
                    "친구가 네 번 연속 실패했습니다. 다음에 저주가 풀릴 확률은 얼마일까요?",
                ),
                Option(
                    Text("Still {hit}", "여전히 {hit}")(hit=hit),
                    Text(
                        "The die has no memory. In the tree, every fork has the same two fractions.",
                        "앞의 결과는 다음 결과에 영향을 주지 않습니다. 수형도의 가지마다 확률이 똑같습니다.",
                    ),
                ),
                Option(
                    Text("Higher: a 5 or an 8 is due", "더 높습니다. 나올 때가 되었습니다"),
                    Text(
                        "This is the gambler's fallacy. Luck is not paid back; "
                        "it is only outweighed by many later rolls.",
                        "이것이 도박사의 오류입니다. 운이 나빴다고 다음에 좋아지지는 않습니다. "
                        "시행이 쌓이면서 그 영향이 작아질 뿐입니다.",
                    ),
                ),
                Option(
                    Text("Lower: the die has gone cold", "더 낮습니다. 오늘은 운이 없습니다"),
                    Text("The die still has the same eight faces.", "주사위의 여덟 면은 그대로입니다."),
                ),
            ),
            Question(
                Text(
                    "Which single distance is the most likely?",
                    "뒤로 가는 칸 수 가운데 확률이 가장 큰 것은 무엇일까요?",
                ),
                Option(
                    max(self.exact, key=self.exact.__getitem__),
                    Text(
                        "Every curse gets a first roll, but only some get a second. The mode is not the mean.",
                        "첫 번째 굴리기는 모든 저주가 거치지만 두 번째는 일부만 거칩니다. 최빈값과 평균은 다릅니다.",
                    ),
                ),
                Option(
                    nearest(self.value()),
                    Text(
                        "That is nearest to the mean. Which bar is the tallest?",
                        "평균에 가장 가까운 값입니다. 가장 높은 막대는 어느 것인가요?",
                    ),
                ),
                Option(
                    hit.denominator,
                    Text(
                        "A hit comes once in four rolls on average, but it does not wait its turn.",
                        "평균적으로 네 번에 한 번 풀리지만, 차례를 기다렸다가 나오는 것은 아닙니다.",
                    ),
                ),
            ),
            Question(
                Text(
                    "A curse {step} spaces from the start has an expected value of {mean} spaces, and nobody can "
                    "go back {mean} spaces. What does that number tell you?",
                    "출발 칸에서 {step}칸 떨어진 곳의 저주는 기댓값이 {mean}칸입니다. "
                    "하지만 {mean}칸을 뒤로 갈 수는 없습니다. 이 값은 무슨 뜻일까요?",
                )(step=NEARER, mean=decimal(nearer.mean)),
                Option(
                    Text(
                        "100 such curses cost about {n} spaces in all",
                        "이런 저주 100번에 모두 합쳐 약 {n}칸을 잃습니다",
                    )(n=nearest(100 * nearer.mean)),
                    Text(
                        "It is a long-run average, and need not be a possible result.",
                        "기댓값은 여러 번 했을 때의 평균이므로, 실제로 나올 수 있는 값이 아니어도 됩니다.",
                    ),
                ),
                Option(
                    Text("Most such curses cost 1 or 2 spaces", "대부분 1칸이나 2칸 뒤로 갑니다"),
                    Text("Only {share} of curses do.", "그런 저주는 {share}에 그칩니다.")(
                        share=percent(nearer[1] + nearer[2], 0)
                    ),
                ),
            ),
        ]
