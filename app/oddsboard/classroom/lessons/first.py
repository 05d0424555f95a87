"""Sampling and intervals: test the claim that the seats have equal shares."""

from collections.abc import Sequence
from functools import cached_property

from oddsboard.classroom.figures import Figure, Label, Leaf, Piles, Sums, Tree
from oddsboard.classroom.lesson import Lesson, Option, Question
from oddsboard.classroom.tally import TrialTally
from oddsboard.classroom.tasks import Resample, Task
from oddsboard.classroom.words import EIGHT_SIDED_DIE
from oddsboard.engine.text import Text
from oddsboard.game import Game
from oddsboard.jumanji import odds
from oddsboard.jumanji.state import JumanjiState
from oddsboard.odds import Distribution
from oddsboard.odds.exact.solver import Solution, solving
from oddsboard.odds.work import finish
from oddsboard_widgets.figures import in_full, nearest, percent

SMALL_BOARD = {"size": 5, "route": "EESS", "spaces": "FFF"}
GAMES = (100, 1000, 10_000)
PLAYERS = Text("First player", "먼저 하는 사람"), Text("Second player", "나중에 하는 사람")


class First(Lesson):
    name, number = "first", 8
    title = Text("Is going first fair?", "먼저 하면 유리할까?")
    idea = Text("Sampling, intervals", "표본조사, 신뢰구간")
    tiles = "1! 2 1! 2"
    game_name, needs = "jumanji", EIGHT_SIDED_DIE
    standards = "HSS-MD.B.6-7", "12확통03-05, 07"
    misconception = Text(
        "Whoever won more of our games has the advantage; if it is close, the game is fair.",
        "우리 판에서 더 많이 이긴 쪽이 유리한 것이고, 비슷하면 공정한 것이다.",
    )
    hits_label = Text("First player's wins", "먼저 한 사람이 이긴 횟수")
    outcome_label = Text("Winner", "이긴 사람")
    hand_trials = 8
    claim_label = Text("Equal shares", "승률이 같다면")

    def game(self) -> Game:
        return self.jumanji(2, edition=SMALL_BOARD)

    def sequel(self) -> Game:
        return self.jumanji(4)

    @cached_property
    def solution(self) -> Solution:
        return finish(solving(self.start, odds.GameLens(self.start.table.edition), most_states=40))

    def outcome(self, state: JumanjiState, throws: Sequence[int]) -> int | None:
        return state.result.winners[0] if state.result else None

    def score(self, outcome: int) -> int:
        return int(outcome == 0)

    def chances(self) -> Distribution[int]:
        return Distribution(dict(enumerate(self.solution.wins)))

    def claimed(self) -> Distribution[int]:
        return Distribution.uniform(range(len(PLAYERS)))

    def label(self, outcome: int) -> Label:
        return PLAYERS[outcome]

    def prompt(self, state: JumanjiState, taps: Sequence[int]) -> Text:
        if state.phase in odds.CURSED:
            return Text(
                "Curse! {who} rolls for a 5 or an 8.", "저주! {who:이/가} 굴립니다. 5나 8이면 풀립니다."
            )(who=PLAYERS[state.actor])
        return Text(
            "{who} rolls, and needs exactly {n}.", "{who:이/가} 굴립니다. 딱 {n:이/가} 나오면 이깁니다."
        )(who=PLAYERS[state.actor], n=state.steps_left(state.actor))

    def story(self) -> Text:
        return Text(
            "Two friends play on a tiny board. The centre is 4 steps away and needs an exact count, and the "
            "three spaces between are all cursed. The one who always starts says: “It makes no difference. "
            "We each win half.”",
            "두 친구가 아주 작은 게임판에서 겨룹니다. 가운데까지는 4칸이고 수가 딱 맞아야 들어가며, "
            "그 사이 세 칸은 모두 저주 칸입니다. "
            "늘 먼저 하는 친구가 말합니다. “순서는 상관없어. 어차피 반반이야.”",
        )

    def question(self) -> Text:
        return Text(
            "Out of 100 games, how many will the first player win?",
            "100판을 하면 먼저 하는 사람이 몇 판이나 이길까요?",
        )

    def how_to_roll(self) -> Text:
        return Text(
            "Take turns with an eight-sided die, on a track of 4 steps each. With too high a roll you stay. If "
            "you are then between start and centre, your rival rolls until a 5 or an 8, and each miss moves "
            "you back one, as far as the start. One game is one trial.",
            "각자 4칸짜리 길에서 8면 주사위를 번갈아 굴립니다. 수가 너무 크면 제자리입니다. "
            "굴린 뒤 출발 칸과 가운데 사이에 있으면 "
            "상대가 5나 8이 나올 때까지 굴리고, 실패할 때마다 출발 칸까지 "
            "한 칸씩 물러납니다. 한 판이 한 번의 시행입니다.",
        )

    def typical(self, games: int) -> tuple[int, float, float]:
        """The wins to expect in so many games, and the ends of their interval."""
        wins = nearest(games * self.value())
        low, high = TrialTally(games, wins).interval or (0, 1)
        return wins, low, high

    def picture(self) -> Piles:
        return Piles(beside_board=True)

    def explanation(self) -> list[Text | Figure | Task]:
        ends = self.solution.lengths(2)
        wins = Text("Wins", "승리")
        tree = Tree(
            Text("One round.", "한 바퀴를 그린 수형도입니다."),
            PLAYERS,
            [Leaf(wins, ends[1], True), Leaf(wins, ends[2]), Leaf(Text("Next round", "다음 바퀴"), ends[3])],
            Text("misses", "못 들어감"),
        )
        samples = {games: self.typical(games) for games in GAMES}
        return [
            Text(
                "This board is small enough to solve. Wherever you stand, just one face takes you to the centre. "
                "But the second player rolls only if the first has missed.",
                "이 게임판은 작아서 정확히 풀 수 있습니다. 어느 칸에 있든 가운데로 들어가는 눈은 하나뿐입니다. "
                "그런데 나중에 하는 사람은 앞사람이 못 들어갔을 때만 굴립니다.",
            ),
            tree,
            Text(
                "Every round splits its wins {first} to {second}, so the first player's chance is {chance}. "
                "An edge so small hides in a small sample.",
                "어느 바퀴에서나 승리가 {first} 대 {second:으로/로} 나뉘므로, "
                "먼저 하는 사람이 이길 확률은 {chance}입니다. "
                "이렇게 작은 차이는 작은 표본에서는 드러나지 않습니다.",
            )(first=ends[1] * tree.whole, second=ends[2] * tree.whole, chance=in_full(self.value())),
            Sums(
                Text(
                    "The 95% interval is share ± 1.96 × √(share × (1 − share) ÷ games)",
                    "95% 신뢰구간: 표본비율 ± 1.96 × √(표본비율 × (1 − 표본비율) ÷ 판 수)",
                ),
                [Text("Wins / games", "이긴 판 / 전체"), Text("95% interval", "95% 신뢰구간")],
                {
                    f"{won:,}/{games:,}": [f"{percent(low)} – {percent(high)}"]
                    for games, (won, low, high) in samples.items()
                },
                worked=0,
                own_rows=[Text("Yours, of {games:,}", "{games:,}판 중 우리 결과")(games=n) for n in samples],
            ),
            Resample(
                Text(
                    "Each line is one sample's interval. How many games does it take to rule out 50%?",
                    "선 하나가 표본 하나의 신뢰구간입니다. 몇 판을 해야 50%가 구간 밖에 놓일까요?",
                ),
                Text("Rules out 50%", "50%가 구간 밖"),
                lambda tally: (ends := tally.interval) and not ends[0] <= 0.5 <= ends[1],
                self.value(),
                GAMES,
                intervals=True,
            ),
            Text(
                "An interval holds the shares that fit the sample. Once 50% lies outside it, equal shares are "
                "hard to believe. About 1 interval in 20 misses the true value.",
                "신뢰구간은 표본에 비추어 참값이 있을 만한 범위입니다. "
                "50%가 그 밖에 있으면 승률이 같다는 주장은 믿기 어렵습니다. "
                "다만 이런 구간 20개 중 1개쯤은 참값을 포함하지 않습니다.",
            ),
        ]

    def questions(self) -> list[Question]:
        small, large = (high - low for _, low, high in map(self.typical, (100, 10_000)))
        seven_or_more = self.totals(self.claimed(), 10).chance(lambda wins: wins >= 7)
        return [
            Question(
                Text(
                    "The first player wins 7 of 10 games. Does that show an advantage?",
                    "먼저 한 사람이 10판 중 7판을 이겼습니다. 먼저 하면 유리하다는 증거일까요?",
                ),
                Option(
                    Text("No: a fair game often does that", "아니요. 공정한 게임에서도 흔한 일입니다"),
                    Text(
                        "With equal shares, 7 wins or more have a chance of {chance}.",
                        "승률이 같아도 7판 이상 이길 확률이 {chance}나 됩니다.",
                    )(chance=percent(seven_or_more)),
                ),
                Option(
                    Text("Yes: the chance is 70%", "예. 이길 확률이 70%입니다"),
                    Text(
                        "70% is this sample's share. Another ten games would give another.",
                        "70%는 이 표본의 비율일 뿐입니다. 열 판을 다시 하면 다른 값이 나옵니다.",
                    ),
                ),
            ),
            Question(
                Text(
                    "After 100 games, 50% is inside your interval. What follows?",
                    "100판을 했더니 50%가 신뢰구간 안에 있습니다. 무엇을 알 수 있나요?",
                ),
                Option(
                    Text("It may be fair, or a little unfair", "공정할 수도, 조금 불공정할 수도 있습니다"),
                    Text(
                        "Every share in the interval fits the sample. A test can fail to see a small edge.",
                        "구간 안의 비율은 어느 것이든 참값일 수 있습니다. 작은 차이는 찾아내지 못할 수 있습니다.",
                    ),
                ),
                Option(
                    Text("The game is proved fair", "공정하다는 것이 증명되었습니다"),
                    Text("Is 53% inside the interval too?", "53%도 그 구간 안에 있지 않나요?"),
                ),
                Option(
                    Text("The simulation is wrong", "모의실험이 잘못되었습니다"),
                    Text(
                        "Nothing is wrong. The sample is just small.",
                        "잘못된 것은 없습니다. 표본이 작을 뿐입니다.",
                    ),
                ),
            ),
            Question(
                Text(
                    "You play 100 times as many games. What happens to the interval?",
                    "판 수를 100배로 늘리면 신뢰구간은 어떻게 될까요?",
                ),
                Option(
                    Text("It is about {n} times narrower", "폭이 약 {n}분의 1이 됩니다")(
                        n=nearest(small / large)
                    ),
                    Text(
                        "Its width shrinks with the square root of the sample size.",
                        "폭은 표본 크기의 제곱근에 반비례합니다.",
                    ),
                ),
                Option(
                    Text("It is 100 times narrower", "폭이 100분의 1이 됩니다"),
                    Text(
                        "Precision costs more than that. Look at the square root.",
                        "정밀도는 그렇게 쉽게 높아지지 않습니다. 식의 제곱근을 보세요.",
                    ),
                ),
                Option(
                    Text("It stays as wide: it is always 95%", "언제나 95%이므로 폭은 그대로입니다"),
                    Text(
                        "95% is how often such intervals hold the truth, not their width.",
                        "95%는 이런 구간이 참값을 포함하는 비율이지, 구간의 폭이 아닙니다.",
                    ),
                ),
            ),
        ]
