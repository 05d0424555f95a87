"""The site round the classroom's pages, with no browser."""

import re
from html import unescape

import pytest

from driving import User, text_of
from oddsboard.classroom.routes import page_for
from oddsboard.screen.settings import Settings


class Site:
    """One browser: its settings, what it keeps, and the address that it shows."""

    def __init__(self, rooms=None):
        self.rooms = rooms
        self.settings = Settings()
        self.kept, self.played, self.route = {}, [], ""

    def stored(self, key):
        return self.kept.get(key)

    def stored_under(self, prefix):
        return {key: text for key, text in self.kept.items() if key.startswith(prefix) and text is not None}

    def store(self, key, text):
        self.kept[key] = text

    def address(self, route):
        return f"https://school.example/#/{route}"

    def rename(self, route):
        self.route = route

    def play(self, game, lesson=None):
        self.played.append(game)

    def open(self, route, **options):
        page, self.route = page_for(route, self), route
        return Tab(page, self, **options)

    def reload(self):
        return self.open(self.route)


class Tab(User):
    def __init__(self, page, site, watch=True, work=True):
        super().__init__(page, watch=watch, work=work)
        self.site = site

    def enter(self, *lines):
        """Type results into the projector."""
        from oddsboard.classroom.projector.entry import TYPE_HERE  # late, for the test of a pupil's imports

        if not self.all("textbox", TYPE_HERE.say(self.page.language)):
            self.send("slide", "results", 0).send("entering", True)
        for line in lines:
            self.send("enter", {"typed": str(line)})
        return self

    @property
    def text(self):
        """A stacked fraction reads on with the words round it."""
        return text_of(
            re.sub(r'<span class="fraction"><span>(.*?)</span>.*?</span></span>', r"\1", self.markup)
        )

    @property
    def links(self):
        return [unescape(href) for href in re.findall(r'href="#/([^"]*)"', self.markup)]


@pytest.fixture
def site():
    return Site()


@pytest.fixture
def other_site():
    """The same site in another browser."""
    return Site()
