"""The complement, and "at least once"."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from random import Random
from typing import Any, ClassVar

from oddsboard.classroom.figures import Figure, Label, Leaf, Tree, power, ratio
from oddsboard.classroom.lesson import Lesson, Option, Question
from oddsboard.classroom.lessons.shared import searches
from oddsboard.classroom.tasks import Follow, Mark, Stack, Task
from oddsboard.classroom.words import EIGHT_SIDED_DIE
from oddsboard.engine.text import Text
from oddsboard.game import Game
from oddsboard.jumanji import odds
from oddsboard.jumanji.state import JumanjiState
from oddsboard.odds import Distribution
from oddsboard_widgets.figures import in_full
from oddsboard_widgets.html import Node

FOUND, NEVER = Text("Found", "찾음"), Text("Never", "못 찾음")


class Search(Lesson):
    name, number = "search", 3
    title = Text("Will I find it in time?", "시간 안에 찾을 수 있을까?")
    idea = Text("The complement, “at least once”", "여사건, ‘적어도 한 번’")
    tiles = "× × × ✓!"
    game_name, needs = "jumanji", EIGHT_SIDED_DIE
    standards = "HSS-CP.A.1", "12확통02-03"
    misconception = Text(
        "Chances add up, so enough throws make it certain.",
        "확률은 더하면 되니, 여러 번 던져 합이 1이 되면 반드시 나온다.",
    )
    hits_label = Text("Items found", "아이템을 찾은 횟수")
    outcome_label = Text("Found on throw", "몇 번째에 찾았나")
    knobs = ("rolls", "joker")
    stands_on = (3,)
    own_rules: ClassVar[Mapping[str, Any]] = {"rolls": 4}

    def game(self) -> Game:
        return self.jumanji(2, "Roll", 3, 0)

    def outcome(self, state: JumanjiState, throws: Sequence[int]) -> int | None:
        return throws[0] if throws else None

    def score(self, outcome: int) -> int:
        return int(outcome > 0)

    def chances(self) -> Distribution[int]:
        return odds.first_find(self.start)

    def within(self, rolls: int) -> Fraction:
        return Search({**self.rules, "rolls": rolls}).value()

    def label(self, outcome: int) -> Label:
        return outcome or NEVER

    def buttons(self) -> Mapping[int, Label]:
        return {throw: self.label(throw) for throw in sorted(self.exact, key=lambda throw: not throw)}

    def pieces(self, throw: int, rng: Random) -> list[Node]:
        return searches.adventure_dice(self.start, throw, rng)

    def prompt(self, state: JumanjiState, taps: Sequence[int]) -> Text:
        return Text("On which throw did you find it?", "몇 번째에 찾았나요?")

    def story(self) -> Text:
        return Text(
            "Your friend is in trouble, and only the rope can help. {die} The sand is running: you have time "
            "for {rolls} {rolls:throw|throws}, and one find is enough.",
            "친구가 위험에 빠졌고, 밧줄이 있어야 구할 수 있습니다. {die} 모래가 다 떨어지기 전에 "
            "{rolls}번 던질 수 있고, 한 번만 찾으면 됩니다.",
        )(die=searches.ADVENTURE_DIE[self.start.table.edition.joker], rolls=max(self.exact))

    def question(self) -> Text:
        return Text(
            "Out of 100 searches, how many will find the rope in time?",
            "100번 도전하면 그중 몇 번이나 시간 안에 밧줄을 찾을까요?",
        )

    def how_to_roll(self) -> Text:
        return Text(
            "{faces} Throw until you find it, {rolls} {rolls:time|times} at most. That is one trial.",
            "{faces} 찾을 때까지 던지되 {rolls}번을 넘기지 마세요. 여기까지가 한 번의 시행입니다.",
        )(faces=searches.FINDING_FACES[self.start.table.edition.joker], rolls=max(self.exact))

    def picture(self) -> Tree:
        throws = [throw for throw in self.exact if throw]
        return Tree(
            Text("A search, throw by throw.", "던지는 순서대로 그린 수형도입니다."),
            [Text("Throw {n}", "{n}번째")(n=throw) for throw in throws],
            [*(Leaf(FOUND, self.exact[n], True, n) for n in throws), Leaf(NEVER, self.exact[0], place=0)],
            Text("miss", "못 찾음"),
        )

    def explanation(self) -> list[Text | Figure | Task]:
        throws, hit, never = [throw for throw in self.exact if throw], self.exact[1], self.exact[0]
        return [
            Text(
                "Each throw finds the rope with chance {hit}. But you throw again only after a miss, so each "
                "later throw works on fewer searches.",
                "한 번 던져 밧줄을 찾을 확률은 {hit}입니다. 하지만 못 찾았을 때만 다시 던지므로, "
                "뒤로 갈수록 남아 있는 도전의 수가 줄어듭니다.",
            )(hit=hit),
            self.picture(),
            Follow(
                Text(
                    "Follow {whole:,} searches: tap each branch's box, from the left.",
                    "도전 {whole:,}번을 따라가 봅시다. 가지 끝의 칸을 왼쪽부터 누르세요.",
                )(whole=self.picture().whole)
            ),
            Mark(
                Text("Tap every way in which a search can fail.", "찾기에 실패하는 경우를 모두 누르세요."),
                Text("Ways to fail", "실패하는 경우"),
                lambda spot: not spot.marked,
            ),
            Text(
                "You could add up all the ways to succeed. But there is just one way to fail: to miss every "
                "time. That is {misses}, a chance of {never}.",
                "성공하는 경우를 모두 더해도 됩니다. 그런데 실패하는 경우는 매번 못 찾는 것 하나뿐입니다. "
                "그 확률은 {misses} = {never}입니다.",
            )(misses=power(1 - hit, len(throws)), never=ratio(never)),
            Stack(
                Text("Stack all the finds", "찾은 경우를 모두 쌓기"),
                {
                    Text("At least once", "적어도 한 번"): lambda spot: spot.marked,
                    NEVER: lambda spot: not spot.marked,
                },
            ),
            Text(
                "“At least once” is the complement of “never”, so its chance is 1 − {never}, which is {found}.",
                "‘적어도 한 번 찾는다’는 ‘한 번도 못 찾는다’의 여사건이므로, 확률은 1 − {never}, 곧 {found}입니다.",
            )(never=ratio(never), found=in_full(self.value())),
        ]

    def questions(self) -> list[Question]:
        hit = self.exact[1]
        enough = hit.denominator
        return [
            Question(
                Text(
                    "Mina says: “{n} throws at {hit} each make 1, so with {n} throws I cannot fail.” Is she right?",
                    "미나는 “확률이 {hit}인 것을 {n}번 하면 합이 1이니까 반드시 찾아.”라고 합니다. 맞는 말일까요?",
                )(n=enough, hit=hit),
                Option(
                    Text("No: she can miss every time", "아니요. 매번 못 찾을 수도 있습니다"),
                    Text(
                        "Her chance is {chance}. Adding counts a search twice if two throws would find it.",
                        "찾을 확률은 {chance}입니다. 그냥 더하면 두 번 이상 나오는 경우를 거듭 세게 됩니다.",
                    )(chance=in_full(self.within(enough))),
                ),
                Option(
                    Text("Yes: the chances add up", "예. 확률을 더하면 됩니다"),
                    Text(
                        "Then one more throw would give more than 100%. "
                        "Only events that cannot happen together add up.",
                        "그렇다면 한 번 더 던질 때 100%를 넘습니다. "
                        "동시에 일어날 수 없는 사건의 확률만 더할 수 있습니다.",
                    ),
                ),
                Option(
                    Text("No: more throws do not help", "아니요. 여러 번 던져도 소용없습니다"),
                    Text(
                        "Each throw is another try, so the chance grows. It just never reaches 1.",
                        "던질 때마다 기회가 생기므로 확률은 커집니다. 다만 1이 되지는 않습니다.",
                    ),
                ),
            ),
            Question(
                Text(
                    "What is the opposite of “at least one throw finds it”?",
                    "‘적어도 한 번 찾는다’의 여사건은 무엇일까요?",
                ),
                Option(
                    Text("No throw finds it", "한 번도 못 찾는다"),
                    Text(
                        "Exactly one of the two always happens, so their chances add up to 1.",
                        "둘 중 꼭 하나만 일어나므로, 두 확률의 합은 1입니다.",
                    ),
                ),
                Option(
                    Text("At least one throw misses", "적어도 한 번 못 찾는다"),
                    Text(
                        "A miss and then a find would fit both.",
                        "한 번 못 찾고 다음에 찾으면 두 사건이 함께 일어납니다.",
                    ),
                ),
                Option(
                    Text("Every throw finds it", "매번 찾는다"),
                    Text(
                        "That is one of the ways to find it at least once.",
                        "그것도 ‘적어도 한 번’에 들어갑니다.",
                    ),
                ),
            ),
            Question(
                Text(
                    "There is time for only 2 throws. What is your chance?",
                    "2번만 던질 수 있다면 찾을 확률은 얼마일까요?",
                ),
                Option(
                    str(self.within(2)),
                    Text("1 − {miss} × {miss} = {chance}.", "1 − {miss} × {miss} = {chance}입니다.")(
                        miss=1 - hit, chance=self.within(2)
                    ),
                ),
                Option(
                    str(2 * hit),
                    Text(
                        "That counts a double find twice. Work out the chance of two misses first.",
                        "두 번 다 나오는 경우를 두 번 센 값입니다. 두 번 다 못 찾을 확률부터 구하세요.",
                    ),
                ),
                Option(
                    str(hit * hit),
                    Text(
                        "That is the chance that both throws find it. One is enough.",
                        "두 번 모두 찾을 확률입니다. 한 번만 찾아도 됩니다.",
                    ),
                ),
            ),
        ]
