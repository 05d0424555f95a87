"""How soon the odds are right in the built site, what their work does to a tap, and how long a review takes.

    python tests/benchmarks/odds.py [SITE_FOLDER]

Every time is taken in the page. A position is opened with the odds off, so that a click on the "Odds" switch begins
the work that a move would. The chips, in whole percent, are held against truth.json. The first position of each game
also loads its judge, and is left out. A review is of a game that was opened finished, so nothing was weighed in play.
"""

import re
import sys
import tempfile
from math import sqrt
from pathlib import Path
from statistics import fmean, median

HERE = Path(__file__).parent
sys.path[0] = str(HERE.parent)

import oddsboard as ob  # noqa: E402
from benchmarks.truth import truths  # noqa: E402
from browsing import Visit, build_site, chromium  # noqa: E402
from oddsboard_site import serve  # noqa: E402
from playing import seat, settings_script  # noqa: E402

TARGETS = {"Jumanji": (0.7, 3), "City": (1.5, 10)}
"""The chips' error in points, and the review's seconds."""
TAP_TARGET, POSITIONS, REVIEWS = 60, 12, 2

CLICK_UNTIL = """(control, [selector, isThere]) => new Promise((resolve) => {
  const root = control.getRootNode(), began = performance.now();
  const watcher = new MutationObserver(() => {
    if (Boolean(root.querySelector(selector)) !== isThere) return;
    watcher.disconnect();
    resolve(performance.now() - began);
  });
  watcher.observe(root, {subtree: true, childList: true});
  control.click();
})"""
CHIPS_AFTER = """(toggle, wait) => new Promise((resolve) => {
  toggle.click();
  setTimeout(() => resolve([...toggle.getRootNode().querySelectorAll(".players .player")].map(
    (seat) => seat.matches(".out") ? "0" : seat.querySelector(".win-chance")?.textContent ?? "")), wait);
})"""


def with_people(game):
    """The same position with a person in each seat, so that it stays on screen. People are assumed to be steady."""
    people = type(game)(list("ABCD"), seed=game.driver.match.head.seed)
    while len(people.history) < len(game.history):
        people.play(game.driver.match.steps[len(people.history)].move)
    return people


def odds_switch(page):
    return page.get_by_role("switch", name="Odds")


def chips(page, name):
    """The error of each chip after half a second, and the time of a tap while the odds work and while they are off."""
    errors, busy, idle = [], [], []
    positions = list(truths(name))
    for number, (game, truth, _) in enumerate([positions[0], *positions[1 :: len(positions) // POSITIONS]]):
        toggle = odds_switch(seat(page, with_people(game)))
        shown = toggle.evaluate(CHIPS_AFTER, 500 if number else 4000)
        tap = toggle.evaluate(CLICK_UNTIL, [".win-chance", False])
        if number:
            figures = (
                int(re.search(r"\d+", chip + " 25")[0]) for chip in shown
            )  # no figure is an even guess
            errors += [figure - 100 * chance for figure, chance in zip(figures, truth, strict=True)]
            busy.append(tap)
            idle.append(toggle.evaluate(CLICK_UNTIL, [".win-chance", True]))
            toggle.evaluate(CLICK_UNTIL, [".win-chance", False])
    return sqrt(fmean(error**2 for error in errors)), median(busy), median(idle)


def against_computers(name, seed):
    options = {"pathfinder": True} if name == "Jumanji" else {}
    return getattr(ob, name)(["A", *[ob.Bot()] * 3], seed=seed, **options)


def first_figure(page, name):
    """The time until a decision's buttons have their figures."""
    times = []
    for seed in range(5):
        game = against_computers(name, seed)
        while len(game.actions()) < 2:
            game.play(game.actions()[0])
        toggle = odds_switch(seat(page, game))
        times.append(toggle.evaluate(CLICK_UNTIL, [".offer .after", True]))
        toggle.evaluate(CLICK_UNTIL, [".win-chance", False])
    return median(times)


def review(page, name):
    """The seconds until the person has an accuracy, and how many decisions they made."""
    seconds, decisions = [], []
    for seed in range(REVIEWS):
        game, made = against_computers(name, seed), 0
        while game.result is None:
            made += len(game.actions()) > 1
            game.play(game.actions()[0])
        opener = seat(page, game).get_by_role("button", name="Review the game")
        seconds.append(opener.evaluate(CLICK_UNTIL, ["dialog .accuracy", True]) / 1000)
        decisions.append(made)
    return fmean(seconds), fmean(decisions)


def main():
    met = True
    print(
        "| Game | Chips' error | First figure on a choice | Tap at work | Tap at rest | Review (decisions) |"
    )
    print("|---" * 6 + "|")
    with tempfile.TemporaryDirectory() as scratch, chromium() as browser:
        folder = Path(sys.argv[1]) if sys.argv[1:] else build_site(Path(scratch) / "site")
        script = settings_script(speed="instant", odds=False)
        with serve(folder, 0) as server, Visit(browser, server.url, init_script=script) as visit:
            for name, (most_error, most_seconds) in TARGETS.items():
                error, busy, idle = chips(visit.page, name)
                figure, (seconds, decisions) = first_figure(visit.page, name), review(visit.page, name)
                times = " | ".join(f"{each:.0f} ms" for each in (figure, busy, idle))
                print(f"| {name} | {error:.2f} | {times} | {seconds:.1f} s ({decisions:.0f}) |", flush=True)
                met &= error <= most_error and seconds <= most_seconds and busy <= TAP_TARGET
    print(f"Targets {TARGETS}, and taps within {TAP_TARGET} ms: {'met' if met else 'MISSED'}")
    return int(not met)


if __name__ == "__main__":
    sys.exit(main())
