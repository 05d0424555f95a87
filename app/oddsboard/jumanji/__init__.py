"""Jumanji: a race to the centre of the jungle, in which everyone can lose together."""
