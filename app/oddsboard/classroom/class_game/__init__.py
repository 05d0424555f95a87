"""A game that a class plays together, by vote."""
