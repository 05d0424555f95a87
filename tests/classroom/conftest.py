"""A site with no browser: pages are driven by their messages, and read as markup."""

import base64
import re
from html import unescape
from types import SimpleNamespace

import pytest

from oddsboard.classroom.routes import page_for
from oddsboard_widgets.html import render


class Site:
    def __init__(self):
        self.settings = SimpleNamespace(language="en")
        self.kept, self.played = {}, []

    def stored(self, key):
        return self.kept.get(key)

    def store(self, key, text):
        self.kept[key] = text

    def address(self, route):
        return f"https://school.example/#/{route}"

    def play(self, game):
        self.played.append(game)

    def open(self, route):
        return Tab(page_for(route, self), self)


class Tab:
    def __init__(self, page, site):
        self.page, self.site = page, site
        page.cancel("warm up")

    def send(self, *message):
        self.page.receive(*message)
        while self.page._work:
            self.page.receive("slice")
        return self

    def enter(self, *lines):
        for line in lines:
            self.send("enter", {"typed": str(line)})
        return self

    @property
    def markup(self):
        return render(self.page.render(), self.site.settings.language)

    @property
    def text(self):
        return " ".join(unescape(re.sub(r"<[^>]*>", " ", self.markup)).split())

    @property
    def links(self):
        return [unescape(href) for href in re.findall(r'href="#/([^"]*)"', self.markup)]

    @property
    def download(self):
        """The last file that the page handed to the browser."""
        return base64.b64decode([cue for cue in self.page._cues if cue["do"] == "download"][-1]["text"])


@pytest.fixture
def site():
    return Site()


@pytest.fixture
def other_site():
    """The same site in another browser."""
    return Site()
