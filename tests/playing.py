"""Puts any game into the built site, and reads back what the site has saved.

game = ob.Jumanji(["Mina", "Joon"], seed=1, search="timed").arrange(positions=[41, 30], doom=9)
page = open_game(game, speed="instant", viewport=PHONE)     # the fixture; in a script, `seat(page, game)`
page.get_by_role("button", name="Roll").click()
assert saved_game(page).turn == 2
"""

import json
from contextlib import contextmanager

from oddsboard.engine.players import game_of
from oddsboard.engine.text import in_both
from oddsboard.shell.saved_game import SavedGame
from oddsboard.storage import files
from oddsboard.storage.saves import match_from

_KEY = "(key) => `oddsboard ${new URL('.', location.href).pathname} ${key}`"
#: Python never starts while this is in place. `letPythonStart()` lets it.
HOLD_PYTHON = """
if (location.protocol === "http:" && !sessionStorage.started) {
  const post = Worker.prototype.postMessage, held = [];
  Worker.prototype.postMessage = function (...message) { held.push(() => post.apply(this, message)); };
  window.letPythonStart = () => { Worker.prototype.postMessage = post; held.forEach((send) => send()); };
}
"""


def store(page, key, text):
    page.evaluate(f"([key, text]) => localStorage.setItem(({_KEY})(key), text)", [key, text])


def stored(page, key):
    return page.evaluate(f"(key) => localStorage.getItem(({_KEY})(key))", key)


def settings_script(**settings):
    """An init script that gives a new profile these settings. What the page changes later is left alone."""
    return stored_script("settings", settings)


def stored_script(key, data):
    """An init script that stores this as JSON under one of the site's keys, unless something is there."""
    text = json.dumps(json.dumps(data))
    return f"if (location.protocol === 'http:') localStorage[({_KEY})('{key}')] ??= {text};"


def seat(page, game, *, guided=False, present=None):
    """Open a copy of the game in a page that shows the site. Another game takes no reload.

    `present` is the one seat at this device in play by link.
    """
    match = game.driver.match.branch(len(game.history))
    name = f"test{page.evaluate('window.seated = (window.seated ?? localStorage.length) + 1')}"
    store(
        page, f"game/{name}", json.dumps(SavedGame.of(match, present, guided=guided).entry(), default=in_both)
    )
    page.evaluate("(name) => { location.hash = `#/game/${name}`; }", name)
    wait_for_game(page, name)
    return page


def wait_for_game(page, name=None):
    """Until a game is on the stage and drawn: the one of this id, if one is given."""
    which = f'[data-route="game/{name}"]' if name else ""
    page.locator(f"body[data-scene=game]{which} .stage .page").wait_for()


def saved_game(page):
    """The game on the stage as the autosave has it, opened in this Python."""
    name = page.evaluate("location.hash").rpartition("/")[2]
    match = match_from(files.parse_json(json.loads(stored(page, f"game/{name}"))["save"]))
    return game_of(match)


def click(page, name, role="button"):
    page.get_by_role(role, name=name, exact=True).click()


def unfold(page):
    """Open the seats and the other choices of a set-up screen."""
    page.locator("form.setup").evaluate(
        "(form) => form.querySelectorAll('details').forEach((it) => (it.open = true))"
    )
    return page


def saved_past(page, steps):
    """Wait until the autosave of the game on the stage has more steps than these."""
    page.wait_for_function(
        f"""(steps) => JSON.parse(JSON.parse(
            localStorage[({_KEY})(`game/${{location.hash.split("/").pop()}}`)]).save).steps.length > steps""",
        arg=steps,
    )


def roll(page):
    """Roll, and wait until that is saved and its button has left the screen."""
    before = len(saved_game(page).history)
    click(page, "Roll")
    saved_past(page, before)
    answered(page)


def answered(page):
    """Wait until Python has answered all that the page has sent so far. An animation may then still be playing.

    Messages keep their order, so a question that changes nothing is answered after the rest.
    """
    page.evaluate("""() => {
      const ticket = (window.unanswered = `test ${Math.random()}`);
      addEventListener("oddsboard:to-door", function hear({ detail }) {
        if (JSON.parse(detail).ticket !== ticket) return;
        removeEventListener("oddsboard:to-door", hear);
        window.unanswered = null;
      });
      const detail = JSON.stringify({ ask: "settings", ticket, given: { changes: {} } });
      dispatchEvent(new CustomEvent("oddsboard:to-python", { detail }));
    }""")
    page.wait_for_function("unanswered === null")


def fix_chance(page):
    """Wait for Python, and make its next seeds the same at every run. It is for games that the site itself sets up."""
    page.locator(".mark:not([data-state*=LOAD], [data-state=NEARLY_READY])").wait_for(state="attached")
    page.workers[-1].evaluate("""() => {
      let state = 1;
      const next = () => (state = (state * 48271) % 2147483647) % 256;
      crypto.getRandomValues = (bytes) => (bytes.set(bytes.map(next)), bytes);
    }""")


@contextmanager
def long_count_in(page):
    """The count-in of a timed search that begins in this block lasts to its end, so that no key comes too late."""
    page.evaluate("""() => {
      const real = performance.now.bind(performance), held = real() + 3600_000;
      performance.now = () => held;
      window.countOn = (from = real()) => void (performance.now = () => held + (real() - from));
    }""")
    yield
    page.evaluate("countOn()")
