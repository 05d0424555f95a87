"""A progress bar for a terminal or a notebook."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from time import perf_counter

from oddsboard.simulation.tally import Tally

QUIET_SECONDS = 0.5
"""A run that is over this soon shows no bar, and never imports tqdm."""


def watch(work: Iterator[None], tally: Tally, count: int, wanted: bool | None) -> None:
    """Do the work. Unless told, show a bar only where someone is likely to be looking."""
    if wanted is None:
        wanted = _in_ipython() or bool(sys.stderr and sys.stderr.isatty())
    quiet_until = perf_counter() + QUIET_SECONDS
    for _ in work:
        if wanted and perf_counter() > quiet_until:
            _with_bar(work, tally, count)


def _in_ipython() -> bool:
    return "IPython" in sys.modules and sys.modules["IPython"].get_ipython() is not None


def _with_bar(work: Iterator[None], tally: Tally, count: int) -> None:
    from tqdm import tqdm

    class Bar(tqdm):  # type: ignore[type-arg]
        monitor_interval = 0  # or it starts a thread, and a browser has none

    layout = "{percentage:3.0f}%|{bar}| {n:,}/{total:,} [{remaining}]"
    stream = sys.stdout if _in_ipython() else sys.stderr  # a notebook paints errors red
    with Bar(total=count, initial=tally.games, leave=False, bar_format=layout, file=stream) as bar:
        for _ in work:
            bar.update(tally.games - bar.n)
