"""How a figure is written. Every figure that a reader sees is rounded here, and ties round up, as at school."""

from fractions import Fraction
from math import floor, isclose, isfinite
from numbers import Rational
from typing import Any

LARGEST_SHOWN_DENOMINATOR = 10**6


def as_fraction(number: Any) -> Fraction:
    """The fraction that a number stands for. A float means a simple fraction, or else its decimal.

    >>> [str(as_fraction(number)) for number in (0.9, 1 / 3, 1 - 0.9, 1e-9)]
    ['9/10', '1/3', '1/10', '1/1000000000']
    """
    if isinstance(number, Rational):
        return Fraction(int(number.numerator), int(number.denominator))  # NumPy's integers would overflow
    decimal = Fraction(str(number))
    simple = decimal.limit_denominator(10_000)
    return simple if isclose(simple, decimal, rel_tol=1e-14) else decimal


def nearest(number: Fraction | float, places: int = 0) -> int:
    """The nearest whole number or, given places, the nearest count of tenths, hundredths and so on.

    A tie goes away from zero. A float counts as the decimal that it stands for: 23 / 80 is a tie, although
    its nearest float is a little less.

    >>> nearest(2.5), nearest(-2.5), nearest(23 / 80, 3)
    (3, -3, 288)
    """
    meant = Fraction(f"{number:.13e}") if isinstance(number, float) else Fraction(number)
    size: int = floor(abs(meant) * 10**places + Fraction(1, 2))
    return -size if number < 0 else size


def fixed(number: Fraction | float, places: int = 1) -> str:
    """A number with so many decimal places, and commas between its thousands.

    >>> fixed(2.25), fixed(Fraction(1, 8), 2), fixed(1234.5, 0), fixed(-0.01)
    ('2.3', '0.13', '1,235', '0.0')
    """
    return f"{nearest(number, places) / 10**places if isfinite(number) else number:,.{places}f}"


def signed(number: Fraction | float, places: int = 1) -> str:
    """A change, with its sign.

    >>> signed(2.04), signed(-0.5), signed(-0.01)
    ('+2.0', '−0.5', '0.0')
    """
    size = fixed(number, places).lstrip("-")
    return size if not nearest(number, places) else ("+" if number > 0 else "−") + size


def percent(chance: Fraction | float, places: int = 1) -> str:
    """A percentage that never rounds a possible thing to 0%, or a doubtful one to 100%.

    >>> [percent(p) for p in (Fraction(1, 4), Fraction(1, 8), 0.00001, 0.99999, 1)]
    ['25%', '12.5%', '<0.1%', '>99.9%', '100%']
    """
    least = 10.0**-places
    shown = nearest(chance, places + 2) / 10**places
    if chance > 0 and shown == 0:
        return f"<{least:g}%"
    if chance < 1 and shown == 100:
        return f">{100 - least:g}%"
    return f"{shown:g}%"


def fraction(chance: Fraction) -> str:
    """The fraction itself, or nothing if it is too long to read."""
    return str(chance) if chance.denominator <= LARGEST_SHOWN_DENOMINATOR else ""


def in_full(chance: Fraction) -> str:
    """A chance as a fraction and a percentage or, if the fraction is too long, as the percentage alone.

    >>> in_full(Fraction(1, 4)), in_full(Fraction(1, 3))
    ('1/4 = 25%', '1/3 ≈ 33.3%')
    """
    if chance.denominator == 1 or not fraction(chance):
        return percent(chance)
    return f"{chance} {'=' if 1000 % chance.denominator == 0 else '≈'} {percent(chance)}"


def interval(chance: Any) -> str:
    """A chance's `low` and `high` in whole percent. It never says that a possible thing is impossible, or certain."""
    low, high = nearest(chance.low, 2), nearest(chance.high, 2)
    return f"{min(low, 99) if chance.low < 1 else low}–{max(high, 1) if chance.high > 0 else high}%"
