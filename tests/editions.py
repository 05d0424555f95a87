"""Editions that several tests use."""

from oddsboard.city.game import RULES

AMOUNTS = ("cash", "salary", "tax", "bounty", "fine", "price", "upgrades", "tolls", "amount")


def city_times(factor, **keys):
    """The built-in City with every amount so many times as large."""

    def scaled(value, is_money=False):
        if isinstance(value, dict):
            return {key: scaled(part, key in AMOUNTS) for key, part in value.items()}
        if isinstance(value, list):
            return [scaled(part, is_money) for part in value]
        return value * factor if is_money else value

    return scaled(dict(RULES.read_base("city-1"))) | keys


IN_WON = city_times(10_000, currency="₩")
WIDEST_MONEY = city_times(2_000_000, currency="황금도깨비금화들", land_prices=1000)
"""The largest amounts and the longest currency that an edition may have."""
