"""Play City from an arranged position, with dice and cards played in as chance moves."""

from oddsboard.city.game import RULES
from oddsboard.engine.match import legal_move
from oddsboard.engine.moves import Roll

EDITION = RULES.edition(RULES.differences({}))
START, PRISON, WORKSHOP, HELICOPTER = 0, 8, 16, 24
CHANCE, EXCHANGE, PANZER, POLICE, TAX = 19, 10, 12, 14, 30
CONEY, RED_HOOK, ASTORIA, INWOOD, HARLEM, BOWERY, WALL_STREET = 1, 2, 7, 9, 11, 15, 31
KNIVES = [[0], [1], [2], [3], [4], [5]]


def weapon(name):
    return [card.name.en for card in EDITION.weapons].index(name)


def part(name):
    return [card.name.en for card in EDITION.parts].index(name)


def toll(space, level=1):
    return EDITION.spaces[space].tolls[level]


def value(space, level=1):
    return EDITION.spaces[space].values[level]


class Table:
    """A whole state that takes only legal moves. A list for each seat may stop short: the rest is as usual."""

    def __init__(self, seats=4, edition=None, clock="counted", **position):
        self.state = RULES.start(
            RULES.edition(RULES.differences(edition or {})), [True] * seats, {"clock": clock}
        )
        usual = {
            "places": [START] * 6,
            "cash": [500] * 6,
            "prison": [0] * 6,
            "wanted": [0] * 6,
            "parts": [[]] * 6,
        }
        usual["hands"] = [[] if seat in position.get("out", ()) else KNIVES[seat] for seat in range(6)]
        for key, values in usual.items():
            given = position.get(key, [])
            position[key] = given + values[len(given) : seats]
        RULES.arrange(self.state, position)
        self.events = self.state.events = []

    def __getattr__(self, name):
        return getattr(self.state, name)

    @property
    def asks(self):
        return self.state.actor, self.state.phase.name

    def play(self, *moves):
        for move in moves:
            self.state.apply(legal_move(self.state, move))
        return self

    def roll(self, first, second):
        return self.play(Roll(), (first, second))

    def land_on(self, space):
        """Set the mover three spaces short, and roll a three."""
        self.state.places[self.current] = (space - 3) % len(self.table.spaces)
        return self.roll(1, 2)

    def idle(self, turns):
        """Let turns pass in which the mover lands on free Wall Street, with no salary, and goes back unseen."""
        for _ in range(turns):
            seat, place = self.current, self.places[self.current]
            self.land_on(WALL_STREET)
            if self.asks == (seat, "purchase"):
                self.play("Decline")
            if seat not in self.out:
                self.state.places[seat] = place
        return self

    def told(self, kind):
        return [event for event in self.events if isinstance(event, kind)]


def drawing(effect, position=None, **number):
    """Seat 0 lands on Chance and draws the edition's only card."""
    table = Table(edition={"cards": [{"effect": effect, **number}]}, **(position or {}))
    return table.land_on(CHANCE).play(0)
