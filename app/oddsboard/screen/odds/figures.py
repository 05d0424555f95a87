"""The odds of the position on screen: the panel, the labels on the board, and the figures on the choices."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from fractions import Fraction
from typing import TYPE_CHECKING, Any

from oddsboard.engine.moves import Action
from oddsboard.engine.text import Text
from oddsboard.engine.updates import Step, Update
from oddsboard.expert import has_hints
from oddsboard.odds.outlook import Outlook, Worth
from oddsboard.odds.review.moves import graded
from oddsboard.screen.dialogs import Dialogs
from oddsboard.screen.odds import words
from oddsboard.screen.odds.dialogs import HintDialog, OddsDialog, WhyDialog, WinsDialog
from oddsboard.screen.odds.explanation import Explanation
from oddsboard.screen.odds.pictures import basis
from oddsboard.screen.odds.retry import Retry, grade_tag
from oddsboard.screen.odds.views import Views, figure, on_a_choice
from oddsboard.screen.odds.wins import LiveWins
from oddsboard.screen.playback import Playback
from oddsboard.screen.settings import Settings
from oddsboard_widgets import data
from oddsboard_widgets.figures import percent
from oddsboard_widgets.html import Node, button, h
from oddsboard_widgets.icons import icon
from oddsboard_widgets.page import Page

if TYPE_CHECKING:
    from oddsboard.screen.odds.story import Story

TURN_OF = Text("{name}'s turn", "{name}의 차례")
SO_FAR = Text("The game so far", "지금까지의 게임")
BEFORE = Text("Was:", "직전:")

MOST_STAKES = 3
SMALLEST_MARK = 0.005
"""A smaller chance would round to nothing on a space."""
_JOB, _DIALOG_JOB, _STORY_JOB, _VERDICT_JOB = "odds now", "odds dialog", "odds story", "odds verdict"
_HINT_LABEL = icon("bulb"), h("span", words.HINT)
_HINT_BUTTON = button(_HINT_LABEL, "odds", "hint", title=words.HINT, class_="hint", aria_haspopup="dialog")
_REVIEW_BUTTON = button([icon("chart"), SO_FAR], "odds", "review", aria_haspopup="dialog")


class Figures:
    """The odds on one screen, and the dialogs that they open.

    They are about where a move began until all of it has been shown, so they never give its end away.

    wanted: whether the odds are switched on. Until then nothing is worked out.
    records: the game's own parts of the review, each with its title and what draws it.
    """

    def __init__(
        self,
        page: Page,
        playback: Playback[Any],
        dialogs: Dialogs,
        settings: Settings,
        wanted: Callable[[], bool],
        records: Mapping[str, tuple[Text, Callable[[], Any]]],
    ) -> None:
        self._page, self._playback, self._dialogs, self._setup = page, playback, dialogs, playback.setup
        self._settings, self._wanted, self._records = settings, wanted, records
        self._views = Views(playback.feed_of)
        self._about: Update | None = None
        """The viewer's update that the figures are about, while the odds are on."""
        self._dialog: OddsDialog | None = None
        self._story: Story | None = None
        self._choices: Mapping[Action, Worth] = {}
        self._made: tuple[Outlook, Step] | None = None
        """The last decision that was made here, while figures come only after moving."""
        self.wins, self.retry = LiveWins(page, self._views), Retry(playback, self._views)
        self.remark: Text | None = None
        """A word for something rare in the move that is being shown."""
        self.explanation: Explanation

    @property
    def are_on(self) -> bool:
        return self._wanted()

    @property
    def _come_after(self) -> bool:
        return self._playback.unaided or self._settings.figures == "after"

    def follow(self, shown: int) -> None:
        """Turn to the position on screen. While a move plays, the browser has shown so many steps."""
        playback = self._playback
        if self._story and not self._story.stands:
            self._story = None
            self._page.cancel(_STORY_JOB)
            self.put_dialog_away()
        if not self.are_on:
            self._about, self._made, self._choices = None, None, {}
            self._page.cancel(_JOB)
            self._page.cancel(_VERDICT_JOB)
            self.wins.stop()
            return
        outlook = self._views.of(playback.viewer).at(shown)
        is_ours = self._is_ours(outlook.update)
        is_dealing = playback.animating and not (playback.now.known.turns or self.wins.latest)
        if not is_dealing:  # fetching a judge would hold up the first roll
            self.wins.follow(outlook, is_ours)
        self._choices = outlook.choices if is_ours and outlook is self.wins.shown else {}
        about = playback.feed_of(playback.viewer)[playback.settled]
        if about is not self._about:
            self._about, self.remark = about, None
            self.explanation = Explanation(about.known.copy(), playback.names)
            if explain := self._setup.spec.part("explain"):
                explaining = explain(self.explanation)
                next(explaining, None)
                self._page.work(_JOB, explaining)
        made = self._last_decision() if self._come_after else None
        if made and made != self._made:
            self._page.work(_VERDICT_JOB, self._views.choosing(made[0]))
        self._made = made

    def _is_ours(self, update: Update) -> bool:
        """Whether a person at this device has a choice to make there."""
        is_here = update.actor in self._playback.driver.here
        return len(update.actions) > 1 and is_here and self._setup.by_hand(update.phase, update.actor)

    def _last_decision(self) -> tuple[Outlook, Step] | None:
        playback = self._playback
        for count in reversed(range(playback.cursor)):
            before, step = playback.feed[count], playback.feed[count + 1].step
            if self._is_ours(before) and step and step.move in before.actions:
                return self._views.of(playback.reader).at(count), step
        return None

    @property
    def _on_screen(self) -> bool:
        return self._about is self._playback.now and self._playback.event is None

    @property
    def _is_withheld(self) -> bool:
        """Whether the facts of the position would tell of a choice whose figures are to come after it."""
        return self._come_after and self._on_screen and self._is_ours(self._playback.now)

    # For the stage

    def on_stage(self) -> dict[str, Any]:
        """The stage's parameters that hold odds."""
        if self._about is None:
            return {"marks": {}, "stakes": None, "chances": {}, "facts": [], "more": []}
        explanation, is_over = self.explanation, self._about.known.result is not None
        marks = explanation.marks if self._on_screen and not self._is_withheld else {}
        facts = [
            data.Fact(fact.name, fact.label, fact.figure, basis(fact.samples)) for fact in explanation.facts
        ]
        knowledge = self._views.knowledge(self.wins.shown) if self.wins.shown else None
        stakes = None if self._is_withheld else self._stakes(knowledge)
        return {
            "marks": {space: _mark(chance) for space, chance in marks.items() if chance >= SMALLEST_MARK},
            "stakes": [stakes, self._verdict() if self._come_after and not is_over else None],
            "chances": self.wins.chances(),
            "chances_are": self.wins.heading,
            "basis": self.wins.basis,
            "facts": [] if is_over or self._is_withheld else facts,
            "heading": TURN_OF(name=self._setup.names[explanation.known.current]),
            "assumes": explanation.assumes,
            "more": [knowledge and h("small", knowledge, class_="whose"), not is_over and _REVIEW_BUTTON],
        }

    def _stakes(self, knowledge: Text | None) -> Node:
        """One line under the prompt: what matters in the coming roll or, after it, what was rare."""
        if self.remark:
            return h("p", h("span", self.remark, class_="remark", key="remark"), class_="stakes-line")
        stakes = [h("span", stake) for stake in self.explanation.stakes[:MOST_STAKES]]
        past = bool(stakes) and not self._on_screen
        shown = (BEFORE, stakes[:-1] or stakes) if past else stakes  # one fewer, to keep to one line
        is_a_choice = self._playback.deciding and len(self._playback.now.actions) > 1
        whose = is_a_choice and knowledge and h("small", knowledge)
        return h("p", shown, whose, class_=["stakes-line", past and "past"])

    def _verdict(self) -> Node:
        """The figure of the last choice, beside that of the best. A grade needs the chooser's own knowledge."""
        parts: list[Any] = []
        if self._made and (choices := self._made[0].choices):
            before, step = self._made
            move, say = graded(before, step.move), self._playback.wording.move
            for action in dict.fromkeys([move.action, move.best]):
                said = figure(choices[action], before.has_payoffs)
                parts.append(h("span", h("span", say(before.known, action)), said))
            if before.feed is self._views.of(step.seat).feed:
                parts.insert(0, grade_tag(move.grade))
        return h("p", parts, class_="stakes-line verdict-line")

    def after(self, action: Action) -> Text | None:
        """The one figure for an action's button."""
        if not self._on_screen or self._come_after or action not in self._choices or not self.wins.shown:
            return None
        return on_a_choice(self.wins.shown, self._choices[action])

    def hint_button(self) -> Node | None:
        playback = self._playback
        is_a_choice = self._on_screen and playback.deciding and len(playback.now.actions) > 1
        return _HINT_BUTTON if is_a_choice and not playback.unaided and has_hints(self._setup) else None

    # The review

    def story(self) -> Story:
        """The review of the game as it stands. Its work goes on by itself from now on."""
        story = self._story_so_far()
        if not (story.is_ready or self._page.working(_STORY_JOB)):
            self._page.work(_STORY_JOB, story.working())
        return story

    def _story_so_far(self) -> Story:
        from oddsboard.screen.odds.story import Story  # a first roll does not need it

        playback = self._playback
        count = playback.count if playback.replaying else playback.settled
        if self._story is None or self._story.count != count or not self._story.stands:
            self._story = Story(self._views, playback.driver, playback.reader, count)
            self._page.cancel(_STORY_JOB)
        return self._story

    def on_retry(self, seat: int, step: int | None = None) -> None:
        """Go through a seat's faults, or look at one of its decisions."""
        if self._story and (review := self._story.reviews.get(seat)):
            self.retry.begin(seat, [move for move in review.moves if move.step == step] or review.faults)

    # Dialogs

    def odds_dialog(self) -> Node | None:
        return self._dialog.dialog() if self._dialog else None

    def put_dialog_away(self) -> None:
        self._dialog = None
        self._page.cancel(_DIALOG_JOB)
        if self._dialogs.opened == ("odds",):
            self._dialogs.opened = None

    def on_odds(self, kind: str, *arguments: Any) -> None:
        """Open a dialog: "review" at any time, and "why" and "hint" while the odds are on."""
        if kind == "review" and self._dialog and self._dialog.turn_to(*arguments):
            return
        if dialog := self._dialog_for(kind, *arguments):
            self._dialog, self._dialogs.opened = dialog, ("odds",)
            self._page.work(_DIALOG_JOB, dialog.working())

    def _dialog_for(self, kind: str, *arguments: Any) -> OddsDialog | None:
        """None for a tap on something that has just gone."""
        playback = self._playback
        if kind == "review":
            from oddsboard.screen.odds.review import ReviewDialog

            if self.retry.is_open:
                playback.replaying = False
                playback.jump(playback.count)
            story = self._story_so_far()
            review = ReviewDialog(playback, story, self._records, self.are_on or story.is_over)
            review.turn_to(*arguments)
            return review
        if self._about is None:
            return None
        if kind == "hint":
            private = self._views.odds.has_secrets and playback.viewer != playback.now.actor
            return (
                HintDialog(playback, self._views, private and not arguments) if self.hint_button() else None
            )
        if arguments == ("wins",):
            return WinsDialog(self.wins, self._views)
        fact = next((fact for fact in self.explanation.facts if (fact.name,) == arguments), None)
        return WhyDialog(fact, self.explanation.assumes) if fact else None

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
