"""What a simulation plays: checked once, and then small enough to send to any worker."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Generator, Hashable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import permutations
from random import Random
from time import perf_counter
from typing import Any

from oddsboard import games
from oddsboard.engine.errors import OddsboardError, brief, cause_of
from oddsboard.engine.fields import one_of, whole
from oddsboard.engine.match import Match
from oddsboard.engine.players import Bot, OwnPolicy, new_seed, seats_of
from oddsboard.engine.playout import play_out
from oddsboard.engine.record import OWN_BOT, Record, checked_seed
from oddsboard.engine.rules import Policy, Rules
from oddsboard.engine.spec import Setup
from oddsboard.engine.state import Result, State
from oddsboard.engine.text import Text
from oddsboard.engine.words import BOT_MISSING
from oddsboard.game import EditionSource, Game, record_for
from oddsboard.odds.spec import odds_spec
from oddsboard.simulation.tally import GameRow, Tally
from oddsboard.simulation.tidy import plain_standings

NOT_A_GAME = Text(
    "Give ob.Jumanji, ob.City or a game in play, not {value}.",
    "ob.Jumanji, ob.City 또는 진행 중인 게임을 주세요. 받은 값: {value}",
)
HUMAN_SEAT = Text(
    'The seat {name} is a human\'s name, and a simulation needs computer players, such as ob.Bot("random").',
    '{name} 자리는 사람의 이름입니다. 시뮬레이션에는 ob.Bot("random") 같은 컴퓨터 플레이어가 필요합니다.',
)
OTHER_SEAT_COUNT = Text(
    "This game has {wanted} seats, so give {wanted} computer players, not {count}.",
    "자리가 {wanted}개인 게임이므로 컴퓨터 플레이어도 {wanted}명이어야 하는데 {count}명입니다.",
)
GAME_HAS_RULES = Text(
    "{name}: a game in play keeps its own edition and options. To set them, give ob.Jumanji or ob.City.",
    "{name}: 진행 중인 게임의 에디션과 옵션은 바꿀 수 없습니다. 바꾸려면 ob.Jumanji나 ob.City를 주세요.",
)
NOT_A_MEASURE = Text(
    "measure must be a function of a game's last state, not {value}.",
    "measure는 게임의 마지막 상태를 받는 함수여야 합니다. 받은 값: {value}",
)
MEASURE_RAISED = Text(
    "measure must give a value that can be counted, such as a number or a tuple, or a dict of those. "
    "It failed with {cause}",
    "measure는 수나 튜플처럼 셀 수 있는 값이나 그런 값들의 dict를 돌려주어야 합니다. 오류: {cause}",
)

STAND_IN = "steady"
"""Who plays where nobody else is named."""

ROWS = ("games", "turns", "events")

MeasureFunction = Callable[[Any], Hashable | Mapping[str, Hashable]]
Rows = bool | str | Sequence[str]


@dataclass(frozen=True)
class Player:
    name: str
    kind: str
    own: Policy | None = None


@dataclass(frozen=True)
class Plan:
    """A simulation that has been checked: where its games start, who plays them, and what is kept."""

    kind: type[Game]
    record: Record
    """The steps up to the position that every game starts from."""
    origin: State | None
    players: tuple[Player, ...]
    seed: int
    rotate: bool = False
    rows: frozenset[str] = frozenset()
    measure: MeasureFunction | None = None

    def first_state(self) -> State:
        state = Match(self.kind.spec, self.record, origin=self.origin).state
        return state.redeal(Random(0))  # nothing is hidden, but a real clock becomes a counted one

    def play(self, numbers: range) -> Tally:
        """One worker's share."""
        tally = Tally()
        for _ in self.playing(numbers, tally):
            pass
        return tally

    def playing(self, numbers: range, tally: Tally) -> Generator[None]:
        """Add these games to the tally, pausing after each.

        A game's dice depend only on the seed and its number, so it does not matter who plays which.
        """
        rules = self.kind.rules
        first = self.first_state()
        tables = [self._table(rules, order) for order in self.seatings()]
        standings = None
        if "turns" in self.rows:
            standings = odds_spec(self.kind.spec).standings or plain_standings(first)
        rng = Random(0)
        for number in numbers:
            began = perf_counter()
            order, policies, own_seats = tables[number % len(tables)]
            state = first.copy()
            rng.seed(f"{self.seed}/game/{number}")
            if self.rows <= {"games"}:
                steps = play_out(state, policies, rng, own_seats)
            else:
                play = partial(play_out, state, policies, rng, own_seats)
                steps = tally.journal.keep(number, state, play, standings, "events" in self.rows)
            result = state.result
            assert result is not None
            if self.rotate:
                result = _by_player(result, order)
            tally.count(result, state.turns, steps)
            measured = self._measure(state, tally) if self.measure else None
            if self.rows:
                tally.rows.append(
                    GameRow(
                        number, result.winners, result.reason, state.turns, steps, measured, result.payoffs
                    )
                )
            tally.seconds += perf_counter() - began
            yield

    def seatings(self) -> list[tuple[int, ...]]:
        """Who sits where. Each round puts every player in every seat, and the next changes their neighbours."""
        everyone = tuple(range(len(self.players)))
        if not self.rotate:
            return [everyone]
        circles = [(0, *rest) for rest in permutations(everyone[1:])]
        return [circle[shift:] + circle[:shift] for circle in circles for shift in everyone]

    def _table(self, rules: Rules, order: tuple[int, ...]) -> tuple[tuple[int, ...], list[Policy], set[int]]:
        seated = [self.players[player] for player in order]
        policies = [player.own or rules.bots[player.kind] for player in seated]
        return order, policies, {seat for seat, player in enumerate(seated) if player.own}

    def _measure(self, state: State, tally: Tally) -> object:
        assert self.measure is not None
        counts: Any
        try:
            measured: Any = self.measure(state)
            if isinstance(measured, Mapping):
                measured = dict(measured)
                counts = {name: Counter([value]) for name, value in measured.items()}
            else:
                counts = Counter([measured])
        except Exception as error:
            raise OddsboardError(MEASURE_RAISED(cause=cause_of(error))) from error
        tally.add_measured(counts)
        return measured


def _by_player(result: Result, order: Sequence[int]) -> Result:
    """A result by each player's place in a tournament. `order` has the player in each seat."""
    winners = tuple(sorted(order[seat] for seat in result.winners))
    if not result.payoffs:
        return Result(winners, result.reason)
    payoffs = tuple(result.payoffs[order.index(player)] for player in range(len(order)))
    return Result(winners, result.reason, payoffs)


def make_plan(
    game: object,
    seats: Sequence[Bot] | None,
    *,
    seed: int | None,
    edition: EditionSource,
    options: Mapping[str, Any],
    rotate: bool = False,
    rows: Rows = False,
    measure: MeasureFunction | None = None,
) -> Plan:
    """The plan for what a user gave, checked."""
    seed = new_seed() if seed is None else checked_seed(seed)
    if measure is not None and not callable(measure):
        raise OddsboardError(NOT_A_MEASURE(value=brief(measure)))
    if isinstance(game, Game):
        if edition is not None or options:
            raise OddsboardError(GAME_HAS_RULES(name=next(iter(options), "edition")))
        match = game.driver.match
        kind, record, origin = type(game), match.record, match.origin
        players = _at_the_table(match) if seats is None else _players(seats, match.setup)
        if len(players) != len(record.seats):
            raise OddsboardError(OTHER_SEAT_COUNT(wanted=len(record.seats), count=len(players)))
    else:
        kind = game_class(game)
        seats = [Bot(STAND_IN)] * kind.rules.usual_seats if seats is None else seats
        record, origin = record_for(kind, seats, 0, edition, options), None
        players = _players(seats, Setup.of(kind.spec, record))
    return Plan(kind, record, origin, _told_apart(players), seed, rotate, _rows(rows), measure)


def _rows(rows: object) -> frozenset[str]:
    """Which tables to keep. That of the games comes with any other."""
    if not isinstance(rows, str | list | tuple | set):
        return frozenset(["games"] if rows else [])
    named = [table_named(name) for name in ([rows] if isinstance(rows, str) else rows)]
    return frozenset(["games", *named] if named else [])


def table_named(name: object) -> str:
    return one_of("rows", name, ROWS)


def game_class(game: object) -> type[Game]:
    if isinstance(game, str):
        game = games.named(game)
    if isinstance(game, type) and issubclass(game, Game) and game is not Game:
        return game
    raise OddsboardError(NOT_A_GAME(value=brief(game)))


def seat_count(rules: Rules, seats: object) -> int:
    """How many play: the number given, checked, or the usual one for None."""
    return rules.usual_seats if seats is None else whole("seats", seats, rules.seats[0], rules.seats[-1])


def _players(seats: Sequence[Bot], setup: Setup) -> list[Player]:
    seats_of(seats, setup.spec.rules)
    players = []
    for bot in seats:
        if not isinstance(bot, Bot):
            raise OddsboardError(HUMAN_SEAT(name=brief(bot)))
        if callable(bot.kind):
            name = bot.name or getattr(bot.kind, "__name__", OWN_BOT).strip("<>")
            players.append(Player(name, OWN_BOT, OwnPolicy(bot.kind, setup)))
        else:
            players.append(Player(bot.name or bot.kind, bot.kind))
    return players


def _at_the_table(match: Match) -> list[Player]:
    """The game's own computer players, and a stand-in for each human."""
    players = []
    for number, seat in enumerate(match.head.seats):
        if seat.bot == OWN_BOT and number not in match.own_bots:
            raise OddsboardError(BOT_MISSING(seat=number))
        kind = seat.bot or STAND_IN
        players.append(Player(seat.name or kind, kind, match.own_bots.get(number)))
    return players


def _told_apart(players: list[Player]) -> tuple[Player, ...]:
    """Players of one name get their place in the list added, so that a plot keeps their bars apart."""
    names = [player.name for player in players]
    return tuple(
        replace(player, name=f"{player.name} #{number}") if names.count(player.name) > 1 else player
        for number, player in enumerate(players)
    )
