"""City's events, in words."""

from collections.abc import Sequence

from oddsboard.city import moves, words
from oddsboard.city.edition import Card, Edition
from oddsboard.engine.moves import Event
from oddsboard.engine.state import Ended
from oddsboard.engine.text import Text

BANK = Text("the bank", "은행")
TO_BANK = Text("the bank", "은행에")
TO_PLAYER = Text("{name}", "{name}에게")
PAID = Text("{name} pays {to} {money} ({why}).", "{name:이/가} {to} {money:을/를} 내요({why}).")
RECEIVED = Text("{to} gets {money} ({why}).", "{to:이/가} {money:을/를} 받아요({why}).")
HANDED_OVER = Text(
    "{name} cannot pay {money}, and hands {space} to {to}.",
    "{name:이/가} {money:을/를} 내지 못해 {space:을/를} {to} 넘겨요.",
)
BANKRUPT = Text(
    "{name} cannot pay {to} {money}, and is bankrupt.",
    "{name:이/가} {to} {money:을/를} 내지 못해 파산했어요.",
)
ROLLED = Text("{name} rolls {first} + {second} = {total}.", "{name}의 주사위: {first} + {second} = {total}")
ARRIVED = Text("{name} lands on {space}.", "{name:이/가} {space}에 도착해요.")
MOVED = {
    "flight": Text("{name} flies to {space}.", "{name:이/가} {space:으로/로} 날아가요."),
    "panzer": Text("{name} rides the Panzer to {space}.", "{name:이/가} 판저를 타고 {space:으로/로} 가요."),
    "back": Text("{name} doubles back to {space}.", "{name:이/가} {space:으로/로} 되돌아가요."),
    "prison": Text("{name} is taken to {space}.", "{name:이/가} {space:으로/로} 끌려가요."),
}
LAND_DEALT = Text("{name} is dealt {space}.", "{name:이/가} {space:을/를} 받았어요.")
BOUGHT = Text("{name} buys {space}.", "{name:이/가} {space:을/를} 샀어요.")
UPGRADED = Text("{name} raises {space} to level {level}.", "{name:이/가} {space:을/를} {level}단계로 올려요.")
TOOK_OVER = Text("{name} takes {space} over from {other}.", "{name:이/가} {other}의 {space:을/를} 인수해요.")
DECLINED = Text("{name} passes.", "{name:이/가} 그냥 넘어가요.")
CHALLENGED = Text(
    "{name} challenges {other} over {space}.", "{name:이/가} {space}에서 {other}에게 결투를 신청해요."
)
BEAT = Text(
    "{name} beats {other}, {high} to {low}.", "{name:이/가} {other:을/를} {high} 대 {low:으로/로} 이겼어요."
)
TIED = Text(
    "{name} and {other} tie, {high} to {low}.", "{name:과/와} {other:이/가} {high} 대 {low:으로/로} 비겼어요."
)
DEALT = Text(
    "{name} is dealt a knife: {weapon} ({damage}).", "{name:이/가} 나이프를 받았어요: {weapon}({damage})"
)
DREW_WEAPON = Text(
    "{name} draws a weapon: {weapon} ({damage}).", "{name:이/가} 무기를 뽑았어요: {weapon}({damage})"
)
DREW_UNSEEN = Text("{name} draws a weapon.", "{name:이/가} 무기를 한 장 뽑았어요.")
LOST_WEAPON = Text(
    "{name} loses a weapon: {weapon} ({damage}).", "{name:이/가} 무기를 잃었어요: {weapon}({damage})"
)
LOST_UNSEEN = Text("{name} loses a weapon.", "{name:이/가} 무기를 한 장 잃었어요.")
INHERITED = Text(
    "{name} keeps the best weapons of both hands.", "{name:이/가} 두 사람의 무기 중 강한 것을 챙겨요."
)
TOOK_PART = Text("{name} takes a part: {part}.", "{name:이/가} 파츠를 가져가요: {part}")
RESHUFFLED = Text("The chance cards are shuffled again.", "찬스 카드를 다시 섞어요.")
DREW_CARD = Text("Chance for {name}: {effect}", "{name}의 찬스: {effect}")
GO_TO = Text("Go forward to {space}.", "{space}까지 나아가요.")
GO_FORWARD = Text("Go forward {count} {count:space|spaces}.", "{count}칸 나아가요.")
GO_BACK = Text("Go back {count} {count:space|spaces}.", "{count}칸 물러나요.")
EFFECTS = {
    "gain": Text("Collect {money}.", "{money:을/를} 받아요."),
    "pay": Text("Pay {money}.", "{money:을/를} 내요."),
    "collect_each": Text("Collect {money} from each player.", "모두에게서 {money}씩 받아요."),
    "pay_each": Text("Pay each player {money}.", "모두에게 {money}씩 줘요."),
    "prison": Text("Go to prison.", "교도소로 가요."),
    "wanted": Text("You are wanted.", "현상수배자가 돼요."),
    "draw_weapon": Text("Draw a weapon.", "무기를 한 장 뽑아요."),
    "lose_weapon": Text("Lose a weapon.", "무기를 한 장 잃어요."),
    "take_part": Text("Take a part.", "파츠를 하나 가져가요."),
    "free_upgrade": Text("Upgrade a land for free.", "땅 하나를 공짜로 업그레이드해요."),
}
JAILED = Text("{name} is locked up.", "{name:이/가} 교도소에 갇혔어요.")
ESCAPED = Text("Doubles! {name} walks out of prison.", "더블! {name:이/가} 교도소를 빠져나와요.")
STAYS_IN = Text("No doubles. {name} stays in prison.", "더블이 아니어서 {name:은/는} 그대로 갇혀 있어요.")
SERVED = Text(
    "No doubles, but {name} is free from next turn.", "더블은 아니지만 {name:은/는} 다음 차례에 풀려나요."
)
BOARDED = Text("{name} may fly anywhere next turn.", "{name:은/는} 다음 차례에 어디로든 날아갈 수 있어요.")
WANTED = Text("{name} is wanted by the police.", "{name:이/가} 현상수배됐어요.")
CAUGHT = Text("{other} catches {name}!", "{other:이/가} {name:을/를} 붙잡았어요!")
LOADED = Text(
    "{name} loads the Panzer: {bullets} of {most}.",
    "{name:이/가} 판저를 장전해요. {most}발 중 {bullets}발째.",
)
FIRED = Text(
    "{name} fires the Panzer. {other} loses {space}.",
    "{name:이/가} 판저를 쐈어요. {other}의 {space:이/가} 무너져요.",
)
MISSED = {
    "cash": Text("{name} is short of cash for this land.", "{name:은/는} 이 땅에 쓸 돈이 모자라요."),
    "top level": Text(
        "This land is at the top level, so {name} leaves it.",
        "최고 단계인 땅이라 {name:은/는} 손대지 못해요.",
    ),
    "hand full": Text("{name} can carry no more weapons.", "{name:은/는} 무기를 더 가질 수 없어요."),
    "no weapons": Text("No weapon is left for {name}.", "{name:이/가} 뽑을 무기가 없어요."),
    "no parts": Text("No part is left for {name}.", "{name:이/가} 가져갈 파츠가 없어요."),
    "only knife": Text(
        "{name} has only a knife, and keeps it.", "{name:은/는} 나이프뿐이라 잃을 것이 없어요."
    ),
    "no land": Text("{name} has no land to upgrade.", "{name:은/는} 업그레이드할 땅이 없어요."),
    "no target": Text("{name} finds nothing to fire at.", "{name:이/가} 쏠 땅이 없어요."),
    "one card": Text(
        "{name} has drawn this turn's card already.", "{name:은/는} 이번 차례에 이미 카드를 뽑았어요."
    ),
    "one panzer": Text(
        "{name} has used a Panzer this turn already.", "{name:은/는} 이번 차례에 이미 판저를 썼어요."
    ),
    "grounded": Text("{name} has just flown, and stays put.", "{name:은/는} 방금 날아와서 제자리에 있어요."),
    "no offer": Text("Start has nothing more for {name}.", "{name:이/가} 시작 칸에서 고를 것이 없어요."),
}
ENDINGS = {
    "last standing": Text(
        "{names} is the last one standing, and wins!", "{names:이/가} 끝까지 살아남아 이겼어요!"
    ),
    "time": Text(
        "Time is up. {names} {names:wins|win} on wealth!",
        "시간이 다 됐어요. 재산이 가장 많은 {names}의 승리!",
    ),
    "agreed": Text(
        "The game is called. {names} {names:wins|win} on wealth!",
        "여기서 끝내요. 재산이 가장 많은 {names}의 승리!",
    ),
}

_ABOUT_ONE_SEAT = {
    moves.Declined: DECLINED,
    moves.Jailed: JAILED,
    moves.Boarded: BOARDED,
    moves.Wanted: WANTED,
}
_OWN_CARDS = {
    moves.KnifeDealt: (DEALT, None),
    moves.WeaponDrawn: (DREW_WEAPON, DREW_UNSEEN),
    moves.WeaponLost: (LOST_WEAPON, LOST_UNSEEN),
}


def party(seat: int | None, names: Sequence[Text]) -> Text:
    return BANK if seat is None else names[seat]


def _payee(seat: int | None, names: Sequence[Text]) -> Text:
    """Korean marks a person and an institution differently."""
    return TO_BANK if seat is None else TO_PLAYER(name=names[seat])


def effect_of(card: Card, edition: Edition) -> Text:
    """What a chance card does."""
    if card.effect == "move_to":
        return GO_TO(space=edition.spaces[card.number].name)
    if card.effect == "move_by":
        return (GO_FORWARD if card.number > 0 else GO_BACK)(count=abs(card.number))
    return EFFECTS[card.effect](money=edition.currency.spoken(card.number))


def ending(winners: Sequence[int], reason: str, names: Sequence[Text]) -> Text:
    return ENDINGS[reason](names=[names[seat] for seat in winners])


def narrate(event: Event, names: Sequence[Text], edition: Edition) -> Text | None:
    match event:
        case Ended(winners, reason) if winners:
            return ending(winners, reason, names)
        case moves.Reshuffled():
            return RESHUFFLED
        case moves.Paid(None, to, amount, why):
            return RECEIVED(to=party(to, names), money=edition.currency.spoken(amount), why=words.WHY[why])
        case moves.Paid(seat, to, amount, why):
            return PAID(
                name=party(seat, names),
                to=_payee(to, names),
                money=edition.currency.spoken(amount),
                why=words.WHY[why],
            )
        case moves.Fought((seat, owner), _, _, (attack, defence)):
            text = TIED if attack == defence else BEAT
            first, second = (seat, owner) if attack >= defence else (owner, seat)
            high, low = max(attack, defence), min(attack, defence)
            return text(name=names[first], other=names[second], high=high, low=low)
    told = _about_a_seat(event, names, edition)
    return told and told(name=names[getattr(event, "seat")], **told.values)  # noqa: B009


def _about_a_seat(event: Event, names: Sequence[Text], edition: Edition) -> Text | None:
    """With every blank filled but the name of the event's own seat."""
    spaces = edition.spaces
    match event:
        case moves.Declined() | moves.Jailed() | moves.Boarded() | moves.Wanted():
            return _ABOUT_ONE_SEAT[type(event)]
        case moves.KnifeDealt(_, card) | moves.WeaponDrawn(_, card) | moves.WeaponLost(_, card):
            seen, unseen = _OWN_CARDS[type(event)]
            if card is None:
                return unseen
            return seen(weapon=edition.weapons[card].name, damage=edition.weapons[card].damage)
        case moves.Rolled(_, (first, second)):
            return ROLLED(first=first, second=second, total=first + second)
        case moves.Moved(_, _, end, how):
            return MOVED.get(how, ARRIVED)(space=spaces[end].name)
        case moves.LandDealt(_, space):
            return LAND_DEALT(space=spaces[space].name)
        case moves.Bought(_, space):
            return BOUGHT(space=spaces[space].name)
        case moves.Upgraded(_, space, level):
            return UPGRADED(space=spaces[space].name, level=level)
        case moves.TookOver(_, owner, space):
            return TOOK_OVER(space=spaces[space].name, other=names[owner])
        case moves.HandedOver(_, to, space, owed):
            return HANDED_OVER(
                space=spaces[space].name, to=_payee(to, names), money=edition.currency.spoken(owed)
            )
        case moves.Missed(_, why):
            return MISSED[why]
        case moves.Challenged(_, owner, space):
            return CHALLENGED(other=names[owner], space=spaces[space].name)
        case moves.Inherited():
            return INHERITED
        case moves.PartTaken(_, part):
            return TOOK_PART(part=edition.parts[part].name)
        case moves.TriedDoor(_, escaped, turns_left):
            return ESCAPED if escaped else STAYS_IN if turns_left else SERVED
        case moves.Caught(_, by):
            return CAUGHT(other=names[by])
        case moves.Loaded(_, _, bullets):
            return LOADED(bullets=bullets, most=edition.bullets)
        case moves.Fired(_, _, space, owner):
            return FIRED(space=spaces[space].name, other=names[owner])
        case moves.CardDrawn(_, card):
            return DREW_CARD(effect=effect_of(edition.cards[card], edition))
        case moves.Bankrupt(_, to, owed):
            return BANKRUPT(to=_payee(to, names), money=edition.currency.spoken(owed))
    return None
