"""How a probability is written."""

from fractions import Fraction
from math import floor

LARGEST_SHOWN_DENOMINATOR = 10**6


def percent(chance: Fraction | float, places: int = 1) -> str:
    """A percentage that never rounds a possible thing to 0%, or a doubtful one to 100%.

    >>> [percent(p) for p in (Fraction(1, 4), Fraction(1, 8), 0.00001, 0.99999, 1)]
    ['25%', '12.5%', '<0.1%', '>99.9%', '100%']
    """
    least = 10.0**-places
    shown = floor(chance * 100 * 10**places + Fraction(1, 2)) / 10**places
    if chance > 0 and shown == 0:
        return f"<{least:g}%"
    if chance < 1 and shown == 100:
        return f">{100 - least:g}%"
    return f"{shown:g}%"


def fraction(chance: Fraction) -> str:
    """The fraction itself, or nothing if it is too long to read."""
    return str(chance) if chance.denominator <= LARGEST_SHOWN_DENOMINATOR else ""


def in_full(chance: Fraction) -> str:
    """
    >>> in_full(Fraction(1, 4)), in_full(Fraction(1, 3))
    ('1/4 = 25%', '1/3 ≈ 33.3%')
    """
    if chance.denominator == 1 or not fraction(chance):
        return percent(chance)
    return f"{chance} {'=' if 1000 % chance.denominator == 0 else '≈'} {percent(chance)}"
