"""The ways to run a simulation."""

from __future__ import annotations

from collections.abc import Generator, Iterator, Sequence
from contextlib import closing
from time import perf_counter
from typing import TYPE_CHECKING, Any

from oddsboard.engine.fields import whole
from oddsboard.engine.players import Bot
from oddsboard.game import EditionSource, Game
from oddsboard.odds.progress import watch
from oddsboard.odds.spec import odds_spec
from oddsboard.simulation.plan import MeasureFunction, Plan, Rows, make_plan
from oddsboard.simulation.runs import Runs

if TYPE_CHECKING:
    from concurrent.futures import Executor

MOST_GAMES = 10**12

Start = type[Game] | Game | str


def simulate(
    game: Start,
    seats: Sequence[Bot] | None = None,
    *,
    games: int = 1000,
    seed: int | None = None,
    edition: EditionSource = None,
    executor: Executor | None = None,
    progress: bool | None = None,
    rows: Rows = False,
    measure: MeasureFunction | None = None,
    **options: Any,
) -> Runs:
    """Play many games between computer players.

    >>> import oddsboard as ob
    >>> runs = ob.simulate(ob.Jumanji, [ob.Bot("random")] * 4, games=100, seed=1)
    >>> sum(runs.wins) + runs.all_lose
    100

    game: `ob.Jumanji` or `ob.City`. A game in play is played on from its whole position, with new dice.
    seats: a `Bot` for each seat. Without it, a game in play keeps its computer players, and `steady` takes
        every other seat.
    seed: one seed gives the same games on any number of workers.
    edition, options: as for a game, such as `half_doom=True`.
    executor: any `concurrent.futures.Executor`, to share the work.
    progress: whether to show a bar. By default there is one in a terminal or a notebook.
    rows: keep the "games", "turns" or "events", or a list of those, for `Runs.to_frame`. True is "games".
        Without them, memory does not grow with the number of games.
    measure: a function of each game's last state. Its values are counted in `Runs.measured`, key by key if
        they are dicts.
    """
    plan = make_plan(game, seats, seed=seed, edition=edition, options=options, rows=rows, measure=measure)
    return _run(plan, games, executor, progress)


def tournament(
    game: Start,
    players: Sequence[Bot],
    *,
    games: int = 1000,
    seed: int | None = None,
    edition: EditionSource = None,
    executor: Executor | None = None,
    progress: bool | None = None,
    rows: Rows = False,
    measure: MeasureFunction | None = None,
    **options: Any,
) -> Runs:
    """Like `simulate`, but the players change seats from game to game, so that no seat's edge counts as skill.

    Wins and winners are by a player's place in `players`.

    >>> import oddsboard as ob
    >>> def first(view, actions):
    ...     return actions[0]
    >>> ob.tournament(ob.Jumanji, [ob.Bot(first), ob.Bot("steady")], games=20, seed=1).names
    ('first', 'steady')
    """
    plan = make_plan(
        game, players, seed=seed, edition=edition, options=options, rotate=True, rows=rows, measure=measure
    )
    return _run(plan, games, executor, progress)


def simulating(
    game: Start,
    seats: Sequence[Bot] | None = None,
    *,
    games: int = 1000,
    seed: int | None = None,
    edition: EditionSource = None,
    rows: Rows = False,
    measure: MeasureFunction | None = None,
    **options: Any,
) -> Iterator[Runs]:
    """`simulate`, a game at a time: each `next` plays one more and gives the same, growing `Runs`.

    A page runs it in slices, and cancels it by asking for no more.
    """
    plan = make_plan(game, seats, seed=seed, edition=edition, options=options, rows=rows, measure=measure)
    runs = no_runs(plan)
    return (runs for _ in plan.playing(range(whole("games", games, 1, MOST_GAMES)), runs))


def no_runs(plan: Plan) -> Runs:
    """The result of a plan, before any game is played."""
    hopeless = odds_spec(plan.kind.spec).hopeless(plan.first_state())
    return Runs(
        game=plan.record.game,
        names=tuple(player.name for player in plan.players),
        seed=plan.seed,
        rotated=plan.rotate,
        seatings=tuple(plan.seatings()),
        hopeless=tuple(seat for seat in hopeless if seat is None or not plan.rotate),
        kept=plan.rows,
    )


def playing(plan: Plan, count: int, executor: Executor | None, runs: Runs) -> Generator[None]:
    """Add so many games to the runs, here or on the executor's workers."""
    began = perf_counter()
    if executor is None:
        yield from plan.playing(range(count), runs)
    else:
        from oddsboard.simulation.workers import sharing

        yield from sharing(plan, count, executor, runs)
    runs.seconds = perf_counter() - began


def _run(plan: Plan, games: int, executor: Executor | None, progress: bool | None) -> Runs:
    count, runs = whole("games", games, 1, MOST_GAMES), no_runs(plan)
    with closing(playing(plan, count, executor, runs)) as work:
        watch(work, lambda: (runs.games, count), progress)
    return runs
