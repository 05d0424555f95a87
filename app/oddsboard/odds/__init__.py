"""Probabilities that say what they are: exact `Distribution`s, and sampled `Estimate`s with their intervals."""

from oddsboard.odds.distribution import Distribution
from oddsboard.odds.estimate import Average, Difference, Estimate, Exact
from oddsboard.odds.exact.solver import Solution
from oddsboard.odds.exact.walk import TooLarge
from oddsboard.odds.report import Odds
from oddsboard.odds.solve import solve

__all__ = [
    "Average",
    "Difference",
    "Distribution",
    "Estimate",
    "Exact",
    "Odds",
    "Solution",
    "TooLarge",
    "solve",
]
