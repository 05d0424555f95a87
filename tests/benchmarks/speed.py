"""Simulation speed against its targets, side by side with OpenSpiel's Python games.

    pip install -e ".[bench]"
    python tests/benchmarks/speed.py [--quick] [--no-browser]

Each ratio is the median of several rounds, in which its two sides run one right after the other.
The exit status is 1 if a target is missed. It needs Linux, for the peak memory.
"""

import argparse
import json
import operator
import os
import platform
import subprocess
import sys
import tempfile
from importlib import import_module, metadata
from pathlib import Path
from random import Random
from statistics import mean, median

import pyspiel
from timings import GAMES, clock, random_play, thinking

import oddsboard as ob

HERE = Path(__file__).parent
ONE_RUN = """
import sys, time, pathlib, oddsboard as ob
name, games, seats = sys.argv[1], int(sys.argv[2]), [ob.Bot("random")] * 4
ob.simulate(name, seats, games=1, seed=1)
began = time.process_time()
ob.simulate(name, seats, games=games, seed=1)
print(time.process_time() - began, pathlib.Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0])
"""
#: The peak is Linux's VmHWM, because getrusage's is inherited from this much larger process.


def their_game(name):
    import_module(f"open_spiel.python.games.{name}")
    return pyspiel.load_game(f"python_{name}")


def their_steps(game, seconds):
    """Steps a second of random play, chance steps counted."""
    rng, steps, began = Random(1), 0, clock()
    while (spent := clock() - began) < seconds:
        for _ in range(100):
            state = game.new_initial_state()
            while not state.is_terminal():
                if state.is_chance_node():
                    state.apply_action(rng.choice(state.chance_outcomes())[0])  # its deals are uniform
                else:
                    state.apply_action(rng.choice(state.legal_actions()))
                steps += 1
    return steps / spent


def seconds_a_call(function, calls):
    began = clock()
    for _ in range(calls):
        function()
    return (clock() - began) / calls


def play(name, rounds):
    kuhn = their_game("kuhn_poker")
    pairs = [(random_play(name, 0.5)["turns"], their_steps(kuhn, 0.5)) for _ in range(rounds)]
    yield "turns a second, over Kuhn poker's steps", ">=", 0.4, pairs, "{:,.0f}"


def copying(name, rounds):
    game = ob.games.named(name)([ob.Bot("steady")] * 4, seed=1)
    ours, theirs = (
        game.at(len(game.history) // 2).whole_state(),
        their_game("tic_tac_toe").new_initial_state(),
    )
    for cell in (4, 0, 8, 2):
        theirs.apply_action(cell)
    pairs = [
        (seconds_a_call(ours.copy, 20_000) * 1e6, seconds_a_call(theirs.clone, 2000) * 1e6)
        for _ in range(rounds)
    ]
    yield "time to copy a mid-game state, over tic-tac-toe's", "<=", 1, pairs, "{:.2f} µs"


def scaling(name, rounds):
    """Each run has a process of its own, so that the peak memory is that run's."""

    def run(games):
        output = subprocess.check_output([sys.executable, "-c", ONE_RUN, name, str(games)], text=True)
        seconds, peak = map(float, output.split())
        return seconds, peak / 1024

    def pair():
        """Ten short runs stand round the long one, so that a slow spell of the machine weighs alike on both."""
        runs = [run(count) for count in [games] * 5 + [10 * games] + [games] * 5]
        return runs.pop(5), [mean(part) for part in zip(*runs, strict=True)]

    games = games_in(name, 0.08 * rounds)
    runs = [pair() for _ in range(min(rounds, 3))]
    seconds, memory = ([(many[part], few[part]) for many, few in runs] for part in (0, 1))
    yield f"time for {10 * games:,} games, over {games:,}", "<=", 11, seconds, "{:.2f} s"
    yield f"peak memory for {10 * games:,} games, over {games:,}", "<=", 1.2, memory, "{:.1f} MB"


def two_workers(name, rounds):
    """The command's own wall clock, which includes starting the workers."""

    def seconds(workers):
        command = [
            sys.executable,
            "-m",
            "oddsboard",
            "simulate",
            name,
            "--seats",
            "random,random,random,random",
        ]
        command += [f"--games={games}", "--seed=1", f"--workers={workers}", "--json"]
        return json.loads(subprocess.check_output(command))["seconds"]

    games = games_in(name, rounds)
    pairs = [(seconds(1), seconds(2)) for _ in range(min(rounds, 3))]
    yield f"speed of two workers, over one ({games:,} games)", ">=", 1.7, pairs, "{:.2f} s"


def games_in(name, seconds):
    """A round number of games that takes about so long."""
    return int(float(f"{random_play(name, 0.2)['games'] * seconds:.1g}"))


def report(name, what, relation, target, pairs, form):
    ratio = median(first / second for first, second in pairs)
    met = {">=": operator.ge, "<=": operator.le}[relation](ratio, target)
    sides = " / ".join(form.format(median(side)) for side in zip(*pairs, strict=True))
    print(
        f"| {name} | {what} | {sides} | {ratio:.2f} | {relation} {target} | {'met' if met else 'MISSED'} |",
        flush=True,
    )
    return met


def in_browser():
    sys.path.insert(0, str(HERE.parent))
    from browsing import Visit, chromium
    from oddsboard_site import Site, build, serve

    pages = {"index.html": (HERE / "timings" / "index.html").read_bytes()}
    site = Site("Timings", "timings.page:main", ["timings", "oddsboard", "oddsboard_widgets"], pages)
    with tempfile.TemporaryDirectory() as folder:
        build(site, Path(folder) / "site")
        with (
            serve(Path(folder) / "site", 0) as server,
            chromium() as browser,
            Visit(browser, server.url) as visit,
        ):
            visit.page.get_by_role("button", name="Measure").click()
            return json.loads(visit.page.get_by_text('"thinking"').inner_text(timeout=240_000))


def report_rates(place, timings):
    for name, found in timings.items():
        rates = " | ".join(f"{found['play'][unit]:,.0f}" for unit in ("steps", "turns", "games"))
        thought = "{median:.2f} s, {longest:.2f} s, of {decisions}".format(**found["thinking"])
        print(f"| {name} | {place} | {rates} | {thought} |", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--quick", action="store_true", help="two short rounds, and no browser")
    parser.add_argument("--no-browser", action="store_true")
    given = parser.parse_args()
    rounds = 2 if given.quick else 5
    print(
        f"Python {platform.python_version()}, open-spiel {metadata.version('open-spiel')}, {os.cpu_count()} cores\n"
    )
    print("| Game | Measure | The two sides | Ratio | Target | |\n|---|---|---|---|---|---|")
    met = [
        report(name, *row)
        for measure in (play, copying, scaling, two_workers)
        for name in GAMES
        for row in measure(name, rounds)
    ]
    print("\n| Game | Where | Steps a second | Turns | Games | An expert's decision: median, longest |")
    print("|---|---|---|---|---|---|")
    native = {
        name: {"play": random_play(name, rounds / 2), "thinking": thinking(name, 6 * rounds)}
        for name in GAMES
    }
    report_rates("native", native)
    if not (given.quick or given.no_browser):
        report_rates("Chromium", in_browser())
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
