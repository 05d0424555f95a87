"""The words of the house-rule lab."""

from oddsboard.engine.text import Text

GAME_TITLES = {
    "jumanji": Text("Jumanji", "쥬만지"),
    "city": Text("The City That Never Sleeps", "잠들지 않는 도시"),
}
