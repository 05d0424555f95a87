"""The prompt and the buttons of whoever must move, as a widget."""

from __future__ import annotations

from typing import ClassVar

from oddsboard.engine.text import Text
from oddsboard.screen import words
from oddsboard.screen.drawing import Nodes
from oddsboard.screen.odds.words import REVIEW
from oddsboard.screen.screen import Screen
from oddsboard.screen.settings import Settings
from oddsboard.widgets.game_widget import GameWidget, SeatNumber
from oddsboard_widgets.controls import notice
from oddsboard_widgets.html import Node, button, h
from oddsboard_widgets.icons import icon

SKIP = Text("Skip", "건너뛰기")
CONTINUE = Text("Continue", "계속")
SEND_LINK = Text("Send the link to {name}", "{name}에게 링크 보내기")
SEND_ENDING = Text("Send the ending", "결말 보내기")


class Controls(GameWidget):
    """The dice, the prompt and the choices. A whole game can be played with nothing else."""

    seat = SeatNumber(
        default=None,
        allow_None=True,
        allow_refs=True,
        doc="The one seat to move for. None moves for every person, and hides each one's secrets from the rest.",
    )

    plays: ClassVar[bool] = True

    def shows_odds(self, settings: Settings) -> bool:
        return bool(settings.odds)

    def draw(self, screen: Screen) -> Nodes:
        """Alone, it also has the scene when that holds controls: a timed search, a curtain."""
        drawing, playback = screen.drawing, screen.playback
        said = h("div", h("p", screen.prompt(), class_="prompt"), screen.figures.stakes(), class_="said")
        line = h("div", drawing.dice(), said, class_="line")
        notes = playback.problem and notice(playback.problem), screen.tips.draw()
        company = screen.companion and screen.companion.notes()
        choices = h("div", _choices(screen), class_="choices")
        scene = drawing.scene() if screen.content is self and drawing.decided_in_scene else None
        parts = line, notes, choices, company, drawing.timers()
        return h("div", parts, class_="controls", region="controls"), scene


def _choices(screen: Screen) -> Nodes:
    playback, driver = screen.playback, screen.playback.driver
    if playback.replaying:
        return [screen.replay_bar.draw()]
    if playback.animating:
        return [h("button", icon("skip"), SKIP, type="button", data_skip=True, class_="quiet skip")]
    if not playback.live:  # a dialog holds back moves that are still to be shown
        return []
    if playback.shown.result:
        return screen.companion.at_the_end() if screen.companion else _at_the_end(screen)
    if driver.clock.paused:
        return [_main(words.RESUME, "pause", False)]
    if playback.away and screen.companion:
        return screen.companion.while_waiting()
    if playback.away:
        send = SEND_LINK(name=playback.names[playback.now.actor])
        return [_main([icon("share"), send], "site", "share")] if _by_link(screen) else []
    if not playback.deciding:
        return [_main(CONTINUE, "resume")] if driver.due and not driver.paced else []
    if rolling := playback.dice_awaited:
        return screen.drawing.real_dice(rolling)
    hint = screen.figures.hint_button() if screen.curtain.drawn_for is None else None
    return [*screen.drawing.choices(), hint]


def _at_the_end(screen: Screen) -> Nodes:
    replay = button([icon("replay"), words.REPLAY], "replay", True)
    review = button([icon("chart"), REVIEW], "odds", "review", class_="big", aria_haspopup="dialog")
    if _by_link(screen):
        send = _main([icon("share"), SEND_ENDING], "site", "share")
        return send, review, button(words.PLAY_AGAIN, "site", "play_again"), replay
    return _main(words.PLAY_AGAIN, "site", "play_again") if screen.site else None, review, replay


def _by_link(screen: Screen) -> bool:
    return screen.site is not None and screen.playback.driver.travels_by_link


def _main(label: object, name: str, *arguments: object) -> Node:
    return button(label, name, *arguments, class_="primary big", data_autofocus=True)
