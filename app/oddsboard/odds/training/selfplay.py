"""The games that a judge learns from, and those against which it is measured. Any worker can play them."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random

import numpy as np

from oddsboard.engine.players import BOT_KINDS
from oddsboard.engine.playout import play_out
from oddsboard.engine.rules import Policy, at_random
from oddsboard.engine.spec import Setup
from oddsboard.engine.state import State
from oddsboard.odds.learned.judge import Judge, values_of
from oddsboard.odds.learned.network import VALUE_STEPS, Row
from oddsboard.odds.sampled.future import play_on
from oddsboard.odds.spec import odds_spec
from oddsboard.odds.training.learner import OUT, Array

MIXED_TABLES, RANDOM_SEATS = 0.25, 0.35
"""The share of games with `random` players, and the share of the seats that they take there."""
EXPLORING = 0.04
"""After this share of positions everyone plays at random until the next, so that the judge meets poor moves too."""
VIEWS = 0.3
"""This share of the positions of a game with secrets is also learnt as a seat or the spectator sees it."""


@dataclass
class Played:
    """Games with one number of seats, as arrays."""

    positions: Array
    """Every game's positions, in order."""
    lengths: list[int]
    """How many of them each game has."""
    endings: Array
    explored: Array
    """For each position, whether the play that followed it was not the players' own."""
    views: Array
    viewed: list[int]
    """The position of which each view is."""


def playing(judge: Judge, setups: Sequence[Setup], kept: float, games: int, seed: str) -> Played:
    """Play games at these tables, which have one number of seats, and keep this share of their positions."""
    rng, features, seats = Random(seed), judge.features, len(setups[0].seats)
    bots, has_secrets = setups[0].spec.rules.bots, odds_spec(setups[0].spec).has_secrets
    positions: list[float] = []
    views: list[float] = []
    lengths, endings, explored, viewed = [], [], list[bool](), []
    starts, erratic = [setup.start() for setup in setups], [at_random] * seats
    for _ in range(games):
        state, levels = rng.choice(starts).copy(), _levels(seats, rng)
        usual: Sequence[Policy] = [bots[level] for level in levels]
        policies, before = usual, len(explored)
        while state.result is None:
            if features.can_read(state) and rng.random() < kept:
                _add(positions, features.rows(state), levels)
                if has_secrets and rng.random() < VIEWS:
                    viewer = rng.choice([None, rng.randrange(seats)])
                    _add(views, features.rows(state.seen_by(viewer)), levels)
                    viewed.append(len(explored))
                explored.append(rng.random() < EXPLORING)
                policies = erratic if explored[-1] else usual
            play_on(state, policies, rng, features.can_read)
        lengths.append(len(explored) - before)
        endings.append(values_of(state.result, seats, bool(judge.stake)))
    arrays = (_array(found, seats, judge) for found in (positions, views))
    return Played(next(arrays), lengths, np.float32(endings), np.array(explored, bool), next(arrays), viewed)  # type: ignore[arg-type]


def _levels(seats: int, rng: Random) -> list[str]:
    share = RANDOM_SEATS if rng.random() < MIXED_TABLES else 0
    return ["random" if rng.random() < share else "steady" for _ in range(seats)]


def _add(numbers: list[float], rows: Sequence[Row | None], levels: Sequence[str]) -> None:
    for row, level in zip(rows, levels, strict=True):
        numbers.append(OUT if row is None else BOT_KINDS.index(level))
        numbers += [0] * len(next(filter(None, rows))) if row is None else row


def _array(numbers: list[float], seats: int, judge: Judge) -> Array:
    split = 1 + len(judge.features.categories)
    array = np.array(numbers, np.float32).reshape(-1, seats, split + len(judge.ranges))
    array[..., split:] *= VALUE_STEPS
    return array.astype(np.int16)


def moments(setup: Setup, rng: Random) -> Iterator[State]:
    """Each position of one game between `steady` players in which somebody acts, and then its end."""
    state, policies = setup.start(), [setup.spec.rules.bots["steady"]] * len(setup.seats)
    while state.result is None:
        if not state.phase.by_chance:
            yield state.copy()
        play_on(state, policies, rng, lambda reached: not reached.phase.by_chance)
    yield state


def measuring(judge: Judge, setups: Sequence[Setup], games: int, seed: str) -> Array:
    """The judge's squared error in one fresh position, alone and after its lines, with that of the measure itself
    taken off. Then how large such an error is there, beside that of an even chance."""
    rng = Random(seed)
    setup = rng.choice(setups)
    seats, can_read = len(setup.seats), judge.features.can_read
    policies, levels = [setup.spec.rules.bots["steady"]] * seats, ["steady"] * seats
    readable = [state for state in moments(setup, rng) if not state.result and can_read(state)]
    if not readable:
        return np.zeros(3)
    known = rng.choice(readable).seen_by(None)
    guesses, results = [], []
    for _ in range(games):
        state = known.redeal(rng)
        play_out(state, policies, rng, turns=known.turns + judge.turns)
        if not (state.result or can_read(state)):
            play_on(state, policies, rng, can_read)
        guesses.append(judge.values(state, levels))
        play_out(state, policies, rng)
        results.append(judge.values(state, levels))
    alone = judge.values(known, levels)
    misses = np.array([np.subtract(results, alone), np.subtract(results, guesses)])
    squares = misses.mean(1) ** 2 - misses.var(1, ddof=1) / games
    played_for = slice(seats + 1, None) if judge.stake else slice(seats)
    scales = np.square(judge.scales(alone, seats))
    sums: Array = np.vstack([squares, scales])[:, played_for].sum(1)
    return sums
