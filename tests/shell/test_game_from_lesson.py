"""A game that a lesson opens in the site."""

import pytest

from driving import User
from oddsboard.shell.app import App


@pytest.mark.parametrize(
    "name", ["search", *(pytest.param(name, marks=pytest.mark.slow) for name in ("seven", "curse"))]
)
def test_it_waits_for_the_pupil_has_the_odds_on_and_leads_back(name, monkeypatch):
    app, told = App(), {}
    monkeypatch.setattr(type(app.bridge), "send", lambda _, what, **news: told.update({what: news}))
    app.settings.odds, route = False, f"lessons/{name}?v=1&class=5"
    app._answer("lesson", {"route": route})
    question = (
        User(app.page)
        .send("predict", {"guess": "3"})
        .send("run", 1)
        .click("Explain")
        .click("Play from this position")
        .page.lesson
    )

    app.show_game(0, told["play"]["entry"], None, False)
    pupil = User(app.page)
    assert pupil.page.playback.count == len(question.game().history)
    assert pupil.find("switch", "Odds").get("aria_checked")
    assert pupil.find("link", "Back to the lesson").get("href") == f"#/{route}"
    pupil.click("Roll" if name == "curse" else "Continue")
    assert pupil.page.playback.count > len(question.game().history)
    assert told["save"]["entry"]["lesson"] == route
