"""How true the win chances and the review's grades are.

    python tests/benchmarks/judges.py chances [TABLE ...]
    python tests/benchmarks/judges.py grades
    python tests/benchmarks/judges.py pig

An error is the root mean square in points, over every seat, against truth.py's whole games, less their own variance.
A cost is in whole games from the same positions, timed in the same run.
"""

import sys
from collections import Counter
from math import hypot, sqrt
from pathlib import Path
from random import Random
from statistics import fmean
from time import process_time

import truth

import oddsboard as ob
from oddsboard.odds import Average, solve
from oddsboard.odds.estimate import Z95
from oddsboard.odds.outlook import Outlook, stand_ins
from oddsboard.odds.sampled.future import Future
from oddsboard.odds.work import finish

BROWSER_GAMES = {"jumanji": 902, "city": 67}
"""The whole games that a browser plays in a second. Half a second there is taken as the time of half so many here."""
GRADED = [("Jumanji", {"pathfinder": True}, 200), ("City", {"turf_war": True}, 100)]
SLIPS, MOST_PAIRS = 0.3, 3000


def timed(function, *arguments):
    began = process_time()
    return function(*arguments), process_time() - began


def error(figures, truths):
    squares = [
        (figure - p) ** 2 - p * (1 - p) / (games - 1)
        for figure, (p, games) in zip(figures, truths, strict=True)
    ]
    return f"{100 * sqrt(max(fmean(squares), 0)):.2f}"


def holds(chance, p, games):
    """The interval is widened by the truth's own error."""
    reach = chance.high - chance.value if p > chance.value else chance.value - chance.low
    return abs(p - chance.value) <= hypot(reach, Z95 * sqrt(p * (1 - p) / games))


def whole_game_seconds(game):
    return timed(truth.wins, game, 60)[1] / 60


def chances(*tables):
    print(
        "| Table | At a glance | After a browser's half second | `odds()` | Its cost | Intervals that hold |"
    )
    for table in tables or truth.TABLES:
        start = truth.position(table, 0)
        start.odds()  # loads the judge
        half_second = whole_game_seconds(start) * BROWSER_GAMES[start.rules.name] / 2
        first, soon, best, truths, spent, unit = [], [], [], [], 0, 0
        for game, shares, games in truth.truths(table):
            seats, began = range(len(shares)), process_time()
            outlook = Outlook(game.feed(None), len(game.history))
            finish(outlook.glancing())
            first += [outlook.of(seat).value for seat in seats]
            for _ in outlook.sampling(2000):
                if process_time() - began > half_second:
                    break
            soon += [outlook.of(seat).value for seat in seats]
            odds, seconds = timed(game.odds)
            best += odds.wins
            truths += [(share, games) for share in shares]
            spent, unit = spent + seconds, unit + whole_game_seconds(game)
        errors = " | ".join(error(map(float, figures), truths) for figures in (first, soon, best))
        held = fmean(holds(chance, *true) for chance, true in zip(best, truths, strict=True))
        print(f"| {table} | {errors} | {spent / unit:.0f} | {held:.0%} of {len(best)} |", flush=True)


def with_slips(name, options, seed):
    """A whole game in which the first seat plays as steady, but now and then at random."""
    game, rng = getattr(ob, name)(["Mina", *[ob.Bot()] * 3], seed=seed, **options), Random(seed)
    while not game.result:
        usual = ob.Bot().choose(game.view(0), game.actions())
        game.play(rng.choice(game.actions()) if rng.random() < SLIPS else usual)
    return game


def was_no_worse(game, move):
    """Whether whole games on the same dice put a move level with the review's best, or above it."""
    known, policies = game.feed(0)[move.step - 1].known, stand_ins(game.driver.setup).policies
    rng, losses = Random("grades"), Counter()
    for pairs in range(1, MOST_PAIRS + 1):
        future = Future(known.redeal(rng), rng)
        best, made = (future.after(action, policies).result.worth(0) for action in (move.best, move.action))
        losses[best - made] += 1
        if pairs % 50 == 0 and (loss := Average.of(losses)).value > 3 * loss.error:
            break
    return Average.of(losses).value <= 0


def grades():
    print("| Game | Decisions | Mistakes and blunders | That were no worse |")
    for name, options, games in GRADED:
        played = [with_slips(name, options, seed) for seed in range(games)]
        reviews = [game.review() for game in played]
        wrong = [
            was_no_worse(game, move)
            for game, review in zip(played, reviews, strict=True)
            for move in review.moves
            if move.grade in ("mistake", "blunder")
        ]
        decisions = sum(len(review.moves) for review in reviews)
        print(f"| {' '.join([name, *options])} | {decisions} | {len(wrong)} | {sum(wrong)} |", flush=True)


def pig():
    """A minute's training, against the solver's values for the same players."""
    sys.path.insert(0, str(Path(__file__).parents[2] / "docs/examples"))
    from pig import Pig

    judge, solution = ob.train(Pig, seconds=60, seats=2, seed=1), solve(Pig(["A", "B"]), exact=False)
    games = [Pig([ob.Bot()] * 2, seed=seed) for seed in range(20)]
    positions = [
        game.at(step.number - 1) for game in games for step in game.history if not step.phase.by_chance
    ]
    misses = [judge(game)[0] - solution.at(game)[0] for game in positions[::5]]
    print(
        f"{judge}: {100 * sqrt(fmean(miss**2 for miss in misses)):.2f} points off in {len(misses)} positions"
    )


if __name__ == "__main__":
    if len(sys.argv) < 2 or sys.argv[1] not in ("chances", "grades", "pig"):
        sys.exit(__doc__)
    globals()[sys.argv[1]](*sys.argv[2:])
