"""Jumanji in words: the prompts, and a position at a glance."""

from collections.abc import Sequence
from typing import Any

from oddsboard.engine.moves import Action
from oddsboard.engine.text import Text
from oddsboard.engine.wording import Wording
from oddsboard.jumanji import moves, rules, words
from oddsboard.jumanji.edition import HOURGLASS
from oddsboard.jumanji.narration import item_on, narrate
from oddsboard.jumanji.state import JumanjiState

ASK_ROLL = Text("{name}, roll the die.", "{name} 차례예요. 주사위를 굴려요.")
ASK_EXACT = Text("{name}, roll exactly {number} to win.", "{name} 차례예요. 딱 {number:이/가} 나오면 이겨요.")
ASK_EVEN = Text(
    "{name}, roll even to get past the rhino.", "{name} 차례예요. 짝수가 나와야 코뿔소를 지나가요."
)
ASK_CURSE = Text("{name}, roll 5 or 8 to free {cursed}.", "{name}, 5나 8을 굴려 {cursed:을/를} 구해 주세요.")
ASK_ROLL_TWO = Text("{name}, roll the two dice.", "{name} 차례예요. 주사위 두 개를 굴려요.")
ASK_KEEP = Text("{name}, which die will you keep?", "{name}, 어느 주사위를 고를까요?")
ASK_FIRST_DIE = Text("What does the first real die show for {name}?", "{name}의 첫째 주사위는 몇이 나왔나요?")
ASK_SECOND_DIE = Text(
    "The first die shows {first}. What does the second show for {name}?",
    "{name}의 첫째 주사위는 {first:이에요/예요}. 둘째는 몇이 나왔나요?",
)
ASK_RHINO = Text("{name}, choose whom the rhino blocks.", "{name}, 코뿔소로 누구를 막을지 골라요.")
ASK_SEARCH = Text("{names}: find the {item}!", "{names}, {item:을/를} 찾아요!")
ASK_REAL_DIE = Text("What does the real die show for {name}?", "{name}의 주사위는 몇이 나왔나요?")
ASK_FOUND = Text(
    "Up to {rolls} {rolls:throw|throws} for {name}: does the {item} or the hourglass show? On a plain die, "
    "that is {face} or {hourglass}.",
    "{name}의 주사위를 {rolls}번까지 던져요. {item:이나/나} 모래시계가 나왔나요? 숫자 주사위로는 {face} 또는 "
    "{hourglass:이에요/예요}.",
)
ASK_FOUND_NO_JOKER = Text(
    "Up to {rolls} {rolls:throw|throws} for {name}: does the {item} show? On a plain die, that is {face}.",
    "{name}의 주사위를 {rolls}번까지 던져요. {item:이/가} 나왔나요? 숫자 주사위로는 {face:이에요/예요}.",
)

ON_THE_WAY = Text("step {step}, {left} to go", "{step}칸째, {left}칸 남음")
BLOCKED = Text("{place}, behind the rhino", "{place}, 코뿔소에 막힘")
LEAVE_THE_RHINO = Text("Leave the rhino", "코뿔소 그대로 두기")
DOOM = Text("Doom", "파멸")
FILLED = Text("{filled} of {slots}", "{slots}칸 중 {filled}칸")


class JumanjiWording(Wording):
    @property
    def title(self) -> Text:
        title: Text = self.edition.title
        return title

    def narrate(self, event: Any) -> Text | None:
        return narrate(event, self.names, self.edition)

    def asks(self, known: JumanjiState) -> Text:
        name, phase = self.names[known.actor], known.phase
        if known.card is not None:
            return self._asks_in_search(known, known.card)
        if phase is rules.second_die and known.table.real_dice:
            return ASK_SECOND_DIE(name=name, first=known.dice[0])
        if phase.dice and known.table.real_dice:
            return (ASK_FIRST_DIE if phase is rules.first_die else ASK_REAL_DIE)(name=name)
        if phase is rules.keep_die:
            return ASK_KEEP(name=name)
        if phase in (rules.curse, rules.curse_die):
            return ASK_CURSE(name=name, cursed=self.names[known.current])
        if phase is rules.rhino:
            return ASK_RHINO(name=name)
        if known.blocked == known.actor:
            return ASK_EVEN(name=name)
        if (left := known.steps_left(known.actor)) <= max(rules.NUMBER_DIE):
            return ASK_EXACT(name=name, number=left)
        return (ASK_ROLL_TWO if self.edition.pathfinder else ASK_ROLL)(name=name)

    def _asks_in_search(self, known: JumanjiState, card: int) -> Text:
        """Real dice are thrown for every searcher. On screen, only people who have a pad to tap get the call."""
        edition, item = self.edition, item_on(card, self.edition)
        if known.phase is rules.search_by_hand:
            ask = ASK_FOUND if edition.joker else ASK_FOUND_NO_JOKER
            name, face = self.names[known.actor], edition.cards[card].item
            return ask(name=name, item=item, rolls=edition.rolls, face=face, hourglass=HOURGLASS)
        people = [self.names[seat] for seat in known.searchers if seat in self.setup.people]
        return (
            ASK_SEARCH(names=people, item=item)
            if people and known.table.timed
            else words.SEARCHING(item=item)
        )

    def outcome(self, known: JumanjiState) -> Text:
        winners = known.result.winners if known.result else ()
        return words.WON(name=self.names[winners[0]]) if winners else words.ALL_LOST

    def move(self, known: JumanjiState, action: Action) -> Text:
        if isinstance(action, moves.SendRhino):
            return words.BLOCK(name=self.names[action.seat])
        return words.KEEP(number=action.number) if isinstance(action, moves.KeepDie) else LEAVE_THE_RHINO

    def is_everyones(self, known: JumanjiState) -> bool:
        return known.card is not None

    def seat_at_a_glance(self, known: JumanjiState, seat: int) -> Text:
        place = ON_THE_WAY(step=known.positions[seat], left=known.steps_left(seat))
        return BLOCKED(place=place) if known.blocked == seat else place

    def table_at_a_glance(self, known: JumanjiState) -> Sequence[tuple[Text, Text]]:
        return [(DOOM, FILLED(filled=len(known.doom), slots=self.edition.doom_slots))]
