"""How a figure is written."""

from oddsboard_widgets.figures import (
    as_fraction,
    fixed,
    fraction,
    in_full,
    interval,
    nearest,
    percent,
    signed,
)

__all__ = ["as_fraction", "fixed", "fraction", "in_full", "interval", "nearest", "percent", "signed"]
