"""The review of a finished game: its chart, its upset, its luck, and each person's best and worst decision."""

from __future__ import annotations

from typing import Any

from oddsboard.engine.text import Text
from oddsboard.odds.figures import nearest, percent
from oddsboard.odds.review.decisions import Decision, Decisions
from oddsboard.odds.review.luck import Luck
from oddsboard.odds.review.timeline import PASSES, Point, Swing, Timeline
from oddsboard.odds.spec import OddsSpec
from oddsboard.odds.work import Work
from oddsboard.screen.odds import words
from oddsboard.screen.odds.card import card
from oddsboard.screen.odds.chart import WinChart
from oddsboard.screen.odds.dialogs import OddsDialog, progress
from oddsboard.screen.odds.luck import luck_rank
from oddsboard.screen.odds.pictures import name_of, seat_label
from oddsboard.screen.odds.shares import Shares
from oddsboard.screen.odds.words import LUCK_METER, WAITING
from oddsboard.screen.playback import Playback
from oddsboard_widgets.html import Node, button, h
from oddsboard_widgets.icons import icon

SHARE_PICTURE = Text("Share as a picture", "그림으로 공유하기")
LUCKIEST = Text("The luckiest player", "가장 운이 좋았던 사람")
WAS_LUCKIEST = Text(
    "{name} had the best dice. {gauge}: {rank}.",
    "{name}의 주사위가 가장 좋았어요. {gauge}: {rank}.",
)
DECISIONS = Text("Best and worst decisions", "가장 잘한 선택과 가장 아쉬운 선택")
BEST = Text("Best", "잘한 선택")
WORST = Text("Worst", "아쉬운 선택")
WAS_BETTER = Text(
    "“{made}” wins about {made_wins} games in 100 from there. The next best move, “{rival}”, wins {rival_wins}.",
    "‘{made}’: 100판 중 {made_wins}판쯤 이겨요. 그다음으로 좋은 수인 ‘{rival}’: {rival_wins}판쯤이에요.",
)
WAS_WORSE = Text(
    "“{made}” wins about {made_wins} games in 100 from there. “{rival}” was better: it wins {rival_wins}.",
    "‘{made}’: 100판 중 {made_wins}판쯤 이겨요. 더 좋은 수는 ‘{rival}’, {rival_wins}판쯤 이겨요.",
)
TOO_CLOSE = Text("That is too close to be sure.", "차이가 작아서 확실하지는 않아요.")
NO_MISTAKE = Text("No mistake was found.", "실수는 찾지 못했어요.")
HAD_NO_CHOICE = Text("The dice never gave this player a choice.", "선택할 일이 한 번도 없었어요.")
TRY_AGAIN = Text("Try it again from here", "여기서부터 다시 해 보기")
TRY_AGAIN_AT = Text("Try it again from here: {when}", "여기서부터 다시 해 보기: {when}")
PLAYED_METHOD = Text(
    "Sampled: the computer tried both moves many times, with the same dice, and played each game to its end.",
    "모의실험이에요. 컴퓨터가 같은 주사위로 두 수를 여러 번 두고 끝까지 해 봤어요.",
)
JUDGED_METHOD = Text(
    "Sampled: the computer tried both moves many times, with the same dice, played a few more turns, and guessed "
    "who would win.",
    "모의실험이에요. 컴퓨터가 같은 주사위로 두 수를 여러 번 두고, 몇 차례 더 해 본 뒤 누가 이길지 어림했어요.",
)
UPSET = Text("The biggest upset", "가장 큰 반전")
CAME_BACK = Text(
    "After turn {turn}, {name} would win only about {times} {times:game|games} in 100, and won this one.",
    "{turn}번째 차례가 끝났을 때 {name:은/는} 100판 중 {times}판쯤만 이길 처지였는데, 이번에 이겼어요.",
)
CAME_BACK_FROM_NOTHING = Text(
    "After turn {turn}, {name} would hardly ever win, and won this one.",
    "{turn}번째 차례가 끝났을 때 {name:은/는} 이길 가망이 거의 없었는데, 이번에 이겼어요.",
)
OTHER_SWINGS = Text("Other turning points", "다른 승부처")
NO_SWINGS = Text(
    "No moment stands out: the chances drifted little by little.",
    "두드러진 순간 없이 확률이 조금씩 움직였어요.",
)
TURN = Text("Turn {turn}", "{turn}번째 차례")
TURNS = Text("Turns {first} to {last}", "{first}~{last}번째 차례")
SWING = Text(
    "{name}'s chance to win went from {before} to {after}.",
    "{name:이/가} 이길 확률이 {before}에서 {after}로 바뀌었어요.",
)
DOOM_SWING = Text(
    "The chance that everyone loses went from {before} to {after}.",
    "모두 질 확률이 {before}에서 {after}로 바뀌었어요.",
)
WATCH = Text("Watch", "다시 보기")
WATCH_TURN = Text("Watch: {when}", "다시 보기: {when}")
LUCK_OR_CHOICE = Text("Luck or choice?", "운일까, 선택일까?")

MOST_LOG_LINES = 6
A_COMEBACK = 0.7
"""A winner came back if their chance had fallen below this share of what it was at the start."""


class ReviewDialog(OddsDialog):
    title = words.REVIEW
    wide = True

    def __init__(self, playback: Playback[Any], line: Timeline, chart: WinChart, odds: OddsSpec) -> None:
        self._playback, self._line, self._chart, self._names = playback, line, chart, playback.names
        setup, self._end = playback.setup, playback.feed.latest.known
        feeds = {
            seat: playback.feed_of(seat) for seat in range(len(self._names)) if playback.driver.knows(seat)
        }
        self._luck = Luck(odds.gauges, len(self._names))
        judge = odds.judge(self._end) if odds.has_secrets else None
        self._decisions = Decisions(setup, [feeds[seat] for seat in setup.people if seat in feeds], judge)
        self._shares = Shares(setup, list(feeds.values()), judge, chart.points)
        self._is_judged = judge is not None
        self._luckiest: Text | None = None
        self._comeback: Text | None = None
        self._swings: list[Swing] | None = None
        self._weighed: list[Node] | None = None
        self._has_chart = False

    def working(self) -> Work[None]:
        """What is quick comes first, and rough answers before sharp ones."""
        yield from self._luck.reading(self._line.feed, self._line.feed.count)
        self._luckiest = self._luckiest_player()
        yield from self._chart.sampling(1)
        self._has_chart = True
        yield from self._answering(self._decisions.weighing(), passes=2)
        yield from self._answering(self._decisions.sharpening(), passes=len(PASSES))
        yield from self._shares.working()

    def _answering(self, weighing: Work[None], passes: int) -> Work[None]:
        yield from weighing
        self._weighed = [self._person(seat, own) for seat, own in self._decisions.of.items()]
        yield from self._chart.sampling(passes)
        self._comeback = yield from self._lowest_point()
        self._swings = yield from self._line.turning_points(self._chart.points, PASSES[passes - 1])

    def content(self) -> Any:
        share = button([icon("share"), SHARE_PICTURE], "share_review", disabled=not self._has_chart)
        luck = self._luckiest and (h("p", self._luckiest), button([icon("die"), LUCK_METER], "odds", "luck"))
        decisions = [progress(WAITING)] if self._weighed is None else self._weighed
        method = JUDGED_METHOD if self._is_judged else PLAYED_METHOD
        sections = {
            LUCKIEST: luck,
            DECISIONS: decisions and (decisions, h("p", h("small", method))),
            UPSET: self._upset(),
        }
        return (
            h("div", h("p", h("b", self._outcome)), share, class_="review-head"),
            self._chart.draw(),
            (h("section", h("h3", title), part, class_="stack") for title, part in sections.items() if part),
            h("details", h("summary", LUCK_OR_CHOICE), h("div", self._shares.draw(), class_="stack")),
        )

    def picture(self, language: str) -> str:
        """The review on one card, as the text of an SVG file."""
        lines = [line for line in (self._comeback, self._luckiest) if line]
        return card(self._playback.wording.title, self._outcome, self._chart, self._names, lines, language)

    @property
    def _outcome(self) -> Text:
        return self._playback.wording.prompt(self._playback.feed.latest, self._end)

    def _luckiest_player(self) -> Text | None:
        if (found := self._luck.luckiest()) is None:
            return None
        gauge, seat, reading = found
        rank = luck_rank(reading.rank(gauge))
        return WAS_LUCKIEST(name=self._names[seat], gauge=gauge.title, rank=rank)

    # The upset

    def _lowest_point(self) -> Work[Text | None]:
        """The lowest of many sampled points is too low, so the one that is picked is sampled afresh."""
        if self._end.result is None or not self._end.result.winners:
            return None
        seat, points = self._end.result.winners[0], self._chart.points
        lowest = min(points, key=lambda point: point.chances.of(seat).value)
        fresh = lowest.chances.afresh()
        yield from fresh.sampling(max(lowest.chances.samples, 1))
        chance = fresh.of(seat).value
        if chance >= A_COMEBACK * points[0].chances.of(seat).value:
            return None
        times = nearest(100 * chance)
        sentence = CAME_BACK if times else CAME_BACK_FROM_NOTHING
        return sentence(name=self._names[seat], turn=lowest.turns, times=times)

    def _upset(self) -> Any:
        if self._swings is None:
            return progress(WAITING)
        comeback = self._comeback and h("p", self._comeback)
        if not self._swings:
            return comeback, h("p", NO_SWINGS)
        largest, *others = sorted(self._swings, key=lambda swing: -abs(swing.size))
        more = others and h(
            "details", h("summary", OTHER_SWINGS), h("ol", map(self._swing, others), class_="swings")
        )
        return comeback, h("ol", self._swing(largest), class_="swings"), more

    def _swing(self, swing: Swing) -> Node:
        when = _turns(swing.before, swing.after)
        before, after = (percent(chance.value, 0) for chance in swing.ends)
        change = DOOM_SWING if swing.seat is None else SWING
        steps = range(swing.before.count + 1, swing.after.count + 1)
        told = [line.text for line in self._playback.log if line.text and line.step.number in steps]
        in_one_turn = swing.after.turns - swing.before.turns == 1
        return h(
            "li",
            h(
                "p",
                h("b", when),
                " ",
                change(name=name_of(swing.seat, self._names), before=before, after=after),
            ),
            in_one_turn and h("p", h("small", [(line, " ") for line in told[-MOST_LOG_LINES:]])),
            button(
                [icon("play"), WATCH],
                "watch",
                swing.before.count,
                aria_label=WATCH_TURN(when=when),
            ),
            class_="card stack",
        )

    # Decisions

    def _person(self, seat: int, decisions: list[Decision]) -> Node:
        """`decisions` has the worst first."""
        best = decisions[-1] if decisions and decisions[-1].lead.value >= 0 else None
        worst = decisions[0] if decisions and decisions[0].lead.value < 0 else None
        nothing = NO_MISTAKE if decisions else HAD_NO_CHOICE
        return h(
            "div",
            h("h4", seat_label(seat, self._names)),
            best and self._decision(best, BEST, WAS_BETTER),
            self._decision(worst, WORST, WAS_WORSE) if worst else h("p", nothing),
            class_="card stack decisions",
        )

    def _decision(self, decision: Decision, label: Text, sentence: Text) -> Node:
        known, wording = decision.before.known, self._playback.wording
        made, rival = (nearest(100 * decision.chance(action)) for action in (decision.made, decision.rival))
        when = TURN(turn=known.turns + 1)
        said = sentence(
            made=wording.move(known, decision.made),
            rival=wording.move(known, decision.rival),
            made_wins=made,
            rival_wins=rival,
        )
        again = self._playback.may_fork and button(
            [icon("undo"), TRY_AGAIN],
            "play_from",
            decision.before.count,
            aria_label=TRY_AGAIN_AT(when=when),
        )
        close = not decision.is_clear and (" ", TOO_CLOSE)
        return h("div", h("p", h("b", label, " · ", when), h("br"), said, close), again)


def _turns(before: Point, after: Point) -> Text:
    first, last = before.turns + 1, after.turns
    return TURN(turn=last) if first == last else TURNS(first=first, last=last)
