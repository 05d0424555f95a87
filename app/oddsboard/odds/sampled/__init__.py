"""Odds that come from playing a game on, many times, with dice of our own."""
