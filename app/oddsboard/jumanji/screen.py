"""Jumanji on screen."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

from oddsboard.engine.moves import Roll
from oddsboard.engine.state import Ended
from oddsboard.engine.text import Text
from oddsboard.jumanji import board, moves, rules, scenes, words
from oddsboard.jumanji.edition import BLANK, CENTRE, CURSE, JUNGLE, RHINO, START
from oddsboard.jumanji.narration import item_on, narrate
from oddsboard.jumanji.state import JumanjiState
from oddsboard.screen.menu import CLOSE
from oddsboard.screen.playback import Beat
from oddsboard.screen.screen import Screen
from oddsboard.screen.words import ROLL
from oddsboard_widgets import cues, pieces
from oddsboard_widgets.controls import dialog
from oddsboard_widgets.html import Node, button, h, message

HOP = 150
THROW = 170

_SPACES = {
    BLANK: (words.BLANK_SPACE, words.BLANK_DOES),
    CURSE: (words.CURSE_SPACE, words.CURSE_DOES),
    JUNGLE: (words.JUNGLE_SPACE, words.JUNGLE_DOES),
    RHINO: (words.RHINO_SPACE, words.RHINO_DOES),
    START: (words.START_SPACE, words.START_DOES),
    CENTRE: (words.CENTRE_SPACE, words.CENTRE_DOES),
}


class JumanjiScreen(Screen[JumanjiState]):
    styles = (*Screen.styles, ("oddsboard.jumanji", "screen.css"))
    tips: ClassVar[dict[object, Text]] = {
        rules.turn: words.TIP_ROLL,
        rules.rhino: words.RHINO_DOES,
        moves.CardDrawn: words.TIP_CARD,
        moves.Cursed: words.CURSE_DOES,
        moves.RhinoSent: words.TIP_BLOCKED,
        moves.Doomed: words.DOOM_DOES,
        moves.Overshot: words.CENTRE_DOES,
    }

    # Events

    def narrate(self, event: Any) -> Text | None:
        return narrate(event, self.names, self.edition)

    def animate(self, event: Any) -> Beat | None:
        shown = self.shown
        match event:
            case moves.Rolled():
                return Beat(850, [cues.sound("dice")])
            case moves.Moved(seat, start, end) if start != end:
                shown.place(seat, end)
                way = 1 if end > start else -1
                points = [board.point_of(shown, seat, step) for step in range(start, end + way, way)]
                time = HOP * min(abs(end - start), 10)
                return Beat(time + 300, [cues.walk(f"pawn-{seat}", points, time)])
            case moves.RhinoSent(_, target):
                shown.blocked = target
                return Beat(1200, [cues.sound("stomp")])
            case moves.RhinoEscaped():
                shown.blocked = None
                return Beat(1000, [cues.sound("good")])
            case moves.CardDrawn(_, card):
                shown.card = card
                return Beat(600 if self.match.state.phase is rules.sand else 2200, [cues.sound("card")])
            case moves.Searched(_, searchers, finds, throws):
                shown.card = None
                longest = max(find or limit for find, limit in zip(finds, throws, strict=True))
                return Beat(
                    1100 + longest * self._pace(searchers),
                    [cues.sound("dice" if self._pace(searchers) else "tick")],
                )
            case moves.Doomed(card):
                shown.doom += (card,)
                return Beat(1400, [cues.sound("doom")])
            case moves.Cursed() | moves.Blocked() | moves.Overshot():
                return Beat(1100, [cues.sound("bad")])
            case moves.CurseEnded() | moves.RhinoLeft():
                return Beat(900)
            case Ended(winners):
                return Beat(200, [cues.sound("win" if winners else "bad")])
        return None

    def _pace(self, searchers: Sequence[int]) -> float:
        """Milliseconds for each throw of a search's result. Throws that people just made are not shown twice."""
        table = self.shown.table
        by_hand = (
            table.timed
            and not self.replaying
            and self.match.present is None
            and any(table.humans[s] for s in searchers)
        )
        return 0 if by_hand or table.real_dice else min(THROW, 1500 / self.edition.rolls)

    # Words

    def prompt(self) -> Text:
        if isinstance(self.event, moves.Searched) and self._pace(self.event.searchers):
            return words.SEARCHING(item=item_on(self.event.card, self.edition))
        return super().prompt()

    def asks(self) -> Text:
        shown = self.shown
        name, phase = self.names[shown.actor], shown.phase
        if shown.card is not None:
            item = item_on(shown.card, self.edition)
            if phase is rules.search_by_hand:
                return words.ASK_FOUND(name=name, item=item, rolls=self.edition.rolls)
            return words.ASK_SEARCH(names=[self.names[seat] for seat in shown.searchers], item=item)
        if phase.dice and shown.table.real_dice:
            return words.ASK_REAL_DIE(name=name)
        if phase in (rules.curse, rules.curse_die):
            return words.ASK_CURSE(name=name, cursed=self.names[shown.current])
        if phase is rules.rhino:
            return words.ASK_RHINO(name=name)
        if shown.blocked == shown.actor:
            return words.ASK_EVEN(name=name)
        if (left := shown.steps_left(shown.actor)) <= max(rules.NUMBER_DIE):
            return words.ASK_EXACT(name=name, number=left)
        return words.ASK_ROLL(name=name)

    def outcome(self) -> Text:
        winners = self.shown.result.winners if self.shown.result else ()
        return words.WON(name=self.names[winners[0]]) if winners else words.ALL_LOST

    # The table

    def board(self) -> Node:
        return board.board(self.shown, self.odds_on_board(), role="img", aria_label=self._places())

    def still(self) -> Node:
        return self.as_picture(board.board(self.shown), self._places())

    def _places(self) -> Text:
        places = [
            words.PLACE(name=name, count=self.shown.steps_left(seat)) for seat, name in enumerate(self.names)
        ]
        return words.BOARD(places=places)

    def seats(self) -> Any:
        shown, slots = self.shown, self.edition.doom_slots
        filled = len(shown.doom)
        grid = [
            h(
                "span",
                n < filled and board.picture("skull"),
                class_=["slot", n < filled and "filled"],
                key=f"{n} {n < filled}",
            )
            for n in range(slots)
        ]
        count = words.DOOM_COUNT(filled=filled, slots=slots)
        near = slots - filled <= 3 and "near"
        doom = button([h("b", count), h("span", grid, class_="slots")], "open", "doom", class_=["doom", near])
        return h("ul", map(self._seat, range(shown.seats)), class_="party"), doom

    def _seat(self, seat: int) -> Node:
        shown = self.shown
        blocked = shown.blocked == seat and (
            board.picture("rhino"),
            h("span", words.IS_BLOCKED, class_="sr-only"),
        )
        return h(
            "li",
            pieces.badge(seat),
            h("b", self.names[seat]),
            h("small", words.TO_GO(count=shown.steps_left(seat)), blocked),
            style=f"--seat: var(--seat-{seat}); --gone: {shown.positions[seat] / shown.table.centre:.0%}",
            aria_current=seat == shown.current,
        )

    def dice(self) -> Node:
        rolled = self.latest(moves.Rolled)
        tumbling = rolled is not None and rolled is self.event
        return pieces.die(rolled and rolled.number, len(rules.NUMBER_DIE), tumbling and self.cursor, tumbling)

    def choices(self) -> Any:
        phase = self.match.state.phase
        if phase is rules.rhino:
            return [self._rhino_choice(action) for action in self.match.state.actions()]
        return phase is not rules.sand and self.choice(Roll(), ROLL, class_="primary big")

    def _rhino_choice(self, action: Any) -> Node:
        if isinstance(action, moves.SendRhino):
            return self.choice(action, [pieces.badge(action.seat), words.BLOCK(name=self.names[action.seat])])
        return self.choice(action, words.LEAVE_RHINO)

    def real_dice(self) -> Any:
        if self.shown.phase is not rules.search_by_hand:
            return super().real_dice()
        found = self.choice(moves.FOUND, words.FOUND, class_="primary big")
        return found, self.choice(moves.NOT_FOUND, words.NOT_FOUND, class_="big")

    def extras(self) -> Node:
        kinds = (
            button([_space_picture(kind), _SPACES[kind][0]], "open", "space", kind, class_="quiet")
            for kind in (BLANK, CURSE, JUNGLE, RHINO)
        )
        return h("div", kinds, class_="legend", role="group", aria_label=words.SPACES)

    def space_dialog(self, kind: str) -> Node:
        title, does = _SPACES[kind]
        picture = kind in (BLANK, CURSE, JUNGLE, RHINO) and _space_picture(kind)
        return dialog(title, h("div", picture, h("p", does), class_="explains"), close=CLOSE, key="space")

    def doom_dialog(self) -> Node:
        cards = (scenes.decoder(card, self.edition) for card in self.shown.doom)
        return dialog(words.DOOM_GRID, h("p", words.DOOM_DOES), cards, close=CLOSE, key="doom")

    # Scenes

    def scene(self) -> Node | None:
        shown, event = self.shown, self.event
        if shown.result:
            return (
                None
                if shown.result.reason == "turn limit"
                else scenes.ending(shown.result.winners, self.outcome())
            )
        if isinstance(event, moves.Searched):
            pads = self._pads(event.card, event.searchers, event.finds, event.throws)
            played = (pieces.pad(pad, self.edition.rolls, self._pace(event.searchers)) for pad in pads)
            result = not shown.table.real_dice and h("div", played, class_="pads")
            return scenes.scene(
                scenes.decoder(event.card, self.edition), result, class_="adventure", key="card"
            )
        if shown.card is None:
            return scenes.chant() if not self.latest(moves.Rolled) and not self.match.head.position else None
        if self.deciding and self.match.state.phase is rules.sand:
            return scenes.scene(self._timed_search(shown.card), class_="adventure whole", key="card")
        card = scenes.decoder(shown.card, self.edition, reveals=isinstance(event, moves.CardDrawn))
        return scenes.scene(card, class_="adventure", key="card")

    def _pads(
        self, card: int, searchers: Sequence[int], finds: Sequence[int], throws: Sequence[int]
    ) -> list[pieces.Pad]:
        drawn = next(
            entry.step.number for entry in reversed(self.log) if isinstance(entry.event, moves.CardDrawn)
        )
        corners, pads = self.shown.table.corners, []
        for seat, find, limit in sorted(zip(searchers, finds, throws, strict=True)):
            faces = scenes.faces(self.edition, card, find, limit, self.match.rng(f"faces {seat}", drawn))
            key = scenes.KEYS[corners[seat]] if seat in self.humans else None
            label = words.PAD(name=self.names[seat], key=key)
            pads.append(pieces.Pad(seat, self.names[seat], faces, find > 0, key, label, side=corners[seat]))
        return pads

    def _timed_search(self, card: int) -> Node:
        state: Any = self.match.state
        edition, steps = self.edition, len(self.match.steps)
        how = words.HOW_TO_SEARCH if edition.joker else words.HOW_TO_SEARCH_NO_JOKER
        return pieces.search(
            self._pads(card, state.searchers, state.finds, [edition.rolls] * len(state.finds)),
            seconds=edition.timer_seconds,
            rolls=edition.rolls,
            send=message("throws", steps),
            ready=words.READY,
            about=[scenes.decoder(card, edition), h("p", how(item=item_on(card, edition)), class_="how")],
            key=f"search {steps} {self.language}",
        )

    def on_throws(self, steps: int, counts: Mapping[str, int]) -> None:
        made = tuple(int(counts.get(str(seat), 0)) for seat in range(self.shown.seats))
        self.on_act(steps, moves.Throws(made))


def _space_picture(kind: str) -> Node:
    return h(
        "svg",
        board.space(kind),
        viewBox="-20 -20 40 40",
        aria_hidden=True,
        font_weight=700,
        text_anchor="middle",
    )


SCREEN = JumanjiScreen
