"""What a first visit downloads before it can roll, and what waits."""

import gzip
import json
import re

import pytest

from hosts import PlainHost
from oddsboard import games
from playing import click, roll, saved_game, wait_for_game

LARGEST = 7_500_000
#: Notes when the page first asks Python for a slice of sampling, and whether a move can be made or skipped.
WATCH_SLICES = """
const post = Worker.prototype.postMessage;
const canPlay = (root) => [...root.querySelectorAll("*")].some((part) =>
  part.shadowRoot ? canPlay(part.shadowRoot) : part.matches("button:enabled") && /^(Roll|Skip)/.test(part.textContent));
Worker.prototype.postMessage = function (message) {
  if (message.json?.includes('"slice"')) window.firstSlice ??= { canPlay: canPlay(document), time: Date.now() / 1000 };
  post.call(this, message);
};"""


@pytest.fixture(scope="module")
def packs(site_folder):
    """For each game, the addresses of its layer of the snapshot and of the packs with its screen's code."""
    runtime = site_folder / "runtime"
    release = json.loads(re.search(r"\{.*\}", (runtime / "release.js").read_text("utf-8"))[0])
    index = json.loads(gzip.decompress((runtime / release["python"]["index"]["url"]).read_bytes()[4:]))

    def code_of(game):
        has_it = (pack for pack in index["late"] if f"/{game}/screen/look.pyc" in str(pack["files"]))
        return f"/runtime/{next(has_it)['url']}"

    return {game: (f"/runtime/{release['openings'][game]['url']}", code_of(game)) for game in games.names()}


@pytest.fixture
def host(site_folder):
    with PlainHost(site_folder, like_pages=True) as plain:
        yield plain


@pytest.mark.parametrize("game", games.names())
def test_a_game_rolls_on_its_own_layer_alone_and_samples_only_then(open_page, host, packs, game):
    page = open_page(f"{host.url}#/{game}", init_script=WATCH_SLICES, service_workers="block")
    click(page, "Start")
    first_slice = page.wait_for_function("window.firstSlice").json_value()
    assert first_slice["canPlay"]
    sent = [piece for piece in host.sent if piece.time < first_slice["time"]]
    of_games = {piece.path for piece in sent} & {address for pair in packs.values() for address in pair}
    assert of_games == {packs[game][0]}
    assert sum(piece.bytes for piece in sent) < LARGEST
    roll(page)
    assert saved_game(page).history


def test_a_game_chosen_after_python_has_started_plays_without_its_layer(open_page, host, packs):
    page = open_page(host.url, service_workers="block")
    page.locator("[data-part=mark][data-state$=OFFLINE]").wait_for(state="attached")
    for game in games.names():
        page.goto(f"{host.url}#/{game}")
        click(page, "Start")
        wait_for_game(page)
        roll(page)
        assert saved_game(page).spec.name == game
    assert not [piece for piece in host.sent if "/opening." in piece.path]
    assert {code for _, code in packs.values()} <= {piece.path for piece in host.sent}
