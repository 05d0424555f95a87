"""The search on screen: its card, its stakes, its pads, and its result."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from random import Random

from oddsboard.engine.text import Text
from oddsboard.jumanji import moves, rules, words
from oddsboard.jumanji.narration import item_on
from oddsboard.jumanji.screen import drama, scenes
from oddsboard.jumanji.state import JumanjiState
from oddsboard.screen.look import Part
from oddsboard.screen.odds.figures import Figures
from oddsboard.screen.playback import Beat, Playback
from oddsboard_widgets import cues, pieces
from oddsboard_widgets.html import Node, h, message
from oddsboard_widgets.page import Page

STILL_SEARCHING = Text("Searching…", "찾는 중…")
READY = Text("Ready", "준비 완료")
PAD = Text("{name}: throw, with key {key}", "{name}: 던지기, {key} 키")
HOW_TO_SEARCH = Text(
    "Keep tapping your pad or key until the {item} or the hourglass shows.",
    "{item:이나/나} 모래시계가 나올 때까지 내 칸이나 키를 계속 누르세요.",
)
HOW_TO_SEARCH_NO_JOKER = Text(
    "Keep tapping your pad or key until the {item} shows.",
    "{item:이/가} 나올 때까지 내 칸이나 키를 계속 누르세요.",
)

THROW, LAST_THROW = 70, 260
"""Milliseconds for a throw, and for one that could bring doom."""
READING_A_RESULT = 600


class SearchScene(Part):
    """The part of a screen that shows a search, and sends in the throws of a timed one."""

    def __init__(self, page: Page, playback: Playback[JumanjiState], figures: Figures) -> None:
        self.page, self.playback, self.figures = page, playback, figures
        self.setup, self.names, self.edition = playback.setup, playback.names, playback.edition

    @property
    def shown(self) -> JumanjiState:
        return self.playback.shown

    @property
    def is_raced_here(self) -> bool:
        """Whether people at this screen must race against the sand now."""
        return self.playback.deciding and self.playback.now.phase is rules.sand

    @property
    def slots_left(self) -> int:
        """How many more failed searches bring doom."""
        return int(self.edition.doom_slots) - len(self.shown.doom)

    def _pace(self, searchers: Sequence[int]) -> float:
        """Milliseconds for each throw of a search's result. Throws that people just made are not shown twice."""
        table = self.shown.table
        by_hand = (
            table.timed
            and not self.playback.replaying
            and not self.playback.driver.travels_by_link
            and any(table.humans[s] for s in searchers)
        )
        throw = LAST_THROW if self.slots_left == 1 else THROW
        return 0 if by_hand or table.real_dice else throw * min(1, 9 / self.edition.rolls)

    def prompt(self) -> Text | None:
        event = self.playback.event
        if isinstance(event, moves.Searched) and self._pace(event.searchers):
            return words.SEARCHING(item=item_on(event.card, self.edition))
        if self._searched_elsewhere and self.playback.away and self.shown.card is not None:
            return words.SEARCHING(item=item_on(self.shown.card, self.edition))
        return None

    def beat(self, search: moves.Searched) -> Beat:
        """How long a search's result is shown. It keeps its time in a computer's turn, being brisk already."""
        longest = max(find or limit for find, limit in zip(search.finds, search.throws, strict=True))
        pace = self._pace(search.searchers)
        hold = (READING_A_RESULT if self.slots_left > 1 else 2 * READING_A_RESULT) + longest * pace
        return Beat(hold, [cues.sound("dice" if pace else "tick")], peak=True)

    def scene(self) -> Node:
        """While a card is under the decoder, or its search's result is shown."""
        card, event = self.shown.card, self.playback.event
        if isinstance(event, moves.Searched):
            pads = self._pads(event.card, event.searchers, event.finds, event.throws)
            played = (pieces.pad(pad, self.edition.rolls, self._pace(event.searchers)) for pad in pads)
            result = None if self.shown.table.real_dice else h("div", played, class_="pads")
            parts = scenes.decoder(event.card, self.edition), self._meter(event), result
        else:
            assert card is not None
            if self.is_raced_here:
                race = self._timed_search(card), self._far_searchers()
                return scenes.scene(race, class_="adventure whole", key="card")
            decoder = scenes.decoder(card, self.edition, reveals=isinstance(event, moves.CardDrawn))
            parts = decoder, self._meter(), self._far_searchers()
        return scenes.scene(self._stakes(), parts, class_="adventure", key="card")

    def _stakes(self) -> Node:
        seat = self.shown.current
        return scenes.stakes(seat, self.names[seat], self.slots_left)

    @property
    def _searched_elsewhere(self) -> bool:
        """Whether a timed search is open, and each device has pads for its own people alone."""
        return self.playback.driver.is_live and self.playback.live and self.playback.now.phase is rules.sand

    def _far_searchers(self) -> Node | None:
        """How each person who has no pad on this screen is getting on."""
        if not self._searched_elsewhere:
            return None
        driver = self.playback.driver
        with_pads = driver.here if self.is_raced_here else frozenset()
        seats = set(self.shown.searchers).intersection(self.setup.people) - with_pads
        states = {
            None: ("open", STILL_SEARCHING),
            True: ("found", words.FOUND),
            False: ("missed", words.NOT_FOUND),
        }
        shown = ((seat, *states[driver.raced.get(seat)]) for seat in sorted(seats))
        items = [
            h("li", pieces.badge(seat), h("b", self.names[seat]), h("small", text), class_=style)
            for seat, style, text in shown
        ]
        return h("ul", items, class_="far-searchers", aria_live="polite") if items else None

    def _meter(self, search: moves.Searched | None = None) -> Node | None:
        """The search's chance. A device that only waits for others to race sees none of their dice, and has none."""
        if not self.figures.are_on or (self._searched_elsewhere and not self.is_raced_here):
            return None
        return drama.search_meter(self.shown, search, self._pace(search.searchers) if search else 0)

    def _pads(
        self, card: int, searchers: Sequence[int], finds: Sequence[int], throws: Sequence[int]
    ) -> list[pieces.Pad]:
        drawn = next(
            line.step.number
            for line in reversed(self.playback.log)
            if isinstance(line.event, moves.CardDrawn)
        )
        corners, pads = self.shown.table.corners, []
        for seat, find, limit in sorted(zip(searchers, finds, throws, strict=True)):
            faces = scenes.faces(self.edition, card, find, limit, Random(f"faces/{seat}/{drawn}/{card}"))
            key = scenes.KEYS[corners[seat]] if seat in self.setup.people else None
            label = PAD(name=self.names[seat], key=key)
            pads.append(pieces.Pad(seat, self.names[seat], faces, find > 0, key, label, side=corners[seat]))
        return pads

    def _timed_search(self, card: int) -> Node:
        """The pads and the sand. The view leaves the finds out, but the steps since the card was drawn hold them."""
        edition, steps, searchers = self.edition, self.playback.count, self.shown.searchers
        finds = [step.move for step in self.playback.feed.steps(steps - len(searchers))]
        how = HOW_TO_SEARCH if edition.joker else HOW_TO_SEARCH_NO_JOKER
        pads = self._pads(card, searchers, finds, [edition.rolls] * len(finds))
        return pieces.search(
            [pad for pad in pads if pad.key is None or pad.seat in self.playback.driver.here],
            seconds=edition.timer_seconds,
            rolls=edition.rolls,
            send=message("throws", steps),
            ready=READY,
            about=[
                self._stakes(),
                scenes.decoder(card, edition),
                self._meter(),
                h("p", how(item=item_on(card, edition)), class_="how"),
            ],
            key=f"search {steps} {self.page.language}",
        )

    def on_throws(self, steps: int, counts: Mapping[str, int]) -> None:
        made = tuple(int(counts.get(str(seat), 0)) for seat in range(self.shown.seats))
        self.playback.act(steps, moves.Throws(made))
