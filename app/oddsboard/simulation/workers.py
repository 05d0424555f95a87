"""Share a simulation among the workers of an executor."""

from __future__ import annotations

import pickle
from collections import deque
from collections.abc import Generator
from concurrent.futures import BrokenExecutor, CancelledError, Executor, Future

from oddsboard.engine.errors import OddsboardError, brief
from oddsboard.engine.text import Text
from oddsboard.simulation.plan import Plan
from oddsboard.simulation.tally import Tally

NOT_AN_EXECUTOR = Text(
    "executor must be a concurrent.futures.Executor, such as ProcessPoolExecutor() or a Dask client's"
    " get_executor(), not {value}.",
    "executor는 ProcessPoolExecutor()나 Dask 클라이언트의 get_executor() 같은"
    " concurrent.futures.Executor여야 합니다. 받은 값: {value}",
)
CANNOT_SEND = Text(
    "Other processes can run only functions made with def at the top level of a module or a notebook: {cause}",
    "다른 프로세스에는 모듈이나 노트북의 맨 바깥에서 def로 만든 함수만 보낼 수 있습니다: {cause}",
)
WORKERS_FAILED = Text("The workers stopped: {cause}", "작업자가 멈췄습니다: {cause}")

BATCH_SECONDS = 0.15
"""Long enough to hide the cost of sending a batch, and short enough to stop soon after Ctrl-C."""
BATCHES_A_WORKER = 4
UNKNOWN_WORKERS = 32
"""An `Executor` need not say how many workers it has. This many are kept busy then."""


def sharing(plan: Plan, count: int, executor: Executor, total: Tally) -> Generator[None]:
    """Add `count` games to the total in their order, pausing after each batch. Few batches wait at a time."""
    _check(plan, executor)
    most_waiting = BATCHES_A_WORKER * getattr(executor, "_max_workers", UNKNOWN_WORKERS)
    waiting: deque[Future[Tally]] = deque()
    sent = 0
    try:
        while sent < count or waiting:
            while sent < count and len(waiting) < most_waiting:
                numbers = range(sent, min(sent + _batch_size(total, count // most_waiting), count))
                waiting.append(_submit(executor, plan, numbers))
                sent = numbers.stop
            total.add(waiting.popleft().result())
            yield
    except (BrokenExecutor, CancelledError) as error:
        raise _failed(error) from error
    finally:
        for batch in waiting:
            batch.cancel()


def _batch_size(so_far: Tally, fair_share: int) -> int:
    if not so_far.seconds:
        return 1
    return max(1, min(int(BATCH_SECONDS * so_far.games / so_far.seconds), fair_share))


def _submit(executor: Executor, plan: Plan, numbers: range) -> Future[Tally]:
    try:
        return executor.submit(plan.play, numbers)
    except RuntimeError as error:  # it has been shut down
        raise _failed(error) from error


def _failed(error: BaseException) -> OddsboardError:
    return OddsboardError(WORKERS_FAILED(cause=str(error) or type(error).__name__))


def _check(plan: Plan, executor: object) -> None:
    from concurrent.futures import ProcessPoolExecutor  # loads multiprocessing, which a browser lacks

    if not callable(getattr(executor, "submit", None)) or isinstance(executor, type):
        raise OddsboardError(NOT_AN_EXECUTOR(value=brief(executor)))
    if isinstance(executor, ProcessPoolExecutor):
        try:
            pickle.dumps(plan)
        except (pickle.PicklingError, AttributeError, TypeError) as error:
            raise OddsboardError(CANNOT_SEND(cause=str(error))) from None
