"""Jumanji's exact odds. Each question walks the rules from a state as `seen_by` gives it.

A search is always taken with every throw used, and of Pathfinder's two dice the one that `steady` would keep.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Iterator, Mapping, Sequence
from fractions import Fraction
from functools import partial
from itertools import accumulate
from math import prod
from random import Random
from typing import Any, NamedTuple

from oddsboard.engine.moves import Action
from oddsboard.engine.rules import Policy
from oddsboard.engine.text import Text
from oddsboard.jumanji import bots, judging, moves, rules, words
from oddsboard.jumanji.edition import BLANK, JUNGLE, Edition
from oddsboard.jumanji.state import JumanjiState as State
from oddsboard.odds.distribution import Distribution
from oddsboard.odds.exact.answers import Later, Questions
from oddsboard.odds.exact.walk import Lens, Listening, require, told, turn_ends, walk, walking
from oddsboard.odds.spec import Gauge, OddsSpec
from oddsboard.odds.words import PIPS_READING
from oddsboard.odds.work import Work

LANDINGS = Text("The step on which the roll leaves the pawn", "굴린 뒤 말이 서는 칸")
NEXT_CARD = Text("The next card", "다음 카드")
FIRST_FIND = Text("The throw that finds the item (0 is none)", "아이템을 찾는 굴림(0은 못 찾음)")
MOVED = Text("Spaces that seat {seat} gains this turn", "{seat}번 자리의 말이 이번 차례에 나아가는 칸 수")
CARDS_PUT_BACK = Text(
    "Each card is put back into the pile after it is drawn, which the true game does not do.",
    "실제 게임과 달리, 뽑은 카드는 매번 더미에 되돌려 놓는다고 보았습니다.",
)
CARDS_ALIKE = Text(
    "Your bot is taken to treat cards with the same number alike.",
    "직접 만든 봇은 숫자가 같은 카드를 구별하지 않는다고 보았습니다.",
)
PIPS = Text("Rolls to move", "이동 주사위")
FINDS = Text(
    "Searches (against the sand, each throw made)", "아이템 찾기(모래시계를 쓸 때는 실제로 던진 횟수마다)"
)
FINDS_READING = Text(
    "found {total} of {count} (expected: {expected})", "{count}번 중 {total}번 찾음 (기댓값 {expected})"
)

BEFORE_MOVING = (rules.turn, rules.move_die, rules.first_die)
MOVING_DICE = (rules.move_die, rules.first_die, rules.second_die)
CURSED = (rules.curse, rules.curse_die)
DRAWING = (rules.card_draw, rules.doom_deal)
SEARCHING = (rules.search, rules.search_by_hand, rules.sand)
MOST_WITH_PILES = 300_000
"""The most positions, at the starts of turns, for which floats still keep track of the cards."""


class GameLens(Lens[State]):
    """Cards differ only by their number, and a search only by whether anyone has failed."""

    hides = CARDS_ALIKE

    def __init__(self, edition: Edition, policies: Sequence[Policy] = ()) -> None:
        super().__init__(policies)
        self.numbers = [card.number for card in edition.cards]
        self.one_number = len(set(self.numbers)) == 1

    def key(self, state: State) -> Hashable:
        turn = state.phase, state.current, state.actor, state.result, state.dice
        card = None if state.card is None else self.numbers[state.card]
        search = card, len(state.finds), 0 in state.finds
        return turn, tuple(state.positions), state.blocked, len(state.doom), search, self.piles(state)

    def piles(self, state: State) -> Hashable:
        if self.one_number:
            return None
        return tuple(
            tuple(sorted(map(self.numbers.__getitem__, pile))) for pile in (state.pile, state.discards)
        )

    def kind(self, state: State, outcome: Any) -> Hashable:
        if state.phase in DRAWING:
            return self.numbers[int(outcome)]
        if state.phase is rules.curse_die:
            return outcome in rules.CURSE_BREAKERS
        return bool(outcome) if state.phase is rules.search else super().kind(state, outcome)


class CardsBackLens(GameLens):
    """For a whole game on a real board: each card goes back into the pile, which is then no part of a position."""

    assumes = CARDS_PUT_BACK

    def piles(self, state: State) -> Hashable:
        return None

    def weights(self, state: State) -> Mapping[Any, int]:
        if state.phase not in DRAWING:
            return super().weights(state)
        return {self.numbers.index(number): count for number, count in Counter(self.numbers).items()}

    def menu(self, state: State) -> Hashable:
        return state.phase if state.phase.by_chance else super().menu(state)

    def apply(self, state: State, move: Any) -> None:
        if state.phase in DRAWING:
            state.pile, state.discards = list(range(len(self.numbers))), ()
        state.phase.apply(state, move)


def simpler_lens(state: State, policies: Sequence[Policy]) -> CardsBackLens | None:
    """Cards are put back only if keeping track of them could make too many positions."""
    edition, seats = state.table.edition, state.seats
    counts = Counter(card.number for card in edition.cards).values()
    piles = prod((count + 1) * (count + 2) // 2 for count in counts)
    if len(counts) == 1 or not {BLANK, JUNGLE}.intersection(edition.spaces):
        return None
    too_many = edition.centre**seats * (seats + 1) * seats * piles > MOST_WITH_PILES
    return CardsBackLens(edition, policies) if too_many else None


class TurnLens(GameLens):
    """For the rest of one turn. A search fails whatever its card is, so the card that ends a jungle is as likely to
    be any of the pile as the first was. So each card is put back, until the draw that would have emptied the
    pile. That changes no chance, and keeps the walk from visiting every set of failed cards."""

    def __init__(self, start: State) -> None:
        super().__init__(start.table.edition, [bots.steady] * start.seats)
        self.doom_at_last_card = len(start.doom) + (start.card is not None) + len(start.pile) - 1

    def piles(self, state: State) -> Hashable:
        return None

    def after(self, state: State, move: Any) -> State:
        following = super().after(state, move)
        if state.phase is rules.card_draw:
            following.pile = [] if len(state.doom) == self.doom_at_last_card else state.pile[:]
        return following


class SearchLens(Listening[State]):
    """For one search, in which neither the card nor the throw that finds the item matters."""

    def kind(self, state: State, outcome: Any) -> Hashable:
        return state.phase is not rules.card_draw and outcome in (0, moves.NOT_FOUND)


class TurnEnd(NamedTuple):
    moved: tuple[int, ...]
    """How many steps each pawn gained or lost."""
    doom: int
    """How many cards joined the doom grid."""
    winner: int | None
    all_lose: bool


def rolls(state: State) -> dict[int, State]:
    """Before a pawn's own move: the state that each face of the die leads to."""
    require(state, *BEFORE_MOVING, rules.keep_die)
    moved = {face: state.copy() for face in rules.NUMBER_DIE}
    for face, after in moved.items():
        after.dice = ()
        rules.move(after, face)
    return moved


def kept_die(state: State) -> Distribution[int]:
    """Before a turn's roll: the face that the pawn will move by. Without Pathfinder, all are equally likely."""
    require(state, *BEFORE_MOVING)

    def face(end: State) -> int | None:
        alone = [roll.number for roll in told(end, moves.Rolled)]
        kept = [die.number for die in told(end, moves.Kept)]
        alike = [two.dice[0] for two in told(end, moves.RolledTwo) if two.dice[0] == two.dice[1]]
        return next(iter(alone + kept + alike), None)

    return walk(state.copy(), face, lambda end: face(end) or 0, Listening([bots.steady] * state.seats))


def landings(state: State) -> Distribution[int]:
    """The step of its path on which the roll leaves the pawn."""
    rolled = rolls(state)
    return kept_die(state).map(lambda face: rolled[face].positions[state.current]).titled(LANDINGS)


def rhino_escape(state: State) -> Fraction:
    """The chance that the roll leaves the pawn free of the rhino."""
    rolled = rolls(state)
    return kept_die(state).chance(lambda face: rolled[face].blocked != state.current)


def curse_rolls(state: State) -> dict[int, bool]:
    """In a curse: whether each face of the die breaks it."""
    require(state, *CURSED)
    lens: Lens[State] = Listening()
    ready = lens.after(state, state.actions()[0]) if state.phase is rules.curse else state
    endings = {face: told(lens.after(ready, face), moves.CurseEnded) for face in ready.chance()}
    return {face: any(ending.broken for ending in ended) for face, ended in endings.items()}


def curse_break(state: State) -> Fraction:
    """The chance that the next roll breaks the curse."""
    return Distribution.uniform(curse_rolls(state).values()).chance()


def curse_drag(state: State) -> Distribution[int]:
    """In a curse: how many more spaces the pawn goes back."""
    require(state, *CURSED)
    seat, lens = state.current, TurnLens(state)
    drag = walk(state, turn_ends(state), lambda end: state.positions[seat] - end.positions[seat], lens)
    return drag.titled(words.CURSE_DRAG)


def next_card(state: State) -> Distribution[int]:
    """The next card to be drawn, by its place in the edition. Map it to the number or the item."""
    ready = state.copy()
    rules.need_card(ready)
    return Distribution(ready.chance(), NEXT_CARD)


def first_find(state: State) -> Distribution[int]:
    """In any position: the throw on which one searcher finds the item, or 0. With real dice any find is 1."""
    found = Distribution(dict(zip(state.table.finds.outcomes, state.table.finds.weights, strict=True)))
    as_throw = found.map(lambda find: find if isinstance(find, int) else int(find == moves.FOUND))
    return as_throw.titled(FIRST_FIND)


def finding_within(state: State) -> list[Fraction]:
    """For each number of throws, from none, one searcher's chance to find the item."""
    finds, throws = first_find(state), range(1, state.table.edition.rolls + 1)
    return list(accumulate((finds.get(throw, Fraction(0)) for throw in throws), initial=Fraction(0)))


def search_success(state: State) -> Fraction:
    """With a card to be drawn, or under the decoder: the chance that every searcher finds its item."""
    return first_to_fail(state).get(None, Fraction(0))


def first_to_fail(state: State) -> dict[int | None, Fraction]:
    """As for `search_success`: the chance of each searcher, in order, being the first to fail, or of None."""
    require(state, rules.card_draw, *SEARCHING)

    def failer(end: State) -> int | None:
        (searched,) = told(end, moves.Searched)
        return searched.searchers[searched.finds.index(0)] if 0 in searched.finds else None

    chances = walk(state, lambda reached: reached.card is None, failer, SearchLens())
    return {
        seat: chances[seat] for seat in (*state.table.everyone_from[state.current], None) if seat in chances
    }


def effect(start: State, end: State) -> TurnEnd:
    winners = end.result.winners if end.result else None
    moved = tuple(now - then for now, then in zip(end.positions, start.positions, strict=True))
    return TurnEnd(moved, len(end.doom) - len(start.doom), winners[0] if winners else None, winners == ())


def turn_effect(state: State, first: Action | None = None) -> Work[Distribution[TurnEnd]]:
    """What the rest of this turn does to each pawn and to the doom grid, after this action if one is given."""
    lens = TurnLens(state)
    start = state if first is None else lens.after(state, first)
    if start.turns > state.turns:
        return Distribution({effect(state, start): 1}, words.TURN_EFFECT)
    effects = yield from walking(start, turn_ends(state), partial(effect, state), lens)
    return effects.titled(words.TURN_EFFECT)


def sampled_effects(start: State, samples: int) -> Work[Counter[TurnEnd]]:
    """As `turn_effect`, for an edition that makes it costly: how so many turns end."""
    rng, counts = Random("turn"), Counter[TurnEnd]()
    for _ in range(samples):
        state = start.copy()
        while state.turns == start.turns:
            if state.phase.by_chance:
                state.apply(state.outcome(rng.random()))
            else:
                state.apply(bots.steady(state, state.actions(), rng))
        counts[effect(start, state)] += 1
        yield
    return counts


def questions(known: State, seat: int | None) -> Questions:
    if known.result or known.phase is rules.doom_deal:
        return {}
    answers: dict[str, Distribution[Any] | Later] = {}
    if known.phase in BEFORE_MOVING:
        answers["landing"] = landings(known)
        if known.blocked == known.current:
            answers["rhino_escape"] = Distribution.of_yes(rhino_escape(known), words.RHINO_ESCAPE)
    elif known.phase in CURSED:
        answers["curse_break"] = Distribution.of_yes(curse_break(known), words.CURSE_BREAK)
        answers["curse_drag"] = curse_drag(known)
    elif known.phase in (rules.card_draw, *SEARCHING):
        answers["search"] = Distribution.of_yes(search_success(known), words.SEARCH_SUCCEEDS)
    answers["doom"] = Later(turn_effect, doom_cards)
    for pawn in range(known.seats):
        answers[f"moved_{pawn}"] = Later(turn_effect, partial(moved, seat=pawn))
    return answers


def doom_cards(effects: Distribution[TurnEnd]) -> Distribution[int]:
    return effects.map(lambda end: end.doom).titled(words.DOOM_CARDS)


def moved(effects: Distribution[TurnEnd], seat: int) -> Distribution[int]:
    return effects.map(lambda end: end.moved[seat]).titled(MOVED(seat=seat))


def standings(state: State) -> dict[str, Sequence[Any]]:
    return {
        "positions": state.positions,
        "blocked": [seat == state.blocked for seat in range(state.seats)],
        "doom": [len(state.doom)] * state.seats,
    }


def _pips(state: State) -> dict[int, int] | None:
    return {face: face for face in state.weights()} if state.phase in MOVING_DICE else None


def _finds(state: State, event: object) -> Iterator[tuple[int, bool, Fraction]]:
    """Against the sand a person throws as often as they can, so each throw that they made is a try of its own."""
    if not isinstance(event, moves.Searched):
        return
    within = finding_within(state)
    for seat, find, made in zip(event.searchers, event.finds, event.throws, strict=True):
        if state.table.timed and state.table.humans[seat]:
            yield from ((seat, throw == find, within[1]) for throw in range(1, (find or made) + 1))
        else:
            yield seat, find > 0, within[-1]


ODDS = OddsSpec(
    questions,
    lambda state, policies: GameLens(state.table.edition, policies),
    simpler_lens,
    has_secrets=False,
    all_can_lose=True,
    standings=standings,
    features=judging.FEATURES,
    judge=judging.judge,
    gauges=(Gauge(PIPS, PIPS_READING, _pips), Gauge(FINDS, FINDS_READING, tries=_finds)),
)
