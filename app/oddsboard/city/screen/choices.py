"""How each of City's actions is offered: its words, and what it costs."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from oddsboard.city import moves, weapons
from oddsboard.city.edition import LAND, TAX, TOP_LEVEL
from oddsboard.city.rules import duel, spaces, turn
from oddsboard.city.screen import cards, words
from oddsboard.city.state import CityState
from oddsboard.engine.moves import Action
from oddsboard.engine.text import Text
from oddsboard.engine.wording import Wording, wording_of
from oddsboard.screen.look import Moment
from oddsboard_widgets import pieces
from oddsboard_widgets.data import Choice
from oddsboard_widgets.html import h

BUY = Text("Buy for {amount}", "{amount}에 사기")
UPGRADE = Text("Upgrade for {amount}", "{amount}에 업그레이드")
TAKE_OVER = Text("Take over for {amount}", "{amount}에 인수")
PAY = Text("Pay {amount}", "{amount} 내기")
PAY_WITH_LAND = Text("short of cash: costs a land", "현금이 모자라 땅을 넘김")
PAY_AND_FALL = Text("short of cash: bankrupt", "현금이 모자라 파산")
IF_LOST = Text("{amount} if you lose", "지면 {amount}")
IF_LOST_SHORT = Text("{amount} if you lose: short of cash", "지면 {amount}, 현금 부족")
STAY = Text("Stay", "그대로 있기")
BOUNTY = Text("owes you {amount}, has {cash}", "{amount} 받기, 가진 돈 {cash}")
DAMAGE = Text("damage {damage}", "데미지 {damage}")
FOR_SALE_AT = Text("for sale at {amount}", "{amount}에 살 수 있음")
TOLL_OF = Text("toll {amount}", "통행료 {amount}")
YOURS = Text("your land", "내 땅")
YOURS_TO_RAISE = Text("your land, upgrade {amount}", "내 땅, 업그레이드 {amount}")
TAX_OF = Text("tax {amount}", "세금 {amount}")
WHAT_AWAITS = {
    "start": Text("a weapon or an upgrade", "무기 또는 업그레이드"),
    "prison": Text("you are locked up", "감옥에 갇힘"),
    "workshop": Text("take a part", "파츠 받기"),
    "helicopter": Text("fly next turn", "다음 차례에 비행"),
    "exchange": Text("draw a weapon", "무기 뽑기"),
    "police": Text("you become wanted", "현상수배됨"),
    "chance": Text("draw a chance card", "찬스 카드 뽑기"),
    "panzer": Text("load or fire", "장전 또는 발사"),
}
WITH_SALARY = Text("{cost}, salary +{amount}", "{cost}, 월급 +{amount}")
NEW_TOLL = Text("{amount}, toll then {toll}", "{amount}, 통행료는 {toll}")
LOSES = Text("{name} loses {amount} of land", "{name}의 땅, 가치 {amount}")

DEALS = (spaces.purchase, spaces.upgrade, duel.takeover)
"""The phases that decide about the land under the pawn."""
_ON_THE_BOARD = (moves.Fly, moves.Drive, moves.Fire, moves.Upgrade, moves.HandOver)
_LOOKS = {moves.Decline: "", moves.Pay: "", moves.Duel: "", moves.Catch: "", moves.Lay: "wordy"}
"""For the actions whose buttons do not stand out."""


def choice(moment: Moment[CityState], action: Any) -> Choice:
    shown = moment.shown
    label, cost = _label(shown, wording_of(moment.setup), action), _cost(shown, moment.names, action)
    is_on_the_board = isinstance(action, _ON_THE_BOARD) and shown.phase is not spaces.upgrade
    look = "in-scene" if shown.phase is spaces.workshop else _LOOKS.get(type(action), "primary")
    space = action.space if is_on_the_board else None
    return Choice(action, label, cost, None, look, space, risky=cost is PAY_AND_FALL)


def _label(shown: CityState, wording: Wording, action: Action) -> Any:
    """A deal on the pawn's own space names its price. Most other moves are worded as anywhere else."""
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
            return pieces.badge(seat), h("span", wording.move(shown, action))
        case moves.TakePart(number):
            return cards.part(number, shown.table.edition)
        case moves.Decline() if shown.phase is spaces.panzer_move:
            return STAY
    return wording.move(shown, action)


def _cost(shown: CityState, names: Sequence[Text], action: Action) -> Text | None:
    """What an action costs or brings, beyond what its label says."""
    edition, written = shown.table.edition, shown.written
    here = shown.places[shown.current]
    match action:
        case moves.Pay():
            return _shortfall(shown, shown.toll(here))
        case moves.Duel():
            penalty = shown.toll(here) * edition.duel_penalty
            return (IF_LOST_SHORT if _shortfall(shown, penalty) else IF_LOST)(amount=written(penalty))
        case moves.Lay(laid):
            return DAMAGE(damage=weapons.damage(edition, laid, shown.parts[shown.actor]))
        case moves.Catch(seat):
            return BOUNTY(amount=written(edition.bounty), cash=written(shown.cash[seat]))
        case moves.Fire(space):
            owner = names[shown.owners[space] or 0]
            return LOSES(name=owner, amount=written(shown.value(space)))
        case moves.HandOver(space):
            return words.WORTH(amount=written(shown.value(space)))
        case moves.Upgrade(space) if shown.phase is not spaces.upgrade:
            cost = shown.cost(space) if shown.phase is spaces.start_choice else 0
            toll = shown.table.spaces[space].tolls[shown.levels[space] + 1]
            return NEW_TOLL(amount=written(cost), toll=written(toll))
        case moves.Fly(space) if space < here:
            return WITH_SALARY(cost=_awaits(shown, space), amount=written(edition.salary))
        case moves.Fly(space) | moves.Drive(space):
            return _awaits(shown, space)
    return None


def _shortfall(shown: CityState, toll: int) -> Text | None:
    """C12: what paying this toll would come to, if the cash does not cover it."""
    if shown.cash[shown.current] >= toll:
        return None
    return PAY_AND_FALL if turn.toll_ruins(shown, toll) else PAY_WITH_LAND


def _awaits(shown: CityState, space: int) -> Text:
    """What landing on a space would cost the mover."""
    kind, owner = shown.table.spaces[space].kind, shown.owners[space]
    if kind == TAX:
        return TAX_OF(amount=shown.written(shown.table.edition.tax))
    if kind != LAND:
        return WHAT_AWAITS[kind]
    if owner is None:
        return FOR_SALE_AT(amount=shown.written(shown.cost(space)))
    if owner != shown.current:
        return TOLL_OF(amount=shown.written(shown.toll(space)))
    if shown.levels[space] == TOP_LEVEL:
        return YOURS
    return YOURS_TO_RAISE(amount=shown.written(shown.cost(space)))
