"""Who sits where in a live game, from one round to the next."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from oddsboard.engine.fields import Fields, is_text
from oddsboard.engine.rules import Rules

HOST = 0
"""The number of the host's own device. Guests count from 1."""
LONGEST_NAME = 24


@dataclass
class Place:
    """A seat, by an `id` that stays with it when the order changes. A computer's has no device."""

    id: int
    name: str = ""
    device: int | None = None
    bot: str | None = None
    wins: int = 0


def names_in(value: object, most: int) -> list[str]:
    """The names in a guest's report that are fit to show, each once."""
    names = value[:most] if isinstance(value, list) else []
    return list(dict.fromkeys(name for name in names if is_text(name, LONGEST_NAME) and name.strip()))


def read_places(fields: Fields, key: str, rules: Rules) -> list[Place]:
    return [
        Place(
            place.whole("id", 1, 10**9),
            place.string("name", LONGEST_NAME),
            None if place.value("device") is None else place.whole("device", 0, 10**9),
            None if place.value("bot") is None else place.choice("bot", rules.bots),
            place.whole("wins", 0, 10**9),
        )
        for place in fields.tables(key, Place.__dataclass_fields__, range(rules.seats[-1] + 1))
    ]


class Seating:
    """The places at a table, in order of play. `sizes` are the numbers of seats that the game allows."""

    def __init__(self, sizes: range, places: Sequence[Place] = (), made: int = 0) -> None:
        self.sizes, self.places = sizes, list(places)
        self.made = made
        """How many places there have been, so that no id is used twice."""

    def add(self, name: str = "", device: int | None = None, bot: str | None = None) -> bool:
        """Add a seat if there is room. At a full table, a person takes the last computer's place."""
        self.made += 1
        place = Place(self.made, name, device, bot)
        computers = [index for index, other in enumerate(self.places) if other.bot]
        if len(self.places) < self.sizes[-1]:
            self.places.append(place)
        elif computers and not bot:
            self.places[computers[-1]] = place
        return place in self.places

    def seat_guests(self, wishes: Mapping[int, Sequence[str]]) -> None:
        """Given the names at each guest's device. Whoever finds no seat watches until one is free."""
        self.places = [
            place
            for place in self.places
            if place.device is None or place.device == HOST or place.name in wishes.get(place.device, ())
        ]
        seated = {(place.device, place.name) for place in self.places}
        for device, names in wishes.items():
            for name in names:
                if (device, name) not in seated and not self._full_of_people:
                    self.add(name, device)

    def find(self, id: int) -> Place | None:
        return next((place for place in self.places if place.id == id), None)

    def move(self, place: Place, to: int) -> None:
        self.places.remove(place)
        self.places.insert(max(to, 0), place)

    @property
    def _full_of_people(self) -> bool:
        return sum(not place.bot for place in self.places) >= self.sizes[-1]
