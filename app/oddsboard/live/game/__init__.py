"""A game in a room: seats, fair dice, the drivers at both ends, and the people on its screen."""
