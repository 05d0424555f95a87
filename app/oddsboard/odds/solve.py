"""`solve`: who is taken to play, and which solver works the game out."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from random import Random
from typing import TYPE_CHECKING, Any, Literal, overload

from oddsboard.engine.errors import OddsboardError, brief
from oddsboard.engine.fields import Fields, did_you_mean, whole
from oddsboard.engine.match import Match
from oddsboard.engine.model import Model, local
from oddsboard.engine.moves import Action
from oddsboard.engine.players import Bot, BotFunction, OwnPolicy
from oddsboard.engine.record import OWN_BOT
from oddsboard.engine.rules import Policy
from oddsboard.engine.spec import Setup
from oddsboard.engine.state import State
from oddsboard.engine.text import Text
from oddsboard.engine.words import BOT_MISSING
from oddsboard.odds import words
from oddsboard.odds.exact import solver
from oddsboard.odds.exact.walk import Lens, TooLarge
from oddsboard.odds.sampled.future import stand_in
from oddsboard.odds.spec import odds_spec
from oddsboard.odds.work import finish

if TYPE_CHECKING:
    from oddsboard.odds.exact.float_solution import NumericSolution

ASSUMES = Text("This assumes that {seats}.", "가정: {seats}.")
PLAYS = Text("{name} plays {how}", "{name:은/는} {how} 둠")
PLAYS_BEST = Text("best", "최선으로")
PLAYS_AS = Text("as {bot}", "{bot}처럼")
PLAYERS = {"random": Text("at random", "무작위로"), "steady": Text("as steady", "보통 수준의 컴퓨터처럼")}
NOT_PLAY = Text(
    'play must be "best", or a dict such as {{0: "best", 1: ob.Bot("steady")}}, not {value}.',
    'play는 "best"이거나 {{0: "best", 1: ob.Bot("steady")}} 같은 dict여야 합니다. 받은 값: {value}',
)
NO_SUCH_PLAYER = Text(
    "The solver cannot play as {value}. {hint}", "풀이에 쓸 수 없는 플레이어입니다: {value}. {hint}"
)
BEST_HAS_SECRETS = Text(
    "This game has secrets, so its best play cannot be solved. game.odds(seat).choices samples each move"
    " instead, and oddsboard.environments.openspiel gives the game to OpenSpiel's solvers.",
    "비밀이 있는 게임은 최선의 수를 풀 수 없습니다. 대신 game.odds(seat).choices로 수마다 모의실험을 하거나,"
    " oddsboard.environments.openspiel로 OpenSpiel에 넘겨 푸세요.",
)
BEST_FOR_TWO = Text(
    'Among {seats} players, only one can be solved for best play, as in play={{0: "best"}}.',
    '{seats}명이 할 때는 play={{0: "best"}}처럼 한 자리만 최선의 수를 풀 수 있습니다.',
)

BEST = "best"
REPEATS = 200
"""To find out whether a user's bot has dice of its own, its nth decision is asked for this over n times more."""
STEPS_A_TURN = 100
"""The float solver also counts positions within turns, so it gets so many for each that the exact one may have."""

Play = str | Mapping[int, Bot | BotFunction | str] | None


@overload
def solve(
    game: Model, most_states: int | None = None, *, exact: Literal[True] = True, play: Play = None
) -> solver.Solution: ...
@overload
def solve(
    game: Model,
    most_states: int | None = None,
    *,
    exact: Literal[False],
    play: Play = None,
    tolerance: float = 1e-7,
    progress: bool | None = None,
) -> NumericSolution: ...
def solve(
    game: Model,
    most_states: int | None = None,
    *,
    exact: bool = True,
    play: Play = None,
    tolerance: float = 1e-7,
    progress: bool | None = None,
) -> solver.Solution | NumericSolution:
    """A game's win chances, payoffs and length, worked out from its rules and its whole state as it stands.

    >>> import oddsboard as ob
    >>> game = ob.Jumanji(["Mina", "Joon"], edition={"size": 5, "route": "EESS", "spaces": "FFF"})
    >>> solve(game).wins[0], round(solve(game, exact=False).wins[0], 6)
    (Fraction(8, 15), 0.533333)

    most_states: past so many positions it raises `TooLarge`. That is 1,000 for fractions, and for floats as many
        as fit in about 1.5 GB.
    exact: fractions, for a small game. Otherwise floats, for up to some millions of positions.
    play: "best" for a two-player game without secrets, or a `Bot` or "best" for each of some seats. Otherwise
        `random` and your own bots stay, and everyone else plays as `steady`.
    tolerance: the largest error in floats.
    progress: whether to show a bar for floats. By default there is one in a terminal or a notebook.
    """
    match = local(game).match
    given = Fields({"exact": exact, "tolerance": tolerance}, ["exact", "tolerance"])
    exact, tolerance = given.flag("exact"), given.number("tolerance", 1e-11, 0.1)
    most_states = None if most_states is None else whole("most_states", most_states, 1, 10**8)
    start, odds, players = match.state, odds_spec(match.spec), _players(match, play)
    choosers = [seat for seat, player in enumerate(players) if player == BEST]
    if choosers and odds.has_secrets and type(start).seen_by is not State.seen_by:
        raise OddsboardError(BEST_HAS_SECRETS)
    if len(choosers) > 1 and start.seats > 2:
        raise OddsboardError(BEST_FOR_TWO(seats=start.seats))
    policies = [_policy(player, match.setup) for player in players]
    simpler = None if exact else odds.simpler_lens(start, policies)
    lens = simpler or odds.lens(start, policies)
    assumes = _assumptions(match.setup, players, lens)
    if not exact:
        from oddsboard.odds.exact.float_solution import solve_in_floats

        return solve_in_floats(
            match.setup, start.copy(), lens, choosers, assumes, most_states, tolerance, progress
        )
    most_states, bot = most_states or solver.MOST_STATES, None
    if choosers and not start.result:
        try:
            bot = solve(game, most_states * STEPS_A_TURN, exact=False, play=play, tolerance=1e-11).bot
        except TooLarge:
            raise TooLarge(words.TOO_MANY_STATES(limit=most_states)) from None
        for seat in choosers:
            policies[seat] = _policy(bot, match.setup)
    solution = finish(solver.solving(start, odds.lens(start, policies), most_states))
    return replace(solution, names=match.setup.names, assumes=assumes, bot=bot)


def _players(match: Match, play: object) -> list[Bot | str]:
    """For each seat, a `Bot` or `BEST`."""
    seats = match.setup.seats
    if isinstance(play, str) and play.lower() == BEST:
        play = dict.fromkeys(range(len(seats)), BEST)
    if not isinstance(play, Mapping | None):
        raise OddsboardError(NOT_PLAY(value=brief(play)))
    given = {whole("play", seat, 0, len(seats) - 1): player for seat, player in (play or {}).items()}
    players: list[Bot | str] = []
    for number, seat in enumerate(seats):
        if number in given:
            players.append(_player(given[number]))
        elif seat.bot != OWN_BOT:
            players.append(Bot(stand_in(seat.bot)))
        elif isinstance(own := match.own_bots.get(number), OwnPolicy):
            players.append(Bot(own.function))
        else:
            raise OddsboardError(BOT_MISSING(seat=number))
    return players


def _player(given: Any) -> Bot | str:
    if isinstance(given, str) and given not in (known := (BEST, *PLAYERS)):
        raise OddsboardError(NO_SUCH_PLAYER(value=brief(given), hint=did_you_mean(given, known)))
    return given if isinstance(given, Bot) or given == BEST else Bot(given)


def _policy(player: Bot | str, setup: Setup) -> Policy:
    """A seat that plays its best is never asked."""
    kind = player.kind if isinstance(player, Bot) else "random"
    if callable(kind):
        return _Predictable(OwnPolicy(kind, setup))
    if kind not in PLAYERS:
        raise TooLarge(words.POLICY_SAMPLES)
    return setup.spec.rules.bots[kind]


class _Predictable:
    """A user's bot, of which a solver can follow one answer in each position: an action or probabilities, but no dice."""

    def __init__(self, own: OwnPolicy) -> None:
        self.own, self.asked = own, 0

    def __call__(self, known: State, actions: Sequence[Action], rng: Random) -> Action:
        return self.own(known, actions, rng)

    def weights(self, known: State, actions: Sequence[Action], no_dice: Random) -> Mapping[Action, int]:
        self.asked += 1
        try:
            again = [self.own.weights(known.copy(), actions, no_dice) for _ in range(REPEATS // self.asked)]
            weights = self.own.weights(known, actions, no_dice)
        except OddsboardError as error:
            if isinstance(error.__cause__, TooLarge):  # it reached for the dice
                raise error.__cause__ from None
            raise
        if any(other != weights for other in again):
            raise TooLarge(words.POLICY_SAMPLES)
        return weights


def _assumptions(setup: Setup, players: Sequence[Bot | str], lens: Lens[Any]) -> tuple[Text, ...]:
    def how(player: Bot | str) -> Text:
        if not isinstance(player, Bot):
            return PLAYS_BEST
        if isinstance(player.kind, str):
            return PLAYERS[player.kind]
        return PLAYS_AS(bot=player.name or getattr(player.kind, "__name__", "…"))

    seats = [PLAYS(name=name, how=how(player)) for name, player in zip(setup.names, players, strict=True)]
    own = any(isinstance(player, Bot) and callable(player.kind) for player in players)
    return tuple(filter(None, (ASSUMES(seats=seats), lens.assumes, lens.hides if own else None)))
