"""Who sits where in a live game, from one round to the next."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from itertools import count

from oddsboard.engine.fields import Fields, is_text
from oddsboard.engine.rules import Rules
from oddsboard.live.room.messages import LARGEST_NUMBER, MOST_MEMBERS, Json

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
    given: str = ""
    """The name as it was typed. `name` has a number too, if someone else had it first."""


def names_in(value: object, most: int) -> list[str]:
    """The names in a guest's report that are fit to show, each once."""
    names = value[:most] if isinstance(value, list) else []
    return list(dict.fromkeys(name for name in names if is_text(name, LONGEST_NAME) and name.strip()))


def read_places(fields: Fields, key: str, rules: Rules) -> list[Place]:
    return [
        Place(
            place.whole("id", 1, LARGEST_NUMBER),
            place.string("name", LONGEST_NAME),
            None if place.value("device") is None else place.whole("device", 0, LARGEST_NUMBER),
            None if place.value("bot") is None else place.choice("bot", rules.bots),
            place.whole("wins", 0, LARGEST_NUMBER),
            place.string("given", LONGEST_NAME, default=place.value("name")),
        )
        for place in fields.tables(key, Place.__dataclass_fields__, range(rules.seats[-1] + 1))
    ]


class Seating:
    """The places at a table, in order of play. `sizes` are the numbers of seats that the game allows."""

    def __init__(self, sizes: range, places: Sequence[Place] = (), made: int = 0) -> None:
        self.sizes, self.places = sizes, list(places)
        self.made = made
        """How many places there have been, so that no id is used twice."""
        self.unseated: list[Json] = []
        """The `device` and `name` of each guest whom the host has taken off, until that device has let it go."""

    def add(self, name: str = "", device: int | None = None, bot: str | None = None) -> bool:
        """Add a seat if there is room. At a full table, a person takes the last computer's place."""
        place = Place(self.made + 1, self._unique(name), device, bot, given=name)
        computers = [index for index, other in enumerate(self.places) if other.bot]
        if len(self.places) < self.sizes[-1]:
            self.places.append(place)
        elif computers and not bot:
            self.places[computers[-1]] = place
        else:
            return False
        self.made += 1
        return True

    def _unique(self, name: str) -> str:
        taken = {place.name.casefold() for place in self.places if place.name}
        if name.casefold() not in taken:
            return name
        numbered = (f"{name[: LONGEST_NAME - 3]} {number}" for number in count(2))
        return next(other for other in numbered if other.casefold() not in taken)

    def seat_guests(self, wishes: Mapping[int, Sequence[str]]) -> None:
        """Given the names at each guest's device. Whoever finds no seat watches until one is free."""
        self.unseated = [guest for guest in self.unseated if guest["name"] in wishes.get(guest["device"], ())]
        self.places = [
            place
            for place in self.places
            if place.device is None or place.device == HOST or place.given in wishes.get(place.device, ())
        ]
        for device, names in wishes.items():
            for name in names:
                is_known = name in self.names_at(device) or {"device": device, "name": name} in self.unseated
                if not is_known:
                    self.add(name, device)

    def names_at(self, device: int) -> list[str]:
        return [place.given for place in self.places if place.device == device]

    def remove(self, place: Place) -> None:
        self.places.remove(place)
        self.unseated = [*self.unseated, {"device": place.device, "name": place.given}]

    def change_game(self, sizes: range) -> None:
        """The people stay, as far as there is room. The computers belonged to the game before."""
        self.sizes, self.places = sizes, [place for place in self.places if not place.bot][: sizes[-1]]

    def find(self, id: int) -> Place | None:
        return next((place for place in self.places if place.id == id), None)

    def move(self, place: Place, to: int) -> None:
        self.places.remove(place)
        self.places.insert(max(to, 0), place)

    def to_data(self) -> Json:
        return {
            "places": [asdict(place) for place in self.places],
            "made": self.made,
            "unseated": self.unseated,
        }

    @classmethod
    def read(cls, kept: Fields, rules: Rules) -> Seating:
        seating = cls(rules.seats, read_places(kept, "places", rules), kept.whole("made", 0, LARGEST_NUMBER))
        seating.unseated = kept.items("unseated", range(MOST_MEMBERS * rules.seats[-1]), [])
        return seating
