"""Probabilities that say what they are: exact `Distribution`s, and sampled `Estimate`s with their intervals."""

from oddsboard.odds.distribution import Distribution
from oddsboard.odds.estimate import Average, Estimate

__all__ = ["Average", "Distribution", "Estimate"]
