"""Equally likely outcomes, and long-run frequency."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cached_property

from oddsboard.classroom.figures import Figure, Grid, GridCell, Sums
from oddsboard.classroom.lesson import Lesson, Option, Question
from oddsboard.classroom.tasks import Mark, Stack, Task
from oddsboard.classroom.words import EIGHT_SIDED_DIE
from oddsboard.engine.text import Text
from oddsboard.game import Game
from oddsboard.jumanji import odds
from oddsboard.jumanji.state import JumanjiState
from oddsboard.odds import Distribution
from oddsboard_widgets.figures import in_full

BROKEN, NOT_BROKEN = Text("Broken", "풀림"), Text("Not broken", "안 풀림")


class Curse(Lesson):
    name, number = "curse", 1
    title = Text("Will the curse break?", "저주가 풀릴까?")
    idea = Text("Equally likely outcomes, long-run frequency", "가능성이 같은 경우, 상대도수와 확률")
    tiles = "2 5! 7 8!"
    game_name, needs = "jumanji", EIGHT_SIDED_DIE
    standards = "7.SP.C.5-7", "9수04-06"
    misconception = Text(
        "Either it breaks or it does not, so it is fifty-fifty.",
        "풀리거나 안 풀리거나 둘 중 하나이니 반반이다.",
    )
    hits_label = Text("Curses broken", "저주가 풀린 횟수")
    outcome_label = Text("Face", "나온 눈")
    hand_trials = 40
    stands_on = (6,)

    def game(self) -> Game:
        return self.jumanji(2, "Roll", 6)

    @cached_property
    def breaks(self) -> dict[int, bool]:
        return odds.curse_rolls(self.start)

    def outcome(self, state: JumanjiState, throws: Sequence[int]) -> int | None:
        return throws[0] if throws else None

    def score(self, outcome: int) -> int:
        return int(self.breaks[outcome])

    def story(self) -> Text:
        return Text(
            "You have landed on a five-or-eight space, and you are cursed! Your friend picks up the eight-sided "
            "die. A 5 or an 8 breaks the curse. Any other number drags you back a space.",
            "‘5 아니면 8’ 칸에 도착해 저주에 걸렸습니다! 친구가 8면 주사위를 집어 듭니다. "
            "5나 8이 나오면 저주가 풀리고, 다른 수가 나오면 한 칸 뒤로 끌려갑니다.",
        )

    def question(self) -> Text:
        return Text(
            "Out of 100 rolls, how many will break the curse?", "100번 굴리면 그중 몇 번이나 저주가 풀릴까요?"
        )

    def how_to_roll(self) -> Text:
        return Text(
            "Roll an eight-sided die and record the number. Each roll is one trial.",
            "8면 주사위를 굴려 나온 수를 기록하세요. 한 번 굴리는 것이 한 번의 시행입니다.",
        )

    def picture(self) -> Grid:
        faces = [GridCell(face, broke) for face, broke in self.breaks.items()]
        return Grid(Text("The faces that break the curse.", "저주를 푸는 눈입니다."), [faces[:4], faces[4:]])

    def explanation(self) -> list[Text | Figure | Task]:
        faces = self.breaks
        return [
            Text(
                "The die has {faces} faces, and none is favoured. When outcomes are equally likely, a "
                "probability is a matter of counting: the outcomes you want, divided by all the outcomes.",
                "주사위의 면은 {faces}개이고, 어느 면이나 나올 가능성이 같습니다. "
                "이럴 때 사건이 일어나는 경우의 수를 모든 경우의 수로 나눈 값이 수학적 확률입니다.",
            )(faces=len(faces)),
            self.picture(),
            Mark(Text("Tap the faces that break the curse.", "저주를 푸는 눈을 누르세요."), BROKEN),
            Text(
                "{hits} of the {faces} faces break the curse, so the chance is {chance}.",
                "{faces}개의 면 가운데 {hits}개가 저주를 풀므로, 확률은 {chance}입니다.",
            )(hits=sum(self.breaks.values()), faces=len(faces), chance=in_full(self.value())),
            Stack(
                Text("Is it fifty-fifty? Stack the faces", "반반일까요? 면을 쌓아 보기"),
                {BROKEN: lambda spot: spot.marked, NOT_BROKEN: lambda spot: not spot.marked},
            ),
            Sums(
                Text("What to expect in the long run", "여러 번 굴릴 때 기대되는 횟수"),
                [Text("Rolls", "굴린 횟수"), BROKEN, NOT_BROKEN],
                {
                    f"{n:,}": [f"{int(n * p):,}" for p in (self.value(), 1 - self.value())]
                    for n in (8, 40, 1000)
                },
                worked=0,
            ),
            Text(
                "A probability promises nothing about a few rolls. It is the value that the share of "
                "successes closes in on as the rolls pile up. That is why the whole class usually comes "
                "closer than one group.",
                "몇 번만 굴려서는 확률대로 나오지 않습니다. "
                "시행을 거듭할수록 상대도수가 가까워지는 값을 통계적 확률이라고 하며, "
                "이 값은 수학적 확률과 같습니다. "
                "그래서 대개 한 모둠의 결과보다 학급 전체의 상대도수가 수학적 확률에 더 가깝습니다.",
            ),
        ]

    def questions(self) -> list[Question]:
        chance = self.value()
        return [
            Question(
                Text(
                    "Sam says: “It breaks or it does not, so the chance is 1/2.” Is Sam right?",
                    "서준이는 “풀리거나 안 풀리거나 둘 중 하나니까 확률은 1/2이야.”라고 합니다. 맞는 말일까요?",
                ),
                Option(
                    Text(
                        "No: those two results are not equally likely",
                        "아니요. 두 결과는 가능성이 같지 않습니다",
                    ),
                    Text(
                        "Count the faces, which are equally likely. That gives {chance}.",
                        "가능성이 같은 것은 주사위의 면입니다. 면을 세면 {chance}입니다.",
                    )(chance=chance),
                ),
                Option(
                    Text("Yes: there are two results", "예. 결과가 두 가지이기 때문입니다"),
                    Text(
                        "You win the lottery or you do not, too. How many faces lead to each result?",
                        "복권도 당첨 아니면 낙첨입니다. 각 결과가 나오는 면은 몇 개씩인가요?",
                    ),
                ),
                Option(
                    Text("No: high numbers are harder to roll", "아니요. 큰 수는 나오기가 더 어렵습니다"),
                    Text(
                        "The die cannot read its numbers. An 8 comes as often as a 1.",
                        "적힌 수가 크다고 덜 나오지는 않습니다. 8도 1만큼 자주 나옵니다.",
                    ),
                ),
            ),
            Question(
                Text(
                    "You roll 40 times. How many rolls break the curse?", "40번 굴리면 저주는 몇 번 풀릴까요?"
                ),
                Option(
                    Text("About {n}, give or take a few", "{n}번 안팎")(n=40 * chance),
                    Text(
                        "40 × {chance} = {n} is the count to expect. Real counts scatter around it.",
                        "기대되는 횟수는 40 × {chance} = {n}번이고, 실제 횟수는 그 주위에 흩어집니다.",
                    )(chance=chance, n=40 * chance),
                ),
                Option(
                    Text("Exactly {n}", "정확히 {n}번")(n=40 * chance),
                    Text(
                        "Exactly {n} has a chance of only {exactly}. Compare the groups in your class.",
                        "정확히 {n}번일 확률은 {exactly}에 그칩니다. 모둠별 결과를 비교해 보세요.",
                    )(n=40 * chance, exactly=in_full(Distribution.binomial(40, chance)[int(40 * chance)])),
                ),
                Option(
                    Text(
                        "It is luck, so any count is as likely as another",
                        "운이므로 어느 횟수나 가능성이 같습니다",
                    ),
                    Text(
                        "One roll is luck, but many rolls have a pattern. Did any group get 0, or 40?",
                        "한 번의 결과는 운이지만, 여러 번 굴리면 규칙이 보입니다. 0번이나 40번이 나온 모둠이 있나요?",
                    ),
                ),
            ),
            Question(
                Text(
                    "A house rule lets a 1 break the curse too. What is the chance now?",
                    "1이 나와도 저주가 풀리도록 규칙을 바꾸면 확률은 얼마일까요?",
                ),
                Option(
                    str(self.exact.chance(lambda face: face == 1 or self.breaks[face])),
                    Text(
                        "Three of the eight faces now break it.", "이제 여덟 면 가운데 세 면이 저주를 풉니다."
                    ),
                ),
                Option(
                    str(Fraction(3, 5)),
                    Text(
                        "That compares good faces with bad ones. Divide by all the faces.",
                        "풀리는 면을 안 풀리는 면으로 나눈 값입니다. 모든 면의 수로 나누세요.",
                    ),
                ),
                Option(
                    str(Fraction(1, 3)),
                    Text(
                        "Three numbers work, but how many could come up?",
                        "저주를 푸는 수는 세 개입니다. 나올 수 있는 수는 모두 몇 개인가요?",
                    ),
                ),
            ),
        ]
