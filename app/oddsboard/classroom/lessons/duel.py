"""Conditional probability, and deciding by expected cost."""

from collections import Counter
from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import cached_property, partial
from random import Random
from typing import Any

from oddsboard.classroom.figures import Figure, Grid, GridCell, Label, Spot, Sums, decimal
from oddsboard.classroom.lesson import Lesson, Option, Question, Trial
from oddsboard.classroom.lessons.shared.showdowns import WIN, Cards, Knives
from oddsboard.classroom.tasks import Mark, Stack, Task
from oddsboard.engine.text import Text
from oddsboard.game import Game
from oddsboard.odds import Distribution
from oddsboard_widgets.figures import in_full
from oddsboard_widgets.html import Node, h

RESULTS = Text("Win", "승리"), Text("Tie", "비김"), Text("Lose", "패배")


class Duel(Lesson):
    name, number = "duel", 6
    title = Text("Duel or pay?", "결투할까, 그냥 낼까?")
    idea = Text("Conditional probability, decisions", "조건부확률, 의사 결정")
    tiles = "4 : ?!"
    needs = Text("slips of paper", "종이쪽지")
    standards = "HSS-CP.A.3, HSS-MD.B.5", "12확통02-04"
    misconception = Text(
        "The hidden card is what it is, so seeing other cards cannot change my chance.",
        "상대의 카드는 이미 정해져 있으니, 다른 카드를 보았다고 확률이 달라질 리 없다.",
    )
    hits_label = Text("Duels won", "결투에서 이긴 횟수")
    outcome_label = Text("Result", "결과")
    hand_trials = 24
    knobs = ("city",)
    stands_on = (3,)

    @cached_property
    def scene(self) -> Knives | Cards:
        return Knives(self) if self.city else Cards(self)

    def game(self) -> Game:
        return self.scene.game

    def play(self, rng: Random, ordinary_dice: bool = False) -> Trial:
        card = self.scene.draw(rng)
        return Trial(self.scene.result(card), [self.scene.numbers[card]])

    def after(self, state: Any, throw: int) -> Any:
        return state

    def pieces(self, throw: int, rng: Random) -> list[Node]:
        cards = {Text("You", "나"): self.scene.numbers[self.scene.mine], Text("Rival", "상대"): throw}
        return [h("span", h("small", whose), h("b", n), class_="playing-card") for whose, n in cards.items()]

    def by_hand(self, taps: Sequence[int]) -> int | Text:
        if taps:
            return self.scene.result(self.scene.numbers.index(taps[0]))
        return Text("What number did your rival get?", "상대는 어떤 수가 나왔나요?")

    def buttons(self) -> Mapping[int, Label]:
        return {number: number for number in self.scene.now.map(self.scene.numbers.__getitem__)}

    def score(self, outcome: int) -> int:
        return int(outcome == WIN)

    def chances(self) -> Distribution[int]:
        return self.scene.now.map(self.scene.result)

    def label(self, outcome: int) -> Label:
        return RESULTS[outcome]

    def money(self, tolls: Fraction | int) -> Text:
        amount = decimal(tolls * self.scene.toll)
        return (Text("${n}", "${n}") if self.city else Text("{n} tokens", "토큰 {n}개"))(n=amount)

    def counts(self, cards: Sequence[int]) -> list[Text]:
        numbers = Counter(self.scene.numbers[card] for card in cards)
        return [Text("{count} × “{n}”", "‘{n}’ {count}장")(n=n, count=numbers[n]) for n in sorted(numbers)]

    def story(self) -> Text:
        scene = self.scene
        gone = [card for card in scene.before if card not in scene.now]
        if self.city:
            told = Text(
                "You land on a rival's land. Pay {toll}, or duel: the stronger knife wins. A win costs you nothing, "
                "and a loss double. The six knives have strengths 1 to 6, and yours is the {mine}. Your rival's is "
                "face down, but two other players have shown theirs: {gone}.",
                "상대의 땅에 도착했습니다. 통행료({toll})를 내거나 결투할 수 있습니다. "
                "더 센 칼이 이기고, 이기면 공짜, 지면 두 배입니다. "
                "칼 여섯 자루의 세기는 1부터 6까지이고 내 칼은 {mine}입니다. 상대의 칼은 덮여 있지만, "
                "다른 두 사람의 칼은 {gone:으로/로} 드러났습니다.",
            )
            return told(
                toll=self.money(1), mine=scene.numbers[scene.mine], gone=[scene.numbers[c] for c in gone]
            )
        return Text(
            "At a jungle bridge, pay {toll}, or duel with cards: the higher secret number wins. A win costs you "
            "nothing, a tie the toll, and a loss double. You hold a {mine}, and your rival will draw. The other "
            "cards were {all}. But some are gone from the pile: {gone}.",
            "정글의 다리를 건너려면 통행료({toll})를 내거나 카드로 결투합니다. "
            "비밀 숫자가 큰 쪽이 이기고, 이기면 공짜, 비기면 그대로, 지면 두 배입니다. "
            "내 카드는 {mine}이고 상대는 더미에서 뽑습니다. "
            "나머지 카드는 {all}이었는데, 그중 {gone}은 이미 버려졌습니다.",
        )(
            toll=self.money(1),
            mine=scene.numbers[scene.mine],
            all=self.counts(list(scene.before)),
            gone=self.counts(gone),
        )

    def question(self) -> Text:
        return Text(
            "Out of 100 such duels, how many would you win?", "이런 결투를 100번 하면 몇 번이나 이길까요?"
        )

    def how_to_roll(self) -> Text:
        return Text(
            "Make a paper slip for each card that your rival could have, and write its number on it. Mix them, "
            "draw one for your rival, and put it back. Each draw is one trial.",
            "상대가 가질 수 있는 카드마다 쪽지를 하나씩 만들어 그 수를 적으세요. 잘 섞어 상대의 것으로 한 장 뽑고 "
            "다시 넣습니다. 한 번 뽑는 것이 한 번의 시행입니다.",
        )

    @cached_property
    def before(self) -> Distribution[int]:
        return self.scene.before.map(self.scene.result)

    def picture(self) -> Grid:
        scene = self.scene
        cards = sorted(scene.before, key=scene.numbers.__getitem__)
        cells = [GridCell(scene.numbers[c], scene.result(c) == WIN, c not in scene.now) for c in cards]
        caption = Text(
            "What your rival could have, and what you beat.",
            "상대가 가질 수 있는 카드와, 내가 이기는 카드입니다.",
        )
        return Grid(caption, [cells[n : n + 6] for n in range(0, len(cells), 6)])

    def place(self, trial: Trial) -> int:
        return int(trial.throws[0])

    def explanation(self) -> list[Text | Figure | Task]:
        whole, cards, mine = len(self.scene.now), self.scene.before, self.scene.numbers[self.scene.mine]
        rows: dict[Label, list[Label]] = {
            RESULTS[result]: [str(chance), int(chance * whole), self.money(result * chance * whole)]
            for result, chance in self.exact.items()
        }
        return [
            Mark(
                Text("Tap the numbers that your {mine} beats.", "내 카드({mine})가 이기는 수를 누르세요.")(
                    mine=mine
                ),
                Text("You beat", "이기는 카드"),
                alike=True,
            ),
            Text(
                "Knowing only your own card, you would beat {wins} of {cards}: a chance of {chance}. But cross out "
                "the cards that your rival cannot have. The rest are still equally likely.",
                "내 카드만 안다면 {cards}장 중 {wins}장을 이기므로 확률은 {chance}입니다. "
                "하지만 상대가 가질 수 없는 카드는 "
                "지워야 합니다. 남은 카드끼리는 여전히 가능성이 같습니다.",
            )(wins=self.before[WIN] * len(cards), cards=len(cards), chance=in_full(self.before[WIN])),
            self.picture(),
            Mark(
                Text("Tap the numbers that were seen elsewhere.", "다른 곳에서 이미 본 수를 누르세요."),
                Text("Ruled out", "제외됨"),
                lambda spot: spot.gone,
                "cross",
                alike=True,
            ),
            Text(
                "Given what you have seen, you beat {wins} of {cards}. That is the conditional probability: {chance}.",
                "본 것을 조건으로 하면 {cards}장 중 {wins}장을 이깁니다. 이것이 조건부확률이고, {chance}입니다.",
            )(wins=self.value() * whole, cards=whole, chance=in_full(self.value())),
            Stack(
                Text("Sort the cards that are left", "남은 카드 나누어 쌓기"),
                {RESULTS[n]: partial(self._gives, n) for n in self.exact},
            ),
            Sums(
                Text("What {n} duels are expected to cost", "결투 {n}번에 기대되는 비용")(n=whole),
                [self.outcome_label, Text("Chance", "확률"), Text("Duels", "횟수"), Text("Cost", "비용")],
                rows,
                worked=0,
            ),
            Text(
                "A duel costs {now} on average, against {toll} for paying. So pay. Without the news, a duel would "
                "have cost {before} on average, and been the better choice.",
                "결투의 평균 비용은 {now}, 그냥 내면 {toll}입니다. "
                "그러니 내는 편이 낫습니다. 다른 카드를 보기 전이었다면 "
                "평균 비용이 {before}여서 결투가 더 나은 선택이었습니다.",
            )(now=self.money(self.exact.mean), toll=self.money(1), before=self.money(self.before.mean)),
        ]

    def _gives(self, result: int, spot: Spot) -> bool:
        return self.by_hand([spot.place]) == result

    def questions(self) -> list[Question]:
        return [
            Question(
                Text(
                    "Nobody touched your rival's card. How can seeing other cards change your chance?",
                    "상대의 카드는 아무도 건드리지 않았습니다. 그런데 왜 다른 카드를 보면 확률이 달라질까요?",
                ),
                Option(
                    Text("They rule out some of the possibilities", "가능한 경우가 줄어들기 때문입니다"),
                    Text(
                        "A probability depends on what you know. Yours went from {before} to {now}.",
                        "확률은 무엇을 알고 있는지에 따라 달라집니다. 여기서는 {before} → {now}입니다.",
                    )(before=self.before[WIN], now=self.value()),
                ),
                Option(
                    Text(
                        "It cannot: the chance is still {before}", "달라지지 않습니다. 여전히 {before}입니다"
                    )(before=self.before[WIN]),
                    Text(
                        "That counts cards which you know are elsewhere.",
                        "다른 곳에 있다고 이미 아는 카드까지 센 값입니다.",
                    ),
                ),
                Option(
                    Text(
                        "Low cards came, so a high one is due",
                        "낮은 수가 나왔으니 높은 수가 나올 차례이기 때문입니다",
                    ),
                    Text(
                        "Nothing is due. Had the cards been put back, nothing would have changed.",
                        "나올 차례라는 것은 없습니다. 본 카드를 다시 섞어 넣었다면 확률은 그대로였을 것입니다.",
                    ),
                ),
            ),
            Question(
                Text(
                    "You face this choice many times. Which costs less in the long run?",
                    "이런 선택을 여러 번 한다면 어느 쪽이 덜 들까요?",
                ),
                Option(
                    Text("Paying", "그냥 내기"),
                    Text(
                        "{toll} each time, against {now} on average.",
                        "낼 때는 매번 {toll}, 결투는 평균 {now}입니다.",
                    )(toll=self.money(1), now=self.money(self.exact.mean)),
                ),
                Option(
                    Text(
                        "Duelling: it is the only way to pay nothing",
                        "결투하기. 공짜가 될 수 있는 유일한 방법입니다",
                    ),
                    Text(
                        "Weigh each cost by its chance, the double toll too.",
                        "두 배로 내는 경우까지, 각 비용에 확률을 곱해 보세요.",
                    ),
                ),
                Option(
                    Text(
                        "Neither: nothing and double cancel out", "같습니다. 공짜와 두 배가 서로 상쇄됩니다"
                    ),
                    Text(
                        "Only if you win as often as you lose.", "이길 확률과 질 확률이 같을 때만 그렇습니다."
                    ),
                ),
            ),
            Question(
                Text(
                    "Joon duels here, and wins. Was it the cheaper choice to make?",
                    "준이는 이 상황에서 결투해서 이겼습니다. 좋은 선택이었을까요?",
                ),
                Option(
                    Text(
                        "No: it was a costly choice that turned out well",
                        "아니요. 불리한 선택이었는데 운이 좋았습니다",
                    ),
                    Text(
                        "Judge a decision by what was known when it was made.",
                        "선택은 그때 알 수 있었던 것을 기준으로 판단합니다.",
                    ),
                ),
                Option(
                    Text("Yes: winning proves it", "예. 이겼으니 증명되었습니다"),
                    Text(
                        "One result proves little. What would 100 such duels cost?",
                        "한 번의 결과로는 알 수 없습니다. 100번 하면 얼마가 들까요?",
                    ),
                ),
            ),
        ]
