"""The other people at a live table, as a part of one screen."""

from __future__ import annotations

from collections.abc import Callable

from oddsboard.engine.text import Text
from oddsboard.live.game import words
from oddsboard.live.game.company import REACTIONS
from oddsboard.live.game.guest import JoinedTable
from oddsboard.live.game.guest_driver import GuestDriver
from oddsboard.live.game.host import HostedTable
from oddsboard.live.game.host_driver import HostDriver
from oddsboard.live.game.seating import HOST, Place
from oddsboard.screen.dialogs import CLOSE
from oddsboard.screen.odds.words import REVIEW
from oddsboard.screen.screen import Screen
from oddsboard.screen.words import PLAY_AGAIN
from oddsboard_widgets import cues, pieces
from oddsboard_widgets.controls import dialog, icon_button, switch
from oddsboard_widgets.html import Node, Nodes, button, h, message
from oddsboard_widgets.icons import icon

NICE = Text("Nice!", "좋았어!")
WOW = Text("Wow!", "우와!")
OUCH = Text("Ouch!", "아이고!")
HAHA = Text("Ha ha!", "하하!")
SAYS = Text("{name}: {words}", "{name}: {words}")
SENDING = Text("Sending your move…", "내 수를 보내는 중…")
RECONNECTING = Text("Reconnecting… Nothing is lost.", "다시 연결하는 중… 게임은 그대로 있어요.")
ARE_AWAY = Text("{names} {names:is|are} away.", "{names:이/가} 자리를 비웠어요.")
WERE_REMOVED = Text(
    "The host has removed {names}. A computer plays on.",
    "방장이 {names:을/를} 내보냈어요. 컴퓨터가 이어서 둬요.",
)
OVERDUE = Text("{name} has not moved for a minute.", "{name:이/가} 1분째 두지 않고 있어요.")
STAND_IN = Text("Let a computer stand in", "컴퓨터가 대신 두기")
STAND_IN_MOVES = Text("A computer moves for {name}.", "{name} 대신 컴퓨터가 둘 차례예요.")
STANDS_IN = Text("A computer stands in for {names}.", "{names} 대신 컴퓨터가 두고 있어요.")
YOU_HAVE_A_STAND_IN = Text("A computer is playing for you.", "컴퓨터가 나 대신 두고 있어요.")
I_AM_BACK = Text("I'm back", "돌아왔어요")
SCORE = Text("Wins", "이긴 횟수")
OPEN_RECORD = Text("Open the whole record", "전체 기록 열기")
HOST_STARTS_REMATCH = Text("The host can start a rematch.", "방장이 다음 판을 열 수 있어요.")
HOST_HAS_LEFT = Text("The host has left.", "방장이 나갔어요.")
GIVE_UP = Text("Give up this game", "이번 판 그만두기")
ABOUT_GIVING_UP = Text(
    "Nobody wins, and the game is not saved. Everyone goes back to the lobby.",
    "승자 없이 끝나고 저장되지 않아요. 모두 대기실로 돌아가요.",
)
REACT = Text("Reactions", "반응")
PEOPLE = Text("People", "함께하는 사람")
JOIN_TO_WATCH = Text("Whoever joins now can watch.", "지금 들어오는 사람은 구경할 수 있어요.")
HAS_STAND_IN = Text("a computer stands in", "컴퓨터가 대신 두는 중")
WATCHER = Text("Spectator", "구경꾼")
WATCHES = Text("watching", "구경 중")
REMOVE = Text("Remove {name}", "{name} 내보내기")
ABOUT_REMOVAL = Text(
    "That device leaves the room for good. A computer plays its seats to the end of this game.",
    "그 기기는 이 방에 다시 들어올 수 없어요. 그 자리는 이번 판이 끝날 때까지 컴퓨터가 맡아요.",
)
WHAT_A_HOST_SEES = Text(
    "Every device checks the dice at the end. A host who digs into their browser could still see hidden cards and "
    "the dice to come.",
    "게임이 끝나면 모든 기기가 주사위를 확인해요. 그래도 방장이 브라우저 속을 뒤지면 "
    "숨긴 카드와 앞으로 나올 눈을 볼 수 있어요.",
)

REACTION_SECONDS = 4
ENDING_SECONDS = 8
"""How long a guest shows an ending, with no dialog over it, before it follows the host to the next game."""

_SAID = dict(zip(REACTIONS, (NICE, WOW, OUCH, HAHA), strict=True))


class People:
    """The screen's `Companion` in a live game. `to_door` reaches the front door."""

    styles = (("oddsboard.live.game", "people.css"),)

    def __init__(
        self,
        screen: Screen,
        game: HostedTable | JoinedTable,
        to_door: Callable[..., None],
        invitation: Callable[[], Node | None],
    ) -> None:
        assert game.driver is not None
        self._screen, self._game, self._to_door, self._invitation = screen, game, to_door, invitation
        self._driver: HostDriver | GuestDriver = game.driver
        self._attendance = game.attendance
        self._heard = {device: (serial, 0.0) for device, serial, _ in self._driver.company.reactions}
        """For each device, its latest reaction and when that arrived."""
        self._asked = self._deciding = False
        self._count = self._driver.count

    @property
    def classes(self) -> str:
        return "live" if self._driver.here else "live watching"

    def follow(self) -> None:
        """The room has changed."""
        self._attendance = self._game.attendance
        for device, serial, which in self._driver.company.reactions:
            if self._heard.get(device, (None,))[0] != serial:
                self._heard[device] = serial, self._game.room.connection.now()
                self._screen.announce(SAYS(name=self._name_of(device), words=_SAID[REACTIONS[which]]))
        # New steps bring a drawing of their own: when the model publishes them, and when they have been shown.
        count, followed = self._driver.count, self._count
        self._count = count
        unpublished = len(self._screen.model.history) < count
        if not (unpublished or (count > followed and self._screen.playback.animating)):
            self._screen.refresh()

    def prepare(self) -> None:
        """Say "your turn" when the turn comes to this device, and not at each decision within it."""
        asked, deciding = self._driver.asked is not None, self._screen.playback.deciding
        if (asked, deciding) == (self._asked, self._deciding):
            return
        arrives = deciding and not self._deciding and not self._moved_last()
        self._asked, self._deciding = asked, deciding
        self._to_door("live_turn", asked=asked, buzz=arrives)
        if arrives:
            self._screen.cue(cues.sound("turn"))

    def _moved_last(self) -> bool:
        feed = self._screen.playback.feed
        steps = (feed[count].step for count in range(feed.count, 0, -1))
        last = next((step for step in steps if step and not step.phase.by_chance), None)
        return last is not None and last.seat in self._driver.here and not last.phase.timed

    def _name_of(self, device: int) -> Text | list[Text] | str:
        names = self._driver.setup.names
        seated = [names[seat] for seat, place in enumerate(self._attendance.places) if place.device == device]
        return (
            seated
            or dict(self._attendance.watchers).get(device)
            or (words.THE_HOST if device == HOST else WATCHER)
        )

    @property
    def _room_name(self) -> Text:
        code = self._game.room.code or ""
        return words.ROOM(code=f"{code[:5]}-{code[5:]}")

    # The pieces

    def bar(self) -> Nodes:
        shown = None if self._driver.here else h("b", self._room_name, class_="room-code")
        return [shown, icon_button("person", PEOPLE, "open", "people")]

    def prompt(self) -> Text | None:
        actor = self._screen.playback.now.actor
        if actor in self._driver.company.stand_ins:
            return STAND_IN_MOVES(name=self._driver.setup.names[actor])
        return SENDING if self._is_sending else None

    @property
    def _is_sending(self) -> bool:
        return isinstance(self._driver, GuestDriver) and self._driver.sent_after == self._driver.count

    def overlay(self) -> Node:
        connection = self._game.room.connection
        bubbles = [
            h("p", h("b", self._name_of(device)), _SAID[REACTIONS[which]], key=f"{device} {serial}")
            for device, serial, which in self._driver.company.reactions
            if connection.since(self._heard.get(device, (0, 0.0))[1]) < REACTION_SECONDS
        ]
        timer = bool(bubbles) and h("span", data_every=1000, data_send=message("fade"), key="timer")
        return h("div", bubbles, timer, class_="bubbles", region="bubbles", aria_hidden=True)

    def notes(self) -> Node:
        return h(
            "div", self._verdict() or self._trouble() or self._absences(), class_="company", role="status"
        )

    def _trouble(self) -> Node | None:
        game, connection = self._game, self._game.room.connection
        text = RECONNECTING if connection.state == "connecting" else connection.trouble
        if isinstance(game, JoinedTable):
            waits_for_host = game.room.host_away and not game.ending
            text = text or game.problem or (words.HOST_AWAY if waits_for_host else None)
        return _note("warning", text, bad=True) if text else None

    def _verdict(self) -> Node | None:
        ending, playback = self._game.ending, self._screen.playback
        if not (ending and playback.live and playback.shown.result):
            return None
        picture = {True: "check", None: "info", False: "warning"}[ending.fair]
        return _note(picture, ending.verdict, bad=ending.fair is False)

    def _absences(self) -> Nodes:
        driver, names, company = self._driver, self._driver.setup.names, self._driver.company
        if self._game.ending:
            return []
        if driver.here & set(company.stand_ins):
            return [_note("robot", YOU_HAVE_A_STAND_IN, action=button(I_AM_BACK, "come_back"))]
        may_ask = bool(driver.here) or self._game.number == HOST
        away, removed = self._seats_at(self._attendance.away), self._seats_at(self._attendance.removed)
        if overdue := set(company.overdue) - driver.here:
            seat = min(overdue)
            ask = button(STAND_IN, "stand_in", seat, company.count) if may_ask else None
            why = ARE_AWAY(names=[names[seat]]) if seat in away else OVERDUE(name=names[seat])
            return [_note("clock", why, action=ask)]
        absent = (
            ("person", ARE_AWAY, away.difference(company.stand_ins)),
            ("robot", STANDS_IN, set(company.stand_ins) - removed),
            ("robot", WERE_REMOVED, removed),
        )
        return [
            _note(picture, text(names=[names[seat] for seat in sorted(seats)]))
            for picture, text, seats in absent
            if seats
        ]

    def _seats_at(self, devices: list[int]) -> set[int]:
        return {seat for seat, place in enumerate(self._attendance.places) if place.device in devices}

    def while_waiting(self) -> Nodes:
        return [] if self._is_sending else self._reactions()

    def _reactions(self) -> Nodes:
        keys = (button(said, "react", name) for name, said in _SAID.items())
        return [h("div", keys, role="group", aria_label=REACT, class_="reactions")]

    def at_the_end(self) -> Nodes:
        game = self._game
        record = button([icon("replay"), OPEN_RECORD], "review") if game.ending else None
        looking_back = [button([icon("chart"), REVIEW], "odds", "review", aria_haspopup="dialog"), record]
        if isinstance(game, HostedTable):
            again = button(PLAY_AGAIN, "back_to_lobby", class_="primary big", data_autofocus=True)
            return [self._score(), again, *looking_back]
        if game.is_left_behind and game.ending:
            onward = button(words.TO_NEXT_GAME, "move_on", class_="primary big")
            timer = h("span", data_every=1000 * ENDING_SECONDS, data_send=message("move_on"), key="onward")
            waits = None if self._screen.dialogs.opened else timer
            return [self._score(), onward, *looking_back, h("small", words.MOVED_ON, waits, class_="rematch")]
        host = game.room.connection.trouble or (HOST_HAS_LEFT if game.room.host_away else HOST_STARTS_REMATCH)
        return [self._score(), *looking_back, h("small", host, class_="rematch", role="status")]

    def _score(self) -> Node:
        names = self._driver.setup.names
        wins = (
            h("li", pieces.badge(seat), h("span", names[seat], class_="sr-only"), h("b", place.wins))
            for seat, place in enumerate(self._attendance.places)
        )
        return h("div", h("small", SCORE), h("ul", wins, aria_label=SCORE), class_="score")

    def people_dialog(self) -> Node:
        game, names = self._game, self._driver.setup.names
        seats = (
            self._row(place.device, pieces.badge(seat), names[seat], self._about(seat, place))
            for seat, place in enumerate(self._attendance.places)
        )
        watchers = (
            self._row(device, icon("person"), name or WATCHER, [WATCHES])
            for device, name in self._attendance.watchers
        )
        how = h("p", h("b", self._room_name), " ", JOIN_TO_WATCH)
        invitation = h("div", self._invitation(), how, class_="invitation")
        connection = game.room.connection
        relays = (
            words.THROUGH_OWN_RELAY
            if connection.own
            else words.THROUGH_RELAYS(relays=list(connection.relays))
        )
        return dialog(
            PEOPLE,
            h("ul", seats, watchers, class_="people"),
            self._reactions(),
            isinstance(game, HostedTable) and switch(words.LOCK, game.room.locked, "lock"),
            h("p", words.ROOM_IS_LOCKED) if game.room.locked else invitation,
            isinstance(game, HostedTable) and self._ways_out(),
            h("small", WHAT_A_HOST_SEES, " ", relays),
            close=CLOSE,
            key="people",
        )

    def _ways_out(self) -> Node:
        give_up = None if self._game.ending else button(GIVE_UP, "open", "give_up")
        return h("div", give_up, button(words.CLOSE_ROOM, "close_room"), class_="row")

    def give_up_dialog(self) -> Node:
        return dialog(
            GIVE_UP, h("p", ABOUT_GIVING_UP), button(GIVE_UP, "back_to_lobby"), close=CLOSE, key="give up"
        )

    def _about(self, seat: int, place: Place) -> list[Text]:
        notes = {
            words.THIS_DEVICE: seat in self._driver.here,
            words.THE_HOST: place.device == HOST,
            words.A_COMPUTER: bool(place.bot and place.name),
            HAS_STAND_IN: seat in self._driver.company.stand_ins,
            words.WINS(count=place.wins): self._game.round > 1 or bool(self._game.ending),
        }
        return [note for note, holds in notes.items() if holds]

    def _row(self, device: int | None, picture: Node, name: Text | str, about: list[Text]) -> Node:
        notes = [*about, words.AWAY] if device in self._attendance.away else about
        game = self._game
        removable = isinstance(game, HostedTable) and any(it.number == device for it in game.room.members)
        remove = removable and icon_button("close", REMOVE(name=name), "open", "remove", device)
        who = h("span", h("b", name), h("small", (h("span", note) for note in notes)))
        return h("li", picture, who, remove)

    def remove_dialog(self, device: int) -> Node:
        """The question before a device is removed, which cannot be undone."""
        title, confirm = REMOVE(name=self._name_of(device)), button(words.REMOVE_FOR_GOOD, "remove", device)
        return dialog(title, h("p", ABOUT_REMOVAL), confirm, close=CLOSE, key="remove")

    # From the browser

    def on_react(self, reaction: str) -> None:
        self._driver.wishes.react(reaction)
        self._screen.dialogs.on_close()

    def on_fade(self, seconds: float) -> None:
        """Any message draws the page again, which takes old reactions away."""

    def on_stand_in(self, seat: int, after: int) -> None:
        self._driver.wishes.stand_in(seat, after)

    def on_come_back(self) -> None:
        self._driver.wishes.come_back()

    def on_review(self) -> None:
        self._to_door("live_record")

    def on_move_on(self, seconds: float = 0) -> None:
        self._to_door("live_next", round=self._game.round)

    def on_close_room(self) -> None:
        self._to_door("live_close")

    def on_back_to_lobby(self) -> None:
        if isinstance(self._game, HostedTable) and self._game.driver is self._driver:
            self._game.back_to_lobby()

    def on_lock(self, locked: bool) -> None:
        if isinstance(self._game, HostedTable):
            self._game.lock(locked)

    def on_remove(self, device: int) -> None:
        if isinstance(self._game, HostedTable):
            self._game.remove_device(device)
        self._screen.dialogs.on_close()


def _note(picture: str, text: Text, *, bad: bool = False, action: Node | None = None) -> Node:
    return h("div", icon(picture), h("p", text), action, class_=["note", bad and "bad"])
