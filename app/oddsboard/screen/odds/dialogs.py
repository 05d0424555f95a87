"""The dialogs that the odds open: the reason behind a figure, and the hint."""

from __future__ import annotations

from math import inf
from typing import Any

from oddsboard.engine.text import Text
from oddsboard.expert import hint_of
from oddsboard.odds.work import Work
from oddsboard.screen.odds import words
from oddsboard.screen.odds.explanation import Fact
from oddsboard.screen.odds.pictures import tag
from oddsboard.screen.odds.views import Views, figure
from oddsboard.screen.odds.wins import LiveWins
from oddsboard.screen.playback import Playback
from oddsboard.screen.words import CLOSE
from oddsboard_widgets.bars import bars
from oddsboard_widgets.controls import dialog
from oddsboard_widgets.data import Chance
from oddsboard_widgets.figures import fixed, percent
from oddsboard_widgets.html import Node, button, h
from oddsboard_widgets.pieces import named

NOT_COUNTED = Text(
    "This game can go too many ways to count them all. {how} Such a figure is always a little off: its interval "
    "holds the true chance about 19 times in 20.",
    "이 게임은 벌어질 수 있는 일이 너무 많아 다 셀 수 없어요. {how} 이런 값에는 늘 오차가 조금 있고, 구간은 스무 번에 "
    "열아홉 번쯤 진짜 확률을 담고 있어요.",
)
JUDGED = Text(
    "So a judge, which learnt it by playing itself, looked at this position and at {samples:,} short lines of play.",
    "그래서 혼자 두면서 게임을 배운 심판이 지금 상황과, 여기서 짧게 둬 본 수순 {samples:,}개를 보고 어림했어요.",
)
PLAYED = Text(
    "So the computer played it to the end {samples:,} times from here, and counted who won.",
    "그래서 컴퓨터가 여기서부터 끝까지 {samples:,}판을 해 보고 누가 이겼는지 세었어요.",
)
SOLVED_HELP = Text(
    "This game is small enough to follow every way that it can go, through {states:,} positions, so these "
    "chances are exact. On average it lasts {turns} more turns.",
    "이 게임은 작아서 상태 {states:,}개를 거치는 모든 경우를 따라갈 수 있으므로 이 확률은 정확한 값이에요. "
    "평균 {turns}차례 뒤에 끝나요.",
)
FAIR = Text(
    "It never sees this game's coming dice. A shared win counts for each winner.",
    "이 게임에서 앞으로 나올 주사위는 보지 않아요. 공동 승리는 이긴 사람 모두의 승리로 쳐요.",
)
THINKING = Text("The expert is trying each choice…", "고수가 하나씩 따져 보고 있어요…")
HINT_IS_SECRET = Text(
    "The hint uses {name}'s secret cards. Everyone else, look away.",
    "힌트에는 {name}의 비밀 카드가 쓰여요. 다른 사람은 잠시 눈을 돌려 주세요.",
)
SHOW_HINT = Text("Show the hint", "힌트 보기")
TAKE_HINT = Text("Play that", "그대로 하기")

MOST_COMPARED = 5


class OddsDialog:
    """A dialog, and the work that fills it in. Closing it drops the work."""

    title: Any
    wide = False

    def working(self) -> Work[None]:
        yield

    def turn_to(self, *place: Any) -> bool:
        """Show another of its parts, if it has parts."""
        return False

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
    def __init__(self, wins: LiveWins, views: Views) -> None:
        self.title, self._wins, self._views = wins.heading, wins, views

    def content(self) -> Any:
        if (outlook := self._wins.shown) is None:
            return progress(words.WAITING)
        rows = []
        for name, chance in self._wins.chances().items():
            closer = chance.figure if outlook.has_payoffs else percent(outlook.of(chance.seat).value)
            rows.append((named(chance.seat, name), chance._replace(figure=closer)))
        method = (JUDGED if outlook.judged else PLAYED)(samples=outlook.samples)
        how = None if outlook.exact else NOT_COUNTED(how=method)
        if solution := outlook.solution:
            how = SOLVED_HELP(states=solution.states, turns=fixed(solution.mean_turns or inf))
        knowledge = self._views.knowledge(outlook)
        return (
            h("p", h("span", self._wins.basis, class_="tag"), " ", knowledge),
            bars(rows, longest=1),
            how and h("p", how),
            h("p", FAIR, ((" ", note) for note in outlook.assumes), class_="muted"),
        )


class HintDialog(OddsDialog):
    """The best move and why, the figures of the next best, and a button to take it.

    warn: other people are looking, and the hint would give the player's secret cards away.
    """

    title = words.HINT

    def __init__(self, playback: Playback[Any], views: Views, warn: bool) -> None:
        self._playback, self._views, self._warn, self._steps = playback, views, warn, playback.count
        self._outlook = views.of(playback.now.actor).at(playback.count)
        self._is_weighed = False

    def working(self) -> Work[None]:
        if not self._warn:
            yield from self._views.choosing(self._outlook)
            self._is_weighed = True

    def content(self) -> Any:
        outlook, choices = self._outlook, self._outlook.choices
        if self._warn:
            show = button(SHOW_HINT, "odds", "hint", "anyway", class_="primary", key="show")
            return h("p", HINT_IS_SECRET(name=self._playback.names[outlook.update.actor])), show
        hint = hint_of(outlook) if self._is_weighed and choices else None
        # A live region of the dialog's own, so that a private hint goes when that closes.
        advice = h("p", hint and hint.reason, role="status", key="advice")
        if hint is None:
            return advice, progress(THINKING)
        ranked = sorted(choices, key=lambda action: (action != hint.action, -float(choices[action])))
        say, rows = self._playback.wording.move, []
        for action in ranked[:MOST_COMPARED]:  # they share most of their error, so intervals would mislead
            worth = choices[action]
            rows.append(
                (say(outlook.known, action), Chance(float(worth), figure(worth, outlook.has_payoffs)))
            )
        take = button(TAKE_HINT, "take_hint", self._steps, hint.action.token, class_="primary", key="take")
        return advice, bars(rows, self._views.knowledge(outlook)), take
