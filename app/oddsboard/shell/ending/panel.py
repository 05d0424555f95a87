"""What stands below a finished game: its best line, the scores, and the ways on."""

from __future__ import annotations

from collections.abc import Callable

from oddsboard.engine.drivers import Local
from oddsboard.engine.model import Model
from oddsboard.engine.text import Text
from oddsboard.engine.wording import wording_of
from oddsboard.screen import offers, words
from oddsboard.screen.odds.story import Story, story_of
from oddsboard.screen.screen import Screen
from oddsboard.shell import contest
from oddsboard.shell.ending import result, scores
from oddsboard.shell.saved_game import SavedGame
from oddsboard.shell.sharing import Offer
from oddsboard_widgets.figures import nearest
from oddsboard_widgets.html import Node, Nodes, button, h
from oddsboard_widgets.icons import icon

YOU = Text("You", "나")
FRIEND = Text("Your friend", "친구")
WHO_WON = Text("{name}: won", "{name}: 승")
WHO_LOST = Text("{name}: lost", "{name}: 패")
YOU_CHOSE_BETTER = Text("You chose better.", "내가 더 잘 골랐어요.")
THEY_CHOSE_BETTER = Text("{name} chose better.", "{name:이/가} 더 잘 골랐어요.")
CHOSE_ALIKE = Text("You chose equally well.", "둘이 똑같이 잘 골랐어요.")
COSTLIEST = Text("Costliest, in turn {turn}: {move}", "가장 아쉬운 수({turn}번째 차례): {move}")
SCORES = Text("Scores", "점수")
ABOUT_SCORES = Text(
    "Accuracy is 100% for the best move every time. Luck is what the dice added to the chance to win, in points.",
    "정확도는 늘 최선의 수를 두면 100%예요. 운은 주사위가 승률에 더해 준 포인트예요.",
)
NOT_KEPT = Text("A second try: its score is not kept.", "재도전이라 점수는 기록하지 않아요.")
SEND_BACK = Text("Send your result back", "내 결과 보내 주기")


class Ending:
    """One more part of a screen. While it is on show, the game is reviewed, and so is a friend's on the same deal.

    save: stores the game. share: opens the door's dialog.
    """

    def __init__(
        self,
        screen: Screen,
        saved: SavedGame,
        save: Callable[[], None],
        share: Callable[[Offer], None],
        address_of: Callable[[str], str],
    ) -> None:
        self._screen, self._saved, self._save, self._share = screen, saved, save, share
        self._address_of, self._people = address_of, saved.match.setup.people
        self._rival: Story | None = None
        self._friend = FRIEND
        if rival := saved.contest and saved.contest.rival_match():
            self._rival = story_of(Model(Local(rival)))
            screen.work("rival", self._rival.working())
            if rival.setup.seats[self._people[0]].name:
                self._friend = rival.setup.names[self._people[0]]

    def draw(self) -> Nodes:
        story, scored = self._screen.figures.story(), self._saved.contest
        self._keep_score(story)
        said = self._verdict(story, self._rival) if self._rival else scores.headline(story)
        parts = [h("p", said, role="status", class_="best-line")]
        if self._people:
            parts.append(h("section", self._cards(story), aria_label=SCORES, class_="summaries"))
            parts.append(h("small", NOT_KEPT if scored and scored.retry else ABOUT_SCORES))
        return [h("div", parts, class_="outcome", key="outcome"), *self._buttons(story)]

    def on_share_result(self) -> None:
        """A challenge stays here as a contest, so that the friend's answer finds it."""
        saved, story = self._saved, self._screen.figures.story()
        headline = scores.headline(story) if story.is_over and story.is_ready else None
        if headline is None:
            return
        if saved.contest is None and contest.can_be_a_challenge(saved.match):
            saved.contest, self._screen.playback.unaided = contest.Contest(), True
            self._save()
        reviews = [story.of(seat) for seat in self._people]
        self._share(result.offer(saved, headline, reviews, self._address_of))

    def _keep_score(self, story: Story) -> None:
        scored = self._saved.contest
        if scored and scored.day and scored.accuracy is None and story.is_ready:
            scored.accuracy = story.of(self._people[0]).accuracy
            self._save()

    def _cards(self, story: Story) -> list[Node]:
        if self._rival is None:
            return [story.summary(seat, more=_squares(story, seat)) for seat in self._people]
        return [_side(story, self._people[0], YOU), _side(self._rival, self._people[0], self._friend)]

    def _verdict(self, story: Story, rival: Story) -> Text | None:
        """It goes by whole points of accuracy, as they are shown."""
        own, theirs = (one.of(self._people[0]).accuracy if one.is_ready else None for one in (story, rival))
        if own is None or theirs is None:
            return scores.headline(story)
        if (lead := nearest(100 * own) - nearest(100 * theirs)) == 0:
            return CHOSE_ALIKE
        return YOU_CHOSE_BETTER if lead > 0 else THEY_CHOSE_BETTER(name=self._friend)

    def _buttons(self, story: Story) -> list[Node | None]:
        """After a game that others play too, sharing comes first."""
        if self._saved.seat is not None:
            return offers.at_the_end(in_site=True, by_link=True)
        label = [icon("share"), SEND_BACK if self._rival else result.SHARE_RESULT]
        if self._rival or (self._saved.contest and self._saved.contest.day):
            share = offers.main_button(label, "share_result", aria_disabled=not story.is_ready)
            again = button(words.PLAY_AGAIN, "site", "play_again")
            return [share, again, *offers.at_the_end(in_site=False, by_link=False)]
        first, *others = offers.at_the_end(in_site=True, by_link=False)
        return [first, button(label, "share_result", aria_disabled=not story.is_ready), *others]


def _squares(story: Story, seat: int) -> Node:
    """They are only a picture of what the card says in words."""
    marks = scores.marks(story.of(seat)) if story.is_ready else []
    squares = (h("span", mark.sign, style=f"background: {mark.colour}") for mark in marks)
    return h("div", squares, aria_hidden=True, class_="squares")


def _side(story: Story, seat: int, name: Text) -> Node:
    """One of two games on a deal, which also says how it ended and what cost most."""
    if not story.is_ready:
        return story.summary(seat, name)
    review = story.of(seat)
    end, costliest = review.points[-1], None
    has_won = end.known.result is not None and seat in end.known.result.winners
    if worst := max(review.faults, key=lambda move: move.loss, default=None):
        move = wording_of(end.setup).move(end.feed[worst.step - 1].known, worst.action)
        costliest = h("small", COSTLIEST(turn=worst.turn, move=move))
    return story.summary(
        seat, (WHO_WON if has_won else WHO_LOST)(name=name), [_squares(story, seat), costliest]
    )
