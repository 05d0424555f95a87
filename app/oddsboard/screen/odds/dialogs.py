"""The dialogs that the odds open: the reason behind a figure, and the hint."""

from __future__ import annotations

from collections.abc import Sequence
from math import inf
from typing import Any

from oddsboard.engine.text import Text
from oddsboard.expert import Hint, hint_of
from oddsboard.odds.estimate import Estimate
from oddsboard.odds.figures import fixed, percent
from oddsboard.odds.outlook import Outlook
from oddsboard.odds.sampled.sampling import Chances
from oddsboard.odds.work import Work
from oddsboard.screen.odds import words
from oddsboard.screen.odds.explanation import Fact
from oddsboard.screen.odds.pictures import interval, seat_label, tag
from oddsboard.screen.playback import Playback
from oddsboard.screen.words import CLOSE
from oddsboard_widgets.controls import dialog, table
from oddsboard_widgets.html import Node, button, h

INTERVAL = Text("95% interval", "95% 구간")
SAMPLED_HELP = Text(
    "There are too many ways for this game to go to count them all. So the computer played it to the end "
    "{samples:,} times from here, with dice of its own, and counted who won.",
    "이 게임은 앞으로 벌어질 수 있는 일이 너무 많아 다 셀 수 없어요. 그래서 컴퓨터가 따로 주사위를 굴려 "
    "여기서부터 끝까지 {samples:,}판을 해 보고 누가 이겼는지 세었어요.",
)
INTERVAL_HELP = Text(
    "Such a count is always a little off. The interval holds the true chance about 19 times in 20, "
    "and it narrows as more games are played.",
    "이렇게 센 값에는 늘 오차가 조금 있어요. 구간은 스무 번에 열아홉 번쯤 진짜 확률을 담고 있고, "
    "판 수가 늘수록 좁아져요.",
)
SOLVED_HELP = Text(
    "This game is small enough to follow every way that it can go, through {states:,} positions, so these "
    "chances are exact. On average it lasts {turns} more turns.",
    "이 게임은 작아서 상태 {states:,}개를 거치는 모든 경우를 따라갈 수 있으므로 이 확률은 정확한 값이에요. "
    "평균 {turns}차례 뒤에 끝나요.",
)
STAND_INS = Text(
    "It uses only what everyone can see, and never this game's coming dice. It assumes that everyone plays on like "
    "a steady computer player, but that an easy one still picks at random. A shared win counts for each winner.",
    "모두가 볼 수 있는 정보만 쓰고, 이 게임에서 앞으로 나올 주사위는 보지 않아요. 쉬움 수준의 컴퓨터를 빼고는 "
    "모두 보통 수준의 컴퓨터처럼 둔다고 가정해요. 공동 승리는 이긴 사람 모두의 승리로 쳐요.",
)
THINKING = Text("The expert is trying each choice…", "고수가 하나씩 따져 보고 있어요…")
HINT_IS_SECRET = Text(
    "The hint uses {name}'s secret cards. Everyone else, look away.",
    "힌트에는 {name}의 비밀 카드가 쓰여요. 다른 사람은 잠시 눈을 돌려 주세요.",
)
SHOW_HINT = Text("Show the hint", "힌트 보기")
TAKE_HINT = Text("Play that", "그대로 하기")


class OddsDialog:
    """A dialog, and the work that fills it in. Closing it drops the work."""

    title: Text
    wide = False

    def working(self) -> Work[None]:
        yield

    def content(self) -> Any:
        raise NotImplementedError

    def dialog(self) -> Node:
        classes = "odds-sheet wide" if self.wide else "odds-sheet"
        return dialog(self.title, self.content(), close=(CLOSE, "close_odds"), key="odds", class_=classes)


def progress(label: Text, done: float | None = None) -> Node:
    return h("div", h("small", label), h("progress", value=done, aria_label=label), key="progress")


class WhyDialog(OddsDialog):
    def __init__(self, fact: Fact, assumes: Text | None) -> None:
        self.title = fact.label
        figure = h("p", h("b", fact.figure), tag(fact.samples), class_="headline")
        self._content = figure, fact.why(), assumes and h("p", assumes, class_="muted")

    def content(self) -> Any:
        return self._content


class WinsDialog(OddsDialog):
    title = words.WIN_CHANCES

    def __init__(self, names: Sequence[Text], chances: Chances, outcomes: Sequence[int | None]) -> None:
        self.names, self.chances, self.outcomes = names, chances, outcomes

    def content(self) -> Any:
        chances, rows = self.chances, []
        for seat in self.outcomes:
            chance = chances.of(seat)
            sampled: tuple[Any, ...] = () if chances.exact else ("0", h("small", words.EXACT))
            if isinstance(chance, Estimate):
                sampled = f"{chance.count:,}", h("small", interval(chance))
            rows.append((seat_label(seat, self.names), percent(chance.value), *sampled))
        if solution := chances.solution:
            how = [SOLVED_HELP(states=solution.states, turns=fixed(solution.mean_turns or inf))]
        else:
            how = [SAMPLED_HELP(samples=chances.samples), INTERVAL_HELP]
        columns = (words.WHO, words.CHANCE, *(() if chances.exact else (words.GAMES, INTERVAL)))
        return (
            (h("p", sentence) for sentence in how),
            table(words.WIN_CHANCES, columns, rows),
            h("p", STAND_INS, " ", chances.assumes, class_="muted"),
        )


class HintDialog(OddsDialog):
    """The expert's advice, and a button to take it.

    warn: other people are looking, and the hint would give the player's secret cards away.
    """

    title = words.HINT

    def __init__(self, playback: Playback[Any], warn: bool) -> None:
        self.playback, self.warn = playback, warn
        self.steps = playback.count
        self.hint: Hint | None = None

    def working(self) -> Work[None]:
        if not self.warn:
            feed = self.playback.feed_of(self.playback.now.actor)
            outlook = Outlook(feed, feed.count)
            yield from outlook.choosing()
            self.hint = hint_of(outlook)

    def content(self) -> Any:
        if self.warn:
            name = self.playback.names[self.playback.now.actor]
            show = button(SHOW_HINT, "odds", "hint", "anyway", class_="primary", key="show")
            return h("p", HINT_IS_SECRET(name=name)), show
        # A live region of the dialog's own, so that a private hint goes when that closes.
        advice = h("p", self.hint and self.hint.reason, role="status", key="advice")
        if self.hint is None:
            return advice, progress(THINKING)
        take = button(
            TAKE_HINT, "take_hint", self.steps, self.hint.action.token, class_="primary", key="take"
        )
        return advice, take
