"""One game being played: its record, the state that the record leads to, and who moves next."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import replace
from random import Random
from typing import Any

from oddsboard.engine import words
from oddsboard.engine.errors import IllegalAction, OddsboardError, brief
from oddsboard.engine.moves import Action, Event
from oddsboard.engine.record import MOST_STEPS, OWN_BOT, Record
from oddsboard.engine.rules import Policy
from oddsboard.engine.spec import GameSpec, Setup
from oddsboard.engine.state import CardDealt, State
from oddsboard.engine.text import Text
from oddsboard.engine.updates import Step

BAD_STEP = Text("Step {number} breaks the rules. {problem}", "{number}번째 수가 규칙에 어긋납니다. {problem}")
GAME_IS_OVER = Text("The game is over, so no move is legal.", "게임이 끝나서 더 둘 수 없습니다.")
ILLEGAL = Text(
    "{move} is not legal now. The legal moves are: {legal}.",
    "지금은 둘 수 없는 수입니다: {move}. 가능한 수: {legal}.",
)
ILLEGAL_SECRET = Text("{move} is not legal now.", "지금은 둘 수 없는 수입니다: {move}.")
NOTHING_TO_UNDO = Text("There is no move to undo.", "되돌릴 수가 없습니다.")
SECRET_SEEN = Text(
    "That would take back a secret that has been seen. A table can allow this at set-up, with “Undo past secrets”.",
    "이미 본 비밀은 되돌릴 수 없습니다. 게임을 준비할 때 ‘비밀도 되돌리기’를 켜면 됩니다.",
)


class Draws:
    """A seed's draws by number. `Random.random` on a string seed is the same in every Python."""

    def __init__(self, seed: int) -> None:
        self._seed = seed
        self._drawn: list[float] = []

    def __getitem__(self, number: int) -> float:
        if number >= len(
            self._drawn
        ):  # drawn afresh, as an interrupt could lose a draw of a lasting generator
            rng = Random(f"{self._seed}/chance")
            self._drawn = [rng.random() for _ in range(4 * number + 100)]
        return self._drawn[number]


def legal_move(state: State, move: object) -> Any:
    """The legal move that this action, token or outcome stands for. Humans, bots and saves all come here."""
    if state.result:
        raise IllegalAction(GAME_IS_OVER)
    given = move.token if isinstance(move, Action) else tuple(move) if isinstance(move, list) else move
    given = given.strip().lower() if isinstance(given, str) else given
    if state.phase.by_chance:
        offered = list(state.chance())
        found = next((outcome for outcome in offered if _same(outcome, given)), None)
    else:
        offered = list(state.actions())
        tokens = {action.token.lower(): action for action in offered}
        found = (tokens.get(given) or state.unlisted_action(given)) if isinstance(given, str) else None
    if found is not None:
        return found
    if state.hides_actions:
        raise IllegalAction(ILLEGAL_SECRET(move=brief(move)))
    listed = ", ".join(map(repr, offered[:12])) + (", …" if len(offered) > 12 else "")
    raise IllegalAction(ILLEGAL(move=brief(move), legal=listed))


def _same(outcome: object, given: object) -> bool:
    """Equality that does not take True or 1.0 for 1."""
    if isinstance(outcome, tuple):
        return isinstance(given, tuple) and len(given) == len(outcome) and all(map(_same, outcome, given))
    plain = outcome.strip().lower() if isinstance(outcome, str) else outcome
    return type(given) is type(outcome) and given == plain


class Match:
    """A game in play. It replays a record, checking each step, and plays on from there.

    `own_bots` are the policies of users' own computer players. `origin` stands in for the record's first
    state in a game that was dealt from a view; such a game has no record to save.
    """

    def __init__(
        self, spec: GameSpec, record: Record, own_bots: Mapping[int, Policy] = {}, origin: State | None = None
    ) -> None:
        self.spec, self.rules, self.setup = spec, spec.rules, Setup.of(spec, record)
        self.head = replace(record, steps=())
        """The record without its steps."""
        self.own_bots = dict(own_bots)
        self.origin = origin
        self._first = origin or record.first_state(spec.rules)
        self._draws = Draws(record.seed)
        self._drawn = 0
        self._bookmark = (0, self._first)
        self.state = self._first.copy()
        self.steps: list[Step] = []
        for number, move in enumerate(record.steps, 1):
            try:
                self.play(move)
            except IllegalAction as error:
                raise OddsboardError(BAD_STEP(number=number, problem=error.text)) from None

    @property
    def record(self) -> Record:
        moves = (step.move if step.phase.by_chance else step.move.token for step in self.steps)
        return replace(self.head, steps=tuple(moves))

    @property
    def waiting(self) -> bool:
        """Whether nothing more happens until a person moves, or ever."""
        return bool(self.state.result) or self.setup.by_hand(self.state.phase, self.state.actor)

    def play(self, move: object) -> None:
        """Make one step, if it is legal."""
        self._step(legal_move(self.state, move))

    def all_or_nothing(self, make_steps: Callable[[], object]) -> None:
        """Make some steps. If an error or Ctrl-C stops them, even within a rule, none has been made."""
        before = len(self.steps)
        try:
            make_steps()
        except BaseException:
            self.rewind(before)
            raise

    def _step(self, move: Any) -> None:
        state = self.state
        turn, seat, phase = state.turns + 1, state.actor, state.phase
        if len(self.steps) >= MOST_STEPS:
            raise OddsboardError(words.ENDLESS(steps=MOST_STEPS, phase=phase.name))
        events: list[Event] = []
        state.events = events
        state.apply(move)
        state.events = None
        if phase.by_chance:
            self._drawn += 1
            seat = next((event.seat for event in events if type(event) is CardDealt), seat)
        self.steps.append(Step(len(self.steps) + 1, turn, seat, phase, move, tuple(events)))

    def draw(self) -> None:
        """Make the seeded chance steps that are due, up to the next decision or real die."""
        while self.state.phase.by_chance and not self.waiting:
            self._step(self.state.outcome(self._draws[self._drawn]))

    def advance(self) -> None:
        """Let one computer player decide, if one is to act, and then let chance move."""
        if not self.waiting and not self.state.phase.by_chance:
            self._step(self._computer_move())
        self.draw()

    def run(self) -> None:
        """Let chance and the computer players move until a person must."""
        while not self.waiting:
            self.advance()

    def rng(self, purpose: str, step: int | None = None) -> Random:
        """Dice of their own for one purpose at one step, which tell nothing of the game's dice."""
        return Random(f"{self.head.seed}/{purpose}/{len(self.steps) if step is None else step}")

    def _computer_move(self) -> Any:
        state, seat = self.state, self.state.actor
        kind, actions = self.head.seats[seat].bot, state.actions()
        if kind != OWN_BOT and len(actions) == 1:
            return actions[0]
        policy = self.own_bots.get(seat) if kind == OWN_BOT else self.rules.bots[str(kind)]
        if policy is None:
            raise OddsboardError(words.BOT_MISSING(seat=seat))
        return legal_move(state, policy(state.seen_by(seat), actions, self.rng("bot")))

    def state_at(self, count: int) -> State:
        """A copy of the state after so many steps. Asking in rising order costs one pass in all."""
        return self.state.copy() if count == len(self.steps) else self._replayed(count)

    def _replayed(self, count: int) -> State:
        done, bookmarked = self._bookmark if self._bookmark[0] <= count else (0, self._first)
        state = bookmarked.copy()
        for step in self.steps[done:count]:
            state.apply(step.move)
        self._bookmark = (count, state)
        return state.copy()

    def rewind(self, count: int) -> None:
        """Forget all but the first steps. The state is replayed, so it is sound even if a step was cut short."""
        state, steps = self._replayed(count), self.steps[:count]
        drawn = sum(step.phase.by_chance for step in steps)
        self.state, self.steps, self._drawn = state, steps, drawn  # at once, so that Ctrl-C cannot part them

    def branch(self, count: int, seed: int | None = None) -> Match:
        """An independent match with the first steps of this one."""
        head = self.head if seed is None else replace(self.head, seed=seed)
        twin = Match(self.spec, head, self.own_bots, self.origin)
        twin.steps, twin._bookmark = self.steps[:count], (count, self.state_at(count))
        twin.rewind(count)
        return twin

    def undo_point(self) -> int:
        """How many steps an undo would keep. It raises if there is nothing that may be undone."""
        for step in reversed(self.steps):
            if self.setup.by_hand(step.phase, step.seat):
                self.guard_secrets(step.number - 1)
                return step.number - 1
        raise IllegalAction(NOTHING_TO_UNDO)

    def guard_secrets(self, count: int) -> None:
        """Refuse to go back to so many steps if a person has seen a secret since."""
        guarded = [] if self.head.options.get("undo_secrets") else self.setup.people
        events = (event for step in self.steps[count:] for event in step.events)
        if any(event.shows_secret_to(seat) for event in events for seat in guarded):
            error = IllegalAction(SECRET_SEEN)
            error.add_note("Python: undo_secrets=True")  # a traceback shows this, and a screen does not
            raise error
