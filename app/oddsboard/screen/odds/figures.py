"""The odds of the position on screen: the panel, the labels on the board, and the notes on the choices."""

from __future__ import annotations

from collections.abc import Callable
from fractions import Fraction
from typing import Any

from oddsboard.engine.moves import Action
from oddsboard.engine.text import Text
from oddsboard.engine.updates import Update
from oddsboard.expert import has_hints
from oddsboard.odds.estimate import Estimate
from oddsboard.odds.figures import percent
from oddsboard.odds.review.choices import trying
from oddsboard.odds.review.timeline import Timeline
from oddsboard.odds.sampled.sampling import stand_ins
from oddsboard.odds.spec import odds_spec
from oddsboard.odds.work import Work
from oddsboard.screen.dialogs import Dialogs
from oddsboard.screen.odds import words
from oddsboard.screen.odds.chart import ChartDialog, WinChart
from oddsboard.screen.odds.dialogs import HintDialog, OddsDialog, WhyDialog, WinsDialog
from oddsboard.screen.odds.explanation import Explanation
from oddsboard.screen.odds.luck import LuckDialog
from oddsboard.screen.odds.pictures import basis, interval
from oddsboard.screen.odds.review import ReviewDialog
from oddsboard.screen.odds.wins import LiveWins
from oddsboard.screen.playback import Playback
from oddsboard_widgets import cues, data
from oddsboard_widgets.html import Node, button, h
from oddsboard_widgets.icons import icon
from oddsboard_widgets.page import Page

TURN_OF = Text("{name}'s turn", "{name}의 차례")
WINS_AFTER = Text("wins the game {chance} ({interval}, sampled)", "게임 승률 {chance} ({interval}, 모의실험)")
CHART = Text("Chart", "그래프")
BEFORE = Text("Was:", "직전:")

FEWEST_SHOWN = 30
MOST_STAKES = 3
SMALLEST_MARK = 0.005
"""A smaller chance would round to nothing on a space."""
CHOICE_SAMPLES, CHOICE_STEPS, MOST_CHOICES = 1000, 300_000, 12
_JOB, _DIALOG_JOB = "odds now", "odds dialog"
_CHART_BUTTON = button([icon("chart"), CHART], "odds", "chart")
_LUCK_BUTTON = button([icon("die"), words.LUCK_METER], "odds", "luck")


class Figures:
    """The odds on one screen, and the dialogs that they open.

    They are about where a move began until all of it has been shown, so they never give its end away.

    wanted: whether the odds are switched on. Until then nothing is worked out.
    """

    def __init__(
        self, page: Page, playback: Playback[Any], dialogs: Dialogs, wanted: Callable[[], bool]
    ) -> None:
        self._page, self._playback, self._dialogs, self._wanted = page, playback, dialogs, wanted
        self._setup = playback.setup
        self._timeline = Timeline(playback.feed_of(None))
        self._about: Update | None = None
        """The viewer's update that the figures are about, while the odds are on."""
        self._dialog: OddsDialog | None = None
        self._odds = odds_spec(self._setup.spec)
        self.wins = LiveWins(page, self._timeline, self._odds)
        self.remark: Text | None = None
        """A word for something rare in the move that is being shown."""
        self.explanation: Explanation
        self._choice_wins: dict[Action, Estimate] = {}

    @property
    def are_on(self) -> bool:
        return self._wanted()

    def follow(self, shown: int) -> None:
        """Turn to the position on screen. While a move plays, the browser has shown so many steps."""
        playback = self._playback
        if not self.are_on:
            self._about = None
            self._page.cancel(_JOB)
            self.wins.stop()
            return
        self.wins.follow(shown)
        about = playback.feed_of(playback.viewer)[playback.settled]
        if about is not self._about:
            self._about, self.remark = about, None
            self.explanation = Explanation(about.known.copy(), playback.names)
            self._choice_wins = {}
            explaining = self._explaining(self.explanation, self._choice_wins)
            next(explaining, None)
            self._page.work(_JOB, explaining)

    def _explaining(self, explanation: Explanation, wins: dict[Action, Estimate]) -> Work[None]:
        """A choice for which the game has no exact figure gets the chance to win after it."""
        if explain := self._setup.spec.part("explain"):
            yield from explain(explanation)
        known = explanation.known
        by_hand = self._setup.by_hand(known.phase, known.actor)
        if by_hand and not explanation.notes and 1 < len(known.actions()) <= MOST_CHOICES:
            yield from trying(known, stand_ins(self._setup), wins, CHOICE_SAMPLES, CHOICE_STEPS)

    @property
    def _on_screen(self) -> bool:
        return self._about is self._playback.now and self._playback.event is None

    # For the stage

    def on_stage(self) -> dict[str, Any]:
        """The stage's parameters that hold odds."""
        if self._about is None:
            return {"marks": {}, "stakes": None, "chances": {}, "facts": [], "more": []}
        explanation, is_over = self.explanation, self._about.known.result is not None
        marks = explanation.marks if self._on_screen else {}
        facts = [
            data.Fact(fact.name, fact.label, fact.figure, basis(fact.samples)) for fact in explanation.facts
        ]
        return {
            "marks": {space: _mark(chance) for space, chance in marks.items() if chance >= SMALLEST_MARK},
            "stakes": self._stakes(),
            "chances": self.wins.chances(),
            "basis": self.wins.basis,
            "facts": [] if is_over else facts,
            "heading": TURN_OF(name=self._setup.names[explanation.known.current]),
            "assumes": explanation.assumes,
            "more": [_CHART_BUTTON, _LUCK_BUTTON if self._odds.gauges else None],
        }

    def _stakes(self) -> Node:
        """One line under the prompt: what matters in the coming roll or, after it, what was rare."""
        if self.remark:
            return h("p", h("span", self.remark, class_="remark", key="remark"), class_="stakes-line")
        stakes = [h("span", stake) for stake in self.explanation.stakes[:MOST_STAKES]]
        past = bool(stakes) and not self._on_screen
        shown = (BEFORE, stakes[:-1] or stakes) if past else stakes  # one fewer, to keep to one line
        return h("p", shown, class_=["stakes-line", past and "past"])

    def after(self, action: Action) -> Text | None:
        """The one figure for an action's button."""
        if not self._on_screen or self._playback.unaided:
            return None
        if (wins := self._choice_wins.get(action)) is None or wins.samples < FEWEST_SHOWN:
            return self.explanation.notes.get(action)
        return WINS_AFTER(chance=percent(wins.value, 0), interval=interval(wins))

    @property
    def _can_hint(self) -> bool:
        playback = self._playback
        return (
            self._on_screen
            and playback.deciding
            and not playback.unaided
            and len(playback.now.actions) > 1
            and has_hints(self._setup)
        )

    def hint_button(self) -> Node | None:
        if not self._can_hint:
            return None
        return button(
            [icon("bulb"), h("span", words.HINT)],
            "odds",
            "hint",
            title=words.HINT,
            class_="hint",
            aria_haspopup="dialog",
        )

    # Dialogs

    def odds_dialog(self) -> Node | None:
        return self._dialog.dialog() if self._dialog else None

    def put_dialog_away(self) -> None:
        self._dialog = None
        self._page.cancel(_DIALOG_JOB)
        if self._dialogs.opened == ("odds",):
            self._dialogs.opened = None

    def on_odds(self, kind: str, *arguments: Any) -> None:
        """Open a dialog: "review" and "luck" at any time, and "why", "chart" and "hint" while the odds are on."""
        if dialog := self._dialog_for(kind, *arguments):
            self._dialog, self._dialogs.opened = dialog, ("odds",)
            self._page.work(_DIALOG_JOB, dialog.working())

    def _dialog_for(self, kind: str, *arguments: Any) -> OddsDialog | None:
        """None for a tap on something that has just gone."""
        playback, odds, count = self._playback, self._odds, self._playback.settled
        if kind == "luck":
            return LuckDialog(self._timeline.feed, odds.gauges, count)
        if kind == "review" and playback.live and playback.shown.result:
            return ReviewDialog(
                playback, self._timeline, WinChart(self._timeline, count, self.wins.outcomes), odds
            )
        if self._about is None or self.wins.latest is None:
            return None
        if kind == "chart":
            return ChartDialog(WinChart(self._timeline, count, self.wins.outcomes))
        if kind == "hint":
            private = odds.has_secrets and playback.viewer != playback.now.actor
            return HintDialog(playback, private and not arguments) if self._can_hint else None
        if arguments == ("wins",):
            return WinsDialog(playback.names, self.wins.latest, self.wins.outcomes)
        fact = next((fact for fact in self.explanation.facts if (fact.name,) == arguments), None)
        return WhyDialog(fact, self.explanation.assumes) if fact else None

    def on_share_review(self) -> None:
        if isinstance(self._dialog, ReviewDialog):
            name = f"oddsboard-{self._setup.spec.rules.name}.png"
            self._page.cue(cues.share_picture(name, self._dialog.picture(self._page.language)))

    def on_close_odds(self) -> None:
        self.put_dialog_away()
        self._playback.go_on()

    def on_take_hint(self, steps: int, move: str) -> None:
        self.put_dialog_away()
        self._playback.act(steps, move)


def _mark(chance: Fraction) -> str:
    """A percentage that fits a space: a whole one, but for the likes of 12.5%."""
    in_half_percents = 200 % chance.denominator == 0
    return percent(chance, 1 if in_half_percents else 0)
