"""How strong the computer players are, against their targets.

    python tests/benchmarks/strength.py [--quick] [--workers N]

The figures depend only on the seed. The exit status is 1 if a whole interval is not above its target.
"""

import argparse
import os
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from random import Random

import oddsboard as ob
from oddsboard.engine.playout import play_out
from oddsboard.jumanji.bots import steady
from oddsboard.jumanji.expert import expert
from oddsboard.jumanji.game import RULES
from oddsboard.odds import Average
from oddsboard.odds.sampled.future import Future

SEED = 2026
MATCHES = [
    ("city", {}, "steady", "random", 4000, 0.5),
    ("city", {}, "expert", "steady", 1200, 0.5),
    ("city", {"turf_war": True}, "expert", "steady", 1200, 0.5),
    ("jumanji", {}, "steady", "random", 40_000, None),
    ("jumanji", {"pathfinder": True}, "steady", "random", 2400, None),
]
JUMANJI_GAMES, CHECKING_FUTURES = 100, 100


def gain(edition, number):
    """What `expert` adds to its chance of winning one game of Jumanji, beside three `steady` players.

    The gain is too small to show in wins. It equals the sum of what each departure from `steady` gains if
    `steady` plays on, and each of those is measured in fresh futures that the choice did not depend on.
    """
    gains = []

    def checked(known, actions, rng):
        choice, usual = expert(known, actions, rng), steady(known, actions, rng)
        for _ in range(CHECKING_FUTURES if choice != usual else 0):
            future = Future(known.redeal(rng), rng)
            after = [known.actor in future.after(a, [steady] * 4).result.winners for a in (choice, usual)]
            gains.append(after[0] - after[1])
        return choice

    state = RULES.start(RULES.edition(RULES.differences(edition)), [False] * 4, {})
    play_out(
        state, [checked if seat == number % 4 else steady for seat in range(4)], Random(f"{SEED}/{number}")
    )
    return 100 * sum(gains) / CHECKING_FUTURES


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--quick", action="store_true", help="a tenth of the games, and no verdict")
    parser.add_argument("--workers", type=int, default=os.cpu_count())
    given = parser.parse_args()
    share, missed = 10 if given.quick else 1, False
    print("| Game | Player | Against three | Wins | Target |\n|---|---|---|---|---|")
    with ProcessPoolExecutor(given.workers) as pool:
        for game, options, player, rival, games, target in MATCHES:
            players = [ob.Bot(player), *[ob.Bot(rival)] * 3]
            runs = ob.tournament(game, players, games=games // share, seed=SEED, executor=pool, **options)
            wins = runs.win_chances[0]
            verdict = f"{target:.0%}" if target else ""
            if target and not given.quick:
                verdict += ", met" if wins.low >= target else ", NOT SHOWN"
                missed |= wins.low < target
            print(f"| {' '.join([game, *options])} | {player} | {rival} | {wins} | {verdict} |", flush=True)
        for edition in {}, {"pathfinder": True}:
            gains = Counter(pool.map(partial(gain, edition), range(JUMANJI_GAMES // share)))
            print(
                f"{' '.join(['jumanji', *edition])}: points that expert wins more than steady: {Average.of(gains)}"
            )
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
