"""Independence, and multiplying chances."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from random import Random
from typing import Any, ClassVar

from oddsboard.classroom.figures import Figure, Label, Leaf, Sums, Tree, power, ratio
from oddsboard.classroom.lesson import Lesson, Option, Question, Trial
from oddsboard.classroom.lessons.shared import searches
from oddsboard.classroom.tasks import Follow, Task
from oddsboard.classroom.words import EIGHT_SIDED_DIE
from oddsboard.engine.text import Text
from oddsboard.game import Game
from oddsboard.jumanji import odds
from oddsboard.jumanji.state import JumanjiState
from oddsboard.odds import Distribution
from oddsboard_widgets.figures import in_full, percent
from oddsboard_widgets.html import Node

HELPERS = 3
FAILS = Text("Fails", "실패")


class Helpers(Lesson):
    name, number = "helpers", 4
    title = Text("Why are more helpers worse?", "돕는 사람이 많으면 왜 더 불리할까?")
    idea = Text("Independence, multiplication", "사건의 독립, 확률의 곱셈")
    tiles = "✓ ✓ ×!"
    game_name, needs = "jumanji", EIGHT_SIDED_DIE
    standards = "HSS-CP.A.2, B.8", "12확통02-05, 06"
    misconception = Text(
        "More helpers mean more chances, or at worst the same chance as one.",
        "돕는 사람이 많으면 기회도 많으니, 적어도 한 명일 때만큼은 성공한다.",
    )
    hits_label = Text("Rescues", "구출에 성공한 횟수")
    outcome_label = Text("Helpers who found it", "찾은 사람 수")
    knobs = ("rolls", "joker")
    stands_on = (3,)
    own_rules: ClassVar[Mapping[str, Any]] = {"rolls": 2}

    def game(self, helpers: int = HELPERS) -> Game:
        return self.jumanji(helpers + 1, "Roll", 3, 0)

    def all_find(self, helpers: int) -> Fraction:
        state: Any = self.game(helpers).whole_state()
        return odds.search_success(state)

    def outcome(self, state: JumanjiState, throws: Sequence[int]) -> int | None:
        return sum(map(bool, throws)) if state.card is None else None

    def score(self, outcome: int) -> int:
        return int(outcome == HELPERS)

    def chances(self) -> Distribution[int]:
        return Distribution.binomial(HELPERS, odds.first_find(self.start).chance())

    def buttons(self) -> Mapping[int, Label]:
        return {1: Text("Found", "찾음"), 0: Text("Not found", "못 찾음")}

    def taps_of(self, throws: Sequence[int]) -> Sequence[int]:
        return [int(throw > 0) for throw in throws]

    def pieces(self, throw: int, rng: Random) -> list[Node]:
        return searches.adventure_dice(self.start, throw, rng)

    def prompt(self, state: JumanjiState, taps: Sequence[int]) -> Text:
        return Text("Did helper {n} find it?", "동료 {n:은/는} 찾았나요?")(n=len(taps) + 1)

    def story(self) -> Text:
        return Text(
            "Three friends rush to help you, and each must find the rope. {die} Each has {rolls} "
            "{rolls:throw|throws}, and so a chance of {one}. You are rescued only if all three find it.",
            "동료 세 명이 구하러 달려옵니다. 저마다 밧줄을 찾아야 합니다. {die} 한 사람이 {rolls}번씩 던지므로 "
            "각자 찾을 확률은 {one}입니다. 세 명이 모두 찾아야만 구출됩니다.",
        )(
            die=searches.ADVENTURE_DIE[self.start.table.edition.joker],
            rolls=self.start.table.edition.rolls,
            one=in_full(self.all_find(1)),
        )

    def question(self) -> Text:
        return Text(
            "Out of 100 tries, how many times are you rescued?", "100번 도전하면 그중 몇 번이나 구출될까요?"
        )

    def how_to_roll(self) -> Text:
        edition = self.start.table.edition
        return Text(
            "{faces} Three helpers each throw up to {rolls} {rolls:time|times}. All three together are one trial.",
            "{faces} 세 사람이 각자 {rolls}번까지 던집니다. 세 사람의 결과를 합친 것이 한 번의 시행입니다.",
        )(faces=searches.FINDING_FACES[edition.joker], rolls=edition.rolls)

    def picture(self) -> Tree:
        counts, one = range(HELPERS), odds.first_find(self.start).chance()
        rescued = Leaf(Text("Rescued", "구출 성공"), one**HELPERS, True)
        return Tree(
            Text(
                "Every helper is one more way to fail.",
                "동료가 한 명 늘 때마다 실패하는 경우도 하나 늘어납니다.",
            ),
            [Text("Helper {n}", "동료 {n}")(n=n + 1) for n in counts],
            [*(Leaf(FAILS, one**n * (1 - one)) for n in counts), rescued],
            Text("finds it", "찾음"),
        )

    def place(self, trial: Trial) -> int:
        """How many helpers found it before the first who did not."""
        return [*trial.throws, 0].index(0)

    def explanation(self) -> list[Text | Figure | Task]:
        counts = range(1, HELPERS + 1)
        still = [Fraction(1), *map(self.all_find, counts)]
        return [
            Text(
                "One helper's die knows nothing of another's: the searches are independent. So each helper "
                "keeps the same share, {one}, of the tries that are still alive.",
                "한 사람의 결과는 다른 사람의 결과에 영향을 주지 않습니다. 즉, 세 사건은 서로 독립입니다. "
                "그래서 한 사람을 거칠 때마다 남은 도전이 같은 비율({one})로 줄어듭니다.",
            )(one=ratio(still[1])),
            self.picture(),
            Follow(
                Text(
                    "Follow {whole:,} tries: tap each branch's box, from the left.",
                    "도전 {whole:,}번을 따라가 봅시다. 가지 끝의 칸을 왼쪽부터 누르세요.",
                )(whole=self.picture().whole)
            ),
            Text(
                "A share of a share is a product. For independent events, P(A and B) = P(A) × P(B), so the "
                "chance of a rescue is {product}, which is {chance}.",
                "비율의 비율은 곱해서 구합니다. 서로 독립인 사건에서는 P(A∩B) = P(A) × P(B)이므로, "
                "구출될 확률은 {product}, 곧 {chance}입니다.",
            )(product=power(ratio(still[1]), HELPERS), chance=in_full(still[-1])),
            Sums(
                Text(
                    "Multiplying by less than 1 makes a number smaller",
                    "1보다 작은 수를 곱하면 더 작아집니다",
                ),
                [Text("Helpers", "동료 수"), Text("All find it", "모두 찾을 확률")],
                {n: [in_full(still[n])] for n in counts},
            ),
        ]

    def questions(self) -> list[Question]:
        one = self.all_find(1)
        return [
            Question(
                Text(
                    "With only two helpers, how do you find the chance of a rescue?",
                    "동료가 두 명이면 구출될 확률은 어떻게 구할까요?",
                ),
                Option(
                    f"{ratio(one)} × {ratio(one)}",
                    Text("Both must succeed, which gives {chance}.", "둘 다 성공해야 하므로 {chance}입니다.")(
                        chance=in_full(self.all_find(2))
                    ),
                ),
                Option(
                    f"{ratio(one)} + {ratio(one)}",
                    Text(
                        "Can needing both be easier than needing one?",
                        "둘 다 찾는 일이 한 명이 찾는 일보다 쉬울 수 있을까요?",
                    ),
                ),
                Option(
                    Text("It stays {one}", "그대로 {one}")(one=ratio(one)),
                    Text(
                        "That is the first helper alone. The second can still fail.",
                        "첫 번째 동료만 생각한 값입니다. 두 번째 동료가 실패할 수도 있습니다.",
                    ),
                ),
            ),
            Question(
                Text(
                    "The first two helpers have found the rope. What is the third one's chance?",
                    "앞의 두 동료가 밧줄을 찾았습니다. 세 번째 동료가 찾을 확률은 얼마일까요?",
                ),
                Option(
                    Text("Still {one}", "여전히 {one}")(one=ratio(one)),
                    Text(
                        "That is what independent means: knowing one result does not change the other's chance.",
                        "한 사건이 일어나도 다른 사건의 확률이 바뀌지 않을 때, 두 사건은 서로 독립입니다.",
                    ),
                ),
                Option(
                    Text("Lower: three in a row is rare", "더 낮습니다. 세 번 연속은 드물기 때문입니다"),
                    Text(
                        "Three were unlikely before anyone threw. Two have now happened, and one is left.",
                        "세 번 연속이 드문 것은 아무도 던지기 전의 이야기입니다. 이제 남은 것은 한 명뿐입니다.",
                    ),
                ),
                Option(
                    Text("Higher: the team is on a streak", "더 높습니다. 흐름을 탔기 때문입니다"),
                    Text(
                        "The third die did not see the other two.",
                        "앞의 결과는 세 번째 주사위에 영향을 주지 않습니다.",
                    ),
                ),
            ),
            Question(
                Text(
                    "Suppose one find among the three were enough. Would more helpers then be better?",
                    "세 명 중 한 명만 찾아도 된다면, 동료가 많을수록 유리할까요?",
                ),
                Option(
                    Text("Yes: now all must fail for you to lose", "예. 모두 실패해야만 구출에 실패합니다"),
                    Text(
                        "Now the chances of failing multiply, and a rescue has a chance of {chance}.",
                        "이제는 실패할 확률이 곱해져 작아지므로, 구출될 확률은 {chance}입니다.",
                    )(chance=percent(self.exact.chance())),
                ),
                Option(
                    Text("No: multiplying always makes it worse", "아니요. 곱하면 언제나 불리해집니다"),
                    Text(
                        "Ask what is being multiplied. Which event needs all three now?",
                        "무엇을 곱하는지 생각해 보세요. 이제 세 명 모두에게 일어나야 하는 일은 무엇인가요?",
                    ),
                ),
            ),
        ]
