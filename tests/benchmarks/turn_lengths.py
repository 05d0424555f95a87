"""The seconds that a computer's turn and a person's take in each way to play: the `Pace`s in the games' boxes.

python tests/benchmarks/turn_lengths.py [--games 10]

It plays whole games at four seats on the real screen, with one person and with four, and draws a line through both.
"""

import argparse
import sys
from pathlib import Path

sys.path[0] = str(Path(__file__).parents[1])

import oddsboard as ob  # noqa: E402
from lengths import played_and_foretold  # noqa: E402

WAYS = [
    *(
        (ob.Jumanji, {"pathfinder": on, "search": search})
        for on in (False, True)
        for search in ("timed", "counted")
    ),
    *((ob.City, options) for options in ({}, {"quick": True}, {"turf_war": True})),
]


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--games", type=int, default=10)
    seeds = range(parser.parse_args().games)
    print("| Game | Options | A computer's turn | A person's |\n|---|---|---|---|")
    for kind, options in WAYS:
        alone, person = (played_and_foretold(kind, people, 4, seeds, **options)[0] for people in (1, 4))
        print(f"| {kind.__name__} | {options} | {(4 * alone - person) / 3:.1f} | {person:.1f} |", flush=True)


if __name__ == "__main__":
    main()
