"""The controls of whoever must decide. Each says what it costs, and a target is picked on the board."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from oddsboard.city import moves, weapons
from oddsboard.city.edition import LAND, PANZER, TAX, TOP_LEVEL
from oddsboard.city.rules import spaces, turn
from oddsboard.city.screen import cards, words
from oddsboard.city.state import CityState
from oddsboard.engine.moves import Action
from oddsboard.engine.text import Text
from oddsboard.screen.curtain import Curtain
from oddsboard.screen.drawing import Nodes
from oddsboard.screen.playback import Playback
from oddsboard_widgets import cues, pieces
from oddsboard_widgets.controls import icon_button
from oddsboard_widgets.html import Node, h, message
from oddsboard_widgets.page import Page

BUY = Text("Buy for {amount}", "{amount}에 사기")
UPGRADE = Text("Upgrade for {amount}", "{amount}에 업그레이드")
TAKE_OVER = Text("Take over for {amount}", "{amount}에 인수")
PAY = Text("Pay {amount}", "{amount} 내기")
PAY_WITH_LAND = Text("short of cash: costs a land", "현금이 모자라 땅을 넘김")
PAY_AND_FALL = Text("short of cash: bankrupt", "현금이 모자라 파산")
DUEL_STAKES = Text("pay nothing if you win, {amount} if you lose", "이기면 안 내고, 지면 {amount} 내기")
AND_IF_SHORT = Text("{stakes} ({short})", "{stakes} ({short})")
STAY = Text("Stay", "그대로 있기")
BOUNTY = Text("owes you {amount}, has {cash}", "{amount} 받기, 가진 돈 {cash}")
DAMAGE = Text("damage {damage}", "데미지 {damage}")
PICK = Text("Pick a space on the board", "게임판에서 칸을 골라요")
PREVIOUS = Text("Previous space", "이전 칸")
NEXT = Text("Next space", "다음 칸")
FOR_SALE_AT = Text("for sale at {amount}", "{amount}에 살 수 있음")
TOLL_OF = Text("toll {amount}", "통행료 {amount}")
YOURS = Text("your land", "내 땅")
YOURS_TO_RAISE = Text("your land, upgrade {amount}", "내 땅, 업그레이드 {amount}")
TAX_OF = Text("tax {amount}", "세금 {amount}")
NO_CHARGE = Text("no charge", "비용 없음")
WITH_SALARY = Text("{cost}, salary +{amount}", "{cost}, 월급 +{amount}")
NEW_TOLL = Text("{amount}, toll then {toll}", "{amount}, 통행료는 {toll}")
LOSES = Text("{name} loses {amount} of land", "{name}의 땅, 가치 {amount}")
FREE_LAND = Text("{space}, for sale at {amount}", "{space}, 땅값 {amount}")
OWNED_LAND = Text(
    "{space}, {name}'s, level {level}, toll {amount}",
    "{space}, {name}의 땅, {level}단계, 통행료 {amount}",
)
LOADED_PANZER = Text("{space}, {bullets} {bullets:bullet|bullets}", "{space}, 총알 {bullets}발")

_ON_THE_BOARD = (moves.Fly, moves.Drive, moves.Fire, moves.Upgrade, moves.HandOver)
_PLAIN = (moves.Decline, moves.Pay, moves.Duel, moves.Lay, moves.Catch, moves.TakePart)
"""The actions whose buttons do not stand out."""


class Offers:
    """A button for each legal action, or a picker for those that name a space.

    choice: makes the button that plays a move.
    """

    def __init__(
        self, page: Page, playback: Playback[CityState], curtain: Curtain, choice: Callable[..., Node]
    ) -> None:
        self._page, self._playback, self._curtain, self._choice = page, playback, curtain, choice
        self.names, self.edition = playback.names, playback.edition

    @property
    def shown(self) -> CityState:
        return self._playback.shown

    @property
    def picked(self) -> int | None:
        """The space that is picked, and waits to be confirmed."""
        picked = self._playback.pointer.picked
        return picked if picked is not None and picked in self.targets() else None

    def targets(self) -> dict[int, Action]:
        """The spaces that can be picked now, each with its action."""
        now = self._playback.now
        if not self._playback.deciding or now.phase is spaces.upgrade or self._curtain.drawn_for is not None:
            return {}
        return {action.space: action for action in now.actions if isinstance(action, _ON_THE_BOARD)}

    # On the board

    def space_control(self, space: int, targets: dict[int, Action]) -> dict[str, Any]:
        """One space is a tab stop, and arrow keys lead from it to the others."""
        if targets and space not in targets:
            return {"data_send": message("space", space), "class_": "space dim", "aria_hidden": True}
        picked = self._playback.pointer.picked
        stop = (picked if picked in targets else min(targets)) if targets else 0
        return {
            "data_send": message("space", space),
            "class_": ["space", targets and "target"],
            "role": "button",
            "tabindex": 0 if space == stop else -1,
            "aria_pressed": space == picked if targets else None,
            "data_autofocus": bool(targets) and space == stop,
        }

    def describe(self, space: int) -> Text:
        """A space in words, as it now stands."""
        shown, owner = self.shown, self.shown.owners[space]
        kind, name = shown.table.spaces[space].kind, shown.table.spaces[space].name
        if owner is not None:
            level, toll = shown.levels[space], shown.written(shown.toll(space))
            return OWNED_LAND(space=name, name=self.names[owner], level=level, amount=toll)
        if kind == PANZER:
            return LOADED_PANZER(space=name, bullets=shown.bullets[space])
        return FREE_LAND(space=name, amount=shown.written(shown.cost(space))) if kind == LAND else name

    def pick(self, space: int) -> bool:
        """Whether this space is a target. If it is, it now waits to be confirmed."""
        if is_target := space in self.targets():
            self._playback.pointer.picked = space
        return is_target

    def on_pick(self, space: int) -> None:
        """From the arrows beside the button that confirms."""
        if self.pick(space):
            self._page.cue(cues.announce(self.describe(space).say(self._page.language)))

    # Below the board

    def draw(self) -> Nodes:
        now = self._playback.now
        if self._curtain.drawn_for is not None or now.phase is spaces.workshop:
            return []
        targets = self.targets()
        others = [action for action in now.actions if action not in targets.values()]
        return [self._picker(targets) if targets else None, *map(self.offer, others)]

    def _picker(self, targets: dict[int, Action]) -> Node:
        order, picked = sorted(targets), self.picked
        if picked is None:
            before, after = order[-1], order[0]
            confirm = h("p", PICK)
        else:
            before, after = (order[(order.index(picked) + way) % len(order)] for way in (-1, 1))
            confirm = self.offer(targets[picked], id="confirm")
        arrows = (
            icon_button("back", PREVIOUS, "pick", before, key="before"),
            icon_button("forward", NEXT, "pick", after, key="after"),
        )
        return h("div", arrows[0], confirm, arrows[1], class_="picker")

    def offer(self, action: Action, **attributes: Any) -> Node:
        cost = self._cost(action)
        lines = h("span", self._label(action), class_="label"), cost and h("small", cost)
        primary = not isinstance(action, _PLAIN)
        return self._choice(action, lines, class_=["offer", primary and "primary"], **attributes)

    def _label(self, action: Action) -> Any:
        """A deal on the pawn's own space names its price. Most other moves are worded as anywhere else."""
        shown, wording = self.shown, self._playback.wording
        here = shown.places[shown.current]
        match action:
            case moves.Buy():
                return BUY(amount=shown.written(shown.cost(here)))
            case moves.Upgrade() if shown.phase is spaces.upgrade:
                return UPGRADE(amount=shown.written(shown.cost(here)))
            case moves.TakeOver():
                return TAKE_OVER(amount=shown.written(shown.value(here)))
            case moves.Pay():
                return PAY(amount=shown.written(shown.toll(here)))
            case moves.Catch(seat):
                return pieces.badge(seat), wording.move(shown, action)
            case moves.TakePart(number):
                return cards.part(number, self.edition)
            case moves.Decline() if shown.phase is spaces.panzer_move:
                return STAY
        return wording.move(shown, action)

    def _cost(self, action: Action) -> Text | None:
        """What an action costs or brings, beyond what its label says."""
        shown, edition, written = self.shown, self.edition, self.shown.written
        here = shown.places[shown.current]
        match action:
            case moves.Pay():
                return self._shortfall(shown.toll(here))
            case moves.Duel():
                return self._stakes(shown.toll(here) * edition.duel_penalty)
            case moves.Lay(laid):
                return DAMAGE(damage=weapons.damage(edition, laid, shown.parts[shown.actor]))
            case moves.Catch(seat):
                return BOUNTY(amount=written(edition.bounty), cash=written(shown.cash[seat]))
            case moves.Fire(space):
                owner = self.names[shown.owners[space] or 0]
                return LOSES(name=owner, amount=written(shown.value(space)))
            case moves.HandOver(space):
                return words.WORTH(amount=written(shown.value(space)))
            case moves.Upgrade(space) if shown.phase is not spaces.upgrade:
                cost = shown.cost(space) if shown.phase is spaces.start_choice else 0
                toll = shown.table.spaces[space].tolls[shown.levels[space] + 1]
                return NEW_TOLL(amount=written(cost), toll=written(toll))
            case moves.Fly(space) if space < here:
                return WITH_SALARY(cost=self._awaits(space), amount=written(edition.salary))
            case moves.Fly(space) | moves.Drive(space):
                return self._awaits(space)
        return None

    def _shortfall(self, toll: int) -> Text | None:
        """C12: what paying this toll would come to, if the cash does not cover it."""
        seat = self.shown.current
        if self.shown.cash[seat] >= toll:
            return None
        lands = turn.settling_lands(self.shown, seat, toll, "toll")
        return PAY_WITH_LAND if lands else PAY_AND_FALL

    def _stakes(self, penalty: int) -> Text:
        stakes, short = DUEL_STAKES(amount=self.shown.written(penalty)), self._shortfall(penalty)
        return AND_IF_SHORT(stakes=stakes, short=short) if short else stakes

    def _awaits(self, space: int) -> Text:
        """What landing on a space would cost the mover."""
        shown = self.shown
        kind, owner = shown.table.spaces[space].kind, shown.owners[space]
        if kind != LAND:
            return TAX_OF(amount=shown.written(self.edition.tax)) if kind == TAX else NO_CHARGE
        if owner is None:
            return FOR_SALE_AT(amount=shown.written(shown.cost(space)))
        if owner != shown.current:
            return TOLL_OF(amount=shown.written(shown.toll(space)))
        if shown.levels[space] == TOP_LEVEL:
            return YOURS
        return YOURS_TO_RAISE(amount=shown.written(shown.cost(space)))
