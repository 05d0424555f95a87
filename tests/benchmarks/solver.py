"""The solver in floats, against its targets. Times are CPU seconds.

python tests/benchmarks/solver.py [ur] [pig] [jumanji]

The peak of memory is the whole process's, so run one case at a time for that.
"""

import resource
import sys
from pathlib import Path
from time import process_time

import oddsboard as ob
from oddsboard.odds import solve

ROOT = Path(__file__).parents[2]
sys.path[:1] = str(ROOT / "tests"), str(ROOT / "docs/examples")

from pig import Pig  # noqa: E402

from small_games import pig_by_hand, ur  # noqa: E402

SIMULATED_GAMES = 200_000


def timed(call):
    began = process_time()
    return call(), process_time() - began


def peak_gigabytes():
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (1e9 if sys.platform == "darwin" else 1e6)


def pig():
    """The program for Pig alone stops at a change of 5e-8, which leaves it an error of about 1e-7."""
    wins, by_hand = timed(lambda: pig_by_hand(100, 5e-8))
    solution, ours = timed(lambda: solve(Pig(["A", "B"]), exact=False, play="best"))
    peak = peak_gigabytes()
    print(
        f"Pig to 100: {solution.states:,} positions, first player {solution.wins[0]:.8f} ± {solution.error:.0e}"
    )
    print(f"  {ours:.1f} s, {peak:.2f} GB. For Pig alone: {wins[0, 0, 0]:.8f}, {by_hand:.1f} s")
    print(f"  Ratio {ours / by_hand:.1f}")
    return round(solution.wins[0], 4) == 0.5306 and ours <= 10 * by_hand and peak < 2


def jumanji():
    game = ob.Jumanji(["A", "B"])
    solution, seconds = timed(lambda: solve(game, exact=False))
    print(f"Jumanji: {solution.states:,} positions, {seconds:.1f} s, {peak_gigabytes():.2f} GB at most")
    runs = ob.simulate(game, games=SIMULATED_GAMES, seed=1, progress=False)
    pairs = list(
        zip((*solution.wins, solution.all_lose), (*runs.win_chances, runs.all_lose_chance), strict=True)
    )
    for name, (solved, sampled) in zip(("first", "second", "all lose"), pairs, strict=True):
        print(
            f"  {name}: solved {solved:.2%}, true game {sampled.value:.2%} ± {sampled.high - sampled.value:.2%}"
        )
    return all(abs(solved - sampled.value) < 0.005 for solved, sampled in pairs)


def royal_game_of_ur():
    solution, seconds = timed(lambda: solve(ur(pieces=3), exact=False, play="best"))
    peak = peak_gigabytes()
    print(f"Ur with three pieces: {solution.states:,} positions, first player {solution.wins[0]:.6f}")
    print(f"  {solution.mean_turns:.1f} turns on average. {seconds:.1f} s, {peak:.2f} GB")
    return seconds < 120 and peak < 1


def main():
    cases = {"ur": royal_game_of_ur, "pig": pig, "jumanji": jumanji}
    missed = [name for name in sys.argv[1:] or cases if not cases[name]()]
    print(f"MISSED: {', '.join(missed)}" if missed else "All targets met")
    return int(bool(missed))


if __name__ == "__main__":
    sys.exit(main())
