"""City on screen."""

from oddsboard.city.screen.table import CityScreen

SCREEN = CityScreen
