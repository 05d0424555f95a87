"""The binomial distribution, and weighing evidence about a hidden die."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cached_property
from random import Random

from oddsboard.classroom.figures import Figure, Grid, GridCell, Label, Sums
from oddsboard.classroom.lesson import Lesson, Option, Question
from oddsboard.classroom.tasks import Resample, Task
from oddsboard.classroom.words import EIGHT_SIDED_DIE
from oddsboard.engine.moves import Weighted
from oddsboard.engine.text import Text
from oddsboard.game import Game
from oddsboard.jumanji import odds
from oddsboard.jumanji.state import JumanjiState
from oddsboard.odds import Distribution
from oddsboard_widgets.figures import in_full, percent

EIGHT = 8
OTHER_FACES = (7, 7, 5, 4, 3)
"""The weight of each other face, where the 8 weighs 7: two dice in five are fair."""
ROLLS = (10, 40, 100, 200)
EIGHTS = Text("Eights", "8이 나온 횟수")


class Loaded(Lesson):
    name, number = "loaded", 7
    title = Text("Is this die loaded?", "이 주사위는 조작되었을까?")
    idea = Text("The binomial distribution, evidence", "이항분포, 증거의 세기")
    tiles = "8 8 8 ?!"
    game_name, needs = "jumanji", EIGHT_SIDED_DIE
    standards = "HSS-MD.A.4", "12확통03-03"
    misconception = Text(
        "A few lucky rolls prove cheating, and a few ordinary ones prove fairness.",
        "몇 번 잘 나오면 조작된 것이고, 몇 번 평범하게 나오면 공정한 것이다.",
    )
    hits_label = EIGHTS
    outcome_label = Text("Face", "나온 눈")
    hand_trials = 40
    knobs = ("die",)
    claim_label = Text("A fair die", "공정한 주사위")

    def game(self) -> Game:
        return self.jumanji(2, positions=[36, 30])

    @cached_property
    def hidden(self) -> Weighted:
        other = OTHER_FACES[int(Random(f"mystery die {self.die}").random() * len(OTHER_FACES))]
        return Weighted({face: 7 if face == EIGHT else other for face in self.claimed()})

    def throw(self, state: JumanjiState, rng: Random) -> object:
        return self.hidden.pick(rng.random())

    def outcome(self, state: JumanjiState, throws: Sequence[int]) -> int | None:
        return throws[0] if throws else None

    def score(self, outcome: int) -> int:
        return int(outcome == EIGHT)

    def claimed(self) -> Distribution[int]:
        return Distribution.uniform(list(odds.rolls(self.start)))

    def chances(self) -> Distribution[int]:
        return Distribution(dict(zip(self.claimed(), self.hidden.weights, strict=True)))

    def at_least(self, eights: int, rolls: int) -> Fraction:
        return Distribution.binomial(rolls, self.value(self.claimed())).chance(lambda n: n >= eights)

    def story(self) -> Text:
        return Text(
            "Your rival needs exactly 8 to win, and has brought a die from home: mystery die {die}. It may be "
            "fair, or it may be loaded to show 8 too often. You cannot look inside. You can only roll it.",
            "상대는 딱 8이 나오면 이깁니다. 그런데 집에서 가져온 ‘수상한 주사위 {die}번’을 쓰겠다고 합니다. "
            "공정할 수도 있고 8이 잘 나오게 조작되었을 수도 있습니다. 속은 볼 수 없고 굴려 볼 수만 있습니다.",
        )(die=self.die)

    def question(self) -> Text:
        return Text(
            "In 100 rolls, how many eights would it take to convince you that it is loaded?",
            "100번 굴렸을 때 8이 몇 번 나오면 조작되었다고 믿겠나요?",
        )

    def how_to_roll(self) -> Text:
        return Text(
            "First test a die of your own, to see how much an ordinary die varies. Each roll is one trial. "
            "The mystery die is rolled in the simulation.",
            "먼저 여러분의 8면 주사위를 굴려, 보통 주사위의 결과가 얼마나 들쭉날쭉한지 보세요. "
            "한 번 굴리는 것이 한 번의 시행입니다. 수상한 주사위는 모의실험에서 굴립니다.",
        )

    def truth(self) -> Text:
        truth = (
            Text(
                "Mystery die {die} is fair: an 8 has a chance of {chance}.",
                "수상한 주사위 {die}번은 공정합니다. 8이 나올 확률은 {chance}입니다.",
            )
            if self.value() == self.value(self.claimed())
            else Text(
                "Mystery die {die} is loaded: an 8 has a chance of {chance}.",
                "수상한 주사위 {die}번은 조작되었습니다. 8이 나올 확률은 {chance}입니다.",
            )
        )
        return truth(die=self.die, chance=in_full(self.value()))

    def answer(self) -> Text:
        enough = Distribution.binomial(100, self.value(self.claimed())).quantile(0.95) + 1
        return Text(
            "A sound line to draw is {enough}: a fair die gets that far with a chance of {chance}. {truth}",
            "{enough}번쯤이 알맞은 기준입니다. 공정한 주사위로 그 이상 나올 확률은 {chance}입니다. {truth}",
        )(enough=enough, chance=percent(self.at_least(enough, 100)), truth=self.truth())

    def explanation(self) -> list[Text | Figure | Task]:
        fair = self.value(self.claimed())
        three, whole = Distribution.binomial(3, fair), fair.denominator**3
        orders = [[a, b, c] for a in "8–" for b in "8–" for c in "8–"]
        cells = [GridCell(" ".join(order), order.count("8") == 2) for order in orders]
        counts: dict[Label, list[Label]] = {
            n: [sum(order.count("8") == n for order in orders), f"{p * whole}/{whole}", int(p * whole)]
            for n, p in three.items()
        }
        return [
            Text(
                "Suppose the die is fair, and ask how surprising your result would be. Start with three rolls. "
                "Any one order with two eights has a chance of {fair} × {fair} × {miss}.",
                "주사위가 공정하다고 가정하고, 내 결과가 얼마나 드문 일인지 따져 봅니다. 세 번 굴리는 경우부터 봅시다. "
                "8이 두 번 나오는 순서 하나의 확률은 {fair} × {fair} × {miss}입니다.",
            )(fair=fair, miss=1 - fair),
            Grid(
                Text("The orders with exactly two eights.", "8이 꼭 두 번 나오는 순서입니다."),
                [cells[:4], cells[4:]],
            ),
            Sums(
                Text(
                    "Orders × the chance of each: the binomial distribution",
                    "순서의 수 × 순서 하나의 확률: 이항분포",
                ),
                [
                    EIGHTS,
                    Text("Orders", "순서의 수"),
                    Text("Chance", "확률"),
                    Text("In {n} tries", "{n}번 중")(n=whole),
                ],
                counts,
            ),
            Sums(
                Text(
                    "How often a fair die shows 20% eights or more",
                    "공정한 주사위에서 8이 20% 이상 나올 확률",
                ),
                [Text("Rolls", "굴린 횟수"), EIGHTS, Text("Chance", "확률")],
                {n: [f"≥ {n // 5}", percent(self.at_least(n // 5, n))] for n in ROLLS},
                worked=4,
            ),
            Resample(
                Text(
                    "Many groups roll a fair die. Pick how often, and see who gets 20% eights.",
                    "여러 모둠이 공정한 주사위를 굴립니다. 횟수를 골라, 8이 20% 이상 나온 모둠을 보세요.",
                ),
                Text("20% or more", "20% 이상"),
                lambda tally: 5 * tally.hits >= tally.trials,
                fair,
                ROLLS,
            ),
            Text(
                "The same share is ordinary in 10 rolls and strong evidence in 200. {truth}",
                "같은 비율이라도 10번에서는 흔한 일이고 200번에서는 강한 증거입니다. {truth}",
            )(truth=self.truth()),
        ]

    def questions(self) -> list[Question]:
        return [
            Question(
                Text(
                    "A die shows three eights in ten rolls. What can you say?",
                    "열 번 굴려 8이 세 번 나왔습니다. 어떻게 판단해야 할까요?",
                ),
                Option(
                    Text("Too few rolls to tell", "판단하기에는 횟수가 너무 적습니다"),
                    Text(
                        "A fair die gives three or more with a chance of {chance}.",
                        "공정한 주사위에서도 세 번 이상 나올 확률이 {chance}입니다.",
                    )(chance=percent(self.at_least(3, 10))),
                ),
                Option(
                    Text(
                        "It is loaded: 30% is far above 12.5%", "조작되었습니다. 30%는 12.5%보다 훨씬 큽니다"
                    ),
                    Text(
                        "Small samples swing widely. How often would a fair die do as much?",
                        "표본이 작으면 비율이 크게 흔들립니다. 공정한 주사위로는 그런 일이 얼마나 자주 생길까요?",
                    ),
                ),
                Option(
                    Text("It is fair: anything can happen", "공정합니다. 어떤 결과든 나올 수 있습니다"),
                    Text(
                        "A lack of evidence is no proof of fairness. A loaded die could do this too.",
                        "증거가 없다고 공정함이 증명되지는 않습니다. 조작된 주사위로도 이런 결과가 나옵니다.",
                    ),
                ),
            ),
            Question(
                Text(
                    "Which is the stronger evidence of a loaded die?",
                    "조작되었다는 증거로 더 강한 것은 무엇일까요?",
                ),
                Option(
                    Text("25 eights in 100 rolls", "100번 중 25번"),
                    Text(
                        "A fair die does that well with a chance of {many}, against {few} for 2 in 8.",
                        "공정한 주사위로 그 이상 나올 확률은 {many}이고, 8번 중 2번 이상은 {few}입니다.",
                    )(many=percent(self.at_least(25, 100), 2), few=percent(self.at_least(2, 8))),
                ),
                Option(
                    Text("2 eights in 8 rolls", "8번 중 2번"),
                    Text(
                        "That is just one more eight than expected.",
                        "기대되는 횟수보다 겨우 한 번 많을 뿐입니다.",
                    ),
                ),
                Option(
                    Text("They are equal: both are 25%", "둘 다 25%이므로 같습니다"),
                    Text(
                        "The shares are equal, but luck is much harder to keep up for 100 rolls.",
                        "비율은 같지만, 운이 100번 내내 이어지기는 훨씬 어렵습니다.",
                    ),
                ),
            ),
            Question(
                Text(
                    "Thirty groups each roll their own die 100 times. One gets 20 eights. Is that die loaded?",
                    "서른 모둠이 각자의 주사위를 100번씩 굴렸는데, "
                    "한 모둠에서 8이 20번 나왔습니다. 그 주사위는 조작되었을까요?",
                ),
                Option(
                    Text(
                        "Not shown: roll that die afresh", "알 수 없습니다. 그 주사위를 새로 굴려 봐야 합니다"
                    ),
                    Text(
                        "It is rare for one group ({one}), but some group in thirty does it with a chance of {some}.",
                        "한 모둠에게는 드문 일({one})이지만, 서른 모둠 중 어디에선가 일어날 확률은 {some}입니다.",
                    )(
                        one=percent(self.at_least(20, 100)),
                        some=percent(1 - (1 - self.at_least(20, 100)) ** 30),
                    ),
                ),
                Option(
                    Text("Yes: that is too rare to be luck", "예. 운이라기에는 너무 드문 일입니다"),
                    Text(
                        "You picked the luckiest of thirty. Rare things happen when there are many tries.",
                        "서른 모둠 중 가장 많이 나온 모둠을 고른 것입니다. 기회가 많으면 드문 일도 일어납니다.",
                    ),
                ),
            ),
        ]
