"""The same simulation for each value of some edition keys."""

from __future__ import annotations

from collections.abc import Callable, Generator, Iterable, Iterator, Mapping, Sequence
from contextlib import closing
from functools import partial
from itertools import islice, product
from math import prod
from typing import TYPE_CHECKING, Any

from oddsboard.engine.errors import OddsboardError, brief
from oddsboard.engine.fields import whole
from oddsboard.engine.players import Bot
from oddsboard.engine.text import Text
from oddsboard.game import EditionSource, Game
from oddsboard.odds import Average, Estimate, Exact, display
from oddsboard.odds.progress import watch
from oddsboard.odds.words import RANGE
from oddsboard.simulation import words
from oddsboard.simulation.plan import MeasureFunction, Plan, game_class, make_plan
from oddsboard.simulation.running import MOST_GAMES, no_runs, playing
from oddsboard.simulation.runs import Runs
from oddsboard_widgets.figures import fixed, percent

if TYPE_CHECKING:
    from concurrent.futures import Executor

    from bokeh.models import Plot
    from pandas import DataFrame

SWEEP = Text(
    "Wins in {games:,} {games:game|games} of {game} for each row, with 95% intervals. Seed {seed}.",
    "줄마다 {game} {games:,}판의 승률과 95% 구간. 시드 {seed}.",
)
NOT_KEYS = Text(
    'Give edition keys with lists of numbers, flags or strings, such as {{"doom_slots": [6, 8, 10]}}, not {value}.',
    '{{"doom_slots": [6, 8, 10]}}처럼 에디션 항목마다 수나 참거짓, 글의 목록을 주세요. 받은 값: {value}',
)
TOO_MANY_TABLES = Text(
    "A sweep takes at most {most:,} combinations.", "조합은 {most:,}가지까지만 훑을 수 있습니다."
)
KEY_OVERRULED = Text(
    "{key} cannot be swept, as it is set by an option: {options}.",
    "{key} 항목은 옵션이 정하므로 바꿔 볼 수 없습니다: {options}.",
)
NOT_A_FIGURE = Text(
    "The function must give an Estimate or an Average, such as runs.turns, not {value}.",
    "함수는 runs.turns 같은 Estimate나 Average를 돌려주어야 합니다. 받은 값: {value}",
)

MOST_TABLES = 1000

Figure = Estimate | Exact | Average


class Sweep(Mapping[Any, Runs]):
    """The `Runs` for each value, or for each tuple of values if several keys were swept."""

    def __init__(self, names: Sequence[str], runs: Mapping[tuple[Any, ...], Runs]) -> None:
        self._names, self._runs = names, runs

    def __getitem__(self, value: Any) -> Runs:
        return self._runs[(value,) if len(self._names) == 1 else value]

    def __iter__(self) -> Iterator[Any]:
        return (values[0] if len(values) == 1 else values for values in self._runs)

    def __len__(self) -> int:
        return len(self._runs)

    def _labels(self) -> list[str]:
        return [", ".join(map(str, values)) for values in self._runs]

    def _chances(self) -> dict[str, list[Figure]]:
        """Each seat's chances, and those that all lose if that ever happened."""
        every = list(self._runs.values())
        chances: dict[str, list[Figure]] = {
            name: [runs.win_chances[seat] for runs in every] for seat, name in enumerate(every[0].names)
        }
        if any(runs.all_lose for runs in every):
            chances[str(words.NOBODY)] = [runs.all_lose_chance for runs in every]
        return chances

    def _sheet(self) -> tuple[str, list[list[str]]]:
        chances, every = self._chances(), list(self._runs.values())
        payoffs = [str(words.PAYOFF_OF(name=name)) for name in every[0].names if every[0].payoffs]
        rows = [[", ".join(self._names), *chances, *payoffs, str(words.TURNS)]]
        for number, (label, runs) in enumerate(zip(self._labels(), every, strict=True)):
            figures = [*(column[number] for column in chances.values()), *(runs.payoffs or ()), runs.turns]
            rows.append([label, *map(_cell, figures)])
        return str(SWEEP(games=every[0].games, game=every[0].game, seed=every[0].seed)), rows

    def __repr__(self) -> str:
        return display.plain_text(*self._sheet())

    def _repr_html_(self) -> str:
        return display.plain_html(*self._sheet())

    def plot(self, figure: Callable[[Runs], Figure] | None = None, label: str = "") -> Plot:
        """A Bokeh plot of each seat's chance to win, or of one figure, such as `lambda runs: runs.turns`.

        One key of whole numbers gives lines, and anything else bars.
        """
        from oddsboard_widgets import plots
        from oddsboard_widgets.notebook import cell

        columns = self._chances() if figure is None else {label: [figure(runs) for runs in self.values()]}
        figures = [each for column in columns.values() for each in column]
        if not all(isinstance(each, Figure) for each in figures):
            raise OddsboardError(NOT_A_FIGURE(value=brief(figures[0])))
        as_lines = all(type(value) is int for value in self)
        order = sorted(range(len(self)), key=list(self).__getitem__) if as_lines else range(len(self))
        series = [
            plots.Series(
                name,
                [column[n].value for n in order],
                x=sorted(self) if as_lines else (),
                low=[column[n].low for n in order],
                high=[column[n].high for n in order],
            )
            for name, column in columns.items()
        ]
        looks: dict[str, Any] = {"x_label": ", ".join(self._names), "y_label": label}
        looks["percent"] = not isinstance(figures[0], Average)
        plot = plots.lines(series, **looks) if as_lines else plots.bars(self._labels(), series, **looks)
        rows = [
            [looks["x_label"], *columns],
            *zip(self._labels(), *(map(_cell, c) for c in columns.values()), strict=True),
        ]
        cell.make_showable(plot, display.plain_text(label, rows), display.plain_html(label, rows))
        return plot

    def to_frame(self) -> DataFrame:
        """A pandas table: `Runs.to_frame` for each value, with a column for each key and the mean turns."""
        frames = [
            runs.to_frame().assign(**dict(zip(self._names, values, strict=True)), mean_turns=runs.mean_turns)
            for values, runs in self._runs.items()
        ]
        frame: DataFrame = display.pandas().concat(frames, ignore_index=True)
        return frame[[*self._names, *(name for name in frame if name not in self._names)]]


def _cell(figure: Figure) -> str:
    written = (
        partial(fixed, places=1 if abs(figure.value) >= 1 else 3) if isinstance(figure, Average) else percent
    )
    return f"{written(figure.value)} ({RANGE(low=written(figure.low), high=written(figure.high))})"


def sweep(
    game: type[Game] | str,
    keys: Mapping[str, Iterable[Any]],
    seats: Sequence[Bot] | None = None,
    *,
    games: int = 1000,
    seed: int | None = None,
    edition: EditionSource = None,
    executor: Executor | None = None,
    progress: bool | None = None,
    measure: MeasureFunction | None = None,
    **options: Any,
) -> Sweep:
    """`simulate`, for each value of an edition key, or for each combination of several keys' values.

    All use one seed, so any two of them can be subtracted, game by game.

    >>> import oddsboard as ob
    >>> by_slots = ob.sweep(ob.Jumanji, {"doom_slots": [4, 10]}, games=200, seed=1)
    >>> (by_slots[4].all_lose_chance - by_slots[10].all_lose_chance).low > 0
    True
    """
    kind, count, values = game_class(game), whole("games", games, 1, MOST_GAMES), _values(keys)
    base = make_plan(kind, seats, seed=seed, edition=edition, options={})
    plans: dict[tuple[Any, ...], Plan] = {}
    for combination in product(*values.values()):
        changes = dict(zip(values, combination, strict=True))
        changed = {**base.record.edition, **changes}
        plans[combination] = plan = make_plan(
            kind, seats, seed=base.seed, edition=changed, options=options, measure=measure
        )
        played = kind.rules.all_keys(plan.record.edition)
        if overruled := [key for key, value in changes.items() if played.get(key, value) != value]:
            raise OddsboardError(KEY_OVERRULED(key=overruled[0], options=list(options)))
    runs = {combination: no_runs(plan) for combination, plan in plans.items()}

    def all_playing() -> Generator[None]:
        for combination, plan in plans.items():
            yield from playing(plan, count, executor, runs[combination])

    with closing(all_playing()) as work:
        watch(work, lambda: (sum(each.games for each in runs.values()), count * len(runs)), progress)
    return Sweep(list(values), runs)


def _values(keys: object) -> dict[str, list[Any]]:
    """Each key's values as plain Python ones, which NumPy's are not."""
    if not isinstance(keys, Mapping) or not keys:
        raise OddsboardError(NOT_KEYS(value=brief(keys)))
    values = {}
    for key, given in keys.items():
        listed = list(islice(given, MOST_TABLES + 1)) if isinstance(given, Iterable) else []
        plain = [value.tolist() if hasattr(value, "tolist") else value for value in listed]
        if (
            isinstance(given, str)
            or not plain
            or not all(isinstance(value, int | float | str) for value in plain)
        ):
            raise OddsboardError(NOT_KEYS(value=brief(keys)))
        values[str(key).lower()] = list(dict.fromkeys(plain))
    if prod(map(len, values.values())) > MOST_TABLES:
        raise OddsboardError(TOO_MANY_TABLES(most=MOST_TABLES))
    return values
