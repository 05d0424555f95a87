"""`oddsboard simulate`."""

from __future__ import annotations

import json
from argparse import Namespace
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from typing import TYPE_CHECKING

from oddsboard import games
from oddsboard.cli import terminal
from oddsboard.cli.parser import VALUE_MISSING, Parser
from oddsboard.engine.errors import OddsboardError, brief
from oddsboard.engine.fields import whole
from oddsboard.engine.players import Bot
from oddsboard.engine.rules import USUAL_SEATS
from oddsboard.engine.text import Text
from oddsboard.simulation import simulate, tournament
from oddsboard.simulation.plan import STAND_IN

if TYPE_CHECKING:
    from concurrent.futures import Executor

ONE_OR_THE_OTHER = Text("Give {name} or {other}, not both.", "{name}, {other} 중 하나만 주세요.")
SIMULATE_ABOUT = Text("Play many games between computer players.", "컴퓨터끼리 여러 판을 둡니다.")
GAME_HELP = Text("one of: {names}", "다음 중 하나: {names}")
SEATS_HELP = Text(
    "random, steady or expert for each seat (default: {seats})",
    "자리마다 random, steady, expert 중 하나 (기본값: {seats})",
)
GAMES_HELP = Text("how many games (default: {games})", "판 수 (기본값: {games})")
SEED_HELP = Text(
    "one seed gives the same result on any number of workers (default: a new one)",
    "시드가 같으면 작업자 수와 상관없이 결과가 같습니다 (기본값: 새 시드)",
)
EDITION_HELP = Text("a TOML file, or a built-in edition's name", "TOML 파일 또는 내장 에디션의 이름")
ROTATE_HELP = Text(
    "change seats from game to game, and count wins by player",
    "판마다 자리를 바꾸고, 승수를 플레이어별로 셉니다",
)
WORKERS_HELP = Text("share the games among this many processes", "이 수만큼의 프로세스가 나누어 둡니다")
SCHEDULER_HELP = Text(
    "share the games among a Dask cluster's workers", "Dask 클러스터의 작업자들이 나누어 둡니다"
)
JSON_HELP = Text("print one JSON object", "JSON 객체 하나로 출력합니다")
NEEDS_DASK = Text(
    '--scheduler needs Dask: pip install "oddsboard[dask]"',
    '--scheduler를 쓰려면 Dask가 필요합니다: pip install "oddsboard[dask]"',
)
NO_SCHEDULER = Text(
    "Cannot reach a Dask scheduler at {address}: {cause}",
    "Dask 스케줄러({address})에 연결할 수 없습니다: {cause}",
)
NO_WORKERS_YET = Text(
    "The cluster has no workers yet. Waiting for one; Ctrl-C stops.",
    "클러스터에 아직 작업자가 없어 기다립니다. Ctrl-C로 중단할 수 있습니다.",
)
CLUSTER_FAILED = Text(
    "The cluster failed: {cause}. Each of its workers needs this version of Oddsboard.",
    "클러스터에서 오류가 났습니다: {cause}. 모든 작업자에 같은 버전의 오즈보드가 있어야 합니다.",
)

MOST_WORKERS = 256
CONNECT_SECONDS = 10


def add_commands(parser: Parser) -> None:
    command = parser.command("simulate", SIMULATE_ABOUT, run)
    seats = ",".join([STAND_IN] * USUAL_SEATS)
    command.option("game", GAME_HELP(names=", ".join(games.known())), metavar="GAME")
    command.option("--seats", SEATS_HELP(seats=seats), metavar="BOT,BOT,…")
    command.option("--games", GAMES_HELP(games=1000), type=int, default=1000, metavar="N")
    command.option("--seed", SEED_HELP, type=int, metavar="S")
    command.option("--edition", EDITION_HELP, metavar="FILE")
    command.option("--rotate", ROTATE_HELP, action="store_true")
    command.option("--workers", WORKERS_HELP, type=int, metavar="N")
    command.option("--scheduler", SCHEDULER_HELP, metavar="ADDRESS")
    command.option("--json", JSON_HELP, action="store_true")


def run(given: Namespace) -> None:
    game = games.named(given.game)
    kinds = [STAND_IN] * game.rules.usual_seats if given.seats is None else given.seats.split(",")
    seats = [Bot(kind.strip().lower()) for kind in kinds]
    with executor_for(given.workers, given.scheduler) as executor:
        runs = (tournament if given.rotate else simulate)(
            game, seats, games=given.games, seed=given.seed, edition=given.edition, executor=executor
        )
    if given.json:
        print(json.dumps(runs.to_dict()))
    else:
        terminal.tell(runs.summary())


def executor_for(workers: int | None, scheduler: str | None) -> AbstractContextManager[Executor | None]:
    if scheduler is not None:
        if workers is not None:
            raise OddsboardError(ONE_OR_THE_OTHER(name="--workers", other="--scheduler"))
        return _cluster(scheduler)
    if workers is None or whole("--workers", workers, 1, MOST_WORKERS) == 1:
        return nullcontext()
    from oddsboard.simulation.processes import processes

    return processes(workers)


@contextmanager
def _cluster(address: str) -> Iterator[Executor]:
    try:
        from distributed import Client, KilledWorker
    except ImportError:
        raise OddsboardError(NEEDS_DASK) from None
    if not address.strip():  # Dask would start a cluster of its own
        raise OddsboardError(VALUE_MISSING(name="--scheduler"))
    try:
        client = Client(address, timeout=CONNECT_SECONDS)
    except (OSError, ValueError, TypeError, RuntimeError) as error:
        raise OddsboardError(NO_SCHEDULER(address=brief(address), cause=str(error))) from None
    with client:
        if not client.nthreads():
            terminal.warn(NO_WORKERS_YET)
        try:
            yield client.get_executor(pure=False)
        except (OSError, KilledWorker, ImportError) as error:
            raise OddsboardError(CLUSTER_FAILED(cause=str(error))) from None
