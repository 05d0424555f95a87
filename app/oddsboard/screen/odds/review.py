"""The review's dialog: a summary with the chart, every decision, the luck, the whole log, and a game's own records."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Callable, Mapping
from itertools import groupby
from typing import Any

from oddsboard.engine.text import Text
from oddsboard.odds.review.luck import Luck
from oddsboard.odds.review.moves import FAULTS, Move
from oddsboard.odds.review.report import CHART_TITLE, Review, Roll
from oddsboard.odds.work import Work
from oddsboard.screen.odds import words
from oddsboard.screen.odds.dialogs import OddsDialog, progress
from oddsboard.screen.odds.luck import luck_meter
from oddsboard.screen.odds.pictures import name_of, seat_label
from oddsboard.screen.odds.retry import TRY_AGAIN, grade_tag
from oddsboard.screen.odds.story import LUCK, NO_CHOICE, SECRET, Story
from oddsboard.screen.odds.views import figure
from oddsboard.screen.playback import LogLine, Playback
from oddsboard_widgets.components.log import NOTHING_YET
from oddsboard_widgets.controls import segments, table
from oddsboard_widgets.html import Node, button, h
from oddsboard_widgets.line_chart import line_chart
from oddsboard_widgets.pieces import seat_style

SUMMARY, DECISIONS = Text("Summary", "요약"), Text("Decisions", "선택")
LUCK_TITLE, LOG = Text("Luck", "운"), Text("Log", "기록")
WHO, TURNS = Text("Who", "누구"), Text("Turns", "차례")
TRY_AGAIN_AS = Text("Try it again: {name}", "다시 해 보기: {name}")
LUCK_OR_CHOICE = Text("Luck or choice? Each row adds up.", "운일까, 선택일까? 한 줄을 더하면 결과가 돼요.")
COLUMNS = WHO, Text("Start", "처음"), LUCK_TITLE, Text("Own choices", "내 선택")
LAST_COLUMNS = Text("Others' choices", "남의 선택"), Text("End", "결과")
SHARES_HELP = Text(
    "In the chart, a dot is a fault and shading is the 95% interval. "
    "A person's choice counts for what it changed, beside a steady computer's move. Luck is all the rest: dice, "
    "cards, and what computers did. Changes are in points.",
    "그래프의 점은 실수한 곳, 옅은 띠는 95% 구간이에요. "
    "사람의 선택은 보통 수준의 컴퓨터의 수와 견주어 달라진 만큼만 셌어요. 나머지는 모두 운이에요. 주사위와 카드, "
    "컴퓨터가 둔 수가 여기에 들어요. 변화의 단위는 포인트예요.",
)
BETTER = Text("Best was “{move}”", "최선의 수: ‘{move}’")
GRADES_HELP = Text(
    "Each move is held against every other, by what its player knew. An inaccuracy loses {inaccuracy} points in "
    "100, a mistake {mistake} and a blunder {blunder}, by more than the figures could be off. Tap one to see it.",
    "그 사람이 알던 것만으로 모든 수와 견주었어요. 100포인트 가운데 {inaccuracy}포인트를 잃으면 아쉬운 수, "
    "{mistake}포인트는 실수, {blunder}포인트는 큰 실수이고, 오차보다 클 때만 그렇게 매겨요. 누르면 그 장면을 볼 수 있어요.",
)
SWINGS = Text("The rolls that mattered most", "승부를 가른 주사위")
SWINGS_HELP = Text(
    "Luck is what a roll did to the roller's chance, in points. Tap one to watch it. The log has every roll's luck.",
    "운은 주사위가 굴린 사람의 승률을 바꾼 만큼(포인트)이에요. 누르면 다시 볼 수 있고, 기록에는 모든 주사위의 운이 있어요.",
)

MOST_SWINGS, MOST_TOLD, TURNS_A_PAGE = 4, 3, 40


class ReviewDialog(OddsDialog):
    """records: a game's own parts. with_odds: without them it has only the log and those, and does no work."""

    title = words.REVIEW
    wide = True

    def __init__(
        self,
        playback: Playback[Any],
        story: Story,
        records: Mapping[str, tuple[Text, Callable[[], Any]]],
        with_odds: bool,
    ) -> None:
        self._playback, self._story, self._names, self._with_odds = playback, story, playback.names, with_odds
        self._luck = Luck(story.views.odds.gauges, len(self._names))
        of_odds = {
            "summary": (SUMMARY, self._summary),
            "decisions": (DECISIONS, self._decisions),
            "luck": (LUCK_TITLE, self._rolls),
        }
        self._parts = {**(of_odds if with_odds else {}), "log": (LOG, self._log), **records}
        self._part = next(iter(self._parts))
        self._page: Any = None
        self._chart: Node | None = None
        self._meter: list[Node] = []
        self._drawn: tuple[object, Node] | None = None

    def turn_to(self, part: str | None = None, page: Any = None, *_: Any) -> bool:
        """page: a seat among the decisions, or the first of some turns in the log."""
        if part in self._parts:
            self._part, self._page = part, page
        return True

    def working(self) -> Work[None]:
        story = self._story
        if not self._with_odds:
            return
        for _ in story.working():
            if self._chart is None and story.turns:
                yield from self._charting()
            yield
        yield from self._charting()
        if self._luck.gauges:
            yield from self._luck.reading(self._playback.feed, story.count)
            self._meter = luck_meter(self._luck, self._names)
        yield from story.working(with_computers=True)

    def _charting(self) -> Work[None]:
        """People's faults are marked, once they are known."""
        story, points, lines = self._story, self._story.turns, {}
        for seat in (*story.seats, None):
            lines[seat] = [point.of(seat) for point in points]
            yield
        if all(chance.value < 0.005 for chance in lines[None]):
            del lines[None]
        people = (own for seat, own in story.reviews.items() if seat in story.views.setup.people)
        dots = [(own.seat, move.turn - 1) for own in people for move in own.faults]
        turns = [point.known.turns for point in points]
        names = {seat: name_of(seat, self._names) for seat in lines}
        self._chart = line_chart(CHART_TITLE, names, turns, lines, 1, figure, dots)

    def content(self) -> Any:
        """A part is drawn again only when there is more to show."""
        story, titles = self._story, {name: title for name, (title, _) in self._parts.items()}
        waiting = [story.is_waiting(seat) for seat in story.seats]
        done = round(story.progress, 2) if self._part == "summary" else None
        shows = (
            self._part,
            self._page,
            self._playback.cursor,
            waiting,
            done,
            id(self._chart),
            bool(self._meter),
        )
        if self._drawn is None or self._drawn[0] != shows:
            part = self._parts[self._part][1]()
            self._drawn = shows, h("div", part, key=self._part, class_="stack", region="review")
        return len(titles) > 1 and segments(words.REVIEW, titles, self._part, "odds", "review"), self._drawn[
            1
        ]

    def _summary(self) -> Any:
        story, playback, cards = self._story, self._playback, []
        for seat in story.seats:
            has_faults = story.is_ready and seat in playback.setup.people and story.of(seat).faults
            label = TRY_AGAIN_AS(name=self._names[seat])
            again = (
                button(TRY_AGAIN, "retry", seat, aria_label=label, class_="primary") if has_faults else None
            )
            cards.append(story.summary(seat, more=again))
        end = playback.feed[story.count]
        outcome = story.is_over and h(
            "p", h("b", playback.wording.prompt(end, end.known)), " ", story.best_line
        )
        return outcome, self._chart, h("div", cards, class_="summaries"), story.is_ready and self._shares()

    def _shares(self) -> Any:
        rows = [
            (
                seat_label(seat, self._names),
                review.figure(review.start),
                *map(review.change, (review.luck, review.choice, review.others)),
                review.figure(review.end),
            )
            for seat, review in self._story.reviews.items()
        ]
        return table(LUCK_OR_CHOICE, (*COLUMNS, *LAST_COLUMNS), rows), h("p", SHARES_HELP, class_="muted")

    def _decisions(self) -> Any:
        story, reader = self._story, self._playback.reader
        usual = min(story.views.setup.people, default=0) if reader is None else reader
        seat = self._page if self._page in story.seats else usual
        seats = segments(WHO, dict(enumerate(self._names)), seat, "odds", "review", "decisions")
        if story.is_waiting(seat):
            return seats, progress(words.WAITING)
        review = story.of(seat)
        if not review.moves:
            return seats, h("p", NO_CHOICE if seat in story.weighed else SECRET)
        help = GRADES_HELP(**{grade: round(100 * least) for grade, least in FAULTS.items()})
        moves = h("ol", (self._decision(review, move) for move in review.moves), class_="moments")
        return seats, h("p", help, class_="muted"), moves

    def _decision(self, review: Review, move: Move) -> Node:
        known, say = self._story.views.of(review.seat).feed[move.step - 1].known, self._playback.wording.move
        better = bool(move.loss) and (" · ", BETTER(move=say(known, move.best)))
        parts = (
            h("b", say(known, move.action)),
            grade_tag(move.grade),
            h("small", words.TURN(turn=move.turn), better),
            h("small", bool(move.loss) and review.change(-move.loss)),
        )
        return h("li", button(parts, "retry", review.seat, move.step))

    def _own_rolls(self) -> list[Roll]:
        """Every roll, with its luck for the seat that rolled."""
        return [roll for seat, own in self._story.reviews.items() for roll in own.rolls if roll.seat == seat]

    def _luck_tag(self, roll: Roll) -> Node:
        matters = abs(roll.luck) >= FAULTS["inaccuracy"] * roll.before.stake
        look = ["tag", matters and ("lucky" if roll.luck > 0 else "unlucky")]
        return h("span", LUCK(points=self._story.of(roll.seat).change(roll.luck)), class_=look)

    def _rolls(self) -> Any:
        if not self._story.is_ready:
            return progress(words.WAITING)
        swings = sorted(self._own_rolls(), key=lambda roll: -abs(roll.luck))[:MOST_SWINGS]
        listed = h("ol", map(self._swing, swings), class_="moments") if swings else h("p", NOTHING_YET)
        return h("h3", SWINGS), listed, h("p", SWINGS_HELP, class_="muted"), self._meter

    def _swing(self, roll: Roll) -> Node:
        review, playback = self._story.of(roll.seat), self._playback
        steps = playback.feed.steps(roll.step - 1, roll.after.update.count)
        told = [text for step in steps for event in step.events if (text := playback.wording.narrate(event))]
        before, after = (review.figure(float(point.worth(roll.seat))) for point in (roll.before, roll.after))
        parts = (
            h("b", self._names[roll.seat], " · ", words.TURN(turn=roll.turn)),
            self._luck_tag(roll),
            h("small", ((text, " ") for text in told[:MOST_TOLD])),
            h("small", f"{before} → {after}"),
        )
        return h("li", button(parts, "watch", roll.before.update.count))

    def _log(self) -> Any:
        """Some turns at a time, with each roll's luck and each fault."""
        lines = [line for line in self._playback.log if line.text and line.step.number <= self._story.count]
        if not lines:
            return h("p", NOTHING_YET)
        last = lines[-1].step.turn
        firsts = range(lines[0].step.turn, last + 1, TURNS_A_PAGE)
        first = self._page if self._page in firsts else firsts[0 if self._story.is_over else -1]
        pages = {turn: f"{turn}–{min(turn + TURNS_A_PAGE - 1, last)}" for turn in firsts}
        shown = [line for line in lines if first <= line.step.turn < first + TURNS_A_PAGE]
        tags = self._tags(shown)
        turns = []
        for turn, group in groupby(enumerate(shown), key=lambda numbered: numbered[1].step.turn):
            items = (h("li", line.text, tags.get(n), style=seat_style(line.entry.seat)) for n, line in group)
            turns += [h("h4", words.TURN(turn=turn)), h("ol", items)]
        return len(pages) > 1 and segments(TURNS, pages, first, "odds", "review", "log"), h(
            "div", turns, class_="log"
        )

    def _tags(self, lines: list[LogLine]) -> dict[int, list[Node]]:
        """Each goes with the first line that tells of its step, or of what followed in that turn."""
        faults = (move for review in self._story.reviews.values() for move in review.faults)
        steps, tags = [line.step.number for line in lines], dict[int, list[Node]]()
        moments: list[Move | Roll] = [*faults, *self._own_rolls()]
        for moment in moments:
            place = bisect_left(steps, moment.step)
            if place < len(lines) and lines[place].step.turn == moment.turn:
                tag = self._luck_tag(moment) if isinstance(moment, Roll) else grade_tag(moment.grade)
                tags.setdefault(place, []).append(tag)
        return tags
