"""The exact answer for a whole game that is small enough: who wins, and how long it takes."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, field
from fractions import Fraction
from math import lcm
from random import Random
from typing import Any, TypeVar

from oddsboard.engine.errors import OddsboardError
from oddsboard.engine.players import Bot
from oddsboard.engine.state import OUT_OF_TURNS, Result, State
from oddsboard.engine.text import Text
from oddsboard.odds import words
from oddsboard.odds.distribution import Distribution, mix
from oddsboard.odds.exact import chain
from oddsboard.odds.exact.walk import Lens, TooLarge, clear_of_turn_limit, ends, turn_ends
from oddsboard.odds.work import Work

SOLVED = Text(
    "Chances of each set of winners, from {states:,} positions",
    "상태 {states:,}개로 계산한 승자별 확률",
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
_TURNS = object()
"""The name of the tally that counts turns."""

Turn = dict[int | Result, Fraction]
"""Where one turn leads: to another position, by its number, or to an ending."""


@dataclass(frozen=True)
class Solution:
    """A game's exact odds, as if there were no turn limit. Turns are counted from the position that was solved."""

    endings: Distribution[Result]
    mean_turns: Fraction | None
    """None if the game may go on for ever."""
    seats: int
    _turns: list[Turn] = field(repr=False)
    assumes: tuple[Text, ...] = field(default=(), compare=False)
    bot: Bot | None = field(default=None, compare=False)
    """Best play, if that was asked for."""

    @property
    def states(self) -> int:
        return len(self._turns)

    @property
    def wins(self) -> tuple[Fraction, ...]:
        """Each seat's chance to win. A shared win counts for each winner."""
        return tuple(self._chance_of(seat) for seat in range(self.seats))

    def _chance_of(self, seat: int) -> Fraction:
        return self.endings.chance(lambda ending: seat in ending.winners)

    @property
    def all_lose(self) -> Fraction:
        return self.endings.chance(lambda ending: not ending.winners)

    def lengths(self, most_turns: int = 100) -> Distribution[int]:
        """The chance of each length up to `most_turns`. All longer games count as one turn more than that."""
        title = GAME_LENGTH(most=most_turns, more=most_turns + 1)
        if self.mean_turns == 0:
            return Distribution({0: 1}, title)
        scale = lcm(*(chance.denominator for turn in self._turns for chance in turn.values()))
        turns = [[(target, int(chance * scale)) for target, chance in turn.items()] for turn in self._turns]
        lengths: dict[int, Fraction] = {}
        weights = {0: 1}
        for length in range(1, most_turns + 1):
            following: dict[int, int] = defaultdict(int)
            ended = 0
            for number, weight in weights.items():
                for target, share in turns[number]:
                    if isinstance(target, int):
                        following[target] += weight * share
                    else:
                        ended += weight * share
            weights, lengths[length] = following, Fraction(ended, scale**length)
        lengths[most_turns + 1] = Fraction(sum(weights.values()), scale**most_turns)
        return Distribution(lengths, title)

    def __repr__(self) -> str:
        winners = self.endings.map(lambda ending: ending.winners).titled(SOLVED(states=self.states))
        return f"{winners}\n{' '.join(map(str, self.assumes))}"


def solving(start: S, lens: Lens[S], most_states: int = MOST_STATES) -> Work[Solution]:
    """Solve a game in which the lens's policies decide. Raises `TooLarge` past `most_states` positions."""
    if start.result:
        return Solution(Distribution({start.result: 1}), Fraction(0), start.seats, [{}])
    turns, nodes = yield from _explore(start, lens, most_states, lambda _: ())
    exits, tallies = yield from chain.solving(nodes)
    endings = mix((end if isinstance(end, Result) else NEVER_ENDS, p) for end, p in exits.items())
    return Solution(endings, None if NEVER_ENDS in endings else tallies[_TURNS], start.seats, turns)


def long_run(
    start: S, lens: Lens[S], counted: Callable[[S], Iterable[T]], most_states: int = MOST_STATES
) -> Work[dict[T, Fraction]]:
    """In a game with no end: how many times a turn each thing happens, in the long run.

    `counted` lists what happened in a turn, from the state at its end.
    """
    _, nodes = yield from _explore(start, lens, most_states, counted)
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
    start: S, lens: Lens[S], most_states: int, counted: Callable[[S], Iterable[Hashable]]
) -> Work[tuple[list[Turn], list[chain.ChainState]]]:
    yield from _probe(start, lens, most_states)
    positions, numbers = [start.copy()], {lens.position(start): 0}
    turns, nodes = [], []
    for position in positions:
        turn: Turn = defaultdict(Fraction)
        tallies: dict[Hashable, Fraction] = defaultdict(Fraction, {_TURNS: Fraction(1)})
        for state, chance in (yield from ends(position, turn_ends(position), lens)):
            target = state.result or numbers.setdefault(lens.position(state), len(positions))
            if target == len(positions):
                positions.append(clear_of_turn_limit(state.copy(), lens))
            turn[target] += chance
            for thing in counted(state):
                tallies[thing] += chance
        if len(positions) > most_states:
            raise TooLarge(words.TOO_MANY_STATES(limit=most_states))
        onward = {target: p for target, p in turn.items() if isinstance(target, int)}
        nodes.append(
            chain.ChainState.of(onward, {end: p for end, p in turn.items() if end not in onward}, tallies)
        )
        turns.append(turn)
        yield
    return turns, nodes


def _probe(start: S, lens: Lens[S], most_states: int) -> Work[None]:
    """Playing at random meets new positions far sooner than walking does, so a large game is refused at once."""
    rng, state = Random(0), start
    seen: set[Hashable] = set()
    for played in range(3 * most_states):
        state = (start if state.result else state).copy()
        turn = state.turns
        while state.turns == turn:
            move = state.outcome(rng.random()) if state.phase.by_chance else rng.choice([*lens.moves(state)])
            state = lens.after(state, move)
        if not state.result:
            seen.add(lens.position(state))
        if len(seen) > most_states:
            raise TooLarge(words.TOO_MANY_STATES(limit=most_states))
        if played % 25 == 0:
            yield
