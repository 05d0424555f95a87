"""City in words: the prompts, and a position at a glance."""

from collections.abc import Sequence
from typing import Any

from oddsboard.city import moves, narration
from oddsboard.city.rules import turn
from oddsboard.city.state import CityState
from oddsboard.engine.moves import Action, Roll
from oddsboard.engine.text import Text
from oddsboard.engine.wording import Wording

STANDING = Text(
    "{cash}, {lands} {lands:land|lands}, {weapons} {weapons:weapon|weapons}, on {space}",
    "{cash}, 땅 {lands}곳, 무기 {weapons}장, 위치 {space}",
)
IN_PRISON = Text("{standing}, locked up", "{standing}, 수감 중")
WANTED = Text("{standing}, wanted", "{standing}, 수배 중")
BANKRUPT = Text("bankrupt", "파산")
CLOCK = Text("Clock", "시계")
TURNS_LEFT = Text("{count} {count:turn|turns} left", "{count}차례 남음")
REAL_TIME = Text("real time", "실제 시간")


# Who must do what, by phase
ASKS = {
    "flight": Text(
        "{name}, pick a space to fly to, or roll.", "{name}, 날아갈 칸을 고르거나 주사위를 굴려요."
    ),
    "purchase": Text("{name}, will you buy {space}?", "{name}, {space:을/를} 살까요?"),
    "upgrade": Text("{name}, will you upgrade {space}?", "{name}, {space:을/를} 업그레이드할까요?"),
    "toll": Text("{name}, pay the toll or duel?", "{name}, 통행료를 낼까요, 결투할까요?"),
    "attack": Text("{name}, choose your weapons.", "{name}, 결투에 낼 무기를 골라요."),
    "defence": Text(
        "{name}, you are challenged. Choose your weapons.", "{name}, 결투를 받았어요. 낼 무기를 골라요."
    ),
    "takeover": Text("{name}, will you take {space} over?", "{name}, {space:을/를} 인수할까요?"),
    "start_choice": Text(
        "{name}, draw a weapon or upgrade a land.", "{name}, 무기를 뽑거나 땅을 업그레이드해요."
    ),
    "workshop": Text("{name}, take a part.", "{name}, 파츠를 하나 골라요."),
    "catch": Text("{name}, choose whom to catch.", "{name}, 누구를 잡을지 골라요."),
    "panzer_move": Text(
        "{name}, pick a space to ride to, or stay.", "{name}, 판저로 갈 칸을 고르거나 그대로 있어요."
    ),
    "panzer_shot": Text("{name}, pick a land to blow up.", "{name}, 폭파할 땅을 골라요."),
    "free_upgrade": Text("{name}, pick a land to upgrade for free.", "{name}, 공짜로 올릴 땅을 골라요."),
    "land_deal": Text("The lands are dealt.", "땅을 나눠요."),
    "weapon_deal": Text("The weapons are dealt.", "무기를 나눠요."),
    "knife_deal": Text("The knives are dealt.", "나이프를 나눠요."),
}
ASK_ROLL = Text("{name}, roll the dice.", "{name} 차례예요. 주사위를 굴려요.")
ASK_DOUBLES = Text("{name}, roll doubles to leave prison.", "{name} 차례예요. 더블이 나와야 탈출해요.")
ASK_REAL_DICE = Text("What do the real dice show for {name}?", "{name}의 주사위 둘은 몇이 나왔나요?")
ASK_HAND_OVER = Text(
    "{name}, you owe {money}. Pick a land to hand over.", "{name}, {money:을/를} 갚을 땅을 골라요."
)
DRAWING = Text("{name} draws a card.", "{name:이/가} 카드를 뽑아요.")

# Moves, by name
MOVES: dict[type[Action], Text] = {
    Roll: Text("Roll", "굴리기"),
    moves.Decline: Text("Pass", "넘어가기"),
    moves.Buy: Text("Buy {space}", "{space} 사기"),
    moves.Upgrade: Text("Upgrade {space}", "{space} 업그레이드"),
    moves.Pay: Text("Pay the toll", "통행료 내기"),
    moves.Duel: Text("Duel", "결투"),
    moves.TakeOver: Text("Take over {space}", "{space} 인수"),
    moves.HandOver: Text("Hand over {space}", "{space} 넘기기"),
    moves.DrawWeapon: Text("Draw a weapon", "무기 뽑기"),
    moves.Fly: Text("Fly to {space}", "{space:으로/로} 날아가기"),
    moves.Drive: Text("Ride to {space}", "{space:으로/로} 가기"),
    moves.Fire: Text("Fire at {space}", "{space} 폭파하기"),
}
LAY = Text("Lay {weapons}", "{weapons} 내기")
CATCH = Text("Catch {name}", "{name} 잡기")
TAKE_PART = Text("Take {part}", "{part} 고르기")


class CityWording(Wording):
    @property
    def title(self) -> Text:
        title: Text = self.edition.title
        return title

    def narrate(self, event: Any) -> Text | None:
        return narration.narrate(event, self.names, self.edition)

    def asks(self, known: CityState) -> Text:
        name, phase = self.names[known.actor], known.phase
        if phase is turn.hand_over and known.debt:
            return ASK_HAND_OVER(name=name, money=self.edition.currency.spoken(known.debt.amount))
        if phase.name in ASKS:
            return ASKS[phase.name](name=name, space=known.table.spaces[known.places[known.current]].name)
        if phase.by_chance and not phase.dice:
            return DRAWING(name=name)
        if phase.dice and self.setup.real_dice:
            return ASK_REAL_DICE(name=name)
        return (ASK_DOUBLES if known.prison[known.actor] else ASK_ROLL)(name=name)

    def move(self, known: CityState, action: Action) -> Text:
        edition = self.edition
        match action:
            case moves.Lay(cards):
                return LAY(weapons=[edition.weapons[card].name for card in cards])
            case moves.Catch(seat):
                return CATCH(name=self.names[seat])
            case moves.TakePart(part):
                return TAKE_PART(part=edition.parts[part].name)
        space = edition.spaces[getattr(action, "space", known.places[known.current])]
        return MOVES[type(action)](space=space.name)

    def is_everyones(self, known: CityState) -> bool:
        return known.phase.by_chance and not known.phase.dice

    def outcome(self, known: CityState) -> Text:
        assert known.result is not None
        return narration.ending(known.result.winners, known.result.reason, self.names)

    def seat_at_a_glance(self, known: CityState, seat: int) -> Text:
        if seat in known.out:
            return BANKRUPT
        standing = STANDING(
            cash=known.written(known.cash[seat]),
            lands=len(known.lands(seat)),
            weapons=len(known.hands[seat]),
            space=known.table.spaces[known.places[seat]].name,
        )
        standing = IN_PRISON(standing=standing) if known.prison[seat] else standing
        return WANTED(standing=standing) if known.wanted[seat] else standing

    def table_at_a_glance(self, known: CityState) -> Sequence[tuple[Text, Text]]:
        return [(CLOCK, REAL_TIME if known.turns_left is None else TURNS_LEFT(count=known.turns_left))]
