"""The house-rule lab: change a rule, predict, see before and after, and then play it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any

from oddsboard import games
from oddsboard.classroom import house_rules, stored, words
from oddsboard.classroom.lab.comparison import DOWN, SAME, UP, RuleComparison, Yardstick, measures
from oddsboard.classroom.lab.rule_controls import rule_controls
from oddsboard.classroom.link import ClassLink
from oddsboard.classroom.parts import STYLES, ClassPage, announce
from oddsboard.engine.players import Bot
from oddsboard.engine.text import Text
from oddsboard.odds import Average, Estimate
from oddsboard.screen.box import box_of
from oddsboard.screen.house_rules import HouseRules
from oddsboard_widgets import controls, cues
from oddsboard_widgets.bars import bars
from oddsboard_widgets.figures import fixed, percent
from oddsboard_widgets.html import Node, button, h
from oddsboard_widgets.icons import icon

GAME = Text("Game", "게임")
LAB_CHANGE = Text("1. Change the rules", "1. 규칙 바꾸기")
LAB_PREDICT = Text("2. Predict, and test", "2. 예상하고 실험하기")
LAB_RESULTS = Text("3. Before and after", "3. 바꾸기 전과 후")
PREDICT_HOW = Text(
    "What will your change do? Choose for both, then test it.",
    "바꾼 규칙으로는 어떻게 될까요? 두 가지를 모두 고른 뒤 실험하세요.",
)
NOTHING_CHANGED = Text(
    "Change a rule first. Or test as it is, to see how much chance alone does.",
    "먼저 규칙을 바꿔 보세요. 그대로 실험하면 우연만으로 생기는 차이를 볼 수 있습니다.",
)
PLAYER_COUNT = Text("Players", "인원")
PLAYERS = Text("{count} players", "{count}명")
USUAL_RULES = Text("Back to the usual rules", "원래 규칙으로")
OF_GAMES = Text("of {games:,} {games:game|games}", "{games:,}판 중")
LOWER = Text("Lower", "줄어든다")
ABOUT_THE_SAME = Text("The same", "그대로다")
HIGHER = Text("Higher", "늘어난다")
WENT_DOWN = Text("it went down", "줄었습니다")
NO_CLEAR_CHANGE = Text("no change that this many games can show", "이 판 수로는 뚜렷한 차이가 없습니다")
WENT_UP = Text("it went up", "늘었습니다")
FINDING = Text(
    "{measure}: {found}. You predicted “{guess}”.", "{measure}: {found}. 내 예상은 ‘{guess}’였습니다."
)
COMPARE = Text("Play {games} games each way", "{games}판씩 비교하기")
COMPARE_MORE = Text("Play {games} more each way", "{games}판씩 더 비교하기")
LAB_SAMPLE = Text(
    "{games:,} games each, between computer players, with 95% intervals",
    "컴퓨터끼리 {games:,}판씩 한 결과와 95% 신뢰구간",
)
MEASURE = Text("Measure", "항목")
BEFORE = Text("Usual rules", "원래 규칙")
AFTER = Text("Your rules", "바꾼 규칙")
HOW_LONG = Text("How long the games lasted", "게임의 길이")
TURNS = Text("Turns", "차례 수")
PLAY_RULES = Text("Play these rules", "이 규칙으로 게임하기")
SAVE_EDITION = Text("Save as an edition", "에디션 파일로 저장")
SHARE = Text("Share", "공유")

BARS = 10
_GUESSES = {DOWN: LOWER, SAME: ABOUT_THE_SAME, UP: HIGHER}
_FINDINGS = {DOWN: WENT_DOWN, SAME: NO_CLEAR_CHANGE, UP: WENT_UP}


class LabPage(ClassPage):
    styles = (*STYLES, ("oddsboard.classroom.lab", "lab.css"))

    def __init__(self, site: stored.PageSite, link: ClassLink, kind: type[HouseRules]) -> None:
        super().__init__(site, link)
        self.game, self.measures = kind.game, measures(kind)
        given = {name: value for name, value in link.rules.items() if name in kind.labels}
        key = f"classroom/experiment/{kind.game}/{ClassLink(rules=given).query}"
        self._kept = stored.Kept(site, key, lambda text: RuleComparison.from_text(text, kind))
        kept, self.problem.text = self._kept.load()
        if not (kept or given):  # an older format holds the rules alone, under another key
            rules_alone, _ = stored.Kept(site, f"classroom/lab/{kind.game}", ClassLink.read).load()
            given = dict(rules_alone.rules) if rules_alone else {}
        self.comparison = kept or RuleComparison(kind.of(given))
        if self.comparison.games < self.comparison.wanted:
            self.work("compare", self._comparing())

    @property
    def rules(self) -> HouseRules:
        return self.comparison.rules

    def _save(self) -> None:
        self._kept.save(self.comparison.to_text())

    def _begin_again(self, rules: Mapping[str, Any], seats: int) -> None:
        """Predictions and results belong to the rules that they were made under."""
        if (self.rules.of(rules).changes(), seats) != (self.rules.changes(), self.comparison.seats):
            self.cancel("compare")
            self.comparison = RuleComparison(self.rules.of(rules), seats)
            self._save()

    def on_rule(self, name: str, given: object) -> None:
        self._begin_again(
            self.rules.changes() | {name: house_rules.read_rule(name, given)}, self.comparison.seats
        )

    def on_usual(self) -> None:
        self._begin_again({}, self.comparison.seats)

    def on_seats(self, seats: int) -> None:
        self._begin_again(self.rules.changes(), seats)

    def on_guess(self, measure: int, guess: int) -> None:
        if not self.comparison.wanted:
            self.comparison.guesses[measure] = guess
            self._save()

    @property
    def _predicted(self) -> bool:
        return len(self.comparison.guesses) == len(self.measures) - 1

    def on_compare(self) -> None:
        if self._predicted and not self.working("compare"):
            self.comparison.wanted = self.comparison.games + self.rules.batch
            self._save()
            self.work("compare", self._comparing())

    def _comparing(self) -> Iterator[None]:
        yield from self.comparison.play()
        self._save()
        for measure in self.measures:
            found = _FINDINGS[self.comparison.change(measure)]
            announce(self, words.LABELLED(label=measure.name, value=found))

    def on_stop(self) -> None:
        self.cancel("compare")
        self.comparison.wanted = self.comparison.games
        self._save()

    def on_play(self) -> None:
        seats: list[str | Bot] = ["", *[Bot("steady")] * (self.comparison.seats - 1)]
        self.site.play(games.named(self.game)(seats, edition=self.rules.edition(), **self.rules.options()))

    def on_save(self) -> None:
        self.cue(
            cues.download(
                f"{self.game}-house-rules.toml", self.rules.edition_file().encode(), "application/toml"
            )
        )

    def render(self) -> Node:
        route = ClassLink(left_out=self.link.left_out, rules=self.rules.changes()).route(f"lab/{self.game}")
        uses = h(
            "div",
            button([icon("play"), PLAY_RULES], "play"),
            button([icon("share"), SHARE], "dialog", "share"),
            button([icon("download"), SAVE_EDITION], "save"),
            class_="row",
        )
        sharing = self.clipboard.sharing(self.site.address(route)) if self.dialog else None
        testing = h("div", self._predict(), self._results(), uses, class_="stack")
        return self.column(
            "lab",
            [words.LAB],
            self._game_tabs(),
            self.problem.draw(),
            h("div", self._change(), testing, class_="bench"),
            sharing and controls.dialog(SHARE, sharing, close=(words.CLOSE, "dialog"), key="share"),
        )

    def _game_tabs(self) -> Node | None:
        if len(self.link.games) < 2:
            return None
        tabs = (
            h(
                "a",
                box_of(games.spec_named(game)).title,
                href=self.link.href(f"lab/{game}"),
                aria_current="page" if game == self.game else None,
                class_="button",
            )
            for game in self.link.games
        )
        return h("nav", tabs, aria_label=GAME, class_="steps")

    def _change(self) -> Node:
        seats = {count: PLAYERS(count=count) for count in games.spec_named(self.game).rules.seats}
        return h(
            "section",
            h("h2", LAB_CHANGE),
            rule_controls(self.rules, self.rules.labels),
            (h("small", note) for name, note in self.rules.notes.items() if name in self.rules.changes()),
            controls.segments(PLAYER_COUNT, seats, self.comparison.seats, "seats"),
            button(USUAL_RULES, "usual", aria_disabled=not self.rules.changes(), class_="quiet"),
            class_="card stack",
        )

    def _predict(self) -> Node:
        guesses = (
            h(
                "div",
                h("p", measure.name, aria_hidden=True),
                controls.segments(measure.name, _GUESSES, self.comparison.guesses.get(n), "guess", n),
                class_="field",
            )
            for n, measure in enumerate(self.measures[:-1])
        )
        how = PREDICT_HOW if self.rules.changes() else NOTHING_CHANGED
        running, count = self.working("compare"), self.rules.batch
        label = words.STOP if running else (COMPARE_MORE if self.comparison.wanted else COMPARE)(games=count)
        start = button(
            label,
            "stop" if running else "compare",
            aria_disabled=not self._predicted,
            class_="primary",
            key="compare",
        )
        return h(
            "section",
            h("h2", LAB_PREDICT),
            None if self.comparison.wanted else [h("p", how, class_="muted"), guesses],
            start,
            class_="card stack",
        )

    def _results(self) -> Node | None:
        comparison = self.comparison
        if comparison.games < 2:
            return None
        columns = [MEASURE, BEFORE, AFTER]
        rows = (
            [measure.name, *(_figure(measure.of(side), comparison.games) for side in comparison.sides)]
            for measure in self.measures
        )
        findings = (self._finding(comparison, n, measure) for n, measure in enumerate(self.measures[:-1]))
        return h(
            "section",
            h("h2", LAB_RESULTS),
            controls.table(LAB_SAMPLE(games=comparison.games), columns, rows),
            None if self.working("compare") else findings,
            self._lengths(comparison),
            class_="card stack",
        )

    def _finding(self, comparison: RuleComparison, number: int, measure: Yardstick) -> Node:
        change, guess = comparison.change(measure), comparison.guesses.get(number, SAME)
        said = FINDING(measure=measure.name, found=_FINDINGS[change], guess=_GUESSES[guess])
        return h(
            "p",
            icon("check" if change == guess else "info"),
            h("span", said),
            class_=["notice", "good" if change == guess else "info"],
        )

    def _lengths(self, comparison: RuleComparison) -> list[Node]:
        longest = max(max(side.lengths) for side in comparison.sides)
        width = next(size for size in (2, 5, 10, 20, 25, 50, 100, longest) if size * BARS >= longest)
        labels = [f"{n * width + 1}–{(n + 1) * width}" for n in range(BARS)]
        binned = [
            Counter((turns - 1) // width for turns in side.lengths.elements()) for side in comparison.sides
        ]
        shares = [[bins[n] / comparison.games for n in range(BARS)] for bins in binned]

        longest_bar = max(map(max, shares))
        sides = (
            bars(zip(labels, side, strict=True), name, [TURNS, words.OBSERVED], longest_bar)
            for name, side in zip((BEFORE, AFTER), shares, strict=True)
        )
        return [h("h3", HOW_LONG), h("div", sides, class_="halves")]


def _figure(figure: Estimate | Average, played: int) -> Node:
    """A figure with its interval, and with its number of games where that is not all of them."""
    among = h("small", OF_GAMES(games=figure.samples)) if figure.samples < played else None
    if not figure.samples:
        return h("span", h("b", "–"), among, class_="ranged")
    value, low, high = map(
        fixed if isinstance(figure, Average) else percent, (figure.value, figure.low, figure.high)
    )
    return h("span", h("b", value), h("small", f"{low} – {high}"), among, class_="ranged")
