"""Who sits at a table, and what each of them may know."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from random import Random, SystemRandom
from typing import Any, cast

from oddsboard.engine.drivers import Local
from oddsboard.engine.errors import IllegalAction, OddsboardError, brief, cause_of
from oddsboard.engine.fields import Fields, did_you_mean
from oddsboard.engine.match import Match
from oddsboard.engine.moves import Action, Weighted
from oddsboard.engine.record import OWN_BOT, Seat, read_seats
from oddsboard.engine.rules import Rules
from oddsboard.engine.spec import Setup
from oddsboard.engine.state import State, parts_of
from oddsboard.engine.text import Text

NOT_SEATS = Text(
    'Give the seats as a list, such as ["Mina", ob.Bot("steady")], not {value}.',
    '자리는 ["미나", ob.Bot("steady")] 같은 목록으로 주세요. 받은 값: {value}',
)
NOT_A_SEAT = Text(
    "A seat is a human's name or an ob.Bot, not {value}.",
    "자리에는 사람의 이름이나 ob.Bot을 넣어야 합니다. 받은 값: {value}",
)
NO_SUCH_BOT = Text(
    "There is no bot {kind}. {hint} Or give a function of (view, actions).",
    "없는 봇입니다: {kind}. {hint} (view, actions)를 받는 함수를 주어도 됩니다.",
)
BOT_RAISED = Text("The bot in seat {seat} raised {cause}", "{seat}번 자리의 봇에서 오류가 났습니다: {cause}")
BOT_ILLEGAL = Text(
    "The bot in seat {seat} returned {move}, which is not legal. It must return one of its actions: {legal}.",
    "{seat}번 자리의 봇이 둘 수 없는 수를 돌려주었습니다: {move}. 가능한 수: {legal}.",
)
NOT_THE_ACTORS_VIEW = Text(
    "A bot chooses from the view of the seat that must decide: give it game.view(game.to_act).",
    "봇은 결정할 자리의 시점에서 수를 고릅니다. game.view(game.to_act)를 주세요.",
)
NOT_ACTIONS = Text(
    "A bot chooses from a list of legal actions, here {legal}. It got {value}.",
    "봇은 둘 수 있는 수의 목록에서 고릅니다. 지금은 {legal}입니다. 받은 값: {value}",
)
BOT_GAVE_CHANCES = Text(
    "The bot in seat {seat} returned {value}. Probabilities are a dict from some of its actions to numbers that sum"
    " to 1.",
    "{seat}번 자리의 봇이 돌려준 값을 쓸 수 없습니다: {value}. 확률은 둘 수 있는 수마다 값을 적은 dict이고, 합이 1이어야 합니다.",
)

BOT_KINDS = ("random", "steady", "expert")

BotFunction = Callable[["View", list[Any]], Any]


@dataclass(frozen=True)
class Bot:
    """A computer player: "random", "steady", "expert", or your own function of `(view, actions)`.

    The function returns an action, or a dict with a probability for each of some actions.

    >>> Bot("steady")
    Bot('steady')
    >>> first = Bot(lambda view, actions: actions[0], name="First")
    """

    kind: str | BotFunction = "steady"
    name: str = ""

    def __post_init__(self) -> None:
        if not callable(self.kind) and self.kind not in BOT_KINDS:
            hint = did_you_mean(self.kind, BOT_KINDS)
            raise OddsboardError(NO_SUCH_BOT(kind=brief(self.kind), hint=hint))

    def __repr__(self) -> str:
        kind = repr(self.kind) if isinstance(self.kind, str) else getattr(self.kind, "__name__", "…")
        return f"Bot({kind}, name={self.name!r})" if self.name else f"Bot({kind})"

    def choose(self, view: View, actions: Sequence[Any]) -> Any:
        """The action that this player would take. A bot of your own can leave some decisions to another.

        >>> import oddsboard as ob
        >>> game = ob.Jumanji(["Mina", "Joon"])
        >>> Bot("steady").choose(game.view(game.to_act), game.actions())
        Roll()
        """
        if not isinstance(view, View) or view.seat != view.actor:
            raise OddsboardError(NOT_THE_ACTORS_VIEW)
        legal = view.actions()
        if not isinstance(actions, list | tuple) or not actions or any(a not in legal for a in actions):
            raise OddsboardError(NOT_ACTIONS(legal=brief(list(legal)), value=brief(actions)))
        if callable(self.kind):
            return drawn(weighed(self.kind(view, list(actions)), actions, view.actor), view.rng)
        policy = view._setup.spec.rules.bots[self.kind]
        return actions[0] if len(actions) == 1 else policy(view._known, actions, view.rng)


def seats_of(players: object, rules: Rules) -> tuple[Seat, ...]:
    """A user's list of names and bots, as a record holds it."""
    if not isinstance(players, list | tuple):
        raise OddsboardError(NOT_SEATS(value=brief(players)))
    rules.check_seats(len(players))
    for player in players:
        if not isinstance(player, str | Bot):
            raise OddsboardError(NOT_A_SEAT(value=brief(player)))
    seats = [
        {"name": p}
        if isinstance(p, str)
        else {"name": p.name, "bot": OWN_BOT if callable(p.kind) else p.kind}
        for p in players
    ]
    return read_seats(Fields({"seats": seats}, ["seats"]), rules)


class View:
    """What one seat knows, or the spectator if `seat` is None. The state's parts are its attributes.

    >>> import oddsboard as ob
    >>> ob.Jumanji(["Mina", "Joon"]).view(0).positions
    [0, 0]
    """

    def __init__(self, known: State, seat: int | None, setup: Setup, rng: Random) -> None:
        self._known, self._setup = known, setup
        self.seat = seat
        self.rng = rng
        """A seeded generator of this view's own."""

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        try:
            return getattr(self._known, name)
        except AttributeError:
            hint = did_you_mean(name, parts_of(self._known))
            raise AttributeError(f"A view has no {name!r}. {hint}") from None

    def __dir__(self) -> list[str]:
        return [*parts_of(self._known), "edition", "rng", "sample", "seat"]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, View) and (self.seat, self._known.key()) == (other.seat, other._known.key())

    def __repr__(self) -> str:
        parts = "".join(f", {name}={getattr(self._known, name)!r}" for name in parts_of(self._known))
        return f"View(seat={self.seat}{parts})"

    @property
    def edition(self) -> Any:
        """The board, the cards and the amounts."""
        return self._setup.edition

    def sample(self) -> Any:
        """A full `Game` that fits what this view knows, with new dice, in which you move for every seat."""
        setup = replace(self._setup, seats=tuple(Seat(seat.name) for seat in self._setup.seats))
        record = setup.record(self.rng.getrandbits(53))
        match = Match(setup.spec, record, origin=self._known.redeal(self.rng))
        match.run()
        return game_of(match)


def game_of(match: Match) -> Any:
    """The `Game` of a match as it stands."""
    return match.spec.game.driven_by(Local(match))


def new_seed() -> int:
    """A random seed, too long to be found by trying: with public dice, that would give away every secret card."""
    return SystemRandom().getrandbits(128)


@dataclass(frozen=True)
class OwnPolicy:
    """A user's bot as the engine calls it. Whatever goes wrong in it becomes an error that names the seat."""

    function: BotFunction
    setup: Setup

    def __call__(self, known: State, actions: Sequence[Action], rng: Random) -> Action:
        own_dice = Random(rng.random())
        return drawn(self.weights(known, actions, own_dice), own_dice)

    def weights(self, known: State, actions: Sequence[Action], own_dice: Random) -> Mapping[Action, int]:
        """The actions that it may take, each with a whole number in proportion to its probability."""
        seat = known.actor
        try:
            choice = self.function(View(known, seat, self.setup, own_dice), list(actions))
        except Exception as error:
            raise OddsboardError(BOT_RAISED(seat=seat, cause=cause_of(error))) from error
        return weighed(choice, actions, seat)


def weighed(choice: object, actions: Sequence[Action], seat: int) -> Mapping[Action, int]:
    """What a bot returned, checked: its actions, each with a whole number in proportion to its probability."""
    weights: dict[Any, int] = {}
    if not isinstance(choice, Mapping):
        return {_among(actions, choice, seat): 1}
    with suppress(OddsboardError, TypeError, ValueError):
        weights = Weighted(choice).by_outcome()
    if not weights:
        raise IllegalAction(BOT_GAVE_CHANCES(seat=seat, value=brief(choice)))
    return {_among(actions, action, seat): weight for action, weight in weights.items()}


def _among(actions: Sequence[Action], choice: object, seat: int) -> Action:
    if not isinstance(choice, Action) or choice not in actions:
        raise IllegalAction(BOT_ILLEGAL(seat=seat, move=brief(choice), legal=brief(list(actions))))
    return actions[actions.index(choice)]


def drawn(weights: Mapping[Action, int], rng: Random) -> Action:
    """One of these actions. A sure choice takes no draw."""
    action = Weighted(weights).pick(rng.random()) if len(weights) > 1 else next(iter(weights))
    return cast("Action", action)


def own_bots_of(players: Sequence[str | Bot], setup: Setup) -> dict[int, OwnPolicy]:
    """The users' own bots among these players, by seat."""
    bots = {seat: player.kind for seat, player in enumerate(players) if isinstance(player, Bot)}
    return {seat: OwnPolicy(kind, setup) for seat, kind in bots.items() if callable(kind)}
