"""True win chances, to hold the judges against: plain whole games from positions at all stages of a game.

    python tests/benchmarks/truth.py

It writes truth.json, and plays only the tables that the file lacks. Training never meets these seeds.
"""

import json
from collections import Counter
from pathlib import Path
from random import Random

import oddsboard as ob
from oddsboard.engine.playout import play_out

FILE = Path(__file__).with_suffix(".json")
TABLES = {  # game, seats, options, positions, games from each
    "Jumanji": ("Jumanji", ["steady"] * 4, {}, 48, 16_000),
    "City": ("City", ["steady"] * 4, {}, 36, 3000),
    "City, turf war": ("City", ["steady"] * 4, {"turf_war": True}, 36, 5000),
    "City, quick": ("City", ["steady"] * 4, {"quick": True}, 36, 5000),
    "Jumanji, Pathfinder": ("Jumanji", ["steady", "random", "steady"], {"pathfinder": True}, 24, 8000),
    "City, 6 seats": ("City", ["steady"] * 5 + ["random"], {}, 16, 1500),
    "Odd: Jumanji, 3 throws": ("Jumanji", ["steady"] * 2, {"edition": {"rolls": 3}}, 16, 4000),
    "Odd: City, rich": ("City", ["steady"] * 4, {"edition": {"cash": 2000, "minutes": 12}}, 16, 4000),
    "Odd: City, no salary": ("City", ["steady"] * 4, {"edition": {"salary": 0, "minutes": 15}}, 16, 4000),
}


def position(table, number):
    """A moment of one game at which somebody must act. Rising numbers go from the start of a game to its end."""
    name, seats, options, positions, _ = TABLES[table]
    game = getattr(ob, name)([ob.Bot(kind) for kind in seats], seed=9000 + number, **options)
    moments = [step.number - 1 for step in game.history if not step.phase.by_chance]
    return game.at(moments[len(moments) * number // positions])


def wins(game, games):
    """How many of so many games each seat wins, from what the spectator knows."""
    known, rng, won = game.feed(None).latest.known, Random("truth"), Counter()
    policies = [game.rules.bots[seat.bot] for seat in game.driver.setup.seats]
    for _ in range(games):
        state = known.redeal(rng)
        play_out(state, policies, rng)
        won.update(state.result.winners)
    return [won[seat] for seat in range(known.seats)]


def truths(table, every=1):
    """Each position of a table, the share of games that each seat won from it, and how many games those were."""
    games = TABLES[table][-1]
    for number, won in list(enumerate(json.loads(FILE.read_text())[table]))[::every]:
        yield position(table, number), [count / games for count in won], games


if __name__ == "__main__":
    found = json.loads(FILE.read_text()) if FILE.exists() else {}
    for table, (*_, positions, games) in TABLES.items():
        if table not in found:
            found[table] = [wins(position(table, number), games) for number in range(positions)]
            FILE.write_text(json.dumps(found) + "\n")
