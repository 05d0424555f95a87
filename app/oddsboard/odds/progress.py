"""A progress bar for a terminal or a notebook."""

from __future__ import annotations

import sys
from collections.abc import Callable
from importlib import import_module
from time import perf_counter
from typing import Any, TypeVar

from oddsboard.odds.work import Work
from oddsboard_widgets.notebook.hosts import in_jupyter

T = TypeVar("T")

QUIET_SECONDS = 0.5
"""Work that is over this soon shows no bar, and never imports tqdm."""
REDRAW_SECONDS = 0.2


def watch(work: Work[T], reached: Callable[[], tuple[int, int]], wanted: bool | None) -> T:
    """Do the work, and give its answer. Unless told, show a bar only where someone is likely to be looking.

    reached: how much is done, and of how much. The total may grow.
    """
    if wanted is None:
        wanted = in_jupyter() or bool(sys.stderr and sys.stderr.isatty())
    due, bar = perf_counter() + QUIET_SECONDS, None
    try:
        while True:
            next(work)
            if wanted and perf_counter() > due:
                done, total = reached()
                if bar is None:
                    bar = _bar(done, total, _CellOutput() if in_jupyter() else sys.stderr)
                bar.total = total
                bar.update(done - bar.n)
                due = perf_counter() + REDRAW_SECONDS
    except StopIteration as end:
        answer: T = end.value
        return answer
    finally:
        if bar is not None:
            bar.close()


def _bar(done: int, total: int, stream: Any) -> Any:
    from tqdm import tqdm

    class Bar(tqdm):  # type: ignore[type-arg]
        monitor_interval = 0  # or it starts a thread, and a browser has none

    layout = "{percentage:3.0f}%|{bar}| {n:,}/{total:,} [{remaining}]"
    return Bar(initial=done, total=total, leave=False, bar_format=layout, file=stream)


class _CellOutput:
    """A stream that is one output, changed in place. A notebook would save each line printed as one more."""

    encoding = "utf-8"

    def __init__(self) -> None:
        self._output = import_module("IPython.display").display({"text/plain": ""}, raw=True, display_id=True)

    def write(self, line: str) -> None:
        self._output.update({"text/plain": line.strip()}, raw=True)
