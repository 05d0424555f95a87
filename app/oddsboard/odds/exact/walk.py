"""Exact odds from the rules themselves: apply every move that chance can make, and merge equal states."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Hashable, Mapping, Sequence
from fractions import Fraction
from random import Random
from typing import Any, Generic, NoReturn, TypeVar

from oddsboard.engine.errors import OddsboardError
from oddsboard.engine.moves import Event
from oddsboard.engine.rules import Policy, at_random
from oddsboard.engine.state import State
from oddsboard.engine.text import Text
from oddsboard.odds import words
from oddsboard.odds.distribution import Distribution, mix
from oddsboard.odds.exact import chain
from oddsboard.odds.work import Work, finish

TOO_MANY_STEPS = Text(
    "This takes more than {limit:,} steps to work out exactly. Sample it instead.",
    "정확히 계산하려면 {limit:,}단계가 넘게 걸립니다. 대신 모의실험을 하세요.",
)
NO_MOVE = Text(
    "The game is stuck: the phase {phase} offers no move, and the game is not over.",
    "게임이 멈췄습니다. 끝나지 않았는데 {phase} 단계에 둘 수 있는 수가 없습니다.",
)
ENDLESS_TURN = Text(
    "A turn never ends: it keeps coming back to the phase {phase}. A rule must call state.pass_turn(seat, phase) or"
    " state.finish(winners, reason).",
    "차례가 끝나지 않고 {phase} 단계로 계속 돌아옵니다. 어느 규칙에서든 state.pass_turn(seat, phase)이나"
    " state.finish(winners, reason)를 불러야 합니다.",
)
NOT_NOW = Text(
    "This question has no answer in the phase {phase}. Ask it in: {phases}.",
    "{phase} 단계에서는 구할 수 없는 확률입니다. 구할 수 있는 단계: {phases}.",
)

A = TypeVar("A")
S = TypeVar("S", bound=State)
E = TypeVar("E", bound=Event)
T = TypeVar("T", bound=Hashable)

MOST_STEPS = 500_000
STEPS_A_SLICE = 200
BITS_A_STEP = 500
"""A step counts once more for each so many bits of its chance, as long fractions are slow to multiply."""
QUICK_SLICES = 50
"""The work that an exact answer gets when nobody has asked for it by name."""
CERTAIN = Fraction(1)


class TooLarge(OddsboardError):
    """This is too large to work out exactly. Sample it instead."""


def within(work: Work[A], slices: int) -> Work[A]:
    """The same work, but raising `TooLarge` once it has paused so many times."""
    try:
        for _ in range(slices):
            yield next(work)
    except StopIteration as done:
        answer: A = done.value
        return answer
    raise TooLarge(TOO_MANY_STEPS(limit=slices * STEPS_A_SLICE))


class _NoDice(Random):
    def random(self) -> NoReturn:
        raise TooLarge(words.POLICY_SAMPLES)

    def getrandbits(self, k: int) -> NoReturn:
        self.random()


_NO_DICE = _NoDice(0)


class Lens(Generic[S]):
    """What a question can tell apart. This one sees everything; a game's own sees less, so more states merge.

    policies: who decides for each seat. `at_random` is walked branch by branch, as is a policy that has
    `weights`. None may use its dice. Without policies, the first action is taken.
    """

    assumes: Text | None = None
    """What a solution must say, if this lens changes the game."""
    hides: Text | None = None
    """What it must say if a user's bot plays, which could look at more than this lens tells apart."""

    def __init__(self, policies: Sequence[Policy] = ()) -> None:
        self.policies = policies

    def key(self, state: S) -> Hashable:
        """Equal for states that the question cannot tell apart."""
        return state.key()

    def position(self, state: S) -> Hashable:
        """At the start of a turn: equal for states with the same future, whatever the last turn brought."""
        return self.key(state)

    def kind(self, state: S, outcome: Any) -> Hashable:
        """Equal for chance outcomes that the question cannot tell apart. Only the first of a kind is applied."""
        return outcome  # type: ignore[no-any-return]

    def weights(self, state: S) -> Mapping[Any, int]:
        """The moves to follow from here, each with a whole number in proportion to its chance."""
        weights = self._outcomes(state) if state.phase.by_chance else self._decisions(state)
        if not weights:
            raise OddsboardError(NO_MOVE(phase=state.phase.name))
        return weights

    def menu(self, state: S) -> Hashable:
        """Equal for states with the same `weights`, where that is quick to tell. Otherwise None."""
        phase = state.phase
        if not phase.by_chance:
            return phase if phase.fixed and len(phase.fixed) == 1 else None
        if type(self).kind is not Lens.kind:
            return None
        offer = phase.fixed or phase.offer(state)
        return phase if phase.fixed else (phase, offer) if type(offer) in (range, tuple) else None

    def moves(self, state: S) -> Mapping[Any, Fraction]:
        """The moves to follow from here, and the chance of each."""
        weights = self.weights(state)
        total = sum(weights.values())
        return {
            move: Fraction(weight, total) if weight < total else CERTAIN for move, weight in weights.items()
        }

    def _outcomes(self, state: S) -> Mapping[Any, int]:
        first: dict[Hashable, Any] = {}
        weights: dict[Any, int] = {}
        for outcome, weight in state.weights().items():
            move = first.setdefault(self.kind(state, outcome), outcome)
            weights[move] = weights.get(move, 0) + weight
        return weights

    def _decisions(self, state: S) -> Mapping[Any, int]:
        actions = state.actions()
        if len(actions) <= 1 or not self.policies:
            return dict.fromkeys(actions[:1], 1)
        policy = self.policies[state.actor]
        if policy is at_random:
            return Counter(actions)
        known, weights = state.seen_by(state.actor), getattr(policy, "weights", None)
        return weights(known, actions, _NO_DICE) if weights else {policy(known, actions, _NO_DICE): 1}

    def apply(self, state: S, move: Any) -> None:
        """Make one of the moves that `weights` lists, in place."""
        state.phase.apply(state, move)

    def after(self, state: S, move: Any) -> S:
        """The state that a move leads to."""
        following = state.copy()
        self.apply(following, move)
        return following


class Listening(Lens[S]):
    """For a question about what happens on the way: each state carries the events that led to it."""

    def key(self, state: S) -> Hashable:
        return state.key(), tuple(state.events or ())

    def after(self, state: S, move: Any) -> S:
        following = state.copy()
        following.events = list(state.events or ())
        following.apply(move)
        return following


def told(state: State, kind: type[E]) -> list[E]:
    """The events of one kind that a `Listening` lens heard on the way to this state."""
    return [event for event in state.events or () if isinstance(event, kind)]


def ends(start: S, until: Callable[[S], object], lens: Lens[S]) -> Work[list[tuple[S, Fraction]]]:
    """Each state in which `until` first holds or the game is over, and its chance. At least one step is made."""
    if start.result:
        return [(start, CERTAIN)]
    states, on_the_way = [start], [0]
    numbers: dict[Hashable, int] = {}
    leads_to: dict[int, dict[int, Fraction]] = {}
    steps, pause = 0, STEPS_A_SLICE
    for number in on_the_way:
        state, targets = states[number], leads_to.setdefault(number, {})
        for move, share in lens.moves(state).items():
            following = lens.after(state, move)
            is_end = bool(following.result or until(following))
            target = numbers.setdefault(
                (lens.key(following), None if is_end else following.engine_turns), len(states)
            )
            if target == len(states):
                states.append(following)
                if not is_end:
                    on_the_way.append(target)
            targets[target] = targets[target] + share if target in targets else share
            steps += 1
            if steps >= pause:
                pause = steps + STEPS_A_SLICE
                yield
        if steps > MOST_STEPS:
            raise TooLarge(TOO_MANY_STEPS(limit=MOST_STEPS))
    chances = yield from _flowing(leads_to)
    if any(isinstance(end, chain.Forever) for end in chances):
        raise OddsboardError(ENDLESS_TURN(phase=states[on_the_way[-1]].phase.name))
    return [(states[end], chances[end]) for end in sorted(chances)]


def _flowing(leads_to: dict[int, dict[int, Fraction]]) -> Work[dict[Any, Fraction]]:
    """From state 0, the chance of coming to rest in each state that leads nowhere.

    A state hands its chance on once all of it has come in. On a circle that never happens: the rest is a chain.
    """
    ways_in = Counter(target for targets in leads_to.values() for target in targets)
    chances, complete, steps = {0: CERTAIN}, [0], 0
    for number in complete:
        chance = chances.pop(number)
        for target, share in leads_to.pop(number).items():
            chances[target] = chances[target] + chance * share if target in chances else chance * share
            ways_in[target] -= 1
            if not ways_in[target] and target in leads_to:
                complete.append(target)
            steps += chance.denominator.bit_length() // BITS_A_STEP
        if steps >= STEPS_A_SLICE:
            steps = 0
            yield
    if not leads_to:
        return chances
    places = {number: place for place, number in enumerate(leads_to, 1)}
    nodes = [chain.ChainState.of(targets, places) for targets in (chances, *leads_to.values())]
    exits, _ = yield from chain.solving(nodes)
    return exits


def walking(
    start: S, until: Callable[[S], object], measure: Callable[[S], T], lens: Lens[S] | None = None
) -> Work[Distribution[T]]:
    """The exact chances of what `measure` finds once `until` holds. The lens must see all that they look at."""
    reached = yield from ends(start, until, lens or Lens())
    return mix((measure(state), chance) for state, chance in reached)


def walk(
    start: S, until: Callable[[S], object], measure: Callable[[S], T], lens: Lens[S] | None = None
) -> Distribution[T]:
    """`walking`, for a question that is answered in a few milliseconds."""
    return finish(walking(start, until, measure, lens))


def turn_ends(start: State) -> Callable[[State], bool]:
    """An `until` for the end of the turn that is being played."""
    return lambda state: state.engine_turns > start.engine_turns


def require(state: State, *phases: object) -> None:
    """Refuse a question that is asked at the wrong moment."""
    if state.phase not in phases:
        raise OddsboardError(NOT_NOW(phase=state.phase.name, phases=", ".join(map(repr, phases))))
