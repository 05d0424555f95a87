"""Jumanji's events, in words."""

from collections.abc import Sequence

from oddsboard.engine.moves import Event
from oddsboard.engine.state import Ended
from oddsboard.engine.text import Text
from oddsboard.jumanji import moves, rules, words
from oddsboard.jumanji.edition import Edition

ROLLED = Text("{name} rolls {number}.", "{name:이/가} {number:을/를} 굴렸어요.")
ROLLED_TWO = Text("{name} rolls {first} and {second}.", "{name:이/가} {first:과/와} {second:을/를} 굴렸어요.")
KEPT = Text("{name} keeps the {number}.", "{name:이/가} {number:을/를} 골랐어요.")
ADVANCED = Text("{name} goes forward {count} {count:space|spaces}.", "{name:이/가} {count}칸 나아가요.")
FELL_BACK = Text("{name} falls back {count} {count:space|spaces}.", "{name:이/가} {count}칸 물러나요.")
OVERSHOT = Text(
    "{name} stays: {number} does not lead exactly to the centre.",
    "{number:으로/로}는 가운데에 딱 맞게 닿지 못해 {name:은/는} 제자리예요.",
)
BLOCKED = Text("The rhino keeps {name} from moving.", "코뿔소에 막혀 {name:은/는} 나아가지 못해요.")
RHINO_SENT = Text(
    "{name} sends the rhino to block {target}.", "{name:이/가} 코뿔소로 {target:을/를} 가로막아요."
)
RHINO_LEFT = Text("{name} leaves the rhino where it is.", "{name:이/가} 코뿔소를 그대로 두어요.")
RHINO_ESCAPED = Text("Even! {name} sends the rhino home.", "짝수! {name:이/가} 코뿔소를 돌려보내요.")
CURSED = Text(
    "{name} is cursed until someone rolls 5 or 8.", "{name:이/가} 저주에 걸렸어요. 5나 8이 나와야 풀려요."
)
CURSE_BROKEN = Text("The curse on {name} is broken.", "{name}의 저주가 풀렸어요.")
CURSE_SPENT = Text(
    "{name} is back at the start, and the curse ends.", "{name:이/가} 출발 칸까지 밀려나 저주가 끝나요."
)
RESHUFFLED = Text("The discards are shuffled into a new pile.", "버린 카드를 섞어 새 더미를 만들어요.")
DREW = Text(
    "{name} needs the {item}! The others search, for {number} {number:space|spaces}.",
    "{name}에게 {item:이/가} 필요해요! 동료들이 {number}칸을 걸고 찾아요.",
)
DREW_IN_JUNGLE = Text(
    "{name} is in the jungle! Everyone searches for the {item}, for {number} {number:space|spaces}.",
    "{name:이/가} 정글에 들어섰어요! 모두가 {number}칸을 걸고 {item:을/를} 찾아요.",
)
ALL_FOUND = Text("Every searcher finds the {item}!", "모두 {item:을/를} 찾았어요!")
NOT_FOUND_BY = Text(
    "{names} {names:does|do} not find the {item}.", "{names:이/가} {item:을/를} 찾지 못했어요."
)
DOOMED = Text("Doom draws near: {filled} of {slots}.", "파멸이 다가와요. {slots}칸 중 {filled}칸이 찼어요.")

_ABOUT_ONE_SEAT = {
    moves.Blocked: BLOCKED,
    moves.RhinoLeft: RHINO_LEFT,
    moves.RhinoEscaped: RHINO_ESCAPED,
    moves.Cursed: CURSED,
}


def item_on(card: int, edition: Edition) -> Text:
    return edition.items[edition.cards[card].item - 1]


def narrate(event: Event, names: Sequence[Text], edition: Edition) -> Text | None:
    match event:
        case moves.Blocked(seat) | moves.RhinoLeft(seat) | moves.RhinoEscaped(seat) | moves.Cursed(seat):
            return _ABOUT_ONE_SEAT[type(event)](name=names[seat])
        case moves.Rolled(seat, number):
            return ROLLED(name=names[seat], number=number)
        case moves.RolledTwo(seat, (first, second)):
            return ROLLED_TWO(name=names[seat], first=first, second=second)
        case moves.Kept(seat, number):
            return KEPT(name=names[seat], number=number)
        case moves.Moved(seat, start, end) if start != end:
            return (ADVANCED if end > start else FELL_BACK)(name=names[seat], count=abs(end - start))
        case moves.Overshot(seat, number):
            return OVERSHOT(name=names[seat], number=number)
        case moves.RhinoSent(seat, target):
            return RHINO_SENT(name=names[seat], target=names[target])
        case moves.CurseEnded(seat, broken):
            return (CURSE_BROKEN if broken else CURSE_SPENT)(name=names[seat])
        case moves.Reshuffled():
            return RESHUFFLED
        case moves.CardDrawn(seat, card, jungle):
            drew = DREW_IN_JUNGLE if jungle else DREW
            return drew(name=names[seat], item=item_on(card, edition), number=edition.cards[card].number)
        case moves.Searched(card, searchers, finds):
            failed = [names[seat] for seat, find in zip(searchers, finds, strict=True) if not find]
            return (NOT_FOUND_BY if failed else ALL_FOUND)(item=item_on(card, edition), names=failed)
        case moves.Doomed(_, filled):
            return DOOMED(filled=filled, slots=edition.doom_slots)
        case Ended(winners, reason) if reason in (rules.ARRIVED, rules.DOOM):
            return words.WON(name=names[winners[0]]) if winners else words.ALL_LOST
    return None
