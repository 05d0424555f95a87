"""City's `expert`. A game is long, so it tries each action only a little way, and judges where that leads."""

from __future__ import annotations

from collections.abc import Sequence

from oddsboard.city import judging, moves, weapons
from oddsboard.city.bots.rules_of_thumb import steady
from oddsboard.city.rules import duel, spaces, turn
from oddsboard.city.state import CityState as State
from oddsboard.engine.moves import Action, Roll
from oddsboard.engine.text import Text
from oddsboard.expert import Expert

BUY = Text(
    "Buy it. For {cost} you get a toll of {toll}, and still have {left}.",
    "땅을 사세요. {cost}에 통행료 {toll}짜리 땅이 생기고 {left:이/가} 남아요.",
)
UPGRADE = Text(
    "Upgrade {land}. Its toll rises from {old} to {new}.",
    "{land:을/를} 업그레이드하세요. 통행료가 {old}에서 {new:으로/로} 올라요.",
)
KEEP_CASH = Text(
    "Pass. Your {cash} is worth more in hand, for tolls, fines and better offers.",
    "그냥 넘어가세요. 가진 돈 {cash:은/는} 통행료와 벌금, 더 좋은 기회를 위해 남겨 두는 편이 나아요.",
)
STAY = Text(
    "Stay here. No space on this side is better.", "제자리에 있으세요. 이 라인에는 더 나은 칸이 없어요."
)
PAY = Text(
    "Pay the toll. {paying} {losing} A duel is not worth that, nor the cards that it shows or spends.",
    "통행료를 내세요. {paying} {losing} 패도 드러나니 결투할 만하지 않아요.",
)
PAY_AND_FALL = Text(
    "Pay the toll. {paying} But a duel would hardly save you.",
    "통행료를 내세요. {paying} 하지만 결투를 해도 살아날 가망이 거의 없어요.",
)
DUEL = Text(
    "Challenge to a duel. {paying} Your {damage} damage can save you that. {losing}",
    "결투를 신청하세요. {paying} 데미지 {damage:으로/로} 이기면 내지 않아도 돼요. {losing}",
)
PAYING = Text("Paying costs {amount}{and_so}.", "통행료로 {amount:이/가} 필요{and_so}.")
LOSING = Text("Losing a duel costs {amount}{and_so}.", "결투에서 지면 {amount:이/가} 필요{and_so}.")
IN_CASH = Text("", "해요")
WITH_A_LAND = Text(", which you must settle with a land", "한데, 현금이 모자라 땅을 내주어야 해요")
RUINS = Text(", which makes you bankrupt", "한데, 낼 수 없어 파산해요")
LAY = Text("Lay {cards}, for {damage} damage.", "{cards:을/를} 내세요. 데미지는 {damage:이에요/예요}.")
TAKE_OVER = Text(
    "Take it over. For {cost}, the toll of {toll} becomes yours instead of {name}'s.",
    "땅을 인수하세요. {cost:을/를} 내면 {name}의 통행료 {toll:이/가} 내 것이 돼요.",
)
HAND_OVER = Text(
    "Hand over {land}, the land that hurts least to lose.",
    "{land:을/를} 내주세요. 손해가 가장 적은 땅이에요.",
)
DRAW_WEAPON = Text(
    "Draw a weapon. It is free, and helps in duels.", "무기를 뽑으세요. 공짜이고 결투에 도움이 돼요."
)
TAKE_PART = Text(
    "Take {part}. It adds {damage} damage to: {kind}.",
    "{part:을/를} 고르세요. {kind}의 데미지를 {damage} 높여요.",
)
ROLL = Text("Roll. No space to fly to is better than that.", "그냥 굴리세요. 날아갈 만한 칸이 없어요.")
GO = Text(
    "Go to {space}. Of all the spaces in reach, it does the most for you.",
    "{space:으로/로} 가세요. 갈 수 있는 칸 중에서 가장 이로워요.",
)
CATCH = Text("Catch {name}, who has {cash}.", "{cash:을/를} 가진 {name:을/를} 잡으세요.")
FIRE = Text(
    "Fire at {land}. {name} loses it, and its toll of {toll}.",
    "{land:을/를} 포격하세요. {name:이/가} 통행료 {toll}짜리 땅을 잃어요.",
)


def explain(known: State, action: Action, names: Sequence[Text]) -> Text:
    """What the action does, in the figures that a player would weigh."""
    edition, seat = known.table.edition, known.actor
    match action:
        case moves.Pay() | moves.Duel() | moves.Lay():
            return _of_a_duel(known, action)
        case moves.Upgrade(space) | moves.HandOver(space) | moves.Fire(space):
            return _of_a_land(known, action, space, names)
        case moves.Buy() | moves.TakeOver():
            return _of_a_land(known, action, known.places[seat], names)
        case moves.Fly(space) | moves.Drive(space):
            return GO(space=edition.spaces[space].name)
        case moves.TakePart(number):
            part = edition.parts[number]
            return TAKE_PART(part=part.name, damage=part.damage, kind=edition.classes[part.fits])
        case moves.Catch(caught):
            return CATCH(name=names[caught], cash=known.spoken(known.cash[caught]))
        case moves.DrawWeapon():
            return DRAW_WEAPON
        case Roll():
            return ROLL
    return STAY if known.phase is spaces.panzer_move else KEEP_CASH(cash=known.spoken(known.cash[seat]))


def _of_a_duel(known: State, action: Action) -> Text:
    edition, seat = known.table.edition, known.actor
    parts, toll = known.parts[seat], known.toll(known.places[known.current])
    if isinstance(action, moves.Lay):
        names = [edition.weapons[card].name for card in action.cards]
        return LAY(cards=names, damage=weapons.damage(edition, action.cards, parts))
    penalty = toll * edition.duel_penalty
    paying = PAYING(amount=known.spoken(toll), and_so=_settling(known, toll))
    losing = LOSING(amount=known.spoken(penalty), and_so=_settling(known, penalty))
    if isinstance(action, moves.Pay):
        return (PAY_AND_FALL if _settling(known, toll) is RUINS else PAY)(paying=paying, losing=losing)
    damage = weapons.best_damage(edition, known.hands[seat], parts, duel.cards_to_lay(known))
    return DUEL(paying=paying, losing=losing, damage=damage)


def _settling(known: State, toll: int) -> Text:
    """C12: how the mover would settle this toll."""
    if known.cash[known.current] >= toll:
        return IN_CASH
    return RUINS if turn.toll_ruins(known, toll) else WITH_A_LAND


def _of_a_land(known: State, action: Action, space: int, names: Sequence[Text]) -> Text:
    land, owner, toll = known.table.spaces[space], known.owners[space], known.toll(space)
    if owner is None:
        return BUY(
            cost=known.spoken(known.cost(space)),
            toll=known.spoken(land.tolls[1]),
            left=known.spoken(known.cash[known.actor] - known.cost(space)),
        )
    if isinstance(action, moves.Upgrade):
        raised = land.tolls[known.levels[space] + 1]
        return UPGRADE(land=land.name, old=known.spoken(toll), new=known.spoken(raised))
    if isinstance(action, moves.TakeOver):
        return TAKE_OVER(cost=known.spoken(known.value(space)), toll=known.spoken(toll), name=names[owner])
    if isinstance(action, moves.Fire):
        return FIRE(name=names[owner], land=land.name, toll=known.spoken(toll))
    return HAND_OVER(land=land.name)


expert = Expert(habit=steady, explain=explain, judge=judging.judge)
