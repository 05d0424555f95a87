"""Train the judges that come with the games, and write them into each game's folder `judges`.

    python tests/benchmarks/train_judges.py [--share X] [--workers N] [NAME ...]

Run it again when a game's rules, its `steady` or its features change.
"""

import argparse
import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import nullcontext
from pathlib import Path

import oddsboard as ob
from oddsboard.simulation.training import tables_of, trained

SEED = 1


def city(**preset):
    """Every table of a preset. One that is listed more often gets more of the games."""
    fines = (False, False, False, True)
    return [(seats, {**preset, "land_pays_fines": fine}) for seats in (4, 4, 4, 5, 6) for fine in fines]


def jumanji(**preset):
    variants = [{"half_doom": True}, {"no_joker": True}, {"half_doom": True, "no_joker": True}]
    usual = {2: 3, 3: 3, 4: 12}
    return [(seats, preset | more) for seats, times in usual.items() for more in [{}] * times + variants]


JUDGES = {  # its tables, and how many games it learns from
    "city/usual": (city(), 160_000),
    "city/turf-war": (city(turf_war=True), 180_000),
    "city/quick": (city(quick=True), 150_000),
    "jumanji/usual": (jumanji(), 400_000),
    "jumanji/pathfinder": (jumanji(pathfinder=True), 300_000),
}


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("names", nargs="*", default=list(JUDGES), metavar="NAME", help=", ".join(JUDGES))
    parser.add_argument("--share", type=float, default=1, help="of the usual number of games")
    parser.add_argument("--workers", type=int)
    given = parser.parse_args()
    with ProcessPoolExecutor(given.workers) if given.workers else nullcontext() as pool:
        for name in given.names:
            (tables, games), (game, file), began = JUDGES[name], name.split("/"), time.process_time()
            judge = trained(
                tables_of(ob.games.named(game), tables), SEED, None, round(games * given.share), pool
            )
            judge.save(Path(ob.__file__).parent / game / "judges" / f"{file}.json")
            after = f"{100 * judge.line_error:.1f} after {judge.turns} turns"
            print(f"{name}: {judge}, {after}; {time.process_time() - began:.0f} s", flush=True)


if __name__ == "__main__":
    main()
