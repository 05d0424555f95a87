"""The screen that any game gets: its track or a scoreboard, its seats, its dice and a button for each action."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, ClassVar

from oddsboard.engine.moves import Action, Roll
from oddsboard.engine.spec import Setup
from oddsboard.engine.state import Ended
from oddsboard.engine.text import Text
from oddsboard.engine.wording import Wording, wording_of
from oddsboard.kit import words
from oddsboard.kit.phrases import Phrases, PlainWording
from oddsboard.kit.state import State
from oddsboard.kit.track import FELT, NAMED, SIDE, STONE, Track, pawn_id
from oddsboard.screen import marks
from oddsboard.screen.drawing import Drawing, Nodes
from oddsboard.screen.playback import Beat
from oddsboard_widgets import cues, pieces
from oddsboard_widgets.html import Node, button, h

SHOW_TO = Text("Pass the device to {name}, and look", "{name}에게 넘긴 뒤 보기")
BOARD = Text("The board. {seats}.", "게임판. {seats}.")

HOP = 140


class PlainDrawing(Drawing[State]):
    """The pieces of a kit game's screen. Each game has a subclass, which sets `phrases` and `track`."""

    phrases: ClassVar[Phrases]
    track: ClassVar[Track | None]
    styles = (("oddsboard.kit", "screen.css"),)

    @property
    def look(self) -> str:
        return "plain-game"

    @property
    def _wording(self) -> PlainWording:
        assert isinstance(self.playback.wording, PlainWording)
        return self.playback.wording

    # The board

    @classmethod
    def picture(cls, setup: Setup, known: State, language: str) -> Node:
        wording = wording_of(setup)
        if cls.track:
            mapped = cls.track.mapped(known.edition)
            places = [cls.track.places(known, seat) for seat in range(known.seats)]
            layers = mapped.ground, h("g", mapped.pawns(places), pointer_events="none")
            standings = [cls.phrases.value(spaces) for spaces in places]
        else:
            layers = (
                h("rect", width=SIDE, height=SIDE, rx=18, fill=FELT),
                _scoreboard(wording, known, language),
            )
            standings = [wording.seat_at_a_glance(known, seat) for seat in range(known.seats)]
        seats = [words.DID(name=name, what=said) for name, said in zip(setup.names, standings, strict=True)]
        look = {"viewBox": f"0 0 {SIDE} {SIDE}", "font_weight": 700, "text_anchor": "middle"}
        return h("svg", layers, role="img", aria_label=BOARD(seats=seats), **look)

    @classmethod
    def spots(cls, known: State, seat: int | None) -> Mapping[int, marks.Spot]:
        return cls.track.mapped(known.edition).spots if cls.track else {}

    def board(self) -> Node:
        spots = self.spots(self.shown, None)
        rings = [marks.ring(spots[space]) for space in self._offered() if space in spots]
        return marks.marked(super().board(), [], rings)

    def pick(self, space: int) -> bool:
        if action := self._offered().get(space):
            self.playback.on_act(self.playback.count, action.token)
        return True

    def _offered(self) -> dict[int, Action]:
        """The actions that a tap on the board makes: each is the only one with its `space`."""
        actions = self.playback.now.actions if self.playback.deciding else ()
        spaces = [getattr(action, "space", None) for action in actions]
        pairs = zip(spaces, actions, strict=True)
        return {space: action for space, action in pairs if space is not None and spaces.count(space) == 1}

    # Beside it

    def seats(self) -> Nodes:
        figures = self._wording.table_at_a_glance(self.shown) if self.track else ()
        return h("ul", map(self._seat, range(self.shown.seats)), class_="plain-seats"), _figures(figures)

    def _seat(self, seat: int) -> Node:
        figures = _figures(self._wording.seat_figures(self.shown, seat))
        return h(
            "li",
            pieces.badge(seat),
            h("b", self.names[seat]),
            self.figures.chip(seat),
            figures,
            aria_current=seat == self.shown.current,
        )

    def dice(self) -> Nodes:
        lines = (
            line
            for line in reversed(self.playback.log)
            if line.step.phase.dice and line.step.move is not None
        )
        if (line := next(lines, None)) is None:
            return []
        step, before = line.step, self.playback.feed[line.step.number - 1].known
        tumbling = self.playback.event is not None and self.playback.event is step.events[0]
        if isinstance(step.move, str):
            outcome = self.phrases.value(step.move)
            return [h("b", outcome, class_="plain-outcome", key=step.number, aria_hidden=True)]
        faces = [face for outcome in before.chance() for face in _faces(outcome)]
        sides = max(faces) if faces and min(faces) >= 1 else 0
        throws = enumerate(_faces(step.move))
        return [pieces.die(face, sides, (tumbling and step.number, n), tumbling) for n, face in throws]

    def choices(self) -> Nodes:
        if (seat := self.curtain.drawn_for) is not None:
            show = SHOW_TO(name=self.names[seat])
            return [button(show, "unveil", seat, id="unveil", class_="primary big", data_autofocus=True)]
        actions = self.playback.now.actions
        return [self._offer(action, among=len(actions)) for action in actions]

    def _offer(self, action: Action, among: int) -> Node:
        look = [among <= 2 and "big", (type(action) is Roll or among == 1) and "primary"]
        return self.choice(action, self.phrases.of(action, self.names), class_=look)

    def real_dice(self, rolling: State) -> Nodes:
        keys = (
            self.choice(outcome, self.phrases.value(outcome), class_="big") for outcome in rolling.chance()
        )
        return [h("div", keys, class_="real-dice")]

    def scene(self) -> Node | None:
        if not self.shown.result or self.playback.animating:
            return None
        said = self._wording.prompt(self.playback.now, self.shown)
        badges = h("div", map(pieces.badge, self.shown.result.winners))
        return h(
            "div", h("div", badges, h("p", said)), class_="scene plain-ending", key="ending", aria_hidden=True
        )

    # What happens

    def animate(self, event: Any) -> Beat | None:
        """The position changes with a step's last event, after the dice have come to rest."""
        line, before = self.playback.log[-1], self.shown
        events = [one for one in line.step.events if not isinstance(one, Ended)]
        if isinstance(event, Ended):
            return Beat(300, [cues.sound("win" if event.winners else "bad")])
        rolls = line.step.phase.dice and event is events[0]
        if event is not events[-1]:
            return Beat(900, [cues.sound("dice")] if rolls else []) if line.text or rolls else None
        if rolls:
            self.page.frame(600, [cues.sound("dice")])
        after = self.playback.shown = self.playback.feed[line.step.number].known.copy()  # type: ignore[assignment]
        walks = self._walks(before, after)
        longest = max((walk["time"] for walk in walks), default=0)
        return Beat(longest + (200 if rolls else 600), walks)

    def _walks(self, before: Any, after: Any) -> list[dict[str, Any]]:
        if not self.track:
            return []
        mapped, walks = self.track.mapped(after.edition), []
        for seat in range(after.seats):
            moves = zip(self.track.places(before, seat), self.track.places(after, seat), strict=False)
            for pawn, (start, end) in enumerate(moves):
                if start is not None and end is not None and start != end:
                    way = mapped.way(start, end)
                    walks.append(cues.walk(pawn_id(seat, pawn), way, HOP * max(len(way) - 1, 3)))
        return walks


def _faces(outcome: Any) -> tuple[int, ...]:
    return outcome if isinstance(outcome, tuple) else (outcome,) if isinstance(outcome, int) else ()


def _figures(figures: Any) -> Node | None:
    pairs = [h("div", h("dt", name), h("dd", value)) for name, value in figures]
    return h("dl", pairs, class_="plain-figures") if pairs else None


def _scoreboard(wording: Wording, known: State, language: str) -> Node:
    """For a game with no track: the parts that belong to no seat, or else the seats' own, in large figures."""
    figures = list(wording.table_at_a_glance(known)) or [
        (name, wording.seat_at_a_glance(known, seat)) for seat, name in enumerate(wording.names)
    ]
    height = min(170, (SIDE - 140) / max(len(figures), 1))
    top = (SIDE + 80 - height * len(figures)) / 2

    def line(text: Text, y: float, size: float, fill: str) -> Node:
        width = sum(1 if letter >= "\u1100" else 0.62 for letter in text.say(language))
        return h("text", text, x=SIDE / 2, y=y, font_size=min(size, (SIDE - 60) / max(width, 1)), fill=fill)

    rows = (
        (
            line(name, top + height * (n + 0.25), height * 0.17, NAMED),
            line(value, top + height * (n + 0.8), height * 0.55, STONE),
        )
        for n, (name, value) in enumerate(figures)
    )
    return h("g", line(wording.title, 76, 44, STONE), rows)
