"""The exact answer for a whole game that is small enough: who wins, and how long it takes."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import islice
from math import lcm
from random import Random
from typing import Any, TypeVar

from oddsboard.engine.errors import OddsboardError
from oddsboard.engine.players import Bot
from oddsboard.engine.state import OUT_OF_TURNS, Result, State, turns_to_limit
from oddsboard.engine.text import Text
from oddsboard.odds import display, words
from oddsboard.odds.distribution import Distribution, mix
from oddsboard.odds.estimate import Exact
from oddsboard.odds.exact import chain
from oddsboard.odds.exact.turns import TurnMatters, without_turns
from oddsboard.odds.exact.walk import ENDLESS_TURN, MOST_STEPS, Lens, TooLarge, ends, turn_ends
from oddsboard.odds.work import Work
from oddsboard_widgets.figures import fraction, signed

SOLVED = Text(
    "Chances to win (exact, from {states:,} positions)", "이길 확률(상태 {states:,}개로 계산한 정확한 값)"
)
GAME_LENGTH = Text(
    "Turns until the game ends ({more} stands for any number above {most})",
    "게임이 끝날 때까지의 차례 수({more:은/는} {most}보다 긴 모든 경우)",
)
NO_LONG_RUN = Text(
    "This game can end, so it has no long run.", "이 게임은 끝날 수 있어서 장기적인 빈도를 구할 수 없습니다."
)

S = TypeVar("S", bound=State)
T = TypeVar("T", bound=Hashable)

MOST_STATES = 1000
"""The most positions, counted at the starts of turns, that the solver takes unless it is given another limit."""
NEVER_ENDS = Result((), OUT_OF_TURNS)
UNSEEN = 1e-9
"""If the turn limit cuts short no more than this share of games, a solution leaves it out, and so stays readable."""
LONGEST_PRINTED = 10**1000
PRODUCTS_A_SLICE = 10_000
_TURNS = object()
"""The name of the tally that counts turns."""

Turn = dict[int | Result, Fraction]
"""Where one turn leads: to another position, by its number, or to an ending."""


@dataclass(frozen=True, repr=False)
class Solution(display.Report):
    """A game's exact odds. Turns are counted from the position that was solved."""

    endings: Distribution[Result]
    mean_turns: Fraction | None
    """None if the game may get where it can never end."""
    seats: int
    _turns: list[Turn]
    _turns_to_limit: int
    names: Sequence[Text] = field(default=(), compare=False)
    assumes: tuple[Text, ...] = field(default=(), compare=False)
    bot: Bot | None = field(default=None, compare=False)
    """Best play, if that was asked for."""

    @property
    def states(self) -> int:
        return len(self._turns)

    @property
    def wins(self) -> tuple[Fraction, ...]:
        """Each seat's chance to win. A shared win counts for each winner."""
        return self._by_seat(lambda ending, seat: seat in ending.winners)

    @property
    def all_lose(self) -> Fraction:
        return _printable(self.endings.chance(lambda ending: not ending.winners))

    @property
    def payoffs(self) -> tuple[Fraction, ...] | None:
        """Each seat's expected payoff, in a game that is played for points."""
        return self._by_seat(Result.worth) if any(ending.payoffs for ending in self.endings) else None

    def _by_seat(self, measure: Callable[[Result, int], float]) -> tuple[Fraction, ...]:
        def mean(seat: int) -> Fraction:
            return _printable(self.endings.expect(lambda ending: measure(ending, seat)))

        return tuple(map(mean, range(self.seats)))

    def lengths(self, most_turns: int = 100) -> Distribution[int]:
        """The chance of each length up to `most_turns`. All longer games count as one turn more than that."""
        title = GAME_LENGTH(most=most_turns, more=most_turns + 1)
        if self.mean_turns == 0:
            return Distribution({0: 1}, title)
        scale = _scale(self._turns)
        by_turn = islice(_ending_by_turn(self._turns, self._turns_to_limit), most_turns)
        lengths = {n: Fraction(sum(ended.values()), scale**n) for n, ended in enumerate(by_turn, 1)}
        return Distribution({**lengths, most_turns + 1: 1 - sum(lengths.values())}, title)

    def _table(self) -> display.BarTable:
        chances = [*zip(self.names or range(self.seats), self.wins, strict=True)]
        chances += [(words.ALL_LOSE, self.all_lose)] if self.all_lose else []
        rows = [display.chance_row(str(name), Exact(chance)) for name, chance in chances]
        return display.BarTable(str(SOLVED(states=self.states)), rows)

    def _notes(self) -> list[Text]:
        if not self.payoffs:
            return [*self.assumes]
        payoffs = (fraction(payoff) or signed(payoff, 4) for payoff in self.payoffs)
        return [display.payoffs_note(self.names or range(self.seats), payoffs), *self.assumes]


def _printable(number: Fraction) -> Fraction:
    """The turn limit can give a fraction thousands of digits, which Python refuses to print."""
    return number if number.denominator < LONGEST_PRINTED else _Long(number)


class _Long(Fraction):
    __slots__ = ()

    def __repr__(self) -> str:
        return f"≈{float(self):.12g}"

    __str__ = __repr__


def solving(start: S, lens: Lens[S], most_states: int = MOST_STATES) -> Work[Solution]:
    """Solve a game in which the lens's policies decide. Raises `TooLarge` past `most_states` positions."""
    if start.result:
        return Solution(Distribution({start.result: 1}), Fraction(0), start.seats, [{}], 0)

    try:
        turns, nodes = yield from _explore(without_turns(start), lens, most_states, counts_turns=False)
    except TurnMatters:
        turns, nodes = yield from _explore(start, lens, most_states, counts_turns=True)
    exits, tallies = yield from chain.solving(nodes)
    endings = mix((end if isinstance(end, Result) else NEVER_ENDS, p) for end, p in exits.items())
    stuck, limit = sum(p for end, p in exits.items() if isinstance(end, chain.Forever)), turns_to_limit(start)
    mean_turns = tallies.get(_TURNS, Fraction(0))
    if (yield from _is_cut_short(turns, limit, float(stuck))):
        endings, mean_turns = yield from _up_to_limit(turns, limit)
    return Solution(endings, None if stuck else _printable(mean_turns), start.seats, turns, limit)


def _is_cut_short(turns: list[Turn], limit: int, stuck: float) -> Work[bool]:
    """Whether games are still open at the limit, other than the share that is stuck for ever."""
    onward = [[(to, float(p)) for to, p in turn.items() if isinstance(to, int)] for turn in turns]
    open_, products = {0: 1.0}, 0
    for _ in range(limit):
        earlier, open_ = open_, defaultdict(float)
        for number, chance in earlier.items():
            products += len(onward[number])
            for target, share in onward[number]:
                open_[target] += chance * share
        if sum(open_.values()) - stuck <= UNSEEN:
            return False
        if products > PRODUCTS_A_SLICE:
            products = 0
            yield
    return True


def _up_to_limit(turns: list[Turn], limit: int) -> Work[tuple[Distribution[Result], Fraction]]:
    """The endings and the mean length, from going through the game turn by turn."""
    scale, total_length = _scale(turns), 0
    endings: dict[Result, int] = {}
    slices_a_turn = sum(map(len, turns)) * scale.bit_length() * 5 / PRODUCTS_A_SLICE
    for length, ended in enumerate(_ending_by_turn(turns, limit), 1):
        endings = {end: endings.get(end, 0) * scale + ended.get(end, 0) for end in endings | ended}
        total_length = total_length * scale + length * sum(ended.values())
        for _ in range(int(length * slices_a_turn) - int((length - 1) * slices_a_turn)):
            yield
    return Distribution(endings), Fraction(total_length, scale**limit)


def _scale(turns: list[Turn]) -> int:
    return lcm(*(chance.denominator for turn in turns for chance in turn.values()))


def _ending_by_turn(turns: list[Turn], limit: int) -> Iterator[dict[Result, int]]:
    """For each turn up to the limit, the chances of ending in it. The nth turn's are out of `_scale` to the n."""
    scale = _scale(turns)
    shares = [[(target, int(chance * scale)) for target, chance in turn.items()] for turn in turns]
    open_ = {0: 1}
    for length in range(1, limit + 1):
        reached: dict[int | Result, int] = defaultdict(int)
        for number, weight in open_.items():
            for target, share in shares[number]:
                is_cut_off = length == limit and isinstance(target, int)
                reached[NEVER_ENDS if is_cut_off else target] += weight * share
        open_ = {target: weight for target, weight in reached.items() if isinstance(target, int)}
        yield {target: weight for target, weight in reached.items() if isinstance(target, Result)}


def long_run(
    start: S, lens: Lens[S], counted: Callable[[S], Iterable[T]], most_states: int = MOST_STATES
) -> Work[dict[T, Fraction]]:
    """In a game with no end: how many times a turn each thing happens, in the long run.

    `counted` lists what happened in a turn, from the state at its end.
    """
    _, nodes = yield from _explore(start, lens, most_states, False, counted)
    exits, _ = yield from chain.solving(nodes)
    rates: dict[Any, Fraction] = defaultdict(Fraction)
    for end, chance in exits.items():
        if not isinstance(end, chain.Forever):
            raise OddsboardError(NO_LONG_RUN)
        for thing, weight in end.tallies.items():
            rates[thing] += chance * Fraction(weight, end.tallies[_TURNS])
    del rates[_TURNS]
    return dict(rates)


def _explore(
    start: S,
    lens: Lens[S],
    most_states: int,
    counts_turns: bool,
    counted: Callable[[S], Iterable[Hashable]] = lambda _: (),
) -> Work[tuple[list[Turn], list[chain.ChainState]]]:
    def position_of(state: S) -> Hashable:
        """Unless turns are counted, this sets their number back, so that the limit is never met."""
        if not counts_turns:
            state.engine_turns = 0
        return lens.position(state), state.engine_turns

    positions = [start.copy()]
    numbers = {position_of(positions[0]): 0}
    yield from _probe(positions[0], lens, position_of, most_states)
    turns, nodes = [], []
    for position in positions:
        turn: Turn = defaultdict(Fraction)
        tallies: dict[Hashable, Fraction] = defaultdict(Fraction, {_TURNS: Fraction(1)})
        for state, chance in (yield from ends(position, turn_ends(position), lens)):
            target = state.result or numbers.setdefault(position_of(state), len(positions))
            if target == len(positions):
                positions.append(state.copy())
            turn[target] += chance
            for thing in counted(state):
                tallies[thing] += chance
        if len(positions) > most_states:
            raise TooLarge(words.TOO_MANY_STATES(limit=most_states))
        nodes.append(chain.ChainState.of(turn, {to: to for to in turn if isinstance(to, int)}, tallies))
        turns.append(turn)
        yield
    return turns, nodes


def _probe(start: S, lens: Lens[S], position_of: Callable[[S], Hashable], most_states: int) -> Work[None]:
    """Playing at random meets new positions far sooner than walking does, so a large game is refused at once."""
    rng, state = Random(0), start
    seen: set[Hashable] = set()
    for played in range(3 * most_states):
        state = (start if state.result else state).copy()
        turn = state.engine_turns
        for _ in range(MOST_STEPS):
            move = state.outcome(rng.random()) if state.phase.by_chance else rng.choice([*lens.moves(state)])
            state = lens.after(state, move)
            if state.engine_turns != turn:
                break
        else:
            raise OddsboardError(ENDLESS_TURN(phase=state.phase.name))
        if not state.result:
            seen.add(position_of(state))
        if len(seen) > most_states:
            raise TooLarge(words.TOO_MANY_STATES(limit=most_states))
        if played % 25 == 0:
            yield
