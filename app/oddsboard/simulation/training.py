"""`ob.train`: teach a judge any game."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from contextlib import closing
from typing import TYPE_CHECKING, Any

from oddsboard import games as known_games
from oddsboard.engine.errors import OddsboardError, brief
from oddsboard.engine.fields import Fields, whole
from oddsboard.engine.players import Bot, new_seed
from oddsboard.engine.record import checked_seed
from oddsboard.engine.spec import Setup
from oddsboard.engine.text import Text
from oddsboard.game import EditionSource, Game, record_for
from oddsboard.odds.learned.judge import Judge
from oddsboard.odds.progress import watch

if TYPE_CHECKING:
    from concurrent.futures import Executor

NOT_A_KIND = Text(
    "train takes a game's class or its name, such as ob.Jumanji. Got {value}.",
    "train에는 ob.Jumanji 같은 게임의 클래스나 이름을 주세요. 받은 값: {value}",
)
SECONDS_OR_GAMES = Text("Give seconds or games, not both.", "seconds, games 중 하나만 주세요.")

USUAL_SECONDS, MOST_SECONDS, MOST_GAMES = 60, 1_000_000, 10**10


def train(
    game: type[Game] | str,
    *,
    seconds: float | None = None,
    games: int | None = None,
    seats: int | None = None,
    seed: int | None = None,
    edition: EditionSource = None,
    executor: Executor | None = None,
    progress: bool | None = None,
    **options: Any,
) -> Judge:
    """Learn a game's win chances by self-play, and measure how far off they are.

    seconds: for how long; a minute, unless `games` is given.
    games: about how many games to learn from. Then one seed gives the same judge, on any number of workers.
    seats: the one number of seats to learn. Without it, the judge learns every number that the game takes.
    edition, options, executor, progress: as for `simulate`.
    """
    kind = known_games.named(game) if isinstance(game, str) else game
    if not (isinstance(kind, type) and issubclass(kind, Game) and hasattr(kind, "spec")):
        raise OddsboardError(NOT_A_KIND(value=brief(game)))
    if games is None:
        given = Fields({"seconds": USUAL_SECONDS if seconds is None else seconds}, ["seconds"])
        seconds = given.number("seconds", 0.1, MOST_SECONDS)
    elif seconds is None:
        games = whole("games", games, 1, MOST_GAMES)
    else:
        raise OddsboardError(SECONDS_OR_GAMES)
    sizes = kind.rules.seats
    counts = sizes if seats is None else [whole("seats", seats, sizes[0], sizes[-1])]
    setups = tables_of(kind, [(count, options) for count in counts], edition)
    return trained(
        setups, new_seed() if seed is None else checked_seed(seed), seconds, games, executor, progress
    )


def tables_of(
    kind: type[Game], tables: Sequence[tuple[int, Mapping[str, Any]]], edition: EditionSource = None
) -> list[Setup]:
    """A table of computer players for each number of seats and its options."""
    records = (record_for(kind, [Bot()] * seats, 0, edition, options) for seats, options in tables)
    return [Setup.of(kind.spec, record) for record in records]


def trained(
    setups: Sequence[Setup],
    seed: int,
    seconds: float | None,
    games: int | None,
    executor: Executor | None = None,
    progress: bool | None = None,
) -> Judge:
    from oddsboard.odds.training.rounds import Training  # loads NumPy

    training = Training(setups, abs(seed), seconds, games, executor)
    with closing(training.working()) as work:
        return watch(work, lambda: (min(int(100 * training.progress), 99), 100), progress)
