"""A class plays one game on the game's own screen. It votes on each choice with the odds off, and then sees them."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from oddsboard.classroom.class_game.game import ClassGame
from oddsboard.classroom.classes import Classes
from oddsboard.classroom.link import ClassLink
from oddsboard.classroom.live_class.rooms import ProjectorRoom
from oddsboard.classroom.stored import Kept, PageSite
from oddsboard.engine.drivers import Local
from oddsboard.engine.model import Model
from oddsboard.engine.players import game_of
from oddsboard.engine.text import Text, say
from oddsboard.screen.dialogs import CLOSE
from oddsboard.screen.screen import Screen
from oddsboard.screen.settings import Settings
from oddsboard.screen.words import PLAY_AGAIN
from oddsboard.storage import saves
from oddsboard_widgets import controls, cues
from oddsboard_widgets.data import Choice
from oddsboard_widgets.html import Node, Nodes, button, h
from oddsboard_widgets.icons import icon

if TYPE_CHECKING:
    from oddsboard.live.room.host import HostedRoom

THE_CLASS = Text("The class", "우리 반")
VOTE_BY_DEVICE = Text("Vote by device", "기기로 투표")
VOTERS = Text("Voters: {count}", "투표 기기 {count}대")
HOW_TO_VOTE = Text(
    "Pupils scan one code and vote on each choice, with no name. The votes pass sealed through a relay, which sees "
    "each device's address.",
    "QR 코드를 찍고 들어와 선택마다 이름 없이 투표해요. 표는 암호화되어 중계 서버를 거치고, "
    "중계 서버는 기기의 주소를 볼 수 있어요.",
)
OPEN_VOTING = Text("Open the voting", "투표 열기")
END_VOTING = Text("End the voting", "투표 끝내기")
THE_VOTE = Text("The vote", "투표")
SHOW_OF_HANDS = Text("Take a show of hands. Then show the odds.", "손을 들어 정한 다음 확률을 확인해요.")
VOTES = Text("{count} of {voters} have voted.", "{voters}대 중 {count}대가 투표했어요.")
SHOW_ODDS = Text("Show the odds", "확률 보기")
PLAY_WINNER = Text("Play the class's choice", "반의 선택대로 하기")
TIED = Text("A tie: the teacher decides.", "표가 같아요. 선생님이 골라 주세요.")
START_AFRESH = Text("Start a new game", "새 게임 시작")
AFRESH_WARNING = Text("This erases the class's game so far.", "우리 반이 지금까지 한 게임이 지워져요.")

MOST_LISTED = 4
LONGEST_LABEL = 100


class Together:
    """The screen's companion, and its site. Its settings are its own, as the odds go off again after each move."""

    styles = (("oddsboard.classroom.live_class", "live.css"),)
    classes = ""
    notebooks = False

    def __init__(self, site: PageSite, link: ClassLink, game: str) -> None:
        self._site, self._link, self._game = site, link, game
        chosen = {name: getattr(site.settings, name) for name in ("theme", "speed", "muted")}
        self._settings = Settings(language=link.language or site.settings.language, odds=False, **chosen)
        self._kept = Kept(site, f"classroom/together/{game}/{link.class_number}", ClassGame.from_text)
        kept, problem = self._kept.load()
        self.kept = kept or self._new_game()
        self._options: dict[str, str] = {}
        """The label of each move that can be voted for now."""
        self._settings.odds = self.kept.closed
        self.screen = Screen(self._model(), self._settings, self)
        self._hosted = ProjectorRoom(self.screen, site, link, self._count_votes)
        self._attach()
        self.screen.after_closing.append(self._hosted.leave)
        self.screen.playback.problem = problem
        self._hosted.resume()

    @property
    def room(self) -> HostedRoom | None:
        return self._hosted.room

    @property
    def _way_back(self) -> str:
        return "classes" if self._link.class_number else self._link.route("lessons")

    def _new_game(self) -> ClassGame:
        name = Classes(self._site).of(self._link).name or THE_CLASS.say(self._settings.language)
        return ClassGame.new(self._game, self._link, name)

    def _model(self) -> Model:
        driver = Local(self.kept.match, paced=True)
        driver.listen(self._moved)
        return Model(driver)

    def _attach(self) -> None:
        self.screen.add_companion(self)
        self.screen.menu.lesson = self._way_back

    def _moved(self, kept: int) -> None:
        self._options, self.kept.votes, self.kept.closed = {}, {}, False
        self._settings.odds = False
        self._save()

    def _save(self) -> None:
        self._kept.save(self.kept.to_text())

    @property
    def _round(self) -> str:
        return f"{self.kept.number}/{self.screen.playback.count}"

    # The vote

    def prepare(self) -> None:
        """A vote opens when the screen rests on a choice, and closes once the odds have been shown."""
        playback = self.screen.playback
        is_choice = playback.deciding and len(playback.now.actions) > 1
        if is_choice and not self._options:
            self._options = {
                one.value: _label(one, self.screen.language) for one in self.screen.every_choice()
            }
            self._count_votes()
        if is_choice and self._settings.odds and not self.kept.closed:
            self.kept.closed = True
            self._save()
        if self.room and self.room.code:
            is_over = playback.shown.result is not None
            notice = {
                "route": self._route,
                "round": self._round,
                "ask": self.screen.prompt().say(self.screen.language) if is_choice or is_over else "",
                "options": [[*option] for option in self._options.items()] if is_choice else [],
                "closed": self.kept.closed,
                "over": is_over,
            }
            self.room.send(notice, urgent=is_choice or is_over or self.room.connection.own)

    def _count_votes(self) -> None:
        """They are stored before they are answered."""
        for member in self.room.members if self.room and not self.kept.closed else ():
            move = member.report.get("move")
            if member.report.get("round") == self._round and isinstance(move, str) and move in self._options:
                self.kept.votes[member.key] = move
        self._save()

    @property
    def _voters(self) -> int:
        """The devices that are here, or have voted."""
        here = {member.key for member in self.room.members if not member.away} if self.room else set()
        return len(here | self.kept.votes.keys())

    @property
    def _route(self) -> str:
        return replace(self._hosted.link, language=self._settings.language).route("vote")

    def on_voting(self, wanted: bool) -> None:
        if wanted:
            self._hosted.start()
        else:
            self._hosted.end()

    def on_show_odds(self) -> None:
        self._settings.odds = True

    # Drawing

    def bar(self) -> Nodes:
        label = VOTERS(count=self._voters) if self.room else VOTE_BY_DEVICE
        return [
            button([icon("person"), h("span", label)], "open", "voting", aria_label=label, class_="go-live"),
            controls.icon_button("replay", START_AFRESH, "open", "afresh"),
        ]

    def afresh_dialog(self) -> Node:
        start = button(START_AFRESH, "site", "play_again", class_="primary")
        return controls.dialog(START_AFRESH, h("p", AFRESH_WARNING), start, close=CLOSE, key="afresh")

    def voting_dialog(self) -> Node:
        content: list[Node | None]
        if self.room:
            trouble = controls.notice(self._hosted.trouble) if self._hosted.trouble else None
            content = [
                trouble,
                self._hosted.invitation(self._route),
                button(END_VOTING, "voting", False, key="end"),
            ]
        else:
            content = [h("p", HOW_TO_VOTE), button(OPEN_VOTING, "voting", True, class_="primary")]
        return controls.dialog(VOTE_BY_DEVICE, content, close=CLOSE, key="voting")

    def notes(self) -> Node:
        if not (self._options and self.screen.playback.deciding):
            return h("div", hidden=True)
        ranked = Counter(self.kept.votes.values()).most_common(MOST_LISTED)
        rows = (
            h(
                "li",
                h("span", self._options[move]),
                h("b", count),
                h("progress", value=count, max=len(self.kept.votes), aria_hidden=True),
            )
            for move, count in ranked
        )
        voters = self._voters
        said = VOTES(count=len(self.kept.votes), voters=voters) if voters else SHOW_OF_HANDS
        onward = (
            button(SHOW_ODDS, "show_odds", class_="primary", key="show") if not self.kept.closed else None
        )
        if self.kept.closed and ranked:
            tied = len(ranked) > 1 and ranked[0][1] == ranked[1][1]
            play = button(
                PLAY_WINNER, "act", self.screen.playback.count, ranked[0][0], class_="primary", key="play"
            )
            onward = h("p", TIED) if tied else play
        parts = h("ol", rows) if ranked else None, h("div", h("span", said), onward, class_="row spread")
        hidden = self.kept.closed and not voters
        return h("section", parts, aria_label=THE_VOTE, hidden=hidden, class_="ballot")

    def prompt(self) -> None:
        return None

    def overlay(self) -> Node:
        return h("div", hidden=True)

    def while_waiting(self) -> Nodes:
        return []

    def at_the_end(self) -> Nodes:
        return [button(PLAY_AGAIN, "site", "play_again", class_="primary big")]

    # What the screen's menu may ask

    def home(self) -> None:
        self._site.go(self._way_back)

    def share(self) -> None:
        self.screen.dialogs.on_open("voting")

    def export(self) -> None:
        save = saves.save_text(self.kept.match).encode()
        self.screen.cue(cues.download(f"{self._game}-class.json", save, "application/json"))

    def open_in_notebook(self) -> None:
        """It is never offered."""

    def play_from(self, count: int) -> None:
        self._site.play(game_of(self.kept.match.branch(count)))

    def play_again(self) -> None:
        self.kept.match = self._new_game().match
        self.kept.number += 1
        self._moved(0)
        self.screen.turn_to(self._model())
        self._attach()


def _label(choice: Choice, language: str) -> str:
    return " · ".join(_words(h("span", choice.label, choice.note), language))[:LONGEST_LABEL]


def _words(node: Any, language: str) -> Iterator[str]:
    if not isinstance(node, Node):
        yield from filter(None, [say(node, language).strip()])
    elif node.tag != "svg" and not node.attributes.get("aria_hidden"):
        for child in node.children:
            yield from _words(child, language)
