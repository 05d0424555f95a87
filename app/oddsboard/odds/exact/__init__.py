"""Odds that are worked out from the rules: walks over chance, and the solvers of whole games.

The solver for real boards works in floats and needs NumPy, so it is imported late: `explorer` lists a game's
positions, `graph` holds them as arrays, `values` works out their worth, and `float_solution` is what a user gets.
"""
